"""A new field or outcome needs a caption, and a type that the form has a widget for."""

import pytest

from limiar.model.amounts import Formula
from limiar.model.cards import Card
from limiar.model.payloads import EffectSpec
from limiar.model.powers import Feature, Power
from limiar.text.language import using_language
from limiar.ui.kit.forms.paths import shape_of
from limiar.ui.kit.forms.typed import TypingError, as_value
from limiar.ui.parts.abilities.cells import WIDTHS
from limiar.ui.parts.abilities.models import blank, captions, gist, member_name

ROOTS = (Power, Feature, Card)
SET_IN_PLAY = {EffectSpec: {"partner", "item"}}  # ids of a creature and of its item


def reachable():
    models = list(ROOTS)
    for model in models:
        inner = (each for field in model.model_fields for each in shape_of(model, field).models)
        models += [each for each in dict.fromkeys(inner) if each not in models]
    return models


@pytest.mark.parametrize("language", ["en", "pt_BR"])
@pytest.mark.parametrize("model", reachable())
def test_every_field_has_a_caption_and_a_widget(qapp, model, language):
    with using_language(language):
        assert set(captions(model)) == set(model.model_fields) - {"do", *SET_IN_PLAY.get(model, ())}
        for field, caption in captions(model).items():
            shape = shape_of(model, field)
            assert caption.text
            assert shape.holds in (*WIDTHS, "model", "models")
            assert caption.choices or all(map(caption.naming, shape.choices))
            assert caption.choices or not shape.choices or caption.naming is not str
            assert caption.other or not (shape.choices and shape.holds == "whole")
            assert len(shape.models) < 2 or all(map(member_name, shape.models))
    assert model in (Feature, Card) or isinstance(blank(model), model)


def test_a_power_within_a_feature_reads_by_its_name(qapp):
    assert gist(Power(name="Howl"), None, None).startswith("Howl")


def test_a_share_of_nothing_is_refused_as_it_is_typed(qapp):
    with pytest.raises(TypingError):
        as_value(shape_of(Formula, "share"), "0")
    assert as_value(shape_of(Formula, "share"), "0,5") == 0.5
