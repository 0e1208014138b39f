<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>AbilityName</name>
    <message>
        <source>Cha</source>
        <translation>CAR</translation>
    </message>
    <message>
        <source>Charisma</source>
        <translation>Carisma</translation>
    </message>
    <message>
        <source>Con</source>
        <translation>CON</translation>
    </message>
    <message>
        <source>Constitution</source>
        <translation>Constituição</translation>
    </message>
    <message>
        <source>Dex</source>
        <translation>DES</translation>
    </message>
    <message>
        <source>Dexterity</source>
        <translation>Destreza</translation>
    </message>
    <message>
        <source>Int</source>
        <translation>INT</translation>
    </message>
    <message>
        <source>Intelligence</source>
        <translation>Inteligência</translation>
    </message>
    <message>
        <source>Str</source>
        <translation>FOR</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Força</translation>
    </message>
    <message>
        <source>Wis</source>
        <translation>SAB</translation>
    </message>
    <message>
        <source>Wisdom</source>
        <translation>Sabedoria</translation>
    </message>
</context>
<context>
    <name>ActName</name>
    <message>
        <source>5-foot step</source>
        <translation>Passo de ajuste</translation>
    </message>
    <message>
        <source>Act out of turn</source>
        <translation>Agir Fora de Turno</translation>
    </message>
    <message>
        <source>Break free</source>
        <translation>Escapar</translation>
    </message>
    <message>
        <source>Brilliant idea or roleplay</source>
        <translation>Ação Genial</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>Explosão</translation>
    </message>
    <message>
        <source>Caster level</source>
        <translation>Nível de conjurador</translation>
    </message>
    <message>
        <source>Cheat death</source>
        <translation>Enganar a Morte</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Cone</translation>
    </message>
    <message>
        <source>Damage to the armor</source>
        <translation>Dano na armadura</translation>
    </message>
    <message>
        <source>Damage to the shield</source>
        <translation>Dano no escudo</translation>
    </message>
    <message>
        <source>Damage to the weapon</source>
        <translation>Dano na arma</translation>
    </message>
    <message>
        <source>Deal damage</source>
        <translation>Causar dano</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Arrastar</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Sacar</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Largar</translation>
    </message>
    <message>
        <source>Drop prone</source>
        <translation>Jogar-se no chão</translation>
    </message>
    <message>
        <source>Drops the weapon</source>
        <translation>Deixa a arma cair</translation>
    </message>
    <message>
        <source>First aid</source>
        <translation>Primeiros Socorros</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Foco</translation>
    </message>
    <message>
        <source>Full-round action</source>
        <translation>Ação de rodada completa</translation>
    </message>
    <message>
        <source>Heroic act</source>
        <translation>Ato Heróico</translation>
    </message>
    <message>
        <source>Immediate action</source>
        <translation>Ação imediata</translation>
    </message>
    <message>
        <source>Inspiration</source>
        <translation>Inspiração</translation>
    </message>
    <message>
        <source>Keep hold</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Let go</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linha</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>Magia</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Corpo a corpo</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover-se</translation>
    </message>
    <message>
        <source>Move action</source>
        <translation>Ação de movimento</translation>
    </message>
    <message>
        <source>Natural weapon</source>
        <translation>Arma natural</translation>
    </message>
    <message>
        <source>Pick up</source>
        <translation>Pegar do chão</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Imobilizar</translation>
    </message>
    <message>
        <source>Provokes attacks of opportunity</source>
        <translation>Provoca ataques de oportunidade</translation>
    </message>
    <message>
        <source>Ranged</source>
        <translation>À distância</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Recuperação</translation>
    </message>
    <message>
        <source>Return to life</source>
        <translation>Retornar à Vida</translation>
    </message>
    <message>
        <source>Rouse an ally</source>
        <translation>Despertar um aliado</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Correr</translation>
    </message>
    <message>
        <source>Second wind</source>
        <translation>Fôlego</translation>
    </message>
    <message>
        <source>Somatic</source>
        <translation>Gestual</translation>
    </message>
    <message>
        <source>Special action</source>
        <translation>Ação Especial</translation>
    </message>
    <message>
        <source>Stand up</source>
        <translation>Levantar-se</translation>
    </message>
    <message>
        <source>Standard action</source>
        <translation>Ação padrão</translation>
    </message>
    <message>
        <source>Story arc completed</source>
        <translation>Arco de história concluído</translation>
    </message>
    <message>
        <source>Stow</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Swift action</source>
        <translation>Ação rápida</translation>
    </message>
    <message>
        <source>Take control</source>
        <translation>Assumir o controle</translation>
    </message>
    <message>
        <source>Verbal</source>
        <translation>Verbal</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Recuar</translation>
    </message>
</context>
<context>
    <name>AttackTable</name>
    <message>
        <source>Critical</source>
        <translation>Decisivo</translation>
    </message>
    <message>
        <source>Full attack</source>
        <translation>Ataque total</translation>
    </message>
    <message>
        <source>Item hp</source>
        <translation>PA do item</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arma</translation>
    </message>
</context>
<context>
    <name>BonusName</name>
    <message>
        <source>AC</source>
        <translation>CA</translation>
    </message>
    <message>
        <source>Alchemical</source>
        <translation>Alquímico</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Armadura</translation>
    </message>
    <message>
        <source>Armor DR</source>
        <translation>RD de armadura</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Circumstance</source>
        <translation>Circunstância</translation>
    </message>
    <message>
        <source>Competence</source>
        <translation>Competência</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>Concentração</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dano</translation>
    </message>
    <message>
        <source>Damage threshold</source>
        <translation>Limite de dano</translation>
    </message>
    <message>
        <source>Deflection</source>
        <translation>Deflexão</translation>
    </message>
    <message>
        <source>Discipline</source>
        <translation>Disciplina</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Esquiva</translation>
    </message>
    <message>
        <source>Enhancement</source>
        <translation>Melhoria</translation>
    </message>
    <message>
        <source>GM&apos;s adjustment</source>
        <translation>Ajuste do mestre</translation>
    </message>
    <message>
        <source>Healing surges</source>
        <translation>Rompantes de Cura</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Iniciativa</translation>
    </message>
    <message>
        <source>Insight</source>
        <translation>Intuição</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Sorte</translation>
    </message>
    <message>
        <source>Maneuver</source>
        <translation>Manobra</translation>
    </message>
    <message>
        <source>Maximum hit points</source>
        <translation>Pontos de Acerto máximos</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Natural armor</source>
        <translation>Armadura natural</translation>
    </message>
    <message>
        <source>Parry</source>
        <translation>Aparar</translation>
    </message>
    <message>
        <source>Power attack and defensive fighting value</source>
        <translation>Valor de Ataque Poderoso e Luta Defensiva</translation>
    </message>
    <message>
        <source>Profane</source>
        <translation>Profano</translation>
    </message>
    <message>
        <source>Racial</source>
        <translation>Racial</translation>
    </message>
    <message>
        <source>Resistance</source>
        <translation>Resistência</translation>
    </message>
    <message>
        <source>Sacred</source>
        <translation>Sagrado</translation>
    </message>
    <message>
        <source>Saving throws</source>
        <translation>Testes de resistência</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Escudo</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Perícias</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Deslocamento</translation>
    </message>
    <message>
        <source>Spell DC</source>
        <translation>CD de magias</translation>
    </message>
    <message>
        <source>Surge value</source>
        <translation>Limiar</translation>
    </message>
    <message>
        <source>To match the stat block</source>
        <translation>Conforme a ficha original</translation>
    </message>
    <message>
        <source>Touch AC</source>
        <translation>CA de toque</translation>
    </message>
    <message>
        <source>Untyped</source>
        <translation>Sem tipo</translation>
    </message>
</context>
<context>
    <name>Breakdown</name>
    <message>
        <source>Raised to the minimum</source>
        <translation>Elevado ao mínimo</translation>
    </message>
    <message>
        <source>What is struck out does not stack, or does not apply now.</source>
        <translation>O que está riscado não se acumula ou não vale agora.</translation>
    </message>
    <message>
        <source>no Dex</source>
        <translation>sem DES</translation>
    </message>
    <message>
        <source>touch</source>
        <translation>toque</translation>
    </message>
</context>
<context>
    <name>CoinName</name>
    <message>
        <source>Copper</source>
        <translation>Cobre</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Ouro</translation>
    </message>
    <message>
        <source>Platinum</source>
        <translation>Platina</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Prata</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message numerus="yes">
        <source>%n condition(s)</source>
        <translation>
            <numerusform>%n condição</numerusform>
            <numerusform>%n condições</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n creature(s)</source>
        <translation>
            <numerusform>%n criatura</numerusform>
            <numerusform>%n criaturas</numerusform>
        </translation>
    </message>
    <message>
        <source>add the map {what}</source>
        <translation>adicionar o mapa {what}</translation>
    </message>
    <message>
        <source>add {who}</source>
        <translation>adicionar {who}</translation>
    </message>
    <message>
        <source>adjust {who}</source>
        <translation>ajustar {who}</translation>
    </message>
    <message>
        <source>aid by {who}</source>
        <translation>auxílio de {who}</translation>
    </message>
    <message>
        <source>attack by {who}</source>
        <translation>ataque de {who}</translation>
    </message>
    <message>
        <source>bring {who} back to life</source>
        <translation>trazer {who} de volta à vida</translation>
    </message>
    <message>
        <source>bring {who} into the fight</source>
        <translation>pôr {who} no combate</translation>
    </message>
    <message>
        <source>change the campaign options</source>
        <translation>alterar as opções da campanha</translation>
    </message>
    <message>
        <source>change the saved effects</source>
        <translation>alterar os efeitos salvos</translation>
    </message>
    <message>
        <source>change the side of {who}</source>
        <translation>mudar o lado de {who}</translation>
    </message>
    <message>
        <source>change the {what} of {who}</source>
        <translation>alterar {what} de {who}</translation>
    </message>
    <message>
        <source>change {effect}</source>
        <translation>alterar {effect}</translation>
    </message>
    <message>
        <source>climb by {who}</source>
        <translation>subida de {who} na barra</translation>
    </message>
    <message>
        <source>close a door</source>
        <translation>fechar uma porta</translation>
    </message>
    <message>
        <source>coup de grace by {who}</source>
        <translation>Golpe de Misericórdia de {who}</translation>
    </message>
    <message>
        <source>damage to {who}</source>
        <translation>dano em {who}</translation>
    </message>
    <message>
        <source>delay by {who}</source>
        <translation>adiar o turno de {who}</translation>
    </message>
    <message>
        <source>delete a map</source>
        <translation>excluir um mapa</translation>
    </message>
    <message>
        <source>delete an encounter</source>
        <translation>excluir um encontro</translation>
    </message>
    <message>
        <source>delete {who}</source>
        <translation>excluir {who}</translation>
    </message>
    <message>
        <source>edit the decks</source>
        <translation>editar os baralhos</translation>
    </message>
    <message>
        <source>edit the encounter {what}</source>
        <translation>editar o encontro {what}</translation>
    </message>
    <message>
        <source>edit the map</source>
        <translation>editar o mapa</translation>
    </message>
    <message>
        <source>edit the sheet of {who}</source>
        <translation>editar a ficha de {who}</translation>
    </message>
    <message>
        <source>end the fight</source>
        <translation>encerrar o combate</translation>
    </message>
    <message>
        <source>end the story arc</source>
        <translation>encerrar o arco de história</translation>
    </message>
    <message>
        <source>extended rest</source>
        <translation>descanso prolongado</translation>
    </message>
    <message>
        <source>feint by {who}</source>
        <translation>Finta de {who}</translation>
    </message>
    <message>
        <source>first aid by {who}</source>
        <translation>Primeiros Socorros de {who}</translation>
    </message>
    <message>
        <source>heal {who}</source>
        <translation>curar {who}</translation>
    </message>
    <message>
        <source>hero point for {who}</source>
        <translation>Ponto Heróico para {who}</translation>
    </message>
    <message>
        <source>hide or reveal {who}</source>
        <translation>ocultar ou revelar {who}</translation>
    </message>
    <message>
        <source>let {what} pass</source>
        <translation>avançar {what}</translation>
    </message>
    <message>
        <source>let {who} act now</source>
        <translation>fazer {who} agir agora</translation>
    </message>
    <message>
        <source>move {who}</source>
        <translation>mover {who}</translation>
    </message>
    <message>
        <source>movement by {who}</source>
        <translation>movimento de {who}</translation>
    </message>
    <message>
        <source>new game session</source>
        <translation>nova sessão de jogo</translation>
    </message>
    <message>
        <source>new save for {who}</source>
        <translation>novo teste de resistência de {who}</translation>
    </message>
    <message>
        <source>next turn</source>
        <translation>próximo turno</translation>
    </message>
    <message>
        <source>open a door</source>
        <translation>abrir uma porta</translation>
    </message>
    <message>
        <source>put an encounter on the table</source>
        <translation>pôr um encontro na mesa</translation>
    </message>
    <message>
        <source>ready an action for {who}</source>
        <translation>preparar a ação de {who}</translation>
    </message>
    <message>
        <source>remove {effect}</source>
        <translation>remover {effect}</translation>
    </message>
    <message>
        <source>rename the campaign</source>
        <translation>renomear a campanha</translation>
    </message>
    <message>
        <source>reorder {who}</source>
        <translation>reordenar {who}</translation>
    </message>
    <message>
        <source>repair an item of {who}</source>
        <translation>consertar um item de {who}</translation>
    </message>
    <message>
        <source>roll initiative</source>
        <translation>rolar iniciativa</translation>
    </message>
    <message>
        <source>roll {what}</source>
        <translation>rolar {what}</translation>
    </message>
    <message>
        <source>set the height of {who}</source>
        <translation>definir a altura de {who}</translation>
    </message>
    <message>
        <source>set the initiative of {who}</source>
        <translation>definir a iniciativa de {who}</translation>
    </message>
    <message>
        <source>set the reactions of {who}</source>
        <translation>definir as reações de {who}</translation>
    </message>
    <message>
        <source>set the step of {who}</source>
        <translation>definir o passo de {who}</translation>
    </message>
    <message>
        <source>start the fight</source>
        <translation>começar o combate</translation>
    </message>
    <message>
        <source>switch maps</source>
        <translation>trocar de mapa</translation>
    </message>
    <message>
        <source>switch off {what}</source>
        <translation>desativar {what}</translation>
    </message>
    <message>
        <source>switch on {what}</source>
        <translation>ativar {what}</translation>
    </message>
    <message>
        <source>take {who} out of the fight</source>
        <translation>tirar {who} do combate</translation>
    </message>
    <message>
        <source>temporary hit points for {who}</source>
        <translation>PA temporários para {who}</translation>
    </message>
    <message>
        <source>{effect} on {who}</source>
        <translation>{effect} em {who}</translation>
    </message>
    <message>
        <source>{what} by {who}</source>
        <translation>{what} de {who}</translation>
    </message>
    <message>
        <source>{what} roll for {who}</source>
        <translation>teste de {what} de {who}</translation>
    </message>
