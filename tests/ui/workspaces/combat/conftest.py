from functools import partial

import pytest

from combat_gestures import sit_down


@pytest.fixture
def sit(qtbot):
    return partial(sit_down, qtbot)
