"""The outcomes that hold no grants or triggers of their own."""

from collections.abc import Iterator

from limiar.content import glossary
from limiar.model.amounts import Formula, plain
from limiar.model.payloads import (
    AbilityLoss,
    Cure,
    End,
    Ground,
    Hurt,
    Lay,
    Outcome,
    Restore,
    Summon,
)
from limiar.text import names
from limiar.text.figures import signed
from limiar.text.language import say, translate
from limiar.text.summaries.basics import dotted, formula_text, noted
from limiar.text.summaries.keys import kinds_text, spells_text
from limiar.text.units import distance_text


def simple_text(outcome: Outcome) -> str:
    match outcome.do:
        case "hurt":
            text = _hurt(outcome)
        case "heal":
            text = _cure(outcome)
        case "sap":
            text = _loss(outcome)
        case "restore":
            text = _restore(outcome)
        case "end":
            text = _end(outcome)
        case "dispel":
            text = translate("Gist", "dispels %n spell(s)", None, max(1, plain(outcome.spells)))
        case "summon":
            text = summon_text(outcome)
        case "teleport" if outcome.at_home:
            text = translate("Gist", "banishes, on its user's home plane")
        case "teleport" if outcome.away:
            text = translate("Gist", "teleports out of the fight")
        case "try":
            far = f" {distance_text(outcome.feet)}" if outcome.maneuver in ("push", "pull") else ""
            text = names.free_move_name(outcome.maneuver) + far
        case "mishap":
            dice = "" if outcome.what in ("drop_weapon", "provoke") else f": {formula_text(outcome)}"
            text = names.mishap_name(outcome.what) + dice
        case _:
            text = names.outcome_name(outcome.do)
    return text


def _hurt(hurt: Hurt) -> str:
    kinds = [names.damage_name(hurt.type).lower(), *(names.bypass_name(k).lower() for k in hurt.counts_as)]
    kinds += [translate("Gist", "nonlethal")] * hurt.nonlethal
    kinds += [translate("Gist", "its user gains as many temporary hp")] * hurt.feeds
    kinds += [translate("Gist", "leaves at least 1 hp")] * hurt.leaves_one
    return noted(formula_text(hurt), kinds)


def _cure(cure: Cure) -> str:
    if cure.temporary:
        text = translate("Gist", "{dice} temporary hp")
    elif cure.energy == "negative":
        text = translate("Gist", "heals the undead {dice}")
    else:
        text = translate("Gist", "heals {dice}")
    payer = translate("Gist", "the healer spends the surge") if cure.healer_pays else ""
    revives = translate("Gist", "even the newly dead") if cure.revives else ""
    return dotted((text.format(dice=formula_text(cure)), revives, payer))


def _loss(loss: AbilityLoss) -> str:
    if loss.penalty:
        text = translate("Gist", "{dice} {ability} penalty")
    elif loss.drain:
        text = translate("Gist", "{dice} {ability} drain")
    else:
        text = translate("Gist", "{dice} {ability} damage")
    text = text.format(dice=formula_text(loss), ability=names.ability_abbreviation(loss.ability))
    return dotted((text, translate("Gist", "kills at 0") * loss.kills))


def _restore(restore: Restore) -> str:
    text = (
        translate("Gist", "mends all ability damage")
        if restore.every
        else translate("Gist", "eases fatigue, and mends {dice} ability damage or a penalty").format(
            dice=formula_text(restore)
        )
    )
    return dotted((text, translate("Gist", "mends the drain of one ability") * restore.drain))


def _end(remedy: End) -> str:
    ended = [*map(names.effect_name, remedy.conditions), *map(names.descriptor_name, remedy.descriptors)]
    ended += [spells_text(remedy.sources)] if remedy.sources else []
    check = translate("Gist", "with a caster level check") if remedy.check else ""
    if remedy.new_save is not None:
        check = translate("Gist", "with a new save at {bonus}").format(bonus=signed(remedy.new_save))
    return noted(translate("Gist", "ends: {effects}").format(effects=", ".join(ended)), (check,))


def summon_text(summon: Summon) -> str:
    if summon.level:
        text = translate("Gist", "summons from the level {level} list").format(level=summon.level)
    else:
        text = translate("Gist", "summons {count} × {creature}").format(
            count=formula_text(Formula(dice=summon.count, count=plain(summon.times))),
            creature=say(glossary.creature_name(summon.among)),
        )
    return noted(text, (f"{summon.chance}%" if summon.chance < 100 else "",))


def ground_phrases(ground: Ground) -> Iterator[str]:
    """What it does by being there, but for its triggers."""
    radius = plain(ground.carried) if isinstance(ground, Lay) else 0
    holds = (
        (ground.barrier == "solid", translate("Gist", "blocks movement and sight")),
        (ground.barrier == "clear", translate("Gist", "blocks movement, but not sight")),
        (ground.barrier == "missiles", translate("Gist", "stops arrows")),
        (ground.difficult, translate("Gist", "difficult terrain")),
        (ground.slick, translate("Gist", "slippery")),
        (ground.obscures == "mist", translate("Gist", "conceals, and hides what is farther")),
        (ground.obscures == "blinding", translate("Gist", "blocks sight")),
        (ground.light > 0, translate("Gist", "%n step(s) brighter", None, abs(ground.light))),
        (ground.light < 0, translate("Gist", "%n step(s) darker", None, abs(ground.light))),
        (
            bool(ground.glow),
            translate("Gist", "sheds light to {distance}").format(distance=distance_text(ground.glow)),
        ),
        (ground.silent, translate("Gist", "silence")),
        (ground.reveals, translate("Gist", "shows the invisible")),
        (
            bool(ground.bars),
            noted(translate("Gist", "keeps summoned creatures out"), (kinds_text(ground.bars),)),
        ),
        (
            bool(ground.drifts),
            translate("Gist", "drifts {distance} a round").format(distance=distance_text(ground.drifts)),
        ),
        (
            bool(radius),
            translate("Gist", "can be carried, {distance} around").format(distance=distance_text(radius)),
        ),
        (ground.covers, translate("Gist", "gives cover")),
        (
            bool(ground.blocks),
            translate("Gist", "total cover through {distance}").format(distance=distance_text(ground.blocks)),
        ),
        (bool(ground.burns), translate("Gist", "burns for {dice}").format(dice=ground.burns)),
    )
    return (phrase for held, phrase in holds if held)
