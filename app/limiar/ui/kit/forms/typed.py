"""A field's value as text, and typed text as a value or the reason why it is not one."""

import re
from typing import Any

from limiar.model.base import MAX_TEXT
from limiar.model.dice import DiceError, parse_dice
from limiar.text.figures import dice_problem, length_problem, parse_whole, whole_problem
from limiar.text.language import say, translate
from limiar.text.units import distance_text, parse_distance, parse_weight, weight_text
from limiar.ui.kit.forms.paths import Shape

_DASHES = str.maketrans("−–—", "---")


class TypingError(ValueError):
    """Its message is for the GM."""


def as_text(shape: Shape, value: Any) -> str:
    if value is None:
        return ""
    match shape.holds:
        case "text":
            return say(value)
        case "words":
            return ", ".join(value)
        case "feet":
            return distance_text(value)
        case "pounds":
            return weight_text(value)
    return str(value)


def as_value(shape: Shape, text: str) -> object:
    if len(text) > MAX_TEXT:
        raise TypingError(length_problem(MAX_TEXT))
    text = text.strip()
    if shape.holds == "text":
        return text
    if shape.holds == "words":
        return tuple(word.strip() for word in text.split(",") if word.strip())
    if shape.optional and text.translate(_DASHES) in ("", "-"):
        return None
    if shape.holds == "dice":
        try:
            return str(parse_dice(text))
        except DiceError as error:
            raise TypingError(dice_problem(error)) from error
    if shape.holds != "whole":
        return _measure(shape, text.translate(_DASHES))
    if (number := parse_whole(text)) is None or not shape.least <= number <= shape.most:
        raise TypingError(whole_problem(shape.least, shape.most))
    return number


def _measure(shape: Shape, text: str) -> float:
    sign = -1 if text.startswith("-") else 1
    digits = re.sub(r"^[+-]\s*", "", text)
    try:
        number = sign * (parse_distance(digits) if shape.holds == "feet" else parse_weight(digits))
    except ValueError as error:
        raise TypingError(str(error)) from error
    if shape.least <= number <= shape.most:
        return number
    message = translate("Sheets", "Type a value from {least} to {most}.")
    raise TypingError(message.format(least=as_text(shape, shape.least), most=as_text(shape, shape.most)))
