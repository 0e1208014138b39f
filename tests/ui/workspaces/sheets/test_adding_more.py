"""The search's coins, granted powers and near names."""

import pytest

from limiar import build_sheet
from limiar.text.language import using_language
from limiar.ui.workspaces.sheets.adding.everything import offers

SEARCH = "Add to the sheet"


def test_coins_go_to_the_purse(gm):
    gm.add(build_sheet("Bo", "", {}, {}))
    gm.type(SEARCH, "250 po\n1,200 gp\n3 pp\n7 moedas de cobre\n")
    assert (gm.sheet.coins, gm.sheet.items) == ({"gold": 1450, "platinum": 3, "copper": 7}, ())


def test_a_schools_power_has_three_uses_and_the_modifier(gm):
    gm.add(build_sheet("Bo", "", {"evoker": 7}, {"int": 18}))
    gm.type(SEARCH, "force missile\nforce missile\n")
    assert [(one.key, gm.numbers.uses_left(one)) for one in gm.sheet.powers] == [("force_missile", 7)]


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("reflexos em combate", "Reflexos de Combate"),
        ("intimidar", "Intimidação"),
        ("anel de proteção 2", "Anel de proteção +2"),
        ("3 pp", "Prata"),
        ("carta do duque", "carta do duque"),
    ],
)
def test_a_name_that_is_nearly_right_is_found(qapp, typed, found):
    sheet = build_sheet("Bo", "", {"fighter": 1}, {})
    with using_language("pt_BR"):
        assert offers(typed, sheet)[0].name == found
