reprintCharts.receive({
"height": 220,
"horizontal": false,
"views": [
{
"columns": 1,
"panels": [
{
"x": {
"range": [
1.07235,
38.5404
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
"along": "x",
"value": 15.3357
}
],
"series": [
{
"name": "",
"color": "#1f7fc1",
"dotSize": 6,
"opacity": 100,
"mark": "line",
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Mean range of a bar, in hundredths of a percent",
"role": "x"
},
{
"title": "In the calmest state",
"role": "y"
}
],
"dataset": 0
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
}
],
"xAxis": [
{
"type": "value",
"name": "Mean range of a bar, in hundredths of a percent",
"min": 1.07235,
"max": 38.5404,
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "In the calmest state",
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
[1.07235,0.998221],
[1.59697,0.98693],
[2.0392,0.934069],
[2.52337,0.820505],
[3.10092,0.61458],
[3.78751,0.301191],
[4.73397,0.0519895],
[5.96586,0.00929422],
[7.88808,0.00375],
[10.5175,0],
[13.4173,0],
[16.6306,0],
[19.711,0],
[23.9015,0.05],
[30.0416,0.32],
[33.8999,0.68],
[38.5404,0.6],
],
]);
