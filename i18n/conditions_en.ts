<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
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
