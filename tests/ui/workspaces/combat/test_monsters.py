"""Monsters' abilities, played in the combat workspace with nothing to remember."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from cast import OGRE, TROLL, VALERIA, ability, afflict, conditions, having, until_turn_of
from combat_gestures import sit_down
from limiar.content.spells import spell
from limiar.model import commands as c
from limiar.model.events import Attacked
from limiar.model.items import Weapon
from limiar.model.payloads import AbilityLoss, Course, Cure, EffectSpec, Hurt, SavingThrow
from limiar.model.powers import Area, Feature, Power, Stomach
from limiar.rules.campaign.public import public_scene
from limiar.text import units

Key = Qt.Key
FORT = SavingThrow(save="fort", dc=14)
STENCH = ability("Stench", EffectSpec(what="sickened", rounds=10), on="nearby", feet=10, save=FORT)
BREATH = Power(name="Breath", area=Area(shape="cone", feet=30), recharge="3", outcomes=(Hurt(dice="1"),))


@pytest.fixture
def sit(qtbot, monkeypatch):
    """Every d20 shows 12, and nobody is asked to react."""
    monkeypatch.setattr(units, "_units", "imperial")

    def sat(*sheets):
        gm, *ids = sit_down(qtbot, *sheets)
        gm.desk.submit(c.SetReactions(targets=tuple(ids), reactions="never"))
        monkeypatch.setattr(gm.desk.table, "throw", lambda dice: 12 if dice.mean == 10.5 else int(dice.mean))
        return gm, *ids

    return sat


def finish(gm):
    while gm.desk.table.question:
        gm.press(Key.Key_Return)


def details(gm, who):
    gm.desk.select([who])
    return {row.name: row.detail for row in gm.screen.inspector.creature.effects.view.effects.rows}


def test_a_poison_shows_on_its_victim_with_its_next_save(sit):
    venom = ability("Venom", AbilityLoss(dice="2"), save=FORT.but(dc=30), course=Course(times="4"))
    gm, _, her = sit(having(OGRE, venom), VALERIA)
    gm.pick(her)
    gm.act("Greatclub")
    finish(gm)
    assert details(gm, her)["Venom"] == "Fortitude DC 30 in 1 round"


def test_a_breath_says_how_long_it_recharges_and_can_be_given_back(sit):
    gm, dragon, her = sit(OGRE.but(powers=(BREATH,)), VALERIA)
    gm.act("Breath")
    gm.pick(her)
    gm.press(Key.Key_Return)
    finish(gm)
    gm.screen.resize(1700, 720)
    gm.qtbot.waitUntil(lambda: "Breath in 3 rounds" in gm.buttons())
    gm.act("Powers")
    gm.click(QApplication.activePopupWidget().more.buttons[0])
    gm.choose("Breath")
    assert "Breath" in gm.buttons()
    assert not gm.desk.campaign.creatures[dragon].recharging


def test_a_trample_takes_whoever_is_picked(sit):
    trample = Power(name="Trample", cost="full_round", overruns=True, outcomes=(Hurt(dice="9"),))
    gm, _, first, second, third = sit(OGRE.but(powers=(trample,)), VALERIA, VALERIA, VALERIA)
    gm.act("Trample")
    for who in (first, second, third, second):
        gm.pick(who)
    gm.press(Key.Key_Return)
    finish(gm)
    assert [gm.desk.numbers(who).hp for who in (first, second, third)] == [66, 72, 66]


def test_a_channel_finds_those_around_and_heals_or_harms_from_one_pool(sit):
    burst = {"area": Area(feet=30, centered=True), "pool": "channel", "daily_uses": 3}
    heal = Power(name="Channel positive energy (heal)", outcomes=(Cure(dice="9"),), **burst)
    harm = Power(name="Channel positive energy (harm)", outcomes=(Hurt(dice="9", type="positive"),), **burst)
    gm, cleric, near, far = sit(VALERIA.but(powers=(heal, harm)), VALERIA, VALERIA)
    gm.desk.submit(c.Place(squares={cleric: (0, 0), near: (6, 0), far: (7, 0)}))
    gm.act("Powers", heal.name)
    assert gm.desk.selection == (cleric, near)
    gm.press(Key.Key_Return)
    finish(gm)
    gm.act("Powers")
    assert ["2/3" in line for line in gm.lines()] == [True, True]
    QApplication.activePopupWidget().close()


def test_selective_channeling_spares_no_more_than_charisma_allows(sit):
    heal = Power(
        name="Channel",
        descriptors=("channel",),
        area=Area(feet=30, centered=True),
        outcomes=(Cure(dice="5"),),
    )
    priest = VALERIA.but(
        powers=(heal,), talents=("selective_channeling",), abilities={**VALERIA.abilities, "cha": 12}
    )
    gm, cleric, first, second = sit(priest, OGRE, OGRE)
    gm.desk.submit(c.Place(squares={cleric: (0, 0), first: (2, 0), second: (2, 2)}))
    for who, hp in ((first, 10), (second, 20)):
        gm.desk.submit(c.EditCreature(who=who, hp=hp))
    gm.act("Powers", heal.name)
    assert gm.desk.selection == (cleric, second)
    gm.press(Key.Key_Return)
    finish(gm)
    assert [gm.desk.numbers(who).hp for who in (first, second)] == [10, 25]


def test_a_pounce_is_named_and_makes_the_whole_routine_with_the_rake(sit):
    rake = Weapon(id="rake", name="Rake", natural="primary", limb="legs", count=2, rake=True)
    gm, tiger, her = sit(TROLL.but(talents=("pounce",), items=(*TROLL.items, rake)), VALERIA)
    gm.desk.submit(c.Place(squares={tiger: (0, 0), her: (7, 0)}))
    gm.pick(her)
    gm.act("Pounce")
    assert "Rake" in gm.lines()[0]
    gm.press(Key.Key_Return)
    finish(gm)
    assert sum(isinstance(event, Attacked) for event in gm.desk.table.log) == 4


def test_with_two_creatures_held_each_swallow_button_names_its_prey(sit):
    gullet = Feature(name="Swallow whole", stomach=Stomach())
    gm, worm, ana, bia = sit(having(OGRE, gullet), VALERIA.but(name="Ana"), VALERIA.but(name="Bia"))
    for prey in (ana, bia):
        afflict(gm.desk.table, prey, "grappled", partner=worm)
    until_turn_of(gm.desk.table, bia)
    gm.desk.submit(c.NextTurn())
    assert [text for text in gm.buttons() if "Swallow" in text] == ["Swallow Ana", "Swallow Bia"]
    gm.act("Swallow Bia")
    gm.enter("20")
    finish(gm)
    assert "Swallowed" in details(gm, bia)


def test_the_swallowed_cuts_a_way_out_with_a_dagger(sit):
    dagger = Weapon(
        id="dagger", name="Dagger", dice="1d4", heft="light", damage_types=("piercing",), place="stowed"
    )
    gullet = Feature(name="Swallow whole", stomach=Stomach(ac=10, hp=1))
    gm, worm, her = sit(having(OGRE, gullet), VALERIA.but(items=(*VALERIA.items, dagger)))
    afflict(gm.desk.table, her, "grappled", partner=worm)
    until_turn_of(gm.desk.table, her)
    gm.desk.submit(c.NextTurn())
    gm.act("Swallow")
    gm.enter("20")
    finish(gm)
    assert details(gm, her)["Swallowed"].startswith("cut 0/1")
    gm.desk.submit(c.NextTurn())
    assert "Break free" in gm.buttons()
    gm.act("Cut a way out")
    finish(gm)
    assert "swallowed" not in conditions(gm.desk.table, her)


def test_a_web_is_broken_from_the_bar(sit):
    gm, her, _ = sit(VALERIA, OGRE)
    gm.desk.submit(c.AddEffect(targets=(her,), spec=EffectSpec(what="entangled", dc=12, escapable=True)))
    gm.act("Break free")
    finish(gm)
    assert conditions(gm.desk.table, her) == []


def test_eyes_can_be_averted_only_from_a_gaze(sit):
    gaze = ability("Gaze", EffectSpec(what="petrified"), on="nearby", feet=30, gaze=True, save=FORT)
    assert "Avert eyes" not in sit(VALERIA, OGRE)[0].buttons()
    gm, her, _ = sit(VALERIA, OGRE)
    gm.desk.submit(c.AddCopies(sheet=having(TROLL, gaze), count=1))
    finish(gm)
    gm.act("Avert eyes")
    assert conditions(gm.desk.table, her) == ["averting_eyes"]


def test_an_aura_shows_to_the_gm_and_only_the_partys_to_the_players(sit):
    gm, her, ghast = sit(having(VALERIA, STENCH), having(OGRE, STENCH))
    gm.desk.submit(c.Place(squares={her: (0, 0), ghast: (9, 0)}))
    board = gm.screen.grid.board
    assert [(halo.square, halo.auras[0].feet) for halo in board.halos] == [((0, 0), 10), ((9, 0), 10)]
    seen = public_scene(gm.desk.campaign, gm.desk.numbers).figures
    assert [bool(figure.auras) for figure in seen] == [True, False]
    gm.desk.submit(c.EditCreature(who=ghast, hp=-99))
    assert [halo.square for halo in board.halos] == [(0, 0)]


def test_what_is_not_played_is_one_click_from_its_text_and_stays_while_a_target_is_selected(sit):
    spawn = Feature(name="Create spawn", text="<b>The slain</b> rise again.")
    gm, _, her = sit(having(OGRE, STENCH, spawn), VALERIA)
    finish(gm)
    gm.pick(her)
    (chip,) = gm.screen.bar.unplayed.buttons
    gm.click(chip)
    popover = QApplication.activePopupWidget()
    assert popover.text.toPlainText() == "Create spawn: <b>The slain</b> rise again."
    popover.close()
    notes = gm.screen.turns.notes
    gm.qtbot.waitUntil(lambda: notes.toPlainText().startswith("Stench: On those nearby (10 ft): Sickened"))
    assert notes.height() > 10 * notes.fontMetrics().height()


def test_an_area_is_aimed_by_keyboard_in_the_middle_of_anothers_attack(sit):
    fireball = Power(name="Fireball", area=Area(feet=5), outcomes=(Hurt(dice="7", type="fire"),))
    gm, ogre, her, mage = sit(OGRE, VALERIA, VALERIA.but(powers=(fireball,)))
    gm.desk.submit(c.Place(squares={ogre: (0, 0), her: (3, 0), mage: (9, 0)}))
    gm.desk.submit(c.Attack(who=ogre, target=her))
    gm.desk.submit(c.SpendHeroPoint(who=mage, use="act_now"))
    gm.desk.select([ogre])
    gm.act("Fireball")
    gm.press(Key.Key_Right)
    gm.press(Key.Key_Return)
    while gm.desk.table.question.topic == "damage":
        gm.press(Key.Key_Return)
    assert (gm.desk.numbers(ogre).hp, gm.desk.campaign.fight.combatants[mage].square) == (23, (9, 0))


def test_aid_asks_for_the_ally_and_then_for_the_foe(sit):
    gm, _, ally, _ = sit(VALERIA, VALERIA.but(name="Dagna"), OGRE)
    gm.act("Maneuver", "Aid an ally's attack")
    assert gm.screen.strip.aiming.sentence.text() == "Pick the ally that Valéria aids."
    gm.pick(ally)
    assert gm.screen.strip.aiming.sentence.text() == "Pick the foe that Dagna is fighting."


def test_what_cannot_change_a_fight_is_not_left_for_the_gm_to_play(sit):
    scribe = Feature(name="Scribe Scroll", text="Writes scrolls.")
    mage = having(OGRE, scribe, Feature(name="Create spawn", text="The slain rise."))
    gm, *_ = sit(mage.but(powers=(spell("mage_hand"),)), VALERIA)
    assert [chip.accessibleName() or chip.text() for chip in gm.screen.bar.unplayed.buttons] == [
        "Create spawn"
    ]
    notes = gm.screen.turns.notes
    gm.qtbot.waitUntil(lambda: notes.toPlainText().startswith("Create spawn"))
