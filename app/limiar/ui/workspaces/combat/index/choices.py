"""Every act and tool of the combat screen as a flat list, with nothing behind a menu."""

from collections.abc import Iterable, Iterator
from functools import partial

from PySide6.QtWidgets import QAbstractButton

from limiar.text.language import translate
from limiar.text.names import effect_name
from limiar.ui.grid import edits
from limiar.ui.grid.tools.strip import SELECT
from limiar.ui.kit.choices import Choice
from limiar.ui.kit.key_uses import key_uses, plain_name
from limiar.ui.kit.keys import NEXT_KEY
from limiar.ui.workspaces.combat import acts, attacks
from limiar.ui.workspaces.combat.actor import Actor
from limiar.ui.workspaces.combat.workspace import CombatWorkspace


def flattened(choices: Iterable[Choice], under: str = "") -> Iterator[Choice]:
    """Each line of a menu takes the menu's name before its own."""
    for choice in choices:
        text = under + (choice.spoken or choice.text)
        if choice.run:
            yield choice._replace(text=text)
        else:
            yield from flattened(choice.submenu(), f"{text}: ")


def acts_of(actor: Actor) -> list[Choice]:
    """But for its powers, which `power_lines` gives."""
    if not actor.numbers.awake:
        return list(flattened((*next(acts.own_rows(actor)), *acts.common_row(actor))))
    singles = attacks.singles_menu(actor, actor.numbers.weapons)
    common = {choice.key: choice for choice in acts.common_row(actor)}
    common[acts.CHARGE] = common.pop(acts.CHARGE)  # last, so that "trip" finds the plain one first
    more = common.pop(acts.MORE).submenu()  # "More" says nothing about them
    return [
        *flattened(singles, translate("Search", "Attack") + ": "),
        *flattened(acts.called_for(actor)),
        *flattened(one if one.key else one._replace(text=common[acts.FULL].text) for one in common.values()),
        *flattened(more),
    ]


def tools_of(combat: CombatWorkspace) -> list[Choice]:
    """What is not an act of the creature: the turns, the inspector's tools and the grid's."""
    turns, tools, desk = combat.turns, combat.grid.tools, combat.desk
    buttons: dict[QAbstractButton, str] = {turns.next: NEXT_KEY, turns.suggest: acts.SUGGEST}
    keyless = turns.initiative, turns.make_party, tools.modes[SELECT], tools.zoom_in, tools.zoom_out
    buttons |= dict.fromkeys(keyless, "")
    choices = [
        Choice(plain_name(button.accessibleName()), button.click, key=key, spoken=button.accessibleName())
        for button, key in buttons.items()
        if button.isEnabled() and not button.isHidden()
    ]
    if combat.bar.actor:
        stances = combat.bar.stances.items()
        choices += (Choice(effect_name(stance), box.click) for stance, box in stances if box.isEnabled())
        around = partial(combat.bar.press, acts.AROUND)
        choices.append(Choice(translate("Combat", "Circumstances"), around, key=acts.AROUND))
    if desk.selection:
        hide = translate("Keys", "Hide from the players, or reveal")
        choices.append(Choice(hide, partial(edits.toggle_hidden, desk), key=edits.HIDE_KEY))
    keyed = (*key_uses(combat.inspector), *key_uses(tools))
    choices += (Choice(use.does, use.run, key=use.keys[0]) for use in keyed if use.run)
    return [*choices, *flattened(turns.menu())]
