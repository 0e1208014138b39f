<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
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
    <name>Gist</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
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
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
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
</context>
</TS>
