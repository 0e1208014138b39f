"""What mypyc cannot take, found without a compiler."""

import ast

import compile_rules

PACKAGE = compile_rules.ROOT / "app" / "limiar"


def test_whatever_is_left_plain_exists_and_the_rest_is_compiled():
    assert all(list(PACKAGE.glob(f"{name}*")) for name in compile_rules.PLAIN)
    names = {file.relative_to(PACKAGE).as_posix() for file in compile_rules.sources(PACKAGE)}
    assert {"rules/stats/numbers.py", "geometry/paths.py", "forecast/tactics.py"} <= names
    assert names.isdisjoint({"rules/__init__.py", "rules/replay.py", "rules/combat/decks/fumble.py"})


def test_nothing_is_looked_for_in_a_tuple_or_a_list_with_a_star():
    """`x in (a, *b)` crashes mypyc. Write `x == a or x in b`."""
    found = [
        f"{file.name}:{node.lineno}"
        for file in compile_rules.sources(PACKAGE)
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Compare)
        and isinstance(node.ops[0], ast.In | ast.NotIn)
        and isinstance(node.comparators[0], ast.Tuple | ast.List)
        and any(isinstance(item, ast.Starred) for item in node.comparators[0].elts)
    ]
    assert found == []
