"""Maneuvers, the goals of a grapple, the feint and the coup de grace."""

from functools import partial
from typing import Literal

from limiar.model.commands import AidAnother, CoupDeGrace, Feint, TakeAction, TryManeuver
from limiar.model.vocabulary import MANEUVERS, GrappleGoal, Maneuver
from limiar.rules.combat.blow import charging
from limiar.rules.combat.feint import feint_cost, feint_dc
from limiar.rules.combat.grapple import controls, cost_of, goals, partners
from limiar.rules.combat.maneuvers import IN_PLACE_OF_A_BLOW, aimable
from limiar.text.figures import signed
from limiar.text.language import say, translate
from limiar.text.names import action_name, effect_name, effect_summary, goal_name, maneuver_name, skill_name
from limiar.ui.kit.choices import Choice, open_menu
from limiar.ui.kit.labels import plain_tooltip
from limiar.ui.kit.rich_text import breakdown_html
from limiar.ui.workspaces.combat.actor import Actor
from limiar.ui.workspaces.combat.menus import priced


def maneuver_choices(actor: Actor, *, charge: bool = False, opportunity: bool = False) -> list[Choice]:
    numbers, foe, choices = actor.numbers, actor.selected_foe, []
    for maneuver in IN_PLACE_OF_A_BLOW if opportunity else MANEUVERS:
        if (bonus := numbers.attempt(maneuver)) is None:
            continue
        bonus = charging(bonus) if charge else bonus
        name = maneuver_name(maneuver)
        text = f"{name} {signed(bonus.total)}"
        if foe and (discipline := actor.desk.numbers(foe).discipline(maneuver)):
            text += " · " + _discipline(discipline.total)
        if not opportunity:
            text = priced(actor.rush_cost if charge else "standard", text)
        run = actor.at_foe(partial(_attempt, actor, maneuver, charge=charge, opportunity=opportunity))
        choices.append(Choice(text, run, tooltip=breakdown_html(name, bonus)))
    return choices


def _attempt(actor: Actor, maneuver: Maneuver, target: str, **how: bool) -> None:
    """Where there is more than one item to aim at, the GM picks it first."""
    attempt = partial(actor.assault, TryManeuver, maneuver=maneuver, **how)
    items = aimable(actor.desk.numbers(target), maneuver)
    if len(items) < 2:
        attempt()(target)
        return
    name = maneuver_name(maneuver)
    open_menu(
        actor.anchor,
        [Choice(f"{name}: {say(item.name)}", partial(attempt(item=item.id), target)) for item in items],
    )


def grapples(actor: Actor) -> dict[str, bool]:
    """Its partners, and whether it is in control of each."""
    creatures = actor.desk.campaign.creatures
    own = creatures[actor.who]
    return {other: controls(own, other) for other in partners(own) if other in creatures}


def grapple_choice(actor: Actor, partner: str, goal: GrappleGoal) -> Choice:
    run = partial(actor.assault(TryManeuver, maneuver="grapple", goal=goal), partner)
    return Choice(goal_name(goal), run)


def _odds(actor: Actor, partner: str, goal: GrappleGoal) -> str:
    """From the roll itself, which may be Escape Artist or carry the bonus for holding on."""
    outcome = actor.foresee(
        TryManeuver, target=partner, maneuver="grapple", goal=goal, **actor.setup.fields()
    )
    roll = outcome.question if outcome else None
    if roll is None or roll.bonus is None or roll.against is None:
        return ""
    return f"{signed(roll.bonus.total)} · {_discipline(roll.against.total)}"


def _discipline(number: int) -> str:
    return translate("Combat", "Discipline {number}").format(number=number)


def grapple_goals(actor: Actor) -> list[Choice]:
    choices, held = [], grapples(actor)
    for partner in held:
        for goal in goals(actor.desk.campaign, actor.who, partner):
            choice = grapple_choice(actor, partner, goal)
            text = priced(
                cost_of(actor.numbers, goal),
                choice.text,
                actor.name_of(partner),
                _odds(actor, partner, goal),
            )
            choices.append(choice._replace(text=text))
    if any(held.values()):
        choices.append(
            Choice(priced("free", action_name("let_go")), actor.doing(TakeAction, action="let_go"))
        )
    return choices


def _aid(actor: Actor, text: str, goal: Literal["attack", "defense"]) -> Choice:
    """The ally is picked first, and then the foe."""

    def against(ally: str) -> None:
        foe = translate("Combat", "Pick the foe that {ally} is fighting.").format(ally=actor.name_of(ally))
        actor.at_foe(actor.upon(AidAnother, ally=ally, goal=goal), foe)()

    whom = translate("Combat", "Pick the ally that {who} aids.").format(who=actor.name_of(actor.who))
    run = actor.at_ally(against, whom, itself=False)
    summary = effect_summary("aided_attack" if goal == "attack" else "aided_defense")
    return Choice(priced("standard", text), run, tooltip=plain_tooltip(summary))


def maneuver_menu(actor: Actor) -> list[Choice]:
    foe = actor.selected_foe
    bluff = f"{skill_name('bluff')} {signed(actor.numbers.skill('bluff').total)}"
    dc = translate("Combat", "DC {dc}").format(dc=feint_dc(actor.desk.numbers(foe)).total) if foe else ""
    coup = actor.upon(CoupDeGrace, power_attack="power_attack" in actor.setup.stances)
    return [
        *grapple_goals(actor),
        *maneuver_choices(actor),
        Choice(
            priced(feint_cost(actor.numbers), effect_name("feinted"), bluff, dc),
            actor.at_foe(actor.upon(Feint)),
            tooltip=plain_tooltip(effect_summary("feinted")),
        ),
        _aid(actor, translate("Combat", "Aid an ally's attack"), "attack"),
        _aid(actor, translate("Combat", "Aid an ally's defense"), "defense"),
        Choice(priced("full_round", translate("Combat", "Coup de grace")), actor.at_foe(coup)),
        Choice(
            priced("standard", action_name("total_defense")),
            actor.doing(TakeAction, action="total_defense"),
            tooltip=plain_tooltip(effect_summary("total_defense")),
        ),
    ]
