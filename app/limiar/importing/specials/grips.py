"""What a creature does to whom it holds, where its paragraph asks an action to get the victim there."""

from limiar.importing.specials.prose import SENTENCE, setting
from limiar.model.payloads import EffectSpec
from limiar.model.powers import Feature, Power


def as_an_act(feature: Feature, paragraph: str) -> Power | None:
    """After that action it works each round, until the victim is free. None where a hold is enough."""
    if not feature.triggers or any(trigger.on != "holding" for trigger in feature.triggers):
        return None
    said = (one for one in SENTENCE.split(paragraph) if "grappled" in one or "grabbed" in one)
    cost = next(filter(None, (setting(one, one, one).cost for one in said)), "free")
    if cost == "free":
        return None
    each_round = tuple(trigger.but(on="turn_start") for trigger in feature.triggers)
    gripped = EffectSpec(what="custom", kind="temporary", ends_on="release", triggers=each_round)
    narrated = any(trigger.narrated for trigger in feature.triggers)
    return Power(
        name=feature.name,
        text=feature.text,
        cost=cost,
        on_held=True,
        whom="foes",
        narrated=narrated,
        outcomes=(gripped,),
    )
