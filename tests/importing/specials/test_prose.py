"""Abilities that a paragraph describes, and the same in Portuguese."""

import random
from pathlib import Path

import pytest

from blocks import GHOUL, SHRIEKER, block, imported
from limiar.content.feats import parsed
from limiar.importing import read_text
from limiar.importing.specials.sheets import as_text
from limiar.model.amounts import Duration
from limiar.model.payloads import AbilityLoss, EffectSpec, Hurt, SavingThrow
from limiar.model.powers import Area
from limiar.model.sheet import Sheet

SAQUEADOR = (Path(__file__).parent.parent / "saqueador.txt").read_text(encoding="utf-8")


def lasting(what, dice):
    return EffectSpec(what=what, rounds=Duration(dice=dice))


def test_a_paragraph_with_a_save_is_a_button_that_the_gm_may_decline():
    creature = imported(SHRIEKER)
    (wail,) = creature.sheet.powers
    assert (wail.key, wail.cost, wail.daily_uses, wail.play) == ("wail", "standard", 2, "rules")
    assert (wail.area, wail.descriptors) == (Area(feet=30, centered=True), ("mind_affecting", "fear"))
    assert (wail.save, wail.outcomes) == (
        SavingThrow(save="will", dc=16, half=False),
        (lasting("shaken", "1d4"),),
    )
    assert creature.warnings == (("proposed", "wail", "wail"),)
    declined = as_text(creature.sheet, "wail")
    assert (declined.powers, declined.features[-1].play, declined.features[-1].text) == (
        (),
        "text",
        wail.text,
    )


@pytest.mark.parametrize(
    ("sentence", "outcomes", "narrated"),
    [
        ("It deals 4d6 points of acid damage (DC 15 Reflex half).", [Hurt(dice="4d6", type="acid")], False),
        ("The target must make a DC 15 Fortitude save or take 1d4 points of Wisdom drain.",
         [AbilityLoss(dice="1d4", ability="wis", drain=True)], False),
        ("The target must make a DC 15 Will save to avoid being blinded and deafened for 2 rounds.",
         [lasting("blinded", "2"), lasting("deafened", "2")], False),
        ("The target must make a DC 15 Will save or be dazed for 1 round. It then forgets its name.",
         [lasting("dazed", "1")], True),
        ("The target must make a DC 15 Will save or be paralyzed until it is kissed.", [], True),
        ("The target must make a DC 15 Will save or be stunned or sickened for 1 round.", [], True),
        ("The target must make a DC 15 Will save or take 1d6 fire damage each round.", [], True),
        ("The target must make a DC 15 Will save or dance, and is immune to being shaken.", [], True),
        ("The target must make a DC 15 Will save or stand paralyzed in fear for 1 round.",
         [lasting("paralyzed", "1")], False),
        ("The target must make a DC 15 Will save to avoid being staggered by the bitter chill for 1 round.",
         [lasting("staggered", "1")], False),
        ("The target must make a DC 15 Will save or be racked by cramps, becoming sickened for 2 rounds.",
         [lasting("sickened", "2")], False),
        ("The target must make a DC 15 Will save or be shaken for as long as it hears the bell.",
         [EffectSpec(what="shaken")], True),
        ("It hums (Will DC 15 negates). Those who fail their saves become dazed for 1d3 rounds.",
         [lasting("dazed", "1d3")], False),
        ("The target must make a DC 15 Fortitude save or wither. This blight causes 1d4 Dex damage.",
         [AbilityLoss(dice="1d4", ability="dex")], False),
        ("It glares, inflicting 5d10 points of fire damage. A successful DC 15 Will save negates the effect.",
         [Hurt(dice="5d10", type="fire")], False),
        (("It deals 1d6 points of acid damage and blinds the target struck for 2 rounds. A DC 15 Reflex save "
          "reduces the damage by half and negates the blinding effect."),
         [Hurt(dice="1d6", type="acid"), lasting("blinded", "2")], False),
        ("It must make a DC 15 Will save or dance. If it fails again, it is dazed for 1 round.", [], True),
        ("The target must make a DC 15 Will save or sing or weep, becoming shaken for 1 round.", [], True),
        ("It deals 2d6 fire damage, or 4d6 cold damage at night (DC 15 Reflex half).", [], True),
    ],
)  # fmt: skip
def test_only_what_is_plainly_stated_is_played(sentence, outcomes, narrated):
    (power,) = imported(block(attacks="hex", text=f"Hex (Su) {sentence}")).sheet.powers
    assert (list(power.outcomes), power.narrated, power.save.dc) == (outcomes, narrated, 15)


