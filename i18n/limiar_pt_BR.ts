<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Abilities</name>
    <message>
        <source>A check to break free stands in for it</source>
        <translation>Um teste para se soltar o substitui</translation>
    </message>
    <message>
        <source>A melee weapon</source>
        <translation>Uma arma corpo a corpo</translation>
    </message>
    <message>
        <source>A natural weapon</source>
        <translation>Uma arma natural</translation>
    </message>
    <message>
        <source>A new save each time</source>
        <translation>Novo teste a cada vez</translation>
    </message>
    <message>
        <source>A new save each turn</source>
        <translation>Novo teste a cada turno</translation>
    </message>
    <message>
        <source>A ranged weapon</source>
        <translation>Uma arma de ataque à distância</translation>
    </message>
    <message>
        <source>A weapon in hand</source>
        <translation>Uma arma empunhada</translation>
    </message>
    <message>
        <source>A weapon that is gone</source>
        <translation>Uma arma que não existe mais</translation>
    </message>
    <message>
        <source>Abilities that it brings</source>
        <translation>Habilidades que concede</translation>
    </message>
    <message>
        <source>Ability score</source>
        <translation>Atributo</translation>
    </message>
    <message>
        <source>Absorbs until used up</source>
        <translation>Absorve até se esgotar</translation>
    </message>
    <message>
        <source>Add a save</source>
        <translation>Adicionar resistência</translation>
    </message>
    <message>
        <source>Add a trigger</source>
        <translation>Adicionar gatilho</translation>
    </message>
    <message>
        <source>Add an attack</source>
        <translation>Adicionar um ataque</translation>
    </message>
    <message>
        <source>Add an outcome</source>
        <translation>Adicionar resultado</translation>
    </message>
    <message>
        <source>Added to the roll</source>
        <translation>Somado à rolagem</translation>
    </message>
    <message>
        <source>Adds the duration of the effect before it</source>
        <translation>Soma a duração do efeito anterior</translation>
    </message>
    <message>
        <source>Affects</source>
        <translation>Afeta</translation>
    </message>
    <message>
        <source>Affects only</source>
        <translation>Afeta apenas</translation>
    </message>
    <message>
        <source>Against the effect&apos;s DC</source>
        <translation>Contra a CD do efeito</translation>
    </message>
    <message>
        <source>All ability damage</source>
        <translation>Todo o dano de atributo</translation>
    </message>
    <message>
        <source>Already counted in the sheet&apos;s numbers</source>
        <translation>Já incluída nos números da ficha</translation>
    </message>
    <message>
        <source>Also on whoever saves</source>
        <translation>Também em quem resistir</translation>
    </message>
    <message>
        <source>And one ability&apos;s drain</source>
        <translation>E o dreno de um atributo</translation>
    </message>
    <message>
        <source>Another form</source>
        <translation>Outra forma</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Qualquer</translation>
    </message>
    <message>
        <source>Any melee weapon</source>
        <translation>Qualquer arma corpo a corpo</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Qualquer um</translation>
    </message>
    <message>
        <source>Armor can spoil it</source>
        <translation>Sujeita a falha por armadura</translation>
    </message>
    <message>
        <source>Around its user</source>
        <translation>Ao redor de quem usa</translation>
    </message>
    <message>
        <source>Arrives switched on</source>
        <translation>Já chega ativada</translation>
    </message>
    <message>
        <source>As for dispelling</source>
        <translation>Como para dissipar</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>No máximo</translation>
    </message>
    <message>
        <source>Attack bonus against metal</source>
        <translation>Bônus de ataque contra metal</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Barreira</translation>
    </message>
    <message>
        <source>Blocks all sight</source>
        <translation>Bloqueia toda a visão</translation>
    </message>
    <message>
        <source>Bonus to beat Discipline</source>
        <translation>Bônus para vencer a Disciplina</translation>
    </message>
    <message>
        <source>Bonus to the save</source>
        <translation>Bônus no teste de resistência</translation>
    </message>
    <message>
        <source>Cast as</source>
        <translation>Conjurada como</translation>
    </message>
    <message>
        <source>Caster level DC to heal its victim</source>
        <translation>CD de nível de conjurador para curar a vítima</translation>
    </message>
    <message>
        <source>Caster level check</source>
        <translation>Teste de nível de conjurador</translation>
    </message>
    <message>
        <source>Chance (%)</source>
        <translation>Chance (%)</translation>
    </message>
    <message>
        <source>Chosen at random</source>
        <translation>Escolha sorteada</translation>
    </message>
    <message>
        <source>Conceals nearby, hides farther</source>
        <translation>Camufla de perto, oculta de longe</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Condições</translation>
    </message>
    <message>
        <source>Confirms its threats against</source>
        <translation>Confirma suas ameaças contra</translation>
    </message>
    <message>
        <source>Conjured weapon</source>
        <translation>Arma conjurada</translation>
    </message>
    <message>
        <source>Counted only once out of the zone</source>
        <translation>Só conta depois de sair da zona</translation>
    </message>
    <message>
        <source>Counting beyond</source>
        <translation>Contando acima de</translation>
    </message>
    <message>
        <source>DC adjustment</source>
        <translation>Ajuste da CD</translation>
    </message>
    <message>
        <source>DC lower after the first target</source>
        <translation>Redução da CD após o primeiro alvo</translation>
    </message>
    <message>
        <source>DC of the later saves</source>
        <translation>CD dos testes seguintes</translation>
    </message>
    <message>
        <source>DC to end it</source>
        <translation>CD para encerrar</translation>
    </message>
    <message>
        <source>Depth that is total cover</source>
        <translation>Espessura que dá cobertura total</translation>
    </message>
    <message>
        <source>Difficult terrain</source>
        <translation>Terreno difícil</translation>
    </message>
    <message>
        <source>Doubled threat range</source>
        <translation>Margem de ameaça dobrada</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Dreno</translation>
    </message>
    <message>
        <source>Drifts each round</source>
        <translation>Desloca-se a cada rodada</translation>
    </message>
    <message>
        <source>Duration for each of the target&apos;s Hit Dice</source>
        <translation>Duração para cada DV do alvo</translation>
    </message>
    <message>
        <source>Enchanted weapon or armor</source>
        <translation>Arma ou armadura encantada</translation>
    </message>
    <message>
        <source>Extra damage</source>
        <translation>Dano extra</translation>
    </message>
    <message>
        <source>Fewest Hit Dice</source>
        <translation>Mínimo de DV</translation>
    </message>
    <message>
        <source>Fire clears it, and deals</source>
        <translation>O fogo a consome, causando</translation>
    </message>
    <message>
        <source>For every</source>
        <translation>A cada</translation>
    </message>
    <message>
        <source>Further uses while it lasts</source>
        <translation>Novos usos enquanto durar</translation>
    </message>
    <message>
        <source>Gains</source>
        <translation>Ganha</translation>
    </message>
    <message>
        <source>Goes on</source>
        <translation>Aplica-se a</translation>
    </message>
    <message>
        <source>Group: {weapons}</source>
        <translation>Grupo: {weapons}</translation>
    </message>
    <message>
        <source>Grows with</source>
        <translation>Cresce com</translation>
    </message>
    <message>
        <source>Half damage</source>
        <translation>Metade do dano</translation>
    </message>
    <message>
        <source>Halves it instead</source>
        <translation>Em vez disso, reduz à metade</translation>
    </message>
    <message>
        <source>Harmless</source>
        <translation>Inofensiva</translation>
    </message>
    <message>
        <source>Hit Dice affected in all</source>
        <translation>Total de Dados de Vida afetados</translation>
    </message>
    <message>
        <source>How far</source>
        <translation>Distância</translation>
    </message>
    <message>
        <source>How it is cast</source>
        <translation>Como é conjurada</translation>
    </message>
    <message>
        <source>How long it lasts</source>
        <translation>Quanto dura</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Quantas</translation>
    </message>
    <message>
        <source>How many spells</source>
        <translation>Quantas magias</translation>
    </message>
    <message>
        <source>How many times</source>
        <translation>Quantas vezes</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Frequência</translation>
    </message>
    <message>
        <source>Hp to cut out</source>
        <translation>PA para abrir saída</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Ícone</translation>
    </message>
    <message>
        <source>If the save succeeds</source>
        <translation>Se passar no teste</translation>
    </message>
    <message>
        <source>In melee when within reach</source>
        <translation>Corpo a corpo quando ao alcance</translation>
    </message>
    <message>
        <source>Instead, for some targets</source>
        <translation>Em vez disso, para certos alvos</translation>
    </message>
    <message>
        <source>It calls</source>
        <translation>Invoca</translation>
    </message>
    <message>
        <source>It can be dismissed</source>
        <translation>Pode ser encerrada</translation>
    </message>
    <message>
        <source>It can be dispelled</source>
        <translation>Pode ser dissipada</translation>
    </message>
    <message>
        <source>It ends its user&apos;s turn</source>
        <translation>Encerra o turno de quem usa</translation>
    </message>
    <message>
        <source>It fatigues afterwards</source>
        <translation>Causa fadiga ao terminar</translation>
    </message>
    <message>
        <source>It gives cover</source>
        <translation>Dá cobertura</translation>
    </message>
    <message>
        <source>It goes on its user and marks the target</source>
        <translation>Fica em quem usa e marca o alvo</translation>
    </message>
    <message>
        <source>It holds</source>
        <translation>Vale</translation>
    </message>
    <message>
        <source>It is a gaze</source>
        <translation>É um olhar</translation>
    </message>
    <message>
        <source>It leaves at least 1 hp</source>
        <translation>Deixa ao menos 1 PA</translation>
    </message>
    <message>
        <source>It moves over its targets</source>
        <translation>Passa por cima dos alvos</translation>
    </message>
    <message>
        <source>It needs a wound first</source>
        <translation>Exige um ferimento antes</translation>
    </message>
    <message>
        <source>It shows the invisible</source>
        <translation>Revela o invisível</translation>
    </message>
    <message>
        <source>It spares the spell&apos;s caster</source>
        <translation>Poupa o conjurador da magia</translation>
    </message>
    <message>
        <source>It splits in two under</source>
        <translation>Divide-se em dois ao sofrer</translation>
    </message>
    <message>
        <source>It takes a use each round</source>
        <translation>Gasta um uso por rodada</translation>
    </message>
    <message>
        <source>It works on the newly dead</source>
        <translation>Funciona em quem acabou de morrer</translation>
    </message>
    <message>
        <source>Its caster&apos;s side</source>
        <translation>O lado do conjurador</translation>
    </message>
    <message>
        <source>Its main class</source>
        <translation>Classe principal</translation>
    </message>
    <message>
        <source>Its own</source>
        <translation>O próprio</translation>
    </message>
    <message>
        <source>Its own caster level</source>
        <translation>Nível de conjurador próprio</translation>
    </message>
    <message>
        <source>Its own casting ability</source>
        <translation>Atributo de conjuração próprio</translation>
    </message>
    <message>
        <source>Its own weapon, flung</source>
        <translation>A própria arma, lançada</translation>
    </message>
    <message>
        <source>Its targets share the duration</source>
        <translation>Os alvos repartem a duração</translation>
    </message>
    <message>
        <source>Its user gains as many temporary hp</source>
        <translation>Quem usa ganha o mesmo em PA temporários</translation>
    </message>
    <message>
        <source>Its user is the one who holds</source>
        <translation>Quem usa é quem segura</translation>
    </message>
    <message>
        <source>Its user&apos;s choices</source>
        <translation>Escolhas de quem usa</translation>
    </message>
    <message>
        <source>Keeps out the summoned who are</source>
        <translation>Barra os invocados de tendência</translation>
    </message>
    <message>
        <source>Largest target</source>
        <translation>Maior alvo</translation>
    </message>
    <message>
        <source>Lasts only</source>
        <translation>Dura apenas</translation>
    </message>
    <message>
        <source>Level of the list</source>
        <translation>Círculo da lista</translation>
    </message>
    <message>
        <source>Light shed</source>
        <translation>Luz emitida</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aparência</translation>
    </message>
    <message>
        <source>Losing the whole score kills</source>
        <translation>Perder todo o atributo mata</translation>
    </message>
    <message>
        <source>Metamagic</source>
        <translation>Metamagia</translation>
    </message>
    <message>
        <source>Mirror images</source>
        <translation>Reflexos ilusórios</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>Modificadores</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Most Hit Dice</source>
        <translation>Máximo de DV</translation>
    </message>
    <message>
        <source>Most hit points</source>
        <translation>Máximo de Pontos de Acerto</translation>
    </message>
    <message>
        <source>Most targets</source>
        <translation>Máximo de alvos</translation>
    </message>
    <message>
        <source>Names, with commas between</source>
        <translation>Nomes, separados por vírgulas</translation>
    </message>
    <message>
        <source>Natural attacks</source>
        <translation>Ataques naturais</translation>
    </message>
    <message>
        <source>New size</source>
        <translation>Novo tamanho</translation>
    </message>
    <message>
        <source>None needed</source>
        <translation>Não é preciso</translation>
    </message>
    <message>
        <source>Offered as a choice, at a daily use</source>
        <translation>Oferecido como escolha, gastando um uso diário</translation>
    </message>
    <message>
        <source>On all of that kind</source>
        <translation>Em todas desse tipo</translation>
    </message>
    <message>
        <source>Once a target, saved or not</source>
        <translation>Uma vez por alvo, resista ou não</translation>
    </message>
    <message>
        <source>Once an attack</source>
        <translation>Uma vez por ataque</translation>
    </message>
    <message>
        <source>One size smaller</source>
        <translation>Um tamanho menor</translation>
    </message>
    <message>
        <source>Only against</source>
        <translation>Só contra</translation>
    </message>
    <message>
        <source>Only against ranged attacks</source>
        <translation>Só contra ataques à distância</translation>
    </message>
    <message>
        <source>Only during</source>
        <translation>Só durante</translation>
    </message>
    <message>
        <source>Only in a pounce or a hold</source>
        <translation>Só no bote ou agarrando</translation>
    </message>
    <message>
        <source>Only on its user&apos;s home plane</source>
        <translation>Só no plano natal de quem usa</translation>
    </message>
    <message>
        <source>Only on whom it holds in a grapple</source>
        <translation>Só em quem estiver agarrando</translation>
    </message>
    <message>
        <source>Only the living</source>
        <translation>Só os vivos</translation>
    </message>
    <message>
        <source>Only these weapons</source>
        <translation>Só estas armas</translation>
    </message>
    <message>
        <source>Only when</source>
        <translation>Só quando</translation>
    </message>
    <message>
        <source>Only where the GM says that it applies</source>
        <translation>Só quando o mestre disser que se aplica</translation>
    </message>
    <message>
        <source>Only while the spell lasts</source>
        <translation>Só enquanto a magia durar</translation>
    </message>
    <message>
        <source>Only with</source>
        <translation>Só com</translation>
    </message>
    <message>
        <source>Onset</source>
        <translation>Incubação</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Or a DC based on</source>
        <translation>Ou CD baseada em</translation>
    </message>
    <message>
        <source>Or a new save, with this bonus</source>
        <translation>Ou um novo teste de resistência, com este bônus</translation>
    </message>
    <message>
        <source>Out of the fight</source>
        <translation>Para fora do combate</translation>
    </message>
    <message>
        <source>Points that it stops in all</source>
        <translation>Total de pontos que absorve</translation>
    </message>
    <message>
        <source>Poison or disease</source>
        <translation>Veneno ou doença</translation>
    </message>
    <message>
        <source>Radius around whoever carries it</source>
        <translation>Raio em torno de quem a leva</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Range increment</source>
        <translation>Incremento</translation>
    </message>
    <message>
        <source>Rays or missiles</source>
        <translation>Raios ou mísseis</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Remove: {part}</source>
        <translation>Remover: {part}</translation>
    </message>
    <message>
        <source>Resistance</source>
        <translation>Resistência a dano</translation>
    </message>
    <message>
        <source>Result multiplied by</source>
        <translation>Resultado multiplicado por</translation>
    </message>
    <message>
        <source>Rounds to recharge</source>
        <translation>Rodadas de recarga</translation>
    </message>
    <message>
        <source>Saves in a row to cure</source>
        <translation>Sucessos seguidos para curar</translation>
    </message>
    <message>
        <source>Secondary effect</source>
        <translation>Efeito secundário</translation>
    </message>
    <message>
        <source>Shares its uses under the name</source>
        <translation>Divide os usos sob o nome</translation>
    </message>
    <message>
        <source>Side that its triggers reach</source>
        <translation>Lado que seus gatilhos alcançam</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Visão</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>Silenciosa</translation>
    </message>
    <message>
        <source>Sizes larger, for damage</source>
        <translation>Tamanhos a mais, para o dano</translation>
    </message>
    <message>
        <source>Slippery</source>
        <translation>Escorregadia</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólida</translation>
    </message>
    <message>
        <source>Solid and transparent</source>
        <translation>Sólida e transparente</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>Poupa</translation>
    </message>
    <message>
        <source>Spells and abilities that it ends</source>
        <translation>Magias e habilidades que encerra</translation>
    </message>
    <message>
        <source>Spells that cannot touch it</source>
        <translation>Magias que não o afetam</translation>
    </message>
    <message>
        <source>Spells that pass its immunity to magic</source>
        <translation>Magias que passam por sua imunidade à magia</translation>
    </message>
    <message>
        <source>Splash damage</source>
        <translation>Dano de respingo</translation>
    </message>
    <message>
        <source>Stands for so many other draws</source>
        <translation>Vale tantos outros sorteios</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Começa em</translation>
    </message>
    <message>
        <source>Steps of light</source>
        <translation>Graus de luz</translation>
    </message>
    <message>
        <source>Stomach</source>
        <translation>Estômago</translation>
    </message>
    <message>
        <source>Stomach&apos;s AC</source>
        <translation>CA do estômago</translation>
    </message>
    <message>
        <source>Stops only missiles</source>
        <translation>Detém apenas projéteis</translation>
    </message>
    <message>
        <source>Strikes every</source>
        <translation>Age a cada</translation>
    </message>
    <message>
        <source>Swallows up to</source>
        <translation>Engole até</translation>
    </message>
    <message>
        <source>Temporary hp for its owner</source>
        <translation>PA temporários para o dono</translation>
    </message>
    <message>
        <source>The GM plays the rest from its text</source>
        <translation>O mestre conduz o resto pelo texto</translation>
    </message>
    <message>
        <source>The far side</source>
        <translation>O lado oposto</translation>
    </message>
    <message>
        <source>The first comes with the casting</source>
        <translation>O primeiro faz parte da conjuração</translation>
    </message>
    <message>
        <source>The list of monsters</source>
        <translation>A lista de criaturas</translation>
    </message>
    <message>
        <source>The list of nature&apos;s allies</source>
        <translation>A lista de aliados da natureza</translation>
    </message>
    <message>
        <source>The target can break free</source>
        <translation>O alvo pode se soltar</translation>
    </message>
    <message>
        <source>The target changes sides</source>
        <translation>O alvo muda de lado</translation>
    </message>
    <message>
        <source>Then, on whoever fails</source>
        <translation>Depois, em quem falhar</translation>
    </message>
    <message>
        <source>Times rolled</source>
        <translation>Número de rolagens</translation>
    </message>
    <message>
        <source>Too slow to cast in a fight</source>
        <translation>Demorada demais para um combate</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Gatilhos</translation>
    </message>
    <message>
        <source>Unarmed damage</source>
        <translation>Dano desarmado</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidade</translation>
    </message>
    <message>
        <source>Until the target saves</source>
        <translation>Até o alvo resistir</translation>
    </message>
    <message>
        <source>Uses in all</source>
        <translation>Total de usos</translation>
    </message>
    <message>
        <source>Uses that it takes</source>
        <translation>Usos que gasta</translation>
    </message>
    <message>
        <source>Warded against control by</source>
        <translation>Protegido contra o controle de</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>O que faz</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quando</translation>
    </message>
    <message>
        <source>While its hit points are above</source>
        <translation>Enquanto tiver mais PA que</translation>
    </message>
    <message>
        <source>While switched on</source>
        <translation>Enquanto ativada</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Com</translation>
    </message>
    <message>
        <source>With a move action</source>
        <translation>Com uma ação de movimento</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>A até</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>imediata</translation>
    </message>
    <message>
        <source>{amount}, at most {most}</source>
        <translation>{amount}, no máximo {most}</translation>
    </message>
    <message>
        <source>{distance}, in feet</source>
        <translation>{distance}, em pés</translation>
    </message>
    <message>
        <source>{number}, by level or ability</source>
        <translation>{number}, por nível ou atributo</translation>
    </message>
</context>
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
    <name>AbilityPart</name>
    <message>
        <source>Ability damage</source>
        <translation>Dano de atributo</translation>
    </message>
    <message>
        <source>As it appears</source>
        <translation>Ao surgir</translation>
    </message>
    <message>
        <source>As its turn starts</source>
        <translation>No início do seu turno</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>Aderir</translation>
    </message>
    <message>
        <source>Condition or effect</source>
        <translation>Condição ou efeito</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dano</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>Morte</translation>
    </message>
    <message>
        <source>Demoralize</source>
        <translation>Desmoralizar</translation>
    </message>
    <message>
        <source>Dispelling</source>
        <translation>Dissipação</translation>
    </message>
    <message>
        <source>Each round</source>
        <translation>A cada rodada</translation>
    </message>
    <message>
        <source>Each turn that it holds on</source>
        <translation>A cada turno em que segura a presa</translation>
    </message>
    <message>
        <source>End of effects</source>
        <translation>Fim de efeitos</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Free maneuver</source>
        <translation>Manobra livre</translation>
    </message>
    <message>
        <source>Grab</source>
        <translation>Agarrar</translation>
    </message>
    <message>
        <source>Healing</source>
        <translation>Cura</translation>
    </message>
    <message>
        <source>Hit Dice</source>
        <translation>Dados de Vida</translation>
    </message>
    <message>
        <source>If it starts its turn holding on</source>
        <translation>Se começar o turno agarrando</translation>
    </message>
    <message>
        <source>Mishap</source>
        <translation>Contratempo</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>A cargo do mestre</translation>
    </message>
    <message>
        <source>On a critical hit</source>
        <translation>Em um acerto crítico</translation>
    </message>
    <message>
        <source>On a hit</source>
        <translation>Ao acertar</translation>
    </message>
    <message>
        <source>On a killing blow</source>
        <translation>Em um golpe fatal</translation>
    </message>
    <message>
        <source>On a single attack&apos;s wound</source>
        <translation>Ao ferir com um ataque único</translation>
    </message>
    <message>
        <source>On a sneak attack</source>
        <translation>Num ataque furtivo</translation>
    </message>
    <message>
        <source>On a won grapple check</source>
        <translation>Ao vencer um teste de agarrar</translation>
    </message>
    <message>
        <source>On a wound</source>
        <translation>Ao ferir</translation>
    </message>
    <message>
        <source>On each step</source>
        <translation>A cada passo</translation>
    </message>
    <message>
        <source>On entering</source>
        <translation>Ao entrar</translation>
    </message>
    <message>
        <source>On moving through</source>
        <translation>Ao atravessar</translation>
    </message>
    <message>
        <source>On slipping</source>
        <translation>Ao escorregar</translation>
    </message>
    <message>
        <source>On the saves of those nearby</source>
        <translation>Nas resistências de quem está perto</translation>
    </message>
    <message>
        <source>On the second hit</source>
        <translation>No segundo acerto</translation>
    </message>
    <message>
        <source>On the swallowed, each turn</source>
        <translation>Em quem engoliu, a cada turno</translation>
    </message>
    <message>
        <source>On those nearby</source>
        <translation>Em quem está perto</translation>
    </message>
    <message>
        <source>Only allies</source>
        <translation>Só aliados</translation>
    </message>
    <message>
        <source>Only foes</source>
        <translation>Só inimigos</translation>
    </message>
    <message>
        <source>Partly played</source>
        <translation>Automática em parte</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Automática</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Puxar</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Empurrar</translation>
    </message>
    <message>
        <source>Restoration</source>
        <translation>Restauração</translation>
    </message>
    <message>
        <source>Summoning</source>
        <translation>Invocação</translation>
    </message>
    <message>
        <source>Teleportation</source>
        <translation>Teletransporte</translation>
    </message>
    <message>
        <source>When both weapons hit</source>
        <translation>Quando as duas armas acertam</translation>
    </message>
    <message>
        <source>When hit in melee</source>
        <translation>Ao sofrer um golpe corpo a corpo</translation>
    </message>
    <message>
        <source>When it attacks</source>
        <translation>Ao atacar</translation>
    </message>
    <message>
        <source>When it dies</source>
        <translation>Ao morrer</translation>
    </message>
    <message>
        <source>When touched</source>
        <translation>Ao ser tocado</translation>
    </message>
    <message>
        <source>While it is kept up</source>
        <translation>Enquanto for mantida</translation>
    </message>
    <message>
        <source>Wound and hurl</source>
        <translation>Ferir e arremessar</translation>
    </message>
    <message>
        <source>Zone or wall</source>
        <translation>Zona ou muralha</translation>
    </message>
    <message>
        <source>days</source>
        <translation>dias</translation>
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
    <name>About</name>
    <message>
        <source>About Limiar</source>
        <translation>Sobre o Limiar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Icons</source>
        <translation>Ícones</translation>
    </message>
    <message>
        <source>Importing&apos;s libraries</source>
        <translation>Bibliotecas da importação</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenças</translation>
    </message>
    <message>
        <source>Limiar is free software under the MIT licence, built with Qt for Python (LGPL 3). Pathfinder is a trademark of Paizo Inc., which does not endorse this program.</source>
        <translation>O Limiar é software livre sob a licença MIT, feito com Qt for Python (LGPL 3). Pathfinder é marca da Paizo Inc., que não endossa este programa.</translation>
    </message>
    <message>
        <source>Limiar runs Pathfinder 1e fights under “Combate Avançado”, the house rules written by Bastet.</source>
        <translation>O Limiar conduz combates de Pathfinder 1e com o “Combate Avançado”, as regras da casa escritas por Bastet.</translation>
    </message>
    <message>
        <source>Qt&apos;s libraries</source>
        <translation>Bibliotecas do Qt</translation>
    </message>
    <message>
        <source>The Inter and Alegreya fonts are under the SIL Open Font License. The icons from game-icons.net are by Lorc, Delapouite and others, under CC BY 3.0.</source>
        <translation>As fontes Inter e Alegreya estão sob a SIL Open Font License. Os ícones de game-icons.net são de Lorc, Delapouite e outros, sob a CC BY 3.0.</translation>
    </message>
    <message>
        <source>Version {number}</source>
        <translation>Versão {number}</translation>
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
        <source>Avert eyes</source>
        <translation>Desviar o olhar</translation>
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
        <translation>Corrida</translation>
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
        <source>Square</source>
        <translation>Quadrado</translation>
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
        <source>Swallow</source>
        <translation>Engolir</translation>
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
        <source>Wall</source>
        <translation>Muralha</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Recuar</translation>
    </message>
</context>
<context>
    <name>Adding</name>
    <message>
        <source>Ability to use</source>
        <translation>Habilidade ativa</translation>
    </message>
    <message>
        <source>Add a feat, spell, item, ability or skill (Ctrl+F)</source>
        <translation>Adicione talento, magia, item, habilidade ou perícia (Ctrl+F)</translation>
    </message>
    <message>
        <source>Add it as typed</source>
        <translation>Adicionar como digitado</translation>
    </message>
    <message>
        <source>Add to the sheet</source>
        <translation>Adicionar à ficha</translation>
    </message>
    <message>
        <source>Added {name}</source>
        <translation>Na ficha: {name}</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Moedas</translation>
    </message>
    <message>
        <source>Domain, school or bloodline power</source>
        <translation>Poder de domínio, escola ou linhagem</translation>
    </message>
    <message>
        <source>Feat</source>
        <translation>Talento</translation>
    </message>
    <message>
        <source>Feat or ability</source>
        <translation>Talento ou habilidade</translation>
    </message>
    <message>
        <source>It already has {name}</source>
        <translation>Já tem {name}</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Perícia</translation>
    </message>
    <message>
        <source>Special ability</source>
        <translation>Habilidade especial</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Magia</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>To fill in</source>
        <translation>Para preencher</translation>
    </message>
    <message>
        <source>What the search found</source>
        <translation>O que a busca encontrou</translation>
    </message>
</context>
<context>
    <name>Areas</name>
    <message numerus="yes">
        <source>%n ally(ies)</source>
        <translation>
            <numerusform>%n aliado</numerusform>
            <numerusform>%n aliados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n creature(s)</source>
        <translation>
            <numerusform>%n criatura</numerusform>
            <numerusform>%n criaturas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unaffected</source>
        <translation>
            <numerusform>%n fica de fora</numerusform>
            <numerusform>%n ficam de fora</numerusform>
        </translation>
    </message>
    <message>
        <source>Click the corner that it starts from.</source>
        <translation>Clique no canto de onde a área parte.</translation>
    </message>
    <message>
        <source>Click, or use the arrows and Enter, to hit whoever is inside.</source>
        <translation>Clique, ou use as setas e Enter, para atingir quem está dentro.</translation>
    </message>
    <message>
        <source>Click, or use the arrows and Enter, to pick the square of arrival.</source>
        <translation>Clique, ou use as setas e Enter, para escolher o quadrado de chegada.</translation>
    </message>
    <message>
        <source>Click, or use the arrows and Enter, to select whoever is inside.</source>
        <translation>Clique, ou use as setas e Enter, para selecionar quem está dentro.</translation>
    </message>
    <message>
        <source>Deal {damage}</source>
        <translation>Causar {damage}</translation>
    </message>
    <message>
        <source>Drag from one end to the other, or click or press Enter to lay it as shown.</source>
        <translation>Arraste de uma ponta à outra, ou clique ou tecle Enter para erguê-la como está.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Height of the point aimed at</source>
        <translation>Altura do ponto mirado</translation>
    </message>
    <message>
        <source>Nobody inside</source>
        <translation>Ninguém dentro</translation>
    </message>
    <message>
        <source>Radius or length (Page Up, Page Down)</source>
        <translation>Raio ou comprimento (Page Up, Page Down)</translation>
    </message>
    <message>
        <source>Stands across the view of {who}</source>
        <translation>Fica de frente para {who}</translation>
    </message>
    <message>
        <source>Starts from {who}</source>
        <translation>Parte de {who}</translation>
    </message>
    <message>
        <source>Type a multiple of {square}, from {least} to {most}.</source>
        <translation>Digite um múltiplo de {square}, de {least} a {most}.</translation>
    </message>
