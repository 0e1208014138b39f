import re
from pathlib import Path

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QColor, QImage

from blocks import block, imported
from cast import OGRE, TROLL, VALERIA, seat
from limiar.content.reference import entries
from limiar.content.spells import listings, spell
from limiar.importing import read_file, read_text
from limiar.model.campaign import Campaign
from limiar.model.creature import Creature
from limiar.model.effects import Effect
from limiar.model.items import Gear, Weapon
from limiar.model.options import Options
from limiar.model.payloads import SavingThrow
from limiar.model.powers import Feature, Power
from limiar.model.vocabulary import CONDITIONS, SKILLS
from limiar.rules.stats.numbers import Numbers
from limiar.storage import campaigns
from limiar.text import units
from limiar.text.articles import article
from limiar.text.language import using_language
from limiar.text.names import skill_name
from limiar.ui.kit.theme.portraits import read_portrait
from limiar.ui.parts.inspector.traits import NotesBox, Run
from limiar.ui.printing.blocks import tallies
from limiar.ui.printing.details import equipment
from limiar.ui.printing.documents import lay_out
from limiar.ui.printing.flow import stacked
from limiar.ui.printing.lettering import BODY, prose, text_width
from limiar.ui.printing.pdf import write_pdf
from limiar.ui.printing.subjects import Subject, foes, party

LORE = (
    "Fisherfolk of the fens tell long tales of these beasts, and leave a basket of eels on the bank for them "
    "whenever the waters rise.\nA nest that has been left in peace for a season or two holds 2d6 young."
)
EVERY_WAY = pytest.mark.parametrize(
    ("paper", "language"), [(paper, language) for paper in ("a4", "letter") for language in ("en", "pt_BR")]
)
WIZARD = VALERIA.but(
    abilities={"str": 18, "int": 18},
    caster_level=5,
    spell_slots=(0, 4, 0, 40),
    powers=(
        Power(
            name="Fireball",
            spell_level=3,
            outcomes=({"do": "hurt", "dice": "5d6"},),
            save=SavingThrow(save="ref"),
        ),
    ),
)


@pytest.fixture
def document(qapp, tmp_path, read_pdf, monkeypatch):
    monkeypatch.setattr(units, "_units", "metric")

    def print_(what, campaign=None, ids=None, *, paper="a4", language="en", current=False):
        campaign = campaign or Campaign()
        subjects = [Subject(campaign, campaign.creatures[who]) for who in ids or campaign.creatures]
        with using_language(language):
            title, pages = lay_out(what, subjects, paper, current)
        write_pdf(tmp_path / "out.pdf", pages, paper, title)
        return read_pdf(tmp_path / "out.pdf")

    return print_


def roster(*creatures):
    return Campaign(creatures={creature.id: creature for creature in creatures})


def alone(sheet):
    return roster(Creature(id="1", sheet=sheet))


def squeezed(text):
    return "".join(text.split())


@EVERY_WAY
def test_the_examples_party_takes_a_page_each_or_two_with_spells_and_agrees_with_the_rules(
    document, paper, language
):
    campaign = campaigns.load(campaigns.EXAMPLE).campaign
    for who in party(campaign):
        numbers = Numbers.of(campaign, who)
        pages = document("sheets", campaign, [who], paper=paper, language=language)
        assert len(pages) <= 1 + any(power.spell_level for power in numbers.sheet.powers)
        assert f"{'AC' if language == 'en' else 'CA'} {numbers.ac.total} " in pages[0]
        for power in (one for one in numbers.sheet.powers if one.save and not one.harmless):
            assert f" {numbers.power_dc(power).total} " in " ".join(pages)


def test_spells_with_their_dcs_and_slots(document):
    wizard = roster(Creature(id="a", sheet=WIZARD, spent={"slot:3": 3}))
    (page,) = document("sheets", wizard, current=True)
    assert "Caster level 5 · Concentration +9" in page
    assert "Level 1 (DC 15)" in page
    assert "Level 2 (DC" not in page
    assert "Level 3 (DC 17): 3 / 40" in page
    assert "Fireball175d6(physical)·Reflexhalves" in squeezed(page)
    assert "Level 3 (DC 17): _____ / 40" in document("sheets", wizard)[0]


def prepared_wizard():
    book = (spell("fireball", "wizard").but(daily_uses=2), spell("magic_missile", "wizard").but(daily_uses=9))
    return WIZARD.but(spell_slots=(0, 4, 0, 2), powers=tuple(one.but(casting="prepared") for one in book))


def test_a_prepared_spell_has_its_dc_range_numbers_and_own_uses(document):
    (page,) = document("sheets", alone(prepared_wizard()))
    assert "Level3prepared:2of2Fireball17180m5d6(fire)" in squeezed(page)
    assert "Magicmissile___/945m3×1d4+1(force)" in squeezed(page)


def test_a_stat_block_lists_spells_by_level(document):
    (page,) = document("statblocks", alone(prepared_wizard()))
    assert "Level3.Fireball×2(5d6·DC17)Level1.Magicmissile×9(3×1d4+1)" in squeezed(page)


