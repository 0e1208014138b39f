"""What comes of maneuvers, the coup de grace, and cards."""

from limiar.model.events import (
    Aided,
    Attacked,
    CardDrawn,
    ConfirmationRolled,
    CoupDealt,
    Event,
    ManeuverWorked,
)
from limiar.text.events.registry import Entry, words
from limiar.text.events.rolls import roll_sum, roll_total
from limiar.text.language import say, translate
from limiar.text.names import stat_name
from limiar.text.spans import fill, footnote, named, toned
from limiar.text.summaries import card_summary
from limiar.text.units import distance_text


@words
def _worked(event: ManeuverWorked, previous: Event | None) -> Entry:
    sentence = {
        "hold": translate("Log", "{who} keeps hold of {target}."),
        "pin": translate("Log", "{who} pins {target}."),
        "hurt": translate("Log", "{who} keeps hold of {target} and deals damage."),
        "drag": translate("Log", "{who} may drag {target} up to {distance}: move them both."),
        "escape": translate("Log", "{who} breaks free of {target}."),
        "reverse": translate("Log", "{who} turns the grapple around, and now holds {target}."),
        "push": translate("Log", "{who} pushes {target} back up to {distance}."),
        "pull": translate("Log", "{who} pulls {target} up to {distance} closer."),
        "attach": translate("Log", "{who} latches on to {target}."),
        "swallow": translate("Log", "{who} swallows {target}."),
        "cut_out": translate("Log", "{who} cuts a way out of {target}."),
        "lost_hold": translate("Log", "{who} loses hold of {target}."),
        "backfire": translate("Log", "{who} fails by 10 or more, and the maneuver backfires."),
        "helpless": translate("Log", "{who} needs no roll for the maneuver: {target} is helpless."),
    }[event.result]
    spans = fill(
        sentence, who=named(event.who), target=named(event.target), distance=distance_text(event.feet or 0)
    )
    return Entry(spans, "detail" if isinstance(previous, Attacked) and previous.maneuver else "act")


@words
def _aided(event: Aided, _: Event | None) -> Entry:
    if event.roll.total >= event.against.total:
        sentence = translate("Log", "{who} aids {ally} against {target}: {total} against AC {ac}.")
    else:
        sentence = translate("Log", "{who} fails to aid {ally} against {target}: {total} against AC {ac}.")
    total, people = roll_total(stat_name("attack"), event.roll), (event.who, event.ally, event.target)
    who, ally, target = map(named, people)
    spans = fill(sentence, who=who, ally=ally, target=target, total=total, ac=event.against.total)
    return Entry(spans + footnote(roll_sum(event.roll)))


@words
def _coup(event: CoupDealt, _: Event | None) -> Entry:
    sentence = translate("Log", "{who} deals {target} a coup de grace.")
    spans = fill(sentence, who=named(event.who), target=named(event.target))
    return Entry(spans + footnote(say(event.weapon), translate("Log", "automatic hit")))


@words
def _card(event: CardDrawn, previous: Event | None) -> Entry:
    follows = isinstance(previous, ConfirmationRolled) and previous.who.id == event.who.id
    sentence = translate("Log", "Card: {card}") if follows else translate("Log", "{who} draws a card: {card}")
    spans = fill(sentence, who=named(event.who), card=toned(say(event.card.name), "step"))
    spans += toned("\n" + card_summary(event.card), "plain") + footnote(say(event.card.text))
    return Entry(spans, "detail" if follows else "act")
