<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Areas</name>
    <message numerus="yes">
        <source>%n ally(ies)</source>
        <translation>
            <numerusform>%n ally</numerusform>
            <numerusform>%n allies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n creature(s)</source>
        <translation>
            <numerusform>%n creature</numerusform>
            <numerusform>%n creatures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unaffected</source>
        <translation>
            <numerusform>%n unaffected</numerusform>
            <numerusform>%n unaffected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AttackTable</name>
    <message numerus="yes">
        <source>%n charge(s)</source>
        <translation>
            <numerusform>%n charge</numerusform>
            <numerusform>%n charges</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Bestiary</name>
    <message numerus="yes">
        <source>%n already in the library</source>
        <translation>
            <numerusform>%n already in the library</numerusform>
            <numerusform>%n already in the library</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n creature(s) read</source>
        <translation>
            <numerusform>%n creature read</numerusform>
            <numerusform>%n creatures read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n creature(s) updated.</source>
        <translation>
            <numerusform>%n creature updated.</numerusform>
            <numerusform>%n creatures updated.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n duplicate(s)</source>
        <translation>
            <numerusform>%n duplicate</numerusform>
            <numerusform>%n duplicates</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new creature(s) in the library.</source>
        <translation>
            <numerusform>%n new creature in the library.</numerusform>
            <numerusform>%n new creatures in the library.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n was/were already there.</source>
        <translation>
            <numerusform>%n was already there.</numerusform>
            <numerusform>%n were already there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n with warnings</source>
        <translation>
            <numerusform>%n with warnings</numerusform>
            <numerusform>%n with warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An earlier Limiar imported %n creature(s) of the library. Reading again adds abilities and spells.</source>
        <translation>
            <numerusform>An earlier Limiar imported %n creature of the library. Reading again adds abilities and spells.</numerusform>
            <numerusform>An earlier Limiar imported %n creatures of the library. Reading again adds abilities and spells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An earlier Limiar imported %n sheet(s) of this campaign. Reading again adds abilities and spells, and keeps numbers, edits and wounds.</source>
        <translation>
            <numerusform>An earlier Limiar imported %n sheet of this campaign. Reading again adds abilities and spells, and keeps numbers, edits and wounds.</numerusform>
            <numerusform>An earlier Limiar imported %n sheets of this campaign. Reading again adds abilities and spells, and keeps numbers, edits and wounds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Building</name>
    <message numerus="yes">
        <source>%n bonus feat(s)</source>
        <translation>
            <numerusform>%n bonus feat</numerusform>
            <numerusform>%n bonus feats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n feat(s)</source>
        <translation>
            <numerusform>%n feat</numerusform>
            <numerusform>%n feats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skill rank(s)</source>
        <translation>
            <numerusform>%n skill rank</numerusform>
            <numerusform>%n skill ranks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spell(s) for the book</source>
        <translation>
            <numerusform>%n spell for the book</numerusform>
            <numerusform>%n spells for the book</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spell(s) of level {level}</source>
        <translation>
            <numerusform>%n spell of level {level}</numerusform>
            <numerusform>%n spells of level {level}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message numerus="yes">
        <source>%n earned</source>
        <translation>
            <numerusform>%n earned</numerusform>
            <numerusform>%n earned</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Combat</name>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>%n left</numerusform>
            <numerusform>%n left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message numerus="yes">
        <source>%n condition(s)</source>
        <translation>
            <numerusform>%n condition</numerusform>
            <numerusform>%n conditions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n creature(s)</source>
        <translation>
            <numerusform>%n creature</numerusform>
            <numerusform>%n creatures</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Decks</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Effects</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Exchange</name>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Forecast</name>
    <message numerus="yes">
        <source>After %n fight(s) it looks like this: {verdict}.</source>
        <translation>
            <numerusform>After %n fight it looks like this: {verdict}.</numerusform>
            <numerusform>After %n fights it looks like this: {verdict}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fight {number}: a draw after %n round(s).</source>
        <translation>
            <numerusform>Fight {number}: a draw after %n round.</numerusform>
            <numerusform>Fight {number}: a draw after %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fight {number}: defeat in %n round(s).</source>
        <translation>
            <numerusform>Fight {number}: defeat in %n round.</numerusform>
            <numerusform>Fight {number}: defeat in %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fight {number}: victory in %n round(s).</source>
        <translation>
            <numerusform>Fight {number}: victory in %n round.</numerusform>
            <numerusform>Fight {number}: victory in %n rounds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Gist</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n extra attack(s)</source>
        <translation>
            <numerusform>%n extra attack</numerusform>
            <numerusform>%n extra attacks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n hour</numerusform>
            <numerusform>%n hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s)</source>
        <translation>
            <numerusform>%n image</numerusform>
            <numerusform>%n images</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more time(s)</source>
        <translation>
            <numerusform>%n more time</numerusform>
            <numerusform>%n more times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) brighter</source>
        <translation>
            <numerusform>%n step brighter</numerusform>
            <numerusform>%n steps brighter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) darker</source>
        <translation>
            <numerusform>%n step darker</numerusform>
            <numerusform>%n steps darker</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n use(s)</source>
        <translation>
            <numerusform>%n use</numerusform>
            <numerusform>%n uses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>cured by %n save(s)</source>
        <translation>
            <numerusform>cured by %n save</numerusform>
            <numerusform>cured by %n saves in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>damage of %n size(s) larger</source>
        <translation>
            <numerusform>damage of %n size larger</numerusform>
            <numerusform>damage of %n sizes larger</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>dispels %n spell(s)</source>
        <translation>
            <numerusform>dispels %n spell</numerusform>
            <numerusform>dispels %n spells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>up to %n target(s)</source>
        <translation>
            <numerusform>up to %n target</numerusform>
            <numerusform>up to %n targets</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message numerus="yes">
        <source>%n move action(s)</source>
        <translation>
            <numerusform>%n move action</numerusform>
            <numerusform>%n move actions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n creature(s)</source>
        <translation>
            <numerusform>Add %n creature</numerusform>
            <numerusform>Add %n creatures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more problem(s).</source>
        <translation>
            <numerusform>And %n more problem.</numerusform>
            <numerusform>And %n more problems.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Log</name>
    <message numerus="yes">
        <source>%n points left.</source>
        <translation>
            <numerusform>%n point left.</numerusform>
            <numerusform>%n points left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n steps stay, now instant.</source>
        <translation>
            <numerusform>%n step stays, now instant.</numerusform>
            <numerusform>%n steps stay, now instant.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n surges left</source>
        <translation>
            <numerusform>%n surge left</numerusform>
            <numerusform>%n surges left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fight ends after %n rounds.</source>
        <translation>
            <numerusform>The fight ends after %n round.</numerusform>
            <numerusform>The fight ends after %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>an image is destroyed: %n left</source>
        <translation>
            <numerusform>an image is destroyed: %n left</numerusform>
            <numerusform>an image is destroyed: %n left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who} dies on losing %n more level(s).</source>
        <translation>
            <numerusform>{who} dies on losing %n more level.</numerusform>
            <numerusform>{who} dies on losing %n more levels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who} splits off {other}: each has %n hit point(s).</source>
        <translation>
            <numerusform>{who} splits off {other}: each has %n hit point.</numerusform>
            <numerusform>{who} splits off {other}: each has %n hit points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message numerus="yes">
        <source>%n step(s) left to climb</source>
        <translation>
            <numerusform>%n step left to climb</numerusform>
            <numerusform>%n steps left to climb</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Print</name>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Reference</name>
    <message numerus="yes">
        <source>%n result(s)</source>
        <translation>
            <numerusform>%n result</numerusform>
            <numerusform>%n results</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SelfTest</name>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message numerus="yes">
        <source>%n rank(s)</source>
        <translation>
            <numerusform>%n rank</numerusform>
            <numerusform>%n ranks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Track</name>
    <message numerus="yes">
        <source>%n swift action(s) spent on climbing</source>
        <translation>
            <numerusform>%n swift action spent on climbing</numerusform>
            <numerusform>%n swift actions spent on climbing</numerusform>
        </translation>
    </message>
</context>
</TS>