def test_a_long_book_and_a_long_text_print_whole(document):
    lore = Power(name="Lore", spell_level=1, text=" ".join(f"word{n}" for n in range(1500)))
    book = [spell(key) for key in list(listings())[::8]]
    printed = squeezed("".join(document("sheets", alone(WIZARD.but(powers=(lore, *book))))))
    assert [one.key for one in book if squeezed(one.name.en) not in printed] == []
    assert all(word in printed for word in lore.text.split())


def test_a_tally_has_a_box_for_each_use_and_fills_those_spent(qapp):
    (line,) = tallies([("Rage", 4, 1)], 300)
    _label, *drawn = line.marks
    assert [mark.draw.args[-1] for mark in drawn] == [True, False, False, False]


def test_purse_ammunition_load_and_experience(document):
    items = (
        Weapon(id="bow", name="Bow", ranged=True, ammunition="arrows", weight=46),
        Gear(id="arrows", name="Flechas", quantity=60, weight=0.1),
    )
    (page,) = document(
        "sheets", alone(VALERIA.but(items=items, coins={"gold": 100}, xp=51)), language="pt_BR"
    )
    for phrase in ("Flechas: _____ / 60", "Ouro 100", "Carga: 27 de 150 kg", "Experiência 51"):
        assert phrase in page


def test_a_companion_goes_with_the_party_and_shows_its_owner_and_portrait(document, tmp_path):
    image = QImage(20, 30, QImage.Format.Format_RGB32)
    image.fill("green")
    image.save(str(tmp_path / "face.png"))
    pet = Creature(id="2", sheet=TROLL.but(portrait=read_portrait(tmp_path / "face.png")), owner="1")
    campaign = roster(Creature(id="1", sheet=VALERIA), pet, Creature(id="3", sheet=OGRE))
    _, page = document("sheets", campaign, party(campaign))
    assert "Companion of Valéria" in page
    assert [len(page.images) for page in PdfReader(tmp_path / "out.pdf").pages] == [0, 1]


def test_an_imported_stat_block_is_labelled_as_not_applying(document, pytestconfig):
    (raider,) = read_file(pytestconfig.rootpath / "tests" / "importing" / "raider.txt").creatures
    pages = document("sheets", alone(raider.sheet.but(notes=raider.sheet.notes + "\nIt waits." * 400)))
    assert all("its numbers do not apply" in page for page in pages if "flat-footed" in page)
    assert any("flat-footed" in page for page in pages)
    assert "flat-footed" not in document("statblocks", alone(raider.sheet))[0]
    assert "Pathfinder" not in document("sheets", alone(OGRE.but(notes="AC 20 when raging")))[0]


def test_a_stat_block_has_the_rating_of_its_xp_and_leaves_the_creatures_description_out(document):
    text = block(text="Capsize (Ex) It can overturn a small boat from under the boat’s keel.\n" + LORE)
    sheet = imported(text.replace(" CR 6", "\nXP 2,400")).sheet
    (page,) = document("statblocks", alone(sheet.but(notes=f"{sheet.notes}\nIt owes the ferryman a favor.")))
    for phrase in ("CR 6", "overturn a small boat", "2d6 young", "owes the ferryman"):
        assert phrase in page
    assert ("Fisherfolk" in page, page.count("overturn")) == (False, 1)


def test_copies_share_a_stat_block_and_have_a_row_each(document):
    table, _, _, second, _ = seat(VALERIA, OGRE, OGRE, TROLL)
    hurt = table.campaign.creatures[second].but(wounds=9, effects=(Effect(id="a", what="deafened"),))
    campaign = table.campaign.with_creature(hurt)
    (page,) = document("statblocks", campaign, foes(campaign), current=True)
    assert page.count("AC 13 · Touch 8 · Surprised 13 · DR 4 Discipline 18 · Maneuver +9") == 1
    for phrase in (
        "30 · damage threshold 15 · surges 5, surge value 6",
        "ATTACKS Weapon Attack Full attack Critical Parry Greatclub reach 3 m +7 · 2d8+7 +7 · 2d8+7 20/×2 17",
        "Ogre 30 Ogre 21 Conditions: Deafened",
        "AC 16 · Touch 11",
    ):
        assert phrase in page
    assert "Ogre 30 Ogre 30 Troll" in document("statblocks", campaign, foes(campaign))[0]


def test_a_stat_block_has_all_its_dr_together_its_best_maneuvers_and_its_notes(document):
    text = (Path(__file__).parents[2] / "importing" / "raider.txt").read_text(encoding="utf-8")
    (raider,), _ = read_text(text.replace("plus grab", "plus poison") + "Poison (Ex) Fort DC 14")
    (page,) = document("statblocks", alone(raider.sheet))
    assert re.search(r"DR \d \+ 5/cold iron and good", page)
    for phrase in ("1d4+4 + Poison", "(grapple +13)", "(trip 27)", "Fort DC 14", "Fog cloud"):
        assert phrase in page


