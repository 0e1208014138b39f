import pytest

from limiar.content.building.classes import class_icons
from limiar.content.building.guesses import followed_guesses, implied
from limiar.model.sheet import Sheet
from limiar.resources import RESOURCES

FIELDS = ("level", "icon", "caster_level", "casting_ability")


def typed(sheet, **changes):
    return followed_guesses(sheet, sheet.edited(**changes))


@pytest.mark.parametrize(
    ("classes", "expected"),
    [
        ("Guerreira 6", (6, "knight", None, None)),
        ("CLERIGO 6", (6, "cleric", 6, "wis")),
        ("Clérigo de 6º nível", (6, "cleric", 6, "wis")),
        ("6th-level sorcerer", (6, "sorcerer", 6, "cha")),
        ("Ranger 6", (6, "archer", 3, "wis")),
        ("Paladina 3", (3, "paladin", 0, "cha")),
        ("Rogue 4 / Wizard 3", (7, "rogue", 3, "int")),
        ("Female half-orc druid (aquatic druid) 7 (Player's Guide 98)", (7, "druid", 7, "wis")),
        ("Psion 5", (5, None, None, None)),
        ("Mago " + "9" * 5000, (None, None, None, None)),
        ("", (None, None, None, None)),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_the_classes_imply(classes, expected):
    assert tuple(map(implied(Sheet(name="", classes=classes)).get, FIELDS)) == expected


def test_guesses_follow_the_classes_and_the_level():
    sheet = typed(typed(Sheet(name=""), classes="Cleric"), level=5)
    assert (sheet.caster_level, sheet.casting_ability) == (5, "wis")
    sheet = typed(typed(Sheet(name=""), classes="Cleric 5"), classes="Barbarian 6")
    assert (sheet.level, sheet.icon, sheet.caster_level) == (6, "barbarian", 0)


def test_what_the_gm_set_stays():
    sheet = Sheet(name="", level=9, icon="ogre", caster_level=2, casting_ability="con")
    assert typed(sheet, classes="Cleric 5") == sheet.but(classes="Cleric 5")


@pytest.mark.parametrize("ancestry", ["Wolf", "dire wolf", "Lobo", "lobo cinzento"])
def test_without_a_class_the_ancestry_gives_the_icon(ancestry):
    assert typed(Sheet(name=""), ancestry=ancestry).icon == "wolf"


@pytest.mark.parametrize(
    ("ancestry", "kind"),
    [("Wolf", "animal"), ("lobo cinzento", "animal"), ("Cavalo", "animal"), ("Elf", "humanoid")],
)
def test_a_companion_that_is_a_known_animal_gets_that_type(ancestry, kind):
    companion = Sheet(name="", role="companion")
    assert typed(companion, ancestry=ancestry).type == kind
    assert typed(companion.but(type="construct"), ancestry=ancestry).type == "construct"


def test_every_class_has_its_picture():
    assert {f"token-{icon}" for icon in class_icons()} <= {
        path.stem for path in (RESOURCES / "icons").iterdir()
    }
