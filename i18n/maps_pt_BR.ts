<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Maps</name>
    <message>
        <source>Align the grid</source>
        <translation>Alinhar a grade</translation>
    </message>
    <message>
        <source>An endless grid with no walls.

Drop a picture or a Universal VTT file on the window to play on a map.</source>
        <translation>Uma grade sem fim e sem paredes.

Solte uma imagem ou um arquivo Universal VTT na janela para jogar em um mapa.</translation>
    </message>
    <message>
        <source>Blank grid</source>
        <translation>Grade em branco</translation>
    </message>
    <message>
        <source>Click a door to open or close it. Click a wall, or drag, to make one.</source>
        <translation>Clique em uma porta para abrir ou fechar. Clique em uma parede, ou arraste, para criar uma.</translation>
    </message>
    <message>
        <source>Click where the party comes in</source>
        <translation>Clique onde o grupo entra</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Delete the map</source>
        <translation>Excluir o mapa</translation>
    </message>
    <message>
        <source>Difficult</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Drag a box over a few squares of the picture, corner to corner. Arrows nudge it, and Shift with an arrow resizes the squares.</source>
        <translation>Arraste uma caixa sobre alguns quadrados da imagem, de canto a canto. As setas deslocam a imagem, e Shift com uma seta muda o tamanho dos quadrados.</translation>
    </message>
    <message>
        <source>Drag from corner to corner. Shift draws freely.</source>
        <translation>Arraste de um canto a outro. Shift desenha livremente.</translation>
    </message>
    <message>
        <source>Drag over the squares. Shift fills a rectangle.</source>
        <translation>Arraste sobre os quadrados. Shift preenche um retângulo.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Desenhar</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Em uso</translation>
    </message>
    <message>
        <source>Its picture, “{file}”, is damaged.</source>
        <translation>A imagem dele, “{file}”, está danificada.</translation>
    </message>
    <message>
        <source>Map name</source>
        <translation>Nome do mapa</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Mapas</translation>
    </message>
    <message>
        <source>Maps and pictures ({pattern})</source>
        <translation>Mapas e imagens ({pattern})</translation>
    </message>
    <message>
        <source>Move the fight here</source>
        <translation>Levar o combate para cá</translation>
    </message>
    <message>
        <source>New blank grid</source>
        <translation>Nova grade em branco</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir um arquivo…</translation>
    </message>
    <message>
        <source>Open a map</source>
        <translation>Abrir um mapa</translation>
    </message>
    <message>
        <source>Open field</source>
        <translation>Campo aberto</translation>
    </message>
    <message>
        <source>Opening a map</source>
        <translation>Abrindo um mapa</translation>
    </message>
    <message>
        <source>Opening “{file}”…</source>
        <translation>Abrindo “{file}”…</translation>
    </message>
    <message>
        <source>Pixels a square</source>
        <translation>Pixels por quadrado</translation>
    </message>
    <message>
        <source>Place the party</source>
        <translation>Posicionar o grupo</translation>
    </message>
    <message>
        <source>Preview of the map</source>
        <translation>Prévia do mapa</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Show it to the players</source>
        <translation>Mostrar aos jogadores</translation>
    </message>
    <message>
        <source>Slippery</source>
        <translation>Escorregadio</translation>
    </message>
    <message>
        <source>Squares across the picture</source>
        <translation>Quadrados na largura da imagem</translation>
    </message>
    <message>
        <source>Squares along the box</source>
        <translation>Quadrados no lado da caixa</translation>
    </message>
    <message>
        <source>The map “{name}” has a blank background. {problem}</source>
        <translation>O mapa “{name}” está com o fundo em branco. {problem}</translation>
    </message>
    <message>
        <source>The players do not see “{name}” yet. Set the scene, then show it.</source>
        <translation>Os jogadores ainda não veem “{name}”. Prepare a cena antes de mostrá-la.</translation>
    </message>
    <message>
        <source>Type a name for the map.</source>
        <translation>Digite um nome para o mapa.</translation>
    </message>
    <message>
        <source>{key} erases. With no mouse: arrows, and Enter to begin and to end.</source>
        <translation>{key} apaga. Sem mouse: setas, e Enter para começar e terminar.</translation>
    </message>
    <message>
        <source>“{file}” was not opened. {problem}</source>
        <translation>Não foi possível abrir “{file}”. {problem}</translation>
    </message>
</context>
</TS>
