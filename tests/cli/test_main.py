import json
import os
import subprocess
import sys

import pytest

from limiar import __version__
from limiar.__main__ import main
from limiar.storage import campaigns
from limiar.text.language import set_language
from limiar.text.units import current_units, set_units


@pytest.fixture(autouse=True)
def _wording_restored():
    units = current_units()
    yield
    set_language("en")
    set_units(units)


def limiar(*arguments, before=""):
    """The real program, with no display and a console that is not UTF-8."""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    environment |= {"PYTHONIOENCODING": "ascii", "PYTHONPATH": os.pathsep.join(sys.path)}
    program = f"{before}\nimport runpy; runpy.run_module('limiar', run_name='__main__')"
    command = [sys.executable, "-c", program, *map(str, arguments)]
    return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", check=False)


def test_version_needs_no_qt():
    done = limiar("--version", before="import sys; sys.modules['PySide6'] = None")
    assert (done.returncode, done.stdout) == (0, f"Limiar {__version__}\n")


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("print a.limiar", "precisa de --out"),
        ("import --json", "ao menos um arquivo"),
        ("print a --out a.pdf --paper a3", "valor de --paper"),
        ("import a --out a.pdf", "argumento --out"),
        ("a.limiar b.limiar", "argumento b.limiar"),
        ("--frobnicate", "argumento --frobnicate"),
        ("forecast --party a", "precisa de --foes"),
        ("forecast --foes a --party", "valor de --party"),
        ("forecast b --party a --foes a", "argumento b"),
        ("forecast --party a --foes a --seed x", "valor de --seed"),
        ("forecast --party a --foes a --fights 1.5", "valor de --fights"),
        ("forecast --party a --foes a --fights 0", "--fights deve ser de 1 a 100000"),
        ("forecast --party a --foes a --fights 100001", "--fights deve ser de 1 a 100000"),
        ("forecast --party a --foes a --workers -1", "--workers deve ser de 1 a 61"),
        ("import a --seed 0", "argumento --seed"),
        ("--data-dir", "valor de --data-dir"),
    ],
)
def test_a_mistake_gets_one_translated_line(capsys, arguments, named):
    assert main(["--lang", "pt_BR", *arguments.split()]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert named in err


def test_help_is_translated(capsys):
    assert main(["--help", "--lang", "pt_BR"]) == 0
    assert "limiar import ARQUIVO..." in capsys.readouterr().out


def test_import_names_a_missing_file_in_utf8(tmp_path):
    missing = tmp_path / "João.txt"
    done = limiar("--data-dir", tmp_path / "data", "import", missing, "--json", "--lang", "pt_BR")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert [problem["source"] for problem in json.loads(done.stdout)["problems"]] == [str(missing)]
    assert not (tmp_path / "data").exists()


def test_print_writes_a_pdf_and_nothing_else(tmp_path):
    done = limiar("print", campaigns.EXAMPLE, "--out", tmp_path / "a.pdf", "--data-dir", tmp_path / "data")
    assert (done.returncode, done.stderr) == (0, "")
    assert [path.read_bytes()[:5] for path in tmp_path.iterdir()] == [b"%PDF-"]


def test_the_self_test_passes_and_leaves_the_data_alone(tmp_path):
    done = limiar("--self-test", "--lang", "pt_BR", "--data-dir", tmp_path)
    assert (done.returncode, done.stderr, done.stdout.count("Passou")) == (0, "", 10)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("target", "broken", "check"),
    [
        ("limiar.storage.campaigns.EXAMPLE", campaigns.EXAMPLE.with_name("gone"), "the example"),
        ("limiar.text.language._look_up", lambda _language, _context, text, *_: text, "both languages"),
        ("limiar.storage.encoding.Encoder._log", lambda *_: [], "saving and reopening"),
        ("limiar.ui.printing.pdf.write_sheets", lambda *_: None, "printing"),
        ("limiar.forecast.batches.run", lambda *_: [], "a forecast"),
        ("limiar.ui.shell.workspaces._combat", lambda *_: 1 / 0, "the window"),
    ],
)
@pytest.mark.usefixtures("qapp")
def test_the_self_test_fails_when_something_is_broken(monkeypatch, capsys, target, broken, check):
    monkeypatch.setattr(target, broken)
    assert main(["--self-test", "--lang", "en"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert check in line
