"""An imported creature in the form that the library keeps."""

from collections.abc import Iterable, Iterator
from functools import reduce
from pathlib import PurePath
from typing import cast, get_args

from limiar.importing.outcome import ImportedCreature
from limiar.importing.printed import Caveat, CaveatKind, PrintedAttack
from limiar.importing.specials.sheets import as_text
from limiar.model.dice import Dice, parse_dice
from limiar.storage.library import Kept
from limiar.text.figures import dice_text, signed
from limiar.text.importing import warning_text


def kept_from(creature: ImportedCreature) -> Kept:
    printed = creature.printed
    totals = {
        "ac": printed.ac,
        "touch": printed.touch_ac,
        "flat_footed": printed.flat_footed_ac,
        "cmb": printed.cmb.total if printed.cmb else None,
        "cmd": printed.cmd.total if printed.cmd else None,
        "hp": printed.hp,
    }
    attacks: dict[str, list[str]] = {}
    for attack in creature.attacks:
        attacks.setdefault(attack.blow.weapon, []).append(_as_printed(attack.printed))
    return Kept(
        sheet=creature.sheet,
        source=PurePath(creature.source).name.encode(errors="replace").decode(),
        warnings=tuple((caveat.kind, caveat.subject, caveat.detail) for caveat in creature.warnings),
        printed={name: total for name, total in totals.items() if total is not None},
        printed_attacks={weapon: "; ".join(dict.fromkeys(lines)) for weapon, lines in attacks.items()},
    )


def proposed(kept: Kept) -> list[str]:
    """The keys of the abilities that were read from prose, and wait for the GM's word."""
    return [key for kind, _, key in kept.warnings if kind == "proposed"]


def confirmed(kept: Kept, declined: Iterable[str]) -> Kept:
    if not proposed(kept):
        return kept
    keys = tuple(sorted(declined))
    sheet = reduce(as_text, keys, kept.sheet)
    warnings = tuple(each for each in kept.warnings if each[0] != "proposed")
    return kept.but(sheet=sheet, warnings=warnings, declined=keys)


def worded(warnings: Iterable[tuple[str, str, str]]) -> Iterator[str]:
    for kind, subject, detail in warnings:
        # The library outlives the version of the readers that filled it.
        known = kind in get_args(CaveatKind)
        yield warning_text(Caveat(cast(CaveatKind, kind), subject, detail)) if known else subject or kind


def _as_printed(attack: PrintedAttack) -> str:
    printed = attack.damage
    base = dice_text(parse_dice(printed.dice).plus(Dice(flat=printed.flat)))
    extra = (f"{each.dice} {each.type}" for each in printed.extra)
    damage = " + ".join((base, *extra, *printed.riders))
    count = f"{attack.count} " if attack.count > 1 else ""
    return f"{count}{attack.name} {'/'.join(map(signed, attack.bonuses))} ({damage})"
