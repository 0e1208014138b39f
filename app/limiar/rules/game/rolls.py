"""The d20, with natural 20 and 1 and the hero point's bonus and reroll."""

from functools import lru_cache
from typing import Literal

from limiar.model.breakdown import Breakdown, Term
from limiar.model.dice import D20, parse_dice
from limiar.model.events import DiceRolled, HeroPointSpent, Roll
from limiar.model.questions import Option, Question
from limiar.model.vocabulary import HeroUse
from limiar.rules.game.game import Game
from limiar.rules.stats.stacking import plus

HERO_BEFORE = 8
HERO_AFTER = 4
_NO_BONUS = Breakdown(0)
_FACES = range(1, 21)
_EXTREMES = {20: 30, 1: -10}


def worth(face: int, extremes: bool = True) -> int:
    return _EXTREMES.get(face, face) if extremes else face


def as_attack(rolled: DiceRolled) -> int | None:
    """What a lone d20's natural 20 or 1 comes to, were it an attack or a save. None for other dice."""
    if parse_dice(rolled.dice).groups != D20.groups or rolled.faces[0] not in _EXTREMES:
        return None
    return rolled.total - rolled.faces[0] + worth(rolled.faces[0])


@lru_cache(maxsize=4096)
def chance(bonus: int, needed: int, extremes: bool = True) -> float:
    return sum(worth(face, extremes) + bonus >= needed for face in _FACES) / len(_FACES)


def has_hero_point(game: Game, who: str) -> bool:
    creature = game[who]
    return creature.sheet.role == "pc" and (creature.session_point or creature.earned_points > 0)


def spend_hero_point(game: Game, who: str, use: Literal["before", "after", "reroll"] | HeroUse) -> None:
    """The game session's point goes first."""
    creature = game[who]
    if creature.session_point:
        game.update(who, session_point=False)
    else:
        game.update(who, earned_points=max(0, creature.earned_points - 1))
    game.emit(HeroPointSpent.unchecked(who=creature.who, use=use, left=game[who].earned_points))


class D20Roll:
    """One roll: `question` says who rolls, at what bonus and against what. One hero point can go into it."""

    def __init__(self, game: Game, question: Question, *, extremes: bool = True, odds: float = 1) -> None:
        self.game, self.question, self.extremes = game, question, extremes
        self.who = question.who.id
        self.bonus, self.against = question.bonus or _NO_BONUS, question.against
        self.parry = question.parry
        self.odds = odds  # of getting past concealment
        self.heroic = bool(self.who) and has_hero_point(game, self.who)

    @property
    def needed(self) -> int | None:
        against, parry = self.against, self.parry
        if against and parry:
            return max(against.total, parry.total)
        return against.total if against else parry.total if parry else None

    def _chance(self, needed: int | None, extra: int = 0) -> float | None:
        return None if needed is None else chance(self.bonus.total + extra, needed, self.extremes) * self.odds

    def throw(self, options: tuple[Option, ...] = ()) -> Roll | Option:
        """The finished roll, or else the one of `options` that was taken first."""
        needed, question = self.needed, self.question
        while True:
            offered, odds = options, self._chance(needed)
            if (
                self.heroic
                and not question.quiet
                and (odds is None or self._chance(needed, HERO_BEFORE) != odds)
            ):
                offered = (*options, Option("hero_before", "", HERO_BEFORE, None, question.who))
            asked = question.on_d20(offered, self.bonus, self.against, self.parry, odds)
            answer = self.game.ask(asked)
            if isinstance(answer, int):
                roll = Roll(answer, worth(answer, self.extremes), self.bonus)
                failed = self.heroic and (needed is None or roll.total < needed)
                return self._second_thoughts(roll, asked) if failed else roll
            if answer != "hero_before":
                return next(option for option in options if option.key == answer)
            spend_hero_point(self.game, self.who, "before")
            self.bonus, self.heroic = plus(self.bonus, Term("hero_point", HERO_BEFORE)), False

    def _second_thoughts(self, roll: Roll, rolled: Question) -> Roll:
        who, needed = rolled.who, self.needed
        options = [Option("keep", value=roll.total, who=who)]
        if needed is None or roll.total + HERO_AFTER >= needed:
            options.append(Option("hero_after", value=roll.total + HERO_AFTER, who=who))
        if rolled.chance != 0:
            options.append(Option("hero_reroll", who=who))
        asked = rolled._replace(
            topic="afterthought" if rolled.quiet else "hero_point",
            dice=None,
            chance=None,
            options=tuple(options),
            about=self.question.topic,
            before_blow=False,
        )
        taken = self.game.choose(asked)
        if taken.offer == "hero_after":
            spend_hero_point(self.game, self.who, "after")
            return roll._replace(bonus=plus(roll.bonus, Term("hero_point", HERO_AFTER)))
        if taken.offer == "hero_reroll":
            spend_hero_point(self.game, self.who, "reroll")
            again = asked._replace(topic="reroll", dice=D20, options=(), chance=rolled.chance, quiet=False)
            face = self.game.roll(again)
            return Roll(face, worth(face, self.extremes), self.bonus)
        return roll


def d20(game: Game, question: Question, *, extremes: bool = True) -> Roll:
    roll = D20Roll(game, question, extremes=extremes).throw()
    assert isinstance(roll, Roll)
    return roll


def dice(game: Game, question: Question) -> int:
    """Any roll of a creature's own but a d20. A hero point can have it rolled again."""
    total, who = game.roll(question), question.who
    if not (who.id and question.dice and question.dice.groups and has_hero_point(game, who.id)):
        return total
    options = (Option("keep", value=total, who=who), Option("hero_reroll", who=who))
    asked = question._replace(topic="afterthought", about=question.topic, options=options)
    if game.ask(asked) == "keep":
        return total
    spend_hero_point(game, who.id, "reroll")
    return game.roll(question._replace(topic="reroll", about=question.topic, quiet=False))
