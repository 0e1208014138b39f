"""Why the rules say no."""

from typing import Literal, NamedTuple, TypeAlias

from limiar.model.base import Text
from limiar.model.creature import Who
from limiar.model.vocabulary import Cost, EffectType, Immunity, Life

Reason: TypeAlias = Literal[
    "gone",  # the creature, effect or item is no longer there
    "question_waiting",  # answer or cancel the open question first
    "nobody_in_fight",
    "not_started",
    "already_started",
    "not_its_turn",  # who
    "no_action_left",  # who, cost; name: the weapon that it would have to draw
    "cannot_act",  # who, what (a condition) or life
    "immune",  # who, what
    "lifeless",  # who: it ignores what calls for a Fortitude save
    "swarm",  # who: no spell aimed at one creature touches it
    "already_has",  # who, what and name: for as long, or longer
    "its_own",  # who, what and name: it cannot be passed to another
    "nothing_to_break",  # who
    "nothing_to_climb",  # who
    "climb_blocked",  # who, what and name: the persistent cause
    "only_temporary",  # who: the steps left are temporary ones, which are not climbed
    "no_weapon",  # who
    "weapon_unusable",  # who, name: it is dropped or destroyed
    "lies_away",  # who, name: a disarm has flung it
    "two_handed_in_grapple",  # who, name
    "attacks_itself",  # who
    "aid_takes_three",  # who: a helper, an ally and a foe
    "no_surges",  # who
    "is_dead",  # who
    "not_a_hero",  # who: hero points are for player characters
    "no_hero_points",  # who
    "roll_stands",  # play has gone on since the hero point was offered
    "already_cheated_death",  # who, in this story arc
    "not_its_companion",  # who, other: the creature is not its own, or it is not there to save it
    "not_dead",  # who
    "pinned",  # who: its one physical action is to break free
    "pinned_components",  # who, name: no spell with somatic, material or focus components
    "panicked",  # who: it can only flee
    "confused",  # who, other: whom it must attack, or none for the nearest
    "bewildered",  # who: confusion has taken its turn
    "held_fast",  # who: a web or a spell has it Grappled
    "unseen_target",  # who, other
    "no_immediate",  # who: it has used its immediate action
    "surprised",  # who: no immediate action or attack of opportunity
    "no_opportunity_left",  # who
    "total_defense",  # who: it makes no attack of opportunity
    "defensive_off_turn",  # who: fighting defensively needs an attack on its own turn
    "melee_only",  # who, name: the weapon
    "secondary_alone",  # who, name: a secondary natural weapon does not attack alone
    "out_of_ammunition",  # who, name
    "cannot_rush",  # who, what: no running or charging with this condition
    "cannot_carry",  # who, other: the grappler; value: pounds to carry; limit: its maximum load
    "already_moved",  # who: a 5-foot step and other movement rule each other out
    "cannot_step",  # who, what: no 5-foot step where a square costs double
    "in_the_dark",  # who: likewise, where it does not see the ground
    "must_stand",  # who: it is prone
    "has_acted",  # who: too late to delay
    "not_waiting",  # who: it has neither delayed nor readied
    "already_acting",  # who
    "lacks_condition",  # who, what
    "not_in_control",  # who: of the grapple
    "in_control",  # who: it can simply let go
    "no_maneuvers",  # who: it can neither make nor suffer one
    "maneuver_proof",  # who: it cannot be tripped, disarmed, pushed or grappled
    "too_large",  # who: more than one size larger than the attacker
    "holds_nothing",  # who
    "not_unconscious",  # who
    "unhurt",  # who
    "not_healed",  # who, what: the energy
    "nothing_to_recover",  # who
    "no_uses_left",
    "too_tired",  # who, name
    "needs_wound",  # who, name
    "recharging",  # who, name; value: the rounds left
    "not_prepared",  # who, name
    "beyond_rod",  # who, name: the rod; value: the highest level that it works on
    "no_such_slot",  # who, name; value: the level that metamagic raises it to
    "lacks_feat",  # who, name: the spell that it would change
    "silenced",  # who, name
    "strangled",  # who, name, other
    "cannot_cast",  # who, name: in a rage, or in a form that casts no spells
    "takes_too_long",  # who, name
    "too_many_targets",  # who, name; limit
    "needs_target",  # who, name: a creature, or a place on the grid
    "out_of_range",  # who; value: the feet to the point aimed at, and limit: the range
    "no_line_of_effect",  # who, name
    "only_itself",  # who, name
    "anchored",  # who: it cannot teleport
    "cut_off",  # who, other: a sphere of force or another plane lies between them
    "deterred",  # who, other: it failed its save against the other's sanctuary
    "powerless",  # who: no attacks
    "gaseous",  # who: no attacks and no abilities
    "blinked",  # who, name; value: the d100
    "fortified",  # who; value: the d100
    "used_up",  # who, name
    "loses_turn",  # who; value: the d100
    "nothing_to_end",  # who
    "no_such_power",  # who, name: the key
    "unaffected",  # who, name: it is of the wrong kind, size or Hit Dice
    "swallowed",  # who is inside other, and out of everyone else's reach
    "cannot_cut",  # who, name: only a light blade or point, or a natural weapon, works in a stomach
    "cannot_swallow",  # who, other: too large, or its stomach was cut open
    "rake_only",  # who, name
    "no_such_ability",  # who: it lacks that score, or is immune to its damage
    "rest_blocked",  # who, what and name: the persistent cause
    "out_of_reach",  # who, other; value: the distance, and limit: its reach or longest range, in feet
    "too_close",  # who, other: a reach weapon cannot strike so near
    "total_cover",  # who, other
    "no_way",  # who: walls or foes bar every way there
    "square_taken",  # who
    "too_far",  # who; value: the move, and limit: the feet that it has left
    "no_charge_line",  # who, other: no clear straight line of two squares to twice its speed
    "cannot_close",  # who, other; limit: the feet that it can go and still attack
    "fight_goes_on",
    "needs_care",  # who: it is dying or bleeding, and time would tell
]


class Refusal(NamedTuple):
    reason: Reason
    who: Who | None = None
    what: EffectType | Immunity | None = None
    name: Text | None = None
    cost: Cost | None = None
    life: Life | None = None
    value: int | None = None
    limit: int | None = None
    other: Who | None = None


class RefusedError(Exception):
    """The command changed nothing. If `forceable`, the same command with `force=True` goes ahead."""

    def __init__(self, refusal: Refusal, *, forceable: bool = False) -> None:
        super().__init__(refusal)
        self.refusal = refusal
        self.forceable = forceable