</context>
<context>
    <name>CostName</name>
    <message>
        <source>Free</source>
        <translation>Livre</translation>
    </message>
    <message>
        <source>Full round</source>
        <translation>Rodada completa</translation>
    </message>
    <message>
        <source>Immediate</source>
        <translation>Imediata</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Movimento</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Swift</source>
        <translation>Rápida</translation>
    </message>
</context>
<context>
    <name>DamageName</name>
    <message>
        <source>Acid</source>
        <translation>Ácido</translation>
    </message>
    <message>
        <source>Adamantine</source>
        <translation>Adamante</translation>
    </message>
    <message>
        <source>Bludgeoning</source>
        <translation>Concussão</translation>
    </message>
    <message>
        <source>Chaotic</source>
        <translation>Caos</translation>
    </message>
    <message>
        <source>Cold</source>
        <translation>Frio</translation>
    </message>
    <message>
        <source>Cold iron</source>
        <translation>Ferro frio</translation>
    </message>
    <message>
        <source>Death effects</source>
        <translation>Efeitos de morte</translation>
    </message>
    <message>
        <source>Disease</source>
        <translation>Doença</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>Eletricidade</translation>
    </message>
    <message>
        <source>Epic</source>
        <translation>Épica</translation>
    </message>
    <message>
        <source>Evil</source>
        <translation>Mal</translation>
    </message>
    <message>
        <source>Fear</source>
        <translation>Medo</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fogo</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Energia pura</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bem</translation>
    </message>
    <message>
        <source>Lawful</source>
        <translation>Ordem</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>Mágica</translation>
    </message>
    <message>
        <source>Mind-affecting effects</source>
        <translation>Efeitos de ação mental</translation>
    </message>
    <message>
        <source>Negative energy</source>
        <translation>Energia negativa</translation>
    </message>
    <message>
        <source>Physical</source>
        <translation>Físico</translation>
    </message>
    <message>
        <source>Piercing</source>
        <translation>Perfuração</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Veneno</translation>
    </message>
    <message>
        <source>Positive energy</source>
        <translation>Energia positiva</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Prata</translation>
    </message>
    <message>
        <source>Slashing</source>
        <translation>Corte</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>Sono</translation>
    </message>
    <message>
        <source>Sonic</source>
        <translation>Sônico</translation>
    </message>
    <message>
        <source>Untyped</source>
        <translation>Sem tipo</translation>
    </message>
</context>
<context>
    <name>EffectName</name>
    <message>
        <source>Aided attack</source>
        <translation>Auxílio no ataque</translation>
    </message>
    <message>
        <source>Aided defense</source>
        <translation>Auxílio na defesa</translation>
    </message>
    <message>
        <source>Bleeding</source>
        <translation>Sangramento</translation>
    </message>
    <message>
        <source>Blinded</source>
        <translation>Cego</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Quebrado</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Investida</translation>
    </message>
    <message>
        <source>Confused</source>
        <translation>Confuso</translation>
    </message>
    <message>
        <source>Cowering</source>
        <translation>Curvado</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dano</translation>
    </message>
    <message>
        <source>Damage from {name}</source>
        <translation>Dano de {name}</translation>
    </message>
    <message>
        <source>Dazed</source>
        <translation>Pasmo</translation>
    </message>
    <message>
        <source>Dazzled</source>
        <translation>Ofuscado</translation>
    </message>
    <message>
        <source>Deafened</source>
        <translation>Surdo</translation>
    </message>
    <message>
        <source>Drained</source>
        <translation>Drenado</translation>
    </message>
    <message>
        <source>Dying</source>
        <translation>Morrendo</translation>
    </message>
    <message>
        <source>Entangled</source>
        <translation>Preso</translation>
    </message>
    <message>
        <source>Exhausted</source>
        <translation>Exausto</translation>
    </message>
    <message>
        <source>Fascinated</source>
        <translation>Fascinado</translation>
    </message>
    <message>
        <source>Fatigued</source>
        <translation>Fatigado</translation>
    </message>
    <message>
        <source>Feint</source>
        <translation>Finta</translation>
    </message>
    <message>
        <source>Fighting defensively</source>
        <translation>Luta Defensiva</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Foco</translation>
    </message>
    <message>
        <source>Frightened</source>
        <translation>Assustado</translation>
    </message>
    <message>
        <source>Grappled</source>
        <translation>Agarrado</translation>
    </message>
    <message>
        <source>Helpless</source>
        <translation>Indefeso</translation>
    </message>
    <message>
        <source>Heroic blow</source>
        <translation>Golpe heróico</translation>
    </message>
    <message>
        <source>Incorporeal</source>
        <translation>Incorpóreo</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Invisível</translation>
    </message>
    <message>
        <source>Nauseated</source>
        <translation>Nauseado</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Other effect</source>
        <translation>Outro efeito</translation>
    </message>
    <message>
        <source>Panicked</source>
        <translation>Pânico</translation>
    </message>
    <message>
        <source>Paralyzed</source>
        <translation>Paralisado</translation>
    </message>
    <message>
        <source>Petrified</source>
        <translation>Petrificado</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Imobilizado</translation>
    </message>
    <message>
        <source>Power attack</source>
        <translation>Ataque Poderoso</translation>
    </message>
    <message>
        <source>Prone</source>
        <translation>Caído</translation>
    </message>
    <message>
        <source>Shaken</source>
        <translation>Abalado</translation>
    </message>
    <message>
        <source>Sickened</source>
        <translation>Enjoado</translation>
    </message>
    <message>
        <source>Stunned</source>
        <translation>Atordoado</translation>
    </message>
    <message>
        <source>Surprised</source>
        <translation>Surpreso</translation>
    </message>
    <message>
        <source>Total defense</source>
        <translation>Defesa Total</translation>
    </message>
    <message>
        <source>Track steps</source>
        <translation>Passos na barra</translation>
    </message>
    <message>
        <source>Uncon.</source>
        <translation>Inconsc.</translation>
    </message>
    <message>
        <source>Weakened</source>
        <translation>Enfraquecido</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Too large: the limit is {dice} dice of {sides} sides, plus {flat}.</source>
        <translation>Grande demais: o limite é de {dice} dados de {sides} faces, mais {flat}.</translation>
    </message>
    <message>
        <source>Type a number or dice, such as 7 or 2d6+3.</source>
        <translation>Digite um número ou dados, como 7 ou 2d6+3.</translation>
    </message>
    <message>
        <source>Type a whole number from {least} to {most}.</source>
        <translation>Digite um número inteiro de {least} a {most}.</translation>
    </message>
    <message>
        <source>Type at most {most} characters.</source>
        <translation>Digite no máximo {most} caracteres.</translation>
    </message>
</context>
<context>
    <name>Gist</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n dia</numerusform>
            <numerusform>%n dias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n hora</numerusform>
            <numerusform>%n horas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minuto</numerusform>
            <numerusform>%n minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n rodada</numerusform>
            <numerusform>%n rodadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n passo</numerusform>
            <numerusform>%n passos</numerusform>
        </translation>
    </message>
    <message>
        <source>Damage ×{multiplier}</source>
        <translation>Dano ×{multiplier}</translation>
    </message>
    <message>
        <source>No dice or effect</source>
        <translation>Sem dados nem efeito</translation>
    </message>
    <message>
        <source>No further effect</source>
        <translation>Sem outro efeito</translation>
    </message>
    <message>
        <source>heals {dice}</source>
        <translation>cura {dice}</translation>
    </message>
    <message>
        <source>melee touch</source>
        <translation>toque corpo a corpo</translation>
    </message>
    <message>
        <source>no time limit</source>
        <translation>sem prazo</translation>
    </message>
    <message>
        <source>nonlethal</source>
        <translation>não letal</translation>
    </message>
    <message>
        <source>ranged touch</source>
        <translation>toque à distância</translation>
    </message>
    <message>
        <source>spell resistance applies</source>
        <translation>permite resistência à magia</translation>
    </message>
    <message>
        <source>the healer spends the surge</source>
        <translation>quem cura gasta o Rompante</translation>
    </message>
    <message>
        <source>{dice} a turn</source>
        <translation>{dice} por turno</translation>
    </message>
    <message>
        <source>{dice} temporary hp</source>
        <translation>{dice} PA temporários</translation>
    </message>
    <message>
        <source>{dice} {ability} damage</source>
        <translation>{dice} de dano em {ability}</translation>
    </message>
    <message>
        <source>{save} DC {dc} halves</source>
        <translation>{save} CD {dc} reduz à metade</translation>
    </message>
    <message>
        <source>{save} DC {dc} negates</source>
        <translation>{save} CD {dc} anula</translation>
    </message>
    <message>
        <source>{save} negates</source>
        <translation>{save} anula</translation>
    </message>
    <message>
        <source>{shape}, {size}</source>
        <translation>{shape} de {size}</translation>
    </message>
    <message>
        <source>{value} {stat}</source>
        <translation>{value} em {stat}</translation>
    </message>
</context>
<context>
    <name>ItemName</name>
    <message>
        <source>Arms</source>
        <translation>Braços</translation>
    </message>
    <message>
        <source>Both hands</source>
        <translation>Ambas as mãos</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>No chão</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Cabeça</translation>
    </message>
    <message>
        <source>Heavy armor</source>
        <translation>Armadura pesada</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Em uso</translation>
    </message>
    <message>
        <source>Legs</source>
        <translation>Pernas</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Leve</translation>
    </message>
    <message>
        <source>Main hand</source>
        <translation>Mão hábil</translation>
    </message>
    <message>
        <source>Medium armor</source>
        <translation>Armadura média</translation>
    </message>
    <message>
        <source>Off hand</source>
        <translation>Mão inábil</translation>
    </message>
    <message>
        <source>One-handed</source>
        <translation>Uma mão</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Outro</translation>
    </message>
    <message>
        <source>Stowed</source>
        <translation>Na mochila</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>Cauda</translation>
    </message>
    <message>
        <source>Two-handed</source>
        <translation>Duas mãos</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>Asas</translation>
    </message>
</context>
<context>
    <name>KindName</name>
    <message>
        <source>Instant</source>
        <translation>Instantânea</translation>
    </message>
    <message>
        <source>Persistent</source>
        <translation>Persistente</translation>
    </message>
    <message>
        <source>Temporary</source>
        <translation>Temporária</translation>
    </message>
</context>
<context>
    <name>LifeName</name>
    <message>
        <source>Dead</source>
        <translation>Morto</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Incapacitado</translation>
    </message>
    <message>
        <source>Dying</source>
        <translation>Morrendo</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>Estável</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>De pé</translation>
    </message>
    <message>
        <source>Unconscious</source>
        <translation>Inconsciente</translation>
    </message>
