"""Taking the keyboard for a moment, and handing it back."""

from PySide6.QtWidgets import QAbstractSpinBox, QLineEdit, QWidget
from shiboken6 import isValid


def is_text_field(widget: QWidget | None) -> bool:
    return isinstance(widget, QLineEdit | QAbstractSpinBox)


class FocusLoan:
    """The focus never returns to a text field, where the next single-key shortcut would be typed."""

    def __init__(self, borrower: QWidget) -> None:
        self._borrower = borrower
        self._lender: QWidget | None = None

    def borrow(self) -> None:
        focused = self._borrower.window().focusWidget()
        if focused is not None and not self._borrower.isAncestorOf(focused):
            self._lender = None if is_text_field(focused) else focused

    def give_back(self, holder: QWidget) -> None:
        """If `holder` or something in it has the focus."""
        focused = holder.window().focusWidget()
        if focused is None or not holder.isAncestorOf(focused):
            return
        lender = self._lender
        heir = lender if lender and isValid(lender) and lender.isVisible() else self._borrower.parentWidget()
        if heir is not None:
            heir.setFocus()
