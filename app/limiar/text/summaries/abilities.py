"""Whole cards, powers and features, with the numbers of whoever has them."""

from limiar.model.amounts import plain
from limiar.model.cards import Card
from limiar.model.items import Weapon
from limiar.model.payloads import End, Moment, Payload
from limiar.model.powers import Again, Feature, Form, NaturalAttack, Power, Stomach
from limiar.rules.stats import gear, scaling
from limiar.rules.stats.defense import lining
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.powers import daily_uses
from limiar.rules.stats.profile import Armed
from limiar.rules.stats.sizes import dice_at
from limiar.text import names
from limiar.text.language import fold, say, translate
from limiar.text.summaries.basics import dotted, duration_text, noted, written_dice
from limiar.text.summaries.payloads import grant_phrases, once_text, payload_summary
from limiar.text.units import distance_text

_COUNTLESS = 99  # targets
_ON_A_BLOW: tuple[Moment, ...] = (
    "hit",
    "wound",
    "critical",
    "second_hit",
    "single_wound",
    "both_hands",
    "sneak",
)


def card_summary(card: Card) -> str:
    """What the rules will apply, without the card's name or story."""
    times = translate("Gist", "Damage ×{multiplier}").format(multiplier=card.multiplier)
    parts = (times if card.deck == "critical" else "", payload_summary(card) if card.outcomes else "")
    return dotted(parts) or translate("Gist", "No further effect")


def power_summary(power: Power, numbers: Numbers | None) -> str:
    """`numbers` are its user's, and give the dice and the DC. With none, its own caster level does."""
    fixed = numbers.fixed(power) if numbers else scaling.fix(power, None)
    # That it replaces an earlier casting of itself goes without saying.
    told = tuple(one for one in fixed.outcomes if one != End(sources=(power.key,)))
    does = payload_summary(
        fixed.but(outcomes=told, touch=None if fixed.is_empty else fixed.touch), _reach(fixed)
    )
    does = does.removeprefix(f"{say(power.name)}, ")  # an effect is often named after its spell
    if (shots := plain(fixed.shots)) > 1:
        does = f"{shots} × {does}"
    again = power.recharge and translate("Gist", "recharge: {dice} rounds").format(
        dice=written_dice(power.recharge)
    )
    parts = (
        dotted((_choices(fixed), does)) or translate("Gist", "No dice or effect"),
        duration_text(fixed.duration) if fixed.duration else "",
        translate("Gist", "shared among its targets") if fixed.divided else "",
        _repeats(fixed.again) if fixed.again else "",
        again or "",
        once_text(power.once),
        translate("Gist", "takes {count} uses").format(count=power.takes) if power.takes > 1 else "",
    )
    return dotted(parts)


def gift_summary(power: Power) -> str:
    """What it does when it is given with no caster, so with nothing to aim or to resist."""
    return power_summary(power.but(save=None, resistible=False, area=None, targets=None, touch=None), None)


def _reach(power: Power) -> str:
    shape = translate("Gist", "on those that it moves over") if power.overruns else ""
    if power.on_held:
        shape = translate("Gist", "on whom it holds")
    if area := power.area:
        shape = (
            translate("Gist", "{size} around it") if area.centered else translate("Gist", "{shape}, {size}")
        ).format(shape=names.shape_name(area.shape), size=distance_text(plain(area.feet)))
    most, hit_dice = plain(power.targets or 0), plain(power.hit_dice or 0)
    several = translate("Gist", "up to %n target(s)", None, most) if 1 < most < _COUNTLESS else ""
    in_all = translate("Gist", "{level} HD in all").format(level=hit_dice) if hit_dice else ""
    return dotted((shape, several, in_all))


def _choices(power: Power) -> str:
    if not power.choices:
        return ""
    text = (
        translate("Gist", "at random: {choices}")
        if power.at_random
        else translate("Gist", "choose: {choices}")
    )
    first = power.choices[0]
    example = (
        payload_summary(Payload().but(outcomes=first.outcomes)) if first.name and not power.at_random else ""
    )
    named = [say(one.name) or payload_summary(one) for one in power.choices]
    return text.format(choices=" / ".join((f"{named[0]} [{example}]" if example else named[0], *named[1:])))


