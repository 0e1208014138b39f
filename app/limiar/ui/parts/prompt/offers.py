"""Offers that the last gesture left open. They block nothing, and go away with the next one."""

from collections.abc import Callable
from functools import partial

from limiar.model.campaign import Campaign
from limiar.model.commands import Command, EndFight, HandOut, Hide, LeaveLoot, PassTime, SplitCoins, Switch
from limiar.model.events import Event
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import say, translate
from limiar.text.names import who_name
from limiar.text.summaries import duration_text
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.choices import Choice
from limiar.ui.parts.prompt.afterthoughts import afterthought_choices, worth_offering
from limiar.ui.parts.prompt.keys import HERO_KEY, LOOT_KEY, PASSING_KEYS
from limiar.ui.parts.prompt.notice import Notice, bind_choices


class PassingOffers(Notice):
    def __init__(self, desk: Desk, dismiss: Callable[[], None]) -> None:
        super().__init__("strong", dismiss)
        self._desk = desk
        self._events: tuple[Event, ...] = ()  # those that the offers come from
        self._taken: list[Command] = []
        self._won_before = self._won = False
        bind_choices(self, self.choices, (*PASSING_KEYS.values(), HERO_KEY, LOOT_KEY))

    def follow(self) -> None:
        """Show what is on offer now, if anything. No question is open."""
        offers = self._offers() if self._desk.table.undoes else []
        heroes, casters, loot = self._heroes(), self._casters(), self._loot()
        if not (offers or heroes or casters or loot):
            return
        worded = [_words(offer, offers, self._desk.campaign) for offer in offers]
        keys = dict(PASSING_KEYS)  # The first of a kind wears the key.
        choices = [
            Choice(text, partial(self._take, offer), key=keys.pop(type(offer), ""))
            for offer, (_, text) in zip(offers, worded, strict=True)
        ]
        sentences = [sentence for sentence, _ in worded]
        if loot:
            sentences.insert(0, translate("Prompt", "The defeated left gear or coins."))
        if casters:
            sentences.append(translate("Prompt", "Yesterday's spells are prepared again."))
        if heroes:
            sentences.append(translate("Prompt", "A hero point can still change a roll."))
        self.say(" ".join(dict.fromkeys(sentences)), [*loot, *choices, *casters, *heroes])

    def _loot(self) -> list[Choice]:
        if not self._desk.table.undoes:
            return []
        from limiar.rules.campaign.follow_ups import left_loot  # not needed to start

        text, wanted = translate("Loot", "Hand out the loot…"), self._desk.navigation.loot_wanted
        return [Choice(text, wanted.emit, key=LOOT_KEY)] * left_loot(self._desk.campaign, self._events)

    def _casters(self) -> list[Choice]:
        if not self._desk.table.undoes:
            return []
        from limiar.rules.campaign.follow_ups import preparers  # not needed to start

        campaign, text = self._desk.campaign, translate("Prompt", "Change the spells of {who}")
        wanted = self._desk.navigation.preparing_wanted
        return [
            Choice(text.format(who=who_name(campaign.creatures[who].who)), partial(wanted.emit, who))
            for who in preparers(campaign, self._events)
        ]

    def _heroes(self) -> list[Choice]:
        """A button for each, which opens a menu where there is more than one way to spend the point."""
        poor = list(filter(worth_offering, self._desk.table.afterthoughts))
        rollers = {one.question.who.id: one.question.who for one in poor}
        choices = []
        for who in rollers.values():
            ways = afterthought_choices(self._desk, poor, who.id)
            alone = len(ways) == len(rollers) == 1
            choices.append(ways[0] if alone else Choice(who_name(who), menu=ways, icon="hero-point"))
        return [first._replace(key=HERO_KEY) for first in choices[:1]] + choices[1:]

    def _offers(self) -> list[Command]:
        from limiar.rules.campaign.follow_ups import follow_ups  # not needed to start

        table = self._desk.table
        # Taking one offer is not a new gesture, nor is sharing the loot: the others stay.
        if table.undoes in self._taken or isinstance(table.undoes, HandOut | SplitCoins | LeaveLoot):
            self._events += table.latest
        else:
            self._events, self._taken, self._won_before = table.latest, [], self._won
        offers = follow_ups(table.campaign, self._events)
        self._won = EndFight() in offers
        stale = [*self._taken, EndFight()] if self._won_before else self._taken
        return [offer for offer in offers if offer not in stale]

    def outlast(self, command: Command) -> None:
        """That command is about to be given as part of the same gesture, so the offers stay."""
        self._taken.append(command)

    def _take(self, offer: Command) -> None:
        self.outlast(offer)
        self._desk.submit(offer)


def _words(offer: Command, offers: list[Command], campaign: Campaign) -> tuple[str, str]:
    """Why it is offered, and its button."""

    def name(creature_id: str) -> str:
        return who_name(campaign.creatures[creature_id].who)

    def feat(switch: Switch) -> str:
        features = campaign.creatures[switch.who].sheet.features
        return next(say(one.name) for one in features if one.key == switch.feature)

    match offer:
        case PassTime():
            party = (who for who, one in campaign.creatures.items() if one.side == "party")
            dying = ", ".join(name(who) for who in party if Numbers.of(campaign, who).life == "dying")
            return (
                translate("Prompt", "Still dying: {who}. Give first aid before time passes.").format(
                    who=dying
                )
                if dying
                else translate("Prompt", "Effects keep running until time passes."),
                translate("Prompt", "Pass {time}").format(time=duration_text(offer.rounds)),
            )
        case Switch():
            feats = dict.fromkeys(feat(one) for one in offers if isinstance(one, Switch))
            return (
                translate("Prompt", "Still switched on: {feats}.").format(feats=", ".join(feats)),
                translate("Prompt", "Switch off {feat} for {who}").format(
                    feat=feat(offer), who=name(offer.who)
                ),
            )
        case Hide():
            who = name(offer.targets[0])
            return (
                translate("Prompt", "The players still cannot see {who}.").format(who=who),
                translate("Prompt", "Reveal {who}").format(who=who),
            )
    return translate("Prompt", "No foe is left standing."), translate("Prompt", "End the fight")
