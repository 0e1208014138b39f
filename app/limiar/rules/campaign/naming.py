"""Copies are numbered as the players come to see them, so that one name serves on both screens.

The numbers of those whom the players know never depend on those whom they do not: these take what is left.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import count

from limiar.model.base import Bilingual
from limiar.model.campaign import Campaign
from limiar.model.commands import Act, Command, DeleteCreatures, Leave, SetUpEncounter, StartFight
from limiar.model.creature import Creature, Who
from limiar.model.events import Renumbered
from limiar.model.log import Log
from limiar.model.questions import Question
from limiar.model.record import Record
from limiar.rules.caching import remembered


def named(campaign: Campaign, command: Command, before: Campaign) -> tuple[Campaign, tuple[Renumbered, ...]]:
    """After a command. Those in sight as play went on are met, and keep their numbers even out of sight."""
    if before.fight.started and _is_play(command):
        met = (campaign.creatures[who] for who in _newly_seen(before) if who in campaign.creatures)
        campaign = _with(campaign, [one.but(met=True) for one in met])
    return renumbered(campaign)


def opened(record: Record) -> Record:
    """Older versions kept the GM's numbers, and worked out others for the players."""
    campaign, renamed = renumbered(record.campaign)
    return record._replace(campaign=campaign, log=Log.of(record.log).plus(renamed)) if renamed else record


def reworded(question: Question, campaign: Campaign) -> Question:
    """With the names that its creatures have now."""

    def now(who: Who) -> Who:
        return campaign.creatures[who.id].who if who.id in campaign.creatures else who

    options = tuple(option._replace(who=option.who and now(option.who)) for option in question.options)
    target = question.target and now(question.target)
    return question._replace(who=now(question.who), target=target, options=options)


def renumbered(campaign: Campaign) -> tuple[Campaign, tuple[Renumbered, ...]]:
    kinds: dict[str, list[Creature]] = defaultdict(list)
    for one in campaign.creatures.values():
        if one.sheet.role != "pc":
            name = one.sheet.name
            kinds[name.en if isinstance(name, Bilingual) else name].append(one)
    changes = [
        (one, number)
        for namesakes in kinds.values()
        if len(namesakes) > 1 or namesakes[0].number
        for one, number in _numbers(namesakes, _newly_seen(campaign), campaign.fight.combatants)
        if number != one.number
    ]
    if not changes:
        return campaign, ()
    event = Renumbered(changes=tuple((one.who, number) for one, number in changes))
    return _with(campaign, [_numbered(one, number) for one, number in changes]), (event,)


def _is_play(command: Command) -> bool:
    """Until then the GM may be setting the scene, and hide those who were just put down."""
    return isinstance(command, Act) and not isinstance(
        command, StartFight | SetUpEncounter | Leave | DeleteCreatures
    )


@remembered(2)
def _newly_seen(campaign: Campaign) -> frozenset[str]:
    present = (campaign.creatures[who] for who in campaign.fight.combatants)
    strangers = [one.id for one in present if not one.met and one.sheet.role != "pc"]
    if not strangers:
        return frozenset()
    from limiar.rules.field.fog import seen_by_players  # late, to keep the start quick

    return frozenset(who for who in strangers if seen_by_players(campaign, who))


def _numbers(
    namesakes: Sequence[Creature], seen: Collection[str], present: Collection[str]
) -> list[tuple[Creature, int]]:
    known = [one for one in namesakes if one.met or one.id in seen]
    # One that was met alone loses its 1 again if the second is hidden before play goes on.
    alone_again = len(known) == 1 and known[0].number == 1 and known[0].id in present
    if not (alone_again or any(one.id in seen for one in known)):
        return []
    numbers = {known[0].id: 0} if len(known) == 1 else _in_sequence(known)
    top = max(1, *numbers.values())
    plain = any(
        not numbers[one.id] and (one.number or one.lone_copy) for one in known
    )  # a copy has the bare name
    unknown = [one for one in namesakes if one.id not in numbers]
    # One that waits in the roster with no number is left with its own name.
    displaced = [
        one for one in unknown if one.number <= top and (one.number or (plain and one.id in present))
    ]
    held = {one.number for one in unknown}
    numbers.update(
        zip((one.id for one in displaced), (n for n in count(top + 1) if n not in held), strict=False)
    )
    return [(one, numbers[one.id]) for one in namesakes if one.id in numbers]


def _in_sequence(known: Sequence[Creature]) -> dict[str, int]:
    """Those met keep their numbers, and the others follow with no gap and with as few changes as will do."""
    numbers = {
        one.id: one.number for one in known if (one.number and one.met) or not (one.number or one.lone_copy)
    }
    waiting = sorted((one for one in known if one.id not in numbers), key=lambda one: one.number)
    first = max(numbers.values(), default=0) + 1
    free = dict.fromkeys(range(first, first + len(waiting)))
    for one in waiting:
        wanted = one.number or 1
        if wanted in free:
            numbers[one.id] = wanted
            del free[wanted]
    numbers.update(zip([one.id for one in waiting if one.id not in numbers], free, strict=True))
    return numbers


def _numbered(creature: Creature, number: int) -> Creature:
    """A number makes no copy of one that was none, and the lack of one does not unmake a copy."""
    own = not (creature.number or creature.lone_copy)
    return creature.but(number=number, lone_copy=not number, kept=creature.kept or own)


def _with(campaign: Campaign, changed: Sequence[Creature]) -> Campaign:
    return (
        campaign.but(creatures={**campaign.creatures, **{c.id: c for c in changed}}) if changed else campaign
    )
