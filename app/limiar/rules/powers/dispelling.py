"""Ending spells and afflictions: by a remedy, by dispelling, or at their caster's word."""

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from limiar.model.amounts import plain
from limiar.model.breakdown import Breakdown, Term
from limiar.model.campaign import Campaign
from limiar.model.commands import Dismiss
from limiar.model.creature import Who
from limiar.model.effects import Effect, Origin
from limiar.model.events import AfflictionActed, CheckRolled, Dispelled, EffectChanged, Skipped, ZoneChanged
from limiar.model.fight import Zone
from limiar.model.payloads import Dispel, End, Payload
from limiar.model.powers import key_of
from limiar.model.questions import Option, Question
from limiar.model.refusal import Refusal
from limiar.model.vocabulary import Alignment
from limiar.rules.game import actions, rolls
from limiar.rules.game.game import NOBODY, Game
from limiar.rules.health import death, effects, saves
from limiar.rules.powers.use import Use
from limiar.rules.stats.creature_types import alignment
from limiar.rules.stats.stacking import fixed, stack

_WARDED_BONUS = 2
_DISPEL_DC = 11  # plus the spell's caster level


class _Spell(NamedTuple):
    id: str
    origin: Origin
    end: Callable[[], None]


def caster_check(use: Use, dc: Breakdown | None, purpose: str, target: str | None = None) -> int:
    """At the caster level of this use, which may not be its user's own."""
    game = use.game
    context = {"purpose": purpose, "target": game.who(target) if target else None}
    level = use.caster_level or (game[use.user].sheet.caster_level if use.user else 0)
    if use.user:
        own = Term("caster_level", level - game[use.user].sheet.caster_level)
        keen = game.numbers(use.user).profile.terms("penetration") if purpose == "spell_resistance" else []
        return saves.roll(game, use.user, "caster_level", dc, own, *keen, **context).roll.total  # type: ignore[arg-type]
    bonus = stack([Term("caster_level", level)])
    asked = Question("check", NOBODY, bonus=bonus, against=dc, check="caster_level", quiet=True)
    roll = rolls.d20(game, asked, extremes=game.campaign.options.extremes_on_checks)
    game.emit(CheckRolled(who=NOBODY, check="caster_level", roll=roll, against=dc, **context))
    return roll.total


def _is_cursed_disease(effect: Effect) -> bool:
    return effect.affliction is not None and {"curse", "disease"} <= {*effect.affliction.payload.descriptors}


def ends(remedy: End, effect: Effect) -> bool:
    """A disease that is a curse as well yields to nothing until the curse is lifted."""
    if _is_cursed_disease(effect):
        return "curse" in remedy.descriptors
    cause = effect.affliction.payload if effect.affliction else effect.origin
    return (
        not set(remedy.conditions).isdisjoint((effect.what, *effect.conditions))
        or effect.source in remedy.sources
        or (cause is not None and not set(remedy.descriptors).isdisjoint(cause.descriptors))
    )


def end(use: Use, remedy: End, target: str) -> None:
    game = use.game
    if "dying" in remedy.conditions and game.numbers(target).life == "dying":
        with effects.watching(game, target):
            death.stabilize(game, target)
    for effect in game[target].effects:
        if ends(remedy, effect) and game[target].effect(effect.id):
            if remedy.new_save is not None:
                _save_again(game, target, effect, remedy.new_save)
                continue
            level = effect.origin.caster_level if effect.origin else None
            own, to_dispel = effect.dc, level and _DISPEL_DC + level
            dc = remedy.check and (to_dispel or own if remedy.check == "as_dispel" else own or to_dispel)
            if not dc or caster_check(use, fixed(dc), "dispel", target) >= dc:
                _remove(game, target, effect, remedy)


def _remove(game: Game, who: str, effect: Effect, remedy: End) -> None:
    affliction = effect.affliction
    if affliction and _is_cursed_disease(effect) and "disease" not in remedy.descriptors:
        left = tuple(kind for kind in affliction.payload.descriptors if kind != "curse")
        payload = affliction.payload.but(descriptors=left)
        effects.replace(game, who, effect.but(affliction=affliction.but(payload=payload)))
        game.emit(AfflictionActed(who=game.who(who), name=effect.name or "", how="uncursed"))
    else:
        effects.end(game, who, effect.id)


def is_remedy_for(payload: Payload, ailments: Collection[Effect]) -> bool:
    """Whether it does nothing but end effects, and would end one of these."""
    remedies = [one for one in payload.outcomes if one.do == "end"]
    return len(remedies) == len(payload.outcomes) and any(ends(r, one) for r in remedies for one in ailments)


def shake_off_control(game: Game, who: str, hedges: Collection[Alignment]) -> None:
    """A ward against an alignment gives a new save against its creatures' hold on the mind."""
    for effect in game[who].effects if hedges else ():
        origin = effect.origin
        master = game.campaign.creatures.get(origin.user or "") if origin else None
        controls = (
            origin and (effect.own_side or "control" in origin.descriptors) and game[who].effect(effect.id)
        )
        if controls and master and not set(hedges).isdisjoint(alignment(master.sheet)):
            _save_again(game, who, effect, _WARDED_BONUS, *alignment(master.sheet))


