"""Coins, typed as "250 gp" or "1.200 PO"."""

import re
from collections.abc import Iterator
from functools import partial

from limiar.model.sheet import MAX_TALLY, Coin, Sheet
from limiar.text.language import current_language, fold, translate
from limiar.text.names import coin_name
from limiar.ui.workspaces.sheets.adding.offer import WHOLE, Offer

_TYPED = re.compile(
    r"(\d{1,9}|\d{1,3}(?:[.,]\d{3}){1,2}) ?(?:(?:pecas?|moedas?) de )?([a-z]+)(?: (?:pieces?|coins?))?"
)
_COINS: dict[str, Coin] = {
    **dict.fromkeys(("pl", "platinum", "platina"), "platinum"),
    **dict.fromkeys(("gp", "po", "gold", "ouro"), "gold"),
    **dict.fromkeys(("sp", "silver", "prata"), "silver"),
    **dict.fromkeys(("cp", "pc", "copper", "cobre"), "copper"),
}


def coin_offers(query: str) -> Iterator[Offer]:
    """A "pp" is platinum in English, and silver in Portuguese."""
    coins: dict[str, Coin] = {**_COINS, "pp": "platinum" if current_language() == "en" else "silver"}
    if (typed := _TYPED.fullmatch(fold(query))) and (coin := coins.get(typed[2])):
        count = int(re.sub(r"\D", "", typed[1]))
        yield Offer(
            WHOLE, coin_name(coin), f"+{count}", translate("Adding", "Coins"), partial(_paid, coin, count)
        )


def _paid(coin: Coin, count: int, sheet: Sheet) -> Sheet:
    return sheet.but(coins={**sheet.coins, coin: min(MAX_TALLY, sheet.coins.get(coin, 0) + count)})
