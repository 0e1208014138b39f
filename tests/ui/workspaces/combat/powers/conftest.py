import pytest

from casters import WIZARD
from combat_gestures import sit_down
from limiar.content.spells import spell
from limiar.model.commands import Place, SetReactions
from limiar.text import units


@pytest.fixture
def caster(qtbot, monkeypatch):
    """A GM at the turn of a wizard who knows these spells, with others in a row at these columns."""
    monkeypatch.setattr(units, "_units", "imperial")

    def sat(keys, *others, at=(), **fields):
        known = tuple(spell(key, "sorcerer") for key in keys.split())
        sheet = WIZARD.but(**{"powers": known, "spell_slots": (0, 4, 4, 3, 2, 1), **fields})
        gm, *ids = sit_down(qtbot, sheet, *others)
        gm.desk.submit(SetReactions(targets=tuple(ids), reactions="never"))
        if at:
            gm.desk.submit(Place(squares={who: (x, 0) for who, x in zip(ids, (0, *at), strict=True)}))
            gm.screen.grid.fit()
        return gm, *ids

    return sat
