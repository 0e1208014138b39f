"""What a creature does to whom it holds, where its paragraph asks an action to get the victim there."""

from limiar.importing.specials.prose import SENTENCE, setting
from limiar.model.payloads import Payload
from limiar.model.powers import Feature, Power


def as_an_act(feature: Feature, paragraph: str) -> Power | None:
    """Once a round, for that action. None where holding the victim is enough."""
    if not feature.triggers or any(trigger.on != "holding" for trigger in feature.triggers):
        return None
    said = (one for one in SENTENCE.split(paragraph) if "grappled" in one or "grabbed" in one)
    cost = next(filter(None, (setting(one, one, one).cost for one in said)), "free")
    saved = [trigger for trigger in feature.triggers if trigger.save]
    if cost == "free" or len(saved) > 1:
        return None
    first = (saved or feature.triggers)[0]
    sure = tuple(one for trigger in feature.triggers if trigger is not first for one in trigger.outcomes)
    power = Power(name=feature.name, text=feature.text, cost=cost, on_held=True, recharge="1")
    return power.but(**{name: getattr(first, name) for name in Payload.model_fields}).but(
        outcomes=(*first.outcomes, *sure),
        if_saved=(*first.if_saved, *sure) if saved else (),
        narrated=any(trigger.narrated for trigger in feature.triggers),
    )
