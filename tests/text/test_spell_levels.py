"""Portuguese tells a spell's level, "círculo", from a character's, "nível"."""

import re
from xml.etree import ElementTree

from limiar.resources import RESOURCES, TRANSLATIONS

_OF_A_SPELL = re.compile(
    r"n[íi]ve(l|is) d[ae] magias?\b|(magias?|espaços?|lista) d[eo] (seu )?nível(?! de conjurador)"
    r"|até \dº nível|espaço a mais por nível",
    re.IGNORECASE,
)


def test_no_text_gives_a_spell_a_nivel():
    files = [TRANSLATIONS / "limiar_pt_BR.ts", *RESOURCES.rglob("*.toml")]
    lines = (line for file in files for line in file.read_text(encoding="utf-8").splitlines())
    assert [line for line in lines if _OF_A_SPELL.search(line)] == []


def test_whatever_speaks_of_a_spells_level_says_circulo():
    about = re.compile(r"spell level|spells? of (a )?level|slots? .*\blevel|level \S+ list", re.IGNORECASE)
    messages = ElementTree.parse(TRANSLATIONS / "limiar_pt_BR.ts").iter("message")
    said = ["".join(m.find("translation").itertext()) for m in messages if about.search(m.findtext("source"))]
    assert len(said) > 5
    assert [text for text in said if "círculo" not in text.lower()] == []
