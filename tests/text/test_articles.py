import re
from typing import get_args

import pytest

from limiar.content.reference import chapters, entries
from limiar.model.base import Language
from limiar.model.breakdown import Source
from limiar.model.options import Options
from limiar.model.refusal import Reason, Refusal
from limiar.model.vocabulary import CONDITIONS, EffectType
from limiar.text import rule_links, units
from limiar.text.articles import article
from limiar.text.language import using_language
from limiar.ui.workspaces.reference.search import search


def test_every_source_reason_effect_and_option_leads_to_an_entry():
    leads = {
        **{("source", source): rule_links.for_source(source) for source in get_args(Source)},
        **{("reason", reason): rule_links.for_refusal(Refusal(reason)) for reason in get_args(Reason)},
        **{("effect", what): rule_links.for_effect(what) for what in get_args(EffectType)},
        **{("option", field): rule_links.for_option(field) for field in Options.model_fields},
    }
    assert [start for start, entry_id in leads.items() if entry_id not in entries()] == []


def test_being_unable_to_act_leads_to_the_cause():
    assert rule_links.for_refusal(Refusal("cannot_act", what="stunned")) == "stunned"
    assert rule_links.for_refusal(Refusal("cannot_act", life="dying")) == "life"


@pytest.mark.parametrize("language", get_args(Language))
def test_every_entry_is_whole(language):
    assert len(entries()) == sum(len(chapter.entries) for chapter in chapters())
    with using_language(language):
        for shown in map(article, entries()):
            texts = [shown.title, shown.summary, *shown.paragraphs, *shown.rulings, *sum(shown.table, ())]
            assert all(text and "{" not in text for text in texts), shown.id
            assert len({len(row) for row in shown.table}) <= 1, shown.id
            assert shown.related, shown.id
            assert set(shown.related) <= entries().keys() - {shown.id}, shown.id


def test_both_languages_give_the_same_figures():
    for entry in entries().values():
        for text in filter(None, (entry.summary, *entry.table, *entry.paragraphs, *entry.rulings)):
            assert set(re.findall(r"\d+", text.en)) == set(re.findall(r"\d+", text.pt_BR)), text.en


def test_the_conditions_are_on_the_screen_and_keep_no_second_summary():
    assert all(entries()[name].on_screen and entries()[name].summary is None for name in CONDITIONS)


@pytest.mark.parametrize(("chosen", "expected"), [("metric", "9 m"), ("imperial", "30 ft")])
def test_measures_follow_the_gms_units(monkeypatch, chosen, expected):
    monkeypatch.setattr(units, "_units", chosen)
    with using_language("en"):
        assert f"within {expected}." in article("sneak_attack").paragraphs[0]


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("caido", "prone"),
        ("CAÍDO", "prone"),
        (" prone ", "prone"),
        ("desprevenido", "surprised"),
        ("fole", "second_wind"),
        ("CMD", "maneuvers"),
        ("limiar", "surges"),
        ("misericordia golpe", "coup_de_grace"),
        ("adamantine", "damage_order"),
    ],
)
def test_search_puts_the_likeliest_entry_first(query, first):
    assert search(query)[0] == first


@pytest.mark.parametrize("query", ["", "(*", "prone adamantine"])
def test_search_needs_every_word(query):
    assert search(query) == []