</context>
<context>
    <name>AttackTable</name>
    <message numerus="yes">
        <source>%n charge(s)</source>
        <translation>
            <numerusform>%n carga</numerusform>
            <numerusform>%n cargas</numerusform>
        </translation>
    </message>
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
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Dispensar</translation>
    </message>
</context>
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
        <source>%n creature(s) updated.</source>
        <translation>
            <numerusform>%n criatura atualizada.</numerusform>
            <numerusform>%n criaturas atualizadas.</numerusform>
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
    <message numerus="yes">
        <source>An earlier Limiar imported %n creature(s) of the library. Reading again adds abilities and spells.</source>
        <translation>
            <numerusform>Uma versão anterior do Limiar importou %n criatura da biblioteca. A releitura acrescenta habilidades e magias.</numerusform>
            <numerusform>Uma versão anterior do Limiar importou %n criaturas da biblioteca. A releitura acrescenta habilidades e magias.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An earlier Limiar imported %n sheet(s) of this campaign. Reading again adds abilities and spells, and keeps numbers, edits and wounds.</source>
        <translation>
            <numerusform>Uma versão anterior do Limiar importou %n ficha desta campanha. A releitura acrescenta habilidades e magias, e mantém números, edições e ferimentos.</numerusform>
            <numerusform>Uma versão anterior do Limiar importou %n fichas desta campanha. A releitura acrescenta habilidades e magias, e mantém números, edições e ferimentos.</numerusform>
        </translation>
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
        <source>Extra damage: {dice}</source>
        <translation>Dano extra: {dice}</translation>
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
        <source>Read from its text</source>
        <translation>Lidas a partir do texto</translation>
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
        <source>Reread the campaign</source>
        <translation>Reler a campanha</translation>
    </message>
    <message>
        <source>Reread the library</source>
        <translation>Reler a biblioteca</translation>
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
        <source>Start a new library</source>
        <translation>Começar uma nova biblioteca</translation>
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
        <source>The earlier library is kept in “{file}”.</source>
        <translation>A biblioteca anterior ficou guardada em “{file}”.</translation>
    </message>
    <message>
        <source>The library “{file}” is damaged ({detail}) and was left as it is. Move it away to start a new one.</source>
        <translation>A biblioteca “{file}” está danificada ({detail}) e não foi alterada. Mova-a para outra pasta para começar uma nova.</translation>
    </message>
    <message>
        <source>The sheets were read again. {key} undoes it.</source>
        <translation>As fichas foram relidas. {key} desfaz.</translation>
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
        <source>Untick any that was misread, and it stays as text.</source>
        <translation>Desmarque a que foi lida errado, e ela fica só como texto.</translation>
    </message>
    <message>
        <source>Up to CR {rating}</source>
        <translation>Até ND {rating}</translation>
    </message>
    <message>
        <source>Update the library</source>
        <translation>Atualizar a biblioteca</translation>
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
<context>
    <name>BonusName</name>
    <message>
        <source>AC</source>
        <translation>CA</translation>
    </message>
    <message>
        <source>Ability checks</source>
        <translation>Testes de atributo</translation>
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
        <source>Armor training</source>
        <translation>Treinamento com armadura</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Base attack of its blows</source>
        <translation>BBA dos golpes</translation>
    </message>
    <message>
        <source>Caster level</source>
        <translation>Nível de conjurador</translation>
    </message>
    <message>
        <source>Caster takes half its damage within</source>
        <translation>O conjurador sofre metade do seu dano a até</translation>
    </message>
    <message>
        <source>Chance of losing each turn</source>
        <translation>Chance de perder cada turno</translation>
    </message>
    <message>
        <source>Channel damage</source>
        <translation>Dano da canalização</translation>
    </message>
    <message>
        <source>Checks against spell resistance</source>
        <translation>Testes contra resistência à magia</translation>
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
        <source>Darkvision</source>
        <translation>Visão no escuro</translation>
    </message>
    <message>
        <source>Deflection</source>
        <translation>Deflexão</translation>
    </message>
    <message>
        <source>Difficult squares ignored</source>
        <translation>Quadrados difíceis ignorados</translation>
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
        <source>Extra attacks</source>
        <translation>Ataques extras</translation>
    </message>
    <message>
        <source>Favored enemy</source>
        <translation>Inimigo predileto</translation>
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
        <source>Later blows that come twice</source>
        <translation>Golpes seguintes que se repetem</translation>
    </message>
    <message>
        <source>Light shed</source>
        <translation>Luz emitida</translation>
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
        <source>Miss chance</source>
        <translation>Chance de falha</translation>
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
        <source>New speed</source>
        <translation>Novo deslocamento</translation>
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
        <source>Range of touch spells</source>
        <translation>Alcance das magias de toque</translation>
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
        <source>Size category</source>
        <translation>Categoria de tamanho</translation>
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
        <source>Spell damage</source>
        <translation>Dano de magias</translation>
    </message>
    <message>
        <source>Spell damage per die</source>
        <translation>Dano de magia por dado</translation>
    </message>
    <message>
        <source>Spell failure, for a swift action</source>
        <translation>Falha de magia, com uma ação rápida</translation>
    </message>
    <message>
        <source>Surge value</source>
        <translation>Limiar</translation>
    </message>
    <message>
        <source>Threat range</source>
        <translation>Margem de ameaça</translation>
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
        <source>Training</source>
        <translation>Treinamento</translation>
    </message>
    <message>
        <source>Untyped</source>
        <translation>Sem tipo</translation>
    </message>
    <message>
        <source>Uses a day</source>
        <translation>Usos por dia</translation>
    </message>
    <message>
        <source>Weapon dice on a single attack</source>
        <translation>Dados da arma em ataque único</translation>
    </message>
    <message>
        <source>Weapon size, for damage</source>
        <translation>Tamanho da arma, para o dano</translation>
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
    <name>Building</name>
    <message numerus="yes">
        <source>%n bonus feat(s)</source>
        <translation>
            <numerusform>%n talento adicional</numerusform>
            <numerusform>%n talentos adicionais</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n feat(s)</source>
        <translation>
            <numerusform>%n talento</numerusform>
            <numerusform>%n talentos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skill rank(s)</source>
        <translation>
            <numerusform>%n graduação de perícia</numerusform>
            <numerusform>%n graduações de perícia</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spell(s) for the book</source>
        <translation>
            <numerusform>%n magia para o grimório</numerusform>
            <numerusform>%n magias para o grimório</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spell(s) of level {level}</source>
        <translation>
            <numerusform>%n magia de círculo {level}</numerusform>
            <numerusform>%n magias de círculo {level}</numerusform>
        </translation>
    </message>
    <message>
        <source>+{many} to an ability score</source>
        <translation>+{many} em um atributo</translation>
    </message>
    <message>
        <source>A sheet holds at most {most} levels.</source>
        <translation>Uma ficha comporta no máximo {most} níveis.</translation>
    </message>
    <message>
        <source>Add the features that it lacks</source>
        <translation>Adicionar as habilidades que faltam</translation>
    </message>
    <message>
        <source>Already added</source>
        <translation>Já somado</translation>
    </message>
    <message>
        <source>BAB a level</source>
        <translation>BBA por nível</translation>
    </message>
    <message>
        <source>Caster level trails by</source>
        <translation>Atraso do nível de conjurador</translation>
    </message>
    <message>
        <source>Casts from level</source>
        <translation>Conjura a partir do nível</translation>
    </message>
    <message>
        <source>Casts spells</source>
        <translation>Conjura magias</translation>
    </message>
    <message>
        <source>Casts what it knows</source>
        <translation>Conjura o que conhece</translation>
    </message>
    <message>
        <source>Changes: {names}</source>
        <translation>Muda: {names}</translation>
    </message>
    <message>
        <source>Character level</source>
        <translation>Nível de personagem</translation>
    </message>
    <message>
        <source>Choose a new spell</source>
        <translation>Escolher uma nova magia</translation>
    </message>
    <message>
        <source>Class of the new level</source>
        <translation>Classe do novo nível</translation>
    </message>
    <message>
        <source>Class skills</source>
        <translation>Perícias de classe</translation>
    </message>
    <message>
        <source>Define the class {name} yourself</source>
        <translation>Definir a classe {name} do seu jeito</translation>
    </message>
    <message>
        <source>Drop your definition of {name}</source>
        <translation>Descartar a sua definição de {name}</translation>
    </message>
    <message>
        <source>Feats due</source>
        <translation>Talentos a que tem direito</translation>
    </message>
    <message>
        <source>Gains: {names}</source>
        <translation>Ganha: {names}</translation>
    </message>
    <message>
        <source>Good saves</source>
        <translation>Resistências boas</translation>
    </message>
    <message>
        <source>Hide what changed</source>
        <translation>Ocultar o que mudou</translation>
    </message>
    <message>
        <source>Hit Die</source>
        <translation>Dado de Vida</translation>
    </message>
    <message>
        <source>Hit Die rolled</source>
        <translation>Dado de Vida rolado</translation>
    </message>
    <message>
        <source>It holds for every character of this campaign.</source>
        <translation>Vale para todos os personagens desta campanha.</translation>
    </message>
    <message>
        <source>Its spells are arcane</source>
        <translation>As magias são arcanas</translation>
    </message>
    <message>
        <source>Left to choose: {things}</source>
        <translation>Falta escolher: {things}</translation>
    </message>
    <message>
        <source>Level up</source>
        <translation>Subir de nível</translation>
    </message>
    <message>
        <source>Limiar has no table for {names}: type its numbers, or define the class below.</source>
        <translation>O Limiar não tem tabela para {names}: digite os números ou defina a classe abaixo.</translation>
    </message>
    <message>
        <source>List them</source>
        <translation>Ver a lista</translation>
    </message>
    <message>
        <source>Loses: {names}</source>
        <translation>Perde: {names}</translation>
    </message>
    <message>
        <source>More than its levels give: {things}</source>
        <translation>Além do que os níveis dão: {things}</translation>
    </message>
    <message>
        <source>None of the spells left to choose has that name. Ctrl+F adds any other.</source>
        <translation>Nenhuma das magias a escolher tem esse nome. Ctrl+F adiciona qualquer outra.</translation>
    </message>
    <message>
        <source>Now qualifies for: {feats}</source>
        <translation>Agora cumpre os pré-requisitos de: {feats}</translation>
    </message>
    <message>
        <source>Prepares from a book</source>
        <translation>Prepara de um grimório</translation>
    </message>
    <message>
        <source>Prepares from its whole list</source>
        <translation>Prepara da lista inteira</translation>
    </message>
    <message>
        <source>Saves of a prestige class</source>
        <translation>Resistências de classe de prestígio</translation>
    </message>
    <message>
        <source>Skill ranks</source>
        <translation>Graduações</translation>
    </message>
    <message>
        <source>Skill ranks a level</source>
        <translation>Graduações por nível</translation>
    </message>
    <message>
        <source>Slots as those of</source>
        <translation>Espaços como os de</translation>
    </message>
    <message>
        <source>Spell list of</source>
        <translation>Lista de magias de</translation>
    </message>
    <message>
        <source>Spells left to choose</source>
        <translation>Magias a escolher</translation>
    </message>
    <message>
        <source>Take back the last level</source>
        <translation>Retirar o último nível</translation>
    </message>
    <message>
        <source>Take the level</source>
        <translation>Ganhar o nível</translation>
    </message>
    <message>
        <source>Type the name of a new spell of its class</source>
        <translation>Digite o nome de uma nova magia da classe</translation>
    </message>
    <message>
        <source>Way of casting</source>
        <translation>Modo de conjurar</translation>
    </message>
    <message>
        <source>What its classes give, and your own classes</source>
        <translation>O que as classes dão, e classes próprias</translation>
    </message>
    <message>
        <source>average</source>
        <translation>média</translation>
    </message>
    <message>
        <source>{name} (from level {level})</source>
        <translation>{name} (a partir do nível {level})</translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message numerus="yes">
        <source>%n earned</source>
        <translation>
            <numerusform>%n conquistado</numerusform>
            <numerusform>%n conquistados</numerusform>
        </translation>
    </message>
    <message>
        <source>At most {most} {unit} can pass at once.</source>
        <translation>Avance no máximo {most} {unit} de cada vez.</translation>
    </message>
    <message>
        <source>Award one for protecting the party at great risk, or for a brilliant idea or piece of roleplay. Earned points are kept until spent.</source>
        <translation>Dê um a quem correr grande risco para proteger o grupo, ou por uma ideia ou interpretação genial. Os pontos conquistados ficam até serem gastos.</translation>
    </message>
    <message>
        <source>Award {name} a hero point: {merit}</source>
        <translation>Dar um Ponto Heróico a {name}: {merit}</translation>
    </message>
    <message>
        <source>Brilliant play</source>
        <translation>Ação Genial</translation>
    </message>
    <message>
        <source>Campaign name</source>
        <translation>Nome da campanha</translation>
    </message>
    <message>
        <source>Cannot rest yet: see below</source>
        <translation>Ainda não pode descansar: veja abaixo</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Baralhos</translation>
    </message>
    <message>
        <source>Depends on a roll to come</source>
        <translation>Depende de uma rolagem</translation>
    </message>
    <message>
        <source>Does not rest</source>
        <translation>Não descansa</translation>
    </message>
    <message>
        <source>Durations run out, bleeding and regeneration go on, and nonlethal damage fades.</source>
        <translation>As durações correm, sangramento e regeneração continuam, e o dano não letal diminui.</translation>
    </message>
    <message>
        <source>Each living player character earns a hero point and may cheat death again.</source>
        <translation>Cada personagem jogador vivo ganha um Ponto Heróico e pode voltar a enganar a morte.</translation>
    </message>
    <message>
        <source>Each player character gets the session&apos;s hero point back, if it was spent.</source>
        <translation>Cada personagem jogador que gastou o Ponto Heróico da sessão o recupera.</translation>
    </message>
    <message>
        <source>Eight hours pass. Surges and daily uses come back, instant steps clear, and each creature heals its level in hit points and 1 point of each damaged ability.</source>
        <translation>Passam-se oito horas. Rompantes e usos diários voltam, os passos instantâneos somem, e cada criatura cura o seu nível em PA e 1 ponto de cada atributo com dano.</translation>
    </message>
    <message>
        <source>End story arc</source>
        <translation>Encerrar o arco</translation>
    </message>
    <message>
        <source>Extended rest</source>
        <translation>Descanso prolongado</translation>
    </message>
    <message>
        <source>Game session</source>
        <translation>Sessão de jogo</translation>
    </message>
    <message>
        <source>How much time</source>
        <translation>Quanto tempo</translation>
    </message>
    <message>
        <source>Name the campaign</source>
        <translation>Dê um nome à campanha</translation>
    </message>
    <message>
        <source>New game session</source>
        <translation>Nova sessão de jogo</translation>
    </message>
    <message>
        <source>No change to hit points, surges or the track</source>
        <translation>Nada muda nos PA, nos Rompantes nem na barra</translation>
    </message>
    <message>
        <source>Only player characters have hero points. Create one under Sheets.</source>
        <translation>Só personagens jogadores têm Pontos Heróicos. Crie um em Fichas.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Parts of the campaign</source>
        <translation>Partes da campanha</translation>
    </message>
    <message>
        <source>Pass time</source>
        <translation>Passar o tempo</translation>
    </message>
    <message>
        <source>Rest again</source>
        <translation>Descansar de novo</translation>
    </message>
    <message>
        <source>Rested: {hp} of {most} hp</source>
        <translation>Descansou: {hp} de {most} PA</translation>
    </message>
    <message>
        <source>Story and time</source>
        <translation>História e tempo</translation>
    </message>
    <message>
        <source>Story arc</source>
        <translation>Arco de história</translation>
    </message>
    <message>
        <source>Take an extended rest</source>
        <translation>Descansar</translation>
    </message>
    <message>
        <source>The party has rested: eight hours have passed.</source>
        <translation>O grupo descansou: passaram-se oito horas.</translation>
    </message>
    <message>
        <source>Tick whoever is to rest.</source>
        <translation>Marque quem vai descansar.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Unit of time</source>
        <translation>Unidade de tempo</translation>
    </message>
    <message>
        <source>What it brings</source>
        <translation>O que muda</translation>
    </message>
    <message>
        <source>Who rests</source>
        <translation>Quem descansa</translation>
    </message>
    <message>
        <source>cheated death in this arc</source>
        <translation>enganou a morte neste arco</translation>
    </message>
    <message>
        <source>days</source>
        <translation>dias</translation>
    </message>
    <message>
        <source>hp {before} → {after}</source>
        <translation>PA {before} → {after}</translation>
    </message>
    <message>
        <source>session point in hand</source>
        <translation>ponto da sessão disponível</translation>
    </message>
    <message>
        <source>session point spent</source>
        <translation>ponto da sessão gasto</translation>
    </message>
    <message>
        <source>step {before} → {after}</source>
        <translation>passo {before} → {after}</translation>
    </message>
    <message>
        <source>surges {before} → {after}</source>
        <translation>Rompantes {before} → {after}</translation>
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
        <source>A zone or wall</source>
        <translation>Uma zona ou muralha</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Habilidades</translation>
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
        <source>All at {targets}</source>
        <translation>Todos em {targets}</translation>
    </message>
    <message>
        <source>All notes</source>
        <translation>Todas as notas</translation>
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
        <source>Cut a way out</source>
        <translation>Abrir caminho</translation>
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
        <source>Damage or healing</source>
        <translation>Dano ou cura</translation>
    </message>
    <message>
        <source>Defensive</source>
        <translation>Defensiva</translation>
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
        <source>Ends all that this spell has left.</source>
        <translation>Encerra tudo o que esta magia deixou.</translation>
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
        <source>For you to play:</source>
        <translation>Com você:</translation>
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
        <source>Give back a use</source>
        <translation>Devolver um uso</translation>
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
        <source>Innate</source>
        <translation>Inatas</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Itens</translation>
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
        <source>Move</source>
        <comment>abbreviated</comment>
        <translation>Mov.</translation>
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
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Nothing here has that name.</source>
        <translation>Nada aqui tem esse nome.</translation>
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
        <source>Pick an ally for {who}, on the grid or in the order.</source>
        <translation>Escolha um aliado de {who}, na grade ou na ordem.</translation>
    </message>
    <message>
        <source>Pick each creature that {power} reaches, on the grid or in the order.</source>
        <translation>Escolha cada criatura que {power} atinge, na grade ou na ordem.</translation>
    </message>
    <message>
        <source>Pick the ally that {who} aids.</source>
        <translation>Escolha o aliado que {who} auxilia.</translation>
    </message>
    <message>
        <source>Pick the foe that {ally} is fighting.</source>
        <translation>Escolha o inimigo que {ally} enfrenta.</translation>
    </message>
    <message>
        <source>Pick up {item}</source>
        <translation>Pegar {item}</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Jogar assim</translation>
    </message>
    <message>
        <source>Power</source>
        <comment>short for Power attack</comment>
        <translation>Poderoso</translation>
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
        <source>Search all spells</source>
        <translation>Buscar em todas as magias</translation>
    </message>
    <message>
        <source>Search the spells and abilities of {who}</source>
        <translation>Buscar nas magias e habilidades de {who}</translation>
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
        <source>Spells already in its numbers</source>
        <translation>Magias já somadas aos números</translation>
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
        <source>Std.</source>
        <translation>Pad.</translation>
    </message>
    <message>
        <source>Suggest this turn</source>
        <translation>Sugerir este turno</translation>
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
        <source>Swift</source>
        <comment>abbreviated</comment>
        <translation>Ráp.</translation>
    </message>
    <message>
        <source>Swift owed</source>
        <translation>Rápida devida</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Ativáveis</translation>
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
        <source>The rest at {targets}</source>
        <translation>O resto em {targets}</translation>
    </message>
    <message>
        <source>The sheet has only its name.</source>
        <translation>A ficha traz só o nome.</translation>
    </message>
    <message>
        <source>This campaign has nobody yet. Begin with the party.</source>
        <translation>Esta campanha ainda não tem ninguém. Comece pelo grupo.</translation>
    </message>
    <message>
        <source>To dismiss</source>
        <translation>Encerrar</translation>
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
        <source>Use a scroll or a wand…</source>
        <translation>Usar pergaminho ou varinha…</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>With Vital Strike&apos;s {extra}. Any other blow deals {plain}.</source>
        <translation>Inclui {extra} do Golpe Vital. Qualquer outro golpe causa {plain}.</translation>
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
        <source>at will</source>
        <translation>à vontade</translation>
    </message>
    <message>
        <source>caster level {level}</source>
        <translation>nível de conjurador {level}</translation>
    </message>
    <message>
        <source>fatigue and ability damage</source>
        <translation>fadiga e dano de atributo</translation>
    </message>
    <message>
        <source>for a fallen ally</source>
        <translation>para um aliado caído</translation>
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
        <source>no</source>
        <translation>não</translation>
    </message>
    <message>
        <source>switch off</source>
        <translation>desativar</translation>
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
        <source>vital</source>
        <comment>short for Vital Strike</comment>
        <translation>vital</translation>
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
        <source>{power} on {targets}. Pick another to add it, or one of these to spare it.</source>
        <translation>{power} em {targets}. Escolha outra criatura para incluí-la, ou uma destas para poupá-la.</translation>
    </message>
    <message>
        <source>{power}: choose one</source>
        <translation>{power}: escolha uma opção</translation>
    </message>
    <message>
        <source>{power}: pick the target of shot {number} of {count}.</source>
        <translation>{power}: escolha o alvo do disparo {number} de {count}.</translation>
    </message>
    <message>
        <source>{state}: cannot act</source>
        <translation>{state}: não pode agir</translation>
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
        <source>attempt by {who} to break free</source>
        <translation>tentativa de {who} de escapar</translation>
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
        <source>change a door&apos;s kind</source>
        <translation>mudar o tipo de uma porta</translation>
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
        <source>close a window</source>
        <translation>fechar uma janela</translation>
    </message>
    <message>
        <source>copy {effect} from {who}</source>
        <translation>copiar {effect} de {who}</translation>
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
        <source>dismiss a spell of {who}</source>
        <translation>encerrar uma magia de {who}</translation>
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
        <source>end a zone</source>
        <translation>encerrar uma zona</translation>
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
        <source>leave the loot</source>
        <translation>deixar o espólio</translation>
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
        <source>loot for {who}</source>
        <translation>espólio para {who}</translation>
    </message>
    <message>
        <source>move and attack by {who}</source>
        <translation>movimento e ataque de {who}</translation>
    </message>
    <message>
        <source>move {effect} from {who}</source>
        <translation>transferir {effect} de {who}</translation>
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
        <source>open a window</source>
        <translation>abrir uma janela</translation>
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
        <source>set the uses of {who}</source>
        <translation>ajustar os usos de {who}</translation>
    </message>
    <message>
        <source>split the coins</source>
        <translation>dividir as moedas</translation>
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
        <source>update the sheets</source>
        <translation>atualizar as fichas</translation>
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
        <source>{what} on {who}</source>
        <translation>{what} em {who}</translation>
    </message>
    <message>
        <source>{what} roll for {who}</source>
        <translation>teste de {what} de {who}</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>--data-dir FOLDER</source>
        <translation>--data-dir PASTA</translation>
    </message>
    <message>
        <source>A card for each of the casters&apos; spells.</source>
        <translation>Uma carta para cada magia dos conjuradores.</translation>
    </message>
    <message>
        <source>Check that this installation works.</source>
        <translation>Verifica se esta instalação funciona.</translation>
    </message>
    <message>
        <source>How many fights (1000), the seed of their dice and how many processes play them.</source>
        <translation>Quantos combates (1000), a semente dos dados e quantos processos os simulam.</translation>
    </message>
    <message>
        <source>Import creatures. With --json, print them and store nothing.</source>
        <translation>Importa criaturas. Com --json, mostra o resultado e não guarda nada.</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>Interrompido.</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>Abre a janela.</translation>
    </message>
    <message>
        <source>Play a fight many times and report how it goes. A file named twice counts twice.</source>
        <translation>Simula um combate muitas vezes e relata o resultado. Um arquivo citado duas vezes conta duas vezes.</translation>
    </message>
    <message>
        <source>Print the sheets in campaigns, exported sheets or importable files.</source>
        <translation>Imprime as fichas de campanhas, fichas exportadas ou arquivos importáveis.</translation>
    </message>
    <message>
        <source>Sheets or the foes&apos; stat blocks; with no file, a blank sheet, condition cards or the rules.</source>
        <translation>Fichas ou blocos dos inimigos; sem arquivo, uma ficha em branco, as cartas de condição ou as regras.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostra a versão.</translation>
    </message>
    <message>
        <source>Show wounds, conditions and what has been spent.</source>
        <translation>Mostra ferimentos, condições e o que já foi gasto.</translation>
    </message>
    <message>
        <source>Something went wrong ({error}).</source>
        <translation>Algo deu errado ({error}).</translation>
    </message>
    <message>
        <source>The argument {name} was not expected here. See limiar --help.</source>
        <translation>O argumento {name} não era esperado aqui. Veja limiar --help.</translation>
    </message>
    <message>
        <source>The value of {name} is missing or invalid. See limiar --help.</source>
        <translation>O valor de {name} está ausente ou é inválido. Veja limiar --help.</translation>
    </message>
    <message>
        <source>This command needs {name}. See limiar --help.</source>
        <translation>Este comando precisa de {name}. Veja limiar --help.</translation>
    </message>
    <message>
        <source>With any command: the language of this run.</source>
        <translation>Com qualquer comando: o idioma desta execução.</translation>
    </message>
    <message>
        <source>With any command: where settings and new campaigns are kept.</source>
        <translation>Com qualquer comando: onde ficam as preferências e as campanhas novas.</translation>
    </message>
    <message>
        <source>at least one file</source>
        <translation>ao menos um arquivo</translation>
    </message>
    <message>
        <source>limiar [CAMPAIGN]</source>
        <translation>limiar [CAMPANHA]</translation>
    </message>
    <message>
        <source>limiar forecast --party FILE... --foes FILE... [--json]</source>
        <translation>limiar forecast --party ARQUIVO... --foes ARQUIVO... [--json]</translation>
    </message>
    <message>
        <source>limiar import FILE... [--json]</source>
        <translation>limiar import ARQUIVO... [--json]</translation>
    </message>
    <message>
        <source>limiar print FILE... --out X.pdf [--paper a4|letter]</source>
        <translation>limiar print ARQUIVO... --out X.pdf [--paper a4|letter]</translation>
    </message>
    <message>
        <source>“{file}” is not a sheet exported by Limiar.</source>
        <translation>“{file}” não é uma ficha exportada pelo Limiar.</translation>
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
        <source>Channeled energy</source>
        <translation>Energia canalizada</translation>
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
        <source>Curses</source>
        <translation>Maldições</translation>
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
        <source>Mind control</source>
        <translation>Controle mental</translation>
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
        <source>Smite</source>
        <translation>Destruição sagrada</translation>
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
    <name>Decks</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Change the search, or write a new card.</source>
        <translation>Mude a busca ou escreva uma nova carta.</translation>
    </message>
    <message>
        <source>Criticals</source>
        <translation>Decisivos</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Baralho</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Baralhos</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Drawn for</source>
        <translation>Vale para</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Every kind</source>
        <translation>Todos os tipos</translation>
    </message>
    <message>
        <source>Fumbles</source>
        <translation>Falhas críticas</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>Multiplicador</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>Nova carta</translation>
    </message>
    <message>
        <source>No card here</source>
        <translation>Nenhuma carta aqui</translation>
    </message>
    <message>
        <source>Restore Limiar&apos;s decks</source>
        <translation>Restaurar os baralhos do Limiar</translation>
    </message>
    <message>
        <source>Search the cards…</source>
        <translation>Buscar cartas…</translation>
    </message>
    <message>
        <source>Unnamed card</source>
        <translation>Carta sem nome</translation>
    </message>
