"""Aiming each kind of spell, on the grid and without it."""

import pytest
from PySide6.QtCore import Qt

from cast import OGRE, VALERIA, afflict, conditions
from limiar.content.spells import listings, spell
from limiar.model.commands import Bestow, UsePower
from limiar.model.events import PowerUsed
from limiar.ui.grid.layers.area import area_caption
from limiar.ui.parts.prompt.wording import defense_text, headline
from limiar.ui.workspaces.combat.powers.aiming import begin

Key = Qt.Key


def cast(gm, *lines):
    gm.press(Key.Key_P)
    gm.choose(*lines)


def sources(gm, who):
    return [effect.source for effect in gm.desk.campaign.creatures[who].effects]


def test_a_lightning_bolt_on_three_creatures_takes_four_gestures(caster):
    gm, _, *ogres = caster("lightning_bolt shield haste blur", OGRE, OGRE, OGRE, at=(4, 7, 10))
    cast(gm, "Lightning bolt")
    gm.click_ground(11.5, 0.5)
    gm.finish()
    assert all(gm.desk.campaign.creatures[who].wounds for who in ogres)
    assert gm.gestures <= 4


@pytest.mark.parametrize("at", [(), (1, 2, 3, 9)])
def test_haste_on_the_party_takes_four_gestures(caster, at):
    gm, *party, ogre = caster("lightning_bolt shield haste blur", VALERIA, VALERIA, VALERIA, OGRE, at=at)
    gm.press(Key.Key_P)
    gm.enter("has")
    gm.press(Key.Key_Return)
    assert gm.desk.table.question is None
    assert [sources(gm, who) for who in (*party, ogre)] == [["haste"]] * 4 + [[]]
    assert gm.gestures <= 4


def test_an_ally_out_of_range_is_left_out_and_can_be_forced_in(caster):
    gm, wizard, near, far = caster("haste", VALERIA, VALERIA, at=(8, 9))  # close range is 40 ft.
    cast(gm, "Haste")
    assert gm.desk.selection == (wizard, near)
    gm.pick(far)
    gm.press(Key.Key_Return)
    assert sources(gm, far) == []
    gm.press(Key.Key_F4)
    assert sources(gm, far) == ["haste"]


def test_missiles_are_aimed_one_by_one(caster):
    gm, _, first, second = caster("magic_missile", OGRE, OGRE)
    cast(gm, "Magic missile")
    for who in (first, second, second, second):
        gm.pick(who)
    gm.finish()
    assert gm.did.targets == (first, second, second, second)


def test_the_template_warns_of_allies_and_of_range(caster):
    gm, *_ = caster("color_spray grease", VALERIA, OGRE, at=(1, 2))

    def caption(x, y):
        tool = gm.screen.grid.tools.active
        tool.move(
            gm.screen.grid.mapToScene(gm.screen.grid.mapFromScene(x, y)), Qt.KeyboardModifier.NoModifier
        )
        return area_caption(gm.desk.campaign, tool.shot, tool.template, tool.laid.seen)

    cast(gm, "Color spray")
    assert caption(3.5, 0.5) == "Color spray · 2 creatures · 1 ally"
    gm.press(Key.Key_Escape)
    cast(gm, "Grease")
    gm.press(Key.Key_Return)
    assert "reaches only 40 ft" in caption(14.5, 0.5)


def test_a_wall_is_dragged_from_end_to_end_and_ended_from_its_menu(caster):
    gm, *_ = caster("wall_of_force", OGRE, at=(8,))
    cast(gm, "Wall of force")
    grid, left = gm.screen.grid, Qt.MouseButton.LeftButton
    gm.qtbot.mousePress(grid.viewport(), left, pos=grid.mapFromScene(4, -2))
    gm.qtbot.mouseRelease(grid.viewport(), left, pos=grid.mapFromScene(4, 3))
    gm.finish()
    assert [patch.edges for patch in grid.board.patches.values()] == [((4, -2, 4, 3),)]
    gm.qtbot.mouseClick(grid.viewport(), Qt.MouseButton.RightButton, pos=grid.mapFromScene(4.1, 1))
    gm.choose("End Wall of force")
    assert not grid.board.patches


def test_a_zone_is_laid_by_keyboard_and_dispelled_by_name(caster):
    gm, *_ = caster("web dispel_magic")
    gm.screen.grid.setFocus()
    gm.desk.select([gm.desk.campaign.fight.active])
    gm.press(Key.Key_Down, Qt.KeyboardModifier.ShiftModifier)  # onto the grid
    cast(gm, "Web")
    for key in (*[Key.Key_Right] * 6, Key.Key_Return):
        gm.press(key)
    gm.finish()
    assert len(gm.desk.campaign.fight.zones[0].squares) == 44  # a burst of 20 ft.
    gm.press(Key.Key_N)
    cast(gm, "Dispel magic")
    gm.click(gm.screen.strip.aiming.choices.buttons[1])
    gm.choose("Web")
    gm.finish()
    assert not gm.desk.campaign.fight.zones


