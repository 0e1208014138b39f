"""Acts that need no roll, delaying and readying, and what they provoke."""

from limiar.model.events import ActionTaken, Event, ItemDropped, Looted, PowerUsed, Provoked, TurnShifted
from limiar.text.events.registry import Entry, words
from limiar.text.language import say, translate
from limiar.text.names import who_name
from limiar.text.spans import fill, footnote, named
from limiar.text.units import coins_text, distance_text


@words
def _action(event: ActionTaken, _: Event | None) -> Entry:
    sentence = {
        "walk": translate("Log", "{who} moves up to {distance}."),
        "five_foot_step": translate("Log", "{who} takes a 5-foot step."),
        "run": translate("Log", "{who} runs up to {distance}."),
        "withdraw": translate("Log", "{who} withdraws up to {distance}."),
        "charge": translate("Log", "{who} charges.")
        if event.feet is None
        else translate("Log", "{who} charges up to {distance}."),
        "stand_up": translate("Log", "{who} stands up."),
        "drop_prone": translate("Log", "{who} drops prone."),
        "total_defense": translate("Log", "{who} takes total defense."),
        "let_go": translate("Log", "{who} lets go of {target}."),
        "rouse": translate("Log", "{who} snaps {target} out of it."),
        "avert_eyes": translate("Log", "{who} looks away from any gaze."),
        "draw": translate("Log", "{who} draws {item}."),
        "stow": translate("Log", "{who} puts away {item}."),
        "drop": translate("Log", "{who} drops {item}."),
        "pick_up": translate("Log", "{who} picks up {item}."),
        "swift": translate("Log", "{who} spends a swift action."),
        "move": translate("Log", "{who} spends a move action."),
        "standard": translate("Log", "{who} spends a standard action."),
        "full_round": translate("Log", "{who} spends a full-round action."),
        "immediate": translate("Log", "{who} spends an immediate action."),
        "flee": translate("Log", "{who} flees in panic: take the most direct route away."),
        "cornered": translate("Log", "{who} has nowhere to run, and does not fight back."),
        "fight_on": translate("Log", "{who} fights on below 0 hp, and loses 1 hp."),
        "overexert": translate("Log", "{who} loses 1 hp for the effort of acting at 0 hp."),
    }[event.action]
    target = named(event.target) if event.target else ()
    distance = distance_text(event.feet or 0)
    return Entry(
        fill(sentence, who=named(event.who), target=target, item=say(event.item or ""), distance=distance)
    )


@words
def _dropped(event: ItemDropped, _: Event | None) -> Entry:
    sentence = (
        translate("Log", "{who} loses {item}, which lands {distance} away.")
        if event.feet
        else translate("Log", "{who} drops {item}.")
    )
    return Entry(
        fill(sentence, who=named(event.who), item=say(event.item), distance=distance_text(event.feet))
    )


@words
def _looted(event: Looted, _: Event | None) -> Entry:
    things = [say(name) + f" ×{quantity}" * (quantity > 1) for name, quantity in event.items]
    things += [coins_text(event.coins)] if event.coins else []
    sentence = translate("Log", "{who} takes from the loot: {things}.")
    return Entry(fill(sentence, who=named(event.who), things=", ".join(things)))


@words
def _shifted(event: TurnShifted, _: Event | None) -> Entry:
    sentence = {
        "delays": translate("Log", "{who} delays, and may act later in the order."),
        "readies": translate("Log", "{who} readies an action."),
        "takes_delayed": translate("Log", "{who} takes the delayed turn."),
        "takes_readied": translate("Log", "{who} takes the readied action."),
        "resumes": translate("Log", "{who}'s turn resumes."),
    }[event.how]
    trigger = say(event.trigger) and translate("Log", "Trigger: {trigger}").format(trigger=say(event.trigger))
    return Entry(fill(sentence, who=named(event.who)) + footnote(trigger))


@words
def _provoked(event: Provoked, previous: Event | None) -> Entry:
    if event.by:
        sentence = translate("Log", "{who} provokes an attack of opportunity from {by}.")
    else:
        sentence = translate("Log", "{who} provokes: any foe within reach may make an attack of opportunity.")
    by = ", ".join(map(who_name, event.by))
    if isinstance(previous, ActionTaken | PowerUsed) and previous.who.id == event.who.id:
        return Entry(fill(sentence, "muted", who=who_name(event.who), by=by), "detail")
    return Entry(fill(sentence, who=named(event.who), by=by))
