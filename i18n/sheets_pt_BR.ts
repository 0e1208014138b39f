<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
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
        <source>Monster</source>
        <translation>Monstro</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monstros</translation>
    </message>
    <message>
        <source>NPC</source>
        <translation>NPC</translation>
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
        <translation>Ninguém corresponde a essa busca.</translation>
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
        <translation>Personagens dos jogadores</translation>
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
        <source>AC</source>
        <translation>CA</translation>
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
        <source>Add a modifier</source>
        <translation>Adicionar modificador</translation>
    </message>
    <message>
        <source>Add a weapon, armor or shield: type its name, or ↓ to browse</source>
        <translation>Adicionar arma, armadura ou escudo: digite o nome ou use ↓</translation>
    </message>
    <message>
        <source>Add an adjustment</source>
        <translation>Adicionar ajuste</translation>
    </message>
    <message>
        <source>Add extra dice</source>
        <translation>Adicionar dados extras</translation>
    </message>
    <message>
        <source>Add to the fight</source>
        <translation>Adicionar ao combate</translation>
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
        <source>Ancestry</source>
        <translation>Raça</translation>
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
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Attack adjustment</source>
        <translation>Ajuste de ataque</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Ataques</translation>
    </message>
    <message>
        <source>Attacks with</source>
        <translation>Ataca com</translation>
    </message>
    <message>
        <source>BAB</source>
        <translation>BBA</translation>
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
        <source>Bonus type</source>
        <translation>Tipo de bônus</translation>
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
        <source>Caster level</source>
        <translation>Nível de conjurador</translation>
    </message>
    <message>
        <source>Casting ability</source>
        <translation>Atributo-chave</translation>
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
        <source>Check penalty</source>
        <translation>Penalidade</translation>
    </message>
    <message>
        <source>Choose the token&apos;s picture</source>
        <translation>Escolher a figura do marcador</translation>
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
        <source>Condition track</source>
        <translation>Barra de Condição</translation>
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
        <source>Critical</source>
        <translation>Decisivo</translation>
    </message>
    <message>
        <source>Current hp</source>
        <translation>PA atuais</translation>
    </message>
    <message>
        <source>DR</source>
        <translation>RD</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dano</translation>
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
        <source>Discipline</source>
        <translation>Disciplina</translation>
    </message>
    <message>
        <source>Enhancement</source>
        <translation>Melhoria</translation>
    </message>
    <message>
        <source>Exotic weapon</source>
        <translation>Arma exótica</translation>
    </message>
    <message>
        <source>Extra dice</source>
        <translation>Dados extras</translation>
    </message>
    <message>
        <source>Fast healing</source>
        <translation>Cura acelerada</translation>
    </message>
    <message>
        <source>Feats and abilities</source>
        <translation>Talentos e habilidades</translation>
    </message>
    <message>
        <source>Full attack</source>
        <translation>Ataque total</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Equipamento</translation>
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
        <source>Hero points</source>
        <translation>Pontos Heróicos</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Pontos de Acerto</translation>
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
        <source>Immunities</source>
        <translation>Imunidades</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Iniciativa</translation>
    </message>
    <message>
        <source>Item hp</source>
        <translation>PA do item</translation>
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
        <source>Maneuver</source>
        <translation>Manobra</translation>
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
        <source>Melee</source>
        <translation>Corpo a corpo</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>Multiplicador</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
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
        <source>Natural armor</source>
        <translation>Armadura natural</translation>
    </message>
    <message>
        <source>Natural weapon</source>
        <translation>Arma natural</translation>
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
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Number changed</source>
        <translation>Número alterado</translation>
    </message>
    <message>
        <source>On a hit</source>
        <translation>Ao acertar</translation>
    </message>
    <message>
        <source>Only for</source>
        <translation>Somente para</translation>
    </message>
    <message>
        <source>Options (N)</source>
        <translation>Opções (N)</translation>
    </message>
    <message>
        <source>Other gear</source>
        <translation>Outro equipamento</translation>
    </message>
    <message>
        <source>Parry</source>
        <translation>Aparar</translation>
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
        <source>Picture {number}</source>
        <translation>Figura {number}</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Power attack</source>
        <translation>Ataque Poderoso</translation>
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
        <source>Ranged</source>
        <translation>À distância</translation>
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
        <source>Regeneration</source>
        <translation>Regeneração</translation>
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
        <source>Remove this modifier</source>
        <translation>Remover este modificador</translation>
    </message>
    <message>
        <source>Resistance to each kind of damage</source>
        <translation>Resistência a cada tipo de dano</translation>
    </message>
    <message>
        <source>Resistances and immunities</source>
        <translation>Resistências a dano e imunidades</translation>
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
        <source>Senses</source>
        <translation>Sentidos</translation>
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
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Perícias</translation>
    </message>
    <message>
        <source>Sneak attack and casting</source>
        <translation>Ataque furtivo e conjuração</translation>
    </message>
    <message>
        <source>Sneak attack dice</source>
        <translation>Dados de furtivo</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Deslocamento</translation>
    </message>
    <message>
        <source>Spell resistance</source>
        <translation>Resistência à magia</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Subtypes</source>
        <translation>Subtipos</translation>
    </message>
    <message>
        <source>Surge value</source>
        <translation>Limiar</translation>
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
        <source>Surprised</source>
        <translation>Surpreso</translation>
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
        <source>The ability is added for you.</source>
        <translation>O atributo é somado para você.</translation>
    </message>
    <message>
        <source>The catalogue has no such item. Add a blank one.</source>
        <translation>O catálogo não tem esse item. Adicione um em branco.</translation>
    </message>
    <message>
        <source>Those that the rules play by name</source>
        <translation>Os que as regras aplicam pelo nome</translation>
    </message>
    <message>
        <source>Threatens from</source>
        <translation>Ameaça a partir de</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Limite de dano</translation>
    </message>
    <message>
        <source>Thrown (adds Strength)</source>
        <translation>De arremesso (soma Força)</translation>
    </message>
    <message>
        <source>Tool for</source>
        <translation>Ferramenta de</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Toque</translation>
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
        <source>Type a whole number from {least} to {most}.</source>
        <translation>Digite um número inteiro de {least} a {most}.</translation>
    </message>
    <message>
        <source>Type at most {most} characters.</source>
        <translation>Digite no máximo {most} caracteres.</translation>
    </message>
    <message>
        <source>Type the base save: its ability is added for you.</source>
        <translation>Digite o bônus base de cada resistência: o atributo é somado para você.</translation>
    </message>
    <message>
        <source>Type the score; leave it empty for none.</source>
        <translation>Digite o valor; deixe vazio se não houver.</translation>
    </message>
    <message>
        <source>Use the creature type&apos;s picture</source>
        <translation>Usar a figura do tipo de criatura</translation>
    </message>
    <message>
        <source>Used today</source>
        <translation>Usados hoje</translation>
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
        <source>Vulnerabilities</source>
        <translation>Vulnerabilidades</translation>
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
</TS>
