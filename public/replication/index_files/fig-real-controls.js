reprintCharts.receive({
"height": 190,
"horizontal": true,
"views": [
{
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
4.5
],
"stride": 1,
"names": [
[
"As it is: trend",
"As it is: direction",
"Trend planted in 3% of hours",
"Trend planted in 10% of hours",
"Wave planted in 10% of hours"
],
[
"As it is: trend",
"As it is: direction",
"Trend planted…3% of hours",
"Trend planted…10% of hours",
"Wave planted in 10% of ho…"
],
[
"As it is: trend",
"As it is: direction",
"Trend pl…3% of hours",
"Trend pl…10% of hours",
"Wave planted in 10%…"
],
[
"As it is: trend",
"As it is: direct…",
"Tren…3% of hours",
"Tren…10% of hours",
"Wave planted in…"
],
[
"As…trend",
"As…direction",
"Tre…3% of ho…",
"Tre…10% of h…",
"Wave planted…"
],
[
"As…trend",
"As…direct…",
"Tr…3% of…",
"Tr…10% of…",
"Wave plan…"
],
[
"A…trend",
"A…dire…",
"T…3% o…",
"T…10%…",
"Wave p…"
]
]
},
"y": {
"format": "fixed",
"digits": 3,
"range": [
0,
0.13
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
"name": "",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Market",
"role": "x"
},
{
"title": "η²",
"role": "y"
}
],
"dataset": 0
}
],
"option": {
"series": [
{
"type": "bar",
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
}
],
"xAxis": [
{
"type": "value",
"name": "η²",
"min": 0,
"max": 0.13,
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
"As it is: trend",
"As it is: direction",
"Trend planted in 3% of hours",
"Trend planted in 10% of hours",
"Wave planted in 10% of hours"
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
[0,0.000859489],
[1,0.00203082],
[2,0.0376804],
[3,0.124595],
[4,0.0470865],
],
]);
