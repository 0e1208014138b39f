"""The one style sheet. A widget picks a variant with its `role` property (see `theme.set_role`).

Buttons             primary, flat, act (narrow), chip, segment (accent when checked), danger
Labels              title, heading (small capitals), strong, number, muted, caption, accent, error
Frames and widgets  panel, card, sunken, strip, hint, divider

No rule matches every widget, and fonts and plain colours come from the application, which keeps
building and painting cheap. A border is always present, so that focus never moves anything.
"""

from string import Template

from limiar.ui.kit.theme.palette import Colors

_SHEET = """
QPushButton, QToolButton { background: $raised; color: $text; border: 1px solid transparent;
    border-radius: 6px; padding: 5px 10px; min-height: 16px; outline: 0; }
QToolButton { padding: 4px; }
QPushButton[role="flat"], QToolButton[role="flat"] { background: transparent; }
QPushButton[role="chip"], QToolButton[role="chip"] { padding: 3px 6px; font-size: 12px; border-radius: 5px; }
QPushButton[role="chip"] { text-align: left; }
QPushButton[role="segment"] { padding: 4px 3px; font-size: 11px; border-radius: 4px; color: $muted;
    min-width: 24px; }
QPushButton[role="act"] { padding: 5px 7px; }
QPushButton[role="danger"] { color: $danger; }
QPushButton:hover, QToolButton:hover { background: $hover; }
QPushButton:pressed, QToolButton:pressed { background: $empty; }
QPushButton:checked, QToolButton:checked { background: $active; color: $accent; border-color: $accent; }
QPushButton:focus, QToolButton:focus { border-color: $text; }
QPushButton[role="primary"], QToolButton[role="primary"], QPushButton[role="segment"]:checked {
    background: $accent; color: $on_accent; font-weight: 600; }
QPushButton[role="primary"]:hover, QPushButton[role="primary"]:focus { background: $accent_hover; }
QPushButton:disabled, QToolButton:disabled { color: $disabled; }
QPushButton[role="primary"]:disabled { background: $raised; }
QPushButton::menu-indicator { image: url(icons:chevron-down.svg); width: 10px; height: 10px;
    subcontrol-origin: padding; subcontrol-position: center right; right: 7px; }
QToolButton::menu-indicator { image: none; }

QLineEdit, QAbstractSpinBox, QComboBox, QPlainTextEdit, QTextEdit { background: $background; color: $text;
    placeholder-text-color: $muted; border: 1px solid $empty; border-radius: 6px; padding: 4px 6px; }
QLineEdit, QComboBox { min-height: 18px; }
QLineEdit:focus, QAbstractSpinBox:focus, QComboBox:focus, QPlainTextEdit:focus, QTextEdit:focus {
    border-color: $accent; }
QLineEdit:disabled, QAbstractSpinBox:disabled, QComboBox:disabled { color: $disabled; border-color: $border; }
QLineEdit[role="error"] { border-color: $danger; }
QTextBrowser { background: transparent; border-color: transparent; border-radius: 0; padding: 0; }
QAbstractItemView QLineEdit, QAbstractItemView QAbstractSpinBox, QAbstractItemView QComboBox {
    border-radius: 0; padding: 0 3px; min-height: 0; }
QAbstractSpinBox { padding-right: 2px; min-height: 18px; max-height: 18px; }
QAbstractSpinBox::up-button, QAbstractSpinBox::down-button { border: 0; width: 16px; }
QAbstractSpinBox::up-arrow { image: url(icons:chevron-up.svg); width: 9px; height: 9px; top: 1px; }
QAbstractSpinBox::down-arrow { image: url(icons:chevron-down.svg); width: 9px; height: 9px; bottom: 1px; }
QComboBox { padding-left: 8px; combobox-popup: 0; }
QComboBox::drop-down { border: 0; width: 20px; }
QComboBox::down-arrow { image: url(icons:chevron-down.svg); width: 11px; height: 11px; }
QComboBox QAbstractItemView { background: $panel; border: 1px solid $empty;
    selection-background-color: $hover; }

QCheckBox, QRadioButton { spacing: 6px; outline: 0; }
QCheckBox:focus, QRadioButton:focus { color: $accent; }
QCheckBox::indicator, QRadioButton::indicator, QAbstractItemView::indicator, QMenu::indicator {
    width: 12px; height: 12px; border: 1px solid $muted; border-radius: 3px; background: $background; }
QRadioButton::indicator, QMenu::indicator:exclusive { border-radius: 7px; }
QCheckBox::indicator:checked, QRadioButton::indicator:checked, QAbstractItemView::indicator:checked,
QMenu::indicator:checked { background: $accent; border-color: $accent; image: url(icons:$check.svg); }
QCheckBox::indicator:focus, QRadioButton::indicator:focus { border-color: $text; }
QCheckBox::indicator:disabled, QRadioButton::indicator:disabled { border-color: $empty; }
QCheckBox::indicator:checked:disabled, QRadioButton::indicator:checked:disabled { background: $disabled; }

QMenu { background: $panel; border: 1px solid $empty; padding: 4px; }
QMenu::item { padding: 6px 22px 6px 10px; border-radius: 4px; }
QMenu::item:selected, QMenuBar::item:selected { background: $hover; color: $text; }
QMenu::item:disabled { color: $disabled; }
QMenu::icon, QMenu::indicator { left: 6px; }
QMenu::separator { height: 1px; background: $border; margin: 4px 6px; }
QToolTip { background: $tooltip; color: $text; border: 1px solid $empty; padding: 2px 3px; }

/* The arrows of Qt's own file dialog are black in both themes. */
#backButton { qproperty-icon: url(icons:chevron-left.svg); }
#forwardButton { qproperty-icon: url(icons:chevron-right.svg); }
#toParentButton { qproperty-icon: url(icons:chevron-up.svg); }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }

QTabWidget::pane { border: 0; border-top: 1px solid $border; }
QTabBar { qproperty-drawBase: 0; outline: 0; }
QTabBar::tab { background: transparent; color: $muted; padding: 10px 14px 8px;
    border-bottom: 2px solid transparent; }
QTabBar::tab:hover { color: $text; }
QTabBar::tab:selected { color: $text; border-bottom-color: $accent; }
QTabBar::tab:selected:focus { background: $selected; }

QScrollArea { border: 0; }
QAbstractScrollArea::corner { background: transparent; }
QScrollBar { background: $panel; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: $empty; border-radius: 3px; margin: 2px; }
QScrollBar::handle:vertical { min-height: 28px; }
QScrollBar::handle:horizontal { min-width: 28px; }
QScrollBar::handle:hover { background: $muted; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }

QListView, QTreeView, QTableView { background: $panel; border: 1px solid transparent; outline: 0;
    gridline-color: $border; selection-background-color: $selected; selection-color: $text; }
QListView:focus, QTreeView:focus, QTableView:focus { border-color: $empty; }
/* Qt knows a view only as a QFrame until it is polished, and may lay its rows out before that. */
QFrame::item { padding: 4px; }
QTableView::item { padding: 0 4px; }
QListView::item:selected, QTreeView::item:selected, QTableView::item:selected {
    background: $selected; color: $text; }
QListView::item:focus, QTreeView::item:focus, QTableView::item:focus { background: $hover; }
QHeaderView { background: $panel; }
QHeaderView::section, QTableCornerButton::section { background: $panel; color: $muted; border: 0;
    border-bottom: 1px solid $empty; padding: 5px 7px; font-size: 12px; }
QHeaderView::down-arrow { image: url(icons:chevron-down.svg); width: 10px; height: 10px; }
QHeaderView::up-arrow { image: url(icons:chevron-up.svg); width: 10px; height: 10px; }
QSplitter::handle { background: $border; }
QSplitter::handle:horizontal { width: 1px; }
QSplitter::handle:vertical { height: 1px; }
QProgressBar { background: $empty; border: 0; border-radius: 3px; max-height: 6px; color: transparent; }
QProgressBar::chunk { background: $accent; border-radius: 3px; }

QLabel[role="title"] { font-family: Alegreya; font-size: 21px; font-weight: 700; }
QLabel[role="heading"] { color: $muted; font-size: 11px; font-weight: 600; letter-spacing: 0.6px;
    text-transform: uppercase; }
QLabel[role="strong"] { font-weight: 600; }
QLabel[role="number"] { font-size: 18px; font-weight: 700; }
QLabel[role="muted"] { color: $muted; }
QLabel[role="caption"] { color: $muted; font-size: 11px; }
QLabel[role="accent"] { color: $accent; font-weight: 600; }
QLabel[role="error"] { color: $danger; }
QLabel[role="bubble"] { background: $tooltip; color: $danger; border: 1px solid $danger; border-radius: 6px;
    padding: 4px 6px; font-size: 12px; }

QWidget[role="panel"] { background: $panel; }
QWidget[role="card"] { background: $raised; border-radius: 6px; }
QWidget[role="sunken"] { background: $background; border-radius: 6px; }
QWidget[role="strip"] { background: $strip; border-top: 2px solid $accent; }
QWidget[role="hint"] { background: $panel; border: 1px solid $empty; border-radius: 8px; }
QWidget[role="divider"] { background: $border; }
Popover { background: $panel; border: 1px solid $empty; }
Banner { background: $strip; border-left: 3px solid $accent; }
Banner[role="error"] { border-left-color: $danger; }
"""


def style_sheet(colors: Colors) -> str:
    names = {role: color.name() for role, color in vars(colors).items()}
    check = "check-white" if colors.on_accent.lightness() > colors.accent.lightness() else "check"
    return Template(_SHEET).substitute(names, check=check)