</context>
<context>
    <name>Drag</name>
    <message>
        <source>Add a condition</source>
        <translation>Adicionar uma condição</translation>
    </message>
    <message>
        <source>Copy a condition</source>
        <translation>Copiar uma condição</translation>
    </message>
    <message>
        <source>Copy {effect} from {who}</source>
        <translation>Copiar {effect} de {who}</translation>
    </message>
    <message>
        <source>Drag it to another creature, or off to end it.</source>
        <translation>Arraste para outra criatura, ou para fora para encerrar.</translation>
    </message>
    <message>
        <source>Drop it on a creature, an area or a side.</source>
        <translation>Solte sobre uma criatura, uma área ou um lado.</translation>
    </message>
    <message>
        <source>Drop it on another to copy it, or on empty ground to end it.</source>
        <translation>Solte sobre outra criatura para copiar, ou no chão vazio para encerrar.</translation>
    </message>
    <message>
        <source>End a condition</source>
        <translation>Encerrar uma condição</translation>
    </message>
    <message>
        <source>End {effect} on {who}</source>
        <translation>Encerrar {effect} em {who}</translation>
    </message>
    <message>
        <source>Esc: leave it as it is</source>
        <translation>Esc: deixar como está</translation>
    </message>
    <message>
        <source>Give it to</source>
        <translation>Aplicar a</translation>
    </message>
    <message>
        <source>Hold Shift to move it</source>
        <translation>Segure Shift para transferir</translation>
    </message>
    <message>
        <source>Inside the template</source>
        <translation>Dentro da área</translation>
    </message>
    <message>
        <source>Inside {area}</source>
        <translation>Dentro de {area}</translation>
    </message>
    <message>
        <source>Move a condition</source>
        <translation>Transferir uma condição</translation>
    </message>
    <message>
        <source>Move {effect} from {who}</source>
        <translation>Transferir {effect} de {who}</translation>
    </message>
    <message>
        <source>No creature of this campaign bears it.</source>
        <translation>Nenhuma criatura desta campanha tem esse efeito.</translation>
    </message>
    <message>
        <source>Nobody is there to take it.</source>
        <translation>Não há ninguém aí para receber.</translation>
    </message>
    <message>
        <source>Those selected</source>
        <translation>Os selecionados</translation>
    </message>
    <message>
        <source>no time limit</source>
        <translation>sem prazo</translation>
    </message>
    <message>
        <source>{who} keeps {effect}</source>
        <translation>{who} continua com {effect}</translation>
    </message>
</context>
<context>
    <name>Duration</name>
    <message>
        <source>Type a time, such as 1 round, 10 minutes or 1 day.</source>
        <translation>Digite um tempo, como 1 rodada, 10 minutos ou 1 dia.</translation>
    </message>
    <message>
        <source>Type a time, such as 3 rounds, 1d4 minutes or 1 day.</source>
        <translation>Digite um tempo, como 3 rodadas, 1d4 minutos ou 1 dia.</translation>
    </message>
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
        <translation>Automático</translation>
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
        <source>Steps</source>
        <translation>Passos</translation>
    </message>
    <message>
        <source>Type a number, such as 2 or 1.5.</source>
        <translation>Digite um número, como 2 ou 1,5.</translation>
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
    <name>EffectName</name>
    <message>
        <source>Affliction</source>
        <translation>Aflição</translation>
    </message>
    <message>
        <source>Aided attack</source>
        <translation>Auxílio no ataque</translation>
    </message>
    <message>
        <source>Aided defense</source>
        <translation>Auxílio na defesa</translation>
    </message>
    <message>
        <source>Asleep</source>
        <translation>Adormecido</translation>
    </message>
    <message>
        <source>Averting eyes</source>
        <translation>Olhar desviado</translation>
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
        <source>Clung to</source>
        <translation>Parasitado</translation>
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
        <source>Lantern</source>
        <translation>Lanterna</translation>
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
        <source>Staggered</source>
        <translation>Cambaleante</translation>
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
        <source>Swallowed</source>
        <translation>Engolido</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Tocha</translation>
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
        <source>Copy it to…</source>
        <translation>Copiar para…</translation>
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
        <source>Move it to…</source>
        <translation>Transferir para…</translation>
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
        <source>cut {dealt}/{hp}</source>
        <translation>corte {dealt}/{hp}</translation>
    </message>
    <message>
        <source>held off for now</source>
        <translation>contido por enquanto</translation>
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
    <name>Encounters</name>
    <message>
        <source>CR</source>
        <translation>ND</translation>
    </message>
    <message>
        <source>CR {rating} · {xp}</source>
        <translation>ND {rating} · {xp}</translation>
    </message>
    <message>
        <source>Choose the creatures, the map and the positions now, and start with one click.</source>
        <translation>Escolha agora as criaturas, o mapa e as posições, e comece com um clique.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Qtd.</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Criatura</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>Criaturas</translation>
    </message>
    <message>
        <source>Delete the encounter</source>
        <translation>Excluir o encontro</translation>
    </message>
    <message>
        <source>Drag each token to its square, or use Space and the arrow keys.</source>
        <translation>Arraste cada peça até o seu quadrado, ou use Espaço e as setas.</translation>
    </message>
    <message>
        <source>Duplicate the encounter</source>
        <translation>Duplicar o encontro</translation>
    </message>
    <message>
        <source>Encounter {number}</source>
        <translation>Encontro {number}</translation>
    </message>
    <message>
        <source>Encounters</source>
        <translation>Encontros</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Névoa</translation>
    </message>
    <message>
        <source>Fog by hand</source>
        <translation>Névoa à mão</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prever</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculto</translation>
    </message>
    <message>
        <source>How much of this map the players&apos; screen will show.</source>
        <translation>Quanto deste mapa a tela dos jogadores vai mostrar.</translation>
    </message>
    <message>
        <source>Keep the fight&apos;s map, creatures and positions as a new encounter.</source>
        <translation>Guarda o mapa, as criaturas e as posições do combate como um novo encontro.</translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation>Iluminação</translation>
    </message>
    <message>
        <source>Line of sight</source>
        <translation>Linha de visão</translation>
    </message>
    <message>
        <source>Load a map…</source>
        <translation>Carregar mapa…</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Name of the encounter</source>
        <translation>Nome do encontro</translation>
    </message>
    <message>
        <source>New encounter</source>
        <translation>Novo encontro</translation>
    </message>
    <message>
        <source>No creatures yet. Type “6 goblin” below.</source>
        <translation>Ainda não há criaturas. Digite “6 goblin” abaixo.</translation>
    </message>
    <message>
        <source>No fog</source>
        <translation>Sem névoa</translation>
    </message>
    <message>
        <source>Not in the total: {names}. Click the CR column to choose a rating.</source>
        <translation>Fora do total: {names}. Clique na coluna ND para escolher um valor.</translation>
    </message>
    <message>
        <source>Open field</source>
        <translation>Campo aberto</translation>
    </message>
    <message>
        <source>Prepare your first encounter</source>
        <translation>Prepare o seu primeiro encontro</translation>
    </message>
    <message>
        <source>Print the foes</source>
        <translation>Imprimir inimigos</translation>
    </message>
    <message>
        <source>Put everyone on the table without starting the fight.</source>
        <translation>Põe todos na mesa sem iniciar o combate.</translation>
    </message>
    <message>
        <source>Remove from the encounter</source>
        <translation>Tirar do encontro</translation>
    </message>
    <message>
        <source>Save the present table</source>
        <translation>Salvar a mesa atual</translation>
    </message>
    <message>
        <source>Set up only</source>
        <translation>Só montar</translation>
    </message>
    <message>
        <source>Show it all (0)</source>
        <translation>Mostrar tudo (0)</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lado</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Starting positions</source>
        <translation>Posições iniciais</translation>
    </message>
    <message>
        <source>Tactics, treasure, what the party sees…</source>
        <translation>Táticas, tesouro, o que o grupo vê…</translation>
    </message>
    <message>
        <source>This picture&apos;s grid is a guess. To align it, open the map from the Combat tab.</source>
        <translation>A grade desta imagem é uma estimativa. Para alinhá-la, abra o mapa na aba Combate.</translation>
    </message>
    <message>
        <source>Type a name for the encounter.</source>
        <translation>Digite um nome para o encontro.</translation>
    </message>
    <message>
        <source>{name} (copy)</source>
        <translation>{name} (cópia)</translation>
    </message>
    <message>
        <source>{xp} XP</source>
        <translation>{xp} XP</translation>
    </message>
</context>
<context>
    <name>Exchange</name>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>E mais %n.</numerusform>
            <numerusform>E mais %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a portrait</source>
        <translation>Escolher um retrato</translation>
    </message>
    <message>
        <source>Export the sheet</source>
        <translation>Exportar a ficha</translation>
    </message>
    <message>
        <source>Images ({pattern});;All files (*)</source>
        <translation>Imagens ({pattern});;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Import sheets</source>
        <translation>Importar fichas</translation>
    </message>
    <message>
        <source>Limiar sheets ({pattern})</source>
        <translation>Fichas do Limiar ({pattern})</translation>
    </message>
    <message>
        <source>Open a sheet first, then give it the portrait.</source>
        <translation>Abra uma ficha antes de escolher o retrato.</translation>
    </message>
    <message>
        <source>Sheets, Hero Lab and text files ({pattern})</source>
        <translation>Fichas, Hero Lab e arquivos de texto ({pattern})</translation>
    </message>
    <message>
        <source>“{file}” could not be opened.</source>
        <translation>Não foi possível abrir “{file}”.</translation>
    </message>
    <message>
        <source>“{file}” has {count} creatures, too many for a party. Import it in the Bestiary.</source>
        <translation>“{file}” tem {count} criaturas, demais para um grupo. Importe-o no Bestiário.</translation>
    </message>
    <message>
        <source>“{file}” is a whole campaign. Open it and export the sheet from it.</source>
        <translation>“{file}” é uma campanha inteira. Abra-a e exporte a ficha de lá.</translation>
    </message>
    <message>
        <source>“{file}” is not a sheet exported by Limiar.</source>
        <translation>“{file}” não é uma ficha exportada pelo Limiar.</translation>
    </message>
    <message>
        <source>“{file}” is not an image that Limiar reads. Try a PNG or a JPEG.</source>
        <translation>“{file}” não é uma imagem que o Limiar consiga ler. Tente um PNG ou um JPEG.</translation>
    </message>
    <message>
        <source>“{file}” is over the limit of {limit} MB for a sheet.</source>
        <translation>“{file}” passa do limite de {limit} MB para uma ficha.</translation>
    </message>
    <message>
        <source>“{file}” is too large for a portrait: the limit is {bytes} MB and {pixels} megapixels.</source>
        <translation>“{file}” é grande demais para um retrato: o limite é de {bytes} MB e {pixels} megapixels.</translation>
    </message>
</context>
<context>
    <name>Feats</name>
    <message>
        <source>Add its choice to the name, in brackets.</source>
        <translation>Acrescente a escolha ao nome, entre parênteses.</translation>
    </message>
    <message>
        <source>BAB +{least}</source>
        <translation>BBA +{least}</translation>
    </message>
    <message>
        <source>Prerequisites not met: {needs}</source>
        <translation>Pré-requisitos não atendidos: {needs}</translation>
    </message>
    <message>
        <source>a fly speed</source>
        <translation>deslocamento de voo</translation>
    </message>
    <message>
        <source>a ki pool</source>
        <translation>reserva de ki</translation>
    </message>
    <message>
        <source>a natural weapon</source>
        <translation>uma arma natural</translation>
    </message>
    <message>
        <source>a spell-like ability</source>
        <translation>uma habilidade similar a magia</translation>
    </message>
    <message>
        <source>arcane spells</source>
        <translation>magias arcanas</translation>
    </message>
    <message>
        <source>bardic performance</source>
        <translation>atuação de bardo</translation>
    </message>
    <message>
        <source>caster level {least}</source>
        <translation>nível de conjurador {least}</translation>
    </message>
    <message>
        <source>channel energy</source>
        <translation>canalizar energia</translation>
    </message>
    <message>
        <source>fighter {least}</source>
        <translation>guerreiro {least}</translation>
    </message>
    <message>
        <source>lay on hands</source>
        <translation>cura pelas mãos</translation>
    </message>
    <message>
        <source>level {least}</source>
        <translation>nível {least}</translation>
    </message>
    <message>
        <source>natural armor</source>
        <translation>armadura natural</translation>
    </message>
    <message>
        <source>rage</source>
        <translation>fúria</translation>
    </message>
    <message>
        <source>size {size} or larger</source>
        <translation>tamanho {size} ou maior</translation>
    </message>
    <message>
        <source>wild shape</source>
        <translation>forma selvagem</translation>
    </message>
    <message>
        <source>wizard {least}</source>
        <translation>mago {least}</translation>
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
    <name>Files</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Procurar em:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;Tipo de arquivo:</translation>
    </message>
</context>
<context>
    <name>Fog</name>
    <message>
        <source>Box</source>
        <translation>Retângulo</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Tamanho do pincel</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Cobrir</translation>
    </message>
    <message>
        <source>Cover all</source>
        <translation>Cobrir tudo</translation>
    </message>
    <message>
        <source>Fog needs a map. Add or choose one with the Maps button.</source>
        <translation>A névoa precisa de um mapa. Adicione ou escolha um no botão Mapas.</translation>
    </message>
    <message>
        <source>Line of sight</source>
        <translation>Linha de visão</translation>
    </message>
    <message>
        <source>No fog</source>
        <translation>Sem névoa</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Reveal all</source>
        <translation>Revelar tudo</translation>
    </message>
    <message>
        <source>Shift does the opposite. Arrows aim; Enter starts and ends a stroke.</source>
        <translation>Shift faz o contrário. As setas miram; Enter começa e termina um traço.</translation>
    </message>
    <message>
        <source>The players see only what you reveal.</source>
        <translation>Os jogadores veem só o que você revelar.</translation>
    </message>
    <message>
        <source>The players see the whole map.</source>
        <translation>Os jogadores veem o mapa inteiro.</translation>
    </message>
    <message>
        <source>The players see what their characters see, and remember where they have been.</source>
        <translation>Os jogadores veem o que seus personagens veem e lembram por onde passaram.</translation>
    </message>
