<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Limiar</source>
        <translation>Sobre o Limiar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Icons</source>
        <translation>Ícones</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenças</translation>
    </message>
    <message>
        <source>Limiar is free software under the MIT licence, built with Qt for Python (LGPL 3). Pathfinder is a trademark of Paizo Inc., which does not endorse this program.</source>
        <translation>O Limiar é software livre sob a licença MIT, feito com Qt for Python (LGPL 3). Pathfinder é marca da Paizo Inc., que não endossa este programa.</translation>
    </message>
    <message>
        <source>Limiar runs Pathfinder 1e fights under “Combate Avançado”, the house rules written by Bastet.</source>
        <translation>O Limiar conduz combates de Pathfinder 1e com o “Combate Avançado”, as regras da casa escritas por Bastet.</translation>
    </message>
    <message>
        <source>Qt&apos;s libraries</source>
        <translation>Bibliotecas do Qt</translation>
    </message>
    <message>
        <source>The Inter and Alegreya fonts are under the SIL Open Font License. The icons from game-icons.net are by Lorc, Delapouite and others, under CC BY 3.0.</source>
        <translation>As fontes Inter e Alegreya estão sob a SIL Open Font License. Os ícones de game-icons.net são de Lorc, Delapouite e outros, sob a CC BY 3.0.</translation>
    </message>
    <message>
        <source>Version {number}</source>
        <translation>Versão {number}</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>--data-dir FOLDER</source>
        <translation>--data-dir PASTA</translation>
    </message>
    <message>
        <source>Check that this installation works.</source>
        <translation>Verifica se esta instalação funciona.</translation>
    </message>
    <message>
        <source>How many fights (1000), the seed of their dice and how many processes play them.</source>
        <translation>Quantos combates (1000), a semente dos dados e quantos processos os simulam.</translation>
    </message>
    <message>
        <source>Import creatures. With --json, print them and store nothing.</source>
        <translation>Importa criaturas. Com --json, mostra o resultado e não guarda nada.</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>Interrompido.</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>Abre a janela.</translation>
    </message>
    <message>
        <source>Play a fight many times and report how it goes. A file named twice counts twice.</source>
        <translation>Simula um combate muitas vezes e relata o resultado. Um arquivo citado duas vezes conta duas vezes.</translation>
    </message>
    <message>
        <source>Print the sheets in campaigns, exported sheets or importable files.</source>
        <translation>Imprime as fichas de campanhas, fichas exportadas ou arquivos importáveis.</translation>
    </message>
    <message>
        <source>Sheets or the foes&apos; stat blocks; with no file, a blank sheet, condition cards or the rules.</source>
        <translation>Fichas ou blocos dos inimigos; sem arquivo, uma ficha em branco, as cartas de condição ou as regras.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostra a versão.</translation>
    </message>
    <message>
        <source>Show wounds, conditions and what has been spent.</source>
        <translation>Mostra ferimentos, condições e o que já foi gasto.</translation>
    </message>
    <message>
        <source>Something went wrong ({error}).</source>
        <translation>Algo deu errado ({error}).</translation>
    </message>
    <message>
        <source>The argument {name} was not expected here. See limiar --help.</source>
        <translation>O argumento {name} não era esperado aqui. Veja limiar --help.</translation>
    </message>
    <message>
        <source>The value of {name} is missing or invalid. See limiar --help.</source>
        <translation>O valor de {name} está ausente ou é inválido. Veja limiar --help.</translation>
    </message>
    <message>
        <source>This command needs {name}. See limiar --help.</source>
        <translation>Este comando precisa de {name}. Veja limiar --help.</translation>
    </message>
    <message>
        <source>With any command: the language of this run.</source>
        <translation>Com qualquer comando: o idioma desta execução.</translation>
    </message>
    <message>
        <source>With any command: where settings and new campaigns are kept.</source>
        <translation>Com qualquer comando: onde ficam as preferências e as campanhas novas.</translation>
    </message>
    <message>
        <source>at least one file</source>
        <translation>ao menos um arquivo</translation>
    </message>
    <message>
        <source>limiar [CAMPAIGN]</source>
        <translation>limiar [CAMPANHA]</translation>
    </message>
    <message>
        <source>limiar forecast --party FILE... --foes FILE... [--json]</source>
        <translation>limiar forecast --party ARQUIVO... --foes ARQUIVO... [--json]</translation>
    </message>
    <message>
        <source>limiar import FILE... [--json]</source>
        <translation>limiar import ARQUIVO... [--json]</translation>
    </message>
    <message>
        <source>limiar print FILE... --out X.pdf [--paper a4|letter]</source>
        <translation>limiar print ARQUIVO... --out X.pdf [--paper a4|letter]</translation>
    </message>
    <message>
        <source>“{file}” is not a sheet exported by Limiar.</source>
        <translation>“{file}” não é uma ficha exportada pelo Limiar.</translation>
    </message>
