"""One printed spell as a power, cast as its block says."""

import re

from limiar.content.building.granted import granted
from limiar.content.glossary import capitalized
from limiar.content.granted import MAGIC
from limiar.content.spells import ARCANE, spell
from limiar.importing.portuguese.words import english, unaccented
from limiar.importing.printed import PrintedSpell
from limiar.importing.specials.as_printed import as_printed, energy_in, uses_in
from limiar.importing.spells.casters import Caster
from limiar.importing.spells.names import HEIGHTENED, PLAYED, Named
from limiar.importing.spells.summoning import summoning
from limiar.model.amounts import ROUNDS_AN_HOUR
from limiar.model.base import Bilingual
from limiar.model.builds import Build
from limiar.model.powers import METAMAGIC_LEVELS, Power
from limiar.model.vocabulary import Metamagic

CAST = re.compile(r"(?:(\d) )?(?:already cast|j[aá] (?:conjurad|lan[cç]ad)[ao]s?)", re.IGNORECASE)
_DC = re.compile(r"\b(?:DC|CD) ?(\d{1,2})\b")
_DICE = re.compile(r"[1-9]\d?d[1-9]\d?(?:\+\d{1,3})?(?!\d)")
_COPIES = re.compile(r"(?:^|[,;] )x?([1-9]\d?)x?(?=$|[,;])")
_LEVEL = re.compile(r"\b(?:CL|NC) ?([1-9]\d?)(?!\d)")
_SELF = re.compile(r"\bself(?: only|$|[,;])|(?:apenas|somente|so) (?:em |a )?si\b|\bpessoal\b")
_QUICK = {"free": ("free action", "acao livre"), "swift": ("swift action", "acao rapida")}
_PERIODS = {"week": "semana", "month": "mês", "year": "ano", "hour": "hora"}


def copies(printed: PrintedSpell) -> int:
    return int(found[1]) if (found := _COPIES.search(printed.note)) else 1


def power_of(printed: PrintedSpell, named: Named, caster: Caster, bonus: int) -> Power:
    """`bonus` is the caster's ability modifier."""
    dc = int(found[1]) if (found := _DC.search(printed.note)) else None
    feats: tuple[Metamagic, ...] = ()
    if named.feats:
        feats = tuple(feat for feat, words in PLAYED.items() if named.has(words))
    # Where the list cannot tell a spell-like ability's level, its DC does.
    guess = 1 if dc is None else max(0, min(9, dc - 10 - bonus))
    power = _listed(named, printed, caster, bonus) or Power(
        name=capitalized(named.name), spell_level=guess, arcane=caster.key in ARCANE
    )
    level = own = power.spell_level or 0
    if printed.level is not None:
        level = max(0, printed.level - sum(METAMAGIC_LEVELS[feat] for feat in feats))
    # Other metamagic takes a higher slot too, and leaves the DC as it was.
    if dc is None and len(named.feats) > len(feats) and not named.has(HEIGHTENED) and power.allows_save:
        dc = 10 + own + bonus
    components = () if caster.key in ("alchemist", "investigator") else power.components  # an extract
    if feats:
        spared = {"verbal": "silent" in feats, "somatic": "still" in feats}
        components = tuple(one for one in components if not spared.get(one))
    power = power.but(
        spell_level=level,
        metamagic=feats,
        components=components,
        caster_level=int(found[1]) if (found := _LEVEL.search(printed.note)) else caster.level,
        ability=caster.ability,
        dc_adjustment=None if dc is None else dc - 10 - level - bonus,
    )
    power = _with_uses(_limited(power, unaccented(printed.note).lower()), printed, named, caster)
    return _annotated(power, printed, named, dc)


def _listed(named: Named, printed: PrintedSpell, caster: Caster, bonus: int) -> Power | None:
    if named.key:
        return spell(named.key, caster.key)
    if named.granted:
        note, build = english(printed.note).lower(), Build(scores={caster.ability: min(99, 10 + 2 * bonus)})
        usual = granted(MAGIC, named.granted, caster.level, caster.ability, build, energy_in(note))
        return as_printed(usual, note) if isinstance(usual, Power) else None
    return summoning(named.name, printed.note) if named.is_summoning else None


def _with_uses(power: Power, printed: PrintedSpell, named: Named, caster: Caster) -> Power:
    if printed.period == "constant":  # it can be renewed as a swift action
        return _on_itself(power).but(casting="innate", cost="swift")
    if printed.level is None and printed.period == "hour" and printed.uses:
        return power.but(casting="innate", recharge=str(max(1, ROUNDS_AN_HOUR // printed.uses)))
    if printed.level is None:  # "At will—lightning lord (12 bolts/day)"
        counted = uses_in(printed.note.lower()) if named.granted else None
        return power.but(casting="innate", daily_uses=printed.uses or counted or 0)
    if caster.manner == "known":
        return power
    gone = int(cast[1] or 1) if (cast := CAST.search(printed.note)) and printed.level else 0
    return power.but(
        casting="domain" if named.domain else "prepared", daily_uses=max(0, copies(printed) - gone)
    )


def _limited(power: Power, note: str) -> Power:
    if not note:
        return power
    if _SELF.search(note):
        power = _on_itself(power)
    if (dice := _DICE.match(note)) and len(power.outcomes) == 1 and power.damage:
        power = power.but(outcomes=(power.damage[0].edited(dice=dice[0], count=1, plus=0),))
    allowed = tuple(
        choice
        for choice in power.choices
        if isinstance(name := choice.name, Bilingual)
        and (_mentions(note, name.en) or _mentions(note, name.pt_BR))
    )
    if allowed and not (power.at_random or re.search(r"\b(?:no|not|except|exceto|nao)\b", note)):
        power = power.but(choices=allowed)
    for cost, wordings in _QUICK.items():
        if any(words in note for words in wordings):
            return power.but(cost=cost)
    return power


def _mentions(note: str, name: str) -> bool:
    words = unaccented(name).lower()
    return words in note and bool(re.search(rf"\b{re.escape(words)}\b", note))


def _on_itself(power: Power) -> Power:
    """A teleport keeps its range, which is how far it goes."""
    if power.area or not (power.helps or power.touch or power.only):
        return power
    travels = any(outcome.do == "teleport" for outcome in power.outcomes)
    return power.but(range=power.range if travels else 0, targets=1, touch=None, only=(), harmless=True)


def _annotated(power: Power, printed: PrintedSpell, named: Named, dc: int | None) -> Power:
    """With whatever the block says of it that its fields do not show."""
    if not (printed.note or named.feats) and printed.period == "day" and dc is None:
        return power
    note = _COPIES.sub("", _DC.sub("", printed.note)).strip(",; ")
    unplayed = named.feats if len(named.feats) > len(power.metamagic) else ()
    said = [(words, words) for words in (note, *unplayed) if words]
    if printed.period == "constant":
        said.append(("constant", "constante"))
    elif printed.period in _PERIODS:
        said.append((f"{printed.uses}/{printed.period}", f"{printed.uses}/{_PERIODS[printed.period]}"))
    if dc is not None and not (power.harmless or power.allows_save):
        said.append((f"DC {dc}", f"CD {dc}"))
    return (
        remarked(power, *(capitalized("; ".join(one)) for one in zip(*said, strict=True))) if said else power
    )


def remarked(power: Power, en: str, portuguese: str) -> Power:
    old = power.text if isinstance(power.text, Bilingual) else Bilingual(en=power.text, pt_BR=power.text)
    text = Bilingual(en=f"{old.en}\n{en}".strip(), pt_BR=f"{old.pt_BR}\n{portuguese}".strip())
    return power.but(text=text)
