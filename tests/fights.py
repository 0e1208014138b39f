"""Seeded random fights: every kind of command, with random answers."""

import random

from cast import OGRE, TROLL, VALERIA, ability, biter, having, scores, seat
from limiar.content.feats import feat, listings
from limiar.content.spells import spell
from limiar.model import commands as c
from limiar.model.breakdown import Modifier
from limiar.model.campaign import Campaign
from limiar.model.items import DamageDice, Gear, Weapon
from limiar.model.maps import Map
from limiar.model.options import Options
from limiar.model.payloads import AbilityLoss, Course, Cure, EffectSpec, FreeManeuver, Hurt, SavingThrow
from limiar.model.powers import Feature, Power, Stomach
from limiar.model.refusal import RefusedError
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import (
    ABILITIES,
    CONDITIONS,
    MANEUVERS,
    SAVES,
    Action,
    GrappleGoal,
    HeroUse,
    SurgeUse,
)

FIRE = (DamageDice(dice="5d6", type="fire"),)
FLAMES = (Hurt(dice="5d6", type="fire"),)
FORT, REF, WILL = (SavingThrow(save=save) for save in SAVES)
SPELLS = ("black_tentacles", "mirror_image", "dispel_magic", "dimension_door", "haste")
POWERS = (
    Power(name="Fireball", spell_level=3, outcomes=FLAMES, save=REF, resistible=True, daily_uses=2),
    Power(name="Ray", spell_level=2, outcomes=FLAMES, touch="ranged"),
    Power(name="Cure", spell_level=1, outcomes=(Cure(dice="1d8+5", healer_pays=True),), touch="melee"),
    Power(name="Aid", outcomes=(Cure(dice="1d8", temporary=True),), cost="swift"),
    Power(name="Dread", save=WILL, outcomes=(EffectSpec(what="frightened", rounds=2),), recharge="1d4"),
    Power(name="Trample", save=REF, outcomes=(Hurt(dice="2d6"),), overruns=True),
    Power(name="Web", touch="ranged", outcomes=(EffectSpec(what="entangled", dc=14, escapable=True),)),
)
HORRORS = (
    *biter("grab").features,
    ability("Constrict", Hurt(dice="1d6"), on="hold"),
    ability("Rend", Hurt(dice="1d6"), on="second_hit", weapons=("claw",), once="an_attack"),
    ability("Shove", FreeManeuver(maneuver="push"), weapons=("claw",)),
    ability("Gullet", Hurt(dice="1d6", type="acid"), on="swallowed").but(stomach=Stomach()),
    ability("Poison", AbilityLoss(dice="1d2"), descriptors=("poison",), save=FORT, course=Course(times="4")),
    ability(
        "Stench", EffectSpec(what="sickened", rounds=2), on="nearby", feet=10, save=FORT, once="a_target"
    ),
    ability("Barbs", Hurt(dice="1d4"), on="struck"),
    ability("Throes", *FLAMES, on="death", feet=15, save=REF),
)
ROGUE = Sheet(
    name="<b>Zé & Cia</b> {0} %1",
    role="pc",
    level=6,
    bab=6,
    max_hp=40,
    abilities=scores(10, 18, 12, 16),
    sneak_dice=3,
    caster_level=5,
    talents=("weapon_finesse", "evasion", "combat_reflexes", "two_weapon_fighting"),
    powers=POWERS,
    items=(
        Weapon(id="rapier", name="Rapier", threat=18, finesse=True, parry=True, hardness=10, max_hp=5),
        Weapon(id="dagger", name="Dagger", dice="1d4", heft="light", grip="off", enhancement=1, max_hp=2),
        Weapon(
            id="bow",
            name="Bow",
            multiplier=3,
            heft="two_handed",
            ranged=True,
            range=60,
            ammunition="arrows",
            place="stowed",
        ),
        Gear(id="arrows", name="Arrows", quantity=3),
    ),
)
WOLF = Sheet(
    name="Wolf",
    role="companion",
    level=2,
    max_hp=13,
    quadruped=True,
    fast_healing=1,
    items=(Weapon(id="bite", name="Bite", natural="primary", limb="head"),),
    features=biter("trip", "grab").features,
    talents=("pounce", "ferocity"),
)
CELLAR = Map(
    name="Cellar",
    columns=9,
    rows=9,
    walls=((4, 0, 4, 3),),
    difficult=((1, 4),),
    slippery=((2, 2), (3, 2)),
    fog="sight",
)
HARDY_TROLL = TROLL.but(
    regeneration=5, regeneration_stopped_by=("fire",), spell_resistance=12, features=HORRORS
)
RAGE = Feature(name="Rage", use="switch", tiring=True)


