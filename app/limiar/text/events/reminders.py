"""What the GM must do or judge, and the turns of the confused."""

from limiar.model.events import ConfusionStruck, Event, Reminded
from limiar.text.events.registry import Entry, words
from limiar.text.language import say, translate
from limiar.text.names import effect_name
from limiar.text.spans import fill, footnote, named, toned


@words
def _reminded(event: Reminded, _: Event | None) -> Entry:
    sentence = {
        "keep_hold": translate("Log", "{who} is holding {other}: make a grapple check this turn, or let go."),
        "break_free": translate(
            "Log", "{who} is pinned by {other}: try to break free, the only physical action left."
        ),
        "fascinated": translate(
            "Log",
            "{who} is fascinated: if a threat may be near, give a new save. An ally can end it with a "
            "standard action.",
        ),
        "slippery": translate(
            "Log",
            "{who} cannot see: each square costs double. Running or charging takes Acrobatics DC 10.",
        ),
        "hard_attack": translate(
            "Log", "{who} still has to earn the special action: call for a hard attack or check."
        ),
        "draw_fumble": translate("Log", "Draw a card from the table's fumble deck and apply it to {who}."),
        "no_regeneration": translate("Log", "{who} does not regenerate this turn: enough damage now kills."),
        "regenerates": translate(
            "Log", "{who} would be dead of these wounds, but dies only if the regeneration is stopped."
        ),
        "narrate": translate("Log", "{ability} takes effect on {who}: play the rest from its text."),
        "drained": translate("Log", "{who} dies on losing %n more level(s).", None, event.count),
        "drained_out": translate("Log", "{who} has been drained of every level, which is fatal."),
        "split": translate("Log", "{who} splits off {other}: each has %n hit point(s).", None, event.count),
        "falls": translate("Log", "{who} drops out of the air."),
    }[event.about]
    other = named(event.other) if event.other else ()
    spans = fill(sentence, who=named(event.who), other=other, ability=toned(say(event.name or ""), "strong"))
    return Entry(toned(translate("Log", "Reminder:") + " ", "step") + spans)


@words
def _confusion(event: ConfusionStruck, _: Event | None) -> Entry:
    sentence = {
        "normal": translate("Log", "{who} has a lucid moment and acts normally."),
        "babbles": translate("Log", "{who} only babbles, and loses the turn."),
        "hurts_itself": translate("Log", "{who} spends the turn on a self-inflicted blow."),
        "attacks_nearest": translate("Log", "{who} must attack the nearest creature: {target}."),
        "retaliates": translate("Log", "{who} must strike back at {target} this turn."),
    }[event.result]
    target = named(event.target) if event.target else translate("Log", "pick who that is")
    rolled = f"d4 ({event.d4})" if event.d4 else ""
    return Entry(
        fill(sentence, who=named(event.who), target=target) + footnote(effect_name("confused"), rolled)
    )
