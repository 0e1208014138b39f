"""How the forecast answers the rules' questions: dice by chance, and choices by simple policies."""

from random import Random

from limiar.forecast import cleaving
from limiar.forecast.setup import Behavior
from limiar.model.questions import Option, Question
from limiar.rules.game.game import Game


class Answerer:
    def __init__(self, game: Game, behavior: Behavior, dice: Random) -> None:
        self.game, self.behavior, self.random = game, behavior, dice.random

    def __call__(self, question: Question) -> int | str:
        dice = question.dice
        if question.topic == "afterthought":
            return "keep"
        if dice is None:
            return self.choice(question)
        if question.options and question.options[0].offer == "parry" and self._parries(question.options[0]):
            return question.options[0].key
        total, random = dice.flat, self.random
        for count, sides in dice.groups:
            for _ in range(count if count > 0 else -count):
                face = int(random() * sides) + 1
                total += face if count > 0 else -face
        return total

    def _careful(self, who: str) -> bool:
        return self.behavior.is_careful(self.game[who].side)

    def _parries(self, best: Option) -> bool:
        """A careful creature near falling keeps its immediate action for second wind."""
        assert best.who
        numbers = self.game.numbers(best.who.id)
        return self._careful(best.who.id) and not (
            numbers.surges_left and numbers.hp <= numbers.surge_value.total
        )

    def choice(self, question: Question) -> str:
        topic = question.topic
        if topic == "second_wind":
            numbers = self.game.numbers(question.who.id)
            low = numbers.life != "standing" or 2 * numbers.hp <= numbers.max_hp.total
            return "yes" if low and self._careful(question.who.id) else "no"
        if topic == "cheat_death":
            return "yes" if self.behavior.hero_points else "no"
        keys = [option.key for option in question.options]
        if topic == "hero_point":
            spare = (self.game.numbers(question.who.id).hero_points or 0) > 1
            return keys[1] if self.behavior.hero_points and spare else keys[0]
        if "feat:cleave" in keys and question.target:
            cleaves = cleaving.beats_vital_strike(self.game, question.who.id, question.target.id)
            return "feat:cleave" if cleaves else keys[0]
        if topic == "next_target":
            standing = (o.key for o in question.options if o.who and self.game.numbers(o.id).awake)
            return next(standing, keys[0])
        return keys[0] if keys else ""