def test_a_dispel_asks_which_spell_and_shows_its_dc(caster):
    gm, _, ogre = caster("dispel_magic", OGRE)
    for key in ("haste", "blur"):
        gm.desk.submit(Bestow(power=spell(key).but(caster_level=9), targets=(ogre,)))
    cast(gm, "Dispel magic")
    gm.pick(ogre)
    options = gm.screen.strip.asking.options
    gm.click(options.buttons[[choice.text for choice in options.choices].index("Blur")])
    question = gm.desk.table.question
    assert defense_text(question, question.against.total) == "DC 20"
    assert "resistance" not in headline(question)
    gm.enter("13")
    assert sources(gm, ogre) == ["haste"]


def test_with_no_grid_a_zone_is_listed_and_holds_those_picked(caster):
    gm, _, ogre = caster("stinking_cloud", OGRE)
    cast(gm, "Stinking cloud")
    gm.pick(ogre)
    gm.press(Key.Key_Return)
    gm.finish()
    assert gm.desk.campaign.fight.zones[0].inside == (ogre,)
    listed = gm.screen.turns.zones.buttons[0]
    assert listed.accessibleName() == "Stinking cloud · 7 rounds"
    gm.click(listed)
    gm.choose("End")
    assert not gm.desk.campaign.fight.zones


def test_a_summons_is_chosen_and_arrives_where_it_is_put(caster):
    gm, *_ = caster("summon_monster_ii", OGRE, at=(8,))
    cast(gm, "Summon monster II", "Small fire elemental")
    gm.click_ground(3.5, 1.5)
    gm.finish()
    *_, (who, place) = gm.desk.campaign.fight.combatants.items()
    assert (gm.desk.numbers(who).sheet.name.en, place.square) == ("Small fire elemental", (3, 1))


def test_a_teleport_takes_the_selected_allies_along(caster):
    gm, wizard, friend, _ = caster("dimension_door", VALERIA, OGRE, at=(1, 12))
    gm.pick(friend)
    cast(gm, "Dimension door")
    gm.click_ground(7.5, 1.5)
    gm.finish()
    places = gm.desk.campaign.fight.combatants
    assert places[wizard].square == (7, 1)
    assert max(abs(a - b) for a, b in zip(places[friend].square, (7, 1), strict=True)) == 1


def test_a_choice_is_made_before_aiming(caster):
    gm, _, ogre = caster("blindness_deafness", OGRE)
    cast(gm, "Blindness", "Deaf")
    gm.desk.table.throw = lambda _dice: 2
    gm.pick(ogre)
    gm.finish()
    assert conditions(gm.desk.table, ogre) == ["deafened"]


def test_an_enlarged_token_grows_and_images_are_counted(caster):
    gm, wizard, _ = caster("enlarge_person mirror_image", OGRE, at=(9,))
    cast(gm, "Enlarge person")
    gm.pick(wizard)
    assert gm.screen.grid.board.tokens[wizard].look[1:3] == (2, 2)
    gm.press(Key.Key_N)
    gm.press(Key.Key_N)
    cast(gm, "Mirror image")
    gm.enter("3")
    gm.desk.select([wizard])
    row = gm.screen.inspector.creature.effects.view.effects.rows[-1]
    assert (row.icon, row.detail.partition(" · ")[0]) == ("spell-mirror_image", "3 images")


@pytest.mark.parametrize("at", [(), (1, 5)])
def test_enter_alone_aims_every_spell(caster, at):
    gm, *_ = caster("", VALERIA, OGRE, at=at, caster_level=17)
    sent = []
    gm.desk.submit = sent.append
    for key in listings():
        begin(gm.screen.bar.actor_now(), spell(key))
        for _ in range(4):
            if not sent:
                if gm.screen.grid.tools.active:
                    gm.press(Key.Key_Right)
                elif gm.desk.aim and len(gm.screen.strip.aiming.choices.choices) == 1:
                    gm.pick(gm.desk.campaign.fight.lineup[-1].creature)
                gm.press(Key.Key_Return)
        assert [type(command) for command in sent] == [UsePower], key
        sent.clear()
        gm.desk.select([])


def test_a_carried_zone_is_aimed_at_its_bearer(caster):
    gm, _, her = caster("silence", VALERIA, at=(6,))
    cast(gm, "Silence", "Carried")
    gm.pick(her)
    assert [zone.bearer for zone in gm.desk.campaign.fight.zones] == [her]


@pytest.mark.parametrize("choice", ["One creature", "Three or four"])
def test_a_remedy_goes_to_the_ally_who_needs_it(caster, choice):
    gm, _, _, held = caster("remove_paralysis", VALERIA, VALERIA, at=(1, 2))
    afflict(gm.desk.table, held, "paralyzed")
    cast(gm, "Remove paralysis", choice)
    gm.press(Key.Key_Return)
    (used,) = (event for event in gm.desk.table.log_from(0) if isinstance(event, PowerUsed))
    assert [who.id for who in used.targets] == [held]
