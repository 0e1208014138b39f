<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Duration</name>
    <message>
        <source>Type a whole number from 1 to {most}, or nothing for no limit.</source>
        <translation>Digite um número inteiro de 1 a {most}, ou nada para ficar sem limite.</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>horas</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>minutos</translation>
    </message>
    <message>
        <source>rounds</source>
        <translation>rodadas</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>A named effect…</source>
        <translation>Um efeito com nome…</translation>
    </message>
    <message>
        <source>Add a modifier</source>
        <translation>Adicionar modificador</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Sempre</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Como de costume</translation>
    </message>
    <message>
        <source>Bless, hunger…</source>
        <translation>Bênção, fome…</translation>
    </message>
    <message>
        <source>Bonus or penalty</source>
        <translation>Bônus ou penalidade</translation>
    </message>
    <message>
        <source>Bonus type</source>
        <translation>Tipo de bônus</translation>
    </message>
    <message>
        <source>Changes go to all {count} creatures.</source>
        <translation>As mudanças valem para as {count} criaturas.</translation>
    </message>
    <message>
        <source>Damage a turn</source>
        <translation>Dano por turno</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Efeito</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Item</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Níveis</translation>
    </message>
    <message>
        <source>Nobody in particular</source>
        <translation>Ninguém em especial</translation>
    </message>
    <message>
        <source>Number changed</source>
        <translation>Número alterado</translation>
    </message>
    <message>
        <source>Only for</source>
        <translation>Só para</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Oponente</translation>
    </message>
    <message>
        <source>Remove this modifier</source>
        <translation>Remover este modificador</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Passos</translation>
    </message>
    <message>
        <source>Unit of the duration</source>
        <translation>Unidade da duração</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>sem limite</translation>
    </message>
</context>
<context>
    <name>Effects</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n passo</numerusform>
            <numerusform>%n passos</numerusform>
        </translation>
    </message>
    <message>
        <source>A possible threat? New save</source>
        <translation>Possível ameaça? Novo teste</translation>
    </message>
    <message>
        <source>Climb this one</source>
        <translation>Subir este passo</translation>
    </message>
    <message>
        <source>Conditions and causes in effect</source>
        <translation>Condições e causas em vigor</translation>
    </message>
    <message>
        <source>Cured, or its cause fixed</source>
        <translation>Condição curada, ou causa resolvida</translation>
    </message>
    <message>
        <source>DC</source>
        <translation>CD</translation>
    </message>
    <message>
        <source>Follows from hit points and the track.</source>
        <translation>Decorre dos pontos de acerto e da Barra de Condição.</translation>
    </message>
    <message>
        <source>It was a mistake: erase it and its steps</source>
        <translation>Foi engano: apagar junto com seus passos</translation>
    </message>
    <message>
        <source>New save</source>
        <translation>Novo teste de resistência</translation>
    </message>
    <message>
        <source>New save: {effect}</source>
        <translation>Novo teste: {effect}</translation>
    </message>
    <message>
        <source>No conditions. Drag one from the palette.</source>
        <translation>Nenhuma condição. Arraste uma da paleta.</translation>
    </message>
    <message>
        <source>Read the rule</source>
        <translation>Ler a regra</translation>
    </message>
    <message>
        <source>Repair it</source>
        <translation>Consertar</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Rolar</translation>
    </message>
    <message>
        <source>Saving throw</source>
        <translation>Teste de resistência</translation>
    </message>
    <message>
        <source>Select a creature to see its numbers and conditions.</source>
        <translation>Selecione uma criatura para ver seus números e condições.</translation>
    </message>
    <message>
        <source>With no DC, you judge the result.</source>
        <translation>Sem CD, você julga o resultado.</translation>
    </message>
    <message>
        <source>in control of {name}</source>
        <translation>controla {name}</translation>
    </message>
    <message>
        <source>this turn</source>
        <translation>neste turno</translation>
    </message>
    <message>
        <source>until its first turn</source>
        <translation>até o primeiro turno</translation>
    </message>
    <message>
        <source>with {name}</source>
        <translation>com {name}</translation>
    </message>
    <message>
        <source>{item} · {hp}/{most} hp</source>
        <translation>{item} · {hp}/{most} PA</translation>
    </message>
    <message>
        <source>{name} is in control</source>
        <translation>{name} está no controle</translation>
    </message>
</context>
<context>
    <name>Palette</name>
    <message>
        <source>Another of your effects has that name.</source>
        <translation>Outro efeito seu já tem esse nome.</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Condições</translation>
    </message>
    <message>
        <source>Create an effect of your own</source>
        <translation>Criar um efeito seu</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Edit the effect</source>
        <translation>Editar o efeito</translation>
    </message>
    <message>
        <source>Give the effect a name.</source>
        <translation>Dê um nome ao efeito.</translation>
    </message>
    <message>
        <source>New effect</source>
        <translation>Novo efeito</translation>
    </message>
    <message>
        <source>No condition has that name. The + button creates one.</source>
        <translation>Nenhuma condição tem esse nome. O botão + cria uma.</translation>
    </message>
    <message>
        <source>Read the rule</source>
        <translation>Ler a regra</translation>
    </message>
    <message>
        <source>Right-click for its rule.</source>
        <translation>Clique com o botão direito para ver a regra.</translation>
    </message>
    <message>
        <source>Right-click to edit or delete it.</source>
        <translation>Clique com o botão direito para editar ou excluir.</translation>
    </message>
    <message>
        <source>Save to the palette</source>
        <translation>Salvar na paleta</translation>
    </message>
    <message>
        <source>Search and drag…</source>
        <translation>Buscar e arrastar…</translation>
    </message>
    <message>
        <source>Search conditions</source>
        <translation>Buscar condições</translation>
    </message>
    <message>
        <source>Select a creature first, or drag the condition to it.</source>
        <translation>Selecione uma criatura antes, ou arraste a condição até ela.</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Also: {names}</source>
        <translation>Também: {names}</translation>
    </message>
    <message>
        <source>hp</source>
        <translation>PA</translation>
    </message>
    <message>
        <source>no actions</source>
        <translation>sem ações</translation>
    </message>
    <message>
        <source>no number changes</source>
        <translation>nenhum número muda</translation>
    </message>
    <message>
        <source>passive Perception</source>
        <translation>Percepção passiva</translation>
    </message>
    <message>
        <source>rolls</source>
        <translation>testes</translation>
    </message>
    <message>
        <source>step</source>
        <translation>passo</translation>
    </message>
</context>
<context>
    <name>Track</name>
    <message numerus="yes">
        <source>%n swift action(s) spent on climbing</source>
        <translation>
            <numerusform>%n ação rápida gasta para subir</numerusform>
            <numerusform>%n ações rápidas gastas para subir</numerusform>
        </translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Spend a swift action. Three climb one step.</source>
        <translation>Gasta uma ação rápida. Três sobem um passo.</translation>
    </message>
    <message>
        <source>Step {step} of the condition track: {effect}</source>
        <translation>Passo {step} da Barra de Condição: {effect}</translation>
    </message>
    <message>
        <source>Swift actions {pips}</source>
        <translation>Ações rápidas {pips}</translation>
    </message>
</context>
</TS>
