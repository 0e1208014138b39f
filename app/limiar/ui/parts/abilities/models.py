"""Each model's captions, what it starts as, and how it reads on one line."""

from typing import Any

from limiar.model.amounts import Duration, Formula, Scale
from limiar.model.base import Frozen
from limiar.model.breakdown import Modifier
from limiar.model.items import DamageDice
from limiar.model.payloads import (
    Course,
    EffectSpec,
    Enchantment,
    Payload,
    Reduction,
    SavingThrow,
    Summon,
    Trigger,
    Variant,
)
from limiar.model.powers import Again, Form, NaturalAttack, Power
from limiar.rules.stats import scaling
from limiar.rules.stats.numbers import Numbers
from limiar.text import names
from limiar.text.figures import signed
from limiar.text.language import say, translate
from limiar.text.name_table import name_table
from limiar.text.summaries import (
    dotted,
    duration_text,
    formula_text,
    outcome_text,
    payload_summary,
    power_summary,
    trigger_summary,
)
from limiar.text.summaries.abilities import form_text, natural_attack_text
from limiar.text.summaries.gates import course_text
from limiar.text.summaries.modifiers import enchantment_text
from limiar.ui.kit.forms.paths import shape_of
from limiar.ui.kit.forms.typed import as_text
from limiar.ui.parts.abilities.caption import Caption
from limiar.ui.parts.abilities.grant_captions import grant_captions
from limiar.ui.parts.abilities.outcome_captions import outcome_captions
from limiar.ui.parts.abilities.payload_captions import payload_captions
from limiar.ui.parts.abilities.spell_captions import spell_captions

_BY_LEVEL = Scale(of="caster_level")
_STARTS: dict[type[Frozen], dict[str, object]] = {
    Duration: {"dice": "1", "count": _BY_LEVEL},
    EffectSpec: {"what": "shaken"},
    Modifier: {"stat": "attack", "value": 1},
    Power: {"name": ""},
    Reduction: {"amount": 5},
    SavingThrow: {"save": "fort"},
    Scale: {"of": _BY_LEVEL.of},
    Course: {"times": "6"},
    DamageDice: {"dice": "1d6", "type": "fire"},
    Enchantment: {"enhancement": 1},
    Summon: {"level": 1},
}


@name_table
def captions() -> dict[type[Frozen], dict[str, Caption]]:
    return payload_captions() | outcome_captions() | grant_captions() | spell_captions()


def blank(model: type[Frozen]) -> Frozen:
    return model.model_validate(_STARTS.get(model, {"dice": "1d6"} if issubclass(model, Formula) else {}))


def member_name(model: type[Frozen]) -> str:
    """Of one of the kinds that a list may hold."""
    return names.outcome_name(model.model_fields["do"].default)


def gist(part: Any, numbers: Numbers | None, power: Power | None) -> str:
    """With the numbers of its owner and of the power that it is part of, if it has them."""
    if isinstance(part, Scale):
        return _scale_text(part)
    if isinstance(part, Power):
        return dotted((say(part.name), power_summary(part, numbers)))
    whole = (power or Payload()).but(outcomes=(part,))
    fixed: Any = scaling.fix(whole, numbers.profile if numbers else None).outcomes[0]
    match fixed:
        case Trigger():
            return trigger_summary(fixed, numbers)
        case Variant():
            return dotted((say(fixed.name), payload_summary(fixed)))
        case Enchantment():
            return enchantment_text(fixed)
        case Course():
            return course_text(fixed)
        case Form():
            return form_text(fixed)
        case NaturalAttack():
            return natural_attack_text(fixed)
        case Again():
            return names.cost_name(fixed.cost)
    if isinstance(fixed, Duration):
        return duration_text(fixed)
    return formula_text(fixed) if type(fixed) is Formula else outcome_text(fixed)


def _scale_text(scale: Scale) -> str:
    """Such as "(Caster level − 1) ÷ 2 +1, at most 5"."""
    text = names.measure_name(scale.of)
    text = f"({text} − {scale.after})" if scale.after else text
    text += f" ÷ {scale.every}" if scale.every != 1 else ""
    text += f" × {as_text(shape_of(Scale, 'times'), scale.times)}" if scale.times != 1 else ""
    text += f" {signed(scale.base)}" if scale.base else ""
    capped = translate("Abilities", "{amount}, at most {most}")
    return text if scale.most is None else capped.format(amount=text, most=scale.most)
