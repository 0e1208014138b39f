"""The spells that a creature arrives under, as features. Its printed totals stay as they are.

Each feature takes over its share of those totals, so that casting the spell again adds nothing and ending
it takes that share away.
"""

from limiar.content.glossary import both, find, glossary
from limiar.content.spells import listing, spell
from limiar.importing.drafts import draft_profile
from limiar.importing.outcome import ImportedAttack
from limiar.importing.printed import PrintedCreature
from limiar.importing.spells.names import keys_in
from limiar.importing.spells.powers import remarked
from limiar.model.amounts import plain
from limiar.model.breakdown import Modifier, Stat
from limiar.model.payloads import EffectSpec
from limiar.model.powers import Feature, Power, key_of
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import ABILITIES, Movement
from limiar.rules.stats import enchantments, scaling
from limiar.rules.stats.checks import speed
from limiar.rules.stats.offense import attack_line
from limiar.rules.stats.profile import Profile
from limiar.rules.stats.scores import con_ability, max_hp
from limiar.rules.stats.stacking import stack

_AS_PRINTED: tuple[Stat, ...] = (*ABILITIES, "max_hp", "size")
_CONJURED = {"armor": "mage_armor", "shield": "shield"}
_CONJURED_BONUS = 4


def with_buffs(
    sheet: Sheet,
    printed: PrintedCreature,
    attacks: list[ImportedAttack],
    constant: list[Power],
    cast: list[Power],
) -> Sheet:
    named = [*keys_in(printed.magic.in_effect), *_in_ac(sheet, printed)]
    buffs = {power.key: power for power in (*(_as_cast(key, sheet) for key in named), *cast, *constant)}
    lasting = [power for power in buffs.values() if _boon(power)]
    if not lasting:
        return sheet
    before = draft_profile(sheet)
    for power in lasting:
        sheet = _under(sheet, printed, scaling.fix(power, before), always=power in constant)
    return keeping_totals(before, _without_passing_bonus(sheet, printed), attacks)


def keeping_totals(before: Profile, sheet: Sheet, attacks: list[ImportedAttack]) -> Sheet:
    """With the numbers that it had `before` it gained what is now in force."""
    sheet = _with_own_constitution(before, sheet)
    after = draft_profile(sheet)
    if offsets := _offsets(before, after):
        sheet = sheet.but(adjustments=(*sheet.adjustments, *offsets))
        after = draft_profile(sheet)
    for attack in {attack.blow.weapon: attack for attack in attacks}.values():
        old, new = attack_line(before, attack.blow), attack_line(after, attack.blow)
        if (weapon := sheet.item(attack.blow.weapon)) and weapon.kind == "weapon":
            sheet = sheet.with_item(
                weapon.but(
                    attack_adjustment=weapon.attack_adjustment + old.bonus.total - new.bonus.total,
                    damage_adjustment=weapon.damage_adjustment + old.flat.total - new.flat.total,
                )
            )
    for item in sheet.items:
        if item.kind in ("armor", "shield") and (
            more := enchantments.enhancement(after, item) - item.enhancement
        ):
            sheet = sheet.with_item(item.but(value=max(0, item.value - more)))
    return sheet


def _with_own_constitution(before: Profile, sheet: Sheet) -> Sheet:
    """The threshold and the surges read the score without a passing bonus, so the sheet must hold that."""
    ability = con_ability(before)
    gained = stack(draft_profile(sheet).terms(ability)).total - stack(before.terms(ability)).total
    printed = sheet.abilities.get(ability)
    if printed is None or not 0 < gained < printed:
        return sheet
    sheet = sheet.but(abilities={**sheet.abilities, ability: printed - gained})
    over = _from_constitution(draft_profile(sheet)) - _from_constitution(before)
    return sheet.but(max_hp=max(1, sheet.max_hp - over))


def _from_constitution(p: Profile) -> int:
    return sum(term.value for term in max_hp(p).terms if term.source == con_ability(p))


def _without_passing_bonus(sheet: Sheet, printed: PrintedCreature) -> Sheet:
    """A "+1 kama" that its gear lists as a plain one has the bonus from the spell, which is on no other."""
    for feature in sheet.features:
        for boon in feature.enchantments if feature.counted and feature.starts_on else ():
            bonus = f"+{plain(boon.enhancement)}"
            for weapon in sheet.weapons:
                name = weapon.name
                if isinstance(name, str) or not name.en.startswith(bonus) or name.en.lower() in printed.gear:
                    continue
                if printed.gear and enchantments.takes(weapon, boon):
                    bare = both(*(one.replace(bonus, "").strip() for one in (name.en, name.pt_BR)))
                    only = feature.but(enchantments=(boon.but(kinds=(key_of(bare),)),))
                    sheet = sheet.with_item(weapon.but(name=bare, enhancement=0))
                    return sheet.but(features=tuple(only if f is feature else f for f in sheet.features))
    return sheet


