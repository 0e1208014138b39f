"""Dying, stabilizing and death."""

from limiar.model.campaign import Campaign
from limiar.model.events import DeathCheated, Reminded, StabilizationRolled
from limiar.model.questions import Option, Question
from limiar.rules.game import rolls
from limiar.rules.game.game import Game
from limiar.rules.health import effects
from limiar.rules.stats.checks import ability_check
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.scores import con_ability
from limiar.rules.stats.stacking import fixed

STABILIZE_DC = 15


def guardian(campaign: Campaign, who: str) -> str | None:
    """Who could cheat its death: itself, or an owner who is there."""
    creature, present = campaign.creatures[who], campaign.fight.combatants
    if creature.sheet.role == "pc":
        return who
    owner = campaign.creatures.get(creature.owner or "")
    return owner.id if owner and not owner.dead and (owner.id in present or who not in present) else None


def _savior(game: Game, who: str) -> str | None:
    hero = guardian(game.campaign, who)
    return hero if hero and rolls.has_hero_point(game, hero) and not game[hero].cheated_death else None


def postpone(game: Game, who: str) -> bool:
    """A death that could be cheated waits, so that nothing lands on the survivor.

    Returns whether the caller is to `resume` it.
    """
    if who in game.reprieved or not _savior(game, who):
        return False
    game.reprieved[who] = False
    return True


def resume(game: Game, who: str) -> None:
    if game.reprieved.pop(who, False):
        die(game, who)


def die(game: Game, who: str) -> None:
    if who in game.reprieved:
        game.reprieved[who] = True
    if game[who].dead or who in game.reprieved:
        return
    if hero := _savior(game, who):
        asked = Question(
            "cheat_death", game.who(hero), options=(Option("yes"), Option("no")), target=game.who(who)
        )
        if game.agrees(asked):
            cheat(game, who, hero)
            return
    with effects.watching(game, who):
        game.update(who, dead=True, stable=False)
        effects.discard(game, who, *[effect for effect in game[who].effects if effect.until_first_turn])
    effects.part(game, who)
    if any(effect.summoned for effect in game[who].effects):
        game.unsummoned.append(who)
    game.abilities.announce("death", who)


def cheat(game: Game, who: str, hero: str) -> None:
    rolls.spend_hero_point(game, hero, "cheat_death")
    game.update(hero, cheated_death=True)
    story = str(game.ask(Question("story", game.who(hero), target=game.who(who))))
    with effects.watching(game, who):
        game.emit(DeathCheated(who=game.who(who), story=story))
        effects.end_all(game, who, "dying", "bleeding")  # or it would not stay stable
        relieve_constitution(game, who, keep=2)  # with only 1, its −1 hp would kill it
        _relieve_drain(game, who)
        game.update(who, dead=False, stable=True, wounds=game.numbers(who).max_hp.total + 1)
    effects.part(game, who)  # or the next squeeze would kill it after all
    effects.end_all(game, who, "swallowed")


def relieve_constitution(game: Game, who: str, keep: int = 1) -> None:
    """Whoever is brought back has at least so many points of it."""
    creature = game[who]
    most = max(0, (creature.sheet.abilities.get("con", 10) or 1) - keep)
    drain = min(creature.ability_drain.get("con", 0), most)
    damage = min(creature.ability_damage.get("con", 0), most - drain)
    for field, points in (("ability_drain", drain), ("ability_damage", damage)):
        lost = {**getattr(creature, field), "con": points}
        game.update(who, **{field: {ability: n for ability, n in lost.items() if n}})


def _relieve_drain(game: Game, who: str) -> None:
    """It keeps its last level."""
    spare = game[who].sheet.level - 1
    for effect in game[who].records("drained"):
        levels = min(spare, effect.steps + effect.cut)
        spare -= levels
        if levels:
            steps = min(levels, effect.steps)
            effects.replace(game, who, effect.but(steps=steps, cut=levels - steps))
        else:
            effects.discard(game, who, effect)


def is_fatal(numbers: Numbers) -> bool:
    """Wounds alone do not kill a creature whose regeneration is working."""
    regenerating = numbers.sheet.regeneration and not numbers.creature.regeneration_stopped
    if numbers.hp > numbers.dead_at or regenerating:
        return False
    # What falls apart at 0 is stable only if its death was cheated.
    return not (numbers.dead_at == 0 and numbers.hp == -1 and numbers.creature.stable)


def check_hit_points(game: Game, who: str) -> None:
    numbers = game.numbers(who)
    if is_fatal(numbers):
        die(game, who)
    elif numbers.hp <= numbers.dead_at and not numbers.creature.dead:
        game.emit(Reminded(who=game.who(who), about="regenerates"))


def settle(game: Game) -> None:
    """Hit points also fall with no wound, as when a rage or a spell ends."""
    if not game.near_death:
        return
    for who in sorted(game.near_death):
        if who in game.campaign.creatures and is_fatal(game.numbers(who)):
            die(game, who)
    game.near_death.clear()


def check_drain(game: Game, who: str) -> None:
    drains = game[who].records("drained")
    left = game[who].sheet.level - sum(effect.steps + effect.cut for effect in drains)
    if left <= 0:
        game.emit(Reminded(who=game.who(who), about="drained_out"))
        die(game, who)
    elif len(drains) > 1:  # The track stops counting at four.
        game.emit(Reminded(who=game.who(who), about="drained", count=left))


def stabilize(game: Game, who: str) -> None:
    effects.discard(game, who, *game[who].records("dying"))
    game.update(who, stable=game.numbers(who).hp < 0)


def lose_hit_point(game: Game, who: str) -> None:
    """Ebbing life or overexertion: nothing reduces it, and it drops no step."""
    game.update(who, wounds=game[who].wounds + 1, stable=False)


def roll_to_stabilize(game: Game, who: str, *, bled: bool, quiet: bool) -> None:
    p = game.numbers(who).profile
    question = Question(
        "stabilize",
        game.who(who),
        bonus=ability_check(p, con_ability(p)),
        against=fixed(STABILIZE_DC),
        quiet=quiet,
    )
    roll = None if bled else rolls.d20(game, question)
    stable = roll is not None and roll.total >= STABILIZE_DC
    with effects.watching(game, who):
        (stabilize if stable else lose_hit_point)(game, who)
        game.emit(
            StabilizationRolled.unchecked(
                who=game.who(who), roll=roll, stable=stable, hp=game.numbers(who).hp
            )
        )
        check_hit_points(game, who)
