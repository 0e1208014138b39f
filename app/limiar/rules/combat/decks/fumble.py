"""The fumble deck.

Only the worst cards allow a save. An effect has to last two rounds to reach the fumbler's next turn.
"""

from limiar.rules.combat.decks.writing import Pile, bleed, left, mishap, penalty, steps

_melee = Pile("fumble", "melee")
_ranged = Pile("fumble", "ranged")
_natural = Pile("fumble", "natural")
_magic = Pile("fumble", "magic")

# fmt: off
FUMBLES = (
    _melee("Wet Soap: The swing goes one way, and the weapon another.",
           "Sabão Molhado: O golpe vai para um lado, e a arma para o outro.", mishap("drop_weapon")),
    _melee("Quarrel with a Rock: The rock wins.",
           "Briga com a Pedra: A pedra vence.", mishap("damage_weapon", "1d3")),
    _melee("Engraved Invitation: The flourish ends with both arms wide open.",
           "Convite por Escrito: O floreio termina de braços bem abertos.", mishap("provoke")),
    _melee("Unplanned Bow: The lunge goes on long after the feet have stopped.",
           "Reverência Imprevista: O corpo segue adiante, mas os pés ficam.", left("prone")),
    _melee("Weathervane: A full turn, ending with the back to the fight.",
           "Cata-Vento: Um giro completo, que acaba de costas para a luta.", penalty("ac", 2, 1)),
    _melee("Threshing the Wind: So much effort, and the air is unharmed.",
           "Malhando o Vento: Tanto esforço, e o ar saiu ileso.", left("fatigued")),
    _melee("Return to Sender: The weapon bounces back to meet a forehead.",
           "De Volta ao Remetente: A arma ricocheteia e encontra uma testa.", left("dazed", 2), save="fort"),

    _ranged("Wrong Half Flies: The hand lets go of what it should have kept.",
            "Soltou a Parte Errada: A mão larga justo o que devia segurar.", mishap("drop_weapon")),
    _ranged("Ominous Creak: No weapon should make that sound.",
            "Rangido de Mau Agouro: Arma nenhuma devia fazer esse som.", mishap("damage_weapon", "1d3")),
    _ranged("Gnat's Revenge: Of all the eyes in the world, it picks the one aiming.",
            "Vingança do Mosquito: Com tanto olho no mundo, ele escolhe o da mira.", left("dazzled", 2)),
    _ranged("Toll of Skin: The shot takes a fingertip along as it leaves.",
            "Pedágio de Pele: O disparo leva junto a ponta de um dedo.", penalty("attack", 2, 2)),
    _ranged("Nest of Straps: Cloak, belt and baldric tie a knot worthy of a sailor.",
            "Ninho de Correias: Capa, cinto e alça dão um nó de marinheiro.", left("entangled", 2)),
    _ranged("Admiring the View: It is a lovely arc, and watching it takes a while.",
            "Admirando a Paisagem: A curva é tão bonita que o resto fica para depois.", penalty("ac", 2, 1)),

    _natural("Mouthful of Regret: Whatever that was, it was not the enemy.",
             "Bocado de Arrependimento: Seja lá o que for aquilo, não era o inimigo.", left("sickened", 2)),
    _natural("Too Many Legs: For a moment, none of them knows whose turn it is.",
             "Pernas Demais: Por um instante, nenhuma sabe de quem é a vez.", left("prone")),
    _natural("Soft Side Up: The pounce shows just where to strike back.",
             "Barriga à Mostra: O bote revela exatamente onde revidar.", mishap("provoke")),
    _natural("Down to the Quick: The ground is harder than it looked.",
             "No Sabugo: O chão era mais duro do que parecia.", penalty("damage", 2, 3)),
    _natural("Blind Fury's Bill: Something tears, and it is not the prey.",
             "A Conta da Fúria: Alguma coisa se rasga, e não é a presa.", bleed("1"), save="fort"),
    _natural("Wrung Out: The body twists farther than it was built to.",
             "Pano Torcido: O corpo gira mais do que foi feito para girar.", steps(1)),

    _magic("Hiccup in the Verse: The power goes down the wrong way.",
           "Soluço no Verso: O poder desce pelo caminho errado.", left("sickened", 2)),
    _magic("Farewell, Eyebrows: The spell goes off a good deal closer than planned.",
           "Adeus, Sobrancelhas: A magia estoura bem mais perto que o previsto.", left("dazzled", 2)),
    _magic("Mule's Kick: All the force comes out of the back end.",
           "Coice de Mula: A força toda sai pelo lado de trás.", left("prone")),
    _magic("Arcane Interest: The loan is called in at once.",
           "Juros Arcanos: O empréstimo é cobrado na hora.", left("fatigued")),
    _magic("Stuck Refrain: The botched word keeps going round the head.",
           "Refrão Grudento: A palavra errada não sai mais da cabeça.", penalty("concentration", 4, 3)),
    _magic("Wrong Door: Something else answers the call, and has a lot to say.",
           "Porta Errada: Outra coisa atende ao chamado, e tem muito a dizer.",
           left("confused", 2), save="will"),
)
# fmt: on
