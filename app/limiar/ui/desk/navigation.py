"""Where a part of the window wants the GM taken. The shell listens, so no part knows another."""

from PySide6.QtCore import QObject, Signal


class Navigation(QObject):
    workspace_wanted = Signal(str)  # its key
    sheet_wanted = Signal(str)  # a creature's id; empty for the ways to make one
    preparing_wanted = Signal(str)  # the id of a creature that is to prepare spells
    loot_wanted = Signal()
    forecast_wanted = Signal(object, object)  # the widget to come back to, and an encounter's id or None
    print_wanted = Signal(list)  # creature ids
    stat_blocks_wanted = Signal(object, list, object)  # to print: a campaign, its creatures' ids and a title

    tool_wanted = Signal(str, bool)  # on the combat grid, and whether to fit the map in view
    map_wanted = Signal(bool)  # the fight's own, and whether its picture has yet to be aligned
    map_file_wanted = Signal()
    map_shelved = Signal(str, bool)  # the answer while `shelves_maps`: its id, and the same

    shelves_maps = False  # while set, a map that is loaded leaves the fight where it is
