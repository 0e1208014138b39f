"""The list of feats: names, choices and prerequisites."""

import csv
from random import Random
from typing import get_args

import pytest

from cast import VALERIA, having
from limiar.content.feats import choices, feat, feat_named, listings, shown_features
from limiar.content.prerequisites import needs, unmet
from limiar.model.vocabulary import SKILLS, Tactic, Talent
from limiar.rules.stats.numbers import Numbers
from limiar.text import names
from limiar.text.language import say, using_language
from limiar.text.prerequisites import need_text
from limiar.text.summaries import feature_summary

KEYS = list(listings())


def whole(key):
    """With a choice, where it takes one."""
    choice = listings()[key].choice
    return feat(key, next(iter(choices(choice)), "poison")) if choice else feat(key)


@pytest.mark.parametrize(
    ("typed", "english", "portuguese"),
    [
        ("Weapon Focus (longsword)", "Weapon Focus (longsword)", "Foco em Arma (espada longa)"),
        ("foco em arma (ESPADA LONGA)", "Weapon Focus (longsword)", "Foco em Arma (espada longa)"),
        ("weapon focus: Claws", "Weapon Focus (claw)", "Foco em Arma (garra)"),
        ("Weapon Focus (bite, claw)", "Weapon Focus (bite, claw)", "Foco em Arma (mordida, garra)"),
        ("Weapon Focus (zarkon)", "Weapon Focus (zarkon)", "Foco em Arma (zarkon)"),
        ("Skill Focus (Stealth)", "Skill Focus (Stealth)", "Foco em Perícia (Furtividade)"),
        ("foco em pericia (percepcao", "Skill Focus (Perception)", "Foco em Perícia (Percepção)"),
        ("Skill Focus (Craft [traps])", "Skill Focus (Craft)", "Foco em Perícia (Ofícios)"),
        ("Skill Focus (Knowledge [local])", "Skill Focus (Knowledge (local))",
         "Foco em Perícia (Conhecimento (local))"),
        ("Foco em Magia (evocacao)", "Spell Focus (evocation)", "Foco em Magia (evocação)"),
        ("Imp. Trip", "Improved Trip", "Derrubar Aprimorado"),
        ("point blank shot", "Point-Blank Shot", "Tiro à Queima-Roupa"),
        ("Armor Proficiency (heavy)", "Heavy Armor Proficiency", "Usar Armadura Pesada"),
    ],
)  # fmt: skip
def test_a_feat_is_known_as_it_is_typed(typed, english, portuguese):
    found = feat_named(typed)
    assert (found.name.en, found.name.pt_BR) == (english, portuguese)
    assert feat_named(english) == feat_named(portuguese) == found


def test_what_is_not_a_feat_is_none_and_nothing_typed_breaks_it():
    assert [feat_named(typed) for typed in ("", "(", "Rage", "Weapon")] == [None] * 4
    random = Random(8)
    for key in KEYS:
        noise = "".join(random.choices("()[],: a*ç\n1", k=random.randrange(8)))
        assert feat_named(f"{listings()[key].name.en} ({noise}").text == listings()[key].text


def test_a_feat_that_lacks_its_choice_is_only_text():
    assert [feat_named(typed).play for typed in ("Weapon Focus", "Skill Focus (luck)")] == ["text"] * 2


@pytest.mark.parametrize("language", ["en", "pt_BR"])
def test_every_feat_is_worded_and_agrees_with_the_windows_names(qapp, language):
    with using_language(language):
        for key in KEYS:
            one = whole(key)
            assert feat_named(say(one.name)) == one
            assert say(one.text).endswith(".")
            assert all(map(need_text, needs(one)))
            feature_summary(one, Numbers.fresh(having(VALERIA, one)))
            assert key not in get_args(Talent) or names.talent_name(key) == say(listings()[key].name)
        assert {key: say(name) for key, name in choices("skill").items()} == {
            skill: names.skill_name(skill) for skill in SKILLS
        }
    assert all(key in whole(key).talents for key in get_args(Tactic))


def test_every_feat_of_the_compendium_is_listed(real_data):
    with (real_data / "compendium" / "feats.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert len({feat_named(row["name"]).name for row in rows}) == len(rows) == 188


# Of the commonest, those that are not among the 100.
OUT_OF_A_FIGHT = (
    "Skill Focus, Alertness, Intimidating Prowess, Deceitful, Persuasive, Stealthy, Athletic, Endurance, "
    "Eschew Materials, Scribe Scroll, Brew Potion, Craft Wondrous Item, Craft Magic Arms and Armor, "
    "Craft Wand"
)
NO_SUCH_RULE = {
    "mounts": "Mounted Combat, Ride-By Attack, Spirited Charge, Mounted Archery",
    "overrun": "Improved Overrun",
    "Fly checks": "Hover",
    "reloading": "Rapid Reload",
    "penalties for the untrained": "Exotic Weapon Proficiency, Martial Weapon Proficiency",
    "improvised weapons": "Throw Anything, Catch Off-Guard",
}


def test_the_100_commonest_that_affect_a_fight_are_played(real_data):
    with (real_data / "compendium" / "feat-ranks.csv").open(encoding="utf-8") as file:
        ranked = [row["name"] for row in csv.DictReader(file)]
    left_out = ", ".join((OUT_OF_A_FIGHT, *NO_SUCH_RULE.values())).split(", ")
    commonest = [name for name in ranked if name not in left_out][:100]
    assert set(left_out) <= set(ranked[: ranked.index(commonest[-1])])
    assert [name for name in commonest if whole(feat_named(name).key).play != "rules"] == []


def missing(typed, sheet=VALERIA):
    return [need_text(need) for need in unmet(feat_named(typed), sheet)]


def test_prerequisites_are_advice(qapp):
    """Valéria has BAB 8, Str 18 and Dex 14."""
    assert missing("Cleave") == missing("Vital Strike") == missing("Shield Focus") == []
    assert missing("Improved Vital Strike") == ["BAB +11", "Vital Strike"]
    assert missing("Manyshot") == ["Dex 17", "Point-Blank Shot", "Rapid Shot"]
    assert missing("Awesome Blow") == ["Str 25", "size Large or larger", "Improved Bull Rush"]
    assert missing("Craft Wand") == ["caster level 5"]
    assert missing("Extra Rage") == ["rage"]
    assert missing("Mounted Combat") == ["Ride 1"]
    assert missing("Augment Summoning") == ["Spell Focus (conjuration)"]


def test_a_feat_builds_on_another_for_the_same_weapon(qapp):
    fighter = having(VALERIA.but(classes="Guerreira 8"), feat("weapon_focus", "longsword"))
    assert missing("Weapon Specialization (longsword)", fighter) == []
    assert missing("Weapon Specialization (dagger)", fighter) == ["Weapon Focus (dagger)"]
    assert missing("Weapon Specialization (longsword)", fighter.but(classes="Fighter 3/Rogue 5")) == [
        "fighter 4"
    ]


def test_a_bare_talent_shows_as_its_feat_once():
    sheet = having(VALERIA.but(talents=("weapon_finesse", "evasion", "cleave")), feat("cleave"))
    assert [one.name.en for one in shown_features(sheet)] == ["Cleave", "Weapon Finesse"]
