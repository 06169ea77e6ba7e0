reprintCharts.receive({
"height": 220,
"horizontal": false,
"views": [
{
"legend": [
{
"name": "Networks",
"color": "#1f7fc1"
},
{
"name": "One regression",
"color": "#e69f00"
},
{
"name": "Networks, close to close",
"color": "#009e73"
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
"Published",
"Futures",
"Equities"
],
[
"Publis…",
"Futures",
"Equiti…"
]
]
},
"y": {
"format": "percent",
"range": [
0,
1
]
},
"rules": [
{
"along": "y",
"value": 0.5
}
],
"series": [
{
"name": "Networks",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"offset": -0.25,
"width": 0.25,
"fields": [
{
"title": "Sample",
"role": "x"
},
{
"title": "Hit rate",
"role": "y"
}
],
"dataset": 0
},
{
"name": "One regression",
"color": "#e69f00",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"offset": 0,
"width": 0.25,
"fields": [
{
"title": "Sample",
"role": "x"
},
{
"title": "Hit rate",
"role": "y"
}
],
"dataset": 1
},
{
"name": "Networks, close to close",
"color": "#009e73",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"offset": 0.25,
"width": 0.25,
"fields": [
{
"title": "Sample",
"role": "x"
},
{
"title": "Hit rate",
"role": "y"
}
],
"dataset": 2
}
],
"option": {
"series": [
{
"type": "bar",
"barGap": "0%",
"barCategoryGap": "25%",
"encode": {
"x": [
0
],
"y": [
1
]
},
"itemStyle": {
"color": "#1f7fc1"
}
},
{
"type": "bar",
"barGap": "0%",
"barCategoryGap": "25%",
"datasetIndex": 1,
"encode": {
"x": [
0
],
"y": [
1
]
},
"itemStyle": {
"color": "#e69f00"
}
},
{
"type": "bar",
"barGap": "0%",
"barCategoryGap": "25%",
"datasetIndex": 2,
"encode": {
"x": [
0
],
"y": [
1
]
},
"itemStyle": {
"color": "#009e73"
}
}
],
"xAxis": [
{
"type": "category",
"data": [
"Published",
"Futures",
"Equities"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Hit rate",
"type": "value",
"inverse": false,
"min": 0,
"max": 1,
"splitLine": {
"show": true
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
[0,0.7229399999999999],
[1,0.7164123333333333],
[2,0.6418836666666667],
],
[
[1,0.718291],
[2,0.623296],
],
[
[1,0.487486],
[2,0.446001],
],
]);
