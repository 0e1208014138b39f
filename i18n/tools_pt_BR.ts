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
        <source>17 or 2d6+3 fire hurts everyone selected; +8 heals them.</source>
        <translation>17 ou 2d6+3 fogo causa dano a toda a seleção; +8 cura.</translation>
    </message>
    <message>
        <source>AC</source>
        <translation>CA</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Condições</translation>
    </message>
    <message>
        <source>DR</source>
        <translation>RD</translation>
    </message>
    <message>
        <source>Discipline</source>
        <translation>Disciplina</translation>
    </message>
    <message>
        <source>Healing has no type. Leave out the + to deal damage.</source>
        <translation>Cura não tem tipo. Tire o + para causar dano.</translation>
    </message>
    <message>
        <source>Healing surges</source>
        <translation>Rompantes de Cura</translation>
    </message>
    <message>
        <source>Hero points</source>
        <translation>Pontos Heróicos</translation>
    </message>
    <message>
        <source>Hero pts</source>
        <translation>Heróicos</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Pontos de Acerto</translation>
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
        <source>Nonlethal damage</source>
        <translation>Dano não letal</translation>
    </message>
    <message>
        <source>Select a creature to see its numbers and conditions.</source>
        <translation>Selecione uma criatura para ver seus números e condições.</translation>
    </message>
    <message>
        <source>Set hit points, surges and hero points</source>
        <translation>Ajustar PA, rompantes e pontos heróicos</translation>
    </message>
    <message>
        <source>Surges</source>
        <translation>Rompantes</translation>
    </message>
    <message>
        <source>Temporary hit points</source>
        <translation>PA temporários</translation>
    </message>
    <message>
        <source>The amount must be at least 1.</source>
        <translation>O valor deve ser pelo menos 1.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Limite</translation>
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
        <source>± damage</source>
        <translation>± dano</translation>
    </message>
    <message>
        <source>“{words}” is not a type of damage. Try 17, 2d6+3 fire, or +8 to heal.</source>
        <translation>“{words}” não é um tipo de dano. Tente 17, 2d6+3 fogo, ou +8 para curar.</translation>
    </message>
</context>
</TS>
