"""The one reducer: which procedure plays each command."""

from collections.abc import Callable
from typing import Any

from limiar.model import commands as c
from limiar.rules import attack, climbing, damage, effect_commands, healing, order, positions, roster, turns
from limiar.rules.game import Game

PROCEDURES: dict[type[c.Command], Callable[[Game, Any], None]] = {
    c.RenameCampaign: roster.rename_campaign,
    c.AddCreatures: roster.add_creatures,
    c.EditSheet: roster.edit_sheet,
    c.EditCreature: roster.edit_creature,
    c.SetReactions: roster.set_reactions,
    c.DeleteCreatures: roster.delete_creatures,
    c.Join: roster.join,
    c.AddCopies: roster.add_copies,
    c.Leave: roster.leave,
    c.Place: positions.place,
    c.RollInitiative: order.roll_initiative,
    c.SetInitiative: order.set_initiative,
    c.Reorder: order.reorder,
    c.StartFight: turns.start_fight,
    c.NextTurn: turns.next_turn,
    c.EndFight: roster.end_fight,
    c.AddEffect: effect_commands.add_effect,
    c.EditEffects: effect_commands.edit_effects,
    c.EndEffects: effect_commands.end_effects,
    c.Climb: climbing.climb,
    c.SetStep: climbing.set_step,
    c.Attack: attack.attack,
    c.Damage: damage.damage,
    c.Heal: healing.heal,
}


def execute(game: Game, command: c.Command) -> None:
    game.forced = command.force
    PROCEDURES[type(command)](game, command)
