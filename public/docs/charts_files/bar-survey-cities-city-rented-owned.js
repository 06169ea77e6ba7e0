reprintCharts.receive({
"height": 140,
"horizontal": true,
"views": [
{
"legend": [
{
"name": "Rented",
"color": "#1f7fc1"
},
{
"name": "Owner-occupied",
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
"format": "percent",
"range": [
0,
1
]
},
"series": [
{
"name": "Rented",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "city",
"role": "x"
},
{
"title": "Share of homes",
"role": "y"
}
],
"dataset": 0
},
{
"name": "Owner-occupied",
"color": "#e69f00",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "city",
"role": "x"
},
{
"title": "Share of homes",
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
"stack": "all",
"barGap": "-100%",
"barCategoryGap": "25%",
"encode": {
"x": [
1
],
"y": [
0
]
},
"itemStyle": {
"color": "#1f7fc1"
}
},
{
"type": "bar",
"stack": "all",
"barGap": "-100%",
"barCategoryGap": "25%",
"datasetIndex": 1,
"encode": {
"x": [
1
],
"y": [
0
]
},
"itemStyle": {
"color": "#e69f00"
}
}
],
"xAxis": [
{
"type": "value",
"name": "Share of homes",
"min": 0,
"max": 1,
"splitLine": {
"show": true
}
}
],
"yAxis": [
{
"name": "city",
"type": "category",
"inverse": true,
"data": [
"Vienna",
"Graz",
"Linz"
],
"splitLine": {
"show": false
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
[0,0.76],
[1,0.58],
[2,0.67],
],
[
[0,0.24],
[1,0.42],
[2,0.33],
],
]);
