import subprocess
import sys

import pytest
from PySide6.QtCore import QCoreApplication, QLocale

from limiar.model.base import Bilingual
from limiar.text import language
from limiar.text.language import (
    current_language,
    fold,
    say,
    set_language,
    sort_key,
    system_language,
    translate,
    using_language,
)
from translations import compile_if_stale

CATALOGUE = """<?xml version="1.0" encoding="utf-8"?>
<TS version="2.1" language="pt_BR"><context><name>Test</name>
<message><source>Act…</source><translation>Ação…</translation></message>
<message><source>Act…</source><comment>verb</comment><translation>Agir…</translation></message>
<message numerus="yes"><source>%n round(s)</source>
<translation><numerusform>%n rodada</numerusform><numerusform>%n rodadas</numerusform></translation></message>
</context></TS>"""


@pytest.fixture(scope="module")
def catalogue(tmp_path_factory):
    root = tmp_path_factory.mktemp("João")
    (root / "i18n").mkdir()
    (root / "i18n" / "limiar_pt_BR.ts").write_text(CATALOGUE, encoding="utf-8")
    (root / "i18n" / "limiar_en.ts").write_text('<TS version="2.1" language="en"/>', encoding="utf-8")
    compile_if_stale(root)
    return root / "i18n"


@pytest.fixture
def portuguese(catalogue, monkeypatch):
    def forget():
        language._catalogue.cache_clear()
        language._look_up.cache_clear()

    monkeypatch.setattr(language, "TRANSLATIONS", catalogue)
    before = current_language()
    forget()
    set_language("pt_BR")
    yield
    set_language(before)
    forget()


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (("Act…",), "Ação…"),
        (("Act…", "verb"), "Agir…"),
        (("%n round(s)", None, 0), "0 rodadas"),
        (("%n round(s)", None, 1), "1 rodada"),
        (("%n round(s)", None, 2), "2 rodadas"),
        (("%n untranslated", None, 3), "3 untranslated"),
    ],
)
def test_translate(portuguese, arguments, expected):
    assert translate("Test", *arguments) == expected


def test_a_borrowed_language_is_given_back(portuguese):
    prone = Bilingual(en="Prone", pt_BR="Caído")
    with using_language("en"):
        assert (say(prone), say("Zé"), translate("Test", "Act…")) == ("Prone", "Zé", "Act…")
    assert (say(prone), say("Zé"), translate("Test", "Act…")) == ("Caído", "Zé", "Ação…")


def test_qts_own_words_follow_the_language(qapp, portuguese):
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Cancelar"
    set_language("en")
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Cancel"


def test_translating_needs_no_application(catalogue):
    script = (
        "import pathlib, sys; from limiar.text import language as words;"
        "words.TRANSLATIONS = pathlib.Path(sys.argv[1]); words.set_language('pt_BR');"
        "print(words.translate('Test', '%n round(s)', None, 2), end='')"
    )
    done = subprocess.run([sys.executable, "-c", script, catalogue], capture_output=True, check=True)
    assert (done.stdout, done.stderr) == (b"2 rodadas", b"")


@pytest.mark.parametrize(("system", "expected"), [("pt_BR", "pt_BR"), ("pt_PT", "pt_BR"), ("de_DE", "en")])
def test_system_language(monkeypatch, system, expected):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    assert system_language() == expected


@pytest.mark.parametrize("typed", ["caido", "CAÍDO", "Cai\N{COMBINING ACUTE ACCENT}do"])
def test_search_is_blind_to_case_and_accents(typed):
    assert fold(typed) == "caido"


def test_names_sort_as_in_a_dictionary():
    names = ["Águia", "anão", "avo", "avó", "Goblin 2", "Goblin 10", "Ídolo", "Zumbi"]
    assert sorted(names[4:] + names[3::-1], key=sort_key) == names
