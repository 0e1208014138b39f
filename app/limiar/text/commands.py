"""What a command is called after "Undo:"."""

from collections.abc import Iterable, Sequence

from limiar.model import commands as c
from limiar.model.campaign import Campaign
from limiar.model.maps import Door
from limiar.model.powers import key_of
from limiar.table import Table
from limiar.text.language import say, translate
from limiar.text.name_table import name_table
from limiar.text.names import (
    ability_name,
    action_name,
    check_name,
    effect_name,
    goal_name,
    hero_use_name,
    maneuver_name,
    surge_use_name,
    who_name,
)
from limiar.text.summaries import duration_text


def undo_label(table: Table) -> str:
    return _gesture_label(table.undoes, table.undone, table.campaign) if table.undoes else ""


def redo_label(table: Table) -> str:
    return _gesture_label(table.redoes, table.campaign, table.redone) if table.redoes else ""


def _gesture_label(command: c.Command, before: Campaign, after: Campaign) -> str:
    """An edit sends all the doors, so only a comparison tells what it did."""
    label = ""
    if isinstance(command, c.EditMap) and command.id in before.maps:
        label = _door_label(before.maps[command.id].doors, command.doors or ())
    return label or command_label(command, after)


def _door_label(old: Sequence[Door], new: Sequence[Door]) -> str:
    for was, door in zip(old, new, strict=False):
        if was.wall != door.wall:
            continue
        if was.kind != door.kind:
            return translate("Command", "change a door's kind")
        if was.open != door.open and door.kind == "window":
            opening, closing = translate("Command", "open a window"), translate("Command", "close a window")
            return opening if door.open else closing
        if was.open != door.open:
            return translate("Command", "open a door") if door.open else translate("Command", "close a door")
    return ""


def command_label(command: c.Command, campaign: Campaign) -> str:
    """`campaign` supplies names. It may be from before or after the command, so any of them may be gone."""
    label = _label(type(command))
    if isinstance(command, c.Switch) and not command.on:
        label = translate("Command", "switch off {what}")
    elif isinstance(command, c.PassEffects) and command.move:
        label = translate("Command", "move {effect} from {who}")
    what = _ability(command, campaign) or _what(command)
    return label.format(who=_subject(command, campaign), effect=_effect(command, campaign), what=what)


@name_table
def _label() -> dict[type[c.Command], str]:
    return {
        c.RenameCampaign: translate("Command", "rename the campaign"),
        c.AddCreatures: translate("Command", "add {who}"),
        c.RenewSheets: translate("Command", "update the sheets"),
        c.EditSheet: translate("Command", "edit the sheet of {who}"),
        c.EditCreature: translate("Command", "adjust {who}"),
        c.SetReactions: translate("Command", "set the reactions of {who}"),
        c.DeleteCreatures: translate("Command", "delete {who}"),
        c.Join: translate("Command", "bring {who} into the fight"),
        c.AddCopies: translate("Command", "add {who}"),
        c.Leave: translate("Command", "take {who} out of the fight"),
        c.Place: translate("Command", "move {who}"),
        c.Move: translate("Command", "movement by {who}"),
        c.SetHeight: translate("Command", "set the height of {who}"),
        c.Hide: translate("Command", "hide or reveal {who}"),
        c.AddMap: translate("Command", "add the map {what}"),
        c.EditMap: translate("Command", "edit the map"),
        c.UseMap: translate("Command", "switch maps"),
        c.DeleteMap: translate("Command", "delete a map"),
        c.SaveEncounter: translate("Command", "edit the encounter {what}"),
        c.DeleteEncounter: translate("Command", "delete an encounter"),
        c.SetUpEncounter: translate("Command", "put an encounter on the table"),
        c.RollInitiative: translate("Command", "roll initiative"),
        c.SetInitiative: translate("Command", "set the initiative of {who}"),
        c.Reorder: translate("Command", "reorder {who}"),
        c.StartFight: translate("Command", "start the fight"),
        c.NextTurn: translate("Command", "next turn"),
        c.EndFight: translate("Command", "end the fight"),
        c.AddEffect: translate("Command", "{effect} on {who}"),
        c.EditEffects: translate("Command", "change {effect}"),
        c.EndEffects: translate("Command", "remove {effect}"),
        c.PassEffects: translate("Command", "copy {effect} from {who}"),
        c.Climb: translate("Command", "climb by {who}"),
        c.SetStep: translate("Command", "set the step of {who}"),
        c.Attack: translate("Command", "attack by {who}"),
        c.Advance: translate("Command", "move and attack by {who}"),
        c.Damage: translate("Command", "damage to {who}"),
        c.Heal: translate("Command", "heal {who}"),
        c.SetOptions: translate("Command", "change the campaign options"),
        c.SaveEffects: translate("Command", "change the saved effects"),
        c.SetCards: translate("Command", "edit the decks"),
        c.SetSide: translate("Command", "change the side of {who}"),
        c.HandOut: translate("Command", "loot for {who}"),
        c.SplitCoins: translate("Command", "split the coins"),
        c.LeaveLoot: translate("Command", "leave the loot"),
        c.Repair: translate("Command", "repair an item of {who}"),
        c.Delay: translate("Command", "delay by {who}"),
        c.Ready: translate("Command", "ready an action for {who}"),
        c.ActNow: translate("Command", "let {who} act now"),
        c.TakeAction: "{what} ({who})",
        c.TryManeuver: "{what} ({who})",
        c.SpendSurge: "{what} ({who})",
        c.SpendHeroPoint: "{what} ({who})",
        c.UsePower: translate("Command", "{what} by {who}"),
        c.Bestow: translate("Command", "{what} on {who}"),
        c.Dismiss: translate("Command", "dismiss a spell of {who}"),
        c.EndZone: translate("Command", "end a zone"),
        c.Switch: translate("Command", "switch on {what}"),
        c.SetSpent: translate("Command", "set the uses of {who}"),
        c.BreakFree: translate("Command", "attempt by {who} to break free"),
        c.Feint: translate("Command", "feint by {who}"),
        c.AidAnother: translate("Command", "aid by {who}"),
        c.CoupDeGrace: translate("Command", "coup de grace by {who}"),
        c.GrantTemporaryHp: translate("Command", "temporary hit points for {who}"),
        c.DamageAbility: translate("Command", "change the {what} of {who}"),
        c.RollCheck: translate("Command", "{what} roll for {who}"),
        c.SaveAgain: translate("Command", "new save for {who}"),
        c.RollDice: translate("Command", "roll {what}"),
        c.FirstAid: translate("Command", "first aid by {who}"),
        c.AwardHeroPoint: translate("Command", "hero point for {who}"),
        c.Revive: translate("Command", "bring {who} back to life"),
        c.NewGameSession: translate("Command", "new game session"),
        c.EndStoryArc: translate("Command", "end the story arc"),
        c.Rest: translate("Command", "extended rest"),
        c.PassTime: translate("Command", "let {what} pass"),
    }


