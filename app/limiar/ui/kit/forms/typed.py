"""A field's value as text, and typed text as a value or the reason why it is not one."""

import re
from collections.abc import Callable
from typing import Any

from limiar.model.amounts import ROUNDS_IN
from limiar.model.base import MAX_TEXT
from limiar.model.dice import DiceError, parse_dice
from limiar.text.figures import dice_problem, length_problem, parse_whole, signed, whole_problem
from limiar.text.language import current_language, say, translate
from limiar.text.summaries import duration_text
from limiar.text.units import distance_text, parse_distance, parse_weight, weight_text
from limiar.ui.kit.forms.durations import parse_time
from limiar.ui.kit.forms.paths import Shape

_DASHES = str.maketrans("−–—", "---")


class TypingError(ValueError):
    """Its message is for the GM."""


def as_text(shape: Shape, value: Any) -> str:
    if value is None:
        return ""
    if shape.signed:
        return signed(value)[0] + as_text(shape._replace(signed=False), abs(value))
    match shape.holds:
        case "text":
            return say(value)
        case "words":
            return ", ".join(map(shape.wording, value))
        case "wholes":
            return "/".join(map(str, value))
        case "feet":
            return distance_text(value)
        case "pounds":
            return weight_text(value)
        case "rounds" | "duration":
            return duration_text(value)
        case "decimal":
            return f"{value:g}".replace(".", "," if current_language() == "pt_BR" else ".")
    return str(value)


def as_value(shape: Shape, text: str) -> object:
    if len(text) > MAX_TEXT:
        raise TypingError(length_problem(MAX_TEXT))
    text = text.strip()
    if shape.holds == "text":
        return text or (None if shape.optional else "")
    if shape.holds == "words":
        return tuple(shape.keying(word.strip()) for word in text.split(",") if word.strip())
    if shape.holds == "wholes":
        return _wholes(shape, text.replace("/", " ").split())
    if shape.optional and text.translate(_DASHES) in ("", "-"):
        return None
    if shape.holds == "dice":
        try:
            return str(parse_dice(text))
        except DiceError as error:
            raise TypingError(dice_problem(error)) from error
    if shape.holds in ("rounds", "duration"):
        return _time(shape, text)
    if shape.holds != "whole":
        return _measure(shape, text.translate(_DASHES))
    if (number := parse_whole(text)) is None or not shape.least <= number <= shape.most:
        raise TypingError(whole_problem(int(shape.least), shape.most))
    return number


def _wholes(shape: Shape, parts: list[str]) -> tuple[object, ...]:
    """`most` bounds each of them, and their number too."""
    if len(parts) > shape.most:
        raise TypingError(length_problem(shape.most))
    return tuple(as_value(shape._replace(holds="whole"), part) for part in parts)


def _time(shape: Shape, text: str) -> object:
    time = parse_time(text)
    if time and time.dice.isdecimal() and shape.holds == "rounds":
        return int(time.dice) * ROUNDS_IN[time.unit]
    if not shape.models:
        raise TypingError(translate("Duration", "Type a time, such as 1 round, 10 minutes or 1 day."))
    if time is None:
        raise TypingError(translate("Duration", "Type a time, such as 3 rounds, 1d4 minutes or 1 day."))
    return time


def _decimal(text: str) -> float:
    if not re.fullmatch(r"[0-9]{1,9}([.,][0-9]{1,4})?", text):
        raise ValueError(translate("Editor", "Type a number, such as 2 or 1.5."))
    return float(text.replace(",", "."))


_READERS: dict[str, Callable[[str], float]] = {
    "feet": parse_distance,
    "pounds": parse_weight,
    "decimal": _decimal,
}


def _measure(shape: Shape, text: str) -> float:
    sign = -1 if text.startswith("-") else 1
    digits = re.sub(r"^[+-]\s*", "", text)
    try:
        number = sign * _READERS[shape.holds](digits)
    except ValueError as error:
        raise TypingError(str(error)) from error
    if shape.least <= number <= shape.most:
        return number
    message = translate("Sheets", "Type a value from {least} to {most}.")
    raise TypingError(message.format(least=as_text(shape, shape.least), most=as_text(shape, shape.most)))
