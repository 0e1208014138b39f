"""Adding creatures to the campaign, and editing them."""

from typing import Literal

from limiar.model import commands as c
from limiar.model.creature import Creature
from limiar.model.events import Edited, FeatureSwitched
from limiar.model.refusal import Refusal
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Side
from limiar.rules import death, effects
from limiar.rules.game import Game


def usual_side(sheet: Sheet) -> Side:
    return "party" if sheet.role in ("pc", "companion") else "foes"


def _by_role(sheet: Sheet) -> dict[str, str]:
    return {
        "side": usual_side(sheet),
        "reactions": "ask" if sheet.role == "pc" else "never",
    }


def create(game: Game, sheet: Sheet, number: int = 0) -> str:
    creature = Creature(id=game.new_id(), sheet=sheet, number=number).but(**_by_role(sheet))
    game.campaign = game.campaign.with_creature(creature)
    if "incorporeal" in sheet.subtypes:
        effects.put(game, creature.id, "incorporeal", logged=False)
    return creature.id


def add_creatures(game: Game, command: c.AddCreatures) -> None:
    for sheet in command.sheets:
        who = create(game, sheet)
        game.update(who, reactions=command.reactions or game[who].reactions)


def edit_sheet(game: Game, command: c.EditSheet) -> None:
    who, sheet = command.who, command.sheet
    with effects.watching(game, who):
        if sheet.role != game[who].sheet.role:
            game.update(who, **_by_role(sheet))
        _log_switches(game, who, sheet)
        game.update(who, sheet=sheet)
        effects.discard(game, who, *(e for e in game[who].effects if e.item and not sheet.item(e.item)))


def _log_switches(game: Game, who: str, sheet: Sheet) -> None:
    """Feats such as rage, switched on or off in a fight."""
    if game.fight.fighting(who):
        for old, new in zip(game[who].sheet.features, sheet.features, strict=False):
            if old.name == new.name and old.active != new.active:
                game.emit(FeatureSwitched(who=game.who(who), name=new.name, active=new.active))


def edit_creature(game: Game, command: c.EditCreature) -> None:
    who = command.who
    before = game.numbers(who)

    def log(
        stat: Literal["hp", "temporary_hp", "nonlethal", "surges", "hero_points"], old: int, new: int
    ) -> None:
        if old != new:
            game.emit(Edited(who=game.who(who), stat=stat, before=old, after=new))

    with effects.watching(game, who):
        if command.owner is not None:
            game.update(who, owner=game[command.owner].id if command.owner not in ("", who) else None)
        if command.hp is not None:
            game.update(who, wounds=max(0, before.max_hp.total - command.hp), dead=False)
            game.update(who, stable=before.creature.stable and command.hp < 0)
            log("hp", before.hp, game.numbers(who).hp)
            death.check_hit_points(game, who)
        if command.temporary_hp is not None:
            game.update(who, temporary_hp=command.temporary_hp)
            log("temporary_hp", before.creature.temporary_hp, command.temporary_hp)
        if command.nonlethal is not None:
            game.update(who, nonlethal=command.nonlethal)
            log("nonlethal", before.creature.nonlethal, command.nonlethal)
        if command.surges is not None:
            game.update(who, surges_spent=max(0, before.surges.total - command.surges))
            log("surges", before.surges_left, game.numbers(who).surges_left)
        if command.hero_points is not None:
            if before.hero_points is None:
                game.refuse(Refusal("not_a_hero", game.who(who)))
            # Going down spends the game session's point first; going up earns.
            session = before.creature.session_point and command.hero_points >= before.hero_points
            game.update(who, session_point=session, earned_points=command.hero_points - session)
            log("hero_points", before.hero_points, command.hero_points)


def repair(game: Game, command: c.Repair) -> None:
    who, item = command.who, game[command.who].sheet.item(command.item)
    if item is None:
        game.refuse(Refusal("gone"))
    game.update_item(who, item.but(damage=0))
    for effect in game[who].records("broken"):
        if effect.item == item.id:
            effects.end(game, who, effect.id)


def set_side(game: Game, command: c.SetSide) -> None:
    for who in command.targets:
        game.update(who, side=command.side)


def set_reactions(game: Game, command: c.SetReactions) -> None:
    for who in command.targets:
        game.update(who, reactions=command.reactions)