def _subject(command: c.Command, campaign: Campaign) -> str:
    match command:
        case c.AddCreatures():
            return _one_or_count([say(sheet.name) for sheet in command.sheets])
        case c.AddCopies():
            name = say(command.sheet.name)
            return f"{command.count} × {name}" if command.count > 1 else name
        case c.Place():
            ids: Iterable[str] = command.squares
        case _:
            # Every other command names its creatures in one of these two fields.
            who = getattr(command, "who", None)
            ids = [who] if who else getattr(command, "targets", ())
    creatures = campaign.creatures
    return _one_or_count([who_name(creatures[i].who) if i in creatures else "" for i in ids])


def _one_or_count(names: list[str]) -> str:
    if len(names) == 1 and names[0]:
        return names[0]
    return translate("Command", "%n creature(s)", None, len(names))


def _effect(command: c.Command, campaign: Campaign) -> str:
    if isinstance(command, c.AddEffect):
        return effect_name(command.spec.what, command.spec.name)
    if not isinstance(command, c.EditEffects | c.EndEffects | c.PassEffects):
        return ""
    names = {
        effect_name(effect.what, effect.name)
        for creature in campaign.creatures.values()
        for effect in creature.effects
        if effect.id in command.effects
    }
    if len(names) == 1:
        return names.pop()
    return translate("Command", "%n condition(s)", None, len(command.effects))


def _ability(command: c.Command, campaign: Campaign) -> str:
    if not isinstance(command, c.UsePower | c.Switch):
        return ""
    key = command.power if isinstance(command, c.UsePower) else command.feature
    if not isinstance(key, str):
        return say(key.name)
    owner = campaign.creatures.get(command.who)
    abilities = owner.sheet.features_and_powers if owner else ()
    keyed = (one for one in abilities if one.key == key_of(key) or getattr(one, "uses_key", None) == key)
    return next((say(one.name) for one in keyed), key)


def _what(command: c.Command) -> str:
    match command:
        case c.TakeAction():
            what = action_name(command.action)
        case c.TryManeuver():
            what = goal_name(command.goal) if command.goal else maneuver_name(command.maneuver)
        case c.SpendSurge():
            what = surge_use_name(command.use)
        case c.SpendHeroPoint():
            what = hero_use_name(command.use)
        case c.DamageAbility():
            what = ability_name(command.ability)
        case c.RollCheck():
            what = check_name(command.check)
        case c.Bestow():
            what = say(command.power.name)
        case c.AddMap():
            what = say(command.map.name)
        case c.SaveEncounter():
            what = say(command.encounter.name)
        case c.RollDice():
            what = command.dice
        case c.PassTime():
            what = duration_text(command.rounds)
        case _:
            what = ""
    return what
