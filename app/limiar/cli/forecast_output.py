"""A finished forecast as data for JSON, and as a few lines of text."""

from limiar.forecast.batches import Job
from limiar.forecast.simulation import party_of
from limiar.forecast.summary import MemberSummary, Summary
from limiar.forecast.unplayed import is_floor, unplayed
from limiar.text.forecast import (
    caveat_text,
    decider_lines,
    mean_text,
    omission_lines,
    verdict_meaning,
    verdict_title,
)
from limiar.text.language import say, translate
from limiar.text.names import who_name


def _characters(job: Job, summary: Summary) -> list[tuple[str, MemberSummary]]:
    """Namesakes are numbered, to tell their figures apart."""
    names = [who_name(job.campaign.creatures[who].who) for who in party_of(job.campaign)]
    return [
        (f"{name} {names[:at].count(name) + 1}" if names.count(name) > 1 else name, summary.members[at])
        for at, name in enumerate(names)
    ]


def as_data(job: Job, summary: Summary) -> dict[str, object]:
    """Later releases keep these keys."""
    omissions = unplayed(job.campaign)
    return {
        "fights": summary.fights,
        "party_wins": summary.party_wins,
        "foe_wins": summary.foe_wins,
        "draws": summary.draws,
        "mean_rounds": summary.mean_rounds,
        "seed": job.seed,
        "victory": summary.victory,
        "margin": summary.margin,
        "verdict": summary.verdict,
        "floor": is_floor(omissions),
        "anyone_down": summary.anyone_down,
        "anyone_dies": summary.anyone_dies,
        "characters": [
            {
                "name": name,
                "down_by_hp": member.down_by_hp,
                "down_by_track": member.down_by_track,
                "dies": member.dies,
                "hp_lost": member.hp,
                "surges_spent": member.surges,
                "hero_points_spent": member.hero_points,
            }
            for name, member in _characters(job, summary)
        ],
        "deciders": [
            {"name": say(deed.name), "against": deed.against, "damage": deed.damage, "felled": deed.felled}
            for deed in summary.deciders
        ],
        "not_played": [
            {
                "name": who_name(omission.who),
                "side": omission.side,
                "what": omission.what,
                "names": list(map(say, omission.names)),
            }
            for omission in omissions
        ],
    }


def _figures(**numbers: float) -> dict[str, str]:
    return {name: mean_text(number) for name, number in numbers.items()}


def _member_text(name: str, member: MemberSummary) -> str:
    sentence = translate(
        "Forecast",
        "{name}: down by hit points {by_hp}%, by the track or an effect {by_track}%; dies {dies}%."
        " Mean cost: hit points {hp}, surges {surges}, hero points {points}.",
    )
    chances = _figures(
        by_hp=100 * member.down_by_hp, by_track=100 * member.down_by_track, dies=100 * member.dies
    )
    costs = _figures(hp=member.hp, surges=member.surges, points=member.hero_points)
    return sentence.format(name=name, **chances, **costs)


def as_text(job: Job, summary: Summary) -> str:
    odds = translate("Forecast", "Chance of victory: {victory}% ± {margin}. Mean rounds: {rounds}.")
    tally = translate("Forecast", "Fights: {fights} (seed {seed}). Won: {won}. Lost: {lost}. Drawn: {drawn}.")
    omissions = unplayed(job.campaign)
    lines = [
        f"{verdict_title(summary, floor=is_floor(omissions))}. {verdict_meaning(summary)}",
        *filter(None, [caveat_text(omissions)]),
        odds.format_map(
            _figures(victory=100 * summary.victory, margin=100 * summary.margin, rounds=summary.mean_rounds)
        ),
        tally.format(
            fights=summary.fights,
            seed=job.seed,
            won=summary.party_wins,
            lost=summary.foe_wins,
            drawn=summary.draws,
        ),
        "",
        *(_member_text(name, member) for name, member in _characters(job, summary)),
    ]
    if summary.deciders:
        lines += ["", translate("Forecast", "The abilities that decided it") + ":"]
        lines += (f"  {line}" for line in decider_lines(summary))
    if omissions:
        lines += ["", translate("Forecast", "Not played, or only in part:")]
        lines += (f"  {line}" for line in omission_lines(omissions))
    return "\n".join(lines)
