"""Adding creatures to the campaign, and editing them."""

from typing import Literal

from limiar.model import commands as c
from limiar.model.creature import Creature
from limiar.model.events import Edited
from limiar.model.powers import Feature
from limiar.model.refusal import Refusal
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import EffectType, Side
from limiar.rules.game.game import Game
from limiar.rules.health import death, effects
from limiar.rules.stats.numbers import Numbers


def usual_side(sheet: Sheet) -> Side:
    return "party" if sheet.role in ("pc", "companion") else "foes"


def _by_role(sheet: Sheet) -> dict[str, str]:
    return {
        "side": usual_side(sheet),
        "reactions": "ask" if sheet.role == "pc" else "brief",
    }


def create(game: Game, sheet: Sheet, number: int = 0) -> str:
    creature = Creature(id=game.new_id(), sheet=sheet, number=number, switched_on=sheet.starting_switches)
    creature = creature.but(**_by_role(sheet))
    game.become(game.campaign.with_creature(creature))
    for what in _innate(sheet):
        effects.put(game, creature.id, what, logged=False)
    return creature.id


def _innate(sheet: Sheet) -> list[EffectType]:
    """The conditions that it has by nature."""
    by_nature: dict[EffectType, bool] = {
        "incorporeal": "incorporeal" in sheet.subtypes,
        "invisible": "natural_invisibility" in Numbers.fresh(sheet).talents,
    }
    return [what for what, has in by_nature.items() if has]


def add_creatures(game: Game, command: c.AddCreatures) -> None:
    for sheet in command.sheets:
        who = create(game, sheet)
        game.update(who, reactions=command.reactions or game[who].reactions)


def edit_sheet(game: Game, command: c.EditSheet) -> None:
    who, old = command.who, game[command.who].sheet
    with effects.watching(game, who):
        if command.sheet.role != old.role:
            game.update(who, **_by_role(command.sheet))
        sheet = command.sheet
        game.update(who, sheet=sheet)
        _follow_renames(game, who, old)
        if len(sheet.features) > len(old.features):
            had = {*game[who].switched_on, *(one.key for one in old.features)}
            new = (key for key in sheet.starting_switches if key not in had)
            game.update(who, switched_on=(*game[who].switched_on, *new))
        if _as_written(sheet) != _as_written(old):
            _keep(game, who)
        effects.discard(game, who, *(e for e in game[who].effects if e.item and not sheet.item(e.item)))
        effects.end_all(game, who, *(what for what in _innate(old) if what not in _innate(sheet)))
        for what in _innate(sheet):
            if what not in _innate(old) and not game[who].records(what):
                effects.put(game, who, what)
    # A number half typed must not kill. If it stands, the creature's next turn will tell.
    if len(sheet.features) == len(old.features):
        game.near_death.discard(who)


def renew_sheets(game: Game, command: c.RenewSheets) -> None:
    """Unlike an edit, it does not make a copy the GM's own."""
    for who, sheet in command.sheets.items():
        before = game[who]
        edit_sheet(game, c.EditSheet(who=who, sheet=sheet))
        gained = (key for key in sheet.starting_switches if key not in before.sheet.starting_switches)
        game.update(who, kept=before.kept, switched_on=(*game[who].switched_on, *gained))
    if command.encounters:
        game.become(game.campaign.but(encounters={**game.campaign.encounters, **command.encounters}))


def _follow_renames(game: Game, who: str, old: Sheet) -> None:
    """What is spent, recharging or switched on stays with an ability whose name is changed."""
    creature = game[who]
    before, after = (
        [one.key if isinstance(one, Feature) else one.uses_key for one in sheet.features_and_powers]
        for sheet in (old, creature.sheet)
    )
    pairs = zip(before, after, strict=True) if len(before) == len(after) else ()
    if renamed := {was: now for was, now in pairs if was not in after and now not in before}:
        game.update(
            who,
            spent={renamed.get(key, key): n for key, n in creature.spent.items()},
            recharging={renamed.get(key, key): n for key, n in creature.recharging.items()},
            switched_on=tuple(renamed.get(key, key) for key in creature.switched_on),
        )


def _as_written(sheet: Sheet) -> Sheet:
    """Without what play changes on it."""
    return sheet.but(items=tuple(item.but(place="ready", damage=0) for item in sheet.items))


def _keep(game: Game, who: str) -> None:
    if game[who].lone_copy or game[who].number:
        game.update(who, kept=True)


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
            _keep(game, who)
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
        if command.side != game[who].side:
            game.update(who, side=command.side)
            _keep(game, who)


def set_reactions(game: Game, command: c.SetReactions) -> None:
    for who in command.targets:
        game.update(who, reactions=command.reactions)
