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
0.908119,
14.5301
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
"value": 9.26146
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
"title": "Mean range of a bar, bp",
"role": "x"
},
{
"title": "In the calmest state",
"role": "y"
},
{
"title": "From rank"
},
{
"title": "To rank"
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
"name": "Mean range of a bar, bp",
"min": 0.908119,
"max": 14.5301,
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
[0.908119,1,"6929","7660"],
[1.26507,1,"6163","6928"],
[1.56166,0.993473,"5397","6162"],
[1.84649,0.907311,"4631","5396"],
[2.16133,0.532637,"3865","4630"],
[2.56217,0.0561358,"3099","3864"],
[3.026,0.00261097,"2333","3098"],
[3.63726,0,"1567","2332"],
[4.61071,0,"801","1566"],
[5.94018,0,"401","800"],
[7.32412,0,"201","400"],
[9.13985,0,"101","200"],
[10.5734,0,"51","100"],
[11.9604,0,"26","50"],
[14.5301,0,"1","25"],
],
]);
