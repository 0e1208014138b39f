"""The feats, class features, templates and skills that fit what was typed."""

import re
from collections.abc import Iterator
from functools import cache, partial
from typing import get_args

from limiar.content import catalogue, feats
from limiar.content.building.applying import build_of
from limiar.content.building.choices import all_choices
from limiar.content.building.classes import stock_classes
from limiar.content.building.editing import lacking, with_features, with_ranks
from limiar.content.building.features import Gift, boons, gifts
from limiar.content.building.granted import as_chosen, giver_of, granted
from limiar.content.glossary import both
from limiar.content.granted import MAGIC, SHELVES, shelf_of
from limiar.model.base import Bilingual
from limiar.model.builds import Build, ClassLevel
from limiar.model.powers import Feature, Power
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import SKILLS, Talent
from limiar.text import names
from limiar.text.language import say, translate
from limiar.ui.workspaces.sheets.adding.offer import WHOLE, WORDS, Offer, rank_of, with_ability
from limiar.ui.workspaces.sheets.spells.finding import words

_TOP_LEVEL = 20
_SNEAK_ATTACK = Bilingual(en="Sneak attack", pt_BR="Ataque furtivo")  # a number of the sheet's, not a feature
_MOST = 25  # feats, and choices of each
_RANKS = re.compile(r"(.*?)[\s:+]*(?<!\d)(\d{1,2})?\s*", re.DOTALL)


def _once(ability: Feature | Power, sheet: Sheet) -> Sheet:
    """So that nothing counts twice."""
    had = {one.key for one in feats.shown_features(sheet)} | {one.key for one in sheet.powers}
    return sheet if ability.key in had else with_ability(ability, sheet)


def _offer(rank: int, ability: Feature | Power, kind: str) -> Offer:
    return Offer(
        rank, say(ability.name), names.play_name(ability.play), kind, partial(_once, ability), ability
    )


def _likely(listing: feats.Listing, sheet: Sheet) -> list[tuple[str, ...]]:
    """With no choice typed: for each weapon that it has, or else bare and then for each there is."""
    if listing.choice == "weapon":
        own = (kind for w in sheet.weapons for kind in w.kinds if kind in feats.choices("weapon"))
        return [*((kind,) for kind in dict.fromkeys(own)), ()]
    listed = feats.choices(listing.choice) if listing.choice in ("skill", "school") else ()
    return [(), *((key,) for key in listed)]


def _takings(wanted: str, listing: feats.Listing, sheet: Sheet) -> Iterator[tuple[int, tuple[str, ...]]]:
    if (rank := rank_of(wanted, listing.name, *listing.also)) is not None:
        yield from ((rank, chosen) for chosen in _likely(listing, sheet)[: _MOST if rank == WHOLE else 1])
    elif listing.choice:  # "weapon focus long"
        parts = [f" {part}" for part in wanted.split()]
        for cut in range(len(parts) - 1, 0, -1):
            if (rank := rank_of("".join(parts[:cut]), listing.name, *listing.also)) is not None:
                for key, name in feats.choices(listing.choice).items():
                    if (fit := rank_of("".join(parts[cut:]), name)) is not None:
                        yield fit if rank == WHOLE else WORDS, (key,)
                return


def feat_offers(query: str, sheet: Sheet) -> Iterator[Offer]:
    wanted, kind = words(query), translate("Adding", "Feat")
    found = [
        (rank, key, chosen)
        for key, listing in feats.listings().items()
        for rank, chosen in _takings(wanted, listing, sheet)
    ]
    found.sort(key=lambda one: (one[0], len(say(feats.listings()[one[1]].name))))
    yield from (_offer(rank, feats.feat(key, *chosen), kind) for rank, key, chosen in found[:_MOST])
    if typed := feats.feat_named(query):  # It may be for something that no list has.
        yield _offer(WORDS if found else WHOLE, typed, kind)


def _gifts_at(key: str, level: int, build: Build) -> dict[str, Gift]:
    return gifts(build.but(ancestry="", levels=(ClassLevel(of=key),) * level))


@cache
def class_features() -> list[tuple[str, Gift]]:
    return [(key, gift) for key in stock_classes() for gift in _gifts_at(key, _TOP_LEVEL, Build()).values()]


