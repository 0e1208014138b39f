<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Players</name>
    <message>
        <source>About to fall</source>
        <translation>Prestes a cair</translation>
    </message>
    <message>
        <source>Badly hurt</source>
        <translation>Ferimentos graves</translation>
    </message>
    <message>
        <source>Close the players&apos; screen</source>
        <translation>Fechar a tela dos jogadores</translation>
    </message>
    <message>
        <source>Copy my view</source>
        <translation>Copiar minha vista</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Sem vida</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Monitor</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Fora de combate</translation>
    </message>
    <message>
        <source>Drag or use the arrows to move it; the wheel, + and − zoom; F fits the map.</source>
        <translation>Arraste ou use as setas para mover; a roda, + e − dão zoom; F enquadra o mapa.</translation>
    </message>
    <message>
        <source>Fit the map</source>
        <translation>Enquadrar o mapa</translation>
    </message>
    <message>
        <source>Follow the action</source>
        <translation>Seguir a ação</translation>
    </message>
    <message>
        <source>Full screen on {name}</source>
        <translation>Tela cheia em {name}</translation>
    </message>
    <message>
        <source>Hurt</source>
        <translation>Ferimentos leves</translation>
    </message>
    <message>
        <source>In a window</source>
        <translation>Em uma janela</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Nobody in sight yet</source>
        <translation>Ninguém à vista ainda</translation>
    </message>
    <message>
        <source>Now acting: {name}</source>
        <translation>Vez de {name}</translation>
    </message>
    <message>
        <source>On the scene</source>
        <translation>Em cena</translation>
    </message>
    <message>
        <source>Players&apos; screen</source>
        <translation>Tela dos jogadores</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Rodada {number}</translation>
    </message>
    <message>
        <source>Surprise round</source>
        <translation>Rodada surpresa</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamanho do texto</translation>
    </message>
    <message>
        <source>Their {public} is your {own}.</source>
        <translation>{own} aparece para eles como {public}.</translation>
    </message>
    <message>
        <source>Turn order</source>
        <translation>Ordem de iniciativa</translation>
    </message>
    <message>
        <source>Unhurt</source>
        <translation>Sem ferimentos</translation>
    </message>
    <message>
        <source>What the players see</source>
        <translation>O que os jogadores veem</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Aproximar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Afastar</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation>e mais {count}</translation>
    </message>
</context>
</TS>
