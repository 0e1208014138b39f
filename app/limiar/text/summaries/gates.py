"""When a payload comes, whom it can reach, what stops it, and how it goes on."""

from collections.abc import Iterator

from limiar.model.amounts import ROUNDS_A_DAY, ROUNDS_A_MINUTE, ROUNDS_AN_HOUR, plain
from limiar.model.payloads import Course, Payload, Trigger
from limiar.model.sheet import Sheet
from limiar.text import names
from limiar.text.language import say, translate
from limiar.text.summaries.basics import duration_text, written_dice
from limiar.text.summaries.keys import kinds_text
from limiar.text.units import distance_text


def moment_text(trigger: Trigger, sheet: Sheet | None) -> str:
    """Such as "On a hit (bite)". `sheet` names the weapons."""
    notes = [say(w.name).lower() for w in (sheet.weapons if sheet else ()) if w.id in trigger.weapons]
    if trigger.feet:
        notes.append(distance_text(trigger.feet))
    moment = translate("Gist", "Gaze") if trigger.gaze else names.moment_name(trigger.on)
    return f"{moment} ({', '.join(dict.fromkeys(notes))})" if notes else moment


def save_text(payload: Payload) -> str:
    if (save := payload.save) is None or payload.harmless:
        return ""
    throw = translate("Gist", "Escape check") if save.escape else names.save_name(save.save)
    if isinstance(save.dc, int):
        throw = translate("Gist", "{save} DC {dc}").format(save=throw, dc=save.dc)
    if payload.if_saved or not payload.outcomes:
        return throw
    halves = payload.damage and save.half and not payload.course
    text = translate("Gist", "{save} halves") if halves else translate("Gist", "{save} negates")
    return text.format(save=throw)


def course_text(course: Course) -> str:
    """Such as "each round for 6 rounds, cured by 2 saves in a row"."""
    parts = []
    if course.onset:
        parts.append(translate("Gist", "onset {time}").format(time=duration_text(course.onset)))
    each = {
        1: translate("Gist", "each round"),
        ROUNDS_A_MINUTE: translate("Gist", "each minute"),
        ROUNDS_AN_HOUR: translate("Gist", "each hour"),
        ROUNDS_A_DAY: translate("Gist", "each day"),
    }
    parts.append(
        each.get(course.every) or translate("Gist", "every {time}").format(time=duration_text(course.every))
    )
    if course.times and course.times.isdecimal():
        span = duration_text(course.every * int(course.times))
        parts[-1] = translate("Gist", "{often} for {time}").format(often=parts[-1], time=span)
    elif course.times:
        parts.append(translate("Gist", "{dice} times").format(dice=written_dice(course.times)))
    if course.dc:
        parts.append(translate("Combat", "DC {dc}").format(dc=course.dc))
    if course.saves and course.cure:
        parts.append(translate("Gist", "cured by %n save(s)", None, course.cure))
    return ", ".join([*parts, *healing_texts(course)])


def healing_texts(course: Course) -> list[str]:
    text = translate("Gist", "healing spells need a caster level check, DC {dc}")
    return [text.format(dc=course.healing_dc)] if course.healing_dc else []


def limits(payload: Payload) -> Iterator[str]:
    yield ", ".join(names.descriptor_name(kind).lower() for kind in payload.descriptors)
    if payload.whom != "all":
        yield names.whom_name(payload.whom).lower()
    if payload.living_only:
        yield translate("Gist", "only the living")
    if payload.only:
        yield translate("Gist", "only {kinds} targets").format(kinds=kinds_text(payload.only))
    if payload.spares:
        yield translate("Gist", "spares: {kinds}").format(kinds=kinds_text(payload.spares))
    if payload.largest:
        yield translate("Gist", "up to {size}").format(size=names.size_name(payload.largest))
    if payload.least_hit_dice:
        yield translate("Gist", "from {level} HD").format(level=plain(payload.least_hit_dice))
    if payload.most_hit_dice is not None:
        yield translate("Gist", "up to {level} HD").format(level=plain(payload.most_hit_dice))
    if payload.most_hp is not None:
        yield translate("Gist", "up to {amount} hp").format(amount=plain(payload.most_hp))
    if payload.resistible and not payload.harmless:
        yield translate("Gist", "spell resistance applies")
