"""The names that `limiar` exports. Later releases keep them, and their arguments, working."""

from collections.abc import Iterable, Mapping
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
from limiar.model.vocabulary import Ability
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
    "build_sheet",
    "read_sheets",
]


def build_sheet(
    name: str,
    ancestry: str,
    classes: Mapping[str, int],
    abilities: Mapping[Ability, int],
    feats: Iterable[str] = (),
    items: Iterable[str] = (),
) -> Sheet:
    """A player character. Raises ValueError for a value that no sheet can hold."""
    from limiar.content.building.assembling import assembled  # late, as `read_sheets` is

    return assembled(name, ancestry, classes, abilities, feats, items)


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
