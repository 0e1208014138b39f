"""Regenerate the fonts, the game icons and their licences in `resources` from their npm packages.

Run `python packaging/fetch_art.py` after changing a table below; it needs `npm`. The geometric icons
and the application icon are drawn for Limiar and are left alone.
"""

import json
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

RESOURCES = Path(__file__).resolve().parent.parent / "resources"

FONTS = {
    "Inter": ("@expo-google-fonts/inter@0.4.3", ("400Regular", "600SemiBold", "700Bold")),
    "Alegreya": ("@expo-google-fonts/alegreya@0.4.2", ("700Bold",)),
}
ICON_PACKAGE = "@iconify-json/game-icons@1.2.4"

# Each table maps the name Limiar uses to the name on game-icons.net.
CONDITIONS = {
    "shaken": "terror",
    "frightened": "screaming",
    "fatigued": "tired-eye",
    "exhausted": "battery-0",
    "sickened": "stomach",
    "nauseated": "vomiting",
    "dazzled": "sun",
    "weakened": "broken-bone",
    "drained": "heart-minus",
    "grappled": "grab",
    "pinned": "manacles",
    "stunned": "knockout",
    "prone": "falling",
    "blinded": "blindfold",
    "confused": "uncertainty",
    "cowering": "despair",
    "fascinated": "vortex",
    "incorporeal": "ghost",
    "helpless": "prisoner",
    "invisible": "invisible-face",
    "dying": "heart-beats",
    "panicked": "run",
    "paralyzed": "power-lightning",
    "dazed": "pause-button",
    "petrified": "stone-bust",
    "entangled": "spider-web",
    "broken": "broken-shield",
    "bleeding": "drop",
    "deafened": "hearing-disabled",
    "surprised": "surprised",
    "staggered": "snail",
    "asleep": "sleepy",
    "swallowed": "swallower",
    "clung_to": "tick",
    "affliction": "poison-bottle",
    "averting_eyes": "sight-disabled",
    "damage": "broken-heart",
    "steps": "3d-stairs",
    "custom": "round-star",
    "power_attack": "biceps",
    "fighting_defensively": "sword-clash",
    "charging": "charging-bull",
    "total_defense": "checked-shield",
    "focus": "meditation",
    "feinted": "drama-masks",
    "unconscious": "night-sleep",
    "dead": "death-skull",
    "stable": "sticking-plaster",
    "disabled": "arm-sling",
}
TOKENS = {
    "knight": "visored-helm",
    "archer": "bowman",
    "wizard": "pointy-hat",
    "cleric": "holy-symbol",
    "rogue": "hood",
    "barbarian": "barbarian",
    "bard": "lyre",
    "druid": "oak-leaf",
    "monk": "monk-face",
    "paladin": "templar-shield",
    "sorcerer": "fire-spell-cast",
    "guard": "barbute",
    "bandit": "bandit",
    "cultist": "cowled",
    "noble": "crown",
    "dwarf": "dwarf-face",
    "elf": "woman-elf-face",
    "ogre": "ogre",
    "troll": "troll",
    "goblin": "goblin-head",
    "orc": "orc-head",
    "giant": "giant",
    "minotaur": "minotaur",
    "lizardfolk": "lizardman",
    "werewolf": "werewolf",
    "wolf": "wolf-head",
    "bear": "bear-head",
    "boar": "boar",
    "lion": "lion",
    "horse": "horse-head",
    "rat": "rat",
    "bat": "bat",
    "bird": "eagle-head",
    "shark": "shark-fin",
    "spider": "spider-alt",
    "scorpion": "scorpion",
    "snake": "snake",
    "skeleton": "skull-crossed-bones",
    "zombie": "shambling-zombie",
    "ghost": "floating-ghost",
    "vampire": "vampire-dracula",
    "mummy": "mummy-head",
    "elemental": "flame",
    "hydra": "hydra",
    "dog": "hound",
    "crocodile": "croc-jaws",
    "elephant": "elephant",
    "dinosaur": "dinosaur-rex",
    "centipede": "centipede",
    "wasp": "wasp-sting",
    "owlbear": "barn-owl",
    "worm": "leeching-worm",
    "medusa": "medusa-head",
    "gargoyle": "gargoyle",
    "centaur": "centaur",
    "gnoll": "hyena-head",
    "kobold": "horned-reptile",
    "thug": "brute",
    "assassin": "ninja-head",
    "warlord": "warlord-helmet",
    "lich": "crowned-skull",
    "ghoul": "half-dead",
    "wraith": "spectre",
    "cyclops": "cyclops",
    "wyvern": "wyvern",
    "wyrm": "spiked-dragon-head",
    "imp": "imp",
    "devil": "devil-mask",
    "angel": "angel-wings",
    "air": "tornado",
    "earth": "rock-golem",
    "water": "big-wave",
    "treant": "evil-tree",
    "aberration": "curled-tentacle",
    "animal": "paw-print",
    "construct": "golem-head",
    "dragon": "dragon-head",
    "fey": "fairy",
    "humanoid": "person",
    "magical_beast": "griffin-symbol",
    "monstrous_humanoid": "harpy",
    "ooze": "slime",
    "outsider": "daemon-skull",
    "plant": "carnivorous-plant",
    "undead": "raise-zombie",
    "vermin": "scarab-beetle",
}
INTERFACE = {
    "sword": "broadsword",
    "club": "wood-club",
    "axe": "battle-axe",
    "spear": "barbed-spear",
    "bow": "pocket-bow",
    "fist": "fist",
    "claw": "claw-slashes",
    "bite": "fangs",
    "shield": "shield",
    "armor": "breastplate",
    "gear": "knapsack",
    "dice": "dice-twenty-faces-twenty",
    "heart": "hearts",
    "hero-point": "laurels",
    "surge": "heart-plus",
    "spell": "fairy-wand",
    "hidden": "sight-disabled",
    "book": "open-book",
    "scroll": "scroll-unfurled",
    "campfire": "campfire",
    "hourglass": "hourglass",
    "card": "card-random",
    "swords": "crossed-swords",
    "area": "fireball",
    "breath": "dragon-breath",
    "trample": "boot-stomp",
    "wall": "brick-wall",
    "door": "wooden-door",
    "fog": "fog",
    "map": "treasure-map",
    "settings": "cog",
}

