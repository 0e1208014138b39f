"""What the search can do: the acting creature's acts and powers, the tools, the menus and conditions."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu

from limiar.model.base import Text
from limiar.text.language import both_wordings, other_language, translate, using_language
from limiar.text.names import who_name
from limiar.ui.kit.choices import Choice
from limiar.ui.kit.key_uses import action_uses, plain_name
from limiar.ui.kit.keys import key_text
from limiar.ui.parts.conditions.catalogue import Catalogue, summary
from limiar.ui.parts.conditions.drop import give
from limiar.ui.shell.frame import Frame
from limiar.ui.shell.search.ranking import Findable
from limiar.ui.workspaces.combat.index.choices import acts_of, tools_of
from limiar.ui.workspaces.combat.powers.own import power_lines
from limiar.ui.workspaces.combat.powers.picker import Line

if TYPE_CHECKING:
    from limiar.ui.workspaces.combat.workspace import CombatWorkspace


def names_of(text: Text) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else (text.en, text.pt_BR)


def in_combat(window: Frame, run: Callable[[], object]) -> None:
    window.show_workspace("combat")
    run()


def _bare(name: str) -> str:
    """Without its menu's name or its figures: "Trip", of "Maneuver: Trip +5"."""
    return re.split(r" [+−·]", name.partition(": ")[2] or name)[0]


def _choices(
    window: Frame, listing: Callable[[], list[Choice]], group: str, gist: str, icon: str
) -> Iterator[Findable]:
    with using_language(other_language()):
        others = listing()
    for choice, other in zip(listing(), others, strict=True):
        name, _, cost = choice.text.partition("\t")
        if choice.run:
            run, figures = partial(in_combat, window, choice.run), cost or key_text(choice.key)
            line = Line(name, run, partial(str, gist), choice.icon or icon, group, figures=figures)
            whole = (*both_wordings(choice.spoken), *both_wordings(name), other.text.partition("\t")[0])
            yield Findable.by(line, (*whole, *map(_bare, whole)))


def acts(window: Frame, combat: "CombatWorkspace") -> Iterator[Findable]:
    if actor := combat.bar.actor_now():
        who = actor.name_of(actor.who)
        yield from _choices(window, partial(acts_of, actor), translate("Search", "Act"), who, "swords")
        for line in power_lines(actor) if actor.numbers.awake else ():
            if not line.shelved:
                run = partial(in_combat, window, line.run)
                own = line._replace(run=run, group=translate("Search", "Power"), tags=who)
                yield Findable.by(own, names_of(line.name))


def tools(window: Frame, combat: "CombatWorkspace") -> Iterator[Findable]:
    where = translate("Shell", "Combat")
    return _choices(window, partial(tools_of, combat), translate("Search", "Action"), where, "cursor")


def in_menus(menus: Iterable[QMenu]) -> Iterator[Findable]:
    for menu in menus:
        where = translate("Search", "{name} menu").format(name=plain_name(menu.title()))
        for use in action_uses(one for one in menu.actions() if one.objectName() not in ("", "search")):
            if use.run:
                key = key_text(use.keys[0]) if use.keys else ""
                line = Line(use.does, use.run, partial(str, where), "chevron-right", figures=key)
                names = (opening for name in both_wordings(use.does) for opening in _openings(name))
                yield Findable.by(line._replace(group=translate("Search", "Action")), names)


def _openings(name: str) -> list[str]:
    """Two words or more name a command as well as all do, so it comes before the rule of that name."""
    words = name.split()
    return [name, *(" ".join(words[:count]) for count in range(2, len(words)))]


def conditions(window: Frame) -> Iterator[Findable]:
    """They go where the palette would put them: on the selection, or else on whoever has the turn."""
    desk = window.desk
    active = desk.campaign.fight.active
    if not (targets := desk.selection or ((active,) if active else ())):
        return
    whom = ", ".join(who_name(desk.campaign.creatures[who].who) for who in targets)
    gist = partial(str, translate("Search", "Apply it to {targets}").format(targets=whom))
    catalogue = Catalogue()
    catalogue.set_saved(desk.campaign.saved_effects)
    for entry in catalogue.entries:
        spec = catalogue.given(entry)
        run, about = partial(in_combat, window, partial(give, desk, spec, targets)), partial(summary, spec)
        line = Line(entry.name, run, gist, entry.icon, translate("Search", "Condition"), text=about)
        yield Findable.by(line, (entry.name, *entry.keys))
