reprintCharts.receive({
"height": 240,
"horizontal": false,
"views": [
{
"columns": 3,
"panels": [
{
"title": "Vienna",
"x": {
"range": [
200,
1700
],
"whole": true
},
"y": {
"range": [
0,
25
],
"whole": true
},
"series": [
{
"name": "",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bins",
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "from",
"role": "x"
},
{
"title": "count",
"role": "y"
},
{
"title": "to",
"role": "x"
}
],
"dataset": 0
}
],
"option": {
"series": [
{
"type": "custom",
"renderItem": "bins",
"encode": {
"x": [
0,
2
],
"y": [
1
]
}
}
],
"xAxis": [
{
"type": "value",
"name": "rent",
"min": 200,
"max": 1700,
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "count",
"type": "value",
"inverse": false,
"min": 0,
"max": 25,
"splitLine": {
"show": true
}
}
]
}
},
{
"title": "Graz",
"x": {
"range": [
200,
1700
],
"whole": true
},
"y": {
"range": [
0,
25
],
"whole": true
},
"series": [
{
"name": "",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bins",
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "from",
"role": "x"
},
{
"title": "count",
"role": "y"
},
{
"title": "to",
"role": "x"
}
],
"dataset": 1
}
],
"option": {
"series": [
{
"type": "custom",
"renderItem": "bins",
"encode": {
"x": [
0,
2
],
"y": [
1
]
}
}
],
"xAxis": [
{
"type": "value",
"name": "rent",
"min": 200,
"max": 1700,
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "count",
"type": "value",
"inverse": false,
"min": 0,
"max": 25,
"splitLine": {
"show": true
}
}
]
}
},
{
"title": "Linz",
"x": {
"range": [
200,
1700
],
"whole": true
},
"y": {
"range": [
0,
25
],
"whole": true
},
"series": [
{
"name": "",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bins",
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "from",
"role": "x"
},
{
"title": "count",
"role": "y"
},
{
"title": "to",
"role": "x"
}
],
"dataset": 2
}
],
"option": {
"series": [
{
"type": "custom",
"renderItem": "bins",
"encode": {
"x": [
0,
2
],
"y": [
1
]
}
}
],
"xAxis": [
{
"type": "value",
"name": "rent",
"min": 200,
"max": 1700,
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "count",
"type": "value",
"inverse": false,
"min": 0,
"max": 25,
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
[200,0,300],
[300,0,400],
[400,0,500],
[500,1,600],
[600,6,700],
[700,8,800],
[800,14,900],
[900,6,1000],
[1000,23,1100],
[1100,15,1200],
[1200,15,1300],
[1300,18,1400],
[1400,10,1500],
[1500,2,1600],
[1600,2,1700],
],
[
[200,0,300],
[300,2,400],
[400,1,500],
[500,7,600],
[600,12,700],
[700,14,800],
[800,18,900],
[900,19,1000],
[1000,16,1100],
[1100,16,1200],
[1200,7,1300],
[1300,5,1400],
[1400,2,1500],
[1500,1,1600],
[1600,0,1700],
],
[
[200,1,300],
[300,4,400],
[400,14,500],
[500,18,600],
[600,18,700],
[700,23,800],
[800,24,900],
[900,10,1000],
[1000,3,1100],
[1100,4,1200],
[1200,1,1300],
[1300,0,1400],
[1400,0,1500],
[1500,0,1600],
[1600,0,1700],
],
]);
