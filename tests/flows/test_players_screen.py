import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QPushButton

from cast import OGRE, TROLL, VALERIA, hurt, seat
from limiar.geometry.fog import holds
from limiar.model import commands as c
from limiar.model.maps import Map
from limiar.model.payloads import EffectSpec
from limiar.model.record import Record
from limiar.storage.settings import LARGEST_CELL, SMALLEST_CELL
from limiar.table import Table
from limiar.text.events import event_text
from limiar.ui.grid.maps.shelf import MapShelf
from limiar.ui.grid.view import GridView
from limiar.ui.shell.map_notice import MapNotice
from limiar.ui.workspaces.players import screen
from limiar.ui.workspaces.players.controls import PlayersControls
from limiar.ui.workspaces.players.window import PlayersWindow
from mapfiles import cellar, picture, written
from windows import top_level_widgets

CRYPT = Map(name="Crypt", columns=40, rows=24, walls=((16, 0, 16, 24),), fog="sight")


@pytest.fixture
def gm(open_window):
    table, valeria, ogre = seat(VALERIA, OGRE)
    table.submit(c.Place(squares={valeria: (3, 4), ogre: (12, 20)}))
    table.submit(c.AddMap(map=CRYPT))
    window = open_window(table)
    window.valeria, window.ogre = valeria, ogre
    yield window
    window.players.close()


@pytest.fixture
def tv(gm, qtbot):
    qtbot.keyClick(gm, Qt.Key.Key_J, Qt.KeyboardModifier.ControlModifier)
    QApplication.processEvents()
    with qtbot.waitActive(gm):
        gm.activateWindow()  # The offscreen platform activates whatever is shown, whatever its flags.
    return gm.players.window


@pytest.fixture
def act(gm, tv, qtbot):
    """Does something at the GM's desk, and gives what the TV then shows."""

    def done(deed):
        assert deed() is None if callable(deed) else gm.desk.submit(deed)
        while gm.desk.table.question:
            gm.desk.take_default()
        qtbot.waitUntil(lambda: not tv.behind)
        QApplication.processEvents()
        # From the screen, since grabbing the widget would paint afresh and hide anything left stale.
        return tv.screen().grabWindow(tv.winId()).toImage()

    return done


@pytest.fixture
def controls(gm, qtbot):
    qtbot.mouseClick(gm.top_bar.players, Qt.MouseButton.LeftButton)
    popover = gm.findChild(PlayersControls)
    yield popover
    for each in gm.findChildren(PlayersControls):
        each.close()


@pytest.mark.parametrize("framing", ["fit", "follow"])
@pytest.mark.parametrize(("square", "hidden"), [((6, 4), True), ((30, 4), False)])
def test_secrets_change_no_pixel(gm, tv, act, framing, square, hidden):
    before = act(lambda: tv.stage.set_framing(framing))
    assert act(c.AddCopies(sheet=OGRE, count=1, square=square, hidden=hidden)) == before
    secret = list(gm.desk.campaign.creatures)[-1]
    assert act(c.RollInitiative(targets=(secret,))) == before
    assert act(c.AddMap(map=Map(name="Lair"), use=False)) == before
    grid, shelf = gm.findChild(GridView), MapShelf(gm.desk, gm)
    assert act(lambda: shelf.pick(list(gm.desk.campaign.maps)[-1])) == before
    assert act(lambda: grid.zoom(2)) == before
    assert act(lambda: gm.desk.select([secret])) == before
    act(c.Place(squares={secret: (6, 4)}))
    assert act(c.Hide(targets=(secret,), hidden=False)) != before


def test_a_hidden_creatures_turn_names_nobody_and_does_not_tell_who_it_is(gm, tv, act):
    assert tv.order.headings() == ("Round 1", "Now acting: Valéria")
    pictures = []
    for sheet, square, initiative in ((TROLL, (5, 5), 19), (OGRE, (9, 1), -5)):
        act(c.AddCopies(sheet=sheet, count=1, square=square, hidden=True))
        secret = list(gm.desk.campaign.creatures)[-1]
        act(c.SetInitiative(who=secret, initiative=initiative))
    while gm.desk.campaign.fight.round == 1:
        picture = act(c.NextTurn())
        if gm.desk.campaign.fight.active not in (gm.valeria, gm.ogre):
            assert tv.order.headings() == ("Round 1", "")
            pictures.append(picture)
    assert len(pictures) == 2
    assert pictures[0] == pictures[1]


def test_a_scratch_on_a_hurt_foe_shows_no_number_and_undo_is_followed(gm, act):
    unhurt = act(lambda: None)
    hurt = act(c.EditCreature(who=gm.ogre, hp=29))
    assert hurt != unhurt
    assert act(c.EditCreature(who=gm.ogre, hp=17)) == hurt
    assert act(c.Place(squares={gm.ogre: (8, 8)})) != hurt
    assert act(gm.desk.undo) == hurt
    act(gm.desk.undo)
    assert act(gm.desk.undo) == unhurt