</context>
<context>
    <name>Forecast</name>
    <message>
        <source>A process that was playing the fights stopped. Run the forecast again.</source>
        <translation>Um processo que jogava as lutas parou. Faça a previsão de novo.</translation>
    </message>
    <message numerus="yes">
        <source>After %n fight(s) it looks like this: {verdict}.</source>
        <translation>
            <numerusform>Com %n luta, a tendência é esta: {verdict}.</numerusform>
            <numerusform>Com %n lutas, a tendência é esta: {verdict}.</numerusform>
        </translation>
    </message>
    <message>
        <source>After {limit} rounds, it is a draw.</source>
        <translation>Após {limit} rodadas, é empate.</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Como está</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Melhor</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Careful</source>
        <translation>Cautelosa</translation>
    </message>
    <message>
        <source>Chance of victory</source>
        <translation>Chance de vitória</translation>
    </message>
    <message>
        <source>Chance of victory: {victory}% ± {margin}. Mean rounds: {rounds}.</source>
        <translation>Chance de vitória: {victory}% ± {margin}. Média de rodadas: {rounds}.</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>Choose a fight to read it roll by roll.</source>
        <translation>Escolha uma luta para ler cada rolagem.</translation>
    </message>
    <message>
        <source>Deadly</source>
        <translation>Mortal</translation>
    </message>
    <message>
        <source>Defeat {chance}</source>
        <translation>Derrota {chance}</translation>
    </message>
    <message>
        <source>Dies</source>
        <translation>Morre</translation>
    </message>
    <message>
        <source>Draw {chance}</source>
        <translation>Empate {chance}</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Moderado</translation>
    </message>
    <message numerus="yes">
        <source>Fight {number}: a draw after %n round(s).</source>
        <translation>
            <numerusform>Luta {number}: empate após %n rodada.</numerusform>
            <numerusform>Luta {number}: empate após %n rodadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fight {number}: defeat in %n round(s).</source>
        <translation>
            <numerusform>Luta {number}: derrota em %n rodada.</numerusform>
            <numerusform>Luta {number}: derrota em %n rodadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fight {number}: victory in %n round(s).</source>
        <translation>
            <numerusform>Luta {number}: vitória em %n rodada.</numerusform>
            <numerusform>Luta {number}: vitória em %n rodadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fights</source>
        <translation>Lutas</translation>
    </message>
    <message>
        <source>Fights: {fights} (seed {seed}). Won: {won}. Lost: {lost}. Drawn: {drawn}.</source>
        <translation>Lutas: {fights} (semente {seed}). Vitórias: {won}. Derrotas: {lost}. Empates: {drawn}.</translation>
    </message>
    <message>
        <source>Foes&apos; tactics</source>
        <translation>Tática dos inimigos</translation>
    </message>
    <message>
        <source>Forecast of the fight as it stands</source>
        <translation>Previsão da luta como está</translation>
    </message>
    <message>
        <source>Forecast: {name}</source>
        <translation>Previsão: {name}</translation>
    </message>
    <message>
        <source>Goes down by hit points</source>
        <translation>Cai por Pontos de Acerto</translation>
    </message>
    <message>
        <source>Goes down by the track or an effect</source>
        <translation>Cai pela Barra de Condição ou por um efeito</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Its own map and positions</source>
        <translation>Mapa e posições próprios</translation>
    </message>
    <message>
        <source>Margin of {margin}, at 95% confidence</source>
        <translation>Margem de {margin}, com 95% de confiança</translation>
    </message>
    <message>
        <source>Mean hero points spent</source>
        <translation>Média de P. Heróicos</translation>
    </message>
    <message>
        <source>Mean hit points lost</source>
        <translation>Média de PA perdidos</translation>
    </message>
    <message>
        <source>Mean surges spent</source>
        <translation>Média de Rompantes</translation>
    </message>
    <message>
        <source>Most fights end in a draw: the sides cannot reach each other, or do too little harm.</source>
        <translation>A maioria das lutas empata: os lados não se alcançam ou mal se ferem.</translation>
    </message>
    <message>
        <source>No spell or ability did much.</source>
        <translation>Nenhuma magia ou habilidade pesou muito.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nº</translation>
    </message>
    <message>
        <source>Not played, or only in part:</source>
        <translation>Fica de fora, no todo ou em parte:</translation>
    </message>
    <message>
        <source>Number of the fight to read</source>
        <translation>Número da luta a ler</translation>
    </message>
    <message>
        <source>One fewer: {name}</source>
        <translation>1 a menos: {name}</translation>
    </message>
    <message>
        <source>One foe more and one fewer: {done} of {total} fights</source>
        <translation>Um inimigo a mais e um a menos: {done} de {total} lutas</translation>
    </message>
    <message>
        <source>One more: {name}</source>
        <translation>1 a mais: {name}</translation>
    </message>
    <message>
        <source>Open field</source>
        <translation>Campo aberto</translation>
    </message>
    <message>
        <source>Party&apos;s tactics</source>
        <translation>Tática do grupo</translation>
    </message>
    <message>
        <source>Play the rest</source>
        <translation>Jogar as restantes</translation>
    </message>
    <message>
        <source>Progress of the forecast</source>
        <translation>Andamento da previsão</translation>
    </message>
    <message>
        <source>Provisional</source>
        <translation>Provisório</translation>
    </message>
    <message>
        <source>Read a fight</source>
        <translation>Ler uma luta</translation>
    </message>
    <message>
        <source>Reckless</source>
        <translation>Imprudente</translation>
    </message>
    <message>
        <source>Rounds it takes</source>
        <translation>Duração em rodadas</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Prever de novo</translation>
    </message>
    <message>
        <source>Someone dies</source>
        <translation>Alguém morre</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Impasse</translation>
    </message>
    <message>
        <source>Stopped while trying one foe more and one fewer</source>
        <translation>Interrompida ao testar um inimigo a mais e um a menos</translation>
    </message>
    <message>
        <source>Stopped, with {done} of {total} fights played</source>
        <translation>Interrompida, com {done} de {total} lutas jogadas</translation>
    </message>
    <message>
        <source>The abilities that decided it</source>
        <translation>As habilidades que decidiram a luta</translation>
    </message>
    <message>
        <source>The campaign has changed since this forecast was made.</source>
        <translation>A campanha mudou depois que esta previsão foi feita.</translation>
    </message>
    <message>
        <source>The party all but always wins, and hardly anyone goes down.</source>
        <translation>O grupo vence praticamente sempre, e quase ninguém cai.</translation>
    </message>
    <message>
        <source>The party has more than is played: {list}.</source>
        <translation>O grupo tem recursos que ficam de fora: {list}.</translation>
    </message>
    <message>
        <source>The party spends hero points</source>
        <translation>O grupo gasta Pontos Heróicos</translation>
    </message>
    <message>
        <source>The party wins at least 9 fights in 10, and seldom has anyone down.</source>
        <translation>O grupo vence ao menos 9 lutas em 10, e poucas vezes alguém cai.</translation>
    </message>
    <message>
        <source>The party wins at least 9 fights in 10, but often has someone down.</source>
        <translation>O grupo vence ao menos 9 lutas em 10, mas é comum alguém cair.</translation>
    </message>
    <message>
        <source>The party wins fewer than 6 fights in 10, or someone dies in half of them or more.</source>
        <translation>O grupo vence menos de 6 lutas em 10, ou alguém morre em metade delas ou mais.</translation>
    </message>
    <message>
        <source>The party wins fewer than 9 fights in 10, or someone dies in 15% of them or more.</source>
        <translation>O grupo vence menos de 9 lutas em 10, ou alguém morre em 15% delas ou mais.</translation>
    </message>
    <message>
        <source>The value of {name} must be from 1 to {most}.</source>
        <translation>O valor de {name} deve ser de 1 a {most}.</translation>
    </message>
    <message>
        <source>The verdict is a floor. The foes have more than is played: {list}.</source>
        <translation>O veredito é um piso. Os inimigos têm recursos que ficam de fora: {list}.</translation>
    </message>
    <message>
        <source>The verdict is sure after {done} of {total} fights</source>
        <translation>O veredito já é seguro com {done} de {total} lutas</translation>
    </message>
    <message>
        <source>There is nothing to forecast: nobody in the party is able to fight.</source>
        <translation>Não há o que prever: ninguém do grupo está em condições de lutar.</translation>
    </message>
    <message>
        <source>There is nothing to forecast: there is no foe able to fight.</source>
        <translation>Não há o que prever: não há inimigos em condições de lutar.</translation>
    </message>
    <message>
        <source>These sheets have no spells or abilities that are left out.</source>
        <translation>Estas fichas não têm magias nem habilidades que fiquem de fora.</translation>
    </message>
    <message>
        <source>Trivial</source>
        <translation>Trivial</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>Típica</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredito</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Victory {chance}</source>
        <translation>Vitória {chance}</translation>
    </message>
    <message>
        <source>What it costs each character</source>
        <translation>O custo para cada personagem</translation>
    </message>
    <message>
        <source>What the forecast does not play</source>
        <translation>O que a previsão deixa de fora</translation>
    </message>
    <message>
        <source>With one foe more or fewer</source>
        <translation>Com um inimigo a mais ou a menos</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Pior</translation>
    </message>
    <message>
        <source>feats and abilities ({list})</source>
        <translation>talentos e habilidades ({list})</translation>
    </message>
    <message>
        <source>potions, scrolls and wands ({list})</source>
        <translation>poções, pergaminhos e varinhas ({list})</translation>
    </message>
    <message>
        <source>spells and powers ({list})</source>
        <translation>magias e poderes ({list})</translation>
    </message>
    <message>
        <source>{done} fights played; the comparisons stopped early</source>
        <translation>{done} lutas jogadas; as comparações pararam antes</translation>
    </message>
    <message>
        <source>{done} of {total} fights played</source>
        <translation>{done} de {total} lutas jogadas</translation>
    </message>
    <message>
        <source>{list} and {number} more</source>
        <translation>{list} e mais {number}</translation>
    </message>
    <message>
        <source>{mean} damage</source>
        <translation>{mean} de dano</translation>
    </message>
    <message>
        <source>{mean} put out of action</source>
        <translation>{mean} fora de ação</translation>
    </message>
    <message>
        <source>{mean} rounds on average</source>
        <translation>{mean} rodadas em média</translation>
    </message>
    <message>
        <source>{name} has {count} creatures; the limit is {most}.</source>
        <translation>{name} tem {count} criaturas; o limite é {most}.</translation>
    </message>
    <message>
        <source>{name}, against the foes: {figures} a fight</source>
        <translation>{name}, contra os inimigos: {figures} por luta</translation>
    </message>
    <message>
        <source>{name}, against the party: {figures} a fight</source>
        <translation>{name}, contra o grupo: {figures} por luta</translation>
    </message>
    <message>
        <source>{name}: down by hit points {by_hp}%, by the track or an effect {by_track}%; dies {dies}%. Mean cost: hit points {hp}, surges {surges}, hero points {points}.</source>
        <translation>{name}: cai por PA {by_hp}%, pela Barra de Condição ou por um efeito {by_track}%; morre {dies}%. Custo médio: PA {hp}; Rompantes {surges}; Pontos Heróicos {points}.</translation>
    </message>
    <message>
        <source>{verdict} or worse</source>
        <translation>{verdict} ou pior</translation>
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
        <source>%n extra attack(s)</source>
        <translation>
            <numerusform>%n ataque extra</numerusform>
            <numerusform>%n ataques extras</numerusform>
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
        <source>%n image(s)</source>
        <translation>
            <numerusform>%n imagem</numerusform>
            <numerusform>%n imagens</numerusform>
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
        <source>%n more time(s)</source>
        <translation>
            <numerusform>mais %n vez</numerusform>
            <numerusform>mais %n vezes</numerusform>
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
    <message numerus="yes">
        <source>%n step(s) brighter</source>
        <translation>
            <numerusform>%n grau mais claro</numerusform>
            <numerusform>%n graus mais claro</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) darker</source>
        <translation>
            <numerusform>%n grau mais escuro</numerusform>
            <numerusform>%n graus mais escuro</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n use(s)</source>
        <translation>
            <numerusform>%n uso</numerusform>
            <numerusform>%n usos</numerusform>
        </translation>
    </message>
    <message>
        <source>DC {dc} to break free</source>
        <translation>CD {dc} para escapar</translation>
    </message>
    <message>
        <source>Damage ×{multiplier}</source>
        <translation>Dano ×{multiplier}</translation>
    </message>
    <message>
        <source>Escape check</source>
        <translation>Teste para se soltar</translation>
    </message>
    <message>
        <source>Fortitude DC {dc} for each level in {time}</source>
        <translation>Fortitude CD {dc} para cada nível em {time}</translation>
    </message>
    <message>
        <source>Gaze</source>
        <translation>Olhar</translation>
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
        <source>a save protects until a rest</source>
        <translation>quem passa fica imune até descansar</translation>
    </message>
    <message>
        <source>a timed mark</source>
        <translation>uma marca com prazo</translation>
    </message>
    <message>
        <source>a use each round</source>
        <translation>um uso por rodada</translation>
    </message>
    <message>
        <source>absorbs {amount} points of {energy}</source>
        <translation>absorve {amount} pontos de {energy}</translation>
    </message>
    <message>
        <source>against ranged weapons</source>
        <translation>contra armas à distância</translation>
    </message>
    <message>
        <source>against {kind}</source>
        <translation>contra {kind}</translation>
    </message>
    <message>
        <source>air</source>
        <translation>ar</translation>
    </message>
    <message>
        <source>aquatic</source>
        <translation>aquático</translation>
    </message>
    <message>
        <source>armor</source>
        <translation>armadura</translation>
    </message>
    <message>
        <source>at random: {choices}</source>
        <translation>ao acaso: {choices}</translation>
    </message>
    <message>
        <source>attack with the casting ability</source>
        <translation>ataque com o atributo de conjuração</translation>
    </message>
    <message>
        <source>banishes, on its user&apos;s home plane</source>
        <translation>bane, no plano natal de quem usa</translation>
    </message>
    <message>
        <source>bars control and summoned creatures</source>
        <translation>barra controle mental e criaturas invocadas</translation>
    </message>
    <message>
        <source>becomes {size}</source>
        <translation>fica {size}</translation>
    </message>
    <message>
        <source>blocks movement and sight</source>
        <translation>bloqueia movimento e visão</translation>
    </message>
    <message>
        <source>blocks movement, but not sight</source>
        <translation>bloqueia o movimento, mas não a visão</translation>
    </message>
    <message>
        <source>blocks sight</source>
        <translation>bloqueia a visão</translation>
    </message>
    <message>
        <source>burns for {dice}</source>
        <translation>queima causando {dice}</translation>
    </message>
    <message>
        <source>can be carried, {distance} around</source>
        <translation>pode ser levada, com raio de {distance}</translation>
    </message>
    <message>
        <source>can be used again</source>
        <translation>pode ser usada de novo</translation>
    </message>
    <message>
        <source>can break free</source>
        <translation>permite escapar</translation>
    </message>
    <message>
        <source>changes sides</source>
        <translation>muda de lado</translation>
    </message>
    <message>
        <source>choose: {choices}</source>
        <translation>à escolha: {choices}</translation>
    </message>
    <message>
        <source>conceals, and hides what is farther</source>
        <translation>dá camuflagem e oculta o que está mais longe</translation>
    </message>
    <message>
        <source>confirms its threats against {kinds}</source>
        <translation>confirma suas ameaças contra {kinds}</translation>
    </message>
    <message numerus="yes">
        <source>cured by %n save(s)</source>
        <translation>
            <numerusform>cura com %n sucesso</numerusform>
            <numerusform>cura com %n sucessos seguidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>damage of %n size(s) larger</source>
        <translation>
            <numerusform>dano de %n tamanho acima</numerusform>
            <numerusform>dano de %n tamanhos acima</numerusform>
        </translation>
    </message>
    <message>
        <source>demon</source>
        <translation>demônio</translation>
    </message>
    <message>
        <source>devil</source>
        <translation>diabo</translation>
    </message>
    <message>
        <source>difficult terrain</source>
        <translation>terreno difícil</translation>
    </message>
    <message numerus="yes">
        <source>dispels %n spell(s)</source>
        <translation>
            <numerusform>dissipa %n magia</numerusform>
            <numerusform>dissipa %n magias</numerusform>
        </translation>
    </message>
    <message>
        <source>doubled threat range</source>
        <translation>margem de ameaça dobrada</translation>
    </message>
    <message>
        <source>drifts {distance} a round</source>
        <translation>desloca-se {distance} por rodada</translation>
    </message>
    <message>
        <source>dwarf</source>
        <translation>anão</translation>
    </message>
    <message>
        <source>each day</source>
        <translation>a cada dia</translation>
    </message>
    <message>
        <source>each hour</source>
        <translation>a cada hora</translation>
    </message>
    <message>
        <source>each minute</source>
        <translation>a cada minuto</translation>
    </message>
    <message>
        <source>each round</source>
        <translation>a cada rodada</translation>
    </message>
    <message>
        <source>earth</source>
        <translation>terra</translation>
    </message>
    <message>
        <source>eases fatigue, and mends {dice} ability damage or a penalty</source>
        <translation>alivia a fadiga e cura {dice} de dano de atributo ou uma penalidade</translation>
    </message>
    <message>
        <source>elemental</source>
        <translation>elemental</translation>
    </message>
    <message>
        <source>elf</source>
        <translation>elfo</translation>
    </message>
    <message>
        <source>ends: {effects}</source>
        <translation>encerra: {effects}</translation>
    </message>
    <message>
        <source>even the newly dead</source>
        <translation>até quem acabou de morrer</translation>
    </message>
    <message>
        <source>every {item}</source>
        <translation>cada {item}</translation>
    </message>
    <message>
        <source>every {time}</source>
        <translation>a cada {time}</translation>
    </message>
    <message>
        <source>extraplanar</source>
        <translation>extraplanar</translation>
    </message>
    <message>
        <source>fatigue afterwards</source>
        <translation>fadiga ao terminar</translation>
    </message>
    <message>
        <source>for {time} after leaving</source>
        <translation>por {time} depois de sair</translation>
    </message>
    <message>
        <source>for {time} more</source>
        <translation>por mais {time}</translation>
    </message>
    <message>
        <source>from {level} HD</source>
        <translation>a partir de {level} DV</translation>
    </message>
    <message>
        <source>giant</source>
        <translation>gigante</translation>
    </message>
    <message>
        <source>gives cover</source>
        <translation>dá cobertura</translation>
    </message>
    <message>
        <source>gnome</source>
        <translation>gnomo</translation>
    </message>
    <message>
        <source>goblinoid</source>
        <translation>goblinoide</translation>
    </message>
    <message>
        <source>halfling</source>
        <translation>halfling</translation>
    </message>
    <message>
        <source>healing spells need a caster level check, DC {dc}</source>
        <translation>magias de cura exigem teste de nível de conjurador, CD {dc}</translation>
    </message>
    <message>
        <source>heals the undead {dice}</source>
        <translation>cura {dice} de mortos-vivos</translation>
    </message>
    <message>
        <source>heals {dice}</source>
        <translation>cura {dice}</translation>
    </message>
    <message>
        <source>human</source>
        <translation>humano</translation>
    </message>
    <message>
        <source>immune to {kinds}</source>
        <translation>imune a {kinds}</translation>
    </message>
    <message>
        <source>in {time}</source>
        <translation>em {time}</translation>
    </message>
    <message>
        <source>its melee weapon, flung with the casting ability</source>
        <translation>sua arma corpo a corpo, lançada com o atributo de conjuração</translation>
    </message>
    <message>
        <source>its owner gains {points} temporary hp</source>
        <translation>o dono ganha {points} PA temporários</translation>
    </message>
    <message>
        <source>its user gains as many temporary hp</source>
        <translation>quem usa ganha o mesmo em PA temporários</translation>
    </message>
    <message>
        <source>keeps summoned creatures out</source>
        <translation>barra criaturas invocadas</translation>
    </message>
    <message>
        <source>kills at 0</source>
        <translation>mata ao chegar a 0</translation>
    </message>
    <message>
        <source>leaves at least 1 hp</source>
        <translation>deixa ao menos 1 PA</translation>
    </message>
    <message>
        <source>melee touch</source>
        <translation>toque corpo a corpo</translation>
    </message>
    <message>
        <source>melee weapon</source>
        <translation>arma corpo a corpo</translation>
    </message>
    <message>
        <source>mends all ability damage</source>
        <translation>cura todo o dano de atributo</translation>
    </message>
    <message>
        <source>mends the drain of one ability</source>
        <translation>cura o dreno de um atributo</translation>
    </message>
    <message>
        <source>native</source>
        <translation>nativo</translation>
    </message>
    <message>
        <source>natural weapon</source>
        <translation>arma natural</translation>
    </message>
    <message>
        <source>no effect</source>
        <translation>sem efeito</translation>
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
        <source>on a save: {outcomes}</source>
        <translation>se passar: {outcomes}</translation>
    </message>
    <message>
        <source>on those that it moves over</source>
        <translation>em quem estiver no caminho</translation>
    </message>
    <message>
        <source>on whom it holds</source>
        <translation>em quem estiver agarrando</translation>
    </message>
    <message>
        <source>once a target until a rest</source>
        <translation>uma vez por alvo até descansar</translation>
    </message>
    <message>
        <source>only during: {name}</source>
        <translation>só durante: {name}</translation>
    </message>
    <message>
        <source>only the living</source>
        <translation>só os vivos</translation>
    </message>
    <message>
        <source>only {kinds} targets</source>
        <translation>só afeta {kinds}</translation>
    </message>
    <message>
        <source>onset {time}</source>
        <translation>incubação de {time}</translation>
    </message>
    <message>
        <source>or in melee</source>
        <translation>ou corpo a corpo</translation>
    </message>
    <message>
        <source>orc</source>
        <translation>orc</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>nos demais</translation>
    </message>
    <message>
        <source>ranged touch</source>
        <translation>toque à distância</translation>
    </message>
    <message>
        <source>ranged weapon</source>
        <translation>arma à distância</translation>
    </message>
    <message>
        <source>ready to use: {power}</source>
        <translation>pronta para usar: {power}</translation>
    </message>
    <message>
        <source>recharge: {dice} rounds</source>
        <translation>recarga: {dice} rodadas</translation>
    </message>
    <message>
        <source>reptilian</source>
        <translation>reptiliano</translation>
    </message>
    <message>
        <source>resists {energy} {amount}</source>
        <translation>resistência a {energy} {amount}</translation>
    </message>
    <message>
        <source>shapechanger</source>
        <translation>metamorfo</translation>
    </message>
    <message>
        <source>shared among its targets</source>
        <translation>repartida entre os alvos</translation>
    </message>
    <message>
        <source>sheds light to {distance}</source>
        <translation>ilumina até {distance}</translation>
    </message>
    <message>
        <source>shield</source>
        <translation>escudo</translation>
    </message>
    <message>
        <source>shows the invisible</source>
        <translation>revela o invisível</translation>
    </message>
    <message>
        <source>silence</source>
        <translation>silêncio</translation>
    </message>
    <message>
        <source>slippery</source>
        <translation>escorregadio</translation>
    </message>
    <message>
        <source>spares: {kinds}</source>
        <translation>não afeta: {kinds}</translation>
    </message>
    <message>
        <source>spell resistance applies</source>
        <translation>permite resistência à magia</translation>
    </message>
    <message>
        <source>splits in two above {hp} hp ({kinds})</source>
        <translation>divide-se em dois acima de {hp} PA ({kinds})</translation>
    </message>
    <message>
        <source>stomach: AC {ac}, DR {dr}, {hp} hp</source>
        <translation>estômago: CA {ac}, RD {dr}, {hp} PA</translation>
    </message>
    <message>
        <source>stops arrows</source>
        <translation>detém flechas</translation>
    </message>
    <message>
        <source>strikes in {time}</source>
        <translation>age em {time}</translation>
    </message>
    <message>
        <source>summoned</source>
        <translation>criatura invocada</translation>
    </message>
    <message>
        <source>summons from the level {level} list</source>
        <translation>invoca da lista do círculo {level}</translation>
    </message>
    <message>
        <source>summons {count} × {creature}</source>
        <translation>invoca {count} × {creature}</translation>
    </message>
    <message>
        <source>swarm</source>
        <translation>enxame</translation>
    </message>
    <message>
        <source>takes half from {energy}</source>
        <translation>sofre metade de {energy}</translation>
    </message>
    <message>
        <source>takes {count} uses</source>
        <translation>gasta {count} usos</translation>
    </message>
    <message>
        <source>teleports out of the fight</source>
        <translation>teletransporta para fora do combate</translation>
    </message>
    <message>
        <source>the healer spends the surge</source>
        <translation>quem cura gasta o Rompante</translation>
    </message>
    <message>
        <source>then: {outcomes}</source>
        <translation>em seguida: {outcomes}</translation>
    </message>
    <message>
        <source>total cover through {distance}</source>
        <translation>cobertura total através de {distance}</translation>
    </message>
    <message>
        <source>unarmed damage {dice}</source>
        <translation>dano desarmado {dice}</translation>
    </message>
    <message>
        <source>until magic restores the levels</source>
        <translation>até que uma magia restaure os níveis</translation>
    </message>
    <message numerus="yes">
        <source>up to %n target(s)</source>
        <translation>
            <numerusform>até %n alvo</numerusform>
            <numerusform>até %n alvos</numerusform>
        </translation>
    </message>
    <message>
        <source>up to {amount} hp</source>
        <translation>até {amount} PA</translation>
    </message>
    <message>
        <source>up to {amount} points</source>
        <translation>até {amount} pontos</translation>
    </message>
    <message>
        <source>up to {level} HD</source>
        <translation>até {level} DV</translation>
    </message>
    <message>
        <source>up to {size}</source>
        <translation>até {size}</translation>
    </message>
    <message>
        <source>water</source>
        <translation>água</translation>
    </message>
    <message>
        <source>weapon</source>
        <translation>arma</translation>
    </message>
    <message>
        <source>with a caster level check</source>
        <translation>com um teste de nível de conjurador</translation>
    </message>
    <message>
        <source>with a new save at {bonus}</source>
        <translation>com novo teste de resistência com {bonus}</translation>
    </message>
    <message>
        <source>{bonus} against metal</source>
        <translation>{bonus} contra metal</translation>
    </message>
    <message>
        <source>{dice} a turn</source>
        <translation>{dice} por turno</translation>
    </message>
    <message>
        <source>{dice} images</source>
        <translation>{dice} imagens</translation>
    </message>
    <message>
        <source>{dice} steps</source>
        <translation>{dice} passos</translation>
    </message>
    <message>
        <source>{dice} temporary hp</source>
        <translation>{dice} PA temporários</translation>
    </message>
    <message>
        <source>{dice} times</source>
        <translation>{dice} vezes</translation>
    </message>
    <message>
        <source>{dice} {ability} damage</source>
        <translation>{dice} de dano em {ability}</translation>
    </message>
    <message>
        <source>{dice} {ability} drain</source>
        <translation>{dice} de dreno em {ability}</translation>
    </message>
    <message>
        <source>{dice} {ability} penalty</source>
        <translation>{dice} de penalidade em {ability}</translation>
    </message>
    <message>
        <source>{level} HD in all</source>
        <translation>{level} DV no total</translation>
    </message>
    <message>
        <source>{often} for {time}</source>
        <translation>{often} por {time}</translation>
    </message>
    <message>
        <source>{save} DC {dc}</source>
        <translation>{save} CD {dc}</translation>
    </message>
    <message>
        <source>{save} again each turn</source>
        <translation>novo teste de {save} a cada turno</translation>
    </message>
    <message>
        <source>{save} halves</source>
        <translation>{save} reduz à metade</translation>
    </message>
    <message>
        <source>{save} in {time}</source>
        <translation>{save} em {time}</translation>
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
        <source>{size} around it</source>
        <translation>{size} ao redor</translation>
    </message>
    <message>
        <source>{time} for each of the target&apos;s Hit Dice</source>
        <translation>{time} para cada DV do alvo</translation>
    </message>
    <message>
        <source>{value} {stat}</source>
        <translation>{value} em {stat}</translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message numerus="yes">
        <source>%n move action(s)</source>
        <translation>
            <numerusform>%n ação de movimento</numerusform>
            <numerusform>%n ações de movimento</numerusform>
        </translation>
    </message>
    <message>
        <source>Area of effect</source>
        <translation>Área de efeito</translation>
    </message>
    <message>
        <source>Attack from here</source>
        <translation>Atacar daqui</translation>
    </message>
    <message>
        <source>Charge {distance}</source>
        <translation>Investida de {distance}</translation>
    </message>
    <message>
        <source>Clear line for a charge: {distance}</source>
        <translation>Linha livre para investida: {distance}</translation>
    </message>
    <message>
        <source>Combat grid</source>
        <translation>Grade de combate</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Portas</translation>
    </message>
    <message>
        <source>Drag creatures here from the turn order, or select them and press an arrow key on the grid. The fight also works without it.</source>
        <translation>Arraste criaturas da ordem de iniciativa para cá, ou selecione-as e aperte uma seta na grade. O combate também funciona sem ela.</translation>
    </message>
    <message>
        <source>Draws {item}</source>
        <translation>Saca {item}</translation>
    </message>
    <message>
        <source>Enter: attack · Esc: cancel</source>
        <translation>Enter: atacar · Esc: cancelar</translation>
    </message>
    <message>
        <source>Enter: walk · Esc: cancel · Shift+arrow: just place</source>
        <translation>Enter: andar · Esc: cancelar · Shift+seta: apenas posicionar</translation>
    </message>
    <message>
        <source>Esc: cancel</source>
        <translation>Esc: cancelar</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Névoa</translation>
    </message>
    <message>
        <source>Full attack</source>
        <translation>Ataque total</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Height above the ground</source>
        <translation>Altura acima do chão</translation>
    </message>
    <message>
        <source>Hide from the players</source>
        <translation>Ocultar dos jogadores</translation>
    </message>
    <message>
        <source>Hits {chance}</source>
        <translation>Acerta {chance}</translation>
    </message>
    <message>
        <source>Inside: {names}</source>
        <translation>Dentro: {names}</translation>
    </message>
    <message>
        <source>Just placing: no action spent, nothing provoked.</source>
        <translation>Apenas posicionando: não gasta ação nem provoca.</translation>
    </message>
    <message>
        <source>Light and darkness</source>
        <translation>Luz e escuridão</translation>
    </message>
    <message>
        <source>Lower a square</source>
        <translation>Descer um quadrado</translation>
    </message>
    <message>
        <source>Make the party in Sheets, then prepare a fight in Encounters.</source>
        <translation>Monte o grupo em Fichas e depois prepare um combate em Encontros.</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Mapas</translation>
    </message>
    <message>
        <source>Measure a distance</source>
        <translation>Medir uma distância</translation>
    </message>
    <message>
        <source>Movement left: {distance}</source>
        <translation>Deslocamento restante: {distance}</translation>
    </message>
    <message>
        <source>Nobody is on the grid</source>
        <translation>Não há ninguém na grade</translation>
    </message>
    <message>
        <source>Open or close the door</source>
        <translation>Abrir ou fechar a porta</translation>
    </message>
    <message>
        <source>Open sheet</source>
        <translation>Abrir ficha</translation>
    </message>
    <message>
        <source>Page Down and Page Up pick a creature, Shift with an arrow moves it, and Delete takes it off the grid. Arrows plan the way of whoever has the turn, and Enter walks it.</source>
        <translation>Page Down e Page Up escolhem uma criatura, Shift com uma seta a move, e Delete a tira da grade. As setas traçam o caminho de quem está agindo, e Enter o percorre.</translation>
    </message>
    <message>
        <source>Provokes: {names}</source>
        <translation>Provoca: {names}</translation>
    </message>
    <message>
        <source>Raise a square</source>
        <translation>Subir um quadrado</translation>
    </message>
    <message>
        <source>Reveal to the players</source>
        <translation>Revelar aos jogadores</translation>
    </message>
    <message>
        <source>Rooms, corridors and ground</source>
        <translation>Salas, corredores e chão</translation>
    </message>
    <message>
        <source>Select and move (Esc)</source>
        <translation>Selecionar e mover (Esc)</translation>
    </message>
    <message>
        <source>Select those inside</source>
        <translation>Selecionar quem está dentro</translation>
    </message>
    <message>
        <source>Send {who} to attack</source>
        <translation>Mandar {who} atacar</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>Mostrar tudo</translation>
    </message>
    <message>
        <source>Space or right click: waypoint · Shift-drag: just place</source>
        <translation>Espaço ou botão direito: ponto de passagem · Arrastar com Shift: apenas posicionar</translation>
    </message>
    <message>
        <source>Space: {way}, with {item}</source>
        <translation>Espaço: {way}, com {item}</translation>
    </message>
    <message>
        <source>Spends: {actions}</source>
        <translation>Gasta: {actions}</translation>
    </message>
    <message>
        <source>Step of {distance} · no action</source>
        <translation>Passo de {distance} · sem ação</translation>
    </message>
    <message>
        <source>Step {distance} and attack</source>
        <translation>Dar um passo de {distance} e atacar</translation>
    </message>
    <message>
        <source>Take off the grid</source>
        <translation>Tirar da grade</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>The greatest height is {most}.</source>
        <translation>A altura máxima é {most}.</translation>
    </message>
    <message>
        <source>Type a height…</source>
        <translation>Digitar a altura…</translation>
    </message>
    <message>
        <source>Walk {distance} and attack</source>
        <translation>Andar {distance} e atacar</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Paredes</translation>
    </message>
    <message>
        <source>Zoom in (=)</source>
        <translation>Aproximar (=)</translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation>Afastar (−)</translation>
    </message>
    <message>
        <source>can be parried {chance}</source>
        <translation>pode ser aparado {chance}</translation>
    </message>
    <message>
        <source>drops a step {chance}</source>
        <translation>desce um passo {chance}</translation>
    </message>
    <message>
        <source>no further action</source>
        <translation>sem gastar outra ação</translation>
    </message>
    <message>
        <source>{action} · −2 to AC until its next turn</source>
        <translation>{action} · −2 na CA até o próximo turno</translation>
    </message>
    <message>
        <source>{chance}% miss chance</source>
        <translation>{chance}% de chance de falha</translation>
    </message>
    <message>
        <source>{term} to AC</source>
        <translation>{term} na CA</translation>
    </message>
    <message>
        <source>{weapon}: {bonus} against AC {ac}</source>
        <translation>{weapon}: {bonus} contra CA {ac}</translation>
    </message>
