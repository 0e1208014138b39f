"""What some kinds of monster are by nature, pasted and then played."""

from blocks import block, imported


def test_a_superheated_bite_has_its_fire_once_and_leaves_nothing_to_look_up():
    text = block("bite +9 (1d8+4 plus 3 fire), 2 claws +9 (1d6+4)") + "\nSQ superheated"
    sheet = imported(text).sheet
    assert [[(one.dice, one.type) for one in weapon.extra] for weapon in sheet.weapons] == [
        [("3", "fire")],
        [],
    ]
    assert [one.play for one in sheet.features if one.key == "superheated"] == ["rules"]
