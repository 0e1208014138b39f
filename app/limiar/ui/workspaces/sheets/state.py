"""The rail beside the sheet: what has happened to the creature, in a fight or out of one."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from PySide6.QtWidgets import QMenu, QWidget

from limiar.model.commands import (
    AwardHeroPoint,
    Command,
    Rest,
    SetReactions,
    SetSide,
    SpendHeroPoint,
    SpendSurge,
)
from limiar.model.vocabulary import HeroUse, SurgeUse
from limiar.rules.health.death import guardian
from limiar.rules.stats.numbers import Numbers
from limiar.text import names
from limiar.text.figures import figure
from limiar.text.language import translate
from limiar.ui.kit.buttons import button, escape_mnemonic
from limiar.ui.kit.forms.boxes import grid, section
from limiar.ui.kit.forms.paths import shape_of
from limiar.ui.kit.forms.source import Binding
from limiar.ui.kit.layouts import HBox, VBox
from limiar.ui.parts.conditions.effects import EffectList
from limiar.ui.parts.conditions.palette import ConditionPalette
from limiar.ui.parts.conditions.track_bar import TrackBar
from limiar.ui.workspaces.sheets.forms.binding import SheetForm, Subject, on_adjustment, on_creature
from limiar.ui.workspaces.sheets.forms.derived import Reading, tile


def state(form: SheetForm) -> QWidget:
    desk, field = form.subject.desk, form.field
    track, effects = TrackBar(desk), EffectList(desk)
    shown: str | None = None

    def follow(numbers: Numbers) -> None:
        nonlocal shown
        for part in (hero, heroics):
            part.setVisible(numbers.hero_points is not None)
        if numbers.creature.id != shown:
            shown = numbers.creature.id
            track.show_creature(shown)
            effects.show_creature(shown)

    reactions: Binding[Numbers] = Binding(
        shape_of(SetReactions, "reactions"),
        lambda n: n.creature.reactions,
        lambda n, value: SetReactions(targets=(n.creature.id,), reactions=value),
    )
    side: Binding[Numbers] = Binding(
        shape_of(SetSide, "side"),
        lambda n: n.creature.side,
        lambda n, value: SetSide(targets=(n.creature.id,), side=value),
    )
    heroics = _menu(form.subject, translate("Sheets", "Hero point"), "hero-point", _hero_acts)
    acts = HBox(
        (_menu(form.subject, translate("Sheets", "Use a surge"), "surge", _surge_acts), 1), (heroics, 1)
    )
    cells = [
        tile(form, names.part_name("hit_points"), hit_points, on_adjustment("max_hp")),
        field(translate("Sheets", "Current hp"), on_creature("hp", lambda n: n.hp, lambda n: n.max_hp.total)),
        field(
            translate("Sheets", "Temporary"), on_creature("temporary_hp", lambda n: n.creature.temporary_hp)
        ),
        field(translate("Sheets", "Nonlethal"), on_creature("nonlethal", lambda n: n.creature.nonlethal)),
        field(
            translate("Sheets", "Surges left"),
            on_creature("surges", lambda n: n.surges_left, lambda n: n.surges.total),
        ),
        hero := field(names.part_name("hero_points"), on_creature("hero_points", lambda n: n.hero_points)),
    ]
    sides = [
        field(translate("Sheets", "Side"), side, names.side_name),
        field(translate("Sheets", "Reactions"), reactions, names.reactions_name),
        field(names.part_name("experience"), "xp"),
    ]
    form.watch(follow)
    rail = VBox(
        section(translate("Sheets", "State"), grid(cells, 3), acts, grid(sides, 3)),
        section(names.part_name("track"), track, effects),
        spacing=16,
    )
    rail.box.addWidget(section(translate("Sheets", "Conditions"), palette := ConditionPalette(desk)))
    rail.box.addStretch(1)
    palette.chips.most_rows = 12  # every condition, in three columns
    form.subject.switched.connect(palette.search.clear)
    return rail


def _menu(
    subject: Subject, name: str, icon: str, acts: Callable[[Numbers, Subject], dict[str, Command]]
) -> QWidget:
    opener = button(name, icon=icon)
    menu = QMenu(opener)

    def fill() -> None:
        menu.clear()
        for text, command in acts(numbers, subject).items() if (numbers := subject.numbers) else ():
            menu.addAction(escape_mnemonic(text), partial(subject.play, command))

    menu.aboutToShow.connect(fill)
    opener.setMenu(menu)
    return opener


def _surge_acts(numbers: Numbers, _: Subject) -> dict[str, Command]:
    who = numbers.creature.id
    uses = {names.surge_use_name(use): SpendSurge(who=who, use=use) for use in get_args(SurgeUse)}
    return {**uses, translate("Sheets", "Extended rest"): Rest(targets=(who,))}


def _hero_acts(numbers: Numbers, subject: Subject) -> dict[str, Command]:
    who = numbers.creature.id
    acts: dict[str, Command] = {
        names.hero_use_name(use): SpendHeroPoint(who=who, use=use) for use in get_args(HeroUse)
    }
    campaign = subject.desk.campaign
    for other in campaign.creatures.values():
        if other.id != who and other.dead and guardian(campaign, other.id) == who:
            text = translate("Sheets", "Cheat death for {name}").format(name=names.who_name(other.who))
            acts[text] = SpendHeroPoint(who=who, use="cheat_death", target=other.id)
    for merit in ("heroic_act", "brilliant"):
        text = translate("Sheets", "Earn one: {merit}").format(merit=names.merit_name(merit))
        acts[text] = AwardHeroPoint(targets=(who,), merit=merit)
    return acts


def hit_points(numbers: Numbers) -> Reading:
    return Reading(
        f"{figure(numbers.hp)}/{numbers.max_hp.total}", [(names.part_name("hit_points"), numbers.max_hp)]
    )