</context>
<context>
    <name>Log</name>
    <message numerus="yes">
        <source>%n points left.</source>
        <translation>
            <numerusform>Resta %n ponto.</numerusform>
            <numerusform>Restam %n pontos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n steps stay, now instant.</source>
        <translation>
            <numerusform>Fica %n passo, agora instantâneo.</numerusform>
            <numerusform>Ficam %n passos, agora instantâneos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n surges left</source>
        <translation>
            <numerusform>resta %n Rompante</numerusform>
            <numerusform>restam %n Rompantes</numerusform>
        </translation>
    </message>
    <message>
        <source>An item of {who} is now {effect}.</source>
        <translation>Um item de {who} fica {effect}.</translation>
    </message>
    <message>
        <source>Attack of opportunity</source>
        <translation>Ataque de oportunidade</translation>
    </message>
    <message>
        <source>Card: {card}</source>
        <translation>Carta: {card}</translation>
    </message>
    <message>
        <source>Confirmation</source>
        <translation>Confirmação</translation>
    </message>
    <message>
        <source>Covers {distance}.</source>
        <translation>Percorre {distance}.</translation>
    </message>
    <message>
        <source>Critical hit</source>
        <translation>Sucesso decisivo</translation>
    </message>
    <message>
        <source>Critical not confirmed</source>
        <translation>Decisivo não confirmado</translation>
    </message>
    <message>
        <source>DC</source>
        <translation>CD</translation>
    </message>
    <message>
        <source>Dice: {faces}</source>
        <translation>Dados: {faces}</translation>
    </message>
    <message>
        <source>Draw a card from the table&apos;s fumble deck and apply it to {who}.</source>
        <translation>Compre uma carta do baralho de falhas críticas da mesa e aplique-a a {who}.</translation>
    </message>
    <message>
        <source>Each player character has the session&apos;s hero point again.</source>
        <translation>Cada personagem jogador volta a ter o Ponto Heróico da sessão.</translation>
    </message>
    <message>
        <source>Each player character may cheat death again.</source>
        <translation>Cada personagem jogador pode voltar a enganar a morte.</translation>
    </message>
    <message>
        <source>Fumble</source>
        <translation>Falha crítica</translation>
    </message>
    <message>
        <source>Fumble avoided</source>
        <translation>Falha crítica evitada</translation>
    </message>
    <message>
        <source>Game session {number} begins.</source>
        <translation>Começa a sessão de jogo {number}.</translation>
    </message>
    <message>
        <source>Initiative of {who}: {total}</source>
        <translation>Iniciativa de {who}: {total}</translation>
    </message>
    <message>
        <source>Natural {face}</source>
        <translation>{face} natural</translation>
    </message>
    <message>
        <source>Natural {face}: {total} as an attack or a save.</source>
        <translation>{face} natural: vale {total} em ataque ou teste de resistência.</translation>
    </message>
    <message>
        <source>No effect: {why}</source>
        <translation>Sem efeito: {why}</translation>
    </message>
    <message>
        <source>No points left.</source>
        <translation>Não restam pontos.</translation>
    </message>
    <message>
        <source>Now at {hp} hp</source>
        <translation>Fica com {hp} PA</translation>
    </message>
    <message>
        <source>Reminder:</source>
        <translation>Lembrete:</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Rodada {round}</translation>
    </message>
    <message>
        <source>SR</source>
        <translation>RM</translation>
    </message>
    <message>
        <source>Stabilization</source>
        <translation>Estabilização</translation>
    </message>
    <message>
        <source>Step {change}: {outcome}</source>
        <translation>Passo {change}: {outcome}</translation>
    </message>
    <message>
        <source>Still lost: {total}</source>
        <translation>Perda atual: {total}</translation>
    </message>
    <message>
        <source>Story arc {number} ends.</source>
        <translation>Termina o arco de história {number}.</translation>
    </message>
    <message>
        <source>Surges and daily uses are restored.</source>
        <translation>Recupera os Rompantes e os usos diários.</translation>
    </message>
    <message>
        <source>Surprise round</source>
        <translation>Rodada surpresa</translation>
    </message>
    <message>
        <source>The GM goes ahead anyway: {why}</source>
        <translation>O mestre segue mesmo assim: {why}</translation>
    </message>
    <message>
        <source>The GM rolls {dice}: {total}.</source>
        <translation>O mestre rola {dice}: {total}.</translation>
    </message>
    <message>
        <source>The GM sets the {stat} of {who}: {before} → {after}.</source>
        <translation>O mestre ajusta {stat} de {who}: {before} → {after}.</translation>
    </message>
    <message>
        <source>The caster</source>
        <translation>O conjurador</translation>
    </message>
    <message numerus="yes">
        <source>The fight ends after %n rounds.</source>
        <translation>
            <numerusform>O combate termina após %n rodada.</numerusform>
            <numerusform>O combate termina após %n rodadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The fight ends in the surprise round.</source>
        <translation>O combate termina na rodada surpresa.</translation>
    </message>
    <message>
        <source>The spell reaches {target}</source>
        <translation>A magia alcança {target}</translation>
    </message>
    <message>
        <source>The table&apos;s card multiplies the damage by {multiplier}.</source>
        <translation>A carta da mesa multiplica o dano por {multiplier}.</translation>
    </message>
    <message>
        <source>The token of {who} is placed {distance} away.</source>
        <translation>A peça de {who} é reposicionada a {distance} dali.</translation>
    </message>
    <message>
        <source>To avoid the card&apos;s effect</source>
        <translation>Para evitar o efeito da carta</translation>
    </message>
    <message>
        <source>To break free of {target}</source>
        <translation>Para escapar de {target}</translation>
    </message>
    <message>
        <source>To cast defensively</source>
        <translation>Para conjurar na defensiva</translation>
    </message>
    <message>
        <source>To cast while entangled</source>
        <translation>Para conjurar com a condição Preso</translation>
    </message>
    <message>
        <source>To cast while grappled</source>
        <translation>Para conjurar com a condição Agarrado</translation>
    </message>
    <message>
        <source>To feint {target}</source>
        <translation>Para fintar {target}</translation>
    </message>
    <message>
        <source>To keep the spell after taking damage</source>
        <translation>Para manter a magia após sofrer dano</translation>
    </message>
    <message>
        <source>To rush blindly without falling</source>
        <translation>Para correr às cegas sem cair</translation>
    </message>
    <message>
        <source>To stabilize {target}</source>
        <translation>Para estabilizar {target}</translation>
    </message>
    <message>
        <source>To stop {target} bleeding</source>
        <translation>Para estancar o sangramento de {target}</translation>
    </message>
    <message>
        <source>To survive the coup de grace</source>
        <translation>Para sobreviver ao Golpe de Misericórdia</translation>
    </message>
    <message>
        <source>Trigger: {trigger}</source>
        <translation>Gatilho: {trigger}</translation>
    </message>
    <message>
        <source>Verbal component, d100 ({rolled})</source>
        <translation>Componente verbal, d100 ({rolled})</translation>
    </message>
    <message>
        <source>all absorbed by DR</source>
        <translation>tudo absorvido pela RD</translation>
    </message>
    <message>
        <source>all absorbed by hardness</source>
        <translation>tudo absorvido pela dureza</translation>
    </message>
    <message>
        <source>all absorbed by resistance</source>
        <translation>tudo absorvido pela resistência a energia</translation>
    </message>
    <message>
        <source>automatic hit</source>
        <translation>acerto automático</translation>
    </message>
    <message>
        <source>avoided by evasion</source>
        <translation>evitado pela evasão</translation>
    </message>
    <message>
        <source>avoided by the save</source>
        <translation>evitado pela resistência</translation>
    </message>
    <message>
        <source>back to normal</source>
        <translation>de volta ao normal</translation>
    </message>
    <message>
        <source>can act again</source>
        <translation>pode agir de novo</translation>
    </message>
    <message>
        <source>check</source>
        <translation>teste</translation>
    </message>
    <message>
        <source>dies</source>
        <translation>morre</translation>
    </message>
    <message>
        <source>drops a step</source>
        <translation>cai um passo</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>falha</translation>
    </message>
    <message>
        <source>gets past parry {parry}</source>
        <translation>supera Aparar {parry}</translation>
    </message>
    <message>
        <source>halved</source>
        <translation>metade</translation>
    </message>
    <message>
        <source>halved by evasion</source>
        <translation>metade pela evasão</translation>
    </message>
    <message>
        <source>halved by the save</source>
        <translation>metade pela resistência</translation>
    </message>
    <message>
        <source>healing surges</source>
        <translation>Rompantes de Cura</translation>
    </message>
    <message>
        <source>hero point</source>
        <translation>Ponto Heróico</translation>
    </message>
    <message>
        <source>hero points</source>
        <translation>Pontos Heróicos</translation>
    </message>
    <message>
        <source>hit points</source>
        <translation>Pontos de Acerto</translation>
    </message>
    <message>
        <source>is disabled: one action a turn</source>
        <translation>fica com uma só ação por turno</translation>
    </message>
    <message>
        <source>is dying</source>
        <translation>está morrendo</translation>
    </message>
    <message>
        <source>is stable</source>
        <translation>está estável</translation>
    </message>
    <message>
        <source>is unconscious</source>
        <translation>está inconsciente</translation>
    </message>
    <message>
        <source>item destroyed</source>
        <translation>item destruído</translation>
    </message>
    <message>
        <source>no surges left</source>
        <translation>não restam Rompantes</translation>
    </message>
    <message>
        <source>nonlethal damage</source>
        <translation>dano não letal</translation>
    </message>
    <message>
        <source>now at {hp} hp</source>
        <translation>fica com {hp} PA</translation>
    </message>
    <message>
        <source>now has {total}</source>
        <translation>fica com {total}</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>passa</translation>
    </message>
    <message>
        <source>pick who that is</source>
        <translation>escolha qual é</translation>
    </message>
    <message>
        <source>returns to life</source>
        <translation>retorna à vida</translation>
    </message>
    <message>
        <source>save</source>
        <translation>teste</translation>
    </message>
    <message>
        <source>temporary hit points</source>
        <translation>PA temporários</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>o limite</translation>
    </message>
    <message>
        <source>unconscious</source>
        <translation>inconsciente</translation>
    </message>
    <message>
        <source>{amount} damage</source>
        <translation>{amount} de dano</translation>
    </message>
    <message>
        <source>{amount} from sneak attack</source>
        <translation>{amount} de ataque furtivo</translation>
    </message>
    <message>
        <source>{amount} nonlethal damage</source>
        <translation>{amount} de dano não letal</translation>
    </message>
    <message>
        <source>{amount} nonlethal in all</source>
        <translation>{amount} de dano não letal no total</translation>
    </message>
    <message>
        <source>{bonus} on attack and damage, through the next turn.</source>
        <translation>{bonus} no ataque e no dano, até o fim do próximo turno.</translation>
    </message>
    <message>
        <source>{chance}% concealment, d100 ({rolled})</source>
        <translation>camuflagem de {chance}%, d100 ({rolled})</translation>
    </message>
    <message>
        <source>{damage}, reaches {limit} {threshold}: {drop}</source>
        <translation>{damage}, atinge {limit} {threshold}: {drop}</translation>
    </message>
    <message>
        <source>{damage}, under {limit} {threshold}</source>
        <translation>{damage}, não atinge {limit} {threshold}</translation>
    </message>
    <message>
        <source>{effect} changes for {who}.</source>
        <translation>{effect} muda para {who}.</translation>
    </message>
    <message>
        <source>{effect} ends for {who}.</source>
        <translation>{effect} acaba para {who}.</translation>
    </message>
    <message>
        <source>{effect} lasts {duration} for {who}.</source>
        <translation>{effect} dura {duration} para {who}.</translation>
    </message>
    <message>
        <source>{helper} gives first aid, and {who} spends a healing surge.</source>
        <translation>{helper} presta Primeiros Socorros, e {who} gasta um Rompante de Cura.</translation>
    </message>
    <message>
        <source>{hp} hp</source>
        <translation>{hp} PA</translation>
    </message>
    <message>
        <source>{item} ({who}): {damage}; {state}</source>
        <translation>{item} de {who}: {damage}; {state}</translation>
    </message>
    <message>
        <source>{maneuver} by {who} is parried by {target}: {total} reaches Discipline {ac}, but not parry {parry}.</source>
        <translation>{target} apara a manobra {maneuver} de {who}: {total} alcança Disciplina {ac}, mas não Aparar {parry}.</translation>
    </message>
    <message>
        <source>{maneuver} by {who} misses {target} for concealment, despite {total} against Discipline {ac}.</source>
        <translation>{who} erra a manobra {maneuver} pela camuflagem de {target}, apesar de {total} contra Disciplina {ac}.</translation>
    </message>
    <message>
        <source>{penalty} on rolls</source>
        <translation>{penalty} nos testes</translation>
    </message>
    <message>
        <source>{target} parries {who}: {total} reaches AC {ac}, but not parry {parry}.</source>
        <translation>{target} apara o golpe de {who}: {total} alcança CA {ac}, mas não Aparar {parry}.</translation>
    </message>
    <message>
        <source>{target} resists the spell</source>
        <translation>{target} resiste à magia</translation>
    </message>
    <message>
        <source>{time} later</source>
        <translation>{time} depois</translation>
    </message>
    <message>
        <source>{total} against Discipline {ac}.</source>
        <translation>{total} contra Disciplina {ac}.</translation>
    </message>
    <message>
        <source>{verdict}: {total} against {against} · {sum}</source>
        <translation>{verdict}: {total} contra {against} · {sum}</translation>
    </message>
    <message>
        <source>{who} aids {ally} against {target}: {total} against AC {ac}.</source>
        <translation>{who} auxilia {ally} contra {target}: {total} contra CA {ac}.</translation>
    </message>
    <message>
        <source>{who} breaks free of {target}.</source>
        <translation>{who} escapa de {target}.</translation>
    </message>
    <message>
        <source>{who} bull rushes {target}</source>
        <translation>{who} empurra {target}</translation>
    </message>
    <message>
        <source>{who} cannot hear the words, and {spell} is wasted.</source>
        <translation>{who} erra as palavras por não se ouvir, e a magia {spell} se perde.</translation>
    </message>
    <message>
        <source>{who} cannot see: count each square double. Running or charging takes Acrobatics DC 10.</source>
        <translation>{who} não enxerga: conte cada quadrado em dobro. Correr ou investir exige Acrobacia CD 10.</translation>
    </message>
    <message>
        <source>{who} cannot stabilize while bleeding.</source>
        <translation>{who} não consegue se estabilizar enquanto sangra.</translation>
    </message>
    <message>
        <source>{who} casts {power} on {targets}.</source>
        <translation>{who} conjura {power} em {targets}.</translation>
    </message>
    <message>
        <source>{who} casts {power}.</source>
        <translation>{who} conjura {power}.</translation>
    </message>
    <message>
        <source>{who} charges up to {distance}.</source>
        <translation>{who} faz uma Investida de até {distance}.</translation>
    </message>
    <message>
        <source>{who} charges.</source>
        <translation>{who} faz uma Investida.</translation>
    </message>
    <message>
        <source>{who} deals {target} a coup de grace.</source>
        <translation>{who} dá um Golpe de Misericórdia em {target}.</translation>
    </message>
    <message>
        <source>{who} delays, and may act later in the order.</source>
        <translation>{who} adia o turno e pode agir mais tarde.</translation>
    </message>
    <message>
        <source>{who} disarms {target}</source>
        <translation>{who} desarma {target}</translation>
    </message>
    <message>
        <source>{who} does not regenerate this turn: enough damage now kills.</source>
        <translation>{who} não se regenera neste turno: agora o dano pode matar.</translation>
    </message>
    <message>
        <source>{who} draws a card: {card}</source>
        <translation>{who} compra uma carta: {card}</translation>
    </message>
    <message>
        <source>{who} draws {item}.</source>
        <translation>{who} saca {item}.</translation>
    </message>
    <message>
        <source>{who} drops on the track.</source>
        <translation>{who} cai na barra.</translation>
    </message>
    <message>
        <source>{who} drops out of the air: lower the token and deal any falling damage.</source>
        <translation>{who} despenca: baixe a peça e aplique o dano de queda, se houver.</translation>
    </message>
    <message>
        <source>{who} drops prone.</source>
        <translation>{who} se joga no chão.</translation>
    </message>
    <message>
        <source>{who} drops {item}.</source>
        <translation>{who} deixa cair {item}.</translation>
    </message>
    <message>
        <source>{who} earns a {point}.</source>
        <translation>{who} ganha um {point}.</translation>
    </message>
    <message>
        <source>{who} escapes death: unconscious and stable, at −1 hp.</source>
        <translation>{who} escapa da morte: inconsciente e estável, com −1 PA.</translation>
    </message>
    <message>
        <source>{who} fails by 10 or more, and the maneuver backfires.</source>
        <translation>{who} falha por 10 ou mais e sofre a própria manobra.</translation>
    </message>
    <message>
        <source>{who} fails to aid {ally} against {target}: {total} against AC {ac}.</source>
        <translation>{who} não consegue auxiliar {ally} contra {target}: {total} contra CA {ac}.</translation>
    </message>
    <message>
        <source>{who} fails to bull rush {target}</source>
        <translation>{who} não consegue empurrar {target}</translation>
    </message>
    <message>
        <source>{who} fails to disarm {target}</source>
        <translation>{who} não consegue desarmar {target}</translation>
    </message>
    <message>
        <source>{who} fails to overcome spell resistance: {total} against {against}.</source>
        <translation>{who} não vence a resistência à magia: {total} contra {against}.</translation>
    </message>
    <message>
        <source>{who} fails to stabilize: {total} against DC 15.</source>
        <translation>{who} não se estabiliza: {total} contra CD 15.</translation>
    </message>
    <message>
        <source>{who} fails to strike an item of {target}</source>
        <translation>{who} não consegue atingir um item de {target}</translation>
    </message>
    <message>
        <source>{who} fails to trip {target}</source>
        <translation>{who} não consegue derrubar {target}</translation>
    </message>
    <message>
        <source>{who} falls for the feint: no Dex to AC against the feinter&apos;s next blow.</source>
        <translation>{who} cai na Finta: fica sem DES na CA contra o próximo golpe de quem fintou.</translation>
    </message>
    <message>
        <source>{who} flees in panic: take the most direct route away.</source>
        <translation>{who} foge em Pânico: mova a criatura pela rota mais direta.</translation>
    </message>
    <message>
        <source>{who} gains temporary hp: {total}.</source>
        <translation>{who} ganha PA temporários: {total}.</translation>
    </message>
    <message>
        <source>{who} gains {effect}.</source>
        <translation>{who} recebe {effect}.</translation>
    </message>
    <message>
        <source>{who} has a lucid moment and acts normally.</source>
        <translation>{who} tem um momento de lucidez e age normalmente.</translation>
    </message>
    <message>
        <source>{who} has nowhere to run, and does not fight back.</source>
        <translation>{who} não tem para onde fugir e não revida.</translation>
    </message>
    <message>
        <source>{who} has spent {banked} of 3 swift actions to climb the track.</source>
        <translation>{who} já gastou {banked} de 3 ações rápidas para subir na barra.</translation>
    </message>
    <message>
        <source>{who} heals {amount}.</source>
        <translation>{who} recupera {amount}.</translation>
    </message>
    <message>
        <source>{who} heals {points} {ability} damage.</source>
        <translation>{who} cura {points} de dano em {ability}.</translation>
    </message>
    <message>
        <source>{who} hits {target}: {total} against AC {ac}.</source>
        <translation>{who} acerta {target}: {total} contra CA {ac}.</translation>
    </message>
    <message>
        <source>{who} is fascinated: if a threat may be near, give a new save. An ally can end it with a standard action.</source>
        <translation>{who} segue em transe: se houver uma possível ameaça, conceda um novo teste. Um aliado encerra o efeito com uma ação padrão.</translation>
    </message>
    <message>
        <source>{who} is healed, but has no hit points to regain.</source>
        <translation>{who} recebe cura, mas não tem PA a recuperar.</translation>
    </message>
    <message>
        <source>{who} is holding {other}: make a grapple check this turn, or let go.</source>
        <translation>{who} está agarrando {other}: faça um teste de Agarrar neste turno ou solte.</translation>
    </message>
    <message>
        <source>{who} is no longer {effect}.</source>
        <translation>{who} perde a condição {effect}.</translation>
    </message>
    <message>
        <source>{who} is now {effect}.</source>
        <translation>{who} recebe a condição {effect}.</translation>
    </message>
    <message>
        <source>{who} is pinned by {other}: try to break free, the only physical action left.</source>
        <translation>{other} imobiliza {who}: tente escapar, a única ação física possível.</translation>
    </message>
    <message>
        <source>{who} is rid of {effect}.</source>
        <translation>{who} se livra de {effect}.</translation>
    </message>
    <message>
        <source>{who} is {effect} for {duration}.</source>
        <translation>{who} fica com a condição {effect} por {duration}.</translation>
    </message>
    <message>
        <source>{who} joins the fight.</source>
        <translation>{who} entra no combate.</translation>
    </message>
    <message>
        <source>{who} keeps hold of {target} and deals damage.</source>
        <translation>{who} continua agarrando {target} e causa dano.</translation>
    </message>
    <message>
        <source>{who} keeps hold of {target}.</source>
        <translation>{who} continua agarrando {target}.</translation>
    </message>
    <message>
        <source>{who} keeps the larger pool of temporary hp: {total}, not {offered}.</source>
        <translation>{who} mantém a maior reserva de PA temporários: {total}, e não {offered}.</translation>
    </message>
    <message>
        <source>{who} keeps the {point}: the GM does not allow the special action.</source>
        <translation>{who} fica com o {point}: o mestre não permite a Ação Especial.</translation>
    </message>
    <message>
        <source>{who} keeps the {point}: the GM has no hint to give.</source>
        <translation>{who} fica com o {point}: o mestre não tem dica para dar.</translation>
    </message>
    <message>
        <source>{who} leaves the fight.</source>
        <translation>{who} sai do combate.</translation>
    </message>
    <message>
        <source>{who} lets go of {target}.</source>
        <translation>{who} solta {target}.</translation>
    </message>
    <message>
        <source>{who} loses 1 hp for the effort of acting at 0 hp.</source>
        <translation>{who} perde 1 PA pelo esforço de agir com 0 PA.</translation>
    </message>
    <message>
        <source>{who} loses concentration, and {spell} is wasted.</source>
        <translation>{who} perde a concentração, e a magia {spell} se perde.</translation>
    </message>
    <message>
        <source>{who} loses hold of {target}.</source>
        <translation>{who} deixa {target} escapar.</translation>
    </message>
    <message>
        <source>{who} loses the grapple check against {target}</source>
        <translation>{who} perde o teste de Agarrar contra {target}</translation>
    </message>
    <message>
        <source>{who} loses the swift actions spent on climbing.</source>
        <translation>{who} perde as ações rápidas gastas para subir.</translation>
    </message>
    <message>
        <source>{who} may drag {target} up to {distance}: move them both.</source>
        <translation>{who} pode arrastar {target} por até {distance}: mova as duas criaturas.</translation>
    </message>
    <message>
        <source>{who} misses {target} for concealment, despite {total} against AC {ac}.</source>
        <translation>{who} erra {target} pela camuflagem, apesar de {total} contra CA {ac}.</translation>
    </message>
    <message>
        <source>{who} misses {target}: {total} against AC {ac}.</source>
        <translation>{who} erra {target}: {total} contra CA {ac}.</translation>
    </message>
    <message>
        <source>{who} moves up to {distance}.</source>
        <translation>{who} se move até {distance}.</translation>
    </message>
    <message>
        <source>{who} moves {distance}.</source>
        <translation>{who} se move {distance}.</translation>
    </message>
    <message>
        <source>{who} must attack the nearest creature: {target}.</source>
        <translation>{who} precisa atacar a criatura mais próxima: {target}.</translation>
    </message>
    <message>
        <source>{who} must strike back at {target} this turn.</source>
        <translation>{who} precisa revidar contra {target} neste turno.</translation>
    </message>
    <message>
        <source>{who} needs no roll for the maneuver: {target} is helpless.</source>
        <translation>{who} faz a manobra sem rolar: {target} não pode se defender.</translation>
    </message>
    <message>
        <source>{who} only babbles, and loses the turn.</source>
        <translation>{who} apenas balbucia e perde o turno.</translation>
    </message>
    <message>
        <source>{who} overcomes spell resistance: {total} against {against}.</source>
        <translation>{who} vence a resistência à magia: {total} contra {against}.</translation>
    </message>
    <message>
        <source>{who} picks up {item}.</source>
        <translation>{who} pega {item} do chão.</translation>
    </message>
    <message>
        <source>{who} pins {target}.</source>
        <translation>{who} imobiliza {target}.</translation>
    </message>
    <message>
        <source>{who} provokes an attack of opportunity from {by}.</source>
        <translation>{who} provoca ataque de oportunidade de {by}.</translation>
    </message>
    <message>
        <source>{who} provokes: any foe within reach may make an attack of opportunity.</source>
        <translation>{who} provoca: inimigos ao alcance podem fazer um ataque de oportunidade.</translation>
    </message>
    <message>
        <source>{who} pushes {target} back up to {distance}.</source>
        <translation>{who} empurra {target} por até {distance}.</translation>
    </message>
    <message>
        <source>{who} puts away {item}.</source>
        <translation>{who} guarda {item}.</translation>
    </message>
    <message>
        <source>{who} readies an action.</source>
        <translation>{who} prepara uma ação.</translation>
    </message>
    <message>
        <source>{who} recovers from a drop on the track.</source>
        <translation>{who} se recupera de uma queda na barra.</translation>
    </message>
    <message>
        <source>{who} recovers {points} drained {ability}.</source>
        <translation>{who} recupera {points} do que perdeu por dreno em {ability}.</translation>
    </message>
    <message>
        <source>{who} regains {amount} from fast healing.</source>
        <translation>{who} recupera {amount} com cura acelerada.</translation>
    </message>
    <message>
        <source>{who} regains {amount} from rest.</source>
        <translation>{who} recupera {amount} com o descanso.</translation>
    </message>
    <message>
        <source>{who} regenerates {amount}.</source>
        <translation>{who} regenera {amount}.</translation>
    </message>
    <message>
        <source>{who} rolls {check}: {total}.</source>
        <translation>{who} rola {check}: {total}.</translation>
    </message>
    <message>
        <source>{who} runs up to {distance}.</source>
        <translation>{who} corre até {distance}.</translation>
    </message>
    <message>
        <source>{who} shakes off {effect}.</source>
        <translation>{who} se recupera de {effect}.</translation>
    </message>
    <message>
        <source>{who} snaps {target} out of it.</source>
        <translation>{who} tira {target} do transe.</translation>
    </message>
    <message>
        <source>{who} spends a full-round action.</source>
        <translation>{who} gasta uma ação de rodada completa.</translation>
    </message>
    <message>
        <source>{who} spends a healing surge: {use}.</source>
        <translation>{who} gasta um Rompante de Cura: {use}.</translation>
    </message>
    <message>
        <source>{who} spends a move action.</source>
        <translation>{who} gasta uma ação de movimento.</translation>
    </message>
    <message>
        <source>{who} spends a standard action.</source>
        <translation>{who} gasta uma ação padrão.</translation>
    </message>
    <message>
        <source>{who} spends a swift action.</source>
        <translation>{who} gasta uma ação rápida.</translation>
    </message>
    <message>
        <source>{who} spends a {point} for +4 after the roll.</source>
        <translation>{who} gasta um {point}: +4 depois de rolar.</translation>
    </message>
    <message>
        <source>{who} spends a {point} for +8 before the roll.</source>
        <translation>{who} gasta um {point}: +8 antes de rolar.</translation>
    </message>
    <message>
        <source>{who} spends a {point} on inspiration: give a clue, an idea or a tactic.</source>
        <translation>{who} gasta um {point} em Inspiração: dê uma pista, ideia ou opção tática.</translation>
    </message>
    <message>
        <source>{who} spends a {point} to act out of turn: one standard or move action.</source>
        <translation>{who} gasta um {point} para agir fora de turno: uma ação padrão ou de movimento.</translation>
    </message>
    <message>
        <source>{who} spends a {point} to attempt the impossible.</source>
        <translation>{who} gasta um {point} em uma Ação Especial.</translation>
    </message>
    <message>
        <source>{who} spends a {point} to cheat death.</source>
        <translation>{who} gasta um {point} para enganar a morte.</translation>
    </message>
    <message>
        <source>{who} spends a {point} to roll again.</source>
        <translation>{who} gasta um {point} para rolar de novo.</translation>
    </message>
    <message>
        <source>{who} spends an immediate action.</source>
        <translation>{who} gasta uma ação imediata.</translation>
    </message>
    <message>
        <source>{who} spends the turn on a self-inflicted blow.</source>
        <translation>{who} gasta o turno se ferindo.</translation>
    </message>
    <message>
        <source>{who} stabilizes: {total} against DC 15.</source>
        <translation>{who} se estabiliza: {total} contra CD 15.</translation>
    </message>
    <message>
        <source>{who} stands up.</source>
        <translation>{who} se levanta.</translation>
    </message>
    <message>
        <source>{who} still has to earn the special action: call for a hard attack or check.</source>
        <translation>{who} ainda precisa conseguir a Ação Especial: peça um ataque ou teste difícil.</translation>
    </message>
    <message>
        <source>{who} strikes an item of {target}</source>
        <translation>{who} atinge um item de {target}</translation>
    </message>
    <message>
        <source>{who} switches off {feature}.</source>
        <translation>{who} desativa {feature}.</translation>
    </message>
    <message>
        <source>{who} switches on {feature}.</source>
        <translation>{who} ativa {feature}.</translation>
    </message>
    <message>
        <source>{who} takes a 5-foot step.</source>
        <translation>{who} dá um passo de ajuste.</translation>
    </message>
    <message>
        <source>{who} takes an extended rest.</source>
        <translation>{who} faz um descanso prolongado.</translation>
    </message>
    <message>
        <source>{who} takes the delayed turn.</source>
        <translation>{who} usa o turno adiado.</translation>
    </message>
    <message>
        <source>{who} takes the readied action.</source>
        <translation>{who} usa a ação preparada.</translation>
    </message>
    <message>
        <source>{who} takes total defense.</source>
        <translation>{who} entra em Defesa Total.</translation>
    </message>
    <message>
        <source>{who} takes {points} {ability} damage.</source>
        <translation>{who} sofre {points} de dano em {ability}.</translation>
    </message>
    <message>
        <source>{who} takes {points} {ability} drain.</source>
        <translation>{who} sofre {points} de dreno em {ability}.</translation>
    </message>
    <message>
        <source>{who} tries to parry with {item}: {value}.</source>
        <translation>{who} tenta aparar com {item}: {value}.</translation>
    </message>
    <message>
        <source>{who} trips {target}</source>
        <translation>{who} derruba {target}</translation>
    </message>
    <message>
        <source>{who} turns the grapple around, and now holds {target}.</source>
        <translation>{who} assume o controle e passa a agarrar {target}.</translation>
    </message>
    <message>
        <source>{who} uses {effect}.</source>
        <translation>{who} usa {effect}.</translation>
    </message>
    <message>
        <source>{who} uses {power} on {targets}.</source>
        <translation>{who} usa {power} em {targets}.</translation>
    </message>
    <message>
        <source>{who} uses {power}.</source>
        <translation>{who} usa {power}.</translation>
    </message>
    <message>
        <source>{who} wins the grapple check against {target}</source>
        <translation>{who} vence o teste de Agarrar contra {target}</translation>
    </message>
    <message>
        <source>{who} withdraws up to {distance}.</source>
        <translation>{who} recua até {distance}.</translation>
    </message>
    <message>
        <source>{who} would be dead of these wounds, but dies only if the regeneration is stopped.</source>
        <translation>{who} morreria com esses ferimentos, mas só morre se a regeneração for interrompida.</translation>
    </message>
    <message>
        <source>{who} {fails} the {check} {roll}: {total} against {against}.</source>
        <translation>{who} {fails} no {roll} de {check}: {total} contra {against}.</translation>
    </message>
    <message>
        <source>{who} {passes} the {check} {roll}: {total} against {against}.</source>
        <translation>{who} {passes} no {roll} de {check}: {total} contra {against}.</translation>
    </message>
    <message>
        <source>{who}&apos;s turn</source>
        <translation>Turno de {who}</translation>
    </message>
    <message>
        <source>{who}&apos;s turn resumes.</source>
        <translation>O turno de {who} continua.</translation>
    </message>
    <message>
        <source>{who}, step {change}: {outcome}</source>
        <translation>{who}, passo {change}: {outcome}</translation>
    </message>
    <message>
        <source>{xp} XP for each player character</source>
        <translation>{xp} XP para cada personagem jogador</translation>
    </message>
    <message>
        <source>−10 on rolls, half speed</source>
        <translation>−10 nos testes, ½ deslocamento</translation>
    </message>
