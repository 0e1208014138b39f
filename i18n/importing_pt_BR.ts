<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Import</name>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n aviso</numerusform>
            <numerusform>%n avisos</numerusform>
        </translation>
    </message>
    <message>
        <source>A D&amp;D 3.5 block: its grapple bonus is not used, and of skills that Pathfinder merges the highest is kept.</source>
        <translation>Bloco de D&amp;D 3.5: o bônus de Agarrar não é usado e, das perícias que o Pathfinder une, vale a mais alta.</translation>
    </message>
    <message numerus="yes">
        <source>Add %n creature(s)</source>
        <translation>
            <numerusform>Adicionar %n criatura</numerusform>
            <numerusform>Adicionar %n criaturas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more problem(s).</source>
        <translation>
            <numerusform>E mais %n problema.</numerusform>
            <numerusform>E mais %n problemas.</numerusform>
        </translation>
    </message>
    <message>
        <source>BAB</source>
        <translation>BBA</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Caster level</source>
        <translation>Nível de conjurador</translation>
    </message>
    <message>
        <source>Creature to preview</source>
        <translation>Criatura da prévia</translation>
    </message>
    <message>
        <source>Hit Dice</source>
        <translation>Dados de Vida</translation>
    </message>
    <message>
        <source>Immunities that are not applied automatically: {subject}.</source>
        <translation>Imunidades que não se aplicam automaticamente: {subject}.</translation>
    </message>
    <message>
        <source>Limiar does not read {detail} files. It reads text, Hero Lab portfolios, XML, CSV and TSV.</source>
        <translation>O Limiar não lê arquivos {detail}. Ele lê texto, portfólios do Hero Lab, XML, CSV e TSV.</translation>
    </message>
    <message>
        <source>Natural armor</source>
        <translation>Armadura natural</translation>
    </message>
    <message>
        <source>No CR was found, so it is worth no XP in an encounter.</source>
        <translation>O bloco não traz ND, então não conta no XP de um encontro.</translation>
    </message>
    <message>
        <source>No Hit Dice were found. 1 was assumed.</source>
        <translation>Os Dados de Vida não foram encontrados. Foi usado 1.</translation>
    </message>
    <message>
        <source>No attack was found.</source>
        <translation>Nenhum ataque foi encontrado.</translation>
    </message>
    <message>
        <source>No header row was found with the d20pfsrd column names, such as Name, AC and HP.</source>
        <translation>Não foi encontrado um cabeçalho com os nomes de coluna do d20pfsrd, como Name, AC e HP.</translation>
    </message>
    <message>
        <source>No size and type were found. A Medium humanoid was assumed.</source>
        <translation>Tamanho e tipo não foram encontrados. Foi usado humanoide Médio.</translation>
    </message>
    <message>
        <source>No size and type were found. “{subject}” was assumed, from the AC and the traits.</source>
        <translation>O bloco não traz tamanho nem tipo. Pela CA e pelas características, presumiu-se “{subject}”.</translation>
    </message>
    <message>
        <source>No speed was found. 30 ft. was assumed.</source>
        <translation>O deslocamento não foi encontrado. Foram usados 9 m.</translation>
    </message>
    <message>
        <source>No stat block was found in the portfolio. Save it again in Hero Lab.</source>
        <translation>Nenhum bloco de estatísticas foi encontrado no portfólio. Salve-o de novo no Hero Lab.</translation>
    </message>
    <message>
        <source>Not everything that overcomes DR {subject} was understood. Check it on the sheet.</source>
        <translation>Nem tudo o que supera a RD {subject} foi entendido. Confira na ficha.</translation>
    </message>
    <message>
        <source>Paste Pathfinder stat blocks in English or Portuguese, from the web, a PDF or Hero Lab.</source>
        <translation>Cole blocos de estatísticas de Pathfinder em português ou inglês, da web, de um PDF ou do Hero Lab.</translation>
    </message>
    <message>
        <source>Paste stat blocks</source>
        <translation>Colar blocos de estatísticas</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Resistance</source>
        <translation>Resistência</translation>
    </message>
    <message>
        <source>Spells and spell-like abilities were not imported. They are listed in the notes.</source>
        <translation>As magias e habilidades similares a magia não foram importadas. A lista está nas notas.</translation>
    </message>
    <message>
        <source>Stat block text</source>
        <translation>Texto do bloco de estatísticas</translation>
    </message>
    <message>
        <source>The AC lists no parts, so its {subject} was kept whole and gives no DR.</source>
        <translation>A CA não lista suas parcelas, então o {subject} ficou inteiro e não dá RD.</translation>
    </message>
    <message>
        <source>The XML is damaged or cut short at line {line}. Nothing from there on was read.</source>
        <translation>O XML está danificado ou incompleto na linha {line}. Nada foi lido dali em diante.</translation>
    </message>
    <message>
        <source>The XML is over the limit of {depth} levels or {tags} tags.</source>
        <translation>O XML passa do limite de {depth} níveis ou {tags} marcações.</translation>
    </message>
    <message>
        <source>The block gives 0 hit points. 1 was assumed.</source>
        <translation>O bloco traz 0 Pontos de Acerto. Foi usado 1.</translation>
    </message>
    <message>
        <source>The block has no name. Type one for it.</source>
        <translation>O bloco não tem nome. Digite um.</translation>
    </message>
    <message>
        <source>The file could expand past the limit of {megabytes} MB, so it was not opened.</source>
        <translation>O arquivo poderia se expandir além do limite de {megabytes} MB e não foi aberto.</translation>
    </message>
    <message>
        <source>The file could not be opened ({detail}).</source>
        <translation>Não foi possível abrir o arquivo ({detail}).</translation>
    </message>
    <message>
        <source>The file holds no picture, so the map has a blank background.</source>
        <translation>O arquivo não contém a imagem, por isso o mapa fica com o fundo em branco.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 text. Save it as UTF-8, or paste its text.</source>
        <translation>O arquivo não é um texto em UTF-8. Salve-o como UTF-8 ou cole o texto dele.</translation>
    </message>
    <message>
        <source>The file is over the limit of {map_megabytes} MB for a map.</source>
        <translation>O arquivo passa do limite de {map_megabytes} MB para um mapa.</translation>
    </message>
    <message>
        <source>The file is over the limit of {table_megabytes} MB. Import it in parts.</source>
        <translation>O arquivo passa do limite de {table_megabytes} MB. Importe-o em partes.</translation>
    </message>
    <message>
        <source>The file was not found.</source>
        <translation>O arquivo não foi encontrado.</translation>
    </message>
    <message>
        <source>The house rule numbers appear here, beside the printed ones, before anything is added.</source>
        <translation>Os números das regras da casa aparecem aqui, ao lado dos originais, antes de qualquer coisa ser adicionada.</translation>
    </message>
    <message>
        <source>The map has a missing or invalid value at {detail}.</source>
        <translation>O mapa tem um valor ausente ou inválido em {detail}.</translation>
    </message>
    <message>
        <source>The map is damaged or cut short. Export or download it again.</source>
        <translation>O mapa está danificado ou incompleto. Exporte ou baixe de novo.</translation>
    </message>
    <message>
        <source>The map is over the limit of {squares} squares a side or {walls} walls.</source>
        <translation>O mapa passa do limite de {squares} quadrados de lado ou {walls} paredes.</translation>
    </message>
    <message>
        <source>The parts of the AC do not add up. An adjustment of {subject} keeps the printed total.</source>
        <translation>A soma das parcelas da CA não bate. Um ajuste de {subject} mantém o total original.</translation>
    </message>
    <message>
        <source>The picture has {detail} pixels, over the limit of {pixels} a side.</source>
        <translation>A imagem tem {detail} pixels, acima do limite de {pixels} de lado.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>A imagem está danificada ou incompleta.</translation>
    </message>
    <message>
        <source>The picture is not a PNG, JPEG or WebP.</source>
        <translation>A imagem não é PNG, JPEG nem WebP.</translation>
    </message>
    <message>
        <source>The portfolio is damaged or cut short. Save it again in Hero Lab.</source>
        <translation>O portfólio está danificado ou incompleto. Salve-o de novo no Hero Lab.</translation>
    </message>
    <message>
        <source>The row at line {line} was not imported, because its quotes or cells do not fit the header.</source>
        <translation>A linha {line} não foi importada, porque suas aspas ou células não batem com o cabeçalho.</translation>
    </message>
    <message>
        <source>The stat block at line {line} was not imported, because one of its numbers is out of range.</source>
        <translation>O bloco da linha {line} não foi importado, pois um de seus números está fora dos limites.</translation>
    </message>
    <message>
        <source>The stat block at line {line} was not imported, because this was not found in it: {detail}.</source>
        <translation>O bloco da linha {line} não foi importado, pois falta nele: {detail}.</translation>
    </message>
    <message>
        <source>The stat block at line {line} was not imported, because {detail} is out of range.</source>
        <translation>O bloco da linha {line} não foi importado, porque {detail} está fora dos limites.</translation>
    </message>
    <message>
        <source>The table lacks these columns: {detail}.</source>
        <translation>Faltam estas colunas na tabela: {detail}.</translation>
    </message>
    <message>
        <source>The text is over the limit of {megabytes} MB or {lines} lines. Import it in parts.</source>
        <translation>O texto passa do limite de {megabytes} MB ou {lines} linhas. Importe-o em partes.</translation>
    </message>
    <message>
        <source>There are more than {most} creatures. Import them in parts.</source>
        <translation>Há mais de {most} criaturas. Importe-as em partes.</translation>
    </message>
    <message>
        <source>There is no text to read.</source>
        <translation>Não há texto para ler.</translation>
    </message>
    <message>
        <source>This is a map or a picture. To play on it, drop it on the window.</source>
        <translation>Isto é um mapa ou uma imagem. Para jogar nele, solte o arquivo na janela.</translation>
    </message>
    <message>
        <source>This is a {detail} stat block. Limiar reads Pathfinder 1e blocks.</source>
        <translation>Este é um bloco de estatísticas de {detail}. O Limiar lê blocos de Pathfinder 1e.</translation>
    </message>
    <message>
        <source>This is neither a Hero Lab portfolio nor Combat Manager&apos;s monster XML.</source>
        <translation>Isto não é um portfólio do Hero Lab nem o XML de monstros do Combat Manager.</translation>
    </message>
    <message>
        <source>This is not a Pathfinder stat block. Copy the whole block, from the name down to CMB and CMD.</source>
        <translation>Isto não é um bloco de estatísticas de Pathfinder. Copie o bloco inteiro, do nome até CMB e CMD.</translation>
    </message>
    <message>
        <source>This is not a Universal VTT map, nor a PNG, JPEG or WebP picture.</source>
        <translation>Isto não é um mapa Universal VTT nem uma imagem PNG, JPEG ou WebP.</translation>
    </message>
    <message>
        <source>This is not a sheet exported by Limiar.</source>
        <translation>Isto não é uma ficha exportada pelo Limiar.</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>XP</translation>
    </message>
    <message>
        <source>{subject}: also printed at {detail}, but the sheet keeps one bonus for it.</source>
        <translation>{subject}: também aparece com {detail}, mas a ficha guarda um só bônus para esse ataque.</translation>
    </message>
    <message>
        <source>{subject}: an unknown attack, taken as a natural weapon.</source>
        <translation>{subject}: ataque desconhecido, tratado como arma natural.</translation>
    </message>
    <message>
        <source>{subject}: an unknown attack, taken as a one-handed weapon.</source>
        <translation>{subject}: ataque desconhecido, tratado como arma de uma mão.</translation>
    </message>
    <message>
        <source>{subject}: no attack bonus was found, so it hits with no roll.</source>
        <translation>{subject}: o bônus de ataque não foi encontrado, então acerta sem rolagem.</translation>
    </message>
    <message>
        <source>{subject}: printed as {detail}, but the later attacks follow the BAB.</source>
        <translation>{subject}: o original traz {detail}, mas os ataques seguintes acompanham o BBA.</translation>
    </message>
    <message>
        <source>{subject}: put in the off hand with no two-weapon feat, so using both takes the full penalties.</source>
        <translation>{subject}: ficou na mão inábil sem talento de duas armas, então usar as duas sofre as penalidades inteiras.</translation>
    </message>
    <message>
        <source>{subject}: the spreadsheet turned it into a date, “{detail}”, which was ignored.</source>
        <translation>{subject}: a planilha transformou o valor em uma data, “{detail}”, que foi ignorada.</translation>
    </message>
    <message>
        <source>{subject}: “{detail}” is not applied automatically. It is in the notes.</source>
        <translation>{subject}: “{detail}” não se aplica automaticamente. Está nas notas.</translation>
    </message>
    <message>
        <source>“{subject}” applies only at times and was left out of the AC.</source>
        <translation>“{subject}” só vale em certas situações e ficou fora da CA.</translation>
    </message>
    <message>
        <source>“{subject}” in the AC was taken as an untyped bonus.</source>
        <translation>“{subject}” na CA entrou como bônus sem tipo.</translation>
    </message>
    <message>
        <source>“{subject}” is not applied automatically. It is in the notes.</source>
        <translation>“{subject}” não se aplica automaticamente. Está nas notas.</translation>
    </message>
    <message>
        <source>“{subject}” was not found, so the rules work it out.</source>
        <translation>O bloco não traz “{subject}”, então o valor foi calculado pelas regras.</translation>
    </message>
    <message>
        <source>“{subject}” was not understood. It is in the notes.</source>
        <translation>O trecho “{subject}” não foi entendido. Ele está nas notas.</translation>
    </message>
</context>
</TS>
