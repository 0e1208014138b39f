"""Spending and earning hero points, and the ways back from death."""

from functools import partial

from limiar.model.commands import AwardHeroPoint, Revive, RollInitiative, SpendHeroPoint
from limiar.rules.health.death import guardian
from limiar.text.language import translate
from limiar.text.names import hero_use_name, merit_name
from limiar.ui.kit.choices import Choice
from limiar.ui.parts.prompt.afterthoughts import afterthought_choices
from limiar.ui.workspaces.combat.actor import Actor
from limiar.ui.workspaces.combat.forms import SpecialActionForm


def hero_menu(actor: Actor) -> list[Choice]:
    creatures = actor.desk.campaign.creatures.values()
    fallen = [one.id for one in creatures if one.dead and guardian(actor.desk.campaign, one.id) == actor.who]
    award = translate("Combat", "Award a point: {merit}")
    slot = actor.desk.campaign.fight.slot_of(actor.who)
    initiative = Choice(
        translate("Combat", "Roll initiative"),
        partial(actor.desk.submit, RollInitiative(targets=(actor.who,))),
    )
    ignore_dr = actor.doing(SpendHeroPoint, use="special_action", ignores_dr=True)
    return [
        *afterthought_choices(actor.desk, actor.desk.table.afterthoughts, actor.who),
        *([initiative] if slot and slot.initiative is None else []),
        Choice(hero_use_name("act_now"), actor.doing(SpendHeroPoint, use="act_now")),
        Choice(translate("Combat", "A blow that ignores DR"), ignore_dr),
        Choice(hero_use_name("special_action") + "…", lambda: SpecialActionForm(actor).popup()),
        Choice(hero_use_name("inspiration"), actor.doing(SpendHeroPoint, use="inspiration")),
        *(_cheat_death(actor, who) for who in fallen),
        *(
            Choice(
                award.format(merit=merit_name(merit)),
                partial(actor.desk.submit, AwardHeroPoint(targets=(actor.who,), merit=merit)),
            )
            for merit in ("heroic_act", "brilliant")
        ),
    ]


def _cheat_death(hero: Actor, target: str) -> Choice:
    text = f"{hero_use_name('cheat_death')}: {hero.name_of(target)}"
    return Choice(text, hero.doing(SpendHeroPoint, use="cheat_death", target=target))


def ways_back(dead: Actor) -> list[Choice]:
    choices = [Choice(translate("Combat", "Revive"), dead.doing(Revive))]
    if hero := guardian(dead.desk.campaign, dead.who):
        choices.append(_cheat_death(dead._replace(who=hero), dead.who))
    return choices
