"""The look of the window and the pieces that its folders share. Nothing here works out a rule.

Look, in theme/
    theme            colors(), set_role(widget, role), ui_font, title_font, apply_theme
    palette, style   the named colours, and the style sheet, whose docstring lists the roles
    icons            icon, pixmap, paint_icon; names are the files of resources/icons, such as "sword"
    art, portraits   token_icon, effect_icon, side_color, medallion; Face, paint_face, read_portrait
    painters         paint_text, paint_hint, paint_selection, blank_pixmap, health bars and track pips
Arranging
    layouts          vbox and hbox make a layout, VBox and HBox a widget with one; FlowLayout; laid_out
    panels           panel, under a title; scrolling
Showing
    labels           label, ElidedLabel, divider; set_tooltip, and plain_tooltip for a row or a Choice
    rich_text        breakdown_html, tone_style
    reading          ReadingPane, a column of prose
    tile             Tile, a number over its caption
    banner           Banner: show_message, or tell, which adds Dismiss
    follower         Follower, which refreshes only while it is on screen
    synced           SyncedListModel and SyncedTableModel: sync(rows), and a subclass writes data()
Asking
    buttons          button, tool_button, add_segments
    choices          Choice, shown by open_menu or in a ChoiceRow
    fitted_row       FittedRow, a ChoiceRow that keeps to one line
    popover          Popover: fill `body`, then popup()
    search_box       SearchBox, which lists what is Found under its field
    rule_links       show_rule, rule_link
Typing, in forms/
    field            Field, with show_error
    inputs           SpinBox, ComboBox, choice, pick, field_row; NumberField and dice_in raise BadInputError
    paths, typed     a field of a frozen model by its path; typed text as its value; durations
    source, form     Source, what is edited, and Form, which binds editors, folds and rows to its fields
    boxes, tab_order grid, Flow and card for a form; Page, which scrolls it and keeps its tab order
    prose            Prose, several lines that are saved while typed
    unsaved          edits_campaign, which keeps the bar from saying "saved" over half-typed text
    command_popover  CommandPopover, a form that submits one command; last_used
    rename           RenamePopover
    file_dialogs     ask_for_file, ask_for_files, ask_where_to_save
Keys and pointer
    keys, focus      key_text, bind, is_enter, is_history_key, ARROWS; FocusLoan
    key_uses         key_uses, which reads a part's shortcuts for the list of keys
    mime, wheel      what a drag carries; Wheel, which tells a pan from a zoom
"""
