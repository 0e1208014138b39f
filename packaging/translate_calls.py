"""Finds `translate` calls with Python's own parser, because lupdate skips what it cannot read in silence."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple


class Key(NamedTuple):
    """What Qt looks a message up by."""

    context: str
    source: str
    comment: str
    plural: bool

    def __str__(self) -> str:
        return "|".join(part for part in (self.context, self.source, self.comment) if part)


def skipped_calls(source: Path, extracted: set[Key]) -> Iterator[str]:
    """A line for each call in `source` that lupdate does not, or did not, extract."""
    tree = ast.parse(source.read_bytes(), source)
    in_f_string = {
        call for node in ast.walk(tree) if isinstance(node, ast.JoinedStr) for call in _calls(node)
    }
    # The application's own `translate` hands its arguments on to Qt's.
    forwarded = {
        call
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef) and node.name == "translate"
        for call in _calls(node)
    }
    for call in _calls(tree):
        if call in forwarded:
            continue
        key = _key(call)
        if call in in_f_string:
            yield f"{source}:{call.lineno}: translate is inside an f-string"
        elif key is None:
            yield f"{source}:{call.lineno}: translate needs literal, positional arguments"
        elif key not in extracted:
            yield f"{source}:{call.lineno}: lupdate did not extract {key}"


def _calls(tree: ast.AST) -> Iterator[ast.Call]:
    for node in ast.walk(tree):
        match node:
            case ast.Call(
                func=ast.Name("translate")
                | ast.Attribute(ast.Name("QCoreApplication" | "QApplication"), "translate")
            ):
                yield node


def _key(call: ast.Call) -> Key | None:
    texts = [str(text.value or "") for text in call.args[:3] if isinstance(text, ast.Constant)]
    if call.keywords or len(texts) < max(2, len(call.args[:3])):
        return None
    context, source, *comment = texts
    return Key(context, source, "".join(comment), plural=len(call.args) > 3)
