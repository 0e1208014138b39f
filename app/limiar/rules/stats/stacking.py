"""Summing bonuses: the loop that adds a number up also explains it."""

from collections.abc import Iterable

from limiar.model.breakdown import Breakdown, Term

_STACKING = frozenset(("untyped", "dodge", "circumstance", "racial"))
EXACT = frozenset(("adjustment", "printed"))


def stack(terms: Iterable[Term]) -> Breakdown:
    """Only the best bonus of a type counts, and nothing stacks with itself. Penalties stack."""
    kept: list[Term] = []
    best: dict[object, int] = {}
    total = 0
    for term in terms:
        source, value, bonus_type, counted, name = term
        if not value and source not in ("base", "bab"):
            continue
        kept.append(term)
        if not counted:
            continue
        total += value
        if value > 0 and bonus_type not in _STACKING and bonus_type not in EXACT:
            key: object = bonus_type
        elif source == "custom":
            key = (name, bonus_type, value > 0)
        else:
            continue
        rival = best.setdefault(key, len(kept) - 1)
        if rival != len(kept) - 1:
            if abs(value) > abs(kept[rival].value):
                best[key], loser = len(kept) - 1, rival
            else:
                loser = len(kept) - 1
            total -= kept[loser].value
            kept[loser] = kept[loser]._replace(counted=False)
    return Breakdown(total, tuple(kept))


def plus(number: Breakdown, *terms: Term) -> Breakdown:
    """Add what the moment brings, such as flanking, which always stacks."""
    for term in terms:
        if term.value:
            number = Breakdown(number.total + term.value, (*number.terms, term))
    return number


def at_least(number: Breakdown, floor: int) -> Breakdown:
    return number if number.total >= floor else Breakdown(floor, number.terms)


def fixed(value: int) -> Breakdown:
    return Breakdown(value, (Term("base", value),))
