"""Feats and other features, in words for a reader who has no program to apply them."""

from limiar.content.feats import listings, parsed, shown_features
from limiar.model.powers import Feature
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import fold, say, translate
from limiar.text.names import part_name
from limiar.text.notes import own_text
from limiar.text.summaries import dotted, feature_summary
from limiar.text.summaries.spell_lines import casting, per_day
from limiar.text.traits import unlisted_talents
from limiar.ui.printing.blocks import section
from limiar.ui.printing.flow import Strip
from limiar.ui.printing.lettering import BODY, Style, prose
from limiar.ui.printing.powers import action_text, daily_uses


def feature_section(
    numbers: Numbers, width: float, style: Style = BODY, feats_explained: bool = True
) -> list[Strip]:
    strips = [
        *feature_lines(numbers, width, style, feats_explained),
        *daily_uses(numbers, numbers.sheet.features, width),
    ]
    if not numbers.sheet.powers and not any(numbers.sheet.spell_slots):
        strips += prose(casting(numbers), width, style)  # There is no list of spells to say it.
    counted = any(one.modifiers and numbers.is_on(one) for one in numbers.sheet.features)
    remark = translate("Print", "constant bonuses are already in the totals") if counted else ""
    return section(part_name("features"), width, strips, remark)


def feature_lines(numbers: Numbers, width: float, style: Style, feats_explained: bool) -> list[Strip]:
    """What has to be remembered in a fight comes first, and bare names last."""
    sheet = numbers.sheet
    told = _explained if feats_explained else _named
    sheet = sheet.but(features=tuple(map(told, shown_features(sheet))))
    listed = sorted(sheet.features, key=lambda one: not (one.triggers or one.use == "switch"))
    entries = [
        (say(one.name), _effect(one, numbers))
        for one in listed
        if not (sheet.sneak_dice and _only_names_sneak_dice(one))
    ]
    entries += [(name, "") for name in unlisted_talents(sheet)]
    if sheet.sneak_dice:
        entries.insert(0, (translate("Print", "Sneak attack"), f"+{sheet.sneak_dice}d6"))
    strips = [
        line for name, text in entries if text for line in prose(text, width, style, name and f"{name}.")
    ]
    return strips + prose("", width, style, ", ".join(name for name, text in entries if name and not text))


def _explained(feature: Feature) -> Feature:
    """A feat that was typed or imported as a bare name takes the catalogue's words."""
    taken = None if feature.text or feature.modifiers else parsed(feature.name)
    return feature.but(text=listings()[taken.key].text) if taken else feature


def _named(feature: Feature) -> Feature:
    """A catalogue feat with nothing to switch on or to roll is left as its name."""
    taken = None if feature.triggers or feature.use == "switch" else parsed(feature.name)
    usual = taken and feature.text == listings()[taken.key].text
    return Feature(name=feature.name) if usual else feature


def _only_names_sneak_dice(feature: Feature) -> bool:
    """As an import lists them. Words of the GM's own are kept."""
    rest = fold(say(feature.text)).removeprefix("sneak attack").removeprefix("ataque furtivo")
    return feature.key == "sneak_attack" and not feature.grants and not rest.strip("+0123456789d(). ")


def _effect(feature: Feature, numbers: Numbers) -> str:
    text, on = own_text(feature), numbers.is_on(feature) and not feature.during
    if any((power.name, power.text) == (feature.name, feature.text) for power in numbers.sheet.powers):
        text = ""  # the power prints it
    gist = feature_summary(_beyond_its_text(feature, on) if text else feature, numbers)
    gist = "" if on and text and parsed(feature.name) else gist  # a feat's sentence says it all
    if gist and not on:
        gist = translate("Print", "When used, apply: {list}").format(list=gist)
    cost = "" if feature.use != "switch" or feature.cost == "free" else action_text(feature.cost)
    noted = dotted((gist, cost, per_day(numbers.allowance(feature)[1]) if feature.daily_uses else ""))
    if not (text and noted):
        return text or noted
    return f"{text if text[-1] in '.!?…' else text + '.'} {noted[0].upper()}{noted[1:]}."


def _beyond_its_text(feature: Feature, on: bool) -> Feature:
    """The dice, DCs and amounts. What is switched off is in none of the sheet's totals, so it stays."""
    told = tuple(
        one for one in feature.triggers if one.save or any(each.do != "try" for each in one.outcomes)
    )
    return feature.but(modifiers=() if on else feature.modifiers, talents=(), triggers=told)
