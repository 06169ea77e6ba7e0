reprintCharts.receive({
"height": 190,
"horizontal": true,
"views": [
{
"legend": [
{
"name": "Logistic",
"color": "#1f7fc1"
},
{
"name": "Nearest neighbours",
"color": "#e69f00"
},
{
"name": "Small network",
"color": "#009e73"
}
],
"columns": 2,
"panels": [
{
"title": "Size of the move",
"x": {
"range": [
-0.5,
4.5
],
"stride": 1,
"names": [
[
"PCA, fixed",
"PCA, window",
"Autoencoder, fixed",
"Autoencoder, window",
"Volatility alone"
],
[
"PCA, fixed",
"PCA, window",
"Autoencode…fixed",
"Autoencode…window",
"Volatility alone"
],
[
"PCA, fixed",
"PCA, window",
"Autoen…fixed",
"Autoen…window",
"Volatility a…"
],
[
"PCA, fixed",
"PCA, wind…",
"Aut…fixed",
"Aut…window",
"Volatilit…"
],
[
"P…fixed",
"P…wind…",
"A…fixed",
"A…wind…",
"Volati…"
]
]
},
"y": {
"format": "fixed",
"digits": 2,
"range": [
0.47,
0.69
]
},
"rules": [
{
"along": "y",
"value": 0.5
}
],
"series": [
{
"name": "Logistic",
"color": "#1f7fc1",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"offset": -0.25,
"width": 0.25,
"fields": [
{
"title": "Read from",
"role": "x"
},
{
"title": "Balanced accuracy",
"role": "y"
},
{
"title": "Verdict"
}
],
"dataset": 0
},
{
"name": "Nearest neighbours",
"color": "#e69f00",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"offset": 0,
"width": 0.25,
"fields": [
{
"title": "Read from",
"role": "x"
},
{
"title": "Balanced accuracy",
"role": "y"
},
{
"title": "Verdict"
}
],
"dataset": 1
},
{
"name": "Small network",
"color": "#009e73",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"offset": 0.25,
"width": 0.25,
"fields": [
{
"title": "Read from",
"role": "x"
},
{
"title": "Balanced accuracy",
"role": "y"
},
{
"title": "Verdict"
}
],
"dataset": 2
}
],
"option": {
"series": [
{
"type": "custom",
"renderItem": "dot",
"encode": {
"x": [
1
],
"y": [
0
]
}
},
{
"type": "scatter",
"symbolSize": 8,
"datasetIndex": 1,
"large": false,
"encode": {
"x": [
1
],
"y": [
0
]
},
"itemStyle": {
"color": "#e69f00",
"opacity": 1
}
},
{
"type": "custom",
"renderItem": "dot",
"datasetIndex": 2,
"encode": {
"x": [
1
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
"name": "Balanced accuracy",
"min": 0.47,
"max": 0.69,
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
"PCA, fixed",
"PCA, window",
"Autoencoder, fixed",
"Autoencoder, window",
"Volatility alone"
],
"splitLine": {
"show": false
}
}
]
}
},
{
"title": "Sign of the move",
"x": {
"range": [
-0.5,
4.5
],
"stride": 1,
"names": [
[
"PCA, fixed",
"PCA, window",
"Autoencoder, fixed",
"Autoencoder, window",
"Volatility alone"
],
[
"PCA, fixed",
"PCA, window",
"Autoencode…fixed",
"Autoencode…window",
"Volatility alone"
],
[
"PCA, fixed",
"PCA, window",
"Autoen…fixed",
"Autoen…window",
"Volatility a…"
],
[
"PCA, fixed",
"PCA, wind…",
"Aut…fixed",
"Aut…window",
"Volatilit…"
],
[
"P…fixed",
"P…wind…",
"A…fixed",
"A…wind…",
"Volati…"
]
]
},
"y": {
"format": "fixed",
"digits": 2,
"range": [
0.47,
0.69
]
},
"rules": [
{
"along": "y",
"value": 0.5
}
],
"series": [
{
"name": "Logistic",
"color": "#1f7fc1",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"offset": -0.25,
"width": 0.25,
"fields": [
{
"title": "Read from",
"role": "x"
},
{
"title": "Balanced accuracy",
"role": "y"
},
{
"title": "Verdict"
}
],
"dataset": 3
},
{
"name": "Nearest neighbours",
"color": "#e69f00",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"offset": 0,
"width": 0.25,
"fields": [
{
"title": "Read from",
"role": "x"
},
{
"title": "Balanced accuracy",
"role": "y"
},
{
"title": "Verdict"
}
],
"dataset": 4
},
{
"name": "Small network",
"color": "#009e73",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"offset": 0.25,
"width": 0.25,
"fields": [
{
"title": "Read from",
"role": "x"
},
{
"title": "Balanced accuracy",
"role": "y"
},
{
"title": "Verdict"
}
],
"dataset": 5
}
],
"option": {
"series": [
{
"type": "custom",
"renderItem": "dot",
"encode": {
"x": [
1
],
"y": [
0
]
}
},
{
"type": "scatter",
"symbolSize": 8,
"datasetIndex": 1,
"large": false,
"encode": {
"x": [
1
],
"y": [
0
]
},
"itemStyle": {
"color": "#e69f00",
"opacity": 1
}
},
{
"type": "custom",
"renderItem": "dot",
"datasetIndex": 2,
"encode": {
"x": [
1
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
"name": "Balanced accuracy",
"min": 0.47,
"max": 0.69,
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
"PCA, fixed",
"PCA, window",
"Autoencoder, fixed",
"Autoencoder, window",
"Volatility alone"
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
[0,0.680119,"meets the mark"],
[1,0.533378,"detectable, below the mark"],
[2,0.679931,"meets the mark"],
[3,0.537878,"detectable, below the mark"],
[4,0.681559,"meets the mark"],
],
[
[0,0.589945,"meets the mark"],
[1,0.525522,"detectable, below the mark"],
[2,0.661724,"meets the mark"],
[3,0.539997,"detectable, below the mark"],
],
[
[0,0.68372,"meets the mark"],
[1,0.531422,"detectable, below the mark"],
[2,0.683089,"meets the mark"],
[3,0.545447,"detectable, below the mark"],
],
[
[0,0.513309,"nothing detected"],
[1,0.490106,"nothing detected"],
[2,0.486725,"nothing detected"],
[3,0.473715,"nothing detected"],
[4,0.486143,"nothing detected"],
],
[
[0,0.493748,"nothing detected"],
[1,0.498836,"nothing detected"],
[2,0.478674,"nothing detected"],
[3,0.489163,"nothing detected"],
],
[
[0,0.5,"nothing detected"],
[1,0.5,"nothing detected"],
[2,0.499347,"nothing detected"],
[3,0.5,"nothing detected"],
],
]);