def _repeats(again: Again) -> str:
    uses = "" if again.uses is None else translate("Gist", "%n use(s)", None, plain(again.uses))
    return noted(translate("Gist", "can be used again"), (names.cost_name(again.cost).lower(), uses))


def stomach_text(stomach: Stomach) -> str:
    ac, dr = lining(stomach)
    return translate("Gist", "stomach: AC {ac}, DR {dr}, {hp} hp").format(ac=10 + ac, dr=dr, hp=stomach.hp)


def feature_summary(feature: Feature, numbers: Numbers | None = None) -> str:
    """Empty for one that is only text, and for a feat that its own sentence tells better."""
    if feature.text and feature.modifiers and (feature.key in feature.talents or _offsets_itself(feature)):
        return ""
    name = fold(say(feature.name))
    parts = [phrase for phrase in grant_phrases(feature, numbers) if fold(phrase) != name]
    if feature.fists:
        parts.append(translate("Gist", "unarmed damage {dice}").format(dice=_fists(feature.fists, numbers)))
    size = numbers.body.size if numbers else "medium"
    parts += [natural_attack_text(one.but(dice=dice_at(size, one.dice))) for one in feature.attacks]
    parts += [
        power_summary(power, numbers) for power in feature.powers if feature.during and not power.is_empty
    ]
    if feature.form:
        parts.append(form_text(feature.form))
    if feature.by_round and feature.daily_uses and parts:
        parts.append(translate("Gist", "a use each round"))
    if feature.during and parts:
        switches = numbers.sheet.features if numbers else ()
        during = next((say(one.name) for one in switches if one.key == feature.during), feature.during)
        parts.append(translate("Gist", "only during: {name}").format(name=during))
    if feature.tiring:
        parts.append(translate("Gist", "fatigue afterwards"))
    if feature.split_by:
        kinds = ", ".join(names.damage_name(kind).lower() for kind in feature.split_by)
        split = translate("Gist", "splits in two above {hp} hp ({kinds})")
        parts.append(split.format(hp=feature.split_above, kinds=kinds))
    if stomach := feature.stomach:
        walls = stomach_text(stomach)
        most = stomach.largest and translate("Gist", "up to {size}").format(
            size=names.size_name(stomach.largest)
        )
        parts.append(dotted((walls, most or "")))
    return "; ".join(parts)


def _offsets_itself(feature: Feature) -> bool:
    """It takes back a bonus that it would give twice, which is bookkeeping and no penalty."""
    amounts = {(one.stat, one.type, one.only, one.value) for one in feature.modifiers}
    return any(isinstance(value, int) and value and (*kind, -value) in amounts for *kind, value in amounts)


def form_text(form: Form) -> str:
    return dotted(
        (
            names.size_name(form.size),
            distance_text(form.speed),
            ", ".join(map(natural_attack_text, form.attacks)),
        )
    )


def natural_attack_text(attack: NaturalAttack) -> str:
    several = f"{attack.count} × " if attack.count > 1 else ""
    return f"{several}{say(attack.name).lower()} {written_dice(attack.dice)}"


def _fists(dice: str, numbers: Numbers | None) -> str:
    return written_dice(dice_at(numbers.body.size if numbers else "medium", dice))


def ability_summary(ability: Power | Feature, numbers: Numbers) -> str:
    return (
        power_summary(ability, numbers) if isinstance(ability, Power) else feature_summary(ability, numbers)
    )


def uses_text(ability: Power | Feature, numbers: Numbers) -> str:
    """Such as "2/3", or "in 2 rounds" while it recharges. Spell slots are left out."""
    wait = numbers.creature.recharging.get(ability.uses_key) if isinstance(ability, Power) else None
    left = (
        f"{numbers.uses_left(ability)}/{daily_uses(numbers.profile, ability)}" if ability.daily_uses else ""
    )
    return dotted((left, translate("Gist", "in {time}").format(time=duration_text(wait)) if wait else ""))


def riders(weapon: Weapon, numbers: Numbers) -> list[Armed]:
    """What its hits bring with them."""
    triggers = numbers.profile.triggers
    return [
        one for moment in _ON_A_BLOW for one in triggers.get(moment, ()) if gear.carries(weapon, one.trigger)
    ]


def weapon_riders(weapon: Weapon, numbers: Numbers) -> list[str]:
    """Their names."""
    return list(dict.fromkeys(say(one.name) for one in riders(weapon, numbers)))