</context>
<context>
    <name>Ground</name>
    <message>
        <source>Bushes</source>
        <translation>Arbustos</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>Terra</translation>
    </message>
    <message>
        <source>Flagstones</source>
        <translation>Lajes</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Grama</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Gelo</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>Tábuas</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Entulho</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Água</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sumário</translation>
    </message>
    <message>
        <source>Game master&apos;s guide</source>
        <translation>Guia do mestre</translation>
    </message>
    <message>
        <source>Search the guide</source>
        <translation>Buscar no guia</translation>
    </message>
    <message>
        <source>Text of the guide</source>
        <translation>Texto do guia</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>Attack: click a weapon below, or press {key}, and then click the target.</source>
        <translation>Para atacar, clique em uma arma abaixo (ou tecle {key}) e depois no alvo.</translation>
    </message>
    <message>
        <source>Dismiss this hint</source>
        <translation>Dispensar esta dica</translation>
    </message>
    <message>
        <source>Drag a condition from the palette, on the right, onto a creature.</source>
        <translation>Arraste uma condição da lista à direita até uma criatura.</translation>
    </message>
    <message>
        <source>Each player can have a printed sheet.</source>
        <translation>Cada jogador pode ter sua ficha impressa.</translation>
    </message>
    <message>
        <source>Hint {number}/{count}</source>
        <translation>Dica {number}/{count}</translation>
    </message>
    <message>
        <source>To attack, drag {name}&apos;s token onto a target.</source>
        <translation>Para atacar, arraste a peça de {name} até um alvo.</translation>
    </message>
    <message>
        <source>To make a first attack, start the fight: press {key}.</source>
        <translation>Para o primeiro ataque, comece o combate: tecle {key}.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n aviso</numerusform>
            <numerusform>%n avisos</numerusform>
        </translation>
    </message>
    <message>
        <source>A D&amp;D 3.5 block: its grapple bonus is not used, and of skills that Pathfinder merges the highest is kept.</source>
        <translation>Bloco de D&amp;D 3.5: o bônus de Agarrar não é usado e, das perícias que o Pathfinder une, vale a mais alta.</translation>
    </message>
    <message>
        <source>A reach of {detail} is printed for “{subject}”, but no attack has it.</source>
        <translation>O bloco dá alcance de {detail} para “{subject}”, mas nenhum ataque o tem.</translation>
    </message>
    <message>
        <source>A space of {detail} is printed, but it takes up that of its size.</source>
        <translation>O bloco dá um espaço de {detail}, mas a criatura ocupa o do seu tamanho.</translation>
    </message>
    <message numerus="yes">
        <source>Add %n creature(s)</source>
        <translation>
            <numerusform>Adicionar %n criatura</numerusform>
            <numerusform>Adicionar %n criaturas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more problem(s).</source>
        <translation>
            <numerusform>E mais %n problema.</numerusform>
            <numerusform>E mais %n problemas.</numerusform>
        </translation>
    </message>
    <message>
        <source>BAB</source>
        <translation>BBA</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Caster level</source>
        <translation>Nível de conjurador</translation>
    </message>
    <message>
        <source>Creature to preview</source>
        <translation>Criatura da prévia</translation>
    </message>
    <message>
        <source>Hit Dice</source>
        <translation>Dados de Vida</translation>
    </message>
    <message>
        <source>Immunities that are not applied automatically: {subject}.</source>
        <translation>Imunidades que não se aplicam automaticamente: {subject}.</translation>
    </message>
    <message>
        <source>Limiar does not read {detail} files. It reads text, web pages, Hero Lab portfolios, XML, CSV, .xlsx and .ods.</source>
        <translation>O Limiar não lê arquivos {detail}. Ele lê texto, páginas da web, portfólios do Hero Lab, XML, CSV, .xlsx e .ods.</translation>
    </message>
    <message>
        <source>Listed on the sheet, but not applied automatically: {subject}.</source>
        <translation>Constam na ficha, mas não são aplicados automaticamente: {subject}.</translation>
    </message>
    <message>
        <source>Natural armor</source>
        <translation>Armadura natural</translation>
    </message>
    <message>
        <source>No CR was found, so it is worth no XP in an encounter.</source>
        <translation>O bloco não traz ND, então não conta no XP de um encontro.</translation>
    </message>
    <message>
        <source>No Hit Dice were found. 1 was assumed.</source>
        <translation>Os Dados de Vida não foram encontrados. Foi usado 1.</translation>
    </message>
    <message>
        <source>No attack was found.</source>
        <translation>Nenhum ataque foi encontrado.</translation>
    </message>
    <message>
        <source>No header row was found with the d20pfsrd column names, such as Name, AC and HP.</source>
        <translation>Não foi encontrado um cabeçalho com os nomes de coluna do d20pfsrd, como Name, AC e HP.</translation>
    </message>
    <message>
        <source>No size and type were found. A Medium humanoid was assumed.</source>
        <translation>Tamanho e tipo não foram encontrados. Foi usado humanoide Médio.</translation>
    </message>
    <message>
        <source>No size and type were found. “{subject}” was assumed, from the AC and the traits.</source>
        <translation>O bloco não traz tamanho nem tipo. Pela CA e pelas características, presumiu-se “{subject}”.</translation>
    </message>
    <message>
        <source>No speed was found. 30 ft. was assumed.</source>
        <translation>O deslocamento não foi encontrado. Foram usados 9 m.</translation>
    </message>
    <message>
        <source>No stat block was found in the portfolio. Save it again in Hero Lab.</source>
        <translation>Nenhum bloco de estatísticas foi encontrado no portfólio. Salve-o de novo no Hero Lab.</translation>
    </message>
    <message>
        <source>Not everything that overcomes DR {subject} was understood. Check it on the sheet.</source>
        <translation>Nem tudo o que supera a RD {subject} foi entendido. Confira na ficha.</translation>
    </message>
    <message>
        <source>Not in the spell list, so only their uses and DCs are kept: {subject}.</source>
        <translation>Fora da lista de magias, então só ficam os usos e as CDs: {subject}.</translation>
    </message>
    <message>
        <source>Paste Pathfinder stat blocks in English or Portuguese, from the web, a PDF or Hero Lab.</source>
        <translation>Cole blocos de estatísticas de Pathfinder em português ou inglês, da web, de um PDF ou do Hero Lab.</translation>
    </message>
    <message>
        <source>Paste stat blocks</source>
        <translation>Colar blocos de estatísticas</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Resistance</source>
        <translation>Resistência</translation>
    </message>
    <message>
        <source>Save bonuses that are not applied automatically: {subject}.</source>
        <translation>Bônus em testes de resistência que não são aplicados automaticamente: {subject}.</translation>
    </message>
    <message>
        <source>Spells and spell-like abilities were not imported. They are listed in the notes.</source>
        <translation>As magias e habilidades similares a magia não foram importadas. A lista está nas notas.</translation>
    </message>
    <message>
        <source>Stat block text</source>
        <translation>Texto do bloco de estatísticas</translation>
    </message>
    <message>
        <source>The AC lists no parts, so its {subject} was kept whole and gives no DR.</source>
        <translation>A CA não lista suas parcelas, então o {subject} ficou inteiro e não dá RD.</translation>
    </message>
    <message>
        <source>The XML is damaged or cut short at line {line}. Nothing from there on was read.</source>
        <translation>O XML está danificado ou incompleto na linha {line}. Nada foi lido dali em diante.</translation>
    </message>
    <message>
        <source>The XML is over the limit of {depth} levels or {tags} tags.</source>
        <translation>O XML passa do limite de {depth} níveis ou {tags} marcações.</translation>
    </message>
    <message>
        <source>The block gives 0 hit points. 1 was assumed.</source>
        <translation>O bloco traz 0 Pontos de Acerto. Foi usado 1.</translation>
    </message>
    <message>
        <source>The block has no name. Type one for it.</source>
        <translation>O bloco não tem nome. Digite um.</translation>
    </message>
    <message>
        <source>The file could expand past the limit of {megabytes} MB, so it was not opened.</source>
        <translation>O arquivo poderia se expandir além do limite de {megabytes} MB e não foi aberto.</translation>
    </message>
    <message>
        <source>The file could not be opened ({detail}).</source>
        <translation>Não foi possível abrir o arquivo ({detail}).</translation>
    </message>
    <message>
        <source>The file holds no picture, so the map has a blank background.</source>
        <translation>O arquivo não contém a imagem, por isso o mapa fica com o fundo em branco.</translation>
    </message>
    <message>
        <source>The file is not text in UTF-8, UTF-16 or ANSI. Save it as UTF-8, or paste its text.</source>
        <translation>O arquivo não é texto em UTF-8, UTF-16 nem ANSI. Salve-o como UTF-8 ou cole o texto.</translation>
    </message>
    <message>
        <source>The file is over the limit of {map_megabytes} MB for a map.</source>
        <translation>O arquivo passa do limite de {map_megabytes} MB para um mapa.</translation>
    </message>
    <message>
        <source>The file is over the limit of {table_megabytes} MB. Import it in parts.</source>
        <translation>O arquivo passa do limite de {table_megabytes} MB. Importe-o em partes.</translation>
    </message>
    <message>
        <source>The file was not found.</source>
        <translation>O arquivo não foi encontrado.</translation>
    </message>
    <message>
        <source>The house rule numbers appear here, beside the printed ones, before anything is added.</source>
        <translation>Os números das regras da casa aparecem aqui, ao lado dos originais, antes de qualquer coisa ser adicionada.</translation>
    </message>
    <message>
        <source>The map has a missing or invalid value at {detail}.</source>
        <translation>O mapa tem um valor ausente ou inválido em {detail}.</translation>
    </message>
    <message>
        <source>The map has {detail} lights, over the limit of {lights}.</source>
        <translation>O mapa tem {detail} luzes, acima do limite de {lights}.</translation>
    </message>
    <message>
        <source>The map is damaged or cut short. Export or download it again.</source>
        <translation>O mapa está danificado ou incompleto. Exporte ou baixe de novo.</translation>
    </message>
    <message>
        <source>The map is over the limit of {squares} squares a side or {walls} walls.</source>
        <translation>O mapa passa do limite de {squares} quadrados de lado ou {walls} paredes.</translation>
    </message>
    <message>
        <source>The note at line {line} was not imported, because it is not valid YAML.</source>
        <translation>A nota da linha {line} não foi importada, porque não é um YAML válido.</translation>
    </message>
    <message>
        <source>The note at line {line} was not imported, because its YAML has aliases, or is over the limit of {depth} levels or {note} characters.</source>
        <translation>A nota da linha {line} não foi importada, porque seu YAML tem aliases ou passa do limite de {depth} níveis ou {note} caracteres.</translation>
    </message>
    <message>
        <source>The page is over the limit of {megabytes} MB, {page_tags} tags or {marks} formatting signs. Import it in parts.</source>
        <translation>A página passa do limite de {megabytes} MB, {page_tags} tags ou {marks} sinais de formatação. Importe-a em partes.</translation>
    </message>
    <message>
        <source>The page leaves too many tags open to be read. Copy its text and paste that.</source>
        <translation>A página deixa tags demais abertas para ser lida. Copie o texto dela e cole-o.</translation>
    </message>
    <message>
        <source>The parts of the AC do not add up. An adjustment of {subject} keeps the printed total.</source>
        <translation>A soma das parcelas da CA não bate. Um ajuste de {subject} mantém o total original.</translation>
    </message>
    <message>
        <source>The picture has {detail} pixels, over the limit of {pixels} a side.</source>
        <translation>A imagem tem {detail} pixels, acima do limite de {pixels} de lado.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>A imagem está danificada ou incompleta.</translation>
    </message>
    <message>
        <source>The picture is not a PNG, JPEG or WebP.</source>
        <translation>A imagem não é PNG, JPEG nem WebP.</translation>
    </message>
    <message>
        <source>The portfolio is damaged or cut short. Save it again in Hero Lab.</source>
        <translation>O portfólio está danificado ou incompleto. Salve-o de novo no Hero Lab.</translation>
    </message>
    <message>
        <source>The row at line {line} was not imported, because its quotes or cells do not fit the header.</source>
        <translation>A linha {line} não foi importada, porque suas aspas ou células não batem com o cabeçalho.</translation>
    </message>
    <message>
        <source>The stat block at line {line} was not imported, because one of its numbers is out of range.</source>
        <translation>O bloco da linha {line} não foi importado, pois um de seus números está fora dos limites.</translation>
    </message>
    <message>
        <source>The stat block at line {line} was not imported, because this was not found in it: {detail}.</source>
        <translation>O bloco da linha {line} não foi importado, pois falta nele: {detail}.</translation>
    </message>
    <message>
        <source>The stat block at line {line} was not imported, because {detail} is out of range.</source>
        <translation>O bloco da linha {line} não foi importado, porque {detail} está fora dos limites.</translation>
    </message>
    <message>
        <source>The table has no BAB, so {subject} was worked out from the type and Hit Dice.</source>
        <translation>A tabela não traz o BBA, então {subject} foi calculado pelo tipo e pelos Dados de Vida.</translation>
    </message>
    <message>
        <source>The table lacks these columns: {detail}.</source>
        <translation>Faltam estas colunas na tabela: {detail}.</translation>
    </message>
    <message>
        <source>The text is over the limit of {megabytes} MB or {lines} lines. Import it in parts.</source>
        <translation>O texto passa do limite de {megabytes} MB ou {lines} linhas. Importe-o em partes.</translation>
    </message>
    <message>
        <source>The workbook expands past the limit of {cells} cells, {tags} tags or {unpacked} MB. Delete stray cells far from the table, or import it in parts.</source>
        <translation>Descompactada, a planilha passa do limite de {cells} células, {tags} tags ou {unpacked} MB. Apague as células soltas longe da tabela ou importe-a em partes.</translation>
    </message>
    <message>
        <source>The workbook is damaged, cut short or protected by a password. Save it again.</source>
        <translation>A planilha está danificada, incompleta ou protegida por senha. Salve-a de novo.</translation>
    </message>
    <message>
        <source>There are more than {most} creatures. Import them in parts.</source>
        <translation>Há mais de {most} criaturas. Importe-as em partes.</translation>
    </message>
    <message>
        <source>There is no text to read.</source>
        <translation>Não há texto para ler.</translation>
    </message>
    <message>
        <source>This is a map or a picture. To play on it, drop it on the window.</source>
        <translation>Isto é um mapa ou uma imagem. Para jogar nele, solte o arquivo na janela.</translation>
    </message>
    <message>
        <source>This is a {detail} stat block. Limiar reads Pathfinder 1e blocks.</source>
        <translation>Este é um bloco de estatísticas de {detail}. O Limiar lê blocos de Pathfinder 1e.</translation>
    </message>
    <message>
        <source>This is neither a Hero Lab portfolio nor Combat Manager&apos;s monster XML.</source>
        <translation>Isto não é um portfólio do Hero Lab nem o XML de monstros do Combat Manager.</translation>
    </message>
    <message>
        <source>This is not a Pathfinder stat block. Copy the whole block, from the name down to CMB and CMD.</source>
        <translation>Isto não é um bloco de estatísticas de Pathfinder. Copie o bloco inteiro, do nome até CMB e CMD.</translation>
    </message>
    <message>
        <source>This is not a Universal VTT map, nor a PNG, JPEG or WebP picture.</source>
        <translation>Isto não é um mapa Universal VTT nem uma imagem PNG, JPEG ou WebP.</translation>
    </message>
    <message>
        <source>This is not a sheet exported by Limiar.</source>
        <translation>Isto não é uma ficha exportada pelo Limiar.</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>XP</translation>
    </message>
    <message>
        <source>{subject}: also printed at {detail}, but the sheet keeps one bonus for it.</source>
        <translation>{subject}: também aparece com {detail}, mas a ficha guarda um só bônus para esse ataque.</translation>
    </message>
    <message>
        <source>{subject}: an unknown attack, taken as a natural weapon.</source>
        <translation>{subject}: ataque desconhecido, tratado como arma natural.</translation>
    </message>
    <message>
        <source>{subject}: an unknown attack, taken as a one-handed weapon.</source>
        <translation>{subject}: ataque desconhecido, tratado como arma de uma mão.</translation>
    </message>
    <message>
        <source>{subject}: its numbers could not be read, so it stays as text.</source>
        <translation>{subject}: não foi possível ler seus números, então fica como texto.</translation>
    </message>
    <message>
        <source>{subject}: no attack bonus was found, so it hits with no roll.</source>
        <translation>{subject}: o bônus de ataque não foi encontrado, então acerta sem rolagem.</translation>
    </message>
    <message>
        <source>{subject}: no damage was found.</source>
        <translation>{subject}: nenhum dano foi encontrado.</translation>
    </message>
    <message>
        <source>{subject}: printed as {detail}, but the later attacks follow the BAB.</source>
        <translation>{subject}: o original traz {detail}, mas os ataques seguintes acompanham o BBA.</translation>
    </message>
    <message>
        <source>{subject}: printed as {detail}, but the sheet gives another speed.</source>
        <translation>{subject}: impresso como {detail}, mas a ficha dá outro deslocamento.</translation>
    </message>
    <message>
        <source>{subject}: printed as {detail}, but the sheet&apos;s full attack differs.</source>
        <translation>{subject}: impresso como {detail}, mas o ataque total da ficha é diferente.</translation>
    </message>
    <message>
        <source>{subject}: printed with {detail} of damage, but the sheet gives another amount.</source>
        <translation>{subject}: impresso com {detail} de dano, mas a ficha dá outro valor.</translation>
    </message>
    <message>
        <source>{subject}: put in the off hand with no two-weapon feat, so using both takes the full penalties.</source>
        <translation>{subject}: ficou na mão inábil sem talento de duas armas, então usar as duas sofre as penalidades inteiras.</translation>
    </message>
    <message>
        <source>{subject}: read from its paragraph. Check it against the text.</source>
        <translation>{subject}: habilidade lida a partir da descrição. Confira com o texto.</translation>
    </message>
    <message>
        <source>{subject}: the sheet&apos;s defense differs from the printed one.</source>
        <translation>{subject}: a defesa da ficha difere da impressa.</translation>
    </message>
    <message>
        <source>{subject}: the spreadsheet turned it into a date, “{detail}”, which was ignored.</source>
        <translation>{subject}: a planilha transformou o valor em uma data, “{detail}”, que foi ignorada.</translation>
    </message>
    <message>
        <source>“{subject}” applies only at times and was left out of the AC.</source>
        <translation>“{subject}” só vale em certas situações e ficou fora da CA.</translation>
    </message>
    <message>
        <source>“{subject}” in the AC was taken as an untyped bonus.</source>
        <translation>“{subject}” na CA entrou como bônus sem tipo.</translation>
    </message>
    <message>
        <source>“{subject}” is not applied automatically. It is in the notes.</source>
        <translation>“{subject}” não se aplica automaticamente. Está nas notas.</translation>
    </message>
    <message>
        <source>“{subject}” was not found, so the rules work it out.</source>
        <translation>O bloco não traz “{subject}”, então o valor foi calculado pelas regras.</translation>
    </message>
    <message>
        <source>“{subject}” was not understood. It is in the notes.</source>
        <translation>O trecho “{subject}” não foi entendido. Ele está nas notas.</translation>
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
        <source>Oil</source>
        <translation>Óleo</translation>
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
        <source>Potion</source>
        <translation>Poção</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>Pergaminho</translation>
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
        <source>Wand</source>
        <translation>Varinha</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>Asas</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>A hero point&apos;s bonus</source>
        <translation>Bônus de um Ponto Heróico</translation>
    </message>
    <message>
        <source>A hero point&apos;s reroll, or another target</source>
        <translation>Rolar de novo com um Ponto Heróico, ou outro alvo</translation>
    </message>
    <message>
        <source>After an import, add to the library</source>
        <translation>Depois de importar, guardar na biblioteca</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Em qualquer tela</translation>
    </message>
    <message>
        <source>Attack with the usual weapon</source>
        <translation>Atacar com a arma habitual</translation>
    </message>
    <message>
        <source>Back to the last rule</source>
        <translation>Voltar à regra anterior</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>End the fight, when offered</source>
        <translation>Encerrar o combate, quando oferecido</translation>
    </message>
    <message>
        <source>Give up the import</source>
        <translation>Desistir da importação</translation>
    </message>
    <message>
        <source>Go up to it and attack, with whoever has the turn</source>
        <translation>Ir até ela e atacar, com quem tem o turno</translation>
    </message>
    <message>
        <source>Hand out the loot, when offered</source>
        <translation>Distribuir o espólio, quando oferecido</translation>
    </message>
    <message>
        <source>Hero points</source>
        <translation>Pontos Heróicos</translation>
    </message>
    <message>
        <source>Hide from the players, or reveal</source>
        <translation>Ocultar dos jogadores, ou revelar</translation>
    </message>
    <message>
        <source>Hold to drag the map</source>
        <translation>Segure para arrastar o mapa</translation>
    </message>
    <message>
        <source>Just place the selection</source>
        <translation>Apenas reposicionar a seleção</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Leave out of the import</source>
        <translation>Deixar fora da importação</translation>
    </message>
    <message>
        <source>Leave the fight</source>
        <translation>Tirar do combate</translation>
    </message>
    <message>
        <source>Lower by a square</source>
        <translation>Descer um quadrado</translation>
    </message>
    <message>
        <source>More acts</source>
        <translation>Mais ações</translation>
    </message>
    <message>
        <source>Move the row</source>
        <translation>Mover a linha</translation>
    </message>
    <message>
        <source>Open the menu</source>
        <translation>Abrir o menu</translation>
    </message>
    <message>
        <source>Parry</source>
        <translation>Aparar</translation>
    </message>
    <message>
        <source>Paste stat blocks</source>
        <translation>Colar blocos de estatísticas</translation>
    </message>
    <message>
        <source>Plan the way of whoever has the turn; Enter walks it</source>
        <translation>Traçar o caminho de quem tem o turno; Enter o percorre</translation>
    </message>
    <message>
        <source>Raise by a square</source>
        <translation>Subir um quadrado</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Reveal the attacker, when offered</source>
        <translation>Revelar o atacante, quando oferecido</translation>
    </message>
    <message>
        <source>Roll only this one</source>
        <translation>Rolar só este</translation>
    </message>
    <message>
        <source>Roll, or take the first answer</source>
        <translation>Rolar, ou aceitar a primeira resposta</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Select the next or the previous creature</source>
        <translation>Selecionar a próxima criatura ou a anterior</translation>
    </message>
    <message>
        <source>Single keys work while no text field has the focus.</source>
        <translation>As teclas simples funcionam enquanto nenhum campo de texto está em foco.</translation>
    </message>
    <message>
        <source>Spells and abilities</source>
        <translation>Magias e habilidades</translation>
    </message>
    <message>
        <source>Start the fight, or go to the next turn</source>
        <translation>Começar o combate, ou passar ao próximo turno</translation>
    </message>
    <message>
        <source>Stop attacking, or let time pass</source>
        <translation>Parar de atacar, ou passar o tempo</translation>
    </message>
    <message>
        <source>Surges and first aid</source>
        <translation>Rompantes e primeiros socorros</translation>
    </message>
    <message>
        <source>Take off the grid</source>
        <translation>Tirar da grade</translation>
    </message>
    <message>
        <source>The grid</source>
        <translation>Na grade</translation>
    </message>
    <message>
        <source>The order</source>
        <translation>Na ordem de iniciativa</translation>
    </message>
    <message>
        <source>The other answer, or a passing offer</source>
        <translation>A outra resposta, ou a oferta do momento</translation>
    </message>
    <message>
        <source>The question strip</source>
        <translation>Na faixa de perguntas</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>Com a seleção</translation>
    </message>
    <message>
        <source>The turn</source>
        <translation>No turno</translation>
    </message>
    <message>
        <source>Type damage, or healing after a +</source>
        <translation>Digitar dano, ou cura depois de um +</translation>
    </message>
    <message>
        <source>Type the initiative</source>
        <translation>Digitar a iniciativa</translation>
    </message>
    <message>
        <source>Zoom in or out</source>
        <translation>Aproximar ou afastar</translation>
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
    <name>Lights</name>
    <message>
        <source>A light needs a radius above zero.</source>
        <translation>Uma luz precisa de um raio maior que zero.</translation>
    </message>
    <message>
        <source>A map holds up to {most} lights. Erase one first.</source>
        <translation>Um mapa comporta até {most} luzes. Apague uma antes.</translation>
    </message>
    <message>
        <source>Beyond it the light is dim, out to twice as far.</source>
        <translation>Além dele há penumbra, até o dobro da distância.</translation>
    </message>
    <message>
        <source>Bright radius</source>
        <translation>Raio de luz plena</translation>
    </message>
    <message>
        <source>Campfire</source>
        <translation>Fogueira</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>Vela</translation>
    </message>
    <message>
        <source>Click to add a light or pick one. Drag it to move it, or its ring to resize it.</source>
        <translation>Clique para pôr ou escolher uma luz. Arraste-a para movê-la, ou arraste seu anel para mudar o raio.</translation>
    </message>
    <message>
        <source>Dimly lit</source>
        <translation>Na penumbra</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Lanterna</translation>
    </message>
    <message>
        <source>Sunlit</source>
        <translation>Sob o sol</translation>
    </message>
    <message>
        <source>The map is</source>
        <translation>O mapa está</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Tocha</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translation>No escuro</translation>
    </message>
    <message>
        <source>Well lit</source>
        <translation>Iluminado</translation>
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
        <source>Arcane spell failure, d100 ({rolled})</source>
        <translation>Falha de magia arcana, d100 ({rolled})</translation>
    </message>
    <message>
        <source>Armor hampers the gestures of {who}, and {spell} is wasted.</source>
        <translation>A armadura atrapalha os gestos de {who}, e {spell} se perde.</translation>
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
        <source>Nothing answers the call of {who}, and {spell} is wasted.</source>
        <translation>Nada atende ao chamado de {who}, e {spell} se perde.</translation>
    </message>
    <message>
        <source>Now at {hp} hp</source>
        <translation>Fica com {hp} PA</translation>
    </message>
    <message>
        <source>Numbered as the players see them: {changes}.</source>
        <translation>Numeração conforme os jogadores veem: {changes}.</translation>
    </message>
    <message>
        <source>One cause of {effect} ends for {who}, but another remains.</source>
        <translation>Uma das causas de {effect} termina para {who}, mas resta outra.</translation>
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
        <source>The {effect} of {who} goes out.</source>
        <translation>A {effect} de {who} se apaga.</translation>
    </message>
    <message>
        <source>This part of the log is in “{file}”, which is missing or damaged.</source>
        <translation>Este trecho do registro fica em “{file}”, que sumiu ou está danificado.</translation>
    </message>
    <message>
        <source>To avoid the card&apos;s effect</source>
        <translation>Para evitar o efeito da carta</translation>
    </message>
    <message>
        <source>To break free</source>
        <translation>Para escapar</translation>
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
        <source>To end a spell</source>
        <translation>Para encerrar uma magia</translation>
    </message>
    <message>
        <source>To feint {target}</source>
        <translation>Para fintar {target}</translation>
    </message>
    <message>
        <source>To heal in spite of the affliction</source>
        <translation>Para curar apesar da aflição</translation>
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
        <source>To shake off the effect</source>
        <translation>Para se livrar do efeito</translation>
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
    <message numerus="yes">
        <source>an image is destroyed: %n left</source>
        <translation>
            <numerusform>uma imagem é destruída: resta %n</numerusform>
            <numerusform>uma imagem é destruída: restam %n</numerusform>
        </translation>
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
        <translation>evitado pelo teste</translation>
    </message>
    <message>
        <source>back to normal</source>
        <translation>de volta ao normal</translation>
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
        <translation>reduzido à metade pela evasão</translation>
    </message>
    <message>
        <source>halved by the save</source>
        <translation>reduzido à metade pelo teste</translation>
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
        <source>recovers</source>
        <translation>se restabelece</translation>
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
        <source>{ability} takes effect on {who}: play the rest from its text.</source>
        <translation>{ability} faz efeito em {who}: aplique o resto conforme o texto.</translation>
    </message>
    <message>
        <source>{affliction} has run its course in {who}.</source>
        <translation>{affliction} para de agir em {who}.</translation>
    </message>
    <message>
        <source>{affliction} sets in on {who}.</source>
        <translation>{affliction} se manifesta em {who}.</translation>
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
        <source>{maneuver} by {who} meets only an image of {target}.</source>
        <translation>{maneuver} de {who} encontra só uma imagem de {target}.</translation>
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
        <source>{spell} holds (DC {dc}).</source>
        <translation>A magia {spell} resiste (CD {dc}).</translation>
    </message>
    <message>
        <source>{spell} is dispelled (DC {dc}).</source>
        <translation>A magia {spell} é dissipada (CD {dc}).</translation>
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
        <source>{who} can use {power} again.</source>
        <translation>{who} já pode usar {power} de novo.</translation>
    </message>
    <message>
        <source>{who} cannot hear the words, and {spell} is wasted.</source>
        <translation>{who} erra as palavras por não se ouvir, e a magia {spell} se perde.</translation>
    </message>
    <message>
        <source>{who} cannot see: each square costs double. Running or charging takes Acrobatics DC 10.</source>
        <translation>{who} não enxerga: cada quadrado custa o dobro. Correr ou investir exige Acrobacia CD 10.</translation>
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
        <source>{who} cuts a way out of {target}.</source>
        <translation>{who} abre caminho e sai de dentro de {target}.</translation>
    </message>
    <message>
        <source>{who} deals {target} a coup de grace.</source>
        <translation>{who} dá um Golpe de Misericórdia em {target}.</translation>
    </message>
    <message>
        <source>{who} delays, and may act later in the order.</source>
        <translation>{who} adia o turno e pode agir mais tarde.</translation>
    </message>
    <message numerus="yes">
        <source>{who} dies on losing %n more level(s).</source>
        <translation>
            <numerusform>{who} morre se perder mais %n nível.</numerusform>
            <numerusform>{who} morre se perder mais %n níveis.</numerusform>
        </translation>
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
        <source>{who} drops out of the air.</source>
        <translation>{who} despenca do ar.</translation>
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
        <source>{who} fails to stop {target} with {feat}: {total} against Discipline {against}.</source>
        <translation>{who} não consegue parar {target} com {feat}: {total} contra Disciplina {against}.</translation>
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
        <source>{who} fights off {affliction}.</source>
        <translation>{who} se cura de {affliction}.</translation>
    </message>
    <message>
        <source>{who} fights on below 0 hp, and loses 1 hp.</source>
        <translation>{who} continua lutando abaixo de 0 PA e perde 1 PA.</translation>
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
        <source>{who} had moved {distance}.</source>
        <translation>{who} havia percorrido {distance}.</translation>
    </message>
    <message>
        <source>{who} has a lucid moment and acts normally.</source>
        <translation>{who} tem um momento de lucidez e age normalmente.</translation>
    </message>
    <message>
        <source>{who} has been drained of every level, which is fatal.</source>
        <translation>{who} teve todos os níveis drenados, o que é fatal.</translation>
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
        <source>{who} is rid of the curse of {affliction}, but not yet of the disease.</source>
        <translation>{who} se livra da maldição de {affliction}, mas ainda não da doença.</translation>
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
        <source>{who} knocks the missile aside with {feat}.</source>
        <translation>{who} afasta o projétil com {feat}.</translation>
    </message>
    <message>
        <source>{who} lands.</source>
        <translation>{who} pousa.</translation>
    </message>
    <message>
        <source>{who} latches on to {target}.</source>
        <translation>{who} gruda em {target}.</translation>
    </message>
    <message>
        <source>{who} leaves the fight.</source>
        <translation>{who} sai do combate.</translation>
    </message>
    <message>
        <source>{who} leaves {target} out with {feat}.</source>
        <translation>{who} deixa {target} de fora com {feat}.</translation>
    </message>
    <message>
        <source>{who} lets go of {target}.</source>
        <translation>{who} solta {target}.</translation>
    </message>
    <message>
        <source>{who} lights a {effect}.</source>
        <translation>{who} acende uma {effect}.</translation>
    </message>
    <message>
        <source>{who} looks away from any gaze.</source>
        <translation>{who} desvia o olhar.</translation>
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
        <source>{who} loses {item}, which lands {distance} away.</source>
        <translation>{who} perde {item}, que cai a {distance}.</translation>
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
        <source>{who} now flies {height} up.</source>
        <translation>{who} agora voa a {height} de altura.</translation>
    </message>
    <message>
        <source>{who} now suffers from {effect}.</source>
        <translation>{who} agora sofre de {effect}.</translation>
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
        <source>{who} pulls {target} up to {distance} closer.</source>
        <translation>{who} puxa {target} até {distance} para perto.</translation>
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
    <message numerus="yes">
        <source>{who} splits off {other}: each has %n hit point(s).</source>
        <translation>
            <numerusform>{who} se divide e dá origem a {other}: cada metade tem %n PA.</numerusform>
            <numerusform>{who} se divide e dá origem a {other}: cada metade tem %n PA.</numerusform>
        </translation>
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
        <source>{who} still suffers from {affliction}.</source>
        <translation>{who} ainda sofre de {affliction}.</translation>
    </message>
    <message>
        <source>{who} stops {target} with {feat}: {total} against Discipline {against}.</source>
        <translation>{who} para {target} com {feat}: {total} contra Disciplina {against}.</translation>
    </message>
    <message>
        <source>{who} strikes an image of {target}: {total} against AC {ac}.</source>
        <translation>{who} acerta uma imagem de {target}: {total} contra CA {ac}.</translation>
    </message>
    <message>
        <source>{who} strikes an item of {target}</source>
        <translation>{who} atinge um item de {target}</translation>
    </message>
    <message>
        <source>{who} swallows {target}.</source>
        <translation>{who} engole {target}.</translation>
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
        <source>{who} takes another dose of {affliction}: +2 DC, and it lasts longer.</source>
        <translation>{who} recebe outra dose de {affliction}: +2 na CD, e dura mais.</translation>
    </message>
    <message>
        <source>{who} takes from the loot: {things}.</source>
        <translation>{who} recebe do espólio: {things}.</translation>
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
        <source>{who} takes to the air, {height} up.</source>
        <translation>{who} levanta voo, a {height} de altura.</translation>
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
        <source>{who} teleports.</source>
        <translation>{who} se teletransporta.</translation>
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
        <source>{who} uses {feat} against {target}.</source>
        <translation>{who} usa {feat} contra {target}.</translation>
    </message>
    <message>
        <source>{who} uses {feat}.</source>
        <translation>{who} usa {feat}.</translation>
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
        <source>{who} vanishes from the fight.</source>
        <translation>{who} desaparece do combate.</translation>
    </message>
    <message>
        <source>{who} vanishes: the summoning is over.</source>
        <translation>{who} desaparece: a invocação terminou.</translation>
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
        <source>{who}&apos;s {ability} reaches {target}.</source>
        <translation>{who} atinge {target} com {ability}.</translation>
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
        <source>{zone} burns away where the fire reaches it.</source>
        <translation>{zone} queima onde o fogo alcança.</translation>
    </message>
    <message>
        <source>{zone} is gone.</source>
        <translation>{zone} desaparece.</translation>
    </message>
    <message>
        <source>{zone} reaches {target}.</source>
        <translation>O efeito de {zone} atinge {target}.</translation>
    </message>
    <message>
        <source>{zone} runs out.</source>
        <translation>{zone} chega ao fim.</translation>
    </message>
    <message>
        <source>{zone} takes hold of the area.</source>
        <translation>{zone} toma conta da área.</translation>
    </message>
    <message>
        <source>−10 on rolls, half speed</source>
        <translation>−10 nos testes, ½ deslocamento</translation>
    </message>
</context>
<context>
    <name>LogExport</name>
    <message>
        <source>Export the log</source>
        <translation>Exportar o registro</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Arquivos de texto (*.txt)</translation>
    </message>
    <message>
        <source>The log could not be written to {path} ({cause}). Try another folder.</source>
        <translation>Não foi possível gravar o registro em {path} ({cause}). Tente outra pasta.</translation>
    </message>
    <message>
        <source>log.txt</source>
        <translation>registro.txt</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copy the whole log</source>
        <translation>Copiar todo o registro</translation>
    </message>
    <message>
        <source>Enter opens the numbers of an entry.</source>
        <translation>Enter abre os números de uma entrada.</translation>
    </message>
    <message>
        <source>Explain the numbers</source>
        <translation>Explicar os números</translation>
    </message>
    <message>
        <source>Export the log…</source>
        <translation>Exportar o registro…</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Nothing has happened yet. Start the fight, and each roll is explained here.</source>
        <translation>Nada aconteceu ainda. Comece o combate, e cada rolagem será explicada aqui.</translation>
    </message>
</context>
<context>
    <name>Looks</name>
    <message>
        <source>Fire</source>
        <translation>Fogo</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Névoa</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Energia</translation>
    </message>
    <message>
        <source>Fumes</source>
        <translation>Vapores</translation>
    </message>
    <message>
        <source>Grease</source>
        <translation>Graxa</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Gelo</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>Magia</translation>
    </message>
    <message>
        <source>Plants</source>
        <translation>Plantas</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Sombra</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Pedra</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Teia</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Vento</translation>
    </message>
</context>
<context>
    <name>Loot</name>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Coins: {coins}</source>
        <translation>Moedas: {coins}</translation>
    </message>
    <message>
        <source>Drag an item to a character, or press the character&apos;s number. It arrives stowed.</source>
        <translation>Arraste um item até um personagem, ou tecle o número dele. O item chega guardado.</translation>
    </message>
    <message>
        <source>Give only one</source>
        <translation>Entregar só um</translation>
    </message>
    <message>
        <source>Hand it over</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>Hand out the loot…</source>
        <translation>Distribuir o espólio…</translation>
    </message>
    <message>
        <source>Leave the rest</source>
        <translation>Deixar o resto</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>Espólio</translation>
    </message>
    <message>
        <source>Split the coins</source>
        <translation>Dividir as moedas</translation>
    </message>
    <message>
        <source>There is nothing to hand out. Defeated foes leave their gear as a fight ends.</source>
        <translation>Não há nada a distribuir. Os inimigos derrotados deixam o equipamento ao fim do combate.</translation>
    </message>
    <message>
        <source>Who takes it</source>
        <translation>Quem leva</translation>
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
    <name>Maps</name>
    <message>
        <source>A map holds up to {most} walls, and as many doors. Erase some first.</source>
        <translation>Um mapa comporta até {most} paredes, e outras tantas portas. Apague algumas antes.</translation>
    </message>
    <message>
        <source>Align the grid</source>
        <translation>Alinhar a grade</translation>
    </message>
    <message>
        <source>An endless grid with no walls.

Drop a picture or a Universal VTT file on the window to play on a map.</source>
        <translation>Uma grade sem fim e sem paredes.