</context>
<context>
    <name>ManeuverName</name>
    <message>
        <source>Bull rush</source>
        <translation>Encontrão</translation>
    </message>
    <message>
        <source>Disarm</source>
        <translation>Desarmar</translation>
    </message>
    <message>
        <source>Grapple</source>
        <translation>Agarrar</translation>
    </message>
    <message>
        <source>Sunder</source>
        <translation>Quebrar</translation>
    </message>
    <message>
        <source>Trip</source>
        <translation>Derrubar</translation>
    </message>
</context>
<context>
    <name>MovementName</name>
    <message>
        <source>Burrow</source>
        <translation>Escavação</translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>Escalada</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Voo</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Terrestre</translation>
    </message>
    <message>
        <source>Swim</source>
        <translation>Natação</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Ability damage</source>
        <translation>Dano de atributo</translation>
    </message>
    <message>
        <source>Critical hits</source>
        <translation>Sucessos decisivos</translation>
    </message>
    <message>
        <source>Flanking</source>
        <translation>Flanqueamento</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <translation>Nível {level}</translation>
    </message>
    <message>
        <source>Nonlethal damage</source>
        <translation>Dano não letal</translation>
    </message>
    <message>
        <source>Precision damage</source>
        <translation>Dano de precisão</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Sem nome</translation>
    </message>
    <message>
        <source>{level} HD</source>
        <translation>{level} DV</translation>
    </message>
