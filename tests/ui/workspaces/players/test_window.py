"""The players' window in play. Two tables that differ only in a secret show the same pixels."""

import pytest
from PySide6.QtCore import QPointF

from cast import OGRE, VALERIA, hurt, place, seat
from casters import WIZARD, casting
from lights import shine
from limiar.model import commands as c
from limiar.model.maps import Light, Map, Picture
from limiar.model.payloads import Reduction
from limiar.storage.settings import PlayersView
from limiar.ui.desk.desk import Desk
from limiar.ui.workspaces.players.window import PlayersWindow

TOUGH = OGRE.but(max_hp=300)
FOE = WIZARD.but(role="npc")
WALL = (12, 0, 12, 10)
MAPS = {
    "open": None,
    "sight": Map(name="", columns=24, rows=10, walls=(WALL,), fog="sight"),
    "dark": Map(name="", columns=24, rows=10, walls=(WALL,), light="dark", lights=(Light(4, 4, 30),)),
}
MAPS["dark under fog"] = MAPS["dark"].but(fog="sight")


class Tv:
    def __init__(self, qtbot, foe, chart):
        table, self.her, self.foe = seat(VALERIA.but(max_hp=300), foe)
        place(table, {self.her: (3, 4), self.foe: (4, 4)})
        if chart:
            table.submit(c.AddMap(map=chart))
        self.desk, self._qtbot = Desk(table), qtbot
        self.window = PlayersWindow(self.desk, PlayersView(), 100)
        qtbot.addWidget(self.window)
        self.window.resize(960, 540)
        self.window.show()

    def do(self, command, *answers):
        assert self.desk.submit(command)
        for answer in answers:
            self.desk.answer(answer)
        while self.desk.table.question:
            self.desk.take_default()
        return self.picture()

    def add(self, sheet, square, *, hidden=False):
        self.do(c.AddCopies(sheet=sheet, square=square, hidden=hidden))
        return list(self.desk.campaign.creatures)[-1]

    def picture(self):
        stage = self.window.stage
        self._qtbot.waitUntil(lambda: not (self.window.behind or stage.backdrop.zooming))
        self.window.grab()
        self._qtbot.waitUntil(lambda: not stage.backdrop.zooming)
        return self.window.grab().toImage()


@pytest.fixture
def tv(qtbot, monkeypatch):
    monkeypatch.setattr("limiar.ui.grid.layers.results._TICK_MS", 3_600_000)  # Results stay, to be compared.
    return lambda foe=TOUGH, chart=None: Tv(qtbot, foe, chart)


def test_the_last_action_and_its_card_stay_until_the_next_and_follow_undo(tv):
    tv = tv()
    news, plain = tv.window.news, tv.picture()
    assert tv.do(c.Attack(who=tv.her, target=tv.foe), 20, 18) != plain
    assert (news.lines, len(news.cards)) == ([("Valéria attacks Ogre", ("critical",))], 1)
    assert tv.window.stage.results.showing[tv.foe][0] == "Critical!"
    tv.do(c.NextTurn())
    assert len(news.cards) == 1
    tv.do(c.TakeAction(who=tv.foe, action="total_defense", force=True))
    assert (news.lines, news.cards) == ([("Ogre takes total defense", ())], ())
    tv.desk.undo()
    tv.picture()
    assert (len(news.cards), tv.window.stage.results.showing) == (1, {})
    tv.do(c.EndFight())
    assert not news.isVisible()


def test_with_results_off_the_last_action_still_shows(tv):
    tv = tv(TOUGH.but(natural_armor=20))
    tv.desk.shows_results = lambda: False
    tv.do(c.Attack(who=tv.her, target=tv.foe), 2)
    assert (tv.window.news.lines, tv.window.stage.results.showing) == (
        [("Valéria attacks Ogre", ("miss",))],
        {},
    )


@pytest.mark.parametrize(
    "other",
    [
        TOUGH.but(natural_armor=1),
        TOUGH.but(max_hp=200),
        TOUGH.but(reductions=(Reduction(amount=3),)),
        TOUGH.but(abilities={**TOUGH.abilities, "con": 4}),  # It drops a step.
    ],
)
def test_a_foes_numbers_change_no_pixel(tv, other):
    pictures = []
    for each in (tv(), tv(other)):
        each.do(hurt(each.foe, 9))
        pictures.append(each.do(c.Attack(who=each.her, target=each.foe), 15))
    assert pictures[0] == pictures[1]


def test_which_spell_a_foe_casts_changes_no_pixel(tv):
    pictures = []
    for key in ("mage_armor", "shield"):
        each = tv(FOE)
        pictures.append(each.do(casting(each.foe, key, each.foe, force=True)))
        assert each.window.news.lines == [("Wizard casts a spell", ())]
    assert pictures[0] == pictures[1]


def test_the_name_of_a_foes_zone_changes_no_pixel(tv):
    pictures = []
    for name in ("Fog cloud", "Cloudkill"):
        each = tv(FOE)
        cast = casting(each.foe, "fog_cloud", aim=c.Aim(point=(12, 4)), force=True)
        pictures.append(each.do(cast.but(power=cast.power.but(name=name))))
        assert each.window.scene.patches
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize(
    ("ground", "square", "hidden"),
    [*((ground, (5, 7), True) for ground in MAPS), *((ground, (19, 4), False) for ground in list(MAPS)[1:])],
)
def test_whatever_the_unseen_do_changes_no_pixel_with_results_and_zones_on(tv, ground, square, hidden):
    tv = tv(FOE, MAPS[ground])
    tv.do(casting(tv.foe, "grease", aim=c.Aim(point=(7, 2)), force=True))
    before = tv.do(c.Attack(who=tv.her, target=tv.foe), 2)
    assert tv.window.stage.results.showing
    assert tv.window.scene.patches
    caster, namesake = (tv.add(FOE.but(max_hp=300), square, hidden=hidden) for _ in range(2))
    assert tv.picture() == before
    for command, *answers in (
        (hurt(caster, 20),),
        (c.Attack(who=caster, target=namesake, force=True), 20, 20),
        (c.Attack(who=namesake, target=tv.her, force=True), 2),
        (casting(caster, "mage_armor", caster, force=True),),
        (c.RollCheck(targets=(caster, tv.her), check="will", dc=15),),
    ):
        assert tv.do(command, *answers) == before, command
    if hidden:
        shine(tv.desk.table, caster)
    else:
        tv.do(casting(caster, "web", aim=c.Aim(point=(21, 9)), force=True))
    assert tv.do(c.RenameCampaign(name="Secret")) == before


def test_a_light_in_a_room_out_of_sight_changes_no_pixel(tv):
    dark = MAPS["dark under fog"]
    assert tv(chart=dark).picture() == tv(chart=dark.but(lights=(*dark.lights, Light(14, 4, 60)))).picture()


def test_walls_are_not_painted_over_art(tv):
    def at_the_wall(chart):
        each = tv(chart=chart)
        stage = each.window.stage
        image, point = each.picture(), stage.to_pixels().map(QPointF(11.97, 2.5)).toPoint()
        floor = stage.to_pixels().map(QPointF(11.5, 2.5)).toPoint()
        return (image.pixelColor(stage.mapTo(each.window, at)) for at in (point, floor))

    wall, floor = at_the_wall(MAPS["sight"])
    assert wall != floor
    wall, floor = at_the_wall(MAPS["sight"].but(picture=Picture(file="0" * 16 + ".png")))
    assert wall == floor
