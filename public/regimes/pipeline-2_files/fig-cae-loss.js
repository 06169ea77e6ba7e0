reprintCharts.receive({
"height": 240,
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
"name": "Training windows",
"color": "#1f7fc1"
},
{
"name": "Held-out windows",
"color": "#e69f00"
}
],
"columns": 1,
"panels": [
{
"x": {
"format": "thousands",
"range": [
19968,
200000
],
"whole": true
},
"y": {
"format": "fixed",
"digits": 3,
"range": [
0.11,
0.16
]
},
"series": [
{
"name": "Training windows",
"color": "#1f7fc1",
"dotSize": 6,
"opacity": 100,
"mark": "line",
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Windows trained on",
"role": "x"
},
{
"title": "Error",
"role": "y"
}
],
"dataset": 0
},
{
"name": "Held-out windows",
"color": "#e69f00",
"dotSize": 6,
"opacity": 100,
"mark": "line",
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Windows trained on",
"role": "x"
},
{
"title": "Error",
"role": "y"
}
],
"dataset": 1
}
],
"option": {
"series": [
{
"type": "line",
"showSymbol": true,
"symbol": "circle",
"symbolSize": 6,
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
},
"lineStyle": {
"width": 2
}
},
{
"type": "line",
"showSymbol": true,
"symbol": "circle",
"symbolSize": 6,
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
},
"lineStyle": {
"width": 2
}
}
],
"xAxis": [
{
"type": "value",
"name": "Windows trained on",
"min": 19968,
"max": 200000,
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Error",
"type": "value",
"inverse": false,
"min": 0.11,
"max": 0.16,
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
"name": "Training windows",
"color": "#1f7fc1"
},
{
"name": "Held-out windows",
"color": "#e69f00"
}
],
"columns": 1,
"panels": [
{
"x": {
"format": "thousands",
"range": [
19968,
200000
],
"whole": true
},
"y": {
"format": "fixed",
"digits": 3,
"range": [
0.125,
0.205
]
},
"series": [
{
"name": "Training windows",
"color": "#1f7fc1",
"dotSize": 6,
"opacity": 100,
"mark": "line",
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Windows trained on",
"role": "x"
},
{
"title": "Error",
"role": "y"
}
],
"dataset": 2
},
{
"name": "Held-out windows",
"color": "#e69f00",
"dotSize": 6,
"opacity": 100,
"mark": "line",
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Windows trained on",
"role": "x"
},
{
"title": "Error",
"role": "y"
}
],
"dataset": 3
}
],
"option": {
"series": [
{
"type": "line",
"showSymbol": true,
"symbol": "circle",
"symbolSize": 6,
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
},
"lineStyle": {
"width": 2
}
},
{
"type": "line",
"showSymbol": true,
"symbol": "circle",
"symbolSize": 6,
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
},
"lineStyle": {
"width": 2
}
}
],
"xAxis": [
{
"type": "value",
"name": "Windows trained on",
"min": 19968,
"max": 200000,
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Error",
"type": "value",
"inverse": false,
"min": 0.125,
"max": 0.205,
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
[19968,0.159144],
[40000,0.139029],
[59968,0.132455],
[80000,0.129801],
[99968,0.123109],
[120000,0.120298],
[139968,0.118178],
[160000,0.115116],
[179968,0.112974],
[200000,0.111935],
],
[
[19968,0.140348],
[40000,0.134713],
[59968,0.130895],
[80000,0.124937],
[99968,0.120776],
[120000,0.119663],
[139968,0.116091],
[160000,0.113455],
[179968,0.111869],
[200000,0.111183],
],
[
[19968,0.202797],
[40000,0.180889],
[59968,0.168081],
[80000,0.160537],
[99968,0.147807],
[120000,0.139427],
[139968,0.136306],
[160000,0.133014],
[179968,0.12886],
[200000,0.12758],
],
[
[19968,0.19152],
[40000,0.175748],
[59968,0.165096],
[80000,0.156569],
[99968,0.145064],
[120000,0.139028],
[139968,0.137872],
[160000,0.131725],
[179968,0.129916],
[200000,0.12874],
],
]);
