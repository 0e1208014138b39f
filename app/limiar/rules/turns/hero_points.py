"""Earning hero points, and spending them on anything but a roll."""

from limiar.model import commands as c
from limiar.model.events import GameSessionBegan, HeroPointEarned, HeroPointKept, Reminded, StoryArcEnded
from limiar.model.questions import Option, Question
from limiar.model.refusal import Refusal
from limiar.model.vocabulary import Merit
from limiar.rules.game import rolls
from limiar.rules.game.game import Game
from limiar.rules.health import death, effects, saves
from limiar.rules.stats.stacking import fixed
from limiar.rules.turns import interruptions


def _heroes(game: Game) -> list[str]:
    return [creature.id for creature in game.campaign.creatures.values() if creature.sheet.role == "pc"]


def _not_a_hero(game: Game, who: str) -> Refusal | None:
    return None if game[who].sheet.role == "pc" else Refusal("not_a_hero", game.who(who))


def _earn(game: Game, who: str, merit: Merit) -> None:
    game.update(who, earned_points=game[who].earned_points + 1)
    game.emit(HeroPointEarned(who=game.who(who), merit=merit, total=game.numbers(who).hero_points or 0))


def award(game: Game, command: c.AwardHeroPoint) -> None:
    heroes = [who for who in command.targets if not _not_a_hero(game, who)]
    if command.targets and not heroes:
        game.refuse(Refusal("not_a_hero", game.who(command.targets[0])))
    for who in heroes:
        _earn(game, who, command.merit)


def new_game_session(game: Game, _: c.NewGameSession) -> None:
    game.become(game.campaign.but(game_session=game.campaign.game_session + 1))
    game.emit(GameSessionBegan(number=game.campaign.game_session))
    for who in _heroes(game):
        game.update(who, session_point=True)


def end_story_arc(game: Game, _: c.EndStoryArc) -> None:
    game.emit(StoryArcEnded(number=game.campaign.story_arc))
    game.become(game.campaign.but(story_arc=game.campaign.story_arc + 1))
    for who in _heroes(game):
        game.update(who, cheated_death=False)
        if not game[who].dead:
            _earn(game, who, "arc")


def revive(game: Game, command: c.Revive) -> None:
    """It comes back with 1 hit point, free of whatever was killing it."""
    who = command.who
    if not game[who].dead:
        game.refuse(Refusal("not_dead", game.who(who)))
    with effects.watching(game, who):
        effects.end_all(game, who, "bleeding", "dying", "drained")
        death.relieve_constitution(game, who)
        game.update(who, dead=False, nonlethal=0, wounds=game.numbers(who).max_hp.total - 1)
    if not _not_a_hero(game, who):
        _earn(game, who, "returned_to_life")


def spend(game: Game, command: c.SpendHeroPoint) -> None:
    who, use = command.who, command.use
    if refusal := _not_a_hero(game, who):
        game.refuse(refusal)
    if not rolls.has_hero_point(game, who):
        game.object_to(Refusal("no_hero_points", game.who(who)))
    if use == "act_now":
        rolls.spend_hero_point(game, who, use)
        interruptions.break_in(game, who, one_action=True)
    elif use == "cheat_death":
        _cheat_death(game, who, command.target or who)
    elif not game.agrees(Question(use, game.who(who), options=(Option("yes"), Option("no")))):
        game.emit(HeroPointKept(who=game.who(who), use=use))
    else:
        rolls.spend_hero_point(game, who, use)
        if use == "special_action" and command.ignores_dr:
            lasts = effects.through_next_turn(game, who) if game.fight.fighting(who) else {}
            effects.put(game, who, "ignoring_dr", **lasts)
        elif use == "special_action" and command.check:
            saves.roll(game, who, command.check, None if command.dc is None else fixed(command.dc))
        elif use == "special_action":
            game.emit(Reminded(who=game.who(who), about="hard_attack"))


def _cheat_death(game: Game, who: str, target: str) -> None:
    if not game[target].dead:
        game.refuse(Refusal("not_dead", game.who(target)))
    if death.guardian(game.campaign, target) != who:
        game.object_to(Refusal("not_its_companion", game.who(who), other=game.who(target)))
    if game[who].cheated_death:
        game.object_to(Refusal("already_cheated_death", game.who(who)))
    death.cheat(game, target, who)
