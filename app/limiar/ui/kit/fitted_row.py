"""A row of choices that never takes a second line."""

from collections.abc import Iterable, Iterator, Sequence

from PySide6.QtWidgets import QWidget

from limiar.text.language import translate
from limiar.ui.kit.choices import Choice, ChoiceRow, open_menu
from limiar.ui.kit.labels import plain_tooltip

_PADDING = 20  # the least that a button takes beside its text


class FittedRow(ChoiceRow):
    """Short of room, it drops its arrows, then its keys, and then folds its end into a menu."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, role="act", spacing=4)
        self._offered: Sequence[Choice] = ()

    def hasHeightForWidth(self) -> bool:
        return False  # or its holder would make room for a second line while it is being narrowed

    def show_fitting(self, versions: Iterable[Sequence[Choice]], room: int) -> None:
        """The first of ever narrower versions that fits."""
        for choices in self._narrowing(versions):
            if self._could_fit(choices, room):
                self.show_choices(choices)
                if self.needed_width() <= room:
                    return
        self.show_choices(choices)

    def button_of(self, key: str) -> QWidget | None:
        """The one that stands for the choice with this key."""
        place = self._place_of(key)
        return None if place is None else self.buttons[min(place, len(self.choices) - 1)]

    def press(self, key: str) -> None:
        place, button = self._place_of(key), self.button_of(key)
        if place is None or button is None:
            return
        if run := self._offered[place].run:
            run()
        else:
            open_menu(button, self._offered[place].submenu())

    def _place_of(self, key: str) -> int | None:
        return next((place for place, choice in enumerate(self._offered) if choice.key == key), None)

    def _narrowing(self, versions: Iterable[Sequence[Choice]]) -> Iterator[Sequence[Choice]]:
        for version in versions:
            self._offered = version
            yield version
        yield [one._replace(arrow=False) for one in self._offered]
        bare = [
            one._replace(key="", tooltip=one.tooltip + plain_tooltip(one.key and f"{one.text} ({one.key})"))
            for one in self._offered
        ]
        yield bare
        for kept in reversed(range(len(bare) - 1)):
            rest = [one._replace(text=one.spoken or one.text) for one in bare[kept:]]
            yield [
                *bare[:kept],
                Choice(translate("Panels", "The rest"), menu=rest, icon="more", icon_only=True),
            ]

    def _could_fit(self, choices: Sequence[Choice], room: int) -> bool:
        """Measuring the words is much quicker than dressing the buttons."""
        words = "".join(choice.text for choice in choices if not choice.icon_only)
        return self.fontMetrics().horizontalAdvance(words) + _PADDING * len(choices) <= room
