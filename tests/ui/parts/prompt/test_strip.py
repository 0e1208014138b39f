from typing import get_args

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QVBoxLayout, QWidget

from cast import OGRE, VALERIA, afflict, hurt, only, seat
from limiar.model.cards import Card
from limiar.model.commands import (
    Attack,
    EditCreature,
    EditSheet,
    EndFight,
    Hide,
    LeaveLoot,
    Move,
    Place,
    SetCards,
    SetOptions,
)
from limiar.model.creature import Who
from limiar.model.events import Attacked, CardDrawn, DeathCheated
from limiar.model.options import Options
from limiar.model.payloads import EffectSpec, SavingThrow
from limiar.model.questions import Offer, Option, Question, Topic
from limiar.text.language import using_language
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.choices import Choice
from limiar.ui.parts.prompt.strip import QuestionStrip
from limiar.ui.parts.prompt.wording import headline, option_text

Key = Qt.Key


@pytest.fixture
def attack(qtbot):
    """Valéria's attack on the ogre, waiting for its d20."""
    table, valeria, ogre = seat(VALERIA, OGRE)
    desk, window = Desk(table), QWidget()
    strip = QuestionStrip(desk)
    QVBoxLayout(window).addWidget(strip)
    qtbot.addWidget(window)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    desk.submit(Attack(who=valeria, target=ogre))

    def press(*keys):
        for key in keys:
            send = qtbot.keyClicks if isinstance(key, str) else qtbot.keyClick
            send(window.focusWidget(), key)

    return desk, strip, press


@pytest.mark.parametrize("typed", ["0", "21", "2d6", "1.5", "-3"])
def test_an_impossible_face_changes_nothing(attack, typed):
    desk, strip, press = attack
    before = desk.table.record
    press(typed, Key.Key_Return)
    assert strip.asking.die.error() == "Type a whole number from 1 to 20."
    assert desk.table.record == before


def test_a_hero_point_before_the_roll_adds_eight(attack):
    desk, _, press = attack
    desk.cancel()
    valeria, ogre = desk.campaign.creatures
    desk.submit(Attack(who=valeria, target=ogre, power_attack=True))
    press(Key.Key_F6)
    assert desk.table.question.bonus.total == 9 + 8
    assert desk.numbers(desk.table.question.who.id).hero_points == 0


def test_a_miss_offers_the_hero_point_on_the_same_key(attack):
    desk, strip, press = attack
    desk.cancel()
    valeria, ogre = desk.campaign.creatures
    desk.submit(Attack(who=valeria, target=ogre, power_attack=True))
    press("2", Key.Key_Return)
    assert [choice.text for choice in strip.asking.options.choices] == ["Keep 11", "Raise to 15", "Reroll"]
    press(Key.Key_F6)
    assert strip.asking.headline.text() == "Valéria deals damage to Ogre"


def test_escape_cancels(attack):
    desk, strip, press = attack
    press(Key.Key_Escape)
    assert desk.table.question is None
    assert strip.isHidden()


def test_a_refusal_that_cannot_be_forced_offers_nothing_and_keeps_the_question(attack):
    desk, strip, press = attack
    desk.submit(desk.table.record.pending.command)
    assert strip.refusal.isVisible()
    assert not strip.refusal.choices.choices
    press(Key.Key_Escape)
    assert strip.refusal.isHidden()
    assert desk.table.question is not None


def test_every_topic_and_offer_is_worded_in_both_languages():
    who, target = Who("1", "{0} <b>"), Who("2", "Zé")
    nameless = [
        offer for offer in get_args(Offer) if offer not in ("target", "card", "multiplier", "named", "feat")
    ]
    yes_or_no = (
        "second_wind",
        "opportunity",
        "grab",
        "cheat_death",
        "special_action",
        "inspiration",
        "judge_save",
    )

    def words(language):
        with using_language(language):
            return [
                *(headline(Question(topic, who, target=target)) for topic in get_args(Topic)),
                *(option_text(Option(offer, "str"), topic) for offer in nameless for topic in yes_or_no),
            ]

    assert all(english != portuguese for english, portuguese in zip(words("en"), words("pt_BR"), strict=True))
    assert "{0} <b> attacks Zé" in words("en")


def texts(strip):
    return [choice.text for choice in strip.asking.options.choices]


def test_second_wind_shows_the_hit_points_that_it_would_leave(attack):
    desk, strip, press = attack
    desk.cancel()
    valeria, _ = desk.campaign.creatures
    desk.submit(EditCreature(who=valeria, hp=5))
    desk.submit(hurt(valeria, 17))
    assert texts(strip) == ["Save the surge", "Second wind: leaves 1 hp"]
    assert "track" in strip.asking.advice.text()
    press(Key.Key_F9)
    assert desk.numbers(valeria).hp == 1


