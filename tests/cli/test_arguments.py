from pathlib import Path

import pytest

from limiar.cli.arguments import parse


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("", {"module": "window", "campaign": None}),
        ("a.limiar --lang en", {"module": "window", "campaign": Path("a.limiar"), "lang": "en"}),
        ("--data-dir import", {"module": "window", "data_dir": Path("import")}),
        ("--lang en --self-test", {"module": "self_test"}),
        ("--json import a --lang en print", {"module": "importing", "files": ["a", "print"], "json": True}),
        ("--out import print a --paper A4", {"module": "printing", "out": Path("import"), "paper": "a4"}),
        ("print --what blank --out a", {"module": "printing", "files": [], "what": "blank"}),
        ("--party a --seed -1 forecast --foes b --foes c", {"seed": -1, "foes": [Path("b"), Path("c")]}),
    ],
)
def test_options_go_before_or_after_the_command(line, wanted):
    options, mistake = parse(line.split())
    assert mistake is None
    assert {name: getattr(options, name) for name in wanted} == wanted
