import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from cast import OGRE, TROLL, VALERIA, afflict, conditions, hurt
from limiar.model import commands as c
from limiar.model.items import Gear, Weapon
from limiar.model.payloads import Cure, Hurt, SavingThrow
from limiar.model.powers import Area, Power
from limiar.ui.workspaces.combat.order_delegate import act_now_rect

DAGGER = Weapon(id="dagger", name="Dagger", dice="1d4", heft="light", place="stowed")
BOW = Weapon(id="bow", name="Bow", ranged=True, heft="two_handed", place="stowed", ammunition="arrows")
ARMED = VALERIA.but(items=(*VALERIA.items, DAGGER, BOW, Gear(id="arrows", name="Arrows", quantity=20)))
FIREBALL = Power(
    name="Fireball",
    spell_level=3,
    daily_uses=2,
    area=Area(),
    save=SavingThrow(save="ref", dc=15),
    outcomes=(Hurt(dice="6d6", type="fire"),),
)
CASTER = VALERIA.but(powers=(FIREBALL, Power(name="Cure", spell_level=1, outcomes=(Cure(dice="5"),))))


def holds(command, kind, **fields):
    return type(command) is kind and {name: getattr(command, name) for name in fields} == fields


@pytest.mark.parametrize(
    ("path", "kind", "fields"),
    [
        (("Charge", "Longsword +14 · 1d8+4\tFull round"), c.Attack, {"charge": True, "weapon": "sword"}),
        (("Charge", "Bull rush +14"), c.TryManeuver, {"charge": True, "maneuver": "bull_rush"}),
        (("Bow +10 · 1d6 · 20 left",), c.Attack, {"weapon": "bow"}),
        (("Other weapons", "Unarmed"), c.Attack, {"weapon": "fists"}),
        (("Maneuver", "Trip +12 · Discipline 18\tStandard"), c.TryManeuver, {"maneuver": "trip"}),
        (("Maneuver", "Grapple"), c.TryManeuver, {"maneuver": "grapple"}),
        (("Maneuver", "Disarm"), c.TryManeuver, {"maneuver": "disarm"}),
        (("Maneuver", "Sunder", "Sunder: Hide armor"), c.TryManeuver, {"item": "hide"}),
        (("Maneuver", "Feint · Bluff −1 · DC 3"), c.Feint, {}),
        (("Maneuver", "Total defense"), c.TakeAction, {"action": "total_defense"}),
        (("Surge", "Focus · +3"), c.SpendSurge, {"use": "focus"}),
        (("Hero", "Inspiration"), c.SpendHeroPoint, {"use": "inspiration"}),
        (("Hero", "Award a point: Brilliant"), c.AwardHeroPoint, {"merit": "brilliant"}),
        (("More", "Move ·"), c.TakeAction, {"action": "walk"}),
        (("More", "5-foot step\tFree"), c.TakeAction, {"action": "five_foot_step"}),
        (("More", "Run"), c.TakeAction, {"action": "run"}),
        (("More", "Withdraw"), c.TakeAction, {"action": "withdraw"}),
        (("More", "Draw", "Dagger\tMove"), c.TakeAction, {"action": "draw", "item": "dagger"}),
        (("More", "Stow", "Longsword"), c.TakeAction, {"action": "stow", "item": "sword"}),
        (("More", "Just spend", "Full round"), c.TakeAction, {"action": "full_round"}),
        (("More", "Attack of opportunity with", "Trip"), c.TryManeuver, {"opportunity": True}),
        (("More", "Provoke", "Ogre\tGreatclub +7"), c.Attack, {"opportunity": True, "weapon": "club"}),
    ],
)
def test_the_bar_reaches(sit, path, kind, fields):
    gm, _, ogre = sit(ARMED, OGRE)
    gm.pick(ogre)
    gm.act(*path)
    assert holds(gm.did, kind, **fields)


def test_a_full_attack_with_a_second_weapon_still_to_draw_can_be_forced(sit):
    gm, _, ogre = sit(ARMED, OGRE)
    gm.pick(ogre)
    gm.act("Choose the full", "Longsword +8/+3 · 2d8+4, Dagger +4")
    gm.press(Qt.Key.Key_F4)
    assert holds(gm.did, c.Attack, off_hand="dagger", force=True)


