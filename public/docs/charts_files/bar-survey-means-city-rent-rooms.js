reprintCharts.receive({
"height": 340,
"horizontal": false,
"views": [
{
"legendTitle": "rooms",
"legend": [
{
"name": "1",
"color": "#1f7fc1"
},
{
"name": "2",
"color": "#e69f00"
},
{
"name": "3",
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
"Vienna",
"Graz",
"Linz"
]
]
},
"y": {
"range": [
0,
1300
],
"whole": true
},
"series": [
{
"name": "1",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": -0.25,
"width": 0.25,
"fields": [
{
"title": "city",
"role": "x"
},
{
"title": "rent",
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
"name": "2",
"color": "#e69f00",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": 0,
"width": 0.25,
"fields": [
{
"title": "city",
"role": "x"
},
{
"title": "rent",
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
},
{
"name": "3",
"color": "#009e73",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": 0.25,
"width": 0.25,
"fields": [
{
"title": "city",
"role": "x"
},
{
"title": "rent",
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
"type": "custom",
"renderItem": "whisker",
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
"type": "custom",
"renderItem": "whisker",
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
},
{
"type": "custom",
"renderItem": "whisker",
"datasetIndex": 2,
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
"min": 0,
"max": 1300,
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
[0,623,538,708],
[1,551,501,601],
[2,424,344,504],
],
[
[0,936,865,1007],
[1,825,779,871],
[2,735,676,794],
],
[
[0,1215,1152,1278],
[1,1129,1053,1205],
[2,1051,969,1133],
],
]);
