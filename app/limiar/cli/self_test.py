"""`limiar --self-test`: does each thing that the program can do, in a scratch folder and with no display."""

import re
import sys
import tempfile
from argparse import Namespace
from collections.abc import Callable
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication

from limiar.cli.console import fail
from limiar.model.commands import Attack, RollInitiative, StartFight
from limiar.model.events import Attacked, Damaged
from limiar.model.vocabulary import CONDITIONS
from limiar.rules.stats import numbers
from limiar.storage import campaigns
from limiar.storage.errors import StorageError
from limiar.table import Table
from limiar.text.language import current_language, translate, using_language
from limiar.text.storage import storage_problem
from limiar.ui.desk.preferences import Preferences
from limiar.ui.kit.theme import icons
from limiar.ui.kit.theme.theme import load_fonts
from limiar.ui.shell.window import MainWindow
from limiar.ui.shell.workspaces import workspaces

_STAT_BLOCK = """Toll Keeper CR 1
XP 400
N Medium humanoid (human)
Init +1; Senses Perception +0
DEFENSE
AC 13, touch 11, flat-footed 12 (+2 armor, +1 Dex)
hp 15 (2d10+4)
Fort +5, Ref +1, Will +0
OFFENSE
Speed 30 ft.
Melee club +4 (1d6+2)
STATISTICS
Str 14, Dex 12, Con 14, Int 10, Wis 10, Cha 10
Base Atk +2; CMB +4; CMD 15
"""


def main(_options: Namespace, _preferences: Preferences) -> int:
    app = QApplication.instance() or QApplication(["limiar", "-platform", "offscreen"])
    language = current_language()
    checks: list[tuple[str, Callable[[Path], None]]] = [
        (translate("SelfTest", "fonts, icons and the example"), _resources),
        (translate("SelfTest", "both languages"), _languages),
        (translate("SelfTest", "an attack"), _attack),
        (translate("SelfTest", "saving and reopening at a question"), _saving),
        (translate("SelfTest", "importing a stat block"), _importing),
        (translate("SelfTest", "the library"), _library),
        (translate("SelfTest", "printing to PDF"), _printing),
        (translate("SelfTest", "a forecast in worker processes"), _forecast),
        (translate("SelfTest", "the guide and its pictures"), _guide),
        (translate("SelfTest", "the window"), _window),
    ]
    with tempfile.TemporaryDirectory(prefix="limiar-") as scratch:
        for name, check in checks:
            error = _attempt(check, Path(scratch))
            with using_language(language):
                if error:
                    cause = storage_problem(error) if isinstance(error, StorageError) else repr(error)
                    failure = translate("SelfTest", "The self-test failed at {check}: {cause}")
                    return fail(failure.format(check=name, cause=cause))
                print(translate("SelfTest", "Passed: {check}").format(check=name))
    app.processEvents()
    with using_language(language):
        compiled = translate("SelfTest", "The rules are compiled.")
        plain = translate("SelfTest", "The rules are not compiled; forecasts are quicker in the packages.")
    print(compiled if numbers.__file__.endswith(tuple(EXTENSION_SUFFIXES)) else plain)
    return 0


def _attempt(check: Callable[[Path], None], scratch: Path) -> BaseException | None:
    # Qt hands an exception in a slot or in painting to the hook, and carries on.
    errors: list[BaseException] = []
    hook, sys.excepthook = sys.excepthook, lambda _kind, error, _trace: errors.append(error)
    try:
        check(scratch)
    except Exception as error:
        errors.append(error)
    finally:
        sys.excepthook = hook
    return errors[0] if errors else None


def _expect(found: object, wanted: object) -> None:
    if found != wanted:
        raise AssertionError(f"{found!r:.100} != {wanted!r:.100}")


def _resources(_scratch: Path) -> None:
    load_fonts()
    _expect({"Inter", "Alegreya"} - set(QFontDatabase.families()), set())
    blank = icons.pixmap("undo", 16).toImage()
    blank.fill(0)
    names = ["limiar", *icons.token_icons(), *(f"condition-{condition}" for condition in CONDITIONS)]
    _expect([name for name in names if icons.pixmap(name, 16).toImage() == blank], [])
    _expect(bool(campaigns.load(campaigns.EXAMPLE).campaign.fight.lineup), True)


def _languages(_scratch: Path) -> None:
    with using_language("pt_BR"):
        _expect(_rounds(2), "2 rodadas")
    with using_language("en"):
        _expect(_rounds(2), "2 rounds")


def _rounds(count: int) -> str:
    # A plural, since English has no other need of its catalogue.
    return translate("SelfTest", "%n round(s)", None, count)


def _mid_attack() -> Table:
    """The example's fight, with the die of a foe's attack on a player character still to be rolled."""
    table = Table(campaigns.load(campaigns.EXAMPLE), seed=1)
    for command in (RollInitiative(), StartFight()):
        table.submit(command)
        _settle(table)
    last = {creature.side: creature.id for creature in table.campaign.creatures.values()}
    table.submit(Attack(who=last["foes"], target=last["party"], force=True))
    _expect(table.question and table.question.topic, "attack")
    return table


