"""Paper: pages are laid out once, then painted on a PDF, a printer or the preview.

flow, lettering, blocks strips, text, headings, tables and boxes; they know nothing of the game
paper                   a titled flow becomes numbered pages, and pages go to a device
sheet, vitals, attacks, details, powers    the character sheet
blank, statblocks, cards, screen           the other kinds of page
subjects, documents                        whom and what to print
pdf, dialog, preview                       the ways out
"""
