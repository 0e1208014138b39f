"""Second wind, focus, recovery and first aid."""

from collections.abc import Callable
from functools import partial

from limiar.model.amounts import plain
from limiar.model.base import Bilingual
from limiar.model.commands import FirstAid, SpendSurge
from limiar.model.dice import Dice
from limiar.model.effects import Effect
from limiar.model.events import EffectChanged, SurgeSpent
from limiar.model.questions import Option, Question
from limiar.model.refusal import Refusal
from limiar.model.vocabulary import ABILITIES, Condition
from limiar.rules.combat import assault, opportunity
from limiar.rules.game import actions, rolls
from limiar.rules.game.game import Game
from limiar.rules.health import ability_damage, death, effects, healing, saves
from limiar.rules.stats import track
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.stacking import fixed

HEAL_DC = 15


_RECOVERY = Bilingual.model_construct(en="Recovery", pt_BR="Recuperação")


def spend_surge(game: Game, command: SpendSurge) -> None:
    who, use = command.who, command.use
    numbers = game.numbers(who)
    actions.spend(game, who, "immediate" if command.immediate and use == "second_wind" else "move", "inward")
    if not numbers.surges_left:
        game.object_to(Refusal("no_surges", game.who(who)))
    if use == "second_wind":
        if not (numbers.creature.wounds or numbers.creature.nonlethal):
            game.object_to(Refusal("unhurt", game.who(who)))
        healing.heal_surge_value(game, who, "second_wind")
        return
    if use == "recovery" and not (_tiredness(game, who) or _ailments(game, who)):
        game.object_to(Refusal("nothing_to_recover", game.who(who)))
    bonus = numbers.focus_bonus if use == "focus" else 0
    game.emit(SurgeSpent(who=game.who(who), use=use, left=healing.spend_surge(game, who), bonus=bonus))
    if use == "recovery":
        asked = Question("amount", game.who(who), Dice(((1, 4),)), item=_RECOVERY)
        recover(game, who, partial(rolls.dice, game, asked))
    else:
        effects.discard(game, who, *game[who].records("focus"))
        effects.put(game, who, "focus", **effects.through_next_turn(game, who))


def _tiredness(game: Game, who: str) -> list[Effect]:
    return [e for e in game[who].records("fatigued", "exhausted") if e.kind != "persistent"]


def _ailments(game: Game, who: str) -> tuple[Option, ...]:
    """Damaged abilities, the worst first, and the GM's own effects that are penalties to one."""
    creature = game[who]
    damaged = sorted(creature.ability_damage.items(), key=lambda entry: -entry[1])
    penalties = (
        e
        for e in creature.effects
        if e.kind != "persistent" and any(m.stat in ABILITIES and plain(m.value) < 0 for m in e.modifiers)
    )
    return (
        *(Option("ability", ability, points) for ability, points in damaged if points),
        *(Option("penalty", effect.id, item=effect.name) for effect in penalties),
    )


def recover(game: Game, who: str, points: Callable[[], int]) -> None:
    """`points` rolls the ability damage that it mends."""
    with effects.watching(game, who):
        for effect in sorted(_tiredness(game, who), key=lambda e: e.what == "exhausted"):
            if effect.what == "fatigued":
                effects.end(game, who, effect.id)
            else:
                _ease(game, who, effect)
    if options := _ailments(game, who):
        picked = game.choose(Question("recovery", game.who(who), options=options))
        if picked.offer == "penalty":
            effects.end(game, who, picked.id)
        for ability in (ability for ability in ABILITIES if picked.key == f"ability:{ability}"):
            ability_damage.change(game, who, ability, -points())


def _ease(game: Game, who: str, exhaustion: Effect) -> None:
    before = game.numbers(who).track.lasting
    fatigue = exhaustion.but(what="fatigued", steps=min(1, exhaustion.steps), cut=0)
    effects.replace(game, who, fatigue)
    game.emit(EffectChanged(who=game.who(who), effect=fatigue))
    if track.blocker(game[who].effects) and game.numbers(who).track.lasting < before:
        effects.drop_step(game, who, "steps")


def needs_aid(patient: Numbers, goal: str) -> bool:
    if patient.life == "dead":
        return False
    if goal == "bleeding":
        return "bleeding" in patient.profile.has
    return patient.life == "dying" if goal == "stabilize" else not patient.awake


def first_aid(game: Game, command: FirstAid) -> None:
    who, target, goal = command.who, command.target, command.goal
    patient = game.numbers(target)
    if patient.life == "dead":
        game.refuse(Refusal("is_dead", game.who(target)))
    if not needs_aid(patient, goal):
        if goal != "surge":
            lacking: Condition = "bleeding" if goal == "bleeding" else "dying"
            game.refuse(Refusal("lacks_condition", game.who(target), lacking))
        game.object_to(Refusal("not_unconscious", game.who(target)))
    if goal == "surge" and not patient.surges_left:
        game.object_to(Refusal("no_surges", game.who(target)))
    actions.spend(game, who, "standard")
    assault.check_reach(game, who, target, None)
    if opportunity.provoke(game, who) and not game.numbers(who).can_act:
        return
    if goal == "surge":
        healing.heal_surge_value(game, target, "first_aid", helper=game.who(who))
    elif saves.roll(game, who, "heal", fixed(HEAL_DC), purpose=goal, target=game.who(target)).success:
        with effects.watching(game, target):
            if goal == "stabilize":
                death.stabilize(game, target)
            else:
                effects.end_all(game, target, "bleeding")
