"""Parry values."""

from limiar.model.breakdown import Breakdown, Term
from limiar.model.items import Shield, Weapon
from limiar.model.vocabulary import Size
from limiar.rules.stats import gear, sizes
from limiar.rules.stats.defense import armor_value
from limiar.rules.stats.derivation import derived
from limiar.rules.stats.offense import Blow, attack_line, attack_modifiers
from limiar.rules.stats.profile import Profile
from limiar.rules.stats.scores import ability_term
from limiar.rules.stats.stacking import plus, stack


def parry_value(p: Profile, item: Weapon | Shield) -> Breakdown | None:
    """Before the attacker is taken into account. None for what cannot parry."""
    terms = [Term("base", 10)]
    if item.kind == "shield":
        terms += [
            Term("bab", p.sheet.bab),
            ability_term(p, "str"),
            Term("size", sizes.MODIFIER[p.sheet.size]),
            *attack_modifiers(p, ranged=False),
            Term("shield", armor_value(p, item), name=item.name),
        ]
    elif item.ranged or item.automatic:
        return None
    else:
        terms += attack_line(p, Blow(item.id)).bonus.terms
    if item.kind == "shield" or item.parry:
        terms.append(Term("parry_quality", 2))
    return stack(terms + p.terms("parry"))


@derived
def parries(p: Profile) -> tuple[tuple[Weapon | Shield, Breakdown], ...]:
    """What it could parry with right now, best first. Of its natural weapons, only the best."""
    held = [w for w in gear.in_hand(p) if not gear.needs_free_arms(p, w)]
    bodily = [weapon for weapon in gear.weapons(p) if weapon.natural]
    armed = gear.shields_in_use(p) or any(not w.ranged or gear.grip(w) == "both" for w in held)
    if not bodily and not armed:
        bodily = [weapon for weapon in gear.weapons(p) if weapon.unarmed]
    return tuple(_best_first([*_valued(p, [*gear.shields_in_use(p), *held]), *_valued(p, [*bodily])[:1]]))


def _valued(p: Profile, items: list[Weapon | Shield]) -> list[tuple[Weapon | Shield, Breakdown]]:
    return _best_first([(item, value) for item in items if (value := parry_value(p, item))])


def _best_first(pairs: list[tuple[Weapon | Shield, Breakdown]]) -> list[tuple[Weapon | Shield, Breakdown]]:
    return sorted(pairs, key=lambda pair: -pair[1].total)


def against(value: Breakdown, defender: Profile, attacker: Size, *, charge: bool, touch: bool) -> Breakdown:
    larger = max(0, sizes.RANK[attacker] - sizes.RANK[defender.sheet.size])
    return plus(
        value,
        Term("larger_attacker", -2 * larger),
        Term("against_charge", -6 if charge else 0),
        Term("against_touch", -10 if touch else 0),
    )
