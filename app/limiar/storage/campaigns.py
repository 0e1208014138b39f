"""Campaign files: reading, writing and naming them."""

import gc
import itertools
import json
import re
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError

from limiar.model.campaign import Campaign
from limiar.model.events import Event
from limiar.model.log import PAGE, Log, Page
from limiar.model.questions import Pending
from limiar.model.record import Record
from limiar.resources import RESOURCES
from limiar.storage import assets, files, migrations, old_log
from limiar.storage.encoding import FORMAT, MARK, Encoder, page_of, stored_pages
from limiar.storage.errors import StorageError, naming_failures

T = TypeVar("T")

SUFFIX = ".limiar"
TRAVEL_SUFFIX = ".limiar-travel"
EXAMPLE = RESOURCES / "example" / f"broken-bridge{SUFFIX}"
MAX_MEGABYTES = 200

_PARTS = {MARK, "campaign", "pending", "old_log", "log"}


class Stored(NamedTuple):
    """A file as it was read or written."""

    record: Record
    pieces: Sequence[bytes]


def load(path: Path) -> Record:
    return stored(path).record


def stored(path: Path) -> Stored:
    """Raises StorageError, and never changes the file."""
    content = _content(path)
    with _without_collecting():
        return Stored(parse(path, decode(path, content)), [content])


def parse(path: Path, document: dict[str, Any]) -> Record:
    with _without_collecting():
        if unknown := document.keys() - _PARTS:
            raise StorageError("damaged", path, min(unknown))
        campaign = _parsed(path, "campaign", Campaign.model_validate, document.get("campaign"))
        if place := next(_loose_ends(campaign), None):
            raise StorageError("damaged", path, f"campaign.{place}")
        log, waiting = _log(path, document), document.get("pending")
        pending = None if waiting is None else _parsed(path, "pending", Pending.model_validate, waiting)
        return Record(campaign, log, pending)


def _log(path: Path, document: dict[str, Any]) -> Log:
    names, entries = document.get("old_log", []), document.get("log", [])
    if not isinstance(names, list) or not all(map(old_log.is_name, names)):
        raise StorageError("damaged", path, "old_log")
    if not isinstance(entries, list):
        raise StorageError("damaged", path, "log")
    log = Log(tuple(old_log.named(path, names)))
    # An older file holds its whole log, which as events would take hundreds of megabytes.
    for start in range(0, len(entries), PAGE):
        some = entries[start : start + PAGE]
        events = [_parsed(path, f"log.{n}", Event.parse, entry) for n, entry in enumerate(some, start)]
        if len(entries) - start < 2 * PAGE:
            log = log.plus(events)
        else:
            log = Log((*log.pages, Page(_parsed(path, "log", page_of, some))))
    return log


def save(path: Path, record: Record, pictures_of: Path | None = None) -> Stored:
    """Write at once. A file that is already there is replaced only if it is a campaign that opens."""
    with naming_failures(path):
        if path.exists():
            load(path)
    # First, so that the file never names a picture that it lacks.
    if pictures_of is not None and pictures_of != path.resolve():
        assets.store_all(path.resolve(), assets.sound(pictures_of))
    return write(path, record, Encoder())


def create(folder: Path, name: str, record: Record, pictures: Iterable[tuple[str, bytes]]) -> Path:
    """A new campaign, under a name that nothing else has. A failure leaves none of it."""
    path = claim(folder, name)
    try:
        assets.store_all(path, pictures)
        write(path, record, Encoder())
    except Exception:
        shutil.rmtree(assets.folder_of(path), ignore_errors=True)
        give_up(path)
        raise
    return path


def latest_in(folder: Path) -> Path | None:
    """The campaign that was saved last."""
    found = []
    for path in folder.glob(f"*{SUFFIX}"):
        with suppress(OSError):
            if (status := path.stat()).st_size:
                found.append((status.st_mtime_ns, path))
    return max(found)[1] if found else None


def is_travel_file(path: Path) -> bool:
    return path.suffix.lower() == TRAVEL_SUFFIX


def backups_folder(campaign: Path) -> Path:
    target = campaign.resolve()
    return target.parent / f"{target.name}.backups"


