import re
import sys

import pytest

import bootstrap
import linux_libraries


class Commands(list):
    """Stands in for subprocess.call: records each command, and fails those that hold `failing`."""

    failing = None

    def __call__(self, command, **_options):
        self.append([str(word) for word in command])
        return 3 if self.failing in self[-1] else 0

    def holding(self, word):
        return [command for command in self if word in command]


@pytest.fixture
def commands(monkeypatch):
    recorded = Commands()
    monkeypatch.setattr("subprocess.call", recorded)
    return recorded


@pytest.fixture
def pins(tmp_path, monkeypatch):
    """The pin file of an empty environment."""
    for python in (tmp_path / "bin/python", tmp_path / "Scripts/python.exe"):
        python.parent.mkdir()
        python.touch()
    file = tmp_path / "pins.txt"
    file.write_text("pydantic==1\n", encoding="utf-8")
    monkeypatch.setenv("LIMIAR_VENV", str(tmp_path))
    monkeypatch.setattr(bootstrap, "PINS", file)
    monkeypatch.setattr(linux_libraries, "loads", lambda _library: True)
    return file


def names(lines):
    return {re.split("[<>=]", line)[0].lower().replace("_", "-") for line in lines}


def test_every_requirement_is_pinned_to_one_version_for_each_python():
    lines = bootstrap.PINS.read_text(encoding="utf-8").splitlines()
    assert all(re.fullmatch(r'[\w-]+==[\d.]+(; python_version (<|>=) "3\.\d+")?', line) for line in lines)
    for command in bootstrap.GROUPS:
        assert names(bootstrap.requirements(command)) <= names(lines)


def test_running_installs_no_development_tool():
    assert names(bootstrap.requirements("run")) == {
        "pyside6-essentials", "pydantic", "platformdirs",
        "bbcode", "charset-normalizer", "markdown-it-py", "python-calamine", "pyyaml", "selectolax",
    }  # fmt: skip


@pytest.mark.usefixtures("pins")
def test_pip_runs_only_when_something_is_lacking(commands):
    for command in ("run", "run", "test", "run", "test"):
        assert bootstrap.main([command]) == 0
    assert ["pytest" in install for install in commands.holding("pip")] == [False, True]
    assert len(commands.holding("venv")) == 1


def test_new_pins_reinstall_every_group(commands, pins):
    bootstrap.main(["test"])
    pins.write_text("pydantic==2\n", encoding="utf-8")
    bootstrap.main(["run"])
    bootstrap.main(["test"])
    assert len(commands.holding("pip")) == 3


@pytest.mark.usefixtures("pins")
def test_a_failed_installation_is_tried_again(commands):
    commands.failing = "pip"
    for _ in range(2):
        with pytest.raises(SystemExit, match="could not install"):
            bootstrap.main(["run"])
    assert not commands.holding("limiar")


@pytest.mark.usefixtures("pins")
def test_arguments_pass_through_after_translations_compile(commands):
    bootstrap.main(["run", "--help", "a b.json"])
    assert commands[-2][-1] == "compile"
    assert commands[-1][1:] == ["-m", "limiar", "--help", "a b.json"]


@pytest.mark.usefixtures("pins")
def test_one_failing_check_fails_lint_and_the_rest_still_run(commands):
    commands.failing = "format"
    assert bootstrap.main(["lint"]) == 3
    assert commands[-1][1:] == [bootstrap.TRANSLATIONS, "check"]


@pytest.mark.parametrize("arguments", [[], ["fly"]])
def test_a_wrong_command_shows_the_usage(commands, capsys, arguments):
    assert bootstrap.main(arguments) == 2
    assert "usage:" in capsys.readouterr().out
    assert not commands


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux lacks Qt's libraries")
class TestMissingLibrary:
    INSTALL = "apt-get install -y --no-install-recommends libxcb-cursor0"

    @pytest.fixture(autouse=True)
    def _debian_without_the_cursor_library(self, monkeypatch):
        monkeypatch.setattr(linux_libraries, "loads", lambda library: "cursor" not in library)
        monkeypatch.setattr("shutil.which", lambda name: name in ("apt-get", "sudo"))

    @pytest.mark.parametrize(("user", "prefix"), [(0, ""), (1000, "sudo ")])
    def test_is_installed_by_whoever_may(self, commands, monkeypatch, user, prefix):
        monkeypatch.setattr("os.getuid", lambda: user)
        linux_libraries.ensure()
        assert " ".join(commands[-1]) == prefix + self.INSTALL

    def test_is_named_with_its_command_to_anyone_else(self, commands, monkeypatch):
        monkeypatch.setattr("os.getuid", lambda: 1000)
        commands.failing = "sudo"
        with pytest.raises(SystemExit, match=f"sudo apt-get update && sudo {self.INSTALL}$"):
            linux_libraries.ensure()
        assert not commands.holding("apt-get")

    def test_is_named_under_an_unknown_package_manager(self, monkeypatch):
        monkeypatch.setattr("shutil.which", lambda _name: None)
        with pytest.raises(SystemExit, match=r"libxcb-cursor\.so\.0"):
            linux_libraries.ensure()