</context>
<context>
    <name>SelfTest</name>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n rodada</numerusform>
            <numerusform>%n rodadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed: {check}</source>
        <translation>Passou: {check}</translation>
    </message>
    <message>
        <source>The self-test failed at {check}: {cause}</source>
        <translation>O autoteste falhou em {check}: {cause}</translation>
    </message>
    <message>
        <source>a forecast in worker processes</source>
        <translation>uma previsão em processos paralelos</translation>
    </message>
    <message>
        <source>an attack</source>
        <translation>um ataque</translation>
    </message>
    <message>
        <source>both languages</source>
        <translation>ambos os idiomas</translation>
    </message>
    <message>
        <source>fonts, icons and the example</source>
        <translation>fontes, ícones e o exemplo</translation>
    </message>
    <message>
        <source>importing a stat block</source>
        <translation>importar um bloco de estatísticas</translation>
    </message>
    <message>
        <source>printing to PDF</source>
        <translation>imprimir em PDF</translation>
    </message>
    <message>
        <source>saving and reopening at a question</source>
        <translation>salvar e reabrir em uma pergunta</translation>
    </message>
    <message>
        <source>the library</source>
        <translation>a biblioteca</translation>
    </message>
    <message>
        <source>the window</source>
        <translation>abrir a janela</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jogo</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>About Limiar</source>
        <translation>Sobre o Limiar</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Cópias de segurança</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>Cópias de segurança…</translation>
    </message>
    <message>
        <source>Bestiary</source>
        <translation>Bestiário</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campanha</translation>
    </message>
    <message>
        <source>Campaign name</source>
        <translation>Nome da campanha</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Combate</translation>
    </message>
    <message>
        <source>Control the players&apos; screen…</source>
        <translation>Controlar a tela dos jogadores…</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Tema escuro</translation>
    </message>
    <message>
        <source>Encounters</source>
        <translation>Encontros</translation>
    </message>
    <message>
        <source>End story arc</source>
        <translation>Encerrar o arco</translation>
    </message>
    <message>
        <source>End the fight</source>
        <translation>Encerrar o combate</translation>
    </message>
    <message>
        <source>Export for another computer</source>
        <translation>Exportar para outro computador</translation>
    </message>
    <message>
        <source>Export for another computer…</source>
        <translation>Exportar para outro computador…</translation>
    </message>
    <message>
        <source>Export the log…</source>
        <translation>Exportar o registro…</translation>
    </message>
    <message>
        <source>Exporting to “{file}”…</source>
        <translation>Exportando para “{file}”…</translation>
    </message>
    <message>
        <source>Extended rest for the party</source>
        <translation>Descanso prolongado do grupo</translation>
    </message>
    <message>
        <source>Feet and pounds</source>
        <translation>Pés e libras</translation>
    </message>
    <message>
        <source>Fit the map on the players&apos; screen</source>
        <translation>Enquadrar o mapa na tela dos jogadores</translation>
    </message>
    <message>
        <source>Game session {session} · Creatures: {creatures} · Maps: {maps}
Party: {party}</source>
        <translation>Sessão de jogo {session} · Criaturas: {creatures} · Mapas: {maps}
