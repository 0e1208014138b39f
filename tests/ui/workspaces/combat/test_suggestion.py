"""A foe's turn, suggested and played."""

import pytest
from PySide6.QtCore import Qt

from cast import OGRE, VALERIA, place
from limiar.forecast import suggestion
from limiar.model import commands as c
from limiar.model.events import Attacked
from limiar.model.payloads import Hurt
from limiar.model.powers import Area, Power

TOUGH = VALERIA.but(max_hp=300)


@pytest.fixture
def ogres_turn(sit):
    def at(square, hero=TOUGH):
        gm, ogre, valeria = sit(OGRE, hero)
        place(gm.desk.table, {ogre: (0, 0), valeria: square})
        gm.desk.changed.emit()
        return gm, ogre, valeria

    return at


def script(monkeypatch, commands):
    monkeypatch.setattr(suggestion, "foreseen", lambda campaign: [(one, campaign) for one in commands])


def blows(gm, who):
    return [event for event in gm.desk.table.log if isinstance(event, Attacked) and event.who.id == who]


def test_it_is_shown_first_then_played_and_undone(ogres_turn):
    gm, ogre, _ = ogres_turn((6, 0), TOUGH.but(items=()))
    before = gm.desk.campaign
    gm.press(Qt.Key.Key_G)
    assert "charge Valéria" in gm.screen.strip.proposal.sentence.text()
    assert gm.desk.campaign is before
    gm.press(Qt.Key.Key_Return)
    gm.finish()
    assert len(blows(gm, ogre)) == 1
    assert gm.desk.campaign.fight.active == ogre
    while isinstance(gm.did, c.Act):
        gm.desk.undo()
    assert gm.desk.campaign == before


def test_it_waits_for_a_players_parry_and_cancelling_ends_it(ogres_turn, qtbot):
    gm, ogre, valeria = ogres_turn((2, 0))
    gm.desk.submit(c.SetReactions(targets=(valeria,), reactions="ask"))
    gm.click(gm.screen.turns.suggest)
    gm.press(Qt.Key.Key_Return)
    assert "parry" in [option.offer for option in gm.desk.table.question.options]
    gm.press(Qt.Key.Key_Escape)
    qtbot.wait(1)
    assert (gm.desk.table.question, blows(gm, ogre)) == (None, [])


def test_it_goes_on_after_a_players_answer(ogres_turn, qtbot, monkeypatch):
    gm, ogre, valeria = ogres_turn((2, 0), TOUGH.but(role="npc"))
    gm.desk.submit(c.SetSide(targets=(valeria,), side="party"))
    roll = c.RollCheck(targets=(valeria,), check="will")
    script(monkeypatch, [roll, c.SetHeight(targets=(ogre,), feet=5)])
    gm.press(Qt.Key.Key_G)
    gm.press(Qt.Key.Key_Return)
    assert gm.desk.table.question.who.id == valeria
    gm.finish()
    qtbot.waitUntil(lambda: gm.desk.campaign.fight.combatants[ogre].height == 5)


def test_it_pauses_while_a_hero_point_could_change_a_roll(ogres_turn, qtbot, monkeypatch):
    gm, ogre, valeria = ogres_turn((2, 0))
    roll = c.Attack(who=valeria, target=ogre, weapon="sword", force=True)  # its damage can be rolled again
    script(monkeypatch, [roll, c.SetHeight(targets=(ogre,), feet=5)])
    gm.press(Qt.Key.Key_G)
    gm.press(Qt.Key.Key_Return)
    gm.enter("15")
    gm.finish()
    qtbot.waitUntil(gm.screen.strip.proposal.isVisible)
    assert gm.screen.strip.passing.isVisible()
    assert gm.did == roll


def test_a_refused_command_changes_nothing(ogres_turn, monkeypatch):
    gm, ogre, _ = ogres_turn((6, 0))
    before = gm.desk.campaign
    script(monkeypatch, [c.Move(who=ogre, waypoints=((90, 0),))])
    gm.press(Qt.Key.Key_G)
    gm.press(Qt.Key.Key_Return)
    assert gm.desk.campaign is before
    assert gm.screen.strip.refusal.isVisible()


@pytest.mark.parametrize(
    ("sheets", "why"), [((OGRE, VALERIA), "on the grid"), ((VALERIA, OGRE), "a player's")]
)
def test_it_says_why_it_cannot(sit, sheets, why):
    gm, *ids = sit(*sheets)
    gm.desk.submit(c.Place(squares=dict.fromkeys(ids)))
    before = gm.desk.campaign
    gm.press(Qt.Key.Key_G)
    assert why in gm.screen.strip.proposal.sentence.text()
    gm.press(Qt.Key.Key_Return)
    assert gm.desk.campaign is before


def test_a_burst_around_its_user_names_the_friends_that_it_catches(sit):
    howl = Power(name="Howl", area=Area(feet=30, centered=True), outcomes=(Hurt(dice="20d6", type="sonic"),))
    mate = OGRE.but(name="Mate", immunities=("sonic",))
    gm, *ids = sit(OGRE.but(powers=(howl,)), VALERIA, VALERIA.but(name="Bia"), mate)
    place(gm.desk.table, dict(zip(ids, ((0, 0), (5, 0), (5, 1), (0, 4)), strict=True)))
    gm.desk.changed.emit()
    gm.press(Qt.Key.Key_G)
    assert "Howl on Valéria, Bia, Mate" in gm.screen.strip.proposal.sentence.text()


def test_the_offer_to_reveal_an_attacker_outlasts_the_rest_of_its_turn(ogres_turn, monkeypatch):
    gm, ogre, valeria = ogres_turn((2, 0), TOUGH.but(role="npc"))
    gm.desk.submit(c.SetSide(targets=(valeria,), side="party"))
    gm.desk.submit(c.Hide(targets=(ogre,), hidden=True))
    turn = [c.Attack(who=ogre, target=valeria), c.SetHeight(targets=(ogre,), feet=5)]
    script(monkeypatch, turn)
    monkeypatch.setattr(suggestion, "next_command", lambda _, played, __: [*turn, None][len(played)])
    gm.press(Qt.Key.Key_G)
    gm.press(Qt.Key.Key_Return)
    gm.finish()
    gm.qtbot.waitUntil(lambda: gm.desk.campaign.fight.combatants[ogre].height == 5)
    assert gm.screen.strip.passing.isVisible()
    assert [choice.text for choice in gm.screen.strip.passing.choices.choices] == ["Reveal Ogre"]
