<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Print</name>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n página</numerusform>
            <numerusform>%n páginas</numerusform>
        </translation>
    </message>
    <message>
        <source>As they are now</source>
        <translation>Como estão agora</translation>
    </message>
    <message>
        <source>BAB {bonus}</source>
        <translation>BBA {bonus}</translation>
    </message>
    <message>
        <source>Blank sheet</source>
        <translation>Ficha em branco</translation>
    </message>
    <message>
        <source>CR {rating}</source>
        <translation>ND {rating}</translation>
    </message>
    <message>
        <source>Caster level {level} · Concentration {bonus}</source>
        <translation>Nível de conjurador {level} · Concentração {bonus}</translation>
    </message>
    <message>
        <source>Character sheets</source>
        <translation>Fichas de personagem</translation>
    </message>
    <message>
        <source>Classes and levels</source>
        <translation>Classes e níveis</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Coins: {list}</source>
        <translation>Moedas: {list}</translation>
    </message>
    <message>
        <source>Companion of {name}</source>
        <translation>Acompanha {name}</translation>
    </message>
    <message>
        <source>Condition cards</source>
        <translation>Cartas de condição</translation>
    </message>
    <message>
        <source>Conditions: {list}</source>
        <translation>Condições: {list}</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>Criaturas</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Atuais</translation>
    </message>
    <message>
        <source>Defense</source>
        <translation>Defesa</translation>
    </message>
    <message>
        <source>Dies at</source>
        <translation>Morre com</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Foco</translation>
    </message>
    <message>
        <source>Fresh</source>
        <translation>Sem marcações</translation>
    </message>
    <message>
        <source>From the original text (the numbers above prevail)</source>
        <translation>Do texto original (valem os números acima)</translation>
    </message>
    <message>
        <source>Healing surges: {count}</source>
        <translation>Rompantes de Cura: {count}</translation>
    </message>
    <message>
        <source>Hit points: {hp}</source>
        <translation>Pontos de Acerto: {hp}</translation>
    </message>
    <message>
        <source>Initiative {bonus}</source>
        <translation>Iniciativa {bonus}</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Left: {count}</source>
        <translation>Restantes: {count}</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Level {level} (DC {dc})</source>
        <translation>Círculo {level} (CD {dc})</translation>
    </message>
    <message>
        <source>Load: {carried} of {most}</source>
        <translation>Carga: {carried} de {most}</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Maximum load: {most}</source>
        <translation>Carga máxima: {most}</translation>
    </message>
    <message>
        <source>No printer is installed. Save a PDF and print it elsewhere.</source>
        <translation>Nenhuma impressora está instalada. Salve um PDF e imprima-o em outro lugar.</translation>
    </message>
    <message>
        <source>Original Pathfinder text: its numbers do not apply</source>
        <translation>Texto original de Pathfinder: estes números não valem</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Inc.</translation>
    </message>
    <message>
        <source>PDF files ({pattern})</source>
        <translation>Arquivos PDF ({pattern})</translation>
    </message>
    <message>
        <source>Page {number} of {count}</source>
        <translation>Página {number} de {count}</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Parry {value}</source>
        <translation>Aparar {value}</translation>
    </message>
    <message>
        <source>Per day</source>
        <translation>Por dia</translation>
    </message>
    <message>
        <source>Played by {name}</source>
        <translation>Personagem de {name}</translation>
    </message>
    <message>
        <source>Powers</source>
        <translation>Poderes</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Print preview</source>
        <translation>Prévia da impressão</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Rules summary</source>
        <translation>Resumo das regras</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Salvar como PDF</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Salvar como PDF…</translation>
    </message>
    <message>
        <source>Saved as “{file}”.</source>
        <translation>Salvo como “{file}”.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Enviado para a impressora.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Perícia</translation>
    </message>
    <message>
        <source>Slots a day, by level</source>
        <translation>Espaços por dia, por círculo</translation>
    </message>
    <message>
        <source>Sneak attack</source>
        <translation>Ataque furtivo</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Magias</translation>
    </message>
    <message>
        <source>Stat blocks</source>
        <translation>Blocos de estatísticas</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Surge value {value} · Focus {bonus}</source>
        <translation>Limiar {value} · Foco {bonus}</translation>
    </message>
    <message>
        <source>The PDF was not saved. {cause}</source>
        <translation>O PDF não foi salvo. {cause}</translation>
    </message>
    <message>
        <source>The foes</source>
        <translation>Os inimigos</translation>
    </message>
    <message>
        <source>The folder “{folder}” does not exist.</source>
        <translation>A pasta “{folder}” não existe.</translation>
    </message>
    <message>
        <source>The party</source>
        <translation>O grupo</translation>
    </message>
    <message>
        <source>The printer did not take the pages. Save a PDF instead.</source>
        <translation>A impressora não aceitou as páginas. Salve um PDF.</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>A seleção</translation>
    </message>
    <message>
        <source>The whole campaign</source>
        <translation>A campanha inteira</translation>
    </message>
    <message>
        <source>There is nothing to print yet. Add a sheet first.</source>
        <translation>Ainda não há o que imprimir. Crie uma ficha primeiro.</translation>
    </message>
    <message>
        <source>Two weapons: {attacks}</source>
        <translation>Duas armas: {attacks}</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>O que imprimir</translation>
    </message>
    <message>
        <source>When used, apply: {list}</source>
        <translation>Ao usar, aplique: {list}</translation>
    </message>
    <message>
        <source>XP {points}</source>
        <translation>XP {points}</translation>
    </message>
    <message>
        <source>and half speed</source>
        <translation>e ½ deslocamento</translation>
    </message>
    <message>
        <source>armor</source>
        <translation>armadura</translation>
    </message>
    <message>
        <source>current · dies at {hp}</source>
        <translation>atuais · morre com {hp}</translation>
    </message>
    <message>
        <source>damage drops no step; three swift actions climb one</source>
        <translation>não cai na barra por dano; três ações rápidas sobem um passo</translation>
    </message>
    <message>
        <source>full attack: {attacks}</source>
        <translation>ataque total: {attacks}</translation>
    </message>
    <message>
        <source>hardness {value}</source>
        <translation>dureza {value}</translation>
    </message>
    <message>
        <source>it already exists and is not a PDF</source>
        <translation>já existe e não é um PDF</translation>
    </message>
    <message>
        <source>nonlethal {hp}</source>
        <translation>não letal {hp}</translation>
    </message>
    <message>
        <source>on d20 rolls</source>
        <translation>nos testes</translation>
    </message>
    <message>
        <source>reach {distance}</source>
        <translation>alcance {distance}</translation>
    </message>
    <message>
        <source>temporary {hp}</source>
        <translation>temporários {hp}</translation>
    </message>
    <message>
        <source>the pages could not be drawn</source>
        <translation>não foi possível desenhar as páginas</translation>
    </message>
    <message>
        <source>{before} before · {after} after</source>
        <translation>{before} antes · {after} depois</translation>
    </message>
    <message>
        <source>{count}/day</source>
        <translation>{count}/dia</translation>
    </message>
    <message>
        <source>{damage} damage or more drops a step; three swift actions climb one</source>
        <translation>cai um passo com {damage} ou mais de dano; três ações rápidas sobem um</translation>
    </message>
    <message>
        <source>{hp} · damage threshold {threshold} · surges {surges}, surge value {value}</source>
        <translation>{hp} · limite de dano {threshold} · Rompantes {surges}, Limiar {value}</translation>
    </message>
    <message>
        <source>{skill} (passive {value})</source>
        <translation>{skill} (passiva {value})</translation>
    </message>
    <message>
        <source>{spell} (level {level}).</source>
        <translation>{spell} (círculo {level}).</translation>
    </message>
    <message>
        <source>“{file}” has no sheets to print.</source>
        <translation>“{file}” não tem fichas para imprimir.</translation>
    </message>
</context>
</TS>
