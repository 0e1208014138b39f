<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Forecast</name>
    <message>
        <source>A process that was playing the fights stopped. Run the forecast again.</source>
        <translation>Um processo que jogava as lutas parou. Faça a previsão de novo.</translation>
    </message>
    <message>
        <source>Deadly</source>
        <translation>Mortal</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Moderado</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>The party all but always wins, and hardly anyone goes down.</source>
        <translation>O grupo vence praticamente sempre, e quase ninguém cai.</translation>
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
        <source>There is nothing to forecast: nobody in the party is able to fight.</source>
        <translation>Não há o que prever: ninguém do grupo está em condições de lutar.</translation>
    </message>
    <message>
        <source>There is nothing to forecast: there is no foe able to fight.</source>
        <translation>Não há o que prever: não há inimigos em condições de lutar.</translation>
    </message>
    <message>
        <source>Trivial</source>
        <translation>Trivial</translation>
    </message>
    <message>
        <source>{name}: feats and abilities ({list})</source>
        <translation>{name}: talentos e habilidades ({list})</translation>
    </message>
    <message>
        <source>{name}: flight</source>
        <translation>{name}: voo</translation>
    </message>
    <message>
        <source>{name}: grabbing ({list})</source>
        <translation>{name}: agarrar ({list})</translation>
    </message>
    <message>
        <source>{name}: spells and powers ({list})</source>
        <translation>{name}: magias e poderes ({list})</translation>
    </message>
    <message>
        <source>{name}: whatever is kept as notes</source>
        <translation>{name}: o que consta apenas nas notas</translation>
    </message>
</context>
</TS>
