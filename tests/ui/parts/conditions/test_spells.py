"""Spells' effects from the palette, with no caster."""

import pytest

from limiar.content import spells
from limiar.content.spells import from_an_item, leaving_effects, listings
from limiar.model.commands import Bestow, PassEffects
from limiar.model.refusal import RefusedError
from limiar.resources import RESOURCES
from limiar.table import Table
from limiar.ui.kit.mime import Held, effect_in, effect_mime
from limiar.ui.kit.theme.art import spell_icon
from limiar.ui.kit.theme.icons import has_icon
from limiar.ui.parts.conditions.catalogue import Catalogue
from limiar.ui.parts.conditions.preview import preview_html


def held(panel):
    return panel.desk.campaign.creatures[panel.valeria].effects[-1]


def test_a_spell_is_given_at_its_least_caster_level(qtbot, panel):
    qtbot.keyClicks(panel.conditions.search, "haste\r")
    assert (held(panel).source, held(panel).rounds) == ("haste", 5)


def test_the_caster_level_can_be_changed(qtbot, panel):
    qtbot.keyClicks(panel.conditions.search, "velocidade")
    qtbot.keyClicks(panel.conditions.level, "9")
    catalogue = panel.conditions.chips.catalogue
    dragged = effect_in(catalogue.mimeData([catalogue.index(0)]))
    assert (dragged.key, dragged.caster_level) == ("haste", 9)
    qtbot.keyClicks(panel.conditions.level, "\r")
    assert held(panel).rounds == 9


def test_every_spell_on_offer_can_be_dragged_and_previewed(panel):
    catalogue = panel.conditions.chips.catalogue
    for listing in leaving_effects():
        catalogue.search(listing.name.en)
        row = [entry.spec for entry in catalogue.rows].index(listing)
        power = effect_in(catalogue.mimeData([catalogue.index(row)]))
        assert power == catalogue.given(catalogue.rows[row])
        assert preview_html(panel.desk.table, Bestow(power=power, targets=(panel.valeria,)))


def test_every_spell_has_an_icon_and_every_icon_a_spell():
    used = {spell_icon(listing.name, listing.school) for listing in listings().values()}
    assert all(map(has_icon, used))
    assert used == {path.stem for path in (RESOURCES / "icons").glob("spell-*.svg")}


def test_the_palette_reads_no_spells_until_it_is_searched(qapp, monkeypatch):
    monkeypatch.setattr(spells, "leaving_effects", pytest.fail)
    assert not Catalogue().has_spells


def test_whatever_a_spell_leaves_survives_the_drag_and_is_moved_or_refused(panel):
    moved = 0
    for listing in leaving_effects():
        table = Table(panel.desk.campaign, seed=1)
        try:
            table.submit(Bestow(power=from_an_item(listing.key), targets=(panel.valeria,)))
        except RefusedError:
            continue
        while table.question:
            table.take_default()
        for effect in table.campaign.creatures[panel.valeria].effects[:1]:
            held = Held(who=panel.valeria, effects=(effect,))
            assert effect_in(effect_mime(held)) == held
            move = PassEffects(who=held.who, effects=held.ids, targets=(panel.ogre,), move=True)
            if "cannot be passed on" not in preview_html(table, move):
                table.submit(move)
                taken = table.campaign.creatures[panel.ogre].effects[0]
                assert (taken.origin, taken.rounds) == (effect.origin, effect.rounds), listing.key
                moved += 1
    assert moved > 100