Solte uma imagem ou um arquivo Universal VTT na janela para jogar em um mapa.</translation>
    </message>
    <message>
        <source>Blank grid</source>
        <translation>Grade em branco</translation>
    </message>
    <message>
        <source>Brush width</source>
        <translation>Largura do pincel</translation>
    </message>
    <message>
        <source>Change kind</source>
        <translation>Mudar o tipo</translation>
    </message>
    <message>
        <source>Click a wall, or drag, to make a door. Click one to open or close it or, with Change kind, to make it a window, a secret door or a door.</source>
        <translation>Clique numa parede, ou arraste, para criar uma porta. Clique nela para abrir ou fechar ou, em Mudar o tipo, para torná-la janela, porta secreta ou porta.</translation>
    </message>
    <message>
        <source>Click where the party comes in</source>
        <translation>Clique onde o grupo entra</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>Corredor</translation>
    </message>
    <message>
        <source>Delete the map</source>
        <translation>Excluir o mapa</translation>
    </message>
    <message>
        <source>Difficult</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Concluir</translation>
    </message>
    <message>
        <source>Doors where they join</source>
        <translation>Portas nas junções</translation>
    </message>
    <message>
        <source>Drag a box over a few squares of the picture, corner to corner. Arrows nudge it, and Shift with an arrow resizes the squares.</source>
        <translation>Arraste uma caixa sobre alguns quadrados da imagem, de canto a canto. As setas deslocam a imagem, e Shift com uma seta muda o tamanho dos quadrados.</translation>
    </message>
    <message>
        <source>Drag a rectangle to clear it of floor, walls, doors and lights.</source>
        <translation>Arraste um retângulo para tirar dele o chão, as paredes, as portas e as luzes.</translation>
    </message>
    <message>
        <source>Drag a rectangle. Rooms that overlap become one.</source>
        <translation>Arraste um retângulo. Salas sobrepostas viram uma só.</translation>
    </message>
    <message>
        <source>Drag from corner to corner. Shift draws freely.</source>
        <translation>Arraste de um canto a outro. Shift desenha livremente.</translation>
    </message>
    <message>
        <source>Drag from one room or corridor to another.</source>
        <translation>Arraste de uma sala ou corredor até outro.</translation>
    </message>
    <message>
        <source>Drag over the squares. Shift fills a rectangle.</source>
        <translation>Arraste sobre os quadrados. Shift preenche um retângulo.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Desenhar</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Em uso</translation>
    </message>
    <message>
        <source>Its picture, “{file}”, is damaged.</source>
        <translation>A imagem dele, “{file}”, está danificada.</translation>
    </message>
    <message>
        <source>Map name</source>
        <translation>Nome do mapa</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Mapas</translation>
    </message>
    <message>
        <source>Maps and pictures ({pattern})</source>
        <translation>Mapas e imagens ({pattern})</translation>
    </message>
    <message>
        <source>Move the fight here</source>
        <translation>Levar o combate para cá</translation>
    </message>
    <message>
        <source>New blank grid</source>
        <translation>Nova grade em branco</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir um arquivo…</translation>
    </message>
    <message>
        <source>Open a map</source>
        <translation>Abrir um mapa</translation>
    </message>
    <message>
        <source>Open field</source>
        <translation>Campo aberto</translation>
    </message>
    <message>
        <source>Opening a map</source>
        <translation>Abrindo um mapa</translation>
    </message>
    <message>
        <source>Opening “{file}”…</source>
        <translation>Abrindo “{file}”…</translation>
    </message>
    <message>
        <source>Paint ground</source>
        <translation>Pintar o chão</translation>
    </message>
    <message>
        <source>Pixels a square</source>
        <translation>Pixels por quadrado</translation>
    </message>
    <message>
        <source>Place the party</source>
        <translation>Posicionar o grupo</translation>
    </message>
    <message>
        <source>Preview of the map</source>
        <translation>Prévia do mapa</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Shift fills a rectangle. Bushes, rubble and water are difficult, and ice is slippery.</source>
        <translation>Shift preenche um retângulo. Arbustos, entulho e água são terreno difícil, e o gelo é escorregadio.</translation>
    </message>
    <message>
        <source>Show it to the players</source>
        <translation>Mostrar aos jogadores</translation>
    </message>
    <message>
        <source>Slippery</source>
        <translation>Escorregadio</translation>
    </message>
    <message>
        <source>Squares across the picture</source>
        <translation>Quadrados na largura da imagem</translation>
    </message>
    <message>
        <source>Squares along the box</source>
        <translation>Quadrados no lado da caixa</translation>
    </message>
    <message>
        <source>The map “{name}” has a blank background. {problem}</source>
        <translation>O mapa “{name}” está com o fundo em branco. {problem}</translation>
    </message>
    <message>
        <source>The players do not see “{name}” yet. Set the scene, then show it.</source>
        <translation>Os jogadores ainda não veem “{name}”. Prepare a cena antes de mostrá-la.</translation>
    </message>
    <message>
        <source>Type a name for the map.</source>
        <translation>Digite um nome para o mapa.</translation>
    </message>
    <message>
        <source>Without doors, they open into each other.</source>
        <translation>Sem portas, a passagem fica aberta.</translation>
    </message>
    <message>
        <source>{key} erases. With no mouse: arrows, and Enter to begin and to end.</source>
        <translation>{key} apaga. Sem mouse: setas, e Enter para começar e terminar.</translation>
    </message>
    <message>
        <source>“{file}” was not opened. {problem}</source>
        <translation>Não foi possível abrir “{file}”. {problem}</translation>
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
        <source>Magic</source>
        <comment>an immunity</comment>
        <translation>Magia</translation>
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
    <name>Options</name>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Checks and surges</source>
        <translation>Testes e Rompantes</translation>
    </message>
    <message>
        <source>Defenses</source>
        <translation>Defesas</translation>
    </message>
</context>
<context>
    <name>Palette</name>
    <message>
        <source>A spell&apos;s effect, with no caster and no save.</source>
        <translation>O efeito de uma magia, sem conjurador e sem teste.</translation>
    </message>
    <message>
        <source>Another of your effects has that name.</source>
        <translation>Outro efeito seu já tem esse nome.</translation>
    </message>
    <message>
        <source>CL</source>
        <translation>NC</translation>
    </message>
    <message>
        <source>Caster level of the spells. Left blank, it is the least for each.</source>
        <translation>Nível de conjurador das magias. Em branco, é o mínimo de cada uma.</translation>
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
        <source>Search conditions</source>
        <translation>Buscar condições</translation>
    </message>
    <message>
        <source>Search or drag a condition…</source>
        <translation>Busque ou arraste uma condição…</translation>
    </message>
    <message>
        <source>Select a creature first, or drag the condition to it.</source>
        <translation>Selecione uma criatura antes, ou arraste a condição até ela.</translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>Read the rule: {about}</source>
        <translation>Ler a regra: {about}</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regra</translation>
    </message>
    <message>
        <source>The rest</source>
        <translation>O restante</translation>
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
    <name>Party</name>
    <message>
        <source>Click a number to see its terms, or a name to open its sheet.</source>
        <translation>Clique em um número para ver suas parcelas, ou em um nome para abrir a ficha.</translation>
    </message>
    <message>
        <source>L{level}: {left}</source>
        <translation>{level}º: {left}</translation>
    </message>
    <message>
        <source>Party overview</source>
        <translation>Visão geral do grupo</translation>
    </message>
    <message>
        <source>Passive skills</source>
        <translation>Perícias passivas</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Recursos</translation>
    </message>
    <message>
        <source>Spell slots</source>
        <translation>Espaços de magia</translation>
    </message>
    <message>
        <source>There is no party yet. Create a character to begin.</source>
        <translation>Ainda não há grupo. Crie um personagem para começar.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>About to fall</source>
        <translation>Prestes a cair</translation>
    </message>
    <message>
        <source>Badly hurt</source>
        <translation>Ferimentos graves</translation>
    </message>
    <message>
        <source>Close the players&apos; screen</source>
        <translation>Fechar a tela dos jogadores</translation>
    </message>
    <message>
        <source>Copy my view</source>
        <translation>Copiar minha vista</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Sem vida</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Monitor</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Fora de combate</translation>
    </message>
    <message>
        <source>Drag or use the arrows to move it; the wheel, + and − zoom; F fits the map.</source>
        <translation>Arraste ou use as setas para mover; a roda, + e − dão zoom; F enquadra o mapa.</translation>
    </message>
    <message>
        <source>Fit the map</source>
        <translation>Enquadrar o mapa</translation>
    </message>
    <message>
        <source>Follow the action</source>
        <translation>Seguir a ação</translation>
    </message>
    <message>
        <source>Full screen on {name}</source>
        <translation>Tela cheia em {name}</translation>
    </message>
    <message>
        <source>Hurt</source>
        <translation>Ferimentos leves</translation>
    </message>
    <message>
        <source>In a window</source>
        <translation>Em uma janela</translation>
    </message>
    <message>
        <source>Last action</source>
        <translation>Última ação</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Nobody in sight yet</source>
        <translation>Ninguém à vista ainda</translation>
    </message>
    <message>
        <source>Now acting: {name}</source>
        <translation>Vez de {name}</translation>
    </message>
    <message>
        <source>On the scene</source>
        <translation>Em cena</translation>
    </message>
    <message>
        <source>Players&apos; screen</source>
        <translation>Tela dos jogadores</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Rodada {number}</translation>
    </message>
    <message>
        <source>Surprise round</source>
        <translation>Rodada surpresa</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamanho do texto</translation>
    </message>
    <message>
        <source>Turn order</source>
        <translation>Ordem de iniciativa</translation>
    </message>
    <message>
        <source>Unhurt</source>
        <translation>Sem ferimentos</translation>
    </message>
    <message>
        <source>What the players see</source>
        <translation>O que os jogadores veem</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Aproximar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Afastar</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation>e mais {count}</translation>
    </message>
</context>
<context>
    <name>Powers</name>
    <message>
        <source>Abilities</source>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Ação</translation>
    </message>
    <message>
        <source>Add the slots of another class</source>
        <translation>Adicionar os espaços de outra classe</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Área</translation>
    </message>
    <message>
        <source>Cast defensively</source>
        <translation>Conjurar na defensiva</translation>
    </message>
    <message>
        <source>Caster level {level} · {ability}</source>
        <translation>Nível de conjurador {level} · {ability}</translation>
    </message>
    <message>
        <source>Caster level, casting ability and slots</source>
        <translation>Nível de conjurador, atributo de conjuração e espaços</translation>
    </message>
    <message>
        <source>Click one to change it. Enter uses it on the targets that you pick.</source>
        <translation>Clique em uma para alterá-la. Enter a usa nos alvos que você escolher.</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Componentes</translation>
    </message>
    <message>
        <source>DC {dc}</source>
        <translation>CD {dc}</translation>
    </message>
    <message>
        <source>Descriptors</source>
        <translation>Descritores</translation>
    </message>
    <message>
        <source>Domain or school slots</source>
        <translation>Espaços de domínio ou escola</translation>
    </message>
    <message>
        <source>Fixed DC</source>
        <translation>CD fixa</translation>
    </message>
    <message>
        <source>It also works on objects</source>
        <translation>Também afeta objetos</translation>
    </message>
    <message>
        <source>It heals with</source>
        <translation>Cura com</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <translation>Círculo {level}</translation>
    </message>
    <message>
        <source>Level {level}:</source>
        <translation>Círculo {level}:</translation>
    </message>
    <message>
        <source>Name of the other class</source>
        <translation>Nome da outra classe</translation>
    </message>
    <message>
        <source>Name of the spell or ability</source>
        <translation>Nome da magia ou habilidade</translation>
    </message>
    <message>
        <source>Other class</source>
        <translation>Outra classe</translation>
    </message>
    <message>
        <source>Remove the slots of this class</source>
        <translation>Remover os espaços desta classe</translation>
    </message>
    <message>
        <source>Remove this spell or ability</source>
        <translation>Remover esta magia ou habilidade</translation>
    </message>
    <message>
        <source>Save DC</source>
        <translation>CD para resistir</translation>
    </message>
    <message>
        <source>Saving throw</source>
        <translation>Teste de resistência</translation>
    </message>
    <message>
        <source>Size of the area</source>
        <translation>Tamanho da área</translation>
    </message>
    <message>
        <source>Slots a day. Spells of a level left at 0 are not counted.</source>
        <translation>Espaços por dia. Em um círculo com 0, as magias gastas não são contadas.</translation>
    </message>
    <message>
        <source>Spell level</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Spell resistance applies</source>
        <translation>Permite resistência à magia</translation>
    </message>
    <message>
        <source>Spells and abilities</source>
        <translation>Magias e habilidades</translation>
    </message>
    <message>
        <source>Temporary hit points</source>
        <translation>PA temporários</translation>
    </message>
    <message>
        <source>The caster level is 0. Set it and the casting ability, above.</source>
        <translation>O nível de conjurador está em 0. Defina-o acima, junto com o atributo de conjuração.</translation>
    </message>
    <message>
        <source>The healer pays the surge</source>
        <translation>Quem cura gasta o Rompante</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message numerus="yes">
        <source>%n step(s) left to climb</source>
        <translation>
            <numerusform>resta %n passo a subir</numerusform>
            <numerusform>restam %n passos a subir</numerusform>
        </translation>
    </message>
    <message>
        <source>Also: {names}</source>
        <translation>Também: {names}</translation>
    </message>
    <message>
        <source>Unchanged: {names}</source>
        <translation>Sem mudança: {names}</translation>
    </message>
    <message>
        <source>hp</source>
        <translation>PA</translation>
    </message>
    <message>
        <source>loses {effect}</source>
        <translation>perde {effect}</translation>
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
    <message>
        <source>vanishes</source>
        <translation>desaparece</translation>
    </message>
</context>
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
        <source>Action: {cost}</source>
        <translation>Ação: {cost}</translation>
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
        <source>DC</source>
        <translation>CD</translation>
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
        <source>Duration</source>
        <translation>Duração</translation>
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
        <source>None of these creatures has spells.</source>
        <translation>Nenhuma destas criaturas tem magias.</translation>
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
        <source>Spell</source>
        <translation>Magia</translation>
    </message>
    <message>
        <source>Spell cards</source>
        <translation>Cartas de magia</translation>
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
        <source>Too slow for a fight</source>
        <translation>Lenta demais para um combate</translation>
    </message>
    <message>
        <source>Two weapons: {attacks}</source>
        <translation>Duas armas: {attacks}</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Usos</translation>
    </message>
    <message>
        <source>Vital Strike {dice}</source>
        <translation>Golpe Vital {dice}</translation>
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
        <source>as armor, it gives AC {ac} and DR {dr}</source>
        <translation>como armadura, dá CA {ac} e RD {dr}</translation>
    </message>
    <message>
        <source>constant bonuses are already in the totals</source>
        <translation>os bônus constantes já estão nos totais</translation>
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
        <source>“{file}” has no sheets to print.</source>
        <translation>“{file}” não tem fichas para imprimir.</translation>
    </message>
</context>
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
        <source>A free maneuver, which does not provoke.</source>
        <translation>Uma manobra livre, que não provoca.</translation>
    </message>
    <message>
        <source>A hero point can still change a roll.</source>
        <translation>Um Ponto Heróico ainda pode mudar uma rolagem.</translation>
    </message>
    <message>
        <source>A maneuver, in place of its attack of opportunity.</source>
        <translation>Uma manobra, no lugar do ataque de oportunidade.</translation>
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
        <source>An attack of opportunity takes −4, and gives up the save.</source>
        <translation>O ataque de oportunidade sofre −4 e abre mão do teste de resistência.</translation>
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
        <source>Change the spells of {who}</source>
        <translation>Trocar as magias de {who}</translation>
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
        <source>Do not try</source>
        <translation>Não tentar</translation>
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
        <source>Does anything answer the call of {who}?</source>
        <translation>Algo atende ao chamado de {who}?</translation>
    </message>
    <message>
        <source>Does {who} accept the healing?</source>
        <translation>{who} aceita a cura?</translation>
    </message>
    <message>
        <source>Does {who} cleave into another foe?</source>
        <translation>{who} usa Trespassar em outro oponente?</translation>
    </message>
    <message>
        <source>Does {who} force {target} to move?</source>
        <translation>{who} força {target} a se mover?</translation>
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
        <source>Does {who} strike {target}, or an image?</source>
        <translation>{who} acerta {target} ou uma imagem?</translation>
    </message>
    <message>
        <source>Does {who} swallow {target}?</source>
        <translation>{who} engole {target}?</translation>
    </message>
    <message>
        <source>Does {who} take a second wind?</source>
        <translation>{who} reage com Fôlego?</translation>
    </message>
    <message>
        <source>Does {who} try to stop {target}?</source>
        <translation>{who} tenta deter {target}?</translation>
    </message>
    <message>
        <source>Does {who} use a feat against {target}?</source>
        <translation>{who} usa um talento contra {target}?</translation>
    </message>
    <message>
        <source>Does {who} use a feat?</source>
        <translation>{who} usa um talento?</translation>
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
        <source>Farther away</source>
        <translation>Está mais longe</translation>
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
        <source>Heal {value} hp</source>
        <translation>Curar {value} PA</translation>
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
        <source>Is {who} within {distance} of {target}?</source>
        <translation>{who} está a até {distance} de {target}?</translation>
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
        <source>It costs a healing surge, and most of it would be wasted.</source>
        <translation>Custa um Rompante, e a maior parte da cura seria desperdiçada.</translation>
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
        <source>Not now</source>
        <translation>Agora não</translation>
    </message>
    <message>
        <source>One beside the foe just hit. It costs 2 AC until its next turn.</source>
        <translation>Um que esteja ao lado do atingido. Custa 2 de CA até o próximo turno.</translation>
    </message>
    <message>
        <source>One hero point, once a story arc: unconscious and stable instead of dead.</source>
        <translation>Um Ponto Heróico, uma vez por arco: em vez de morrer, fica inconsciente e estável.</translation>
    </message>
    <message>
        <source>Only a 1 finds the real one.</source>
        <translation>Só um 1 encontra o verdadeiro.</translation>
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
        <source>Roll the save</source>
        <translation>Rolar a resistência</translation>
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
        <source>Still dying: {who}. Give first aid before time passes.</source>
        <translation>Ainda morrendo: {who}. Preste primeiros socorros antes de passar o tempo.</translation>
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
        <source>Swallow</source>
        <translation>Engolir</translation>
    </message>
    <message>
        <source>Switch off {feat} for {who}</source>
        <translation>Desligar {feat} de {who}</translation>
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
        <source>The defeated left gear or coins.</source>
        <translation>Os derrotados deixaram equipamento ou moedas.</translation>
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
        <source>The grapple check takes its standard action. Without it, the grapple ends.</source>
        <translation>O teste de agarrar gasta a ação padrão. Sem ele, a presa se solta.</translation>
    </message>
    <message>
        <source>The players still cannot see {who}.</source>
        <translation>Os jogadores ainda não veem {who}.</translation>
    </message>
    <message>
        <source>The strongest that it can</source>
        <translation>A mais forte que conseguir</translation>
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
        <source>Try it</source>
        <translation>Tentar</translation>
    </message>
    <message>
        <source>Try to grab</source>
        <translation>Tentar agarrar</translation>
    </message>
    <message>
        <source>Vital Strike</source>
        <translation>Golpe Vital</translation>
    </message>
    <message>
        <source>Vital Strike adds the weapon&apos;s dice to this one blow, and goes with none of the others.</source>
        <translation>O Golpe Vital soma os dados da arma a este único golpe, e não se combina com os outros.</translation>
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
        <source>Which does {who} choose?</source>
        <translation>O que {who} escolhe?</translation>
    </message>
    <message>
        <source>Which feat does {who} use against {target}?</source>
        <translation>Qual talento {who} usa contra {target}?</translation>
    </message>
    <message>
        <source>Which prepared spell does {who} give up?</source>
        <translation>De qual magia preparada {who} abre mão?</translation>
    </message>
    <message>
        <source>Which spell on {target} does {who} try to dispel?</source>
        <translation>Qual magia em {target} {who} tenta dissipar?</translation>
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
        <source>Within it</source>
        <translation>Está</translation>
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
        <source>Yesterday&apos;s spells are prepared again.</source>
        <translation>As magias de ontem foram preparadas de novo.</translation>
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
        <source>{item} (level {value})</source>
        <translation>{item} (círculo {value})</translation>
    </message>
    <message>
        <source>{number} is not an answer here. Pick one of the buttons.</source>
        <translation>{number} não é resposta aqui. Escolha um dos botões.</translation>
    </message>
    <message>
        <source>{offer} ({roll}, now {rolled})</source>
        <translation>{offer} ({roll}, agora {rolled})</translation>
    </message>
    <message>
        <source>{target} is about to die. Does {who} step in?</source>
        <translation>{target} vai morrer. {who} intervém?</translation>
    </message>
    <message>
        <source>{target} is about to trample {who}. Dodge, or strike?</source>
        <translation>{target} vai atropelar {who}. Desviar ou atacar?</translation>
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
        <source>{who} rolls a caster level check to end a spell</source>
        <translation>{who} rola nível de conjurador para encerrar uma magia</translation>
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
        <source>{who} rolls for the duration</source>
        <translation>{who} rola a duração</translation>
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
        <source>{who} tries to cast in armor</source>
        <translation>{who} tenta conjurar de armadura</translation>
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
    <name>Reference</name>
    <message numerus="yes">
        <source>%n result(s)</source>
        <translation>
            <numerusform>%n resultado</numerusform>
            <numerusform>%n resultados</numerusform>
        </translation>
    </message>
    <message>
        <source>At caster level {level}, with no ability bonus: {effect}.</source>
        <translation>No nível de conjurador {level}, sem bônus de atributo: {effect}.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Voltar ao jogo</translation>
    </message>
    <message>
        <source>Casting time</source>
        <translation>Tempo de conjuração</translation>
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
        <source>In Portuguese</source>
        <translation>Em inglês</translation>
    </message>
    <message>
        <source>Limiar plays part of this spell, and the GM plays the rest.</source>
        <translation>O Limiar aplica parte desta magia, e o mestre resolve o resto.</translation>
    </message>
    <message>
        <source>Limiar plays this spell by the rules.</source>
        <translation>O Limiar aplica esta magia pelas regras.</translation>
    </message>
    <message>
        <source>Limiar spends the slot and logs this spell, and the GM plays it.</source>
        <translation>O Limiar gasta o espaço e registra esta magia, e o mestre a resolve.</translation>
    </message>
    <message>
        <source>List of spells</source>
        <translation>Lista de magias</translation>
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
    <message>
        <source>can be dismissed</source>
        <translation>pode ser encerrada</translation>
    </message>
    <message>
        <source>instantaneous</source>
        <translation>instantânea</translation>
    </message>
    <message>
        <source>no</source>
        <translation>não</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nenhum</translation>
    </message>
    <message>
        <source>permanent</source>
        <translation>permanente</translation>
    </message>
    <message>
        <source>see below</source>
        <translation>veja abaixo</translation>
    </message>
    <message>
        <source>special</source>
        <translation>especial</translation>
    </message>
    <message>
        <source>too long for a fight</source>
        <translation>longo demais para um combate</translation>
    </message>
    <message>
        <source>while its caster concentrates</source>
        <translation>enquanto o conjurador se concentrar</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sim</translation>
    </message>
    <message>
        <source>{amount} a level</source>
        <translation>{amount} por nível</translation>
    </message>
    <message>
        <source>{amount} every {levels} levels</source>
        <translation>{amount} a cada {levels} níveis</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>A wall gives {other} total cover from {who}.</source>
        <translation>Uma parede dá a {other} cobertura total contra {who}.</translation>
    </message>
    <message>
        <source>A wall stands between {who} and where {item} is aimed.</source>
        <translation>Há uma parede entre {who} e o ponto visado por {item}.</translation>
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
        <source>Fortification makes it an ordinary hit on {who} (d100: {value}).</source>
        <translation>A fortificação torna comum o golpe em {who} (d100: {value}).</translation>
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
        <source>Nothing that {who} does can reach {other}: force or another plane lies between them.</source>
        <translation>Nada do que {who} faz alcança {other}: há uma barreira de energia ou outro plano no caminho.</translation>
    </message>
    <message>
        <source>Play has moved on, and that roll can no longer be changed.</source>
        <translation>O jogo já seguiu, e essa rolagem não pode mais ser mudada.</translation>
    </message>
    <message>
        <source>That creature, effect or item is no longer there.</source>
        <translation>Essa criatura, efeito ou item não existe mais.</translation>
    </message>
    <message>
        <source>That is too many targets for {item}: the most is {count}.</source>
        <translation>São alvos demais para {item}: o máximo é {count}.</translation>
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
        <source>That spot is {distance} away, and {who} reaches only {most}.</source>
        <translation>Esse ponto está a {distance}, e {who} só alcança {most}.</translation>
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
        <source>{cause} is tied to {who}, and cannot be passed on.</source>
        <translation>{cause} só vale para {who} e não pode passar a outra criatura.</translation>
    </message>
    <message>
        <source>{item} has no effect on {who}.</source>
        <translation>{item} não afeta {who}.</translation>
    </message>
    <message>
        <source>{item} takes too long for {who} to cast in a fight.</source>
        <translation>{item} demora demais para {who} conjurar em combate.</translation>
    </message>
    <message>
        <source>{item} was flung out of reach: {who} must walk to it first.</source>
        <translation>{item} foi parar fora do alcance: {who} precisa andar até lá primeiro.</translation>
    </message>
    <message>
        <source>{item} works only on a caster&apos;s own spells, up to level {value}.</source>
        <translation>{item} só serve para as magias do próprio conjurador, até o {value}º círculo.</translation>
    </message>
    <message>
        <source>{item} works only on its caster, {who}.</source>
        <translation>{item} só funciona em quem a conjura, {who}.</translation>
    </message>
    <message>
        <source>{item}, from {who}, is lost in a blink between planes (d100: {value}).</source>
        <translation>{item}, de {who}, se perde num piscar entre os planos (d100: {value}).</translation>
    </message>
    <message>
        <source>{other} is too close for the reach weapon of {who}.</source>
        <translation>{other} está perto demais para a arma de haste de {who}.</translation>
    </message>
    <message>
        <source>{other} is {distance} away, and {who} reaches only {most} with {item}.</source>
        <translation>{other} está a {distance}, e {who} só alcança {most} com {item}.</translation>
    </message>
    <message>
        <source>{other} is {distance} away, and {who} reaches only {most}.</source>
        <translation>{other} está a {distance}, e {who} só alcança {most}.</translation>
    </message>
    <message>
        <source>{who} already has {cause}, for at least as long.</source>
        <translation>{who} já tem {cause}, por tempo igual ou maior.</translation>
    </message>
    <message>
        <source>{who} can go {most} and still attack, and finds no way to {other}, nor a charge.</source>
        <translation>{who} pode andar {most} e ainda atacar, e não tem caminho nem investida até {other}.</translation>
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
        <source>{who} cannot cast {item} in silence: it needs words.</source>
        <translation>{who} não pode conjurar {item} no silêncio: a magia exige palavras.</translation>
    </message>
    <message>
        <source>{who} cannot cast {item} while pinned: it needs gestures, materials or a focus.</source>
        <translation>{who} não pode conjurar {item} com a condição Imobilizado: a magia exige gestos, materiais ou foco.</translation>
    </message>
    <message>
        <source>{who} cannot cast {item} while strangled: it needs words.</source>
        <translation>{who} não pode conjurar {item} sob estrangulamento: a magia exige palavras.</translation>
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
        <source>{who} cannot swallow {other}: the prey must be small enough and held since the turn began, and the stomach whole.</source>
        <translation>{who} não pode engolir {other}: a presa precisa caber e estar agarrada desde o início do turno, e o estômago precisa estar inteiro.</translation>
    </message>
    <message>
        <source>{who} cannot take a 5-foot step and make any other movement in one turn.</source>
        <translation>{who} não pode dar um passo de ajuste e fazer outro movimento no mesmo turno.</translation>
    </message>
    <message>
        <source>{who} cannot take a 5-foot step: it does not see the ground.</source>
        <translation>{who} não pode dar um passo de ajuste: não enxerga o chão.</translation>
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
        <source>{who} cannot use {item} in a stomach: it takes a light slashing or piercing weapon, or a natural one.</source>
        <translation>{who} não pode usar {item} dentro de um estômago: só serve uma arma leve de corte ou perfuração, ou uma arma natural.</translation>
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
        <source>{who} failed against the sanctuary, and cannot attack {other} while it lasts.</source>
        <translation>{who} falhou contra o santuário e não pode atacar {other} enquanto ele durar.</translation>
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
        <source>{who} has no power called {item}.</source>
        <translation>{who} não tem nenhum poder chamado {item}.</translation>
    </message>
    <message>
        <source>{who} has no slots of level {value}, which {item} would take.</source>
        <translation>{who} não tem espaços de círculo {value}, que {item} exigiria.</translation>
    </message>
    <message>
        <source>{who} has no spell to end.</source>
        <translation>{who} não tem magia a encerrar.</translation>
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
        <source>{who} has not prepared {item} today.</source>
        <translation>{who} não preparou {item} hoje.</translation>
    </message>
    <message>
        <source>{who} has nothing left of {item}.</source>
        <translation>{who} já esgotou {item}.</translation>
    </message>
    <message>
        <source>{who} has only temporary steps, which go when their cause ends.</source>
        <translation>{who} só tem passos temporários, que somem quando a causa acaba.</translation>
    </message>
    <message>
        <source>{who} is a cloud of mist, with no attacks or abilities.</source>
        <translation>{who} está em forma de névoa, sem ataques nem habilidades.</translation>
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
        <source>{who} is anchored, and cannot teleport.</source>
        <translation>{who} está sob uma âncora e não pode se teletransportar.</translation>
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
        <source>{who} is in no state to cast {item}.</source>
        <translation>{who} não está em condições de conjurar {item}.</translation>
    </message>
    <message>
        <source>{who} is in total defense, and so makes no attacks of opportunity.</source>
        <translation>{who} está em Defesa Total, por isso não faz ataques de oportunidade.</translation>
    </message>
    <message>
        <source>{who} is inside {other}, cut off from everyone else.</source>
        <translation>{who} está dentro de {other}, sem contato com mais ninguém.</translation>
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
        <source>{who} is powerless and cannot attack.</source>
        <translation>{who} está impotente e não pode atacar.</translation>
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
        <source>{who} is too tired for {item}.</source>
        <translation>{who} não tem fôlego para {item}.</translation>
    </message>
    <message>
        <source>{who} lacks that ability score, or is immune to ability damage.</source>
        <translation>{who} não tem esse atributo ou é imune a dano de atributo.</translation>
    </message>
    <message>
        <source>{who} lacks the feat to change {item} as it is cast.</source>
        <translation>{who} não tem o talento para alterar {item} ao conjurar.</translation>
    </message>
    <message>
        <source>{who} loses this turn (d100: {value}).</source>
        <translation>{who} perde este turno (d100: {value}).</translation>
    </message>
    <message>
        <source>{who} must be wounded before using {item}.</source>
        <translation>{who} precisa sofrer um ferimento antes de usar {item}.</translation>
    </message>
    <message>
        <source>{who} must draw {item} first, and has no move action to spare for it.</source>
        <translation>{who} precisa sacar {item} antes, e não sobra ação de movimento para isso.</translation>
    </message>
    <message>
        <source>{who} must pick a target for {item}.</source>
        <translation>{who} precisa escolher um alvo para {item}.</translation>
    </message>
    <message>
        <source>{who} must pick an ally to aid, and a foe of that ally.</source>
        <translation>{who} precisa escolher um aliado para auxiliar e um oponente dele.</translation>
    </message>
    <message>
        <source>{who} must wait {wait} to use {item} again.</source>
        <translation>{who} precisa esperar {wait} para usar {item} de novo.</translation>
    </message>
    <message>
        <source>{who} uses {item} only in a full attack: it is a secondary weapon.</source>
        <translation>{who} só usa {item} em um ataque total: é uma arma secundária.</translation>
    </message>
    <message>
        <source>{who} uses {item} only in a pounce, or on a foe held since the turn began.</source>
        <translation>{who} só usa {item} em um bote, ou contra quem está agarrado desde o início do turno.</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>An image!</source>
        <translation>Imagem!</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Concealed!</source>
        <translation>Camuflado!</translation>
    </message>
    <message>
        <source>Critical!</source>
        <translation>Decisivo!</translation>
    </message>
    <message>
        <source>Failed!</source>
        <translation>Falhou!</translation>
    </message>
    <message>
        <source>Fumble!</source>
        <translation>Falha crítica!</translation>
    </message>
    <message>
        <source>Healed</source>
        <translation>Curado</translation>
    </message>
    <message>
        <source>Hit!</source>
        <translation>Acertou!</translation>
    </message>
    <message>
        <source>Miss!</source>
        <translation>Errou!</translation>
    </message>
    <message>
        <source>Parried!</source>
        <translation>Aparou!</translation>
    </message>
    <message>
        <source>Resisted (SR)</source>
        <translation>Resistiu (RM)</translation>
    </message>
    <message>
        <source>Saved!</source>
        <translation>Resistiu!</translation>
    </message>
    <message>
        <source>Struck</source>
        <translation>Atingido</translation>
    </message>
    <message>
        <source>Unharmed</source>
        <translation>Sem dano</translation>
    </message>
    <message>
        <source>nonlethal</source>
        <translation>não letal</translation>
    </message>
    <message>
        <source>{who} attacks {target}</source>
        <translation>{who} ataca {target}</translation>
    </message>
    <message>
        <source>{who} attacks {target} (opportunity)</source>
        <translation>{who} ataca {target} (oportunidade)</translation>
    </message>
    <message>
        <source>{who} casts a spell</source>
        <translation>{who} conjura uma magia</translation>
    </message>
    <message>
        <source>{who} casts {power}</source>
        <translation>{who} conjura {power}</translation>
    </message>
    <message>
        <source>{who} casts {power} on {target}</source>
        <translation>{who} conjura {power} em {target}</translation>
    </message>
    <message>
        <source>{who} charges</source>
        <translation>{who} faz uma Investida</translation>
    </message>
    <message>
        <source>{who} deals {target} a coup de grace</source>
        <translation>{who} dá um Golpe de Misericórdia em {target}</translation>
    </message>
    <message>
        <source>{who} drops prone</source>
        <translation>{who} se joga no chão</translation>
    </message>
    <message>
        <source>{who} flees in panic</source>
        <translation>{who} foge em Pânico</translation>
    </message>
    <message>
        <source>{who} grapples with {target}</source>
        <translation>{who} se atraca com {target}</translation>
    </message>
    <message>
        <source>{who} runs</source>
        <translation>{who} corre</translation>
    </message>
    <message>
        <source>{who} stands up</source>
        <translation>{who} se levanta</translation>
    </message>
    <message>
        <source>{who} strikes at an item of {target}</source>
        <translation>{who} golpeia um item de {target}</translation>
    </message>
    <message>
        <source>{who} takes a second wind</source>
        <translation>{who} toma Fôlego</translation>
    </message>
    <message>
        <source>{who} takes total defense</source>
        <translation>{who} entra em Defesa Total</translation>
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
        <source>{who} tries to disarm {target}</source>
        <translation>{who} tenta desarmar {target}</translation>
    </message>
    <message>
        <source>{who} tries to trip {target}</source>
        <translation>{who} tenta derrubar {target}</translation>
    </message>
    <message>
        <source>{who} uses an ability</source>
        <translation>{who} usa uma habilidade</translation>
    </message>
    <message>
        <source>{who} uses {power}</source>
        <translation>{who} usa {power}</translation>
    </message>
    <message>
        <source>{who} uses {power} on {target}</source>
        <translation>{who} usa {power} em {target}</translation>
    </message>
    <message>
        <source>{who} withdraws</source>
        <translation>{who} recua</translation>
    </message>
    <message>
        <source>↑ Step</source>
        <translation>↑ Passo</translation>
    </message>
    <message>
        <source>↓ Step</source>
        <translation>↓ Passo</translation>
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
    <name>Roster</name>
    <message>
        <source>Add to the fight</source>
        <translation>Adicionar ao combate</translation>
    </message>
    <message>
        <source>Companions</source>
        <translation>Companheiros</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Export to a file…</source>
        <translation>Exportar para arquivo…</translation>
    </message>
    <message>
        <source>Import a sheet file…</source>
        <translation>Importar arquivo de ficha…</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monstros</translation>
    </message>
    <message>
        <source>NPCs</source>
        <translation>NPCs</translation>
    </message>
    <message>
        <source>New NPC</source>
        <translation>Novo NPC</translation>
    </message>
    <message>
        <source>New character</source>
        <translation>Novo personagem</translation>
    </message>
    <message>
        <source>New companion</source>
        <translation>Novo companheiro</translation>
    </message>
    <message>
        <source>New monster</source>
        <translation>Novo monstro</translation>
    </message>
    <message>
        <source>No sheet is open</source>
        <translation>Nenhuma ficha aberta</translation>
    </message>
    <message>
        <source>Nobody here yet. Create a sheet below, or paste a stat block.</source>
        <translation>Ainda não há ninguém aqui. Crie uma ficha abaixo ou cole um bloco de estatísticas.</translation>
    </message>
    <message>
        <source>Nobody matches that search.</source>
        <translation>Ninguém encontrado nessa busca.</translation>
    </message>
    <message>
        <source>Paste a stat block</source>
        <translation>Colar bloco de estatísticas</translation>
    </message>
    <message>
        <source>Pick someone in the roster, create a sheet or paste a stat block.</source>
        <translation>Escolha alguém no elenco, crie uma ficha ou cole um bloco de estatísticas.</translation>
    </message>
    <message>
        <source>Player characters</source>
        <translation>Personagens jogadores</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Elenco</translation>
    </message>
    <message>
        <source>Search the roster</source>
        <translation>Buscar no elenco</translation>
    </message>
    <message>
        <source>Search…</source>
        <translation>Buscar…</translation>
    </message>
    <message>
        <source>With {owner} · {detail}</source>
        <translation>Com {owner} · {detail}</translation>
    </message>
    <message>
        <source>{name} (copy)</source>
        <translation>{name} (cópia)</translation>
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
    <name>Search</name>
    <message>
        <source>Act</source>
        <translation>No turno</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Apply it to {targets}</source>
        <translation>Aplicar em {targets}</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condição</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Criatura</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guia</translation>
    </message>
    <message>
        <source>Open its sheet</source>
        <translation>Abrir a ficha</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Poder</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>Ler</translation>
    </message>
    <message>
        <source>Search for an action, a creature, a condition, a spell or a rule</source>
        <translation>Busque uma ação, criatura, condição, magia ou regra</translation>
    </message>
    <message>
        <source>Select it</source>
        <translation>Selecionar</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Magia</translation>
    </message>
    <message>
        <source>{name} menu</source>
        <translation>Menu {name}</translation>
    </message>
