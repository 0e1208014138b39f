"""Makes every picture in docs/images from the real window, on the example campaign with seeded dice.

usage: python packaging/screenshots.py [SCENE...]

It needs Limiar's environment, no display, and `pdftoppm` (Poppler) and `magick` or `convert` (ImageMagick).
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import chdir
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from limiar.model import commands
from limiar.model.base import Language
from limiar.table import Table
from limiar.text.language import current_language
from limiar.text.names import effect_name
from limiar.ui.printing.pdf import write_sheets
from limiar.ui.shell.window import MainWindow
from limiar.ui.workspaces.bestiary.workspace import BestiaryWorkspace
from limiar.ui.workspaces.encounters.workspace import EncountersWorkspace
from limiar.ui.workspaces.forecast.screen import ForecastScreen

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
LANGUAGES: tuple[Language, ...] = ("en", "pt_BR")
WIDTH, HEIGHT = 1366, 768
SEED = 3
DAGNA, GIANT, CAPTAIN, TOLLHOUSE, AMBUSH = "1", "5", "6", "21", "22"  # ids in the example


def settle() -> None:
    QTest.qWait(300)


def type_keys(text: str) -> None:
    for letter in text:
        QTest.keyClicks(QApplication.focusWidget() or QApplication.topLevelWidgets()[0], letter)
        QApplication.processEvents()


def photograph(window: QWidget) -> QImage:
    """With the popovers and cards that float over it, which are windows of their own."""
    settle()
    image = window.grab().toImage()
    with QPainter(image) as painter:
        for each in QApplication.topLevelWidgets():
            if each.isVisible() and each.windowType() != Qt.WindowType.Window:
                painter.drawPixmap(window.mapFromGlobal(each.mapToGlobal(QPoint())), each.grab())
    return image


def play(window: MainWindow, command: commands.Command) -> None:
    """Leaves every die and choice to Limiar. A refusal stops the script."""
    window.desk.table.submit(command)
    while window.desk.table.question:
        window.desk.table.take_default()
    window.desk.changed.emit()


def start_at_turn_of(window: MainWindow, who: str) -> None:
    play(window, commands.StartFight(flat_footed=False))
    while window.desk.campaign.fight.active != who:
        play(window, commands.NextTurn())


def spring_the_ambush(window: MainWindow) -> None:
    play(window, commands.SetUpEncounter(id=AMBUSH))
    play(window, commands.EditMap(id=TOLLHOUSE, fog="sight"))


def open_the_ambush(window: MainWindow) -> EncountersWorkspace:
    window.show_workspace("encounters")
    page = window.findChildren(EncountersWorkspace)[0]
    settle()
    # The list is sorted by name, which differs between the languages.
    for row in range(page.shelf.model.rowCount()):
        if page.current != AMBUSH:
            page.shelf.list.setCurrentIndex(page.shelf.model.index(row))
    return page


def fight(window: MainWindow) -> QImage:
    start_at_turn_of(window, CAPTAIN)
    for who, keys in ((GIANT, "25"), (DAGNA, "12")):
        window.desk.select([who])
        type_keys(keys + "\r")
    type_keys("w")
    question = window.desk.table.question
    if question is None or not any(option.offer == "parry" for option in question.options):
        raise SystemExit("The captain's attack no longer stops at Dagna's parry.")
    return photograph(window)


def condition(window: MainWindow) -> QImage:
    start_at_turn_of(window, DAGNA)
    window.desk.select([GIANT])
    type_keys("c" + effect_name("frightened")[:4].lower())
    return photograph(window)


def fog(window: MainWindow) -> QImage:
    spring_the_ambush(window)
    window.desk.select([DAGNA])
    return photograph(window)


def players(window: MainWindow) -> QImage:
    spring_the_ambush(window)
    screen = window.players.open()
    screen.resize(WIDTH, HEIGHT)
    settle()
    window.fit_players()
    return photograph(screen)


def sheet(window: MainWindow) -> QImage:
    window.show_sheet(DAGNA)
    return photograph(window)


def bestiary(window: MainWindow) -> QImage:
    window.show_workspace("bestiary")
    window.findChildren(BestiaryWorkspace)[0].finder.setFocus()
    type_keys("gi")
    return photograph(window)


def encounter(window: MainWindow) -> QImage:
    open_the_ambush(window)
    return photograph(window)


def forecast(window: MainWindow) -> QImage:
    open_the_ambush(window).header.forecast.click()
    run = window.findChildren(ForecastScreen)[0].run
    while run and run.running:
        settle()
    if not (run and run.complete):
        raise SystemExit("The forecast did not finish.")
    return photograph(window)


def printed(window: MainWindow) -> QImage:
    campaign, pdf = window.desk.campaign, Path("sheet.pdf")
    write_sheets(pdf, [campaign.creatures[DAGNA]], campaign.options, campaign.name, "a4", current_language())
    page = subprocess.run(
        ["pdftoppm", "-png", "-r", "100", "-singlefile", pdf], check=True, capture_output=True
    )
    return QImage.fromData(page.stdout)


SCENES: dict[str, Callable[[MainWindow], QImage]] = {
    scene.__name__: scene
    for scene in (fight, condition, fog, players, sheet, bestiary, encounter, forecast, printed)
}


def shoot(name: str, language: Language) -> None:
    window = MainWindow(Path(name, language).resolve(), None, language)
    window.desk.table = Table(window.desk.table.record, seed=SEED)
    window.prefer(theme="dark")  # which rebuilds the contents on the seeded table
    window.resize(WIDTH, HEIGHT)
    window.show()
    window.activateWindow()
    settle()
    SCENES[name](window).save("shot.bmp")
    window.close()
    target = IMAGES / f"{name}.{language.replace('_', '-')}.png"
    magick = shutil.which("magick") or "convert"
    subprocess.run([magick, "shot.bmp", "-strip", "+dither", "-colors", "255", f"PNG8:{target}"], check=True)
    print(f"{target.name}: {target.stat().st_size // 1000} kB")


def main(names: list[str]) -> None:
    if not set(names) <= set(SCENES):
        raise SystemExit(f"The scenes are: {', '.join(SCENES)}.")
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        # Qt's default offscreen display is smaller than the window, and would push popovers aside.
        screens = {"screens": [{"name": "screen", "width": 1920, "height": 1080}]}
        Path("screens.json").write_text(json.dumps(screens), encoding="utf-8")
        os.environ["QT_QPA_PLATFORM"] = "offscreen:configfile=screens.json"
        os.environ["QT_LOGGING_RULES"] = "default.warning=false"  # or every window says it has no manager
        app = QApplication(["limiar"])
        app.setCursorFlashTime(0)
        for name in names or SCENES:
            for language in LANGUAGES:
                shoot(name, language)


if __name__ == "__main__":
    main(sys.argv[1:])
