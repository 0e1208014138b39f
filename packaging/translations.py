"""Extracts, fills, compiles and checks the translations, which are i18n/limiar_LANGUAGE.ts."""

import argparse
import importlib.util
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from translate_calls import Key, skipped_calls

ROOT = Path(__file__).resolve().parent.parent
LANGUAGES = {
    # Qt's rule for pt_BR says "0 rodada"; its rule for pt_PT says "0 rodadas", as Brazilians do.
    "pt_BR": ["-target-language", "pt_PT"],
    "en": ["-target-language", "en", "-pluralonly"],
}
PLACEHOLDER = re.compile(r"\{[^{}]*\}|%L?\d+|%L?n")


class TranslationError(Exception):
    """Something for the translator to put right."""


def update(root: Path, entries: dict[str, Any] | None = None) -> list[str]:
    """Brings the files in line with the source, and stores the entries. Returns the keys that fit nothing."""
    sources, unused = _sources(root), dict(entries or {})
    with _scratch(root) as scratch:
        drafts = {_file(root, language): scratch / _file(root, language).name for language in LANGUAGES}
        for language, (file, draft) in zip(LANGUAGES, drafts.items(), strict=True):
            if file.exists():
                shutil.copy(file, draft)
            _extract(sources, language, draft)
            if entries:
                for name in _store(draft, language, entries):
                    unused.pop(name, None)
                _extract(sources, language, draft)  # Back to lupdate's own layout.
        for file, draft in drafts.items():
            draft.replace(file)
    compile_all(root)
    return list(unused)


def compile_all(root: Path) -> None:
    with _scratch(root) as scratch:
        for language in LANGUAGES:
            target = _compiled(root, language)
            _qt_tool("lrelease", "-nounfinished", _file(root, language), "-qm", scratch / target.name)
            (scratch / target.name).replace(target)


def compile_if_stale(root: Path) -> None:
    for language in LANGUAGES:
        target = _compiled(root, language)
        if not target.exists() or _file(root, language).stat().st_mtime_ns >= target.stat().st_mtime_ns:
            compile_all(root)


def check(root: Path) -> list[str]:
    """Everything wrong with the translations. Changes nothing."""
    problems: list[str] = []
    sources, extracted = _sources(root), set[Key]()
    with tempfile.TemporaryDirectory() as scratch:
        for language in LANGUAGES:
            file = _file(root, language)
            wanted, stored = _read(_extract(sources, language, Path(scratch) / file.name)), _read(file)
            extracted.update(wanted)
            if wanted.keys() != stored.keys():
                problems.append(f"{file.name}: stale; run `translations.py update`")
            for key, forms in stored.items():
                problems += (f"{file.name}: {fault}: {key}" for fault in _faults(key, forms))
    for source in sources:
        problems += skipped_calls(source, extracted)
    return problems


def _faults(key: Key, forms: list[str]) -> Iterator[str]:
    if not forms or not all(forms):
        yield "untranslated"
        return
    wanted = set(PLACEHOLDER.findall(key.source))
    found = [set(PLACEHOLDER.findall(form)) for form in forms]
    if key.plural:
        found[0] |= wanted & {"%n"}  # A singular may spell its number out.
    if any(placeholders != wanted for placeholders in found):
        yield "placeholders differ"


def _store(file: Path, language: str, entries: dict[str, Any]) -> list[str]:
    """Writes the entries into a file, and returns the keys of those it used."""
    tree = ElementTree.parse(file)
    used = []
    for key, translation in _messages(tree.getroot()):
        names = [name for name in (str(key), f"{key.context}|{key.source}", key.source) if name in entries]
        if not names:
            continue
        match entries[names[0]]:
            case str(text) if not key.plural:
                translation.text = text
            case {"en": [str(), str()], "pt_BR": [str(), str()]} as forms if key.plural:
                translation.clear()
                for form in forms[language]:
                    ElementTree.SubElement(translation, "numerusform").text = form
            case _:
                shape = '{"en": [one, many], "pt_BR": [one, many]}' if key.plural else "a string"
                raise TranslationError(f"{key}: the translation must be {shape}")
        translation.attrib.pop("type", None)
        used += names
    tree.write(file, encoding="utf-8", xml_declaration=True)
    return used


def _read(file: Path) -> dict[Key, list[str]]:
    """Each message's translated forms; none while it is marked unfinished."""
    if not file.exists():
        return {}
    return {
        key: [] if element.get("type") else [form.text or "" for form in list(element) or [element]]
        for key, element in _messages(ElementTree.parse(file).getroot())
    }


def _messages(document: ElementTree.Element) -> Iterator[tuple[Key, ElementTree.Element]]:
    for context in document.iter("context"):
        for message in context.iter("message"):
            texts = context.findtext("name", ""), message.findtext("source", "")
            key = Key(*texts, message.findtext("comment", ""), message.get("numerus") == "yes")
            yield key, next(message.iter("translation"))


def _sources(root: Path) -> list[Path]:
    return sorted((root / "app/limiar").rglob("*.py"))


def _file(root: Path, language: str) -> Path:
    return root / "i18n" / f"limiar_{language}.ts"


def _compiled(root: Path, language: str) -> Path:
    return root / "i18n" / f"limiar_{language}.qm"


@contextmanager
def _scratch(root: Path) -> Iterator[Path]:
    """A folder on the same disk as the translations, so that a file moves into place in one step."""
    (root / "i18n").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".scratch-", dir=root / "i18n") as folder:
        yield Path(folder)


def _extract(sources: list[Path], language: str, target: Path) -> Path:
    layout = ["-locations", "none", "-no-obsolete", "-sort-messages", "-disable-heuristic", "similartext"]
    listing = target.with_suffix(".lst")  # So many paths would overrun a command line on Windows.
    listing.write_text("\n".join(map(str, sources)), encoding="utf-8")
    _qt_tool("lupdate", f"@{listing}", *layout, "-source-language", "en", *LANGUAGES[language], "-ts", target)
    return target


def _qt_tool(name: str, *arguments: str | Path) -> None:
    # The pyside6-* launchers are not beside the interpreter in pip's build environment; the tools are here.
    package = importlib.util.find_spec("PySide6")
    if package is None or package.origin is None:
        raise TranslationError("PySide6 is missing: use the environment that packaging/bootstrap.py makes.")
    command = [Path(package.origin).with_name(name), "-silent", *arguments]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)
    if result.returncode:
        raise TranslationError(f"{name} failed: {result.stderr.strip()}")


def main(arguments: list[str], root: Path = ROOT) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("update", help="extract the source's texts and list what is untranslated")
    commands.add_parser("fill", help="store translations, read as JSON from stdin")
    commands.add_parser("compile", help="write the .qm files")
    commands.add_parser("check", help="fail unless complete and current")
    options = parser.parse_args(arguments)
    unused = []
    try:
        if options.command == "compile":
            compile_all(root)
            return 0
        if options.command != "check":
            unused = update(root, json.load(sys.stdin.buffer) if options.command == "fill" else None)
        problems = [f"not in the source: {name}" for name in unused] + check(root)
    except (TranslationError, json.JSONDecodeError, ElementTree.ParseError, SyntaxError) as error:
        print(error, file=sys.stderr)
        return 1
    for problem in problems:
        print(problem)
    return int(options.command == "check" and bool(problems))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
