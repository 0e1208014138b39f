"""Ability scores, and the numbers that Constitution and base attack give."""

from limiar.model.breakdown import Breakdown, Source, Term
from limiar.model.vocabulary import Ability
from limiar.rules.stats.creature_types import is_lifeless, is_swarm
from limiar.rules.stats.derivation import innate, steady
from limiar.rules.stats.profile import Profile
from limiar.rules.stats.stacking import at_least, stack


def score(p: Profile, ability: Ability) -> int | None:
    """Before any bonus: drain lowers it, while damage and penalties do not."""
    base = p.sheet.abilities.get(ability, 10)
    return None if base is None else max(0, base - p.ability_drain.get(ability, 0))


@innate
def lasting_score(p: Profile, ability: Ability) -> int | None:
    """With the bonuses that last, such as a belt's."""
    base = score(p, ability)
    return None if base is None else base + stack(p.lasting_bonuses(ability)).total


@steady
def ability_modifier(p: Profile, ability: Ability) -> Breakdown:
    running = score(p, ability)
    if running is None:
        return Breakdown(0)
    terms = [Term(ability, (running - 10) // 2)]
    if not (p.terms(ability) or p.ability_damage):
        return Breakdown(terms[0].value, tuple(terms) if terms[0].value else ())
    for change in stack(p.terms(ability)).terms:
        if change.value > 0 and change.counted:
            terms.append(change._replace(value=(running + change.value) // 2 - running // 2))
            running += change.value
        else:
            terms.append(change._replace(value=int(change.value / 2)))
    terms.append(Term("ability_damage", -(p.ability_damage.get(ability, 0) // 2)))
    total = sum(term.value for term in terms if term.counted)
    return at_least(Breakdown(total, tuple(term for term in terms if term.value)), -5)


def is_spent(p: Profile, ability: Ability) -> bool:
    """Whether damage and drain have taken the whole score."""
    lasting = lasting_score(p, ability)
    return lasting is not None and p.ability_damage.get(ability, 0) >= lasting


@steady
def ability_term(p: Profile, ability: Ability) -> Term:
    return Term(ability, ability_modifier(p, ability).total)


def con_ability(p: Profile) -> Ability:
    """The ability that stands for Constitution: undead without it use Charisma."""
    return "cha" if p.sheet.type == "undead" and score(p, "con") is None else "con"


def con_score(p: Profile) -> int:
    lasting = lasting_score(p, con_ability(p))
    return 10 if lasting is None else lasting


@innate
def max_hp(p: Profile) -> Breakdown:
    typed = p.sheet.abilities.get(con_ability(p), 10)
    change = 0 if typed is None else ability_modifier(p, con_ability(p)).total - (typed - 10) // 2
    terms = [Term("base", p.sheet.max_hp), Term(con_ability(p), change * p.sheet.level), *p.terms("max_hp")]
    return at_least(stack(terms), 1)


@innate
def dead_at(p: Profile) -> int:
    falls_apart = is_lifeless(p.sheet) or is_swarm(p.sheet)
    return 0 if falls_apart else -con_score(p)


@innate
def threshold(p: Profile) -> Breakdown | None:
    if "threshold" in p.sheet.lacks:
        return None
    source: Source = (
        "base" if score(p, con_ability(p)) is None else "cha" if con_ability(p) == "cha" else "score"
    )
    return at_least(stack([Term(source, con_score(p)), *p.terms("threshold")]), 1)


@innate
def surges(p: Profile) -> Breakdown:
    lasting = con_score(p)
    con = Term("score", lasting) if p.options.surges_use_score else Term(con_ability(p), (lasting - 10) // 2)
    return at_least(stack([Term("bab", p.sheet.bab), con, *p.terms("surges")]), 0)


@innate
def surge_value(p: Profile) -> Breakdown:
    con = ability_term(p, con_ability(p))
    if p.options.surges_use_score:
        base = score(p, con_ability(p))
        con = Term("score", (10 if base is None else base) + stack(p.terms(con_ability(p))).total)
    return at_least(stack([Term("level", p.sheet.level), con, *p.terms("surge_value")]), 1)
