"""From picking another creature, or editing its sheet, to the repainted window.

Each is timed as in bench_gestures.py, and followed by two baselines. "Repaint" is that file's, and Qt leaves
opaque children out of it: here the sheet itself and its rail. "Whole" paints every widget of the window.
"Later" is the redrawing of the sections out of sight, which waits for a scroll or, after a pick, a pause.
"""

import gc
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from bench_gestures import application, timed
from PySide6.QtGui import QPixmap

from limiar.api import build_sheet
from limiar.content import spellbook, spells
from limiar.model.commands import AddCreatures, EditSheet
from limiar.storage import campaigns
from limiar.table import Table
from limiar.ui.shell.window import MainWindow

SIZES = ((1366, 768), (1920, 1080))
ROUNDS, SPELLS, TARGET = 25, 60, 1.5
SCORES = {"str": 14, "dex": 14, "con": 14, "int": 18, "wis": 12, "cha": 10}


def wizard():
    feats, items = ("Spell Focus (evocation)", "Toughness"), ("Quarterstaff", "Wand of magic missile")
    sheet = build_sheet("Wizard", "elf", {"wizard": 13}, SCORES, feats, items)
    for key in list(spells.listings())[::3][:SPELLS]:
        sheet = spellbook.prepared(sheet, spells.spell(key).but(casting="prepared"), 1)
    assert len(sheet.powers) >= SPELLS
    return sheet


def fighter():
    feats = ("Power Attack", "Cleave", "Weapon Focus (greatsword)", "Vital Strike")
    items = ("+1 flaming greatsword", "Longbow", "Dagger", "Full plate", "Cloak of resistance +1")
    return build_sheet("Fighter", "dwarf", {"fighter": 7}, SCORES, feats, items)


def measure(app, folder, size):
    """Each gesture's processor times, beside those of the repaints that followed it."""
    table = Table(campaigns.load(campaigns.EXAMPLE), seed=1)
    table.submit(AddCreatures(sheets=(fighter(), wizard())))
    *examples, warrior, caster = table.campaign.creatures
    campaigns.save(folder / "sheets.limiar", table.record)
    window = MainWindow(folder, folder / "sheets.limiar", "pt_BR")
    window.resize(*size)
    window.show()
    window.show_workspace("sheets")
    desk, times = window.desk, defaultdict(list)

    canvas = QPixmap(window.size())

    def edit(who):
        sheet = desk.campaign.creatures[who].sheet
        return desk.submit(EditSheet(who=who, sheet=sheet.but(max_hp=sheet.max_hp + 1)))

    for turn in range(ROUNDS):
        for name, *call in (
            ("show one of the example", desk.select, [examples[turn % len(examples)]]),
            (f"show a wizard, {SPELLS} spells", desk.select, [caster]),
            ("edit the wizard", edit, caster),
            ("show a fighter", desk.select, [warrior]),
        ):
            calls = (
                call,
                (window.stack.built["sheets"].sheet.sections.catch_up,),
                (window.repaint,),
                (window.render, canvas),
            )
            times[name].append([timed(app, *each)[1] for each in calls])
            window.document.flush()
        gc.freeze()  # as the program does once it is open
    window.close()
    return times


def main():
    app = application()
    for size in SIZES:
        with tempfile.TemporaryDirectory() as scratch:
            times = measure(app, Path(scratch), size)
        print(f"\n{size[0]}x{size[1]}, medians of processor time. Target: {TARGET} times the baseline.")
        print(f"{'ms':<28}{'gesture':>9}{'later':>7}{'repaint':>9}{'ratio':>7}{'whole':>9}{'ratio':>7}")
        for name, pairs in times.items():
            gesture, later, *baselines = map(median, zip(*pairs, strict=True))
            ratios = "".join(f"{each:9.1f}{gesture / each:7.2f}" for each in baselines)
            print(f"{name:<28}{gesture:9.1f}{later:7.1f}{ratios}")


if __name__ == "__main__":
    main()
