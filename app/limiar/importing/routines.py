"""Which held weapons strike together, and in how many blows."""

from collections.abc import Sequence

from limiar.importing.drafts import draft_profile
from limiar.importing.printed import PrintedAttack
from limiar.model.items import Weapon
from limiar.model.sheet import Sheet
from limiar.rules.stats import routines
from limiar.rules.stats.offense import Blow
from limiar.rules.stats.profile import Profile


def as_routine(
    p: Profile, weapons: list[Weapon], attacks: Sequence[PrintedAttack]
) -> list[tuple[Weapon, Blow]]:
    """Each with its first blow. Where base attack and feats give other blows, the printed ones are kept."""
    main, *others = weapons
    if others and main.heft == "two_handed" and _is_other_end(main, others[0]):
        main, others[0] = main.but(heft="one_handed"), others[0].but(heft="light")
    weapons = [main, *(other.but(grip="off") for other in others)]
    printed = [[bonus - attack.bonuses[0] for bonus in attack.blows] for attack in attacks]
    if not others:
        usual = [sum(term.value for term in step) for step in routines.steps_of(p, main)]
        return [(main if printed[0] in (usual, []) else main.edited(routine=printed[0]), Blow(main.id))]
    sheet, trained = p.sheet, "two_weapon_fighting" in p.talents
    if trained and len(others) == 1 and "two_handed" not in (main.heft, others[0].heft):
        first, steps = _derived(sheet, weapons, others[0].id)
        if steps == printed:
            return list(zip(weapons, first, strict=True))
    # Used alone, each is rid of the penalty for two weapons.
    penalty = routines.two_weapon_penalties(sheet.talents, others[0])[0] if trained else 0
    weapons = [
        weapon.edited(routine=tuple(step + penalty for step in steps), joins=main.id if place else None)
        for place, (weapon, steps) in enumerate(zip(weapons, printed, strict=True))
    ]
    return list(zip(weapons, _derived(sheet, weapons, None)[0], strict=True))


def without_extra_attacks(sheet: Sheet) -> Sheet:
    """A hasted creature is printed with the blow that the spell gives it, which must not count twice."""
    for weapon in sheet.weapons:
        firsts = weapon.routine.count(max(weapon.routine, default=0))
        if (
            firsts > 1
            and not weapon.joins
            and 0 < (extra := routines.extra_attacks(draft_profile(sheet), weapon)) < firsts
        ):
            sheet = sheet.with_item(weapon.but(routine=weapon.routine[extra:]))
    return sheet


def _is_other_end(main: Weapon, other: Weapon) -> bool:
    return other.heft == "two_handed" and (main.damage_types, main.max_hp) == (
        other.damage_types,
        other.max_hp,
    )


def _derived(sheet: Sheet, weapons: list[Weapon], off_hand: str | None) -> tuple[list[Blow], list[list[int]]]:
    """Each weapon's first blow, and what its later ones take."""
    blows = routines.full_attack(draft_profile(sheet.but(items=tuple(weapons))), weapons[0].id, off_hand)
    own = [[blow for blow in blows if blow.weapon == weapon.id] for weapon in weapons]
    totals = [[sum(term.value for term in blow.penalties) for blow in each] for each in own]
    return [each[0] for each in own], [[total - each[0] for total in each] for each in totals]
