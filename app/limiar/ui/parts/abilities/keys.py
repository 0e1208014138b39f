"""Fields that hold keys, which the GM picks or types by name."""

from collections.abc import Iterable
from typing import Any, get_args

from limiar.content import feats, spells
from limiar.model.payloads import Payload, Trigger
from limiar.model.powers import key_of
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import ALIGNMENTS, SAVES, CreatureType, Energy, Physical
from limiar.rules.stats.weapon_groups import WEAPON_GROUPS
from limiar.text import names
from limiar.text.language import by_name, say, translate
from limiar.text.summaries.keys import kinds_text, spells_text, subtypes, weapon_text
from limiar.ui.kit.forms.paths import Shape, shape_of
from limiar.ui.parts.abilities.caption import At, Caption

_SCHOOLS: tuple[str, ...] = get_args(spells.School)


def kind_choices(*groups: Iterable[str], held: Iterable[str]) -> list[tuple[Any, str]]:
    """Each group in its own order. A subtype that a stat block brought is kept on offer."""
    sorted_groups = (by_name((key, kinds_text((key,)).capitalize()) for key in group) for group in groups)
    listed = dict(pair for group in sorted_groups for pair in group)
    return [
        *listed.items(),
        *((key, kinds_text(key.split()).capitalize()) for key in held if key and key not in listed),
    ]


def kinds(text: str, field: str) -> Caption:
    return Caption(
        text,
        choices=lambda at: kind_choices(
            get_args(CreatureType), ALIGNMENTS, subtypes(), held=getattr(at.value, field)
        ),
        shape=lambda _: shape_of(Payload, field)._replace(holds="choices"),
    )


def one_key(_: object) -> Shape:
    return Shape("choice")


def foe_choices(at: At) -> list[tuple[Any, str]]:
    every = kind_choices(get_args(CreatureType), subtypes(), held=(at.value.foe,))
    return [("", translate("Abilities", "Anyone")), *every]


def _weapon_kinds() -> dict[str, str]:
    return {key: say(name).capitalize() for key, name in feats.choices("weapon").items()}


def weapons_named(held: Iterable[str]) -> list[tuple[Any, str]]:
    """Every kind of weapon and every group, with any other that is held."""
    group = translate("Abilities", "Group: {weapons}")
    listed = _weapon_kinds() | {key: group.format(weapons=weapon_text(key)) for key in WEAPON_GROUPS}
    return by_name(({key: weapon_text(key).capitalize() for key in held} | listed).items())


def weapon_kinds(text: str) -> Caption:
    damage = [(kind, names.damage_name(kind)) for kind in get_args(Physical)]
    return Caption(
        text,
        choices=lambda _: [*damage, *by_name(_weapon_kinds().items())],
        shape=lambda _: shape_of(Trigger, "weapon_kinds")._replace(holds="choices"),
    )


def weapon_choices(at: At) -> list[tuple[Any, str]]:
    stat, listed = getattr(at.value, "stat", "attack"), {}  # An enchantment has none.
    if stat in ("spell_dc", "daily_uses") and isinstance(at.root, Sheet):
        own_powers = (one for one in at.root.powers if one.spell_level is None)
        listed = {key_of(one.pool or one.name): say(one.name) for one in own_powers}
    if stat in ("spell_dc", "spell_damage", "saves", *SAVES):
        listed |= {school: names.school_name(school) for school in _SCHOOLS}
    elif stat == "spell_die_damage":
        listed = {energy: names.damage_name(energy) for energy in get_args(Energy)}
    elif stat != "daily_uses":
        listed = dict(weapons_named(()))
    if own := getattr(at.value, "weapon", ""):
        listed.setdefault(own, weapon_text(own).capitalize())
    return [("", translate("Abilities", "Any")), *by_name(listed.items())]


def icon_choices(at: At) -> list[tuple[Any, str]]:
    usual, own = ("", translate("Editor", "As usual")), at.value.icon
    special = [] if own in ("", *_SCHOOLS) else [(own, translate("Abilities", "Its own"))]
    return [usual, *special, *by_name((school, names.school_name(school)) for school in _SCHOOLS)]


def spell_names(text: str) -> Caption:
    """Too many to tick, so they are typed, in either language."""
    shape = Shape(
        "words",
        wording=lambda key: spells_text((key,)).replace(",", ""),
        keying=lambda name: spells.key_named(name) or key_of(name),
    )
    return Caption(text, unset=translate("Abilities", "Names, with commas between"), shape=lambda _: shape)
