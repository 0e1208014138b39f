"""An import's problems and warnings in the current language."""

from typing import cast, get_args

from limiar.content import glossary
from limiar.importing.outcome import (
    MAX_CELLS,
    MAX_CREATURES,
    MAX_DEPTH,
    MAX_LINES,
    MAX_MAP_MEGABYTES,
    MAX_MARKS,
    MAX_MEGABYTES,
    MAX_NOTE,
    MAX_PAGE_TAGS,
    MAX_PIXELS,
    MAX_TABLE_MEGABYTES,
    MAX_TAGS,
    MAX_UNPACKED_MEGABYTES,
    Problem,
    ProblemKind,
)
from limiar.importing.printed import Caveat, CaveatKind
from limiar.importing.specials import naming, universal
from limiar.model.maps import MAX_LIGHTS, MAX_SIDE, MAX_WALLS
from limiar.model.vocabulary import ABILITIES, MOVEMENTS, SAVES, DamageType
from limiar.text import names
from limiar.text.language import current_language, translate
from limiar.text.name_table import name_table
from limiar.text.units import distance_text

_PORTUGUESE_LABELS = {
    "Init": "Iniciativa",
    "touch": "toque",
    "CMB": "BMC (Manobra)",
    "CMD": "DMC (Disciplina)",
}


def preview_hint() -> str:
    return translate(
        "Import", "The house rule numbers appear here, beside the printed ones, before anything is added."
    )


def warnings_text(count: int) -> str:
    return translate("Import", "%n warning(s)", None, count)


def problem_text(problem: Problem) -> str:
    """The cause alone: whoever shows it names the file."""
    texts: dict[ProblemKind, str] = {
        "not_found": translate("Import", "The file was not found."),
        "unreadable": translate("Import", "The file could not be opened ({detail})."),
        "not_text": translate(
            "Import", "The file is not text in UTF-8, UTF-16 or ANSI. Save it as UTF-8, or paste its text."
        ),
        "empty": translate("Import", "There is no text to read."),
        "too_big": translate(
            "Import", "The text is over the limit of {megabytes} MB or {lines} lines. Import it in parts."
        ),
        "too_many": translate("Import", "There are more than {most} creatures. Import them in parts."),
        "no_stat_block": translate(
            "Import",
            "This is not a Pathfinder stat block. Copy the whole block, from the name down to CMB and CMD.",
        ),
        "other_game": translate(
            "Import", "This is a {detail} stat block. Limiar reads Pathfinder 1e blocks."
        ),
        "other_format": translate(
            "Import",
            "Limiar does not read {detail} files. It reads text, web pages, Hero Lab portfolios, XML, CSV, "
            ".xlsx and .ods.",
        ),
        "table_too_big": translate(
            "Import", "The file is over the limit of {table_megabytes} MB. Import it in parts."
        ),
        "too_deep": translate("Import", "The XML is over the limit of {depth} levels or {tags} tags."),
        "expands": translate(
            "Import", "The file could expand past the limit of {megabytes} MB, so it was not opened."
        ),
        "xml_damaged": translate(
            "Import", "The XML is damaged or cut short at line {line}. Nothing from there on was read."
        ),
        "zip_damaged": translate(
            "Import", "The portfolio is damaged or cut short. Save it again in Hero Lab."
        ),
        "other_xml": translate(
            "Import", "This is neither a Hero Lab portfolio nor Combat Manager's monster XML."
        ),
        "no_characters": translate(
            "Import", "No stat block was found in the portfolio. Save it again in Hero Lab."
        ),
        "no_header": translate(
            "Import", "No header row was found with the d20pfsrd column names, such as Name, AC and HP."
        ),
        "no_columns": translate("Import", "The table lacks these columns: {detail}."),
        "bad_row": translate(
            "Import",
            "The row at line {line} was not imported, because its quotes or cells do not fit the header.",
        ),
        "page_too_big": translate(
            "Import",
            "The page is over the limit of {megabytes} MB, {page_tags} tags or {marks} formatting signs. "
            "Import it in parts.",
        ),
        "page_tangled": translate(
            "Import", "The page leaves too many tags open to be read. Copy its text and paste that."
        ),
        "note_too_big": translate(
            "Import",
            "The note at line {line} was not imported, because its YAML has aliases, or is over the limit of "
            "{depth} levels or {note} characters.",
        ),
        "note_damaged": translate(
            "Import", "The note at line {line} was not imported, because it is not valid YAML."
        ),
        "workbook_damaged": translate(
            "Import", "The workbook is damaged, cut short or protected by a password. Save it again."
        ),
        "workbook_too_big": translate(
            "Import",
            "The workbook expands past the limit of {cells} cells, {tags} tags or {unpacked} MB. "
            "Delete stray cells far from the table, or import it in parts.",
        ),
        "incomplete": translate(
            "Import",
            "The stat block at line {line} was not imported, because this was not found in it: {detail}.",
        ),
        "out_of_range": translate(
            "Import",
            "The stat block at line {line} was not imported, because one of its numbers is out of range.",
        ),
        "map_file": translate("Import", "This is a map or a picture. To play on it, drop it on the window."),
        "not_a_map": translate("Import", "This is not a Universal VTT map, nor a PNG, JPEG or WebP picture."),
        "map_cut": translate("Import", "The map is damaged or cut short. Export or download it again."),
        "map_damaged": translate("Import", "The map has a missing or invalid value at {detail}."),
        "map_too_heavy": translate("Import", "The file is over the limit of {map_megabytes} MB for a map."),
        "map_too_large": translate(
            "Import", "The map is over the limit of {squares} squares a side or {walls} walls."
        ),
        "too_many_lights": translate("Import", "The map has {detail} lights, over the limit of {lights}."),
        "no_picture": translate("Import", "The file holds no picture, so the map has a blank background."),
        "not_a_picture": translate("Import", "The picture is not a PNG, JPEG or WebP."),
        "picture_damaged": translate("Import", "The picture is damaged or cut short."),
        "picture_too_large": translate(
            "Import", "The picture has {detail} pixels, over the limit of {pixels} a side."
        ),
    }
    if problem.detail:
        texts["out_of_range"] = translate(
            "Import", "The stat block at line {line} was not imported, because {detail} is out of range."
        )
    text = texts[problem.kind].format(
        detail=f"{_field_name(problem.field)} {problem.detail}".strip(),
        line=problem.line,
        megabytes=MAX_MEGABYTES,
        lines=MAX_LINES,
        most=MAX_CREATURES,
        map_megabytes=MAX_MAP_MEGABYTES,
        squares=MAX_SIDE,
        walls=MAX_WALLS,
        lights=MAX_LIGHTS,
        pixels=MAX_PIXELS,
        table_megabytes=MAX_TABLE_MEGABYTES,
        depth=MAX_DEPTH,
        tags=MAX_TAGS,
        page_tags=MAX_PAGE_TAGS,
        marks=MAX_MARKS,
        note=MAX_NOTE,
        cells=MAX_CELLS,
        unpacked=MAX_UNPACKED_MEGABYTES,
    )
    return f"{problem.name}: {text}" if problem.name else text


