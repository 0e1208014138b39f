from typing import get_args

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from cast import OGRE, VALERIA, seat
from limiar.model.commands import Attack
from limiar.model.creature import Who
from limiar.model.questions import Offer, Option, Question, Topic
from limiar.ui.desk import Desk
from limiar.ui.prompt.strip import QuestionStrip
from limiar.ui.prompt.wording import headline, option_text
from limiar.ui.text.language import using_language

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


@pytest.mark.parametrize("typed", ["0", "21", "abc", "1.5", "-3"])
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
    press(Key.Key_F5)
    assert desk.table.question.bonus.total == 9 + 8
    assert desk.numbers(desk.table.question.who.id).hero_points == 0


def test_a_miss_offers_the_hero_point_and_digits_pick(attack):
    desk, strip, press = attack
    desk.cancel()
    valeria, ogre = desk.campaign.creatures
    desk.submit(Attack(who=valeria, target=ogre, power_attack=True))
    press("2", Key.Key_Return)
    assert [choice.text for choice in strip.asking.options.choices] == ["Keep 11", "Raise to 15", "Reroll"]
    press("2")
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

    def words(language):
        with using_language(language):
            topics = [headline(Question(topic, who, target=target)) for topic in get_args(Topic)]
            return topics + [option_text(Option(offer)) for offer in get_args(Offer) if offer != "target"]

    assert all(english != portuguese for english, portuguese in zip(words("en"), words("pt_BR"), strict=True))
    assert "{0} <b> attacks Zé" in words("en")
