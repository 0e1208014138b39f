"""What a summoning can call, read from `resources/summons` when it is first asked for.

Its creatures are written like the bestiary's, but keep Pathfinder's own numbers.
"""

from functools import cache
from typing import Literal, TypeAlias

from limiar.content import creatures
from limiar.model.amounts import Formula, Scale
from limiar.model.base import Bilingual
from limiar.model.breakdown import Modifier
from limiar.model.campaign import Campaign
from limiar.model.commands import Summoned, UsePower
from limiar.model.payloads import Hurt, Payload, Reduction, Summon, Trigger
from limiar.model.powers import Feature
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import ALIGNMENTS, Alignment
from limiar.resources import RESOURCES
from limiar.rules.campaign.awards import XP_AWARDS
from limiar.rules.powers.casting import power_of
from limiar.rules.stats import scaling
from limiar.rules.stats.creature_types import alignment
from limiar.rules.stats.numbers import Numbers

_Side: TypeAlias = Literal["good", "evil"]

FOLDER = RESOURCES / "summons"
_SIDES: tuple[_Side, ...] = ("good", "evil")
_COUNTS = ("1", "1d3", "1d4+1")  # of the spell's own level, of the one below, and of any lower


def choices(summon: Summon, caster: Sheet) -> list[Summoned]:
    """The highest level first. Empty if it names neither a list nor a creature of ours."""
    if not summon.level:
        sheet = creature(summon.among)
        times = max(1, scaling.number(summon.times, Numbers.fresh(caster).profile))
        count = scaling.dice(Formula(dice=summon.count, count=times))
        return [Summoned(sheet=sheet, count=str(count))] if sheet else []
    levels = _tables()["lists"].get(summon.among, [])[: summon.level]
    return [
        Summoned(sheet=sheet, count=_COUNTS[min(below, len(_COUNTS) - 1)])
        for below, names in enumerate(reversed(levels))
        for name in names
        for sheet in _called(name, alignment(caster), natural=summon.among == "nature")
    ]


def completed(command: UsePower, campaign: Campaign) -> UsePower:
    """A summoning that does not say what it calls takes its first choice."""
    if command.summoned or command.who not in campaign.creatures:
        return command
    numbers = Numbers.of(campaign, command.who)
    if (power := power_of(numbers, command.power)) is None:
        return command
    power = numbers.fixed(power)
    choice, variants = command.choice, () if power.at_random else power.choices
    if variants and choice is None and all(map(_summon_in, variants)):
        choice = 0
    chosen = variants[choice] if choice is not None and choice < len(variants) else power
    offered = choices(summon, numbers.sheet) if (summon := _summon_in(chosen)) else []
    return command.but(choice=choice, summoned=offered[0]) if offered else command


def _summon_in(payload: Payload) -> Summon | None:
    return next((outcome for outcome in payload.outcomes if outcome.do == "summon"), None)


@cache
def creature(name: str) -> Sheet | None:
    """By its English name, in any case. The bestiary's serves where there is no other."""
    name = name.strip().capitalize()
    if entry := creatures.entries(FOLDER).get(name):
        return creatures.sheet_of(entry, FOLDER)
    return creatures.sheet_of(entry) if (entry := creatures.entries().get(name)) else None


@cache
def names() -> dict[str, Bilingual]:
    """Of all that `creature` finds, by the English."""
    entries = {**creatures.entries(), **creatures.entries(FOLDER)}
    return {en: Bilingual(en=en, pt_BR=entry["name"][1]) for en, entry in entries.items()}


@cache
def _tables() -> creatures.Fields:
    return creatures.read(FOLDER / "lists.toml")


@cache
def _called(name: str, caster: tuple[Alignment, ...], *, natural: bool) -> tuple[Sheet, ...]:
    """A starred creature, and any of nature's with no alignment subtype, shares its caller's alignment."""
    sheet = creature(name.rstrip("*"))
    assert sheet is not None
    if name.endswith("*"):
        sides = [side for side in _SIDES if side in caster] or _SIDES
        return tuple(_templated(sheet, side).but(alignment=caster) for side in sides)
    return (sheet.but(alignment=caster) if natural and not set(ALIGNMENTS) & {*sheet.subtypes} else sheet,)


def _templated(sheet: Sheet, side: _Side) -> Sheet:
    """Celestial or fiendish."""
    template = _tables()["templates"][side]
    assert isinstance(sheet.name, Bilingual)
    assert isinstance(sheet.senses, Bilingual)
    tier = (sheet.level >= 5) + (sheet.level >= 11)
    whole = int(sheet.challenge) + bool(tier) if sheet.challenge.isdigit() else 0
    challenge = str(whole) if whole else sheet.challenge
    name, (dark, escuro) = template["name"], _tables()["templates"]["sense"]
    resistance = (5, 10, 15)[tier]
    reduction = [Reduction(amount=5 * tier, bypass=(template["against"],))] if tier else []
    return sheet.but(
        name=Bilingual(en=name[0].format(sheet.name.en.lower()), pt_BR=name[1].format(sheet.name.pt_BR)),
        challenge=challenge,
        xp_award=dict(XP_AWARDS)[challenge],
        senses=sheet.senses
        if dark in sheet.senses.en
        else Bilingual(en=f"{dark}, {sheet.senses.en}", pt_BR=f"{escuro}, {sheet.senses.pt_BR}"),
        resistances={
            **sheet.resistances,
            **{energy: max(resistance, sheet.resistances.get(energy, 0)) for energy in template["resists"]},
        },
        reductions=(*sheet.reductions, *reduction),
        spell_resistance=whole + 5,
        features=(*sheet.features, _smite(sheet, template)),
    )


def _smite(sheet: Sheet, template: creatures.Fields) -> Feature:
    charisma = Numbers.fresh(sheet).modifier("cha").total
    damage = Hurt(plus=Scale(of="hit_dice"), type="untyped")
    return Feature(
        **creatures.worded(template["smite"]),
        use="switch",
        daily_uses=1,
        modifiers=(Modifier(stat="attack", value=charisma),) if charisma > 0 else (),
        triggers=(Trigger(only=(template["against"],), outcomes=(damage,)),),
    )
