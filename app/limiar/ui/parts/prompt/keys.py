"""Which key takes which offer. None is a digit: dice may be typed before the strip is read."""

from collections import Counter
from collections.abc import Iterator

from limiar.model.questions import Offer, Question

DEFAULT_KEY = "Enter"
_OTHER_ANSWER = ("F9",)
# Targets, cards and the like never stand beside a parry or a hero point, and simply count from F5.
_LIST = ("F5", "F6", "F7", "F8", "F9")
_KEYS: dict[Offer, tuple[str, ...]] = {
    "parry": ("F5", "Shift+F5"),
    "hero_before": ("F6",),
    "hero_after": ("F6",),
    "hero_reroll": ("F7",),
    "switch": ("F7",),
    "stop": ("F8",),
    "yes": _OTHER_ANSWER,
    "no": _OTHER_ANSWER,
    "cornered": _OTHER_ANSWER,
    "multiplier": (),  # it is typed, like a die
}
OPTION_KEYS = (*_LIST, "Shift+F5")


def option_keys(question: Question) -> Iterator[str]:
    """A key for each option, or nothing once its kind has run out of them."""
    used = Counter[tuple[str, ...]]()
    for number, option in enumerate(question.options):
        keys = (DEFAULT_KEY,) if number == 0 and question.dice is None else _KEYS.get(option.offer, _LIST)
        yield keys[used[keys]] if used[keys] < len(keys) else ""
        used[keys] += 1
