"""Abilities that are part of a weapon: a rake, a powerful charge, thrown rocks and heat."""

import re
from collections.abc import Sequence

from limiar.content.glossary import both, singulars
from limiar.importing.drafts import draft_profile
from limiar.importing.outcome import ImportedAttack
from limiar.importing.specials.facts import Facts
from limiar.importing.specials.shapes import UnreadableError
from limiar.importing.specials.universal import Universal, plain
from limiar.model.base import Bilingual, Text
from limiar.model.dice import Dice, parse_dice
from limiar.model.items import DamageDice, Weapon
from limiar.model.payloads import Hurt
from limiar.model.sheet import Sheet
from limiar.rules.stats.offense import Blow, attack_line

_QUALITIES = {"mwk", "masterwork", "of", "de", "the", "incorporeal"}


def weapon_words(attacks: Sequence[ImportedAttack]) -> dict[str, tuple[str, ...]]:
    """The ids of the weapons that each word can mean."""
    words: dict[str, tuple[str, ...]] = {}
    for printed, blow in attacks:
        for word in plain(f"{printed.term} {printed.name}").split():
            for form in singulars(word) if word not in _QUALITIES else ():
                words[form] = tuple(dict.fromkeys((*words.get(form, ()), blow.weapon)))
    return words


def named(text: str, words: dict[str, tuple[str, ...]]) -> tuple[str, ...]:
    forms = (form for word in plain(text.replace("bitten", "bite")).split() for form in singulars(word))
    return tuple(dict.fromkeys(weapon for form in forms for weapon in words.get(form, ())))


def changed(sheet: Sheet, shape: Universal, numbers: str, facts: Facts, ids: tuple[str, ...]) -> Sheet:
    """`ids` are the weapons that the ability names or rides on."""
    hurts = [outcome for outcome in facts.outcomes if outcome.do == "hurt"]
    weapons = [weapon for weapon in sheet.weapons if weapon.id in ids or not (ids or weapon.ranged)]
    if shape.changes == "hardness" and (amount := re.search(r"\d+", numbers)):
        return sheet.edited(hardness=int(amount[0]))
    if shape.changes == "rake" and hurts:
        return _with_rake(sheet, shape.name, numbers, hurts)
    if shape.changes == "rocks":
        rocks = [
            w for w in sheet.weapons if w.ranged and re.search("rock|stone|boulder", _en(w.name).lower())
        ]
        edited = [rock.edited(range=facts.feet or rock.range) for rock in rocks]
    elif shape.changes == "charge" and hurts and (ids or len(weapons) == 1):
        edited = [_charging(sheet, weapon, hurts[0]) for weapon in weapons]
    elif shape.changes == "extra_damage" and hurts:
        extra = DamageDice(dice=hurts[0].dice, type=shape.damage)
        edited = [
            # The attack line may have counted it already.
            w if any(one.type == extra.type for one in w.extra) else w.but(extra=(*w.extra, extra))
            for w in weapons
        ]
    elif shape.changes == "extra_damage":  # With no dice of its own, it is what the attack line prints.
        edited = [w for w in weapons if any(one.type == shape.damage for one in w.extra)]
    else:
        edited = []
    if not edited:
        raise UnreadableError
    for weapon in edited:
        sheet = sheet.with_item(weapon)
    return sheet


def is_flurry(weapon: Weapon) -> bool:
    """As the attack line prints one."""
    return "flurry" in _en(weapon.name).lower()


def with_reminder(sheet: Sheet, ids: tuple[str, ...], rider: Text) -> Sheet:
    """As in "Bite + rust". The name goes wherever the attack does, so the GM is reminded at each hit."""
    for weapon in sheet.weapons:
        if weapon.id in ids:
            english = f"{_en(weapon.name)} + {_en(rider).lower()}"
            sheet = sheet.with_item(
                weapon.but(name=both(english, f"{_pt(weapon.name)} + {_pt(rider).lower()}"))
            )
    return sheet


def _en(text: Text) -> str:
    return text.en if isinstance(text, Bilingual) else text


def _pt(text: Text) -> str:
    return text.pt_BR if isinstance(text, Bilingual) else text


def _charging(sheet: Sheet, weapon: Weapon, total: Hurt) -> Weapon:
    flat = attack_line(draft_profile(sheet), Blow(weapon.id)).flat.total
    return weapon.edited(charge_dice=str(parse_dice(total.dice).plus(Dice(flat=-flat))))


def _with_rake(sheet: Sheet, name: Text, numbers: str, hurts: list[Hurt]) -> Sheet:
    count, bonus = re.match(r"\(?(\d) ", numbers), re.search(r"(?<![\w])([-+]\d+)", numbers)
    threat, dice = re.search(r"/(1\d) ?- ?20", numbers), parse_dice(hurts[0].dice)
    claw = next((weapon for weapon in sheet.weapons if weapon.natural and not weapon.ranged), None)
    rake = Weapon(
        id="rake",
        name=name,
        dice=str(Dice(dice.groups)),
        damage_types=("bludgeoning", "slashing"),
        extra=tuple(DamageDice(dice=hurt.dice, type=hurt.type) for hurt in hurts[1:]),
        threat=int(threat[1]) if threat else 20,
        natural="primary",
        limb="legs",
        count=int(count[1]) if count else 2,
        counts_as=claw.counts_as if claw else (),
        rake=True,
    )
    sheet = sheet.but(items=(*sheet.items, rake))
    line = attack_line(draft_profile(sheet), Blow(rake.id, "primary"))
    attack = int(bonus[1]) - line.bonus.total if bonus else 0
    return sheet.with_item(
        rake.edited(attack_adjustment=attack, damage_adjustment=dice.flat - line.flat.total)
    )
