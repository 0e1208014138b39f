"""Which acts go where: the two rows of the action bar, and the menu of a creature's row."""

from functools import partial

from limiar.model.commands import ActNow, Climb, TakeAction
from limiar.rules.plain_acts import handled_by
from limiar.rules.track import SWIFTS_TO_CLIMB
from limiar.ui.combat import attacks, heroics, maneuvers, plain_acts, powers, surges
from limiar.ui.combat.actor import Actor, Manner
from limiar.ui.combat.menus import priced, submenu
from limiar.ui.combat.short_names import brief
from limiar.ui.kit.choices import Choice
from limiar.ui.kit.labels import plain_tooltip
from limiar.ui.text.language import translate
from limiar.ui.text.names import action_name, cost_name, effect_name, stat_name

KEYS = WEAPON, FULL, CHARGE, MANEUVER, SURGE, HERO, POWERS, MORE, AROUND = "WAIMUEPXS"
OPPORTUNITY = "O"
_MOST_WEAPONS = 2


def _act_now(actor: Actor) -> list[Choice]:
    waits = actor.combatant and actor.combatant.waiting and actor.off_turn
    return [Choice(translate("Combat", "Act now"), actor.doing(ActNow))] if waits else []


def _called_for(actor: Actor) -> list[Choice]:
    """What the creature's state asks of it."""
    numbers, choices = actor.numbers, _act_now(actor)
    if numbers.creature.dead:
        return heroics.ways_back(actor)
    if actor.off_turn:
        name = translate("Combat", "Attack of opportunity")
        for strike in attacks.opportunity(actor):
            figures = plain_tooltip(strike.text.replace("\t", ": "))
            choices.append(strike._replace(text=name, key=OPPORTUNITY, tooltip=figures))
        return choices
    a_move = plain_tooltip(cost_name("move"))
    partners = maneuvers.grapples(actor)
    if holder := next((partner for partner, leads in partners.items() if not leads), None):
        escape = maneuvers.wrestle(actor, holder, "escape")
        choices.append(
            escape._replace(icon="condition-grappled", tooltip=plain_tooltip(cost_name("standard")))
        )
    elif partners:
        goals = partial(maneuvers.grapple_goals, actor)
        choices.append(Choice(translate("Combat", "Grappling"), menu=goals, icon="condition-grappled"))
    if "prone" in numbers.profile.has:
        stand = actor.doing(TakeAction, action="stand_up")
        choices.append(Choice(action_name("stand_up"), stand, icon="condition-prone", tooltip=a_move))
    for item in [item for item in handled_by(actor.numbers.sheet, "pick_up") if item.kind != "gear"][:1]:
        text = translate("Combat", "Pick up {item}").format(item=brief(item.name))
        choices.append(Choice(text, actor.doing(TakeAction, action="pick_up", item=item.id), tooltip=a_move))
    if numbers.track.lasting:
        why = plain_tooltip(translate("Combat", "Spend a swift action. Three of them climb one step."))
        text = translate("Combat", "Climb the track")
        choices.append(Choice(text, actor.doing(Climb), icon="chevron-up", tooltip=why))
    return choices


def own_row(actor: Actor, wide_buttons: int) -> list[Choice]:
    """What differs from one creature to the next. Powers and weapons go into menus as the row fills."""
    urgent = _called_for(actor)
    abilities = powers.power_buttons(actor, POWERS, wide_buttons - 1 - len(urgent))
    room = max(1, min(_MOST_WEAPONS, wide_buttons - len(urgent) - len(abilities)))
    weapons = attacks.single_attacks(actor, room)
    return [*urgent, *(usual._replace(key=WEAPON) for usual in weapons[:1]), *weapons[1:], *abilities]


def _left(count: int) -> str:
    return plain_tooltip(translate("Combat", "%n left", None, count))


def common_row(actor: Actor) -> list[Choice]:
    """What everyone has, always in the same place, and then what only heroes have."""
    numbers = actor.numbers
    choices = [
        *attacks.full_attacks(actor, FULL),
        Choice(effect_name("charging"), menu=partial(attacks.charges, actor), key=CHARGE),
        Choice(stat_name("maneuver"), menu=partial(maneuvers.maneuver_menu, actor), key=MANEUVER),
        Choice(
            translate("Combat", "Surge"),
            menu=partial(surges.surge_menu, actor),
            key=SURGE,
            tooltip=_left(numbers.surges_left),
        ),
        Choice(translate("Combat", "More"), menu=partial(_more, actor), key=MORE),
    ]
    if numbers.hero_points is not None:
        hero, left = translate("Combat", "Hero"), _left(numbers.hero_points)
        choices.append(Choice(hero, menu=partial(heroics.hero_menu, actor), key=HERO, tooltip=left))
    return choices


def _more(actor: Actor) -> list[Choice]:
    rivals = [actor._replace(who=who, manner=Manner()) for who in actor.others if not actor.is_ally(who)]
    provoked = [
        strike._replace(text=actor.name_of(rival.who) + "\t" + strike.text.rpartition("\t")[2])
        for rival in ([] if actor.off_turn or actor.combatant is None else rivals)
        for strike in attacks.opportunity(rival)
    ]
    climb = priced("full_round", translate("Combat", "Climb a whole step"))
    return [
        *plain_acts.waiting(actor),
        *plain_acts.moves(actor),
        *plain_acts.handling(actor),
        powers.cast_a_spell(actor),
        plain_acts.rouse(actor),
        *([Choice(climb, actor.doing(Climb, swifts=SWIFTS_TO_CLIMB))] if actor.numbers.track.lasting else []),
        *attacks.other_opportunities(actor),
        *submenu(translate("Combat", "Provoke an attack from"), provoked),
        *plain_acts.spending(actor),
    ]


def row_menu(actor: Actor) -> list[Choice]:
    """What a creature can do without waiting for its turn."""
    numbers = actor.numbers
    if numbers.creature.dead:
        return heroics.ways_back(actor)
    choices = [*_act_now(actor), *plain_acts.waiting(actor)]
    if actor.off_turn:
        choices += [*attacks.opportunity(actor), *attacks.other_opportunities(actor)]
        choices.append(surges.second_wind(actor, immediate=True))
    if numbers.hero_points is not None:
        name = translate("Combat", "Hero points ({left})").format(left=numbers.hero_points)
        choices += submenu(name, heroics.hero_menu(actor))
    return choices
