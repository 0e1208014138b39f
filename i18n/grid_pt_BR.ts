<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Grid</name>
    <message>
        <source>Combat grid</source>
        <translation>Grade de combate</translation>
    </message>
    <message>
        <source>Drag creatures here from the turn order, or select them and press an arrow key on the grid. The fight also works without it.</source>
        <translation>Arraste criaturas da ordem de iniciativa para cá, ou selecione-as e aperte uma seta na grade. O combate também funciona sem ela.</translation>
    </message>
    <message>
        <source>Measure a distance</source>
        <translation>Medir uma distância</translation>
    </message>
    <message>
        <source>Nobody is on the grid</source>
        <translation>Não há ninguém na grade</translation>
    </message>
    <message>
        <source>Page Down and Page Up pick a creature, arrows move it, and Delete takes it off the grid.</source>
        <translation>Page Down e Page Up escolhem uma criatura, as setas a movem e Delete a tira da grade.</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>Selecionar e mover</translation>
    </message>
    <message>
        <source>Show everyone (F)</source>
        <translation>Mostrar todos (F)</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>Aproximar (+)</translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation>Afastar (−)</translation>
    </message>
</context>
</TS>
