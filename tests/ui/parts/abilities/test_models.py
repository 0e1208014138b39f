"""A new field or outcome needs a caption, and a type that the form has a widget for."""

import pytest

from limiar.model.cards import Card
from limiar.model.payloads import EffectSpec
from limiar.model.powers import Feature, Power
from limiar.text.language import using_language
from limiar.ui.kit.forms.paths import shape_of
from limiar.ui.parts.abilities.cells import WIDTHS
from limiar.ui.parts.abilities.models import blank, captions, member_name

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
