"""All that fits what was typed, the best first; last, the ways to add it as typed."""

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from functools import partial

from limiar.content import spellbook
from limiar.content.catalogue import fitted, taken_up
from limiar.model.items import Armor, Gear, Item, Shield, Weapon
from limiar.model.powers import Casting, Feature, Power
from limiar.model.sheet import Sheet
from limiar.text.language import fold, say, translate
from limiar.text.summaries import dotted
from limiar.ui.workspaces.sheets.adding import abilities
from limiar.ui.workspaces.sheets.adding.coins import coin_offers
from limiar.ui.workspaces.sheets.adding.items import item_summary, stock_items
from limiar.ui.workspaces.sheets.adding.offer import AS_TYPED, WHOLE, WORDS, Offer, rank_of, with_ability
from limiar.ui.workspaces.sheets.spells import finding

_MOST = 60
_LONG_WORD = 9  # letters
_SMALL_WORDS = ("a", "as", "com", "da", "das", "de", "do", "dos", "em", "na", "no", "of", "the", "with")


def offers(
    query: str, sheet: Sheet, own: Iterable[Power] = (), casting: Casting | None = None
) -> list[Offer]:
    """Of two that fit as well, a caster is offered the spell. No words at all browse the catalogue."""
    query, wanted = query.strip(), finding.words(query)
    if not wanted:
        return _as_typed(query) if query else list(_items(query))
    spells = list(_spells(query, sheet, own, casting))
    casts = bool(sheet.caster_level or casting)
    found = _listed(query, sheet, spells, casts=casts)
    if not found and (loose := _loosened(query)) not in ("", query):
        found = _listed(loose, sheet, _spells(loose, sheet, own, casting), casts=casts)
        found = [one._replace(rank=WORDS) for one in found]
        found.sort(key=lambda one: -SequenceMatcher(None, wanted, finding.words(one.name)).ratio())
    best: dict[tuple[str, bool], Offer] = {}
    for one in sorted(found, key=lambda one: one.rank):
        is_feature = isinstance(one.ability, Feature) and not one.unfinished
        best.setdefault((one.name if is_feature else f"{one.name} {one.kind}", is_feature), one)
    unlisted = [one for one in spells if one.rank == AS_TYPED]
    is_spell = any(one.name != query for one in unlisted)  # it came with a level, or with its uses
    typed = [*unlisted, *_as_typed(query)] if is_spell else [*_as_typed(query), *unlisted]
    return [*list(best.values())[:_MOST], *typed]


def _listed(query: str, sheet: Sheet, spells: Iterable[Offer], *, casts: bool) -> list[Offer]:
    wanted, listed = finding.words(query), [one for one in spells if one.rank != AS_TYPED]
    return [
        *coin_offers(query),
        *abilities.own_feature_offers(wanted, sheet),
        *(listed if casts else ()),
        *_items(query),
        *abilities.feat_offers(query, sheet),
        *abilities.skill_offers(query, sheet),
        *abilities.feature_offers(wanted),
        *abilities.granted_offers(wanted, sheet),
        *(() if casts else listed),
    ]


def _loosened(query: str) -> str:
    """Translations differ in small words and in endings, and a bonus may come without its sign."""
    kept = (word for word in query.split() if fold(word) not in _SMALL_WORDS)
    stems = " ".join(word[:-2] if word.isalpha() and len(word) >= _LONG_WORD else word for word in kept)
    return re.sub(r" ([1-6])$", r" +\1", stems)


def _spells(query: str, sheet: Sheet, own: Iterable[Power], casting: Casting | None) -> Iterator[Offer]:
    wanted = finding.words(query)
    for _, (name, level, source), power in finding.offers(query, sheet, own, casting):
        fit = rank_of(wanted, power.name)
        rank = AS_TYPED if source == finding.unlisted_text() else WHOLE if fit is None else fit
        kind = source if rank == AS_TYPED else dotted((translate("Adding", "Spell"), source))
        yield Offer(
            rank, name, level, kind, partial(lambda one, sheet: spellbook.added(sheet, one), power), power
        )


def _take(item: Item, sheet: Sheet, *, stock: bool = False) -> Sheet:
    return taken_up(sheet, fitted(item, sheet) if stock else item)


def _items(query: str) -> Iterator[Offer]:
    for item, group, rank in stock_items(query):
        yield Offer(
            min(rank, WORDS), say(item.name), item_summary(item), group, partial(_take, item, stock=True)
        )


def _as_typed(name: str) -> list[Offer]:
    about, feature, power = translate("Adding", "Add it as typed"), Feature(name=name), Power(name=name)
    blanks: dict[str, Item] = {
        translate("Sheets", "Weapon"): Weapon(id="weapon", name=name),
        translate("Sheets", "Armor"): Armor(id="armor", name=name),
        translate("Sheets", "Shield"): Shield(id="shield", name=name),
    }
    offer = partial(Offer, AS_TYPED, name, about)
    return [
        offer(translate("Sheets", "Other gear"), partial(_take, Gear(id="gear", name=name))),
        offer(translate("Adding", "Feat or ability"), partial(with_ability, feature), feature),
        offer(translate("Adding", "Ability to use"), partial(with_ability, power), power, unfinished=True),
        *(offer(kind, partial(_take, item), unfinished=True) for kind, item in blanks.items()),
    ]