def test_a_menu_opens_by_its_key_and_its_act_aims(sit):
    gm, _, ogre = sit(VALERIA, OGRE)
    for key in (Qt.Key.Key_I, Qt.Key.Key_Return):
        gm.press(key)
    gm.pick(ogre)
    assert gm.desk.table.question.bonus.total == 14


def test_each_natural_routine_is_offered(sit):
    gm, _, _ = sit(TROLL, VALERIA)
    gm.act("Choose the full")
    assert "Claw +8/+8 · 1d6+5\tFull round" in gm.lines()
    gm.choose("Bite")
    assert gm.desk.aim


@pytest.mark.parametrize("by_key", [False, True])
def test_an_opportunity_strikes_whoever_is_acting(sit, by_key):
    gm, ogre, valeria = sit(OGRE, VALERIA)
    if by_key:
        gm.pick(valeria)
        gm.press(Qt.Key.Key_O)
    else:
        gm.row_menu(valeria, "Attack of opportunity on Ogre\tLongsword +12")
    assert holds(gm.did, c.Attack, who=valeria, target=ogre, opportunity=True)


def test_a_grapple_needs_no_aiming(sit):
    gm, ogre, valeria = sit(OGRE, VALERIA)
    afflict(gm.desk.table, valeria, "grappled", partner=ogre)
    gm.desk.changed.emit()
    gm.act("Grappling", "Pin · Valéria · +10 · Discipline 22")
    assert holds(gm.did, c.TryManeuver, target=valeria, goal="pin")
    gm.desk.cancel()
    gm.act("Maneuver", "Let go")
    assert conditions(gm.desk.table, valeria) == []
    gm.desk.undo()
    gm.press(Qt.Key.Key_N)
    gm.act("Break free")
    assert holds(gm.did, c.TryManeuver, who=valeria, target=ogre, goal="escape")


def test_standing_and_picking_up_come_to_the_front(sit):
    gm, valeria = sit(VALERIA)
    gm.act("More", "Drop prone")
    gm.desk.submit(c.TakeAction(who=valeria, action="drop", item="sword"))
    gm.act("Stand up")
    gm.act("Pick up Longsword")
    assert conditions(gm.desk.table, valeria) == []
    assert [weapon.id for weapon in gm.desk.numbers(valeria).in_hand] == ["sword"]


@pytest.mark.parametrize(
    ("condition", "path", "kind"),
    [("helpless", ("Maneuver", "Coup"), c.CoupDeGrace), ("fascinated", ("More", "Rouse"), c.TakeAction)],
)
def test_acts_on_a_creature_in_a_state(sit, condition, path, kind):
    gm, _, troll = sit(OGRE, TROLL)
    afflict(gm.desk.table, troll, condition)
    gm.act(*path)
    gm.pick(troll)
    assert holds(gm.did, kind, target=troll)


@pytest.mark.parametrize(("line", "goal"), [("let", "surge"), ("stab", "stabilize"), ("stop", "bleeding")])
def test_first_aid(sit, line, goal):
    gm, _, troll = sit(OGRE, TROLL)
    gm.desk.submit(c.EditCreature(who=troll, hp=-2))
    afflict(gm.desk.table, troll, "bleeding", bleed="1")
    gm.pick(troll)
    gm.act("Surge", f"First aid: {line}")
    assert holds(gm.did, c.FirstAid, target=troll, goal=goal)


@pytest.mark.parametrize("line", ["let", "stab", "stop"])
def test_first_aid_is_offered_to_whoever_needs_it(sit, line):
    gm, _, _, troll = sit(OGRE, OGRE, TROLL)
    gm.desk.submit(c.EditCreature(who=troll, hp=-2))
    afflict(gm.desk.table, troll, "bleeding", bleed="1")
    gm.act("Surge", f"First aid: {line}")
    gm.screen.strip.aiming.choices.pick(0)
    assert holds(gm.did, c.FirstAid, target=troll)


def test_recovery_ends_fatigue(sit):
    gm, valeria = sit(VALERIA)
    afflict(gm.desk.table, valeria, "fatigued")
    gm.act("Surge", "Recovery")
    assert "fatigued" not in conditions(gm.desk.table, valeria)


