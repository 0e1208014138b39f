"""The spells that the GM keeps in the library, as the window sees them."""

from pathlib import Path

from limiar.model.powers import Power
from limiar.storage.errors import StorageError
from limiar.storage.kept_spells import KeptSpells
from limiar.ui.desk.desk import Desk


class Shelf:
    """A service of the desk. It reads the file again whenever any program has changed it."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._stamp: object = None
        self._spells: dict[str, Power] = {}
        self.problem: StorageError | None = None

    def spells(self) -> dict[str, Power]:
        """By key. With no file, or one that cannot be read, there are none."""
        try:
            file = self._file()
            if (stamp := file.stamp()) != self._stamp:
                whole, spoiled = file.spells()
                self._stamp, self._spells = stamp, {power.key: power for power in whole}
                self.problem = StorageError("damaged", file.path, ", ".join(spoiled)) if spoiled else None
        except StorageError as error:
            self._stamp, self._spells = None, {}
            self.problem = None if error.cause == "missing" else error
        return self._spells

    def keep(self, power: Power, *, deleted: bool = False) -> None:
        """Without what belongs to its caster. Raises StorageError."""
        if power.spell_level is not None:
            power = power.but(casting="known", daily_uses=0, metamagic=(), caster_level=None, ability=None)
        self._file().keep(power, deleted=deleted)
        self._stamp = None

    def _file(self) -> KeptSpells:
        if self._desk.data_dir is None:
            raise StorageError("missing", Path())
        return KeptSpells(self._desk.data_dir)
