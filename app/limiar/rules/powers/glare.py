"""What the sun, and magic as strong, does to eyes that are made for the dark."""

from limiar.model.effects import Origin
from limiar.model.payloads import EffectSpec
from limiar.model.powers import key_of
from limiar.rules.field import board, light
from limiar.rules.game.game import Game
from limiar.rules.health import effect_commands, effects

_DAYLIGHT = 2  # steps of magical light
_MARK = "glare"  # among what it has weathered: it is dazzled only as it comes in, so the GM can undo that
_BLINDED = EffectSpec(what="blinded", rounds=1)
_DAZZLED = EffectSpec(what="dazzled", kind="temporary")


def settle(game: Game) -> None:
    campaign, fight = game.campaign, game.fight
    battle_map = campaign.map if fight.map else None
    sunlit = battle_map is not None and battle_map.light == "sunlit"
    shining = sunlit or (bool(fight.zones) and any(zone.light >= _DAYLIGHT for zone in fight.zones))
    for who in fight.combatants:
        if shining or campaign.creatures[who].weathered:
            _adapt(game, who, sunlit)


def _adapt(game: Game, who: str, sunlit: bool) -> None:
    creature, profile = game[who], game.numbers(who).profile
    frail = next((one for one in profile.features if "light_sensitivity" in one.talents), None)
    if frail is None or creature.dead:
        return
    around = [zone for zone in board.zones(game.campaign) if who in zone.inside]
    steps = light.net_steps([zone.light for zone in around])
    exposed = steps >= (0 if sunlit else _DAYLIGHT)
    if exposed == (_MARK in creature.weathered):
        return
    others = tuple([mark for mark in creature.weathered if mark != _MARK])
    game.update(who, weathered=(*others, _MARK) if exposed else others)
    dazzles = [effect for effect in creature.records("dazzled") if effect.source == key_of(frail.name)]
    with effects.watching(game, who):
        if not exposed:
            for effect in dazzles:
                effects.end(game, who, effect.id, "expired")
        elif not dazzles:
            if "light_blindness" in frail.talents and not sunlit:
                effect_commands.inflict(game, who, _BLINDED, Origin(name=frail.name))
            effect_commands.inflict(game, who, _DAZZLED, Origin(name=frail.name))
