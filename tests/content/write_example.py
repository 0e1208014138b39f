"""Bring the example up to date: its maps, its foes from the library, and its spells.

It holds them whole, so that the start reads no list. What was typed for it stays as it is.
"""

from content import example_maps
from limiar.content import spellbook
from limiar.content.building.editing import lacking, with_choice, with_features, with_ranks
from limiar.content.creatures import entries, sheet_of
from limiar.content.feats import feat
from limiar.content.items.vessels import filled
from limiar.content.spells import spell
from limiar.model import commands
from limiar.model.base import Bilingual
from limiar.model.encounters import Band
from limiar.storage import campaigns
from limiar.table import Table

TOLLHOUSE, AMBUSH, PACK, BRIDGE, SHAMAN, SPIDER = "21", "22", "23", "24", "25", "28"
CLASSES = {"3": "cleric", "4": "wizard", SHAMAN: "wizard"}
CHOICES = {
    "1": {"weapon_group": ("axes_group",)},
    "2": {
        "combat_style": ("archery",),
        "hunters_bond": ("allies",),
        "favored_enemy": ("goblinoid", "giant"),
        "favored_raise": ("giant",),
        "favored_terrain": (Bilingual(en="Forest", pt_BR="Floresta"),),
    },
    "3": {"domain": ("good", "protection")},
    "4": {"arcane_bond": ("object",), "arcane_school": ("universal",)},
}
FEATS = {  # with a choice after a space
    "1": (
        "iron_will",
        "combat_reflexes",
        "great_fortitude",
        "blind_fight",
        "lightning_reflexes",
        "intimidating_prowess",
    ),
    "2": ("point_blank_shot", "far_shot", "quick_draw", "skill_focus survival"),
    "3": ("combat_casting", "selective_channeling", "lightning_reflexes", "great_fortitude"),
    "4": ("combat_casting", "spell_penetration", "eschew_materials", "great_fortitude", "craft_wand"),
}
RANKS = {"1": {"climb": 2}, "2": {"acrobatics": 5, "climb": 5}, "3": {}, "4": {"appraise": 5}}
SPELLS = {  # Besides those typed. Only the cantrips find a slot.
    "3": ("detect_magic", "light"),
    "4": (
        "detect_magic", "light", "mage_hand",
        "mage_armor", "shield", "grease", "identify", "comprehend_languages", "feather_fall", "sleep",
        "invisibility", "dispel_magic", "fly",
    ),
}  # fmt: skip
LEFT_OUT = {"aura"}  # a cleric's is only a name
BY_HAND = {"hardy", "favored_enemy_goblins"}  # as switches, which the rules no longer need


def refreshed(campaign):
    for who, caster in CLASSES.items():
        creature = campaign.creatures[who]
        powers = tuple(
            power
            if power.spell_level is None or power.casting == "innate"
            else spell(power.key, caster).but(casting=power.casting, daily_uses=power.daily_uses)
            for power in creature.sheet.powers
        )
        campaign = campaign.with_creature(creature.but(sheet=creature.sheet.but(powers=powers)))
    return campaign


def _built(sheet, who):
    feats = [feat(*one.split()) for one in FEATS[who]]
    stale = {one.key for one in feats}
    kept = (f for f in sheet.features if not (f.key in stale or (f.key in BY_HAND and f.use == "switch")))
    sheet = sheet.but(features=(*feats, *kept))
    if typed := sheet.item("potion"):
        potion = filled("potion", "cure_light_wounds")
        sheet = sheet.with_item(typed.but(name=potion.name, spell=potion.spell))
    for choice, picks in CHOICES[who].items():
        sheet = with_choice(sheet, choice, *picks)
    for skill, ranks in RANKS[who].items():
        sheet = with_ranks(sheet, skill, ranks)
    for key in SPELLS.get(who, ()):
        if key not in {one.key for one in sheet.powers}:
            sheet = spellbook.added(sheet, spellbook.learned(sheet, key))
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
    for who in CHOICES:
        table.submit(commands.EditSheet(who=who, sheet=_built(table.campaign.creatures[who].sheet, who)))
    # Named apart from those on the bridge, or each would be numbered as a copy.
    sorcerer = _shaman().but(name=Bilingual(en="Goblin sorcerer", pt_BR="Feiticeiro goblin"), notes="")
    ambush = table.campaign.encounters[AMBUSH]
    sergeant = ambush.bands[2]
    _reinforced(
        table,
        AMBUSH,
        2,
        sergeant.but(sheet=sergeant.sheet.but(name=Bilingual(en="Orc sergeant", pt_BR="Sargento orc"))),
        Band(sheet=_stock("Troll"), count=2, hidden=True, squares=((3, 3), (3, 10))),
        Band(sheet=sorcerer, hidden=True, squares=((15, 8),)),
        notes=Bilingual(
            en=ambush.notes.en.replace("captain", "sergeant"),
            pt_BR=ambush.notes.pt_BR.replace("capitão", "sargento"),
        ),
    )
    _reinforced(
        table, PACK, 2, Band(sheet=_stock("Dire wolf"), count=2, squares=((11, 6), (5, 0))), map=BRIDGE
    )
    return refreshed(table.campaign)


if __name__ == "__main__":
    record = campaigns.load(campaigns.EXAMPLE)
    campaigns.save(campaigns.EXAMPLE, record._replace(campaign=staged(record)))
