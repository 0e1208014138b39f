"""What each condition and stance does, in a sentence or two."""

from limiar.model.vocabulary import EffectType
from limiar.rules.stats.conditions import LIGHT_FEET
from limiar.text.language import translate
from limiar.text.name_table import name_table
from limiar.text.units import distance_text

_CLOSE_RANGE = 10


def effect_summary(what: EffectType) -> str:
    radii = {light: distance_text(feet) for light, feet in LIGHT_FEET.items()}
    return _summary(what).format(close=distance_text(_CLOSE_RANGE), **radii)


@name_table
def _summary() -> dict[EffectType, str]:
    return {
        "shaken": translate(
            "Summary", "Fear costs one step on the condition track. It does not add to Frightened."
        ),
        "frightened": translate(
            "Summary", "A worse fear, worth two steps on the track in place of Shaken's one."
        ),
        "fatigued": translate(
            "Summary", "Tiredness costs one step on the condition track. It does not add to Exhausted."
        ),
        "exhausted": translate(
            "Summary", "A deeper tiredness, worth two steps on the track in place of Fatigued's one."
        ),
        "sickened": translate(
            "Summary", "Queasiness costs one step on the condition track. It does not add to Nauseated."
        ),
        "nauseated": translate(
            "Summary", "A worse queasiness, worth two steps on the track in place of Sickened's one."
        ),
        "dazzled": translate("Summary", "The glare costs one step on the condition track."),
        "weakened": translate("Summary", "The weakness costs two steps on the condition track."),
        "drained": translate(
            "Summary",
            "Each level lost is one step on the track. Losing as many levels as it has Hit Dice kills the "
            "creature.",
        ),
        "grappled": translate(
            "Summary",
            "Takes −4 Dex and −2 on maneuvers other than grappling, and cannot use both hands. It moves "
            "only if it can carry its opponent, and casting takes concentration (DC 10 + the opponent's "
            "Maneuver + spell level).",
        ),
        "pinned": translate(
            "Summary",
            "Has Grappled's penalties and no Dex to AC, and its body can only struggle free. Spells with "
            "somatic, material or focus components are out of reach.",
        ),
        "stunned": translate("Summary", "Cannot act and has no Dex to AC. Maneuvers against it gain +4."),
        "prone": translate(
            "Summary",
            "In melee it takes −4 on attacks and AC. It gains +4 AC against shots from farther than {close}.",
        ),
        "blinded": translate(
            "Summary",
            "Has no Dex to AC, and half of its attacks miss outright. Movement costs double, and running or "
            "charging takes Acrobatics DC 10.",
        ),
        "confused": translate(
            "Summary",
            "A d4 picks each turn: 1 as it likes, 2 babbling, 3 hurting itself for 1d8 + Str, 4 attacking "
            "whoever is nearest. If attacked, it strikes back on its next turn instead.",
        ),
        "cowering": translate("Summary", "Frozen with fear, it cannot act and has no Dex to AC."),
        "fascinated": translate(
            "Summary",
            "Cannot act and takes −4 on Perception. A clear threat or an ally's standard action breaks the "
            "spell, and a possible threat allows another save.",
        ),
        "incorporeal": translate(
            "Summary",
            "Objects do not stop it and mundane damage does not touch it. Energy, spells and magic weapons "
            "deal half.",
        ),
        "helpless": translate("Summary", "Cannot act, has no Dex to AC and can be dealt a coup de grace."),
        "invisible": translate(
            "Summary",
            "Gains +20 on Stealth, or +40 when still. Those who cannot see it miss it half the time and "
            "have no Dex to AC against it.",
        ),
        "dying": translate(
            "Summary",
            "Starts each turn with a DC 15 Con check: success stabilizes it, failure costs 1 hp. Any "
            "healing, or Heal DC 15, also stabilizes it.",
        ),
        "panicked": translate(
            "Summary",
            "Lets go of everything and runs the shortest way out. With nowhere to run, it is Cowering.",
        ),
        "paralyzed": translate(
            "Summary", "Cannot act and is Helpless. Its square is difficult terrain that others may cross."
        ),
        "dazed": translate("Summary", "Cannot act, but keeps its AC."),
        "petrified": translate("Summary", "Turned to stone, it is unconscious and cannot act."),
        "entangled": translate(
            "Summary",
            "Takes −2 on attacks and −4 Dex, at half speed with no running or charging. Casting takes "
            "concentration (DC 15 + spell level).",
        ),
        "broken": translate(
            "Summary",
            "An item down to half its hit points. Armor and shields keep half their value; weapons, tools "
            "and vehicles take −2.",
        ),
        "bleeding": translate(
            "Summary",
            "Loses hit points as each of its turns starts, whatever its DR, until treated with Heal DC 15. "
            "Of several bleeds, the worst counts.",
        ),
        "deafened": translate(
            "Summary",
            "Takes −4 on initiative and passive Perception. Spells with verbal components fail 20% of the "
            "time.",
        ),
        "surprised": translate(
            "Summary",
            "Has no Dex to AC or Discipline and no immediate actions, so it cannot parry. Everyone starts a "
            "fight this way, until their first turn.",
        ),
        "staggered": translate(
            "Summary", "Takes one move or standard action a turn, and no full-round action."
        ),
        "asleep": translate(
            "Summary", "Prone and Helpless until it is hurt, or an ally wakes it with a standard action."
        ),
        "swallowed": translate(
            "Summary",
            "Grappled inside another creature. It can cut its way out with a light blade or point, or "
            "break free into the mouth.",
        ),
        "clung_to": translate(
            "Summary",
            "A creature has attached itself, and needs no check to hold on. Breaking free of the grapple "
            "removes it.",
        ),
        "torch": translate("Summary", "Bright light to {torch}, and dim light to twice as far."),
        "lantern": translate(
            "Summary", "A lantern or a sunrod: bright light to {lantern}, and dim light to twice as far."
        ),
        "power_attack": translate(
            "Summary",
            "Trades melee accuracy for damage until its next turn. Each point gives +1 with a light weapon, "
            "+2 one-handed and +3 two-handed.",
        ),
        "fighting_defensively": translate(
            "Summary",
            "Trades accuracy for as much dodge AC until its next turn. It has to attack to get the bonus.",
        ),
        "charging": translate(
            "Summary",
            "The rush gives +2 on the attack and leaves it at −2 AC until its next turn. Parrying the blow "
            "takes −6.",
        ),
        "total_defense": translate("Summary", "Gives up attacking for +4 dodge AC until its next turn."),
        "focus": translate(
            "Summary",
            "A surge spent on attack and damage: +1, and +1 more every four levels, through its next turn.",
        ),
        "feinted": translate(
            "Summary",
            "Has no Dex to AC against one blow from whoever feinted, up to the end of that creature's next "
            "turn.",
        ),
        "aided_attack": translate("Summary", "An ally's help gives +2 on its next attack against one foe."),
        "aided_defense": translate("Summary", "An ally's help gives +2 AC against one foe's next attack."),
        "ignoring_dr": translate(
            "Summary", "A hero point lets its next blow pass all damage reduction, armor's included."
        ),
        "averting_eyes": translate(
            "Summary", "Escapes a gaze half the time, but its owner has concealment against it."
        ),
        "affliction": translate(
            "Summary",
            "A poison, disease or the like. It strikes at each interval until it is cured or runs its "
            "course.",
        ),
        "damage": translate(
            "Summary",
            "A step lost to a hit that reached the damage threshold. Three swift actions win it back.",
        ),
        "steps": translate(
            "Summary", "Steps on the track with no condition behind them. Three swift actions win one back."
        ),
        "custom": translate(
            "Summary",
            "An effect named by the GM, such as hunger or a spell, with its own steps or modifiers.",
        ),
    }
