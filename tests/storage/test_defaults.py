"""A value left out of a file takes its default, so a changed default would change saved games."""

import json
from pathlib import Path

from pydantic_core import to_jsonable_python

import limiar.model.record  # noqa: F401 - It imports every stored model.
from limiar.model.base import Frozen

PINNED = Path(__file__).parent / "format-1" / "defaults.json"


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


def test_the_defaults_of_format_1_stand():
    now = defaults()
    for model, pinned in json.loads(PINNED.read_text("utf-8")).items():
        assert pinned.items() <= now[model].items(), model
