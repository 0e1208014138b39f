"""A record as JSON text, a creature or an event a line. Only what has changed is serialised again."""

import json
import time
from collections.abc import Iterable
from functools import cache
from typing import get_args

from limiar.model.base import Frozen, Tagged
from limiar.model.creature import Creature
from limiar.model.events import Event
from limiar.model.log import Log
from limiar.model.record import Record
from limiar.storage.old_log import StoredPage

MARK = "limiar"
FORMAT = 3

_BATCH = 64  # events of the tail that are serialised together


class Encoder:
    """Remembers the last record that it encoded. For one thread at a time."""

    def __init__(self) -> None:
        self._creatures: dict[str, tuple[Creature, bytes]] = {}
        self._batches: list[tuple[tuple[Event, ...], bytes]] = []

    def encode(self, record: Record) -> list[bytes]:
        """The file, in pieces. It only names the log's full pages."""
        log = Log.of(record.log)
        names = [page.name for page in stored_pages(log)]
        fields = _fields(record.campaign.but(creatures={}))
        return [
            b'{\n"%s": %d,\n"campaign": {\n' % (MARK.encode(), FORMAT),
            *(b"  %s: %s,\n" % (_json(key), _json(value)) for key, value in fields.items()),
            b'  "creatures": {\n',
            b",\n".join(self._roster(record)),
            b'\n  }\n},\n"pending": %s,\n' % _json(record.pending),
            b'"old_log": %s,\n' % _json(names) if names else b"",
            b'"log": [',
            *self._log(log.tail),
            b"\n]\n}\n",
        ]

    def _roster(self, record: Record) -> list[bytes]:
        known = {}
        for key, creature in record.campaign.creatures.items():
            entry = self._creatures.get(key)
            if entry is None or entry[0] is not creature:
                entry = creature, b"    %s: %s" % (_json(key), _json(creature))
                _let_others_run()
            known[key] = entry
        self._creatures = known
        return [line for _, line in known.values()]

    def _log(self, log: tuple[Event, ...]) -> list[bytes]:
        batches = []
        for number, start in enumerate(range(0, len(log), _BATCH)):
            events = log[start : start + _BATCH]
            # Tuples compare their members by identity first, so an unchanged batch costs almost nothing.
            if number < len(self._batches) and self._batches[number][0] == events:
                batches.append(self._batches[number])
            else:
                batches.append((events, b"," + _lines(events) if number else _lines(events)))
                _let_others_run()
        self._batches = batches
        return [text for _, text in batches]


def stored_pages(log: Log) -> list[StoredPage]:
    """Its full pages as text. From then on the log holds them in that form, and lets go of their events."""
    stored = []
    for page in log.pages:
        if not isinstance(events := page.events, StoredPage):
            page.events = events = page_of(events)
            _let_others_run()
        stored.append(events)
    return stored


def page_of(entries: Iterable[object]) -> StoredPage:
    """From events, or from their data in today's format."""
    return StoredPage.of(b'{\n"format": %d,\n"log": [%s\n]\n}\n' % (FORMAT, _lines(entries)))


def _lines(entries: Iterable[object]) -> bytes:
    return b",".join(b"\n  " + _json(entry) for entry in entries)


def _fields(model: Frozen) -> dict[str, object]:
    kind: type = type(model)
    defaults = _defaults(kind)
    fields = {"is": kind.__name__} if isinstance(model, Tagged) else {}
    return fields | {
        name: value for name, value in vars(model).items() if name not in defaults or value != defaults[name]
    }


@cache
def _defaults(model: type[Frozen]) -> dict[str, object]:
    """What a file may leave out. Never a tag, such as an item's `kind`, which tells models apart."""
    return {
        name: field.get_default(call_default_factory=True)
        for name, field in model.model_fields.items()
        if not field.is_required() and get_args(field.annotation) != (field.default,)
    }


_write_json = json.JSONEncoder(ensure_ascii=False, allow_nan=False, default=_fields).encode


def _json(value: object) -> bytes:
    return _write_json(value).encode()


def _let_others_run() -> None:
    # Otherwise the window's thread waits 5 ms for the interpreter at each of its calls from Qt.
    time.sleep(0)
