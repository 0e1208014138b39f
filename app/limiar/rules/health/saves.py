"""Rolling saves, skill checks and the other d20 checks."""

from typing import Any, cast

from limiar.model.base import Text
from limiar.model.breakdown import Breakdown, Term
from limiar.model.commands import RollCheck, RollDice, SaveAgain
from limiar.model.dice import Dice, parse_dice
from limiar.model.effects import Origin
from limiar.model.events import CheckRolled, DiceRolled
from limiar.model.questions import Option, Question
from limiar.model.refusal import Refusal
from limiar.model.vocabulary import ABILITIES, SAVES, SKILLS, Check, Save, Skill, Talent
from limiar.rules.game import feats, rolls, uses
from limiar.rules.game.game import NOBODY, Game
from limiar.rules.health import effects
from limiar.rules.stats import checks, offense
from limiar.rules.stats.creature_types import is_lifeless
from limiar.rules.stats.profile import Profile
from limiar.rules.stats.stacking import fixed, plus, stack

_STILL = 20  # on top of the +20 of an invisible creature that moves
_REROLLS: dict[Check, Talent] = {
    "fort": "improved_great_fortitude",
    "ref": "improved_lightning_reflexes",
    "will": "improved_iron_will",
}


def magic_scopes(origin: Origin) -> tuple[str, ...]:
    """What a save against a spell meets. A spell's icon is named after its school."""
    return () if origin.caster_level is None else ("against_spells", f"weapon:{origin.icon}")


def check_bonus(p: Profile, check: Check, against: tuple[str, ...] = ()) -> Breakdown:
    if check in SAVES:
        return checks.saving_throw(p, check, against)
    if check in ABILITIES:
        return checks.ability_check(p, check)
    if check == "concentration":
        return checks.concentration(p)
    if check == "caster_level":
        return checks.caster_level_check(p)
    if check == "maneuver":  # to get out of a grip
        return offense.attempt_bonus(p, "grapple", breaking=True) or checks.ability_check(p, "str")
    return checks.skill_bonus(p, cast("Skill", check))


def is_players(game: Game, who: str) -> bool:
    """Whether a player rolls its saves. The program rolls the others' against what nobody had to use."""
    return game[who].sheet.role in ("pc", "companion")


def ignorer(game: Game, who: str, save: Save | None) -> Refusal | None:
    """Undead and constructs ignore whatever calls for a Fortitude save."""
    return Refusal("lifeless", game.who(who)) if save == "fort" and is_lifeless(game[who].sheet) else None


def roll(
    game: Game,
    who: str,
    check: Check,
    dc: Breakdown | None,
    *extra: Term,
    against: tuple[str, ...] = (),
    name: Text | None = None,
    quiet: bool = False,
    **context: Any,
) -> CheckRolled:
    """`name` and `against` say what a save is against. `context` is the event's purpose and target."""
    bonus = check_bonus(game.numbers(who).profile, check, against)
    if check in SAVES and (lent := game.abilities.save_terms(who, check, against)):
        bonus = stack([*bonus.terms, *lent])
    bonus = plus(bonus, *extra)
    question = Question(
        "check",
        game.who(who),
        target=context.get("target"),
        item=name,
        bonus=bonus,
        against=dc,
        check=check,
        quiet=quiet,
        about="dispel" if context.get("purpose") == "dispel" else None,
    )
    extremes = check in SAVES or check == "maneuver" or game.campaign.options.extremes_on_checks
    result = rolls.d20(game, question, extremes=extremes)
    event = CheckRolled.unchecked(who=game.who(who), check=check, roll=result, against=dc, **context)
    game.emit(event)
    if event.success is False and _rerolls(game, who, check):
        event = event.but(roll=rolls.d20(game, question))
        game.emit(event)
    if check in SAVES or check in SKILLS:
        effects.spend(game, who, "roll")
    return event


def _rerolls(game: Game, who: str, check: Check) -> bool:
    """Once a day, a feat can give a failed save a second roll."""
    feat = _REROLLS.get(check)
    if feat is None or feat not in game.numbers(who).talents or game[who].spent.get(feat):
        return False
    if not feats.agrees(game, who, feat):
        return False
    uses.record(game, who, feat, 1)
    return True


def shake_off(game: Game, who: str) -> None:
    """The saves that some effects allow again each round."""
    for effect in game[who].effects:
        if effect.saves_again and effect.dc is not None and game[who].effect(effect.id):
            name, against = (
                (origin.name, (*origin.descriptors, *magic_scopes(origin)))
                if (origin := effect.origin)
                else (None, ())
            )
            context: dict[str, Any] = {
                "name": name,
                "quiet": not is_players(game, who),
                "purpose": "shake_off",
            }
            if roll(game, who, effect.saves_again, fixed(effect.dc), against=against, **context).success:
                kin = [e for e in game[who].effects if e.origin and e.origin == effect.origin and e.dc]
                for ended in kin or [effect]:
                    effects.end(game, who, ended.id)


def roll_check(game: Game, command: RollCheck) -> None:
    for who in command.targets:
        game.pause()
        hiding = command.still and command.check == "stealth" and "invisible" in game.numbers(who).profile.has
        terms = Term("circumstance", command.bonus), Term("still", _STILL if hiding else 0)
        roll(game, who, command.check, None if command.dc is None else fixed(command.dc), *terms)


def save_again(game: Game, command: SaveAgain) -> None:
    effect = game[command.who].effect(command.effect)
    if effect is None:
        game.refuse(Refusal("gone"))
    dc = command.save.dc if isinstance(command.save.dc, int) else effect.dc
    result = roll(game, command.who, command.save.save, None if dc is None else fixed(dc))
    saved = result.success
    if saved is None:
        options = (Option("no"), Option("yes", value=result.roll.total))
        saved = game.agrees(Question("judge_save", result.who, options=options, check=command.save.save))
    if saved:
        effects.end(game, command.who, effect.id)


def roll_dice(game: Game, command: RollDice) -> None:
    dice = parse_dice(command.dice)
    faces = tuple(
        game.roll(Question("amount", NOBODY, Dice(((1, sides),)), quiet=True)) * (1 if count > 0 else -1)
        for count, sides in dice.groups
        for _ in range(abs(count))
    )
    game.emit(DiceRolled(dice=command.dice, faces=faces, total=sum(faces) + dice.flat))
