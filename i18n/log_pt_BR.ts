<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>LogExport</name>
    <message>
        <source>Export the log</source>
        <translation>Exportar o registro</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Arquivos de texto (*.txt)</translation>
    </message>
    <message>
        <source>The log could not be written to {path} ({cause}). Try another folder.</source>
        <translation>Não foi possível gravar o registro em {path} ({cause}). Tente outra pasta.</translation>
    </message>
    <message>
        <source>log.txt</source>
        <translation>registro.txt</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copy the whole log</source>
        <translation>Copiar todo o registro</translation>
    </message>
    <message>
        <source>Enter opens the numbers of an entry.</source>
        <translation>Enter abre os números de uma entrada.</translation>
    </message>
    <message>
        <source>Explain the numbers</source>
        <translation>Explicar os números</translation>
    </message>
    <message>
        <source>Export the log…</source>
        <translation>Exportar o registro…</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Nothing has happened yet. Start the fight, and each roll is explained here.</source>
        <translation>Nada aconteceu ainda. Comece o combate, e cada rolagem será explicada aqui.</translation>
    </message>
</context>
</TS>
