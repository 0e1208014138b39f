import re

import pytest

from cast import OGRE, VALERIA, afflict, hurt, seat
from limiar.model import commands as c
from limiar.model.breakdown import Breakdown, Term
from limiar.model.creature import Who
from limiar.model.dice import DiceError, parse_dice
from limiar.model.effects import Effect, Origin
from limiar.model.events import (
    AfflictionActed,
    Attacked,
    Damaged,
    DiceRolled,
    EffectEnded,
    FeatureSwitched,
    FightEnded,
    LifeChanged,
    Roll,
    TrackMoved,
    Triggered,
)
from limiar.model.maps import Door, Map
from limiar.model.powers import Feature
from limiar.model.refusal import Refusal
from limiar.rules.stats.numbers import Numbers
from limiar.text.breakdowns import breakdown_line
from limiar.text.commands import redo_label, undo_label
from limiar.text.events import event_entry, event_text
from limiar.text.figures import attack_text, critical_text, dice_problem, dice_text, parse_whole, signed
from limiar.text.language import using_language
from limiar.text.names import describe_sheet, step_label, who_name
from limiar.text.notes import own_text
from limiar.text.refusals import refusal_text
from limiar.text.spans import spans_text
from limiar.text.summaries import level_save_text
from limiar.ui.kit.rich_text import breakdown_html
from limiar.ui.parts.log.export import log_text

HER, OGRO = Who("c1", "Valéria"), Who("c2", "Ogro", 1)
HIT = Attacked(
    who=OGRO,
    target=HER,
    weapon="Clava",
    roll=Roll(20, 30, Breakdown(7, (Term("base", 7),))),
    defense=Breakdown(18),
    outcome="hit",
)
HURT = Damaged(
    who=HER,
    amount=Breakdown(14, (Term("rolled", 17), Term("dr", -3))),
    types=("bludgeoning",),
    hp=58,
    threshold=Breakdown(14, (Term("score", 14),)),
    step_dropped=True,
)


@pytest.fixture(autouse=True)
def _in_portuguese():
    with using_language("pt_BR"):
        yield


def test_figures():
    assert [signed(n) for n in (-2, 0, 3)] == ["−2", "+0", "+3"]
    assert dice_text(parse_dice("1d4-1")) == "1d4−1"
    assert attack_text(Numbers.fresh(VALERIA).full_attack("sword")) == "+12/+7 · 2d8+4"
    assert [critical_text(sheet.weapons[0]) for sheet in (VALERIA, OGRE)] == ["19–20/×2", "20/×2"]
    assert "2d6+3" in dice_problem(DiceError("syntax"))
    assert "200 dados" in dice_problem(DiceError("too_big"))


def test_names():
    assert who_name(OGRO) == "Ogro 1"
    assert [step_label(step) for step in range(6)] == ["Normal", "−1", "−2", "−5", "−10 ½", "Inconsc."]
    assert (
        describe_sheet(VALERIA.but(ancestry="Humana", classes="Guerreira")) == "Humana · Guerreira 8 · Médio"
    )
    assert (
        describe_sheet(VALERIA.but(classes="Guerreira 5/Ladina 3"))
        == "Humanoide · Guerreira 5/Ladina 3 · Médio"
    )
    assert describe_sheet(OGRE) == "Humanoide · 4 DV · Grande"


def test_a_blocked_climb_names_its_cause():
    refusal = Refusal("climb_blocked", HER, "custom", "Fome")
    assert refusal_text(refusal) == "Valéria não pode subir na barra: Fome é persistente."


def test_terms_that_do_not_count_are_struck_out_or_left_out():
    number = Breakdown(
        12, (Term("base", 10), Term("armor", 3, "armor", False), Term("dex", 3), Term("size", -1))
    )
    assert breakdown_line(number) == "Base 10 + DES 3 − Tamanho 1"
    assert 'line-through">Armadura<' in breakdown_html("CA", number)


def test_a_total_held_at_its_floor_still_adds_up():
    assert (
        breakdown_line(Breakdown(1, (Term("level", 1), Term("con", -2))))
        == "Nível 1 − CON 2 + Elevado ao mínimo 2"
    )


