"""What a creature has spent, and what is recharging."""

from limiar.model.commands import SetSpent
from limiar.model.dice import parse_dice
from limiar.model.events import Recharged
from limiar.model.powers import Feature, Power
from limiar.model.questions import Option, Question
from limiar.model.refusal import Refusal
from limiar.rules.game.game import Game


def set_spent(game: Game, command: SetSpent) -> None:
    who, key = command.who, command.key
    record(game, who, key, command.spent)
    game.update(who, recharging={other: n for other, n in game[who].recharging.items() if other != key})


def record(game: Game, who: str, key: str, spent: int) -> None:
    game.update(who, spent={other: n for other, n in {**game[who].spent, key: spent}.items() if n})


def spend(game: Game, who: str, ability: Power | Feature) -> None:
    numbers = game.numbers(who)
    if isinstance(ability, Power) and (rounds := numbers.creature.recharging.get(ability.uses_key)):
        game.object_to(Refusal("recharging", game.who(who), name=ability.name, value=rounds))
    left, takes = numbers.uses_left(ability), ability.takes if isinstance(ability, Power) else 1
    if left is not None and left < takes:
        unprepared = isinstance(ability, Power) and ability.is_prepared and not ability.daily_uses
        game.object_to(
            Refusal("not_prepared" if unprepared else "no_uses_left", game.who(who), name=ability.name)
        )
    elif isinstance(ability, Power) and ability.casting == "converted":
        spells = {spell.uses_key: spell for spell in numbers.convertible(ability)}
        options = tuple(Option("named", key, spell.slot_level, spell.name) for key, spell in spells.items())
        ability = spells[
            game.choose(Question("give_up", game.who(who), options=options, item=ability.name)).id
        ]
    key, most = numbers.allowance(ability)
    if most:
        record(game, who, key, min(most, numbers.creature.spent.get(key, 0) + takes))


def start_recharge(game: Game, who: str, power: Power) -> None:
    if power.recharge:
        asked = Question("duration", game.who(who), parse_dice(power.recharge), item=power.name, quiet=True)
        rounds = max(1, min(999, game.roll(asked)))
        game.update(who, recharging={**game[who].recharging, power.uses_key: rounds})


def recharge(game: Game, who: str, rounds: int = 1) -> None:
    if waiting := game[who].recharging:
        game.update(who, recharging={key: left - rounds for key, left in waiting.items() if left > rounds})
        for power in game.numbers(who).powers:
            if power.uses_key in waiting and power.uses_key not in game[who].recharging:
                game.emit(Recharged(who=game.who(who), name=power.name))


def refill(game: Game, who: str) -> None:
    """A night's rest. The pool of a spell that still lasts stays as drained as it is."""
    creature = game[who]
    lasting = {effect.id for effect in creature.effects}
    lasting.update(effect.power.uses_key for effect in creature.effects if effect.power)
    spent = {key: n for key, n in creature.spent.items() if key.partition(":")[0] in lasting}
    game.update(who, spent=spent, recharging={}, switched_on=(), weathered=())
    for item in creature.sheet.items:
        if item.kind == "gear" and item.daily_charges:
            game.update_item(who, item.but(charges=item.daily_charges))