</context>
<context>
    <name>PartName</name>
    <message>
        <source>Ancestry</source>
        <translation>Raça</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Ataques</translation>
    </message>
    <message>
        <source>BAB</source>
        <translation>BBA</translation>
    </message>
    <message>
        <source>Caster level</source>
        <translation>Nível de conjurador</translation>
    </message>
    <message>
        <source>Condition track</source>
        <translation>Barra de Condição</translation>
    </message>
    <message>
        <source>DR</source>
        <translation>RD</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Experiência</translation>
    </message>
    <message>
        <source>Fast healing</source>
        <translation>Cura acelerada</translation>
    </message>
    <message>
        <source>Feats and abilities</source>
        <translation>Talentos e habilidades</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Equipamento</translation>
    </message>
    <message>
        <source>Hero points</source>
        <translation>Pontos Heróicos</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Pontos de Acerto</translation>
    </message>
    <message>
        <source>Immunities</source>
        <translation>Imunidades</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Regeneration</source>
        <translation>Regeneração</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>Sentidos</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Spell resistance</source>
        <translation>Resistência à magia</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Toque</translation>
    </message>
    <message>
        <source>Vulnerabilities</source>
        <translation>Vulnerabilidades</translation>
    </message>
</context>
<context>
    <name>ReactionsName</name>
    <message>
        <source>Ask</source>
        <translation>Perguntar</translation>
    </message>
    <message>
        <source>Ask, except second wind</source>
        <translation>Perguntar, exceto Fôlego</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automáticas</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>A wall gives {other} total cover from {who}.</source>
        <translation>Uma parede dá a {other} cobertura total contra {who}.</translation>
    </message>
    <message>
        <source>Answer or cancel the open question first.</source>
        <translation>Antes, responda ou cancele a pergunta em aberto.</translation>
    </message>
    <message>
        <source>Confusion has taken this turn from {who}.</source>
        <translation>A confusão fez {who} perder este turno.</translation>
    </message>
    <message>
        <source>Confusion makes {who} attack the nearest creature this turn.</source>
        <translation>A confusão obriga {who} a atacar a criatura mais próxima neste turno.</translation>
    </message>
    <message>
        <source>Confusion makes {who} attack {other} this turn.</source>
        <translation>A confusão obriga {who} a atacar {other} neste turno.</translation>
    </message>
    <message>
        <source>It is not {who}&apos;s turn.</source>
        <translation>Não é o turno de {who}.</translation>
    </message>
    <message>
        <source>Nobody is in the fight yet.</source>
        <translation>Ainda não há ninguém no combate.</translation>
    </message>
    <message>
        <source>That creature, effect or item is no longer there.</source>
        <translation>Essa criatura, efeito ou item não existe mais.</translation>
    </message>
    <message>
        <source>That maneuver does not work on {who}.</source>
        <translation>Essa manobra não funciona contra {who}.</translation>
    </message>
    <message>
        <source>That move costs {distance}, and {who} has only {most} left.</source>
        <translation>Esse movimento custa {distance}, e {who} só pode percorrer mais {most}.</translation>
    </message>
    <message>
        <source>The fight has already started.</source>
        <translation>O combate já começou.</translation>
    </message>
    <message>
        <source>The fight has not started yet.</source>
        <translation>O combate ainda não começou.</translation>
    </message>
    <message>
        <source>The fight is still on: end it first.</source>
        <translation>O combate ainda está em andamento: encerre-o primeiro.</translation>
    </message>
    <message>
        <source>free action</source>
        <translation>ação livre</translation>
    </message>
    <message>
        <source>full-round action</source>
        <translation>ação de rodada completa</translation>
    </message>
    <message>
        <source>immediate action</source>
        <translation>ação imediata</translation>
    </message>
    <message>
        <source>move action</source>
        <translation>ação de movimento</translation>
    </message>
    <message>
        <source>standard action</source>
        <translation>ação padrão</translation>
    </message>
    <message>
        <source>swift action</source>
        <translation>ação rápida</translation>
    </message>
    <message>
        <source>{other} is too close for the reach weapon of {who}.</source>
        <translation>{other} está perto demais para a arma de haste de {who}.</translation>
    </message>
    <message>
        <source>{other} is {distance} away, and {who} reaches only {most}.</source>
        <translation>{other} está a {distance}, e {who} só alcança {most}.</translation>
    </message>
    <message>
        <source>{who} can neither make nor suffer a maneuver.</source>
        <translation>{who} não faz nem sofre manobras.</translation>
    </message>
    <message>
        <source>{who} can start fighting defensively only with an attack on their own turn.</source>
        <translation>{who} só pode iniciar a Luta Defensiva com um ataque no próprio turno.</translation>
    </message>
    <message>
        <source>{who} cannot act: {cause}.</source>
        <translation>{who} não pode agir: {cause}.</translation>
    </message>
    <message>
        <source>{who} cannot be both attacker and target.</source>
        <translation>{who} não pode ser atacante e alvo ao mesmo tempo.</translation>
    </message>
    <message>
        <source>{who} cannot cast {item} while pinned: it needs gestures, materials or a focus.</source>
        <translation>{who} não pode conjurar {item} com a condição Imobilizado: a magia exige gestos, materiais ou foco.</translation>
    </message>
    <message>
        <source>{who} cannot charge {other}: it takes a clear straight line, from two squares to twice its speed.</source>
        <translation>{who} não pode investir contra {other}: é preciso uma linha reta livre, de dois quadrados até o dobro do deslocamento.</translation>
    </message>
    <message>
        <source>{who} cannot climb the track: {cause} is persistent.</source>
        <translation>{who} não pode subir na barra: {cause} é persistente.</translation>
    </message>
    <message>
        <source>{who} cannot do that with {item}: it takes a melee weapon.</source>
        <translation>{who} não pode fazer isso com {item}: é preciso uma arma corpo a corpo.</translation>
    </message>
    <message>
        <source>{who} cannot move while grappling {other}: the load would be {load}, and must stay under {limit}.</source>
        <translation>{who} não consegue se mover carregando {other}: a carga seria de {load} e precisa ficar abaixo de {limit}.</translation>
    </message>
    <message>
        <source>{who} cannot run or charge: {cause}.</source>
        <translation>{who} não pode correr nem investir: {cause}.</translation>
    </message>
    <message>
        <source>{who} cannot save {other}: a hero saves only their own companion, and must be there.</source>
        <translation>{who} não pode salvar {other}: só vale para um companheiro seu, e é preciso estar presente.</translation>
    </message>
    <message>
        <source>{who} cannot see {other}, and so cannot pick that target.</source>
        <translation>{who} não vê {other}, e por isso não pode escolher esse alvo.</translation>
    </message>
    <message>
        <source>{who} cannot stop in another creature&apos;s space.</source>
        <translation>{who} não pode parar no espaço de outra criatura.</translation>
    </message>
    <message>
        <source>{who} cannot take a 5-foot step and make any other movement in one turn.</source>
        <translation>{who} não pode dar um passo de ajuste e fazer outro movimento no mesmo turno.</translation>
    </message>
    <message>
        <source>{who} cannot take a 5-foot step: {cause}.</source>
        <translation>{who} não pode dar um passo de ajuste: {cause}.</translation>
    </message>
    <message>
        <source>{who} cannot use {item} in a grapple: it takes both hands.</source>
        <translation>{who} não pode usar {item} com a condição Agarrado: a arma exige as duas mãos.</translation>
    </message>
    <message>
        <source>{who} cannot use {item}: the weapon is dropped or destroyed.</source>
        <translation>{who} não pode usar {item}: a arma está no chão ou destruída.</translation>
    </message>
    <message>
        <source>{who} controls the grapple and can simply let go.</source>
        <translation>{who} é quem está agarrando: basta soltar.</translation>
    </message>
    <message>
        <source>{who} does not have the {cause} condition.</source>
        <translation>{who} não tem a condição {cause}.</translation>
    </message>
    <message>
        <source>{who} gains nothing from rest: {cause} is persistent.</source>
        <translation>{who} não se beneficia do descanso: {cause} é persistente.</translation>
    </message>
    <message>
        <source>{who} has already acted this turn, so it is too late to delay.</source>
        <translation>{who} já agiu neste turno, então não pode mais adiá-lo.</translation>
    </message>
    <message>
        <source>{who} has already cheated death in this story arc.</source>
        <translation>{who} já enganou a morte neste arco de história.</translation>
    </message>
    <message>
        <source>{who} has already used an immediate action since last turn.</source>
        <translation>{who} já usou uma ação imediata desde o último turno.</translation>
    </message>
    <message>
        <source>{who} has neither delayed nor readied an action.</source>
        <translation>{who} não adiou o turno nem preparou uma ação.</translation>
    </message>
    <message>
        <source>{who} has no attacks of opportunity left this round.</source>
        <translation>{who} não tem mais ataques de oportunidade nesta rodada.</translation>
    </message>
    <message>
        <source>{who} has no damage to heal.</source>
        <translation>{who} não tem dano para curar.</translation>
    </message>
    <message>
        <source>{who} has no fatigue, ability damage or ability penalty that recovery can ease.</source>
        <translation>{who} não tem fadiga, dano nem penalidade de atributo que a Recuperação alivie.</translation>
    </message>
    <message>
        <source>{who} has no healing surges left.</source>
        <translation>{who} não tem mais Rompantes de Cura.</translation>
    </message>
    <message>
        <source>{who} has no hero points left.</source>
        <translation>{who} não tem mais Pontos Heróicos.</translation>
    </message>
    <message>
        <source>{who} has no item to aim that maneuver at.</source>
        <translation>{who} não tem item que sirva de alvo para essa manobra.</translation>
    </message>
    <message>
        <source>{who} has no item to break.</source>
        <translation>{who} não tem item para quebrar.</translation>
    </message>
    <message>
        <source>{who} has no uses of {item} left today.</source>
        <translation>{who} não tem mais usos de {item} hoje.</translation>
    </message>
    <message>
        <source>{who} has no way there: walls or opponents bar every path.</source>
        <translation>{who} não tem como chegar lá: paredes ou oponentes fecham todos os caminhos.</translation>
    </message>
    <message>
        <source>{who} has no weapon for that attack.</source>
        <translation>{who} não tem arma para esse ataque.</translation>
    </message>
    <message>
        <source>{who} has no {action} left.</source>
        <translation>{who} não tem mais {action}.</translation>
    </message>
    <message>
        <source>{who} has only temporary steps, which go when their cause ends.</source>
        <translation>{who} só tem passos temporários, que somem quando a causa acaba.</translation>
    </message>
    <message>
        <source>{who} is a swarm, which no spell aimed at one creature can touch.</source>
        <translation>{who} é um enxame: magias de alvo único não o atingem.</translation>
    </message>
    <message>
        <source>{who} is already at the top of the track.</source>
        <translation>{who} já está no topo da barra.</translation>
    </message>
    <message>
        <source>{who} is already in the middle of a turn.</source>
        <translation>{who} já está no meio do próprio turno.</translation>
    </message>
    <message>
        <source>{who} is awake, and first aid heals only the unconscious.</source>
        <translation>{who} está consciente, e Primeiros Socorros só curam quem está inconsciente.</translation>
    </message>
    <message>
        <source>{who} is dead.</source>
        <translation>{who} já morreu.</translation>
    </message>
    <message>
        <source>{who} is dying or bleeding, and needs care before time passes.</source>
        <translation>{who} está morrendo ou sangrando e precisa de socorro antes de o tempo passar.</translation>
    </message>
    <message>
        <source>{who} is grappled, and must break free before moving.</source>
        <translation>{who} precisa se soltar antes de se mover.</translation>
    </message>
    <message>
        <source>{who} is immune to {cause}.</source>
        <translation>{who} é imune a {cause}.</translation>
    </message>
    <message>
        <source>{who} is in total defense, and so makes no attacks of opportunity.</source>
        <translation>{who} está em Defesa Total, por isso não faz ataques de oportunidade.</translation>
    </message>
    <message>
        <source>{who} is more than one size larger than the attacker.</source>
        <translation>{who} é mais de uma categoria de tamanho maior que quem ataca.</translation>
    </message>
    <message>
        <source>{who} is not a player character, and so has no hero points.</source>
        <translation>{who} não é personagem jogador, por isso não tem Pontos Heróicos.</translation>
    </message>
    <message>
        <source>{who} is not alive, and ignores what calls for a Fortitude save.</source>
        <translation>{who} não é um ser vivo e ignora o que pede teste de Fortitude.</translation>
    </message>
    <message>
        <source>{who} is not dead.</source>
        <translation>{who} não morreu.</translation>
    </message>
    <message>
        <source>{who} is not healed by {cause}.</source>
        <translation>{who} não se cura com {cause}.</translation>
    </message>
    <message>
        <source>{who} is not in control of a grapple.</source>
        <translation>{who} não está agarrando ninguém.</translation>
    </message>
    <message>
        <source>{who} is out of ammunition for {item}.</source>
        <translation>{who} não tem mais munição para {item}.</translation>
    </message>
    <message>
        <source>{who} is panicked and can only flee.</source>
        <translation>{who} está em Pânico e só consegue fugir.</translation>
    </message>
    <message>
        <source>{who} is pinned: the only physical action left is to break free.</source>
        <translation>{who} tem a condição Imobilizado: sua única ação física é tentar escapar.</translation>
    </message>
    <message>
        <source>{who} is prone and must stand up first.</source>
        <translation>{who} está no chão e precisa se levantar antes.</translation>
    </message>
    <message>
        <source>{who} is surprised: no immediate actions or attacks of opportunity.</source>
        <translation>{who} tem a condição Surpreso: não faz ações imediatas nem ataques de oportunidade.</translation>
    </message>
    <message>
        <source>{who} lacks that ability score, or is immune to ability damage.</source>
        <translation>{who} não tem esse atributo ou é imune a dano de atributo.</translation>
    </message>
    <message>
        <source>{who} must draw {item} first, and has no move action to spare for it.</source>
        <translation>{who} precisa sacar {item} antes, e não sobra ação de movimento para isso.</translation>
    </message>
    <message>
        <source>{who} must pick an ally to aid, and a foe of that ally.</source>
        <translation>{who} precisa escolher um aliado para auxiliar e um oponente dele.</translation>
    </message>
    <message>
        <source>{who} uses {item} only in a full attack: it is a secondary weapon.</source>
        <translation>{who} só usa {item} em um ataque total: é uma arma secundária.</translation>
    </message>
