reprintCharts.receive({
"height": 220,
"horizontal": false,
"views": [
{
"legend": [
{
"name": "Fixed",
"color": "#1f7fc1"
},
{
"name": "Window",
"color": "#e69f00"
}
],
"columns": 2,
"panels": [
{
"title": "Gap",
"x": {
"range": [
3,
12
],
"whole": true
},
"y": {
"format": "fixed",
"digits": 2,
"range": [
1.54,
1.74
]
},
"series": [
{
"name": "Fixed",
"color": "#1f7fc1",
"dotSize": 6,
"opacity": 100,
"mark": "line",
"interval": true,
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Number of states, k",
"role": "x"
},
{
"title": "Value",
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
"name": "Window",
"color": "#e69f00",
"dotSize": 6,
"opacity": 100,
"mark": "line",
"interval": true,
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Number of states, k",
"role": "x"
},
{
"title": "Value",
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
"type": "custom",
"renderItem": "band",
"encode": {
"x": [
0
],
"y": [
1,
2,
3
]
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
},
{
"type": "custom",
"renderItem": "band",
"datasetIndex": 1,
"encode": {
"x": [
0
],
"y": [
1,
2,
3
]
}
}
],
"xAxis": [
{
"type": "value",
"name": "Number of states, k",
"min": 3,
"max": 12,
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"type": "value",
"inverse": false,
"min": 1.54,
"max": 1.74,
"splitLine": {
"show": true
}
}
]
}
},
{
"title": "Silhouette",
"x": {
"range": [
3,
12
],
"whole": true
},
"y": {
"format": "fixed",
"digits": 2,
"range": [
0,
0.115
]
},
"series": [
{
"name": "Fixed",
"color": "#1f7fc1",
"dotSize": 6,
"opacity": 100,
"mark": "line",
"interval": true,
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Number of states, k",
"role": "x"
},
{
"title": "Value",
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
},
{
"name": "Window",
"color": "#e69f00",
"dotSize": 6,
"opacity": 100,
"mark": "line",
"interval": true,
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Number of states, k",
"role": "x"
},
{
"title": "Value",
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
"type": "custom",
"renderItem": "band",
"encode": {
"x": [
0
],
"y": [
1,
2,
3
]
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
},
{
"type": "custom",
"renderItem": "band",
"datasetIndex": 1,
"encode": {
"x": [
0
],
"y": [
1,
2,
3
]
}
}
],
"xAxis": [
{
"type": "value",
"name": "Number of states, k",
"min": 3,
"max": 12,
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"type": "value",
"inverse": false,
"min": 0,
"max": 0.115,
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
[3,1.66266,1.661712418,1.663607582],
[5,1.69949,1.698603063,1.700376937],
[8,1.71895,1.71796382,1.71993618],
[12,1.72956,1.72850451,1.73061549],
],
[
[3,1.55222,1.551368798,1.553071202],
[5,1.57367,1.572730055,1.574609945],
[8,1.58628,1.585327235,1.587232765],
[12,1.59487,1.59386367,1.59587633],
],
[
[3,0.109975,0.109975,0.109975],
[5,0.0631638,0.0631638,0.0631638],
[8,0.0112566,0.0112566,0.0112566],
[12,0.00655895,0.00655895,0.00655895],
],
[
[3,0.0406352,0.0406352,0.0406352],
[5,0.0281234,0.0281234,0.0281234],
[8,0.0219109,0.0219109,0.0219109],
[12,0.0168404,0.0168404,0.0168404],
],
]);