@pytest.mark.parametrize(
    ("lines", "text", "moment"),
    [
        ({"melee": "bite +9 (1d8+4 plus dread)"}, "Dread (Su) A victim", "wound"),
        ({}, "Dread (Su) A creature struck by its bite", "wound"),
        ({"aura": "dread (20 ft.)"}, "Dread (Su) Any creature within 20 feet", "nearby"),
        ({"attacks": "dread gaze"}, "Dread Gaze (Su) A creature within 20 feet", "nearby"),
        ({"melee": "bite +9 (1d8+4 plus dread)"}, "Dread (Su) On a critical hit, the victim", "critical"),
        ({}, "Dread (Su) If it hits one foe with both claw attacks, that foe", "second_hit"),
        ({"melee": "bite +9 (1d8+4 plus dread)"}, "Dread (Su) On a critical hit, a good victim", None),
        ({}, "Dread (Su) At the start of each turn, anyone within 20 feet who sees it", "nearby"),
    ],
)
def test_it_goes_off_by_itself_only_where_its_moment_is_plain(lines, text, moment):
    sheet = imported(
        block(**lines, text=f"{text} must make a DC 15 Will save or be shaken for 1 round.")
    ).sheet
    assert [t.on for feature in sheet.features for t in feature.triggers] == [moment] * bool(moment)
    assert len(sheet.powers) == (moment is None)


def hexed(text, **lines):
    (power,) = imported(block(**lines or {"attacks": "hex"}, text=f"Hex (Su) {text}")).sheet.powers
    return power


@pytest.mark.parametrize(
    ("text", "lesser"),
    [
        (("The target must make a DC 15 Will save or be stunned for 1 round. "
          "Any creature that makes this save is instead shaken for 1 round."), lasting("shaken", "1")),
        ("It deals 2d4 Wisdom drain. A DC 15 Will save reduces this amount to 1 point of Wisdom damage.",
         AbilityLoss(dice="1", ability="wis")),
    ],
)  # fmt: skip
def test_what_follows_a_success_is_played_too(text, lesser):
    power = hexed(text)
    assert (power.if_saved, len(power.outcomes), power.narrated) == ((lesser,), 1, False)


def test_a_wait_that_is_told_afterwards_is_its_recharge():
    text = "It deals 4d6 points of acid damage (DC 15 Reflex half). It cannot do so again for 1d6 rounds."
    assert hexed(text).recharge == "1d6"


def test_what_it_does_to_whom_it_holds_is_for_nobody_else():
    power = hexed(
        "It moves a grappled foe to its feelers as a move action. "
        "Anyone held in them must make a DC 15 Fortitude save or be paralyzed for 6 rounds."
    )
    assert (power.on_held, power.cost, power.outcomes) == (True, "move", (lasting("paralyzed", "6"),))


def test_a_weakness_with_a_save_is_a_button_on_its_owner():
    power = hexed(
        "Shown a mirror within 30 feet, it must make a DC 20 Will save to avoid despair. "
        "This gloom renders the lurker helpless until it is attacked.",
        defenses="Weaknesses hex",
    )
    assert (power.range, power.cost, power.save.dc) == (0, "free", 20)
    assert (power.outcomes, power.narrated) == ((EffectSpec(what="helpless"),), True)


def test_a_poisons_secondary_effect_comes_with_the_later_saves():
    text = (
        "Poison (Ex) Bite-injury; save Fort DC 13; frequency 1/minute for 2 minutes; "
        "initial effect 1 Con damage; secondary effect unconsciousness for 1d3 hours; cure 1 save."
    )
    sheet = imported(block(melee="bite +9 (1d8+4 plus poison)", text=text)).sheet
    (poison,) = [trigger for feature in sheet.features for trigger in feature.triggers]
    out_cold = EffectSpec(what="helpless", rounds=Duration(dice="1d3", unit="hours"))
    assert (poison.outcomes, poison.narrated) == ((AbilityLoss(dice="1", ability="con"),), False)
    assert (poison.course.every, poison.course.later) == (10, (out_cold, EffectSpec(what="prone")))


def test_every_paragraph_is_found_though_it_names_no_kind():
    text = (
        "Hum (Su) The target must make a DC 15 Will save or be dazed for 1 round.\n"
        "Sour Spit When it spits, the target must make a DC 16 Fortitude save or be sickened for 2 rounds.\n"
        "Din A foe must make a DC 17 Fortitude save or be deafened for 3 rounds."
    )
    powers = imported(block(text=text)).sheet.powers
    assert [(one.key, one.save.dc, one.play) for one in powers] == [
        ("hum", 15, "rules"),
        ("sour_spit", 16, "rules"),
        ("din", 17, "rules"),
    ]


