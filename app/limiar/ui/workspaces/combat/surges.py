"""Healing surges and first aid."""

from functools import partial

from limiar.model.commands import FirstAid, SpendSurge
from limiar.rules.turns.surges import HEAL_DC, needs_aid
from limiar.text.figures import signed
from limiar.text.language import translate
from limiar.text.names import skill_name, surge_use_name
from limiar.ui.kit.choices import Choice
from limiar.ui.workspaces.combat.actor import Actor
from limiar.ui.workspaces.combat.menus import priced


def second_wind(actor: Actor, *, immediate: bool) -> Choice:
    heals = translate("Combat", "heals {hp} hp").format(hp=actor.numbers.surge_value.total)
    return Choice(
        priced("immediate" if immediate else "move", surge_use_name("second_wind"), heals),
        actor.doing(SpendSurge, use="second_wind", immediate=immediate),
    )


def surge_menu(actor: Actor) -> list[Choice]:
    numbers = actor.numbers
    focus = translate("Combat", "{bonus} to attack and damage").format(bonus=signed(numbers.focus_bonus))
    recovery = translate("Combat", "fatigue and ability damage")
    dc = translate("Combat", "DC {dc}").format(dc=HEAL_DC)
    check = f"{skill_name('heal')} {signed(numbers.skill('heal').total)} · {dc}"
    aid = {
        "surge": (translate("Combat", "First aid: let the unconscious spend a surge"),),
        "stabilize": (translate("Combat", "First aid: stabilize"), check),
        "bleeding": (translate("Combat", "First aid: stop bleeding"), check),
    }
    return [
        second_wind(actor, immediate=actor.off_turn),
        Choice(priced("move", surge_use_name("focus"), focus), actor.doing(SpendSurge, use="focus")),
        Choice(priced("move", surge_use_name("recovery"), recovery), actor.doing(SpendSurge, use="recovery")),
        *(
            Choice(
                priced("standard", *words),
                actor.at_ally(actor.upon(FirstAid, goal=goal), needy=partial(needs_aid, goal=goal)),
            )
            for goal, words in aid.items()
        ),
    ]