def write(path: Path, record: Record, encoder: Encoder, over: Sequence[bytes] | None = None) -> Stored:
    log = Log.of(record.log)
    pieces = encoder.encode(record._replace(log=log))
    refuse_oversize(path, sum(map(len, pieces)))  # It could not be opened again.
    old_log.store(path, stored_pages(log))  # First, so that the file never names a page that it lacks.
    files.replace(path, pieces, over=over)
    return Stored(record, pieces)


def file_name(title: str, suffix: str = SUFFIX) -> str:
    """A name that Windows, macOS and Linux all accept."""
    stem = " ".join(re.sub(r"[^\w\-()']", " ", title).split())[:50].strip() or "Limiar"
    device = re.fullmatch(r"con|prn|aux|nul|(com|lpt)\w", stem, re.IGNORECASE)
    return f"{stem}{'_' if device else ''}{suffix}"


def claim(folder: Path, campaign_name: str) -> Path:
    """Create an empty file under a name that nothing else has."""
    path = first = folder / file_name(campaign_name)
    numbers = itertools.count(2)
    with naming_failures(first):
        folder.mkdir(parents=True, exist_ok=True)
        while True:
            # What a deleted campaign left behind must not pass to a new one.
            if not (backups_folder(path).exists() or assets.folder_of(path).exists()):
                with suppress(FileExistsError):
                    path.touch(exist_ok=False)
                    return path
            path = first.with_stem(f"{first.stem} {next(numbers)}")


def give_up(claimed: Path) -> None:
    """Undo `claim`, unless something was saved there. The empty file would look like a ruined campaign."""
    with suppress(OSError):
        if claimed.stat().st_size == 0:
            claimed.unlink()


def read(path: Path) -> dict[str, Any]:
    """The JSON of a campaign in a format that this version knows, not yet validated."""
    return decode(path, _content(path))


def _content(path: Path) -> bytes:
    with naming_failures(path):
        refuse_oversize(path, path.stat().st_size)
        if not path.is_file():
            raise StorageError("not_a_campaign", path)
        return path.read_bytes()


def decode(path: Path, content: bytes) -> dict[str, Any]:
    try:
        document = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise _unparsed(path, content, error) from error
    version = document.get(MARK) if isinstance(document, dict) else None
    if type(version) is not int or version < 1:
        raise StorageError("not_a_campaign", path)
    if version > FORMAT:
        raise StorageError("newer", path, version)
    migrations.campaign(document, version)
    return dict(document)


def _unparsed(path: Path, content: bytes, error: Exception) -> StorageError:
    if f'"{MARK}"'.encode() not in content[:100]:
        return StorageError("not_a_campaign", path)
    if isinstance(error, UnicodeDecodeError):
        return StorageError("damaged", path, content.count(b"\n", 0, error.start) + 1)
    return StorageError("damaged", path, error.lineno if isinstance(error, json.JSONDecodeError) else 1)


def refuse_oversize(path: Path, size: int) -> None:
    if size > MAX_MEGABYTES * 1_000_000:
        raise StorageError("too_large", path, MAX_MEGABYTES)


def _parsed(path: Path, place: str, parse: Callable[[Any], T], data: Any) -> T:
    try:
        return parse(data)
    except ValidationError as error:
        raise StorageError("damaged", path, ".".join(map(str, (place, *error.errors()[0]["loc"])))) from error
    except (ValueError, TypeError, RecursionError) as error:
        raise StorageError("damaged", path, place) from error


def _loose_ends(campaign: Campaign) -> Iterator[str]:
    """The places that name a creature or a slot which is not there."""
    fight = campaign.fight
    yield from (f"creatures.{key}.id" for key, creature in campaign.creatures.items() if key != creature.id)
    yield from (f"fight.combatants.{key}" for key in fight.combatants if key not in campaign.creatures)
    if {slot.creature for slot in fight.lineup} != fight.combatants.keys():
        yield "fight.order"
    if fight.slot is not None and all(slot.id != fight.slot for slot in fight.order):
        yield "fight.slot"
    if fight.active is not None and fight.active not in fight.combatants:
        yield "fight.active"


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Loading makes many objects and no cycles, so searching for garbage meanwhile only slows it."""
    collecting = gc.isenabled()  # It is off while the program starts, and must stay so.
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()
