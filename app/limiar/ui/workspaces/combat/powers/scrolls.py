"""Any spell of the list, cast from an item: it takes no slot, and has the item's caster level and DC."""

from functools import cache, partial

from limiar.content.spells import Listing, from_an_item, listings
from limiar.text.language import say, sort_key, translate
from limiar.text.summaries import power_summary
from limiar.text.summaries.spell_cells import level_title
from limiar.ui.kit.theme.art import spell_icon
from limiar.ui.workspaces.combat.actor import Actor
from limiar.ui.workspaces.combat.powers.aiming import begin
from limiar.ui.workspaces.combat.powers.picker import Line, Picker


def _line(actor: Actor, listing: Listing) -> Line:
    made = cache(partial(from_an_item, listing.key))
    return Line(
        listing.name,
        lambda: begin(actor, made()),
        cache(lambda: power_summary(made(), actor.numbers)),
        spell_icon(listing.name, listing.school),
        level_title(listing.usual_level),
        figures=translate("Combat", "caster level {level}").format(level=listing.least_caster_level),
        text=lambda: say(made().text),
    )


def open_scrolls(actor: Actor) -> None:
    ordered = sorted(listings().values(), key=lambda one: (one.usual_level, sort_key(say(one.name))))
    title = translate("Combat", "Search all spells")
    Picker(actor.anchor, title, [_line(actor, listing) for listing in ordered]).popup()
