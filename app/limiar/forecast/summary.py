"""What many fights add up to."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import fmean
from typing import Literal, NamedTuple, TypeAlias

from limiar.forecast.deciders import Deed
from limiar.forecast.simulation import MemberOutcome, Result
from limiar.model.base import Text
from limiar.model.vocabulary import Side

Verdict: TypeAlias = Literal["trivial", "easy", "fair", "hard", "deadly"]

_DECIDERS = 5
_A_FALL = 30  # points of damage that putting a creature out is reckoned at
_Z = 1.96  # 95% confidence
_Z_EARLY = 2.78  # still 95% after the nine looks at which a forecast may stop, by Bonferroni's bound


class MemberSummary(NamedTuple):
    """One member of the party's chances, and its mean costs."""

    down_by_hp: float
    down_by_track: float
    dies: float
    hp: float
    surges: float
    hero_points: float


class Summary(NamedTuple):
    fights: int
    party_wins: int
    foe_wins: int
    draws: int
    mean_rounds: float
    rounds: dict[int, int]  # how many fights took each number of rounds
    members: tuple[MemberSummary, ...]
    anyone_down: float
    anyone_dies: float
    best: int  # the numbers of fights worth reading
    typical: int
    worst: int
    deciders: tuple[Deed, ...] = ()  # the abilities that did the most, with their means a fight
    early: bool = False  # it stopped because the verdict was sure

    @property
    def victory(self) -> float:
        return self.party_wins / self.fights

    @property
    def margin(self) -> float:
        """Half the width of Wilson's interval, which stays honest near 0% and 100%."""
        low, high = _wilson(self.victory, self.fights, _Z_EARLY if self.early else _Z)
        return (high - low) / 2

    @property
    def sure(self) -> bool:
        """Whether the best and the worst that the dice leave open have the same verdict."""
        shares = (self.draws / self.fights, self.victory, self.anyone_dies, self.anyone_down)
        draws, victory, dies, down = (_wilson(share, self.fights, _Z_EARLY) for share in shares)
        if draws[1] > 0.5:
            return draws[0] > 0.5
        return _verdict(victory[1], dies[0], down[0]) == _verdict(victory[0], dies[1], down[1])

    @property
    def stalemate(self) -> bool:
        """The sides mostly cannot reach or harm each other, so the verdict says nothing of the danger."""
        return 2 * self.draws > self.fights

    @property
    def verdict(self) -> Verdict:
        return _verdict(self.victory, self.anyone_dies, self.anyone_down)


def _verdict(victory: float, dies: float, down: float) -> Verdict:
    if victory < 0.6 or dies >= 0.5:
        return "deadly"
    if victory < 0.9 or dies >= 0.15:
        return "hard"
    if down >= 0.3:
        return "fair"
    return "easy" if down >= 0.03 or victory < 0.99 else "trivial"


def _wilson(p: float, n: int, z: float) -> tuple[float, float]:
    middle, half = p + z**2 / (2 * n), z * sqrt(p * (1 - p) / n + z**2 / (4 * n**2))
    return (middle - half) / (1 + z**2 / n), (middle + half) / (1 + z**2 / n)


def _harm(result: Result) -> tuple[int, ...]:
    outcomes = result.outcomes
    defeat = ("party", "draw", "foes").index(result.winner)
    return (
        defeat,
        sum(f.dead for f in outcomes),
        sum(f.down is not None for f in outcomes),
        sum(f.hp_lost for f in outcomes),
        result.number,
    )


def _member_summary(outcomes: Sequence[MemberOutcome]) -> MemberSummary:
    return MemberSummary(
        fmean(outcome.down == "hp" for outcome in outcomes),
        fmean(outcome.down == "track" for outcome in outcomes),
        fmean(outcome.dead for outcome in outcomes),
        fmean(outcome.hp_lost for outcome in outcomes),
        fmean(outcome.surges for outcome in outcomes),
        fmean(outcome.hero_points for outcome in outcomes),
    )


def _deciders(results: Sequence[Result]) -> tuple[Deed, ...]:
    totals: dict[tuple[Text, Side], tuple[float, float]] = {}
    for name, side, damage, felled in (deed for result in results for deed in result.deeds):
        before = totals.get((name, side), (0, 0))
        totals[name, side] = (before[0] + damage, before[1] + felled)
    means = (
        Deed(*key, damage / len(results), felled / len(results)) for key, (damage, felled) in totals.items()
    )
    weighed = sorted(
        ((deed.damage + _A_FALL * deed.felled, n, deed) for n, deed in enumerate(means)), reverse=True
    )
    return tuple(deed for weight, _, deed in weighed[:_DECIDERS] if weight >= _A_FALL / 4)


def summarize(results: Sequence[Result]) -> Summary:
    """Of one fight or more, in any order."""
    ranked = sorted(results, key=_harm)
    winners = Counter(result.winner for result in ranked)
    return Summary(
        len(ranked),
        winners["party"],
        winners["foes"],
        winners["draw"],
        fmean(result.rounds for result in ranked),
        dict(sorted(Counter(result.rounds for result in ranked).items())),
        tuple(
            _member_summary(outcomes)
            for outcomes in zip(*(result.outcomes for result in ranked), strict=True)
        ),
        fmean(any(outcome.down for outcome in result.outcomes) for result in ranked),
        fmean(any(outcome.dead for outcome in result.outcomes) for result in ranked),
        ranked[0].number,
        ranked[len(ranked) // 2].number,
        ranked[-1].number,
        _deciders(ranked),
    )
