"""A forecast in words, for the window and the command line."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QLocale

from limiar.forecast.deciders import Deed
from limiar.forecast.setup import EmptySideError
from limiar.forecast.summary import Summary
from limiar.forecast.unplayed import Omission, is_floor
from limiar.text.language import say, translate
from limiar.text.names import who_name

_NAMED = 4  # beside the verdict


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


def verdict_title(summary: Summary, *, floor: bool) -> str:
    name = verdict_name(summary)
    if floor and not summary.stalemate and summary.verdict != "deadly":
        return translate("Forecast", "{verdict} or worse").format(verdict=name)
    return name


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


def caveat_text(omissions: Sequence[Omission]) -> str:
    """A few names for beside the verdict: the foes', if they have any."""
    floor = is_floor(omissions)
    told = [one for one in omissions if one.side == "foes" or not floor]
    names = list(dict.fromkeys(name for one in told for name in [*map(say, one.names)] or [_omitted(one)]))
    if not names:
        return ""
    listed = ", ".join(names[:_NAMED])
    if len(names) > _NAMED:
        listed = translate("Forecast", "{list} and {number} more").format(
            list=listed, number=len(names) - _NAMED
        )
    if floor:
        sentence = translate("Forecast", "The verdict is a floor. The foes have more than is played: {list}.")
    else:
        sentence = translate("Forecast", "The party has more than is played: {list}.")
    return sentence.format(list=listed)


def decider_lines(summary: Summary) -> list[str]:
    return [_decider(deed) for deed in summary.deciders]


def _decider(deed: Deed) -> str:
    if deed.against == "party":
        sentence = translate("Forecast", "{name}, against the party: {figures} a fight")
    else:
        sentence = translate("Forecast", "{name}, against the foes: {figures} a fight")
    figures = (
        (deed.damage, translate("Forecast", "{mean} damage")),
        (deed.felled, translate("Forecast", "{mean} put out of action")),
    )
    said = (text.format(mean=mean_text(mean)) for mean, text in figures if round(mean, 1))
    return sentence.format(name=say(deed.name), figures=", ".join(said))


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
        "items": translate("Forecast", "potions, scrolls and wands ({list})"),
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
