from hypothesis import given
from hypothesis import strategies as st

from limiar.ui.printing.flow import Columns, Mark, Strip, paginate

SHAPES = st.lists(st.tuples(st.integers(1, 40), st.integers(0, 10)), min_size=1, max_size=20)


def strip(name, height, **rest):
    return Strip(height, (Mark(0, 0, name),), **rest)


def names(pages):
    return [[mark.draw for mark in page] for page in pages]


@given(SHAPES, SHAPES, SHAPES)
def test_every_strip_lands_once_whole_and_clear_of_the_others(left, right, below):
    def strips(part, shapes):
        return [strip((part, n, height), height, gap=gap) for n, (height, gap) in enumerate(shapes)]

    columns = Columns([(0, strips("left", left)), (50, strips("right", right))])
    pages = paginate([columns, *strips("below", below)], 100, later_top=10)
    assert all(pages)
    for part, shapes in (("left", left), ("right", right)):
        spans = [
            (p, m.y, m.draw) for p, page in enumerate(pages) for m in page if m.draw[0] in (part, "below")
        ]
        assert [n for _, _, (_, n, _) in spans] == [*range(len(shapes)), *range(len(below))]
        reached = (0, 0)
        for page, y, (_, _, height) in spans:
            assert (page, y) >= reached
            assert y + height <= 100
            reached = (page, y + height)


def test_a_heading_moves_with_its_first_row_and_is_repeated():
    head = strip("head", 10, glued=True)
    rows = [strip(n, 40, lead=head) for n in range(3)]
    pages = paginate([strip("top", 80), head, *rows], 100)
    assert names(pages) == [["top"], ["head", 0, 1], ["head", 2]]


def test_optional_strips_never_start_a_page():
    lines = [strip(n, 15, optional=True) for n in range(3)]
    assert names(paginate([strip("top", 80), *lines], 100)) == [["top", 0]]
