"""The one reducer: which procedure plays each command."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from limiar.model import commands as c
from limiar.model.campaign import Campaign
from limiar.model.events import ActionTaken, Event
from limiar.model.questions import Question
from limiar.rules.campaign import encounters
from limiar.rules.combat import advance, aid, attack, coup_de_grace, feint, maneuvers, movement, swallowing
from limiar.rules.field import maps, positions
from limiar.rules.game import uses
from limiar.rules.game.actions import is_strained
from limiar.rules.game.game import Game, Tally
from limiar.rules.health import (
    ability_damage,
    climbing,
    death,
    effect_commands,
    effects,
    falls,
    healing,
    passing,
    roster,
    saves,
    switches,
)
from limiar.rules.powers import casting, delivery, dispelling, zones
from limiar.rules.powers.triggers import Triggers
from limiar.rules.turns import (
    hero_points,
    interruptions,
    joining,
    loot,
    order,
    plain_acts,
    rest,
    surges,
    turns,
)


def _sets(field: str, source: str) -> Callable[[Game, c.Command], None]:
    """The procedure of a command that only stores one of its fields in the campaign."""

    def store(game: Game, command: c.Command) -> None:
        game.become(game.campaign.but(**{field: getattr(command, source)}))

    return store


PROCEDURES: dict[type[c.Command], Callable[[Game, Any], None]] = {
    c.RenameCampaign: _sets("name", "name"),
    c.SetOptions: _sets("options", "options"),
    c.SaveEffects: _sets("saved_effects", "effects"),
    c.SetCards: _sets("cards", "cards"),
    c.AddCreatures: roster.add_creatures,
    c.EditSheet: roster.edit_sheet,
    c.RenewSheets: roster.renew_sheets,
    c.EditCreature: roster.edit_creature,
    c.Switch: switches.switch,
    c.SetSpent: uses.set_spent,
    c.BreakFree: swallowing.break_free,
    c.HandOut: loot.hand_out,
    c.SplitCoins: loot.split_coins,
    c.LeaveLoot: loot.leave,
    c.Repair: roster.repair,
    c.SetSide: roster.set_side,
    c.SetReactions: roster.set_reactions,
    c.DeleteCreatures: joining.delete_creatures,
    c.Join: joining.join,
    c.AddCopies: joining.add_copies,
    c.Leave: joining.leave,
    c.EndFight: joining.end_fight,
    c.Place: positions.place,
    c.Move: movement.move,
    c.SetHeight: positions.set_height,
    c.Hide: positions.hide,
    c.AddMap: maps.add_map,
    c.EditMap: maps.edit_map,
    c.UseMap: maps.use_map,
    c.DeleteMap: maps.delete_map,
    c.SaveEncounter: encounters.save,
    c.DeleteEncounter: encounters.delete,
    c.SetUpEncounter: encounters.set_up,
    c.RollInitiative: order.roll_initiative,
    c.SetInitiative: order.set_initiative,
    c.Reorder: order.reorder,
    c.StartFight: turns.start_fight,
    c.NextTurn: turns.next_turn,
    c.Delay: interruptions.delay,
    c.Ready: interruptions.ready,
    c.ActNow: interruptions.act_now,
    c.TakeAction: plain_acts.take_action,
    c.AddEffect: effect_commands.add_effect,
    c.EditEffects: effect_commands.edit_effects,
    c.EndEffects: effect_commands.end_effects,
    c.PassEffects: passing.pass_effects,
    c.Climb: climbing.climb,
    c.SetStep: climbing.set_step,
    c.Attack: attack.attack,
    c.Advance: lambda game, command: advance.advance(game, command, rehearse),
    c.TryManeuver: maneuvers.try_maneuver,
    c.Feint: feint.feint,
    c.AidAnother: aid.aid_another,
    c.CoupDeGrace: coup_de_grace.coup_de_grace,
    c.Damage: delivery.deal_damage,
    c.UsePower: casting.use_power,
    c.Bestow: casting.bestow,
    c.Dismiss: dispelling.dismiss,
    c.EndZone: zones.end_zone,
    c.Heal: healing.heal,
    c.GrantTemporaryHp: healing.grant_temporary_hp,
    c.DamageAbility: ability_damage.damage_ability,
    c.RollCheck: saves.roll_check,
    c.SaveAgain: saves.save_again,
    c.RollDice: saves.roll_dice,
    c.SpendSurge: surges.spend_surge,
    c.FirstAid: surges.first_aid,
    c.SpendHeroPoint: hero_points.spend,
    c.AwardHeroPoint: hero_points.award,
    c.Revive: hero_points.revive,
    c.NewGameSession: hero_points.new_game_session,
    c.EndStoryArc: hero_points.end_story_arc,
    c.Rest: rest.rest,
    c.PassTime: rest.pass_time,
}


def execute(game: Game, command: c.Command) -> None:
    game.forced, game.tally, game.abilities, before = command.force, Tally(), Triggers(game), game.campaign
    PROCEDURES[type(command)](game, command)
    falls.settle(game)
    death.settle(game)
    game.abilities.settle()
    if game.fight.started and game.fight.active not in game.fight.combatants:
        joining.carry_on(game)  # it vanished in its own turn
    if isinstance(command, c.Act):
        _after_act(game)
    if (battle_map := game.campaign.map) and battle_map.fog == "sight":
        from limiar.rules.field import fog  # most fights never need it

        fog.lift(game, before)


class _FirstRollError(Exception):
    pass


def rehearse(campaign: Campaign, command: c.Command) -> list[Event]:
    """What a command leads to before its first roll, if each choice is the usual one. Raises RefusedError."""

    def ask(question: Question) -> str:
        if question.dice is not None:
            raise _FirstRollError
        return question.options[0].key

    game = Game(campaign)
    game.ask = ask
    with suppress(_FirstRollError):
        execute(game, command)
    return game.events


def _after_act(game: Game) -> None:
    who = game.tally.strained
    if who and is_strained(game.numbers(who)):
        with effects.watching(game, who):
            game.emit(ActionTaken(who=game.who(who), action="overexert"))
            death.lose_hit_point(game, who)
            death.check_hit_points(game, who)
    interrupter = game.fight.fighting(game.fight.active or "") if game.fight.interrupted else None
    if interrupter and interrupter.one_action and not (interrupter.standard or interrupter.move):
        turns.move_on(game)
