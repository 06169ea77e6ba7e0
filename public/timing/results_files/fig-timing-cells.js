reprintCharts.receive({
"height": 280,
"horizontal": false,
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
"initial": 0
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
"name": "basic",
"color": "#1f7fc1"
},
{
"name": "no-timing",
"color": "#e69f00"
},
{
"name": "full",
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
"MLP",
"GRU",
"Transformer"
],
[
"MLP",
"GRU",
"Transform…"
],
[
"MLP",
"GRU",
"Transf…"
]
]
},
"y": {
"format": "significant",
"digits": 3,
"range": [
0.79,
1.06
]
},
"series": [
{
"name": "basic",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 0
},
{
"name": "no-timing",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 1
},
{
"name": "full",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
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
"type": "scatter",
"symbolSize": 8,
"datasetIndex": 1,
"large": false,
"encode": {
"x": [
0
],
"y": [
1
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
"type": "custom",
"renderItem": "dot",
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
"data": [
"MLP",
"GRU",
"Transformer"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Score",
"type": "value",
"inverse": false,
"min": 0.79,
"max": 1.06,
"splitLine": {
"show": true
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
"name": "basic",
"color": "#1f7fc1"
},
{
"name": "no-timing",
"color": "#e69f00"
},
{
"name": "full",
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
"MLP",
"GRU",
"Transformer"
],
[
"MLP",
"GRU",
"Transform…"
],
[
"MLP",
"GRU",
"Transf…"
]
]
},
"y": {
"format": "significant",
"digits": 3,
"range": [
0.83,
1.08
]
},
"series": [
{
"name": "basic",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 3
},
{
"name": "no-timing",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 4
},
{
"name": "full",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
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
"type": "scatter",
"symbolSize": 8,
"datasetIndex": 1,
"large": false,
"encode": {
"x": [
0
],
"y": [
1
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
"type": "custom",
"renderItem": "dot",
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
"data": [
"MLP",
"GRU",
"Transformer"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Score",
"type": "value",
"inverse": false,
"min": 0.83,
"max": 1.08,
"splitLine": {
"show": true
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
"name": "basic",
"color": "#1f7fc1"
},
{
"name": "no-timing",
"color": "#e69f00"
},
{
"name": "full",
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
"MLP",
"GRU",
"Transformer"
],
[
"MLP",
"GRU",
"Transform…"
],
[
"MLP",
"GRU",
"Transf…"
]
]
},
"y": {
"format": "significant",
"digits": 3,
"range": [
0.38,
0.57
]
},
"series": [
{
"name": "basic",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 6
},
{
"name": "no-timing",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 7
},
{
"name": "full",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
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
"type": "scatter",
"symbolSize": 8,
"datasetIndex": 1,
"large": false,
"encode": {
"x": [
0
],
"y": [
1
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
"type": "custom",
"renderItem": "dot",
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
"data": [
"MLP",
"GRU",
"Transformer"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Score",
"type": "value",
"inverse": false,
"min": 0.38,
"max": 0.57,
"splitLine": {
"show": true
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
"name": "basic",
"color": "#1f7fc1"
},
{
"name": "no-timing",
"color": "#e69f00"
},
{
"name": "full",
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
"MLP",
"GRU",
"Transformer"
],
[
"MLP",
"GRU",
"Transform…"
],
[
"MLP",
"GRU",
"Transf…"
]
]
},
"y": {
"format": "significant",
"digits": 3,
"range": [
0.42,
0.63
]
},
"series": [
{
"name": "basic",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 9
},
{
"name": "no-timing",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 10
},
{
"name": "full",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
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
"type": "scatter",
"symbolSize": 8,
"datasetIndex": 1,
"large": false,
"encode": {
"x": [
0
],
"y": [
1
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
"type": "custom",
"renderItem": "dot",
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
"data": [
"MLP",
"GRU",
"Transformer"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Score",
"type": "value",
"inverse": false,
"min": 0.42,
"max": 0.63,
"splitLine": {
"show": true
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
"name": "basic",
"color": "#1f7fc1"
},
{
"name": "no-timing",
"color": "#e69f00"
},
{
"name": "full",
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
"MLP",
"GRU",
"Transformer"
],
[
"MLP",
"GRU",
"Transform…"
],
[
"MLP",
"GRU",
"Transf…"
]
]
},
"y": {
"format": "significant",
"digits": 3,
"range": [
3.45,
4.25
]
},
"series": [
{
"name": "basic",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 12
},
{
"name": "no-timing",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 13
},
{
"name": "full",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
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
"type": "scatter",
"symbolSize": 8,
"datasetIndex": 1,
"large": false,
"encode": {
"x": [
0
],
"y": [
1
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
"type": "custom",
"renderItem": "dot",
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
"data": [
"MLP",
"GRU",
"Transformer"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Score",
"type": "value",
"inverse": false,
"min": 3.45,
"max": 4.25,
"splitLine": {
"show": true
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
"name": "basic",
"color": "#1f7fc1"
},
{
"name": "no-timing",
"color": "#e69f00"
},
{
"name": "full",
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
"MLP",
"GRU",
"Transformer"
],
[
"MLP",
"GRU",
"Transform…"
],
[
"MLP",
"GRU",
"Transf…"
]
]
},
"y": {
"format": "significant",
"digits": 3,
"range": [
3.65,
4.45
]
},
"series": [
{
"name": "basic",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 15
},
{
"name": "no-timing",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 16
},
{
"name": "full",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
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
"type": "scatter",
"symbolSize": 8,
"datasetIndex": 1,
"large": false,
"encode": {
"x": [
0
],
"y": [
1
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
"type": "custom",
"renderItem": "dot",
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
"data": [
"MLP",
"GRU",
"Transformer"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Score",
"type": "value",
"inverse": false,
"min": 3.65,
"max": 4.45,
"splitLine": {
"show": true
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
"name": "basic",
"color": "#1f7fc1"
},
{
"name": "no-timing",
"color": "#e69f00"
},
{
"name": "full",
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
"MLP",
"GRU",
"Transformer"
],
[
"MLP",
"GRU",
"Transform…"
],
[
"MLP",
"GRU",
"Transf…"
]
]
},
"y": {
"format": "significant",
"digits": 3,
"range": [
0.36,
0.51
]
},
"series": [
{
"name": "basic",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 18
},
{
"name": "no-timing",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 19
},
{
"name": "full",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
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
"type": "scatter",
"symbolSize": 8,
"datasetIndex": 1,
"large": false,
"encode": {
"x": [
0
],
"y": [
1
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
"type": "custom",
"renderItem": "dot",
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
"data": [
"MLP",
"GRU",
"Transformer"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Score",
"type": "value",
"inverse": false,
"min": 0.36,
"max": 0.51,
"splitLine": {
"show": true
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
"name": "basic",
"color": "#1f7fc1"
},
{
"name": "no-timing",
"color": "#e69f00"
},
{
"name": "full",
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
"MLP",
"GRU",
"Transformer"
],
[
"MLP",
"GRU",
"Transform…"
],
[
"MLP",
"GRU",
"Transf…"
]
]
},
"y": {
"format": "significant",
"digits": 3,
"range": [
0.35,
0.495
]
},
"series": [
{
"name": "basic",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 21
},
{
"name": "no-timing",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 22
},
{
"name": "full",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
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
"type": "scatter",
"symbolSize": 8,
"datasetIndex": 1,
"large": false,
"encode": {
"x": [
0
],
"y": [
1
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
"type": "custom",
"renderItem": "dot",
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
"data": [
"MLP",
"GRU",
"Transformer"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Score",
"type": "value",
"inverse": false,
"min": 0.35,
"max": 0.495,
"splitLine": {
"show": true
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
"name": "basic",
"color": "#1f7fc1"
},
{
"name": "no-timing",
"color": "#e69f00"
},
{
"name": "full",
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
"MLP",
"GRU",
"Transformer"
],
[
"MLP",
"GRU",
"Transform…"
],
[
"MLP",
"GRU",
"Transf…"
]
]
},
"y": {
"format": "significant",
"digits": 3,
"range": [
0.712,
0.748
]
},
"series": [
{
"name": "basic",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 24
},
{
"name": "no-timing",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 25
},
{
"name": "full",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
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
"type": "scatter",
"symbolSize": 8,
"datasetIndex": 1,
"large": false,
"encode": {
"x": [
0
],
"y": [
1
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
"type": "custom",
"renderItem": "dot",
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
"data": [
"MLP",
"GRU",
"Transformer"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Score",
"type": "value",
"inverse": false,
"min": 0.712,
"max": 0.748,
"splitLine": {
"show": true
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
"name": "basic",
"color": "#1f7fc1"
},
{
"name": "no-timing",
"color": "#e69f00"
},
{
"name": "full",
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
"MLP",
"GRU",
"Transformer"
],
[
"MLP",
"GRU",
"Transform…"
],
[
"MLP",
"GRU",
"Transf…"
]
]
},
"y": {
"format": "significant",
"digits": 3,
"range": [
0.718,
0.751
]
},
"series": [
{
"name": "basic",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 27
},
{
"name": "no-timing",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 28
},
{
"name": "full",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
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
"type": "scatter",
"symbolSize": 8,
"datasetIndex": 1,
"large": false,
"encode": {
"x": [
0
],
"y": [
1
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
"type": "custom",
"renderItem": "dot",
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
"data": [
"MLP",
"GRU",
"Transformer"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Score",
"type": "value",
"inverse": false,
"min": 0.718,
"max": 0.751,
"splitLine": {
"show": true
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
"name": "basic",
"color": "#1f7fc1"
},
{
"name": "no-timing",
"color": "#e69f00"
},
{
"name": "full",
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
"MLP",
"GRU",
"Transformer"
],
[
"MLP",
"GRU",
"Transform…"
],
[
"MLP",
"GRU",
"Transf…"
]
]
},
"y": {
"format": "significant",
"digits": 3,
"range": [
0.72,
1.32
]
},
"series": [
{
"name": "basic",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 30
},
{
"name": "no-timing",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 31
},
{
"name": "full",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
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
"type": "scatter",
"symbolSize": 8,
"datasetIndex": 1,
"large": false,
"encode": {
"x": [
0
],
"y": [
1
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
"type": "custom",
"renderItem": "dot",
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
"data": [
"MLP",
"GRU",
"Transformer"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Score",
"type": "value",
"inverse": false,
"min": 0.72,
"max": 1.32,
"splitLine": {
"show": true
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
"name": "basic",
"color": "#1f7fc1"
},
{
"name": "no-timing",
"color": "#e69f00"
},
{
"name": "full",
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
"MLP",
"GRU",
"Transformer"
],
[
"MLP",
"GRU",
"Transform…"
],
[
"MLP",
"GRU",
"Transf…"
]
]
},
"y": {
"format": "significant",
"digits": 3,
"range": [
0.92,
1.48
]
},
"series": [
{
"name": "basic",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 33
},
{
"name": "no-timing",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 34
},
{
"name": "full",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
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
"type": "scatter",
"symbolSize": 8,
"datasetIndex": 1,
"large": false,
"encode": {
"x": [
0
],
"y": [
1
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
"type": "custom",
"renderItem": "dot",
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
"data": [
"MLP",
"GRU",
"Transformer"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Score",
"type": "value",
"inverse": false,
"min": 0.92,
"max": 1.48,
"splitLine": {
"show": true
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
"name": "basic",
"color": "#1f7fc1"
},
{
"name": "no-timing",
"color": "#e69f00"
},
{
"name": "full",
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
"MLP",
"GRU",
"Transformer"
],
[
"MLP",
"GRU",
"Transform…"
],
[
"MLP",
"GRU",
"Transf…"
]
]
},
"y": {
"format": "significant",
"digits": 3,
"range": [
22,
42
]
},
"series": [
{
"name": "basic",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 36
},
{
"name": "no-timing",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 37
},
{
"name": "full",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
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
"type": "scatter",
"symbolSize": 8,
"datasetIndex": 1,
"large": false,
"encode": {
"x": [
0
],
"y": [
1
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
"type": "custom",
"renderItem": "dot",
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
"data": [
"MLP",
"GRU",
"Transformer"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Score",
"type": "value",
"inverse": false,
"min": 22,
"max": 42,
"splitLine": {
"show": true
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
"name": "basic",
"color": "#1f7fc1"
},
{
"name": "no-timing",
"color": "#e69f00"
},
{
"name": "full",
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
"MLP",
"GRU",
"Transformer"
],
[
"MLP",
"GRU",
"Transform…"
],
[
"MLP",
"GRU",
"Transf…"
]
]
},
"y": {
"format": "significant",
"digits": 3,
"range": [
29,
47
]
},
"series": [
{
"name": "basic",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 39
},
{
"name": "no-timing",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 40
},
{
"name": "full",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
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
"type": "scatter",
"symbolSize": 8,
"datasetIndex": 1,
"large": false,
"encode": {
"x": [
0
],
"y": [
1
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
"type": "custom",
"renderItem": "dot",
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
"data": [
"MLP",
"GRU",
"Transformer"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Score",
"type": "value",
"inverse": false,
"min": 29,
"max": 47,
"splitLine": {
"show": true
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
"name": "basic",
"color": "#1f7fc1"
},
{
"name": "no-timing",
"color": "#e69f00"
},
{
"name": "full",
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
"MLP",
"GRU",
"Transformer"
],
[
"MLP",
"GRU",
"Transform…"
],
[
"MLP",
"GRU",
"Transf…"
]
]
},
"y": {
"format": "significant",
"digits": 3,
"range": [
-0.24,
0.34
]
},
"series": [
{
"name": "basic",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 42
},
{
"name": "no-timing",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 43
},
{
"name": "full",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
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
"type": "scatter",
"symbolSize": 8,
"datasetIndex": 1,
"large": false,
"encode": {
"x": [
0
],
"y": [
1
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
"type": "custom",
"renderItem": "dot",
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
"data": [
"MLP",
"GRU",
"Transformer"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Score",
"type": "value",
"inverse": false,
"min": -0.24,
"max": 0.34,
"splitLine": {
"show": true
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
"name": "basic",
"color": "#1f7fc1"
},
{
"name": "no-timing",
"color": "#e69f00"
},
{
"name": "full",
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
"MLP",
"GRU",
"Transformer"
],
[
"MLP",
"GRU",
"Transform…"
],
[
"MLP",
"GRU",
"Transf…"
]
]
},
"y": {
"format": "significant",
"digits": 3,
"range": [
-0.16,
0.42
]
},
"series": [
{
"name": "basic",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 45
},
{
"name": "no-timing",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 46
},
{
"name": "full",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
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
"type": "scatter",
"symbolSize": 8,
"datasetIndex": 1,
"large": false,
"encode": {
"x": [
0
],
"y": [
1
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
"type": "custom",
"renderItem": "dot",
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
"data": [
"MLP",
"GRU",
"Transformer"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Score",
"type": "value",
"inverse": false,
"min": -0.16,
"max": 0.42,
"splitLine": {
"show": true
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
"name": "basic",
"color": "#1f7fc1"
},
{
"name": "no-timing",
"color": "#e69f00"
},
{
"name": "full",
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
"MLP",
"GRU",
"Transformer"
],
[
"MLP",
"GRU",
"Transform…"
],
[
"MLP",
"GRU",
"Transf…"
]
]
},
"y": {
"format": "significant",
"digits": 3,
"range": [
0.001,
0.0165
]
},
"series": [
{
"name": "basic",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 48
},
{
"name": "no-timing",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 49
},
{
"name": "full",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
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
"type": "scatter",
"symbolSize": 8,
"datasetIndex": 1,
"large": false,
"encode": {
"x": [
0
],
"y": [
1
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
"type": "custom",
"renderItem": "dot",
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
"data": [
"MLP",
"GRU",
"Transformer"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Score",
"type": "value",
"inverse": false,
"min": 0.001,
"max": 0.0165,
"splitLine": {
"show": true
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
"name": "basic",
"color": "#1f7fc1"
},
{
"name": "no-timing",
"color": "#e69f00"
},
{
"name": "full",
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
"MLP",
"GRU",
"Transformer"
],
[
"MLP",
"GRU",
"Transform…"
],
[
"MLP",
"GRU",
"Transf…"
]
]
},
"y": {
"format": "significant",
"digits": 3,
"range": [
0.001,
0.0155
]
},
"series": [
{
"name": "basic",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 51
},
{
"name": "no-timing",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 52
},
{
"name": "full",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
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
"type": "scatter",
"symbolSize": 8,
"datasetIndex": 1,
"large": false,
"encode": {
"x": [
0
],
"y": [
1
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
"type": "custom",
"renderItem": "dot",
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
"data": [
"MLP",
"GRU",
"Transformer"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Score",
"type": "value",
"inverse": false,
"min": 0.001,
"max": 0.0155,
"splitLine": {
"show": true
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
"name": "basic",
"color": "#1f7fc1"
},
{
"name": "no-timing",
"color": "#e69f00"
},
{
"name": "full",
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
"MLP",
"GRU",
"Transformer"
],
[
"MLP",
"GRU",
"Transform…"
],
[
"MLP",
"GRU",
"Transf…"
]
]
},
"y": {
"format": "significant",
"digits": 3,
"range": [
0.479,
0.507
]
},
"series": [
{
"name": "basic",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 54
},
{
"name": "no-timing",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 55
},
{
"name": "full",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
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
"type": "scatter",
"symbolSize": 8,
"datasetIndex": 1,
"large": false,
"encode": {
"x": [
0
],
"y": [
1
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
"type": "custom",
"renderItem": "dot",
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
"data": [
"MLP",
"GRU",
"Transformer"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Score",
"type": "value",
"inverse": false,
"min": 0.479,
"max": 0.507,
"splitLine": {
"show": true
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
"name": "basic",
"color": "#1f7fc1"
},
{
"name": "no-timing",
"color": "#e69f00"
},
{
"name": "full",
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
"MLP",
"GRU",
"Transformer"
],
[
"MLP",
"GRU",
"Transform…"
],
[
"MLP",
"GRU",
"Transf…"
]
]
},
"y": {
"format": "significant",
"digits": 3,
"range": [
0.484,
0.511
]
},
"series": [
{
"name": "basic",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 57
},
{
"name": "no-timing",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 58
},
{
"name": "full",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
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
"type": "scatter",
"symbolSize": 8,
"datasetIndex": 1,
"large": false,
"encode": {
"x": [
0
],
"y": [
1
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
"type": "custom",
"renderItem": "dot",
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
"data": [
"MLP",
"GRU",
"Transformer"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Score",
"type": "value",
"inverse": false,
"min": 0.484,
"max": 0.511,
"splitLine": {
"show": true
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
"name": "basic",
"color": "#1f7fc1"
},
{
"name": "no-timing",
"color": "#e69f00"
},
{
"name": "full",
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
"MLP",
"GRU",
"Transformer"
],
[
"MLP",
"GRU",
"Transform…"
],
[
"MLP",
"GRU",
"Transf…"
]
]
},
"y": {
"format": "significant",
"digits": 3,
"range": [
-0.24,
0.16
]
},
"series": [
{
"name": "basic",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 60
},
{
"name": "no-timing",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 61
},
{
"name": "full",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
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
"type": "scatter",
"symbolSize": 8,
"datasetIndex": 1,
"large": false,
"encode": {
"x": [
0
],
"y": [
1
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
"type": "custom",
"renderItem": "dot",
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
"data": [
"MLP",
"GRU",
"Transformer"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Score",
"type": "value",
"inverse": false,
"min": -0.24,
"max": 0.16,
"splitLine": {
"show": true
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
"name": "basic",
"color": "#1f7fc1"
},
{
"name": "no-timing",
"color": "#e69f00"
},
{
"name": "full",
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
"MLP",
"GRU",
"Transformer"
],
[
"MLP",
"GRU",
"Transform…"
],
[
"MLP",
"GRU",
"Transf…"
]
]
},
"y": {
"format": "significant",
"digits": 3,
"range": [
-0.16,
0.2
]
},
"series": [
{
"name": "basic",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 63
},
{
"name": "no-timing",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
}
],
"dataset": 64
},
{
"name": "full",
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
"title": "Score",
"role": "y"
},
{
"title": "low",
"role": "y"
},
{
"title": "high",
"role": "y"
},
{
"title": "Standard error over seeds"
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
"type": "scatter",
"symbolSize": 8,
"datasetIndex": 1,
"large": false,
"encode": {
"x": [
0
],
"y": [
1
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
"type": "custom",
"renderItem": "dot",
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
"data": [
"MLP",
"GRU",
"Transformer"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Score",
"type": "value",
"inverse": false,
"min": -0.16,
"max": 0.2,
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
[0,0.997876,0.944185,1.0517,"0.00321113"],
[1,0.963232,0.913841,1.01406,"0.00233841"],
[2,0.993231,0.938869,1.04865,"0.0123829"],
],
[
[0,0.921959,0.871764,0.974006,"0.00183118"],
[1,0.902052,0.850771,0.954585,"0.000111962"],
[2,0.905794,0.853947,0.958864,"0.00024096"],
],
[
[0,0.885686,0.832148,0.940242,"0.000691515"],
[1,0.854766,0.801154,0.908934,"0.000461849"],
[2,0.858094,0.804844,0.91252,"0.00190439"],
],
[
[0,1.02861,0.984862,1.07566,"0.00183355"],
[1,0.984067,0.943405,1.02813,"0.00265312"],
[2,1.0214,0.974696,1.07167,"0.0148011"],
],
[
[0,0.94557,0.905478,0.989593,"0.00154331"],
[1,0.924876,0.884604,0.97012,"0.000148132"],
[2,0.930605,0.890308,0.975791,"0.000633871"],
],
[
[0,0.907007,0.866186,0.951925,"0.00138286"],
[1,0.875685,0.834486,0.920776,"0.000715411"],
[2,0.880982,0.839531,0.926745,"0.00241898"],
],
[
[0,0.498141,0.4401,0.562697,"0.00310708"],
[1,0.471596,0.417668,0.52998,"0.00260105"],
[2,0.497898,0.435057,0.567024,"0.0157003"],
],
[
[0,0.435654,0.387363,0.488063,"0.000156968"],
[1,0.433722,0.385189,0.485954,"0.000295707"],
[2,0.433622,0.385229,0.486464,"0.000264688"],
],
[
[0,0.436218,0.3868,0.489162,"0.000634431"],
[1,0.433383,0.385223,0.486015,"0.00015418"],
[2,0.433585,0.384822,0.486028,"0.000183244"],
],
[
[0,0.554206,0.496258,0.618012,"0.00185321"],
[1,0.51573,0.463739,0.573555,"0.00361066"],
[2,0.549441,0.485875,0.623103,"0.0180936"],
],
[
[0,0.478731,0.433344,0.530962,"0.000315539"],
[1,0.476836,0.430827,0.529423,"0.000077057"],
[2,0.477234,0.431242,0.529825,"0.0000447868"],
],
[
[0,0.480969,0.435505,0.533668,"0.000482189"],
[1,0.476587,0.430263,0.529347,"0.0000341624"],
[2,0.476869,0.430891,0.529841,"0.000103139"],
],
[
[0,3.95653,3.71893,4.20513,"0.0123573"],
[1,3.84968,3.62291,4.08101,"0.0106305"],
[2,3.95463,3.69696,4.22021,"0.0620391"],
],
[
[0,3.7001,3.48901,3.91634,"0.000666633"],
[1,3.69189,3.4792,3.90787,"0.00125855"],
[2,3.69146,3.47938,3.90992,"0.00112648"],
],
[
[0,3.70249,3.48647,3.92074,"0.00269254"],
[1,3.69044,3.47936,3.90812,"0.000656403"],
[2,3.6913,3.47754,3.90817,"0.000780094"],
],
[
[0,4.17328,3.94907,4.40696,"0.0069722"],
[1,4.02577,3.81746,4.2455,"0.0141013"],
[2,4.1542,3.90755,4.42422,"0.0679673"],
],
[
[0,3.87872,3.69028,4.08483,"0.00127842"],
[1,3.87104,3.67954,4.07891,"0.00031278"],
[2,3.87265,3.68132,4.08046,"0.000181716"],
],
[
[0,3.88778,3.69947,4.09523,"0.00194834"],
[1,3.87002,3.67713,4.07862,"0.000138707"],
[2,3.87117,3.67982,4.08052,"0.000418656"],
],
[
[0,0.401909,0.383072,0.422922,"0.00373051"],
[1,0.433781,0.4156,0.453199,"0.00312294"],
[2,0.402201,0.365596,0.435703,"0.0188505"],
],
[
[0,0.476934,0.452352,0.503061,"0.000188463"],
[1,0.479253,0.454883,0.504925,"0.00035504"],
[2,0.479374,0.455181,0.505102,"0.000317796"],
],
[
[0,0.476257,0.451723,0.502268,"0.000761727"],
[1,0.47966,0.456093,0.505193,"0.000185115"],
[2,0.479418,0.455572,0.50485,"0.000220012"],
],
[
[0,0.384474,0.369582,0.400584,"0.00205826"],
[1,0.427207,0.410107,0.444952,"0.00401016"],
[2,0.389767,0.353537,0.421839,"0.0200955"],
],
[
[0,0.4683,0.450314,0.486428,"0.000350452"],
[1,0.470405,0.452607,0.488493,"0.0000855829"],
[2,0.469963,0.452075,0.487979,"0.0000497422"],
],
[
[0,0.465814,0.447683,0.483932,"0.000535541"],
[1,0.470681,0.453031,0.488474,"0.0000379423"],
[2,0.470369,0.452475,0.488374,"0.000114551"],
],
[
[0,0.724431,0.714003,0.734071,"0.00148111"],
[1,0.734058,0.725369,0.743319,"0.00096772"],
[2,0.731,0.721912,0.739906,"0.00128017"],
],
[
[0,0.733775,0.724342,0.743531,"0.00083807"],
[1,0.734738,0.725313,0.744078,"0.000566316"],
[2,0.734908,0.725267,0.744589,"0.000557756"],
],
[
[0,0.733888,0.724576,0.743865,"0.00155814"],
[1,0.733945,0.725618,0.742264,"0.000849473"],
[2,0.737796,0.729591,0.74641,"0.000932273"],
],
[
[0,0.727169,0.718905,0.735108,"0.000996255"],
[1,0.73543,0.726179,0.74443,"0.00128464"],
[2,0.731805,0.723185,0.740022,"0.00167477"],
],
[
[0,0.740164,0.731734,0.748782,"0.000996255"],
[1,0.739935,0.731271,0.748623,"0.000452425"],
[2,0.739609,0.730967,0.748264,"0.000880365"],
],
[
[0,0.737127,0.728762,0.745594,"0.000738084"],
[1,0.740654,0.731782,0.749673,"0.000738084"],
[2,0.740458,0.731773,0.749392,"0.00031147"],
],
[
[0,1.08543,0.89204,1.27477,"0.00408632"],
[1,1.02212,0.837014,1.20254,"0.0125703"],
[2,1.0971,0.893,1.30296,"0.0385314"],
],
[
[0,0.945201,0.777972,1.12099,"0.00143492"],
[1,0.934475,0.762338,1.11563,"0.000121797"],
[2,0.937522,0.766346,1.11761,"0.00254931"],
],
[
[0,0.918824,0.751174,1.09476,"0.00170138"],
[1,0.899791,0.729308,1.07866,"0.000661435"],
[2,0.903476,0.734944,1.08053,"0.00499347"],
],
[
[0,1.28623,1.102,1.46547,"0.00630426"],
[1,1.2081,1.0305,1.37864,"0.00595025"],
[2,1.27913,1.09018,1.47089,"0.0418196"],
],
[
[0,1.14328,0.984397,1.30523,"0.0029067"],
[1,1.12991,0.970367,1.29512,"0.00121361"],
[2,1.13393,0.974225,1.2968,"0.000591832"],
],
[
[0,1.12025,0.963125,1.28293,"0.00277005"],
[1,1.10083,0.941226,1.26684,"0.000647766"],
[2,1.10487,0.947386,1.27013,"0.00554459"],
],
[
[0,34.1105,28.033,40.0605,"0.128416"],
[1,32.1208,26.3038,37.7907,"0.395031"],
[2,34.4771,28.0632,40.9464,"1.21088"],
],
[
[0,29.7036,24.4483,35.2278,"0.0450935"],
[1,29.3665,23.957,35.0596,"0.00382757"],
[2,29.4623,24.083,35.1219,"0.0801139"],
],
[
[0,28.8747,23.6062,34.4035,"0.0534672"],
[1,28.2766,22.919,33.8978,"0.0207861"],
[2,28.3924,23.0961,33.9563,"0.156923"],
],
[
[0,40.4209,34.631,46.0534,"0.198116"],
[1,37.9654,32.3844,43.3247,"0.186991"],
[2,40.1977,34.2597,46.2239,"1.31421"],
],
[
[0,35.9284,30.9354,41.0177,"0.0913453"],
[1,35.5082,30.4945,40.7002,"0.0381385"],
[2,35.6346,30.6157,40.7528,"0.0185988"],
],
[
[0,35.2047,30.2669,40.317,"0.0870509"],
[1,34.5942,29.5787,39.8115,"0.0203565"],
[2,34.7214,29.7723,39.9147,"0.174243"],
],
[
[0,0.21075,0.10247,0.322003,"0.00506236"],
[1,0.134087,0.0356319,0.237606,"0.00437106"],
[2,0.201018,0.090045,0.316264,"0.022785"],
],
[
[0,0.0693821,-0.0376853,0.185323,"0.00164464"],
[1,0.0162542,-0.0930994,0.1333,"0.000348635"],
[2,0.0248013,-0.0813779,0.141151,"0.000786213"],
],
[
[0,0.00226391,-0.146425,0.203538,"0.00865963"],
[1,-0.091239,-0.219547,0.0646116,"0.00104321"],
[2,-0.0873614,-0.209986,0.0542068,"0.00644272"],
],
[
[0,0.294293,0.201642,0.39482,"0.00585907"],
[1,0.194505,0.113557,0.286585,"0.00454894"],
[2,0.27366,0.175963,0.378123,"0.0263078"],
],
[
[0,0.125302,0.0441082,0.213283,"0.00470011"],
[1,0.0706708,-0.0128552,0.161574,"0.000983403"],
[2,0.0863534,0.00383895,0.17887,"0.00209863"],
],
[
[0,0.0127805,-0.0719533,0.10438,"0.00386495"],
[1,-0.0619309,-0.146246,0.0322822,"0.00209391"],
[2,-0.0425332,-0.132874,0.0571971,"0.00857332"],
],
[
[0,0.00421196,null,null,"0.000365628"],
[1,0.00362175,null,null,"0.000333107"],
[2,0.0108305,null,null,"0.00473182"],
],
[
[0,0.0013785,null,null,"0.000876381"],
[1,0.0162154,null,null,"0.00539945"],
[2,0.00851855,null,null,"0.00586427"],
],
[
[0,0.0106574,null,null,"0.0013938"],
[1,0.00725981,null,null,"0.00462216"],
[2,0.0115938,null,null,"0.00650128"],
],
[
[0,0.00293124,null,null,"0.000351622"],
[1,0.00139156,null,null,"0.00025951"],
[2,0.00392882,null,null,"0.000159143"],
],
[
[0,0.00584144,null,null,"0.00282245"],
[1,0.00516066,null,null,"0.00167372"],
[2,0.00561098,null,null,"0.00101318"],
],
[
[0,0.015061,null,null,"0.00550878"],
[1,0.00219629,null,null,"0.000715607"],
[2,0.0120612,null,null,"0.00550808"],
],
[
[0,0.493441,0.482709,0.504601,"0.00194764"],
[1,0.495446,0.484311,0.506257,"0.000977185"],
[2,0.493384,0.482189,0.504134,"0.0011269"],
],
[
[0,0.490577,0.480646,0.500627,"0.00154453"],
[1,0.490004,0.480033,0.500396,"0.000645554"],
[2,0.490691,0.480682,0.500962,"0.000489431"],
],
[
[0,0.491608,0.481418,0.501342,"0.00183576"],
[1,0.489718,0.4813,0.498693,"0.000499387"],
[2,0.493498,0.484663,0.502213,"0.000731348"],
],
[
[0,0.495438,0.484712,0.505763,"0.00127624"],
[1,0.496953,0.486091,0.507847,"0.00157947"],
[2,0.497118,0.486557,0.507516,"0.000846919"],
],
[
[0,0.498369,0.487959,0.508835,"0.000561937"],
[1,0.497645,0.486691,0.508116,"0.000348618"],
[2,0.497776,0.487709,0.507924,"0.00049412"],
],
[
[0,0.497744,0.487327,0.50844,"0.000599315"],
[1,0.498929,0.488006,0.509987,"0.000604722"],
[2,0.498962,0.488332,0.509904,"0.000430764"],
],
[
[0,-0.0248657,-0.165702,0.112662,"0.0272495"],
[1,0.00959012,-0.131265,0.146615,"0.00889418"],
[2,-0.00337519,-0.143028,0.137716,"0.0125546"],
],
[
[0,-0.0534254,-0.192804,0.0875697,"0.0126487"],
[1,-0.0851505,-0.221734,0.064811,"0.00854435"],
[2,-0.0550426,-0.194158,0.0955654,"0.00565401"],
],
[
[0,-0.0219423,-0.150166,0.116262,"0.020244"],
[1,-0.0890355,-0.203399,0.0351252,"0.00467224"],
[2,-0.0171541,-0.144908,0.116568,"0.00702396"],
],
[
[0,-0.00718426,-0.141404,0.128506,"0.0238096"],
[1,0.0245782,-0.11871,0.184035,"0.0245293"],
[2,0.01929,-0.12305,0.163107,"0.0175565"],
],
[
[0,0.0205221,-0.114898,0.165396,"0.0134616"],
[1,0.0117603,-0.120653,0.154615,"0.00445602"],
[2,0.010246,-0.120838,0.154247,"0.0186532"],
],
[
[0,0.00683732,-0.132033,0.153595,"0.0139425"],
[1,0.0201326,-0.116676,0.168697,"0.00065194"],
[2,0.00939718,-0.130934,0.158247,"0.00421605"],
],
]);
