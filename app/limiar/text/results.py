"""Results in a word or two, for a token, and deeds in a line, for the players' screen."""

from collections.abc import Mapping

from limiar.model.creature import Who
from limiar.rules.campaign.results import Result, Verdict
from limiar.rules.campaign.witness import Deed
from limiar.text.language import say, translate
from limiar.text.names import who_name


def verdict_name(verdict: Verdict) -> str:
    return {
        "hit": translate("Results", "Hit!"),
        "miss": translate("Results", "Miss!"),
        "parried": translate("Results", "Parried!"),
        "concealed": translate("Results", "Concealed!"),
        "image": translate("Results", "An image!"),
        "critical": translate("Results", "Critical!"),
        "fumble": translate("Results", "Fumble!"),
        "card": translate("Results", "Card"),
        "damage": translate("Results", "Struck"),
        "nonlethal": translate("Results", "nonlethal"),
        "healed": translate("Results", "Healed"),
        "dropped": translate("Results", "↓ Step"),
        "climbed": translate("Results", "↑ Step"),
        "saved": translate("Results", "Saved!"),
        "failed": translate("Results", "Failed!"),
        "resisted": translate("Results", "Resisted (SR)"),
    }[verdict]


def result_text(result: Result) -> str:
    name, amount = verdict_name(result.verdict), result.amount
    if amount is None:
        return " ".join(say(result.name).split()) or name
    if result.verdict in ("dropped", "climbed"):
        return f"{name} {amount}"
    if not amount:
        return translate("Results", "Unharmed")
    return {"healed": f"+{amount}", "nonlethal": f"−{amount} {name}"}.get(result.verdict, f"−{amount}")


def deed_text(deed: Deed, names: Mapping[str, Who]) -> str:
    targets = ", ".join(who_name(names[who]) for who in deed.targets)
    return _sentence(deed).format(who=who_name(names[deed.who]), target=targets, power=say(deed.name))


def _sentence(deed: Deed) -> str:
    if deed.name and deed.targets:
        if deed.doing == "spell":
            return translate("Results", "{who} casts {power} on {target}")
        return translate("Results", "{who} uses {power} on {target}")
    if deed.name:
        if deed.doing == "spell":
            return translate("Results", "{who} casts {power}")
        return translate("Results", "{who} uses {power}")
    return {
        "attack": translate("Results", "{who} attacks {target}"),
        "opportunity": translate("Results", "{who} attacks {target} (opportunity)"),
        "grapple": translate("Results", "{who} grapples with {target}"),
        "trip": translate("Results", "{who} tries to trip {target}"),
        "disarm": translate("Results", "{who} tries to disarm {target}"),
        "sunder": translate("Results", "{who} strikes at an item of {target}"),
        "bull_rush": translate("Results", "{who} tries to bull rush {target}"),
        "coup_de_grace": translate("Results", "{who} deals {target} a coup de grace"),
        "aid": translate("Results", "{who} tries to aid {target}"),
        "spell": translate("Results", "{who} casts a spell"),
        "ability": translate("Results", "{who} uses an ability"),
        "second_wind": translate("Results", "{who} takes a second wind"),
        "run": translate("Results", "{who} runs"),
        "withdraw": translate("Results", "{who} withdraws"),
        "charge": translate("Results", "{who} charges"),
        "stand_up": translate("Results", "{who} stands up"),
        "drop_prone": translate("Results", "{who} drops prone"),
        "total_defense": translate("Results", "{who} takes total defense"),
        "flee": translate("Results", "{who} flees in panic"),
    }[deed.doing]
