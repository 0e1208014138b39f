"""The captions of powers, features, cards and triggers."""

from typing import Any

from limiar.model.cards import Card, Deck, Suit
from limiar.model.payloads import Course, SavingThrow, Trigger, Variant
from limiar.model.powers import Area, Feature, Form, NaturalAttack, Power, Stomach
from limiar.model.sheet import Sheet
from limiar.rules.stats.numbers import Numbers
from limiar.text import names
from limiar.text.language import say, translate
from limiar.text.summaries.keys import weapon_text
from limiar.ui.kit.forms.paths import shape_of
from limiar.ui.parts.abilities.caption import At, Caption, Captions, always, among, in_line
from limiar.ui.parts.abilities.grant_captions import grants
from limiar.ui.parts.abilities.keys import kinds, spell_names, weapon_kinds
from limiar.ui.parts.abilities.spell_captions import casting

SUITS: dict[Deck, tuple[Suit, ...]] = {
    "critical": ("bludgeoning", "piercing", "slashing", "magic"),
    "fumble": ("melee", "ranged", "natural", "magic"),
}


def deck_names() -> dict[Deck, str]:
    return {"critical": translate("Decks", "Criticals"), "fumble": translate("Decks", "Fumbles")}


def payload_captions() -> Captions:
    name = Caption(names.part_name("name"), usual=always)
    text = Caption(translate("Sheets", "Description"), usual=always, lines=3)
    return {
        Power: {"name": name, "text": text, **_power(), **_payload()},
        Feature: {"name": name, "text": text, **_feature()},
        Card: {"name": name, "text": text._replace(lines=2), **_card(), **_payload()},
        Trigger: {**_trigger(), **_payload()},
        Variant: {
            "name": name,
            "regardless": Caption(translate("Abilities", "Also on whoever saves")),
            "draws": Caption(translate("Abilities", "Stands for so many other draws")),
            "targets": _power()["targets"],
            "situational": _power()["situational"],
            **_payload(),
        },
        **_parts(),
    }


def _payload() -> dict[str, Caption]:
    touches = {
        "melee": names.suit_name("melee"),
        "ranged": names.suit_name("ranged"),
        "conjured": translate("Abilities", "Conjured weapon"),
        "flung": translate("Abilities", "Its own weapon, flung"),
    }
    return {
        "touch": Caption(translate("Sheets", "Touch attack"), touches.__getitem__, fits=_is_aimed),
        "against_metal": Caption(
            translate("Abilities", "Attack bonus against metal"), fits=lambda at: at.value.touch
        ),
        "in_hand": Caption(
            translate("Abilities", "In melee when within reach"), fits=among("touch", "ranged")
        ),
        "increment": Caption(translate("Abilities", "Range increment"), fits=among("touch", "ranged")),
        "splash": Caption(translate("Abilities", "Splash damage"), fits=among("touch", "ranged")),
        "descriptors": Caption(translate("Powers", "Descriptors"), names.descriptor_name),
        "whom": Caption(translate("Abilities", "Affects"), names.whom_name, fits=_is_aimed),
        "only": kinds(translate("Abilities", "Affects only"), "only"),
        "spares": kinds(translate("Abilities", "Spares"), "spares"),
        "largest": Caption(translate("Abilities", "Largest target"), names.size_name),
        "least_hit_dice": Caption(translate("Abilities", "Fewest Hit Dice")),
        "most_hit_dice": Caption(translate("Abilities", "Most Hit Dice")),
        "most_hp": Caption(translate("Abilities", "Most hit points")),
        "maneuver": Caption(translate("Abilities", "Bonus to beat Discipline"), fits=_is_aimed),
        "harmless": Caption(translate("Abilities", "Harmless"), fits=_is_aimed),
        "living_only": Caption(translate("Abilities", "Only the living")),
        "works_on_objects": Caption(translate("Powers", "It also works on objects")),
        "resistible": Caption(translate("Powers", "Spell resistance applies"), fits=_is_aimed),
        "narrated": Caption(translate("Abilities", "The GM plays the rest from its text")),
        "save": Caption(
            translate("Powers", "Saving throw"), usual=always, adds=translate("Abilities", "Add a save")
        ),
        "outcomes": Caption(
            translate("Abilities", "What it does"),
            usual=always,
            adds=translate("Abilities", "Add an outcome"),
        ),
        "if_saved": Caption(translate("Abilities", "If the save succeeds"), fits=lambda at: at.value.save),
        "course": Caption(translate("Abilities", "Poison or disease")),
        "instead": Caption(translate("Abilities", "Instead, for some targets")),
        "then": Caption(translate("Abilities", "Then, on whoever fails")),
    }


def _is_aimed(at: At) -> bool:
    return not isinstance(at.value, Card)


