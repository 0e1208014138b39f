"""The offer to read a campaign's imported creatures again, where an earlier Limiar read them."""

from limiar.model.campaign import Campaign
from limiar.model.commands import RenewSheets
from limiar.model.sheet import Sheet
from limiar.text.language import translate
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.banner import Banner
from limiar.ui.kit.follower import Follower
from limiar.ui.kit.keys import key_text
from limiar.ui.kit.layouts import vbox


def _outdated(campaign: Campaign) -> list[Sheet]:
    bands = (band for encounter in campaign.encounters.values() for band in encounter.bands)
    sheets = (*(creature.sheet for creature in campaign.creatures.values()), *(band.sheet for band in bands))
    return [sheet for sheet in sheets if sheet.outdated]


def renewal(campaign: Campaign) -> RenewSheets:
    from limiar.importing.rereading import read_again

    return RenewSheets(
        sheets={who: read_again(one.sheet) for who, one in campaign.creatures.items() if one.sheet.outdated},
        encounters={
            key: encounter.but(
                bands=tuple(
                    b.but(sheet=read_again(b.sheet)) if b.sheet.outdated else b for b in encounter.bands
                )
            )
            for key, encounter in campaign.encounters.items()
            if any(band.sheet.outdated for band in encounter.bands)
        },
    )


class RereadOffer(Follower):
    """It takes no room while there is nothing to offer."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.banner = Banner()
        self._count = 0
        vbox(self.banner, on=self)

    def refresh(self) -> None:
        count = len(_outdated(self.desk.campaign))
        if count and count == self._count:  # So it stays dismissed.
            return
        self._count = count
        text = translate(
            "Bestiary",
            "An earlier Limiar imported %n sheet(s) of this campaign. Reading again adds abilities and "
            "spells, and keeps numbers, edits and wounds.",
            None,
            count,
        )
        if count:
            self.banner.tell(text, (translate("Bestiary", "Reread the campaign"), self.accept))
        else:
            self.banner.hide()

    def accept(self) -> None:
        if self.desk.submit(renewal(self.desk.campaign)):
            key = key_text("Ctrl+Z")
            self.banner.tell(
                translate("Bestiary", "The sheets were read again. {key} undoes it.").format(key=key)
            )
