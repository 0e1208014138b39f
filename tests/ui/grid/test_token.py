import pytest

from cast import VALERIA, afflict, seat
from limiar.rules.campaign.public import public_scene
from limiar.ui.grid import token
from limiar.ui.grid.token import Look, token_picture
from limiar.ui.kit.theme.art import medallion
from limiar.ui.kit.theme.palette import DARK, LIGHT
from limiar.ui.kit.theme.portraits import initials
from limiar.ui.workspaces.players.looks import look_of

pytestmark = pytest.mark.usefixtures("qapp")
FITTED = 22  # pixels a square, for a small map on a laptop


def on_the_grid(table, who):
    look = Look.of(table.numbers(who), table.campaign.fight.combatants[who])
    return token_picture(look, FITTED, 1).toImage()


def in_the_order(table, who):
    return medallion(table.campaign.creatures[who], 34, 1).toImage()


def on_the_tv(table, who):
    (figure,) = (f for f in public_scene(table.campaign, table.numbers).figures if f.who.id == who)
    return token_picture(look_of(figure), 60, 1).toImage()


@pytest.mark.parametrize(
    ("name", "letters"),
    [
        ("Kestrel", "Ke"),
        ("Irmão Caio", "IC"),
        ("Aranha da cripta", "Ar"),
        ("“e\N{COMBINING ACUTE ACCENT}rico”", "Ér"),
        (" ?", ""),
    ],
)
def test_initials(name, letters):
    assert initials(name) == letters


@pytest.mark.parametrize("drawn", [on_the_grid, in_the_order, on_the_tv])
@pytest.mark.parametrize(("icon", "alike"), [("", False), ("knight", True)])
def test_those_with_no_icon_are_told_apart_by_their_names(drawn, icon, alike):
    table, one, other = seat(*(VALERIA.but(name=name, icon=icon) for name in ("Kestrel", "Grom")))
    assert (drawn(table, one) == drawn(table, other)) is alike


def test_prone_shows_at_a_fitted_zoom_whatever_came_before_it():
    table, valeria = seat(VALERIA)
    afflict(table, valeria, "dazzled")
    before = on_the_grid(table, valeria)
    afflict(table, valeria, "prone")
    assert on_the_grid(table, valeria) != before


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_the_turns_ring_is_gold_in_either_theme(monkeypatch, theme):
    monkeypatch.setattr(token, "colors", lambda: {"dark": DARK, "light": LIGHT}[theme])
    table, her = seat(VALERIA)
    look = Look.of(table.numbers(her), table.campaign.fight.combatants[her])._replace(active=True)
    picture = token_picture(look, 80, 1).toImage()
    assert DARK.accent in [picture.pixelColor(x, picture.height() // 2) for x in range(picture.width() // 2)]
