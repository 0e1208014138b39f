<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Exchange</name>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>E mais %n.</numerusform>
            <numerusform>E mais %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a portrait</source>
        <translation>Escolher um retrato</translation>
    </message>
    <message>
        <source>Export the sheet</source>
        <translation>Exportar a ficha</translation>
    </message>
    <message>
        <source>Images ({pattern});;All files (*)</source>
        <translation>Imagens ({pattern});;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Import sheets</source>
        <translation>Importar fichas</translation>
    </message>
    <message>
        <source>Limiar sheets ({pattern})</source>
        <translation>Fichas do Limiar ({pattern})</translation>
    </message>
    <message>
        <source>Open a sheet first, then give it the portrait.</source>
        <translation>Abra uma ficha antes de escolher o retrato.</translation>
    </message>
    <message>
        <source>Sheets, Hero Lab and text files ({pattern})</source>
        <translation>Fichas, Hero Lab e arquivos de texto ({pattern})</translation>
    </message>
    <message>
        <source>“{file}” could not be opened.</source>
        <translation>Não foi possível abrir “{file}”.</translation>
    </message>
    <message>
        <source>“{file}” has {count} creatures, too many for a party. Import it in the Bestiary.</source>
        <translation>“{file}” tem {count} criaturas, demais para um grupo. Importe-o no Bestiário.</translation>
    </message>
    <message>
        <source>“{file}” is a whole campaign. Open it and export the sheet from it.</source>
        <translation>“{file}” é uma campanha inteira. Abra-a e exporte a ficha de lá.</translation>
    </message>
    <message>
        <source>“{file}” is not a sheet exported by Limiar.</source>
        <translation>“{file}” não é uma ficha exportada pelo Limiar.</translation>
    </message>
    <message>
        <source>“{file}” is not an image that Limiar reads. Try a PNG or a JPEG.</source>
        <translation>“{file}” não é uma imagem que o Limiar consiga ler. Tente um PNG ou um JPEG.</translation>
    </message>
    <message>
        <source>“{file}” is over the limit of {limit} MB for a sheet.</source>
        <translation>“{file}” passa do limite de {limit} MB para uma ficha.</translation>
    </message>
    <message>
        <source>“{file}” is too large for a portrait: the limit is {bytes} MB and {pixels} megapixels.</source>
        <translation>“{file}” é grande demais para um retrato: o limite é de {bytes} MB e {pixels} megapixels.</translation>
    </message>
</context>
<context>
    <name>Party</name>
    <message>
        <source>Click a number to see its terms, or a name to open its sheet.</source>
        <translation>Clique em um número para ver suas parcelas, ou em um nome para abrir a ficha.</translation>
    </message>
    <message>
        <source>L{level}: {left}</source>
        <translation>{level}º: {left}</translation>
    </message>
    <message>
        <source>Party overview</source>
        <translation>Visão geral do grupo</translation>
    </message>
    <message>
        <source>Passive skills</source>
        <translation>Perícias passivas</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Recursos</translation>
    </message>
    <message>
        <source>Spell slots</source>
        <translation>Espaços de magia</translation>
    </message>
    <message>
        <source>There is no party yet. Create a character to begin.</source>
        <translation>Ainda não há grupo. Crie um personagem para começar.</translation>
    </message>
