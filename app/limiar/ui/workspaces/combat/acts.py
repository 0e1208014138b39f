"""Which acts go where: the two rows of the action bar, and the menu of a creature's row."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from limiar.model.commands import ActNow, Climb, TakeAction
from limiar.model.items import Weapon
from limiar.rules.stats.gear import gathered
from limiar.rules.stats.track import SWIFTS_TO_CLIMB
from limiar.rules.turns.plain_acts import handled_by
from limiar.text.language import translate
from limiar.text.names import action_name, cost_name, effect_name, stat_name, talent_name
from limiar.ui.kit.choices import Choice
from limiar.ui.kit.labels import plain_tooltip
from limiar.ui.parts.short_names import noun_of
from limiar.ui.workspaces.combat import (
    attacks,
    escapes,
    feats,
    hero_points,
    maneuvers,
    plain_acts,
    surges,
)
from limiar.ui.workspaces.combat.actor import Actor, AttackSetup
from limiar.ui.workspaces.combat.menus import priced, submenu
from limiar.ui.workspaces.combat.powers.buttons import other_spells, power_buttons

KEYS = WEAPON, FULL, CHARGE, MANEUVER, SURGE, HERO, POWERS, MORE, AROUND = "WAIMUEPXS"
OPPORTUNITY = "O"
POWER_ATTACK = "Q"
SUGGEST = "G"


def _melee_name(weapon: Weapon) -> str:
    return "" if weapon.ranged else noun_of(weapon.name, 14)


class _Room(NamedTuple):
    """The most buttons of each kind. What has none is still in a menu."""

    weapons: int
    powers: int
    feats: int
    name: Callable[[Weapon], str] = lambda weapon: noun_of(weapon.name, 24)  # without one, its icon speaks
    urgent_words: bool = True


_FOR_A_BREATH = _Room(1, 1, 1, lambda _weapon: "")  # a power that is no spell is worth a weapon's name
_ROOMS = (
    _Room(6, 3, 3),
    _Room(4, 3, 2),
    _Room(3, 2, 2),
    _Room(2, 1, 1),
    _Room(1, 1, 1),
    _Room(1, 1, 1, _melee_name),
    _FOR_A_BREATH,
    _Room(1, 0, 1),
    _Room(1, 0, 1, _melee_name),
    _Room(1, 0, 1, _melee_name, urgent_words=False),
    _Room(1, 0, 0, urgent_words=False),
    _Room(1, 0, 0, _melee_name, urgent_words=False),
    _Room(1, 0, 0, lambda _weapon: "", urgent_words=False),
)


def _act_now(actor: Actor) -> list[Choice]:
    waits = actor.combatant and actor.combatant.waiting and actor.off_turn
    return [Choice(translate("Combat", "Act now"), actor.doing(ActNow))] if waits else []


def called_for(actor: Actor) -> list[Choice]:
    """What the creature's state asks of it."""
    numbers, choices = actor.numbers, _act_now(actor)
    if actor.off_turn:
        name = translate("Combat", "Attack of opportunity")
        for strike in attacks.opportunity(actor):
            figures = plain_tooltip(strike.text.replace("\t", ": "))
            choices.append(strike._replace(text=name, key=OPPORTUNITY, tooltip=figures))
        return choices
    a_move = plain_tooltip(cost_name("move"))
    choices += [*escapes.ways_out(actor, WEAPON), *escapes.swallows(actor)]
    partners = maneuvers.grapples(actor)
    if holder := next((partner for partner, leads in partners.items() if not leads), None):
        escape = maneuvers.grapple_choice(actor, holder, "escape")
        choices.append(
            escape._replace(icon="condition-grappled", tooltip=plain_tooltip(cost_name("standard")))
        )
    elif partners:
        goals = partial(maneuvers.grapple_goals, actor)
        choices.append(Choice(translate("Combat", "Grappling"), menu=goals, icon="condition-grappled"))
    if "prone" in numbers.profile.has:
        stand = actor.doing(TakeAction, action="stand_up")
        choices.append(Choice(action_name("stand_up"), stand, icon="condition-prone", tooltip=a_move))
    at_its_feet = (item for item in handled_by(numbers.sheet, "pick_up") if gathered(item) is item)
    for item in [item for item in at_its_feet if item.kind != "gear"][:1]:
        text = translate("Combat", "Pick up {item}").format(item=noun_of(item.name, 24))
        choices.append(Choice(text, actor.doing(TakeAction, action="pick_up", item=item.id), tooltip=a_move))
    if numbers.track.lasting:
        why = plain_tooltip(translate("Combat", "Spend a swift action. Three of them climb one step."))
        text = translate("Combat", "Climb the track")
        choices.append(Choice(text, actor.doing(Climb), icon="chevron-up", tooltip=why))
    return choices + escapes.avert_eyes(actor)


