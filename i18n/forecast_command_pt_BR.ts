<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>ForecastCommand</name>
    <message>
        <source>Chance of victory: {victory}% ± {margin}. Mean rounds: {rounds}.</source>
        <translation>Chance de vitória: {victory}% ± {margin}. Média de rodadas: {rounds}.</translation>
    </message>
    <message>
        <source>Fights: {fights} (seed {seed}). Won: {won}. Lost: {lost}. Drawn: {drawn}.</source>
        <translation>Lutas: {fights} (semente {seed}). Vitórias: {won}. Derrotas: {lost}. Empates: {drawn}.</translation>
    </message>
    <message>
        <source>Not played:</source>
        <translation>Fora da simulação:</translation>
    </message>
    <message>
        <source>The value of {name} must be from 1 to {most}.</source>
        <translation>O valor de {name} deve ser de 1 a {most}.</translation>
    </message>
    <message>
        <source>{name} has {count} creatures; the limit is {most}.</source>
        <translation>{name} tem {count} criaturas; o limite é {most}.</translation>
    </message>
    <message>
        <source>{name}: down by hit points {by_hp}%, by the track {by_track}%; dies {dies}%. Mean cost: hit points {hp}, surges {surges}, hero points {points}.</source>
        <translation>{name}: cai por PV {by_hp}%, pela Barra de Condição {by_track}%; morre {dies}%. Custo médio: PV {hp}; Rompantes {surges}; Pontos Heróicos {points}.</translation>
    </message>
</context>
</TS>