</context>
<context>
    <name>Powers</name>
    <message>
        <source>Abilities</source>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Ação</translation>
    </message>
    <message>
        <source>Add a spell or ability</source>
        <translation>Adicionar magia ou habilidade</translation>
    </message>
    <message>
        <source>Add damage</source>
        <translation>Adicionar dano</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Área</translation>
    </message>
    <message>
        <source>Area damage</source>
        <translation>Dano em área</translation>
    </message>
    <message>
        <source>Buff</source>
        <translation>Bônus temporário</translation>
    </message>
    <message>
        <source>Cast defensively</source>
        <translation>Conjurar na defensiva</translation>
    </message>
    <message>
        <source>Caster level {level} · {ability}</source>
        <translation>Nível de conjurador {level} · {ability}</translation>
    </message>
    <message>
        <source>Caster level, casting ability and slots</source>
        <translation>Nível de conjurador, atributo de conjuração e espaços</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Componentes</translation>
    </message>
    <message>
        <source>Cure</source>
        <translation>Cura</translation>
    </message>
    <message>
        <source>DC {dc}</source>
        <translation>CD {dc}</translation>
    </message>
    <message>
        <source>Descriptors</source>
        <translation>Descritores</translation>
    </message>
    <message>
        <source>Fixed DC</source>
        <translation>CD fixa</translation>
    </message>
    <message>
        <source>Half damage on a save</source>
        <translation>Metade do dano se resistir</translation>
    </message>
    <message>
        <source>Healing</source>
        <translation>Cura</translation>
    </message>
    <message>
        <source>It also works on objects</source>
        <translation>Também afeta objetos</translation>
    </message>
    <message>
        <source>It gives a condition or an effect</source>
        <translation>Impõe uma condição ou um efeito</translation>
    </message>
    <message>
        <source>It heals with</source>
        <translation>Cura com</translation>
    </message>
    <message>
        <source>Its damage counts as</source>
        <translation>O dano conta como</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <translation>Círculo {level}</translation>
    </message>
    <message>
        <source>Level {level}:</source>
        <translation>Círculo {level}:</translation>
    </message>
    <message>
        <source>Name of the spell or ability</source>
        <translation>Nome da magia ou habilidade</translation>
    </message>
    <message>
        <source>Other ability</source>
        <translation>Outra habilidade</translation>
    </message>
    <message>
        <source>Other spell</source>
        <translation>Outra magia</translation>
    </message>
    <message>
        <source>Ray</source>
        <translation>Raio</translation>
    </message>
    <message>
        <source>Remove this spell or ability</source>
        <translation>Remover esta magia ou habilidade</translation>
    </message>
    <message>
        <source>Save DC</source>
        <translation>CD para resistir</translation>
    </message>
    <message>
        <source>Save or condition</source>
        <translation>Condição com teste de resistência</translation>
    </message>
    <message>
        <source>Saving throw</source>
        <translation>Teste de resistência</translation>
    </message>
    <message>
        <source>Size of the area</source>
        <translation>Tamanho da área</translation>
    </message>
    <message>
        <source>Slots a day. Spells of a level left at 0 are not counted.</source>
        <translation>Espaços por dia. Em um círculo com 0, as magias gastas não são contadas.</translation>
    </message>
    <message>
        <source>Spell level</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Spell resistance applies</source>
        <translation>Permite resistência à magia</translation>
    </message>
    <message>
        <source>Spells and abilities</source>
        <translation>Magias e habilidades</translation>
    </message>
    <message>
        <source>Spells of level {level}</source>
        <translation>Magias de círculo {level}</translation>
    </message>
    <message>
        <source>Start from a template. Use plays it on the targets that you pick.</source>
        <translation>Comece por um modelo. O botão Usar aplica o efeito aos alvos escolhidos.</translation>
    </message>
    <message>
        <source>Temporary hit points</source>
        <translation>PA temporários</translation>
    </message>
    <message>
        <source>The caster level is 0. Set it and the casting ability, above.</source>
        <translation>O nível de conjurador está em 0. Defina-o acima, junto com o atributo de conjuração.</translation>
    </message>
    <message>
        <source>The healer pays the surge</source>
        <translation>Quem cura gasta o Rompante</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>Add to the fight</source>
        <translation>Adicionar ao combate</translation>
    </message>
    <message>
        <source>Companions</source>
        <translation>Companheiros</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Export to a file…</source>
        <translation>Exportar para arquivo…</translation>
    </message>
    <message>
        <source>Import a sheet file…</source>
        <translation>Importar arquivo de ficha…</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monstros</translation>
    </message>
    <message>
        <source>NPCs</source>
        <translation>NPCs</translation>
    </message>
    <message>
        <source>New NPC</source>
        <translation>Novo NPC</translation>
    </message>
    <message>
        <source>New character</source>
        <translation>Novo personagem</translation>
    </message>
    <message>
        <source>New companion</source>
        <translation>Novo companheiro</translation>
    </message>
    <message>
        <source>New monster</source>
        <translation>Novo monstro</translation>
    </message>
    <message>
        <source>No sheet is open</source>
        <translation>Nenhuma ficha aberta</translation>
    </message>
    <message>
        <source>Nobody here yet. Create a sheet below, or paste a stat block.</source>
        <translation>Ainda não há ninguém aqui. Crie uma ficha abaixo ou cole um bloco de estatísticas.</translation>
    </message>
    <message>
        <source>Nobody matches that search.</source>
        <translation>Ninguém encontrado nessa busca.</translation>
    </message>
    <message>
        <source>Paste a stat block</source>
        <translation>Colar bloco de estatísticas</translation>
    </message>
    <message>
        <source>Pick someone in the roster, create a sheet or paste a stat block.</source>
        <translation>Escolha alguém no elenco, crie uma ficha ou cole um bloco de estatísticas.</translation>
    </message>
    <message>
        <source>Player characters</source>
        <translation>Personagens jogadores</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Elenco</translation>
    </message>
    <message>
        <source>Search the roster</source>
        <translation>Buscar no elenco</translation>
    </message>
    <message>
        <source>Search…</source>
        <translation>Buscar…</translation>
    </message>
    <message>
        <source>With {owner} · {detail}</source>
        <translation>Com {owner} · {detail}</translation>
    </message>
    <message>
        <source>{name} (copy)</source>
        <translation>{name} (cópia)</translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message>
        <source>/{most} hp</source>
        <translation>/{most} PA</translation>
    </message>
    <message>
        <source>AC {ac}, DR {dr}</source>
        <translation>CA {ac}, RD {dr}</translation>
    </message>
    <message>
        <source>Ability scores</source>
        <translation>Atributos</translation>
    </message>
    <message>
        <source>Add DR other than armor&apos;s</source>
        <translation>Adicionar RD além da de armadura</translation>
    </message>
    <message>
        <source>Add a feat or ability</source>
        <translation>Adicionar talento ou habilidade</translation>
    </message>
    <message>
        <source>Add a feat, a rage or a ring. Its modifiers count while it is ticked.</source>
        <translation>Adicione um talento, uma fúria ou um anel. Os modificadores valem enquanto a caixa estiver marcada.</translation>
    </message>
    <message>
        <source>Add a weapon, armor or shield, as in “+1 longsword”; ↓ browses</source>
        <translation>Adicione arma, armadura ou escudo: “espada longa +1”; ↓ abre a lista</translation>
    </message>
    <message>
        <source>Add extra dice</source>
        <translation>Adicionar dados extras</translation>
    </message>
    <message>
        <source>Added to {dice}</source>
        <translation>Somado a {dice}</translation>
    </message>
    <message>
        <source>Added to {dice} and deadly strike&apos;s {deadly}</source>
        <translation>Somado a {dice} e a {deadly} do Golpe Mortal</translation>
    </message>
    <message>
        <source>All adjustments</source>
        <translation>Todos os ajustes</translation>
    </message>
    <message>
        <source>Ammunition</source>
        <translation>Munição</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Armadura</translation>
    </message>
    <message>
        <source>Armor value</source>
        <translation>Valor de armadura</translation>
    </message>
    <message>
        <source>Attack adjustment</source>
        <translation>Ajuste de ataque</translation>
    </message>
    <message>
        <source>Attacks with</source>
        <translation>Ataca com</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Base dice</source>
        <translation>Dados base</translation>
    </message>
    <message>
        <source>Base hp</source>
        <translation>PA base</translation>
    </message>
    <message>
        <source>Blank item</source>
        <translation>Item em branco</translation>
    </message>
    <message>
        <source>Bonus or penalty</source>
        <translation>Bônus ou penalidade</translation>
    </message>
    <message>
        <source>Both hands: {item}</source>
        <translation>Ambas as mãos: {item}</translation>
    </message>
    <message>
        <source>Bypassed by</source>
        <translation>Ignorada por</translation>
    </message>
    <message>
        <source>CR</source>
        <translation>ND</translation>
    </message>
    <message>
        <source>Casting ability</source>
        <translation>Atributo de conjuração</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Catálogo</translation>
    </message>
    <message>
        <source>Catalogue items come in the creature&apos;s size.</source>
        <translation>Os itens do catálogo vêm no tamanho da criatura.</translation>
    </message>
    <message>
        <source>Cheat death for {name}</source>
        <translation>Enganar a Morte por {name}</translation>
    </message>
    <message>
        <source>Check penalty</source>
        <translation>Penalidade</translation>
    </message>
    <message>
        <source>Choose a portrait, or drop an image here</source>
        <translation>Escolha um retrato ou solte uma imagem aqui</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>Click a number to see its terms or adjust it.</source>
        <translation>Clique em um número para ver suas parcelas ou ajustá-lo.</translation>
    </message>
    <message>
        <source>Click a total to roll it.</source>
        <translation>Clique no total para rolar.</translation>
    </message>
    <message>
        <source>Click an attack or its damage to roll it; the chevron opens its terms.</source>
        <translation>Clique em um ataque ou dano para rolar; a seta abre as parcelas.</translation>
    </message>
    <message>
        <source>Companion of</source>
        <translation>Companheiro de</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Condições</translation>
    </message>
    <message>
        <source>Creature type</source>
        <translation>Tipo de criatura</translation>
    </message>
    <message>
        <source>Current hp</source>
        <translation>PA atuais</translation>
    </message>
    <message>
        <source>Damage adjustment</source>
        <translation>Ajuste de dano</translation>
    </message>
    <message>
        <source>Damage type</source>
        <translation>Tipo de dano</translation>
    </message>
    <message>
        <source>Damage types</source>
        <translation>Tipos de dano</translation>
    </message>
    <message>
        <source>Defense and combat</source>
        <translation>Defesa e combate</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descrição</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalhes</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Does not count</source>
        <translation>Não conta</translation>
    </message>
    <message>
        <source>Earn one: {merit}</source>
        <translation>Ganhar um: {merit}</translation>
    </message>
    <message>
        <source>Exotic weapon</source>
        <translation>Arma exótica</translation>
    </message>
    <message>
        <source>Extended rest</source>
        <translation>Descanso prolongado</translation>
    </message>
    <message>
        <source>Feats applied automatically</source>
        <translation>Talentos aplicados automaticamente</translation>
    </message>
    <message>
        <source>Give a use back</source>
        <translation>Devolver um uso</translation>
    </message>
    <message>
        <source>Grip</source>
        <translation>Empunhadura</translation>
    </message>
    <message>
        <source>Hardness</source>
        <translation>Dureza</translation>
    </message>
    <message>
        <source>Has no</source>
        <translation>Não tem</translation>
    </message>
    <message>
        <source>Heft</source>
        <translation>Categoria</translation>
    </message>
    <message>
        <source>Hero point</source>
        <translation>Ponto Heróico</translation>
    </message>
    <message>
        <source>Hide the results</source>
        <translation>Ocultar os resultados</translation>
    </message>
    <message>
        <source>Hit points left</source>
        <translation>Pontos de Acerto restantes</translation>
    </message>
    <message>
        <source>Hits with no roll</source>
        <translation>Acerta sem rolagem</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Quantas</translation>
    </message>
    <message>
        <source>Immune by its type: {immunities}</source>
        <translation>Imune pelo tipo: {immunities}</translation>
    </message>
    <message>
        <source>Its own AC</source>
        <translation>CA própria</translation>
    </message>
    <message>
        <source>Its own DR</source>
        <translation>RD própria</translation>
    </message>
    <message>
        <source>Level or HD</source>
        <translation>Nível ou DV</translation>
    </message>
    <message>
        <source>Limb</source>
        <translation>Membro</translation>
    </message>
    <message>
        <source>Load carried, of the maximum</source>
        <translation>Carga atual e máxima</translation>
    </message>
    <message>
        <source>Main hand: {main} · Off hand: {off}</source>
        <translation>Mão hábil: {main} · Mão inábil: {off}</translation>
    </message>
    <message>
        <source>Martial weapon</source>
        <translation>Arma marcial</translation>
    </message>
    <message>
        <source>Material and alignment</source>
        <translation>Material e tendência</translation>
    </message>
    <message>
        <source>Max Dex</source>
        <translation>DES máxima</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>Multiplicador</translation>
    </message>
    <message>
        <source>Name of the feat or ability</source>
        <translation>Nome do talento ou da habilidade</translation>
    </message>
    <message>
        <source>Name of the item</source>
        <translation>Nome do item</translation>
    </message>
    <message>
        <source>Needs all of them</source>
        <translation>Exige todos</translation>
    </message>
    <message>
        <source>Nonlethal</source>
        <translation>Não letal</translation>
    </message>
    <message>
        <source>On a hit</source>
        <translation>Ao acertar</translation>
    </message>
    <message>
        <source>Other gear</source>
        <translation>Outro equipamento</translation>
    </message>
    <message>
        <source>Parry quality</source>
        <translation>Qualidade Aparar</translation>
    </message>
    <message>
        <source>Passive</source>
        <translation>Passiva</translation>
    </message>
    <message>
        <source>Penalty only</source>
        <translation>Só a penalidade</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <translation>Figura {number}</translation>
    </message>
    <message>
        <source>Portrait from an image file…</source>
        <translation>Retrato de um arquivo de imagem…</translation>
    </message>
    <message>
        <source>Primary</source>
        <translation>Primária</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Quadruped</source>
        <translation>Quadrúpede</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Quantidade</translation>
    </message>
    <message>
        <source>Range increment</source>
        <translation>Incremento</translation>
    </message>
    <message>
        <source>Range, qualities and extra dice</source>
        <translation>Alcance, qualidades e dados extras</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Reações</translation>
    </message>
    <message>
        <source>Ready-made: Rage, Dodge…</source>
        <translation>Prontos: Fúria, Esquiva…</translation>
    </message>
    <message>
        <source>Regeneration is stopped by</source>
        <translation>A regeneração é anulada por</translation>
    </message>
    <message>
        <source>Remove these dice</source>
        <translation>Remover estes dados</translation>
    </message>
    <message>
        <source>Remove this DR</source>
        <translation>Remover esta RD</translation>
    </message>
    <message>
        <source>Remove this feat or ability</source>
        <translation>Remover este talento ou habilidade</translation>
    </message>
    <message>
        <source>Remove this item</source>
        <translation>Remover este item</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Consertar</translation>
    </message>
    <message>
        <source>Resistance to each kind of damage</source>
        <translation>Resistência a cada tipo de dano</translation>
    </message>
    <message>
        <source>Resistances and immunities</source>
        <translation>Resistências e imunidades</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Role, player, type, senses and other speeds</source>
        <translation>Papel, jogador, tipo, sentidos e outros deslocamentos</translation>
    </message>
    <message>
        <source>Search the catalogue</source>
        <translation>Buscar no catálogo</translation>
    </message>
    <message>
        <source>Secondary</source>
        <translation>Secundária</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Escudo</translation>
    </message>
    <message>
        <source>Show all skills</source>
        <translation>Mostrar todas as perícias</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lado</translation>
    </message>
    <message>
        <source>Simple weapon</source>
        <translation>Arma simples</translation>
    </message>
    <message>
        <source>Slows as</source>
        <translation>Retarda como</translation>
    </message>
    <message>
        <source>Sneak attack dice</source>
        <translation>Dados de ataque furtivo</translation>
    </message>
    <message>
        <source>Spend a use</source>
        <translation>Gastar um uso</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Strength on a shot</source>
        <translation>Força no disparo</translation>
    </message>
    <message>
        <source>Subtypes</source>
        <translation>Subtipos</translation>
    </message>
    <message>
        <source>Surges</source>
        <translation>Rompantes</translation>
    </message>
    <message>
        <source>Surges left</source>
        <translation>Rompantes</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>Em uso</translation>
    </message>
    <message>
        <source>Takes Weapon Finesse</source>
        <translation>Aceita Acuidade com Arma</translation>
    </message>
    <message>
        <source>Temporary</source>
        <translation>PA temporários</translation>
    </message>
    <message>
        <source>That is more than the maximum load.</source>
        <translation>Isso passa da carga máxima.</translation>
    </message>
    <message>
        <source>The catalogue has no such item. Add a blank one.</source>
        <translation>O catálogo não tem esse item. Adicione um em branco.</translation>
    </message>
    <message>
        <source>Threatens from</source>
        <translation>Ameaça a partir de</translation>
    </message>
    <message>
        <source>Threatens squares</source>
        <translation>Ameaça quadrados</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Limite de dano</translation>
    </message>
    <message>
        <source>Thrown</source>
        <translation>De arremesso</translation>
    </message>
    <message>
        <source>Thrown away</source>
        <translation>Já arremessadas</translation>
    </message>
    <message>
        <source>Tool for</source>
        <translation>Ferramenta de</translation>
    </message>
    <message>
        <source>Touch attack</source>
        <translation>Ataque de toque</translation>
    </message>
    <message>
        <source>Type a value from {least} to {most}.</source>
        <translation>Digite um valor de {least} a {most}.</translation>
    </message>
    <message>
        <source>Type the base save: its ability is added for you. Click the total to roll it.</source>
        <translation>Digite o valor base de cada resistência: o atributo é somado automaticamente. Clique no total para rolar.</translation>
    </message>
    <message>
        <source>Type the score, or leave it empty for none. Click the modifier to roll it.</source>
        <translation>Digite o valor, ou deixe vazio se não houver. Clique no modificador para rolar.</translation>
    </message>
    <message>
        <source>Use a surge</source>
        <translation>Usar Rompante</translation>
    </message>
    <message>
        <source>Use the name&apos;s initials</source>
        <translation>Usar as iniciais do nome</translation>
    </message>
    <message>
        <source>Uses a day</source>
        <translation>Usos por dia</translation>
    </message>
    <message>
        <source>Value {value}</source>
        <translation>Valor {value}</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Veículo</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arma</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Weight of one</source>
        <translation>Peso unitário</translation>
    </message>
    <message>
        <source>Where it is</source>
        <translation>Onde está</translation>
    </message>
    <message>
        <source>XP award</source>
        <translation>XP concedido</translation>
    </message>
    <message>
        <source>Your adjustment</source>
        <translation>Seu ajuste</translation>
    </message>
    <message>
        <source>free</source>
        <translation>livre</translation>
    </message>
    <message>
        <source>{carried} of {most}</source>
        <translation>{carried} de {most}</translation>
    </message>
    <message>
        <source>{name}, base</source>
        <translation>{name}, base</translation>
    </message>
    <message>
        <source>{name}, passive</source>
        <translation>{name}, valor passivo</translation>
    </message>
    <message>
        <source>{name}: attack</source>
        <translation>{name}: ataque</translation>
    </message>
</context>
<context>
    <name>Targets</name>
    <message>
        <source>A click or Enter ticks a target.</source>
        <translation>Um clique ou Enter marca um alvo.</translation>
    </message>
    <message>
        <source>No target: just roll the dice</source>
        <translation>Sem alvo: só rolar os dados</translation>
    </message>
    <message>
        <source>Search for a target</source>
        <translation>Buscar um alvo</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Alvos</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
    </message>
</context>
</TS>