def test_a_fear_aura_that_is_described_otherwise_is_not_the_usual_one():
    text = "Fear Aura (Su) Those with fewer than 5 HD must make a DC 15 Will save or grovel."
    (usual,), (own,) = (
        next(
            f for f in imported(block(aura="fear (20 ft., DC 15)", text=t)).sheet.features if f.triggers
        ).triggers
        for t in ("", text)
    )
    assert (usual.outcomes[0].what, own.outcomes, own.narrated, own.feet) == ("panicked", (), True, 20)


def test_a_usual_name_is_not_enough_where_it_has_several_meanings():
    wrap = imported(block(attacks="engulf", text="Engulf (Ex) It wraps a foe in its wings."))
    assert (wrap.sheet.powers, wrap.warnings) == ((), (("no_numbers", "engulf", ""),))
    assert imported(block(aura="fear (20 ft., DC 15)")).warnings == (("proposed", "fear aura", "fear_aura"),)


def test_a_skill_check_is_no_save_and_the_description_is_no_rule():
    flavor = "Lurkers haunt the fens. " * 6 + "Tales say that one must make a DC 30 Will save or die."
    rule = (
        "It looks like a stump until it moves, and a DC 20 Perception check is needed to notice it "
        "before it attacks."
    )
    sheet = imported(block(text=f"Camouflage (Ex) {rule}\n{flavor}")).sheet
    assert (sheet.powers, sheet.features[-1].text, sheet.features[-1].play) == ((), rule, "text")


def rules(sheet):
    every = (one for one in sheet.features_and_powers if not getattr(one, "counted", False))
    return [
        one.model_dump(exclude={"name", "text"})
        for one in every
        if one.play != "text" and not parsed(one.name)
    ]


@pytest.mark.parametrize(
    ("english", "portuguese"),
    [
        ("breath weapon (30-ft. cone, 6d6 fire damage, Reflex DC 17 for half, usable every 2d4 rounds)",
         ("sopro (cone de 9 m, 6d6 de dano de fogo, Reflexos CD 17 reduz à metade, utilizável a cada "
         "2d4 rodadas)")),
        ("paralysis (1d4 rounds, DC 13), pounce", "paralisia (1d4 rodadas, CD 13), bote"),
        ("constrict (1d8+6), rend (2 claws, 1d6+7)", "constrição (1d8+6), dilacerar (2 garras, 1d6+7)"),
        ("swallow whole (2d6 acid, AC 13, 6 hp)", "engolir (2d6 de ácido, CA 13, 6 PV)"),
        ("energy drain (2 levels, DC 16), trample (2d6+9, DC 20)", ("drenar energia (2 níveis, CD "
         "16), atropelar (2d6+9, CD 20)")),
        ("channel positive energy 5/day (DC 14, 3d6)", "canalizar energia positiva 5/dia (CD 14, 3d6)"),
        ("blood drain (1d2 Constitution), web (+5 ranged, DC 12, 2 hp)",
         "drenar sangue (1d2 de Constituição), teia (+5 à distância, CD 12, 2 PV)"),
        ("stench (DC 15, 10 rounds), frightful presence (60 ft., DC 21)",
         "fedor (CD 15, 10 rodadas), presença aterradora (18 m, CD 21)"),
        (("|Poison (Ex) Bite—injury; save Fort DC 14; onset 1 minute; frequency 1/round for 4 rounds;"
         " effect 1d2 Str damage; cure 2 consecutive saves."),
         ("|Veneno (Ext) Mordida—ferimento; teste Fort CD 14; incubação 1 minuto; frequência 1/rodada"
         " por 4 rodadas; efeito 1d2 de dano de For; cura 2 sucessos consecutivos.")),
        ("|Poison (Ex) Bite—injury; save Fort DC 14; frequency 1/day; effect 1d4 Con drain; cure 1 save.",
         ("|Veneno (Ex): Mordida—ferimento; resistência Fortitude CD 14; frequência 1/dia; efeito 1d4"
         " de dreno de Constituição; cura 1 teste.")),
        ("gaze|Gaze (Su) Paralyzed for 1d4 rounds, 30 feet, Will DC 15 negates.",
         "olhar|Olhar (Sob) Paralisado por 1d4 rodadas, 9 metros, Vontade CD 15 anula."),
        (("wail|Wail (Su) Once per day as a standard action, it can wail. All creatures within 30 "
         "feet must make a DC 16 Will save or be shaken for 1d4 rounds. This is a fear effect."),
         ("lamento|Lamento (Sob) Uma vez por dia, como uma ação padrão, ele pode gritar. Todas as "
         "criaturas a até 9 metros devem passar em um teste de Vontade (CD 16) ou ficarão abaladas "
         "por 1d4 rodadas. Este é um efeito de medo.")),
    ],
)  # fmt: skip
def test_portuguese_gives_the_same_rules(english, portuguese):
    raider = (Path(__file__).parent.parent / "raider.txt").read_text(encoding="utf-8")

    def read(text, usual, special, heading):
        attacks, _, paragraph = special.partition("|")
        return rules(imported(f"{text.replace(usual, attacks or usual)}{heading}\n{paragraph}").sheet)

    expected = read(raider, "sneak attack +1d6", english, "SPECIAL ABILITIES")
    assert len(expected) > len(rules(imported(raider).sheet))
    assert read(SAQUEADOR, "ataque furtivo +1d6", portuguese, "HABILIDADES ESPECIAIS") == expected


