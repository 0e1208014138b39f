<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Encounters</name>
    <message>
        <source>CR</source>
        <translation>ND</translation>
    </message>
    <message>
        <source>CR {rating} · {xp}</source>
        <translation>ND {rating} · {xp}</translation>
    </message>
    <message>
        <source>Choose the creatures, the map and the positions now, and start with one click.</source>
        <translation>Escolha agora as criaturas, o mapa e as posições, e comece com um clique.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Qtd.</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Criatura</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>Criaturas</translation>
    </message>
    <message>
        <source>Delete the encounter</source>
        <translation>Excluir o encontro</translation>
    </message>
    <message>
        <source>Drag each token to its square, or use Space and the arrow keys.</source>
        <translation>Arraste cada peça até o seu quadrado, ou use Espaço e as setas.</translation>
    </message>
    <message>
        <source>Duplicate the encounter</source>
        <translation>Duplicar o encontro</translation>
    </message>
    <message>
        <source>Encounter {number}</source>
        <translation>Encontro {number}</translation>
    </message>
    <message>
        <source>Encounters</source>
        <translation>Encontros</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Névoa</translation>
    </message>
    <message>
        <source>Fog by hand</source>
        <translation>Névoa à mão</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prever</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculto</translation>
    </message>
    <message>
        <source>How much of this map the players&apos; screen will show.</source>
        <translation>Quanto deste mapa a tela dos jogadores vai mostrar.</translation>
    </message>
    <message>
        <source>Keep the fight&apos;s map, creatures and positions as a new encounter.</source>
        <translation>Guarda o mapa, as criaturas e as posições do combate como um novo encontro.</translation>
    </message>
    <message>
        <source>Line of sight</source>
        <translation>Linha de visão</translation>
    </message>
    <message>
        <source>Load a map…</source>
        <translation>Carregar mapa…</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Name of the encounter</source>
        <translation>Nome do encontro</translation>
    </message>
    <message>
        <source>New encounter</source>
        <translation>Novo encontro</translation>
    </message>
    <message>
        <source>No creatures yet. Type “6 goblin” below.</source>
        <translation>Ainda não há criaturas. Digite “6 goblin” abaixo.</translation>
    </message>
    <message>
        <source>No fog</source>
        <translation>Sem névoa</translation>
    </message>
    <message>
        <source>Not in the total: {names}. Click the CR column to choose a rating.</source>
        <translation>Fora do total: {names}. Clique na coluna ND para escolher um valor.</translation>
    </message>
    <message>
        <source>Open field</source>
        <translation>Campo aberto</translation>
    </message>
    <message>
        <source>Prepare your first encounter</source>
        <translation>Prepare o seu primeiro encontro</translation>
    </message>
    <message>
        <source>Print the foes</source>
        <translation>Imprimir inimigos</translation>
    </message>
    <message>
        <source>Put everyone on the table without starting the fight.</source>
        <translation>Põe todos na mesa sem iniciar o combate.</translation>
    </message>
    <message>
        <source>Remove from the encounter</source>
        <translation>Tirar do encontro</translation>
    </message>
    <message>
        <source>Save the present table</source>
        <translation>Salvar a mesa atual</translation>
    </message>
    <message>
        <source>Set up only</source>
        <translation>Só montar</translation>
    </message>
    <message>
        <source>Show it all (0)</source>
        <translation>Mostrar tudo (0)</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lado</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Starting positions</source>
        <translation>Posições iniciais</translation>
    </message>
    <message>
        <source>Tactics, treasure, what the party sees…</source>
        <translation>Táticas, tesouro, o que o grupo vê…</translation>
    </message>
    <message>
        <source>This picture&apos;s grid is a guess. To align it, open the map from the Combat tab.</source>
        <translation>A grade desta imagem é uma estimativa. Para alinhá-la, abra o mapa na aba Combate.</translation>
    </message>
    <message>
        <source>Type a name for the encounter.</source>
        <translation>Digite um nome para o encontro.</translation>
    </message>
    <message>
        <source>{name} (copy)</source>
        <translation>{name} (cópia)</translation>
    </message>
    <message>
        <source>{xp} XP</source>
        <translation>{xp} XP</translation>
    </message>
</context>
</TS>
