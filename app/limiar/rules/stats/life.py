"""The states that follow from hit points and the track."""

from limiar.model.creature import Creature
from limiar.model.options import Options
from limiar.model.vocabulary import Life
from limiar.rules.stats import gear, load
from limiar.rules.stats.derivation import profile, steady
from limiar.rules.stats.profile import Profile
from limiar.rules.stats.scores import is_spent, max_hp
from limiar.rules.stats.track import LAST_STEP

AWAKE = ("standing", "disabled")


def upright(creature: Creature, options: Options) -> Profile:
    """Its profile, whatever its hit points."""
    if (full := gear.stocked(creature.sheet)) is not creature.sheet:
        # An arrow less moves no number, unless it lightens a load.
        p = profile(creature.but(sheet=full), options)
        if load.weight_class(p) in (None, load.weight_class_with(p, creature.sheet)):
            return p
    return profile(creature, options)


def condition_of(creature: Creature, p: Profile) -> tuple[Profile, int, Life]:
    """A creature's profile, hit points and state, from its `upright` profile."""
    hp = max_hp(p).total - creature.wounds
    buffer = hp + creature.temporary_hp
    fierce = hp < 0 and ("ferocity" in p.talents or "diehard" in p.talents)  # it has one action a turn
    life: Life
    if creature.dead:
        life = "dead"
    elif "dying" in p.has or (hp < 0 and not (creature.stable or fierce)):
        life = "dying"
    elif hp < 0 and not fierce:
        life = "stable"
    elif p.track.step == LAST_STEP or (creature.nonlethal and creature.nonlethal > buffer) or _senseless(p):
        life = "unconscious"
    else:
        return p, hp, "disabled" if fierce or buffer == creature.nonlethal else "standing"
    p.fallen = p.fallen or profile(p.creature, p.options, down=True)
    return p.fallen, hp, life


@steady
def _senseless(p: Profile) -> bool:
    if "petrified" in p.has or "asleep" in p.has:
        return True
    return any(is_spent(p, ability) for ability in (*p.ability_damage, *p.ability_drain))