@EVERY_WAY
def test_an_imported_foe_with_one_spell_takes_one_page_and_says_things_once(
    document, pytestconfig, paper, language
):
    (raider,) = read_file(pytestconfig.rootpath / "tests" / "importing" / "raider.txt").creatures
    sneak, fog = ("Sneak attack", "Fog cloud") if language == "en" else ("Ataque furtivo", "Névoa")
    for what in ("sheets", "statblocks"):
        (page,) = document(what, alone(raider.sheet), paper=paper, language=language)
        assert (page.count(sneak), f"{sneak}. +1d6" in page, fog in page) == (1, True, True)
        assert "+15 in marshes" in page


def test_a_paragraph_that_became_an_ability_is_not_repeated_from_the_original(document, pytestconfig):
    text = (pytestconfig.rootpath / "tests" / "importing" / "raider.txt").read_text(encoding="utf-8")
    (raider,), _ = read_text(text + "SPECIAL ABILITIES\nReed Walk (Ex) It leaves no trail among rushes.")
    (page,) = document("statblocks", alone(raider.sheet))
    assert page.count("no trail among rushes") == 1


def test_a_wand_has_a_box_for_each_charge_left(qapp):
    def marks(charges):
        sheet = VALERIA.but(items=(Gear(id="w", name="Wand", charges=charges),))
        return len(stacked(equipment(Numbers.fresh(sheet, Options()), 250)).marks)

    assert [marks(charges) - marks(0) for charges in (1, 23, 50, 900)] == [1, 23, 50, 0]


def test_a_spell_card_has_its_casters_numbers(document):
    (page,) = document(
        "spells", roster(Creature(id="1", sheet=prepared_wizard()), Creature(id="2", sheet=OGRE))
    )
    assert "FireballLevel3·EvocationAction:standardRange:180m·DC17·SR" in squeezed(page)
    assert "5d6 (fire)" in page
    assert (page.count("Valéria"), page.count("Ogre")) == (2, 0)


def test_a_spell_too_long_for_a_card_goes_on_over_others(document):
    lore = Power(name="Lore", spell_level=1, text=" ".join(f"word{n}" for n in range(1500)))
    words = " ".join(document("spells", alone(WIZARD.but(powers=(lore,))))).split()
    assert [word for word in words if word.startswith("word")] == lore.text.split()


def test_a_stat_block_longer_than_a_column_flows_on(document):
    sheet = OGRE.but(features=tuple(Feature(name=f"Feat {n}", text="Hard. " * 30) for n in range(60)))
    text = " ".join(
        document("statblocks", roster(*(Creature(id=str(n), number=n, sheet=sheet) for n in range(1, 61))))
    )
    assert all(f"Feat {n - 1}." in text and f"Ogre {n} 30" in text for n in range(1, 61))


@EVERY_WAY
def test_the_handouts_have_their_pages_and_the_references_words(document, paper, language):
    blank, cards, rules = (document(w, paper=paper, language=language) for w in ("blank", "cards", "rules"))
    assert (len(blank), len(cards), len(rules)) == (1, 2, 2)
    assert ("Healing surges" if language == "en" else "Rompantes de Cura") in blank[0]
    assert "".join(cards).count("Duration" if language == "en" else "Duração") == len(CONDITIONS)
    on_cards, on_screen = squeezed("".join(cards)), squeezed("".join(rules))
    with using_language(language):
        assert [skill for skill in SKILLS if skill_name(skill) not in blank[0]] == []
        for each in map(article, entries()):
            assert (squeezed(f"{each.title}.{each.summary}") in on_screen) == each.on_screen, each.id
            assert (squeezed(each.title + each.summary) in on_cards) == (each.id in CONDITIONS), each.id


def test_an_ability_that_is_both_a_feature_and_a_power_prints_its_text_once(document):
    told = {"name": "Heat", "text": "Its plates scorch whatever touches them."}
    sheet = VALERIA.but(features=(Feature(**told),), powers=(Power(**told, save=SavingThrow(save="fort")),))
    assert " ".join(document("sheets", roster(Creature(id="1", sheet=sheet)))).count("scorch") == 1


def test_the_two_uses_of_a_channel_print_their_text_once(document):
    sheet = imported(block(attacks="channel negative energy 4/day (DC 17, 5d6)")).sheet.but(notes="")
    printed = squeezed(" ".join(document("sheets", roster(Creature(id="1", sheet=sheet)))))
    assert printed.count(squeezed("either harms the living")) == printed.count(squeezed("(DC 17, 5d6)")) == 1


@pytest.mark.parametrize(("language", "points"), [("en", "4,800"), ("pt_BR", "4.800")])
def test_experience_has_its_thousands_marked(document, language, points):
    for sheet in (OGRE.but(xp_award=4800), OGRE.but(role="pc", xp=4800)):
        assert points in "".join(document("sheets", alone(sheet), language=language))


def test_a_distance_stays_on_one_line_with_its_unit(qapp):
    room = text_width([("alcance de 9", BODY)]) + 2
    assert len(prose("alcance de 9 m ou mais um", room)) == 3
    box = NotesBox(13)
    box.write([Run("até 9 m", QColor())])
    assert box.document().toRawText() == "até 9\N{NO-BREAK SPACE}m"
