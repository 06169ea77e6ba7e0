reprintCharts.receive({
"height": 600,
"horizontal": true,
"views": [
{
"legend": [
{
"name": "p-value",
"color": "#1f7fc1"
},
{
"name": "mark",
"color": "#e69f00"
},
{
"name": "comparison",
"color": "#009e73"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
18.5
],
"stride": 1,
"names": [
[
"Thirds of volatility: next return",
"Pipeline 1: next return",
"Pipeline 2: next return",
"Opening hour: any test",
"Variants: any test",
"Pipeline 3: trend, fit period",
"Pipeline 3: trend, score period",
"Pipeline 3: direction, fit period",
"Pipeline 3: direction, score period",
"Test C: any reading of the sign",
"Test C, extended: any reading of the sign",
"The opening hour foretells a return",
"Some variant foretells a return",
"Pipeline 3 foretells a trend",
"Pipeline 3 foretells a direction",
"A code tells the next sign",
"A code that keeps the sign tells the next sign",
"Pipeline 1: next return, by shifts",
"Pipeline 3: direction, by shifts"
],
[
"Thirds of volatility: next return",
"Pipeline 1: next return",
"Pipeline 2: next return",
"Opening hour: any test",
"Variants: any test",
"Pipeline 3: trend, fit period",
"Pipeline 3: trend, score period",
"Pipeline 3: direction, fit period",
"Pipeline 3: direction, score period",
"Test C: any reading of the sign",
"Test C, extended: any reading of the sign",
"The opening hour foretells a return",
"Some variant foretells a return",
"Pipeline 3 foretells a trend",
"Pipeline 3 foretells a direction",
"A code tells the next sign",
"A code that keeps the sign tells the next…",
"Pipeline 1: next return, by shifts",
"Pipeline 3: direction, by shifts"
],
[
"Thirds of volatility: next retu…",
"Pipeline 1: next return",
"Pipeline 2: next return",
"Opening hour: any test",
"Variants: any test",
"Pipeline 3: trend, fit period",
"Pipeline 3: trend, score period",
"Pipeline 3: directi…fit period",
"Pipeline 3: directi…score period",
"Test C: any reading of the sign",
"Test C, extended: any reading o…",
"The opening hour foretells a re…",
"Some variant foretells a return",
"Pipeline 3 foretells a trend",
"Pipeline 3 foretells a direction",
"A code tells the next sign",
"A code that keeps the sign tell…",
"Pipeline 1: ne…return, by shifts",
"Pipeline 3: direction, by shifts"
],
[
"Thirds of volatility: nex…",
"Pipeline 1: next return",
"Pipeline 2: next return",
"Opening hour: any test",
"Variants: any test",
"Pipeline 3: t…fit period",
"Pipeline 3: t…score period",
"Pipeline 3: d…fit period",
"Pipeline 3: d…score period",
"Test C: any reading of th…",
"Test C, extended: any rea…",
"The opening hour foretell…",
"Some variant foretells a…",
"Pipeline 3 foret…trend",
"Pipeline 3 foret…direction",
"A code tells the next sign",
"A code that keeps the sig…",
"Pipeline…return, by shifts",
"Pipeline 3: d…by shifts"
],
[
"Thirds of volati…",
"Pipe…return",
"Pipeline 2: next…",
"Opening hour: an…",
"Variants: any te…",
"Pipe…trend, fit…",
"Pipe…trend, scor…",
"Pipe…dir…fit per…",
"Pipe…dir…score p…",
"Test C: any read…",
"Test C, extended…",
"The opening hour…",
"Some variant for…",
"Pipelin…trend",
"Pipelin…direction",
"A code tells the…",
"A code that keep…",
"Pipe…return, by…",
"Pipe…dir…by shif…"
],
[
"Thirds…",
"P…1…r…rn",
"P…2: n…",
"Openin…",
"Varian…",
"P…3…t…fit…",
"P…3…t…scor…",
"P…3…d…fit…",
"P…3…d…scor…",
"T…C: a…",
"T…C, e…",
"The op…",
"Some v…",
"P…3…trend",
"P…3…dire…",
"A…tell…",
"A…that…",
"P…1…r…rn,…",
"P…3…d…by s…"
]
]
},
"y": {
"format": "percent",
"range": [
0,
0.125
]
},
"rules": [
{
"along": "y",
"value": 0.05
}
],
"series": [
{
"name": "p-value",
"color": "#1f7fc1",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "test",
"role": "x"
},
{
"title": "Share of null markets",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
}
],
"dataset": 0
},
{
"name": "mark",
"color": "#e69f00",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "test",
"role": "x"
},
{
"title": "Share of null markets",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
}
],
"dataset": 1
},
{
"name": "comparison",
"color": "#009e73",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "test",
"role": "x"
},
{
"title": "Share of null markets",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
}
],
"dataset": 2
}
],
"option": {
"series": [
{
"type": "scatter",
"symbolSize": 8,
"large": false,
"encode": {
"x": [
1
],
"y": [
0
]
},
"itemStyle": {
"color": "#1f7fc1",
"opacity": 1
}
},
{
"type": "custom",
"renderItem": "whisker",
"encode": {
"x": [
1,
2,
3
],
"y": [
0
]
}
},
{
"type": "scatter",
"symbolSize": 8,
"datasetIndex": 1,
"large": false,
"encode": {
"x": [
1
],
"y": [
0
]
},
"itemStyle": {
"color": "#e69f00",
"opacity": 1
}
},
{
"type": "custom",
"renderItem": "whisker",
"datasetIndex": 1,
"encode": {
"x": [
1,
2,
3
],
"y": [
0
]
}
},
{
"type": "scatter",
"symbolSize": 8,
"datasetIndex": 2,
"large": false,
"encode": {
"x": [
1
],
"y": [
0
]
},
"itemStyle": {
"color": "#009e73",
"opacity": 1
}
},
{
"type": "custom",
"renderItem": "whisker",
"datasetIndex": 2,
"encode": {
"x": [
1,
2,
3
],
"y": [
0
]
}
}
],
"xAxis": [
{
"type": "value",
"name": "Share of null markets",
"min": 0,
"max": 0.125,
"splitLine": {
"show": true
}
}
],
"yAxis": [
{
"type": "category",
"inverse": true,
"data": [
"Thirds of volatility: next return",
"Pipeline 1: next return",
"Pipeline 2: next return",
"Opening hour: any test",
"Variants: any test",
"Pipeline 3: trend, fit period",
"Pipeline 3: trend, score period",
"Pipeline 3: direction, fit period",
"Pipeline 3: direction, score period",
"Test C: any reading of the sign",
"Test C, extended: any reading of the sign",
"The opening hour foretells a return",
"Some variant foretells a return",
"Pipeline 3 foretells a trend",
"Pipeline 3 foretells a direction",
"A code tells the next sign",
"A code that keeps the sign tells the next sign",
"Pipeline 1: next return, by shifts",
"Pipeline 3: direction, by shifts"
],
"splitLine": {
"show": false
}
}
]
}
}
]
}
]
}, [
[
[0,0.065,0.0350607,0.108587],
[1,0.045,0.0207804,0.0837027],
[2,0.06,0.031384,0.102462],
[3,0.0152284,0.00315155,0.0438566],
[4,0.05,0.0242342,0.0900275],
[5,0.07,0.0387956,0.11466],
[6,0.01,0.00121335,0.0356547],
[7,0.03,0.0110875,0.0641506],
[8,0.055,0.0277723,0.0962776],
[9,0.01,0.00121335,0.0356547],
[10,0.02,0.00547557,0.0504136],
],
[
[11,0.015,0.00310411,0.0432083],
[12,0.02,0.00547557,0.0504136],
[13,0,0,0.0182753],
[14,0,0,0.0182753],
[15,0.005,0.000126581,0.0275419],
[16,0,0,0.0182753],
],
[
[17,0.05,0.0242342,0.0900275],
[18,0.075,0.0425828,0.120684],
],
]);