@pytest.mark.parametrize("story", ["", "2 <b>coins</b> {0}"])
def test_cheating_death_takes_a_story_or_none(attack, story):
    desk, strip, press = attack
    desk.cancel()
    valeria, _ = desk.campaign.creatures
    desk.submit(hurt(valeria, 200))
    assert texts(strip) == ["Cheat death", "Accept death"]
    press(Key.Key_Return, story, Key.Key_Return)
    assert only(desk.table.log, DeathCheated).story == story
    assert strip.isHidden()


def critical(desk, press):
    """Valéria confirms a critical hit with a ×3 sword."""
    valeria, ogre = desk.campaign.creatures
    desk.submit(EditSheet(who=valeria, sheet=VALERIA.with_item(VALERIA.weapons[0].but(multiplier=3))))
    desk.submit(Attack(who=valeria, target=ogre))
    press("20", Key.Key_Return, "15", Key.Key_Return)


def test_each_card_on_offer_shows_what_it_does(attack):
    desk, strip, press = attack
    cut = Card(deck="critical", suits=("slashing",), name="Cut", multiplier=3, text="<b>Ouch</b>")
    trip = cut.but(
        name="Trip", multiplier=1, save=SavingThrow(save="ref"), outcomes=(EffectSpec(what="prone"),)
    )
    desk.cancel()
    desk.submit(SetCards(cards=(cut, trip)))
    critical(desk, press)
    shown = [effect.text() for _, effect in strip.asking.hand.rows if effect.isVisible()]
    assert shown == ["Damage ×3 · <b>Ouch</b>", "Damage ×1 · Prone · Reflex negates"]
    press(Key.Key_F5)
    assert only(desk.table.log, CardDrawn).card == trip
    assert strip.asking.hand.isHidden()


def test_the_physical_cards_multiplier_is_typed(attack):
    desk, _, press = attack
    desk.cancel()
    desk.submit(SetOptions(options=Options(physical_deck=True)))
    critical(desk, press)
    press("9", Key.Key_Return, "2", Key.Key_Return)
    assert str(desk.table.question.dice) == "2d8+8"


def test_a_refusal_links_to_its_rule(attack):
    desk, strip, _ = attack
    desk.cancel()
    valeria, ogre = desk.campaign.creatures
    opened = []
    strip.window().show_rule = opened.append
    desk.submit(Attack(who=ogre, target=valeria))
    QTest.keyClick(strip.window(), Key.Key_F3)
    assert opened == ["turn"]


def keys(row):
    return {choice.text: choice.key for choice in row.choices}


def full_attack(desk):
    desk.cancel()
    valeria, ogre = desk.campaign.creatures
    desk.submit(Attack(who=valeria, target=ogre, full=True, power_attack=True))
    return valeria, ogre


def test_an_offer_keeps_its_key_from_blow_to_blow(attack):
    desk, strip, press = attack
    full_attack(desk)
    assert keys(strip.asking.options) == (usual := {"Parry with Greatclub: 17": "F5", "Hero point: +8": "F6"})
    press("2", Key.Key_Return, Key.Key_Return)
    assert keys(strip.asking.options) == usual | {"Stop attacking": "F8"}
    assert "Attack 2 of 2" in strip.asking.odds.text()


def test_the_next_d20_typed_over_a_hero_point_question_is_the_next_attack(attack):
    desk, _, press = attack
    valeria, _ = full_attack(desk)
    press("2", Key.Key_Return, "20", Key.Key_Return)
    assert [event.roll.face for event in desk.table.log if isinstance(event, Attacked)] == [2, 20]
    assert desk.numbers(valeria).hero_points == 1


def test_a_die_typed_over_a_choice_chooses_nothing(attack):
    desk, strip, press = attack
    desk.cancel()
    valeria, _ = desk.campaign.creatures
    desk.submit(hurt(valeria, 200))
    before = desk.table.record
    press("12", Key.Key_Return)
    assert desk.table.record == before
    assert strip.asking.die.error().startswith("12 is not an answer")
    press(Key.Key_Return)
    assert desk.table.question.topic == "story"


def test_the_die_field_ignores_letters(attack):
    _, strip, press = attack
    press("nd1n5")
    assert strip.asking.die.text() == "15"


