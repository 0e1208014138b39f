"""A fighter's weapon groups, each with the words that name its weapons."""

_GROUPS = {
    "axes": "battleaxe waraxe greataxe handaxe pick double_axe throwing_axe",
    "heavy_blades": "bastard_sword curve_blade falchion greatsword longsword scimitar scythe two_bladed",
    "light_blades": "dagger kama kukri rapier sickle starknife short_sword shortsword",
    "bows": "longbow shortbow",
    "close": "gauntlet punching_dagger sap shield spiked_armor unarmed_strike",
    "crossbows": "crossbow",
    "double": "dire_flail urgrosh hooked_hammer double_axe quarterstaff two_bladed_sword",
    "flails": "flail morningstar nunchaku spiked_chain whip",
    "hammers": "club greatclub mace light_hammer warhammer",
    "monk": "kama nunchaku quarterstaff sai shuriken siangham unarmed_strike",
    "natural": "unarmed_strike",  # and every natural weapon
    "polearms": "glaive guisarme halberd ranseur",
    "spears": "javelin lance longspear shortspear spear trident",
    "thrown": "blowgun bolas club dagger dart javelin light_hammer net shortspear shuriken sling spear"
    " starknife throwing_axe trident",
}
WEAPON_GROUPS = {f"{group}_group": tuple(words.split()) for group, words in _GROUPS.items()}
