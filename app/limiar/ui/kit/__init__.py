"""The look of the window and its small shared widgets. Nothing here knows the rules.

theme       colors() -> Colors, apply_theme(app, "dark" | "light"), set_role(widget, role), load_fonts(),
            ui_font(px, weight), title_font(px), REGULAR, SEMIBOLD, BOLD
palette     Colors (the named QColor roles), DARK, LIGHT
style       the style sheet; its docstring lists the roles
icons       icon(name, color), pixmap(name, size, color, ratio), paint_icon(painter, rect, name, color),
            token_icons(), application_icon(). Names are the files of resources/icons: "sword",
            "condition-prone", "token-ogre"
labels      label(text, role, wrap), ElidedLabel(text, role), plain_tooltip(text), divider(vertical)
buttons     button(text, role, icon, key_hint) -> Button with set_text(text) and set_key_hint(key),
            tool_button(icon, name), escape_mnemonic(text)
field       Field(placeholder, name): show_error(message), clear_error(), error()
file_dialogs  ask_for_file, ask_for_files, ask_where_to_save
inputs      SpinBox, ComboBox: the wheel scrolls the page unless they have the focus
keys        key_text("Ctrl+J"): a shortcut as this system writes it; bind(widget, act, *keys)
layouts     FlowLayout(parent, spacing), clear_layout(layout)
popover     Popover(anchor): fill its `body` layout, then popup(rect); emits closed, and is then deleted
tile        Tile(caption, value): set_value(text, color); emits clicked
banner      Banner(role): show_message(text, [(button text, callback)]), hide()
painters    paint_medallion(painter, rect, icon_name, ring_color), paint_health_bar(painter, rect, fraction),
            paint_track_pips(painter, rect, kinds), step_color(kind)
synced      SyncedListModel[T](key), SyncedTableModel[T](key, headers): sync(rows), rows, row_of(key);
            a subclass writes data()
"""
