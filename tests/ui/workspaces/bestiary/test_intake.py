from blocks import SHRIEKER
from limiar.table import Table
from limiar.ui.desk.desk import Desk
from limiar.ui.workspaces.bestiary.intake import Intake


def test_a_declined_ability_reaches_the_library_as_text_and_is_not_asked_again(qtbot, tmp_path):
    desk = Desk(Table(None, seed=1), data_dir=tmp_path)
    intake = Intake(desk)
    intake.read_text(SHRIEKER)
    qtbot.waitUntil(lambda: intake.job is None)
    (key,) = intake.batch.found
    intake.batch.declined[key].add("wail")
    with qtbot.waitSignal(intake.stored):
        intake.store()
    kept = desk.library.get(key)
    assert (kept.sheet.powers, kept.sheet.features[-1].key, kept.warnings) == ((), "wail", ())
