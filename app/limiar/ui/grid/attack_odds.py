"""What the acting creature can expect of an attack on the one under the pointer."""

from typing import NamedTuple

from limiar.model.breakdown import Term
from limiar.model.commands import Attack, Circumstances
from limiar.model.refusal import RefusedError
from limiar.rules.combat import routes
from limiar.rules.combat.odds import Odds, odds
from limiar.rules.field import battlefield, positions
from limiar.rules.stats import gear
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.offense import AttackLine
from limiar.table import Table
from limiar.text.breakdowns import term_label
from limiar.text.figures import percent, signed
from limiar.text.language import say, translate
from limiar.text.names import veil_name, who_name
from limiar.text.refusals import refusal_text
from limiar.text.units import distance_text
from limiar.ui.grid.layers.overlay import Line
from limiar.ui.grid.trace import provocations
from limiar.ui.kit.theme.theme import SEMIBOLD, colors

_FROM_THE_GRID = ("flanking", "range", "into_melee", "circumstance")


class AttackOdds(NamedTuple):
    who: str
    lines: list[Line]
    charge: routes.Route | None


def attack_odds(table: Table, attacker: Numbers, target: str, around: Circumstances) -> AttackOdds:
    theme, campaign, who = colors(), table.campaign, attacker.creature.id
    title = who_name(campaign.creatures[target].who)
    if (feet := positions.feet_between(campaign, who, target)) is not None:
        title += f" · {distance_text(feet)}"
    lines = [Line(title, theme.text, SEMIBOLD)]
    weapons = [w for w in attacker.weapons if not gear.needs_free_arms(attacker.profile, w)]
    if not weapons:
        return AttackOdds(who, lines, None)
    # The usual weapon, or else the first that gets there.
    usual = weapons[0]
    arms = (w for w in weapons if not battlefield.out_of_reach(campaign, who, target, w, around))
    refusal = battlefield.out_of_reach(campaign, who, target, usual, around)
    if refusal:
        lines.append(Line(refusal_text(refusal), theme.danger))
    if weapon := next(arms, None):
        line = attacker.attack(weapon.id)
        lines += chance_lines(line, odds(campaign, who, target, line, around))
    charge = None
    if refusal and feet is not None and not usual.ranged and battlefield.opposed(campaign, who, target):
        charge = routes.charge_line(campaign, who, target, usual)
    if charge and not _allowed(table, Attack(who=who, target=target, weapon=usual.id, charge=True)):
        charge = None
    if charge:
        text = translate("Grid", "Clear line for a charge: {distance}")
        lines.append(Line(text.format(distance=distance_text(charge.feet)), theme.accent, SEMIBOLD))
        lines += provocations(campaign, (rival for _, rival in charge.provokes))
    return AttackOdds(who, lines, charge)


def _allowed(table: Table, attack: Attack) -> bool:
    try:
        table.preview(attack)
    except RefusedError:
        return False
    return True


def _term(term: Term) -> str:
    return f"{term_label(term)} {signed(term.value)}"


def chance_lines(line: AttackLine, chances: Odds) -> list[Line]:
    theme, situation = colors(), chances.situation
    against = translate("Grid", "{weapon}: {bonus} against AC {ac}").format(
        weapon=say(line.weapon.name), bonus=signed(situation.bonus.total), ac=situation.defense.total
    )
    added = [_term(term) for term in situation.bonus.terms if term.source in _FROM_THE_GRID]
    shelter = translate("Grid", "{term} to AC")
    added += [shelter.format(term=_term(term)) for term in situation.defense.terms if term.source == "cover"]
    if situation.miss_chance:
        missed = translate("Grid", "{chance}% miss chance").format(chance=situation.miss_chance)
        added.append(f"{missed} ({veil_name(chances.veil)})" if chances.veil else missed)
    results = (
        (translate("Grid", "Hits {chance}"), chances.hit),
        (translate("Grid", "can be parried {chance}"), chances.parried),
        (translate("Grid", "drops a step {chance}"), chances.step),
    )
    figures = " · ".join(text.format(chance=percent(p)) for text, p in results if p is not None)
    lines = [
        Line(against, theme.text),
        Line(" · ".join(added), theme.muted),
        Line(figures, theme.health, SEMIBOLD),
    ]
    return [line for line in lines if line.text]
