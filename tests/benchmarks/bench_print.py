"""Laying out pages and writing their PDF, beside a PDF with one line of text."""

import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

from PySide6.QtGui import QGuiApplication, QPainter, QPdfWriter

from limiar.model.powers import Feature
from limiar.storage import campaigns
from limiar.text.language import using_language
from limiar.ui.printing.documents import lay_out
from limiar.ui.printing.pdf import write_pdf
from limiar.ui.printing.subjects import Subject, foes, party

RUNS = 9


def one_line(path):
    writer = QPdfWriter(str(path))
    with QPainter(writer) as painter:
        painter.drawText(500, 500, "Limiar")


def write(what, subjects, path):
    title, pages = lay_out(what, subjects, "a4", current=False)
    write_pdf(path, pages, "a4", title)


def milliseconds(job, path):
    began = time.perf_counter()
    job(path)
    return 1000 * (time.perf_counter() - began)


def main():
    QGuiApplication([])
    campaign = campaigns.load(campaigns.EXAMPLE).campaign
    heroes, enemies = (
        [Subject(campaign, campaign.creatures[who]) for who in group(campaign)] for group in (party, foes)
    )
    caster = heroes[-1].creature
    feats = tuple(Feature(name=f"Talento {n}", text="Ação difícil. " * 12) for n in range(60))
    long = Subject(campaign, caster.but(sheet=caster.sheet.but(features=feats)))
    jobs = {
        "a caster's sheet": partial(write, "sheets", heroes[-1:]),
        "the same, with 60 feats": partial(write, "sheets", [long]),
        "the party's sheets": partial(write, "sheets", heroes),
        "the foes' stat blocks": partial(write, "statblocks", enemies),
        **{what: partial(write, what, []) for what in ("blank", "cards", "rules")},
        "one line (baseline)": one_line,
    }
    print(f"{'ms':<24}{'first':>8}{f'median of {RUNS}':>14}")
    with tempfile.TemporaryDirectory() as scratch, using_language("pt_BR"):
        for name, job in jobs.items():
            times = [milliseconds(job, Path(scratch, "out.pdf")) for _ in range(RUNS)]
            print(f"{name:<24}{times[0]:8.0f}{median(times):14.0f}")
    print("Target: a sheet in under 500 ms.")


if __name__ == "__main__":
    main()
