"""Every bundled ability goes off, replays equally, survives a save at each question, and has its words."""

import random
import re

import pytest

from cast import seat
from limiar.content.creatures import creatures
from limiar.model import commands as c
from limiar.model.amounts import ROUNDS_A_DAY
from limiar.model.campaign import Campaign
from limiar.model.events import Attacked, FeatureSwitched, PowerUsed, Skipped, Triggered
from limiar.model.options import Options
from limiar.model.powers import Power
from limiar.rules.stats import sizes
from limiar.storage import campaigns
from limiar.text.events import event_text
from limiar.text.language import say, using_language
from limiar.text.summaries import ability_summary
from limiar.ui.parts.prompt.wording import headline
from playthrough import PREY, check_stored, questions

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
    if any(trigger.on == "critical" for trigger in getattr(ability, "triggers", ())):
        sheet = sheet.but(items=tuple(weapon.but(threat=2) for weapon in sheet.weapons))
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
        bleeds = tuple(effect.id for effect in table.campaign.creatures[prey].records("bleeding"))
        if bleeds and isinstance(command, c.PassTime):  # or it would be asked for a thousand rounds
            table.submit(c.EndEffects(effects=bleeds))
        for question in questions(table, command, rng):
            check_stored(table)
            check_worded(headline, question)
    check_stored(table)
    assert went_off(ability, table.log)
    for event in table.log:
        check_worded(event_text, event)
