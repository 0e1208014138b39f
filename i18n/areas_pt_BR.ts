<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Areas</name>
    <message numerus="yes">
        <source>%n creature(s)</source>
        <translation>
            <numerusform>%n criatura</numerusform>
            <numerusform>%n criaturas</numerusform>
        </translation>
    </message>
    <message>
        <source>Click the corner that it starts from.</source>
        <translation>Clique no canto de onde a área parte.</translation>
    </message>
    <message>
        <source>Click, or use the arrows and Enter, to hit whoever is inside.</source>
        <translation>Clique, ou use as setas e Enter, para atingir quem está dentro.</translation>
    </message>
    <message>
        <source>Click, or use the arrows and Enter, to select whoever is inside.</source>
        <translation>Clique, ou use as setas e Enter, para selecionar quem está dentro.</translation>
    </message>
    <message>
        <source>Deal {damage}</source>
        <translation>Causar {damage}</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Height of the point aimed at</source>
        <translation>Altura do ponto mirado</translation>
    </message>
    <message>
        <source>Nobody inside</source>
        <translation>Ninguém dentro</translation>
    </message>
    <message>
        <source>Radius or length (Page Up, Page Down)</source>
        <translation>Raio ou comprimento (Page Up, Page Down)</translation>
    </message>
    <message>
        <source>Starts from {who}</source>
        <translation>Parte de {who}</translation>
    </message>
    <message>
        <source>Type a multiple of {square}, from {least} to {most}.</source>
        <translation>Digite um múltiplo de {square}, de {least} a {most}.</translation>
    </message>
</context>
</TS>
