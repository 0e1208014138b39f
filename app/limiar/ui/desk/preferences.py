"""The settings of this run, kept on disk as they change."""

from pathlib import Path

from limiar.model.base import Language
from limiar.storage.errors import StorageError
from limiar.storage.settings import Settings, load_settings, save_settings, save_spare
from limiar.text.language import set_language, system_language
from limiar.text.units import set_units


class Preferences:
    """`language` holds for this run only, until the GM chooses one. `problem` is why they are not on disk."""

    def __init__(self, data_dir: Path, language: Language | None = None) -> None:
        self.data_dir = data_dir.resolve()
        self.damaged: list[Path] = []
        self.settings = load_settings(self.data_dir, self.damaged.append)
        self._written = None if self.damaged else self.settings
        self.problem: StorageError | None = None
        self.language: Language = language or self.settings.language or system_language()

    def apply_wording(self) -> None:
        set_language(self.language)
        set_units(self.settings.units_in(self.language))

    def keep(self, settings: Settings) -> None:
        if settings == self._written and self.problem is None:
            return
        self.settings, self._written, self.problem = settings, settings, None
        try:
            save_settings(self.data_dir, settings)
        except StorageError as error:  # They hold for this run, and are not worth interrupting play for.
            self.problem = error

    def remember(self, campaign: Path) -> None:
        self.keep(self.settings.after_opening(self._entry(campaign)))
        save_spare(self.data_dir, self.settings)

    def rival_of(self, copy: Path | None) -> Path | None:
        """The file that another program changed, while the GM has yet to choose between it and `copy`."""
        entry = self.settings.rivals.get(self._entry(copy)) if copy else None
        return self.data_dir / entry if entry else None

    def set_rival(self, copy: Path, rival: Path | None) -> None:
        others = {key: each for key, each in self.settings.rivals.items() if key != self._entry(copy)}
        new = {self._entry(copy): self._entry(rival)} if rival else {}
        self.keep(self.settings.but(rivals=others | new))

    def _entry(self, campaign: Path) -> str:
        # Relative where possible, so that the data folder can be moved or copied whole.
        inside = campaign.is_relative_to(self.data_dir)
        return str(campaign.relative_to(self.data_dir) if inside else campaign)

    @property
    def campaigns_folder(self) -> Path:
        return self.data_dir / "campaigns"

    @property
    def last_campaign(self) -> Path | None:
        noted = self.settings.last_campaign
        from limiar.storage import campaigns  # late, since the command line needs none of a fight

        return self.data_dir / noted if noted else campaigns.latest_in(self.campaigns_folder)

    @property
    def recent(self) -> list[Path]:
        return [self.data_dir / entry for entry in self.settings.recent]
