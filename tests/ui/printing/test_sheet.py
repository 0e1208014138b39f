import re

import pytest
from pypdf import PdfReader

from cast import OGRE, TROLL, VALERIA
from limiar.content.feats import feat
from limiar.model.breakdown import Modifier
from limiar.model.creature import Creature
from limiar.model.effects import Effect
from limiar.model.items import Weapon
from limiar.model.options import Options
from limiar.model.payloads import Reduction
from limiar.model.powers import Feature, Form, NaturalAttack, Power
from limiar.text.language import current_language

NOTE = "Anotação {}: a órfã viu o coração do dragão à meia-noite, e ninguém confiou na história do ofício."
LONG = VALERIA.but(
    items=tuple(Weapon(id=f"w{n}", name=f"Lâmina nº {n}", dice="1d8", max_hp=100 + n) for n in range(12)),
    features=tuple(Feature(name=f"Talento {n}", text=f"{'Ação difícil. ' * 12}Fim {n}.") for n in range(60)),
    notes="\n\n".join(" ".join(NOTE.format(5 * p + n) for n in range(5)) for p in range(12)) + "\n" * 200,
)


def missing(page, *phrases):
    return [phrase for phrase in phrases if phrase not in page]


@pytest.mark.parametrize(
    ("sheet", "ac", "others", "threshold", "hp", "surges", "surge_value"),
    [
        (VALERIA, 18, "Touch 12 Surprised 16 DR 3 armor Discipline 24 Maneuver +12", 14, 72, 10, 10),
        (OGRE, 13, "Touch 8 Surprised 13 DR 4 armor Discipline 18 Maneuver +9", 15, 30, 5, 6),
        (TROLL, 16, "Touch 11 Surprised 14 DR 2 armor Discipline 22 Maneuver +10", 23, 63, 10, 12),
    ],
)
def test_the_worked_examples(printed, sheet, ac, others, threshold, hp, surges, surge_value):
    (page,) = printed(sheet, paper="letter")
    assert not missing(
        page,
        f"Defense AC {ac} ",
        others,
        f"· {threshold} damage or more",
        f"Hit points: {hp} ",
        f"Healing surges: {surges} Surge value {surge_value} ",
    )
    assert ("Hero points" in page) == (sheet is VALERIA)


def test_attack_rows(printed):
    valeria, ogre, troll = printed(VALERIA, OGRE, TROLL)
    assert "Longsword +12 1d8+4 +12/+7 · 2d8+4 19–20/×2 −3 / +6 22 5 " in valeria
    assert "Heavy shield — — — — — 26 15 " in valeria
    assert "Greatclub +7 2d8+7 +7 · 2d8+7 20/×2 −1 / +3 17 20 " in ogre
    assert "Bite +8 1d8+7 " in troll
    assert "+8/+8 · 1d6+5 20/×2" in troll


def test_the_campaigns_options_count(printed):
    (page,) = printed(TROLL, options=Options(unpicked_primaries_attack=True))
    assert "+8/+8 · 1d6+5 Bite +3 · 1d8+2" in page


def test_portuguese_whatever_the_windows_language(printed):
    before = current_language()
    (page,) = printed(VALERIA, language="pt_BR")
    assert not missing(
        page, "CA 18", "Disciplina 24", "Limiar 10 · Foco +3", "morre com −14", "Página 1 de 1"
    )
    assert current_language() == before


def test_fresh_or_as_it_is_now(printed):
    sheet = VALERIA.with_item(VALERIA.item("shield").but(damage=4))
    effects = (Effect(id="a", what="damage", steps=3), Effect(id="b", what="deafened", rounds=2))
    hurt = Creature(id="1", sheet=sheet, wounds=14, effects=effects, surges_spent=1, earned_points=2)
    assert printed(hurt) == printed(VALERIA)
    (page,) = printed(hurt, current=True)
    assert not missing(
        page,
        "AC 18",
        "−14 58 ",
        "Left: 9",
        "Hero points: 3",
        "Longsword +7 ",
        " 11/15 ",
        "Deafened (2 rounds)",
    )


def test_special_defenses_and_abilities(printed):
    ring = Feature(name="Ring", modifiers=(Modifier(stat="skills", value=2, only="swim"),), daily_uses=3)
    sheet = TROLL.but(
        reductions=(Reduction(amount=10, bypass=("good", "silver"), needs_all=True), Reduction(amount=2)),
        resistances={"cold": 5},
        immunities=("electricity",),
        regeneration=5,
        regeneration_stopped_by=("acid", "silver"),
        senses="scent",
        features=(ring,),
        lacks=("threshold", "maneuver"),
    )
    (page,) = printed(sheet)
    assert not missing(
        page,
        "10/good and silver, 2/—",
        "Resistances: cold 5",
        "Immunities: electricity",
        "Regeneration: 5 (acid, silver)",
        "scent",
        "Maneuver —",
        "damage drops no step",
        "+2 Swim · 3/day",
    )


