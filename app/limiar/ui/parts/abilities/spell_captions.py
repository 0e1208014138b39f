"""The captions of how a spell is cast, and of the outcomes that are mostly a spell's."""

from typing import Any

from limiar.content import summons
from limiar.model.payloads import Dispel, End, Lay, Summon, Teleport
from limiar.model.powers import Again
from limiar.text import names
from limiar.text.language import by_name, say, translate
from limiar.ui.parts.abilities.caption import At, Caption, Captions, always
from limiar.ui.parts.abilities.keys import icon_choices, one_key, spell_names


def _is_spell(at: At) -> bool:
    return at.value.spell_level is not None


def _casters(at: At) -> list[tuple[Any, str]]:
    others = {key: say(slots.name) for key, slots in getattr(at.root, "other_slots", {}).items()}
    main = "" if at.value.caster in others else at.value.caster
    return [(main, translate("Abilities", "Its main class")), *others.items()]


def casting() -> dict[str, Caption]:
    return {
        "casting": Caption(translate("Abilities", "How it is cast"), names.casting_name, always, _is_spell),
        "components": Caption(translate("Powers", "Components"), names.component_name, fits=_is_spell),
        "metamagic": Caption(translate("Abilities", "Metamagic"), names.metamagic_name, fits=_is_spell),
        "caster": Caption(
            translate("Abilities", "Cast as"),
            fits=lambda at: _is_spell(at) and getattr(at.root, "other_slots", None),
            choices=_casters,
            shape=one_key,
        ),
        "caster_level": Caption(translate("Abilities", "Its own caster level")),
        "ability": Caption(translate("Abilities", "Its own casting ability"), names.ability_name),
        "dc_adjustment": Caption(translate("Abilities", "DC adjustment"), fits=_is_spell),
        "arcane": Caption(translate("Abilities", "Armor can spoil it"), fits=_is_spell),
        "lengthy": Caption(translate("Abilities", "Too slow to cast in a fight"), fits=_is_spell),
        "dismissible": Caption(translate("Abilities", "It can be dismissed")),
        "dispellable": Caption(translate("Abilities", "It can be dispelled"), fits=_is_spell),
        "icon": Caption(translate("Abilities", "Icon"), choices=icon_choices, shape=one_key),
    }


def spell_captions() -> Captions:
    checks: list[tuple[Any, str]] = [
        (False, translate("Abilities", "None needed")),
        (True, translate("Abilities", "Against the effect's DC")),
        ("as_dispel", translate("Abilities", "As for dispelling")),
    ]
    return {
        Again: {
            "cost": Caption(translate("Powers", "Action"), names.cost_name, always),
            "uses": Caption(
                translate("Abilities", "Uses in all"), usual=always, unset=translate("Editor", "no limit")
            ),
            "at_once": Caption(translate("Abilities", "The first comes with the casting"), usual=always),
            "light": Caption(translate("BonusName", "Light shed")),
        },
        End: {
            "conditions": Caption(translate("Abilities", "Conditions"), names.effect_name, always),
            "descriptors": Caption(translate("Powers", "Descriptors"), names.descriptor_name, always),
            "sources": spell_names(translate("Abilities", "Spells and abilities that it ends")),
            "new_save": Caption(translate("Abilities", "Or a new save, with this bonus")),
            "check": Caption(
                translate("Abilities", "Caster level check"), choices=lambda _: checks, shape=one_key
            ),
        },
        Dispel: {"spells": Caption(translate("Abilities", "How many spells"), usual=always)},
        Teleport: {
            "away": Caption(translate("Abilities", "Out of the fight"), usual=always),
            "at_home": Caption(
                translate("Abilities", "Only on its user's home plane"), fits=lambda at: at.value.away
            ),
            "ends_turn": Caption(translate("Abilities", "It ends its user's turn"), usual=always),
        },
        Summon: _summon(),
        Lay: _zone(),
    }


def _summon() -> dict[str, Caption]:
    lists = {
        "monster": translate("Abilities", "The list of monsters"),
        "nature": translate("Abilities", "The list of nature's allies"),
    }

    def callable_(at: At) -> list[tuple[Any, str]]:
        called = {key: say(name) for key, name in summons.names().items()}
        unknown = [] if at.value.among in {**lists, **called} else [(at.value.among, at.value.among)]
        return [*lists.items(), *unknown, *by_name(called.items())]

    def is_list(at: At) -> bool:
        return at.value.among in lists

    def is_one(at: At) -> bool:
        return not is_list(at)

    return {
        "among": Caption(translate("Abilities", "It calls"), usual=always, choices=callable_, shape=one_key),
        "level": Caption(translate("Abilities", "Level of the list"), usual=always, fits=is_list),
        "count": Caption(translate("Abilities", "How many"), usual=always, fits=is_one),
        "times": Caption(translate("Abilities", "Times rolled"), fits=is_one),
        "chance": Caption(translate("Abilities", "Chance (%)")),
    }


def _zone() -> dict[str, Caption]:
    veils = {
        "mist": translate("Abilities", "Conceals nearby, hides farther"),
        "blinding": translate("Abilities", "Blocks all sight"),
    }
    walls = {
        "solid": translate("Abilities", "Solid"),
        "clear": translate("Abilities", "Solid and transparent"),
        "missiles": translate("Abilities", "Stops only missiles"),
    }
    sides = {
        "away": translate("Abilities", "The far side"),
        "back": translate("Abilities", "Its caster's side"),
    }
    looks = {
        "magic": translate("Looks", "Magic"),
        "fog": translate("Looks", "Fog"),
        "fumes": translate("Looks", "Fumes"),
        "fire": translate("Looks", "Fire"),
        "ice": translate("Looks", "Ice"),
        "stone": translate("Looks", "Stone"),
        "force": translate("Looks", "Force"),
        "web": translate("Looks", "Web"),
        "plants": translate("Looks", "Plants"),
        "grease": translate("Looks", "Grease"),
        "wind": translate("Looks", "Wind"),
        "shadow": translate("Looks", "Shadow"),
    }
    return {
        "look": Caption(translate("Abilities", "Look"), looks.__getitem__, always),
        "obscures": Caption(translate("Abilities", "Sight"), veils.__getitem__),
        "barrier": Caption(translate("Abilities", "Barrier"), walls.__getitem__),
        "light": Caption(translate("Abilities", "Steps of light")),
        "glow": Caption(translate("Abilities", "Light shed")),
        "difficult": Caption(translate("Abilities", "Difficult terrain"), usual=always),
        "slick": Caption(translate("Abilities", "Slippery")),
        "silent": Caption(translate("Abilities", "Silent")),
        "reveals": Caption(translate("Abilities", "It shows the invisible")),
        "bars": Caption(translate("Abilities", "Keeps out the summoned who are"), names.bypass_name),
        "drifts": Caption(translate("Abilities", "Drifts each round")),
        "carried": Caption(translate("Abilities", "Radius around whoever carries it")),
        "facing": Caption(translate("Abilities", "Side that its triggers reach"), sides.__getitem__),
        "covers": Caption(translate("Abilities", "It gives cover")),
        "blocks": Caption(translate("Abilities", "Depth that is total cover")),
        "burns": Caption(translate("Abilities", "Fire clears it, and deals")),
        "triggers": Caption(
            translate("Abilities", "Triggers"), usual=always, adds=translate("Abilities", "Add a trigger")
        ),
    }
