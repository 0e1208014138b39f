<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Grid</name>
    <message numerus="yes">
        <source>%n move action(s)</source>
        <translation>
            <numerusform>%n ação de movimento</numerusform>
            <numerusform>%n ações de movimento</numerusform>
        </translation>
    </message>
    <message>
        <source>Area of effect</source>
        <translation>Área de efeito</translation>
    </message>
    <message>
        <source>Clear line for a charge: {distance}</source>
        <translation>Linha livre para investida: {distance}</translation>
    </message>
    <message>
        <source>Combat grid</source>
        <translation>Grade de combate</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Portas</translation>
    </message>
    <message>
        <source>Drag creatures here from the turn order, or select them and press an arrow key on the grid. The fight also works without it.</source>
        <translation>Arraste criaturas da ordem de iniciativa para cá, ou selecione-as e aperte uma seta na grade. O combate também funciona sem ela.</translation>
    </message>
    <message>
        <source>Enter: walk · Esc: cancel · Shift+arrow: just place</source>
        <translation>Enter: andar · Esc: cancelar · Shift+seta: apenas posicionar</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Névoa</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Height above the ground</source>
        <translation>Altura acima do chão</translation>
    </message>
    <message>
        <source>Hide from the players</source>
        <translation>Ocultar dos jogadores</translation>
    </message>
    <message>
        <source>Hits {chance}</source>
        <translation>Acerta {chance}</translation>
    </message>
    <message>
        <source>Just placing: no action spent, nothing provoked.</source>
        <translation>Apenas posicionando: não gasta ação nem provoca.</translation>
    </message>
    <message>
        <source>Lower a square</source>
        <translation>Descer um quadrado</translation>
    </message>
    <message>
        <source>Make the party in Sheets, then prepare a fight in Encounters.</source>
        <translation>Monte o grupo em Fichas e depois prepare um combate em Encontros.</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Mapas</translation>
    </message>
    <message>
        <source>Measure a distance</source>
        <translation>Medir uma distância</translation>
    </message>
    <message>
        <source>Movement left: {distance}</source>
        <translation>Deslocamento restante: {distance}</translation>
    </message>
    <message>
        <source>Nobody is on the grid</source>
        <translation>Não há ninguém na grade</translation>
    </message>
    <message>
        <source>Open or close the door</source>
        <translation>Abrir ou fechar a porta</translation>
    </message>
    <message>
        <source>Open sheet</source>
        <translation>Abrir ficha</translation>
    </message>
    <message>
        <source>Page Down and Page Up pick a creature, Shift with an arrow moves it, and Delete takes it off the grid. Arrows plan the way of whoever has the turn, and Enter walks it.</source>
        <translation>Page Down e Page Up escolhem uma criatura, Shift com uma seta a move, e Delete a tira da grade. As setas traçam o caminho de quem está agindo, e Enter o percorre.</translation>
    </message>
    <message>
        <source>Provokes: {names}</source>
        <translation>Provoca: {names}</translation>
    </message>
    <message>
        <source>Raise a square</source>
        <translation>Subir um quadrado</translation>
    </message>
    <message>
        <source>Reveal to the players</source>
        <translation>Revelar aos jogadores</translation>
    </message>
    <message>
        <source>Select and move (Esc)</source>
        <translation>Selecionar e mover (Esc)</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>Mostrar tudo</translation>
    </message>
    <message>
        <source>Space or right click: waypoint · Shift-drag: just place</source>
        <translation>Espaço ou botão direito: ponto de passagem · Arrastar com Shift: apenas posicionar</translation>
    </message>
    <message>
        <source>Step of {distance} · no action</source>
        <translation>Passo de {distance} · sem ação</translation>
    </message>
    <message>
        <source>Take off the grid</source>
        <translation>Tirar da grade</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>The greatest height is {most}.</source>
        <translation>A altura máxima é {most}.</translation>
    </message>
    <message>
        <source>Type a height…</source>
        <translation>Digitar a altura…</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Paredes</translation>
    </message>
    <message>
        <source>Zoom in (=)</source>
        <translation>Aproximar (=)</translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation>Afastar (−)</translation>
    </message>
    <message>
        <source>can be parried {chance}</source>
        <translation>pode ser aparado {chance}</translation>
    </message>
    <message>
        <source>drops a step {chance}</source>
        <translation>desce um passo {chance}</translation>
    </message>
    <message>
        <source>no further action</source>
        <translation>sem gastar outra ação</translation>
    </message>
    <message>
        <source>{chance}% miss chance</source>
        <translation>{chance}% de chance de falha</translation>
    </message>
    <message>
        <source>{term} to AC</source>
        <translation>{term} na CA</translation>
    </message>
    <message>
        <source>{weapon}: {bonus} against AC {ac}</source>
        <translation>{weapon}: {bonus} contra CA {ac}</translation>
    </message>
</context>
</TS>
