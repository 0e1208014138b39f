"""What a block in English reads like in Portuguese."""

import pytest

from blocks import block, imported
from limiar.content.glossary import glossary
from limiar.importing.specials.naming import usual_name
from limiar.text.language import say, using_language


def in_portuguese(text):
    with using_language("pt_BR"):
        return say(text)


@pytest.mark.parametrize(
    ("printed", "name"),
    [
        ("ink cloud", "Nuvem de tinta"),
        ("cat's luck", "Sorte felina"),
        ("detect thoughts", "Detectar pensamentos"),
        ("susceptible to salt", "Suscetível a sal"),
        ("vulnerable to sunlight", "Vulnerabilidade à luz do sol"),
        ("vulnerability to protection from evil", "Vulnerabilidade a proteção contra o mal"),
    ],
)
def test_an_ability_with_no_shape_is_named(printed, name):
    assert name in [in_portuguese(one.name) for one in imported(block(attacks=printed)).sheet.features]


def test_every_name_in_the_glossary_is_found():
    assert [name for name in glossary().abilities if not usual_name(name)] == []


@pytest.mark.parametrize(
    ("printed", "line"),
    [
        ("breath weapon (30-ft. cone, DC 17, 6d6 fire)", "Sopro (9 m em cone, CD 17, 6d6 de fogo)"),
        ("channel negative energy 4/day (DC 17, 5d6)", "Canalizar energia negativa 4/dia (CD 17, 5d6)"),
        ("lay on hands (2d6, 5/day)", "(2d6, 5/dia)"),
        ("vortex (DC 15, only in a swamp)", "Vórtice (DC 15, only in a swamp)"),
    ],
)
def test_printed_numbers_are_translated_whole_or_not_at_all(printed, line):
    abilities = imported(block(attacks=printed)).sheet.features_and_powers
    assert any(in_portuguese(one.text).endswith(line) for one in abilities)


def test_the_longest_name_of_a_sense_wins():
    sheet = imported(block().replace("darkvision 60 ft.", "scent metals 90 ft., scent")).sheet
    assert in_portuguese(sheet.senses) == "farejar metais 27 m, faro"


def test_a_dragon_is_named_without_the_family_that_an_index_gives():
    sheet = imported(block().replace("Fen Lurker", "Dragon, Chromatic, Red, Young")).sheet
    assert in_portuguese(sheet.name) == "Dragão vermelho jovem"
