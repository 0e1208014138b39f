from pathlib import Path

from limiar.importing import read_text
from limiar.importing.printed import Caveat
from limiar.text.importing import problem_text, warning_text
from limiar.text.language import using_language

RAIDER = (Path(__file__).parents[1] / "importing" / "raider.txt").read_text(encoding="utf-8")


def test_a_number_out_of_range_is_named_with_its_field(qapp):
    (problem,) = read_text(RAIDER.replace("Int 10", "Int 264")).problems
    assert "because Intelligence 264 is out of range" in problem_text(problem)


def test_portuguese_warnings_have_portuguese_terms(qapp):
    with using_language("pt_BR"):
        assert "BMC" in warning_text(Caveat("derived", "CMB"))
        assert "doença, sono" in warning_text(Caveat("immunity", "disease, sleep"))
