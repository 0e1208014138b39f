import re

import pytest

from cast import OGRE, VALERIA
from limiar.model.breakdown import Breakdown, Term
from limiar.model.creature import Who
from limiar.model.dice import DiceError, parse_dice
from limiar.model.events import Attacked, Damaged, DiceRolled, Roll, TrackMoved
from limiar.model.refusal import Refusal
from limiar.rules.numbers import Numbers
from limiar.ui.text.breakdowns import breakdown_html, breakdown_line
from limiar.ui.text.events import event_entry, event_text
from limiar.ui.text.figures import attack_text, critical_text, dice_problem, dice_text, parse_whole, signed
from limiar.ui.text.language import using_language
from limiar.ui.text.names import describe_sheet, step_label, who_name
from limiar.ui.text.refusals import refusal_text
from limiar.ui.text.spans import spans_text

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
