"""From a power just picked to its command: its choice, what it summons, and whom or where it is aimed at."""

from collections.abc import Sequence
from functools import partial

from limiar.content import summons
from limiar.geometry.squares import FEET_A_SQUARE
from limiar.model.amounts import plain
from limiar.model.commands import Summoned, UsePower
from limiar.model.powers import Area, Power
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Metamagic
from limiar.rules.field import areas, board
from limiar.rules.powers.aiming import does, held_by, is_carried
from limiar.rules.powers.dispelling import is_remedy_for
from limiar.rules.powers.foresight import as_aimed, foresee, within_reach
from limiar.rules.stats import sizes
from limiar.rules.stats.numbers import Numbers
from limiar.text.figures import attack_text
from limiar.text.language import say, translate
from limiar.text.names import describe_sheet, part_name, stat_name
from limiar.text.summaries import dotted, power_summary
from limiar.text.summaries.basics import written_dice
from limiar.ui.desk.aiming import Aiming, AreaCommand
from limiar.ui.kit.choices import Choice
from limiar.ui.kit.theme.art import power_icon, spell_icon, token_icon
from limiar.ui.workspaces.combat.actor import Actor, asking_target
from limiar.ui.workspaces.combat.menus import submenu
from limiar.ui.workspaces.combat.powers.picker import Line, Picker

_LOOKED_AT = 12  # of the nearest, for the one that Enter takes


def begin(
    actor: Actor,
    power: Power,
    *,
    defensively: bool = False,
    metamagic: tuple[Metamagic, ...] = (),
    item: str | None = None,
    rod: str | None = None,
) -> None:
    command = UsePower(
        who=actor.who, power=power, defensively=defensively, metamagic=metamagic, item=item, rod=rod
    )
    if power.at_random or not power.choices:
        _Aiming(actor, command).start()
        return
    ways = [_Aiming(actor, command.but(choice=number)) for number in range(len(power.choices))]
    lines = [
        Line(one.name, way.start, partial(power_summary, way.power, actor.numbers), power_icon(power))
        for one, way in zip(power.choices, ways, strict=True)
    ]
    Picker(actor.anchor, _choosing(power), lines).popup()


def _choosing(power: Power) -> str:
    return translate("Combat", "{power}: choose one").format(power=say(power.name))


def _creature_gist(sheet: Sheet) -> str:
    numbers = Numbers.fresh(sheet)
    weapon = numbers.full_attack_weapon
    return dotted(
        (
            f"{part_name('hit_points')} {numbers.max_hp.total}",
            f"{stat_name('ac')} {numbers.ac.total}",
            f"{say(weapon.name)} {attack_text(numbers.full_attack(weapon.id))}" if weapon else "",
        )
    )


