from limiar.rules.stats.stacking import fixed
from limiar.text.events import Entry
from limiar.text.spans import Span
from limiar.ui.parts.log.paragraph import Paragraph


def test_a_number_broken_over_two_lines_is_underlined_only_under_its_words(qtbot):
    entry = Entry((Span("halved by the save = "), Span("3 damage", opens=("", fixed(3))), Span(", no more")))
    ((whole, _),) = Paragraph(entry, 900).places()
    (before, _), (after, _) = Paragraph(entry, whole.center().x()).places()
    assert before.center().y() < after.center().y()
    assert before.width() + after.width() <= whole.width() + 4
