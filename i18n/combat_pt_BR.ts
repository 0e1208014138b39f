<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Combat</name>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>resta %n</numerusform>
            <numerusform>restam %n</numerusform>
        </translation>
    </message>
    <message>
        <source>A blow that ignores DR</source>
        <translation>Golpe que ignora a RD</translation>
    </message>
    <message>
        <source>Act now</source>
        <translation>Agir agora</translation>
    </message>
    <message>
        <source>Act with another creature</source>
        <translation>Agir com outra criatura</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Ação</translation>
    </message>
    <message>
        <source>Add creatures to the fight</source>
        <translation>Adicionar criaturas ao combate</translation>
    </message>
    <message>
        <source>Add from 1 to {most} at a time.</source>
        <translation>Adicione de 1 a {most} por vez.</translation>
    </message>
    <message>
        <source>Add them hidden from the players</source>
        <translation>Adicionar sem mostrar aos jogadores</translation>
    </message>
    <message>
        <source>Add: “6 goblin”</source>
        <translation>Adicionar: “6 goblin”</translation>
    </message>
    <message>
        <source>Against {who}</source>
        <translation>Contra {who}</translation>
    </message>
    <message>
        <source>Aid an ally&apos;s attack</source>
        <translation>Auxiliar o ataque de um aliado</translation>
    </message>
    <message>
        <source>Aid an ally&apos;s defense</source>
        <translation>Auxiliar a defesa de um aliado</translation>
    </message>
    <message>
        <source>As on the grid</source>
        <translation>Conforme a grade</translation>
    </message>
    <message>
        <source>Attack of opportunity</source>
        <translation>Ataque de oportunidade</translation>
    </message>
    <message>
        <source>Attack of opportunity on {target}</source>
        <translation>Ataque de oportunidade contra {target}</translation>
    </message>
    <message>
        <source>Attack of opportunity with</source>
        <translation>Ataque de oportunidade com</translation>
    </message>
    <message>
        <source>Award a point: {merit}</source>
        <translation>Conceder um ponto: {merit}</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Conjurar</translation>
    </message>
    <message>
        <source>Cast a spell…</source>
        <translation>Conjurar magia…</translation>
    </message>
    <message>
        <source>Cast defensively</source>
        <translation>Conjurar na defensiva</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Teste</translation>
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
        <source>Click to spend it on something else.</source>
        <translation>Clique para gastá-la com outra coisa.</translation>
    </message>
    <message>
        <source>Climb a whole step</source>
        <translation>Subir um passo inteiro</translation>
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
        <source>Coup de grace</source>
        <translation>Golpe de Misericórdia</translation>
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
        <source>DC</source>
        <translation>CD</translation>
    </message>
    <message>
        <source>DC {dc}</source>
        <translation>CD {dc}</translation>
    </message>
    <message>
        <source>Damage bonus</source>
        <translation>Bônus de dano</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Adiar o turno</translation>
    </message>
    <message>
        <source>Delaying</source>
        <translation>Adiando o turno</translation>
    </message>
    <message>
        <source>Discipline {number}</source>
        <translation>Disciplina {number}</translation>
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
        <source>End the fight</source>
        <translation>Encerrar o combate</translation>
    </message>
    <message>
        <source>Everyone&apos;s reactions</source>
        <translation>Reações de todos</translation>
    </message>
    <message>
        <source>F2 types the initiative, {up} and {down} move the row, {delete} removes it.</source>
        <translation>F2 digita a iniciativa, {up} e {down} movem a linha e {delete} a remove.</translation>
    </message>
    <message>
        <source>Feats</source>
        <translation>Talentos</translation>
    </message>
    <message>
        <source>Fight menu</source>
        <translation>Menu do combate</translation>
    </message>
    <message>
        <source>First aid: let the unconscious spend a surge</source>
        <translation>Primeiros socorros: rompante de quem está inconsciente</translation>
    </message>
    <message>
        <source>First aid: stabilize</source>
        <translation>Primeiros socorros: estabilizar</translation>
    </message>
    <message>
        <source>First aid: stop bleeding</source>
        <translation>Primeiros socorros: estancar sangramento</translation>
    </message>
    <message>
        <source>Flanking</source>
        <translation>Flanqueando</translation>
    </message>
    <message>
        <source>Forecast this fight</source>
        <translation>Prever esta luta</translation>
    </message>
    <message>
        <source>Full attack</source>
        <translation>Ataque total</translation>
    </message>
    <message>
        <source>Grappling</source>
        <translation>Agarrando</translation>
    </message>
    <message>
        <source>Grid: {answer}</source>
        <translation>Grade: {answer}</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Heróico</translation>
    </message>
    <message>
        <source>Hero points ({left})</source>
        <translation>Pontos Heróicos ({left})</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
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
        <source>Join the fight hidden</source>
        <translation>Entrar no combate sem mostrar aos jogadores</translation>
    </message>
    <message>
        <source>Just spend an action</source>
        <translation>Apenas gastar uma ação</translation>
    </message>
    <message>
        <source>Leave the fight</source>
        <translation>Sair do combate</translation>
    </message>
    <message>
        <source>Make the party</source>
        <translation>Criar o grupo</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Movement that is already paid for</source>
        <translation>Movimento já pago por uma ação</translation>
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
        <source>None: a hard attack</source>
        <translation>Nenhum: um ataque difícil</translation>
    </message>
    <message>
        <source>On itself and all its allies</source>
        <translation>Em si e em todos os aliados</translation>
    </message>
    <message>
        <source>One action</source>
        <translation>Uma ação</translation>
    </message>
    <message>
        <source>Open sheet</source>
        <translation>Abrir ficha</translation>
    </message>
    <message>
        <source>Optional: “if the door opens”</source>
        <translation>Opcional: “se a porta abrir”</translation>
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
        <source>Pick up {item}</source>
        <translation>Pegar {item}</translation>
    </message>
    <message>
        <source>Powers</source>
        <translation>Poderes</translation>
    </message>
    <message>
        <source>Provoke an attack from</source>
        <translation>Provocar ataque de</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Reações</translation>
    </message>
    <message>
        <source>Readied action</source>
        <translation>Ação preparada</translation>
    </message>
    <message>
        <source>Ready an action</source>
        <translation>Preparar ação</translation>
    </message>
    <message>
        <source>Resume {name}</source>
        <translation>Voltar a {name}</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Revive</source>
        <translation>Reviver</translation>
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
        <source>Select a target to see what the grid says.</source>
        <translation>Selecione um alvo para ver o que a grade diz.</translation>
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
        <source>Spell</source>
        <translation>Magia</translation>
    </message>
    <message>
        <source>Spell level</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Spend a swift action. Three of them climb one step.</source>
        <translation>Gasta uma ação rápida. Três delas sobem um passo.</translation>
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
        <source>Surge</source>
        <translation>Rompante</translation>
    </message>
    <message>
        <source>Surprise round</source>
        <translation>Rodada surpresa</translation>
    </message>
    <message>
        <source>Surprise round: the foes are unaware</source>
        <translation>Rodada surpresa: surpreender os inimigos</translation>
    </message>
    <message>
        <source>Surprise round: the party is unaware</source>
        <translation>Rodada surpresa: surpreender o grupo</translation>
    </message>
    <message>
        <source>Surprise round: those selected are unaware</source>
        <translation>Rodada surpresa: surpreender a seleção</translation>
    </message>
    <message>
        <source>Swift owed</source>
        <translation>Rápida devida</translation>
    </message>
    <message>
        <source>Take off the grid</source>
        <translation>Tirar da grade</translation>
    </message>
    <message>
        <source>The GM judges</source>
        <translation>O mestre decide</translation>
    </message>
    <message>
        <source>The acts of whoever has the turn appear here.</source>
        <translation>As ações de quem está no turno aparecem aqui.</translation>
    </message>
    <message>
        <source>This campaign has nobody yet. Begin with the party.</source>
        <translation>Esta campanha ainda não tem ninguém. Comece pelo grupo.</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Gatilho</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Tentar</translation>
    </message>
    <message>
        <source>Type a number and the name of a creature in the campaign or the bestiary.</source>
        <translation>Digite um número e o nome de uma criatura da campanha ou do bestiário.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>a creature</source>
        <translation>uma criatura</translation>
    </message>
    <message>
        <source>a wall</source>
        <translation>uma parede</translation>
    </message>
    <message>
        <source>fatigue and ability damage</source>
        <translation>fadiga e dano de atributo</translation>
    </message>
    <message>
        <source>heals {hp} hp</source>
        <translation>cura {hp} PA</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>oculto</translation>
    </message>
    <message>
        <source>level {level}</source>
        <translation>nível {level}</translation>
    </message>
    <message>
        <source>no</source>
        <translation>não</translation>
    </message>
    <message>
        <source>total</source>
        <translation>total</translation>
    </message>
    <message>
        <source>touch</source>
        <translation>toque</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sim</translation>
    </message>
    <message>
        <source>{bonus} to attack and damage</source>
        <translation>{bonus} no ataque e no dano</translation>
    </message>
    <message>
        <source>{distance} left</source>
        <translation>Restam {distance}</translation>
    </message>
    <message>
        <source>{hp}/{most} hp</source>
        <translation>{hp}/{most} PA</translation>
    </message>
    <message>
        <source>{name} · CR {rating}</source>
        <translation>{name} · ND {rating}</translation>
    </message>
    <message>
        <source>{state}: cannot act</source>
        <translation>{state}: não pode agir</translation>
    </message>
</context>
</TS>