def _power() -> dict[str, Caption]:
    return {
        "cost": Caption(translate("Powers", "Action"), names.cost_name, always),
        "spell_level": Caption(translate("Powers", "Spell level"), usual=always),
        "daily_uses": Caption(translate("Sheets", "Uses a day"), usual=always),
        "recharge": Caption(translate("Abilities", "Rounds to recharge")),
        "once": _trigger()["once"],
        "situational": Caption(translate("Abilities", "Only where the GM says that it applies")),
        "pool": Caption(translate("Abilities", "Shares its uses under the name")),
        "takes": Caption(translate("Abilities", "Uses that it takes"), fits=lambda at: at.value.daily_uses),
        "range": Caption(translate("Abilities", "Range")),
        "overruns": Caption(translate("Abilities", "It moves over its targets")),
        "on_held": Caption(translate("Abilities", "Only on whom it holds in a grapple")),
        "area": Caption(translate("Powers", "Area")),
        "targets": Caption(translate("Abilities", "Most targets")),
        "shots": Caption(translate("Abilities", "Rays or missiles")),
        "hit_dice": Caption(translate("Abilities", "Hit Dice affected in all")),
        "duration": Caption(translate("Abilities", "How long it lasts")),
        "divided": Caption(
            translate("Abilities", "Its targets share the duration"), fits=lambda at: at.value.duration
        ),
        "choices": Caption(translate("Abilities", "Its user's choices")),
        "at_random": Caption(translate("Abilities", "Chosen at random"), fits=lambda at: at.value.choices),
        "again": Caption(translate("Abilities", "Further uses while it lasts")),
        **casting(),
    }


def _switches(at: At) -> list[tuple[Any, str]]:
    features = at.root.features if isinstance(at.root, Sheet) else ()
    own = {one.key: say(one.name) for one in features if one.use == "switch" and one.key != at.value.key}
    gone = {at.value.during: weapon_text(at.value.during)} if at.value.during else {}
    return [("", translate("Editor", "Always")), *(gone | own).items()]


def _feature() -> dict[str, Caption]:
    uses = {"always": translate("Editor", "Always"), "switch": translate("Abilities", "While switched on")}
    is_switch = among("use", "switch")
    granted = grants()
    return {
        "use": Caption(translate("Abilities", "It holds"), uses.__getitem__, always),
        "daily_uses": Caption(translate("Sheets", "Uses a day"), usual=is_switch),
        "starts_on": Caption(translate("Abilities", "Arrives switched on")),
        "cost": Caption(translate("Powers", "Action"), names.cost_name, fits=is_switch),
        "by_round": Caption(translate("Abilities", "It takes a use each round"), fits=is_switch),
        "tiring": Caption(translate("Abilities", "It fatigues afterwards"), fits=is_switch),
        "when_hurt": Caption(translate("Abilities", "It needs a wound first"), fits=is_switch),
        "pool": Caption(translate("Abilities", "Shares its uses under the name"), fits=is_switch),
        **granted,
        "admits": spell_names(translate("Abilities", "Spells that pass its immunity to magic")),
        "triggers": granted["triggers"]._replace(usual=always),
        "counted": Caption(translate("Abilities", "Already counted in the sheet's numbers")),
        "during": Caption(translate("Abilities", "Only during"), choices=_switches),
        "attacks": Caption(
            translate("Abilities", "Natural attacks"), adds=translate("Abilities", "Add an attack")
        ),
        "split_by": Caption(translate("Abilities", "It splits in two under"), names.damage_name),
        "split_above": Caption(
            translate("Abilities", "While its hit points are above"), fits=lambda at: bool(at.value.split_by)
        ),
        "fists": Caption(translate("Abilities", "Unarmed damage")),
        "form": Caption(translate("Abilities", "Another form")),
        "stomach": Caption(translate("Abilities", "Stomach")),
        "powers": Caption(translate("Abilities", "Abilities that it brings")),
    }


def _card() -> dict[str, Caption]:
    return {
        "deck": Caption(translate("Decks", "Deck"), deck_names().__getitem__, always),
        "suits": Caption(
            translate("Decks", "Drawn for"),
            names.suit_name,
            always,
            choices=lambda at: [(suit, names.suit_name(suit)) for suit in SUITS[at.value.deck]],
            shape=lambda _: shape_of(Card, "suits")._replace(least=1),  # or it would never be drawn
        ),
        "multiplier": Caption(translate("Decks", "Multiplier"), usual=always, fits=among("deck", "critical")),
    }


