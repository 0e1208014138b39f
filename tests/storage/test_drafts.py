from limiar.storage import drafts, files


def test_a_second_copy_of_the_program_leaves_an_export_in_progress_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(drafts, "_data_dir", tmp_path)
    with files.replacing(tmp_path / "log.txt") as file:
        file.write(b"whole")
        drafts.track(tmp_path)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"log.txt": b"whole"}


def test_a_spoiled_note_costs_no_file(tmp_path, monkeypatch):
    monkeypatch.setattr(drafts, "_data_dir", None)
    (campaign := tmp_path / "a.limiar").touch()
    for number, content in enumerate((bytes(campaign), b"", b"\0\xff")):
        (tmp_path / f".7-{number}.writing").write_bytes(content)
    drafts.track(tmp_path)
    assert campaign.exists()
