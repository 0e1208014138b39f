"""How the GM left the window: its size and place, the workspace, and the dividers that were dragged."""

from functools import partial

from PySide6.QtCore import QByteArray, QSize
from PySide6.QtWidgets import QSplitter, QWidget

from limiar.storage.settings import Settings
from limiar.ui.shell.workspaces import workspaces

_FIRST_SIZE = QSize(1600, 900)


class Arrangement:
    """Outlives the window's contents, which a change of campaign, language or theme rebuilds."""

    def __init__(self, window: QWidget, settings: Settings) -> None:
        self._window = window
        self._panes = dict(settings.panes)
        keys = [each.key for each in workspaces()]
        self.workspace = settings.workspace if settings.workspace in keys else keys[0]
        if not window.restoreGeometry(QByteArray.fromHex(settings.geometry.encode())):
            window.resize(_FIRST_SIZE.boundedTo(window.screen().availableSize()))

    def follow(self, key: str, workspace: QWidget) -> None:
        """Put a new workspace's dividers where they were, and note where they go."""
        for number, splitter in enumerate(workspace.findChildren(QSplitter)):
            name = f"{key} {number}"
            if len(sizes := self._panes.get(name, ())) == splitter.count():
                splitter.setSizes(sizes)
                splitter.splitterMoved.emit(sizes[0], 1)  # As if dragged, for one that keeps its own measure.
            splitter.splitterMoved.connect(partial(self._note, name, splitter))

    def noted_in(self, settings: Settings) -> Settings:
        geometry = self._window.saveGeometry().data().hex()
        return settings.but(geometry=geometry, workspace=self.workspace, panes=dict(self._panes))

    def _note(self, name: str, splitter: QSplitter, _position: int, _index: int) -> None:
        self._panes[name] = tuple(splitter.sizes())
