reprintCharts.receive({
"height": 175,
"horizontal": true,
"views": [
{
"legend": [
{
"name": "Fit period",
"color": "#1f7fc1"
},
{
"name": "Score period",
"color": "#e69f00"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
5.5
],
"stride": 1,
"names": [
[
"Trend in 3%",
"Trend in 10%",
"Wave in 10%",
"Our bars: trend, refitted",
"Our bars: trend",
"Our bars: direction"
],
[
"Trend in 3%",
"Trend in 10%",
"Wave in 10%",
"Our b…trend, refitted",
"Our bars: trend",
"Our bars: direction"
],
[
"Trend in 3%",
"Trend in 10%",
"Wave in 10%",
"Our…trend, refit…",
"Our bars: trend",
"Our bars: direct…"
],
[
"Trend in 3%",
"Trend in 10%",
"Wave in 10%",
"Our…trend, r…",
"Our…trend",
"Our…direction"
],
[
"Trend…3%",
"Trend…10%",
"Wave in 1…",
"Ou…t…nd,…",
"Ou…trend",
"Ou…direct…"
],
[
"Tre…3%",
"Tre…10%",
"Wave i…",
"O…t…nd,…",
"O…trend",
"O…dire…"
]
]
},
"y": {
"format": "fixed",
"digits": 3,
"range": [
-0.01,
0.18
]
},
"rules": [
{
"along": "y",
"value": 0.005
}
],
"series": [
{
"name": "Fit period",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"offset": -0.1875,
"width": 0.375,
"fields": [
{
"title": "Test",
"role": "x"
},
{
"title": "η²",
"role": "y"
}
],
"dataset": 0
},
{
"name": "Score period",
"color": "#e69f00",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"offset": 0.1875,
"width": 0.375,
"fields": [
{
"title": "Test",
"role": "x"
},
{
"title": "η²",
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
"barGap": "0%",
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
"name": "η²",
"min": -0.01,
"max": 0.18,
"splitLine": {
"show": true
}
}
],
"yAxis": [
{
"type": "category",
"inverse": true,
"data": [
"Trend in 3%",
"Trend in 10%",
"Wave in 10%",
"Our bars: trend, refitted",
"Our bars: trend",
"Our bars: direction"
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
[0,0.0332679],
[1,0.132462],
[2,0.0539228],
[3,-0.00113821],
[4,-0.000582831],
[5,0.000597048],
],
[
[0,0.0852944],
[1,0.173459],
[2,0.0469676],
[3,0.0105333],
[4,0.00552768],
[5,0.00321622],
],
]);
