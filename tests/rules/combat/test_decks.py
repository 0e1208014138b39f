from collections import Counter

import pytest

from cast import VALERIA, only, seat
from limiar.model.campaign import Campaign
from limiar.model.commands import Attack
from limiar.model.events import CardDrawn, Provoked
from limiar.model.items import Weapon
from limiar.rules.combat.decks import CARDS

WEAPONS = {
    **{kind: {"damage_types": (kind,)} for kind in ("bludgeoning", "piercing", "slashing")},
    "magic": {"damage_types": ("fire",)},
    "melee": {},
    "ranged": {"ranged": True, "range": 60},
    "natural": {"natural": "primary"},
}
VICTIM = VALERIA.but(max_hp=500, abilities={**VALERIA.abilities, "con": 40})


def play_card(card, save_face):
    """Attack with only this card in the deck; returns the table, who suffers the card and what was asked."""
    weapon = Weapon(id="arm", name="Arm", dice="1d6", hardness=10, max_hp=20, **WEAPONS[card.suits[0]])
    attacker = VALERIA.but(bab=0, items=(weapon, *VALERIA.items[1:]))
    table, striker, struck = seat(attacker, VICTIM, campaign=Campaign(cards=(card,)))
    faces = {"attack": 20 if card.deck == "critical" else 1, "confirm_critical": 19, "confirm_fumble": 2}
    asked = {}
    table.submit(Attack(who=striker, target=struck, weapon="arm"))
    while question := table.question:
        asked[question.topic] = question
        if question.dice is None:
            table.take_default()
        else:
            usual = save_face if str(question.dice) == "1d20" else question.dice.highest
            table.answer(faces.get(question.topic, usual))
    return table, table.campaign.creatures[struck if card.deck == "critical" else striker], asked


def done(card, kind, field="what"):
    return {getattr(outcome, field) for outcome in card.outcomes if outcome.do == kind}


def test_every_suit_is_well_stocked():
    counts = Counter((card.deck, suit) for card in CARDS for suit in card.suits)
    assert all(counts["critical", suit] >= 12 for suit in ("bludgeoning", "piercing", "slashing", "magic"))
    assert all(counts["fumble", suit] >= 6 for suit in ("melee", "ranged", "natural", "magic"))


@pytest.mark.parametrize("language", ["en", "pt_BR"])
def test_no_words_are_used_twice(language):
    words = [getattr(text, language) for card in CARDS for text in (card.name, card.text)]
    assert len(set(words)) == 2 * len(CARDS)


def test_a_critical_that_takes_a_turn_away_adds_no_damage_and_allows_a_save():
    severe = [c for c in CARDS if done(c, "give") & {"stunned", "dazed", "blinded", "confused"}]
    assert severe
    assert all(card.save and (card.deck == "fumble" or card.multiplier == 1) for card in severe)


@pytest.mark.parametrize("card", CARDS, ids=lambda card: card.name.en)
def test_a_card_does_what_it_says(card):
    table, victim, asked = play_card(card, save_face=1)
    assert only(table.log, CardDrawn).card == card
    assert done(card, "give") <= {effect.what for effect in victim.effects}
    assert set(victim.ability_damage) == done(card, "sap", "ability")
    (weapon, armor, shield), mishaps = victim.sheet.items, done(card, "mishap")
    assert (weapon.place == "dropped") == ("drop_weapon" in mishaps)
    for item, mishap in ((weapon, "damage_weapon"), (armor, "damage_armor"), (shield, "damage_shield")):
        assert bool(item.damage) == (mishap in mishaps)
    assert any(isinstance(event, Provoked) for event in table.log) == ("provoke" in mishaps)
    if card.deck == "critical":
        assert asked["damage"].dice.groups == ((card.multiplier, 6),)


@pytest.mark.parametrize("card", [card for card in CARDS if card.save], ids=lambda card: card.name.en)
def test_a_save_spares_the_victim(card):
    _, victim, _ = play_card(card, save_face=20)
    assert (victim.effects, victim.ability_damage, victim.sheet.items[0].place) == ((), {}, "ready")
