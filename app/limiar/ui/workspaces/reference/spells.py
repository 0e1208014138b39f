"""The list of spells as a chapter of the reference."""

from limiar.content.building.classes import class_name
from limiar.content.spells import Listing, listings, spell
from limiar.model.amounts import ROUNDS_IN, Duration, Scale, plain
from limiar.model.powers import Power
from limiar.model.sheet import Sheet
from limiar.rules.stats.numbers import Numbers
from limiar.text import names
from limiar.text.articles import Article
from limiar.text.language import by_name, say, translate
from limiar.text.summaries import dotted, duration_text
from limiar.text.summaries.gates import save_text
from limiar.text.summaries.spell_cells import has_dc, played_text
from limiar.text.units import distance_text

CHAPTER = "spell_list"
_PREFIX = "spell:"
_RULES = {"zone": "zones", "summon": "summons", "dispel": "dispelling", "heal": "healing"}


def chapter_title() -> str:
    return translate("Reference", "List of spells")


def is_spell(entry_id: str) -> bool:
    return entry_id.startswith(_PREFIX)


def listed() -> dict[str, Listing]:
    """By the ids of their entries."""
    return {_PREFIX + key: listing for key, listing in listings().items()}


def spell_article(entry_id: str) -> Article:
    listing = listings()[entry_id.removeprefix(_PREFIX)]
    power = spell(listing.key)
    classes = ((key, listing.level_for(key)) for key in {*listing.levels, "sorcerer", "oracle"})
    levels = by_name((level, say(class_name(key))) for key, level in classes if level is not None)
    yes, no = translate("Reference", "yes"), translate("Reference", "no")
    slow = translate("Reference", "too long for a fight")
    other = listing.name.pt_BR if say(listing.name) == listing.name.en else listing.name.en
    facts = (
        (names.school_name(listing.school), ", ".join(f"{name} {level}" for level, name in levels)),
        (translate("Reference", "In Portuguese"), other),
        (translate("Reference", "Casting time"), slow if power.lengthy else names.cost_name(power.cost)),
        (translate("Powers", "Components"), ", ".join(map(names.component_name, power.components))),
        (translate("Abilities", "Range"), _range(listing, power)),
        (translate("Editor", "Duration"), _duration(listing, power)),
        (translate("Powers", "Saving throw"), _save(power)),
        (names.part_name("spell_resistance"), yes if power.resistible and not power.harmless else no),
    )
    rules = (_RULES[outcome.do] for outcome in power.outcomes if outcome.do in _RULES)
    related = tuple(dict.fromkeys((*rules, "spells", "concentration")))
    table = tuple(row for row in facts if row[1])
    return Article(
        entry_id, say(listing.name), say(power.text), table, _played(power), (), related, False, None
    )


def _range(listing: Listing, power: Power) -> str:
    if listing.reach == "personal":
        return translate("SpellCells", "personal")
    if listing.reach == "touch":
        return translate("SpellCells", "touch")
    if not isinstance(power.range, Scale):
        return distance_text(power.range) if power.range else ""
    base = distance_text(power.range.base) if power.range.base else ""
    return " + ".join(filter(None, (base, _a_level(distance_text(int(power.range.times)), power.range))))


def _a_level(amount: str, scale: Scale) -> str:
    each = (
        translate("Reference", "{amount} a level")
        if scale.every == 1
        else translate("Reference", "{amount} every {levels} levels")
    )
    return each.format(amount=amount, levels=scale.every)


def _duration(listing: Listing, power: Power) -> str:
    if (time := power.duration) is None:
        return {
            "instantaneous": translate("Reference", "instantaneous"),
            "permanent": translate("Reference", "permanent"),
            "concentration": translate("Reference", "while its caster concentrates"),
            "special": translate("Reference", "special"),
        }[listing.lasts]
    ends = translate("Reference", "can be dismissed") if power.dismissible else ""
    return dotted((_time(time), ends))


def _time(time: Duration) -> str:
    def span(amount: int) -> str:
        return duration_text(amount * ROUNDS_IN[time.unit])

    if isinstance(scale := time.count, Scale):
        each, fixed = int(time.dice), int(time.dice) * scale.base + plain(time.plus)
        start = span(fixed) if fixed else ""
    elif isinstance(scale := time.plus, Scale):
        each, start = 1, duration_text(time.but(plus=scale.base)) if time.dice != "0" or scale.base else ""
    else:
        return duration_text(time)
    grows = _a_level(span(int(each * scale.times)), scale)
    text = " + ".join(filter(None, (start, grows)))
    capped = translate("Abilities", "{amount}, at most {most}")
    return text if scale.most is None else capped.format(amount=text, most=span(each * scale.most))


def _save(power: Power) -> str:
    elsewhere = translate("Reference", "see below") if has_dc(power) else translate("Reference", "none")
    return save_text(power) or elsewhere


def _played(power: Power) -> tuple[str, ...]:
    says = {
        "rules": translate("Reference", "Limiar plays this spell by the rules."),
        "prompt": translate("Reference", "Limiar plays part of this spell, and the GM plays the rest."),
        "text": translate("Reference", "Limiar spends the slot and logs this spell, and the GM plays it."),
    }[power.play]
    least = max(1, 2 * (power.spell_level or 0) - 1)
    caster = Numbers.fresh(Sheet(name="", level=least, caster_level=least))
    if power.play == "text" or not (does := played_text(power, caster)):
        return (says,)
    return says, translate("Reference", "At caster level {level}, with no ability bonus: {effect}.").format(
        level=least, effect=does
    )