def _trigger() -> dict[str, Caption]:
    once = {
        "an_attack": translate("Abilities", "Once an attack"),
        "a_target": translate("Abilities", "Until the target saves"),
        "an_exposure": translate("Abilities", "Once a target, saved or not"),
    }
    return {
        "on": Caption(translate("Abilities", "When"), names.moment_name, always),
        "weapons": Caption(
            translate("Abilities", "With"),
            usual=lambda at: isinstance(at.root, Sheet),
            fits=among("on", "hit", "wound", "critical", "second_hit", "single_wound", "sneak"),
            choices=_weapons,
            unset=translate("Abilities", "Any melee weapon"),
            shape=lambda _: shape_of(Trigger, "weapons")._replace(holds="choices"),
        ),
        "feet": Caption(
            translate("Abilities", "Within"),
            usual=always,
            fits=among("on", "attacks", "nearby", "saving", "death", "each_round", "kept_up"),
        ),
        "weapon_kinds": weapon_kinds(translate("Abilities", "Only with")),
        "offered": Caption(translate("Abilities", "Offered as a choice, at a daily use")),
        "feeds": Caption(translate("Abilities", "Temporary hp for its owner")),
        "once": Caption(translate("Abilities", "How often"), once.__getitem__),
        "spares_caster": Caption(
            translate("Abilities", "It spares the spell's caster"), fits=among("on", "nearby")
        ),
        "gaze": Caption(translate("Abilities", "It is a gaze"), usual=always, fits=among("on", "nearby")),
    }


def _weapons(at: At) -> list[tuple[Any, str]]:
    owned = {}
    if isinstance(at.root, Sheet):
        taken = (attack.weapon for one in at.root.features for attack in (one.form or one).attacks)
        fists = (one for one in Numbers.fresh(at.root).weapons if one.id in at.value.weapons)
        owned = {weapon.id: say(weapon.name) for weapon in (*at.root.weapons, *taken, *fists)}
    gone = translate("Abilities", "A weapon that is gone")
    return [*owned.items(), *((key, gone) for key in at.value.weapons if key not in owned)]


def _parts() -> Captions:
    def names_its_dc(at: At) -> bool:
        return not isinstance(at.holder, Card)

    return {
        SavingThrow: in_line(
            {
                "save": Caption(translate("Powers", "Saving throw"), names.save_name),
                "dc": Caption(
                    translate("Powers", "Fixed DC"),
                    names.ability_name,
                    fits=names_its_dc,
                    unset=translate("Sheets", "Casting ability"),
                    other=translate("Abilities", "Or a DC based on"),
                ),
                "half": Caption(translate("Abilities", "Half damage"), fits=lambda at: at.holder.damage),
            }
        )
        | {
            "eases": Caption(translate("Abilities", "DC lower after the first target")),
            "bonus": Caption(translate("Abilities", "Bonus to the save")),
            "escape": Caption(translate("Abilities", "A check to break free stands in for it")),
        },
        Area: in_line(
            {
                "shape": Caption(translate("Powers", "Area"), names.shape_name),
                "feet": Caption(translate("Powers", "Size of the area")),
                "centered": Caption(translate("Abilities", "Around its user"), fits=among("shape", "burst")),
            }
        ),
        Form: {
            "size": Caption(names.part_name("size"), names.size_name, always),
            "speed": Caption(names.stat_name("speed"), usual=always),
            "quadruped": Caption(translate("Sheets", "Quadruped"), usual=always),
            "attacks": Caption(
                translate("Abilities", "Natural attacks"),
                usual=always,
                adds=translate("Abilities", "Add an attack"),
            ),
        },
        NaturalAttack: {
            "name": Caption(names.part_name("name"), usual=always),
            "dice": Caption(translate("Sheets", "Dice"), usual=always),
            "count": Caption(translate("Abilities", "How many"), usual=always),
            "damage_types": Caption(translate("Sheets", "Damage type"), names.damage_name, always),
            "limb": Caption(translate("Sheets", "Limb"), names.limb_name),
            "rake": Caption(translate("Abilities", "Only in a pounce or a hold")),
        },
        Stomach: in_line(
            {
                "ac": Caption(translate("Abilities", "Stomach's AC")),
                "hp": Caption(translate("Abilities", "Hp to cut out")),
                "largest": Caption(
                    translate("Abilities", "Swallows up to"),
                    names.size_name,
                    unset=translate("Abilities", "One size smaller"),
                ),
            }
        ),
        Course: {
            "onset": Caption(
                translate("Abilities", "Onset"), usual=always, unset=translate("Abilities", "at once")
            ),
            "every": Caption(translate("Abilities", "Strikes every"), usual=always),
            "times": Caption(
                translate("Abilities", "How many times"), usual=always, unset=translate("Editor", "no limit")
            ),
            "dc": Caption(translate("Abilities", "DC of the later saves"), fits=lambda at: at.value.saves),
            "cure": Caption(
                translate("Abilities", "Saves in a row to cure"), usual=lambda at: at.value.saves
            ),
            "saves": Caption(translate("Abilities", "A new save each time"), usual=always),
            "healing_dc": Caption(translate("Abilities", "Caster level DC to heal its victim")),
            "later": Caption(translate("Abilities", "Secondary effect")),
        },
    }