def test_an_unplugged_tv_loses_nothing_and_is_filled_again_on_its_return(gm, tv, qapp, qtbot, monkeypatch):
    display, plugged = qapp.primaryScreen(), []
    monkeypatch.setattr(screen, "spare_displays", lambda _: plugged)
    tv.stage.zoom(2)
    view, scene = tv.stage.view, tv.scene
    for present in (True, False, True):
        plugged[:] = [display] * present
        (qapp.screenAdded if present else qapp.screenRemoved).emit(display)
        qtbot.waitUntil(lambda present=present: tv.isFullScreen() == present)
        assert tv.isVisible()
        assert display.geometry().contains(tv.geometry().center())
        assert (tv.stage.view, tv.scene) == (view, scene)
        assert tv.windowFlags() & Qt.WindowType.WindowDoesNotAcceptFocus


def test_zoom_has_limits_and_one_key_fits_the_map(gm, tv, qtbot):
    fitted = tv.stage.view
    for steps, limit in ((99, LARGEST_CELL), (-99, SMALLEST_CELL)):
        tv.stage.zoom(steps)
        assert tv.stage.view.cell == limit
    tv.stage.pan(QPointF(9000, 9000))
    assert tv.stage.visible_area().contains(QPointF(0, 0))
    qtbot.keyClick(gm, Qt.Key.Key_F12)
    assert tv.stage.view == fitted
    assert tv.stage.visible_area().contains(QRectF(0, 0, 16, 24))


def test_it_follows_the_action_or_copies_the_gms_view(gm, tv, act, controls):
    controls.follow.click()
    tv.stage.zoom(6)
    assert not tv.stage.visible_area().contains(QPointF(13, 21))
    act(c.NextTurn())
    assert tv.stage.visible_area().contains(QPointF(13, 21))
    grid = gm.findChild(GridView)
    grid.frame(QRectF(2, 2, 6, 6))
    controls.copy.click()
    assert (tv.stage.view.x, tv.stage.view.y) == pytest.approx((5, 5), abs=0.5)
    assert not controls.follow.isChecked()


def test_the_view_and_text_size_are_set_by_key_and_remembered(gm, controls, qtbot, open_window):
    tv = gm.players.window
    view, width = tv.stage.view, tv.order.width()
    qtbot.keyClick(controls.miniature, Qt.Key.Key_Plus)
    qtbot.keyClick(controls.miniature, Qt.Key.Key_Right)
    qtbot.keyClick(controls.text_size, Qt.Key.Key_Down)
    assert tv.stage.view.cell > view.cell
    assert tv.stage.view.x == view.x + 1
    assert tv.order.width() > width
    view, width = tv.stage.view, tv.order.width()
    gm.close()
    assert not any(isinstance(w, PlayersWindow) and w.isVisible() for w in top_level_widgets())
    again = open_window().players
    assert (again.open().stage.view, again.open().order.width()) == (view, width)
    again.close()


def test_its_window_opens_again_at_the_size_it_was_left(gm, tv):
    tv.resize(610, 390)
    gm.players.close()
    assert gm.players.open().size().toTuple() == (610, 390)


def test_it_follows_the_language_and_a_new_campaign(gm, tv):
    gm.findChild(QAction, "pt_BR").trigger()
    assert tv.order.headings() == ("Rodada 1", "Vez de Valéria")
    gm.files.new()
    assert gm.players.window is tv
    assert (tv.scene.figures, tv.scene.map) == ((), None)


def test_a_long_order_starts_from_whoever_is_acting(gm, tv, act):
    act(c.AddCopies(sheet=TROLL.but(size="medium"), count=15, square=(7, 10)))
    act(c.NextTurn())
    assert len(tv.order.rows()) < len(tv.scene.figures) == 17
    assert tv.order.rows()[0].who.id == gm.desk.campaign.fight.active


def test_the_dead_give_up_their_rows_before_the_living(gm, tv, act):
    act(c.AddCopies(sheet=TROLL.but(size="medium"), count=12, square=(7, 10)))
    slain = list(gm.desk.campaign.creatures)[2:8]
    for who in slain:
        act(hurt(who, 200))
    assert len(tv.scene.figures) == 14
    assert [row.who.id for row in tv.order.rows()] == [
        f.who.id for f in tv.scene.figures if f.who.id not in slain
    ]


def test_the_button_gives_up_its_words_in_a_narrow_window(open_window, qtbot):
    window = open_window(language="pt_BR")
    window.resize(1920, 768)
    qtbot.waitUntil(lambda: window.top_bar.players.text() == "Tela dos jogadores")
    window.desk.submit(c.NewGameSession())
    window.resize(1366, 768)
    qtbot.waitUntil(lambda: not window.top_bar.players.text())
    assert window.top_bar.minimumSizeHint().width() <= window.width() == 1366
    assert window.top_bar.players.accessibleName() == "Tela dos jogadores"


