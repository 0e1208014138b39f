import pytest
from PySide6.QtCore import Qt

from limiar.model.campaign import Campaign
from limiar.model.commands import AddCreatures
from limiar.model.record import Record
from limiar.model.sheet import Sheet
from limiar.storage.library import Listing
from limiar.table import Table
from limiar.ui.desk.desk import Desk
from limiar.ui.desk.library_search import Filters, Index
from limiar.ui.parts.library.listing import ListingModel
from limiar.ui.parts.library.picker import CreaturePicker

LISTINGS = [
    Listing(en, en, pt_br, challenge, kind, size, "")
    for en, pt_br, challenge, kind, size in (
        ("Wolf", "Lobo", "1", "animal", "medium"),
        ("Dire wolf", "Lobo atroz", "3", "animal", "large"),
        ("Red dragon", "Dragão vermelho", "10", "dragon", "huge"),
        ("Goblin", "Goblin", "1/3", "humanoid", "small"),
        ("Aunt", "Tia", "", "humanoid", "medium"),
    )
]


@pytest.mark.parametrize(
    ("typed", "filters", "found"),
    [
        ("wolf", None, ["Wolf", "Dire wolf"]),
        ("LOBOS", None, ["Wolf", "Dire wolf"]),
        ("dire wolves", None, ["Dire wolf"]),
        ("vermelho dragao", None, ["Red dragon"]),
        ("dragões", None, ["Red dragon"]),
        ("wolf.*", None, []),
        ("", Filters(highest=1), ["Goblin", "Wolf"]),
        ("", Filters(lowest=3), ["Dire wolf", "Red dragon"]),
        ("", Filters(type="humanoid", size="medium"), ["Aunt"]),
    ],
)
def test_search(typed, filters, found):
    assert [listing.en for listing in Index(LISTINGS).find(typed, filters)] == found


def test_the_model_grows_and_shrinks_without_a_reset(qtbot, qtmodeltester):
    model = ListingModel()
    qtmodeltester.check(model)
    with qtbot.assertNotEmitted(model.modelReset):
        for rows in (LISTINGS[:2], LISTINGS[::-1], [], LISTINGS[3:]):
            model.show_rows(rows)
            assert [model.index(n).data() for n in range(model.rowCount())] == [row.en for row in rows]


def test_the_picker_counts_and_prefers_the_campaigns_own(qtbot):
    desk, picked = Desk(Table(Record(Campaign()))), []
    desk.submit(AddCreatures(sheets=(Sheet(name="Goblin", max_hp=99), Sheet(name="Zzz", role="pc"))))
    picker = CreaturePicker(desk)
    qtbot.addWidget(picker)
    picker.picked.connect(lambda sheet, count: picked.append((sheet, count)))
    picker.show()
    for typed in ("6 goblins", "2x lobo", "", "0 goblin", "3 zzz"):
        picker.field.setText(typed)
        qtbot.keyClick(picker.field, Qt.Key.Key_Return)
        assert bool(picker.field.error()) == typed.startswith(("0", "3"))
    (goblin, six), (wolf, two) = picked
    assert (goblin.max_hp, six, wolf.name.en, two) == (99, 6, "Wolf", 2)
