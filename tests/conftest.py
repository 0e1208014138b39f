import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import translations

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

# How long an example takes says more about the machine than about the code.
settings.register_profile(
    "limiar", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("limiar")

USER_FOLDERS = (
    "XDG_CONFIG_HOME",
    "XDG_DATA_HOME",
    "XDG_STATE_HOME",
    "USERPROFILE",
    "WIN_PD_OVERRIDE_APPDATA",
    "WIN_PD_OVERRIDE_LOCAL_APPDATA",
)


def pytest_configure():
    translations.compile_if_stale(translations.ROOT)


@pytest.fixture(scope="session", autouse=True)
def _away_from_the_gms_data(tmp_path_factory):
    """A test that forgets `--data-dir`, or a program it starts, lands in a scratch folder."""
    with pytest.MonkeyPatch.context() as patch:
        for variable in USER_FOLDERS:
            patch.setenv(variable, str(tmp_path_factory.mktemp(variable.lower())))
        yield


@pytest.fixture(scope="session")
def real_data(pytestconfig) -> Path:
    """Published stat blocks, maps and tables, which are kept beside the repository and not in it."""
    folder = pytestconfig.rootpath.parent / "shared" / "data"
    if not folder.is_dir():
        give_up = pytest.fail if os.environ.get("LIMIAR_REQUIRE_REAL_DATA") else pytest.skip
        give_up(f"No real data in {folder}")
    return folder