class _Aiming:
    def __init__(self, actor: Actor, command: UsePower) -> None:
        self.actor, self.command = actor, command
        self.power = as_aimed(actor.desk.campaign, command)
        self.name = say(self.power.name)

    def start(self) -> None:
        power = self.power
        summon = next((one for one in power.outcomes if one.do == "summon"), None)
        if power.again and not power.again.at_once:
            self._upon()
        elif summon:
            self._pick_summons(summons.choices(summon, self.actor.numbers.sheet))
        elif power.area and is_carried(power):
            self._pick_one([])
        elif power.area:
            self._lay(power.area)
        elif power.range == 0 and not does(power, "teleport"):
            self._upon()
        else:
            self._pick_targets()

    def _aimed(self, targets: Sequence[str] = ()) -> UsePower:
        return self.command.but(targets=tuple(targets), circumstances=self.actor.setup.circumstances)

    def _upon(self, *targets: str) -> None:
        travels = any(one.do == "teleport" and not one.away for one in self.power.outcomes)
        if travels and targets:
            self._arrive(self._aimed(targets), self.actor.desk.numbers(targets[0]).body)
            return
        desk = self.actor.desk
        done = desk.submit(self._aimed(targets))
        if done and self.power.helps and len(targets) > 1 and desk.campaign.fight.active:
            desk.select(())  # or the next foe to act would take them for its targets

    def _arrive(self, command: UsePower, body: Sheet) -> None:
        """At a square of the grid, if its user is on one."""
        space = Area(shape="square", feet=sizes.side(body) * FEET_A_SQUARE)
        if not self.actor.desk.service(Aiming).aim(AreaCommand(space, command, arrives=True)):
            self.actor.desk.submit(command)

    def _pick_summons(self, offered: list[Summoned]) -> None:
        def call(summoned: Summoned) -> None:
            self._arrive(self._aimed().but(summoned=summoned), summoned.sheet)

        if len(offered) > 1:
            lines = [
                Line(
                    one.sheet.name,
                    partial(call, one),
                    partial(_creature_gist, one.sheet),
                    token_icon(one.sheet),
                    f"{written_dice(one.count)} ×",
                    describe_sheet(one.sheet),
                )
                for one in offered
            ]
            Picker(self.actor.anchor, _choosing(self.power), lines).popup()
        elif offered:
            call(offered[0])
        else:
            self._upon()

    def _lay(self, area: Area) -> None:
        actor, power, campaign = self.actor, self.power, self.actor.desk.campaign
        placed = areas.can_lay(campaign, area, actor.who)
        if placed and area.centered and does(power, "zone"):
            self._upon()
        elif placed and area.centered:
            inside = areas.around(
                campaign, actor.who, plain(area.feet), itself=power.helps or bool(power.instead)
            )
            self._pick_around(inside)
        elif actor.desk.service(Aiming).aim(AreaCommand(area, self._aimed())):
            return
        elif self._selected and not area.centered:
            self._upon(*actor.desk.selection)
        else:
            self._pick_several(
                actor.desk.selection if self._selected else self._party() if power.helps else ()
            )

    @property
    def _selected(self) -> list[str]:
        """Its user is often selected only because the GM is looking at it."""
        return [who for who in self.actor.desk.selection if who != self.actor.who]

    def _party(self) -> list[str]:
        """Its user and the nearest allies that it can reach, up to as many as it takes."""
        allies = filter(self.actor.is_ally, self.actor.friends_first())
        reached = self._in_need(within_reach(self.actor.desk.campaign, self._aimed(), allies))
        return reached[: plain(self.power.targets or len(reached))]

    def _in_need(self, friends: list[str]) -> list[str]:
        """A mere remedy is for those who have what it ends, if any has."""
        creatures = self.actor.desk.campaign.creatures
        return [who for who in friends if is_remedy_for(self.power, creatures[who].effects)] or friends

    def _pick_around(self, inside: Sequence[str]) -> None:
        campaign = self.actor.desk.campaign
        affected = foresee(campaign, self._aimed(inside)).affected
        # A feat that spares only so many must meet the same ones again, or it would spare as many more.
        spares_more = foresee(campaign, self._aimed(affected)).affected != affected
        left_out = [who for who in inside if who not in affected] if spares_more else []
        self.actor.pick_several(
            self.name,
            affected,
            lambda *chosen: self._upon(*dict.fromkeys((*left_out, *chosen))),
            or_none=True,
        )

    def _pick_several(self, chosen: Sequence[str]) -> None:
        # A zone may well be laid on nobody.
        self.actor.pick_several(self.name, chosen, self._upon, or_none=bool(self.power.area))

    def _pick_targets(self) -> None:
        actor, power, selection = self.actor, self.power, self.actor.desk.selection
        most = None if power.targets is None else plain(power.targets)
        suits = bool(self._selected) and all(actor.is_ally(who) == power.helps for who in selection)
        foes = [who for who in self._selected if not actor.is_ally(who)]
        if power.is_empty and not (power.save or power.touch or power.choices):
            self._upon(*self._selected)
        elif power.on_held and len(held := held_by(actor.desk.campaign, actor.who)) == 1:
            self._upon(*held)
        elif plain(power.shots) > 1:
            actor.share_shots(self.name, plain(power.shots), (), self._upon)
        elif does(power, "teleport") and power.helps:
            company = [who for who in self._selected if actor.is_ally(who)]
            self._upon(actor.who, *company)
        elif power.overruns or (not power.helps and ((most or 0) > 1 or power.hit_dice)):
            self._pick_several(foes)
        elif (most or 0) > 1:
            self._pick_several(selection if suits and len(selection) > 1 else self._party())
        elif does(power, "dispel"):
            self._pick_one(submenu(translate("Combat", "A zone or wall"), self._zones()))
        elif suits and len(selection) <= (most or len(selection)):
            self._upon(*selection)
        elif actor.selected_foe and not power.helps:
            self._upon(actor.selected_foe)
        else:
            to_all = power.helps and most is None and does(power, "give")
            everyone = Choice(
                translate("Combat", "On itself and all its allies"), lambda: self._upon(*self._party())
            )
            self._pick_one([everyone] if to_all else [])

    def _pick_one(self, others: list[Choice]) -> None:
        actor = self.actor
        candidates = actor.friends_first() if self.power.helps else [*actor.others, actor.who]
        fit = within_reach(actor.desk.campaign, self._aimed(), candidates[:_LOOKED_AT])
        usual = self._in_need([who for who in fit if actor.is_ally(who) == self.power.helps])[:1]
        actor.pick(
            list(dict.fromkeys((*usual, *candidates))), self._upon, asking_target(self.name), others=others
        )

    def _zones(self) -> list[Choice]:
        desk = self.actor.desk
        return [
            Choice(
                say(zone.origin.name),
                partial(desk.submit, self._aimed().but(dispels=zone.id)),
                icon=spell_icon(zone.origin.name, zone.origin.icon),
            )
            for zone in board.zones(desk.campaign)
            if zone.origin.caster_level
        ]