def _with_feats(rng, sheet):
    """At times, a good share of all those that need no choice."""
    keys = [key for key, listing in listings().items() if not listing.choice]
    taken = [feat(key).but(starts_on=True) for key in rng.sample(keys, 60)] if rng.random() < 0.3 else []
    return having(sheet, RAGE, *taken)


def new_table(rng):
    options = Options(**{name: rng.random() < 0.25 for name in Options.model_fields}).but(
        cards=rng.random() < 0.8
    )
    table, her, _, wolf, *_ = seat(
        *(_with_feats(rng, one) for one in (VALERIA, ROGUE, WOLF, OGRE, HARDY_TROLL)),
        start=False,
        campaign=Campaign(options=options),
    )
    table.submit(c.EditCreature(who=wolf, owner=her))
    table.submit(c.EditCreature(who=her, hero_points=4))
    if rng.random() < 0.4:
        table.submit(c.AddMap(map=CELLAR))
    if rng.random() < 0.7:
        table.submit(c.Join(targets=tuple(table.campaign.creatures), square=(0, 0)))
    return table


def random_command(rng, campaign):
    pick, ids = rng.choice, list(campaign.creatures)
    if len(ids) < 3:
        return c.AddCopies(sheet=OGRE, count=3)
    who = campaign.fight.active if campaign.fight.active and rng.random() < 0.8 else pick(ids)
    other = pick([i for i in ids if i != who])
    some = tuple(rng.sample(ids, rng.randint(1, 3)))
    sheet = campaign.creatures[who].sheet
    item = pick([None, *(i.id for i in sheet.items)])
    weapon = pick([None, *(i.id for i in sheet.weapons)])
    effect = pick([e.id for k in campaign.creatures.values() for e in k.effects] or ["0"])
    bearer = next((k.id for k in campaign.creatures.values() if k.effect(effect)), who)
    x, y = getattr(campaign.fight.combatants.get(other), "square", None) or (0, 0)
    beside = x - 1, y + rng.randint(-1, 1)
    waiting = pick([i for i, at in campaign.fight.combatants.items() if at.waiting] or [other])
    rounds, kind = pick([None, 1, 2]), pick([None, None, "instant", "persistent", "temporary"])

    def maybe():
        return rng.random() < 0.2

    around = c.Circumstances(flanking=maybe(), cover=maybe(), concealment=pick([0, 0, 0, 20]))
    assault = {"who": who, "target": other, "weapon": weapon, "circumstances": around}
    assault |= {flag: maybe() for flag in ("charge", "opportunity", "power_attack", "defensively")}
    curse = (Modifier(stat=pick(ABILITIES), value=-4),)
    commands = [
        *[
            c.NextTurn(skip_fallen=maybe())
            if campaign.fight.started
            else c.StartFight(unaware=some if maybe() else ())
        ]
        * 12,
        *[c.Attack(**assault, full=rng.random() < 0.5, off_hand="dagger" if maybe() else None)] * 8,
        *[c.TryManeuver(**assault, maneuver=pick(MANEUVERS), goal=pick([None, *GrappleGoal.__args__]))] * 4,
        *[c.AddEffect(targets=some[:1], spec=EffectSpec(what=pick(CONDITIONS), rounds=rounds, kind=kind))]
        * 3,
        *[c.TakeAction(who=who, action=pick(Action.__args__), target=other, item=item)] * 3,
        *[c.EndEffects(effects=(effect,), erase=maybe())] * 4,
        c.UsePower(who=who, power=spell(pick(SPELLS)).but(cost="free", caster_level=5), targets=some),
        *[c.UsePower(who=who, power=pick(POWERS), targets=some, defensively=maybe())] * 2,
        *[c.ActNow(who=waiting)] * 2,
        c.AddEffect(
            targets=some, spec=EffectSpec(what="custom", name="Curse", modifiers=curse, rounds=rounds)
        ),
        c.EditEffects(effects=(effect,), rounds=rounds, kind=kind, partner=other if maybe() else None),
        *[c.PassEffects(who=bearer, effects=(effect,), targets=some, move=maybe())] * 2,
        *[c.Advance(**assault, waypoints=(beside,))] * 2,
        c.Switch(who=who, feature=RAGE.key, on=not maybe()),
        c.AddEffect(targets=(other,), spec=EffectSpec(what="confused", rounds=2)),
        c.BreakFree(who=who, effect=effect),
        c.Feint(who=who, target=other),
        c.AidAnother(who=who, ally=pick(ids), target=other, goal=pick(["attack", "defense"])),
        c.CoupDeGrace(who=who, target=other),
        c.Climb(who=who, swifts=rng.randint(1, 3)),
        c.SetStep(who=who, step=rng.randint(0, 5)),
        c.Damage(
            targets=some, parts=FIRE, save=SavingThrow(save="ref", dc=14), caster_level=5, nonlethal=maybe()
        ),
        c.Heal(targets=some, dice="4d8"),
        c.GrantTemporaryHp(targets=some, dice="1d10"),
        c.DamageAbility(targets=some, ability=pick(ABILITIES), dice="2d6", drain=maybe(), restore=maybe()),
        c.RollCheck(
            targets=some, check=pick([*SAVES, "stealth", "str", "concentration"]), dc=pick([None, 15])
        ),
        c.SaveAgain(who=who, effect=effect, save=SavingThrow(save="will")),
        c.RollDice(dice="2d6-1d4+1"),
        c.SpendSurge(who=who, use=pick(SurgeUse.__args__), immediate=maybe()),
        c.FirstAid(who=who, target=other, goal=pick(["surge", "stabilize", "bleeding"])),
        c.SpendHeroPoint(
            who=pick(ids[:2]), use=pick(HeroUse.__args__), check=pick([None, "str"]), ignores_dr=maybe()
        ),
        c.AwardHeroPoint(targets=some, merit="brilliant"),
        c.Revive(who=other),
        c.Repair(who=who, item=item or ""),
        pick([c.HandOut(who=who, coins=True), c.SplitCoins(targets=some), c.LeaveLoot()]),
        *[c.Move(who=who, waypoints=((rng.randint(-2, 6), rng.randint(-2, 6)),))] * 3,
        pick([c.SetHeight(targets=some[:1], feet=pick([0, 0, 10])), c.Hide(targets=some, hidden=maybe())]),
        c.Delay(who=who),
        c.Ready(who=who, trigger="it moves"),
        c.Place(squares={who: (rng.randint(-3, 3), rng.randint(-3, 3))}),
        c.SetReactions(targets=some, reactions=pick(["ask", "brief", "automatic", "never"])),
        c.EditCreature(who=other, hp=rng.randint(-20, 60)),
        pick([c.SetInitiative(who=who, initiative=rng.randint(1, 25)), c.Reorder(who=who, before=other)]),
        pick(
            [
                c.Leave(targets=(who,)),
                c.Join(targets=some),
                c.AddCopies(sheet=OGRE, hidden=maybe()),
                c.DeleteCreatures(targets=(other,)),
                c.RollInitiative(),
            ]
        ),
        pick(
            [
                c.EndFight(),
                c.Rest(),
                c.PassTime(rounds=pick([1, 10, 600])),
                c.NewGameSession(),
                c.EndStoryArc(),
            ]
        ),
    ]
    return pick(commands).but(force=maybe())


def random_answer(rng, question):
    if question.options and (question.dice is None or rng.random() < 0.3):
        return rng.choice(question.options).key
    if question.dice is None:
        return "The locket takes the blow."
    return rng.choice(
        [
            question.dice.lowest,
            question.dice.highest,
            *[rng.randint(question.dice.lowest, question.dice.highest)] * 4,
        ]
    )


def gestures(seed, count=120):
    """Yields the table after each gesture. Now and then one comes while a question waits."""
    rng = random.Random(seed)
    table = new_table(rng)
    yield table
    for _ in range(count):
        luck = rng.random()
        try:
            if table.afterthoughts and luck > 0.85:
                afterthought = rng.choice(table.afterthoughts)
                table.reconsider(afterthought, afterthought.question.options[-1].key)
            elif table.question is None or luck < (0.3 if table.question.before_blow else 0.08):
                table.submit(random_command(rng, table.campaign))
            elif luck < 0.1 or 0.3 <= luck < 0.31:
                table.cancel()
            elif luck < 0.45:
                table.take_default()
            else:
                table.answer(random_answer(rng, table.question))
        except RefusedError:
            if table.question is not None and 0.3 <= luck <= 0.85:
                raise  # an answer must never lead to a refusal
        yield table
