reprintCharts.receive({
"height": 280,
"horizontal": false,
"controls": [
{
"label": "Network",
"choices": [
"MLP",
"GRU",
"Transformer"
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
1,
10
],
"whole": true
},
"y": {
"format": "percent",
"range": [
0.48,
1
]
},
"rules": [
{
"along": "y",
"value": 0.5,
"label": "Coin toss"
}
],
"series": [
{
"name": "basic",
"color": "#1f7fc1",
"dotSize": 6,
"opacity": 100,
"mark": "line",
"interval": true,
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Decile, from timid to bold",
"role": "x"
},
{
"title": "Hit rate",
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
"name": "no-timing",
"color": "#e69f00",
"dotSize": 6,
"opacity": 100,
"mark": "line",
"interval": true,
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Decile, from timid to bold",
"role": "x"
},
{
"title": "Hit rate",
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
"name": "full",
"color": "#009e73",
"dotSize": 6,
"opacity": 100,
"mark": "line",
"interval": true,
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Decile, from timid to bold",
"role": "x"
},
{
"title": "Hit rate",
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
"type": "line",
"showSymbol": true,
"symbol": "circle",
"symbolSize": 6,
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
},
"lineStyle": {
"width": 2
}
},
{
"type": "custom",
"renderItem": "band",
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
"type": "line",
"showSymbol": true,
"symbol": "circle",
"symbolSize": 6,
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
},
"lineStyle": {
"width": 2
}
},
{
"type": "custom",
"renderItem": "band",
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
"type": "line",
"showSymbol": true,
"symbol": "circle",
"symbolSize": 6,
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
},
"lineStyle": {
"width": 2
}
},
{
"type": "custom",
"renderItem": "band",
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
"type": "value",
"name": "Decile, from timid to bold",
"min": 1,
"max": 10,
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Hit rate",
"type": "value",
"inverse": false,
"min": 0.48,
"max": 1,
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
1,
10
],
"whole": true
},
"y": {
"format": "percent",
"range": [
0.48,
0.98
]
},
"rules": [
{
"along": "y",
"value": 0.5,
"label": "Coin toss"
}
],
"series": [
{
"name": "basic",
"color": "#1f7fc1",
"dotSize": 6,
"opacity": 100,
"mark": "line",
"interval": true,
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Decile, from timid to bold",
"role": "x"
},
{
"title": "Hit rate",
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
"name": "no-timing",
"color": "#e69f00",
"dotSize": 6,
"opacity": 100,
"mark": "line",
"interval": true,
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Decile, from timid to bold",
"role": "x"
},
{
"title": "Hit rate",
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
"name": "full",
"color": "#009e73",
"dotSize": 6,
"opacity": 100,
"mark": "line",
"interval": true,
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Decile, from timid to bold",
"role": "x"
},
{
"title": "Hit rate",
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
"type": "line",
"showSymbol": true,
"symbol": "circle",
"symbolSize": 6,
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
},
"lineStyle": {
"width": 2
}
},
{
"type": "custom",
"renderItem": "band",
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
"type": "line",
"showSymbol": true,
"symbol": "circle",
"symbolSize": 6,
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
},
"lineStyle": {
"width": 2
}
},
{
"type": "custom",
"renderItem": "band",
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
"type": "line",
"showSymbol": true,
"symbol": "circle",
"symbolSize": 6,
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
},
"lineStyle": {
"width": 2
}
},
{
"type": "custom",
"renderItem": "band",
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
"type": "value",
"name": "Decile, from timid to bold",
"min": 1,
"max": 10,
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Hit rate",
"type": "value",
"inverse": false,
"min": 0.48,
"max": 0.98,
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
1,
10
],
"whole": true
},
"y": {
"format": "percent",
"range": [
0.46,
1
]
},
"rules": [
{
"along": "y",
"value": 0.5,
"label": "Coin toss"
}
],
"series": [
{
"name": "basic",
"color": "#1f7fc1",
"dotSize": 6,
"opacity": 100,
"mark": "line",
"interval": true,
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Decile, from timid to bold",
"role": "x"
},
{
"title": "Hit rate",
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
"name": "no-timing",
"color": "#e69f00",
"dotSize": 6,
"opacity": 100,
"mark": "line",
"interval": true,
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Decile, from timid to bold",
"role": "x"
},
{
"title": "Hit rate",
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
"name": "full",
"color": "#009e73",
"dotSize": 6,
"opacity": 100,
"mark": "line",
"interval": true,
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Decile, from timid to bold",
"role": "x"
},
{
"title": "Hit rate",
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
"type": "line",
"showSymbol": true,
"symbol": "circle",
"symbolSize": 6,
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
},
"lineStyle": {
"width": 2
}
},
{
"type": "custom",
"renderItem": "band",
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
"type": "line",
"showSymbol": true,
"symbol": "circle",
"symbolSize": 6,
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
},
"lineStyle": {
"width": 2
}
},
{
"type": "custom",
"renderItem": "band",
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
"type": "line",
"showSymbol": true,
"symbol": "circle",
"symbolSize": 6,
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
},
"lineStyle": {
"width": 2
}
},
{
"type": "custom",
"renderItem": "band",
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
"type": "value",
"name": "Decile, from timid to bold",
"min": 1,
"max": 10,
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Hit rate",
"type": "value",
"inverse": false,
"min": 0.46,
"max": 1,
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
1,
10
],
"whole": true
},
"y": {
"format": "percent",
"range": [
0.48,
0.98
]
},
"rules": [
{
"along": "y",
"value": 0.5,
"label": "Coin toss"
}
],
"series": [
{
"name": "basic",
"color": "#1f7fc1",
"dotSize": 6,
"opacity": 100,
"mark": "line",
"interval": true,
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Decile, from timid to bold",
"role": "x"
},
{
"title": "Hit rate",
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
"name": "no-timing",
"color": "#e69f00",
"dotSize": 6,
"opacity": 100,
"mark": "line",
"interval": true,
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Decile, from timid to bold",
"role": "x"
},
{
"title": "Hit rate",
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
"name": "full",
"color": "#009e73",
"dotSize": 6,
"opacity": 100,
"mark": "line",
"interval": true,
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Decile, from timid to bold",
"role": "x"
},
{
"title": "Hit rate",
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
"type": "line",
"showSymbol": true,
"symbol": "circle",
"symbolSize": 6,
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
},
"lineStyle": {
"width": 2
}
},
{
"type": "custom",
"renderItem": "band",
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
"type": "line",
"showSymbol": true,
"symbol": "circle",
"symbolSize": 6,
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
},
"lineStyle": {
"width": 2
}
},
{
"type": "custom",
"renderItem": "band",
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
"type": "line",
"showSymbol": true,
"symbol": "circle",
"symbolSize": 6,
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
},
"lineStyle": {
"width": 2
}
},
{
"type": "custom",
"renderItem": "band",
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
"type": "value",
"name": "Decile, from timid to bold",
"min": 1,
"max": 10,
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Hit rate",
"type": "value",
"inverse": false,
"min": 0.48,
"max": 0.98,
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
1,
10
],
"whole": true
},
"y": {
"format": "percent",
"range": [
0.48,
1
]
},
"rules": [
{
"along": "y",
"value": 0.5,
"label": "Coin toss"
}
],
"series": [
{
"name": "basic",
"color": "#1f7fc1",
"dotSize": 6,
"opacity": 100,
"mark": "line",
"interval": true,
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Decile, from timid to bold",
"role": "x"
},
{
"title": "Hit rate",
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
"name": "no-timing",
"color": "#e69f00",
"dotSize": 6,
"opacity": 100,
"mark": "line",
"interval": true,
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Decile, from timid to bold",
"role": "x"
},
{
"title": "Hit rate",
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
"name": "full",
"color": "#009e73",
"dotSize": 6,
"opacity": 100,
"mark": "line",
"interval": true,
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Decile, from timid to bold",
"role": "x"
},
{
"title": "Hit rate",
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
"type": "line",
"showSymbol": true,
"symbol": "circle",
"symbolSize": 6,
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
},
"lineStyle": {
"width": 2
}
},
{
"type": "custom",
"renderItem": "band",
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
"type": "line",
"showSymbol": true,
"symbol": "circle",
"symbolSize": 6,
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
},
"lineStyle": {
"width": 2
}
},
{
"type": "custom",
"renderItem": "band",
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
"type": "line",
"showSymbol": true,
"symbol": "circle",
"symbolSize": 6,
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
},
"lineStyle": {
"width": 2
}
},
{
"type": "custom",
"renderItem": "band",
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
"type": "value",
"name": "Decile, from timid to bold",
"min": 1,
"max": 10,
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Hit rate",
"type": "value",
"inverse": false,
"min": 0.48,
"max": 1,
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
1,
10
],
"whole": true
},
"y": {
"format": "percent",
"range": [
0.48,
0.98
]
},
"rules": [
{
"along": "y",
"value": 0.5,
"label": "Coin toss"
}
],
"series": [
{
"name": "basic",
"color": "#1f7fc1",
"dotSize": 6,
"opacity": 100,
"mark": "line",
"interval": true,
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Decile, from timid to bold",
"role": "x"
},
{
"title": "Hit rate",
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
"name": "no-timing",
"color": "#e69f00",
"dotSize": 6,
"opacity": 100,
"mark": "line",
"interval": true,
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Decile, from timid to bold",
"role": "x"
},
{
"title": "Hit rate",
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
"name": "full",
"color": "#009e73",
"dotSize": 6,
"opacity": 100,
"mark": "line",
"interval": true,
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Decile, from timid to bold",
"role": "x"
},
{
"title": "Hit rate",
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
"type": "line",
"showSymbol": true,
"symbol": "circle",
"symbolSize": 6,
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
},
"lineStyle": {
"width": 2
}
},
{
"type": "custom",
"renderItem": "band",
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
"type": "line",
"showSymbol": true,
"symbol": "circle",
"symbolSize": 6,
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
},
"lineStyle": {
"width": 2
}
},
{
"type": "custom",
"renderItem": "band",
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
"type": "line",
"showSymbol": true,
"symbol": "circle",
"symbolSize": 6,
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
},
"lineStyle": {
"width": 2
}
},
{
"type": "custom",
"renderItem": "band",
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
"type": "value",
"name": "Decile, from timid to bold",
"min": 1,
"max": 10,
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Hit rate",
"type": "value",
"inverse": false,
"min": 0.48,
"max": 0.98,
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
[1,0.526882,0.515521,0.538243],
[2,0.560658,0.55490466,0.56641134],
[3,0.593662,0.59119516,0.59612884],
[4,0.643424,0.63652744,0.65032056],
[5,0.667233,0.6521427,0.6823233],
[6,0.740804,0.73427737,0.74733063],
[7,0.799887,0.7894802,0.8102938],
[8,0.854556,0.8437587,0.8653533],
[9,0.891723,0.88888853,0.89455747],
[10,0.965478,0.96343751,0.96751849],
],
[
[1,0.506508,0.4934547,0.5195613],
[2,0.556689,0.5436135,0.5697645],
[3,0.574986,0.5609058,0.5890662],
[4,0.6678,0.6534923,0.6821077],
[5,0.691568,0.6813655,0.7017705],
[6,0.781551,0.77368884,0.78941316],
[7,0.808957,0.80486907,0.81304493],
[8,0.859649,0.85681935,0.86247865],
[9,0.916667,0.91496632,0.91836768],
[10,0.973401,0.972835069,0.973966931],
],
[
[1,0.51047,0.5015757,0.5193643],
[2,0.531746,0.5199089,0.5435831],
[3,0.599321,0.59147923,0.60716277],
[4,0.650794,0.64521075,0.65637725],
[5,0.706848,0.70054606,0.71314994],
[6,0.772496,0.76509549,0.77989651],
[7,0.808957,0.80241927,0.81549473],
[8,0.873231,0.87076416,0.87569784],
[9,0.911565,0.90802475,0.91510525],
[10,0.973401,0.97226914,0.97453286],
],
[
[1,0.512896,0.50709241,0.51869959],
[2,0.575906,0.56904998,0.58276202],
[3,0.615083,0.6052236,0.6249424],
[4,0.670258,0.66131109,0.67920491],
[5,0.679085,0.6654964,0.6926736],
[6,0.73588,0.73021583,0.74154417],
[7,0.788769,0.78491989,0.79261811],
[8,0.842638,0.83918289,0.84609311],
[9,0.899771,0.89741674,0.90212526],
[10,0.951355,0.950702045,0.952007955],
],
[
[1,0.535096,0.52802567,0.54216633],
[2,0.575579,0.56841879,0.58273921],
[3,0.623245,0.6142269,0.6322631],
[4,0.647078,0.64362289,0.65053311],
[5,0.704248,0.70056518,0.70793082],
[6,0.760366,0.75406068,0.76667132],
[7,0.816193,0.81437525,0.81801075],
[8,0.863206,0.86085174,0.86556026],
[9,0.91381,0.91081779,0.91680221],
[10,0.962782,0.961802568,0.963761432],
],
[
[1,0.507999,0.4972055,0.5187925],
[2,0.575579,0.57000015,0.58115785],
[3,0.617042,0.61009332,0.62399068],
[4,0.64414,0.63533721,0.65294279],
[5,0.704575,0.69632701,0.71282299],
[6,0.771792,0.77066105,0.77292295],
[7,0.808684,0.80491888,0.81244912],
[8,0.866471,0.86379867,0.86914333],
[9,0.911851,0.910871568,0.912830432],
[10,0.963108,0.96129025,0.96492575],
],
[
[1,0.533107,0.5243946,0.5418194],
[2,0.580499,0.57845504,0.58254296],
[3,0.590266,0.5799698,0.6005622],
[4,0.653061,0.64759408,0.65852792],
[5,0.697227,0.69156769,0.70288631],
[6,0.750424,0.74204899,0.75879901],
[7,0.814059,0.80847575,0.81964225],
[8,0.855122,0.84874428,0.86149972],
[9,0.909297,0.90465678,0.91393722],
[10,0.957555,0.95585721,0.95925279],
],
[
[1,0.496887,0.4879927,0.5057813],
[2,0.553288,0.54920007,0.55737593],
[3,0.593096,0.59010137,0.59609063],
[4,0.652494,0.64840607,0.65658193],
[5,0.701188,0.69824734,0.70412866],
[6,0.78721,0.78083228,0.79358772],
[7,0.808957,0.80691304,0.81100096],
[8,0.862479,0.861498779,0.863459221],
[9,0.916667,0.915685112,0.917648888],
[10,0.975099,0.974533069,0.975664931],
],
[
[1,0.494624,0.4808892,0.5083588],
[2,0.535147,0.5217438,0.5485502],
[3,0.580645,0.57378345,0.58750655],
[4,0.662132,0.65672418,0.66753982],
[5,0.714771,0.70511694,0.72442506],
[6,0.791737,0.78874237,0.79473163],
[7,0.803855,0.79921478,0.80849522],
[8,0.864743,0.86130058,0.86818542],
[9,0.9178,0.917233107,0.918366893],
[10,0.973967,0.973401069,0.974532931],
],
[
[1,0.53379,0.5198926,0.5476874],
[2,0.582436,0.57484233,0.59002967],
[3,0.627816,0.62482379,0.63080821],
[4,0.662422,0.66013666,0.66470734],
[5,0.689542,0.6833071,0.6957769],
[6,0.753836,0.74858184,0.75909016],
[7,0.796278,0.79037426,0.80218174],
[8,0.852432,0.84688189,0.85798211],
[9,0.89618,0.89358867,0.89877133],
[10,0.959517,0.95778944,0.96124456],
],
[
[1,0.535749,0.52730465,0.54419335],
[2,0.571988,0.56802967,0.57594633],
[3,0.625531,0.62371325,0.62734875],
[4,0.634345,0.62845935,0.64023065],
[5,0.711765,0.70929773,0.71423227],
[6,0.761998,0.75860515,0.76539085],
[7,0.824029,0.82285187,0.82520613],
[8,0.859288,0.85673813,0.86183787],
[9,0.913484,0.912620222,0.914347778],
[10,0.961149,0.960496045,0.961801955],
],
[
[1,0.520405,0.5094936,0.5313164],
[2,0.577865,0.57188057,0.58384943],
[3,0.631734,0.62506714,0.63840086],
[4,0.636957,0.6314648,0.6424492],
[5,0.711765,0.70972415,0.71380585],
[6,0.773751,0.77060257,0.77689943],
[7,0.815214,0.814350222,0.816077778],
[8,0.860594,0.85917092,0.86201708],
[9,0.915769,0.914789568,0.916748432],
[10,0.962455,0.961802045,0.963107955],
],
[
[1,0.518393,0.5016334,0.5351526],
[2,0.566327,0.5454287,0.5872253],
[3,0.614601,0.5989175,0.6302845],
[4,0.632653,0.62585028,0.63945572],
[5,0.697793,0.6864885,0.7090975],
[6,0.774759,0.76885051,0.78066749],
[7,0.810091,0.7995006,0.8206814],
[8,0.839276,0.8301682,0.8483838],
[9,0.902494,0.89852575,0.90646225],
[10,0.953594,0.95015158,0.95703642],
],
[
[1,0.508772,0.50078856,0.51675544],
[2,0.543651,0.54117997,0.54612203],
[3,0.600453,0.59895569,0.60195031],
[4,0.649093,0.6390636,0.6591224],
[5,0.700057,0.69053657,0.70957743],
[6,0.779287,0.77163123,0.78694277],
[7,0.819161,0.81616128,0.82216072],
[8,0.855688,0.85372756,0.85764844],
[9,0.918934,0.91548572,0.92238228],
[10,0.973967,0.97246969,0.97546431],
],
[
[1,0.535937,0.5197609,0.5521131],
[2,0.526077,0.52164942,0.53050458],
[3,0.595359,0.58996036,0.60075764],
[4,0.663265,0.66031934,0.66621066],
[5,0.70232,0.69536572,0.70927428],
[6,0.789474,0.78688058,0.79206742],
[7,0.815193,0.81369314,0.81669286],
[8,0.863045,0.862479069,0.863610931],
[9,0.912698,0.912131107,0.913264893],
[10,0.974533,0.974533,0.974533],
],
[
[1,0.531832,0.52221892,0.54144508],
[2,0.563826,0.55857184,0.56908016],
[3,0.63206,0.6176173,0.6465027],
[4,0.667973,0.6586641,0.6772819],
[5,0.708824,0.70732643,0.71032157],
[6,0.738165,0.73415318,0.74217682],
[7,0.791707,0.77825,0.805164],
[8,0.843617,0.84077084,0.84646316],
[9,0.894548,0.8901557,0.8989403],
[10,0.945478,0.944825045,0.946130955],
],
[
[1,0.530526,0.52218963,0.53886237],
[2,0.574274,0.57142784,0.57712016],
[3,0.628142,0.62632425,0.62995975],
[4,0.636957,0.63035441,0.64355959],
[5,0.707516,0.69983105,0.71520095],
[6,0.760366,0.75612179,0.76461021],
[7,0.819132,0.81528289,0.82298111],
[8,0.8619,0.85986115,0.86393885],
[9,0.916422,0.91524487,0.91759913],
[10,0.960823,0.960257525,0.961388475],
],
[
[1,0.523996,0.52084757,0.52714443],
[2,0.582762,0.5746066,0.5909174],
[3,0.621286,0.61505721,0.62751479],
[4,0.638916,0.63459711,0.64323489],
[5,0.712745,0.71015113,0.71533887],
[6,0.772445,0.76737671,0.77751329],
[7,0.809664,0.80752315,0.81180485],
[8,0.8619,0.85943515,0.86436485],
[9,0.919687,0.918707568,0.920666432],
[10,0.961149,0.960822523,0.961475477],
],
]);
