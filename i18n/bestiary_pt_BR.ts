<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Bestiary</name>
    <message numerus="yes">
        <source>%n already in the library</source>
        <translation>
            <numerusform>%n já na biblioteca</numerusform>
            <numerusform>%n já na biblioteca</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n creature(s) read</source>
        <translation>
            <numerusform>%n criatura lida</numerusform>
            <numerusform>%n criaturas lidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n duplicate(s)</source>
        <translation>
            <numerusform>%n repetida</numerusform>
            <numerusform>%n repetidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new creature(s) in the library.</source>
        <translation>
            <numerusform>%n criatura nova na biblioteca.</numerusform>
            <numerusform>%n criaturas novas na biblioteca.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problema</numerusform>
            <numerusform>%n problemas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n was/were already there.</source>
        <translation>
            <numerusform>%n já estava lá.</numerusform>
            <numerusform>%n já estavam lá.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n with warnings</source>
        <translation>
            <numerusform>%n com avisos</numerusform>
            <numerusform>%n com avisos</numerusform>
        </translation>
    </message>
    <message>
        <source>Abilities and skills</source>
        <translation>Atributos e perícias</translation>
    </message>
    <message>
        <source>Add from 1 to {most} at a time.</source>
        <translation>Adicione de 1 a {most} por vez.</translation>
    </message>
    <message>
        <source>Add to the fight</source>
        <translation>Pôr no combate</translation>
    </message>
    <message>
        <source>Add to the library</source>
        <translation>Adicionar à biblioteca</translation>
    </message>
    <message>
        <source>Add to the party</source>
        <translation>Adicionar ao grupo</translation>
    </message>
    <message>
        <source>Add: “6 goblin”</source>
        <translation>Adicionar: “6 goblin”</translation>
    </message>
    <message>
        <source>Added to the fight: {count} × {name}.</source>
        <translation>Agora no combate: {count} × {name}.</translation>
    </message>
    <message>
        <source>Already in the library: {name}.</source>
        <translation>Já está na biblioteca: {name}.</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>Qualquer tamanho</translation>
    </message>
    <message>
        <source>Any type</source>
        <translation>Qualquer tipo</translation>
    </message>
    <message>
        <source>CR {rating}</source>
        <translation>ND {rating}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Copied to this campaign&apos;s Sheets: {name}.</source>
        <translation>Cópia criada nas Fichas desta campanha: {name}.</translation>
    </message>
    <message>
        <source>Copy to Sheets</source>
        <translation>Copiar para Fichas</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>Criaturas</translation>
    </message>
    <message>
        <source>Creatures read</source>
        <translation>Criaturas lidas</translation>
    </message>
    <message>
        <source>Creatures to add</source>
        <translation>Criaturas a adicionar</translation>
    </message>
    <message>
        <source>Delete from the library (Del)</source>
        <translation>Excluir da biblioteca (Del)</translation>
    </message>
    <message>
        <source>Deleted creatures wait here, in case you want them back.</source>
        <translation>As criaturas excluídas ficam aqui, caso você as queira de volta.</translation>
    </message>
    <message>
        <source>Deleted from the library: {name}.</source>
        <translation>Criatura excluída da biblioteca: {name}.</translation>
    </message>
    <message>
        <source>Deleted ones</source>
        <translation>Excluídas</translation>
    </message>
    <message>
        <source>From CR {rating}</source>
        <translation>A partir de ND {rating}</translation>
    </message>
    <message>
        <source>From Sheets</source>
        <translation>Das Fichas</translation>
    </message>
    <message>
        <source>Full attack</source>
        <translation>Ataque total</translation>
    </message>
    <message>
        <source>Highest CR</source>
        <translation>ND máximo</translation>
    </message>
    <message>
        <source>House rule numbers</source>
        <translation>Números das regras da casa</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Quantidade</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importação</translation>
    </message>
    <message>
        <source>Import creatures</source>
        <translation>Importar criaturas</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>It is back in the library.</source>
        <translation>A criatura voltou à biblioteca.</translation>
    </message>
    <message>
        <source>Leave out of this import (Del)</source>
        <translation>Deixar fora desta importação (Del)</translation>
    </message>
    <message>
        <source>Lowest CR</source>
        <translation>ND mínimo</translation>
    </message>
    <message>
        <source>No attack roll</source>
        <translation>Sem rolagem de ataque</translation>
    </message>
    <message>
        <source>No creature fits. Loosen the search, or import its stat block.</source>
        <translation>Nenhuma criatura encontrada. Amplie a busca ou importe o bloco de estatísticas.</translation>
    </message>
    <message>
        <source>No creature has that name. Import it in the Bestiary.</source>
        <translation>Nenhuma criatura tem esse nome. Importe-a no Bestiário.</translation>
    </message>
    <message>
        <source>Only those with warnings</source>
        <translation>Só as que têm avisos</translation>
    </message>
    <message>
        <source>Open the sheet</source>
        <translation>Abrir a ficha</translation>
    </message>
    <message>
        <source>Original text</source>
        <translation>Texto original</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Colar</translation>
    </message>
    <message>
        <source>Paste a stat block, or drop files anywhere on the window to import them.</source>
        <translation>Cole um bloco de estatísticas ou solte arquivos em qualquer ponto da janela para importá-los.</translation>
    </message>
    <message>
        <source>Progress of the import</source>
        <translation>Progresso da importação</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lendo…</translation>
    </message>
    <message>
        <source>Rename (F2)</source>
        <translation>Renomear (F2)</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Save a creature of this campaign to the library</source>
        <translation>Guardar na biblioteca uma criatura desta campanha</translation>
    </message>
    <message>
        <source>Saved to the library: {name}.</source>
        <translation>Ficha guardada na biblioteca: {name}.</translation>
    </message>
    <message>
        <source>Saves and movement</source>
        <translation>Resistências e deslocamento</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Salvando…</translation>
    </message>
    <message>
        <source>Search in English or Portuguese…</source>
        <translation>Buscar em português ou inglês…</translation>
    </message>
    <message>
        <source>Single attack</source>
        <translation>Ataque único</translation>
    </message>
    <message>
        <source>Stat block</source>
        <translation>Bloco de estatísticas</translation>
    </message>
    <message>
        <source>Stat blocks and tables ({pattern});;All files (*)</source>
        <translation>Blocos de estatísticas e tabelas ({pattern});;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>The library “{file}” is damaged ({detail}) and was left as it is. Move it away to start a new one.</source>
        <translation>A biblioteca “{file}” está danificada ({detail}) e não foi alterada. Mova-a para outra pasta para começar uma nova.</translation>
    </message>
    <message>
        <source>This campaign has no sheets yet</source>
        <translation>Esta campanha ainda não tem fichas</translation>
    </message>
    <message>
        <source>To check</source>
        <translation>Para conferir</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Características</translation>
    </message>
    <message>
        <source>Type a name for the creature.</source>
        <translation>Digite um nome para a criatura.</translation>
    </message>
    <message>
        <source>Up to CR {rating}</source>
        <translation>Até ND {rating}</translation>
    </message>
    <message>
        <source>What was not imported</source>
        <translation>O que não foi importado</translation>
    </message>
    <message>
        <source>already in the library</source>
        <translation>já na biblioteca</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>vem com o Limiar</translation>
    </message>
    <message>
        <source>in this campaign</source>
        <translation>nesta campanha</translation>
    </message>
    <message>
        <source>printed: {number}</source>
        <translation>original: {number}</translation>
    </message>
    <message>
        <source>{name} joined the party. Spells and carried gear are in the notes.</source>
        <translation>{name} entrou no grupo. As magias e os itens carregados estão nas notas.</translation>
    </message>
    <message>
        <source>{shown} of {all}</source>
        <translation>{shown} de {all}</translation>
    </message>
</context>
</TS>
