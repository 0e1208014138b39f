<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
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
</TS>
