"""An invented stat block, with whatever lines a test needs."""

from limiar.importing import read_text


def block(melee="bite +9 (1d8+4), 2 claws +9 (1d6+4)", attacks="", *, aura="", defenses="", text="", kind=""):
    lines = (
        "Fen Lurker CR 6",
        f"NE {kind or 'Large magical beast'}",
        "Init +1; Senses darkvision 60 ft.; Perception +1",
        aura and f"Aura {aura}",
        "AC 16, touch 10, flat-footed 15 (+1 Dex, +6 natural, -1 size)",
        "hp 60 (8d10+16)",
        "Fort +8, Ref +7, Will +3",
        defenses,
        "Speed 30 ft.",
        f"Melee {melee}",
        attacks and f"Special Attacks {attacks}",
        "Str 18, Dex 12, Con 14, Int 6, Wis 12, Cha 14",
        "Base Atk +6; CMB +11; CMD 22",
        "Feats Cleave, Weapon Focus (bite)",
        text and f"SPECIAL ABILITIES\n{text}",
    )
    return "\n".join(filter(None, lines))


def imported(text):
    (creature,), problems = read_text(text)
    assert not problems
    return creature


GHOUL = block(
    "bite +9 (1d8+4 plus disease and paralysis), 2 claws +9 (1d6+4 plus paralysis)",
    "paralysis (1d4+1 rounds, DC 13, elves are immune to this effect)",
    defenses="Defensive Abilities channel resistance +2",
    text="Disease (Su) Fen fever: Bite—injury; save Fort DC 12; onset 1d3 days; frequency 1/day; "
    "effect 1d3 Con and 1d4 Dex damage; cure 2 consecutive saves. The save DC is Charisma-based.",
    kind="Large undead",
)
SHRIEKER = block(
    attacks="wail",
    text="Wail (Su) Twice per day as a standard action, the lurker can wail. All creatures within 30 feet "
    "must make a DC 16 Will save or be shaken for 1d4 rounds. This is a mind-affecting fear effect.",
)


def caster(spells, *, classes="", ac="12, touch 12, flat-footed 10 (+2 Dex)", saves="", tactics=""):
    """Int +4, Wis +3 and Cha +2."""
    lines = (
        "Fen Seer CR 7",
        classes,
        "NE Medium humanoid (human)",
        "Init +2; Senses Perception +3",
        f"AC {ac}",
        "hp 54 (9d6+18)",
        f"Fort +5, Ref +5, Will +9{saves}",
        "Speed 30 ft.",
        "Melee club +6 (1d6+2)",
        spells,
        tactics and f"TACTICS\n{tactics}",
        "Str 14, Dex 14, Con 14, Int 18, Wis 16, Cha 14",
        "Base Atk +4; CMB +6; CMD 18",
        "Feats Empower Spell, Quicken Spell-Like Ability (blur), Weapon Finesse",
    )
    return "\n".join(filter(None, lines))
