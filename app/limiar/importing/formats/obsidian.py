"""A note of Obsidian's Fantasy Statblocks, in its Pathfinder 1e layout, written out as a stat block."""

import json
import re
from collections.abc import Iterator

from limiar.importing.formats.marked import Note, without_wiki_marks
from limiar.importing.outcome import MAX_DEPTH, MAX_NOTE, RefusedError
from limiar.model.vocabulary import ABILITIES

# The published vaults leave titles and paragraphs unquoted, with colons and blank lines in them.
_PROSE = re.compile(r"^( +(?:- )?(?:name|desc): +)([^\s\"'|>].*(?:\n(?! *- | *[\w-]+:).*)*)", re.MULTILINE)
_DEFENSES = {
    "defensive_abilities": "Defensive Abilities",
    "dr": "DR",
    "immune": "Immune",
    "resist": "Resist",
    "sr": "SR",
}
_SPELLS = {
    "spell_like_abilities": "Spell-Like Abilities",
    "psychic_magic": "Psychic Magic",
    "spells_known": "Spells Known",
    "known_spells": "Spells Known",
    "spells_prepared": "Spells Prepared",
}
_GEAR = {"combat": "Combat Gear", "other": "Other Gear", "gear": "Gear"}
_OTHER_GAMES = {"stats": "D&D 5e", "abilitymods": "Pathfinder 2e"}  # by the key of their abilities


def block_text(note: Note) -> tuple[str, str]:
    """The creature's name, and its block. Raises RefusedError."""
    fields = _Fields(_loaded(note.yaml))
    for key, game in _OTHER_GAMES.items():
        if key in fields.values and "pf1e_stats" not in fields.values:
            raise RefusedError("other_game", game)
    lines = (line.strip(" ;") for line in (*_head(fields), *_combat(fields), *_statistics(fields)))
    text = without_wiki_marks("\n".join(filter(None, lines)))
    return fields["name"], re.sub(r"\bDC(?=\d)", "DC ", text)


def _loaded(text: str) -> dict[str, object]:
    import yaml

    if len(text) > MAX_NOTE:
        raise RefusedError("note_too_big")
    text = _PROSE.sub(
        lambda prose: prose[1] + json.dumps(prose[2], ensure_ascii=False), text.replace("\xa0", " ")
    )
    try:
        depth = 0
        for event in yaml.parse(text, yaml.CBaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH or isinstance(event, yaml.AliasEvent):
                raise RefusedError("note_too_big")
        values = yaml.load(text, yaml.CBaseLoader)  # Every value stays text, so "+2" keeps its sign.
    except (yaml.YAMLError, UnicodeError) as error:
        raise RefusedError("note_damaged") from error
    if not isinstance(values, dict):
        raise RefusedError("note_damaged")
    return {key.lower().replace("-", "_"): value for key, value in values.items()}


class _Fields:
    def __init__(self, values: dict[str, object]) -> None:
        self.values = values

    def __getitem__(self, key: str) -> str:
        return _flat(self.values.get(key, ""))

    def labelled(self, **labels: str) -> str:
        return "; ".join(f"{label} {self[key]}" for key, label in labels.items() if self[key])

    def entries(self, key: str) -> list[tuple[str, str]]:
        listed = self.values.get(key)
        entries = (entry for entry in listed if isinstance(entry, dict)) if isinstance(listed, list) else ()
        return [(_flat(entry.get("name", "")), _flat(entry.get("desc", ""))) for entry in entries]


def _flat(value: object) -> str:
    if isinstance(value, dict):
        return " ".join(f"{key} {_flat(each)}" for key, each in value.items())
    return ", ".join(map(_flat, value)) if isinstance(value, list) else " ".join(str(value).split())


def _head(fields: _Fields) -> Iterator[str]:
    subtypes = fields["subtype"].strip("()")
    yield f"{fields['name']} CR {fields['monster_cr'] or '-'}"
    yield fields.labelled(monster_xp="XP")
    yield f"{fields['race']} {fields['class']}"
    yield f"{fields['alignment']} {fields['size']} {fields['type']} {f'({subtypes})' if subtypes else ''}"
    yield fields.labelled(ini="Init", senses="Senses", perception="Perception")
    yield fields.labelled(aura="Aura")


def _combat(fields: _Fields) -> Iterator[str]:
    yield "DEFENSE"
    # Its parts are written "dex +2, natural +4".
    yield re.sub(
        r"(?:(?<=\()|(?<=, ))([a-zA-Z' ]{1,40}) ([-+]\d+)(?=[,)])", r"\2 \1", fields.labelled(ac="AC")
    )
    extra = re.sub(r"^HD \d+", "", fields["hp_extra"]).replace("; regeneration weakness ", " (", 1)
    yield f"hp {fields['hp']} ({fields['hd']}); {extra}{')' * (extra.count('(') - extra.count(')'))}"
    yield f"{fields['saves']}; {fields['saves_other']}"
    yield fields.labelled(**_DEFENSES)
    yield fields.labelled(weak="Weaknesses")
    yield "OFFENSE"
    yield from (fields.labelled(**{key: key.title()}) for key in ("speed", "melee", "ranged"))
    yield fields.labelled(space="Space", reach="Reach")
    yield fields.labelled(special_attacks="Special Attacks")
    for key, heading in _SPELLS.items():
        for name, spells in fields.entries(key):
            yield f"{name.replace('at-will', 'at will')}—{spells}" if name else f"{heading} {spells}"
    if tactics := fields.entries("tactics"):
        yield from ("TACTICS", *map(" ".join, tactics))


def _statistics(fields: _Fields) -> Iterator[str]:
    scores = re.sub(r"None|null", "-", fields["pf1e_stats"]).split(", ")
    yield "STATISTICS"
    yield ", ".join(f"{key.title()} {score}" for key, score in zip(ABILITIES, scores, strict=False) if score)
    yield re.sub(r"(Atk|CMB) (?=\d)", r"\1 +", fields.labelled(bab="Base Atk", cmb="CMB", cmd="CMD"))
    yield fields.labelled(feats="Feats")
    yield fields.labelled(skills="Skills", racial_modifiers="Racial Modifiers")
    yield fields.labelled(languages="Languages")
    yield fields.labelled(special_qualities="SQ")
    yield "; ".join(f"{_GEAR.get(name, 'Gear')} {gear}" for name, gear in fields.entries("gear"))
    for key in ("ecology", "special_abilities"):
        if entries := fields.entries(key):
            yield key.upper().replace("_", " ")
            yield from (f"{name.replace('Organisation', 'Organization')} {text}" for name, text in entries)
