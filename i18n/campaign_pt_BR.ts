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
</TS>