def _borrowed(key: str, gift: Gift, sheet: Sheet) -> Sheet:
    """Another class's, as it is at the sheet's level."""
    level = min(_TOP_LEVEL, max(gift.level, sheet.level))
    return _once(_gifts_at(key, level, build_of(sheet)).get(gift.ability.key, gift).ability, sheet)


def own_feature_offers(wanted: str, sheet: Sheet) -> Iterator[Offer]:
    for key, gift in lacking(sheet).items():
        if (rank := rank_of(wanted, gift.ability.name)) is not None:
            offer = _offer(rank, gift.ability, say(gift.giver))
            yield offer._replace(add=partial(lambda key, sheet: with_features(sheet, key), key))


def _with_talent(talent: Talent, sheet: Sheet) -> Sheet:
    return sheet.but(talents=tuple(dict.fromkeys((*sheet.talents, talent))))


def _with_sneak_attack(sheet: Sheet) -> Sheet:
    """A rogue's dice at its level, unless it has some."""
    return sheet.but(sneak_dice=sheet.sneak_dice or (sheet.level + 1) // 2)


def feature_offers(wanted: str) -> Iterator[Offer]:
    kind = translate("Adding", "Special ability")
    for boon in boons():
        if (rank := rank_of(wanted, boon.name)) is not None:
            yield _offer(rank, boon, kind)
    if (rank := rank_of(wanted, _SNEAK_ATTACK)) is not None:
        yield Offer(rank, say(_SNEAK_ATTACK), names.play_name("rules"), kind, _with_sneak_attack)
    for key, gift in class_features():
        if (rank := rank_of(wanted, gift.ability.name)) is not None:
            yield _offer(rank, gift.ability, say(gift.giver))._replace(add=partial(_borrowed, key, gift))
    templates: tuple[Feature | Power, ...] = (*catalogue.templates().features, *catalogue.templates().powers)
    for one in templates:
        if (rank := rank_of(wanted, one.name)) is not None:
            about, add = translate("Adding", "To fill in"), partial(with_ability, one)
            yield Offer(
                rank, say(one.name), about, translate("Adding", "Template"), add, one, unfinished=True
            )
    for talent in get_args(Talent):
        name = names.talent_name(talent)
        if (
            talent not in feats.listings()
            and (rank := rank_of(wanted, name, talent.replace("_", " "))) is not None
        ):
            yield Offer(rank, name, names.play_name("rules"), kind, partial(_with_talent, talent))


def _as_granted(shelf: str, key: str, sheet: Sheet) -> Feature | Power:
    """As its own class would give it, or else at its caster level or its level."""
    build = build_of(sheet)
    if giver := giver_of(shelf, key, build):
        return as_chosen(giver, key, build)
    level = (shelf == MAGIC and sheet.caster_level) or sheet.level
    return granted(shelf, key, level, sheet.casting_ability, build)


@cache
def granted_names() -> list[tuple[str, str, Bilingual]]:
    """With the shelf and the key of each."""
    named = ((shelf, key, shelf_of(shelf).words(key)) for shelf in SHELVES for key in shelf_of(shelf).files)
    return [(shelf, key, both(*listed["name"])) for shelf, key, listed in named]


def granted_offers(wanted: str, sheet: Sheet) -> Iterator[Offer]:
    magic = translate("Adding", "Domain, school or bloodline power")
    found = [(rank, *one[:2]) for one in granted_names() if (rank := rank_of(wanted, one[2])) is not None]
    for rank, shelf, key in sorted(found)[:_MOST]:
        kind = magic if shelf == MAGIC else say(all_choices()[shelf].name)
        yield _offer(rank, _as_granted(shelf, key, sheet), kind)


def skill_offers(query: str, sheet: Sheet) -> Iterator[Offer]:
    """As in "perception 3". With no number, as many ranks as it has levels."""
    typed = _RANKS.fullmatch(query)
    if not typed or not (wanted := words(typed[1])):
        return
    ranks = int(typed[2] or sheet.level)
    for skill in SKILLS:
        name = names.skill_name(skill)
        if (rank := rank_of(wanted, name, feats.choices("skill").get(skill, name))) is not None:
            about = translate("Building", "%n skill rank(s)", None, ranks)
            yield Offer(
                rank, name, about, translate("Adding", "Skill"), partial(with_ranks, skill=skill, ranks=ranks)
            )
