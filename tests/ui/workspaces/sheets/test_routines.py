from cast import VALERIA

BLOWS = "Blows of a full attack, such as 0/0/-5"


def test_a_routine_is_typed_as_blocks_print_it_and_cleared(gm):
    def blows():
        return [line.bonus.total for line in gm.numbers.full_attack(gm.sheet.weapons[0].id)]

    gm.add(VALERIA.but(items=tuple(VALERIA.weapons)))
    gm.pick_item()
    gm.click("Details")
    gm.click("Range, qualities and extra dice")
    gm.type(BLOWS, "-2/-2/-7\n")
    assert blows() == [10, 10, 5]
    gm.type(BLOWS, "many\n")
    assert blows() == [10, 10, 5]
    gm.type(BLOWS, " \n")
    assert blows() == [12, 7]
