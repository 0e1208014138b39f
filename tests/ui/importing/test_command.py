import json
from pathlib import Path
from typing import get_args

import pytest

from limiar.importing.outcome import Problem, ProblemKind
from limiar.importing.printed import Caveat, CaveatKind
from limiar.ui.importing.command import run
from limiar.ui.importing.wording import problem_text, warning_text
from limiar.ui.text.language import using_language

RAIDER = str(Path(__file__).parents[2] / "importing" / "raider.txt")


def test_a_bad_file_does_not_stop_the_others(capsys, tmp_path):
    missing = str(tmp_path / "missing.txt")
    with using_language("pt_BR"):
        assert run([missing, RAIDER], True, tmp_path) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed["problems"] == [{"source": missing, "message": "O arquivo não foi encontrado."}]
    (raider,) = printed["creatures"]
    totals = {"ac": 21, "touch_ac": 14, "armor_dr": 4, "threshold": 14, "surges": 8, "surge_value": 9}
    assert raider.items() >= {"source": RAIDER, "name": "Marsh Raider", "size": "medium", **totals}.items()
    assert [tuple(attack.values()) for attack in raider["attacks"]] == [
        ("+1 longsword", 11, 1, False),
        ("bite", 7, 1, False),
        ("claws", 9, 2, False),
        ("longbow", 8, 1, True),
    ]
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("file", "as_json"), [("missing.txt", True), (RAIDER, False)], ids=["file", "library"]
)
def test_failure_has_a_one_line_cause(capsys, tmp_path, file, as_json):
    assert run([file], as_json, tmp_path) == 1
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_every_problem_and_warning_is_worded_in_both_languages():
    def worded(language):
        with using_language(language):
            problems = [problem_text(Problem("", kind)) for kind in get_args(ProblemKind)]
            return {*problems, *(warning_text(Caveat(kind, "{0}")) for kind in get_args(CaveatKind))}

    assert not worded("en") & worded("pt_BR")
