"""The GM's own spells and abilities, in a table of the library's file."""

from limiar.model.powers import Power
from limiar.storage.library import Library

_TABLE = (
    "CREATE TABLE IF NOT EXISTS spells"
    " (key TEXT PRIMARY KEY, content TEXT NOT NULL, deleted INTEGER NOT NULL)"
)


class KeptSpells(Library):
    """One of each name. The table is made by the first that is kept. A removed one is only marked."""

    def spells(self) -> tuple[list[Power], list[str]]:
        """Those that can be read, and the keys of those that cannot."""
        if not self._select("SELECT 1 FROM sqlite_master WHERE name = 'spells'"):
            return [], []
        whole, spoiled = [], []
        for key, content in self._select("SELECT key, content FROM spells WHERE NOT deleted"):
            try:
                whole.append(Power.model_validate_json(content))
            except ValueError:
                spoiled.append(str(key))
        return whole, spoiled

    def keep(self, power: Power, *, deleted: bool = False) -> None:
        with self._changing() as file:
            file.execute(_TABLE)
            if not deleted and file.execute("SELECT 1 FROM spells WHERE key = ?", [power.key]).fetchone():
                self._back_up(file)
            file.execute(
                "REPLACE INTO spells VALUES (?, ?, ?)", (power.key, power.model_dump_json(), deleted)
            )
