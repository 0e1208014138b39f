"""A hero with whatever feats a test names, and foes around her."""

from cast import having, place, seat
from limiar.content.feats import feat_named
from limiar.model.commands import SetOptions, SetReactions
from limiar.model.items import Gear, Weapon
from limiar.model.options import Options
from limiar.model.sheet import Sheet
from monsters import HERO

# AC 10, Discipline 10, no DR, saves +0, and a threshold that nothing here reaches. It bites at +0.
DUMMY = Sheet(
    name="Dummy",
    max_hp=200,
    lacks=("threshold",),
    items=(Weapon(id="bite", name="Bite", natural="primary", limb="head"),),
)
BOW = Weapon(
    id="bow", name="Longbow", dice="1d8", ranged=True, range=100, heft="two_handed", ammunition="arrows"
)
# Her bow is +10/+5, for 1d8.
ARCHER = HERO.but(items=(BOW, Gear(id="arrows", name="Arrows", quantity=20)))


def knowing(*feats, sheet=HERO):
    return having(sheet, *map(feat_named, feats))


def fight(first, *others, at=()):
    """With no cards. The GM is asked for the reactions of those with feats, and the others take none."""
    table, *ids = seat(first, *others)
    table.submit(SetOptions(options=Options(cards=False)))
    for who, sheet in zip(ids, (first, *others), strict=True):
        table.submit(SetReactions(targets=(who,), reactions="brief" if sheet.features else "never"))
    if at:
        place(table, dict(zip(ids, at, strict=True)))
    return table, *ids


def wounds(table, *ids):
    return [table.campaign.creatures[who].wounds for who in ids]