Grupo: {party}</translation>
    </message>
    <message>
        <source>Import creatures…</source>
        <translation>Importar criaturas…</translation>
    </message>
    <message>
        <source>Keep them apart</source>
        <translation>Manter as duas separadas</translation>
    </message>
    <message>
        <source>Leave without saving</source>
        <translation>Sair sem salvar</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Tema claro</translation>
    </message>
    <message>
        <source>Limiar campaigns ({pattern})</source>
        <translation>Campanhas do Limiar ({pattern})</translation>
    </message>
    <message>
        <source>Look there again</source>
        <translation>Procurar lá de novo</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>Menus</translation>
    </message>
    <message>
        <source>Metres and kilograms</source>
        <translation>Metros e quilos</translation>
    </message>
    <message>
        <source>Name of the new campaign</source>
        <translation>Nome da nova campanha</translation>
    </message>
    <message>
        <source>New campaign</source>
        <translation>Nova campanha</translation>
    </message>
    <message>
        <source>New campaign…</source>
        <translation>Nova campanha…</translation>
    </message>
    <message>
        <source>New game session</source>
        <translation>Nova sessão de jogo</translation>
    </message>
    <message>
        <source>No backup yet. Limiar makes them as you play.</source>
        <translation>Ainda não há cópias de segurança. O Limiar as faz durante o jogo.</translation>
    </message>
    <message>
        <source>No other campaign yet</source>
        <translation>Nenhuma outra campanha ainda</translation>
    </message>
    <message>
        <source>Open a campaign</source>
        <translation>Abrir uma campanha</translation>
    </message>
    <message>
        <source>Open a copy</source>
        <translation>Abrir uma cópia</translation>
    </message>
    <message>
        <source>Open or close the players&apos; screen</source>
        <translation>Abrir ou fechar a tela dos jogadores</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Abrir recente</translation>
    </message>
    <message>
        <source>Open the backup of {when}</source>
        <translation>Abrir a cópia de segurança de {when}</translation>
    </message>
    <message>
        <source>Open the example</source>
        <translation>Abrir o exemplo</translation>
    </message>
    <message>
        <source>Open the other version</source>
        <translation>Abrir a outra versão</translation>
    </message>
    <message>
        <source>Opening “{file}”…</source>
        <translation>Abrindo “{file}”…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Pass time…</source>
        <translation>Passar o tempo…</translation>
    </message>
    <message>
        <source>Players&apos; screen</source>
        <translation>Tela dos jogadores</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Redo: {what}</source>
        <translation>Refazer: {what}</translation>
    </message>
    <message>
        <source>Rename the campaign…</source>
        <translation>Renomear a campanha…</translation>
    </message>
    <message>
        <source>Replace it with this one</source>
        <translation>Substituí-la por esta</translation>
    </message>
    <message>
        <source>Restore as a copy</source>
        <translation>Restaurar como cópia</translation>
    </message>
    <message>
        <source>Round {round} of a fight against: {foes}</source>
        <translation>Rodada {round} de um combate contra: {foes}</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Rules reference</source>
        <translation>Consultar as regras</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Salvar como…</translation>
    </message>
    <message>
        <source>Save the campaign as</source>
        <translation>Salvar a campanha como</translation>
    </message>
    <message>
        <source>Saved without the pictures of these maps: {names}. They were in “{folder}”.</source>
        <translation>Campanha salva sem as imagens destes mapas: {names}. Elas ficavam em “{folder}”.</translation>
    </message>
    <message>
        <source>Saved. Next time, open “{file}” yourself: Limiar could not note it.</source>
        <translation>Campanha salva. Da próxima vez, abra “{file}” pelo menu Arquivo: o Limiar não conseguiu anotar onde ela está.</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Something went wrong ({error}). Your fight is still here.</source>
        <translation>Algo deu errado ({error}). Seu combate continua aqui.</translation>
    </message>
    <message>
        <source>Take “{file}” to the other computer, and open it in Limiar.</source>
        <translation>Leve “{file}” para o outro computador e abra-o no Limiar.</translation>
    </message>
    <message>
        <source>The campaign as it is now stays in File › Open recent.</source>
        <translation>A campanha como está agora continua em Arquivo › Abrir recente.</translation>
    </message>
    <message>
        <source>The details are in “{file}”.</source>
        <translation>Os detalhes estão em “{file}”.</translation>
    </message>
    <message>
        <source>The game is saved, but its backups are failing. {problem}</source>
        <translation>O jogo está salvo, mas as cópias de segurança estão falhando. {problem}</translation>
    </message>
    <message>
        <source>The settings in “{file}” could not be read, but no campaign was touched. If this is not the one that you were playing, open yours.</source>
        <translation>Não foi possível ler as preferências em “{file}”, mas nenhuma campanha foi alterada. Se esta não é a que você estava jogando, abra a sua.</translation>
    </message>
    <message>
        <source>The version that you were playing is “{copy}”, in File › Open recent.</source>
        <translation>A versão que você estava jogando é “{copy}”, em Arquivo › Abrir recente.</translation>
    </message>
    <message>
        <source>These maps go without their pictures, which are lost: {names}.</source>
        <translation>Estes mapas vão sem suas imagens, que se perderam: {names}.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Type a name for the campaign.</source>
        <translation>Digite um nome para a campanha.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Undo: {what}</source>
        <translation>Desfazer: {what}</translation>
    </message>
    <message>
        <source>Untitled campaign</source>
        <translation>Campanha sem nome</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Áreas de trabalho</translation>
    </message>
    <message>
        <source>You are now playing in “{copy}”. “{original}” was kept as it was.</source>
        <translation>Agora você está jogando em “{copy}”. O arquivo “{original}” ficou como estava.</translation>
    </message>
    <message>
        <source>You go on in “{copy}”. “{file}” is in File › Open recent.</source>
        <translation>Você continua em “{copy}”. “{file}” está em Arquivo › Abrir recente.</translation>
    </message>
    <message>
        <source>You go on in “{file}”. The other version is in File › Backups.</source>
        <translation>Você continua em “{file}”. A outra versão está em Arquivo › Cópias de segurança.</translation>
    </message>
    <message>
        <source>Your latest changes are not saved. {problem}</source>
        <translation>Suas últimas alterações não foram salvas. {problem}</translation>
    </message>
    <message>
        <source>editing</source>
        <translation>editando</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>não salvo</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>salvo</translation>
    </message>
    <message>
        <source>saving…</source>
        <translation>salvando…</translation>
    </message>
    <message>
        <source>{name} (copy)</source>
        <translation>{name} (cópia)</translation>
    </message>
    <message>
        <source>{name} (recovered)</source>
        <translation>{name} (recuperação)</translation>
    </message>
    <message>
        <source>{name} (this computer)</source>
        <translation>{name} (este computador)</translation>
    </message>
    <message>
        <source>{problem} Both versions are safe. Which do you want to play?</source>
        <translation>{problem} As duas versões estão guardadas. Qual você quer jogar?</translation>
    </message>
    <message>
        <source>{problem} Nothing was changed.</source>
        <translation>{problem} Nada foi alterado.</translation>
    </message>
</context>
</TS>
