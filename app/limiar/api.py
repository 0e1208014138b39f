"""The names that `limiar` exports. Later releases keep them, and their arguments, working."""

from pathlib import Path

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
    "read_sheets",
]


def read_sheets(path: str | Path) -> list[Sheet]:
    """The sheets in any importable file. Raises ValueError, with the cause, when it gives none."""
    # Loaded late, since most scripts read no file.
    from limiar.importing import read_file
    from limiar.storage import sheets
    from limiar.storage.errors import StorageError

    if Path(path).suffix.lower() == sheets.SUFFIX:
        try:
            return [sheets.load(Path(path))]
        except StorageError as error:
            raise ValueError(f"{path}: {error.cause}") from error
    creatures, problems = read_file(path)
    if not creatures:
        raise ValueError(f"{path}: {problems[0].kind} {problems[0].detail}".strip())
    return [creature.sheet for creature in creatures]
