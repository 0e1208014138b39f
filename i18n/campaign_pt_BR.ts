<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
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
        <translation>Só podem passar até {most} {unit} de uma vez.</translation>
    </message>
    <message>
        <source>Award one for protecting the party at great risk, or for a brilliant idea or piece of roleplay. Earned points are kept until spent.</source>
        <translation>Dê um a quem proteger o grupo correndo grande risco, ou por uma ideia ou interpretação brilhante. Os pontos conquistados ficam até serem gastos.</translation>
    </message>
    <message>
        <source>Award {name} a hero point: {merit}</source>
        <translation>Dar um Ponto Heróico a {name}: {merit}</translation>
    </message>
    <message>
        <source>Brilliant play</source>
        <translation>Jogada brilhante</translation>
    </message>
    <message>
        <source>Campaign name</source>
        <translation>Nome da campanha</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Baralhos</translation>
    </message>
    <message>
        <source>Durations run out, bleeding and regeneration go on, and nonlethal damage fades.</source>
        <translation>As durações correm, sangramento e regeneração continuam, e o dano não letal diminui.</translation>
    </message>
    <message>
        <source>Each living player character earns a hero point and may cheat death again.</source>
        <translation>Cada personagem de jogador com vida ganha um Ponto Heróico e pode enganar a morte de novo.</translation>
    </message>
    <message>
        <source>Each player character gets the session&apos;s hero point back, if it was spent.</source>
        <translation>Cada personagem de jogador recupera o Ponto Heróico da sessão, se o tiver gastado.</translation>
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
        <source>Hero points</source>
        <translation>Pontos Heróicos</translation>
    </message>
    <message>
        <source>Heroic act</source>
        <translation>Ato heróico</translation>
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
        <translation>Só personagens de jogador têm Pontos Heróicos. Crie um em Fichas.</translation>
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
        <source>Read the rule: {about}</source>
        <translation>Ler a regra: {about}</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regra</translation>
    </message>
    <message>
        <source>Story and time</source>
        <translation>História e tempo</translation>
    </message>
    <message>
        <source>Story arc</source>
        <translation>Arco da história</translation>
    </message>
    <message>
        <source>Take an extended rest</source>
        <translation>Descansar</translation>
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
    <name>Decks</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Ability damage</source>
        <translation>Dano de atributo</translation>
    </message>
    <message>
        <source>Add an effect</source>
        <translation>Adicionar efeito</translation>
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
        <source>Damage to the ability or item</source>
        <translation>Dano ao atributo ou item</translation>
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
        <source>Flavor</source>
        <translation>Descrição</translation>
    </message>
    <message>
        <source>Fumbles</source>
        <translation>Falhas críticas</translation>
    </message>
    <message>
        <source>Mishap</source>
        <translation>Contratempo</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>Multiplicador</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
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
        <source>Remove this effect</source>
        <translation>Remover este efeito</translation>
    </message>
    <message>
        <source>Restore Limiar&apos;s decks</source>
        <translation>Restaurar os baralhos do Limiar</translation>
    </message>
    <message>
        <source>Save that negates</source>
        <translation>Teste que anula</translation>
    </message>
    <message>
        <source>Search the cards…</source>
        <translation>Buscar cartas…</translation>
    </message>
    <message>
        <source>Unnamed card</source>
        <translation>Carta sem nome</translation>
    </message>
    <message>
        <source>the card&apos;s name</source>
        <translation>o nome da carta</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>30 and −10 on skill and ability checks</source>
        <translation>30 e −10 em testes de perícia e de atributo</translation>
    </message>
    <message>
        <source>A card sets the multiplier and adds an effect. When off, a critical uses the weapon&apos;s multiplier and a fumble is a plain miss.</source>
        <translation>Uma carta define o multiplicador e traz um efeito. Sem esta opção, o decisivo usa o multiplicador da arma e a falha crítica é um erro comum.</translation>
    </message>
    <message>
        <source>A full attack gains a blow at BAB 6, 11 and 16. When off, deadly strike&apos;s extra damage takes their place.</source>
        <translation>O ataque total ganha um golpe com BBA 6, 11 e 16. Sem esta opção, o dano extra do Golpe Mortal fica no lugar deles.</translation>
    </message>
    <message>
        <source>A natural 20 counts as 30 and a natural 1 as −10 on these too. When off, they count at face value.</source>
        <translation>Também nesses testes o 20 natural vale 30 e o 1 natural vale −10. Sem esta opção, vale o número do dado.</translation>
    </message>
    <message>
        <source>A shield or weapon takes half the blow, less its hardness. When off, it takes the whole half and breaks much sooner.</source>
        <translation>O escudo ou a arma sofre metade do golpe, menos a sua dureza. Sem esta opção, sofre a metade inteira e quebra bem mais cedo.</translation>
    </message>
    <message>
        <source>A troll that picks its claws also bites, as a secondary attack. When off, only the type picked and the true secondaries attack.</source>
        <translation>Um troll que escolhe as garras também morde, como ataque secundário. Sem esta opção, só atacam o tipo escolhido e as armas que já são secundárias.</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Ataques</translation>
    </message>
    <message>
        <source>Both count toward AC. When off, only the higher of the two does.</source>
        <translation>Os dois contam na CA. Sem esta opção, vale só o maior.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Checks and surges</source>
        <translation>Testes e Rompantes</translation>
    </message>
    <message>
        <source>Con 14 adds 14 to surges a day and to the surge value. When off, it adds its modifier, +2.</source>
        <translation>CON 14 soma 14 aos Rompantes por dia e ao Limiar. Sem esta opção, soma o modificador, +2.</translation>
    </message>
    <message>
        <source>Critical and fumble cards</source>
        <translation>Cartas de sucesso decisivo e falha crítica</translation>
    </message>
    <message>
        <source>Defenses</source>
        <translation>Defesas</translation>
    </message>
    <message>
        <source>Draw from a physical deck</source>
        <translation>Comprar de um baralho físico</translation>
    </message>
    <message>
        <source>Each step makes a creature easier to hit. When off, only d20 rolls take the penalty.</source>
        <translation>Cada passo deixa a criatura mais fácil de acertar. Sem esta opção, só as rolagens de d20 sofrem a penalidade.</translation>
    </message>
    <message>
        <source>Half of a shield&apos;s value becomes DR, as with armor. When off, all of it goes to AC.</source>
        <translation>Metade do valor do escudo vira RD, como na armadura. Sem esta opção, tudo vai para a CA.</translation>
    </message>
    <message>
        <source>Hardness reduces parry damage</source>
        <translation>A dureza reduz o dano ao aparar</translation>
    </message>
    <message>
        <source>Iterative attacks</source>
        <translation>Ataques iterativos</translation>
    </message>
    <message>
        <source>Shields split into AC and DR</source>
        <translation>Escudos se dividem em CA e RD</translation>
    </message>
    <message>
        <source>Surges use the Con score</source>
        <translation>Rompantes usam o valor de CON</translation>
    </message>
    <message>
        <source>The DC becomes 10 + Sense Motive + BAB. When off, it is Sense Motive + BAB, and feints work far more often.</source>
        <translation>A CD passa a ser 10 + Sentir Motivação + BBA. Sem esta opção, é Sentir Motivação + BBA, e as fintas funcionam muito mais vezes.</translation>
    </message>
    <message>
        <source>The defense bonus adds to worn armor</source>
        <translation>O Bônus de Defesa soma com a armadura</translation>
    </message>
    <message>
        <source>The feint DC adds 10</source>
        <translation>A CD da finta soma 10</translation>
    </message>
    <message>
        <source>The other primary natural weapons also attack</source>
        <translation>As outras armas naturais primárias também atacam</translation>
    </message>
    <message>
        <source>The track also lowers AC and Discipline</source>
        <translation>A barra também reduz CA e Disciplina</translation>
    </message>
    <message>
        <source>With cards on, Limiar asks for the multiplier on the card that the table drew, and you apply its effect. When off, Limiar draws from the campaign&apos;s decks.</source>
        <translation>Com as cartas ativas, o Limiar pergunta o multiplicador da carta comprada na mesa, e você aplica o efeito. Sem esta opção, ele compra dos baralhos da campanha.</translation>
    </message>
</context>
</TS>
