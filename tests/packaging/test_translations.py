import io
import json

import pytest
from PySide6.QtCore import QTranslator

import translations

HIT = 'translate("Log", "{name} hits − ½ <b>&")'
ROUNDS = 'translate("Log", "%n round(s)", None, n)'
ENTRIES = {
    "{name} hits − ½ <b>&": "{name} acerta − ½ <b>&",
    "%n round(s)": {"en": ["One round", "%n rounds"], "pt_BR": ["%n rodada", "%n rodadas"]},
}


def write(root, path, *lines):
    file = root / "app/limiar" / path
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("\n".join(lines) + "\n", encoding="utf-8")


def compiled(root, language, *message):
    translator = QTranslator()
    assert translator.load(str(root / f"i18n/limiar_{language}.qm"))
    return translator.translate(*message)


def files(root):
    return {file.name: file.read_bytes() for file in (root / "i18n").iterdir()}


@pytest.fixture
def root(tmp_path):
    write(tmp_path, "ui/text/log.py", HIT, ROUNDS)
    assert translations.update(tmp_path, ENTRIES) == []
    return tmp_path


def test_there_is_one_file_a_language(root):
    write(root, "ui/window.py", 'translate("Menu", "Open")')
    translations.update(root, {"Open": "Abrir"})
    assert compiled(root, "pt_BR", "Menu", "Open") == "Abrir"
    assert compiled(root, "pt_BR", "Log", "{name} hits − ½ <b>&") == "{name} acerta − ½ <b>&"
    assert b"Open" not in files(root)["limiar_en.ts"]
    assert translations.check(root) == []


def test_only_one_is_singular_in_both_languages(root):
    def forms(language):
        return [compiled(root, language, "Log", "%n round(s)", None, n) for n in (0, 1, 2)]

    assert forms("pt_BR") == ["%n rodadas", "%n rodada", "%n rodadas"]
    assert forms("en") == ["%n rounds", "One round", "%n rounds"]


def test_the_most_specific_key_wins_and_stray_keys_are_returned(root):
    calls = 'translate("Gear", "Light")', 'translate("Map", "Light")', 'translate("Map", "Light", "verb")'
    write(root, "cli.py", *calls)
    entries = {"Light": "Leve", "Map|Light": "Luz", "Map|Light|verb": "Acender", "Dark": "Escuro"}
    assert translations.update(root, entries) == ["Dark"]
    assert compiled(root, "pt_BR", "Gear", "Light") == "Leve"
    assert compiled(root, "pt_BR", "Map", "Light") == "Luz"
    assert compiled(root, "pt_BR", "Map", "Light", "verb") == "Acender"


def test_moving_code_changes_no_file(root):
    before = files(root)
    write(root, "ui/text/log.py", "", ROUNDS, "", HIT)
    translations.update(root)
    assert files(root) == before


def test_new_text_is_stale_then_untranslated(root):
    before = files(root)
    write(root, "ui/text/new.py", 'translate("Log", "Miss")')
    assert translations.check(root) == ["limiar_pt_BR.ts: stale; run `translations.py update`"]
    assert files(root) == before
    translations.update(root)
    assert translations.check(root) == ["limiar_pt_BR.ts: untranslated: Log|Miss"]


def test_removed_text_is_stale_until_updated(root):
    write(root, "ui/text/log.py", ROUNDS)
    assert len(translations.check(root)) == 1
    translations.update(root)
    assert b"acerta" not in files(root)["limiar_pt_BR.ts"]


@pytest.mark.parametrize(
    "entries",
    [
        {"{name} hits − ½ <b>&": "{nome} acerta"},
        {"%n round(s)": {"en": ["%n round", "%n rounds"], "pt_BR": ["%n rodada", "rodadas"]}},
    ],
)
def test_placeholders_must_match(root, entries):
    translations.update(root, entries)
    assert translations.check(root) == [f"limiar_pt_BR.ts: placeholders differ: Log|{next(iter(entries))}"]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ('translate("Log", text)', "literal"),
        ('translate(CONTEXT, "Miss")', "literal"),
        ('translate("Log", f"{name} misses")', "literal"),
        ('translate("Log", "%n round(s)", n=n)', "positional"),
        ("f\"{translate('Log', 'Miss')}!\"", "f-string"),
    ],
)
def test_calls_that_lupdate_skips_are_named(root, call, cause):
    write(root, "ui/text/bad.py", "", call)
    assert any("bad.py:2:" in problem and cause in problem for problem in translations.check(root))


def test_other_things_called_translate_are_left_alone(root):
    wrapper = "def translate(context, text):", "    return QCoreApplication.translate(context, text)"
    write(root, "ui/text/other.py", "painter.translate(x, y)", *wrapper)
    assert translations.check(root) == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps({"%n round(s)": "%n rodadas"}), "must be"),
        ("{", "line 1"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(root, monkeypatch, capsys, text, cause):
    before = files(root)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    assert translations.main(["fill"], root) == 1
    assert cause in capsys.readouterr().err
    assert files(root) == before


def test_check_sets_the_exit_status(root):
    assert translations.main(["check"], root) == 0
    write(root, "ui/text/log.py", HIT)
    assert translations.main(["check"], root) == 1


def test_a_missing_compiled_file_is_rebuilt(root):
    (root / "i18n/limiar_en.qm").unlink()
    translations.compile_if_stale(root)
    assert compiled(root, "en", "Log", "%n round(s)", None, 2) == "%n rounds"
