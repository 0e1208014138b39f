"""Whom a power is aimed at, and whether it can get there."""

from itertools import cycle, islice
from math import floor

from limiar.geometry.squares import FEET_A_SQUARE, Space, distance
from limiar.model.amounts import plain
from limiar.model.base import Text
from limiar.model.campaign import Campaign
from limiar.model.commands import UNSTATED, Aim, UsePower
from limiar.model.powers import Power
from limiar.model.refusal import Refusal
from limiar.rules.combat import assault, attempt, grapple
from limiar.rules.field import areas, positions
from limiar.rules.field.areas import Template
from limiar.rules.field.battlefield import is_blocked, out_of_reach
from limiar.rules.field.sight import unseen
from limiar.rules.game import feats
from limiar.rules.game.game import Game
from limiar.rules.powers import susceptibility, touch
from limiar.rules.stats.offense import flung
from limiar.rules.stats.sizes import RANK


def does(power: Power, kind: str) -> bool:
    return any(outcome.do == kind for outcome in power.outcomes)


def is_carried(power: Power) -> bool:
    """Whether it is aimed at the creature that will bear its zone."""
    return any(outcome.do == "zone" and outcome.carried for outcome in power.outcomes)


def held_by(campaign: Campaign, who: str) -> list[str]:
    holder = campaign.creatures[who]
    return [partner for partner in grapple.partners(holder) if grapple.controls(holder, partner)]


def first_use(power: Power) -> Power:
    """A conjured weapon strikes only once as it appears."""
    return power.but(shots=1, targets=1) if power.again and power.touch == "conjured" else power


def template(
    campaign: Campaign, who: str, power: Power, aim: Aim | None, targets: tuple[str, ...]
) -> Template | None:
    """Of a power with fixed numbers. With nothing aimed, a zone lies on its caster or its first target."""
    if power.area is None or not areas.can_lay(campaign, power.area, who):
        return None
    if aim is None and does(power, "zone"):
        at = positions.space(campaign, who if power.area.centered or not targets else targets[0])
        aim = Aim(point=(at.x + at.side / 2, at.y + at.side / 2)) if at else None
    return areas.lay(campaign, power.area, aim.point, aim.start or who, aim.height) if aim else None


def caught(campaign: Campaign, who: str, power: Power, laid: Template | None) -> tuple[str, ...]:
    """Those in the area of a power with fixed numbers."""
    if power.area and power.area.centered and not does(power, "zone"):
        return areas.around(campaign, who, plain(power.area.feet), itself=power.helps or bool(power.instead))
    return laid.inside if laid else ()


def targets_of(game: Game, command: UsePower, power: Power, laid: Template | None) -> tuple[str, ...]:
    """One entry a shot. Shots that were not given a target are shared among those named."""
    who, targets = command.who, command.targets
    if not targets and power.area:
        targets = caught(game.campaign, who, power, laid)
    elif not targets and power.on_held:
        targets = tuple(held_by(game.campaign, who)[:1])
    elif not targets and (power.helps or power.range == 0) and not does(power, "summon"):
        targets = (who,)
    if power.area and "channel" in power.descriptors and "selective_channeling" in game.numbers(who).talents:
        targets = _selected(game, who, power, targets)
    if power.hit_dice is not None:
        targets = weakest(game, who, power, targets)
    shots = plain(power.shots)
    most = shots if shots > 1 else None if power.targets is None else max(1, plain(power.targets))
    if most is not None and len(targets) > most:
        game.object_to(Refusal("too_many_targets", game.who(who), name=power.name, limit=most))
    return tuple(islice(cycle(targets), shots)) if len(targets) < shots else targets


def _selected(game: Game, who: str, power: Power, targets: tuple[str, ...]) -> tuple[str, ...]:
    """Without the foes that it would heal or the friends that it would harm, as far as Charisma allows."""
    unwanted = [
        target
        for target in targets
        if (game[target].side == game[who].side) != power.helps
        and not susceptibility.obstacle(game, power, power.name, target)
    ]
    unwanted.sort(key=lambda target: -game[target].wounds)
    spared = unwanted[: max(0, game.numbers(who).modifier("cha").total)]
    for target in spared:
        feats.log(game, who, "selective_channeling", target)
    return tuple(target for target in targets if target not in spared)


