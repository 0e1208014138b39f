"""The bonuses of saves, skills, initiative and other checks, and speed."""

from limiar.geometry.squares import FEET_A_SQUARE, half
from limiar.model.breakdown import Breakdown, Term
from limiar.model.items import Armor, Shield
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import SKILLS, Ability, Movement, Save, Skill
from limiar.rules.stats import gear, load
from limiar.rules.stats.conditions import TRAITS
from limiar.rules.stats.creature_types import is_dwarf
from limiar.rules.stats.derivation import derived
from limiar.rules.stats.profile import Profile
from limiar.rules.stats.scores import ability_term, con_ability
from limiar.rules.stats.stacking import EXACT, at_least, plus, stack
from limiar.rules.stats.track import HALF_SPEED_STEP

_MASTERY = 10  # ranks
_KEYED: dict[Ability, tuple[Skill, ...]] = {
    "str": ("climb", "swim"),
    "dex": ("acrobatics", "disable_device", "escape_artist", "fly", "ride", "sleight_of_hand", "stealth"),
    "wis": ("heal", "perception", "profession", "sense_motive", "survival"),
    "cha": ("bluff", "diplomacy", "disguise", "handle_animal", "intimidate", "perform", "use_magic_device"),
}
SKILL_ABILITY: dict[Skill, Ability] = {
    skill: next((ability for ability, keyed in _KEYED.items() if skill in keyed), "int") for skill in SKILLS
}


@derived
def saving_throw(p: Profile, save: Save, against: tuple[str, ...] = ()) -> Breakdown:
    ability: Ability = con_ability(p) if save == "fort" else "dex" if save == "ref" else "wis"
    base = [Term("base", p.sheet.saves.get(save, 0)), ability_term(p, ability)]
    return stack([*base, *p.terms(save, *against), *p.terms("saves", *against), *p.roll_penalties()])


def ranks(sheet: Sheet, skill: Skill) -> int:
    """Where none were bought, a typed bonus is taken to be ranks, as far as the level allows."""
    built = sheet.build.ranks.get(skill) if sheet.build else None
    return built or min(sheet.level, sheet.skills.get(skill, 0))


@derived
def skill_bonus(p: Profile, skill: Skill) -> Breakdown:
    """An invisible creature's Stealth is given as when it moves."""
    ability = SKILL_ABILITY[skill]
    terms = [Term("base", p.sheet.skills.get(skill, 0)), ability_term(p, ability)]
    if ability in ("str", "dex"):
        worn: list[Armor | Shield] = [*gear.worn_armor(p), *gear.strapped_shields(p)]
        penalties = [Term("check_penalty", -gear.check_penalty(p, item), name=item.name) for item in worn]
        # Of armor and load, the worse counts.
        terms += [
            *penalties,
            Term("load", min(0, -sum(one.value for one in penalties) - load.check_penalty(p))),
        ]
    tools = [item for item in p.sheet.items if item.kind == "gear" and item.skill == skill]
    if tools and all(p.is_broken(tool) for tool in tools):
        terms.append(Term("broken", -2, name=tools[0].name))
    if skill == "stealth" and "invisible" in p.has:
        terms.append(Term("invisible", 20))
    return stack(
        [
            *terms,
            *p.terms("skills", skill, "ten_ranks" * (ranks(p.sheet, skill) >= _MASTERY)),
            *p.roll_penalties(),
        ]
    )


def passive_skill(p: Profile, skill: Skill) -> Breakdown:
    bonus = skill_bonus(p, skill)
    deaf = -4 if skill == "perception" and "deafened" in p.has else 0
    return plus(Breakdown(10 + bonus.total, (Term("base", 10), *bonus.terms)), Term("deafened", deaf))


@derived
def ability_check(p: Profile, ability: Ability) -> Breakdown:
    return stack([ability_term(p, ability), *p.terms("ability_checks"), *p.roll_penalties()])


@derived
def caster_level_check(p: Profile) -> Breakdown:
    return stack([Term("caster_level", p.sheet.caster_level), *p.roll_penalties()])


@derived
def concentration(p: Profile) -> Breakdown:
    level, ability = Term("caster_level", p.sheet.caster_level), ability_term(p, p.sheet.casting_ability)
    return stack([level, ability, *p.terms("concentration"), *p.roll_penalties()])


@derived
def initiative(p: Profile) -> Breakdown:
    return stack(
        [ability_term(p, "dex"), *p.terms("initiative"), *p.terms("ability_checks"), *p.roll_penalties()]
    )


@derived
def speed(p: Profile, movement: Movement = "land") -> Breakdown:
    """In feet, in whole squares once it is halved."""
    stuck = "sealed" in p.talents or ("gaseous" in p.talents and movement != "fly")
    base = 0 if stuck else p.sheet.speeds.get(movement, 0)
    # A spell that quickens every kind of movement, as haste does, at most doubles each.
    hastening = [term for term in p.terms("speed") if term.source == "custom" and term.type == "enhancement"]
    modifiers = [
        term._replace(value=min(base, term.value)) if term in hastening else term
        for term in (p.terms("speed", movement) if base else [])
    ]
    result = stack([Term("base", base), *(term for term in modifiers if term.type not in EXACT)])
    exact = (term for term in modifiers if term.type in EXACT)
    result = at_least(plus(result, _encumbrance(p, result.total), *exact), 0)
    halvings = [Term(what, 0) for what in p.has if TRAITS[what].half_speed]
    if "slowed" in p.talents:
        halvings.append(Term("halved", 0))
    if p.track.step >= HALF_SPEED_STEP:
        halvings.append(Term("track", 0))
    for halving in halvings:
        halved = half(result.total)
        result = plus(result, halving._replace(value=halved - result.total))
    if "hobbled" in p.talents:
        result = plus(result, Term("custom", min(0, FEET_A_SQUARE - result.total)))
    return result


def _encumbrance(p: Profile, feet: int) -> Term:
    """It leaves two thirds of a speed, rounded up to a square: 30 ft becomes 20, and 20 becomes 15."""
    weight, armor = (
        load.weight_class(p),
        next((one for one in gear.worn_armor(p) if gear.slows(p, one)), None),
    )
    if weight == "overloaded":
        return Term("load", min(0, FEET_A_SQUARE - feet))
    if not (weight or armor) or is_dwarf(p.sheet):
        return Term("load", 0)
    lost = max(0, feet // (3 * FEET_A_SQUARE)) * FEET_A_SQUARE
    return Term("item", -lost, name=armor.name) if armor else Term("load", -lost)


def run_multiple(p: Profile) -> int:
    """Four times its speed, or three in heavy armor or under a heavy load."""
    heavy_armor = any(armor.slows == "heavy" for armor in gear.worn_armor(p))
    return 4 - (heavy_armor or load.weight_class(p) in ("heavy", "overloaded")) + ("run" in p.talents)
