"""The set phrases of a Portuguese ability in English, which is enough for its numbers to be read."""

import re

from limiar.importing.portuguese.words import english, unaccented

# In order, on text whose single terms and distances are in English already.
_PHRASES = {
    r"\bcd\b": "dc",
    r"\bvontade\b|\bvon\b": "will save",
    r"\breflexos?\b": "reflex",
    r"(?:(?<=[;,] )|^)(?:teste(?: de resistencia)?|resistencia|salvamento|tr):?(?: de)?"
    r"(?= (?:fort|ref|will))": "save",
    r"\b(fortitude|reflex|will save) (?:\(?with )?\(?(dc \d+)\)?": r"\1 \2",
    r"\brodadas?\b": "rounds",
    r"\bminutos?\b": "minutes",
    r"\bhoras?\b": "hours",
    r"\bdias?\b": "day",
    r"\b(?:uma|1) vez\b": "once",
    r"\bduas vezes\b": "twice",
    r"\btres vezes\b": "three times",
    r"\bvezes\b": "times",
    r"\b(?:por|ao) (?=day|rounds|minutes|hours)": "per ",
    r"\b(?:por|durante) (?=\d|uma?\b)": "for ",
    r"\buma? (?=rounds|minutes|hours|day|nivel)": "1 ",
    r"\b(?:utilizavel |usavel )?a cada\b": "every",
    r"\b(?:reduz |para )?(?:o dano )?(?:a |pela |para )?metade\b": "half",
    r"\b(?:anula|nega|evita)\b": "negates",
    r"\b(?:incubacao|inicio|latencia)\b": "onset",
    r"\bfrequencia\b": "frequency",
    r"\b(?:este|esse|isto|isso) and um efeito ([^.]*)": r"this is a \1 effect",
    r"\ba dc [^.]{0,40}baseada[^.]*": "the save dc is ability-based",
    r"\befeito inicial\b": "initial effect",
    r"\befeito secundario\b": "secondary effect",
    r"\befeito\b": "effect",
    r"\bheal:? (\d+) (?:sucesso|teste|resistencia|salvamento)": r"cure \1 save",
    r"(?<=[;,] )heal\b": "cure",
    r"\b(?:dreno|drenagem) de (str|dex|con|int|wis|cha)\w*": r"\1 drain",
    r"\bdano (?:de|em|na) (str|dex|con|int|wis|cha)\w*": r"\1 damage",
    r"\b(?:pontos? de )?dano(?: de| por)?\b": "damage",
    r"\bdamage (acid|cold|electricity|fire|sonic|bludgeoning|piercing|slashing|nonlethal)": r"\1 damage",
    r"\b(?:nivel|niveis)(?: negativos?)?": "negative levels",
    r"\blinha\b": "line",
    r"\b(?:explosao|dispersao|emanacao|raio)\b": "burst",
    r"\b(cone|line|burst) (?:de|with)\b": r"\1 of",
    r"\b(?:a ate|dentro de|a menos de|num burst of|em um burst of)\b": "within",
    r"\b(?:todas|todos|qualquer)\b": "all",
    r"\bcriaturas? vivas?\b": "living creatures",
    r"\b(?:exceto|salvo)\b": "except",
    r"\b(?:critico|critical hits)\b": "critical",
    r"\bamb[ao]s\b|\bas duas\b": "both",
    r"\batingid[ao]s? (?:por|pel[ao]s?)\b": "struck by",
    r"\bpode\b": "can",
    r"\bdevem?\b": "must",
    r"\bpara (?:nao|evitar)\b": "to avoid",
    r"\b(?:fica|ser|cai|torna)(?:m|r|ra|rao|a|ao)?(?:-se)?\b": "be",
    r"\b(?:sofre|recebe)(?:m|r|ra|rao)?\b": "take",
    r"\bmorre(?:m|r|ra|rao)?\b": "die",
    r"\bpermanentemente\b": "permanently",
    r"\b(?:como|with|usando) uma acao\b": "as a acao",
    r"\bacao padrao\b": "standard action",
    r"\bacao livre\b": "free action",
    r"\bacao rapida\b": "swift action",
    r"\bacao de movimento\b": "move action",
    r"\bacao (?:de rounds )?completa\b": "full-round action",
    r"\belfos sao imunes": "elves are immune",
    r"\bimunes?\b|\bnao can be afetad\w+|can't be afetad\w+": "immune",
    r"\bca (?=\d)": "ac ",
    r"\bpvs?\b": "hp",
    r"\ba distancia\b": "ranged",
    r"\bqualquer tamanho\b|\ball size\b": "any size",
}
_STEMS = {
    "abalad": "shaken",
    "assustad": "frightened",
    "amedrontad": "frightened",
    "apavorad": "panicked",
    "fatigad": "fatigued",
    "exaust": "exhausted",
    "enjoad": "sickened",
    "nausead": "nauseated",
    "ofuscad": "dazzled",
    "pasm": "dazed",
    "atordoad": "stunned",
    "caid": "prone",
    "ceg": "blinded",
    "surd": "deafened",
    "confus": "confused",
    "fascinad": "fascinated",
    "paralisad": "paralyzed",
    "petrificad": "petrified",
    "enredad": "entangled",
    "adormecid": "asleep",
    "pequen": "small",
    "medi": "medium",
    "imens": "gargantuan",
}
_WORDS = {"grande": "large", "enorme": "huge", "em panico": "panicked", "cambaleante": "staggered"}
_PATTERNS = [(re.compile(words), by) for words, by in _PHRASES.items()]
_ADJECTIVE = re.compile(rf"\b(?:({'|'.join(_STEMS)})[oa]|({'|'.join(_WORDS)}))s?\b")


def in_english(text: str) -> str:
    """In lower case and without accents."""
    text = unaccented(english(text)).lower()
    for pattern, by in _PATTERNS:
        text = pattern.sub(by, text)
    return _ADJECTIVE.sub(lambda word: _STEMS[word[1]] if word[1] else _WORDS[word[2]], text)
