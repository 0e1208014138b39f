"""A creature's specials on its sheet, each of them played or listed."""

import re
from functools import lru_cache
from typing import get_args

from limiar.importing.drafts import draft_profile
from limiar.importing.outcome import ImportedAttack, ImportedSpecial
from limiar.importing.portuguese.words import english
from limiar.importing.printed import Caveat, PrintedCreature, PrintedSpecial
from limiar.importing.specials import arms
from limiar.importing.specials.building import Builder, Built
from limiar.importing.specials.class_powers import ClassPowers
from limiar.importing.specials.facts import DC
from limiar.importing.specials.feats import feat_of
from limiar.importing.specials.naming import name_of, shape_of, summarized, text_of
from limiar.importing.specials.outcomes import DICE
from limiar.importing.specials.universal import find
from limiar.importing.spells.buffs import keeping_totals
from limiar.importing.spells.names import identify
from limiar.importing.statblock.immunities import is_played
from limiar.model.powers import Feature, Play, Power
from limiar.model.sheet import Sheet

_IN_A_FIGHT = ("rider", "attack", "aura", "defense", "weakness")
_DICE = re.compile(DICE)


def with_specials(
    sheet: Sheet, printed: PrintedCreature, attacks: list[ImportedAttack], caveats: list[Caveat]
) -> tuple[Sheet, list[ImportedSpecial]]:
    builder, listed, unplayed = Builder(printed, attacks), [], []
    features, powers = list(sheet.features), list(sheet.powers)
    in_ac = {feature.key for feature in features}  # as Dodge is
    classes, of_its_class = ClassPowers(sheet, printed), dict[str, Feature | Power]()
    lists = printed.magic.lists
    constant = {identify(one.entry).key for each in lists for one in each.spells if one.period == "constant"}
    for special in printed.specials:
        feat = feat_of(special)
        shape = None if feat else shape_of(special, printed)
        bare = feat or _bare(special, shape is not None)
        built = Built(sheet, feat) if feat else builder.build(sheet, special, shape, bare)
        if (
            built
            and special.place == "weakness"
            and is_played(english(special.entry or special.name).lower(), (sheet.type, *sheet.subtypes))
        ) or (bare.key == "flurry_of_blows" and any(map(arms.is_flurry, sheet.weapons))):
            built = Built(sheet, bare.but(counted=True))
        if special.place == "aura" and not shape and bare.key in constant:  # The spell will take its place.
            built = Built(sheet, bare.but(counted=True))
        sheet, feature, used, proposed = built or Built(sheet, bare)
        if feature and feature.play == "text" and not used and (acts := classes.read(special)):
            of_its_class |= {one.key: one for one in acts if special.numbers or one.key not in of_its_class}
            best = min((one.play for one in acts), key=get_args(Play).index)
            unplayed += [special.name] if best == "text" and special.place in _IN_A_FIGHT else []
            listed.append(_listed(special, best))
            continue
        if feature is bare and not (feat or shape or used or special.text or special.attacks):
            feature = summarized(bare, special)
        if built is None:
            caveats.append(Caveat("no_numbers", special.name))
        plays = [one.play for one in (feature, *used) if one]
        counted = bool(in_ac) and bare.key in in_ac
        play: Play = "rules" if counted else "prompt" if "prompt" in plays else plays[0]
        if feature and not (in_ac and feature.key in in_ac and not feature.grants):
            features.append(feature)
        powers += used
        if proposed:
            caveats.append(Caveat("proposed", special.name, bare.key))
        if play == "text" and special.attacks:
            sheet = arms.with_reminder(sheet, builder.carriers(special), bare.name)
        if play == "text" and built and special.place in _IN_A_FIGHT:
            unplayed.append(special.name)
        listed.append(_listed(special, play))
    if unplayed:
        caveats.append(Caveat("text_only", ", ".join(unplayed)))
    sheet = sheet.but(features=tuple(features), powers=tuple(powers))
    return (_with_class_powers(sheet, of_its_class, attacks) if of_its_class else sheet), listed


def _with_class_powers(
    sheet: Sheet, found: dict[str, Feature | Power], attacks: list[ImportedAttack]
) -> Sheet:
    """A rage takes the place of its part of the AC. What waits for a switch that it lacks always holds."""
    own = [one for one in found.values() if isinstance(one, Feature)]
    own = [one if not one.during or one.during in found else one.but(during="") for one in own]
    changed = sheet.but(
        features=(*(one for one in sheet.features if one.key not in found), *own),
        powers=(*sheet.powers, *(one for one in found.values() if isinstance(one, Power))),
    )
    in_force = any(one.modifiers and (one.starts_on or one.use == "always") for one in own)
    return keeping_totals(draft_profile(sheet), changed, attacks) if in_force else changed


def as_text(sheet: Sheet, key: str) -> Sheet:
    """With an ability that was read from prose, and that the GM declined, only listed."""
    declined = [one for one in sheet.features_and_powers if one.key == key]
    listed = [Feature(name=one.name, text=one.text) for one in declined[:1]]
    return sheet.but(
        features=(*(feature for feature in sheet.features if feature.key != key), *listed),
        powers=tuple(power for power in sheet.powers if power.key != key),
    )


@lru_cache(maxsize=2048)  # The same abilities come up in every bestiary.
def _bare(special: PrintedSpecial, known: bool) -> Feature:
    shape = find(special.term) if known else None
    return Feature(name=name_of(special, shape), text=text_of(special, shape))


@lru_cache(maxsize=2048)
def _listed(special: PrintedSpecial, play: Play) -> ImportedSpecial:
    said = f"{special.numbers} {special.rules}"
    dc, dice = DC.search(said), _DICE.search(said)
    return ImportedSpecial(
        special.name, play, int(dc[1]) if dc else None, dice[0].replace(" ", "") if dice else None
    )