def weakest(game: Game, who: str, power: Power, targets: tuple[str, ...]) -> tuple[str, ...]:
    """No Hit Dice are spent on those whom it could not touch."""
    left, found = plain(power.hit_dice or 0), []
    for target in sorted(targets, key=lambda target: game[target].sheet.level):
        fits = susceptibility.fitting(game, power, who, target) and game.numbers(target).awake
        if fits and not susceptibility.obstacle(game, power, power.name, target):
            left -= game[target].sheet.level
            found += [target] if left >= 0 else []
    return tuple(found) or targets[: len(targets) == 1] * (left >= 0)


def check(game: Game, command: UsePower, power: Power, targets: tuple[str, ...]) -> None:
    who = command.who
    if command.aim:
        _check_point(game, who, power, command.aim)
    if power.touch == "flung" and not flung(game.numbers(who).profile, power):
        game.refuse(Refusal("no_weapon", game.who(who)))
    if power.on_held and not (targets and set(targets).issubset(held_by(game.campaign, who))):
        game.object_to(Refusal("not_in_control", game.who(who)))
    aimed_at_nothing = not (targets or power.area or command.aim or command.dispels or power.is_empty)
    lent = power.again and not power.again.at_once
    if aimed_at_nothing and power.range is not None and not (lent or does(power, "summon")):
        game.object_to(Refusal("needs_target", game.who(who), name=power.name))
    if command.targets and power.damage and not power.area and all(game[one].dead for one in command.targets):
        game.object_to(Refusal("is_dead", game.who(command.targets[0])))
    for target in dict.fromkeys(targets):
        _check_target(game, command, power, target)
    named = () if does(power, "zone") or (power.area and command.aim) else dict.fromkeys(command.targets)
    if named and not any(susceptibility.fitting(game, power, who, target) for target in named):
        game.object_to(Refusal("unaffected", game.who(command.targets[0]), name=power.name))


def _check_point(game: Game, who: str, power: Power, aim: Aim) -> None:
    x, y = aim.start or aim.point
    own, at = positions.space(game.campaign, who), Space(floor(x), floor(y))
    if own is None or (power.area and power.area.shape in ("cone", "line")):
        return
    # It spreads from a corner, which may be the nearer side of that square.
    feet = max(0, distance(own, at) - bool(power.area)) * FEET_A_SQUARE
    if power.range is not None and feet > max(FEET_A_SQUARE, plain(power.range)):
        game.object_to(Refusal("out_of_range", game.who(who), value=feet, limit=plain(power.range)))
    if not does(power, "teleport") and is_blocked(game.campaign, own, at):
        game.object_to(Refusal("no_line_of_effect", game.who(who), name=power.name))


def _check_hurl(game: Game, command: UsePower, target: str, name: Text) -> None:
    who = command.who
    assault.check_reach(game, who, target, None, command.circumstances)
    if RANK[game.numbers(target).body.size] >= RANK[game.numbers(who).body.size]:
        game.refuse(Refusal("unaffected", game.who(target), name=name))
    if refusal := attempt.obstacle(game, who, target, "bull_rush"):
        game.refuse(refusal)


def _check_target(game: Game, command: UsePower, power: Power, target: str) -> None:
    """A ray can be shot at a guess. Anything else needs a target in sight, or a friend within touch."""
    who, campaign, around = command.who, game.campaign, command.circumstances
    if sent := touch.sent_feet(game.numbers(who), power):
        power = power.but(touch="ranged", range=sent)
    if any(outcome.do == "try" and outcome.maneuver == "hurl" for outcome in power.outcomes):
        _check_hurl(game, command, target, power.name)
    if power.touch == "melee":
        assault.check_reach(game, who, target, None, around)
    if target == who or power.touch == "melee" or (power.area and not is_carried(power)):
        return
    if power.range == 0:
        game.object_to(Refusal("only_itself", game.who(who), name=power.name))
    feet = positions.feet_between(campaign, who, target) if around.distance is None else around.distance
    if power.range and (feet or 0) > (limit := plain(power.range)):
        game.object_to(
            Refusal("out_of_reach", game.who(who), other=game.who(target), value=feet, limit=limit)
        )
    own, other = positions.space(campaign, who), positions.space(campaign, target)
    if own and other and around.cover is None and is_blocked(campaign, own, other):
        game.object_to(Refusal("total_cover", game.who(who), other=game.who(target)))
    at_hand = game[who].side == game[target].side and not out_of_reach(campaign, who, target, None, UNSTATED)
    if unseen(campaign, target, by=who) and not (power.touch or at_hand):
        game.object_to(Refusal("unseen_target", game.who(who), other=game.who(target)))
