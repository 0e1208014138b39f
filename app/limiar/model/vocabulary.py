"""The game's closed lists of words. Each is stored as written here and worded by the window."""

from typing import Literal, TypeAlias, get_args

Ability: TypeAlias = Literal["str", "dex", "con", "int", "wis", "cha"]
Save: TypeAlias = Literal["fort", "ref", "will"]
Size: TypeAlias = Literal[
    "fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"
]
Role: TypeAlias = Literal["pc", "companion", "npc", "monster"]
Side: TypeAlias = Literal["party", "foes", "neutral"]
Movement: TypeAlias = Literal["land", "fly", "swim", "climb", "burrow"]
Physical: TypeAlias = Literal["bludgeoning", "piercing", "slashing"]
Energy: TypeAlias = Literal["acid", "cold", "electricity", "fire", "sonic", "force", "negative", "positive"]
# "physical" is a blow of no particular kind; nothing reduces "untyped".
DamageType: TypeAlias = Literal["physical", Physical, Energy, "untyped"]
Alignment: TypeAlias = Literal["good", "evil", "lawful", "chaotic"]
Metamagic: TypeAlias = Literal["empower", "extend", "maximize", "quicken", "silent", "still"]
Maneuver: TypeAlias = Literal["grapple", "trip", "disarm", "sunder", "bull_rush"]
Kind: TypeAlias = Literal["instant", "persistent", "temporary"]
Life: TypeAlias = Literal["standing", "disabled", "unconscious", "stable", "dying", "dead"]
Veil: TypeAlias = Literal["blinded", "invisible", "fog", "dim", "dark"]  # what keeps a creature from sight
Cost: TypeAlias = Literal["free", "swift", "move", "standard", "full_round", "immediate"]

# fmt: off
CreatureType: TypeAlias = Literal[
    "aberration", "animal", "construct", "dragon", "fey", "humanoid", "magical_beast", "monstrous_humanoid",
    "ooze", "outsider", "plant", "undead", "vermin",
]
Condition: TypeAlias = Literal[
    "shaken", "frightened", "fatigued", "exhausted", "sickened", "nauseated", "dazzled", "weakened",
    "drained", "grappled", "pinned", "stunned", "prone", "blinded", "confused", "cowering", "fascinated",
    "incorporeal", "helpless", "invisible", "dying", "panicked", "paralyzed", "dazed", "petrified",
    "entangled", "broken", "bleeding", "deafened", "surprised",
]
# A light that it has lit and carries. A sunrod shines as a lantern does.
Carried: TypeAlias = Literal["torch", "lantern"]
# Pathfinder's states that the thirty conditions lack. "clung_to" is of one to whom a creature has attached.
State: TypeAlias = Literal["staggered", "asleep", "swallowed", "clung_to", Carried]
# What a creature's own acts leave on it, or on its target, for a round.
Stance: TypeAlias = Literal[
    "power_attack", "fighting_defensively", "charging", "total_defense", "focus", "feinted", "aided_attack",
    "aided_defense", "ignoring_dr", "averting_eyes",
]
# What kind of thing a spell or an ability is, for those who are immune to that kind.
Descriptor: TypeAlias = Literal[
    "mind_affecting", "fear", "poison", "disease", "sleep", "death", "channel", "curse",
    "control",  # a charm, a command or a possession
]
# What a blow may be, to get past damage reduction.
Bypass: TypeAlias = Literal[
    Physical, "magic", "epic", "silver", "cold_iron", "adamantine", Alignment,
    "smite",  # it passes any DR but armor's
]
Immunity: TypeAlias = Literal[
    Condition, Physical, Energy, Descriptor, "critical_hits", "precision", "nonlethal", "ability_damage",
    "flanking", "trip", "disarm", "bull_rush",
    "magic",  # whatever spell resistance could stop
]
Skill: TypeAlias = Literal[
    "acrobatics", "appraise", "bluff", "climb", "craft", "diplomacy", "disable_device", "disguise",
    "escape_artist", "fly", "handle_animal", "heal", "intimidate", "knowledge_arcana",
    "knowledge_dungeoneering", "knowledge_engineering", "knowledge_geography", "knowledge_history",
    "knowledge_local", "knowledge_nature", "knowledge_nobility", "knowledge_planes", "knowledge_religion",
    "linguistics", "perception", "perform", "profession", "ride", "sense_motive", "sleight_of_hand",
    "spellcraft", "stealth", "survival", "swim", "use_magic_device",
]
# Feats that change the shape of an act, and no number that a stat block prints.
Tactic: TypeAlias = Literal[
    "arcane_strike", "augment_summoning", "blind_fight", "channel_smite", "cleave", "deflect_arrows",
    "diehard", "disruptive", "empower_spell_like_ability", "far_shot", "flyby_attack", "great_cleave",
    "greater_bull_rush", "greater_grapple", "greater_sunder", "greater_trip", "improved_feint",
    "improved_great_fortitude", "improved_iron_will", "improved_lightning_reflexes", "improved_precise_shot",
    "lunge", "manyshot", "natural_spell", "quick_draw", "quicken_spell_like_ability", "run",
    "selective_channeling", "shatter_defenses", "shot_on_the_run", "spring_attack", "stand_still", "step_up",
    "whirlwind_attack", "greater_disarm",
]
# The feats and abilities that the rules play by name.
Talent: TypeAlias = Literal[
    "weapon_finesse", "multiattack", "combat_reflexes", "two_weapon_fighting", "improved_two_weapon_fighting",
    "greater_two_weapon_fighting", "precise_shot", "improved_grapple", "improved_trip", "improved_disarm",
    "improved_sunder", "improved_bull_rush", "evasion", "improved_evasion", "uncanny_dodge", "see_invisible",
    "improved_unarmed_strike", "natural_invisibility", "pounce", "ferocity", "fast_swallow",
    "light_sensitivity", "light_blindness", "empowered_cures", "piercing_channel", "strangle", "orc_ferocity",
    "true_seeing", "true_aim", "outlined", "sure_footed", "slowed", "anchored", "armored_casting",
    "empower_spell", "extend_spell", "maximize_spell", "quicken_spell", "spellless", "smiting",
    "agile_maneuvers", "double_slice", "defensive_combat_training", "silent_spell", "still_spell", "hobbled",
    Tactic,
    "air_walking", "blinking", "ethereal", "gaseous", "sealed", "sanctuary",
    "negative_affinity", "deaths_embrace", "sunlight_powerlessness", "powerless", "rock_catching",
]
# fmt: on

