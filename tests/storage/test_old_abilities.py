"""The powers, features, uses and cards of 0.1 and 0.2 go on meaning what they meant."""

import json
import random
from pathlib import Path

import pytest

from cast import conditions, play, refusal
from limiar.model import commands as c
from limiar.model.payloads import AbilityLoss, Cure, EffectSpec, Hurt, Mishap, SavingThrow
from limiar.storage import campaigns, encoding, old_log
from limiar.storage.errors import StorageError
from limiar.table import Table

RAGE = {"name": "Rage", "modifiers": [{"stat": "str", "value": 4, "type": "morale"}], "daily_uses": 3}
IRON_WILL = {"name": "Iron Will", "modifiers": [{"stat": "will", "value": 2}]}
CURE = {"name": "Curar ferimentos", "healing": "1d8", "daily_uses": 3, "used": 1}
BITE = {"kind": "weapon", "id": "bite-1", "name": "Bite", "natural": "primary"}
PARALYSIS = {
    "name": {"en": "Paralysis", "pt_BR": "Paralisia"},
    "text": {"en": "Use after a melee attack deals damage.", "pt_BR": "Use depois."},
    "cost": "free",
    "save": {"save": "fort", "half": False},
    "effect": {"what": "paralyzed", "rounds": 2},
}
CARD = {
    "deck": "fumble", "suits": ["melee"], "name": "Oops", "save": "ref", "effects": [{"what": "prone"}],
    "ability": "dex", "mishap": "damage_weapon", "dice": "1d4",
}  # fmt: skip
CARD_OUTCOMES = (
    EffectSpec(what="prone"),
    AbilityLoss(ability="dex", dice="1d4"),
    Mishap(what="damage_weapon", dice="1d4"),
)


def document(pending=None, log=(), square=(1, 0), other=None, campaign=None, **sheet):
    """A fight in which it is the turn of "a", whose sheet this is, against the character "b"."""
    sheets = {"a": {"name": "A", **sheet}, "b": {"name": "B", "role": "pc", "max_hp": 90, **(other or {})}}
    fight = {
        "combatants": {"a": {"square": [0, 0], "standard": True, "move": True}, "b": {"square": square}},
        "order": [["1", "a", 20], ["2", "b", 10]],
        "round": 1, "slot": "1", "active": "a",
    }  # fmt: skip
    creatures = {who: {"id": who, "sheet": one} for who, one in sheets.items()}
    whole = {"creatures": creatures, "fight": fight, "last_id": 2, **(campaign or {})}
    return json.loads(json.dumps({"limiar": 2, "campaign": whole, "pending": pending, "log": log}))


def opened(stored):
    path = Path("old.limiar")
    return Table(campaigns.parse(path, campaigns.decode(path, json.dumps(stored).encode())), seed=1)


def numbers(**sheet):
    return opened(document(**sheet)).numbers("a")


def test_every_part_of_a_power_becomes_an_outcome_and_no_save_stops_its_healing():
    old = {
        "name": "Mixed", "damage": [{"dice": "2d6"}], "counts_as": ["silver"], "nonlethal": True,
        "temporary_hp": "5", "save": {"save": "will"}, "effect": {"what": "shaken", "dc": 30},
    }  # fmt: skip
    (power,) = numbers(powers=[old]).sheet.powers
    hurt, ward = Hurt(dice="2d6", counts_as=("silver",), nonlethal=True), Cure(dice="5", temporary=True)
    assert (power.outcomes, power.if_saved) == ((hurt, ward, EffectSpec(what="shaken")), (ward,))


def test_uses_stay_spent_even_between_abilities_of_one_name():
    powers = [CURE, CURE | {"used": 3}, {"name": "Rage", "daily_uses": 5}, {"name": "Bolt", "spell_level": 1}]
    now = numbers(features=[RAGE | {"used": 2}], powers=powers, spell_slots=[{}, {"daily": 4, "used": 1}])
    assert [now.uses_left(one) for one in (*now.sheet.features, *now.sheet.powers)] == [1, 2, 0, 5, 3]
    assert [power.name for power in now.sheet.powers[:2]] == ["Curar ferimentos", "Curar ferimentos (2)"]


@pytest.mark.parametrize(
    ("feature", "use", "on"),
    [
        (RAGE, "switch", True),
        (RAGE | {"active": False}, "switch", False),
        (IRON_WILL, "always", True),
        (IRON_WILL | {"active": False}, "switch", False),
        (IRON_WILL | {"text": "Ative contra venenos."}, "switch", True),
        ({"name": "Smite", "daily_uses": 2}, "switch", False),
    ],
)
def test_a_feature_stays_on_or_off(feature, use, on):
    now = numbers(features=[feature])
    assert (now.sheet.features[0].use, now.is_on(now.sheet.features[0])) == (use, on)


def test_a_monster_that_was_prepared_in_a_rage_still_arrives_in_one():
    band = {"sheet": {"name": "Orc", "features": [RAGE], "items": [BITE | {"riders": ["trip"]}]}}
    table = opened(document(campaign={"encounters": {"9": {"name": "Camp", "bands": [band]}}}))
    table.submit(c.AddCreatures(sheets=(table.campaign.encounters["9"].bands[0].sheet,)))
    orc = table.numbers(list(table.campaign.creatures)[-1])
    assert (orc.modifier("str").total, [one.key for one in orc.sheet.features]) == (2, ["rage", "trip"])
    table.submit(c.Switch(who=orc.creature.id, feature="rage", on=False))
    assert table.numbers(orc.creature.id).modifier("str").total == 0


def test_a_cure_no_longer_harms_from_afar():
    table = opened(document(powers=[CURE], square=(12, 0), other={"type": "undead"}))
    assert refusal(table, c.UsePower(who="a", power="curar_ferimentos", targets=("b",))) == "out_of_reach"