def test_a_hit_is_explained_from_the_die_to_the_track():
    assert event_text(HIT).startswith("Ogro 1 acerta Valéria: 37 contra CA 18.")
    assert "20 → 30" in " ".join(event_text(HIT).split())
    assert spans_text(event_entry(HURT, HIT).spans).startswith(
        "17 − RD 3 = 14 de dano, atinge CON 14: cai um passo"
    )
    step = event_entry(TrackMoved(who=HER, before=0, after=1), HURT)
    assert (spans_text(step.spans), step.rank) == ("Passo 0 → 1: −1 nos testes", "detail")


def test_an_entry_names_its_creature_when_the_one_before_was_about_another():
    assert spans_text(event_entry(HURT.but(who=OGRO), HIT).spans).startswith("Ogro 1: ")
    assert spans_text(event_entry(TrackMoved(who=OGRO, before=0, after=1), HURT).spans).startswith("Ogro 1, ")


def test_an_attacks_numbers_open_into_terms_that_add_up():
    (_, attack), (title, defense) = [span.opens for span in event_entry(HIT).spans if span.opens]
    assert breakdown_line(attack) == "20 natural 30 + Base 7"
    assert (title, defense) == ("CA", HIT.defense)


@pytest.mark.parametrize(
    ("sheet", "limit"),
    [
        (OGRE, "CON 15"),
        (OGRE.but(type="undead", abilities={"con": None, "cha": 13}), "CAR 13"),
        (OGRE.but(type="construct", abilities={"con": None}), "o limite 10"),
    ],
)
def test_a_threshold_goes_by_the_name_of_its_score(sheet, limit):
    assert f"atinge {limit}:" in event_text(HURT.but(threshold=Numbers.fresh(sheet).threshold))


@pytest.mark.parametrize(("face", "note"), [(20, "20 natural: vale 37"), (1, "1 natural: vale −3"), (19, "")])
def test_a_lone_d20_says_what_its_natural_20_or_1_is_worth(face, note):
    line = event_text(DiceRolled(dice="1d20+7", faces=(face,), total=face + 7)).splitlines()[0]
    assert line.partition(". ")[2].partition(" em ")[0] == note


def test_terms_can_be_links():
    number = Breakdown(10, (Term("base", 10), Term("armor", 3, "armor", False, "<b>Zé")))
    html = breakdown_html("CA", number, link=lambda term: term.source)
    assert re.findall(r'<a href="(\w+)"[^>]*>(.*?)</a>', html) == [
        ("base", "Base"),
        ("armor", "<s>&lt;b&gt;Zé</s>"),
    ]


def test_a_whole_number_is_read_with_any_sign_or_not_at_all():
    assert [parse_whole(text) for text in ("7", " +7 ", "-7", "−7", "– 7")] == [7, 7, -7, -7, -7]
    assert {parse_whole(text) for text in ("", "-", "+-7", "1,5", "1 000", "1_0", "²", "9" * 5000)} == {None}


@pytest.mark.parametrize(
    ("steps", "line"),
    [
        ({"rolled": 19, "save": -10}, "19, reduzido à metade pelo teste = 9 de dano"),
        ({"rolled": 19, "evasion": -19}, "19, evitado pela evasão = 0 de dano"),
        ({"rolled": 4, "dr": -4}, "4, tudo absorvido pela RD = 0 de dano"),
        ({"rolled": 12, "halved": -6, "hardness": -6}, "12, metade, tudo absorvido pela dureza = 0 de dano"),
        ({"rolled": 30, "halved": -15, "hardness": -10}, "30, metade − Dureza 10 = 5 de dano"),
    ],
)
def test_a_half_or_a_capped_reduction_is_not_shown_as_a_figure(steps, line):
    amount = Breakdown(sum(steps.values()), tuple(Term(*step) for step in steps.items()))
    assert line in event_text(HURT.but(amount=amount))


def test_an_ac_names_what_the_moment_did_to_it():
    terms = (Term("base", 13), Term("dex", 2, counted=False), Term("cover", 4))
    ray = HIT.but(defense=Breakdown(17, terms), touch=True)
    assert "contra CA 17 (toque, cobertura +4, sem DES)." in event_text(ray)


def test_focus_is_logged_with_its_bonus_and_not_its_formula():
    table, her = seat(VALERIA)
    table.submit(c.SpendSurge(who=her, use="focus"))
    assert "+3 no ataque e no dano" in log_text(table.log)  # 1, and 2 for level 8