def _save_again(game: Game, who: str, effect: Effect, bonus: int, *scopes: str) -> None:
    """Only against what allowed a save at first."""
    if (origin := effect.origin) and origin.save and effect.dc is not None:
        aid, dc = Term("circumstance", bonus), fixed(effect.dc)
        against = (*origin.descriptors, *scopes)
        if saves.roll(game, who, origin.save, dc, aid, against=against, name=origin.name).success:
            _end_spell(game, who, origin)


def _end_spell(game: Game, who: str, origin: Origin) -> None:
    for effect in game[who].effects:
        if effect.origin and (effect.origin.name, effect.origin.user) == (origin.name, origin.user):
            effects.end(game, who, effect.id)


def _is_spell(origin: Origin) -> bool:
    return bool(origin.caster_level) and origin.dispellable


def dispel_on(use: Use, dispel: Dispel, target: str) -> None:
    game, spells = use.game, dict[str, _Spell]()
    for effect in game[target].effects:
        unlisted = effect.source not in spells or effect.id == use.dispels
        # What an instantaneous spell leaves, such as a statue, is no longer magic.
        if (origin := effect.origin) and _is_spell(origin) and unlisted and effect.kind != "instant":
            spells[effect.source] = _Spell(effect.id, origin, partial(_end_spell, game, target, origin))
    if not spells:
        game.emit(Skipped(refusal=Refusal("nothing_to_end", game.who(target))))
        return
    named, found = use.dispels, list(spells.values())
    if named is None and use.user and len(found) > 1 == plain(dispel.spells):
        options = (
            Option("strongest"),
            *(Option("named", spell.id, item=spell.origin.name) for spell in found),
        )
        named = game.choose(
            Question("dispel", game.who(use.user), options=options, target=game.who(target))
        ).id
    _dispel(use, [spell for spell in found if spell.id == named] or found, plain(dispel.spells), target)


def dispel_zone(use: Use, zone: Zone) -> None:
    if _is_spell(zone.origin):
        _dispel(use, [_Spell(zone.id, zone.origin, partial(lift, use.game, zone))], 1, None)
    else:
        use.game.emit(Skipped(refusal=Refusal("unaffected", Who("", zone.origin.name), name=use.name)))


def _dispel(use: Use, spells: list[_Spell], most: int, target: str | None) -> None:
    """A caster needs no check against a spell of its own."""
    spells = sorted(spells, key=lambda spell: -(spell.origin.caster_level or 0))
    own = len(spells) == 1 and spells[0].origin.user == use.user
    dcs = [_DISPEL_DC + (spell.origin.caster_level or 0) for spell in spells]
    total = dcs[0] if own else caster_check(use, fixed(dcs[-1]), "dispel", target)
    for spell, dc in zip(spells, dcs, strict=True):
        if most > 0:
            use.game.emit(Dispelled(name=spell.origin.name, dc=dc, ended=total >= dc))
            if total >= dc:
                spell.end()
                most -= 1


def lift(game: Game, zone: Zone, *, expired: bool = False) -> None:
    game.update_fight(zones=tuple(other for other in game.fight.zones if other.id != zone.id))
    game.emit(ZoneChanged(name=zone.origin.name, how="expired" if expired else "removed"))
    for who in zone.inside:
        leave(game, who, zone)
    if zone.bearer and zone.bearer in game.campaign.creatures:
        _end_spell(game, zone.bearer, zone.origin)


def leave(game: Game, who: str, zone: Zone) -> None:
    """End what the zone gave for as long as it stayed there, unless it is in another like it."""
    if any(who in other.inside and other.origin.name == zone.origin.name for other in game.fight.zones):
        return
    for effect in game[who].effects if who in game.campaign.creatures else ():
        if effect.ends_on != "leaving" or effect.source != key_of(zone.origin.name):
            continue
        if effect.lingers:
            fading = effect.but(rounds=effect.lingers, slot=game.fight.slot, lingers=None, ends_on=None)
            effects.replace(game, who, fading)
            game.emit(EffectChanged(who=game.who(who), effect=fading))
        else:
            effects.end(game, who, effect.id, "expired")


def dismissible(campaign: Campaign, who: str) -> dict[str, Origin]:
    """Its spells that are still running and that it may end, by key."""
    held = (effect.origin for creature in campaign.creatures.values() for effect in creature.effects)
    origins = (*held, *(zone.origin for zone in campaign.fight.zones))
    return {key_of(one.name): one for one in origins if one and one.user == who and one.dismissible}


def dismiss(game: Game, command: Dismiss) -> None:
    origin = dismissible(game.campaign, game[command.who].id).get(command.source)
    if origin is None:
        game.refuse(Refusal("nothing_to_end", game.who(command.who)))
    actions.spend(game, command.who, "standard", "inward")
    for who in game.campaign.creatures:
        _end_spell(game, who, origin)
    for zone in game.fight.zones:
        if (zone.origin.name, zone.origin.user) == (origin.name, origin.user):
            lift(game, zone)
