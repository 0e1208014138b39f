import pytest
from PySide6.QtGui import QFontMetrics

from cast import OGRE, seat
from limiar.text.language import using_language
from limiar.ui.kit.theme.theme import ui_font
from limiar.ui.parts.short_names import fitted_name, noun_of, short_name


@pytest.mark.parametrize(
    ("name", "short"),
    [("Axe +1", "Axe +1"), ("Flaming longsword of the northern kings +2", "Flaming longsword of… +2")],
)
def test_a_brief_name_keeps_its_bonus(name, short):
    assert short_name(name) == short


@pytest.mark.parametrize(
    ("language", "name", "noun"),
    [
        ("en", "Longsword +1", "Longsword +1"),
        ("en", "Flaming dwarven waraxe of the north +2", "Waraxe +2"),
        ("pt_BR", "Machado de guerra anão +1", "Machado +1"),
    ],
)
def test_a_long_weapon_goes_by_its_noun(language, name, noun):
    with using_language(language):
        assert noun_of(name, 14) == noun


@pytest.mark.usefixtures("qapp")
def test_a_cut_name_still_tells_copies_apart():
    table, dragon = seat(OGRE.but(name="Dragão azul adulto"))
    metrics = QFontMetrics(ui_font())
    short = fitted_name(table.campaign.creatures[dragon].but(number=2).who, metrics, 80)
    assert short.startswith("Drag")
    assert short.endswith("… 2")
    assert metrics.horizontalAdvance(short) <= 80
