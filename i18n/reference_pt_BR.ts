<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Reference</name>
    <message numerus="yes">
        <source>%n result(s)</source>
        <translation>
            <numerusform>%n resultado</numerusform>
            <numerusform>%n resultados</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Voltar ao jogo</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Capítulos</translation>
    </message>
    <message>
        <source>House rules by Bastet, from the blog Segredos de Alancia (2011). A ruling is how Limiar reads what they leave open.</source>
        <translation>Regras da casa de Bastet, do blog Segredos de Alancia (2011). Uma interpretação é como o Limiar lê o que elas deixam em aberto.</translation>
    </message>
    <message>
        <source>No rule mentions “{words}”. Try fewer words, in English or Portuguese.</source>
        <translation>Nenhuma regra menciona “{words}”. Tente menos palavras, em português ou inglês.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Ruling</source>
        <translation>Interpretação</translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation>Buscar nas regras</translation>
    </message>
    <message>
        <source>See also</source>
        <translation>Veja também</translation>
    </message>
    <message>
        <source>Text of the rule</source>
        <translation>Texto da regra</translation>
    </message>
</context>
</TS>
