import pytest

from limiar.storage.settings import Settings, load_settings, save_settings


def test_settings_come_back(tmp_path):
    settings = Settings(language="pt_BR", theme="light", paper="letter").after_opening("João/a.limiar")
    save_settings(tmp_path / "new", settings)
    assert load_settings(tmp_path / "new") == settings


@pytest.mark.parametrize("content", [b"", b"[]", b"\xff\xfe\xfd", b'{"theme": "li', b'{"geometry": 7}'])
def test_damaged_settings_are_the_defaults(tmp_path, content):
    (tmp_path / "settings.json").write_bytes(content)
    assert load_settings(tmp_path) == Settings()


def test_settings_from_before_the_layout_was_kept_still_load(tmp_path):
    (tmp_path / "settings.json").write_text('{"language": "pt_BR", "geometry": "01d9", "players_text": 150}')
    assert load_settings(tmp_path) == Settings(language="pt_BR", geometry="01d9", players_text=150)


def test_one_bad_value_spares_the_others(tmp_path):
    (tmp_path / "settings.json").write_text('{"theme": "light", "units": 3, "last_campaign": "\\u0000"}')
    assert load_settings(tmp_path) == Settings(theme="light")


def test_recent_files_are_the_latest_eight_without_repeats():
    settings = Settings()
    for name in "abcdefghic":
        settings = settings.after_opening(name)
    assert "".join(settings.recent) == "cihgfedb"


def test_units_follow_the_language_until_chosen():
    assert [Settings().units_in(language) for language in ("pt_BR", "en")] == ["metric", "imperial"]
    assert Settings(units="metric").units_in("en") == "metric"


def test_results_show_until_turned_off_and_followed_hints_are_kept(tmp_path):
    assert load_settings(tmp_path).show_results
    settings = Settings(show_results=False, hints_followed={"attack", "print"})
    save_settings(tmp_path, settings)
    assert load_settings(tmp_path) == settings
