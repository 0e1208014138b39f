"""Importing many creatures from each format, beside loading as many finished sheets."""

import csv
import tempfile
import time
from pathlib import Path

from limiar.importing import read_file, read_text
from limiar.model.sheet import Sheet

SAMPLES = Path(__file__).resolve().parents[1] / "importing"
COUNTS = (250, 500, 1000)


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def files(count):
    header, *rows = sample("monsters.csv").splitlines(keepends=True)
    monsters = [
        "<Monster>" + "".join(f"<{key}>{value}</{key}>" for key, value in row.items()) + "</Monster>\n"
        for row in csv.DictReader([header, *rows])
    ]
    return {
        "english.txt": sample("raider.txt") * count,
        "portuguese.txt": sample("saqueador.txt") * count,
        "table.csv": header + "".join(rows) * (count // len(rows)),
        "table.xml": f"<ArrayOfMonster>{''.join(monsters) * (count // len(rows))}</ArrayOfMonster>",
    }


def main():
    stored = read_text(sample("raider.txt")).creatures[0].sheet.model_dump_json()
    seconds = {}
    with tempfile.TemporaryDirectory() as scratch:
        for count in COUNTS:
            for name, text in files(count).items():
                path = Path(scratch, name)
                path.write_text(text, encoding="utf-8")
                began = time.perf_counter()
                assert len(read_file(path).creatures) == count
                seconds.setdefault(name, []).append(time.perf_counter() - began)
            began = time.perf_counter()
            for _ in range(count):
                Sheet.model_validate_json(stored)
            seconds.setdefault("sheets (baseline)", []).append(time.perf_counter() - began)
    print(f"{'seconds':<20}" + "".join(f"{count:>8}" for count in COUNTS))
    for name, times in seconds.items():
        print(f"{name:<20}" + "".join(f"{taken:8.2f}" for taken in times))
    print("Target: 1,000 creatures within 3 s, and time in line with the count.")


if __name__ == "__main__":
    main()
