"""What the defeated leave, and handing it out."""

import random
from collections import Counter

from cast import hurt, play, refusal, seat
from limiar.content.items.found import as_found
from limiar.content.items.typed import with_typed_item
from limiar.model import commands as c
from limiar.model.campaign import Campaign
from limiar.model.items import Armor, Gear, Weapon
from limiar.model.sheet import Sheet
from limiar.rules.campaign.follow_ups import left_loot
from limiar.rules.turns.loot import coins_on_offer, on_offer, shares

ANA, BIA = (Sheet(name=name, role="pc") for name in ("Ana", "Bia"))
BANDIT = Sheet(name="Bandit", coins={"gold": 5, "silver": 3})
for typed in ("bite", "shortbow", "3 potions of cure light wounds"):
    BANDIT = with_typed_item(BANDIT, typed)


def test_a_dagger_that_was_thrown_can_be_thrown_by_its_taker_and_the_log_says_who_took_it():
    table, ana, foe = seat(ANA, with_typed_item(Sheet(name="Thug", coins={"gold": 2}), "dagger, thrown"))
    play(table, hurt(foe, 99))
    play(table, c.EndFight())
    events = play(table, c.HandOut(who=ana, finds=(find(table, "Dagger"),), coins=True))
    stab, throw = table.numbers(ana).sheet.weapons
    assert (stab.range, throw.range, throw.thrown, throw.ammunition) == (0, 10, True, stab.id)
    assert [(one.items, one.coins) for one in events] == [(((stab.name, 1),), ()), ((), (("gold", 2),))]


def won(*, copies):
    table, *party = seat(ANA, BIA, *[BANDIT] * (not copies), start=False)
    if copies:
        table.submit(c.AddCopies(sheet=BANDIT, count=copies))
    table.submit(c.StartFight())
    while table.question:
        table.answer(10)
    for who in list(table.campaign.creatures)[2:]:
        play(table, hurt(who, 99))
    events = play(table, c.EndFight())
    assert left_loot(table.campaign, events)
    return table, *party


def find(table, start, **changes):
    spoils = on_offer(table.campaign)[0]
    item = next(one for one in spoils.items if one.name.en.startswith(start))
    return c.Find(owner=spoils.owner.id, item=item.but(**changes))


def carried(table, who):
    return {item.name.en: item.quantity for item in table.numbers(who).sheet.items}


def test_the_gear_of_forgotten_copies_is_stored_without_their_teeth():
    table, *party = won(copies=2)
    stored = Campaign.model_validate_json(table.campaign.model_dump_json())
    assert list(stored.creatures) == party
    assert [[item.kind for item in one.items] for one in on_offer(stored)] == [["gear", "weapon", "gear"]] * 2
    assert coins_on_offer(stored) == {"gold": 10, "silver": 6}


def test_an_item_is_given_once_and_undo_brings_it_back():
    table, ana, bia = won(copies=2)
    before, finds = table.campaign, (find(table, "Shortbow"), find(table, "Arrows"))
    play(table, c.HandOut(who=ana, finds=finds))
    arrows, bow = table.numbers(ana).sheet.items
    assert (bow.ammunition, bow.place) == (arrows.id, "stowed")
    assert refusal(table, c.HandOut(who=bia, finds=finds)) == "gone"
    table.undo()
    assert table.campaign == before


def test_a_foe_of_the_roster_loses_only_what_is_taken():
    table, ana, _, bandit = won(copies=0)
    for _ in range(2):
        play(table, c.HandOut(who=ana, finds=(find(table, "Potion", quantity=1),)))
    play(table, c.LeaveLoot())
    potion = "Potion of cure light wounds"
    assert (carried(table, ana), carried(table, bandit)[potion]) == ({potion: 2}, 1)
    assert (table.numbers(bandit).sheet.coins, on_offer(table.campaign)) == (BANDIT.coins, [])


def test_the_odd_coins_go_to_whoever_has_had_less():
    table, ana, bia, bandit = won(copies=0)
    play(table, c.SplitCoins(targets=(ana, bia)))
    purses = [table.numbers(who).sheet.coins for who in (ana, bia, bandit)]
    assert purses == [{"gold": 3, "silver": 1}, {"gold": 2, "silver": 2}, {}]


def test_no_coin_is_made_or_lost():
    rng = random.Random(1)
    for _ in range(100):
        coins = {coin: rng.randint(1, 50) for coin in ("platinum", "gold", "silver", "copper")}
        assert sum(shares(coins, rng.randint(1, 7)), Counter()) == coins


def test_a_printed_item_works_for_its_taker_without_its_owners_adjustments():
    cloak = as_found(Gear(id="gear-1", name="Cloak of resistance +2"))
    assert (cloak.id, cloak.gifts.modifiers[0].value) == ("gear-1", 2)
    plate = as_found(Armor(id="armor", name="Breastplate", value=6, enhancement=2))
    assert (plate.name.en, plate.enhancement, plate.check_penalty) == ("+2 breastplate", 2, 3)
    sword = as_found(Weapon(id="a", name="mwk longsword", dice="2d6", attack_adjustment=3))
    assert (sword.masterwork, sword.attack_adjustment, sword.dice) == (True, 0, "2d6")
