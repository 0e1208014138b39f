"""The GM's classes belong to the whole campaign. Each sheet keeps a copy of those it uses, to travel with."""

from collections.abc import Iterable

from limiar.content.building.applying import build_of
from limiar.content.building.classes import own_key
from limiar.content.building.editing import with_own_class, without_own_class
from limiar.content.building.reading import as_written
from limiar.model.builds import OwnClass
from limiar.model.campaign import Campaign
from limiar.model.sheet import Sheet


def campaign_classes(campaign: Campaign) -> dict[str, OwnClass]:
    """By key. Where an imported sheet brought another of the same name, the older creature's is offered."""
    builds = (one.sheet.build for one in reversed(list(campaign.creatures.values())))
    return {own_key(own): own for build in builds if build for own in build.own_classes}


def to_adopt(sheet: Sheet, known: Iterable[OwnClass]) -> list[OwnClass]:
    """Those that its classes name, and that it has no copy of."""
    build = build_of(sheet)
    held = set(map(own_key, build.own_classes))
    if not (others := [own for own in known if own_key(own) not in held]):
        return []
    named = as_written(sheet, build.but(own_classes=(*build.own_classes, *others))).classes
    return [own for own in others if own_key(own) in named]


def adopting(sheet: Sheet, known: Iterable[OwnClass]) -> Sheet:
    for own in to_adopt(sheet, known):
        sheet = with_own_class(sheet, own)
    return sheet


def redefined(campaign: Campaign, who: str, own: OwnClass, *, dropped: bool = False) -> dict[str, Sheet]:
    """The sheets that change with it, by id: that creature's, and each built one that has the class."""
    edit = without_own_class if dropped else with_own_class
    changed = {}
    for key, creature in campaign.creatures.items():
        sheet = creature.sheet
        holds = sheet.build and own_key(own) in map(own_key, sheet.build.own_classes)
        if key == who or holds or (sheet.build and not dropped and to_adopt(sheet, [own])):
            changed[key] = edit(sheet, own)
    return changed
