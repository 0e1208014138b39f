"""How many gestures the commonest acts take in the real window. A click, drag, key or typed value is one."""

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from cast import OGRE, TROLL, VALERIA, ability, having, seat
from limiar.model.amounts import Duration
from limiar.model.commands import AddCopies, AddCreatures, EditCreature, Place, SetReactions
from limiar.model.events import Attacked, CheckRolled
from limiar.model.payloads import EffectSpec, Hurt, SavingThrow
from limiar.model.powers import Area, Power
from limiar.ui.kit.mime import effect_mime


class Hands:
    def __init__(self, qtbot, window):
        self.qtbot, self.combat, self.gestures = qtbot, window.stack.built["combat"], 0
        self.desk = self.combat.grid.desk

    def _count(self):
        self.gestures += 1
        QApplication.processEvents()

    def click(self, widget, point=None):
        self.qtbot.mouseClick(widget, Qt.MouseButton.LeftButton, pos=point or widget.rect().center())
        self._count()

    def pick(self, who):
        self.click(self.combat.grid.viewport(), self.combat.grid.token_center(who))

    def type(self, text):
        for letter in text:
            self.qtbot.keyClick(self._focused(), letter)
        self._count()

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.qtbot.keyClick(self._focused(), key, modifier)
        self._count()

    def drop(self, what, who):
        mime, grid = effect_mime(EffectSpec(what=what)), self.combat.grid
        held = Qt.DropAction.CopyAction, mime, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
            QApplication.sendEvent(grid.viewport(), kind(QPointF(grid.token_center(who)), *held))
        self._count()

    def _focused(self):
        popup = QApplication.activePopupWidget()
        return (popup.focusWidget() or popup) if popup else QApplication.focusWidget()


@pytest.fixture
def fight(qtbot, open_window):
    table, troll, valeria, ogre = seat(TROLL, VALERIA, OGRE)
    table.submit(Place(squares={troll: (0, 0), valeria: (2, 0), ogre: (5, 3)}))
    table.submit(SetReactions(targets=(valeria,), reactions="never"))
    return Hands(qtbot, open_window(table)), valeria


def test_damage_with_dr_and_the_track_takes_three(fight):
    hands, valeria = fight
    hands.pick(valeria)
    hands.type("17")
    hands.press(Qt.Key.Key_Return)
    numbers = hands.desk.numbers(valeria)
    assert (hands.gestures, numbers.hp, numbers.track.step) == (3, 58, 1)


def test_a_plus_typed_on_the_grid_heals(fight):
    hands, valeria = fight
    for text in ("13", "+8"):
        hands.pick(valeria)
        hands.type(text)
        hands.press(Qt.Key.Key_Return)
    assert hands.desk.numbers(valeria).hp == 72 - 10 + 8


def test_a_condition_takes_one_and_three_with_a_duration(fight):
    hands, valeria = fight
    hands.drop("shaken", valeria)
    assert (hands.gestures, hands.desk.numbers(valeria).track.step) == (1, 1)
    hands.type("4")
    hands.press(Qt.Key.Key_Return)
    (effect,) = hands.desk.campaign.creatures[valeria].effects
    assert (hands.gestures, effect.what, effect.rounds) == (3, "shaken", 4)


def test_a_monsters_full_attack_takes_three(fight, monkeypatch):
    hands, valeria = fight
    # Every d20 shows 12, so that no card comes up: two hits for 1d6+5 = 8, less DR 3.
    monkeypatch.setattr(hands.desk.table, "throw", lambda dice: 12 if dice.mean == 10.5 else int(dice.mean))
    hands.pick(valeria)
    hands.press(Qt.Key.Key_A)
    hands.press(Qt.Key.Key_Return)
    assert hands.desk.table.question is None
    assert sum(isinstance(event, Attacked) for event in hands.desk.table.log) == 2
    assert (hands.gestures, hands.desk.numbers(valeria).hp) == (3, 62)


def test_the_next_turn_takes_one(fight):
    hands, valeria = fight
    hands.press(Qt.Key.Key_N)
    assert (hands.gestures, hands.desk.campaign.fight.active) == (1, valeria)


def test_six_goblins_numbered_and_with_initiative_take_three(fight):
    hands, _ = fight
    hands.desk.submit(AddCreatures(sheets=(OGRE.but(name="Goblin", size="small"),)))
    hands.click(hands.combat.turns.add)
    hands.type("6 goblins")
    hands.press(Qt.Key.Key_Return)
    creatures = hands.desk.campaign.creatures
    goblins = [s for s in hands.desk.campaign.fight.lineup if creatures[s.creature].sheet.name == "Goblin"]
    assert (hands.gestures, len({creatures[slot.creature].number for slot in goblins})) == (3, 6)
    assert all(slot.initiative is not None for slot in goblins)


@pytest.fixture(params=["pc", "npc"])
def huddle(request, qtbot, open_window):
    """A mage whose turn it is, and five monsters within one fireball."""
    fire = (Hurt(dice="4d6", type="fire"),)
    fireball = Power(
        name="Fireball", spell_level=3, area=Area(), save=SavingThrow(save="ref", dc=15), outcomes=fire
    )
    table, mage = seat(VALERIA.but(role=request.param, powers=(fireball,)))
    table.submit(Place(squares={mage: (0, 0)}))
    table.submit(AddCopies(sheet=OGRE.but(size="medium"), count=5, square=(8, 0)))
    return Hands(qtbot, open_window(table)), [who for who in table.campaign.creatures if who != mage]


