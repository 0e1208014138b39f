<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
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
        <source>Goes down by the track</source>
        <translation>Cai pela Barra de Condição</translation>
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
        <source>No.</source>
        <translation>Nº</translation>
    </message>
    <message>
        <source>Not played:</source>
        <translation>Fora da simulação:</translation>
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
        <source>The campaign has changed since this forecast was made.</source>
        <translation>A campanha mudou depois que esta previsão foi feita.</translation>
    </message>
    <message>
        <source>The party all but always wins, and hardly anyone goes down.</source>
        <translation>O grupo vence praticamente sempre, e quase ninguém cai.</translation>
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
        <source>Whatever is kept only as notes ({list})</source>
        <translation>O que consta apenas nas notas ({list})</translation>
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
        <source>flight</source>
        <translation>voo</translation>
    </message>
    <message>
        <source>grabbing ({list})</source>
        <translation>agarrar ({list})</translation>
    </message>
    <message>
        <source>spells and powers ({list})</source>
        <translation>magias e poderes ({list})</translation>
    </message>
    <message>
        <source>{done} of {total} fights played</source>
        <translation>{done} de {total} lutas jogadas</translation>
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
        <source>{name}: down by hit points {by_hp}%, by the track {by_track}%; dies {dies}%. Mean cost: hit points {hp}, surges {surges}, hero points {points}.</source>
        <translation>{name}: cai por PV {by_hp}%, pela Barra de Condição {by_track}%; morre {dies}%. Custo médio: PV {hp}; Rompantes {surges}; Pontos Heróicos {points}.</translation>
    </message>
</context>
</TS>
