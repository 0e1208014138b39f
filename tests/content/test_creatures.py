from collections import Counter
from fractions import Fraction
from typing import get_args

import pytest

from cast import VALERIA, conditions, hurt, refusal, seat
from content.write_example import refreshed
from limiar.content.creatures import creatures
from limiar.model.base import Bilingual
from limiar.model.commands import Attack, Place, UsePower
from limiar.model.events import Attacked
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import CreatureType
from limiar.resources import RESOURCES
from limiar.rules.stats import scaling, sizes
from limiar.rules.stats.creature_types import immunities, listed_immunities
from limiar.rules.stats.numbers import Numbers
from limiar.storage import campaigns

# fmt: off
XP = {
    "1/3": 135, "1/2": 200, "1": 400, "2": 600, "3": 800, "4": 1200, "5": 1600, "6": 2400, "7": 3200,
    "8": 4800, "9": 6400, "10": 9600, "11": 12800, "12": 19200, "13": 25600, "14": 38400, "15": 51200,
}
# fmt: on
HIT_DIE = {"dragon": 12, "construct": 10, "magical_beast": 10, "monstrous_humanoid": 10, "outsider": 10}
CONSTRUCT_HP = {"medium": 20, "large": 30}
NAMED = {sheet.name.en: sheet for sheet in creatures()}
DUMMY = VALERIA.but(role="npc", max_hp=5000, items=(), lacks=("threshold",))

each_creature = pytest.mark.parametrize("sheet", NAMED.values(), ids=NAMED)


def facing(sheet):
    """A table where it is this creature's turn, next to a target that can take anything."""
    table, who, target = seat(sheet, DUMMY)
    table.submit(Place(squares={who: (0, 0), target: (sizes.SIDE[sheet.size], 0)}))
    return table, who, target


def finish(table, command, roll):
    """Play a command with every d20 showing `roll`, and return its events."""
    before = table.log_length
    table.submit(command)
    while question := table.question:
        if question.dice and question.dice.groups == ((1, 20),):
            table.answer(roll)
        elif question.topic == "second_wind":
            table.answer("no")
        else:
            table.take_default(only_this=True)
    return table.log_from(before)


def test_the_library_covers_every_challenge_and_nearly_every_type():
    assert len(creatures()) >= 64
    assert {sheet.challenge for sheet in creatures()} == set(XP)
    assert {sheet.type for sheet in creatures()} >= set(get_args(CreatureType)) - {"fey"}


def test_no_two_share_a_name_in_either_language():
    assert len(NAMED) == len({sheet.name.pt_BR for sheet in creatures()}) == len(creatures())


@each_creature
def test_it_is_written_in_both_languages_and_has_its_icon(sheet):
    parts = (*sheet.powers, *sheet.features)
    names = [sheet.name, *(part.name for part in (*parts, *sheet.items))]
    prose = [sheet.notes, *filter(None, [sheet.senses, *(part.text for part in parts)])]
    assert all(isinstance(text, Bilingual) and text.en and text.pt_BR for text in names + prose)
    assert all(text.en != text.pt_BR for text in prose)
    assert (RESOURCES / "icons" / f"token-{sheet.icon}.svg").is_file()
    assert Sheet.model_validate_json(sheet.model_dump_json()) == sheet


