"""Which key takes which offer. None is a digit: dice may be typed before the strip is read."""

from collections import Counter
from collections.abc import Iterator

from limiar.model.commands import Command, EndFight, Hide, PassTime, Switch
from limiar.model.questions import Offer, Question
from limiar.text.language import translate

DEFAULT_KEY = "Enter"
RULE_KEY, FORCE_KEY, HERO_KEY, LOOT_KEY = "F3", "F4", "F7", "Shift+F8"
PASSING_KEYS: dict[type[Command], str] = {Hide: "Shift+F9", EndFight: "Ctrl+F9", PassTime: "F8", Switch: "F9"}
_OTHER_ANSWER = ("F9",)
# Targets, cards and the like never stand beside a parry or a hero point, and simply count from F5.
_LIST = ("F5", "F6", "F7", "F8", "F9")
_KEYS: dict[Offer, tuple[str, ...]] = {
    "parry": ("F5", "Shift+F5"),
    "hero_before": ("F6",),
    "hero_after": ("F6",),
    "hero_reroll": (HERO_KEY,),
    "switch": ("F7",),
    "stop": ("F8",),
    "yes": _OTHER_ANSWER,
    "no": _OTHER_ANSWER,
    "cornered": _OTHER_ANSWER,
    "multiplier": (),  # it is typed, like a die
}
OPTION_KEYS = (*_LIST, "Shift+F5")


def strip_keys() -> dict[str, tuple[str, ...]]:
    """For the list of keys."""
    return {
        translate("Keys", "Roll, or take the first answer"): (DEFAULT_KEY,),
        translate("Keys", "Roll only this one"): (f"Shift+{DEFAULT_KEY}",),
        translate("Keys", "Parry"): _KEYS["parry"],
        translate("Keys", "A hero point's bonus"): _KEYS["hero_before"],
        translate("Keys", "A hero point's reroll, or another target"): _KEYS["hero_reroll"],
        translate("Keys", "Stop attacking, or let time pass"): _KEYS["stop"],
        translate("Keys", "The other answer, or a passing offer"): _OTHER_ANSWER,
        translate("Keys", "Reveal the attacker, when offered"): (PASSING_KEYS[Hide],),
        translate("Keys", "End the fight, when offered"): (PASSING_KEYS[EndFight],),
        translate("Keys", "Hand out the loot, when offered"): (LOOT_KEY,),
        translate("Prompt", "See the rule"): (RULE_KEY,),
        translate("Prompt", "Do it anyway"): (FORCE_KEY,),
        translate("Keys", "Cancel"): ("Esc",),
    }


def option_keys(question: Question) -> Iterator[str]:
    """A key for each option, or nothing once its kind has run out of them."""
    used = Counter[tuple[str, ...]]()
    for number, option in enumerate(question.options):
        keys = (DEFAULT_KEY,) if number == 0 and question.dice is None else _KEYS.get(option.offer, _LIST)
        yield keys[used[keys]] if used[keys] < len(keys) else ""
        used[keys] += 1
