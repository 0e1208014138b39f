import pytest
from PySide6.QtCore import Qt

from form_gestures import Typist
from limiar.model.payloads import AbilityLoss, EffectSpec, SavingThrow
from limiar.rules.combat.decks import CARDS


@pytest.fixture
def decks(workspace, qtmodeltester):
    workspace.tabs.setCurrentIndex(2)
    qtmodeltester.check(workspace.built[2].model)
    return workspace.built[2]


@pytest.fixture
def form(decks, qtbot):
    return Typist(qtbot, decks.form)


def test_browsing_every_card_edits_none(decks, form, desk, qtbot, choose):
    seen = []
    for deck in ("critical", "fumble"):
        choose(decks.deck, deck)
        for _ in decks.model.rows:
            seen.append(form.field("Name").text())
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


def test_untouched_text_keeps_both_languages(decks, form, desk):
    form.type("Name", "<b>Ouch</b>\n")
    form.type("Multiplier", "4\n")
    assert desk.campaign.cards == (CARDS[0].but(name="<b>Ouch</b>", multiplier=4), *CARDS[1:])
    decks.restore.click()
    assert desk.campaign.cards is None
    assert form.field("Name").text() == CARDS[0].name.en


def test_writing_a_card(decks, form, desk, choose):
    choose(decks.suit, "magic")
    decks.add.click()
    form.keys("Oops\n")
    form.choose("Deck", "Fumbles")
    form.pick("Drawn for", "Melee")
    form.click("Add a save")
    assert not form.every("Fixed DC")  # The roll that drew the card gives it.
    form.pick("Add an outcome", "Death")
    form.pick("Add an outcome", "Ability damage")
    form.choose("Ability score", "Dexterity")
    assert form.type("Dice", "1d\n").error()
    form.type("Dice", "1D4\n")
    form.pick("Add an outcome", "Condition")
    form.choose("Effect", "Blinded")
    form.type("Duration", "2\n")
    form.click("Remove")
    card = desk.campaign.cards[-1]
    assert (card.name, card.deck, card.suits, decks.deck.currentData()) == (
        "Oops",
        "fumble",
        ("magic", "melee"),
        "fumble",
    )
    assert card.save == SavingThrow(save="fort")
    assert card.outcomes == (AbilityLoss(dice="1d4", ability="dex"), EffectSpec(what="blinded", rounds=2))


def test_a_card_keeps_a_suit(form, desk):
    form.pick("Drawn for", "Bludgeoning")
    assert desk.campaign.cards is None
    form.choose("Deck", "Fumbles")
    assert desk.campaign.cards[0].suits == ("melee",)


def test_duplicating_deleting_and_undoing(decks, form, desk):
    decks.duplicate.click()
    assert desk.campaign.cards == (CARDS[0], *CARDS)
    decks.delete.click()
    assert form.field("Name").text() == CARDS[1].name.en
    decks.delete.click()
    assert desk.campaign.cards == (CARDS[0], *CARDS[2:])
    desk.undo()
    assert form.field("Name").text() == CARDS[1].name.en
