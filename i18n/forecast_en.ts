<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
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
</TS>
