reprintCharts.receive({
"height": 170,
"horizontal": true,
"views": [
{
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
3.5
],
"stride": 1,
"names": [
[
"Published",
"Futures",
"Futures, times shuffled",
"Equities"
],
[
"Published",
"Futures",
"Futures, times shuff…",
"Equities"
],
[
"Published",
"Futures",
"Futures, times s…",
"Equities"
],
[
"Published",
"Futures",
"Futures, tim…",
"Equities"
],
[
"Published",
"Futures",
"Fu…es, ti…",
"Equities"
],
[
"Publis…",
"Futures",
"F…es,…",
"Equiti…"
]
]
},
"y": {
"format": "fixed",
"digits": 3,
"range": [
-0.01,
0.038
]
},
"rules": [
{
"along": "y",
"value": 0
}
],
"series": [
{
"name": "",
"color": "#1f7fc1",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Sample",
"role": "x"
},
{
"title": "Gain in NLL",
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
}
],
"xAxis": [
{
"type": "value",
"name": "Gain in NLL",
"min": -0.01,
"max": 0.038,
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
"Published",
"Futures",
"Futures, times shuffled",
"Equities"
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
[0,0.0013000000000000234,null,null],
[1,-0.00358175,-0.00748652,-0.0000859911],
[2,-0.0032467,-0.00601257,-0.000902561],
[3,0.0183138,0.000834445,0.0365543],
],
]);