ICON_CREDIT = """\
The icons listed below come from https://game-icons.net. They were made by Lorc, Delapouite and
the site's other contributors, who are named at
https://github.com/game-icons/icons/blob/master/license.txt and on each icon's page.

They are licensed under Creative Commons Attribution 3.0 Unported (CC BY 3.0):
https://creativecommons.org/licenses/by/3.0/

Limiar takes them from the Iconify collection, renames them and recolours them when it draws them.
Every other file in the icons folder was drawn for Limiar and is under Limiar's own licence.

"""


def download(package: str, folder: str) -> tarfile.TarFile:
    npm = shutil.which("npm") or "npm"  # On Windows it is npm.cmd.
    name = subprocess.check_output([npm, "pack", "--silent", package], cwd=folder, encoding="utf-8")
    return tarfile.open(Path(folder, name.strip()))


def read(archive: tarfile.TarFile, name: str) -> bytes:
    member = archive.extractfile(f"package/{name}")
    assert member is not None
    return member.read()


def write_fonts(folder: str) -> None:
    for family, (package, weights) in FONTS.items():
        with download(package, folder) as archive:
            (RESOURCES / "licenses" / f"{family}-OFL.txt").write_bytes(read(archive, "LICENSE_FONT"))
            for weight in weights:
                name = f"{family}_{weight}.ttf"
                (RESOURCES / "fonts" / name).write_bytes(read(archive, f"{weight}/{name}"))


def write_icons(folder: str) -> None:
    with download(ICON_PACKAGE, folder) as archive:
        collection = json.loads(read(archive, "icons.json"))["icons"]
    credit = ICON_CREDIT
    for prefix, table in (("condition-", CONDITIONS), ("token-", TOKENS), ("", INTERFACE)):
        for use, original in table.items():
            body = collection[original]["body"]
            svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">{body}</svg>\n'
            (RESOURCES / "icons" / f"{prefix}{use}.svg").write_bytes(svg.encode())
            credit += f"{prefix}{use}.svg: {original}\n"
    (RESOURCES / "licenses" / "game-icons-CC-BY-3.0.txt").write_bytes(credit.encode())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as downloads:
        write_fonts(downloads)
        write_icons(downloads)
