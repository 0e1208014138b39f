"""The combat screen's keys, by where they work."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from limiar.text.language import translate
from limiar.text.names import effect_name, stat_name
from limiar.ui.grid import edits
from limiar.ui.kit.key_uses import KeyUse, key_uses
from limiar.ui.kit.keys import ARROWS, NEXT_KEY
from limiar.ui.parts.prompt.keys import strip_keys
from limiar.ui.workspaces.combat import acts
from limiar.ui.workspaces.combat.workspace import CONDITIONS_KEY, DAMAGE_KEYS, CombatWorkspace


def _use(does: str, *keys: str) -> KeyUse:
    return KeyUse(does, keys)


def combat_keys(combat: CombatWorkspace) -> dict[str, list[KeyUse]]:
    return {
        translate("Keys", "The turn"): _turn(),
        translate("Keys", "The selection"): [*_selection(), *key_uses(combat.inspector)],
        translate("Keys", "The question strip"): [_use(does, *keys) for does, keys in strip_keys().items()],
        translate("Keys", "The grid"): [*_grid(), *key_uses(combat.grid.tools)],
        translate("Keys", "The order"): [
            _use(translate("Keys", "Type the initiative"), "F2"),
            _use(translate("Keys", "Move the row"), "Alt+Up", "Alt+Down"),
            _use(translate("Keys", "Leave the fight"), "Del"),
        ],
    }


def _turn() -> list[KeyUse]:
    return [
        _use(translate("Keys", "Start the fight, or go to the next turn"), NEXT_KEY),
        _use(translate("Keys", "Attack with the usual weapon"), acts.WEAPON),
        _use(translate("Combat", "Full attack"), acts.FULL),
        _use(effect_name("charging"), acts.CHARGE),
        _use(stat_name("maneuver"), acts.MANEUVER),
        _use(translate("Keys", "Surges and first aid"), acts.SURGE),
        _use(translate("Keys", "Hero points"), acts.HERO),
        _use(translate("Keys", "Spells and abilities"), acts.POWERS),
        _use(translate("Keys", "More acts"), acts.MORE),
        _use(translate("Combat", "Circumstances"), acts.AROUND),
        _use(effect_name("power_attack"), acts.POWER_ATTACK),
        _use(translate("Combat", "Suggest this turn"), acts.SUGGEST),
    ]


def _selection() -> list[KeyUse]:
    return [
        _use(translate("Keys", "Go up to it and attack, with whoever has the turn"), edits.ATTACK_KEY),
        _use(translate("Combat", "Attack of opportunity"), acts.OPPORTUNITY),
        _use(translate("Palette", "Search conditions"), CONDITIONS_KEY),
        _use(translate("Keys", "Type damage, or healing after a +"), *DAMAGE_KEYS),
        _use(translate("Keys", "Hide from the players, or reveal"), edits.HIDE_KEY),
        _use(translate("Keys", "Raise by a square"), edits.RAISE_KEY),
        _use(translate("Keys", "Lower by a square"), edits.LOWER_KEY),
    ]


def _grid() -> list[KeyUse]:
    """These are no shortcuts, since what they do depends on the gesture. A test holds them to the grid."""
    arrows = [QKeySequence(Qt.Key(key)).toString() for key in ARROWS]
    return [
        _use(translate("Keys", "Select the next or the previous creature"), "PgDown", "PgUp"),
        _use(translate("Keys", "Plan the way of whoever has the turn; Enter walks it"), *arrows),
        _use(translate("Keys", "Just place the selection"), *(f"Shift+{arrow}" for arrow in arrows)),
        _use(translate("Keys", "Take off the grid"), "Del", "Backspace"),
        _use(translate("Keys", "Hold to drag the map"), "Space"),
        _use(translate("Keys", "Open the menu"), "Menu", "Shift+F10"),
        _use(translate("Keys", "Zoom in or out"), "=", "-"),
    ]