</context>
<context>
    <name>SelfTest</name>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n rodada</numerusform>
            <numerusform>%n rodadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed: {check}</source>
        <translation>Passou: {check}</translation>
    </message>
    <message>
        <source>The rules are compiled.</source>
        <translation>As regras estão compiladas.</translation>
    </message>
    <message>
        <source>The rules are not compiled; forecasts are quicker in the packages.</source>
        <translation>As regras não estão compiladas; as previsões são mais rápidas nos pacotes.</translation>
    </message>
    <message>
        <source>The self-test failed at {check}: {cause}</source>
        <translation>O autoteste falhou em {check}: {cause}</translation>
    </message>
    <message>
        <source>a forecast in worker processes</source>
        <translation>uma previsão em processos paralelos</translation>
    </message>
    <message>
        <source>an attack</source>
        <translation>um ataque</translation>
    </message>
    <message>
        <source>both languages</source>
        <translation>ambos os idiomas</translation>
    </message>
    <message>
        <source>fonts, icons and the example</source>
        <translation>fontes, ícones e o exemplo</translation>
    </message>
    <message>
        <source>importing a stat block</source>
        <translation>importar um bloco de estatísticas</translation>
    </message>
    <message>
        <source>printing to PDF</source>
        <translation>imprimir em PDF</translation>
    </message>
    <message>
        <source>saving and reopening at a question</source>
        <translation>salvar e reabrir em uma pergunta</translation>
    </message>
    <message>
        <source>the guide and its pictures</source>
        <translation>o guia e suas imagens</translation>
    </message>
    <message>
        <source>the library</source>
        <translation>a biblioteca</translation>
    </message>
    <message>
        <source>the window</source>
        <translation>abrir a janela</translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message numerus="yes">
        <source>%n rank(s)</source>
        <translation>
            <numerusform>%n grad.</numerusform>
            <numerusform>%n grad.</numerusform>
        </translation>
    </message>
    <message>
        <source>+{bonus} to unarmed and natural attacks</source>
        <translation>+{bonus} em ataques desarmados e naturais</translation>
    </message>
    <message>
        <source>+{dice} against {foe}</source>
        <translation>+{dice} contra {foe}</translation>
    </message>
    <message>
        <source>/{most} hp</source>
        <translation>/{most} PA</translation>
    </message>
    <message>
        <source>AC {ac}, DR {dr}</source>
        <translation>CA {ac}, RD {dr}</translation>
    </message>
    <message>
        <source>Ability scores</source>
        <translation>Atributos</translation>
    </message>
    <message>
        <source>Add DR other than armor&apos;s</source>
        <translation>Adicionar RD além da de armadura</translation>
    </message>
    <message>
        <source>Add dice against a kind of foe</source>
        <translation>Adicionar dados contra um tipo de inimigo</translation>
    </message>
    <message>
        <source>Add dice for a critical hit</source>
        <translation>Adicionar dados para o crítico</translation>
    </message>
    <message>
        <source>Add extra dice</source>
        <translation>Adicionar dados extras</translation>
    </message>
    <message>
        <source>Added enhancement</source>
        <translation>Melhoria adicional</translation>
    </message>
    <message>
        <source>Added to {dice}</source>
        <translation>Somado a {dice}</translation>
    </message>
    <message>
        <source>Added to {dice} and Vital Strike&apos;s {deadly}</source>
        <translation>Somado a {dice} e aos {deadly} do Golpe Vital</translation>
    </message>
    <message>
        <source>Added to {dice} and deadly strike&apos;s {deadly}</source>
        <translation>Somado a {dice} e a {deadly} do Golpe Mortal</translation>
    </message>
    <message>
        <source>Adventuring gear</source>
        <translation>Equipamento de aventura</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Tendência</translation>
    </message>
    <message>
        <source>All adjustments</source>
        <translation>Todos os ajustes</translation>
    </message>
    <message>
        <source>Ammunition</source>
        <translation>Munição</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Armadura</translation>
    </message>
    <message>
        <source>Armor value</source>
        <translation>Valor de armadura</translation>
    </message>
    <message>
        <source>As ammunition</source>
        <translation>Como munição</translation>
    </message>
    <message>
        <source>Attack adjustment</source>
        <translation>Ajuste de ataque</translation>
    </message>
    <message>
        <source>Attacks with</source>
        <translation>Ataca com</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Base dice</source>
        <translation>Dados base</translation>
    </message>
    <message>
        <source>Base hp</source>
        <translation>PA base</translation>
    </message>
    <message>
        <source>Blows of a full attack, such as 0/0/-5</source>
        <translation>Golpes do ataque total, como 0/0/-5</translation>
    </message>
    <message>
        <source>Bonus of fists and natural weapons</source>
        <translation>Bônus de punhos e armas naturais</translation>
    </message>
    <message>
        <source>Bonus or penalty</source>
        <translation>Bônus ou penalidade</translation>
    </message>
    <message>
        <source>Both hands: {item}</source>
        <translation>Ambas as mãos: {item}</translation>
    </message>
    <message>
        <source>Bypassed by</source>
        <translation>Ignorada por</translation>
    </message>
    <message>
        <source>CR</source>
        <translation>ND</translation>
    </message>
    <message>
        <source>Can be refilled</source>
        <translation>Pode ser reabastecido</translation>
    </message>
    <message>
        <source>Casting ability</source>
        <translation>Atributo de conjuração</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>Cargas</translation>
    </message>
    <message>
        <source>Charges a day</source>
        <translation>Cargas por dia</translation>
    </message>
    <message>
        <source>Cheat death for {name}</source>
        <translation>Enganar a Morte por {name}</translation>
    </message>
    <message>
        <source>Check penalty</source>
        <translation>Penalidade</translation>
    </message>
    <message>
        <source>Choose a portrait, or drop an image here</source>
        <translation>Escolha um retrato ou solte uma imagem aqui</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>Click a number to see its terms or adjust it.</source>
        <translation>Clique em um número para ver suas parcelas ou ajustá-lo.</translation>
    </message>
    <message>
        <source>Click an attack or its damage to roll it; the chevron opens its terms.</source>
        <translation>Clique em um ataque ou dano para rolar; a seta abre as parcelas.</translation>
    </message>
    <message>
        <source>Click one for its ranks. Its die rolls it.</source>
        <translation>Clique para graduar. O dado rola.</translation>
    </message>
    <message>
        <source>Companion of</source>
        <translation>Companheiro de</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Condições</translation>
    </message>
    <message>
        <source>Creature type</source>
        <translation>Tipo de criatura</translation>
    </message>
    <message>
        <source>Current hp</source>
        <translation>PA atuais</translation>
    </message>
    <message>
        <source>Damage adjustment</source>
        <translation>Ajuste de dano</translation>
    </message>
    <message>
        <source>Damage type</source>
        <translation>Tipo de dano</translation>
    </message>
    <message>
        <source>Damage types</source>
        <translation>Tipos de dano</translation>
    </message>
    <message>
        <source>Defense and combat</source>
        <translation>Defesa e combate</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descrição</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalhes</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Dice on a charge</source>
        <translation>Dados na investida</translation>
    </message>
    <message>
        <source>Does not count</source>
        <translation>Não conta</translation>
    </message>
    <message>
        <source>Earn one: {merit}</source>
        <translation>Ganhar um: {merit}</translation>
    </message>
    <message>
        <source>Exotic weapon</source>
        <translation>Arma exótica</translation>
    </message>
    <message>
        <source>Extended rest</source>
        <translation>Descanso prolongado</translation>
    </message>
    <message>
        <source>Feats</source>
        <translation>Talentos</translation>
    </message>
    <message>
        <source>Feats applied automatically</source>
        <translation>Talentos aplicados automaticamente</translation>
    </message>
    <message>
        <source>For feats, counts as</source>
        <translation>Para talentos, conta como</translation>
    </message>
    <message>
        <source>Fortification (%)</source>
        <translation>Fortificação (%)</translation>
    </message>
    <message>
        <source>From its ancestry and classes</source>
        <translation>Da raça e das classes</translation>
    </message>
    <message>
        <source>Ghost touch</source>
        <translation>Toque espectral</translation>
    </message>
    <message>
        <source>Give a use back</source>
        <translation>Devolver um uso</translation>
    </message>
    <message>
        <source>Grip</source>
        <translation>Empunhadura</translation>
    </message>
    <message>
        <source>Hardness</source>
        <translation>Dureza</translation>
    </message>
    <message>
        <source>Has no</source>
        <translation>Não tem</translation>
    </message>
    <message>
        <source>Heft</source>
        <translation>Categoria</translation>
    </message>
    <message>
        <source>Hero point</source>
        <translation>Ponto Heróico</translation>
    </message>
    <message>
        <source>Hide the results</source>
        <translation>Ocultar os resultados</translation>
    </message>
    <message>
        <source>Hit points left</source>
        <translation>Pontos de Acerto restantes</translation>
    </message>
    <message>
        <source>Hits with no roll</source>
        <translation>Acerta sem rolagem</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Quantas</translation>
    </message>
    <message>
        <source>Immune by its type: {immunities}</source>
        <translation>Imune pelo tipo: {immunities}</translation>
    </message>
    <message>
        <source>Its own AC</source>
        <translation>CA própria</translation>
    </message>
    <message>
        <source>Its own DR</source>
        <translation>RD própria</translation>
    </message>
    <message>
        <source>Keen weapon</source>
        <translation>Arma afiada</translation>
    </message>
    <message>
        <source>Kind of item</source>
        <translation>Tipo de item</translation>
    </message>
    <message>
        <source>Level or HD</source>
        <translation>Nível ou DV</translation>
    </message>
    <message>
        <source>Limb</source>
        <translation>Membro</translation>
    </message>
    <message>
        <source>Load carried, of the maximum</source>
        <translation>Carga atual e máxima</translation>
    </message>
    <message>
        <source>Load that never slows it</source>
        <translation>Carga que não o atrasa</translation>
    </message>
    <message>
        <source>Made for a Strength bonus of</source>
        <translation>Feito para bônus de Força</translation>
    </message>
    <message>
        <source>Magic item</source>
        <translation>Item mágico</translation>
    </message>
    <message>
        <source>Main hand: {main} · Off hand: {off}</source>
        <translation>Mão hábil: {main} · Mão inábil: {off}</translation>
    </message>
    <message>
        <source>Martial weapon</source>
        <translation>Arma marcial</translation>
    </message>
    <message>
        <source>Masterwork</source>
        <translation>Obra-prima</translation>
    </message>
    <message>
        <source>Material and alignment</source>
        <translation>Material e tendência</translation>
    </message>
    <message>
        <source>Max Dex</source>
        <translation>DES máxima</translation>
    </message>
    <message>
        <source>Metamagic rod</source>
        <translation>Bastão metamágico</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>Multiplicador</translation>
    </message>
    <message>
        <source>Name of the feat or ability</source>
        <translation>Nome do talento ou da habilidade</translation>
    </message>
    <message>
        <source>Name of the item</source>
        <translation>Nome do item</translation>
    </message>
    <message>
        <source>Needs all of them</source>
        <translation>Exige todos</translation>
    </message>
    <message>
        <source>Nonlethal</source>
        <translation>Não letal</translation>
    </message>
    <message>
        <source>Not immune, despite its type</source>
        <translation>Não imune, apesar do tipo</translation>
    </message>
    <message>
        <source>Only as a rake</source>
        <translation>Só ao rasgar</translation>
    </message>
    <message>
        <source>Other gear</source>
        <translation>Outro equipamento</translation>
    </message>
    <message>
        <source>Parry quality</source>
        <translation>Qualidade Aparar</translation>
    </message>
    <message>
        <source>Passive</source>
        <translation>Passiva</translation>
    </message>
    <message>
        <source>Penalty only</source>
        <translation>Só a penalidade</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <translation>Figura {number}</translation>
    </message>
    <message>
        <source>Portrait from an image file…</source>
        <translation>Retrato de um arquivo de imagem…</translation>
    </message>
    <message>
        <source>Primary</source>
        <translation>Primária</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Quadruped</source>
        <translation>Quadrúpede</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Quantidade</translation>
    </message>
    <message>
        <source>Range increment</source>
        <translation>Incremento</translation>
    </message>
    <message>
        <source>Range, qualities and extra dice</source>
        <translation>Alcance, qualidades e dados extras</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Graduações</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Reações</translation>
    </message>
    <message>
        <source>Recharge it now</source>
        <translation>Recarregar agora</translation>
    </message>
    <message>
        <source>Regeneration is stopped by</source>
        <translation>A regeneração é anulada por</translation>
    </message>
    <message>
        <source>Remove these dice</source>
        <translation>Remover estes dados</translation>
    </message>
    <message>
        <source>Remove this feat or ability</source>
        <translation>Remover este talento ou habilidade</translation>
    </message>
    <message>
        <source>Remove this item</source>
        <translation>Remover este item</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Consertar</translation>
    </message>
    <message>
        <source>Resistance to each kind of damage</source>
        <translation>Resistência a cada tipo de dano</translation>
    </message>
    <message>
        <source>Resistances and immunities</source>
        <translation>Resistências e imunidades</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Role, alignment, type, senses and other speeds</source>
        <translation>Papel, tendência, tipo, sentidos e outros deslocamentos</translation>
    </message>
    <message>
        <source>Roll this skill</source>
        <translation>Rolar esta perícia</translation>
    </message>
    <message>
        <source>Rounds burnt</source>
        <translation>Rodadas já queimadas</translation>
    </message>
    <message>
        <source>Rounds that it burns</source>
        <translation>Rodadas que dura aceso</translation>
    </message>
    <message>
        <source>Secondary</source>
        <translation>Secundária</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Escudo</translation>
    </message>
    <message>
        <source>Show all skills</source>
        <translation>Mostrar todas as perícias</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lado</translation>
    </message>
    <message>
        <source>Simple weapon</source>
        <translation>Arma simples</translation>
    </message>
    <message>
        <source>Slows as</source>
        <translation>Retarda como</translation>
    </message>
    <message>
        <source>Sneak attack dice</source>
        <translation>Dados de ataque furtivo</translation>
    </message>
    <message>
        <source>Spell failure (%)</source>
        <translation>Falha de magia (%)</translation>
    </message>
    <message>
        <source>Spell held</source>
        <translation>Magia contida</translation>
    </message>
    <message>
        <source>Spend a use</source>
        <translation>Gastar um uso</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Strength on a shot</source>
        <translation>Força no disparo</translation>
    </message>
    <message>
        <source>Strikes along with</source>
        <translation>Ataca junto com</translation>
    </message>
    <message>
        <source>Subtypes</source>
        <translation>Subtipos</translation>
    </message>
    <message>
        <source>Surges</source>
        <translation>Rompantes</translation>
    </message>
    <message>
        <source>Surges left</source>
        <translation>Rompantes</translation>
    </message>
    <message>
        <source>Switch it on or off</source>
        <translation>Ativar ou desativar</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>Em uso</translation>
    </message>
    <message>
        <source>Takes Weapon Finesse</source>
        <translation>Aceita Acuidade com Arma</translation>
    </message>
    <message>
        <source>Temporary</source>
        <translation>PA temporários</translation>
    </message>
    <message>
        <source>That is more than the maximum load.</source>
        <translation>Isso passa da carga máxima.</translation>
    </message>
    <message>
        <source>The search above adds one. Click one to change it.</source>
        <translation>Adicione pela busca acima. Clique em um para alterá-lo.</translation>
    </message>
    <message>
        <source>The spell that it holds</source>
        <translation>A magia que contém</translation>
    </message>
    <message>
        <source>Threatens from</source>
        <translation>Ameaça a partir de</translation>
    </message>
    <message>
        <source>Threatens squares</source>
        <translation>Ameaça quadrados</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Limite de dano</translation>
    </message>
    <message>
        <source>Thrown</source>
        <translation>De arremesso</translation>
    </message>
    <message>
        <source>Thrown away</source>
        <translation>Já arremessadas</translation>
    </message>
    <message>
        <source>Tool for</source>
        <translation>Ferramenta de</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Touch attack</source>
        <translation>Ataque de toque</translation>
    </message>
    <message>
        <source>Type a value from {least} to {most}.</source>
        <translation>Digite um valor de {least} a {most}.</translation>
    </message>
    <message>
        <source>Type the base save: its ability is added for you. Click the total to roll it.</source>
        <translation>Digite o valor base de cada resistência: o atributo é somado automaticamente. Clique no total para rolar.</translation>
    </message>
    <message>
        <source>Type the score, or leave it empty for none. Click the modifier to roll it.</source>
        <translation>Digite o valor, ou deixe vazio se não houver. Clique no modificador para rolar.</translation>
    </message>
    <message>
        <source>Unarmed</source>
        <translation>Desarmado</translation>
    </message>
    <message>
        <source>Up to spell level</source>
        <translation>Até o círculo</translation>
    </message>
    <message>
        <source>Use a surge</source>
        <translation>Usar Rompante</translation>
    </message>
    <message>
        <source>Use the name&apos;s initials</source>
        <translation>Usar as iniciais do nome</translation>
    </message>
    <message>
        <source>Uses a day</source>
        <translation>Usos por dia</translation>
    </message>
    <message>
        <source>Value {value}</source>
        <translation>Valor {value}</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Veículo</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arma</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Weight of one</source>
        <translation>Peso unitário</translation>
    </message>
    <message>
        <source>Weight that it holds</source>
        <translation>Peso que comporta</translation>
    </message>
    <message>
        <source>What it grants while in use</source>
        <translation>O que concede enquanto em uso</translation>
    </message>
    <message>
        <source>What its name says</source>
        <translation>O que o nome diz</translation>
    </message>
    <message>
        <source>Where it is</source>
        <translation>Onde está</translation>
    </message>
    <message>
        <source>Works as</source>
        <translation>Funciona como</translation>
    </message>
    <message>
        <source>XP award</source>
        <translation>XP concedido</translation>
    </message>
    <message>
        <source>Your adjustment</source>
        <translation>Seu ajuste</translation>
    </message>
    <message>
        <source>base</source>
        <translation>base</translation>
    </message>
    <message>
        <source>class</source>
        <translation>de classe</translation>
    </message>
    <message>
        <source>free</source>
        <translation>livre</translation>
    </message>
    <message>
        <source>passive {value}</source>
        <translation>passiva {value}</translation>
    </message>
    <message>
        <source>switched off</source>
        <translation>desativado</translation>
    </message>
    <message>
        <source>switched on</source>
        <translation>ativado</translation>
    </message>
    <message>
        <source>{carried} of {most}</source>
        <translation>{carried} de {most}</translation>
    </message>
    <message>
        <source>{chance}% fortification</source>
        <translation>fortificação de {chance}%</translation>
    </message>
    <message>
        <source>{name}, base</source>
        <translation>{name}, base</translation>
    </message>
    <message>
        <source>{name}: attack</source>
        <translation>{name}: ataque</translation>
    </message>
    <message>
        <source>{spell}, CL {level}</source>
        <translation>{spell}, NC {level}</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jogo</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>About Limiar</source>
        <translation>Sobre o Limiar</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Cópias de segurança</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>Cópias de segurança…</translation>
    </message>
    <message>
        <source>Bestiary</source>
        <translation>Bestiário</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campanha</translation>
    </message>
    <message>
        <source>Campaign name</source>
        <translation>Nome da campanha</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Combate</translation>
    </message>
    <message>
        <source>Control the players&apos; screen…</source>
        <translation>Controlar a tela dos jogadores…</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Tema escuro</translation>
    </message>
    <message>
        <source>Encounters</source>
        <translation>Encontros</translation>
    </message>
    <message>
        <source>End story arc</source>
        <translation>Encerrar o arco</translation>
    </message>
    <message>
        <source>End the fight</source>
        <translation>Encerrar o combate</translation>
    </message>
    <message>
        <source>Export for another computer</source>
        <translation>Exportar para outro computador</translation>
    </message>
    <message>
        <source>Export for another computer…</source>
        <translation>Exportar para outro computador…</translation>
    </message>
    <message>
        <source>Export the log…</source>
        <translation>Exportar o registro…</translation>
    </message>
    <message>
        <source>Exporting to “{file}”…</source>
        <translation>Exportando para “{file}”…</translation>
    </message>
    <message>
        <source>Extended rest for the party</source>
        <translation>Descanso prolongado do grupo</translation>
    </message>
    <message>
        <source>Feet and pounds</source>
        <translation>Pés e libras</translation>
    </message>
    <message>
        <source>Fit the map on the players&apos; screen</source>
        <translation>Enquadrar o mapa na tela dos jogadores</translation>
    </message>
    <message>
        <source>Game session {session} · Creatures: {creatures} · Maps: {maps}
Party: {party}</source>
        <translation>Sessão de jogo {session} · Criaturas: {creatures} · Mapas: {maps}
