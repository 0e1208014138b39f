<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Prompt</name>
    <message>
        <source>1 acts normally, 2 babbles, 3 hurts itself, 4 attacks the nearest creature.</source>
        <translation>1 age normalmente, 2 balbucia, 3 se fere, 4 ataca a criatura mais próxima.</translation>
    </message>
    <message>
        <source>A free grapple check, which does not provoke.</source>
        <translation>Um teste de Agarrar como ação livre, sem provocar ataque de oportunidade.</translation>
    </message>
    <message>
        <source>A hero point can still change a roll.</source>
        <translation>Um Ponto Heróico ainda pode mudar uma rolagem.</translation>
    </message>
    <message>
        <source>A panicked creature runs by the most direct route. Cornered, it cowers.</source>
        <translation>Em Pânico, a criatura foge pela rota mais direta. Sem saída, passa a Curvado.</translation>
    </message>
    <message>
        <source>AC {total}</source>
        <translation>CA {total}</translation>
    </message>
    <message>
        <source>Accept death</source>
        <translation>Aceitar a morte</translation>
    </message>
    <message>
        <source>Allow it</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>Another target</source>
        <translation>Outro alvo</translation>
    </message>
    <message>
        <source>Attack with {item}</source>
        <translation>Atacar com {item}</translation>
    </message>
    <message>
        <source>Attack {number} of {count}</source>
        <translation>Ataque {number} de {count}</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>Cancelar (Esc)</translation>
    </message>
    <message>
        <source>Cheat death</source>
        <translation>Enganar a morte</translation>
    </message>
    <message>
        <source>Cornered: cower</source>
        <translation>Sem saída: Curvado</translation>
    </message>
    <message>
        <source>Critical hit by {who}: which multiplier is on the card?</source>
        <translation>Decisivo de {who}: qual é o multiplicador da carta?</translation>
    </message>
    <message>
        <source>Critical hit! Which card does {who} keep?</source>
        <translation>Sucesso decisivo! Qual carta {who} escolhe?</translation>
    </message>
    <message>
        <source>DC {total}</source>
        <translation>CD {total}</translation>
    </message>
    <message>
        <source>Damage roll</source>
        <translation>Rolagem de dano</translation>
    </message>
    <message>
        <source>Discipline {total}</source>
        <translation>Disciplina {total}</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>Fazer mesmo assim</translation>
    </message>
    <message>
        <source>Do not grab</source>
        <translation>Não agarrar</translation>
    </message>
    <message>
        <source>Do you allow {who} a special action?</source>
        <translation>Você permite a Ação Especial de {who}?</translation>
    </message>
    <message>
        <source>Do you have a hint for {who}?</source>
        <translation>Você tem uma dica para {who}?</translation>
    </message>
    <message>
        <source>Does {who} grab {target}?</source>
        <translation>{who} tenta agarrar {target}?</translation>
    </message>
    <message>
        <source>Does {who} have a way to flee?</source>
        <translation>{who} tem para onde fugir?</translation>
    </message>
    <message>
        <source>Does {who} keep hold of {target}?</source>
        <translation>{who} continua agarrando {target}?</translation>
    </message>
    <message>
        <source>Does {who} make an attack of opportunity on {target}?</source>
        <translation>{who} faz um ataque de oportunidade em {target}?</translation>
    </message>
    <message>
        <source>Does {who} spend a hero point?</source>
        <translation>{who} gasta um Ponto Heróico?</translation>
    </message>
    <message>
        <source>Does {who} take a second wind?</source>
        <translation>{who} reage com Fôlego?</translation>
    </message>
    <message>
        <source>Draw one card for a ×2 weapon, two for ×3, and so on. Keep one, and apply its effect yourself.</source>
        <translation>Compre uma carta com arma ×2, duas com ×3, e assim por diante. Fique com uma e aplique o efeito à mão.</translation>
    </message>
    <message>
        <source>Effects keep running until time passes.</source>
        <translation>Os efeitos continuam até o tempo passar.</translation>
    </message>
    <message>
        <source>End the fight</source>
        <translation>Encerrar o combate</translation>
    </message>
    <message>
        <source>End {item}</source>
        <translation>Encerrar {item}</translation>
    </message>
    <message>
        <source>Enter leaves the dice to Limiar. {key} rolls only this one.</source>
        <translation>Enter deixa os dados com o Limiar. {key} faz só esta rolagem.</translation>
    </message>
    <message>
        <source>Flee</source>
        <translation>Fugir</translation>
    </message>
    <message>
        <source>Give a hint</source>
        <translation>Dar uma dica</translation>
    </message>
    <message>
        <source>Heal 1d4 damage to one ability, or end one magical penalty.</source>
        <translation>Cure 1d4 de dano em um atributo ou encerre uma penalidade mágica.</translation>
    </message>
    <message>
        <source>Heal {ability} ({value} damage)</source>
        <translation>Curar {ability} ({value} de dano)</translation>
    </message>
    <message>
        <source>Hero point: {bonus}</source>
        <translation>Ponto Heróico: {bonus}</translation>
    </message>
    <message>
        <source>Hits on {total} or more</source>
        <translation>Acerta com {total} ou mais</translation>
    </message>
    <message>
        <source>How does {target} escape death?</source>
        <translation>Como {target} escapa da morte?</translation>
    </message>
    <message>
        <source>If it has not moved, it can take its 5-foot step first.</source>
        <translation>Se ainda não se moveu, pode dar antes o passo de ajuste.</translation>
    </message>
    <message>
        <source>Is {who}&apos;s {check} save enough?</source>
        <translation>O teste de {check} de {who} basta?</translation>
    </message>
    <message>
        <source>It costs a healing surge and the immediate action, and does not prevent a drop on the track.</source>
        <translation>Custa um Rompante de Cura e a ação imediata, e não evita a queda na barra.</translation>
    </message>
    <message>
        <source>It costs a healing surge and the immediate action.</source>
        <translation>Custa um Rompante de Cura e a ação imediata.</translation>
    </message>
    <message>
        <source>It costs a hero point, and still takes a hard check or attack.</source>
        <translation>Custa um Ponto Heróico e ainda exige um teste ou ataque difícil.</translation>
    </message>
    <message>
        <source>Keep hold</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Keep {value}</source>
        <translation>Manter {value}</translation>
    </message>
    <message>
        <source>Leave out the sneak attack: its {dice} come next.</source>
        <translation>Não some o ataque furtivo: os {dice} vêm em seguida.</translation>
    </message>
    <message>
        <source>Let go</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <source>Let it pass</source>
        <translation>Deixar passar</translation>
    </message>
    <message>
        <source>No foe is left standing.</source>
        <translation>Não resta inimigo de pé.</translation>
    </message>
    <message>
        <source>No hint to give</source>
        <translation>Não há dica</translation>
    </message>
    <message>
        <source>One hero point, once a story arc: unconscious and stable instead of dead.</source>
        <translation>Um Ponto Heróico, uma vez por arco: em vez de morrer, fica inconsciente e estável.</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Outros</translation>
    </message>
    <message>
        <source>Parry with {item}: {value}</source>
        <translation>Aparar com {item}: {value}</translation>
    </message>
    <message>
        <source>Parry {total}</source>
        <translation>Aparar {total}</translation>
    </message>
    <message>
        <source>Pass {time}</source>
        <translation>Passar {time}</translation>
    </message>
    <message>
        <source>Raise to {value}</source>
        <translation>Aumentar para {value}</translation>
    </message>
    <message>
        <source>Readied action: {who}</source>
        <translation>Ação preparada: {who}</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Registrar</translation>
    </message>
    <message>
        <source>Refuse it</source>
        <translation>Recusar</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>Rolar de novo</translation>
    </message>
    <message>
        <source>Result rolled at the table</source>
        <translation>Resultado rolado na mesa</translation>
    </message>
    <message>
        <source>Resume the attack</source>
        <translation>Retomar o ataque</translation>
    </message>
    <message>
        <source>Reveal {who}</source>
        <translation>Revelar {who}</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Rolar</translation>
    </message>
    <message>
        <source>SR {total}</source>
        <translation>RM {total}</translation>
    </message>
    <message>
        <source>Save the surge</source>
        <translation>Guardar o Rompante</translation>
    </message>
    <message>
        <source>Second wind: leaves {value} hp</source>
        <translation>Fôlego: fica com {value} PA</translation>
    </message>
    <message>
        <source>See the rule</source>
        <translation>Ver a regra</translation>
    </message>
    <message>
        <source>Skip this attack</source>
        <translation>Pular este ataque</translation>
    </message>
    <message>
        <source>Still switched on: {feats}.</source>
        <translation>Ainda em uso: {feats}.</translation>
    </message>
    <message>
        <source>Stop attacking</source>
        <translation>Parar de atacar</translation>
    </message>
    <message>
        <source>Switch off for {who}</source>
        <translation>Desligar para {who}</translation>
    </message>
    <message>
        <source>Take its one action now. The attack then goes on.</source>
        <translation>Faça agora a ação. Depois, o ataque continua.</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Alvos</translation>
    </message>
    <message>
        <source>The GM</source>
        <translation>O mestre</translation>
    </message>
    <message>
        <source>The check takes its standard action. Without it, the grapple ends.</source>
        <translation>O teste gasta a ação padrão. Sem ele, a vítima se solta.</translation>
    </message>
    <message>
        <source>The effect goes on</source>
        <translation>O efeito continua</translation>
    </message>
    <message>
        <source>The effect has no DC, so you decide.</source>
        <translation>O efeito não tem CD, então você decide.</translation>
    </message>
    <message>
        <source>The players still cannot see {who}.</source>
        <translation>Os jogadores ainda não veem {who}.</translation>
    </message>
    <message>
        <source>The target is hidden from the players: let it pass if nobody has noticed it.</source>
        <translation>O alvo está oculto dos jogadores: deixe passar se ninguém o percebeu.</translation>
    </message>
    <message>
        <source>The target is immune to this attack&apos;s damage.</source>
        <translation>O alvo é imune ao dano deste ataque.</translation>
    </message>
    <message>
        <source>Try to grab</source>
        <translation>Tentar agarrar</translation>
    </message>
    <message>
        <source>What does confusion make {who} do?</source>
        <translation>O que a confusão leva {who} a fazer?</translation>
    </message>
    <message>
        <source>What does {who} recover from?</source>
        <translation>Do que {who} se recupera?</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>O que acontece</translation>
    </message>
    <message>
        <source>What you write stays in the log. You may leave it blank.</source>
        <translation>O que você escrever fica no registro. Pode deixar em branco.</translation>
    </message>
    <message>
        <source>Whom does {who} attack next?</source>
        <translation>Qual é o próximo alvo de {who}?</translation>
    </message>
    <message>
        <source>With no hint to give, the hero point is not spent.</source>
        <translation>Se não houver dica, o Ponto Heróico não é gasto.</translation>
    </message>
    <message>
        <source>Without it, this wound is fatal.</source>
        <translation>Sem ele, este ferimento é fatal.</translation>
    </message>
    <message>
        <source>Works on {total} or more</source>
        <translation>Funciona com {total} ou mais</translation>
    </message>
    <message>
        <source>multiplier</source>
        <translation>multiplicador</translation>
    </message>
    <message>
        <source>table&apos;s d20</source>
        <translation>d20 da mesa</translation>
    </message>
    <message>
        <source>table&apos;s total</source>
        <translation>total da mesa</translation>
    </message>
    <message>
        <source>{bonus} against {defense}</source>
        <translation>{bonus} contra {defense}</translation>
    </message>
    <message>
        <source>{number} is not an answer here. Pick one of the buttons.</source>
        <translation>{number} não é resposta aqui. Escolha um dos botões.</translation>
    </message>
    <message>
        <source>{target} is about to die. Does {who} step in?</source>
        <translation>{target} vai morrer. {who} intervém?</translation>
    </message>
    <message>
        <source>{value} ends the effect</source>
        <translation>{value} encerra o efeito</translation>
    </message>
    <message>
        <source>{who} acts before the blow</source>
        <translation>{who} age antes do golpe</translation>
    </message>
    <message>
        <source>{who} attacks {target}</source>
        <translation>{who} ataca {target}</translation>
    </message>
    <message>
        <source>{who} bleeds</source>
        <translation>{who} sangra</translation>
    </message>
    <message>
        <source>{who} deals damage to an item of {target}: {item}</source>
        <translation>{who} causa dano a um item de {target}: {item}</translation>
    </message>
    <message>
        <source>{who} deals damage to {target}</source>
        <translation>{who} causa dano a {target}</translation>
    </message>
    <message>
        <source>{who} draws a card</source>
        <translation>{who} compra uma carta</translation>
    </message>
    <message>
        <source>{who} is about to die. Cheat death?</source>
        <translation>{who} vai morrer. Enganar a morte?</translation>
    </message>
    <message>
        <source>{who} makes a grapple check against {target}</source>
        <translation>{who} faz um teste de Agarrar contra {target}</translation>
    </message>
    <message>
        <source>{who} rolls again</source>
        <translation>{who} rola de novo</translation>
    </message>
    <message>
        <source>{who} rolls against concealment</source>
        <translation>{who} rola contra a camuflagem</translation>
    </message>
    <message>
        <source>{who} rolls for the amount</source>
        <translation>{who} rola a quantidade</translation>
    </message>
    <message>
        <source>{who} rolls healing</source>
        <translation>{who} rola a cura</translation>
    </message>
    <message>
        <source>{who} rolls initiative</source>
        <translation>{who} rola iniciativa</translation>
    </message>
    <message>
        <source>{who} rolls precision damage</source>
        <translation>{who} rola o dano de precisão</translation>
    </message>
    <message>
        <source>{who} rolls to avoid a fumble</source>
        <translation>{who} rola para evitar a falha crítica</translation>
    </message>
    <message>
        <source>{who} rolls to confirm a critical hit</source>
        <translation>{who} rola para confirmar o decisivo</translation>
    </message>
    <message>
        <source>{who} rolls {check}</source>
        <translation>{who} faz um teste de {check}</translation>
    </message>
    <message>
        <source>{who} rolls {check} (target: {target})</source>
        <translation>{who} faz um teste de {check} (alvo: {target})</translation>
    </message>
    <message>
        <source>{who} tries to aid {target}</source>
        <translation>{who} tenta auxiliar {target}</translation>
    </message>
    <message>
        <source>{who} tries to bull rush {target}</source>
        <translation>{who} tenta empurrar {target}</translation>
    </message>
    <message>
        <source>{who} tries to cast without hearing the words</source>
        <translation>{who} tenta conjurar sem ouvir as palavras</translation>
    </message>
    <message>
        <source>{who} tries to disarm {target}</source>
        <translation>{who} tenta desarmar {target}</translation>
    </message>
    <message>
        <source>{who} tries to overcome the spell resistance of {target}</source>
        <translation>{who} tenta vencer a resistência à magia de {target}</translation>
    </message>
    <message>
        <source>{who} tries to stabilize</source>
        <translation>{who} tenta se estabilizar</translation>
    </message>
    <message>
        <source>{who} tries to sunder an item of {target}</source>
        <translation>{who} tenta quebrar um item de {target}</translation>
    </message>
    <message>
        <source>{who} tries to trip {target}</source>
        <translation>{who} tenta derrubar {target}</translation>
    </message>
</context>
</TS>
