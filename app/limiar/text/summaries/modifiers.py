"""Bonuses, resistances and enchantments in words."""

from typing import cast, get_args

from limiar.model.amounts import Number, plain
from limiar.model.breakdown import Modifier
from limiar.model.payloads import Enchantment, Resistance
from limiar.model.vocabulary import ALIGNMENTS, MANEUVERS, MOVEMENTS, Descriptor, Skill
from limiar.rules.stats import scaling
from limiar.rules.stats.numbers import Numbers
from limiar.text import names
from limiar.text.figures import signed
from limiar.text.language import translate
from limiar.text.summaries.basics import noted, written_dice
from limiar.text.summaries.keys import kinds_text, weapon_text
from limiar.text.units import distance_text


def _value(number: Number, numbers: Numbers | None) -> int:
    return scaling.number(number, numbers.profile) if numbers else plain(number)


def modifier_amount(modifier: Modifier, numbers: Numbers | None = None) -> str:
    """Such as "+2" or, for speed, "+3 m". Where only the highest counts, it has no sign."""
    value = _value(modifier.value, numbers)
    return {
        "speed": signed(value)[0] + distance_text(abs(value)),
        "new_speed": distance_text(value),
        "darkvision": distance_text(value),
        "light": distance_text(value),
        "touch_range": distance_text(value),
        "shared_damage": distance_text(value),
        "lost_turns": f"{value}%",
        "miss_chance": f"{value}%",
        "spell_failure": f"{signed(value)}%",
        "threat_range": f"×{value}",
        "vital_dice": f"×{value}",
        "spell_resistance": str(value),
        "fast_healing": str(value),
    }.get(modifier.stat) or signed(value)


def modifier_text(modifier: Modifier, numbers: Numbers | None = None) -> str:
    """Such as "+2 Attack (morale, melee)". `numbers` are its owner's."""
    if (
        modifier.stat == "extra_attacks"
        and (more := _value(modifier.value, numbers)) > 0
        and not modifier.needs
    ):
        return translate("Gist", "%n extra attack(s)", None, more)
    value, only = modifier_amount(modifier, numbers), modifier.only
    notes = [] if modifier.type == "untyped" else [names.bonus_type_name(modifier.type).lower()]
    stat, against = names.stat_name(modifier.stat), translate("Gist", "against {kind}")
    if only == "melee" or only == "ranged":
        notes.append(names.suit_name(only).lower())
    elif only in MANEUVERS:
        notes.append(names.maneuver_name(only))
    elif only in get_args(Descriptor):
        notes.append(against.format(kind=names.descriptor_name(cast("Descriptor", only)).lower()))
    elif only in ALIGNMENTS:
        notes.append(against.format(kind=kinds_text((only,))))
    elif only in MOVEMENTS and modifier.stat != "skills":  # to fly, swim and climb are skills as well
        stat = names.stat_name("speed")
        notes.append(names.movement_name(only).lower())
    elif only in get_args(Skill):
        stat = names.skill_name(cast("Skill", only))
    # The feat that gives more uses is named after what they are of.
    notes += [weapon_text(modifier.weapon)] if modifier.weapon and modifier.stat != "daily_uses" else []
    notes += [against.format(kind=kinds_text(modifier.foe.split()))] if modifier.foe else []
    notes += [names.when_name(when).lower() for when in modifier.when]
    text = translate("Gist", "{value} {stat}") if value[0] in "+−" else "{stat} {value}"
    return noted(text.format(value=value, stat=stat), notes)


def resistance_text(ward: Resistance, numbers: Numbers | None = None) -> str:
    if ward.halves:
        return translate("Gist", "takes half from {energy}").format(
            energy=names.damage_name(ward.type).lower()
        )
    text = (
        translate("Gist", "absorbs {amount} points of {energy}")
        if ward.absorbs
        else translate("Gist", "resists {energy} {amount}")
    )
    return text.format(amount=_value(ward.amount, numbers), energy=names.damage_name(ward.type).lower())


def enchantment_text(gain: Enchantment, numbers: Numbers | None = None) -> str:
    """Such as "weapon (+2, good)"."""
    item = {
        "held": translate("Gist", "weapon"),
        "melee": translate("Gist", "melee weapon"),
        "ranged": translate("Gist", "ranged weapon"),
        "natural": translate("Gist", "natural weapon"),
        "armor": translate("Gist", "armor"),
        "shield": translate("Gist", "shield"),
    }[gain.of]
    bonus = _value(gain.enhancement, numbers)
    return noted(
        translate("Gist", "every {item}").format(item=item) if gain.every else item,
        (
            *map(weapon_text, gain.kinds),
            signed(bonus) if bonus else "",
            translate("Gist", "confirms its threats against {kinds}").format(kinds=kinds_text(gain.confirms))
            if gain.confirms
            else "",
            *(names.bypass_name(kind).lower() for kind in gain.counts_as),
            *(f"+{written_dice(more.dice)} {names.damage_name(more.type).lower()}" for more in gain.extra),
            translate("Gist", "doubled threat range") if gain.keen else "",
            translate("Gist", "damage of %n size(s) larger", None, gain.sizes) if gain.sizes else "",
        ),
    )
