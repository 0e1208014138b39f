"""Bring the example up to date: its maps, its foes from the library, and its spells.

It holds them whole, so that the start reads no list. What was typed for it stays as it is.
"""

from content import example_maps
from limiar.content.building.editing import lacking, with_choice, with_features
from limiar.content.creatures import entries, sheet_of
from limiar.content.spells import spell
from limiar.model import commands
from limiar.model.encounters import Band
from limiar.storage import campaigns
from limiar.table import Table

TOLLHOUSE, AMBUSH, PACK, BRIDGE, SHAMAN, SPIDER = "21", "22", "23", "24", "25", "28"
CLASSES = {"3": "cleric", "4": "wizard", SHAMAN: "wizard"}
CHOICES = {
    "1": {"weapon_group": ("axes_group",)},
    "2": {"combat_style": ("archery",), "hunters_bond": ("allies",)},
    "3": {},
    "4": {"arcane_bond": ("object",), "arcane_school": ("universal",)},
}
LEFT_OUT = {"favored_enemy", "aura"}  # Iara's is typed, and a cleric's aura is only a name


def refreshed(campaign):
    for who, caster in CLASSES.items():
        creature = campaign.creatures[who]
        powers = tuple(
            power
            if power.spell_level is None
            else spell(power.key, caster).but(casting=power.casting, daily_uses=power.daily_uses)
            for power in creature.sheet.powers
        )
        campaign = campaign.with_creature(creature.but(sheet=creature.sheet.but(powers=powers)))
    return campaign


def _built(sheet, choices):
    for choice, picks in choices.items():
        sheet = with_choice(sheet, choice, *picks)
    return with_features(sheet, *lacking(sheet).keys() - LEFT_OUT)


def _stock(name):
    return sheet_of(entries()[name])


def _shaman():
    return sheet_of(
        {
            **entries()["Goblin"],
            "name": ["Goblin shaman", "Xamã goblin"],
            "icon": "cultist",
            "stats": {"cr": "3", "hd": 4, "bab": 2, "hp": 24},
            "scores": [8, 16, 12, 10, 12, 16],
            "saves": [1, 1, 4],
            "gear": ["quarterstaff"],
            "features": ["mage_armor"],
            "specials": [{"id": "stench", "whom": "foes"}],  # His friends are used to it.
            "caster": "wizard",
            "casting_ability": "cha",
            "caster_level": 4,
            "slots": [0, 6, 3],
            "known": ["burning_hands", "magic_missile", "cause_fear", "scorching_ray"],
            "notes": [
                "Has not washed since the river spirits spoke to him. Casts from behind the giant.",
                "Não se lava desde que os espíritos do rio lhe falaram. Conjura de trás do gigante.",
            ],
        }
    )


def _reinforced(table, key, own, *bands, **changes):
    encounter = table.campaign.encounters[key]
    table.submit(
        commands.SaveEncounter(
            id=key, encounter=encounter.edited(bands=(*encounter.bands[:own], *bands), **changes)
        )
    )


def staged(record):
    table = Table(record)
    for key, drawn in ((TOLLHOUSE, example_maps.tollhouse()), (BRIDGE, example_maps.bridge())):
        table.submit(commands.EditMap(id=key, **dict(drawn)))
    for who, sheet in ((SHAMAN, _shaman()), (SPIDER, _stock("Giant spider"))):
        table.submit(commands.EditSheet(who=who, sheet=sheet))
    for who, choices in CHOICES.items():
        table.submit(commands.EditSheet(who=who, sheet=_built(table.campaign.creatures[who].sheet, choices)))
    _reinforced(
        table,
        AMBUSH,
        3,
        Band(sheet=_stock("Troll"), count=2, hidden=True, squares=((3, 3), (3, 10))),
        Band(sheet=_shaman(), hidden=True, squares=((15, 8),)),
    )
    _reinforced(
        table, PACK, 2, Band(sheet=_stock("Dire wolf"), count=2, squares=((11, 6), (5, 0))), map=BRIDGE
    )
    return refreshed(table.campaign)


if __name__ == "__main__":
    record = campaigns.load(campaigns.EXAMPLE)
    campaigns.save(campaigns.EXAMPLE, record._replace(campaign=staged(record)))
