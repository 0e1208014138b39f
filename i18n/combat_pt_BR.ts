<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Combat</name>
    <message>
        <source>17 or 2d6+3 fire hurts everyone selected; +8 heals them.</source>
        <translation>17 ou 2d6+3 fogo causa dano a toda a seleção; +8 cura.</translation>
    </message>
    <message>
        <source>AC</source>
        <translation>CA</translation>
    </message>
    <message>
        <source>Act with another creature</source>
        <translation>Agir com outra criatura</translation>
    </message>
    <message>
        <source>Add creatures to the fight</source>
        <translation>Adicionar criaturas ao combate</translation>
    </message>
    <message>
        <source>Add from 1 to 200 at a time.</source>
        <translation>Adicione de 1 a 200 por vez.</translation>
    </message>
    <message>
        <source>Add: “6 goblin”</source>
        <translation>Adicionar: “6 goblin”</translation>
    </message>
    <message>
        <source>As on the grid</source>
        <translation>Conforme a grade</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Choose the full attack&apos;s weapons</source>
        <translation>Escolher as armas do ataque total</translation>
    </message>
    <message>
        <source>Circumstances</source>
        <translation>Situação</translation>
    </message>
    <message>
        <source>Climb the track</source>
        <translation>Subir na barra</translation>
    </message>
    <message>
        <source>Concealment</source>
        <translation>Camuflagem</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Condições</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>Creatures out of the fight</source>
        <translation>Criaturas fora do combate</translation>
    </message>
    <message>
        <source>DR</source>
        <translation>RD</translation>
    </message>
    <message>
        <source>Damage bonus</source>
        <translation>Bônus de dano</translation>
    </message>
    <message>
        <source>Damage or healing</source>
        <translation>Dano ou cura</translation>
    </message>
    <message>
        <source>Discipline</source>
        <translation>Disciplina</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distância</translation>
    </message>
    <message>
        <source>Drag one onto the grid or the order, or double-click it.</source>
        <translation>Arraste uma criatura para a grade ou para a ordem, ou clique duas vezes nela.</translation>
    </message>
    <message>
        <source>End fight</source>
        <translation>Encerrar combate</translation>
    </message>
    <message>
        <source>Enter types the initiative, Alt with an arrow moves the row, Delete removes it.</source>
        <translation>Enter edita a iniciativa, Alt com uma seta move a linha e Delete a remove.</translation>
    </message>
    <message>
        <source>Everyone&apos;s reactions</source>
        <translation>Reações de todos</translation>
    </message>
    <message>
        <source>Fight menu</source>
        <translation>Menu do combate</translation>
    </message>
    <message>
        <source>Flanking</source>
        <translation>Flanqueando</translation>
    </message>
    <message>
        <source>Full attack</source>
        <translation>Ataque total</translation>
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
        <source>Initiative</source>
        <translation>Iniciativa</translation>
    </message>
    <message>
        <source>Initiative order</source>
        <translation>Ordem de iniciativa</translation>
    </message>
    <message>
        <source>Join the fight</source>
        <translation>Entrar no combate</translation>
    </message>
    <message>
        <source>Leave the fight</source>
        <translation>Sair do combate</translation>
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
        <source>Move</source>
        <translation>Movimento</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Próximo turno</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Nobody is in the fight. Drag creatures here, or add them by name below.</source>
        <translation>Ninguém está no combate. Arraste criaturas para cá ou adicione-as pelo nome, abaixo.</translation>
    </message>
    <message>
        <source>Nonlethal damage</source>
        <translation>Dano não letal</translation>
    </message>
    <message>
        <source>Open sheet</source>
        <translation>Abrir ficha</translation>
    </message>
    <message>
        <source>Other bonus</source>
        <translation>Outro bônus</translation>
    </message>
    <message>
        <source>Other weapons</source>
        <translation>Outras armas</translation>
    </message>
    <message>
        <source>Out of the fight ({count})</source>
        <translation>Fora do combate ({count})</translation>
    </message>
    <message>
        <source>Pick a target for {who}, on the grid or in the order.</source>
        <translation>Escolha o alvo de {who}, na grade ou na ordem.</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Reações</translation>
    </message>
    <message>
        <source>Roll everyone&apos;s initiative</source>
        <translation>Rolar a iniciativa de todos</translation>
    </message>
    <message>
        <source>Roll initiative</source>
        <translation>Rolar iniciativa</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Rodada {number}</translation>
    </message>
    <message>
        <source>Select a creature to act with it, or start the fight.</source>
        <translation>Selecione uma criatura para agir com ela, ou inicie o combate.</translation>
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
        <source>Setup</source>
        <translation>Preparo</translation>
    </message>
    <message>
        <source>Shooting into melee</source>
        <translation>Disparo contra alvo em corpo a corpo</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lado</translation>
    </message>
    <message>
        <source>Spend a swift action. Three of them climb one step.</source>
        <translation>Gasta uma ação rápida. Três delas sobem um passo.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Start fight</source>
        <translation>Iniciar combate</translation>
    </message>
    <message>
        <source>Start with nobody surprised</source>
        <translation>Iniciar sem surpreender ninguém</translation>
    </message>
    <message>
        <source>Surges</source>
        <translation>Rompantes</translation>
    </message>
    <message>
        <source>Swift</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Take off the grid</source>
        <translation>Tirar da grade</translation>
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
        <source>Type a distance, such as {example}.</source>
        <translation>Digite uma distância, como {example}.</translation>
    </message>
    <message>
        <source>Type a number and the name of a creature in this campaign.</source>
        <translation>Digite um número e o nome de uma criatura desta campanha.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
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
