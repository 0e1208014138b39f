import pytest

from limiar.model.campaign import Campaign
from limiar.model.record import Record
from limiar.storage import assets, campaigns
from limiar.storage.errors import StorageError

SHA256_OF_ABC = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_a_picture_is_stored_once_under_its_hash_and_mended_by_storing_it_again(tmp_path):
    folder = assets.folder_of(tmp_path / "Ação.limiar")
    path = folder / assets.store(folder, b"abc", "png")
    assert path == tmp_path / "Ação.limiar.assets" / f"{SHA256_OF_ABC}.png"
    path.write_bytes(b"abd")
    with pytest.raises(StorageError, match="damaged"):
        assets.read(path)
    assets.store(folder, b"abc", "png")
    assert (assets.read(path), list(folder.iterdir())) == (b"abc", [path])


def test_saving_elsewhere_takes_the_sound_pictures_along(tmp_path):
    old, new = tmp_path / "old.limiar", tmp_path / "new.limiar"
    sound, spoiled = (assets.store(assets.folder_of(old), content, "png") for content in (b"abc", b"def"))
    (assets.folder_of(old) / spoiled).write_bytes(b"")
    campaigns.save(new, Record(Campaign()), pictures_of=old)
    assert [path.name for path in assets.folder_of(new).iterdir()] == [sound]


def test_no_campaign_is_written_when_its_pictures_cannot_be(tmp_path):
    old, new = tmp_path / "old.limiar", tmp_path / "new.limiar"
    assets.store(assets.folder_of(old), b"abc", "png")
    assets.folder_of(new).touch()
    with pytest.raises(StorageError):
        campaigns.save(new, Record(Campaign()), pictures_of=old)
    assert not new.exists()
