"""A feat's prerequisites, in words."""

from typing import cast

from limiar.content.feats import feat, listings, parsed
from limiar.content.prerequisites import Need, unmet
from limiar.model.powers import Feature
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Ability, Size, Skill
from limiar.text import names
from limiar.text.language import say, translate


def need_text(need: Need) -> str:
    if need.kind == "feats":
        return say(feat(need.key, *need.chosen).name)
    if need.kind == "scores":
        return f"{names.ability_abbreviation(cast('Ability', need.key))} {need.least}"
    if need.kind == "ranks":
        return f"{names.skill_name(cast('Skill', need.key))} {need.least}"
    if need.kind == "size":
        return translate("Feats", "size {size} or larger").format(
            size=names.size_name(cast("Size", need.key))
        )
    return {
        "bab": translate("Feats", "BAB +{least}"),
        "level": translate("Feats", "level {least}"),
        "caster_level": translate("Feats", "caster level {least}"),
        "fighter": translate("Feats", "fighter {least}"),
        "wizard": translate("Feats", "wizard {least}"),
        "channel": translate("Feats", "channel energy"),
        "ki_pool": translate("Feats", "a ki pool"),
        "lay_on_hands": translate("Feats", "lay on hands"),
        "bardic_performance": translate("Feats", "bardic performance"),
        "rage": translate("Feats", "rage"),
        "wild_shape": translate("Feats", "wild shape"),
        "flight": translate("Feats", "a fly speed"),
        "natural_armor": translate("Feats", "natural armor"),
        "natural_weapon": translate("Feats", "a natural weapon"),
        "spell_like": translate("Feats", "a spell-like ability"),
        "arcane_spells": translate("Feats", "arcane spells"),
    }[need.key or need.kind].format(least=need.least)


def advice_text(feature: Feature, sheet: Sheet) -> str:
    """The choice that a feat still lacks, or the prerequisites that the sheet does. Empty if all is well."""
    taken = parsed(feature.name)
    if taken and listings()[taken.key].choice and not taken.chosen and feature.play == "text":
        return translate("Feats", "Add its choice to the name, in brackets.")
    # A stat block's bonus feats need none.
    listed = "" if sheet.role == "monster" else ", ".join(map(need_text, unmet(feature, sheet)))
    return listed and translate("Feats", "Prerequisites not met: {needs}").format(needs=listed)
