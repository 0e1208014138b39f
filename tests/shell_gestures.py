"""Using the window's menus and banners."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QPushButton

from limiar.model.commands import RenameCampaign


def choose(window, name):
    window.top_bar.findChild(QAction, name).trigger()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def press(banner, text):
    next(
        each for each in banner.findChildren(QPushButton) if each.text() == text and each.isVisible()
    ).click()


def rename(window, name):
    window.desk.submit(RenameCampaign(name=name))