def test_garbled_abilities_never_lose_the_creature():
    rng = random.Random(14)
    lines = (
        "breath weapon (30-ft. cone, 6d6 fire, DC 17), rake (2 claws +8, 1d4+2), swallow whole "
        "(2d6, AC 13, 6 hp)"
    )
    junk = ["0", "99999", "0d0", "(", ")", ",", ";", "DC", "or", "1/", "-", "plus grab", "for 0 rounds", ""]
    parts = [lines, *(text.partition("ABILITIES\n")[2] for text in (GHOUL, SHRIEKER))]
    for _ in range(400):
        attacks, *texts = (
            " ".join(rng.choice(junk) if rng.random() < 0.12 else word for word in part.split())
            for part in parts
        )
        text = block("bite +9 (1d8+4 plus disease)", attacks, text="\n".join(texts))
        (creature,), problems = read_text(text)
        assert not problems
        assert Sheet.model_validate_json(creature.sheet.model_dump_json()) == creature.sheet


@pytest.mark.parametrize(
    ("opening", "once"), [("Whether or not the save succeeds", "an_exposure"), ("If it saves", "a_target")]
)
def test_an_aura_says_whom_it_spares_afterwards(opening, once):
    text = (
        "Gloom (Su) Creatures within 30 feet must make a DC 15 Will save or be shaken for 1d4 rounds. "
        f"{opening}, a creature cannot be affected again by the same lurker for 24 hours."
    )
    sheet = imported(block(aura="gloom (30 ft., DC 15)", text=text)).sheet
    assert [trigger.once for one in sheet.features for trigger in one.triggers] == [once]


def test_an_aura_felt_once_a_day_spares_its_company_and_those_who_cannot_see_it():
    text = (
        "Dread (Su) All creatures within 30 feet that see it must make a DC 16 Will save or be paralyzed for "
        "1d4 rounds. Whether or not the save is successful, a creature is then immune to it for 24 hours. "
        "This is a mind-affecting fear affect."
    )
    sheet = imported(block(aura="dread (30 ft., DC 16)", text=text)).sheet
    (dread,) = next(one for one in sheet.features if one.key == "dread").triggers
    assert (dread.whom, dread.gaze, dread.once, dread.narrated) == ("foes", True, "an_exposure", False)


def test_a_disease_that_is_a_curse_is_both():
    text = "Tomb Rot (Su) Curse and disease-bite; save Fort DC 16; frequency 1/day; effect 1d6 Con; cure -."
    sheet = imported(block("bite +9 (1d8+4 plus tomb rot)", text=text)).sheet
    (rot,) = next(one for one in sheet.features if one.key == "tomb_rot").triggers
    assert (set(rot.descriptors), rot.narrated) == ({"curse", "disease"}, True)
    text += " A conjuration (healing) spell on its victim is lost without a DC 18 caster level check."
    sheet = imported(block("bite +9 (1d8+4 plus tomb rot)", text=text)).sheet
    (rot,) = next(one for one in sheet.features if one.key == "tomb_rot").triggers
    assert (rot.course.healing_dc, rot.narrated) == (18, False)


@pytest.mark.parametrize("kind", [" (Su)", ""])
def test_a_paragraph_gives_its_recharge_and_its_new_save_with_or_without_its_kind(kind):
    text = (
        f"Breath Weapon{kind} A fen lurker can use its breath weapon once every 1d6+1 rounds. "
        "Each round, a victim may try a new DC 16 Fortitude save to recover."
    )
    attacks = "breath weapon (30-foot cone, turn to stone, Fortitude DC 16 negates)"
    (breath,) = read_text(block(attacks=attacks, text=text))[0][0].sheet.powers
    (stone,) = breath.outcomes
    assert (breath.recharge, stone.what, stone.saves_again) == ("1d6+1", "petrified", "fort")