def own_rows(actor: Actor) -> Iterator[list[Choice]]:
    """What differs from one creature to the next, in ever less room: the bar takes the first that fits."""
    if not actor.numbers.awake:
        yield hero_points.ways_back(actor) if actor.numbers.creature.dead else []
        return
    urgent = called_for(actor)
    cutting = any(choice.key == WEAPON for choice in urgent)  # in a stomach, no other attack is of use
    icons = [choice._replace(icon_only=bool(choice.icon)) for choice in urgent]
    innate = any(power.spell_level is None for power in actor.numbers.powers)
    for room in (room for room in _ROOMS if innate or room is not _FOR_A_BREATH):
        yield [
            *(urgent if room.urgent_words else icons),
            *([] if cutting else attacks.single_attacks(actor, WEAPON, room.weapons, room.name)),
            *power_buttons(actor, POWERS, room.powers),
            *(feats.feat_buttons(actor, room.feats) if room.feats else ()),
        ]


def _left(count: int) -> str:
    return plain_tooltip(translate("Combat", "%n left", None, count))


def common_row(actor: Actor) -> list[Choice]:
    """What everyone has, always in the same place, and then what only heroes have."""
    numbers, hero = actor.numbers, []
    if numbers.hero_points is not None:
        name, left = translate("Combat", "Hero"), _left(numbers.hero_points)
        hero.append(Choice(name, menu=partial(hero_points.hero_menu, actor), key=HERO, tooltip=left))
    if not numbers.awake:
        return hero
    charge = talent_name("pounce") if "pounce" in numbers.talents else effect_name("charging")
    return [
        *attacks.full_attacks(actor, FULL),
        Choice(charge, menu=partial(attacks.charges, actor), key=CHARGE),
        Choice(stat_name("maneuver"), menu=partial(maneuvers.maneuver_menu, actor), key=MANEUVER),
        Choice(
            translate("Combat", "Surge"),
            menu=partial(surges.surge_menu, actor),
            key=SURGE,
            tooltip=_left(numbers.surges_left),
        ),
        Choice(translate("Combat", "More"), menu=partial(_more, actor), key=MORE),
        *hero,
    ]


def _more(actor: Actor) -> list[Choice]:
    rivals = [actor._replace(who=who, setup=AttackSetup()) for who in actor.others if not actor.is_ally(who)]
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
        *feats.feat_menu(actor),
        *feats.printed_spells(actor),
        *other_spells(actor),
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
        return hero_points.ways_back(actor)
    choices = [*_act_now(actor), *plain_acts.waiting(actor)] if numbers.awake else []
    if actor.off_turn and numbers.awake:
        choices += [*attacks.opportunity(actor), *attacks.other_opportunities(actor)]
        choices += [surges.second_wind(actor, immediate=True), *escapes.avert_eyes(actor)]
    if numbers.hero_points is not None:
        name = translate("Combat", "Hero points ({left})").format(left=numbers.hero_points)
        choices += submenu(name, hero_points.hero_menu(actor))
    return choices + feats.feat_menu(actor)