def test_a_creature_killed_outright_loses_no_step():
    table, _, ogre = seat(VALERIA, OGRE)
    table.submit(hurt(ogre, 200))
    assert "passo" not in log_text(table.log).lower()
    assert log_text(table.log).endswith("Ogre morre.\n")


def test_a_condition_is_said_once_and_then_its_duration():
    table, _, ogre = seat(VALERIA, OGRE)
    start = table.log_length
    table.submit(c.EditEffects(effects=(afflict(table, ogre, "shaken"),), rounds=3))
    afflict(table, ogre, "dying")
    text = log_text(table.log_from(start))
    assert "Ogre fica com a condição Abalado por 3 rodadas." in text
    assert "instantânea" not in text.lower()
    assert text.lower().count("morrendo") == 1


def test_a_weapon_that_must_be_drawn_is_named():
    assert "sacar Arco" in refusal_text(Refusal("no_action_left", HER, name="Arco", cost="move"))


def test_experience_has_its_thousands_marked():
    assert "1.740 XP" in event_text(FightEnded(rounds=3, xp=1740, xp_each=435))


def test_a_feature_switched_in_a_fight_is_named():
    assert event_text(FeatureSwitched(who=HER, name="Fúria", active=False)) == "Valéria desativa Fúria."


def test_undo_and_redo_name_a_feat_that_was_switched():
    rage = Feature(name="Fúria", use="switch")
    table, her = seat(VALERIA.but(features=(rage,)))
    table.submit(c.Switch(who=her, feature=rage.key))
    assert undo_label(table) == "ativar Fúria"
    table.undo()
    assert redo_label(table) == "ativar Fúria"
    table.submit(c.EditSheet(who=her, sheet=VALERIA))
    assert undo_label(table) == "editar a ficha de Valéria"
    table.submit(c.RenewSheets(sheets={her: VALERIA.but(bab=9)}))
    assert undo_label(table) == "atualizar as fichas"


def test_undo_tells_a_door_swung_from_a_door_drawn():
    table, _ = seat(VALERIA)
    table.submit(c.AddMap(map=Map(name="Cripta")))
    (crypt,) = (key for key, chart in table.campaign.maps.items() if chart.name == "Cripta")
    labels = []
    for is_open in (False, True, False):
        table.submit(c.EditMap(id=crypt, doors=(Door((1, 1, 2, 1), is_open),)))
        labels.append(undo_label(table))
    assert labels == ["editar o mapa", "abrir uma porta", "fechar uma porta"]


@pytest.mark.parametrize(
    ("who", "name", "said"),
    [
        (Who("c3", "Mummy"), "Despair", "Mummy's Despair reaches Valéria."),
        (Who("c3", "Mummy", 2), "Mummy rot", "Mummy rot reaches Valéria."),
        (Who("c3", "Rat"), "Wrath", "Rat's Wrath reaches Valéria."),
        (HER, "Acid arrow", "Acid arrow reaches Valéria."),
    ],
)
def test_an_ability_is_said_to_be_somebodys_only_where_that_adds_something(who, name, said):
    with using_language("en"):
        assert event_text(Triggered(who=who, name=name, target=HER)) == said


def test_a_name_in_the_plural_is_not_the_subject_in_portuguese():
    with using_language("pt_BR"):
        said = event_text(Triggered(who=Who("c3", "Chuul"), name="Tentáculos", target=HER))
    assert said == "Chuul atinge Valéria com Tentáculos."


def test_coming_round_does_not_promise_actions_to_one_who_may_be_paralyzed():
    with using_language("en"):
        assert event_text(LifeChanged(who=HER, life="standing")) == "Valéria recovers."


def test_the_end_of_a_poison_is_told_once():
    ended = EffectEnded(who=HER, effect=Effect(id="e", what="affliction", name="Poison"), why="expired")
    assert event_entry(ended).spans
    assert not event_entry(ended, AfflictionActed(who=HER, name="Poison", how="ran_out")).spans


def test_levels_whose_save_has_failed_say_what_brings_them_back():
    lost = Effect(id="1", what="drained", kind="temporary", steps=2, origin=Origin(name="Energy drain"))
    with using_language("en"):
        assert level_save_text(lost) == "until magic restores the levels"


def test_printed_numbers_below_a_summary_join_its_last_line():
    bond = Feature(name="Arcane bond", text="An object or a familiar.\nArcane bond (wand)")
    assert own_text(bond) == "An object or a familiar. (wand)"
