import pytest

from limiar.ui.kit.theme.theme import apply_theme


@pytest.fixture(autouse=True)
def _dark_theme(qapp):
    apply_theme(qapp, "dark")
