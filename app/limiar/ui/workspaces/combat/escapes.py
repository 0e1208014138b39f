"""What monsters' abilities call for: ways out of a web or a stomach, swallowing, and averted eyes."""

from functools import partial

from limiar.model.commands import Attack, BreakFree, TakeAction
from limiar.rules.combat.grapple import goals
from limiar.rules.combat.swallowing import cuts
from limiar.rules.field.battlefield import swallower
from limiar.rules.field.situation import gazes, stomach
from limiar.text.language import say, translate
from limiar.text.names import action_name, cost_name, effect_name, effect_summary, goal_name
from limiar.text.summaries import dotted
from limiar.text.summaries.abilities import stomach_text
from limiar.ui.kit.choices import Choice
from limiar.ui.kit.labels import plain_tooltip
from limiar.ui.kit.theme.art import effect_icon
from limiar.ui.workspaces.combat import maneuvers
from limiar.ui.workspaces.combat.actor import Actor


def _cut_out(actor: Actor, key: str) -> list[Choice]:
    holder = swallower(actor.desk.campaign, actor.who)
    walls = stomach(actor.desk.numbers(holder)) if holder else None
    blade = next(filter(cuts, actor.numbers.weapons), None)
    if not (holder and walls and blade):
        return []
    tip = dotted((say(blade.name), stomach_text(walls)))
    # Drawing the blade leaves no time for a full attack.
    full = bool(blade.natural or blade in actor.numbers.in_hand) and not actor.one_action
    strike = partial(actor.assault(Attack, weapon=blade.id, full=full), holder)
    return [
        Choice(
            translate("Combat", "Cut a way out"), strike, icon="sword", key=key, tooltip=plain_tooltip(tip)
        )
    ]


def ways_out(actor: Actor, key: str) -> list[Choice]:
    """`key` goes to the attack on a stomach."""
    choices = _cut_out(actor, key)
    for effect in actor.numbers.creature.effects:
        if effect.escapable or effect.what == "swallowed":
            dc = effect.escapable and effect.dc and translate("Combat", "DC {dc}").format(dc=effect.dc)
            tip = dotted(
                (
                    effect_name(effect.what, effect.name),
                    dc or "",
                    cost_name("move" if effect.loose else "standard"),
                )
            )
            run, icon = actor.doing(BreakFree, effect=effect.id), effect_icon(effect.what)
            choices.append(Choice(goal_name("escape"), run, icon=icon, tooltip=plain_tooltip(tip)))
    return choices


def swallows(actor: Actor) -> list[Choice]:
    """Where it holds several, each button names its prey."""
    choices, held = [], maneuvers.grapples(actor)
    for prey in held:
        if "swallow" in goals(actor.desk.campaign, actor.who, prey):
            choice, name = maneuvers.grapple_choice(actor, prey, "swallow"), actor.name_of(prey)
            text = f"{choice.text} {name}" if len(held) > 1 else choice.text
            choices.append(
                choice._replace(text=text, icon=effect_icon("swallowed"), tooltip=plain_tooltip(name))
            )
    return choices


def avert_eyes(actor: Actor) -> list[Choice]:
    """Only while a foe has a gaze."""
    foes = (who for who in actor.desk.campaign.fight.combatants if not actor.is_ally(who))
    if not any(gazes(other) and other.awake for other in map(actor.desk.numbers, foes)):
        return []
    run, tip = actor.doing(TakeAction, action="avert_eyes"), plain_tooltip(effect_summary("averting_eyes"))
    return [Choice(action_name("avert_eyes"), run, icon=effect_icon("averting_eyes"), tooltip=tip)]