def test_second_wind_off_turn_owes_the_swift(sit):
    gm, _, valeria = sit(OGRE, VALERIA)
    gm.desk.submit(hurt(valeria, 15))
    gm.row_menu(valeria, "Second wind · heals 10 hp\tImmediate")
    assert gm.desk.numbers(valeria).hp == 70
    gm.click(gm.screen.bar.name)
    gm.choose("Valéria")
    assert gm.screen.bar.budget.dots["swift"].text() == "○ Swift owed"
    assert "Attack of opportunity" in gm.buttons()


def test_a_hero_breaks_in_and_the_turn_resumes(sit):
    gm, ogre, valeria = sit(OGRE, VALERIA)
    gm.row_menu(valeria, "Hero points (1)", "Act out of turn")
    assert gm.screen.turns.next.text() == "Resume Ogre"
    dot = gm.screen.bar.budget.dots["standard"]
    assert dot.text() == "● One action"
    gm.click(dot)
    assert gm.desk.campaign.fight.active == ogre


def test_a_special_action_takes_a_check_and_a_dc(sit):
    gm, _ = sit(VALERIA)
    gm.act("Hero", "Special action")
    gm.press(Qt.Key.Key_Down)
    gm.press(Qt.Key.Key_Tab)
    gm.enter("25")
    assert holds(gm.did, c.SpendHeroPoint, use="special_action", check="str", dc=25)


@pytest.mark.parametrize(("line", "kind"), [("Revive", c.Revive), ("Cheat death", c.SpendHeroPoint)])
def test_ways_back_from_death(sit, line, kind):
    gm, _, valeria = sit(OGRE, VALERIA)
    gm.desk.submit(c.SetReactions(targets=(valeria,), reactions="never"))
    gm.desk.submit(hurt(valeria, 200))
    if gm.desk.table.question:
        gm.desk.answer("no")
    gm.row_menu(valeria, line)
    assert holds(gm.did, kind, who=valeria)


def test_an_area_power_goes_to_the_whole_selection(sit):
    gm, _, ogre, troll = sit(CASTER, OGRE, TROLL)
    gm.screen.resize(1600, 900)
    gm.desk.select([ogre, troll])
    gm.act("Fireball 2/2")
    assert gm.did.targets == (ogre, troll)
    assert "Fireball 1/2" in gm.buttons()


def test_healing_is_not_spent_on_a_selected_foe_and_can_aim_at_its_user(sit):
    gm, valeria, ogre = sit(CASTER, OGRE)
    gm.pick(ogre)
    gm.act("Powers")
    gm.click(QApplication.activePopupWidget().defensively, QPoint(8, 10))
    gm.choose("Cure")
    gm.pick(valeria)
    assert gm.did.targets == (valeria,)
    assert gm.desk.table.question.against.total == 17


def test_an_unsaved_spell_is_cast_by_level(sit):
    gm, valeria = sit(VALERIA)
    afflict(gm.desk.table, valeria, "entangled")
    gm.act("More", "Cast a spell")
    gm.enter("3")
    assert gm.desk.table.question.against.total == 18


def test_a_readied_action_is_taken_from_its_row(sit):
    gm, ogre, valeria = sit(OGRE, VALERIA)
    gm.act("More", "Ready")
    gm.enter("<b>door</b> opens")
    gm.press(Qt.Key.Key_N)
    order = gm.screen.turns.order
    assert "<b>door</b> opens" in order.order.index(0).data(Qt.ItemDataRole.AccessibleTextRole)
    gm.click(order.viewport(), act_now_rect(gm.row(ogre).width()).center() + gm.row(ogre).topLeft())
    assert gm.desk.campaign.fight.active == ogre
    gm.press(Qt.Key.Key_N)
    assert gm.desk.campaign.fight.active == valeria


def test_a_delayed_turn_is_taken_from_the_menu(sit):
    gm, ogre, valeria = sit(OGRE, VALERIA)
    gm.act("More", "Delay")
    assert gm.desk.campaign.fight.active == valeria
    gm.row_menu(ogre, "Act now")
    assert gm.desk.campaign.fight.active == ogre


