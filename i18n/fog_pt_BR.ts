<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Fog</name>
    <message>
        <source>Box</source>
        <translation>Retângulo</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Tamanho do pincel</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Cobrir</translation>
    </message>
    <message>
        <source>Cover all</source>
        <translation>Cobrir tudo</translation>
    </message>
    <message>
        <source>Fog needs a map. Add or choose one with the Maps button.</source>
        <translation>A névoa precisa de um mapa. Adicione ou escolha um no botão Mapas.</translation>
    </message>
    <message>
        <source>Line of sight</source>
        <translation>Linha de visão</translation>
    </message>
    <message>
        <source>No fog</source>
        <translation>Sem névoa</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Reveal all</source>
        <translation>Revelar tudo</translation>
    </message>
    <message>
        <source>Shift does the opposite. Arrows aim; Enter starts and ends a stroke.</source>
        <translation>Shift faz o contrário. As setas miram; Enter começa e termina um traço.</translation>
    </message>
    <message>
        <source>The players see only what you reveal.</source>
        <translation>Os jogadores veem só o que você revelar.</translation>
    </message>
    <message>
        <source>The players see the whole map.</source>
        <translation>Os jogadores veem o mapa inteiro.</translation>
    </message>
    <message>
        <source>The players see what their characters see, and remember where they have been.</source>
        <translation>Os jogadores veem o que seus personagens veem e lembram por onde passaram.</translation>
    </message>
</context>
</TS>
