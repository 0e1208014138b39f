"""The settings of this run, kept on disk as they change."""

from pathlib import Path

from limiar.model.base import Language
from limiar.storage.errors import StorageError
from limiar.storage.settings import Settings, load_settings, save_settings
from limiar.ui.text.language import set_language, system_language
from limiar.ui.text.units import set_units


class Preferences:
    """`language` holds for this run only, until the GM chooses one. `problem` is why they are not on disk."""

    def __init__(self, data_dir: Path, language: Language | None = None) -> None:
        self.data_dir = data_dir.resolve()
        self.settings = load_settings(self.data_dir)
        self.problem: StorageError | None = None
        self.language: Language = language or self.settings.language or system_language()

    def apply_wording(self) -> None:
        set_language(self.language)
        set_units(self.settings.units_in(self.language))

    def keep(self, settings: Settings) -> None:
        if settings == self.settings and self.problem is None:
            return
        self.settings, self.problem = settings, None
        try:
            save_settings(self.data_dir, settings)
        except StorageError as error:  # They hold for this run, and are not worth interrupting play for.
            self.problem = error

    def remember(self, campaign: Path) -> None:
        # Relative where possible, so that the data folder can be moved or copied whole.
        inside = campaign.is_relative_to(self.data_dir)
        self.keep(
            self.settings.after_opening(str(campaign.relative_to(self.data_dir) if inside else campaign))
        )

    @property
    def campaigns_folder(self) -> Path:
        return self.data_dir / "campaigns"

    @property
    def last_campaign(self) -> Path | None:
        return self.data_dir / self.settings.last_campaign if self.settings.last_campaign else None

    @property
    def recent(self) -> list[Path]:
        return [self.data_dir / entry for entry in self.settings.recent]
