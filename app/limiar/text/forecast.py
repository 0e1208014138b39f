"""A forecast in words, for the window and the command line."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QLocale

from limiar.forecast.setup import EmptySideError
from limiar.forecast.summary import Summary
from limiar.forecast.unplayed import Omission
from limiar.text.language import say, translate
from limiar.text.names import who_name


def verdict_name(summary: Summary) -> str:
    if summary.stalemate:
        return translate("Forecast", "Stalemate")
    return {
        "trivial": translate("Forecast", "Trivial"),
        "easy": translate("Forecast", "Easy"),
        "fair": translate("Forecast", "Fair"),
        "hard": translate("Forecast", "Hard"),
        "deadly": translate("Forecast", "Deadly"),
    }[summary.verdict]


def verdict_meaning(summary: Summary) -> str:
    if summary.stalemate:
        return translate(
            "Forecast", "Most fights end in a draw: the sides cannot reach each other, or do too little harm."
        )
    return {
        "trivial": translate("Forecast", "The party all but always wins, and hardly anyone goes down."),
        "easy": translate("Forecast", "The party wins at least 9 fights in 10, and seldom has anyone down."),
        "fair": translate("Forecast", "The party wins at least 9 fights in 10, but often has someone down."),
        "hard": translate(
            "Forecast", "The party wins fewer than 9 fights in 10, or someone dies in 15% of them or more."
        ),
        "deadly": translate(
            "Forecast", "The party wins fewer than 6 fights in 10, or someone dies in half of them or more."
        ),
    }[summary.verdict]


def omission_lines(omissions: Sequence[Omission]) -> list[str]:
    """A line for each creature."""
    left_out: dict[str, list[str]] = {}
    for omission in omissions:
        left_out.setdefault(who_name(omission.who), []).append(_omitted(omission))
    return [f"{name}: {'; '.join(parts)}" for name, parts in left_out.items()]


def _omitted(omission: Omission) -> str:
    return {
        "powers": translate("Forecast", "spells and powers ({list})"),
        "features": translate("Forecast", "feats and abilities ({list})"),
        "flight": translate("Forecast", "flight"),
    }[omission.what].format(list=", ".join(map(say, omission.names)))


def empty_side_text(error: EmptySideError) -> str:
    if error.side == "party":
        return translate("Forecast", "There is nothing to forecast: nobody in the party is able to fight.")
    return translate("Forecast", "There is nothing to forecast: there is no foe able to fight.")


def worker_died_text() -> str:
    return translate("Forecast", "A process that was playing the fights stopped. Run the forecast again.")


def margin_text(margin: float) -> str:
    return f"± {ceil(100 * margin)}"


def mean_text(mean: float) -> str:
    return QLocale().toString(float(mean), "f", 1)