</context>
<context>
    <name>RoleName</name>
    <message>
        <source>Companion</source>
        <translation>Companheiro</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monstro</translation>
    </message>
    <message>
        <source>NPC</source>
        <translation>NPC</translation>
    </message>
    <message>
        <source>Player character</source>
        <translation>Personagem jogador</translation>
    </message>
</context>
<context>
    <name>SaveName</name>
    <message>
        <source>Fortitude</source>
        <translation>Fortitude</translation>
    </message>
    <message>
        <source>Reflex</source>
        <translation>Reflexos</translation>
    </message>
    <message>
        <source>Will</source>
        <translation>Vontade</translation>
    </message>
</context>
<context>
    <name>SideName</name>
    <message>
        <source>Foes</source>
        <translation>Inimigos</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutros</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Grupo</translation>
    </message>
</context>
<context>
    <name>SizeName</name>
    <message>
        <source>Colossal</source>
        <translation>Colossal</translation>
    </message>
    <message>
        <source>Diminutive</source>
        <translation>Diminuto</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>Minúsculo</translation>
    </message>
    <message>
        <source>Gargantuan</source>
        <translation>Imenso</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>Enorme</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Médio</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Pequeno</translation>
    </message>
    <message>
        <source>Tiny</source>
        <translation>Miúdo</translation>
    </message>
