"""The edits of a build. Each takes a sheet and gives the new one, or raises ValueError."""

from limiar.content.building.applying import build_of, rebuilt, with_abilities
from limiar.content.building.choices import all_choices
from limiar.content.building.classes import own_key
from limiar.content.building.earning import increases_due, with_typed_increase
from limiar.content.building.features import Gift, gifts
from limiar.content.building.guesses import followed_guesses
from limiar.content.building.reading import as_written
from limiar.content.spellbook import kept_up
from limiar.model.base import Text
from limiar.model.builds import OwnClass
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Ability, Skill


def followed(before: Sheet, after: Sheet) -> Sheet:
    """`after` with all that its edit implies. Any edit of a sheet may be passed through here."""
    retyped = (before.ancestry, before.classes) != (after.ancestry, after.classes)
    if after.build != before.build:
        return after
    if not (retyped or before.build):
        return after if before.level == after.level else followed_guesses(before, after)
    old = with_typed_increase(before, after, build_of(before))
    build = as_written(after, old) if retyped or before.level != after.level else old
    # Words that name nothing take nothing from a sheet that was typed.
    if before.build or build.levels or build.ancestry:
        level = after.level
        after = rebuilt(after, build, old if before.build or build.levels else old.but(levels=()))
        after = after if level == before.level else after.but(level=level)
        after = kept_up(before, after) if after.build != before.build else after
    return followed_guesses(before, after, ("icon", "type")) if retyped else after


def with_ranks(sheet: Sheet, skill: Skill, ranks: int) -> Sheet:
    build = build_of(sheet)
    return rebuilt(
        sheet, build.edited(ranks={key: n for key, n in {**build.ranks, skill: ranks}.items() if n})
    )


def with_increase(sheet: Sheet, ability: Ability | None) -> Sheet:
    """The first increase that is due. None: the scores hold it already."""
    build = build_of(sheet)
    if not (due := increases_due(build)):
        raise ValueError("no increase is due")
    others = {level: one for level, one in build.increases.items() if level != due[0]}
    return rebuilt(sheet, build.edited(increases={**others, due[0]: ability} if ability else others))


def with_choice(sheet: Sheet, choice: str, *picks: Text) -> Sheet:
    """All its picks, in the order taken. The features that it shapes are added if the sheet lacks them."""
    if choice not in all_choices():
        raise ValueError(f"unknown choice: {choice}")
    old = build_of(sheet)
    build = old.edited(choices={key: made for key, made in {**old.choices, choice: picks}.items() if made})
    was = gifts(old)
    shaped = [key for key, gift in gifts(build).items() if gift != was.get(key)]
    return kept_up(sheet, with_features(rebuilt(sheet, build), *shaped))


def with_own_class(sheet: Sheet, own: OwnClass) -> Sheet:
    """Define a class, or change the definition of that name."""
    build = build_of(sheet)
    others = (one for one in build.own_classes if own_key(one) != own_key(own))
    return rebuilt(sheet, as_written(sheet, build.but(own_classes=(*others, own))))


def without_own_class(sheet: Sheet, own: OwnClass) -> Sheet:
    build = build_of(sheet)
    others = tuple(one for one in build.own_classes if own_key(one) != own_key(own))
    return rebuilt(sheet, as_written(sheet, build.but(own_classes=others)))


def lacking(sheet: Sheet) -> dict[str, Gift]:
    """What its ancestry and classes give and it does not list, because it was typed or they were removed."""
    listed = {one.key for one in sheet.features_and_powers}
    return {key: gift for key, gift in gifts(build_of(sheet)).items() if key not in listed}


def with_features(sheet: Sheet, *keys: str) -> Sheet:
    """Some of those that it is `lacking`, which from now on follow its levels."""
    given = [gift.ability for key, gift in lacking(sheet).items() if key in keys]
    build = build_of(sheet)
    stale = {one.key for one in given}
    built = sheet.but(build=build.but(granted=tuple(key for key in build.granted if key not in stale)))
    return rebuilt(with_abilities(built, list(sheet.features_and_powers), given), build)
