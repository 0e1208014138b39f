import errno
import subprocess
import sys

import pytest

from cast import OGRE, TROLL, VALERIA, seat
from limiar.cli.printing import run
from limiar.model.campaign import Campaign
from limiar.model.record import Record
from limiar.storage import campaigns, sheets
from limiar.text.language import using_language

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture
def saved(tmp_path):
    campaigns.save(tmp_path / "game.limiar", Record(seat(VALERIA, OGRE)[0].campaign))
    return tmp_path / "game.limiar"


def test_campaigns_and_stat_blocks_go_in_one_pdf(saved, tmp_path, read_pdf, pytestconfig):
    block = pytestconfig.rootpath / "tests" / "importing" / "raider.txt"
    assert run([saved, block], tmp_path / "out.pdf", "a4") == 0
    valeria, ogre, raider, *_ = read_pdf(tmp_path / "out.pdf")
    assert (valeria.split()[0], ogre.split()[0]) == ("Valéria", "Ogre")
    assert "raider" in raider.lower()


@pytest.mark.parametrize(
    ("source", "out", "cause"),
    [
        ("gone.limiar", "old.pdf", "gone.limiar” não foi encontrado"),
        ("prose.limiar-sheet", "old.pdf", "não é uma ficha exportada"),
        ("prose.txt", "old.pdf", "prose.txt: "),
        ("empty.limiar", "old.pdf", "não tem fichas"),
        ("game.limiar", "nowhere/new.pdf", "nowhere” não existe"),
        ("game.limiar", "game.limiar", "não é um PDF"),
        ("game.limiar", ".", "não é um PDF"),
    ],
)
def test_a_failure_is_one_translated_line_and_changes_nothing(saved, tmp_path, capsys, source, out, cause):
    campaigns.save(tmp_path / "empty.limiar", Record(Campaign()))
    (tmp_path / "prose.txt").write_bytes(b"Once upon a time.")
    (tmp_path / "prose.limiar-sheet").write_bytes(b"Once upon a time.")
    (tmp_path / "old.pdf").write_bytes(b"%PDF-old")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with using_language("pt_BR"):
        assert run([saved, tmp_path / source], tmp_path / out, None) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.fixture
def limiar_print(tmp_path):
    def call(*arguments):
        common = "--out", tmp_path / "out.pdf", "--data-dir", tmp_path / "data", "--lang", "en"
        return subprocess.run(
            [sys.executable, "-m", "limiar", "print", *arguments, *common],
            capture_output=True,
            encoding="utf-8",
            check=False,
        )

    return call


def test_stat_blocks_of_a_campaigns_foes_and_an_exported_sheet(limiar_print, tmp_path, read_pdf):
    table, _, ogre = seat(VALERIA, OGRE)
    hurt = table.campaign.with_creature(table.campaign.creatures[ogre].but(wounds=7))
    campaigns.save(tmp_path / "game.limiar", Record(hurt))
    sheets.save(tmp_path / "troll.limiar-sheet", TROLL)
    files = tmp_path / "game.limiar", tmp_path / "troll.limiar-sheet"
    assert limiar_print(*files, "--what", "statblocks", "--current").returncode == 0
    (page,) = read_pdf(tmp_path / "out.pdf")
    assert "Ogre 23" in page
    assert "Troll 63" in page
    assert "Valéria" not in page


def test_spell_cards_need_a_caster(limiar_print, saved, tmp_path, read_pdf):
    refused = limiar_print(saved, "--what", "spells")
    assert (refused.returncode, "None of these creatures has spells." in refused.stderr) == (1, True)
    assert not (tmp_path / "out.pdf").exists()
    assert limiar_print(campaigns.EXAMPLE, "--what", "spells").returncode == 0
    assert "Spell cards" in read_pdf(tmp_path / "out.pdf")[0]


def test_the_handouts_take_no_file(limiar_print, saved, tmp_path, read_pdf):
    refused = limiar_print(saved, "--what", "cards")
    assert (refused.returncode, "game.limiar was not expected" in refused.stderr) == (2, True)
    assert limiar_print("--what", "cards").returncode == 0
    assert "Condition cards Page 2 of 2" in read_pdf(tmp_path / "out.pdf")[1]


def test_a_full_disk_keeps_the_old_pdf(saved, tmp_path, capsys, monkeypatch):
    def full(_handle):
        raise OSError(errno.ENOSPC, "full")

    (tmp_path / "old.pdf").write_bytes(b"%PDF-old")
    monkeypatch.setattr("os.fsync", full)
    with using_language("en"):
        assert run([saved], tmp_path / "old.pdf", "a4") == 1
    assert "no room on the disk" in capsys.readouterr().err
    assert (tmp_path / "old.pdf").read_bytes() == b"%PDF-old"
