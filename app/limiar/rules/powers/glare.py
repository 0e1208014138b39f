"""What the sun, and magic as strong, does to creatures that are made for the dark."""

from limiar.model.effects import Origin
from limiar.model.payloads import EffectSpec
from limiar.model.powers import Feature
from limiar.rules.field import board, light
from limiar.rules.game.game import Game
from limiar.rules.health import effect_commands, effects

_DAYLIGHT = 2  # steps of magical light
# Among what it has weathered: it suffers only as it comes in, so the GM can undo that.
_GLARE, _SUN = "glare", "sun"
_BLINDED = EffectSpec(what="blinded", rounds=1)
_DAZZLED = EffectSpec(what="dazzled", kind="temporary")
_POWERLESS = EffectSpec(what="custom", kind="temporary", conditions=("staggered",), talents=("powerless",))


def settle(game: Game) -> None:
    campaign, fight = game.campaign, game.fight
    battle_map = campaign.map if fight.map else None
    sunlit = battle_map is not None and battle_map.light == "sunlit"
    shining = sunlit or (bool(fight.zones) and any(zone.light >= _DAYLIGHT for zone in fight.zones))
    creatures = campaign.creatures
    for who in fight.combatants:
        if shining or creatures[who].weathered:
            _adapt(game, who, sunlit)


def _adapt(game: Game, who: str, sunlit: bool) -> None:
    creature, profile = game[who], game.numbers(who).profile
    if creature.dead or profile.talents.isdisjoint(("light_sensitivity", "sunlight_powerlessness")):
        return
    steps = light.net_steps([zone.light for zone in board.zones(game.campaign) if who in zone.inside])
    in_the_sun = sunlit and steps >= 0
    for frail in profile.features:
        if "light_sensitivity" in frail.talents:
            sudden = [_BLINDED] if "light_blindness" in frail.talents and not sunlit else []
            _expose(game, who, frail, _GLARE, [*sudden, _DAZZLED], exposed=in_the_sun or steps >= _DAYLIGHT)
        if "sunlight_powerlessness" in frail.talents:
            _expose(game, who, frail, _SUN, [_POWERLESS.but(name=frail.name)], exposed=in_the_sun)


def _expose(
    game: Game, who: str, frail: Feature, mark: str, specs: list[EffectSpec], *, exposed: bool
) -> None:
    """The last of `specs` holds for as long as it stays there."""
    creature = game[who]
    if exposed == (mark in creature.weathered):
        return
    others = tuple([other for other in creature.weathered if other != mark])
    game.update(who, weathered=(*others, mark) if exposed else others)
    held = [effect for effect in creature.records(specs[-1].what) if effect.source == frail.key]
    with effects.watching(game, who):
        if not exposed:
            for effect in held:
                effects.end(game, who, effect.id, "expired")
        elif not held:
            for spec in specs:
                effect_commands.inflict(game, who, spec, Origin(name=frail.name))
