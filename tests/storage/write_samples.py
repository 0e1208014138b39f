"""Write the samples of campaign 3, sheet 2 and library 2. Once they are released, never run it for them."""

import json
import shutil
from pathlib import Path

from pydantic_core import to_jsonable_python

from cast import VALERIA, seat
from limiar.content.creatures import creatures
from limiar.model import commands as c
from limiar.model.base import Frozen
from limiar.model.events import RoundBegan
from limiar.model.log import PAGE
from limiar.rules.combat.decks import CARDS
from limiar.storage import campaigns, sheets
from limiar.storage.library import Kept, Library

FOLDER = Path(__file__).parent / "format-3"


def defaults(family=Frozen):
    found = {}
    for model in family.__subclasses__():
        if model.__module__.startswith("limiar.model"):
            found[model.__name__] = {
                name: {} if isinstance(field.default, Frozen) else to_jsonable_python(field.default)
                for name, field in model.model_fields.items()
                if not field.is_required()
            }
            found |= defaults(model)
    return found


def mid_bite(named):
    """A poison runs, a breath recharges, a rage is on, and a second dose waits for its save."""
    cast = (named[name] for name in ("Giant spider", "Chimera", "Berserker", "Priest"))
    table, her, spider, chimera, berserker, priest = seat(VALERIA.but(max_hp=200, items=()), *cast)
    bite = c.Attack(who=spider, target=her, force=True)
    for command in (
        c.SetCards(cards=CARDS[::20]),
        c.Switch(who=berserker, feature="rage"),
        c.UsePower(who=chimera, power="fire_breath", targets=(berserker,), force=True),
        c.UsePower(who=priest, power="bless", targets=(priest,), force=True),
        bite,
    ):
        table.submit(command)
        while question := table.question:
            _answer(table, question)
    table.submit(bite)
    while table.question.check != "fort":
        _answer(table, table.question)
    earlier = tuple(RoundBegan(round=n + 1) for n in range(2 * PAGE))
    return table.record._replace(log=(*earlier, *table.record.log))


def _answer(table, question):
    if question.dice:
        table.answer(min(19, question.dice.highest) if question.check != "fort" else 1)
    else:
        table.take_default(only_this=True)


def main():
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    named = {sheet.name.en: sheet for sheet in creatures()}
    campaigns.save(FOLDER / "mid-bite.limiar", mid_bite(named))
    sheets.save(FOLDER / "worm.limiar-sheet", named["Purple worm"])
    for name, deleted in (("Purple worm", False), ("Priest", True)):
        kept = Kept(sheet=named[name], source="bestiary.txt")
        Library(FOLDER).put(kept.key, kept, deleted)
    lines = (f"{json.dumps(model)}: {json.dumps(values)}" for model, values in sorted(defaults().items()))
    (FOLDER / "defaults.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
