"""A creature as `limiar import --json` prints it."""

from collections.abc import Iterator

from limiar.importing.drafts import unhurt
from limiar.importing.outcome import ImportedCreature, ImportedSpecial
from limiar.model.amounts import Formula
from limiar.model.breakdown import Breakdown
from limiar.model.dice import Dice, parse_dice
from limiar.model.items import Weapon
from limiar.model.payloads import Payload
from limiar.model.powers import Feature, Power
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import ABILITIES, SAVES
from limiar.rules.stats import scaling, sizes
from limiar.rules.stats.numbers import Numbers
from limiar.text.importing import warning_text
from limiar.text.language import say


def converted(creature: ImportedCreature) -> dict[str, object]:
    numbers = Numbers(unhurt(creature.sheet))
    attacks = []
    for attack in creature.attacks:
        printed, line = attack.printed, attack.line(numbers)
        damage = parse_dice(printed.damage.dice).plus(Dice(flat=printed.damage.flat))
        bonus = line.bonus.total if printed.bonuses else None
        attacks.append(_attack(numbers, line.weapon, printed.name, bonus, damage) | {"count": printed.count})
    return {
        **_described(creature.source, creature.printed.name, numbers),
        "attacks": attacks,
        "specials": [special._asdict() for special in creature.specials],
        "spells": _spells(numbers),
        "warnings": [warning_text(caveat) for caveat in creature.warnings],
    }


def exported(source: str, sheet: Sheet) -> dict[str, object]:
    numbers = Numbers.fresh(sheet)
    attacks = []
    for weapon in sheet.weapons:
        line = numbers.attack(weapon.id)
        bonus = None if weapon.automatic else line.bonus.total
        attacks.append(
            _attack(numbers, weapon, say(weapon.name), bonus, line.dice.plus(Dice(flat=line.flat.total)))
        )
    spells = [power for power in sheet.powers if power.spell_level is not None]
    others = (one for one in sheet.features_and_powers if one not in spells)
    return {
        **_described(source, "", numbers),
        "attacks": attacks,
        "specials": [_special(one, numbers)._asdict() for one in others],
        "spells": _spells(numbers),
        "warnings": [],
    }


def _spells(numbers: Numbers) -> list[dict[str, object]]:
    """As a block lists them, so without those that it could cast in place of another."""
    return [
        {
            "name": spell.name if isinstance(spell.name, str) else spell.name.en,
            "play": spell.play,
            "level": spell.slot_level,
            "dc": numbers.power_dc(spell).total
            if spell.allows_save or spell.dc_adjustment is not None
            else None,
            "uses": _uses(spell, numbers),
        }
        for spell in numbers.sheet.powers
        if spell.spell_level is not None and spell.casting != "converted"
    ]


def _uses(spell: Power, numbers: Numbers) -> int | None:
    from_slots = spell.casting == "known" and (spell.pool or not spell.daily_uses)
    return None if from_slots else numbers.uses_left(spell)


def _total(number: Breakdown | None) -> int | None:
    return None if number is None else number.total


def _described(source: str, name: str, numbers: Numbers) -> dict[str, object]:
    sheet = numbers.sheet
    return {
        "source": source,
        "name": name or say(sheet.name),
        "role": sheet.role,
        "classes": say(sheet.classes),
        "size": sheet.size,
        "space": sizes.side(sheet),
        "type": sheet.type,
        "cr": sheet.challenge or None,
        "hit_dice": sheet.level,
        "hp": numbers.max_hp.total,
        "bab": sheet.bab,
        "speeds": {movement: numbers.speed(movement).total for movement in sheet.speeds},
        "abilities": {ability: numbers.shown_score(ability) for ability in ABILITIES},
        "saves": {save: numbers.save(save).total for save in SAVES},
        "ac": numbers.ac.total,
        "touch_ac": numbers.touch_ac.total,
        "armor_dr": numbers.armor_dr.total,
        "maneuver": _total(numbers.maneuver()),
        "discipline": _total(numbers.discipline()),
        "threshold": _total(numbers.threshold),
        "surges": numbers.surges.total,
        "surge_value": numbers.surge_value.total,
        # Energy that merely does nothing to its kind is no immunity of its own.
        "immunities": sorted(numbers.immunities - ({"positive", "negative"} - set(sheet.immunities))),
        "vulnerabilities": sheet.vulnerabilities,
        "reductions": [{"amount": dr.amount, "bypass": dr.bypass} for dr in numbers.profile.reductions],
        "spell_resistance": sheet.spell_resistance,
    }


def _attack(
    numbers: Numbers, weapon: Weapon, name: str, bonus: int | None, damage: Dice
) -> dict[str, object]:
    second = numbers.off_hand(weapon)
    blows = [] if weapon.automatic else numbers.full_attack(weapon.id, second.id if second else None)
    return {
        "name": name,
        "bonus": bonus,
        "count": weapon.count,
        "ranged": weapon.ranged,
        "damage": str(damage),
        "reach": None if weapon.ranged else numbers.reach(weapon),
        "range": weapon.range or None,
        "full_attack": [blow.bonus.total for blow in blows],
    }


def _special(ability: Feature | Power, numbers: Numbers) -> ImportedSpecial:
    payloads: tuple[Payload, ...] = (ability,) if isinstance(ability, Power) else ability.triggers
    dcs = (scaling.save_dc(one.save, numbers.profile).total for one in payloads if one.save)
    return ImportedSpecial(
        say(ability.name), ability.play, next(dcs, None), next(_dice(payloads, numbers), None)
    )


def _dice(payloads: tuple[Payload, ...], numbers: Numbers) -> Iterator[str]:
    fixed = (scaling.fix(payload, numbers.profile) for payload in payloads)
    for outcome in (outcome for payload in fixed for outcome in payload.outcomes):
        amount = outcome.rounds if outcome.do == "give" else outcome
        if isinstance(amount, Formula) and (dice := scaling.dice(amount)).groups:
            yield str(dice)
