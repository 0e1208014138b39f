"""The names that `limiar` exports. Later releases keep them, and their arguments, working."""

from limiar.model.campaign import Campaign
from limiar.model.commands import (
    AddCreatures,
    AddEffect,
    Attack,
    Damage,
    EndFight,
    Heal,
    Join,
    NextTurn,
    PassTime,
    Rest,
    SetInitiative,
    StartFight,
    UsePower,
)
from limiar.model.items import Armor, DamageDice, Shield, Weapon
from limiar.model.options import Options
from limiar.model.payloads import EffectSpec
from limiar.model.refusal import RefusedError
from limiar.model.sheet import Sheet
from limiar.table import ImpossibleAnswerError, Table

__all__ = [
    "AddCreatures",
    "AddEffect",
    "Armor",
    "Attack",
    "Campaign",
    "Damage",
    "DamageDice",
    "EffectSpec",
    "EndFight",
    "Heal",
    "ImpossibleAnswerError",
    "Join",
    "NextTurn",
    "Options",
    "PassTime",
    "RefusedError",
    "Rest",
    "SetInitiative",
    "Sheet",
    "Shield",
    "StartFight",
    "Table",
    "UsePower",
    "Weapon",
]