def _settle(table: Table) -> None:
    while table.question:
        table.take_default()


def _attack(_scratch: Path) -> None:
    table = _mid_attack()
    table.answer(20)
    _settle(table)
    _expect([event.outcome for event in table.log if isinstance(event, Attacked)], ["hit"])
    _expect(any(isinstance(event, Damaged) for event in table.log), True)


def _saving(scratch: Path) -> None:
    table, path = _mid_attack(), scratch / f"Ação{campaigns.SUFFIX}"
    campaigns.save(path, table.record)
    reopened = Table(campaigns.load(path))
    _expect(reopened.question, table.question)
    _expect(reopened.record, table.record)


def _importing(scratch: Path) -> None:
    from limiar.importing import read_file

    # Each of these needs a library that is loaded late, and so could be missing from a package.
    forms = {
        "a.txt": _STAT_BLOCK,
        "a.html": f"<pre>{_STAT_BLOCK}</pre>",
        "a.md": _STAT_BLOCK.replace("Init", "[b]Init[/b]"),
    }
    for name, text in forms.items():
        (scratch / name).write_text(text, encoding="utf-16")
        sheets = [creature.sheet for creature in read_file(scratch / name).creatures]
        _expect([(sheet.name, sheet.max_hp, sheet.bab) for sheet in sheets], [("Toll Keeper", 15, 2)])
    for name, text, cause in (
        ("b.md", "```statblock\n[", "note_damaged"),
        ("b.ods", "PK", "workbook_damaged"),
    ):
        (scratch / name).write_text(text, encoding="utf-8")
        _expect([problem.kind for problem in read_file(scratch / name).problems], [cause])


def _library(scratch: Path) -> None:
    from limiar.importing import read_text
    from limiar.ui.desk.library import CreatureLibrary
    from limiar.ui.desk.library_entry import kept_from

    kept, library = kept_from(read_text(_STAT_BLOCK).creatures[0]), CreatureLibrary(scratch / "library")
    _expect([len(library.file.add([(kept.key, kept)]).new) for _ in range(2)], [1, 0])
    library.refresh()
    _expect([library.get(listing.key) for listing in library.index().find("toll keeper")], [kept])
    _expect([listing.en for listing in library.index().find("lobo")[:1]], ["Wolf"])


def _printing(scratch: Path) -> None:
    from limiar.ui.printing.pdf import write_sheets

    campaign, path = campaigns.load(campaigns.EXAMPLE).campaign, scratch / "sheets.pdf"
    write_sheets(path, list(campaign.creatures.values())[:1], campaign.options, "Limiar", "a4", "pt_BR")
    content = path.read_bytes()
    _expect((content[:5], b"/FontFile" in content, b"%%EOF" in content[-16:]), (b"%PDF-", True, True))


def _forecast(_scratch: Path) -> None:
    from limiar.forecast import batches, setup
    from limiar.forecast.simulation import simulate
    from limiar.importing import read_text

    sheets = [creature.sheet for creature in read_text(_STAT_BLOCK).creatures]
    job = batches.Job(setup.from_sheets(sheets, sheets), 4, setup.Behavior(), 1)
    here = [simulate(job.campaign, job.behavior, job.seed, number)[0] for number in range(job.fights)]
    _expect(sorted(result for _, batch in batches.run([job], 2) for result in batch), here)


def _guide(_scratch: Path) -> None:
    from limiar.ui.shell.help import pages
    from limiar.ui.shell.help.reader import Reader

    reader = Reader()
    for name in pages.GUIDES.values():
        reader.show_markdown(text := pages.source(name))
        _expect([section.title for section in reader.sections[1:]], pages.headings(name))
        pictures = re.findall(r"\]\((images/[^)]+)\)", text)
        _expect({reader.loadResource(0, picture).width() > 1 for picture in pictures}, {True})
    reader.deleteLater()


def _window(scratch: Path) -> None:
    from limiar.ui.workspaces.players.window import PlayersWindow

    window = MainWindow(scratch / "data")
    # Left to the layout, the minimum changes with each workspace, and the offscreen platform warns of it.
    window.setMinimumSize(window.size())
    try:
        window.desk.select(list(window.desk.campaign.creatures)[:1])
        for language in ("pt_BR", "en"):
            window.prefer(language=language)
            for workspace in workspaces():
                window.show_workspace(workspace.key)
                window.grab()
        players = PlayersWindow(window.desk, window.preferences.settings.players_view, 100)
        players.grab()
        players.deleteLater()
        _expect(bool(players.scene.figures), True)
        _expect(window.document.problem, None)
        _expect(window.notices.news.message(), "")
    finally:
        window.document.close()
        window.deleteLater()
