import pytest

from content import example_maps
from content.write_example import AMBUSH, BRIDGE, CHOICES, TOLLHOUSE
from limiar.content.building.leveling import level_up, to_choose, unmet_feats
from limiar.model.commands import Attack, SetUpEncounter
from limiar.model.events import Attacked
from limiar.rules.field.positions import spaces
from limiar.storage import campaigns
from limiar.table import Table

RECORD = campaigns.load(campaigns.EXAMPLE)
EXAMPLE = RECORD.campaign


def test_its_maps_are_what_the_tools_draw():
    """After a change to them, run write_example.py."""
    assert (EXAMPLE.map, EXAMPLE.maps[TOLLHOUSE]) == (example_maps.bridge(), example_maps.tollhouse())


def test_it_says_what_it_is_and_its_foes_have_a_poison_an_aura_and_a_caster():
    foes = [one.sheet for one in EXAMPLE.creatures.values() if one.side == "foes"]
    triggers = [trigger for sheet in foes for feature in sheet.features for trigger in feature.triggers]
    assert ("example" in EXAMPLE.name.en, "exemplo" in EXAMPLE.name.pt_BR) == (True, True)
    assert any(trigger.on == "wound" and "poison" in trigger.descriptors for trigger in triggers)
    assert any(trigger.on == "nearby" for trigger in triggers)
    assert any(power.spell_level for sheet in foes for power in sheet.powers)


def test_dagna_can_strike_the_captain_at_once():
    table = Table(RECORD, seed=1)
    table.submit(Attack(who="1", target="6"))
    while table.question:
        table.take_default()
    assert any(isinstance(event, Attacked) for event in table.log)


@pytest.mark.parametrize("who", CHOICES)
def test_each_character_is_built_and_can_gain_a_level(who):
    sheet = EXAMPLE.creatures[who].sheet
    (key,) = sheet.build.classes
    grown = level_up(sheet, key).sheet
    assert (grown.level, grown.build.classes) == (sheet.level + 1, {key: sheet.level + 1})
    assert grown.max_hp > sheet.max_hp


@pytest.mark.parametrize("key", EXAMPLE.encounters)
def test_an_encounter_stands_where_it_was_prepared(key):
    table, encounter = Table(RECORD, seed=1), EXAMPLE.encounters[key]
    table.submit(SetUpEncounter(id=key, start=False))
    prepared = [*encounter.party.values(), *(square for band in encounter.bands for square in band.squares)]
    assert sorted((at.x, at.y) for at in spaces(table.campaign).values()) == sorted(prepared)
    assert (table.campaign.fight.map, table.campaign.map.light) == (
        (TOLLHOUSE, "dark") if key == AMBUSH else (BRIDGE, "bright")
    )


@pytest.mark.parametrize("who", CHOICES)
def test_no_character_has_anything_left_to_choose_or_to_switch(who):
    sheet = EXAMPLE.creatures[who].sheet
    assert (to_choose(sheet), unmet_feats(sheet)) == ([], [])
    assert [one.key for one in sheet.features if one.use == "switch"] == []
    assert all(item.is_usable for item in sheet.items if item.id == "potion")


@pytest.mark.parametrize("key", EXAMPLE.encounters)
def test_a_lone_foe_has_no_number(key):
    table = Table(RECORD, seed=1)
    table.submit(SetUpEncounter(id=key, start=False))
    present = [table.campaign.creatures[who].who for who in table.campaign.fight.combatants]
    names = [one.name for one in present]
    assert [one for one in present if one.number and names.count(one.name) == 1] == []


def test_the_cleric_channels_a_die_more_at_seventh_level():
    grown = level_up(EXAMPLE.creatures["3"].sheet, "cleric").sheet
    bursts = [one.outcomes[0] for one in grown.powers if "channel" in one.descriptors]
    assert [(one.count, one.dice) for one in bursts] == [(4, "1d6")] * 2