def burns_in_four_and_one_undo(hands, monsters, take_up):
    before, logged, hands.gestures = hands.desk.campaign, hands.desk.table.log_length, 0
    take_up()
    hands.pick(monsters[0])
    if hands.desk.table.question:
        hands.press(Qt.Key.Key_Return)
    saves = [event.who.id for event in hands.desk.table.log_from(logged) if isinstance(event, CheckRolled)]
    assert hands.gestures <= 4
    assert sorted(saves) == sorted(monsters)
    assert all(hands.desk.campaign.creatures[who].wounds > before.creatures[who].wounds for who in monsters)
    hands.press(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert (hands.desk.campaign, hands.desk.table.question) == (before, None)


def test_a_saved_fireball_on_five_takes_four_and_one_undo(huddle):
    hands, monsters = huddle
    fireball = next(button for button in hands.combat.bar.rows[0].buttons if button.text() == "Fireball")
    burns_in_four_and_one_undo(hands, monsters, lambda: hands.click(fireball))


def test_the_last_area_damage_on_five_takes_four_and_one_undo(huddle):
    hands, monsters = huddle
    hands.press(Qt.Key.Key_Z)
    hands.pick(monsters[0])
    hands.press(Qt.Key.Key_D)
    popover = QApplication.activePopupWidget()
    popover.save.setCurrentText("Reflex")
    popover.dc.setText("15")
    popover.types[0].setCurrentText("Fire")
    hands.type("2d4+4")
    hands.press(Qt.Key.Key_Return)
    hands.press(Qt.Key.Key_Return)  # the program rolls the saves
    burns_in_four_and_one_undo(
        hands, monsters, lambda: hands.press(Qt.Key.Key_D, Qt.KeyboardModifier.ShiftModifier)
    )


def test_a_condition_on_all_inside_an_area_takes_three(huddle):
    hands, monsters = huddle
    hands.press(Qt.Key.Key_Z)
    hands.pick(monsters[0])
    hands.drop("shaken", monsters[0])
    assert (hands.gestures, [hands.desk.numbers(who).track.step for who in monsters]) == (3, [1] * 5)


@pytest.mark.parametrize(("typed", "rounds"), [("", None), ("4", 4)])
def test_the_next_turn_takes_one_straight_after_a_condition(fight, typed, rounds):
    hands, valeria = fight
    hands.click(hands.combat.turns.add)
    hands.drop("shaken", valeria)
    hands.type(typed)
    hands.press(Qt.Key.Key_N)
    (effect,) = hands.desk.campaign.creatures[valeria].effects
    assert (hands.desk.campaign.fight.active, effect.rounds) == (valeria, rounds)
    hands.press(Qt.Key.Key_N)
    assert hands.desk.campaign.fight.active != valeria


def test_undo_takes_one_straight_after_a_condition(fight):
    hands, valeria = fight
    before = hands.desk.campaign
    hands.drop("shaken", valeria)
    hands.press(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert hands.desk.campaign == before


def test_dice_typed_as_a_duration_fire_no_shortcut(fight):
    hands, valeria = fight
    hands.drop("shaken", valeria)
    hands.type("1d4\r")
    assert (QApplication.focusWidget().text(), QApplication.activePopupWidget()) == ("1d4", None)
    assert QApplication.focusWidget().error()


def test_a_ghouls_claw_takes_a_plain_attacks_three_and_the_players_save(qtbot, open_window, monkeypatch):
    held = EffectSpec(what="paralyzed", rounds=Duration(dice="1d4+1"))
    ghoul = having(TROLL, ability("Paralysis", held, on="wound", save=SavingThrow(save="fort", dc=13)))
    table, monster, valeria = seat(ghoul, VALERIA)
    table.submit(EditCreature(who=valeria, hero_points=0))
    table.submit(Place(squares={monster: (0, 0), valeria: (2, 0)}))
    table.submit(SetReactions(targets=(valeria,), reactions="never"))
    hands = Hands(qtbot, open_window(table))
    monkeypatch.setattr(hands.desk.table, "throw", lambda dice: 12 if dice.mean == 10.5 else int(dice.mean))
    hands.pick(valeria)
    hands.press(Qt.Key.Key_W)
    hands.press(Qt.Key.Key_Return)
    assert (hands.gestures, hands.desk.table.question.check) == (3, "fort")
    hands.type("2")
    hands.press(Qt.Key.Key_Return)
    (effect,) = hands.desk.campaign.creatures[valeria].effects
    assert (effect.what, effect.rounds, hands.desk.table.question) == ("paralyzed", 3, None)


def test_a_dragons_breath_on_three_takes_four_and_the_players_saves(qtbot, open_window):
    fire, reflex = (Hurt(dice="2d6+10", type="fire"),), SavingThrow(save="ref", dc=19)
    breath = Power(
        name="Breath", area=Area(shape="cone", feet=40), recharge="1d4", save=reflex, outcomes=fire
    )
    spells = tuple(Power(name=f"Spell {n}", spell_level=1) for n in range(9))
    table, dragon, *party = seat(TROLL.but(powers=(*spells, breath)), VALERIA, VALERIA, VALERIA)
    table.submit(Place(squares={dragon: (0, 0), **{who: (6, y) for y, who in enumerate(party)}}))
    table.submit(SetReactions(targets=tuple(party), reactions="never"))
    for who in party:
        table.submit(EditCreature(who=who, hero_points=0))
    hands = Hands(qtbot, open_window(table))
    hands.click(next(button for button in hands.combat.bar.rows[0].buttons if button.text() == "Breath"))
    hands.pick(party[1])
    hands.press(Qt.Key.Key_Return)
    assert hands.gestures <= 4
    for who in party:
        assert (hands.desk.table.question.who.id, hands.desk.table.question.check) == (who, "ref")
        hands.type("2")
        hands.press(Qt.Key.Key_Return)
    assert all(hands.desk.campaign.creatures[who].wounds >= 12 for who in party)
    assert hands.desk.campaign.creatures[dragon].recharging
