import json
from pathlib import Path

import pytest

from limiar.storage import campaigns
from limiar.storage.errors import StorageError
from limiar.storage.salvage import salvage

SAMPLE = Path(__file__).parent / "format-1" / "mid-attack.limiar"
PENDING = ("pending", "")


def salvaged(folder, place, value):
    holder = document = json.loads(SAMPLE.read_bytes())
    for key in place[:-1]:
        holder = holder[key]
    holder[place[-1]] = value
    (path := folder / "spoiled.limiar").write_text(json.dumps(document), "utf-8")
    with pytest.raises(StorageError) as caught:
        campaigns.load(path)
    return salvage(caught.value)


@pytest.mark.parametrize(
    ("place", "value", "expected"),
    [
        (("campaign", "creatures", "1", "sheet", "max_hp"), "many", [("creature", "Ogre"), PENDING]),
        (("campaign", "creatures", "1"), None, [("creature", "#1"), PENDING]),
        (("campaign", "maps", "8", "columns"), -1, [("map", "Porão"), PENDING]),
        (("campaign", "encounters", "9", "bands"), 3, [("encounter", "Emboscada")]),
        (("log", 2), {"is": "Sang"}, [("log", "3")]),
        (("pending", "command"), 7, [PENDING]),
    ],
)
def test_a_spoiled_part_is_named_and_the_rest_stands(tmp_path, place, value, expected):
    whole = campaigns.load(SAMPLE)
    record, losses = salvaged(tmp_path, place, value)
    assert losses == expected
    assert record.campaign.creatures["2"] == whole.campaign.creatures["2"]
    assert record.campaign.fight == whole.campaign.fight
    assert record.log == (whole.log[:2] + whole.log[3:] if place[0] == "log" else whole.log)
    assert record.pending == (None if PENDING in expected else whole.pending)


@pytest.mark.parametrize("place", [("campaign",), ("campaign", "fight"), ("campaign", "creatures"), ("log",)])
def test_damage_elsewhere_is_still_refused(tmp_path, place):
    with pytest.raises(StorageError, match="damaged"):
        salvaged(tmp_path, place, 7)
