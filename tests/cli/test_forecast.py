import json
import subprocess
import sys

import pytest

from cast import OGRE, TROLL, VALERIA, seat
from casters import WIZARD
from limiar.__main__ import main
from limiar.content.spells import spell
from limiar.forecast import batches
from limiar.forecast.simulation import simulate
from limiar.model.payloads import Reduction
from limiar.model.powers import Feature
from limiar.storage import campaigns, sheets
from limiar.text.language import set_language
from limiar.text.units import current_units, set_units

IN_WORKERS = batches.run


def in_this_process(jobs, _workers):
    (job,) = jobs
    yield 0, [simulate(job.campaign, job.behavior, job.seed, number)[0] for number in range(job.fights)]


@pytest.fixture
def forecast(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(batches, "run", in_this_process)
    for name, sheet in {"valeria": VALERIA, "ogre": OGRE}.items():
        sheets.save(tmp_path / f"{name}.limiar-sheet", sheet)
    campaigns.save(tmp_path / "both.limiar", seat(VALERIA, OGRE, TROLL)[0].record)
    campaigns.save(tmp_path / "foes.limiar", seat(OGRE)[0].record)
    (tmp_path / "notes.txt").write_text("Buy dice.", encoding="utf-8")

    def run(arguments):
        code = main(["forecast", "--data-dir", "data", "--lang", "en", "--fights", "6", *arguments.split()])
        assert not (tmp_path / "data").exists()
        return code, *capsys.readouterr()

    units = current_units()
    yield run
    set_language("en")
    set_units(units)


def test_sides_that_cannot_harm_each_other_are_a_stalemate(forecast, tmp_path):
    for name, sheet in {"valeria": VALERIA, "ogre": OGRE}.items():
        proof = sheet.but(reductions=(Reduction(amount=99),))
        sheets.save(tmp_path / f"{name}.limiar-sheet", proof)
    code, out, _ = forecast("--party valeria.limiar-sheet --foes ogre.limiar-sheet --seed 0 --fights 2")
    assert code == 0
    assert out.startswith("Stalemate. Most fights end in a draw")


def test_a_seed_gives_the_same_json_with_any_number_of_workers(forecast, monkeypatch):
    arguments = "--party both.limiar --foes both.limiar --seed 0 --json"
    code, out, err = forecast(arguments)
    data = json.loads(out)
    assert (code, err, data["seed"]) == (0, "", 0)
    assert data["party_wins"] + data["foe_wins"] + data["draws"] == data["fights"] == 6
    assert 1 <= data["mean_rounds"] <= 30
    assert [character["name"] for character in data["characters"]] == ["Valéria"]
    monkeypatch.setattr(batches, "run", IN_WORKERS)
    assert forecast(f"{arguments} --workers 2") == (0, out, "")


def test_the_reported_seed_repeats_the_forecast(forecast):
    arguments = "--party valeria.limiar-sheet --foes ogre.limiar-sheet --json"
    first = forecast(arguments)
    assert forecast(f"{arguments} --seed {json.loads(first[1])['seed']}") == first


def test_a_monster_named_twice_as_the_party_counts_twice(forecast):
    _, out, _ = forecast("--party ogre.limiar-sheet ogre.limiar-sheet --foes valeria.limiar-sheet --json")
    assert [character["name"] for character in json.loads(out)["characters"]] == ["Ogre 1", "Ogre 2"]


def test_the_report_is_translated_and_lists_what_was_not_played(forecast, tmp_path):
    sheets.save(tmp_path / "bat.limiar-sheet", OGRE.but(name="{0} %1", features=(Feature(name="Echo"),)))
    arguments = "--party valeria.limiar-sheet --foes bat.limiar-sheet --seed 3"
    data = json.loads(forecast(f"{arguments} --json")[1])
    assert {"name": "{0} %1", "side": "foes", "what": "features", "names": ["Echo"]} in data["not_played"]
    assert data["floor"]
    _, out, _ = forecast(f"{arguments} --lang pt_BR")
    assert f"Chance de vitória: {100 * data['party_wins'] / 6:.1f}%".replace(".", ",") in out
    assert "\n  {0} %1: " in out


def test_the_abilities_that_decided_it_are_named(forecast, tmp_path):
    mage = WIZARD.but(role="npc", max_hp=300, items=(), powers=(spell("magic_missile").but(daily_uses=9),))
    sheets.save(tmp_path / "mage.limiar-sheet", mage)
    arguments = "--party ogre.limiar-sheet --foes mage.limiar-sheet --seed 3"
    first = json.loads(forecast(f"{arguments} --json")[1])["deciders"][0]
    assert (first["name"], first["against"]) == ("Magic missile", "party")
    assert "\n  Magic missile, against the party: " in forecast(arguments)[1]


def test_the_command_loads_no_widgets():
    check = "import sys, limiar.cli.forecast; sys.exit('PySide6.QtWidgets' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--party gone.txt --foes foes.limiar", "gone.txt"),
        ("--party both.limiar --foes notes.txt", "notes.txt"),
        ("--party foes.limiar --foes foes.limiar", "nobody in the party"),
        ("--party both.limiar --foes" + " foes.limiar" * 101, "the limit is 100"),
    ],
    ids=["missing", "no creature", "empty side", "too many"],
)
def test_bad_input_gets_one_line(forecast, arguments, cause):
    code, out, err = forecast(arguments)
    assert (code, out, err.count("\n")) == (1, "", 1)
    assert cause in err


@pytest.mark.parametrize(
    ("error", "status", "cause"),
    [(batches.WorkerDiedError, 1, "stopped"), (KeyboardInterrupt, 130, "Interrupted")],
)
def test_a_forecast_cut_short_prints_no_figures(forecast, monkeypatch, error, status, cause):
    def cut_short(jobs, workers):
        yield from in_this_process(jobs, workers)
        raise error

    monkeypatch.setattr(batches, "run", cut_short)
    code, out, err = forecast("--party both.limiar --foes both.limiar --json")
    assert (code, out, err.count("\n")) == (status, "", 1)
    assert cause in err