</context>
<context>
    <name>SkillName</name>
    <message>
        <source>Acrobatics</source>
        <translation>Acrobacia</translation>
    </message>
    <message>
        <source>Appraise</source>
        <translation>Avaliação</translation>
    </message>
    <message>
        <source>Bluff</source>
        <translation>Blefar</translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>Escalar</translation>
    </message>
    <message>
        <source>Craft</source>
        <translation>Ofícios</translation>
    </message>
    <message>
        <source>Diplomacy</source>
        <translation>Diplomacia</translation>
    </message>
    <message>
        <source>Disable Device</source>
        <translation>Operar Mecanismo</translation>
    </message>
    <message>
        <source>Disguise</source>
        <translation>Disfarce</translation>
    </message>
    <message>
        <source>Escape Artist</source>
        <translation>Arte da Fuga</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Voar</translation>
    </message>
    <message>
        <source>Handle Animal</source>
        <translation>Adestrar Animais</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Cura</translation>
    </message>
    <message>
        <source>Intimidate</source>
        <translation>Intimidação</translation>
    </message>
    <message>
        <source>Knowledge (arcana)</source>
        <translation>Conhecimento (arcano)</translation>
    </message>
    <message>
        <source>Knowledge (dungeoneering)</source>
        <translation>Conhecimento (masmorras)</translation>
    </message>
    <message>
        <source>Knowledge (engineering)</source>
        <translation>Conhecimento (engenharia)</translation>
    </message>
    <message>
        <source>Knowledge (geography)</source>
        <translation>Conhecimento (geografia)</translation>
    </message>
    <message>
        <source>Knowledge (history)</source>
        <translation>Conhecimento (história)</translation>
    </message>
    <message>
        <source>Knowledge (local)</source>
        <translation>Conhecimento (local)</translation>
    </message>
    <message>
        <source>Knowledge (nature)</source>
        <translation>Conhecimento (natureza)</translation>
    </message>
    <message>
        <source>Knowledge (nobility)</source>
        <translation>Conhecimento (nobreza)</translation>
    </message>
    <message>
        <source>Knowledge (planes)</source>
        <translation>Conhecimento (planos)</translation>
    </message>
    <message>
        <source>Knowledge (religion)</source>
        <translation>Conhecimento (religião)</translation>
    </message>
    <message>
        <source>Linguistics</source>
        <translation>Linguística</translation>
    </message>
    <message>
        <source>Perception</source>
        <translation>Percepção</translation>
    </message>
    <message>
        <source>Perform</source>
        <translation>Atuação</translation>
    </message>
    <message>
        <source>Profession</source>
        <translation>Profissão</translation>
    </message>
    <message>
        <source>Ride</source>
        <translation>Cavalgar</translation>
    </message>
    <message>
        <source>Sense Motive</source>
        <translation>Sentir Motivação</translation>
    </message>
    <message>
        <source>Sleight of Hand</source>
        <translation>Prestidigitação</translation>
    </message>
    <message>
        <source>Spellcraft</source>
        <translation>Identificar Magia</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>Furtividade</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Sobrevivência</translation>
    </message>
    <message>
        <source>Swim</source>
        <translation>Natação</translation>
    </message>
    <message>
        <source>Use Magic Device</source>
        <translation>Usar Instrumento Mágico</translation>
    </message>
</context>
<context>
    <name>Source</name>
    <message>
        <source>A hero point is worth +8 before the roll, or +4 after it.</source>
        <translation>Um Ponto Heróico vale +8 antes da rolagem, ou +4 depois.</translation>
    </message>
    <message>
        <source>A parry takes −2 for each size that the attacker is larger.</source>
        <translation>Quem apara sofre −2 por categoria de tamanho que o atacante tiver a mais.</translation>
    </message>
    <message>
        <source>Ability damage</source>
        <translation>Dano de atributo</translation>
    </message>
    <message>
        <source>Ability drain</source>
        <translation>Dreno de atributo</translation>
    </message>
    <message>
        <source>Ability score</source>
        <translation>Valor do atributo</translation>
    </message>
    <message>
        <source>Against a charge</source>
        <translation>Contra Investida</translation>
    </message>
    <message>
        <source>Against a touch attack</source>
        <translation>Contra ataque de toque</translation>
    </message>
    <message>
        <source>Already holding</source>
        <translation>Já está agarrando</translation>
    </message>
    <message>
        <source>Armor check penalty</source>
        <translation>Penalidade de armadura</translation>
    </message>
    <message>
        <source>Armor gives half its value to AC, rounded up, and the rest as DR.</source>
        <translation>A armadura dá metade do valor à CA, arredondando para cima, e o resto como RD.</translation>
    </message>
    <message>
        <source>Attack with the weapon</source>
        <translation>Ataque com a arma</translation>
    </message>
    <message>
        <source>BAB</source>
        <translation>BBA</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Caster level</source>
        <translation>Nível de conjurador</translation>
    </message>
    <message>
        <source>Condition track</source>
        <translation>Barra de Condição</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>DR</source>
        <translation>RD</translation>
    </message>
    <message>
        <source>DR comes off physical damage before the threshold is checked.</source>
        <translation>A RD é descontada do dano físico antes de compará-lo ao limite de dano.</translation>
    </message>
    <message>
        <source>Damage just taken</source>
        <translation>Dano recém-sofrido</translation>
    </message>
    <message>
        <source>Defense bonus</source>
        <translation>Bônus de Defesa</translation>
    </message>
    <message>
        <source>Feat or ability</source>
        <translation>Talento ou habilidade</translation>
    </message>
    <message>
        <source>Flanking</source>
        <translation>Flanqueamento</translation>
    </message>
    <message>
        <source>Grab</source>
        <translation>Agarrar ao acertar</translation>
    </message>
    <message>
        <source>Grappler&apos;s Maneuver</source>
        <translation>Manobra de quem agarra</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>Metade</translation>
    </message>
    <message>
        <source>Hardness</source>
        <translation>Dureza</translation>
    </message>
    <message>
        <source>Hero point</source>
        <translation>Ponto Heróico</translation>
    </message>
    <message>
        <source>Immunity</source>
        <translation>Imunidade</translation>
    </message>
    <message>
        <source>Improved maneuver</source>
        <translation>Manobra aprimorada</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Item</translation>
    </message>
    <message>
        <source>Iterative attack</source>
        <translation>Ataque iterativo</translation>
    </message>
    <message>
        <source>Keeping still</source>
        <translation>Sem se mover</translation>
    </message>
    <message>
        <source>Larger attacker</source>
        <translation>Atacante maior</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Parry quality</source>
        <translation>Qualidade Aparar</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Distância</translation>
    </message>
    <message>
        <source>Rolled</source>
        <translation>Rolagem</translation>
    </message>
    <message>
        <source>Saving throw</source>
        <translation>Teste de resistência</translation>
    </message>
    <message>
        <source>Secondary weapon</source>
        <translation>Arma secundária</translation>
    </message>
    <message>
        <source>Shooting into melee</source>
        <translation>Alvo em corpo a corpo</translation>
    </message>
    <message>
        <source>Spell level</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Steps 1 to 4 of the track give −1, −2, −5 and −10 on every d20; step 4 also halves speed.</source>
        <translation>Os passos 1 a 4 da barra dão −1, −2, −5 e −10 em todo d20; o passo 4 também corta o deslocamento pela metade.</translation>
    </message>
    <message>
        <source>Temporary hp</source>
        <translation>PA temporários</translation>
    </message>
    <message>
        <source>The defense bonus is half of BAB, and counts as an armor bonus.</source>
        <translation>O Bônus de Defesa é metade do BBA e conta como bônus de armadura.</translation>
    </message>
    <message>
        <source>Two weapons</source>
        <translation>Duas armas</translation>
    </message>
    <message>
        <source>Unarmed</source>
        <translation>Sem arma</translation>
    </message>
    <message>
        <source>Vulnerability</source>
        <translation>Vulnerabilidade</translation>
    </message>
    <message>
        <source>What temporary hit points absorb does not count toward the threshold.</source>
        <translation>O que os PA temporários absorvem não conta para o limite de dano.</translation>
    </message>
    <message>
        <source>Without two free hands</source>
        <translation>Sem as duas mãos livres</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>Log entry {name} was damaged, and was left out.</source>
        <translation>A entrada {name} do registro estava danificada e ficou de fora.</translation>
    </message>
    <message>
        <source>Other damaged parts: {count}.</source>
        <translation>Outras partes danificadas: {count}.</translation>
    </message>
    <message>
        <source>Permission to use “{file}” was denied.</source>
        <translation>Não há permissão para usar “{file}”.</translation>
    </message>
    <message>
        <source>The action that was waiting for an answer was cancelled.</source>
        <translation>A ação que aguardava uma resposta foi cancelada.</translation>
    </message>
    <message>
        <source>The encounter “{name}” was damaged, and was left out.</source>
        <translation>O encontro “{name}” estava danificado e ficou de fora.</translation>
    </message>
    <message>
        <source>The map “{name}” was damaged, and is now blank.</source>
        <translation>O mapa “{name}” estava danificado e agora está em branco.</translation>
    </message>
    <message>
        <source>The sheet of “{name}” was damaged, and is now blank.</source>
        <translation>A ficha de “{name}” estava danificada e agora está em branco.</translation>
    </message>
    <message>
        <source>There is no room on the disk for “{file}”.</source>
        <translation>Não há espaço no disco para “{file}”.</translation>
    </message>
    <message>
        <source>“{file}” comes from a newer Limiar (format {detail}): update Limiar to open it.</source>
        <translation>O arquivo “{file}” vem de um Limiar mais novo (formato {detail}): atualize o Limiar para abri-lo.</translation>
    </message>
    <message>
        <source>“{file}” could not be used: {detail}.</source>
        <translation>Não foi possível usar “{file}”: {detail}.</translation>
    </message>
    <message>
        <source>“{file}” has lost its contents: put back a copy of it, or delete it to start afresh.</source>
        <translation>O arquivo “{file}” perdeu o conteúdo: ponha uma cópia dele no lugar, ou apague-o para recomeçar.</translation>
    </message>
    <message>
        <source>“{file}” is damaged at {detail}.</source>
        <translation>O arquivo “{file}” está danificado em {detail}.</translation>
    </message>
    <message>
        <source>“{file}” is damaged or cut short at line {detail}.</source>
        <translation>O arquivo “{file}” está danificado ou incompleto na linha {detail}.</translation>
    </message>
    <message>
        <source>“{file}” is not a Limiar campaign.</source>
        <translation>“{file}” não é uma campanha do Limiar.</translation>
    </message>
    <message>
        <source>“{file}” is not a whole travel file: export or copy it again.</source>
        <translation>“{file}” não é um arquivo de viagem completo: exporte-o ou copie-o de novo.</translation>
    </message>
    <message>
        <source>“{file}” is open in another Limiar window.</source>
        <translation>O arquivo “{file}” está aberto em outra janela do Limiar.</translation>
    </message>
    <message>
        <source>“{file}” is over the limit of {detail} MB for a campaign.</source>
        <translation>O arquivo “{file}” passa do limite de {detail} MB para uma campanha.</translation>
    </message>
    <message>
        <source>“{file}” was changed by another program, such as a sync client.</source>
        <translation>O arquivo “{file}” foi alterado por outro programa, como um de sincronização.</translation>
    </message>
    <message>
        <source>“{file}” was not found.</source>
        <translation>O arquivo “{file}” não foi encontrado.</translation>
    </message>
    <message>
        <source>“{file}” would grow by more than {detail} MB when unpacked.</source>
        <translation>“{file}” cresceria mais de {detail} MB ao ser descompactado.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>A d4 picks each turn: 1 as it likes, 2 babbling, 3 hurting itself for 1d8 + Str, 4 attacking whoever is nearest. If attacked, it strikes back on its next turn instead.</source>
        <translation>Um d4 decide cada turno: 1 age como quiser, 2 balbucia, 3 se fere em 1d8 + FOR, 4 ataca quem estiver mais perto. Se sofrer um ataque, revida no turno seguinte.</translation>
    </message>
    <message>
        <source>A deeper tiredness, worth two steps on the track in place of Fatigued&apos;s one.</source>
        <translation>Um cansaço maior, que vale dois passos na barra no lugar do passo de Fatigado.</translation>
    </message>
    <message>
        <source>A hero point lets its next blow pass all damage reduction, armor&apos;s included.</source>
        <translation>Um Ponto Heróico faz o próximo golpe ignorar toda a RD, inclusive a da armadura.</translation>
    </message>
    <message>
        <source>A step lost to a hit that reached the damage threshold. Three swift actions win it back.</source>
        <translation>Um passo perdido para um golpe que atingiu o limite de dano. Três ações rápidas o recuperam.</translation>
    </message>
    <message>
        <source>A surge spent on attack and damage: +1, and +1 more every four levels, through its next turn.</source>
        <translation>Um Rompante gasto em ataque e dano: +1, e mais +1 a cada quatro níveis, até o fim do próximo turno.</translation>
    </message>
    <message>
        <source>A worse fear, worth two steps on the track in place of Shaken&apos;s one.</source>
        <translation>Um medo pior, que vale dois passos na barra no lugar do passo de Abalado.</translation>
    </message>
    <message>
        <source>A worse queasiness, worth two steps on the track in place of Sickened&apos;s one.</source>
        <translation>Um mal-estar pior, que vale dois passos na barra no lugar do passo de Enjoado.</translation>
    </message>
    <message>
        <source>An ally&apos;s help gives +2 AC against one foe&apos;s next attack.</source>
        <translation>A ajuda de um aliado dá +2 na CA contra o próximo ataque de um oponente.</translation>
    </message>
    <message>
        <source>An ally&apos;s help gives +2 on its next attack against one foe.</source>
        <translation>A ajuda de um aliado dá +2 no próximo ataque contra um oponente.</translation>
    </message>
    <message>
        <source>An effect named by the GM, such as hunger or a spell, with its own steps or modifiers.</source>
        <translation>Um efeito nomeado pelo mestre, como fome ou uma magia, com passos ou modificadores próprios.</translation>
    </message>
    <message>
        <source>An item down to half its hit points. Armor and shields keep half their value; weapons, tools and vehicles take −2.</source>
        <translation>Um item reduzido à metade dos PA. Armaduras e escudos ficam com metade do valor; armas, ferramentas e veículos sofrem −2.</translation>
    </message>
    <message>
        <source>Cannot act and has no Dex to AC. Maneuvers against it gain +4.</source>
        <translation>Não age e fica sem DES na CA. Manobras contra a criatura ganham +4.</translation>
    </message>
    <message>
        <source>Cannot act and is Helpless. Its square is difficult terrain that others may cross.</source>
        <translation>Não age e conta como Indefeso. Os outros podem cruzar seu quadrado como terreno difícil.</translation>
    </message>
    <message>
        <source>Cannot act and takes −4 on Perception. A clear threat or an ally&apos;s standard action breaks the spell, and a possible threat allows another save.</source>
        <translation>Não age e sofre −4 em Percepção. Uma ameaça clara ou a ação padrão de um aliado desfaz o encanto, e uma ameaça possível dá direito a outro teste.</translation>
    </message>
    <message>
        <source>Cannot act, but keeps its AC.</source>
        <translation>Não age, mas mantém sua CA.</translation>
    </message>
    <message>
        <source>Cannot act, has no Dex to AC and can be dealt a coup de grace.</source>
        <translation>Não age, fica sem DES na CA e pode receber um Golpe de Misericórdia.</translation>
    </message>
    <message>
        <source>Each level lost is one step on the track. Losing as many levels as it has Hit Dice kills the creature.</source>
        <translation>Cada nível perdido é um passo na barra. Perder tantos níveis quanto seus DV mata a criatura.</translation>
    </message>
    <message>
        <source>Fear costs one step on the condition track. It does not add to Frightened.</source>
        <translation>O medo custa um passo na Barra de Condição. Não se soma a Assustado.</translation>
    </message>
    <message>
        <source>Frozen with fear, it cannot act and has no Dex to AC.</source>
        <translation>O medo paralisa: não age e fica sem DES na CA.</translation>
    </message>
    <message>
        <source>Gains +20 on Stealth, or +40 when still. Those who cannot see it miss it half the time and have no Dex to AC against it.</source>
        <translation>Ganha +20 em Furtividade, ou +40 sem se mover. Quem não enxerga a criatura tem 50% de chance de errá-la e fica sem DES na CA contra ela.</translation>
    </message>
    <message>
        <source>Gives up attacking for +4 dodge AC until its next turn.</source>
        <translation>Abre mão de atacar por +4 de esquiva na CA até o próximo turno.</translation>
    </message>
    <message>
        <source>Has Grappled&apos;s penalties and no Dex to AC, and its body can only struggle free. Spells with somatic, material or focus components are out of reach.</source>
        <translation>Tem as penalidades de Agarrado, fica sem DES na CA e sua única ação física é tentar escapar. Não conjura magias com gestos, materiais ou foco.</translation>
    </message>
    <message>
        <source>Has no Dex to AC against one blow from whoever feinted, up to the end of that creature&apos;s next turn.</source>
        <translation>Fica sem DES na CA contra um golpe de quem fintou, até o fim do próximo turno dessa criatura.</translation>
    </message>
    <message>
        <source>Has no Dex to AC or Discipline and no immediate actions, so it cannot parry. Everyone starts a fight this way, until their first turn.</source>
        <translation>Fica sem DES na CA e na Disciplina e sem ações imediatas, então não apara. Todos começam o combate assim, até o primeiro turno.</translation>
    </message>
    <message>
        <source>Has no Dex to AC, and half of its attacks miss outright. Movement costs double, and running or charging takes Acrobatics DC 10.</source>
        <translation>Fica sem DES na CA e tem 50% de chance de errar cada ataque. O movimento custa o dobro, e correr ou investir exige Acrobacia CD 10.</translation>
    </message>
    <message>
        <source>In melee it takes −4 on attacks and AC. It gains +4 AC against shots from farther than {close}.</source>
        <translation>No corpo a corpo, sofre −4 nos ataques e na CA. Ganha +4 na CA contra disparos feitos de mais de {close}.</translation>
    </message>
    <message>
        <source>Lets go of everything and runs the shortest way out. With nowhere to run, it is Cowering.</source>
        <translation>Larga tudo e foge pela rota mais direta. Sem ter para onde fugir, fica Curvado.</translation>
    </message>
    <message>
        <source>Loses hit points as each of its turns starts, whatever its DR, until treated with Heal DC 15. Of several bleeds, the worst counts.</source>
        <translation>Perde PA no início de cada turno, sem descontar RD, até receber socorro com Cura CD 15. Entre vários sangramentos, vale o pior.</translation>
    </message>
    <message>
        <source>Objects do not stop it and mundane damage does not touch it. Energy, spells and magic weapons deal half.</source>
        <translation>Passa por objetos e ignora dano mundano. Energia, magias e armas mágicas causam metade do dano.</translation>
    </message>
    <message>
        <source>Queasiness costs one step on the condition track. It does not add to Nauseated.</source>
        <translation>O mal-estar custa um passo na Barra de Condição. Não se soma a Nauseado.</translation>
    </message>
    <message>
        <source>Starts each turn with a DC 15 Con check: success stabilizes it, failure costs 1 hp. Any healing, or Heal DC 15, also stabilizes it.</source>
        <translation>Começa cada turno com um teste de CON CD 15: se passar, estabiliza; se falhar, perde 1 PA. Qualquer cura, ou a perícia Cura com CD 15, também estabiliza.</translation>
    </message>
    <message>
        <source>Steps on the track with no condition behind them. Three swift actions win one back.</source>
        <translation>Passos na barra sem uma condição por trás. Três ações rápidas recuperam um.</translation>
    </message>
    <message>
        <source>Takes −2 on attacks and −4 Dex, at half speed with no running or charging. Casting takes concentration (DC 15 + spell level).</source>
        <translation>Sofre −2 nos ataques e −4 em DES, com metade do deslocamento e sem correr nem investir. Conjurar exige concentração (CD 15 + círculo).</translation>
    </message>
    <message>
        <source>Takes −4 Dex and −2 on maneuvers other than grappling, and cannot use both hands. It moves only if it can carry its opponent, and casting takes concentration (DC 10 + the opponent&apos;s Maneuver + spell level).</source>
        <translation>Sofre −4 em DES e −2 nas manobras, menos Agarrar, e não usa as duas mãos. Só se move se puder carregar o oponente, e conjurar exige concentração (CD 10 + Manobra do oponente + círculo).</translation>
    </message>
    <message>
        <source>Takes −4 on initiative and passive Perception. Spells with verbal components fail 20% of the time.</source>
        <translation>Sofre −4 na iniciativa e na Percepção passiva. Magias com componente verbal têm 20% de chance de falhar.</translation>
    </message>
    <message>
        <source>The glare costs one step on the condition track.</source>
        <translation>O clarão custa um passo na Barra de Condição.</translation>
    </message>
    <message>
        <source>The rush gives +2 on the attack and leaves it at −2 AC until its next turn. Parrying the blow takes −6.</source>
        <translation>O impulso dá +2 no ataque e −2 na CA até o próximo turno. Quem apara o golpe sofre −6.</translation>
    </message>
    <message>
        <source>The weakness costs two steps on the condition track.</source>
        <translation>A fraqueza custa dois passos na Barra de Condição.</translation>
    </message>
    <message>
        <source>Tiredness costs one step on the condition track. It does not add to Exhausted.</source>
        <translation>O cansaço custa um passo na Barra de Condição. Não se soma a Exausto.</translation>
    </message>
    <message>
        <source>Trades accuracy for as much dodge AC until its next turn. It has to attack to get the bonus.</source>
        <translation>Troca precisão pelo mesmo valor de esquiva na CA até o próximo turno. É preciso atacar para ter o bônus.</translation>
    </message>
    <message>
        <source>Trades melee accuracy for damage until its next turn. Each point gives +1 with a light weapon, +2 one-handed and +3 two-handed.</source>
        <translation>Troca precisão corpo a corpo por dano até o próximo turno. Cada ponto rende +1 com arma leve, +2 com uma mão e +3 com duas.</translation>
    </message>
    <message>
        <source>Turned to stone, it is unconscious and cannot act.</source>
        <translation>Vira pedra: fica inconsciente e não age.</translation>
    </message>
