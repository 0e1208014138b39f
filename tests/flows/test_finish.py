"""Nothing is cut on the smallest screen, and nothing stretches on a large one."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenu

from cast import OGRE, VALERIA, seat
from limiar import build_sheet
from limiar.content.creatures import creatures
from limiar.importing import read_text
from limiar.model import commands as c
from limiar.model.payloads import EffectSpec
from limiar.text.language import using_language
from limiar.ui.grid.edits import change_height
from limiar.ui.kit.choices import Choice
from limiar.ui.kit.fitted_row import FittedRow
from limiar.ui.kit.layouts import settle_layouts

HEDGE_MAGE = """Hedge Mage CR 2
N Medium humanoid (human) wizard 3
Init +1; Senses Perception +0
DEFENSE
AC 17, touch 13, flat-footed 15 (+4 armor, +1 deflection, +1 Dex, +1 dodge)
hp 13 (3d6+3)
Fort +2, Ref +2, Will +3
OFFENSE
Speed 30 ft.
Melee club +1 (1d6)
Wizard Spells Prepared (CL 3rd; concentration +5)
1st—mage armor, magic missile
STATISTICS
Str 10, Dex 12, Con 12, Int 15, Wis 10, Cha 10
Base Atk +1; CMB +1; CMD 14
"""


def cleric():
    gear = ["heavy mace", "light crossbow", "chainmail", "heavy steel shield"]
    return build_sheet("Irmã Benedita", "human", {"cleric": 7}, {"wis": 18}, ["Selective Channeling"], gear)


def small(open_window, table):
    window = open_window(table, "pt_BR")
    window.resize(1280, 720)
    QApplication.processEvents()
    return window, window.stack.built["combat"]


def faults(bar):
    """Buttons that are squeezed, cut short, outside the bar or off their row's line."""
    settle_layouts(5)
    shown = [one for one in bar.findChildren(QAbstractButton) if one.isVisible()]
    boxes = {one: QRect(one.mapTo(bar, QPoint()), one.size()) for one in shown}
    return [
        *(one.text() for one in shown if one.width() < one.sizeHint().width() or "…" in one.text()),
        *(one.text() for one in shown if not bar.rect().contains(boxes[one])),
        *(one.text() for row in bar.rows for one in row.buttons if one.isVisible() and one.y() > 0),
    ]


def test_the_bar_keeps_to_two_rows_for_every_creature(open_window):
    table, *ids = seat(
        cleric(), OGRE.but(name="Dragão imperial da floresta jovem"), *creatures(), start=False
    )
    window, combat = small(open_window, table)
    heights, found = set(), {}
    for who in ids:
        window.desk.select([who])
        found[who] = faults(combat.bar)
        heights.add(combat.bar.height())
    assert {who: each for who, each in found.items() if each} == {}
    (height,) = heights
    assert height < 4 * combat.bar.rows[1].height()  # with its heading and margins
    assert window.width() == 1280


def test_a_hero_in_trouble_keeps_two_rows_and_her_keys(open_window):
    table, her, _ = seat(cleric(), OGRE)
    window, combat = small(open_window, table)
    height = combat.bar.height()
    for what in ("prone", "shaken"):
        window.desk.submit(c.AddEffect(targets=(her,), spec=EffectSpec(what=what)))
    assert (faults(combat.bar), combat.bar.height(), combat.bar.actor) == ([], height, her)
    assert [choice.key for choice in combat.bar.rows[1].choices if choice.key] == list("AIMUXE")


def test_what_a_row_cannot_hold_is_in_a_menu_and_keeps_its_key(qtbot):
    row, done = FittedRow(), []
    qtbot.addWidget(row)
    choices = [Choice(f"Choice number {n}", lambda n=n: done.append(n), key=str(n)) for n in range(6)]
    row.show_fitting([choices], 300)
    assert row.needed_width() <= 300
    assert [one.text for one in (*row.choices[:-1], *row.choices[-1].menu)] == [one.text for one in choices]
    row.press("5")
    assert done == [5]


def test_the_top_bar_cuts_no_words(open_window):
    window, _ = small(open_window, None)
    window.desk.submit(c.RollInitiative())
    bar = window.top_bar
    assert bar.name.width() >= bar.name.sizeHint().width()
    assert "…" not in bar.undo.text()


def test_menus_fit_their_text(open_window):
    window, combat = small(open_window, seat(cleric(), OGRE)[0])

    def cut(menu):
        measure = menu.fontMetrics().horizontalAdvance
        lines = {one: (*one.text().split("\t"), one.shortcut().toString())[:2] for one in menu.actions()}
        beside = max(measure(second) for _, second in lines.values())
        return [
            text
            for one, (text, _) in lines.items()
            if measure(text) + beside > menu.actionGeometry(one).width()
        ]

    assert [text for menu in window.menus.listed for text in cut(menu)] == []
    for key in "IMUXE":
        combat.bar.press(key)
        menu = QApplication.activePopupWidget()
        assert isinstance(menu, QMenu)
        assert cut(menu) == []
        menu.close()


def test_the_names_offered_for_the_fight_are_whole(open_window, qtbot):
    _, combat = small(open_window, None)
    qtbot.keyClicks(combat.turns.add, "drag")
    popup = combat.turns.add.suggestions.popup()
    assert popup.viewport().width() >= popup.sizeHintForColumn(0) > combat.turns.add.width()
    popup.hide()


def test_the_bestiary_does_not_stretch(window):
    card = window.bestiary().card
    QApplication.processEvents()
    on_a_laptop = card.width()
    window.resize(1920, 1080)
    QApplication.processEvents()
    assert 900 < on_a_laptop <= card.width() < 1.05 * on_a_laptop


@pytest.mark.parametrize(
    ("speeds", "height", "said"),
    [
        ({"fly": 50}, 0, "Voo 15 m"),
        ({"land": 0, "swim": 60}, 0, "Natação 18 m"),
        ({"land": 10, "fly": 80}, 0, "3 m"),
        ({"land": 10, "fly": 80}, 2, "Voo 24 m"),
        ({"land": 0}, 0, "imóvel"),
    ],
)
def test_the_header_gives_the_speed_that_it_moves_by(open_window, speeds, height, said):
    table, it = seat(OGRE.but(speeds=speeds, items=()))
    window, combat = small(open_window, table)
    window.desk.submit(c.Place(squares={it: (0, 0)}))
    window.desk.select([it])
    if height:
        change_height(window.desk, height)
    assert combat.inspector.creature.card.about.text().endswith(f" · {said}")


def test_the_parts_of_an_imported_ac_are_not_switches(open_window):
    with using_language("en"):
        mage = read_text(HEDGE_MAGE).creatures[0].sheet
    table, it, _ = seat(mage, VALERIA)
    window = open_window(table)
    bar = window.stack.built["combat"].bar
    assert bar.actor == it
    assert [one.text for one in (*bar.rows[0].choices, *bar.acts_of(it)) if one.checked is not None] == []
    more = {one.text: one for one in next(one for one in bar.rows[1].choices if one.key == "X").submenu()}
    assert "Feats" not in more
    # The spell behind its armor can still end.
    (armor,) = more["Spells already in its numbers"].submenu()
    before = window.desk.numbers(it).ac.total
    armor.run()
    assert (armor.text, window.desk.numbers(it).ac.total < before) == ("Mage armor", True)