@pytest.mark.parametrize(("unaware", "first"), [("the party", 0), ("the foes", 2), ("those selected", 1)])
def test_a_surprise_round(sit, unaware, first):
    gm, *ids = sit(OGRE, TROLL, VALERIA, start=False)
    gm.pick(ids[0])
    gm.click(gm.screen.turns.more)
    gm.choose(f"Surprise round: {unaware}")
    assert gm.screen.turns.round.text() == "Surprise round"
    assert gm.desk.campaign.fight.active == ids[first]


def test_the_side_changes_for_the_whole_selection(sit):
    gm, ogre, troll = sit(OGRE, TROLL)
    gm.desk.select([ogre, troll])
    gm.row_menu(ogre, "Side", "Neutral")
    assert {creature.side for creature in gm.desk.campaign.creatures.values()} == {"neutral"}


def test_the_strip_does_not_hide_whom_it_asks_about(sit):
    gm, ogre, valeria = sit(OGRE, VALERIA)
    grid = gm.screen.grid
    gm.desk.submit(c.Place(squares={ogre: (0, 0), valeria: (2, 1)}))
    foot = grid.viewport().rect().center()
    foot.setY(grid.height() - 30)
    grid.pan(foot - grid.token_center(valeria))
    gm.pick(valeria)
    gm.press(Qt.Key.Key_W)
    QApplication.processEvents()
    assert grid.token_center(valeria).y() + grid.cell // 2 < gm.screen.strip.y()


def test_aiding_picks_the_ally_and_then_the_foe(sit):
    gm, valeria, friend, ogre = sit(VALERIA, VALERIA, OGRE)
    gm.act("Maneuver", "Aid an ally's defense")
    gm.pick(friend)
    gm.pick(ogre)
    assert gm.did == c.AidAnother(who=valeria, ally=friend, target=ogre, goal="defense")


def test_a_hero_breaks_into_an_attack_from_its_row(sit):
    gm, ogre, valeria = sit(OGRE, VALERIA)
    gm.pick(valeria)
    gm.act("Greatclub")
    gm.row_menu(valeria, "Hero points", "Act out of turn")
    gm.pick(ogre)
    gm.act("Longsword")
    gm.enter("10")
    gm.enter("12")
    assert (gm.desk.numbers(ogre).hp, gm.desk.table.question.who.id) == (22, ogre)


def test_a_readied_action_is_a_button_on_the_blow(sit):
    gm, valeria, _ = sit(VALERIA, OGRE)
    gm.desk.submit(c.Ready(who=valeria))
    gm.press(Qt.Key.Key_N)
    gm.pick(valeria)
    gm.act("Greatclub")
    options = gm.screen.strip.asking.options
    gm.click(options.buttons[[one.text for one in options.choices].index("Readied action: Valéria")])
    assert gm.screen.bar.actor == valeria


def test_poor_damage_is_rolled_again_with_one_key(sit):
    gm, _, ogre = sit(VALERIA, OGRE)
    gm.pick(ogre)
    gm.act("Longsword")
    gm.enter("10")
    gm.enter("5")
    gm.press(Qt.Key.Key_F7)
    gm.enter("12")
    assert gm.desk.numbers(ogre).hp == 30 - 8


def test_a_full_attack_steps_on_the_grid_and_turns_on_another(sit):
    gm, valeria, first, second = sit(VALERIA, OGRE, OGRE)
    gm.desk.submit(c.Place(squares={valeria: (5, 5), first: (3, 5), second: (7, 5)}))
    gm.pick(first)
    gm.act("Full attack")
    gm.enter("10")
    gm.enter("6")
    grid = gm.screen.grid
    grid.fit()
    ends = grid.token_center(valeria), grid.mapFromScene(6.5, 5.5)
    gm.qtbot.mousePress(grid.viewport(), Qt.MouseButton.LeftButton, pos=ends[0])
    gm.qtbot.mouseMove(grid.viewport(), ends[1])
    gm.qtbot.mouseRelease(grid.viewport(), Qt.MouseButton.LeftButton, pos=ends[1])
    assert gm.desk.campaign.fight.combatants[valeria].moved == "step"
    gm.press(Qt.Key.Key_F5)
    assert (gm.desk.table.question.topic, gm.desk.table.question.target.id) == ("attack", second)
