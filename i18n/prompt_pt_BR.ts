<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Prompt</name>
    <message>
        <source>AC {total}</source>
        <translation>CA {total}</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>Cancelar (Esc)</translation>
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
        <source>Do it anyway</source>
        <translation>Fazer mesmo assim</translation>
    </message>
    <message>
        <source>Does {who} spend a hero point?</source>
        <translation>{who} gasta um Ponto Heróico?</translation>
    </message>
    <message>
        <source>Enter leaves the dice to Limiar. Shift+Enter rolls only this one.</source>
        <translation>Enter deixa os dados com o Limiar. Shift+Enter faz só esta rolagem.</translation>
    </message>
    <message>
        <source>Healing for {who}</source>
        <translation>Cura para {who}</translation>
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
        <source>Keep {value}</source>
        <translation>Manter {value}</translation>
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
        <source>Raise to {value}</source>
        <translation>Aumentar para {value}</translation>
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
        <source>Roll</source>
        <translation>Rolar</translation>
    </message>
    <message>
        <source>Stop attacking</source>
        <translation>Parar de atacar</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Alvos</translation>
    </message>
    <message>
        <source>Type a whole number from {lowest} to {highest}.</source>
        <translation>Digite um número inteiro de {lowest} a {highest}.</translation>
    </message>
    <message>
        <source>Whom does {who} attack next?</source>
        <translation>Qual é o próximo alvo de {who}?</translation>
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
        <source>{who} attacks {target}</source>
        <translation>{who} ataca {target}</translation>
    </message>
    <message>
        <source>{who} bleeds</source>
        <translation>{who} sangra</translation>
    </message>
    <message>
        <source>{who} deals damage to {target}</source>
        <translation>{who} causa dano a {target}</translation>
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
        <source>{who} tries to stabilize</source>
        <translation>{who} tenta se estabilizar</translation>
    </message>
</context>
</TS>