def _field_name(path: tuple[str, ...]) -> str:
    known: dict[str, str] = {
        **{ability: names.ability_name(ability) for ability in ABILITIES},
        **{save: names.save_name(save) for save in SAVES},
        "max_hp": names.part_name("hit_points"),
        "level": translate("Import", "Hit Dice"),
        "bab": translate("Import", "BAB"),
        "xp_award": translate("Import", "XP"),
        "reach": translate("Import", "Reach"),
        "caster_level": translate("Import", "Caster level"),
        "natural_armor": translate("Import", "Natural armor"),
        "resistances": translate("Import", "Resistance"),
        "amount": names.part_name("dr"),
        "speeds": names.stat_name("speed"),
        "skills": names.stat_name("skills"),
        "spell_resistance": names.part_name("spell_resistance"),
        "fast_healing": names.part_name("fast_healing"),
        "regeneration": names.part_name("regeneration"),
        **dict.fromkeys(("count", "attack_adjustment", "damage_adjustment"), names.part_name("attacks")),
    }
    return next((known[step] for step in path if step in known), "")


def _in_portuguese(caveat: Caveat) -> Caveat:
    """The readers work in English, whatever the block's language."""
    terms = glossary.glossary().riders
    if caveat.kind == "derived":
        return caveat._replace(subject=_PORTUGUESE_LABELS.get(caveat.subject, caveat.subject))
    if caveat.kind == "immunity":
        return caveat._replace(subject=glossary.translated(caveat.subject, terms))
    if caveat.kind in ("no_numbers", "text_only", "proposed"):
        return caveat._replace(subject=", ".join(map(_ability_in_portuguese, caveat.subject.split(", "))))
    return caveat


def _ability_in_portuguese(printed: str) -> str:
    name = shape.name if (shape := universal.find(printed)) else naming.usual_name(printed)
    return name.pt_BR if name else printed


def _in_words(caveat: Caveat) -> Caveat:
    """Those that the sheet's check raises hold keys and feet."""
    kind, subject, detail = caveat
    if kind in ("reach", "speed", "space"):
        detail = distance_text(float(detail or 0))
    if kind == "speed" and subject in MOVEMENTS:
        subject = names.movement_name(subject)
    elif kind == "defense":
        known = subject in get_args(DamageType)
        subject = (
            names.damage_name(cast("DamageType", subject)) if known else names.part_name("spell_resistance")
        )
    return Caveat(kind, subject, detail)