@pytest.mark.parametrize("name", ["<b>Zé & Cia</b>", "{0} %1", "Afflicted fijord -> 2x3"])
def test_text_prints_as_typed(printed, name):
    items = (Weapon(id="w", name=name),)
    (page,) = printed(
        VALERIA.but(name=name, player=name, items=items, features=(Feature(name=name),), notes=name)
    )
    assert page.count(name) == 7  # title, player, attack, feat, equipment, notes, foot


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_a_long_sheet_prints_whole(printed, tmp_path, paper, size):
    pages = printed(LONG, paper=paper, language="pt_BR")
    assert len(pages) > 2
    bodies = []
    for number, page in enumerate(pages, 1):
        found = re.fullmatch(rf"Valéria (.{{100,}}) Valéria Página {number} de {len(pages)}", page)
        bodies.append(found[1].removeprefix("Notas "))
    for n in range(12):
        start, end = f"Lâmina nº {n} +12 1d8+4 +12/+7 · 2d8+4 ", f"20/×2 −3 / +6 22 {100 + n}"
        assert any(start in page and end in page for page in pages)
    for one in LONG.features:
        assert any(f"{one.name}. {one.text}" in page for page in pages)
    assert " ".join(LONG.notes.split()) in " ".join(bodies)
    for page in PdfReader(tmp_path / "sheets.pdf").pages:
        assert (page.mediabox.width, page.mediabox.height) == size
        assert not page.images
        for font in page["/Resources"]["/Font"].values():
            assert "/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"]


def test_an_endless_name_is_cut_rather_than_fill_the_page(printed):
    (page,) = printed(VALERIA.but(name="Zé " * 5000))
    assert not missing(page, "…", "AC 18")


def test_many_short_notes_are_condensed_to_keep_one_page(printed):
    lines = [f"Line {n}" for n in range(60)]
    (page,) = printed(OGRE.but(notes="\n".join(lines)), paper="letter")
    assert " · ".join(lines) in page


def test_what_is_switched_off_says_what_it_would_give(printed):
    rage = Feature(name="Rage", text="Roar.", use="switch", modifiers=(Modifier(stat="will", value=2),))
    (page,) = printed(VALERIA.but(features=(rage,)))
    assert "Rage. Roar. When used, apply: +2 Will." in page


def test_a_feat_prints_its_effect_once_even_if_it_was_typed_as_a_name(printed):
    dodge = Feature(name="Uncanny dodge", text="Never off guard.", talents=("uncanny_dodge",))
    (page,) = printed(VALERIA.but(features=(dodge, Feature(name="Iron Will")), talents=("combat_reflexes",)))
    assert "Uncanny dodge. Never off guard. Iron Will. +2 on Will saves. Combat Reflexes. One more" in page


def test_a_player_with_no_coins_or_experience_has_room_for_them(printed):
    valeria, ogre = printed(VALERIA, OGRE)
    assert "Platinum Gold Silver Copper Experience" in " ".join(valeria.split())
    assert "Platinum" not in ogre


def test_vital_strike_is_printed_beside_the_plain_damage(printed):
    (page,) = printed(VALERIA.but(features=(feat("vital_strike"),)))
    assert "Longsword +12 1d8+4 Vital Strike 2d8+4 +12/+7" in page
    assert "constant bonuses are already in the totals" in page


def test_no_heading_over_no_spells_and_no_load_without_weights(printed):
    (page,) = printed(VALERIA.but(caster_level=3, items=(Weapon(id="axe", name="Axe"),)))
    assert missing(page, "Caster level 3", "Maximum load:", "Spells", "Load:") == ["Spells", "Load:"]


def test_another_form_prints_its_own_attacks(printed):
    wolf = Form(attacks=(NaturalAttack(name="Bite"),))
    (page,) = printed(VALERIA.but(features=(Feature(name="Wolf", form=wolf),)))
    assert "Bite +12" in page


def test_a_spell_that_is_only_a_name_is_printed(printed):
    pages = printed(VALERIA.but(powers=(Power(name="Whisper of ash", spell_level=1),)))
    assert "Whisper of ash" in " ".join(pages)
