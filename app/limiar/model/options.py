"""Campaign options: the points on which tables read the rules differently."""

from limiar.model.base import Frozen


class Options(Frozen):
    iterative_attacks: bool = True
    defense_adds_to_armor: bool = False
    shields_split: bool = False
    track_lowers_defenses: bool = False
    feint_adds_ten: bool = False
    unpicked_primaries_attack: bool = False
    extremes_on_checks: bool = False
    cards: bool = True
    hardness_in_parry: bool = True
    surges_use_score: bool = False
    physical_deck: bool = False  # the table draws its own cards, and the GM enters the multiplier
