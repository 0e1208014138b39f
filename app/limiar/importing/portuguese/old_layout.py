"""The Brazilian D&D 3.5 layout, with a label on each line, rearranged into Pathfinder's."""

import re

from limiar.importing.portuguese.words import descriptor, type_of_traits, unaccented
from limiar.importing.printed import Caveat
from limiar.importing.statblock.blocks import HIT_DICE, Block
from limiar.importing.statblock.fields import LONGEST_FIELD

_LABEL = re.compile(
    r"(dados de vida|iniciativa|deslocamento|classe de armadura|ca|ataque base ?/ ?agarrar|ataque total"
    r"|ataques especiais|ataque|espaco ?/ ?alcance|qualidades especiais|testes de resistencia|habilidades"
    r"|pericias|talentos|ambiente|organizacao|nivel de desafio|nd|tesouro|tendencia|progressao"
    r"|ajuste de nivel) ?:",
    re.IGNORECASE | re.ASCII,
)
_MANNER = re.compile(r"(corpo[- ]a[- ]corpo|(?:\b[àa] )?dist[aâ]ncia)(:?)", re.IGNORECASE)
_SIZES = {
    8: "ínfimo",
    4: "diminuto",
    2: "miúdo",
    1: "pequeno",
    -1: "grande",
    -2: "enorme",
    -4: "imenso",
    -8: "colossal",
}


def fits(lines: list[str]) -> bool:
    return any(HIT_DICE.match(line) for line in lines[:3])


def rearranged(block: Block) -> Block:
    fields = _fields(block.lines)

    def field(*labels: str) -> str:
        return next((fields[label][:LONGEST_FIELD] for label in labels if label in fields), "")

    caveats = [Caveat("old_layout")]
    ac, qualities = field("classe de armadura", "ca"), field("qualidades especiais")
    first = block.lines[0]
    if not descriptor(first):
        modifier = re.search(r"([-+]\d) (?:de )?tamanho", ac, re.IGNORECASE)
        size = _SIZES.get(int(modifier[1]) if modifier else 0, "médio")
        first = f"{type_of_traits(qualities) or 'humanoide'} {size}"
        caveats.append(Caveat("size_inferred", first))
    dice = field("dados de vida")
    hp = re.search(r"\((\d+) ?(?:PV|pontos)", dice, re.IGNORECASE)
    parts = re.search(r"\([^()]*\)", ac)
    melee, ranged = _attacks(field("ataque total", "ataque"))
    lines = [
        first,
        f"Inic {field('iniciativa')}",
        f"Sentidos {_entries(qualities, 'visao|faro|sentido|percepcao|tremor')}",
        f"CA {ac.replace(parts[0], '')} {parts[0]}" if parts else f"CA {ac}",
        f"PV {hp[1]} ({dice.partition('(')[0]}); {_entries(qualities, 'regenera|cura')}" if hp else "",
        field("testes de resistencia"),
        f"Habilidades Defensivas {_entries(qualities, 'evasao|esquiva')}",
        *(
            entry[:1].upper() + entry[1:]
            for kind in (
                "reducao de dano|rd ",
                "resistencia a magia|rm ",
                "vulnerab",
                "imun",
                "resistencia (?!a magia)",
            )
            if (entry := _entries(qualities, kind))
        ),
        f"Deslocamento {field('deslocamento')}",
        f"Corpo a corpo {melee}",
        f"À distância {ranged}",
        f"Alcance {reach}" if (reach := field("espaco/alcance").partition("/")[2].strip()) else "",
        f"Ataques Especiais {field('ataques especiais').lower()}",
        field("habilidades"),
        f"BBA {field('ataque base/agarrar').partition('/')[0]}",
        f"Talentos {field('talentos').lower()}",
        f"Perícias {_best_first(field('pericias').lower())}",
    ]
    rating = re.match(r"\d+(?:/\d)?", field("nivel de desafio", "nd"))
    return block._replace(
        lines=lines, challenge=rating[0] if rating else block.challenge, caveats=tuple(caveats)
    )


def _fields(lines: list[str]) -> dict[str, str]:
    fields: dict[str, str] = {}
    name = ""
    for line in lines:
        if label := _LABEL.match(unaccented(line)):
            name = re.sub(r" ?/ ?", "/", label[1].lower())
            # The description under a block may reuse a label.
            name = "" if name in fields else name
        fields[name] = f"{fields.get(name, '')} {line[label.end() if label else 0 :].strip()}".strip()
    return fields


def _entries(qualities: str, kind: str) -> str:
    """The special qualities of a kind. A list such as `imunidade a fogo, frio e veneno` stays whole."""
    found: list[str] = []
    listing = False
    for entry in re.split(r"[,;] ", qualities.lower()):
        plain = unaccented(entry)
        continues = listing and re.fullmatch(r"(?!faro|evasao)\w+(?: \d+)?(?: e \w+(?: \d+)?)?\.?", plain)
        listing = bool(continues or re.match(kind, plain))
        if listing:
            found.append(entry)
            listing = bool(continues) or plain.startswith(("imun", "resistencia"))
    return re.sub(r"^r[dm] ", lambda label: label[0].upper(), ", ".join(found))


def _attacks(text: str) -> tuple[str, str]:
    """The melee and the ranged ones. Each says which it is before its name, or after its bonus."""
    lines: tuple[list[str], list[str]] = ([], [])
    ranged = False
    for attack in re.split(r"(?<=\))(?! ?[-+]\d)", text):
        if manner := _MANNER.search(attack):
            ranged = "dist" in manner[1].lower()
        lines[ranged].append(_MANNER.sub("", attack))
    melee, thrown = (" ".join("".join(line).split()) for line in lines)
    return melee, thrown


def _best_first(skills: str) -> str:
    """Where several of these skills are one in Pathfinder, the first is the one that is read."""
    found = re.findall(r"([^,+]{1,80}?) ([-+]\d{1,3})(?: \([^()]*\))?", skills)
    return ", ".join(f"{name.strip()} {bonus}" for name, bonus in sorted(found, key=lambda s: -int(s[1])))
