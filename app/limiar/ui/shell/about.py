"""Who made what, and under which licences."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QTabWidget, QWidget

from limiar import __version__
from limiar.resources import RESOURCES
from limiar.text.language import translate
from limiar.ui.kit.buttons import button
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import vbox


class About(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(translate("About", "About Limiar"))
        self.resize(760, 600)
        column = vbox(
            label("Limiar", "title"),
            label(translate("About", "Version {number}").format(number=__version__), "muted"),
            on=self,
            spacing=10,
            margins=(20, 16, 20, 16),
        )
        for paragraph in _credits():
            column.addWidget(label(paragraph, wrap=True))
        licences = QTabWidget()
        licences.setAccessibleName(translate("About", "Licences"))
        for title, file in _licences().items():
            text = QPlainTextEdit((RESOURCES / "licenses" / file).read_text(encoding="utf-8"), readOnly=True)
            text.setAccessibleName(title)
            licences.addTab(text, title)
        column.addWidget(licences, 1)
        close = button(translate("About", "Close"), "primary")
        close.clicked.connect(self.accept)
        column.addWidget(close, 0, Qt.AlignmentFlag.AlignRight)


def _licences() -> dict[str, str]:
    return {
        "Qt": "Qt.txt",
        "LGPL 3": "LGPL-3.0.txt",
        "GPL 3": "GPL-3.0.txt",
        translate("About", "Qt's libraries"): "libraries/Qt-third-party.txt",
        translate("About", "Importing's libraries"): "libraries/Importing-third-party.txt",
        "Apache 2": "libraries/Apache-2.0.txt",
        "Inter": "Inter-OFL.txt",
        "Alegreya": "Alegreya-OFL.txt",
        translate("About", "Icons"): "game-icons-CC-BY-3.0.txt",
    }


def _credits() -> list[str]:
    return [
        translate(
            "About",
            "Limiar runs Pathfinder 1e fights under “Combate Avançado”, the house rules written by Bastet.",
        ),
        translate(
            "About",
            "The Inter and Alegreya fonts are under the SIL Open Font License. The icons from game-icons.net "
            "are by Lorc, Delapouite and others, under CC BY 3.0.",
        ),
        translate(
            "About",
            "Limiar is free software under the MIT licence, built with Qt for Python (LGPL 3). "
            "Pathfinder is a trademark of Paizo Inc., which does not endorse this program.",
        ),
    ]