@name_table
def _warning() -> dict[CaveatKind, str]:
    return {
        "no_name": translate("Import", "The block has no name. Type one for it."),
        "no_challenge": translate("Import", "No CR was found, so it is worth no XP in an encounter."),
        "spells": translate(
            "Import", "Spells and spell-like abilities were not imported. They are listed in the notes."
        ),
        "unknown_spells": translate(
            "Import", "Not in the spell list, so only their uses and DCs are kept: {subject}."
        ),
        "no_size": translate("Import", "No size and type were found. A Medium humanoid was assumed."),
        "size_inferred": translate(
            "Import", "No size and type were found. “{subject}” was assumed, from the AC and the traits."
        ),
        "old_layout": translate(
            "Import",
            "A D&D 3.5 block: its grapple bonus is not used, and of skills that Pathfinder merges "
            "the highest is kept.",
        ),
        "date": translate(
            "Import", "{subject}: the spreadsheet turned it into a date, “{detail}”, which was ignored."
        ),
        "no_hp": translate("Import", "The block gives 0 hit points. 1 was assumed."),
        "no_hit_dice": translate("Import", "No Hit Dice were found. 1 was assumed."),
        "no_speed": translate("Import", "No speed was found. 30 ft. was assumed."),
        "no_attacks": translate("Import", "No attack was found."),
        "no_ac_parts": translate(
            "Import", "The AC lists no parts, so its {subject} was kept whole and gives no DR."
        ),
        "ac_mismatch": translate(
            "Import", "The parts of the AC do not add up. An adjustment of {subject} keeps the printed total."
        ),
        "ac_part": translate("Import", "“{subject}” in the AC was taken as an untyped bonus."),
        "ac_conditional": translate(
            "Import", "“{subject}” applies only at times and was left out of the AC."
        ),
        "derived": translate("Import", "“{subject}” was not found, so the rules work it out."),
        "unread": translate("Import", "“{subject}” was not understood. It is in the notes."),
        "unplayed": translate("Import", "“{subject}” is not applied automatically. It is in the notes."),
        "immunity": translate("Import", "Immunities that are not applied automatically: {subject}."),
        "bypass": translate(
            "Import", "Not everything that overcomes DR {subject} was understood. Check it on the sheet."
        ),
        "no_numbers": translate("Import", "{subject}: its numbers could not be read, so it stays as text."),
        "text_only": translate("Import", "Listed on the sheet, but not applied automatically: {subject}."),
        "proposed": translate("Import", "{subject}: read from its paragraph. Check it against the text."),
        "no_bonus": translate("Import", "{subject}: no attack bonus was found, so it hits with no roll."),
        "assumed_natural": translate("Import", "{subject}: an unknown attack, taken as a natural weapon."),
        "assumed_held": translate("Import", "{subject}: an unknown attack, taken as a one-handed weapon."),
        "attack_differs": translate(
            "Import", "{subject}: also printed at {detail}, but the sheet keeps one bonus for it."
        ),
        "routine": translate(
            "Import", "{subject}: printed as {detail}, but the sheet's full attack differs."
        ),
        "damage_differs": translate(
            "Import", "{subject}: printed with {detail} of damage, but the sheet gives another amount."
        ),
        "no_damage": translate("Import", "{subject}: no damage was found."),
        "reach": translate("Import", "A reach of {detail} is printed for “{subject}”, but no attack has it."),
        "speed": translate("Import", "{subject}: printed as {detail}, but the sheet gives another speed."),
        "space": translate("Import", "A space of {detail} is printed, but it takes up that of its size."),
        "defense": translate("Import", "{subject}: the sheet's defense differs from the printed one."),
        "save_bonus": translate("Import", "Save bonuses that are not applied automatically: {subject}."),
        "bab": translate(
            "Import", "The table has no BAB, so {subject} was worked out from the type and Hit Dice."
        ),
        # These two are found only in libraries that earlier releases filled.
        "iteratives": translate(
            "Import", "{subject}: printed as {detail}, but the later attacks follow the BAB."
        ),
        "two_weapons": translate(
            "Import",
            "{subject}: put in the off hand with no two-weapon feat, so using both takes the full penalties.",
        ),
    }


def warning_text(caveat: Caveat) -> str:
    caveat = _in_words(caveat)
    if current_language() == "pt_BR":
        caveat = _in_portuguese(caveat)
    return _warning(caveat.kind).format(subject=caveat.subject, detail=caveat.detail)
