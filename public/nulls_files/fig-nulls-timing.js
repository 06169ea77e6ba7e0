reprintCharts.receive({
"height": 172,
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
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
2.5
],
"stride": 1,
"names": [
[
"The times improve the likelihood",
"The times improve the forecast of variance",
"The times improve the forecast of direction"
],
[
"The times improve the likelihood",
"The times improve the forecast of variance",
"The times improve the forecast o…direction"
],
[
"The times improve the likelihood",
"The times…forecast of variance",
"The times…forecast of direction"
],
[
"The ti…likelihood",
"The ti…forecast…variance",
"The ti…forecast…direction"
],
[
"The t…likelihood",
"The t…forec…variance",
"The t…forec…direction"
],
[
"The…likelihood",
"The…for…variance",
"The…for…direction"
],
[
"The…likeliho…",
"The…fo…varia…",
"The…fo…direc…"
],
[
"Th…likeli…",
"Th…f…vari…",
"Th…f…dire…"
],
[
"T…like…",
"T…f…vari…",
"T…f…dire…"
]
]
},
"y": {
"format": "percent",
"range": [
0,
0.06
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
}
],
"xAxis": [
{
"type": "value",
"name": "Share of null markets",
"min": 0,
"max": 0.06,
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
"The times improve the likelihood",
"The times improve the forecast of variance",
"The times improve the forecast of direction"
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
[0,0.025,0.00816617,0.0573744],
],
[
[1,0.015,0.00310411,0.0432083],
[2,0,0,0.0182753],
],
]);
