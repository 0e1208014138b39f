import textwrap
import unicodedata
from pathlib import Path

import pytest

from limiar.importing import read_text
from limiar.rules.stats.numbers import Numbers

RAIDER, SAQUEADOR, BRUTE = (
    (Path(__file__).parent / name).read_text(encoding="utf-8")
    for name in ("raider.txt", "saqueador.txt", "brutamontes.txt")
)


def read(text):
    (creature,), problems = read_text(text)
    assert not problems
    return creature


def rules_of(text):
    sheet = read(text).sheet
    features = sorted((one.but(text="") for one in sheet.features), key=lambda one: one.key)
    return sheet.but(features=tuple(features)).model_dump(
        exclude={"name", "classes", "notes", "source", "icon"}
    )


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: text,
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text.replace("surpreso", "desprevenido").replace("Inic ", "Iniciativa "),
        lambda text: text.replace("PV", "pv").replace("BBA", "Ataque Base").replace("Von ", "Vontade "),
        lambda text: text.replace("Humanoide (reptiliano) Médio", "Humanóide Médio (reptiliano)"),
        lambda text: text.replace("9 m,", "9m (6 quadrados),").replace("18 m", "18 metros"),
        lambda text: text.replace("À distância", "A distancia:").replace("Corpo a corpo", "Corpo-a-Corpo:"),
        lambda text: "\n".join(textwrap.fill(line, 60) for line in text.splitlines()),
    ],
)
def test_a_translated_block_gives_the_sheet_of_the_english_one(retype):
    assert rules_of(retype(SAQUEADOR)) == rules_of(RAIDER)


def test_names_and_notes_stay_as_written():
    creature = read(SAQUEADOR)
    notes = SAQUEADOR.replace("Habilidades Similares a Magia (NC 4º)\n1/dia—névoa\n", "").strip()
    assert (creature.sheet.name, creature.sheet.notes) == ("Saqueador do Pântano", notes)
    assert [a.name for a in creature.printed.attacks] == [
        "espada longa +1",
        "mordida",
        "garras",
        "arco longo",
    ]


def test_the_old_layout():
    creature = read(BRUTE)
    sheet, n = creature.sheet, Numbers.fresh(creature.sheet)
    assert (sheet.name, sheet.challenge, sheet.size, sheet.subtypes) == (
        "Brutamontes do Brejo",
        "3",
        "large",
        ("giant",),
    )
    assert (n.max_hp.total, sheet.level, sheet.reach, sheet.speeds) == (37, 5, 10, {"land": 40})
    assert [n.ac.total, n.armor_dr.total, n.maneuver().total] == [17 - 3 - 5 + 2 + 3, 1 + 2, 3 + 5 + 1]
    assert (sheet.immunities, sheet.resistances) == (("acid", "cold", "poison"), {"fire": 5})
    assert (sheet.spell_resistance, sheet.fast_healing, n.skill("perception").total) == (12, 2, 4)
    assert [(w.name.en, w.count, w.ranged, w.threat, w.multiplier) for w in sheet.weapons] == [
        ("Greatclub", 1, False, 20, 2),
        ("Claw", 2, False, 20, 2),
        ("Javelin", 1, True, 19, 3),
    ]


def test_a_size_taken_from_the_ac_is_flagged():
    creature = read(BRUTE.replace("Gigante (Grande)\n", ""))
    assert creature.sheet.size == "large"
    assert ("size_inferred", "humanoide grande", "") in creature.warnings


def test_languages_and_layouts_mix_in_one_text():
    texts = [BRUTE, SAQUEADOR, RAIDER, BRUTE, BRUTE.replace("Fort +7, Ref +1, Von +1", ""), SAQUEADOR]
    creatures, problems = read_text("\n".join(texts))
    assert [c.sheet.but(notes="", source=None) for c in creatures] == [
        read(t).sheet.but(notes="", source=None) for t in texts[:4] + texts[5:]
    ]
    assert [(p.name, p.detail) for p in problems] == [("Brutamontes do Brejo", "Fort, Ref, Von")]
