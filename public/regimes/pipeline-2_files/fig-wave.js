reprintCharts.receive({
"height": 160,
"horizontal": false,
"views": [
{
"legend": [
{
"name": "PCA",
"color": "#1f7fc1"
},
{
"name": "Autoencoder",
"color": "#e69f00"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
4.5
],
"stride": 1,
"names": [
[
"Probe",
"3 states",
"5 states",
"8 states",
"12 states"
],
[
"Probe",
"3 stat…",
"5 stat…",
"8 stat…",
"12 sta…"
]
]
},
"y": {
"format": "fixed",
"digits": 2,
"range": [
0,
1
]
},
"series": [
{
"name": "PCA",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"offset": -0.1875,
"width": 0.375,
"fields": [
{
"title": "Method",
"role": "x"
},
{
"title": "Score (0 is chance)",
"role": "y"
}
],
"dataset": 0
},
{
"name": "Autoencoder",
"color": "#e69f00",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"offset": 0.1875,
"width": 0.375,
"fields": [
{
"title": "Method",
"role": "x"
},
{
"title": "Score (0 is chance)",
"role": "y"
}
],
"dataset": 1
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
}
],
"xAxis": [
{
"type": "category",
"data": [
"Probe",
"3 states",
"5 states",
"8 states",
"12 states"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Score (0 is chance)",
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
[0,0.7793460000000001],
[1,0.0219027],
[2,0.00604127],
[3,0.00812174],
[4,0.00570449],
],
[
[0,0.895502],
[1,0.0151206],
[2,0.0072964],
[3,0.00567069],
[4,0.00321728],
],
]);