Grupo: {party}</translation>
    </message>
    <message>
        <source>Import creatures…</source>
        <translation>Importar criaturas…</translation>
    </message>
    <message>
        <source>Keep them apart</source>
        <translation>Manter as duas separadas</translation>
    </message>
    <message>
        <source>Leave without saving</source>
        <translation>Sair sem salvar</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Tema claro</translation>
    </message>
    <message>
        <source>Limiar campaigns ({pattern})</source>
        <translation>Campanhas do Limiar ({pattern})</translation>
    </message>
    <message>
        <source>List of keys</source>
        <translation>Lista de teclas</translation>
    </message>
    <message>
        <source>Look there again</source>
        <translation>Procurar lá de novo</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>Menus</translation>
    </message>
    <message>
        <source>Metres and kilograms</source>
        <translation>Metros e quilos</translation>
    </message>
    <message>
        <source>Name of the new campaign</source>
        <translation>Nome da nova campanha</translation>
    </message>
    <message>
        <source>New campaign</source>
        <translation>Nova campanha</translation>
    </message>
    <message>
        <source>New campaign…</source>
        <translation>Nova campanha…</translation>
    </message>
    <message>
        <source>New game session</source>
        <translation>Nova sessão de jogo</translation>
    </message>
    <message>
        <source>No backup yet. Limiar makes them as you play.</source>
        <translation>Ainda não há cópias de segurança. O Limiar as faz durante o jogo.</translation>
    </message>
    <message>
        <source>No other campaign yet</source>
        <translation>Nenhuma outra campanha ainda</translation>
    </message>
    <message>
        <source>Open a campaign</source>
        <translation>Abrir uma campanha</translation>
    </message>
    <message>
        <source>Open a copy</source>
        <translation>Abrir uma cópia</translation>
    </message>
    <message>
        <source>Open or close the players&apos; screen</source>
        <translation>Abrir ou fechar a tela dos jogadores</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Abrir recente</translation>
    </message>
    <message>
        <source>Open the backup of {when}</source>
        <translation>Abrir a cópia de segurança de {when}</translation>
    </message>
    <message>
        <source>Open the example</source>
        <translation>Abrir o exemplo</translation>
    </message>
    <message>
        <source>Open the other version</source>
        <translation>Abrir a outra versão</translation>
    </message>
    <message>
        <source>Opening “{file}”…</source>
        <translation>Abrindo “{file}”…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Pass time…</source>
        <translation>Passar o tempo…</translation>
    </message>
    <message>
        <source>Players&apos; screen</source>
        <translation>Tela dos jogadores</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Redo: {what}</source>
        <translation>Refazer: {what}</translation>
    </message>
    <message>
        <source>Rename the campaign…</source>
        <translation>Renomear a campanha…</translation>
    </message>
    <message>
        <source>Replace it with this one</source>
        <translation>Substituí-la por esta</translation>
    </message>
    <message>
        <source>Restore as a copy</source>
        <translation>Restaurar como cópia</translation>
    </message>
    <message>
        <source>Round {round} of a fight against: {foes}</source>
        <translation>Rodada {round} de um combate contra: {foes}</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Rules reference</source>
        <translation>Consultar as regras</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Salvar como…</translation>
    </message>
    <message>
        <source>Save the campaign as</source>
        <translation>Salvar a campanha como</translation>
    </message>
    <message>
        <source>Saved without the pictures of these maps: {names}. They were in “{folder}”.</source>
        <translation>Campanha salva sem as imagens destes mapas: {names}. Elas ficavam em “{folder}”.</translation>
    </message>
    <message>
        <source>Saved. Next time, open “{file}” yourself: Limiar could not note it.</source>
        <translation>Campanha salva. Da próxima vez, abra “{file}” pelo menu Arquivo: o Limiar não conseguiu anotar onde ela está.</translation>
    </message>
    <message>
        <source>Search everything</source>
        <translation>Buscar tudo</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Show results on the tokens</source>
        <translation>Mostrar resultados nas peças</translation>
    </message>
    <message>
        <source>Show the hints again</source>
        <translation>Mostrar as dicas de novo</translation>
    </message>
    <message>
        <source>Something went wrong ({error}). Your fight is still here.</source>
        <translation>Algo deu errado ({error}). Seu combate continua aqui.</translation>
    </message>
    <message>
        <source>Take “{file}” to the other computer, and open it in Limiar.</source>
        <translation>Leve “{file}” para o outro computador e abra-o no Limiar.</translation>
    </message>
    <message>
        <source>The campaign as it is now stays in File › Open recent.</source>
        <translation>A campanha como está agora continua em Arquivo › Abrir recente.</translation>
    </message>
    <message>
        <source>The details are in “{file}”.</source>
        <translation>Os detalhes estão em “{file}”.</translation>
    </message>
    <message>
        <source>The game is saved, but its backups are failing. {problem}</source>
        <translation>O jogo está salvo, mas as cópias de segurança estão falhando. {problem}</translation>
    </message>
    <message>
        <source>The settings in “{file}” could not be read, but no campaign was touched. If this is not the one that you were playing, open yours.</source>
        <translation>Não foi possível ler as preferências em “{file}”, mas nenhuma campanha foi alterada. Se esta não é a que você estava jogando, abra a sua.</translation>
    </message>
    <message>
        <source>The version that you were playing is “{copy}”, in File › Open recent.</source>
        <translation>A versão que você estava jogando é “{copy}”, em Arquivo › Abrir recente.</translation>
    </message>
    <message>
        <source>These maps go without their pictures, which are lost: {names}.</source>
        <translation>Estes mapas vão sem suas imagens, que se perderam: {names}.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Type a name for the campaign.</source>
        <translation>Digite um nome para a campanha.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Undo: {what}</source>
        <translation>Desfazer: {what}</translation>
    </message>
    <message>
        <source>Untitled campaign</source>
        <translation>Campanha sem nome</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Áreas de trabalho</translation>
    </message>
    <message>
        <source>You are now playing in “{copy}”. “{original}” was kept as it was.</source>
        <translation>Agora você está jogando em “{copy}”. O arquivo “{original}” ficou como estava.</translation>
    </message>
    <message>
        <source>You go on in “{copy}”. “{file}” is in File › Open recent.</source>
        <translation>Você continua em “{copy}”. “{file}” está em Arquivo › Abrir recente.</translation>
    </message>
    <message>
        <source>You go on in “{file}”. The other version is in File › Backups.</source>
        <translation>Você continua em “{file}”. A outra versão está em Arquivo › Cópias de segurança.</translation>
    </message>
    <message>
        <source>Your latest changes are not saved. {problem}</source>
        <translation>Suas últimas alterações não foram salvas. {problem}</translation>
    </message>
    <message>
        <source>editing</source>
        <translation>editando</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>não salvo</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>salvo</translation>
    </message>
    <message>
        <source>saving…</source>
        <translation>salvando…</translation>
    </message>
    <message>
        <source>{name} (copy)</source>
        <translation>{name} (cópia)</translation>
    </message>
    <message>
        <source>{name} (recovered)</source>
        <translation>{name} (recuperação)</translation>
    </message>
    <message>
        <source>{name} (this computer)</source>
        <translation>{name} (este computador)</translation>
    </message>
    <message>
        <source>{problem} Both versions are safe. Which do you want to play?</source>
        <translation>{problem} As duas versões estão guardadas. Qual você quer jogar?</translation>
    </message>
    <message>
        <source>{problem} Nothing was changed.</source>
        <translation>{problem} Nada foi alterado.</translation>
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
        <source>Absorbed</source>
        <translation>Absorvido</translation>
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
        <source>Further doses</source>
        <translation>Doses adicionais</translation>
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
        <source>Secondary target</source>
        <translation>Alvo secundário</translation>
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
        <source>Spares the last hit point</source>
        <translation>Poupa o último Ponto de Acerto</translation>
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
        <translation>Desarmado</translation>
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
    <name>SpellCells</name>
    <message>
        <source>SR</source>
        <translation>RM</translation>
    </message>
    <message>
        <source>at will</source>
        <translation>à vontade</translation>
    </message>
    <message>
        <source>domain</source>
        <translation>domínio</translation>
    </message>
    <message>
        <source>personal</source>
        <translation>pessoal</translation>
    </message>
    <message>
        <source>spell-like</source>
        <translation>similar a magia</translation>
    </message>
    <message>
        <source>spontaneous</source>
        <translation>espontânea</translation>
    </message>
    <message>
        <source>touch</source>
        <translation>toque</translation>
    </message>
</context>
<context>
    <name>SpellPart</name>
    <message>
        <source>Abjuration</source>
        <translation>Abjuração</translation>
    </message>
    <message>
        <source>After moving</source>
        <translation>Depois de se mover</translation>
    </message>
    <message>
        <source>Against attacks provoked by moving</source>
        <translation>Contra ataques provocados por movimento</translation>
    </message>
    <message>
        <source>Against spells</source>
        <translation>Contra magias</translation>
    </message>
    <message>
        <source>Against the marked foe</source>
        <translation>Contra o inimigo marcado</translation>
    </message>
    <message>
        <source>At close range</source>
        <translation>A curta distância</translation>
    </message>
    <message>
        <source>Conjuration</source>
        <translation>Conjuração</translation>
    </message>
    <message>
        <source>Divination</source>
        <translation>Adivinhação</translation>
    </message>
    <message>
        <source>Domain or school</source>
        <translation>De domínio ou escola</translation>
    </message>
    <message>
        <source>Empowered</source>
        <translation>Potencializada</translation>
    </message>
    <message>
        <source>Enchantment</source>
        <translation>Encantamento</translation>
    </message>
    <message>
        <source>Evocation</source>
        <translation>Evocação</translation>
    </message>
    <message>
        <source>Extended</source>
        <translation>Estendida</translation>
    </message>
    <message>
        <source>Fighting defensively or in total defense</source>
        <translation>Lutando defensivamente ou em defesa total</translation>
    </message>
    <message>
        <source>Illusion</source>
        <translation>Ilusão</translation>
    </message>
    <message>
        <source>In a charge</source>
        <translation>Na investida</translation>
    </message>
    <message>
        <source>In a full attack</source>
        <translation>No ataque total</translation>
    </message>
    <message>
        <source>In light armor or none</source>
        <translation>Com armadura leve ou nenhuma</translation>
    </message>
    <message>
        <source>In place of a prepared spell</source>
        <translation>No lugar de uma magia preparada</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Conhecida</translation>
    </message>
    <message>
        <source>Maximized</source>
        <translation>Maximizada</translation>
    </message>
    <message>
        <source>Necromancy</source>
        <translation>Necromancia</translation>
    </message>
    <message>
        <source>Not with touch attacks</source>
        <translation>Exceto em ataques de toque</translation>
    </message>
    <message>
        <source>Prepared</source>
        <translation>Preparada</translation>
    </message>
    <message>
        <source>Quickened</source>
        <translation>Acelerada</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>Silenciosa</translation>
    </message>
    <message>
        <source>Spell-like</source>
        <translation>Similar a magia</translation>
    </message>
    <message>
        <source>Stilled</source>
        <translation>Sem gestos</translation>
    </message>
    <message>
        <source>To confirm a critical hit</source>
        <translation>Para confirmar um crítico</translation>
    </message>
    <message>
        <source>Transmutation</source>
        <translation>Transmutação</translation>
    </message>
    <message>
        <source>Universal</source>
        <translation>Universal</translation>
    </message>
    <message>
        <source>Until it leaves the zone</source>
        <translation>Até sair da zona</translation>
    </message>
    <message>
        <source>Until its next attack</source>
        <translation>Até o próximo ataque</translation>
    </message>
    <message>
        <source>Until its next hit</source>
        <translation>Até o próximo acerto</translation>
    </message>
    <message>
        <source>Until its next roll</source>
        <translation>Até a próxima rolagem</translation>
    </message>
    <message>
        <source>Until the grapple ends</source>
        <translation>Até o fim do agarrão</translation>
    </message>
    <message>
        <source>When casting defensively</source>
        <translation>Ao conjurar na defensiva</translation>
    </message>
    <message>
        <source>When flanking</source>
        <translation>Ao flanquear</translation>
    </message>
    <message>
        <source>With 10 ranks</source>
        <translation>Com 10 graduações</translation>
    </message>
    <message>
        <source>With a shield</source>
        <translation>Com escudo</translation>
    </message>
    <message>
        <source>With no armor</source>
        <translation>Sem armadura</translation>
    </message>
    <message>
        <source>With two weapons</source>
        <translation>Com duas armas</translation>
    </message>
    <message>
        <source>Without heavy armor</source>
        <translation>Sem armadura pesada</translation>
    </message>
</context>
<context>
    <name>Spells</name>
    <message>
        <source>A spell that is not on the list</source>
        <translation>Magia fora da lista</translation>
    </message>
    <message>
        <source>As its class casts</source>
        <translation>Como a classe conjura</translation>
    </message>
    <message>
        <source>Click a spell on offer to prepare it. The list stays as it is from day to day.</source>
        <translation>Clique em uma magia disponível para prepará-la. A lista se mantém de um dia para o outro.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Concluir</translation>
    </message>
    <message>
        <source>How the new spell is cast</source>
        <translation>Como a nova magia é conjurada</translation>
    </message>
    <message>
        <source>In place of a prepared spell, it casts</source>
        <translation>No lugar de uma magia preparada, conjura</translation>
    </message>
    <message>
        <source>Keep in the library</source>
        <translation>Guardar na biblioteca</translation>
    </message>
    <message>
        <source>Make a copy</source>
        <translation>Fazer uma cópia</translation>
    </message>
    <message>
        <source>No slots are typed on this sheet, so none are counted.</source>
        <translation>Esta ficha não tem espaços de magia, então eles não são contados.</translation>
    </message>
    <message>
        <source>No spontaneous spells</source>
        <translation>Sem magias espontâneas</translation>
    </message>
    <message>
        <source>On offer</source>
        <translation>Disponíveis</translation>
    </message>
    <message>
        <source>Prepare in the domain or school slot (Shift+Enter)</source>
        <translation>Preparar no espaço de domínio ou escola (Shift+Enter)</translation>
    </message>
    <message>
        <source>Prepare one more (+)</source>
        <translation>Preparar mais uma (+)</translation>
    </message>
    <message>
        <source>Prepare spells</source>
        <translation>Preparar magias</translation>
    </message>
    <message>
        <source>Prepare with metamagic</source>
        <translation>Preparar com metamagia</translation>
    </message>
    <message>
        <source>Prepare with metamagic (Enter)</source>
        <translation>Preparar com metamagia (Enter)</translation>
    </message>
    <message>
        <source>Prepared today</source>
        <translation>Preparadas hoje</translation>
    </message>
    <message>
        <source>Remove it from the library</source>
        <translation>Remover da biblioteca</translation>
    </message>
    <message>
        <source>Replace the library&apos;s spell of this name</source>
        <translation>Substituir a magia de mesmo nome na biblioteca</translation>
    </message>
    <message>
        <source>Search for a spell, and Enter prepares it.</source>
        <translation>Busque uma magia, e Enter a prepara.</translation>
    </message>
    <message>
        <source>Search, and Enter prepares one</source>
        <translation>Busque, e Enter prepara uma</translation>
    </message>
    <message>
        <source>Spontaneous cures</source>
        <translation>Curas espontâneas</translation>
    </message>
    <message>
        <source>Spontaneous inflictions</source>
        <translation>Infligir ferimentos espontâneo</translation>
    </message>
    <message>
        <source>Spontaneous summons</source>
        <translation>Invocações espontâneas</translation>
    </message>
    <message>
        <source>Take one back (−)</source>
        <translation>Tirar uma (−)</translation>
    </message>
    <message>
        <source>Your library</source>
        <translation>Sua biblioteca</translation>
    </message>
    <message>
        <source>domain or school: {have} of {slots}</source>
        <translation>domínio ou escola: {have} de {slots}</translation>
    </message>
    <message>
        <source>more than its slots</source>
        <translation>mais do que os espaços</translation>
    </message>
    <message>
        <source>prepared: {have}</source>
        <translation>preparadas: {have}</translation>
    </message>
    <message>
        <source>prepared: {have} of {slots}</source>
        <translation>preparadas: {have} de {slots}</translation>
    </message>
    <message>
        <source>unprepared</source>
        <translation>não preparada</translation>
    </message>
    <message>
        <source>without the feat</source>
        <translation>sem o talento</translation>
    </message>
    <message>
        <source>{name} (copy)</source>
        <translation>{name} (cópia)</translation>
    </message>
    <message>
        <source>{who} prepares spells</source>
        <translation>{who} prepara magias</translation>
    </message>
    <message>
        <source>“{name}” is in the library, where the search finds it.</source>
        <translation>“{name}” está na biblioteca, onde a busca a encontra.</translation>
    </message>
    <message>
        <source>“{name}” is no longer in the library.</source>
        <translation>“{name}” não está mais na biblioteca.</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>Log entries {name} were damaged, and were left out.</source>
        <translation>As entradas {name} do registro estavam danificadas e ficaram de fora.</translation>
    </message>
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
        <source>These files of the old log are missing or damaged, and were left out: {names}.</source>
        <translation>Estes arquivos do registro antigo sumiram ou estão danificados, e ficaram de fora: {names}.</translation>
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
        <source>“{file}” is damaged at {detail}.</source>
        <translation>O arquivo “{file}” está danificado em {detail}.</translation>
    </message>
    <message>
        <source>“{file}” is damaged or cut short at line {detail}.</source>
        <translation>O arquivo “{file}” está danificado ou incompleto na linha {detail}.</translation>
    </message>
    <message>
        <source>“{file}” is empty: put back a copy of it, or start a new library in the Bestiary.</source>
        <translation>“{file}” está vazio: reponha uma cópia dele ou comece uma nova biblioteca no Bestiário.</translation>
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
    <name>Suggestion</name>
    <message>
        <source>A suggestion needs distances: put this creature and its opponents on the grid.</source>
        <translation>A sugestão depende das distâncias: ponha esta criatura e seus oponentes na grade.</translation>
    </message>
    <message>
        <source>The tactics find nothing more to do in this turn.</source>
        <translation>As táticas não veem mais nada a fazer neste turno.</translation>
    </message>
    <message>
        <source>There is no turn to suggest until the fight starts.</source>
        <translation>Não há turno a sugerir antes de a luta começar.</translation>
    </message>
    <message>
        <source>This creature has no opponent on the grid.</source>
        <translation>Esta criatura não tem nenhum oponente na grade.</translation>
    </message>
    <message>
        <source>This turn is a player&apos;s, so nothing is suggested.</source>
        <translation>Este turno é de um jogador, por isso não há sugestão.</translation>
    </message>
    <message>
        <source>attack {whom}</source>
        <translation>atacar {whom}</translation>
    </message>
    <message>
        <source>cast {power} on {whom}</source>
        <translation>conjurar {power} em {whom}</translation>
    </message>
    <message>
        <source>charge {whom}</source>
        <translation>investida contra {whom}</translation>
    </message>
    <message>
        <source>come down to land</source>
        <translation>pousar</translation>
    </message>
    <message>
        <source>fly at {height}</source>
        <translation>voar a {height} de altura</translation>
    </message>
    <message>
        <source>full attack on {whom}</source>
        <translation>ataque total contra {whom}</translation>
    </message>
    <message>
        <source>move to a new square</source>
        <translation>mover-se</translation>
    </message>
    <message>
        <source>take a 5-foot step</source>
        <translation>dar um passo de ajuste</translation>
    </message>
    <message>
        <source>work on climbing the track</source>
        <translation>tentar subir na Barra de Condição</translation>
    </message>
    <message>
        <source>{power} on {whom}</source>
        <translation>{power} em {whom}</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>A creature has attached itself, and needs no check to hold on. Breaking free of the grapple removes it.</source>
        <translation>Uma criatura aderiu ao seu corpo e não precisa de teste para se segurar. Escapar do agarrão a remove.</translation>
    </message>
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
        <source>A lantern or a sunrod: bright light to {lantern}, and dim light to twice as far.</source>
        <translation>Lanterna ou bastão solar: luz plena até {lantern}, e penumbra até o dobro disso.</translation>
    </message>
    <message>
        <source>A poison, disease or the like. It strikes at each interval until it is cured or runs its course.</source>
        <translation>Um veneno, uma doença ou algo parecido. Age a cada intervalo, até a cura ou o fim da duração.</translation>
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
        <source>Bright light to {torch}, and dim light to twice as far.</source>
        <translation>Luz plena até {torch}, e penumbra até o dobro disso.</translation>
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
        <source>Escapes a gaze half the time, but its owner has concealment against it.</source>
        <translation>Evita um ataque de olhar metade das vezes, mas o dono do olhar ganha camuflagem contra seus ataques.</translation>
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
        <source>Grappled inside another creature. It can cut its way out with a light blade or point, or break free into the mouth.</source>
        <translation>Está Agarrado dentro de outra criatura. Pode abrir caminho com uma arma leve de corte ou perfuração, ou escapar para a boca.</translation>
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
        <source>Prone and Helpless until it is hurt, or an ally wakes it with a standard action.</source>
        <translation>Fica Caído e Indefeso até sofrer dano ou ser acordado por um aliado, com uma ação padrão.</translation>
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
        <source>Takes one move or standard action a turn, and no full-round action.</source>
        <translation>Só faz uma ação de movimento ou padrão por turno, e nenhuma de rodada completa.</translation>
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
        <source>Agile Maneuvers</source>
        <translation>Manobras Ágeis</translation>
    </message>
    <message>
        <source>Arcane Strike</source>
        <translation>Golpe Arcano</translation>
    </message>
    <message>
        <source>Attackers need a Will save</source>
        <translation>Atacantes precisam passar em Vontade</translation>
    </message>
    <message>
        <source>Augment Summoning</source>
        <translation>Potencializar Invocação</translation>
    </message>
    <message>
        <source>Blind-Fight</source>
        <translation>Lutar às Cegas</translation>
    </message>
    <message>
        <source>Blinded for a round by sudden daylight</source>
        <translation>Cega por uma rodada com a luz do dia súbita</translation>
    </message>
    <message>
        <source>Blinks between planes</source>
        <translation>Pisca entre os planos</translation>
    </message>
    <message>
        <source>Cannot attack</source>
        <translation>Não pode atacar</translation>
    </message>
    <message>
        <source>Cannot cast spells</source>
        <translation>Não pode conjurar magias</translation>
    </message>
    <message>
        <source>Cannot teleport</source>
        <translation>Não pode se teletransportar</translation>
    </message>
    <message>
        <source>Casts in light armor</source>
        <translation>Conjura de armadura leve</translation>
    </message>
    <message>
        <source>Channel Smite</source>
        <translation>Golpe Canalizado</translation>
    </message>
    <message>
        <source>Channeled negative energy heals it</source>
        <translation>Cura-se com energia negativa canalizada</translation>
    </message>
    <message>
        <source>Cleave</source>
        <translation>Trespassar</translation>
    </message>
    <message>
        <source>Combat Reflexes</source>
        <translation>Reflexos de Combate</translation>
    </message>
    <message>
        <source>Cure spells heal half as much again</source>
        <translation>Magias de cura curam 50% a mais</translation>
    </message>
    <message>
        <source>Dazzled by sunlight and daylight</source>
        <translation>Ofuscada pelo sol e pela luz do dia</translation>
    </message>
    <message>
        <source>Defensive Combat Training</source>
        <translation>Treino Defensivo</translation>
    </message>
    <message>
        <source>Deflect Arrows</source>
        <translation>Desviar Flechas</translation>
    </message>
    <message>
        <source>Diehard</source>
        <translation>Duro de Matar</translation>
    </message>
    <message>
        <source>Disruptive</source>
        <translation>Perturbador</translation>
    </message>
    <message>
        <source>Double Slice</source>
        <translation>Corte Duplo</translation>
    </message>
    <message>
        <source>Empower Spell</source>
        <translation>Potencializar Magia</translation>
    </message>
    <message>
        <source>Empower Spell-Like Ability</source>
        <translation>Potencializar Habilidade Similar a Magia</translation>
    </message>
    <message>
        <source>Evasion</source>
        <translation>Evasão</translation>
    </message>
    <message>
        <source>Extend Spell</source>
        <translation>Estender Magia</translation>
    </message>
    <message>
        <source>Far Shot</source>
        <translation>Tiro Longo</translation>
    </message>
    <message>
        <source>Fast swallow</source>
        <translation>Engolir rápido</translation>
    </message>
    <message>
        <source>Ferocity</source>
        <translation>Ferocidade</translation>
    </message>
    <message>
        <source>Fights one more round below 0 hit points</source>
        <translation>Luta mais uma rodada abaixo de 0 PA</translation>
    </message>
    <message>
        <source>Flyby Attack</source>
        <translation>Ataque em Voo</translation>
    </message>
    <message>
        <source>Gaseous: no armor or attacks</source>
        <translation>Em forma gasosa: sem armadura nem ataques</translation>
    </message>
    <message>
        <source>Great Cleave</source>
        <translation>Trespassar Maior</translation>
    </message>
    <message>
        <source>Greater Bull Rush</source>
        <translation>Encontrão Maior</translation>
    </message>
    <message>
        <source>Greater Disarm</source>
        <translation>Desarmar Maior</translation>
    </message>
    <message>
        <source>Greater Grapple</source>
        <translation>Agarrar Maior</translation>
    </message>
    <message>
        <source>Greater Sunder</source>
        <translation>Quebrar Maior</translation>
    </message>
    <message>
        <source>Greater Trip</source>
        <translation>Derrubar Maior</translation>
    </message>
    <message>
        <source>Greater Two-Weapon Fighting</source>
        <translation>Combater com Duas Armas Maior</translation>
    </message>
    <message>
        <source>Half speed</source>
        <translation>Metade do deslocamento</translation>
    </message>
    <message>
        <source>Ignores channel resistance</source>
        <translation>Ignora a resistência à canalização</translation>
    </message>
    <message>
        <source>Ignores concealment</source>
        <translation>Ignora camuflagem</translation>
    </message>
    <message>
        <source>Ignores difficult terrain</source>
        <translation>Ignora terreno difícil</translation>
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
        <source>Improved Feint</source>
        <translation>Finta Aprimorada</translation>
    </message>
    <message>
        <source>Improved Grapple</source>
        <translation>Agarrar Aprimorado</translation>
    </message>
    <message>
        <source>Improved Great Fortitude</source>
        <translation>Grande Fortitude Aprimorada</translation>
    </message>
    <message>
        <source>Improved Iron Will</source>
        <translation>Vontade de Ferro Aprimorada</translation>
    </message>
    <message>
        <source>Improved Lightning Reflexes</source>
        <translation>Reflexos Rápidos Aprimorados</translation>
    </message>
    <message>
        <source>Improved Precise Shot</source>
        <translation>Tiro Preciso Aprimorado</translation>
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
        <source>Lunge</source>
        <translation>Estocada</translation>
    </message>
    <message>
        <source>Manyshot</source>
        <translation>Tiro Múltiplo</translation>
    </message>
    <message>
        <source>Maximize Spell</source>
        <translation>Maximizar Magia</translation>
    </message>
    <message>
        <source>Moves one square at most</source>
        <translation>Anda no máximo um quadrado</translation>
    </message>
    <message>
        <source>Multiattack</source>
        <translation>Ataques Múltiplos</translation>
    </message>
    <message>
        <source>Natural Spell</source>
        <translation>Magia Natural</translation>
    </message>
    <message>
        <source>Natural invisibility</source>
        <translation>Invisibilidade natural</translation>
    </message>
    <message>
        <source>Negative energy heals it, and positive harms it</source>
        <translation>A energia negativa a cura, e a positiva a fere</translation>
    </message>
    <message>
        <source>On the Ethereal Plane</source>
        <translation>No Plano Etéreo</translation>
    </message>
    <message>
        <source>Outlined</source>
        <translation>Contornado por luz</translation>
    </message>
    <message>
        <source>Passes the marked foe&apos;s own DR, not its armor</source>
        <translation>Ignora a RD própria do inimigo marcado, não a da armadura</translation>
    </message>
    <message>
        <source>Pounce</source>
        <translation>Bote</translation>
    </message>
    <message>
        <source>Powerless in sunlight</source>
        <translation>Impotente à luz do sol</translation>
    </message>
    <message>
        <source>Precise Shot</source>
        <translation>Tiro Preciso</translation>
    </message>
    <message>
        <source>Quick Draw</source>
        <translation>Saque Rápido</translation>
    </message>
    <message>
        <source>Quicken Spell</source>
        <translation>Acelerar Magia</translation>
    </message>
    <message>
        <source>Quicken Spell-Like Ability</source>
        <translation>Acelerar Habilidade Similar a Magia</translation>
    </message>
    <message>
        <source>Rock catching</source>
        <translation>Apanhar rochas</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Corrida</translation>
    </message>
    <message>
        <source>Sealed in force</source>
        <translation>Em um globo de energia</translation>
    </message>
    <message>
        <source>See Invisibility</source>
        <translation>Ver o Invisível</translation>
    </message>
    <message>
        <source>Selective Channeling</source>
        <translation>Canalização Seletiva</translation>
    </message>
    <message>
        <source>Shatter Defenses</source>
        <translation>Romper Defesas</translation>
    </message>
    <message>
        <source>Shot on the Run</source>
        <translation>Tiro em Movimento</translation>
    </message>
    <message>
        <source>Silent Spell</source>
        <translation>Magia Silenciosa</translation>
    </message>
    <message>
        <source>Spring Attack</source>
        <translation>Ataque em Movimento</translation>
    </message>
    <message>
        <source>Stand Still</source>
        <translation>Deter</translation>
    </message>
    <message>
        <source>Step Up</source>
        <translation>Acompanhar</translation>
    </message>
    <message>
        <source>Still Spell</source>
        <translation>Magia Sem Gestos</translation>
    </message>
    <message>
        <source>True seeing</source>
        <translation>Visão da verdade</translation>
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
        <source>Walks on air</source>
        <translation>Anda no ar</translation>
    </message>
    <message>
        <source>Weapon Finesse</source>
        <translation>Acuidade com Arma</translation>
    </message>
    <message>
        <source>Whirlwind Attack</source>
        <translation>Ataque Giratório</translation>
    </message>
    <message>
        <source>Whoever it holds cannot speak</source>
        <translation>Quem ela agarra não pode falar</translation>
    </message>
</context>
<context>
    <name>Targets</name>
    <message>
        <source>A click or Enter ticks a target.</source>
        <translation>Um clique ou Enter marca um alvo.</translation>
    </message>
    <message>
        <source>No target: just roll the dice</source>
        <translation>Sem alvo: só rolar os dados</translation>
    </message>
    <message>
        <source>Search for a target</source>
        <translation>Buscar um alvo</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Alvos</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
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
        <source>immobile</source>
        <translation>imóvel</translation>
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
        <source>{count} cp</source>
        <translation>{count} PC</translation>
    </message>
    <message>
        <source>{count} gp</source>
        <translation>{count} PO</translation>
    </message>
    <message>
        <source>{count} pp</source>
        <translation>{count} PL</translation>
    </message>
    <message>
        <source>{count} sp</source>
        <translation>{count} PP</translation>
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
<context>
    <name>VeilName</name>
    <message>
        <source>attacker is blind</source>
        <translation>atacante cego</translation>
    </message>
    <message>
        <source>dim light</source>
        <translation>penumbra</translation>
    </message>
    <message>
        <source>fog or smoke</source>
        <translation>névoa ou fumaça</translation>
    </message>
    <message>
        <source>in darkness</source>
        <translation>na escuridão</translation>
    </message>
    <message>
        <source>invisible target</source>
        <translation>alvo invisível</translation>
    </message>
</context>
</TS>
