reprintCharts.receive({
"height": 292,
"horizontal": true,
"views": [
{
"legend": [
{
"name": "Published",
"color": "#1f7fc1"
},
{
"name": "Ours, synthetic",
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
"NLL",
"Direction",
"Variance RMSE",
"Calibration",
"MSE",
"R²"
],
[
"NLL",
"Direction",
"Variance…",
"Calibrati…",
"MSE",
"R²"
],
[
"NLL",
"Direct…",
"Varian…",
"Calibr…",
"MSE",
"R²"
]
]
},
"y": {
"format": "percent",
"range": [
-0.5,
1.5
]
},
"series": [
{
"name": "Published",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": -0.1875,
"width": 0.375,
"fields": [
{
"title": "label",
"role": "x"
},
{
"title": "Timing share",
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
"name": "Ours, synthetic",
"color": "#e69f00",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": 0.1875,
"width": 0.375,
"fields": [
{
"title": "label",
"role": "x"
},
{
"title": "Timing share",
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
"type": "custom",
"renderItem": "whisker",
"encode": {
"x": [
1,
2,
3
],
"y": [
0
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
1
],
"y": [
0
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
1,
2,
3
],
"y": [
0
]
}
}
],
"xAxis": [
{
"type": "value",
"name": "Timing share",
"min": -0.5,
"max": 1.5,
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
"NLL",
"Direction",
"Variance RMSE",
"Calibration",
"MSE",
"R²"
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
[0,0.0550847,null,null],
[1,0.0148148,null,null],
[2,1.35554,null,null],
[3,-0.0241498,null,null],
[4,0.29,null,null],
[5,0.288,null,null],
],
[
[0,0.368917,0.305666,0.428885],
[1,0.136842,-1.33385,1.05833],
[2,0.197086,0.113375,0.439752],
[3,null,null,null],
[4,-0.00114328,-0.0261545,0.0249097],
[5,-0.00114328,-0.0261545,0.0249097],
],
]);
