"""What a command is called after "Undo:"."""

from collections.abc import Iterable

from limiar.model import commands as c
from limiar.model.campaign import Campaign
from limiar.ui.text.language import say, translate
from limiar.ui.text.name_table import name_table
from limiar.ui.text.names import effect_name, who_name


def command_label(command: c.Command, campaign: Campaign) -> str:
    """`campaign` supplies names. It may be from before or after the command, so any of them may be gone."""
    return _label(type(command)).format(who=_subject(command, campaign), effect=_effect(command, campaign))


@name_table
def _label() -> dict[type[c.Command], str]:
    return {
        c.RenameCampaign: translate("Command", "rename the campaign"),
        c.AddCreatures: translate("Command", "add {who}"),
        c.EditSheet: translate("Command", "edit the sheet of {who}"),
        c.EditCreature: translate("Command", "adjust {who}"),
        c.SetReactions: translate("Command", "set the reactions of {who}"),
        c.DeleteCreatures: translate("Command", "delete {who}"),
        c.Join: translate("Command", "bring {who} into the fight"),
        c.AddCopies: translate("Command", "add {who}"),
        c.Leave: translate("Command", "take {who} out of the fight"),
        c.Place: translate("Command", "move {who}"),
        c.RollInitiative: translate("Command", "roll initiative"),
        c.SetInitiative: translate("Command", "set the initiative of {who}"),
        c.Reorder: translate("Command", "reorder {who}"),
        c.StartFight: translate("Command", "start the fight"),
        c.NextTurn: translate("Command", "next turn"),
        c.EndFight: translate("Command", "end the fight"),
        c.AddEffect: translate("Command", "{effect} on {who}"),
        c.EditEffects: translate("Command", "change {effect}"),
        c.EndEffects: translate("Command", "remove {effect}"),
        c.Climb: translate("Command", "climb by {who}"),
        c.SetStep: translate("Command", "set the step of {who}"),
        c.Attack: translate("Command", "attack by {who}"),
        c.Damage: translate("Command", "damage to {who}"),
        c.Heal: translate("Command", "heal {who}"),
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
    if not isinstance(command, c.EditEffects | c.EndEffects):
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
