from pathlib import Path

import pytest
from PySide6.QtWidgets import QLabel

from blocks import block, imported
from limiar.importing import read_text
from limiar.model.options import Options
from limiar.storage.library import Kept
from limiar.text import units
from limiar.text.language import using_language
from limiar.ui.kit.labels import ElidedLabel
from limiar.ui.parts.explain.tile import NumberTile
from limiar.ui.parts.library.statblock import StatBlockPane

RAIDER = (Path(__file__).parents[3] / "importing" / "raider.txt").read_text(encoding="utf-8")
MAGIC = """Constant—fly
1/day—fog cloud
Wizard Spells Prepared (CL 9th)
5th—empowered fireball (DC 17)
3rd—fireball (2, DC 17)
Sorcerer Spells Known (CL 3rd)
1st (5/day)—magic missile"""


@pytest.fixture
def pane(qtbot, monkeypatch):
    monkeypatch.setattr(units, "_units", "metric")
    (caster,), _ = read_text(RAIDER.replace("1/day—fog cloud", MAGIC))
    pane = StatBlockPane()
    qtbot.addWidget(pane)
    with using_language("en"):
        pane.show_creature(Kept(sheet=caster.sheet), Options())
    return pane


def test_spells_are_listed_by_level_with_counts_dcs_and_metamagic(pane):
    lines = [label.text() for label in pane.findChildren(QLabel) if label.text().startswith("Level ")]
    assert [line.partition(":")[0][:7] for line in lines] == ["Level 5", "Level 3", "Level 2", "Level 1"]
    assert lines[0].startswith("Level 5: Fireball (empowered")
    assert lines[0].endswith("DC 17)")
    assert lines[1].startswith("Level 3: Fireball ×2 (9d6 · DC 17)")
    assert lines[2] == "Level 2: Fog cloud (spell-like · 1/day)"
    assert lines[3].endswith("5/day): Magic missile (2 × 1d4+1)")


def test_a_constant_spell_gives_its_speed(pane):
    assert any(tile.accessibleName().startswith("Fly") for tile in pane.findChildren(NumberTile))


def test_extra_damage_is_not_mistaken_for_an_enhancement_bonus(pane):
    with using_language("pt_BR"):
        pane.show_creature(Kept(sheet=imported(block("bite +9 (1d8+4 plus 3 fire)")).sheet), Options())
    assert {"Mordida", "Dano extra: +3 fogo"} <= {one.text() for one in pane.findChildren(ElidedLabel)}


def test_a_line_names_its_ability_once_and_a_summons_says_what_it_calls(pane):
    text = block(attacks="sneak attack +2d6", aura="unnatural aura (30 ft.)")
    magic = "Spell-Like Abilities (CL 7th)\n1/day—summon (level 3, 1 wolf 40%)\nStr 18"
    with using_language("en"):
        pane.show_creature(Kept(sheet=imported(text.replace("Str 18", magic)).sheet), Options())
    lines = [one.text() for one in pane.findChildren(QLabel)]
    assert "Sneak attack: +2d6" in lines
    assert "Level 3: Summon (spell-like · 1/day · summons 1 × Wolf (40%))" in lines
    (aura,) = (line for line in lines if line.startswith("Unnatural aura"))
    assert (aura.count("Unnatural aura"), "only animal targets" in aura) == (1, True)
