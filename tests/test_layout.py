"""What import-linter does not hold: no cycle between modules, and folders that can be read at a glance."""

import re
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

import limiar

SOURCE = Path(limiar.__file__).parent


def test_no_import_cycle_counting_late_and_type_only_imports():
    graph = grimp.build_graph("limiar", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)  # or CycleError names one


def test_no_folder_holds_more_than_25_modules():
    counts = Counter(path.parent for path in SOURCE.rglob("*.py"))
    assert {folder: count for folder, count in counts.items() if count > 25} == {}


def test_no_widget_looks_for_one_of_limiars_own_in_the_tree():
    """Only the insides of Qt's own widgets are found that way."""
    sought = (
        call.partition(")")[0]
        for path in SOURCE.rglob("*.py")
        for call in path.read_text("utf-8").split("findChild(")[1:]
    )
    assert {name for name in sought if not name.startswith("Q")} == set()


def test_box_layouts_are_made_in_one_place():
    makers = [
        path for path in SOURCE.rglob("*.py") if re.search(r"Q[VH]?BoxLayout\(", path.read_text("utf-8"))
    ]
    assert makers == [SOURCE / "ui" / "kit" / "layouts.py"]
