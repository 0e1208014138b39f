"""Lines and results that must not say more, or less, than happened."""

from cast import OGRE, afflict, hurt, place, play, seat
from limiar.model import commands as c
from limiar.model.events import Skipped
from limiar.model.items import Weapon
from limiar.rules.campaign.results import told
from limiar.text.events import entry_at
from limiar.text.refusals import refusal_text
from limiar.text.spans import spans_text
from monsters import BEAST, FANG, HERO, MISSES


def test_ending_one_of_two_holds_does_not_say_that_it_is_free(qapp):
    table, her, one, other = seat(HERO, OGRE, OGRE)
    for holder in (one, other):
        afflict(table, her, "grappled", partner=holder)
    lines = []
    for effect in table.campaign.creatures[her].effects:
        at = len(table.log)
        play(table, c.EndEffects(effects=(effect.id,)))
        lines.append(spans_text(entry_at(table.log, at).spans))
    assert ["another remains" in line for line in lines] == [True, False]


def test_a_blow_that_falls_short_names_its_weapon(qapp):
    spear = Weapon(id="spear", name="Spear", dice="1d8", heft="two_handed", reach=10)
    table, it, her = seat(BEAST.but(items=(spear, FANG)), HERO)
    table.submit(c.SetReactions(targets=(her,), reactions="never"))
    place(table, {it: (0, 0), her: (2, 0)})
    table.submit(c.Attack(who=it, target=her, weapon="spear", full=True))
    table.answer(MISSES)
    while table.question:
        table.take_default()
    (skipped,) = [event for event in table.log if isinstance(event, Skipped)]
    assert refusal_text(skipped.refusal).endswith("with Bite.")


def test_a_hit_on_temporary_hit_points_shows_its_damage():
    table, it = seat(BEAST)
    table.submit(c.GrantTemporaryHp(targets=(it,), dice="10"))
    assert [result.amount for _, result in told(play(table, hurt(it, 6)))] == [6]
