"""What an ability, a card, an effect or a modifier does, on one line. Import them from here."""

from limiar.text.summaries.abilities import (
    ability_summary,
    card_summary,
    feature_summary,
    gift_summary,
    power_summary,
    riders,
    uses_text,
    weapon_riders,
)
from limiar.text.summaries.basics import (
    dotted,
    duration_text,
    formula_text,
    reduction_text,
    time_left_text,
)
from limiar.text.summaries.modifiers import modifier_amount, modifier_text
from limiar.text.summaries.payloads import (
    effect_details,
    grant_phrases,
    ground_summary,
    level_save_text,
    next_save_text,
    outcome_text,
    payload_summary,
    remaining,
    spec_summary,
    trigger_summary,
)

# fmt: off
__all__ = [
    "ability_summary",
    "card_summary",
    "dotted",
    "duration_text",
    "effect_details",
    "feature_summary",
    "formula_text",
    "gift_summary",
    "grant_phrases",
    "ground_summary",
    "level_save_text",
    "modifier_amount",
    "modifier_text",
    "next_save_text",
    "outcome_text",
    "payload_summary",
    "power_summary",
    "reduction_text",
    "remaining",
    "riders",
    "spec_summary",
    "time_left_text",
    "trigger_summary",
    "uses_text",
    "weapon_riders",
]
# fmt: on