</context>
<context>
    <name>TalentName</name>
    <message>
        <source>Combat Reflexes</source>
        <translation>Reflexos de Combate</translation>
    </message>
    <message>
        <source>Evasion</source>
        <translation>Evasão</translation>
    </message>
    <message>
        <source>Greater Two-Weapon Fighting</source>
        <translation>Combater com Duas Armas Maior</translation>
    </message>
    <message>
        <source>Improved Bull Rush</source>
        <translation>Encontrão Aprimorado</translation>
    </message>
    <message>
        <source>Improved Disarm</source>
        <translation>Desarmar Aprimorado</translation>
    </message>
    <message>
        <source>Improved Evasion</source>
        <translation>Evasão Aprimorada</translation>
    </message>
    <message>
        <source>Improved Grapple</source>
        <translation>Agarrar Aprimorado</translation>
    </message>
    <message>
        <source>Improved Sunder</source>
        <translation>Quebrar Aprimorado</translation>
    </message>
    <message>
        <source>Improved Trip</source>
        <translation>Derrubar Aprimorado</translation>
    </message>
    <message>
        <source>Improved Two-Weapon Fighting</source>
        <translation>Combater com Duas Armas Aprimorado</translation>
    </message>
    <message>
        <source>Improved Unarmed Strike</source>
        <translation>Ataque Desarmado Aprimorado</translation>
    </message>
    <message>
        <source>Multiattack</source>
        <translation>Ataques Múltiplos</translation>
    </message>
    <message>
        <source>Natural invisibility</source>
        <translation>Invisibilidade natural</translation>
    </message>
    <message>
        <source>Precise Shot</source>
        <translation>Tiro Preciso</translation>
    </message>
    <message>
        <source>See Invisibility</source>
        <translation>Ver o Invisível</translation>
    </message>
    <message>
        <source>Two-Weapon Fighting</source>
        <translation>Combater com Duas Armas</translation>
    </message>
    <message>
        <source>Uncanny Dodge</source>
        <translation>Esquiva Sobrenatural</translation>
    </message>
    <message>
        <source>Weapon Finesse</source>
        <translation>Acuidade com Arma</translation>
    </message>
</context>
<context>
    <name>Traits</name>
    <message>
        <source>Other DR</source>
        <translation>Outras RD</translation>
    </message>
    <message>
        <source>Resistances</source>
        <translation>Resistências</translation>
    </message>
    <message>
        <source>and</source>
        <translation>e</translation>
    </message>
    <message>
        <source>or</source>
        <translation>ou</translation>
    </message>
</context>
<context>
    <name>TypeName</name>
    <message>
        <source>Aberration</source>
        <translation>Aberração</translation>
    </message>
    <message>
        <source>Animal</source>
        <translation>Animal</translation>
    </message>
    <message>
        <source>Construct</source>
        <translation>Constructo</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragão</translation>
    </message>
    <message>
        <source>Fey</source>
        <translation>Fada</translation>
    </message>
    <message>
        <source>Humanoid</source>
        <translation>Humanoide</translation>
    </message>
    <message>
        <source>Magical beast</source>
        <translation>Besta mágica</translation>
    </message>
    <message>
        <source>Monstrous humanoid</source>
        <translation>Humanoide monstruoso</translation>
    </message>
    <message>
        <source>Ooze</source>
        <translation>Limo</translation>
    </message>
    <message>
        <source>Outsider</source>
        <translation>Extraplanar</translation>
    </message>
    <message>
        <source>Plant</source>
        <translation>Planta</translation>
    </message>
    <message>
        <source>Undead</source>
        <translation>Morto-vivo</translation>
    </message>
    <message>
        <source>Vermin</source>
        <translation>Inseto</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>Type a distance of up to {most}, such as {example}.</source>
        <translation>Digite uma distância de até {most}, como {example}.</translation>
    </message>
    <message>
        <source>Type a weight of up to {most}, such as {example}.</source>
        <translation>Digite um peso de até {most}, como {example}.</translation>
    </message>
    <message>
        <source>{number} can be read in two ways. Leave out the thousands separator, or use two decimals.</source>
        <translation>{number} pode ser lido de dois jeitos. Tire o separador de milhar ou use duas casas decimais.</translation>
    </message>
    <message>
        <source>{number} ft</source>
        <translation>{number} pés</translation>
    </message>
</context>
</TS>
