<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Combat</name>
    <message>
        <source>Damage or healing</source>
        <translation>Dano ou cura</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>2d6+3 or 10</source>
        <translation>2d6+3 ou 10</translation>
    </message>
    <message>
        <source>A condition, on those who do not save</source>
        <translation>Uma condição, em quem não resistir</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Atributo</translation>
    </message>
    <message>
        <source>Ability damage</source>
        <translation>Dano de atributo</translation>
    </message>
    <message>
        <source>Add another type of damage</source>
        <translation>Adicionar outro tipo de dano</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bônus</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Mudança</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Teste</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Condições</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>Conta como</translation>
    </message>
    <message>
        <source>DC</source>
        <translation>CD</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dano</translation>
    </message>
    <message>
        <source>Deal damage</source>
        <translation>Causar dano</translation>
    </message>
    <message>
        <source>Defenses and notes</source>
        <translation>Defesas e notas</translation>
    </message>
    <message>
        <source>Dice box</source>
        <translation>Caixa de dados</translation>
    </message>
    <message>
        <source>Dice to roll</source>
        <translation>Dados a rolar</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Dreno</translation>
    </message>
    <message>
        <source>For everyone selected:
17 or 2d6+3 slashing + 1d6 fire hurts
12 magic silver gets past DR
8 nonlethal knocks out
+8 heals
5 temp grants temporary hp</source>
        <translation>Para toda a seleção:
17 ou 2d6+3 corte + 1d6 fogo fere
12 mágico prata vence a RD
8 não letal nocauteia
+8 cura
5 temp concede PA temporários</translation>
    </message>
    <message>
        <source>Fort</source>
        <translation>Fort</translation>
    </message>
    <message>
        <source>Give each amount one type, as in 1d8+4 slashing + 1d6 fire.</source>
        <translation>Dê um tipo a cada valor, como em 1d8+4 corte + 1d6 fogo.</translation>
    </message>
    <message>
        <source>Grant</source>
        <translation>Conceder</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>Metade</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Curar</translation>
    </message>
    <message>
        <source>Healing</source>
        <translation>Cura</translation>
    </message>
    <message>
        <source>Healing has no type. Leave out the + to deal damage.</source>
        <translation>Cura não tem tipo. Tire o + para causar dano.</translation>
    </message>
    <message>
        <source>Hero pts</source>
        <translation>Heróicos</translation>
    </message>
    <message>
        <source>Invisible and keeping still</source>
        <translation>Invisível e sem se mover</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Maximum: {terms}</source>
        <translation>Máximo: {terms}</translation>
    </message>
    <message>
        <source>Negates</source>
        <translation>Anula</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>Nonlethal</source>
        <translation>Não letal</translation>
    </message>
    <message>
        <source>Nonlethal damage</source>
        <translation>Dano não letal</translation>
    </message>
    <message>
        <source>Ref</source>
        <translation>Ref</translation>
    </message>
    <message>
        <source>Remove this damage</source>
        <translation>Remover este dano</translation>
    </message>
    <message>
        <source>Repeat the last damage</source>
        <translation>Repetir o último dano</translation>
    </message>
    <message>
        <source>Restore damage</source>
        <translation>Restaurar dano</translation>
    </message>
    <message>
        <source>Restore drain</source>
        <translation>Restaurar dreno</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Rolar</translation>
    </message>
    <message>
        <source>Roll a save: {save}</source>
        <translation>Rolar resistência: {save}</translation>
    </message>
    <message>
        <source>Saving throw</source>
        <translation>Teste de resistência</translation>
    </message>
    <message>
        <source>Set hit points, surges and hero points</source>
        <translation>Ajustar PA, rompantes e pontos heróicos</translation>
    </message>
    <message>
        <source>Surge paid by</source>
        <translation>Quem gasta o rompante</translation>
    </message>
    <message>
        <source>Surges</source>
        <translation>Rompantes</translation>
    </message>
    <message>
        <source>Switched on: {feats}</source>
        <translation>Em uso: {feats}</translation>
    </message>
    <message>
        <source>Temporary hit points</source>
        <translation>PA temporários</translation>
    </message>
    <message>
        <source>Temporary hit points go alone, as in 5 temp.</source>
        <translation>PA temporários vão sozinhos, como em 5 temp.</translation>
    </message>
    <message>
        <source>The amount must be at least 1.</source>
        <translation>O valor deve ser pelo menos 1.</translation>
    </message>
    <message>
        <source>They do not add up: the larger pool stays.</source>
        <translation>Eles não se somam: fica o maior valor.</translation>
    </message>
    <message>
        <source>This panel only deals damage. Try 17 or 2d6+3 fire.</source>
        <translation>Este painel só causa dano. Tente 17 ou 2d6+3 fogo.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Limite</translation>
    </message>
    <message>
        <source>Type of damage</source>
        <translation>Tipo de dano</translation>
    </message>
    <message>
        <source>What a success does</source>
        <translation>O que um sucesso faz</translation>
    </message>
    <message>
        <source>Whoever is healed</source>
        <translation>Quem recebe a cura</translation>
    </message>
    <message>
        <source>Will</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>if spell resistance applies</source>
        <translation>se couber resistência à magia</translation>
    </message>
    <message>
        <source>regeneration stopped</source>
        <translation>regeneração interrompida</translation>
    </message>
    <message>
        <source>{ability} damage {points}</source>
        <translation>{points} de dano em {ability}</translation>
    </message>
    <message>
        <source>{ability} drain {points}</source>
        <translation>{points} de dreno em {ability}</translation>
    </message>
    <message>
        <source>{count} selected</source>
        <translation>{count} na seleção</translation>
    </message>
    <message>
        <source>{hp}/{most} hp</source>
        <translation>{hp}/{most} PA</translation>
    </message>
    <message>
        <source>{points} nonlethal</source>
        <translation>{points} de dano não letal</translation>
    </message>
    <message>
        <source>{points} temporary hp</source>
        <translation>{points} PA temp.</translation>
    </message>
    <message>
        <source>{save} DC {dc}</source>
        <translation>{save} CD {dc}</translation>
    </message>
    <message>
        <source>± damage</source>
        <translation>± dano</translation>
    </message>
    <message>
        <source>“{words}” is not a type of damage. Try 17, 2d6+3 fire, or +8 to heal.</source>
        <translation>“{words}” não é um tipo de dano. Tente 17, 2d6+3 fogo, ou +8 para curar.</translation>
    </message>
</context>
</TS>
