reprintCharts.receive({
"height": 300,
"horizontal": true,
"controls": [
{
"label": "Score",
"choices": [
"NLL",
"MSE",
"RMSE, bp",
"R²",
"Direction",
"Variance RMSE",
"Variance RMSE, bp²",
"QLIKE",
"Calibration",
"Direction, close to close",
"Edge, bp"
],
"slider": false,
"initial": 7
},
{
"label": "Period",
"choices": [
"test",
"validation"
],
"slider": false,
"initial": 0
}
],
"views": [
{
"legend": [
{
"name": "times",
"color": "#1f7fc1"
},
{
"name": "other features",
"color": "#e69f00"
},
{
"name": "both",
"color": "#009e73"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
3.5
],
"stride": 1,
"names": [
[
"MLP",
"GRU",
"Transformer",
"Average"
],
[
"MLP",
"GRU",
"Transform…",
"Average"
],
[
"MLP",
"GRU",
"Transf…",
"Average"
]
]
},
"y": {
"format": "significant",
"digits": 2,
"range": [
-0.005,
0.165
]
},
"rules": [
{
"along": "y",
"value": 0
}
],
"series": [
{
"name": "times",
"color": "#1f7fc1",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": -0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"name": "other features",
"color": "#e69f00",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"name": "both",
"color": "#009e73",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"type": "custom",
"renderItem": "dot",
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
},
{
"type": "custom",
"renderItem": "dot",
"datasetIndex": 2,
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
"type": "custom",
"renderItem": "whisker",
"datasetIndex": 2,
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
"name": "Gain",
"min": -0.005,
"max": 0.165,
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
"MLP",
"GRU",
"Transformer",
"Average"
],
"splitLine": {
"show": false
}
}
]
}
}
]
},
{
"legend": [
{
"name": "times",
"color": "#1f7fc1"
},
{
"name": "other features",
"color": "#e69f00"
},
{
"name": "both",
"color": "#009e73"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
3.5
],
"stride": 1,
"names": [
[
"MLP",
"GRU",
"Transformer",
"Average"
],
[
"MLP",
"GRU",
"Transform…",
"Average"
],
[
"MLP",
"GRU",
"Transf…",
"Average"
]
]
},
"y": {
"format": "significant",
"digits": 2,
"range": [
-0.01,
0.18
]
},
"rules": [
{
"along": "y",
"value": 0
}
],
"series": [
{
"name": "times",
"color": "#1f7fc1",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": -0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 3
},
{
"name": "other features",
"color": "#e69f00",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 4
},
{
"name": "both",
"color": "#009e73",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
},
{
"type": "custom",
"renderItem": "dot",
"datasetIndex": 2,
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
"type": "custom",
"renderItem": "whisker",
"datasetIndex": 2,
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
"name": "Gain",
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
"MLP",
"GRU",
"Transformer",
"Average"
],
"splitLine": {
"show": false
}
}
]
}
}
]
},
{
"legend": [
{
"name": "times",
"color": "#1f7fc1"
},
{
"name": "other features",
"color": "#e69f00"
},
{
"name": "both",
"color": "#009e73"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
3.5
],
"stride": 1,
"names": [
[
"MLP",
"GRU",
"Transformer",
"Average"
],
[
"MLP",
"GRU",
"Transform…",
"Average"
],
[
"MLP",
"GRU",
"Transf…",
"Average"
]
]
},
"y": {
"format": "significant",
"digits": 2,
"range": [
-0.005,
0.105
]
},
"rules": [
{
"along": "y",
"value": 0
}
],
"series": [
{
"name": "times",
"color": "#1f7fc1",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": -0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 6
},
{
"name": "other features",
"color": "#e69f00",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 7
},
{
"name": "both",
"color": "#009e73",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 8
}
],
"option": {
"series": [
{
"type": "custom",
"renderItem": "dot",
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
},
{
"type": "custom",
"renderItem": "dot",
"datasetIndex": 2,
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
"type": "custom",
"renderItem": "whisker",
"datasetIndex": 2,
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
"name": "Gain",
"min": -0.005,
"max": 0.105,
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
"MLP",
"GRU",
"Transformer",
"Average"
],
"splitLine": {
"show": false
}
}
]
}
}
]
},
{
"legend": [
{
"name": "times",
"color": "#1f7fc1"
},
{
"name": "other features",
"color": "#e69f00"
},
{
"name": "both",
"color": "#009e73"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
3.5
],
"stride": 1,
"names": [
[
"MLP",
"GRU",
"Transformer",
"Average"
],
[
"MLP",
"GRU",
"Transform…",
"Average"
],
[
"MLP",
"GRU",
"Transf…",
"Average"
]
]
},
"y": {
"format": "significant",
"digits": 2,
"range": [
-0.01,
0.115
]
},
"rules": [
{
"along": "y",
"value": 0
}
],
"series": [
{
"name": "times",
"color": "#1f7fc1",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": -0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 9
},
{
"name": "other features",
"color": "#e69f00",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 10
},
{
"name": "both",
"color": "#009e73",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 11
}
],
"option": {
"series": [
{
"type": "custom",
"renderItem": "dot",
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
},
{
"type": "custom",
"renderItem": "dot",
"datasetIndex": 2,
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
"type": "custom",
"renderItem": "whisker",
"datasetIndex": 2,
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
"name": "Gain",
"min": -0.01,
"max": 0.115,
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
"MLP",
"GRU",
"Transformer",
"Average"
],
"splitLine": {
"show": false
}
}
]
}
}
]
},
{
"legend": [
{
"name": "times",
"color": "#1f7fc1"
},
{
"name": "other features",
"color": "#e69f00"
},
{
"name": "both",
"color": "#009e73"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
3.5
],
"stride": 1,
"names": [
[
"MLP",
"GRU",
"Transformer",
"Average"
],
[
"MLP",
"GRU",
"Transform…",
"Average"
],
[
"MLP",
"GRU",
"Transf…",
"Average"
]
]
},
"y": {
"format": "significant",
"digits": 2,
"range": [
-0.04,
0.42
]
},
"rules": [
{
"along": "y",
"value": 0
}
],
"series": [
{
"name": "times",
"color": "#1f7fc1",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": -0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 12
},
{
"name": "other features",
"color": "#e69f00",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 13
},
{
"name": "both",
"color": "#009e73",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 14
}
],
"option": {
"series": [
{
"type": "custom",
"renderItem": "dot",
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
},
{
"type": "custom",
"renderItem": "dot",
"datasetIndex": 2,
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
"type": "custom",
"renderItem": "whisker",
"datasetIndex": 2,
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
"name": "Gain",
"min": -0.04,
"max": 0.42,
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
"MLP",
"GRU",
"Transformer",
"Average"
],
"splitLine": {
"show": false
}
}
]
}
}
]
},
{
"legend": [
{
"name": "times",
"color": "#1f7fc1"
},
{
"name": "other features",
"color": "#e69f00"
},
{
"name": "both",
"color": "#009e73"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
3.5
],
"stride": 1,
"names": [
[
"MLP",
"GRU",
"Transformer",
"Average"
],
[
"MLP",
"GRU",
"Transform…",
"Average"
],
[
"MLP",
"GRU",
"Transf…",
"Average"
]
]
},
"y": {
"format": "significant",
"digits": 2,
"range": [
-0.04,
0.44
]
},
"rules": [
{
"along": "y",
"value": 0
}
],
"series": [
{
"name": "times",
"color": "#1f7fc1",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": -0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 15
},
{
"name": "other features",
"color": "#e69f00",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 16
},
{
"name": "both",
"color": "#009e73",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 17
}
],
"option": {
"series": [
{
"type": "custom",
"renderItem": "dot",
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
},
{
"type": "custom",
"renderItem": "dot",
"datasetIndex": 2,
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
"type": "custom",
"renderItem": "whisker",
"datasetIndex": 2,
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
"name": "Gain",
"min": -0.04,
"max": 0.44,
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
"MLP",
"GRU",
"Transformer",
"Average"
],
"splitLine": {
"show": false
}
}
]
}
}
]
},
{
"legend": [
{
"name": "times",
"color": "#1f7fc1"
},
{
"name": "other features",
"color": "#e69f00"
},
{
"name": "both",
"color": "#009e73"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
3.5
],
"stride": 1,
"names": [
[
"MLP",
"GRU",
"Transformer",
"Average"
],
[
"MLP",
"GRU",
"Transform…",
"Average"
],
[
"MLP",
"GRU",
"Transf…",
"Average"
]
]
},
"y": {
"format": "significant",
"digits": 2,
"range": [
-0.01,
0.12
]
},
"rules": [
{
"along": "y",
"value": 0
}
],
"series": [
{
"name": "times",
"color": "#1f7fc1",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": -0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 18
},
{
"name": "other features",
"color": "#e69f00",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 19
},
{
"name": "both",
"color": "#009e73",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 20
}
],
"option": {
"series": [
{
"type": "custom",
"renderItem": "dot",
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
},
{
"type": "custom",
"renderItem": "dot",
"datasetIndex": 2,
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
"type": "custom",
"renderItem": "whisker",
"datasetIndex": 2,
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
"name": "Gain",
"min": -0.01,
"max": 0.12,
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
"MLP",
"GRU",
"Transformer",
"Average"
],
"splitLine": {
"show": false
}
}
]
}
}
]
},
{
"legend": [
{
"name": "times",
"color": "#1f7fc1"
},
{
"name": "other features",
"color": "#e69f00"
},
{
"name": "both",
"color": "#009e73"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
3.5
],
"stride": 1,
"names": [
[
"MLP",
"GRU",
"Transformer",
"Average"
],
[
"MLP",
"GRU",
"Transform…",
"Average"
],
[
"MLP",
"GRU",
"Transf…",
"Average"
]
]
},
"y": {
"format": "significant",
"digits": 2,
"range": [
-0.01,
0.125
]
},
"rules": [
{
"along": "y",
"value": 0
}
],
"series": [
{
"name": "times",
"color": "#1f7fc1",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": -0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 21
},
{
"name": "other features",
"color": "#e69f00",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 22
},
{
"name": "both",
"color": "#009e73",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 23
}
],
"option": {
"series": [
{
"type": "custom",
"renderItem": "dot",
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
},
{
"type": "custom",
"renderItem": "dot",
"datasetIndex": 2,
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
"type": "custom",
"renderItem": "whisker",
"datasetIndex": 2,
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
"name": "Gain",
"min": -0.01,
"max": 0.125,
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
"MLP",
"GRU",
"Transformer",
"Average"
],
"splitLine": {
"show": false
}
}
]
}
}
]
},
{
"legend": [
{
"name": "times",
"color": "#1f7fc1"
},
{
"name": "other features",
"color": "#e69f00"
},
{
"name": "both",
"color": "#009e73"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
3.5
],
"stride": 1,
"names": [
[
"MLP",
"GRU",
"Transformer",
"Average"
],
[
"MLP",
"GRU",
"Transform…",
"Average"
],
[
"MLP",
"GRU",
"Transf…",
"Average"
]
]
},
"y": {
"format": "significant",
"digits": 2,
"range": [
-0.007,
0.018
]
},
"rules": [
{
"along": "y",
"value": 0
}
],
"series": [
{
"name": "times",
"color": "#1f7fc1",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": -0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 24
},
{
"name": "other features",
"color": "#e69f00",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 25
},
{
"name": "both",
"color": "#009e73",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 26
}
],
"option": {
"series": [
{
"type": "custom",
"renderItem": "dot",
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
},
{
"type": "custom",
"renderItem": "dot",
"datasetIndex": 2,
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
"type": "custom",
"renderItem": "whisker",
"datasetIndex": 2,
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
"name": "Gain",
"min": -0.007,
"max": 0.018,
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
"MLP",
"GRU",
"Transformer",
"Average"
],
"splitLine": {
"show": false
}
}
]
}
}
]
},
{
"legend": [
{
"name": "times",
"color": "#1f7fc1"
},
{
"name": "other features",
"color": "#e69f00"
},
{
"name": "both",
"color": "#009e73"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
3.5
],
"stride": 1,
"names": [
[
"MLP",
"GRU",
"Transformer",
"Average"
],
[
"MLP",
"GRU",
"Transform…",
"Average"
],
[
"MLP",
"GRU",
"Transf…",
"Average"
]
]
},
"y": {
"format": "significant",
"digits": 2,
"range": [
-0.008,
0.019
]
},
"rules": [
{
"along": "y",
"value": 0
}
],
"series": [
{
"name": "times",
"color": "#1f7fc1",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": -0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 27
},
{
"name": "other features",
"color": "#e69f00",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 28
},
{
"name": "both",
"color": "#009e73",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 29
}
],
"option": {
"series": [
{
"type": "custom",
"renderItem": "dot",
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
},
{
"type": "custom",
"renderItem": "dot",
"datasetIndex": 2,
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
"type": "custom",
"renderItem": "whisker",
"datasetIndex": 2,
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
"name": "Gain",
"min": -0.008,
"max": 0.019,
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
"MLP",
"GRU",
"Transformer",
"Average"
],
"splitLine": {
"show": false
}
}
]
}
}
]
},
{
"legend": [
{
"name": "times",
"color": "#1f7fc1"
},
{
"name": "other features",
"color": "#e69f00"
},
{
"name": "both",
"color": "#009e73"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
3.5
],
"stride": 1,
"names": [
[
"MLP",
"GRU",
"Transformer",
"Average"
],
[
"MLP",
"GRU",
"Transform…",
"Average"
],
[
"MLP",
"GRU",
"Transf…",
"Average"
]
]
},
"y": {
"format": "significant",
"digits": 2,
"range": [
-0.02,
0.34
]
},
"rules": [
{
"along": "y",
"value": 0
}
],
"series": [
{
"name": "times",
"color": "#1f7fc1",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": -0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 30
},
{
"name": "other features",
"color": "#e69f00",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 31
},
{
"name": "both",
"color": "#009e73",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 32
}
],
"option": {
"series": [
{
"type": "custom",
"renderItem": "dot",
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
},
{
"type": "custom",
"renderItem": "dot",
"datasetIndex": 2,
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
"type": "custom",
"renderItem": "whisker",
"datasetIndex": 2,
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
"name": "Gain",
"min": -0.02,
"max": 0.34,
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
"MLP",
"GRU",
"Transformer",
"Average"
],
"splitLine": {
"show": false
}
}
]
}
}
]
},
{
"legend": [
{
"name": "times",
"color": "#1f7fc1"
},
{
"name": "other features",
"color": "#e69f00"
},
{
"name": "both",
"color": "#009e73"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
3.5
],
"stride": 1,
"names": [
[
"MLP",
"GRU",
"Transformer",
"Average"
],
[
"MLP",
"GRU",
"Transform…",
"Average"
],
[
"MLP",
"GRU",
"Transf…",
"Average"
]
]
},
"y": {
"format": "significant",
"digits": 2,
"range": [
-0.01,
0.31
]
},
"rules": [
{
"along": "y",
"value": 0
}
],
"series": [
{
"name": "times",
"color": "#1f7fc1",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": -0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 33
},
{
"name": "other features",
"color": "#e69f00",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 34
},
{
"name": "both",
"color": "#009e73",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 35
}
],
"option": {
"series": [
{
"type": "custom",
"renderItem": "dot",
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
},
{
"type": "custom",
"renderItem": "dot",
"datasetIndex": 2,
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
"type": "custom",
"renderItem": "whisker",
"datasetIndex": 2,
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
"name": "Gain",
"min": -0.01,
"max": 0.31,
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
"MLP",
"GRU",
"Transformer",
"Average"
],
"splitLine": {
"show": false
}
}
]
}
}
]
},
{
"legend": [
{
"name": "times",
"color": "#1f7fc1"
},
{
"name": "other features",
"color": "#e69f00"
},
{
"name": "both",
"color": "#009e73"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
3.5
],
"stride": 1,
"names": [
[
"MLP",
"GRU",
"Transformer",
"Average"
],
[
"MLP",
"GRU",
"Transform…",
"Average"
],
[
"MLP",
"GRU",
"Transf…",
"Average"
]
]
},
"y": {
"format": "significant",
"digits": 2,
"range": [
-0.5,
11
]
},
"rules": [
{
"along": "y",
"value": 0
}
],
"series": [
{
"name": "times",
"color": "#1f7fc1",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": -0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 36
},
{
"name": "other features",
"color": "#e69f00",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 37
},
{
"name": "both",
"color": "#009e73",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 38
}
],
"option": {
"series": [
{
"type": "custom",
"renderItem": "dot",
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
},
{
"type": "custom",
"renderItem": "dot",
"datasetIndex": 2,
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
"type": "custom",
"renderItem": "whisker",
"datasetIndex": 2,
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
"name": "Gain",
"min": -0.5,
"max": 11,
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
"MLP",
"GRU",
"Transformer",
"Average"
],
"splitLine": {
"show": false
}
}
]
}
}
]
},
{
"legend": [
{
"name": "times",
"color": "#1f7fc1"
},
{
"name": "other features",
"color": "#e69f00"
},
{
"name": "both",
"color": "#009e73"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
3.5
],
"stride": 1,
"names": [
[
"MLP",
"GRU",
"Transformer",
"Average"
],
[
"MLP",
"GRU",
"Transform…",
"Average"
],
[
"MLP",
"GRU",
"Transf…",
"Average"
]
]
},
"y": {
"format": "significant",
"digits": 2,
"range": [
-0.5,
9.5
]
},
"rules": [
{
"along": "y",
"value": 0
}
],
"series": [
{
"name": "times",
"color": "#1f7fc1",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": -0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 39
},
{
"name": "other features",
"color": "#e69f00",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 40
},
{
"name": "both",
"color": "#009e73",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 41
}
],
"option": {
"series": [
{
"type": "custom",
"renderItem": "dot",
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
},
{
"type": "custom",
"renderItem": "dot",
"datasetIndex": 2,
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
"type": "custom",
"renderItem": "whisker",
"datasetIndex": 2,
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
"name": "Gain",
"min": -0.5,
"max": 9.5,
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
"MLP",
"GRU",
"Transformer",
"Average"
],
"splitLine": {
"show": false
}
}
]
}
}
]
},
{
"legend": [
{
"name": "times",
"color": "#1f7fc1"
},
{
"name": "other features",
"color": "#e69f00"
},
{
"name": "both",
"color": "#009e73"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
3.5
],
"stride": 1,
"names": [
[
"MLP",
"GRU",
"Transformer",
"Average"
],
[
"MLP",
"GRU",
"Transform…",
"Average"
],
[
"MLP",
"GRU",
"Transf…",
"Average"
]
]
},
"y": {
"format": "significant",
"digits": 2,
"range": [
-0.06,
0.36
]
},
"rules": [
{
"along": "y",
"value": 0
}
],
"series": [
{
"name": "times",
"color": "#1f7fc1",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": -0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 42
},
{
"name": "other features",
"color": "#e69f00",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 43
},
{
"name": "both",
"color": "#009e73",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 44
}
],
"option": {
"series": [
{
"type": "custom",
"renderItem": "dot",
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
},
{
"type": "custom",
"renderItem": "dot",
"datasetIndex": 2,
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
"type": "custom",
"renderItem": "whisker",
"datasetIndex": 2,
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
"name": "Gain",
"min": -0.06,
"max": 0.36,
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
"MLP",
"GRU",
"Transformer",
"Average"
],
"splitLine": {
"show": false
}
}
]
}
}
]
},
{
"legend": [
{
"name": "times",
"color": "#1f7fc1"
},
{
"name": "other features",
"color": "#e69f00"
},
{
"name": "both",
"color": "#009e73"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
3.5
],
"stride": 1,
"names": [
[
"MLP",
"GRU",
"Transformer",
"Average"
],
[
"MLP",
"GRU",
"Transform…",
"Average"
],
[
"MLP",
"GRU",
"Transf…",
"Average"
]
]
},
"y": {
"format": "significant",
"digits": 2,
"range": [
-0.02,
0.4
]
},
"rules": [
{
"along": "y",
"value": 0
}
],
"series": [
{
"name": "times",
"color": "#1f7fc1",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": -0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 45
},
{
"name": "other features",
"color": "#e69f00",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 46
},
{
"name": "both",
"color": "#009e73",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 47
}
],
"option": {
"series": [
{
"type": "custom",
"renderItem": "dot",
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
},
{
"type": "custom",
"renderItem": "dot",
"datasetIndex": 2,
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
"type": "custom",
"renderItem": "whisker",
"datasetIndex": 2,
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
"name": "Gain",
"min": -0.02,
"max": 0.4,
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
"MLP",
"GRU",
"Transformer",
"Average"
],
"splitLine": {
"show": false
}
}
]
}
}
]
},
{
"legend": [
{
"name": "times",
"color": "#1f7fc1"
},
{
"name": "other features",
"color": "#e69f00"
},
{
"name": "both",
"color": "#009e73"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
3.5
],
"stride": 1,
"names": [
[
"MLP",
"GRU",
"Transformer",
"Average"
],
[
"MLP",
"GRU",
"Transform…",
"Average"
],
[
"MLP",
"GRU",
"Transf…",
"Average"
]
]
},
"y": {
"format": "significant",
"digits": 2,
"range": [
-0.032,
0.024
]
},
"rules": [
{
"along": "y",
"value": 0
}
],
"series": [
{
"name": "times",
"color": "#1f7fc1",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": -0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 48
},
{
"name": "other features",
"color": "#e69f00",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 49
},
{
"name": "both",
"color": "#009e73",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 50
}
],
"option": {
"series": [
{
"type": "custom",
"renderItem": "dot",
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
},
{
"type": "custom",
"renderItem": "dot",
"datasetIndex": 2,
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
"type": "custom",
"renderItem": "whisker",
"datasetIndex": 2,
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
"name": "Gain",
"min": -0.032,
"max": 0.024,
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
"MLP",
"GRU",
"Transformer",
"Average"
],
"splitLine": {
"show": false
}
}
]
}
}
]
},
{
"legend": [
{
"name": "times",
"color": "#1f7fc1"
},
{
"name": "other features",
"color": "#e69f00"
},
{
"name": "both",
"color": "#009e73"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
3.5
],
"stride": 1,
"names": [
[
"MLP",
"GRU",
"Transformer",
"Average"
],
[
"MLP",
"GRU",
"Transform…",
"Average"
],
[
"MLP",
"GRU",
"Transf…",
"Average"
]
]
},
"y": {
"format": "significant",
"digits": 2,
"range": [
-0.03,
0.014
]
},
"rules": [
{
"along": "y",
"value": 0
}
],
"series": [
{
"name": "times",
"color": "#1f7fc1",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": -0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 51
},
{
"name": "other features",
"color": "#e69f00",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 52
},
{
"name": "both",
"color": "#009e73",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 53
}
],
"option": {
"series": [
{
"type": "custom",
"renderItem": "dot",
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
},
{
"type": "custom",
"renderItem": "dot",
"datasetIndex": 2,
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
"type": "custom",
"renderItem": "whisker",
"datasetIndex": 2,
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
"name": "Gain",
"min": -0.03,
"max": 0.014,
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
"MLP",
"GRU",
"Transformer",
"Average"
],
"splitLine": {
"show": false
}
}
]
}
}
]
},
{
"legend": [
{
"name": "times",
"color": "#1f7fc1"
},
{
"name": "other features",
"color": "#e69f00"
},
{
"name": "both",
"color": "#009e73"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
3.5
],
"stride": 1,
"names": [
[
"MLP",
"GRU",
"Transformer",
"Average"
],
[
"MLP",
"GRU",
"Transform…",
"Average"
],
[
"MLP",
"GRU",
"Transf…",
"Average"
]
]
},
"y": {
"format": "significant",
"digits": 2,
"range": [
-0.012,
0.008
]
},
"rules": [
{
"along": "y",
"value": 0
}
],
"series": [
{
"name": "times",
"color": "#1f7fc1",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": -0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 54
},
{
"name": "other features",
"color": "#e69f00",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 55
},
{
"name": "both",
"color": "#009e73",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 56
}
],
"option": {
"series": [
{
"type": "custom",
"renderItem": "dot",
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
},
{
"type": "custom",
"renderItem": "dot",
"datasetIndex": 2,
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
"type": "custom",
"renderItem": "whisker",
"datasetIndex": 2,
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
"name": "Gain",
"min": -0.012,
"max": 0.008,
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
"MLP",
"GRU",
"Transformer",
"Average"
],
"splitLine": {
"show": false
}
}
]
}
}
]
},
{
"legend": [
{
"name": "times",
"color": "#1f7fc1"
},
{
"name": "other features",
"color": "#e69f00"
},
{
"name": "both",
"color": "#009e73"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
3.5
],
"stride": 1,
"names": [
[
"MLP",
"GRU",
"Transformer",
"Average"
],
[
"MLP",
"GRU",
"Transform…",
"Average"
],
[
"MLP",
"GRU",
"Transf…",
"Average"
]
]
},
"y": {
"format": "significant",
"digits": 2,
"range": [
-0.005,
0.01
]
},
"rules": [
{
"along": "y",
"value": 0
}
],
"series": [
{
"name": "times",
"color": "#1f7fc1",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": -0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 57
},
{
"name": "other features",
"color": "#e69f00",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 58
},
{
"name": "both",
"color": "#009e73",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 59
}
],
"option": {
"series": [
{
"type": "custom",
"renderItem": "dot",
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
},
{
"type": "custom",
"renderItem": "dot",
"datasetIndex": 2,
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
"type": "custom",
"renderItem": "whisker",
"datasetIndex": 2,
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
"name": "Gain",
"min": -0.005,
"max": 0.01,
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
"MLP",
"GRU",
"Transformer",
"Average"
],
"splitLine": {
"show": false
}
}
]
}
}
]
},
{
"legend": [
{
"name": "times",
"color": "#1f7fc1"
},
{
"name": "other features",
"color": "#e69f00"
},
{
"name": "both",
"color": "#009e73"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
3.5
],
"stride": 1,
"names": [
[
"MLP",
"GRU",
"Transformer",
"Average"
],
[
"MLP",
"GRU",
"Transform…",
"Average"
],
[
"MLP",
"GRU",
"Transf…",
"Average"
]
]
},
"y": {
"format": "significant",
"digits": 2,
"range": [
-0.22,
0.14
]
},
"rules": [
{
"along": "y",
"value": 0
}
],
"series": [
{
"name": "times",
"color": "#1f7fc1",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": -0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 60
},
{
"name": "other features",
"color": "#e69f00",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 61
},
{
"name": "both",
"color": "#009e73",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 62
}
],
"option": {
"series": [
{
"type": "custom",
"renderItem": "dot",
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
},
{
"type": "custom",
"renderItem": "dot",
"datasetIndex": 2,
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
"type": "custom",
"renderItem": "whisker",
"datasetIndex": 2,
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
"name": "Gain",
"min": -0.22,
"max": 0.14,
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
"MLP",
"GRU",
"Transformer",
"Average"
],
"splitLine": {
"show": false
}
}
]
}
}
]
},
{
"legend": [
{
"name": "times",
"color": "#1f7fc1"
},
{
"name": "other features",
"color": "#e69f00"
},
{
"name": "both",
"color": "#009e73"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
3.5
],
"stride": 1,
"names": [
[
"MLP",
"GRU",
"Transformer",
"Average"
],
[
"MLP",
"GRU",
"Transform…",
"Average"
],
[
"MLP",
"GRU",
"Transf…",
"Average"
]
]
},
"y": {
"format": "significant",
"digits": 2,
"range": [
-0.1,
0.12
]
},
"rules": [
{
"along": "y",
"value": 0
}
],
"series": [
{
"name": "times",
"color": "#1f7fc1",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": -0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 63
},
{
"name": "other features",
"color": "#e69f00",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 64
},
{
"name": "both",
"color": "#009e73",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0.25,
"width": 0.25,
"fields": [
{
"title": "model",
"role": "x"
},
{
"title": "Gain",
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
"dataset": 65
}
],
"option": {
"series": [
{
"type": "custom",
"renderItem": "dot",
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
},
{
"type": "custom",
"renderItem": "dot",
"datasetIndex": 2,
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
"type": "custom",
"renderItem": "whisker",
"datasetIndex": 2,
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
"name": "Gain",
"min": -0.1,
"max": 0.12,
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
"MLP",
"GRU",
"Transformer",
"Average"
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
[0,0.0362724,0.0275796,0.0443508],
[1,0.0472863,0.0381279,0.0558798],
[2,0.0476994,0.0387893,0.0567918],
[3,0.0437527,0.0356922,0.0513455],
],
[
[0,0.0759179,0.0635378,0.0887992],
[1,0.0611792,0.0520878,0.070662],
[2,0.0874379,0.0668279,0.111333],
[3,0.074845,0.0638225,0.0870936],
],
[
[0,0.11219,0.098733,0.126209],
[1,0.108466,0.0967177,0.11964],
[2,0.135137,0.112219,0.158474],
[3,0.118598,0.106007,0.131256],
],
[
[0,0.0385625,0.0323672,0.0455721],
[1,0.0491908,0.0441207,0.0547105],
[2,0.0496226,0.0428013,0.0573111],
[3,0.045792,0.0408718,0.0511289],
],
[
[0,0.0830423,0.0727557,0.0939246],
[1,0.0591916,0.0512559,0.0673384],
[2,0.0907903,0.0687117,0.117464],
[3,0.0776748,0.0674131,0.0895896],
],
[
[0,0.121605,0.11043,0.133322],
[1,0.108382,0.0991396,0.118241],
[2,0.140413,0.114963,0.168437],
[3,0.123467,0.111502,0.136066],
],
[
[0,-0.000563896,-0.00329953,0.00165228],
[1,0.000339374,-0.000784305,0.00146951],
[2,0.000036511,-0.00135449,0.00156749],
[3,-0.0000626703,-0.00138788,0.00117678],
],
[
[0,0.062487,0.0413588,0.0896634],
[1,0.0378732,0.0244803,0.0540459],
[2,0.0642761,0.0378444,0.100282],
[3,0.0548788,0.0360705,0.0787974],
],
[
[0,0.0619231,0.041234,0.0889947],
[1,0.0382126,0.0253057,0.0539352],
[2,0.0643126,0.0380892,0.0997472],
[3,0.0548161,0.0365328,0.0784219],
],
[
[0,-0.00223852,-0.0042489,-0.000346417],
[1,0.000248921,-0.000574516,0.00110542],
[2,0.000364852,-0.000510733,0.001284],
[3,-0.000541581,-0.0014985,0.000372826],
],
[
[0,0.0754751,0.0589714,0.0930461],
[1,0.0388942,0.0280039,0.0508354],
[2,0.0722073,0.046377,0.109682],
[3,0.0621922,0.0474554,0.080767],
],
[
[0,0.0732365,0.057247,0.0904672],
[1,0.0391431,0.0283173,0.0507775],
[2,0.0725722,0.0468793,0.110228],
[3,0.0616506,0.0468529,0.080275],
],
[
[0,-0.00239203,-0.0138524,0.00718945],
[1,0.00144436,-0.00334976,0.0062824],
[2,0.000155235,-0.00567812,0.00675625],
[3,-0.000264144,-0.00585613,0.00505413],
],
[
[0,0.25643,0.174512,0.357179],
[1,0.157788,0.103516,0.220088],
[2,0.263171,0.159171,0.400197],
[3,0.225796,0.152957,0.315588],
],
[
[0,0.254038,0.172925,0.3558],
[1,0.159233,0.107616,0.221207],
[2,0.263326,0.158934,0.399429],
[3,0.225532,0.154396,0.313855],
],
[
[0,-0.00905719,-0.0172759,-0.00140304],
[1,0.0010105,-0.00229251,0.00448819],
[2,0.00148067,-0.00204832,0.00523779],
[3,-0.00218867,-0.00597723,0.00152603],
],
[
[0,0.294556,0.239507,0.351145],
[1,0.154731,0.114588,0.197057],
[2,0.281546,0.186204,0.41559],
[3,0.243611,0.19177,0.307036],
],
[
[0,0.285499,0.23057,0.339727],
[1,0.155742,0.116119,0.196656],
[2,0.283027,0.1886,0.414913],
[3,0.241423,0.190631,0.304264],
],
[
[0,-0.00067704,-0.0038717,0.00204543],
[1,0.000407468,-0.000898735,0.00181487],
[2,0.0000438368,-0.00156327,0.00192587],
[3,-0.0000752448,-0.00165046,0.00145287],
],
[
[0,0.0750247,0.0520382,0.10145],
[1,0.0454723,0.0304704,0.0616682],
[2,0.0771728,0.0461669,0.115672],
[3,0.0658899,0.0453768,0.0888894],
],
[
[0,0.0743477,0.0516844,0.101379],
[1,0.0458798,0.0314907,0.0619391],
[2,0.0772166,0.0468302,0.11493],
[3,0.0658147,0.0458719,0.0888142],
],
[
[0,-0.00248619,-0.00473625,-0.00036498],
[1,0.000276463,-0.00060797,0.00123429],
[2,0.000405221,-0.000541421,0.0014246],
[3,-0.000601504,-0.00163513,0.000416966],
],
[
[0,0.0838259,0.0708071,0.0972612],
[1,0.0431976,0.0326564,0.0537513],
[2,0.0801967,0.0533991,0.11813],
[3,0.0690734,0.0554833,0.0850236],
],
[
[0,0.0813397,0.068403,0.0941356],
[1,0.0434741,0.0330517,0.0537396],
[2,0.0806019,0.053856,0.118474],
[3,0.0684719,0.0550198,0.0841908],
],
[
[0,0.000113263,-0.00624174,0.00617682],
[1,-0.000792842,-0.00502363,0.00383503],
[2,0.00288821,-0.00166192,0.00797157],
[3,0.00073621,-0.00289416,0.00460501],
],
[
[0,0.00934421,0.00274331,0.0161685],
[1,0.000679579,-0.00518768,0.00698206],
[2,0.00390758,-0.00203525,0.00976416],
[3,0.00464379,0.000292319,0.00917033],
],
[
[0,0.00945747,0.00205567,0.0173602],
[1,-0.000113263,-0.00650355,0.00576345],
[2,0.00679579,0.000970609,0.0125494],
[3,0.00538,0.000656295,0.0101299],
],
[
[0,-0.00303654,-0.00686973,0.000988544],
[1,0.00071832,-0.0022872,0.00370823],
[2,0.000848924,-0.00267174,0.00427865],
[3,-0.000489764,-0.00294489,0.00206971],
],
[
[0,0.0129951,0.00758849,0.0185173],
[1,0.00450583,-0.000907552,0.00917012],
[2,0.00780357,0.00215275,0.0140761],
[3,0.00843482,0.00455289,0.0123804],
],
[
[0,0.00995853,0.00413106,0.0156104],
[1,0.00522415,0.000372937,0.00989556],
[2,0.0086525,0.00349981,0.0140706],
[3,0.00794506,0.00386198,0.0118246],
],
[
[0,0.0263763,0.01548,0.0375712],
[1,0.034684,0.0264124,0.0427253],
[2,0.0340454,0.0211927,0.0457144],
[3,0.0317019,0.023102,0.0399473],
],
[
[0,0.140233,0.0519943,0.241511],
[1,0.0876443,0.0154974,0.172899],
[2,0.159576,0.0603827,0.29537],
[3,0.129151,0.0455405,0.227083],
],
[
[0,0.166609,0.0789263,0.269264],
[1,0.122328,0.0516607,0.20601],
[2,0.193621,0.0972368,0.330131],
[3,0.160853,0.0801615,0.257894],
],
[
[0,0.0230268,0.00908477,0.0380757],
[1,0.0290846,0.0155525,0.0444939],
[2,0.0290592,0.0137938,0.0478293],
[3,0.0270569,0.0153208,0.0419716],
],
[
[0,0.142955,0.0685625,0.223587],
[1,0.0781909,0.0311065,0.135454],
[2,0.145201,0.0668449,0.265277],
[3,0.122116,0.0605873,0.195445],
],
[
[0,0.165982,0.0982351,0.245147],
[1,0.107275,0.060008,0.166202],
[2,0.174261,0.0923563,0.296744],
[3,0.149173,0.0902813,0.225296],
],
[
[0,0.828894,0.486471,1.1807],
[1,1.08997,0.83003,1.34267],
[2,1.0699,0.665995,1.43661],
[3,0.996255,0.725997,1.25537],
],
[
[0,4.40692,1.63396,7.58965],
[1,2.75429,0.487015,5.43346],
[2,5.01479,1.89757,9.2822],
[3,4.05866,1.43114,7.13626],
],
[
[0,5.23581,2.48032,8.46183],
[1,3.84426,1.62348,6.47401],
[2,6.08469,3.05574,10.3746],
[3,5.05492,2.51913,8.10451],
],
[
[0,0.723635,0.285496,1.19656],
[1,0.914003,0.488747,1.39825],
[2,0.913207,0.433479,1.50307],
[3,0.850282,0.481468,1.31899],
],
[
[0,4.49247,2.15463,7.02638],
[1,2.45721,0.977544,4.25674],
[2,4.56306,2.10065,8.33651],
[3,3.83758,1.904,6.14199],
],
[
[0,5.21611,3.08711,7.70391],
[1,3.37121,1.88579,5.22302],
[2,5.47626,2.90236,9.32539],
[3,4.68786,2.83715,7.08008],
],
[
[0,0.0671182,-0.041579,0.12433],
[1,0.107493,0.0520179,0.14821],
[2,0.112163,0.0675877,0.145079],
[3,0.0955913,0.0294424,0.136864],
],
[
[0,0.141368,0.107737,0.171515],
[1,0.117833,0.0861453,0.144885],
[2,0.176217,0.13198,0.221753],
[3,0.145139,0.115675,0.173209],
],
[
[0,0.208486,0.0794971,0.28381],
[1,0.225326,0.148978,0.275374],
[2,0.28838,0.215601,0.348533],
[3,0.240731,0.154995,0.296292],
],
[
[0,0.112521,0.0894666,0.135763],
[1,0.132602,0.107472,0.156024],
[2,0.128887,0.0897751,0.161381],
[3,0.12467,0.0975568,0.147867],
],
[
[0,0.168991,0.140668,0.197284],
[1,0.123834,0.10377,0.144724],
[2,0.187306,0.145538,0.233432],
[3,0.160044,0.136082,0.184221],
],
[
[0,0.281512,0.250615,0.314538],
[1,0.256436,0.229415,0.285721],
[2,0.316193,0.24988,0.374364],
[3,0.284714,0.250294,0.318287],
],
[
[0,-0.00927886,-0.0197011,0.00105212],
[1,0.0089556,0.000678133,0.0224342],
[2,-0.00307527,-0.0225989,0.0197801],
[3,-0.00113284,-0.0111197,0.0112163],
],
[
[0,0.00283346,-0.00856192,0.0130744],
[1,-0.0125937,-0.0296073,-0.00098208],
[2,0.002312,-0.0111071,0.018831],
[3,-0.00248274,-0.00974048,0.00487788],
],
[
[0,-0.0064454,-0.0225061,0.00886416],
[1,-0.00363807,-0.0162639,0.00558219],
[2,-0.000763275,-0.021127,0.0187612],
[3,-0.00361558,-0.0153423,0.00855339],
],
[
[0,-0.00921957,-0.0222619,0.000221722],
[1,0.00296436,-0.00342119,0.0118066],
[2,-0.00645023,-0.0195508,0.00773996],
[3,-0.00423515,-0.0128843,0.00433213],
],
[
[0,-0.0029102,-0.0153356,0.00543749],
[1,-0.0037691,-0.0137235,0.00378552],
[2,-0.00168216,-0.0105076,0.00605791],
[3,-0.00278715,-0.007154,0.00087437],
],
[
[0,-0.0121298,-0.0290246,0.000863729],
[1,-0.000804731,-0.00508068,0.00322138],
[2,-0.0081324,-0.0288272,0.00715278],
[3,-0.0070223,-0.0181214,0.00208198],
],
[
[0,0.00103111,-0.00531426,0.00689435],
[1,-0.000286418,-0.00386863,0.00332762],
[2,0.0028069,-0.00220922,0.007592],
[3,0.00118386,-0.0024276,0.00488632],
],
[
[0,-0.00286418,-0.0113721,0.00476892],
[1,-0.00544194,-0.0114707,0.000977775],
[2,-0.00269233,-0.00900099,0.0038013],
[3,-0.00366615,-0.00895966,0.00143566],
],
[
[0,-0.00183308,-0.010404,0.00630205],
[1,-0.00572836,-0.0112208,0.0000673137],
[2,0.000114567,-0.00681661,0.00743012],
[3,-0.00248229,-0.00796385,0.00287241],
],
[
[0,-0.000625885,-0.00445189,0.00296583],
[1,0.00128471,-0.00162979,0.00420189],
[2,0.00118589,-0.00207182,0.00486999],
[3,0.000614905,-0.00168109,0.00300226],
],
[
[0,0.00293178,-0.00329625,0.00963607],
[1,0.000691768,-0.00438431,0.0061216],
[2,0.000658827,-0.00477149,0.00625951],
[3,0.00142746,-0.0031886,0.00621538],
],
[
[0,0.00230589,-0.00355608,0.00868902],
[1,0.00197648,-0.00407199,0.00812618],
[2,0.00184471,-0.00319443,0.00735645],
[3,0.00204236,-0.00257984,0.0068051],
],
[
[0,0.0314831,-0.0437215,0.115487],
[1,-0.00388503,-0.0630257,0.0542103],
[2,0.0378885,-0.0251767,0.103929],
[3,0.0218288,-0.0285581,0.0762008],
],
[
[0,-0.0285597,-0.142251,0.08238],
[1,-0.0947406,-0.20203,0.0152643],
[2,-0.0516674,-0.149129,0.0513398],
[3,-0.0583226,-0.151785,0.0288856],
],
[
[0,0.00292337,-0.10448,0.110873],
[1,-0.0986256,-0.205212,0.00279821],
[2,-0.013779,-0.110953,0.0884665],
[3,-0.0364937,-0.117013,0.0449982],
],
[
[0,-0.0136848,-0.0712507,0.0414969],
[1,0.00837223,-0.0268597,0.0447827],
[2,-0.000848805,-0.0497158,0.0426699],
[3,-0.00205379,-0.0338643,0.0281845],
],
[
[0,0.0277064,-0.0574663,0.116478],
[1,-0.0128179,-0.0952866,0.0592352],
[2,-0.00904401,-0.0870295,0.068213],
[3,0.00194816,-0.0540102,0.0580959],
],
[
[0,0.0140216,-0.0691205,0.0990391],
[1,-0.00444567,-0.0766879,0.0692694],
[2,-0.00989281,-0.0767902,0.067226],
[3,-0.000105634,-0.0571372,0.0548759],
],
]);