@each_creature
def test_its_hit_dice_could_give_its_hit_points(sheet):
    score = sheet.abilities["cha" if sheet.type == "undead" else "con"] or 10
    rolled = sheet.max_hp - sheet.level * ((score - 10) // 2)
    if sheet.type == "construct":
        rolled -= CONSTRUCT_HP[sheet.size]
    die = HIT_DIE.get(sheet.type, 10 if sheet.type == "humanoid" else 8)
    assert 0.35 * die <= rolled / sheet.level <= die
    assert sheet.level // 2 <= sheet.bab <= sheet.level


@each_creature
def test_its_numbers_suit_its_challenge(sheet):
    cr, numbers = float(Fraction(sheet.challenge)), Numbers.fresh(sheet)
    assert sheet.xp_award == XP[sheet.challenge]
    assert 6 * cr <= sheet.max_hp <= 16 * cr + 6
    assert sheet.type == "ooze" or 10 + cr / 2 <= numbers.ac.total <= 17 + cr
    assert numbers.armor_dr.total <= 4 + cr / 2
    dcs = [numbers.power_dc(p).total for p in sheet.powers if p.save and not p.overruns]
    assert all(10 + cr / 2 <= dc <= 15 + cr for dc in dcs)
    if not sheet.spell_slots:
        lines = numbers.full_attack(numbers.full_attack_weapon.id)
        assert lines[0].weapon.automatic or cr <= lines[0].bonus.total <= 5 + 1.7 * cr
        assert sum(line.damage().mean for line in lines) <= 10 + 7 * cr


@each_creature
def test_a_full_attack_plays_with_each_of_its_weapons(sheet):
    weapons = Numbers.fresh(sheet).weapons
    assert weapons[0] in sheet.items
    for weapon in (weapon for weapon in sheet.weapons if weapon.place == "ready" and not weapon.rake):
        table, who, target = facing(sheet)
        full = "staggered" not in table.numbers(who).conditions
        events = finish(table, Attack(who=who, target=target, weapon=weapon.id, full=full), 18)
        assert table.numbers(target).hp < DUMMY.max_hp
        if not weapon.automatic:
            assert len([e for e in events if isinstance(e, Attacked)]) >= weapon.count


@each_creature
def test_it_can_cast_its_spells_and_its_triggers_name_its_own_weapons(sheet):
    assert all(sheet.caster_level >= 2 * (power.spell_level or 0) - 1 for power in sheet.powers)
    triggers = [trigger for feature in sheet.features for trigger in feature.triggers]
    assert all(sheet.item(weapon) for trigger in triggers for weapon in trigger.weapons)
    own = [power for power in sheet.powers if power.spell_level is None]
    assert all(hurt.dice != "0" for payload in (*triggers, *own) for hurt in payload.damage)
    assert len({one.key for one in (*sheet.features, *sheet.powers)}) == len(sheet.features + sheet.powers)
    assert all(feature.play != "text" for feature in sheet.features)


def test_those_that_only_fly_cannot_be_tripped():
    flyers = [sheet for sheet in creatures() if not sheet.speeds["land"]]
    assert NAMED["Air elemental"] in flyers
    assert all("trip" in immunities(sheet) for sheet in flyers)


def test_bento_cures_by_touch_and_channels_either_way_from_one_pool():
    bento = campaigns.load(campaigns.EXAMPLE).campaign.creatures["3"].sheet
    table, who, friend, wight = seat(bento, DUMMY.but(role="pc"), NAMED["Wight"])
    table.submit(Place(squares={who: (0, 0), friend: (1, 0), wight: (4, 0)}))
    assert refusal(table, UsePower(who=who, power="cure_moderate_wounds", targets=(wight,))) == "out_of_reach"
    finish(table, hurt(friend, 50), 10)
    wounds = []
    for key in ("channel_to_heal", "channel_to_harm"):
        finish(table, UsePower(who=who, power=key, force=True), 1)
        wounds.append([table.campaign.creatures[one].wounds for one in (friend, wight)])
    (healed, untouched), (unharmed, harmed) = wounds
    assert (50 - 18 <= healed == unharmed <= 50 - 3, untouched, 3 <= harmed <= 18) == (True, 0, True)
    assert [table.numbers(who).uses_left(power) for power in bento.powers[:2]] == [2, 2]


def test_the_examples_spells_are_the_lists():
    """After a change to one of them, run write_example.py."""
    example = campaigns.load(campaigns.EXAMPLE).campaign
    assert refreshed(example).model_dump() == example.model_dump()


def test_bento_gives_up_a_prepared_spell_for_a_cure_but_never_his_domains():
    bento = campaigns.load(campaigns.EXAMPLE).campaign.creatures["3"].sheet
    table, who = seat(bento)
    finish(table, hurt(who, 20), 10)
    finish(table, UsePower(who=who, power="cure_serious_wounds", force=True), 10)
    left = Counter()
    for power in (power for power in bento.powers if power.spell_level == 3):
        left[power.casting] += table.numbers(who).uses_left(power)
    assert left == {"prepared": 2, "domain": 1, "converted": 2}
    assert table.campaign.creatures[who].wounds <= 20 - (3 + 6)


@each_creature
def test_it_prepares_no_more_than_its_slots_hold(sheet):
    for level, slots in enumerate(sheet.spell_slots):
        uses = Counter()
        for power in (power for power in sheet.powers if power.slot_level == level):
            uses[power.casting] += power.daily_uses
        assert uses["prepared"] <= slots
        assert uses["domain"] <= sheet.domain_slots


def test_a_bundled_casters_spells_grow_with_it():
    mage = NAMED["Mage"]
    fireball = next(power for power in mage.powers if power.key == "fireball")
    fixed = [Numbers.fresh(mage.but(caster_level=level)).fixed(fireball) for level in (8, 9, 12)]
    assert [str(scaling.dice(power.damage[0])) for power in fixed] == ["8d6", "9d6", "10d6"]


def test_a_fiends_blows_are_evil():
    assert NAMED["Imp"].weapons[0].counts_as == ("evil", "lawful")
    assert (NAMED["Ogre"].alignment, NAMED["Ogre"].weapons[0].counts_as) == (("chaotic", "evil"), ())


def test_types_bring_their_immunities():
    assert {"stunned", "bleeding", "shaken"} <= immunities(NAMED["Vampire"])
    assert "confused" in immunities(NAMED["Giant spider"])
    assert "fire" in immunities(NAMED["Adult red dragon"])
    assert not listed_immunities(NAMED["Guard"])
    table, wraith = seat(NAMED["Wraith"])
    assert conditions(table, wraith) == ["incorporeal"]


def test_gear_is_fitted_to_its_bearer():
    assert NAMED["Goblin"].weapons[0].dice == "1d4"
    assert NAMED["Ogre"].weapons[0].dice == "2d8"
    archer = NAMED["Archer"]
    assert archer.item(archer.weapons[0].ammunition).quantity > 0
