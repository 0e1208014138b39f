"""The English for a Portuguese block's labels, terms and distances, with or without their accents."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from itertools import groupby

from limiar.content.glossary import find, glossary, words_of

# The last is the one letter that would grow longer in lower case.
_ACCENTS = tuple(zip("áàâãéêíóôõúüçÁÀÂÃÉÊÍÓÔÕÚÜÇİ", "aaaaeeiooouucAAAAEEIOOOUUCI", strict=True))
_METRES_A_FOOT = 0.3
# These look behind only after their first character, which lets the search skip ahead to it.
_METRES = re.compile(r"(\d(?<![\d.,].)\d{0,3}(?:[.,]\d{1,2})?) ?(?:m|metros?)\b\.?", re.IGNORECASE)
_OF = re.compile(r" (?<=\d )(?:pontos? )?(?:de dano )?(?:de|por) ")
_MARKS = [  # apart, since a search skips ahead to plain letters
    re.compile(rf"{label}[.:]? ?[-+]?\d\d?(?!\d)")
    for label in ("CA", "Classe de [Aa]rmadura", "Dados de [Vv]ida", "Inic(?:iativa)?")
]
_OES, _ENDING = re.compile(r"oes\b"), re.compile(r"(?<=\w\w)(?:e?s|e)\b")
_NUMBER, _SCORE = r"(?=:? ?[-+]? ?\d)", r"(?=:? ?[-\dØ])"
# Each spelling starts with a plain letter.
_LABELS = {
    "CR": [rf"ND{_SCORE}"],
    "Init": [rf"Inic(?:iativa|\.)?{_NUMBER}"],
    "Senses": [r"Sentidos\b"],
    "Perception": [rf"Percepcao{_NUMBER}"],
    "AC": [rf"C(?:A|lasse de Armadura){_NUMBER}"],
    "hp": [rf"P(?:Vs?|ontos de Vida){_NUMBER}", rf"p(?-i:v)s?{_NUMBER}"],
    "Fort": [rf"Fortitude{_NUMBER}"],
    "Ref": [rf"Refl(?:exos?)?{_NUMBER}"],
    "Will": [rf"Von(?:t|tade)?{_NUMBER}"],
    "Defensive Abilities": [r"Habilidades? (?:Defensivas?|de Defesa)"],
    "DR": [rf"R(?:D|educao de Dano){_NUMBER}"],
    "SR": [rf"R(?:M|esistencia a Magia){_NUMBER}"],
    "Immune": [r"Imun(?:e|idades?)\b(?: a\b)?"],
    "Resist": [r"Resist(?:encias?|ente|ir)\b(?: a\b)?"],
    "Weaknesses": [r"Fraquezas?\b", r"Vulnerabilidades?\b"],
    "Speed": [r"Desl(?:ocamento|oc)?\b\.?", r"Velocidade\b\.?"],
    "Melee": [r"Ataques? Corpo[- ]a[- ]Corpo", r"Corpo[- ]a[- ]Corpo"],
    "Ranged": [r"Ataques? (?:A )?Distancia\b", r"A Distancia\b", r"Distancia\b"],
    "Space": [rf"Espaco{_NUMBER}"],
    "Reach": [rf"Alcance{_NUMBER}"],
    "Special Attacks": [r"Ataques? Especia(?:l|is)"],
    "Spell-Like Abilities": [r"Habilidades? (?:Similar(?:es)?|Semelhantes?) a Magias?"],
    "Spells Known": [r"Magias (?:de \w+ )?Conhecidas"],
    "Spells Prepared": [r"Magias (?:de \w+ )?Preparadas", r"Extratos (?:de \w+ )?Preparados"],
    "TACTICS": [r"Taticas$", r"Antes do Combate", r"Durante o Combate", r"Estatisticas Bas(?:e|icas)"],
    "Str": [rf"{heading}For(?:ca)?{_SCORE}" for heading in ("Atributos:? ", "Habilidades:? ", "")],
    "Dex": [rf"Des(?:treza)?{_SCORE}"],
    "Con": [rf"Constituicao{_SCORE}"],
    "Int": [rf"Inteligencia{_SCORE}"],
    "Wis": [rf"Sab(?:edoria)?{_SCORE}"],
    "Cha": [rf"Car(?:isma)?{_SCORE}"],
    "Base Atk": [rf"B(?:BA|AB|onus Base de Ataque){_NUMBER}", rf"At(?:aque|q\.?) Base{_NUMBER}"],
    "CMB": [r"BMC(?=:? ?[-+\d])"],
    "CMD": [rf"DMC{_SCORE}"],
    "Feats": [r"Talentos\b"],
    "Skills": [r"Pericias\b"],
    "Racial Modifiers": [r"Modificador(?:es)? Racia(?:l|is)"],
    "Languages": [r"Idiomas?\b"],
    "SQ": [r"Q(?:E|ualidades Especiais)\b"],
    "Other Gear": [rf"{other}Equipamentos?\b(?! de Combate)" for other in ("Outros? ", "")],
    "Combat Gear": [r"Equipamentos? de Combate"],
    "Environment": [r"Ambiente\b"],
    "Organization": [r"Organizacao\b"],
    "Treasure": [r"Tesouro\b"],
    "DEFENSE": [r"Defesas?$"],
    "OFFENSE": [r"Ataques?$", r"Ofensiva$"],
    "STATISTICS": [r"Estatisticas$"],
    "ECOLOGY": [r"Ecologia$"],
    "SPECIAL ABILITIES": [r"Habilidades Especiais$"],
}
_SPELLINGS = [(spelling, label) for label, spellings in _LABELS.items() for spelling in spellings]
_SIZES = {
    "fine": "infim[oa]|minim[oa]",
    "diminutive": "diminut[oa]",
    "tiny": "miud[oa]|minuscul[oa]",
    "small": "pequen[oa]",
    "medium": "medi[oa]",
    "large": "grande",
    "huge": "enorme",
    "gargantuan": "imens[oa]|descomunal",
    "colossal": "colossal",
}
_SIZE = re.compile(rf"\b(?:{'|'.join(f'(?P<{size}>{words})' for size, words in _SIZES.items())})\b")
_TYPES = {
    "aberration": "aberracao",
    "animal": "animal",
    "construct": "constru[ct]+o",
    "dragon": "dragao",
    "fey": "fada|feeric[oa]",
    "magical beast": "(?:besta|fera) magica",
    "monstrous humanoid": "humanoide monstruoso",
    "humanoid": "humanoide",
    "humanoid (giant": "gigante",
    "ooze": "limo|gosma",
    "outsider": "extraplanar|forasteiro",
    "outsider (elemental": "elemental",
    "plant": "planta",
    "undead": "mort[oa][- ]viv[oa]",
    "vermin": "inseto|verme|praga",
}
_TYPE = re.compile(rf"\b(?:{'|'.join(f'({words})' for words in _TYPES.values())})\b")


def is_portuguese(text: str) -> bool:
    return any(mark.search(text) for mark in _MARKS)


def unaccented(text: str) -> str:
    """Of the same length, so that positions still match."""
    for accented, plain in () if text.isascii() else _ACCENTS:  # several times quicker than str.translate
        text = text.replace(accented, plain)
    return text


@cache
def _label() -> re.Pattern[str]:
    # Only the first letter's case counts, which tells "Resistência" from "+2 de resistência".
    # The empty group after each spelling says which one matched.
    return re.compile(
        "|".join(rf"{text[0]}(?<!\w.)(?i:{text[1:]})()" for text, _ in _SPELLINGS), re.MULTILINE
    )


def labelled(text: str) -> str:
    """The text with its labels in English."""
    labels = _label().finditer(unaccented(text))
    return _replaced(text, labels, lambda label: _SPELLINGS[(label.lastindex or 1) - 1][1])


def descriptor(line: str) -> str | None:
    """`Large humanoid (giant)`, from `CM Humanoide (gigante) Grande` in any order."""
    plain = unaccented(line[:150]).lower()
    size, outside = _SIZE.search(plain), re.sub(r"\(.*?\)", "", plain)
    kind = _TYPE.search(outside)
    # A name such as "Elemental da Água Grande" has a type and a size too, among other words.
    if not size or not kind or re.search(r"\d|\bd[aeo]s?\b", outside):
        return None
    inside = _SIZE.sub("", ",".join(re.findall(r"\((.*?)\)", plain)))
    name, _, implied = tuple(_TYPES)[(kind.lastindex or 1) - 1].partition(" (")
    return f"{size.lastgroup} {name} ({implied}, {english(inside).strip(' -,')})"


def alignment(line: str) -> str:
    """`CE`, from `CM Humanoide Grande`. Lawful is "leal" or "ordeiro"."""
    found = re.search(r"\b([LONC][BNM]?)\b", line[:150])
    return found[1].translate(str.maketrans("OBM", "LGE")) if found else ""


def type_of_traits(text: str) -> str | None:
    """From `características de morto-vivo`, in the form that `descriptor` reads."""
    traits = re.search(rf"caracteristicas de ({_TYPE.pattern})", unaccented(text).lower())
    return traits[1] if traits else None


def english(text: str) -> str:
    """Known terms in English and metres in feet. The rest stays as it was written."""
    text = _METRES.sub(lambda m: f"{round(float(m[1].replace(',', '.')) / _METRES_A_FOOT)} ft.", text)
    text = _OF.sub(" ", text)
    pattern, terms = _terms()
    return _replaced(text, pattern.finditer(unaccented(text).lower()), lambda term: terms[term[0]])


@lru_cache(maxsize=1024)
def english_attack(name: str) -> str:
    """`+1 flaming longsword`, from `espadas longas flamejantes +1`; empty when the weapon is unknown."""
    stems = f" {_stems(name)} "
    attacks, qualities = _attack_terms()
    known = [term for term in attacks if term in stems and f" {term} " in stems]
    if not known:
        return ""
    # Portuguese puts the noun first.
    term = min(known, key=lambda term: (stems.index(f" {term} "), -len(term)))
    rest = stems.replace(f" {term} ", " ", 1)
    words = [*re.findall(r"\+\d+", name)[:1], *(qualities[q] for q in qualities if f" {q} " in rest)]
    return " ".join([*words, attacks[term]])


def english_gear(name: str) -> str:
    """`ring of protection +1`, from `anel de proteção +1`; empty when it is no Portuguese name."""
    stems = _stems(name)
    term = _gear_terms().get(stems)
    if term is None:
        return "" if find(name, glossary().attacks) else english_attack(name)
    bonus = "".join(re.findall(r"\+\d+", name)[:1])
    return (f"{term} {bonus}" if term in glossary().gear else f"{bonus} {term}").strip()


@cache
def _gear_terms() -> Mapping[str, str]:
    known = glossary()
    return {_stems(thing.pt): term for term, thing in {**known.armor, **known.shields, **known.gear}.items()}


def _replaced(text: str, matches: Iterable[re.Match[str]], by: Callable[[re.Match[str]], str]) -> str:
    """The matches are from a plainer copy of the text."""
    pieces: list[str] = []
    position = 0
    for found in matches:
        start, end = found.span()
        pieces += text[position:start], by(found)
        position = end
    return "".join(pieces) + text[position:]


def _stems(text: str) -> str:
    """Alike in the singular and the plural."""
    plain = " ".join(words_of(unaccented(text)))
    return _ENDING.sub("", _OES.sub("ao", plain))


@cache
def _terms() -> tuple[re.Pattern[str], Mapping[str, str]]:
    known = glossary()
    things = {term: thing.pt for term, thing in {**known.armor, **known.shields}.items()}
    inverse = {pt: term for term, pt in {**things, **known.senses, **known.bonuses}.items()}
    terms = {unaccented(pt).lower(): term for pt, term in {**inverse, **known.portuguese}.items()}
    # Grouped by first letter, so that a word is not tried against every term; the longest comes first.
    groups = groupby(sorted(terms, key=lambda term: (term[0], -len(term))), key=lambda term: term[0])
    choices = "|".join(f"{letter}(?:{'|'.join(re.escape(t[1:]) for t in group)})" for letter, group in groups)
    return re.compile(rf"\b(?:{choices})(?!\w)"), terms


@cache
def _attack_terms() -> tuple[Mapping[str, str], Mapping[str, str]]:
    known = glossary()
    attacks = {_stems(pt): term for term, entry in known.attacks.items() for pt in (entry.pt, *entry.also)}
    return attacks, {_stems(pt): term for term, pt in known.qualities.items()}
