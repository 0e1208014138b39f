import doctest
import subprocess
import sys
from pathlib import Path

import limiar

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "docs" / "api.md"


def test_the_documented_example_runs():
    result = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 10) == (0, True)


def test_everything_exported_is_documented():
    page = PAGE.read_text(encoding="utf-8")
    assert [name for name in limiar.__all__ if name not in page] == []


def test_it_loads_no_qt():
    script = "import sys, limiar; limiar.Table(); sys.exit(any('PySide6' in name for name in sys.modules))"
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT / "app", check=False).returncode == 0
