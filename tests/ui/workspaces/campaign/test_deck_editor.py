import pytest
from PySide6.QtCore import Qt

from limiar.model.payloads import EffectSpec
from limiar.rules.combat.decks import CARDS


@pytest.fixture
def decks(workspace, qtmodeltester):
    workspace.tabs.setCurrentIndex(2)
    qtmodeltester.check(workspace.built[2].model)
    return workspace.built[2]


def test_browsing_every_card_edits_none(decks, desk, qtbot, choose):
    seen = []
    for deck in ("critical", "fumble"):
        choose(decks.deck, deck)
        for _ in decks.model.rows:
            seen.append(decks.form.name.text())
            decks.finish_typing()
            qtbot.keyClick(decks.view, Qt.Key.Key_Down)
    assert seen == [card.name.en for card in CARDS]
    assert desk.campaign.cards is None


def test_finding_by_suit_and_by_effect(decks, choose):
    choose(decks.suit, "bludgeoning")
    decks.search.setText("STUNNED")
    assert [row.card.name.en for row in decks.model.rows] == ["Snuffed Candle"]
    decks.search.setText("no such thing")
    assert decks.title.text() == "No card here"
    assert not decks.form.isVisible()


def test_untouched_text_keeps_both_languages(decks, desk, retype, choose):
    retype(decks.form.name, "<b>Ouch</b>")
    choose(decks.form.choices["multiplier"], 4)
    choose(decks.form.choices["save"], "will")
    assert desk.campaign.cards == (CARDS[0].but(name="<b>Ouch</b>", multiplier=4, save="will"), *CARDS[1:])
    decks.restore.click()
    assert desk.campaign.cards is None
    assert decks.form.name.text() == CARDS[0].name.en


def test_writing_a_card(decks, desk, retype, choose):
    form = decks.form
    choose(decks.suit, "magic")
    decks.add.click()
    choose(form.choices["deck"], "fumble")
    form.suits["melee"].click()
    choose(form.choices["ability"], "dex")
    retype(form.dice, "1d")
    assert form.dice.error()
    retype(form.dice, "1D6")
    form.add_effect.click()
    form.add_effect.click()
    choose(form.boxes[1].editor.what, "blinded")
    retype(form.boxes[1].editor.duration, "2")
    form.boxes[0].remove.click()
    card = desk.campaign.cards[-1]
    assert (card.deck, card.suits, card.ability, card.dice) == ("fumble", ("melee", "magic"), "dex", "1d6")
    assert card.effects == (EffectSpec(what="blinded", rounds=2),)


def test_a_card_keeps_its_last_suit(decks, desk):
    decks.form.suits["bludgeoning"].click()
    assert decks.form.suits["bludgeoning"].isChecked()
    assert desk.campaign.cards is None


def test_duplicating_deleting_and_undoing(decks, desk):
    decks.duplicate.click()
    assert desk.campaign.cards == (CARDS[0], *CARDS)
    decks.delete.click()
    assert decks.form.name.text() == CARDS[1].name.en
    decks.delete.click()
    assert desk.campaign.cards == (CARDS[0], *CARDS[2:])
    desk.undo()
    assert decks.form.name.text() == CARDS[1].name.en
