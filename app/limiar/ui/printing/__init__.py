"""Paper: pages are laid out once, then painted on a PDF, a printer or the preview.

flow, lettering, blocks strips, text, headings, tables and boxes; they know nothing of the game
paper                   a titled flow becomes numbered pages, and pages go to a device
sheet, vitals, attacks, details, features, powers, spells, notes    the character sheet
blank, statblocks, cards, spell_cards, screen                       the other kinds of page
subjects, documents                                                 whom and what to print
pdf, dialog, preview                                                the ways out
"""