def _boon(power: Power) -> EffectSpec | None:
    given = (one for one in power.outcomes if one.do == "give" and one.what == "custom" and power.helps)
    return next((one for one in given if one.grants or one.temporary_hp), None)


def _offsets(before: Profile, after: Profile) -> list[Modifier]:
    """For the totals that the conversion takes as they are printed. It mends the others itself."""
    gaps: list[tuple[Stat, Movement | None, int]] = [
        (stat, None, _total(before, stat) - _total(after, stat)) for stat in _AS_PRINTED
    ]
    gaps += [
        ("speed", how, speed(before, how).total - speed(after, how).total) for how in before.sheet.speeds
    ]
    return [Modifier(stat=stat, only=only, value=gap, type="printed") for stat, only, gap in gaps if gap]


def _total(p: Profile, stat: Stat) -> int:
    base = next((p.sheet.abilities.get(ability) for ability in ABILITIES if ability == stat), None)
    return (base or 0) + stack(p.terms(stat)).total


def _in_ac(sheet: Sheet, printed: PrintedCreature) -> list[str]:
    """A caster that wears nothing has the +4 from its spell."""
    return [
        key
        for part, key in _CONJURED.items()
        if printed.ac_parts.get(part) == _CONJURED_BONUS
        and any(power.key == key for power in sheet.powers)
        and not _wears(printed, part)
    ]


def _wears(printed: PrintedCreature, part: str) -> bool:
    gear = printed.gear.replace("natural armor", "")
    if part == "shield":
        return bool(find(gear, glossary().shields))
    return "bracers of armor +4" in gear or bool(find(gear, glossary().armor))


def _as_cast(key: str, sheet: Sheet) -> Power:
    """By itself, or else from a potion of the least caster level."""
    listed = listing(key)
    own = next(
        (power for power in sheet.powers if power.name == listed.name),
        None,
    )
    return own or spell(key).but(caster_level=listed.least_caster_level)


def _under(sheet: Sheet, printed: PrintedCreature, power: Power, *, always: bool) -> Sheet:
    spec = _boon(power)
    assert spec
    modifiers: list[Modifier] = []
    for modifier in spec.modifiers:
        value = plain(modifier.value)
        if modifier.stat == "ac" and modifier.only is None:
            value = max(0, min(value, printed.ac_parts.get(modifier.type, 0)))
            sheet = _without_part(sheet, printed, modifier.type, value) if value else sheet
        elif modifier.stat == "new_speed" and modifier.only in sheet.speeds:
            value = 0
        elif modifier.stat == "spell_resistance":
            value = min(value, sheet.spell_resistance or value)
        modifiers += [modifier.but(value=value)] if value else []
    grants = spec.grants | {
        "modifiers": tuple(modifiers),
        "reductions": tuple(
            dr for dr in spec.reductions if all(dr.bypass != o.bypass for o in printed.defenses.reductions)
        ),
        "enchantments": tuple(one.but(extra=(), keen=False, sizes=0) for one in spec.enchantments),
    }
    feature = Feature(name=power.name, text=power.text, counted=True).but(**grants)
    if not always:
        feature = feature.but(use="switch", starts_on=True)
    if spec.temporary_hp and power.range == 0 and not always:
        sheet = sheet.but(powers=tuple(_spent(one) if one.key == power.key else one for one in sheet.powers))
    others = tuple(one for one in sheet.features if one.key != feature.key)
    return sheet.but(features=(*others, feature)) if feature.grants else sheet


def _spent(power: Power) -> Power:
    """Its temporary hit points are among the printed ones."""
    outcomes = tuple(one.but(temporary_hp=None) if one.do == "give" else one for one in power.outcomes)
    return remarked(
        power.but(outcomes=outcomes), "Already in its hit points", "Já incluída nos Pontos de Acerto"
    )


def _without_part(sheet: Sheet, printed: PrintedCreature, part: str, value: int) -> Sheet:
    """The spell gives so much of that part of the AC. A greater bonus of its type has another source."""
    if part == "natural":
        return sheet.but(natural_armor=max(0, sheet.natural_armor - value))
    left = printed.ac_parts[part] - value
    if (left and part != "dodge") or (part in _CONJURED and _wears(printed, part)):
        return sheet
    whole = (Modifier(stat="ac", value=left + value).but(type=part),)
    features = (
        one.but(modifiers=(whole[0].but(value=left),)) if one.modifiers == whole else one
        for one in sheet.features
        if left or one.counted or one.modifiers != whole
    )
    return sheet.but(features=tuple(features), items=tuple(item for item in sheet.items if item.id != part))
