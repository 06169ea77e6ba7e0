reprintCharts.receive({
"height": 340,
"horizontal": false,
"views": [
{
"legendTitle": "furnished",
"legend": [
{
"name": "true",
"color": "#1f7fc1"
},
{
"name": "false",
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
"Vienna",
"Graz",
"Linz"
]
]
},
"y": {
"range": [
200,
1750
]
},
"series": [
{
"name": "true",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 28,
"mark": "boxes",
"offset": -0.1875,
"width": 0.375,
"fields": [
{
"title": "city",
"role": "x"
},
{
"title": "median",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "lower quartile",
"role": "y"
},
{
"title": "upper quartile",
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
"name": "true",
"color": "#1f7fc1",
"dotSize": 4,
"opacity": 70,
"mark": "dots",
"offset": -0.1875,
"width": 0.375,
"fields": [
{
"title": "city",
"role": "x"
},
{
"title": "rent",
"role": "y"
}
],
"dataset": 1
},
{
"name": "false",
"color": "#e69f00",
"dotSize": 0,
"opacity": 28,
"mark": "boxes",
"offset": 0.1875,
"width": 0.375,
"fields": [
{
"title": "city",
"role": "x"
},
{
"title": "median",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "lower quartile",
"role": "y"
},
{
"title": "upper quartile",
"role": "y"
},
{
"title": "high",
"role": "y"
}
],
"dataset": 2
}
],
"option": {
"series": [
{
"type": "custom",
"renderItem": "boxes",
"encode": {
"x": [
0
],
"y": [
1,
2,
3,
4,
5
]
}
},
{
"type": "custom",
"renderItem": "dot",
"datasetIndex": 1,
"encode": {
"x": [
0
],
"y": [
1
]
}
},
{
"type": "custom",
"renderItem": "boxes",
"datasetIndex": 2,
"encode": {
"x": [
0
],
"y": [
1,
2,
3,
4,
5
]
}
}
],
"xAxis": [
{
"type": "category",
"name": "city",
"data": [
"Vienna",
"Graz",
"Linz"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "rent",
"type": "value",
"inverse": false,
"min": 200,
"max": 1750,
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
[0,1162.5,651,942,1309.5,1519],
[1,904.5,333,747.75,1123.5,1459],
[2,792,436,653.5,852,1120],
],
[
[2,1251],
],
[
[0,1095,547,910,1305,1693],
[1,931,378,758.5,1074,1545],
[2,696,256,548,834,1188],
],
]);
