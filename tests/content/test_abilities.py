"""Every bundled ability goes off, replays equally, survives a save at each question, and has its words."""

import random
import re
from pathlib import Path

import pytest

from cast import VALERIA, seat
from fights import random_answer
from limiar.content.creatures import creatures
from limiar.model import commands as c
from limiar.model.amounts import ROUNDS_A_DAY
from limiar.model.campaign import Campaign
from limiar.model.events import Attacked, FeatureSwitched, PowerUsed, Skipped, Triggered
from limiar.model.options import Options
from limiar.model.powers import Power
from limiar.rules.replay import replay
from limiar.rules.stats import sizes
from limiar.storage import campaigns
from limiar.storage.encoding import Encoder
from limiar.table import Table
from limiar.text.events import event_text
from limiar.text.language import say, using_language
from limiar.text.summaries import ability_summary
from limiar.ui.parts.prompt.wording import headline

# Easy to hit and to hold, and hard to kill.
PREY = VALERIA.but(size="small", level=5, bab=0, max_hp=5000, items=(), lacks=("threshold",))
EXAMPLE = campaigns.load(campaigns.EXAMPLE).campaign
ABILITIES = [
    pytest.param(sheet, ability, id=f"{getattr(sheet.name, 'en', sheet.name)}-{ability.key}")
    for sheet in (*creatures(), *(one.sheet for one in EXAMPLE.creatures.values()))
    for ability in (*sheet.features, *sheet.powers)
]


def script(ability, who, prey):
    """The commands that set it off."""
    if isinstance(ability, Power):
        return [c.UsePower(who=who, power=ability.key, targets=(prey,))]
    if ability.use == "switch":
        return [c.Switch(who=who, feature=ability.key)]
    if not ability.triggers:
        return []
    trigger, pair = ability.triggers[0], {"who": who, "target": prey}
    attack = c.Attack(**pair, weapon=next(iter(trigger.weapons), None), full=True)
    grapple = c.TryManeuver(**pair, maneuver="grapple")
    swallow = c.UsePower(who=who, power="engulf", targets=(prey,))
    return {
        "hold": [grapple],
        "holding": [grapple, c.NextTurn()],
        "swallowed": [grapple, grapple.but(goal="swallow")] if ability.stomach else [swallow],
        "struck": [c.Attack(who=prey, target=who, circumstances=c.Circumstances(bonus=30))],
        "nearby": [c.NextTurn()],
    }.get(trigger.on, [attack])


def answer(rng, question):
    """Blows land and hurt, and a victim seldom saves. The rest is chance."""
    if question.dice is None:
        return random_answer(rng, question) if question.topic == "second_wind" else None
    if question.topic == "check":
        return rng.randint(1, 4) if question.check == "ref" else rng.randint(1, 12)
    if question.topic in ("attack", "maneuver", "grab", "swallow", "keep_hold", "damage"):
        return min(19, question.dice.highest) if question.topic != "damage" else question.dice.highest
    return rng.randint(question.dice.lowest, question.dice.highest)


def no_throw(dice):
    pytest.fail(f"{dice} was not among the answers")


def check_stored(table):
    path, record = Path("stored.limiar"), table.record
    reopened = campaigns.parse(path, campaigns.decode(path, b"".join(Encoder().encode(record))))
    assert (reopened.campaign, list(reopened.log), reopened.pending) == (
        record.campaign,
        list(record.log),
        record.pending,
    )
    again = Table(reopened)
    assert (again.campaign, list(again.log), again.question) == (
        table.campaign,
        list(table.log),
        table.question,
    )
    if record.pending:
        assert replay(record.campaign, record.pending, no_throw).question == table.question


def check_worded(word, *arguments):
    worded = []
    for language in ("en", "pt_BR"):
        with using_language(language):
            worded.append(word(*arguments))
    assert all(text and not re.search(r"[{}]|%[n\d]|None", text) for text in worded), worded
    return worded


def went_off(ability, events):
    if isinstance(ability, Power):
        used = [event.name for event in events if isinstance(event, PowerUsed)]
        spared = [event.refusal.reason for event in events if isinstance(event, Skipped)]
        return used == [ability.name] and "unaffected" not in spared
    if any(outcome.do == "try" for trigger in ability.triggers for outcome in trigger.outcomes):
        return any(isinstance(event, Attacked) and event.maneuver for event in events)
    return ability.name in [event.name for event in events if isinstance(event, Triggered | FeatureSwitched)]


@pytest.mark.parametrize(("sheet", "ability"), ABILITIES)
def test_a_bundled_ability_plays(qapp, request, sheet, ability):
    rng = random.Random(request.node.name)
    friendly = isinstance(ability, Power) and ability.helps
    table, who, prey = seat(sheet, PREY, campaign=Campaign(options=Options(cards=False)))
    table.submit(c.SetSide(targets=(who,), side="party" if friendly else "foes"))
    table.submit(c.Place(squares={who: (0, 0), prey: (sizes.SIDE[sheet.size], 0)}))
    english, portuguese = check_worded(
        lambda: f"{ability_summary(ability, table.numbers(who))} {say(ability.name)}"
    )
    assert english != portuguese
    if not (commands := script(ability, who, prey)):
        return
    aftermath = [c.NextTurn(), c.NextTurn(), c.EndFight(), c.PassTime(rounds=4 * ROUNDS_A_DAY)]
    for command in (*commands, *aftermath):
        table.submit(command.but(force=True))
        while question := table.question:
            check_stored(table)
            check_worded(headline, question)
            if (value := answer(rng, question)) is None:
                table.take_default(only_this=True)
            else:
                table.answer(value)
    check_stored(table)
    assert went_off(ability, table.log)
    for event in table.log:
        check_worded(event_text, event)
