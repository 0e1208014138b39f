import pytest

from limiar import build_sheet
from limiar.content.building.ancestries import ancestries
from limiar.content.building.choices import choices_of
from limiar.content.building.classes import stock_classes
from limiar.content.building.editing import with_choice
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import say, using_language
from limiar.text.summaries import ability_summary


def everyone():
    yield from (build_sheet("", key.replace("_", "-"), {}, {}) for key in ancestries())
    for key in stock_classes():
        sheet = build_sheet("", "", {key: 20}, {})
        for choice in choices_of(sheet.build):
            sheet = with_choice(sheet, choice.key, *list(choice.options)[-len(choice.levels) :])
        yield sheet


@pytest.mark.parametrize("language", ["en", "pt_BR"])
def test_every_feature_is_worded(qapp, language):
    with using_language(language):
        for sheet in everyone():
            for ability in sheet.features_and_powers:
                words = say(ability.name) + say(ability.text) + ability_summary(ability, Numbers.fresh(sheet))
                assert say(ability.text), ability.key
                assert not any(mark in words for mark in ("{", "_", "None")), words
