reprintCharts.receive({
"height": 230,
"horizontal": false,
"controls": [
{
"label": "Scaling",
"choices": [
"Fixed",
"Window"
],
"slider": false,
"initial": 0
}
],
"views": [
{
"legend": [
{
"name": "Pipeline 1",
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
3.5
],
"ordered": true
},
"y": {
"format": "fixed",
"digits": 2,
"range": [
0,
0.2
]
},
"series": [
{
"name": "Pipeline 1",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"offset": -0.1875,
"width": 0.375,
"fields": [
{
"title": "Number of states, k",
"role": "x"
},
{
"title": "Silhouette",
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
"title": "Number of states, k",
"role": "x"
},
{
"title": "Silhouette",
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
"name": "Number of states, k",
"data": [
"3",
"5",
"8",
"12"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Silhouette",
"type": "value",
"inverse": false,
"min": 0,
"max": 0.2,
"splitLine": {
"show": true
}
}
]
}
}
]
},
{
"legend": [
{
"name": "Pipeline 1",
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
3.5
],
"ordered": true
},
"y": {
"format": "fixed",
"digits": 2,
"range": [
0,
0.07
]
},
"series": [
{
"name": "Pipeline 1",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"offset": -0.1875,
"width": 0.375,
"fields": [
{
"title": "Number of states, k",
"role": "x"
},
{
"title": "Silhouette",
"role": "y"
}
],
"dataset": 2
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
"title": "Number of states, k",
"role": "x"
},
{
"title": "Silhouette",
"role": "y"
}
],
"dataset": 3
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
"name": "Number of states, k",
"data": [
"3",
"5",
"8",
"12"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Silhouette",
"type": "value",
"inverse": false,
"min": 0,
"max": 0.07,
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
[0,0.193099],
[1,0.104384],
[2,0.0426152],
[3,0.0217628],
],
[
[0,0.118319],
[1,0.0665487],
[2,0.0135681],
[3,0.00849895],
],
[
[0,0.0664516],
[1,0.0436061],
[2,0.0270187],
[3,0.0199945],
],
[
[0,0.0456235],
[1,0.0320726],
[2,0.0242067],
[3,0.0216642],
],
]);