def test_a_parried_blow_names_the_shield_that_takes_it(attack):
    desk, strip, press = attack
    desk.cancel()
    valeria, ogre = desk.campaign.creatures
    desk.submit(Attack(who=ogre, target=valeria, force=True))
    press(Key.Key_F5, "16", Key.Key_Return)
    assert strip.asking.headline.text() == "Ogre deals damage to an item of Valéria: Heavy shield"


def test_second_wind_is_silent_on_the_track_when_no_step_drops(attack):
    desk, strip, _ = attack
    desk.cancel()
    valeria, _ = desk.campaign.creatures
    desk.submit(EditCreature(who=valeria, hp=1))
    desk.submit(hurt(valeria, 6))
    assert strip.asking.advice.text() == "It costs a healing surge and the immediate action."


def test_enter_takes_a_foes_opportunity_before_the_move(attack):
    desk, strip, press = attack
    desk.cancel()
    valeria, ogre = desk.campaign.creatures
    desk.submit(Place(squares={valeria: (5, 5), ogre: (6, 5)}))
    desk.submit(Move(who=valeria, waypoints=((0, 5),)))
    assert keys(strip.asking.options) == {"Attack with Greatclub": "Enter", "Let it pass": "F9"}
    press(Key.Key_Return, "2", Key.Key_Return)
    assert only(desk.table.log, Attacked).opportunity


def test_time_passes_after_a_fight_with_one_key(attack):
    desk, strip, _ = attack
    desk.cancel()
    _, ogre = desk.campaign.creatures
    afflict(desk.table, ogre, "paralyzed", rounds=3)
    desk.submit(EndFight())
    assert keys(strip.passing.choices) == {"Pass 1 minute": "F8"}
    strip.passing.choices.pick(0)
    assert (desk.campaign.creatures[ogre].effects, strip.isHidden()) == ((), True)


def test_the_offer_to_pass_time_names_whoever_is_dying(attack):
    desk, strip, _ = attack
    desk.cancel()
    valeria, _ = desk.campaign.creatures
    afflict(desk, valeria, "shaken", rounds=5)
    desk.submit(EditCreature(who=valeria, hp=-3))
    desk.submit(EndFight())
    assert "Still dying: Valéria." in strip.passing.sentence.text()


def test_the_offer_to_pass_time_outlasts_the_loot(attack):
    desk, strip, _ = attack
    desk.cancel()
    valeria, ogre = desk.campaign.creatures
    afflict(desk, valeria, "shaken", rounds=5)
    assert all(map(desk.submit, (hurt(ogre, 200), EndFight(), LeaveLoot())))
    assert not strip.isHidden()
    assert strip.passing.sentence.text() == "Effects keep running until time passes."


def test_a_hidden_attacker_is_revealed_with_one_key(attack):
    desk, strip, _ = attack
    desk.cancel()
    valeria, ogre = desk.campaign.creatures
    desk.submit(Hide(targets=(ogre,)))
    desk.submit(Attack(who=ogre, target=valeria, force=True))
    desk.answer(2)
    QTest.keyClick(strip.window(), Key.Key_F9, Qt.KeyboardModifier.ShiftModifier)
    assert not desk.campaign.fight.combatants[ogre].hidden
    assert strip.isHidden()


@pytest.mark.parametrize("then", ["take", "escape", "go on"])
def test_the_end_of_a_won_fight_is_offered_once(attack, then):
    desk, strip, _ = attack
    desk.cancel()
    valeria, ogre = desk.campaign.creatures
    desk.submit(hurt(ogre, 200))
    assert strip.passing.sentence.text() == "No foe is left standing."
    if then == "take":
        strip.passing.choices.buttons[0].click()
    elif then == "escape":
        QTest.keyClick(strip, Key.Key_Escape)
    else:
        desk.submit(EditCreature(who=valeria, hp=50))
    assert strip.isHidden() or strip.passing.sentence.text() == "The defeated left gear or coins."
    assert strip.isHidden() == desk.campaign.fight.started == (then != "take")


@pytest.mark.parametrize(("width", "beside"), [(700, False), (1800, True)])
def test_buttons_go_under_a_sentence_that_they_would_squeeze(attack, qtbot, width, beside):
    desk, strip, _ = attack
    desk.cancel()
    strip.window().setFixedWidth(width)
    notice = strip.passing
    choices = [Choice("Switch off Deadly Aim for Valéria", print)] * 3
    notice.say("The defeated left gear or coins. Effects keep running until time passes.", choices)
    strip.show()
    qtbot.waitUntil(lambda: notice.width() > width - 100)
    qtbot.waitUntil(lambda: (notice.choices.x() > notice.sentence.geometry().right()) == beside)
    words = notice.sentence
    assert words.heightForWidth(words.width()) < 3 * words.fontMetrics().lineSpacing()