def offer(gm, text):
    return next(b for b in gm.findChild(MapNotice).veil.findChildren(QPushButton) if b.text() == text)


def is_dark(tv, shot):
    ground = shot.copy(tv.stage.geometry())
    black = ground.copy()
    black.fill(Qt.GlobalColor.black)
    return ground == black


@pytest.mark.parametrize("name", ["cave.png", "cellar.dd2vtt"])
def test_a_loaded_map_is_dark_until_the_party_is_placed_and_it_is_shown(gm, tv, act, qtbot, tmp_path, name):
    notice, grid = gm.findChild(MapNotice), gm.findChild(GridView)
    notice.load(written(tmp_path, picture() if name == "cave.png" else cellar(), name))
    qtbot.waitUntil(notice.progress.isHidden)
    dark = act(lambda: None)
    assert is_dark(tv, dark)
    assert [figure.who.id for figure in tv.scene.figures] == [gm.valeria]
    if name == "cave.png":
        offer(gm, "Place the party").click()
    spot = grid.mapFromScene(QPointF(0.5, 0.5))
    assert act(lambda: qtbot.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=spot)) == dark
    assert (gm.desk.campaign.fight.combatants[gm.valeria].square, gm.desk.campaign.map.explored) == (
        (0, 0),
        (),
    )
    assert not is_dark(tv, act(offer(gm, "Show it to the players").click))
    assert notice.veil.isHidden()
    assert act(gm.desk.undo) == dark
    assert notice.veil.isVisible()


def test_a_map_from_the_shelf_is_explored_only_from_where_the_party_is_put(gm, tv, act, qtbot):
    act(c.AddMap(map=CRYPT, use=False))
    shelf, grid = MapShelf(gm.desk, gm), gm.findChild(GridView)
    shelf.pick(list(gm.desk.campaign.maps)[-1])
    assert is_dark(tv, act(shelf.use.click))
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Return):
        qtbot.keyClick(grid, key)
    act(offer(gm, "Show it to the players").click)
    explored = gm.desk.campaign.map.explored
    assert gm.desk.campaign.fight.combatants[gm.valeria].square == (21, 12)
    assert (holds(explored, 4 * 21, 4 * 12), holds(explored, 4 * 3, 4 * 4)) == (True, False)


@pytest.mark.parametrize("framing", ["fit", "follow"])
def test_an_invisible_foe_changes_no_pixel(gm, tv, act, framing):
    before = act(lambda: tv.stage.set_framing(framing))
    act(c.AddCopies(sheet=OGRE, count=1, square=(6, 4), hidden=True))
    secret = list(gm.desk.campaign.creatures)[-1]
    act(c.AddEffect(targets=(secret,), spec=EffectSpec(what="invisible")))
    for deed in (c.Hide(targets=(secret,), hidden=False), c.Place(squares={secret: (4, 4)}), hurt(secret, 9)):
        assert act(deed) == before


def test_an_older_file_opens_with_the_numbers_that_its_players_knew_and_no_results(open_window):
    table, _ = seat(VALERIA)
    table.submit(c.AddCopies(sheet=OGRE, count=3, square=(4, 4)))
    ogres, fight = list(table.campaign.creatures)[1:], table.campaign.fight
    table.submit(hurt(ogres[2], 9))
    hidden = {**fight.combatants, ogres[1]: fight.combatants[ogres[1]].but(hidden=True)}
    window = open_window(
        Table(Record(table.campaign.but(fight=fight.but(combatants=hidden)), table.record.log))
    )
    creatures, tv = window.desk.campaign.creatures, window.players.open()
    assert [creatures[who].number for who in ogres] == [1, 3, 2]
    assert {figure.who for figure in tv.scene.figures} == {
        one.who for one in creatures.values() if one.number != 3
    }
    *earlier, last = window.desk.table.log
    assert earlier == table.log
    assert event_text(last) == "Numbered as the players see them: Ogre 2 → Ogre 3, Ogre 3 → Ogre 2."
    assert (window.findChild(GridView).results, tv.stage.results.showing) == (None, {})
    window.players.close()


def test_results_show_on_both_screens_until_the_setting_is_turned_off(gm, tv, act):
    grid = gm.findChild(GridView)
    act(c.Place(squares={gm.ogre: (4, 4)}))
    gm.desk.submit(hurt(gm.ogre, 5, "fire"))
    assert grid.results.showing == {gm.ogre: ["−5"]}
    act(lambda: None)
    assert tv.stage.results.showing == {gm.ogre: ["Struck"]}
    act(gm.desk.undo)
    gm.preferences.keep(gm.preferences.settings.but(show_results=False))
    act(hurt(gm.ogre, 5, "fire"))
    assert grid.results.showing == tv.stage.results.showing == {}