@pytest.mark.parametrize(
    ("power", "touch"),
    [
        ({"name": "Inflict light wounds", "damage": [{"dice": "1d8", "type": "negative"}]}, "melee"),
        ({"name": "Finger of death", "damage": [{"dice": "1d8", "type": "negative"}]}, None),
        ({"name": "Mass cure light wounds", "healing": "1d8"}, None),
        (CURE | {"area": {}}, None),
        (CURE | {"touch": "ranged"}, "ranged"),
    ],
)
def test_what_becomes_a_touch(power, touch):
    assert numbers(powers=[power]).sheet.powers[0].touch == touch


@pytest.mark.parametrize(
    ("name", "twin", "energy"),
    [
        ("Canalizar energia", "Canalizar energia (ferir)", "positive"),
        ("Channel negative energy", "Channel negative energy (harm)", "negative"),
    ],
)
def test_a_channel_that_healed_can_also_harm_from_the_same_uses(name, twin, energy):
    now = numbers(powers=[CURE | {"name": name, "area": {"feet": 30}}])
    heals, harms = now.sheet.powers
    assert (heals.outcomes[0].energy, harms.outcomes) == (energy, (Hurt(dice="1d8", type=energy),))
    assert (harms.name, harms.save) == (twin, SavingThrow(save="will", dc="cha"))
    assert (now.uses_left(heals), now.uses_left(harms), heals.uses_key) == (2, 2, harms.uses_key)


def test_a_bundled_reminder_goes_off_by_itself_unless_the_gm_reworded_it():
    table = opened(document(items=[BITE], powers=[PARALYSIS, PARALYSIS | {"text": "Only at night."}]))
    play(table, c.Attack(who="a", target="b"), 15, 3, 2, "keep")  # attack, damage, a failed save
    assert "paralyzed" in conditions(table, "b")
    assert [power.text for power in table.numbers("a").sheet.powers] == ["Only at night."]


def test_cards_migrate_in_the_deck_the_log_and_its_pages():
    drawn = {"is": "CardDrawn", "who": ["a", "A", 0], "card": CARD}
    table = opened(document(log=[drawn] * 1000, campaign={"cards": [CARD]}))
    page = old_log.StoredPage.of(json.dumps({"format": 2, "log": [drawn] * 500}).encode())
    cards = {*table.campaign.cards, *(event.card for event in (*table.log, *page))}
    assert [(card.save, card.outcomes) for card in cards] == [
        (SavingThrow(save="ref", half=False), CARD_OUTCOMES)
    ]


def test_a_grab_that_was_agreed_to_and_rolled_keeps_its_roll():
    answers = [["attack", "a", 15], ["damage", "a", 3], ["grab", "a", "yes"], ["maneuver", "a", 19]]
    pending = {"command": {"is": "Attack", "who": "a", "target": "b"}, "answers": answers}
    table = opened(document(pending, items=[BITE | {"riders": ["grab"]}]))
    assert (table.question, "grappled" in conditions(table, "b")) == (None, True)


def test_a_cure_in_use_ends_as_it_began_and_foes_react_only_afterwards():
    spell = CURE | {"spell_level": 1}
    pending = {"command": {"is": "UsePower", "who": "b", "power": spell, "targets": ["b"], "force": True}}
    table = opened(document(pending, items=[BITE], other={"powers": [spell | {"healing": "9"}, spell]}))
    assert table.question.topic == "healing"  # and no attack of opportunity
    table.answer(4)
    healer = table.numbers("b")
    assert [healer.uses_left(power) for power in healer.sheet.powers] == [2, 1]
    assert table.campaign.creatures["a"].reactions == "brief"


def test_a_rage_switched_on_during_an_attack_counts_in_it():
    sheet = {"items": [BITE], "features": [RAGE | {"active": False}]}
    edit = {"is": "EditSheet", "who": "a", "sheet": {"name": "A", **sheet, "features": [RAGE]}}
    pending = {"command": {"is": "Attack", "who": "a", "target": "b"}, "asides": [[1, {"command": edit}]]}
    table = opened(document(pending, **sheet))
    raging = table.numbers("a")
    assert (table.question.bonus.total, raging.uses_left(raging.sheet.features[0])) == (2, 2)


def parts(data):
    """Every object and list in it."""
    if isinstance(data, dict | list) and data:
        yield data
        for part in data.values() if isinstance(data, dict) else data:
            yield from parts(part)


@pytest.mark.parametrize("seed", range(300))
def test_a_spoiled_ability_is_named_as_damage_or_opens_and_saves(seed):
    rng = random.Random(seed)
    sheet = {
        "items": [BITE | {"riders": ["grab"]}],
        "features": [RAGE, RAGE],
        "powers": [CURE, PARALYSIS, CURE | {"name": "Channel", "area": {}}],
        "spell_slots": [{"daily": 1, "used": 1}],
    }
    edit = {"command": {"is": "EditSheet", "who": "a", "sheet": {"name": "A", **sheet}}}
    pending = {"command": {"is": "UsePower", "who": "a", "power": CURE}, "asides": [[1, edit]]}
    stored = document(pending, campaign={"cards": [CARD]}, **sheet)
    holder = rng.choice(list(parts(stored))[1:])
    place = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
    holder[place] = rng.choice([None, [[7]], [{"x": 1}], -1.5, "x", {"x": 1}])
    path = Path("old.limiar")
    try:
        record = campaigns.parse(path, campaigns.decode(path, json.dumps(stored).encode()))
    except StorageError as error:
        cause = error.cause
    else:
        cause = "damaged"
        again = campaigns.parse(path, json.loads(b"".join(encoding.Encoder().encode(record))))
        assert again.campaign == record.campaign
    assert cause == "damaged"
