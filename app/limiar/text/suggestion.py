"""A suggested turn in words."""

from collections.abc import Sequence

from limiar.forecast.suggestion import Obstacle
from limiar.model import commands as c
from limiar.model.campaign import Campaign
from limiar.rules.combat import grapple, routes
from limiar.rules.powers import aiming
from limiar.rules.powers.foresight import foresee
from limiar.rules.stats.numbers import Numbers
from limiar.text.commands import command_label
from limiar.text.language import say, translate
from limiar.text.names import action_name, effect_name, goal_name, maneuver_name, who_name
from limiar.text.units import distance_text


def obstacle_text(obstacle: Obstacle) -> str:
    return {
        "no_turn": translate("Suggestion", "There is no turn to suggest until the fight starts."),
        "players_turn": translate("Suggestion", "This turn is a player's, so nothing is suggested."),
        "off_grid": translate(
            "Suggestion", "A suggestion needs distances: put this creature and its opponents on the grid."
        ),
        "no_opponent": translate("Suggestion", "This creature has no opponent on the grid."),
        "nothing": translate("Suggestion", "The tactics find nothing more to do in this turn."),
    }[obstacle]


def suggestion_text(commands: Sequence[c.Command], campaign: Campaign) -> str:
    steps = []
    for command in commands:
        if not (isinstance(command, c.TakeAction) and command.action == "walk"):  # it only pays for a flight
            steps.append(_step(command, campaign))
        campaign = _moved(campaign, command)
    return f"{_names([campaign.fight.active or ''], campaign)}: {' → '.join(dict.fromkeys(steps))}"


def _moved(campaign: Campaign, command: c.Command) -> Campaign:
    """So that an area is laid from where its user will be."""
    fight, who = campaign.fight, campaign.fight.active or ""
    match command:
        case c.Move():
            place = fight.combatants[who].but(square=command.waypoints[-1])
        case c.SetHeight():
            place = fight.combatants[who].but(height=command.feet)
        case _:
            return campaign
    return campaign.but(fight=fight.but(combatants={**fight.combatants, who: place}))


def _names(ids: Sequence[str], campaign: Campaign) -> str:
    return ", ".join(who_name(campaign.creatures[who].who) for who in ids if who in campaign.creatures)


def _step(command: c.Command, campaign: Campaign) -> str:
    match command:
        case c.Move() if routes.plan(campaign, command.who, command.waypoints).gait == "step":
            return translate("Suggestion", "take a 5-foot step")
        case c.Move():
            return translate("Suggestion", "move to a new square")
        case c.SetHeight():
            return (
                translate("Suggestion", "fly at {height}").format(height=distance_text(command.feet))
                if command.feet
                else translate("Suggestion", "come down to land")
            )
        case c.Climb():
            return translate("Suggestion", "work on climbing the track")
        case c.TakeAction():
            item = campaign.creatures[command.who].sheet.item(command.item) if command.item else None
            what = say(item.name) if item else _names([command.target or ""], campaign)
            return action_name(command.action) + (f" ({what})" if what else "")
        case c.TryManeuver():
            return f"{_deed(command, campaign)} ({_names([command.target], campaign)})"
        case c.Attack():
            return _attack(command, campaign)
        case c.UsePower() if not isinstance(command.power, str):
            item = campaign.creatures[command.who].sheet.item(command.item) if command.item else None
            name = say((item or command.power).name)
            if command.summoned:
                return f"{name} ({say(command.summoned.sheet.name)})"
            if whom := _names(command.targets or _caught(command, campaign), campaign):
                if command.power.spell_level is not None and not item:
                    return translate("Suggestion", "cast {power} on {whom}").format(power=name, whom=whom)
                return translate("Suggestion", "{power} on {whom}").format(power=name, whom=whom)
            return name
    return command_label(command, campaign)


def _deed(command: c.TryManeuver, campaign: Campaign) -> str:
    goal, creature = command.goal, campaign.creatures[command.who]
    if not goal and command.maneuver == "grapple" and command.target in grapple.partners(creature):
        goal = grapple.goals(campaign, command.who, command.target)[0]
    return goal_name(goal) if goal else maneuver_name(command.maneuver)


def _caught(command: c.UsePower, campaign: Campaign) -> Sequence[str]:
    if isinstance(command.power, str):
        return ()
    who, power = command.who, Numbers.of(campaign, command.who).fixed(command.power)
    inside = aiming.caught(campaign, who, power, aiming.template(campaign, who, power, command.aim, ()))
    return foresee(campaign, command.but(targets=inside)).affected


def _attack(command: c.Attack, campaign: Campaign) -> str:
    if command.charge:
        sentence = translate("Suggestion", "charge {whom}")
    elif command.full:
        sentence = translate("Suggestion", "full attack on {whom}")
    else:
        sentence = translate("Suggestion", "attack {whom}")
    weapons = Numbers.of(campaign, command.who).weapons
    how = [say(weapon.name) for weapon in weapons if weapon.id in (command.weapon, command.off_hand)]
    how += [effect_name("power_attack")] * command.power_attack
    return sentence.format(whom=_names([command.target], campaign)) + (f" ({', '.join(how)})" if how else "")
