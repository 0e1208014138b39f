import json
from pathlib import Path
from typing import get_args

import pytest

import limiar
from blocks import GHOUL
from cast import OGRE
from limiar.cli.importing import run
from limiar.importing.outcome import Problem, ProblemKind
from limiar.importing.printed import Caveat, CaveatKind
from limiar.storage import sheets
from limiar.text.importing import problem_text, warning_text
from limiar.text.language import using_language
from mapfiles import cellar, written

RAIDER = str(Path(__file__).parents[1] / "importing" / "raider.txt")


def test_a_bad_file_does_not_stop_the_others(capsys, tmp_path):
    missing = str(tmp_path / "missing.txt")
    with using_language("pt_BR"):
        assert run([missing, RAIDER], True, tmp_path) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed["problems"] == [{"source": missing, "message": "O arquivo não foi encontrado."}]
    (raider,) = printed["creatures"]
    totals = {"ac": 21, "touch_ac": 14, "armor_dr": 4, "threshold": 14, "surges": 8, "surge_value": 9}
    assert raider.items() >= {"source": RAIDER, "name": "Marsh Raider", "size": "medium", **totals}.items()
    keys = "name", "bonus", "count", "ranged", "damage", "reach", "range", "full_attack"
    assert [tuple(attack[key] for key in keys) for attack in raider["attacks"]] == [
        ("+1 longsword", 11, 1, False, "1d8+4", 5, None, [11, 6, 7]),
        ("bite", 7, 1, False, "1d4+1", 10, None, [9]),
        ("claws", 9, 2, False, "1d4+3", 5, None, [9, 9]),
        ("longbow", 8, 1, True, "1d8", None, 100, [8, 3]),
    ]
    assert list(tmp_path.iterdir()) == []


def test_the_json_has_defenses_specials_and_spells(capsys, tmp_path):
    (tmp_path / "ghoul.txt").write_text(GHOUL, encoding="utf-8")
    run([RAIDER, tmp_path / "ghoul.txt"], True, tmp_path)
    raider, ghoul = json.loads(capsys.readouterr().out)["creatures"]
    assert (raider["role"], raider["space"], raider["speeds"]) == ("npc", 1, {"land": 30, "swim": 15})
    assert raider["reductions"] == [{"amount": 5, "bypass": ["cold_iron", "good"]}]
    assert (raider["vulnerabilities"], raider["spell_resistance"]) == (["sonic"], 16)
    assert {"fear", "poison"} <= set(raider["immunities"])
    assert raider["spells"] == [{"name": "Fog cloud", "level": 2, "dc": None, "uses": 1, "play": "rules"}]
    assert {"name": "paralysis", "play": "rules", "dc": 13, "dice": "1d4+1"} in ghoul["specials"]
    assert {"name": "Cleave", "play": "rules", "dc": None, "dice": None} in ghoul["specials"]


def test_an_exported_sheet_has_the_same_keys(capsys, tmp_path):
    (tmp_path / "ghoul.txt").write_text(GHOUL, encoding="utf-8")
    (sheet,) = limiar.read_sheets(tmp_path / "ghoul.txt")
    sheets.save(tmp_path / "ghoul.limiar-sheet", sheet)
    assert limiar.read_sheets(tmp_path / "ghoul.limiar-sheet") == [sheet]
    run([tmp_path / "ghoul.txt", tmp_path / "ghoul.limiar-sheet"], True, tmp_path)
    read, exported = json.loads(capsys.readouterr().out)["creatures"]
    assert (read.keys(), read["attacks"][0].keys()) == (exported.keys(), exported["attacks"][0].keys())
    assert {"name": "Paralysis", "play": "rules", "dc": 13, "dice": "1d4+1"} in exported["specials"]
    with pytest.raises(ValueError, match="not_found"):
        limiar.read_sheets(tmp_path / "missing.txt")


@pytest.mark.parametrize(
    ("file", "as_json"), [("missing.txt", True), ("missing.txt", False)], ids=["file", "library"]
)
def test_failure_has_a_one_line_cause(capsys, tmp_path, file, as_json):
    assert run([file], as_json, tmp_path) == 1
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_without_json_it_adds_to_the_library_once(capsys, tmp_path):
    assert run(["missing.txt", RAIDER], False, tmp_path) == 0
    assert capsys.readouterr() == (
        "1 new creature in the library.\n",
        "missing.txt: The file was not found.\n",
    )
    assert run([RAIDER], False, tmp_path) == 0
    assert capsys.readouterr().out == "0 new creatures in the library. 1 was already there.\n"


def test_a_damaged_library_is_named(capsys, tmp_path):
    (tmp_path / "library.sqlite").write_bytes(b"junk" * 100)
    assert run([RAIDER], False, tmp_path) == 1
    assert "library.sqlite” is damaged" in capsys.readouterr().err


def test_every_problem_and_warning_is_worded_in_both_languages():
    def worded(language):
        with using_language(language):
            problems = [problem_text(Problem("", kind)) for kind in get_args(ProblemKind)]
            return {*problems, *(warning_text(Caveat(kind, "{0}")) for kind in get_args(CaveatKind))}

    assert not worded("en") & worded("pt_BR")


def test_an_exported_swarm_has_no_attack_bonus(capsys, tmp_path):
    swarm = OGRE.but(items=(OGRE.weapons[0].but(automatic=True),))
    sheets.save(tmp_path / "swarm.limiar-sheet", swarm)
    assert run([tmp_path / "swarm.limiar-sheet"], True, tmp_path) == 0
    assert json.loads(capsys.readouterr().out)["creatures"][0]["attacks"][0]["bonus"] is None


def test_a_lights_feet_are_as_far_as_it_reaches(capsys, tmp_path):
    lit = cellar(lights=[{"position": {"x": 11, "y": 22}, "range": 4.7}])
    assert run([written(tmp_path, lit)], True, None) == 0
    (light,) = json.loads(capsys.readouterr().out)["maps"][0]["lights"]
    assert light == {"x": 1, "y": 2, "feet": 23.5}


def test_maps_and_exported_sheets_are_reported(capsys, tmp_path):
    sheets.save(tmp_path / "ogre.limiar-sheet", OGRE)
    files = [
        written(tmp_path, cellar(image="cellar.webp"), "CELLAR.UVTT"),
        written(tmp_path, b'{"resolution": {', "cut.df2vtt"),
        tmp_path / "ogre.limiar-sheet",
    ]
    assert run(files, True, None) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["maps"] == [
        {
            "source": str(files[0]),
            "columns": 4,
            "rows": 3,
            "walls": [[0, 0, 4, 0], [4, 0, 4, 3], [1.5, 1, 2, 1.25]],
            "doors": [[2, 2, 3, 2], [1, 2, 1, 3]],
            "windows": [],
            "lights": [],
        }
    ]
    blank, cut = (problem["message"] for problem in report["problems"])
    assert "blank background" in blank
    assert "cut short" in cut
    (ogre,) = report["creatures"]
    # BAB +3, Strength +5, Large -1
    assert (ogre["name"], ogre["hp"], ogre["attacks"][0]["bonus"]) == ("Ogre", 30, 7)
