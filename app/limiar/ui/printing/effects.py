"""What a spell does, for a reader who has no program to play its variants."""

from limiar.content.spells import listings, spell
from limiar.model.amounts import plain
from limiar.model.payloads import EffectSpec
from limiar.model.powers import Power
from limiar.rules.stats.defense import split
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import say, translate
from limiar.text.summaries import dotted
from limiar.text.summaries.spell_cells import effect_text, played_text

_READABLE = 140  # characters of variants within brackets


def table_effect(power: Power, numbers: Numbers) -> str:
    main = _main_effect(power, numbers)
    text = dotted((effect_text(main, numbers, told=main is not power), *_armor_notes(power, numbers)))
    return as_sentence(text, power)


def card_effect(power: Power, numbers: Numbers) -> str:
    """A card always has the spell's sentence as well."""
    text = dotted((played_text(_main_effect(power, numbers), numbers), *_armor_notes(power, numbers)))
    return as_sentence(text, power)


def as_sentence(gist: str, power: Power) -> str:
    """With a capital, unless it opens with the GM's own words."""
    own = gist.split()[:1] == say(power.text).removesuffix(".").split()[:1]
    return gist if own else gist[:1].upper() + gist[1:]


def _main_effect(power: Power, numbers: Numbers) -> Power:
    """Without its variants, if they are the list's own: its sentence tells them better."""
    if not (power.choices or power.instead) or power.key not in listings():
        return power
    usual = spell(power.key)
    same = (power.text, power.choices, power.instead) == (usual.text, usual.choices, usual.instead)
    if not same or (not power.choices and len(played_text(power, numbers)) <= _READABLE):
        return power
    # What befalls the remaining targets would mislead, alone.
    bare = power.but(instead=(), outcomes=(), if_saved=(), then=None) if power.instead else power
    return bare.but(choices=())


def _armor_notes(power: Power, numbers: Numbers) -> list[str]:
    """The house rules part a spell's armor as they do any other."""
    given = (one for one in numbers.fixed(power).outcomes if isinstance(one, EffectSpec))
    values = (plain(m.value) for one in given for m in one.modifiers if (m.stat, m.type) == ("ac", "armor"))
    text = translate("Print", "as armor, it gives AC {ac} and DR {dr}")
    return [text.format(ac=ac, dr=dr) for ac, dr in map(split, values) if dr > 0]