Check: TypeAlias = Literal[Save, Skill, Ability, "concentration", "caster_level", "maneuver"]
# What a grapple check is for, once the grapple has begun.
GrappleGoal: TypeAlias = Literal["swallow", "hold", "pin", "hurt", "drag", "escape", "reverse"]
# Acts that need no roll. The last five just spend that action, on something that Limiar does not play.
Action: TypeAlias = Literal[
    "walk", "five_foot_step", "run", "withdraw", "stand_up", "drop_prone", "total_defense", "let_go", "rouse",
    "avert_eyes", "draw", "stow", "drop", "pick_up", "swift", "move", "standard", "full_round", "immediate",
]  # fmt: skip
SurgeUse: TypeAlias = Literal["second_wind", "focus", "recovery"]
HeroUse: TypeAlias = Literal["special_action", "act_now", "inspiration", "cheat_death"]
Merit: TypeAlias = Literal["heroic_act", "brilliant", "arc", "returned_to_life"]

# "damage" and "steps" are track causes with no condition; "custom" is the GM's own named effect.
EffectType: TypeAlias = Literal[Condition, State, Stance, "damage", "steps", "custom", "affliction"]

ABILITIES: tuple[Ability, ...] = get_args(Ability)
ALIGNMENTS: tuple[Alignment, ...] = get_args(Alignment)
MOVEMENTS: tuple[Movement, ...] = get_args(Movement)
SAVES: tuple[Save, ...] = get_args(Save)
SIZES: tuple[Size, ...] = get_args(Size)
CONDITIONS: tuple[Condition, ...] = get_args(Condition)
STATES: tuple[State, ...] = get_args(State)
CARRIED: tuple[Carried, ...] = get_args(Carried)
STANCES: tuple[Stance, ...] = get_args(Stance)
SKILLS: tuple[Skill, ...] = get_args(Skill)
MANEUVERS: tuple[Maneuver, ...] = get_args(Maneuver)
PHYSICAL: frozenset[str] = frozenset(("physical", *get_args(Physical)))
