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
"label": "Features",
"choices": [
"basic",
"no-timing",
"full"
],
"slider": false,
"initial": 2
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
"name": "Student-t",
"color": "#1f7fc1"
},
{
"name": "Gaussian twin",
"color": "#e69f00"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
19.5
],
"ordered": true
},
"y": {
"format": "fixed",
"digits": 1,
"range": [
0,
1.3
]
},
"rules": [
{
"along": "y",
"value": 1
}
],
"series": [
{
"name": "Student-t",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": -0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
"name": "Gaussian twin",
"color": "#e69f00",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": 0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
}
],
"xAxis": [
{
"type": "category",
"name": "Percentile of the forecast",
"data": [
"2.5",
"7.5",
"12.5",
"17.5",
"22.5",
"27.5",
"32.5",
"37.5",
"42.5",
"47.5",
"52.5",
"57.5",
"62.5",
"67.5",
"72.5",
"77.5",
"82.5",
"87.5",
"92.5",
"97.5"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Frequency over the ideal",
"type": "value",
"inverse": false,
"min": 0,
"max": 1.3,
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
"name": "Student-t",
"color": "#1f7fc1"
},
{
"name": "Gaussian twin",
"color": "#e69f00"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
19.5
],
"ordered": true
},
"y": {
"format": "fixed",
"digits": 1,
"range": [
0,
1.3
]
},
"rules": [
{
"along": "y",
"value": 1
}
],
"series": [
{
"name": "Student-t",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": -0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
},
{
"name": "Gaussian twin",
"color": "#e69f00",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": 0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
}
],
"xAxis": [
{
"type": "category",
"name": "Percentile of the forecast",
"data": [
"2.5",
"7.5",
"12.5",
"17.5",
"22.5",
"27.5",
"32.5",
"37.5",
"42.5",
"47.5",
"52.5",
"57.5",
"62.5",
"67.5",
"72.5",
"77.5",
"82.5",
"87.5",
"92.5",
"97.5"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Frequency over the ideal",
"type": "value",
"inverse": false,
"min": 0,
"max": 1.3,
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
"name": "Student-t",
"color": "#1f7fc1"
},
{
"name": "Gaussian twin",
"color": "#e69f00"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
19.5
],
"ordered": true
},
"y": {
"format": "fixed",
"digits": 1,
"range": [
0,
1.3
]
},
"rules": [
{
"along": "y",
"value": 1
}
],
"series": [
{
"name": "Student-t",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": -0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
"name": "Gaussian twin",
"color": "#e69f00",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": 0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
}
],
"xAxis": [
{
"type": "category",
"name": "Percentile of the forecast",
"data": [
"2.5",
"7.5",
"12.5",
"17.5",
"22.5",
"27.5",
"32.5",
"37.5",
"42.5",
"47.5",
"52.5",
"57.5",
"62.5",
"67.5",
"72.5",
"77.5",
"82.5",
"87.5",
"92.5",
"97.5"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Frequency over the ideal",
"type": "value",
"inverse": false,
"min": 0,
"max": 1.3,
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
"name": "Student-t",
"color": "#1f7fc1"
},
{
"name": "Gaussian twin",
"color": "#e69f00"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
19.5
],
"ordered": true
},
"y": {
"format": "fixed",
"digits": 1,
"range": [
0,
1.35
]
},
"rules": [
{
"along": "y",
"value": 1
}
],
"series": [
{
"name": "Student-t",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": -0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
"name": "Gaussian twin",
"color": "#e69f00",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": 0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
}
],
"xAxis": [
{
"type": "category",
"name": "Percentile of the forecast",
"data": [
"2.5",
"7.5",
"12.5",
"17.5",
"22.5",
"27.5",
"32.5",
"37.5",
"42.5",
"47.5",
"52.5",
"57.5",
"62.5",
"67.5",
"72.5",
"77.5",
"82.5",
"87.5",
"92.5",
"97.5"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Frequency over the ideal",
"type": "value",
"inverse": false,
"min": 0,
"max": 1.35,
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
"name": "Student-t",
"color": "#1f7fc1"
},
{
"name": "Gaussian twin",
"color": "#e69f00"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
19.5
],
"ordered": true
},
"y": {
"format": "fixed",
"digits": 1,
"range": [
0,
1.2
]
},
"rules": [
{
"along": "y",
"value": 1
}
],
"series": [
{
"name": "Student-t",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": -0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
},
{
"name": "Gaussian twin",
"color": "#e69f00",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": 0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
}
],
"xAxis": [
{
"type": "category",
"name": "Percentile of the forecast",
"data": [
"2.5",
"7.5",
"12.5",
"17.5",
"22.5",
"27.5",
"32.5",
"37.5",
"42.5",
"47.5",
"52.5",
"57.5",
"62.5",
"67.5",
"72.5",
"77.5",
"82.5",
"87.5",
"92.5",
"97.5"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Frequency over the ideal",
"type": "value",
"inverse": false,
"min": 0,
"max": 1.2,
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
"name": "Student-t",
"color": "#1f7fc1"
},
{
"name": "Gaussian twin",
"color": "#e69f00"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
19.5
],
"ordered": true
},
"y": {
"format": "fixed",
"digits": 1,
"range": [
0,
1.2
]
},
"rules": [
{
"along": "y",
"value": 1
}
],
"series": [
{
"name": "Student-t",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": -0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
"name": "Gaussian twin",
"color": "#e69f00",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": 0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
}
],
"xAxis": [
{
"type": "category",
"name": "Percentile of the forecast",
"data": [
"2.5",
"7.5",
"12.5",
"17.5",
"22.5",
"27.5",
"32.5",
"37.5",
"42.5",
"47.5",
"52.5",
"57.5",
"62.5",
"67.5",
"72.5",
"77.5",
"82.5",
"87.5",
"92.5",
"97.5"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Frequency over the ideal",
"type": "value",
"inverse": false,
"min": 0,
"max": 1.2,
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
"name": "Student-t",
"color": "#1f7fc1"
},
{
"name": "Gaussian twin",
"color": "#e69f00"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
19.5
],
"ordered": true
},
"y": {
"format": "fixed",
"digits": 1,
"range": [
0,
1.3
]
},
"rules": [
{
"along": "y",
"value": 1
}
],
"series": [
{
"name": "Student-t",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": -0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
"name": "Gaussian twin",
"color": "#e69f00",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": 0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
}
],
"xAxis": [
{
"type": "category",
"name": "Percentile of the forecast",
"data": [
"2.5",
"7.5",
"12.5",
"17.5",
"22.5",
"27.5",
"32.5",
"37.5",
"42.5",
"47.5",
"52.5",
"57.5",
"62.5",
"67.5",
"72.5",
"77.5",
"82.5",
"87.5",
"92.5",
"97.5"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Frequency over the ideal",
"type": "value",
"inverse": false,
"min": 0,
"max": 1.3,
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
"name": "Student-t",
"color": "#1f7fc1"
},
{
"name": "Gaussian twin",
"color": "#e69f00"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
19.5
],
"ordered": true
},
"y": {
"format": "fixed",
"digits": 1,
"range": [
0,
1.3
]
},
"rules": [
{
"along": "y",
"value": 1
}
],
"series": [
{
"name": "Student-t",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": -0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
},
{
"name": "Gaussian twin",
"color": "#e69f00",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": 0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
}
],
"xAxis": [
{
"type": "category",
"name": "Percentile of the forecast",
"data": [
"2.5",
"7.5",
"12.5",
"17.5",
"22.5",
"27.5",
"32.5",
"37.5",
"42.5",
"47.5",
"52.5",
"57.5",
"62.5",
"67.5",
"72.5",
"77.5",
"82.5",
"87.5",
"92.5",
"97.5"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Frequency over the ideal",
"type": "value",
"inverse": false,
"min": 0,
"max": 1.3,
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
"name": "Student-t",
"color": "#1f7fc1"
},
{
"name": "Gaussian twin",
"color": "#e69f00"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
19.5
],
"ordered": true
},
"y": {
"format": "fixed",
"digits": 1,
"range": [
0,
1.2
]
},
"rules": [
{
"along": "y",
"value": 1
}
],
"series": [
{
"name": "Student-t",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": -0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
"name": "Gaussian twin",
"color": "#e69f00",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": 0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
}
],
"xAxis": [
{
"type": "category",
"name": "Percentile of the forecast",
"data": [
"2.5",
"7.5",
"12.5",
"17.5",
"22.5",
"27.5",
"32.5",
"37.5",
"42.5",
"47.5",
"52.5",
"57.5",
"62.5",
"67.5",
"72.5",
"77.5",
"82.5",
"87.5",
"92.5",
"97.5"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Frequency over the ideal",
"type": "value",
"inverse": false,
"min": 0,
"max": 1.2,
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
"name": "Student-t",
"color": "#1f7fc1"
},
{
"name": "Gaussian twin",
"color": "#e69f00"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
19.5
],
"ordered": true
},
"y": {
"format": "fixed",
"digits": 1,
"range": [
0,
1.25
]
},
"rules": [
{
"along": "y",
"value": 1
}
],
"series": [
{
"name": "Student-t",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": -0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
"name": "Gaussian twin",
"color": "#e69f00",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": 0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
}
],
"xAxis": [
{
"type": "category",
"name": "Percentile of the forecast",
"data": [
"2.5",
"7.5",
"12.5",
"17.5",
"22.5",
"27.5",
"32.5",
"37.5",
"42.5",
"47.5",
"52.5",
"57.5",
"62.5",
"67.5",
"72.5",
"77.5",
"82.5",
"87.5",
"92.5",
"97.5"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Frequency over the ideal",
"type": "value",
"inverse": false,
"min": 0,
"max": 1.25,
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
"name": "Student-t",
"color": "#1f7fc1"
},
{
"name": "Gaussian twin",
"color": "#e69f00"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
19.5
],
"ordered": true
},
"y": {
"format": "fixed",
"digits": 1,
"range": [
0,
1.2
]
},
"rules": [
{
"along": "y",
"value": 1
}
],
"series": [
{
"name": "Student-t",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": -0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
},
{
"name": "Gaussian twin",
"color": "#e69f00",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": 0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
}
],
"xAxis": [
{
"type": "category",
"name": "Percentile of the forecast",
"data": [
"2.5",
"7.5",
"12.5",
"17.5",
"22.5",
"27.5",
"32.5",
"37.5",
"42.5",
"47.5",
"52.5",
"57.5",
"62.5",
"67.5",
"72.5",
"77.5",
"82.5",
"87.5",
"92.5",
"97.5"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Frequency over the ideal",
"type": "value",
"inverse": false,
"min": 0,
"max": 1.2,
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
"name": "Student-t",
"color": "#1f7fc1"
},
{
"name": "Gaussian twin",
"color": "#e69f00"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
19.5
],
"ordered": true
},
"y": {
"format": "fixed",
"digits": 1,
"range": [
0,
1.2
]
},
"rules": [
{
"along": "y",
"value": 1
}
],
"series": [
{
"name": "Student-t",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": -0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
"name": "Gaussian twin",
"color": "#e69f00",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": 0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
}
],
"xAxis": [
{
"type": "category",
"name": "Percentile of the forecast",
"data": [
"2.5",
"7.5",
"12.5",
"17.5",
"22.5",
"27.5",
"32.5",
"37.5",
"42.5",
"47.5",
"52.5",
"57.5",
"62.5",
"67.5",
"72.5",
"77.5",
"82.5",
"87.5",
"92.5",
"97.5"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Frequency over the ideal",
"type": "value",
"inverse": false,
"min": 0,
"max": 1.2,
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
"name": "Student-t",
"color": "#1f7fc1"
},
{
"name": "Gaussian twin",
"color": "#e69f00"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
19.5
],
"ordered": true
},
"y": {
"format": "fixed",
"digits": 1,
"range": [
0,
1.25
]
},
"rules": [
{
"along": "y",
"value": 1
}
],
"series": [
{
"name": "Student-t",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": -0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
"name": "Gaussian twin",
"color": "#e69f00",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": 0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
}
],
"xAxis": [
{
"type": "category",
"name": "Percentile of the forecast",
"data": [
"2.5",
"7.5",
"12.5",
"17.5",
"22.5",
"27.5",
"32.5",
"37.5",
"42.5",
"47.5",
"52.5",
"57.5",
"62.5",
"67.5",
"72.5",
"77.5",
"82.5",
"87.5",
"92.5",
"97.5"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Frequency over the ideal",
"type": "value",
"inverse": false,
"min": 0,
"max": 1.25,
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
"name": "Student-t",
"color": "#1f7fc1"
},
{
"name": "Gaussian twin",
"color": "#e69f00"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
19.5
],
"ordered": true
},
"y": {
"format": "fixed",
"digits": 1,
"range": [
0,
1.25
]
},
"rules": [
{
"along": "y",
"value": 1
}
],
"series": [
{
"name": "Student-t",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": -0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
},
{
"name": "Gaussian twin",
"color": "#e69f00",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": 0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
}
],
"xAxis": [
{
"type": "category",
"name": "Percentile of the forecast",
"data": [
"2.5",
"7.5",
"12.5",
"17.5",
"22.5",
"27.5",
"32.5",
"37.5",
"42.5",
"47.5",
"52.5",
"57.5",
"62.5",
"67.5",
"72.5",
"77.5",
"82.5",
"87.5",
"92.5",
"97.5"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Frequency over the ideal",
"type": "value",
"inverse": false,
"min": 0,
"max": 1.25,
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
"name": "Student-t",
"color": "#1f7fc1"
},
{
"name": "Gaussian twin",
"color": "#e69f00"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
19.5
],
"ordered": true
},
"y": {
"format": "fixed",
"digits": 1,
"range": [
0,
1.25
]
},
"rules": [
{
"along": "y",
"value": 1
}
],
"series": [
{
"name": "Student-t",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": -0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
"name": "Gaussian twin",
"color": "#e69f00",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": 0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
}
],
"xAxis": [
{
"type": "category",
"name": "Percentile of the forecast",
"data": [
"2.5",
"7.5",
"12.5",
"17.5",
"22.5",
"27.5",
"32.5",
"37.5",
"42.5",
"47.5",
"52.5",
"57.5",
"62.5",
"67.5",
"72.5",
"77.5",
"82.5",
"87.5",
"92.5",
"97.5"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Frequency over the ideal",
"type": "value",
"inverse": false,
"min": 0,
"max": 1.25,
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
"name": "Student-t",
"color": "#1f7fc1"
},
{
"name": "Gaussian twin",
"color": "#e69f00"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
19.5
],
"ordered": true
},
"y": {
"format": "fixed",
"digits": 1,
"range": [
0,
1.25
]
},
"rules": [
{
"along": "y",
"value": 1
}
],
"series": [
{
"name": "Student-t",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": -0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
"name": "Gaussian twin",
"color": "#e69f00",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": 0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
}
],
"xAxis": [
{
"type": "category",
"name": "Percentile of the forecast",
"data": [
"2.5",
"7.5",
"12.5",
"17.5",
"22.5",
"27.5",
"32.5",
"37.5",
"42.5",
"47.5",
"52.5",
"57.5",
"62.5",
"67.5",
"72.5",
"77.5",
"82.5",
"87.5",
"92.5",
"97.5"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Frequency over the ideal",
"type": "value",
"inverse": false,
"min": 0,
"max": 1.25,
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
"name": "Student-t",
"color": "#1f7fc1"
},
{
"name": "Gaussian twin",
"color": "#e69f00"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
19.5
],
"ordered": true
},
"y": {
"format": "fixed",
"digits": 1,
"range": [
0,
1.2
]
},
"rules": [
{
"along": "y",
"value": 1
}
],
"series": [
{
"name": "Student-t",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": -0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
},
{
"name": "Gaussian twin",
"color": "#e69f00",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": 0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
}
],
"xAxis": [
{
"type": "category",
"name": "Percentile of the forecast",
"data": [
"2.5",
"7.5",
"12.5",
"17.5",
"22.5",
"27.5",
"32.5",
"37.5",
"42.5",
"47.5",
"52.5",
"57.5",
"62.5",
"67.5",
"72.5",
"77.5",
"82.5",
"87.5",
"92.5",
"97.5"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Frequency over the ideal",
"type": "value",
"inverse": false,
"min": 0,
"max": 1.2,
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
"name": "Student-t",
"color": "#1f7fc1"
},
{
"name": "Gaussian twin",
"color": "#e69f00"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
19.5
],
"ordered": true
},
"y": {
"format": "fixed",
"digits": 1,
"range": [
0,
1.2
]
},
"rules": [
{
"along": "y",
"value": 1
}
],
"series": [
{
"name": "Student-t",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": -0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
"name": "Gaussian twin",
"color": "#e69f00",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"interval": true,
"offset": 0.1875,
"width": 0.375,
"fields": [
{
"title": "Percentile of the forecast",
"role": "x"
},
{
"title": "Frequency over the ideal",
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
}
],
"xAxis": [
{
"type": "category",
"name": "Percentile of the forecast",
"data": [
"2.5",
"7.5",
"12.5",
"17.5",
"22.5",
"27.5",
"32.5",
"37.5",
"42.5",
"47.5",
"52.5",
"57.5",
"62.5",
"67.5",
"72.5",
"77.5",
"82.5",
"87.5",
"92.5",
"97.5"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Frequency over the ideal",
"type": "value",
"inverse": false,
"min": 0,
"max": 1.2,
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
[0,1.06241,1.06127737,1.06354263],
[1,1.08733,1.0590369,1.1156231],
[2,1.05561,1.0143972,1.0968228],
[3,1.03183,0.9989252,1.0647348],
[4,1.0205,0.9898352,1.0511648],
[5,0.966134,0.9234983,1.0087697],
[6,0.980859,0.955864,1.005854],
[7,0.892513,0.8639267,0.9210993],
[8,0.949145,0.93927095,0.95901905],
[9,1.01257,0.9918085,1.0333315],
[10,0.959339,0.93256,0.986118],
[11,0.97293,0.96693668,0.97892332],
[12,1.00011,0.9752695,1.0249505],
[13,0.992185,0.98699463,0.99737537],
[14,1.00011,0.984375,1.015845],
[15,1.03862,1.0261611,1.0510789],
[16,0.997848,0.9488298,1.0468662],
[17,0.926492,0.92240824,0.93057576],
[18,0.92536,0.8873029,0.9634171],
[19,1.1281,1.0992013,1.1569987],
],
[
[0,0.977461,0.97337724,0.98154476],
[1,0.841545,0.8228995,0.8601905],
[2,0.891381,0.88321348,0.89954852],
[3,0.937819,0.93102321,0.94461479],
[4,0.975195,0.97127145,0.97911855],
[5,1.09299,1.0648105,1.1211695],
[6,1.05108,1.032852,1.069308],
[7,1.04089,1.0212396,1.0605404],
[8,1.05108,1.0287698,1.0733902],
[9,1.19946,1.1652553,1.2336647],
[10,1.13716,1.1099533,1.1643667],
[11,1.1281,1.12613823,1.13006177],
[12,1.12244,1.0975995,1.1472805],
[13,1.08619,1.072272,1.100108],
[14,1.03636,1.0104082,1.0623118],
[15,1.01824,0.9948353,1.0416447],
[16,0.887983,0.8766567,0.8993093],
[17,0.783781,0.77561348,0.79194852],
[18,0.723751,0.7030824,0.7444196],
[19,1.0171,0.992105,1.042095],
],
[
[0,1.0925,1.08261804,1.10238196],
[1,0.992588,0.9618961,1.0232799],
[2,1.00761,0.986744,1.028476],
[3,1.01153,0.9996494,1.0234106],
[4,0.997812,0.9845572,1.0110668],
[5,0.984099,0.9662034,1.0019946],
[6,0.932511,0.9077049,0.9573171],
[7,0.936429,0.911163,0.961695],
[8,1.00761,0.9657404,1.0494796],
[9,0.990629,0.9786412,1.0026168],
[10,1.03373,1.017562,1.049898],
[11,1.02132,0.9980209,1.0446191],
[12,0.921409,0.8986375,0.9441805],
[13,0.93447,0.9121907,0.9567493],
[14,0.978875,0.9605555,0.9971945],
[15,0.954713,0.9323668,0.9770592],
[16,0.983446,0.9635638,1.0033282],
[17,1.07226,1.0523992,1.0921208],
[18,1.0605,1.0321031,1.0888969],
[19,1.08597,1.08361551,1.08832449],
],
[
[0,1.00173,0.985562,1.017898],
[1,0.776439,0.7627567,0.7901213],
[2,0.818232,0.80974276,0.82672124],
[3,0.922715,0.91479757,0.93063243],
[4,1.01283,1.00385248,1.02180752],
[5,1.00173,0.9802002,1.0232598],
[6,1.05201,1.0315569,1.0724631],
[7,1.05397,1.0336109,1.0743291],
[8,1.17021,1.144759,1.195661],
[9,1.14344,1.13786061,1.14901939],
[10,1.22049,1.2055275,1.2354525],
[11,1.14017,1.1100107,1.1703293],
[12,1.0161,1.0040059,1.0281941],
[13,1.06377,1.0526303,1.0749097],
[14,1.00695,0.9879226,1.0259774],
[15,0.94753,0.9240123,0.9710477],
[16,0.946877,0.9222434,0.9715106],
[17,0.890717,0.8667147,0.9147193],
[18,0.813008,0.7920605,0.8339555],
[19,1.00108,0.9970019,1.0051581],
],
[
[0,0.995583,0.9573913,1.0337747],
[1,0.97293,0.9506198,0.9952402],
[2,0.959339,0.907795,1.010883],
[3,1.01597,0.9832019,1.0487381],
[4,1.02843,1.0067319,1.0501281],
[5,1.01597,0.9900182,1.0419218],
[6,1.01484,0.9882051,1.0414749],
[7,0.965002,0.9247498,1.0052542],
[8,0.974063,0.96418895,0.98393705],
[9,0.976328,0.9618675,0.9907885],
[10,0.98992,0.978425,1.001415],
[11,1.0171,0.9738816,1.0603184],
[12,1.0273,1.0009557,1.0536443],
[13,1.02956,1.0072785,1.0518415],
[14,1.0273,0.9919699,1.0626301],
[15,1.01937,0.9882278,1.0505122],
[16,0.95141,0.94552468,0.95729532],
[17,1.03069,1.0128893,1.0484907],
[18,0.995583,0.9653819,1.0257841],
[19,0.993317,0.9666821,1.0199519],
],
[
[0,0.864198,0.8171018,0.9112942],
[1,0.722619,0.71662568,0.72861232],
[2,0.801903,0.7622286,0.8415774],
[3,0.850606,0.8177012,0.8835108],
[4,0.981991,0.98002923,0.98395277],
[5,1.10318,1.0686208,1.1377392],
[6,1.09752,1.0846558,1.1103842],
[7,1.17341,1.1500053,1.1968147],
[8,1.13603,1.1183377,1.1537223],
[9,1.187,1.1613965,1.2126035],
[10,1.18926,1.17128,1.20724],
[11,1.22437,1.1875464,1.2611936],
[12,1.21645,1.1708203,1.2620797],
[13,1.10545,1.0878668,1.1230332],
[14,1.11111,1.0904414,1.1317786],
[15,0.899309,0.89631234,0.90230566],
[16,0.895911,0.881993,0.909829],
[17,0.835882,0.8132577,0.8585063],
[18,0.729414,0.7103602,0.7484678],
[19,0.874391,0.8437262,0.9050558],
],
[
[0,0.885493,0.8555039,0.9154821],
[1,0.952101,0.95096994,0.95323206],
[2,1.005,0.983332,1.026668],
[3,0.942306,0.93376667,0.95084533],
[4,1.00108,0.981852,1.020308],
[5,1.06442,1.0444949,1.0843451],
[6,0.972345,0.9494614,0.9952286],
[7,0.967774,0.9528115,0.9827365],
[8,1.01544,0.9972607,1.0336193],
[9,1.05397,1.0415283,1.0664117],
[10,1.03373,1.02122,1.04624],
[11,0.98214,0.97350138,0.99077862],
[12,1.01283,0.9957513,1.0299087],
[13,0.966467,0.9364494,0.9964846],
[14,1.03438,1.021045,1.047715],
[15,1.03569,1.0118481,1.0595319],
[16,1.02589,1.0056464,1.0461336],
[17,1.00434,0.9639319,1.0447481],
[18,1.05724,1.0500568,1.0644232],
[19,0.987364,0.9638281,1.0108999],
],
[
[0,0.773827,0.7338219,0.8138321],
[1,0.676527,0.6609227,0.6921313],
[2,0.784275,0.7428045,0.8257455],
[3,0.901166,0.89664175,0.90569025],
[4,0.910308,0.9033971,0.9172189],
[5,1.07879,1.0673482,1.0902318],
[6,1.13691,1.1215536,1.1522664],
[7,1.14605,1.1169705,1.1751295],
[8,1.17935,1.1442324,1.2144676],
[9,1.27273,1.2573736,1.2880864],
[10,1.21788,1.1918574,1.2439026],
[11,1.23812,1.2106932,1.2655468],
[12,1.11274,1.0831589,1.1423211],
[13,1.13103,1.1116253,1.1504347],
[14,1.06246,1.0523224,1.0725976],
[15,1.02981,1.0152227,1.0443973],
[16,0.903778,0.8838529,0.9237031],
[17,0.82215,0.8107082,0.8335918],
[18,0.758808,0.7310029,0.7866131],
[19,0.863291,0.8352568,0.8913252],
],
[
[0,0.998981,0.9589204,1.0390416],
[1,1.05335,1.0276216,1.0790784],
[2,1.03409,1.02915298,1.03902702],
[3,1.01257,0.9984234,1.0267166],
[4,0.998981,0.9834099,1.0145521],
[5,0.992185,0.9666819,1.0176881],
[6,0.926492,0.92422674,0.92875726],
[7,0.948012,0.9035788,0.9924452],
[8,0.92536,0.91629895,0.93442105],
[9,0.918564,0.9074089,0.9297191],
[10,0.918564,0.9077594,0.9293686],
[11,0.934421,0.888288,0.980554],
[12,1.03409,1.0123919,1.0557881],
[13,0.988787,0.98486345,0.99271055],
[14,0.997848,0.9840689,1.0116271],
[15,1.01031,0.9783545,1.0422655],
[16,1.03296,1.0054952,1.0604248],
[17,1.12584,1.0951752,1.1565048],
[18,1.02616,1.0035357,1.0487843],
[19,1.12244,1.0664578,1.1784222],
],
[
[0,0.937819,0.9002368,0.9754012],
[1,0.83928,0.785091,0.893469],
[2,0.895911,0.8777889,0.9140331],
[3,0.954808,0.9438853,0.9657307],
[4,1.00125,0.9826045,1.0198955],
[5,0.997848,0.9742795,1.0214165],
[6,1.04429,1.03501901,1.05356099],
[7,1.04995,1.0007881,1.0991119],
[8,1.05221,1.0323647,1.0720553],
[9,1.03522,1.0124826,1.0579574],
[10,1.03183,1.02366248,1.03999752],
[11,1.09639,1.0570892,1.1356908],
[12,1.14849,1.1263819,1.1705981],
[13,1.04202,1.026782,1.057258],
[14,1.0273,0.9819523,1.0726477],
[15,0.993317,0.9761772,1.0104568],
[16,1.04315,1.0244359,1.0618641],
[17,0.942349,0.9232952,0.9614028],
[18,0.830219,0.8194144,0.8410236],
[19,1.03636,0.9863059,1.0864141],
],
[
[0,0.907696,0.8600793,0.9553127],
[1,0.995853,0.9669205,1.0247855],
[2,0.999118,0.9623455,1.0358905],
[3,0.971039,0.9490972,0.9929808],
[4,0.990629,0.9751896,1.0060684],
[5,1.0063,0.9702418,1.0423582],
[6,0.950795,0.9377346,0.9638554],
[7,0.974304,0.96895881,0.97964919],
[8,0.945571,0.9339627,0.9571793],
[9,0.994547,0.98885412,1.00023988],
[10,0.979528,0.9635724,0.9954836],
[11,0.977569,0.9411636,1.0139744],
[12,0.980181,0.9609087,0.9994533],
[13,0.969733,0.96674049,0.97272551],
[14,0.988017,0.9511171,1.0249169],
[15,1.06442,1.0361133,1.0927267],
[16,1.03961,1.0256501,1.0535699],
[17,1.12515,1.12057887,1.12972113],
[18,1.08989,1.0621309,1.1176491],
[19,1.05005,1.0211913,1.0789087],
],
[
[0,0.835211,0.7837964,0.8866256],
[1,0.790805,0.7788172,0.8027928],
[2,0.869821,0.8209492,0.9186928],
[3,0.931858,0.921108,0.942608],
[4,0.959937,0.9327915,0.9870825],
[5,1.04222,1.03534002,1.04909998],
[6,1.03765,1.0049404,1.0703596],
[7,1.05463,1.04548774,1.06377226],
[8,1.08923,1.0696068,1.1088532],
[9,1.1245,1.11658257,1.13241743],
[10,1.11536,1.097972,1.132748],
[11,1.09968,1.0628148,1.1365452],
[12,1.07422,1.0631187,1.0853213],
[13,1.04156,1.0135258,1.0695942],
[14,1.08532,1.0619478,1.1086922],
[15,1.04614,1.04095683,1.05132317],
[16,1.00957,0.9974759,1.0216641],
[17,0.929245,0.9100059,0.9484841],
[18,0.902472,0.8706344,0.9343096],
[19,0.96059,0.9238291,0.9973509],
],
[
[0,0.975195,0.9596239,0.9907661],
[1,1.01824,0.99459,1.04189],
[2,1.04995,1.0264087,1.0734913],
[3,1.04315,1.03607672,1.05022328],
[4,1.07826,1.0644809,1.0920391],
[5,0.984256,0.974189,0.994323],
[6,1.01597,0.9972559,1.0346841],
[7,1.03636,1.0222134,1.0505066],
[8,0.920829,0.91563863,0.92601937],
[9,0.971797,0.9480117,0.9955823],
[10,0.98992,0.9592552,1.0205848],
[11,1.06581,1.06172624,1.06989376],
[12,0.962736,0.95346501,0.97200699],
[13,1.02616,1.01760882,1.03471118],
[14,0.988787,0.9661627,1.0114113],
[15,1.00011,0.99711334,1.00310666],
[16,1.00578,0.988124,1.023436],
[17,0.945747,0.93831984,0.95317416],
[18,0.927625,0.9174313,0.9378187],
[19,0.993317,0.9723404,1.0142936],
],
[
[0,0.868728,0.8556659,0.8817901],
[1,0.792842,0.78595247,0.79973153],
[2,0.787179,0.7702652,0.8040928],
[3,0.986522,0.9700696,1.0029744],
[4,1.01937,0.9908736,1.0478664],
[5,1.09752,1.0865973,1.1084427],
[6,1.09072,1.0598883,1.1215517],
[7,1.18926,1.18218672,1.19633328],
[8,1.12017,1.0893799,1.1509601],
[9,1.14169,1.1229759,1.1604041],
[10,1.20852,1.1541065,1.2629335],
[11,1.20738,1.1654268,1.2493332],
[12,1.15189,1.1347876,1.1689924],
[13,1.09072,1.0465474,1.1348926],
[14,1.05108,1.0294708,1.0726892],
[15,0.943482,0.9326774,0.9542866],
[16,0.88685,0.8575545,0.9161455],
[17,0.767924,0.749944,0.785904],
[18,0.704497,0.6843629,0.7246311],
[19,0.893646,0.8728845,0.9144075],
],
[
[0,0.911614,0.90626881,0.91695919],
[1,0.950795,0.94091304,0.96067696],
[2,1.00565,1.00094102,1.01035898],
[3,1.0285,1.01870472,1.03829528],
[4,1.01414,1.00619569,1.02208431],
[5,0.9952,0.99180682,0.99859318],
[6,1.05005,1.0336204,1.0664796],
[7,0.999118,0.9950399,1.0031961],
[8,1.00434,0.99600282,1.01267718],
[9,1.06181,1.0414195,1.0822005],
[10,1.03961,1.0272026,1.0520174],
[11,1.0063,0.9802528,1.0323472],
[12,0.999118,0.9826884,1.0155476],
[13,0.976263,0.9641689,0.9883571],
[14,0.991935,0.98550351,0.99836649],
[15,0.950795,0.94569476,0.95589524],
[16,1.07095,1.0595082,1.0823918],
[17,1.0272,1.0059092,1.0484908],
[18,0.965814,0.95698013,0.97464787],
[19,0.950795,0.94172298,0.95986702],
],
[
[0,0.816926,0.81004602,0.82380598],
[1,0.729422,0.7176495,0.7411945],
[2,0.805825,0.79661304,0.81503696],
[3,0.912267,0.90362838,0.92090562],
[4,0.978222,0.97287681,0.98356719],
[5,1.04614,1.0336983,1.0585817],
[6,1.11666,1.0984573,1.1348627],
[7,1.21461,1.1904307,1.2387893],
[8,1.15062,1.1397516,1.1614884],
[9,1.25053,1.2361636,1.2648964],
[10,1.25706,1.24911569,1.26500431],
[11,1.15127,1.14165044,1.16088956],
[12,1.12907,1.12372481,1.13441519],
[13,1.10883,1.0980404,1.1196196],
[14,0.986058,0.97664003,0.99547597],
[15,1.00173,0.99265798,1.01080202],
[16,0.940347,0.9187677,0.9619263],
[17,0.840435,0.8285185,0.8523515],
[18,0.717667,0.7094847,0.7258493],
[19,0.846312,0.8305988,0.8620252],
],
[
[0,1.1315,1.1211193,1.1418807],
[1,1.01937,1.0019334,1.0368066],
[2,1.0692,1.0522862,1.0861138],
[3,1.08619,1.07930047,1.09307953],
[4,1.08506,1.0590095,1.1111105],
[5,1.04542,1.0316409,1.0591991],
[6,0.943482,0.9207446,0.9662194],
[7,0.975195,0.9514097,0.9989803],
[8,0.923094,0.9104816,0.9357064],
[9,0.974063,0.9474281,1.0006979],
[10,0.960471,0.942243,0.978699],
[11,0.960471,0.9496664,0.9712756],
[12,0.977461,0.9654744,0.9894476],
[13,0.983124,0.9653233,1.0009247],
[14,1.00917,0.9954376,1.0229024],
[15,0.998981,0.9700823,1.0278797],
[16,0.936686,0.92681195,0.94656005],
[17,0.984256,0.974189,0.994323],
[18,0.920829,0.8985475,0.9431105],
[19,1.01597,0.9869384,1.0450016],
],
[
[0,1.02616,1.01908672,1.03323328],
[1,0.769057,0.7448441,0.7932699],
[2,0.945747,0.9329829,0.9585111],
[3,0.958206,0.9428841,0.9735279],
[4,1.076,1.05395,1.09805],
[5,1.10771,1.0694177,1.1460023],
[6,1.09639,1.0833279,1.1094521],
[7,1.06581,1.05653901,1.07508099],
[8,1.06581,1.05653901,1.07508099],
[9,1.14169,1.1288258,1.1545542],
[10,1.09978,1.0744789,1.1250811],
[11,1.15189,1.1329713,1.1708087],
[12,1.08733,1.0794829,1.0951771],
[13,1.10545,1.0860956,1.1248044],
[14,1.03296,1.0176381,1.0482819],
[15,0.977461,0.9582063,0.9967157],
[16,0.799638,0.7802836,0.8189924],
[17,0.848341,0.84534434,0.85133766],
[18,0.721486,0.6969573,0.7460147],
[19,0.923094,0.896387,0.949801],
],
[
[0,0.989976,0.9791076,1.0008444],
[1,1.03242,1.0061122,1.0587278],
[2,1.0605,1.0468646,1.0741354],
[3,1.03503,1.014164,1.055896],
[4,1.0716,1.06561499,1.07758501],
[5,0.992588,0.9761844,1.0089916],
[6,1.02067,1.007626,1.033714],
[7,0.958631,0.9368061,0.9804559],
[8,0.990629,0.9727334,1.0085246],
[9,1.0272,1.0093044,1.0450956],
[10,0.971692,0.9609024,0.9824816],
[11,0.945571,0.9340179,0.9571241],
[12,0.969733,0.96181557,0.97765043],
[13,0.941653,0.93203344,0.95127256],
[14,1.02197,1.011707,1.032233],
[15,0.973651,0.96439286,0.98290914],
[16,0.939041,0.9142263,0.9638557],
[17,1.03634,1.03407788,1.03860212],
[18,1.02002,0.9964751,1.0435649],
[19,1.00108,0.9722213,1.0299387],
],
[
[0,0.905737,0.8975547,0.9139193],
[1,0.793418,0.7684577,0.8183783],
[2,0.87831,0.86882436,0.88779564],
[3,0.939041,0.924899,0.953183],
[4,1.0592,1.0489995,1.0694005],
[5,1.05267,1.04305044,1.06228956],
[6,1.11209,1.0923261,1.1318539],
[7,1.08205,1.0571324,1.1069676],
[8,1.18,1.17571787,1.18428213],
[9,1.17674,1.1608514,1.1926286],
[10,1.1356,1.12990712,1.14129288],
[11,1.11731,1.1037216,1.1308984],
[12,1.09577,1.0735386,1.1180014],
[13,1.03308,1.02400798,1.04215202],
[14,1.05854,1.04939774,1.06768226],
[15,0.924674,0.9099702,0.9393778],
[16,0.911614,0.90498659,0.91824141],
[17,0.845006,0.8228322,0.8671798],
[18,0.798642,0.7873126,0.8099714],
[19,0.900513,0.8658292,0.9351968],
],
[
[0,1.0205,0.9708189,1.0701811],
[1,1.11338,1.0752724,1.1514876],
[2,1.03636,1.0195986,1.0531214],
[3,1.0692,1.0435965,1.0948035],
[4,0.991052,0.9802474,1.0018566],
[5,1.04429,1.0233134,1.0652666],
[6,1.00578,0.9792416,1.0323184],
[7,0.984256,0.9623813,1.0061307],
[8,0.923094,0.9032487,0.9429393],
[9,0.919696,0.9052355,0.9341565],
[10,0.94688,0.90384,0.98992],
[11,0.975195,0.9616034,0.9887866],
[12,1.00238,0.9824702,1.0222898],
[13,0.966134,0.96313734,0.96913066],
[14,0.986522,0.9623091,1.0107349],
[15,1.05221,1.0374858,1.0669342],
[16,0.996715,0.9825232,1.0109068],
[17,1.01144,0.9769924,1.0458876],
[18,1.00804,0.9949779,1.0211021],
[19,0.94688,0.9213518,0.9724082],
],
[
[0,0.979726,0.9308651,1.0285869],
[1,0.9684,0.9215222,1.0152778],
[2,0.949145,0.94171784,0.95657216],
[3,0.995583,0.9762618,1.0149042],
[4,0.998981,0.9802669,1.0176951],
[5,1.06354,1.06014211,1.06693789],
[6,1.05561,1.039875,1.071345],
[7,1.08053,1.0696073,1.0914527],
[8,1.01484,1.0017779,1.0279021],
[9,1.00125,0.991183,1.011317],
[10,1.02503,0.9933163,1.0567437],
[11,1.0692,1.0482234,1.0901766],
[12,1.06241,1.05356387,1.07125613],
[13,1.01144,0.9829886,1.0398914],
[14,1.04882,1.0357579,1.0618821],
[15,1.02163,0.9999319,1.0433281],
[16,0.961604,0.95641363,0.96679437],
[17,0.902707,0.8799696,0.9254444],
[18,0.877789,0.852794,0.902784],
[19,0.911768,0.8761666,0.9473694],
],
[
[0,0.893982,0.847151,0.940813],
[1,1.05528,1.0166028,1.0939572],
[2,1.01544,1.00710282,1.02377718],
[3,1.05463,1.0352914,1.0739686],
[4,1.02263,1.0097836,1.0354764],
[5,1.02524,1.01870981,1.03177019],
[6,0.980834,0.97162204,0.99004596],
[7,0.978222,0.9594882,0.9969558],
[8,1.0063,1.00095481,1.01164519],
[9,1.02328,1.0006211,1.0459389],
[10,0.945571,0.94099987,0.95014213],
[11,1.01544,0.9945128,1.0363672],
[12,0.976263,0.9564667,0.9960593],
[13,0.923368,0.9171386,0.9295974],
[14,1.005,0.99595151,1.01404849],
[15,1.05332,1.0347233,1.0719167],
[16,1.04483,1.034567,1.055093],
[17,1.03438,1.0262238,1.0425362],
[18,1.00761,0.9917214,1.0234986],
[19,0.938388,0.9078913,0.9688847],
],
[
[0,0.848924,0.8034371,0.8944109],
[1,0.905737,0.8628709,0.9486031],
[2,0.941,0.9226108,0.9593892],
[3,1.00434,0.99853584,1.01014416],
[4,0.996506,0.9762624,1.0167496],
[5,1.09446,1.0818481,1.1070719],
[6,1.01414,1.00611557,1.02216443],
[7,1.04548,1.0235966,1.0673634],
[8,1.08923,1.0586913,1.1197687],
[9,1.11601,1.0884823,1.1435377],
[10,1.02328,1.01646229,1.03009771],
[11,1.1134,1.0884824,1.1383176],
[12,1.00108,0.9852451,1.0169149],
[13,1.01936,1.0001209,1.0385991],
[14,1.04679,1.0343312,1.0592488],
[15,1.0716,1.0580273,1.0851727],
[16,0.982793,0.9700801,0.9955059],
[17,0.913573,0.90993715,0.91720885],
[18,0.879616,0.8683054,0.8909266],
[19,0.892676,0.8617764,0.9235756],
],
[
[0,0.983124,0.9486764,1.0175716],
[1,1.04429,0.9785681,1.1100119],
[2,1.0794,1.0627153,1.0960847],
[3,1.06354,1.035727,1.091353],
[4,1.02843,0.9648814,1.0919786],
[5,1.04089,1.0152865,1.0664935],
[6,0.959339,0.9281762,0.9905018],
[7,0.971797,0.9217429,1.0218511],
[8,0.959339,0.9480127,0.9706653],
[9,1.03069,1.0108447,1.0505353],
[10,0.979726,0.9446144,1.0148376],
[11,1.04768,1.03975158,1.05560842],
[12,1.00464,0.9642287,1.0450513],
[13,1.00804,0.9582429,1.0578371],
[14,0.969532,0.9428971,0.9961669],
[15,1.00464,0.9523914,1.0568886],
[16,0.981991,0.95741,1.006572],
[17,0.912901,0.8557284,0.9700736],
[18,0.92989,0.92580624,0.93397376],
[19,1.00011,0.973331,1.026889],
],
[
[0,0.891381,0.848341,0.934421],
[1,0.809831,0.7675579,0.8521041],
[2,0.875524,0.8519555,0.8990925],
[3,0.985389,0.9638095,1.0069685],
[4,1.02616,1.0120134,1.0403066],
[5,1.04768,1.04079047,1.05456953],
[6,1.11677,1.0772738,1.1562662],
[7,1.08733,1.0040758,1.1705842],
[8,1.11564,1.0922353,1.1390447],
[9,1.20512,1.1873193,1.2229207],
[10,1.15868,1.1214063,1.1959537],
[11,1.19719,1.1827295,1.2116505],
[12,1.15302,1.1070402,1.1989998],
[13,1.07713,1.0533447,1.1009153],
[14,1.0205,0.9785926,1.0624074],
[15,0.996715,0.981477,1.011953],
[16,0.837014,0.82884648,0.84518152],
[17,0.769057,0.746151,0.791963],
[18,0.73621,0.73167948,0.74074052],
[19,0.893646,0.8601232,0.9271688],
],
[
[0,0.977569,0.9328813,1.0222567],
[1,0.997159,0.9582564,1.0360616],
[2,0.989323,0.9667301,1.0119159],
[3,1.04352,1.0240167,1.0630233],
[4,1.02393,1.006542,1.041318],
[5,1.02524,1.02262793,1.02785207],
[6,0.972998,0.9479524,0.9980436],
[7,0.995853,0.9759279,1.0157781],
[8,1.03699,1.0074883,1.0664917],
[9,1.02002,0.9830163,1.0570237],
[10,1.04287,1.0359591,1.0497809],
[11,0.965161,0.9377731,0.9925489],
[12,0.995853,0.9614283,1.0302777],
[13,0.924021,0.9110097,0.9370323],
[14,0.984099,0.959779,1.008419],
[15,0.999118,0.9744671,1.0237689],
[16,0.959937,0.95014172,0.96973228],
[17,1.05201,1.026442,1.077578],
[18,1.03373,0.9909685,1.0764915],
[19,0.96059,0.9413177,0.9798623],
],
[
[0,0.880269,0.8297581,0.9307799],
[1,0.755542,0.7290082,0.7820758],
[2,0.819538,0.7842327,0.8548433],
[3,0.944918,0.9316632,0.9581728],
[4,1.01414,1.00619569,1.02208431],
[5,1.06964,1.0549362,1.0843438],
[6,1.08662,1.0720327,1.1012073],
[7,1.13952,1.1290107,1.1500293],
[8,1.17217,1.1466688,1.1976712],
[9,1.20025,1.1714949,1.2290051],
[10,1.20155,1.1756012,1.2274988],
[11,1.15976,1.116735,1.202785],
[12,1.08466,1.0636718,1.1056482],
[13,1.06377,1.0322826,1.0952574],
[14,1.00891,0.995575,1.022245],
[15,0.964508,0.9351803,0.9938357],
[16,0.910308,0.8933295,0.9272865],
[17,0.860025,0.8491174,0.8709326],
[18,0.789499,0.7571696,0.8218284],
[19,0.874392,0.851038,0.897746],
],
[
[0,1.11111,1.0917888,1.1304312],
[1,0.949145,0.9243045,0.9739855],
[2,1.03296,1.0161986,1.0497214],
[3,1.0794,1.0534976,1.1053024],
[4,1.05561,1.0270237,1.0841963],
[5,1.0171,1.0022457,1.0319543],
[6,0.971797,0.9528783,0.9907157],
[7,0.910635,0.90356172,0.91770828],
[8,0.969532,0.96264247,0.97642153],
[9,0.952543,0.9116583,0.9934277],
[10,0.976328,0.9437169,1.0089391],
[11,0.965002,0.9365056,0.9934984],
[12,1.00578,0.9749483,1.0366117],
[13,0.938951,0.9230942,0.9548078],
[14,1.09072,1.0632552,1.1181848],
[15,0.991052,0.98611498,0.99598902],
[16,0.952543,0.8906201,1.0144659],
[17,0.997848,0.9741167,1.0215793],
[18,1.00351,0.9544526,1.0525674],
[19,1.02843,0.9938708,1.0629892],
],
[
[0,1.00578,0.9850185,1.0265415],
[1,0.748669,0.7293146,0.7680234],
[2,0.849473,0.8225031,0.8764429],
[3,0.954808,0.9172258,0.9923902],
[4,1.02616,1.0101022,1.0422178],
[5,1.06581,1.00649,1.12513],
[6,1.10545,1.0912582,1.1196418],
[7,1.07487,1.0518801,1.0978599],
[8,1.08506,1.0526858,1.1174342],
[9,1.13376,1.0850569,1.1824631],
[10,1.12923,1.1158765,1.1425835],
[11,1.15528,1.1443573,1.1662027],
[12,1.11791,1.0975226,1.1382974],
[13,1.08619,1.0663447,1.1060353],
[14,1.06581,1.0420787,1.0895413],
[15,1.01031,0.969614,1.051006],
[16,0.846075,0.8305039,0.8616461],
[17,0.838147,0.8129221,0.8633719],
[18,0.752067,0.7123764,0.7917576],
[19,0.949145,0.913924,0.984366],
],
[
[0,0.959937,0.9392043,0.9806697],
[1,1.01022,0.9914181,1.0290219],
[2,1.00304,0.9739605,1.0321195],
[3,0.997812,0.9871216,1.0085024],
[4,1.00042,0.9580945,1.0427455],
[5,1.02916,1.0081109,1.0502091],
[6,0.982793,0.9691576,0.9964284],
[7,1.00434,0.99183,1.01685],
[8,0.991282,0.9785356,1.0040284],
[9,1.00434,0.99526798,1.01341202],
[10,0.988017,0.9680919,1.0079421],
[11,0.989323,0.9658143,1.0128317],
[12,0.999118,0.98945421,1.00878179],
[13,0.933164,0.9134974,0.9528306],
[14,0.98867,0.9690034,1.0083366],
[15,1.04614,1.0112967,1.0809833],
[16,0.977569,0.9571159,0.9980221],
[17,1.05463,1.0325719,1.0766881],
[18,1.00369,0.9698085,1.0375715],
[19,1.03634,1.005241,1.067439],
],
[
[0,0.87178,0.8609904,0.8825696],
[1,0.764032,0.7487313,0.7793327],
[2,0.8437,0.8168785,0.8705215],
[3,0.924674,0.91949083,0.92985717],
[4,0.990629,0.9693984,1.0118596],
[5,1.03503,0.9923284,1.0777316],
[6,1.10687,1.09980652,1.11393348],
[7,1.10687,1.0773972,1.1363428],
[8,1.15845,1.15163229,1.16526771],
[9,1.18131,1.1626218,1.1999982],
[10,1.15519,1.1358514,1.1745286],
[11,1.1467,1.1267749,1.1666251],
[12,1.10164,1.0902542,1.1130258],
[13,1.06442,1.06311396,1.06572604],
[14,1.08401,1.0622732,1.1057468],
[15,0.942959,0.9250634,0.9608546],
[16,0.928592,0.92117513,0.93600887],
[17,0.865903,0.8335341,0.8982719],
[18,0.786234,0.7555838,0.8168842],
[19,0.941,0.905931,0.976069],
],
[
[0,1.01257,0.9560859,1.0690541],
[1,1.12584,1.0917292,1.1599508],
[2,1.01824,0.9697745,1.0667055],
[3,1.00691,0.9589634,1.0548566],
[4,0.991052,0.98362484,0.99847916],
[5,1.0171,0.9995168,1.0346832],
[6,0.934421,0.9206886,0.9481534],
[7,0.9684,0.9348772,1.0019228],
[8,0.881187,0.8595778,0.9027962],
[9,0.894779,0.88878568,0.90077232],
[10,0.934421,0.9053894,0.9634526],
[11,0.959339,0.9444847,0.9741933],
[12,0.981991,0.9716103,0.9923717],
[13,0.976328,0.9596433,0.9930127],
[14,0.958206,0.9266342,0.9897778],
[15,1.04429,0.984582,1.103998],
[16,1.05561,1.0236545,1.0875655],
[17,1.05448,1.036252,1.072708],
[18,1.11791,1.1075293,1.1282907],
[19,1.06694,0.9860302,1.1478498],
],
[
[0,0.958206,0.8965426,1.0198694],
[1,0.962736,0.9394964,0.9859756],
[2,0.943482,0.9263422,0.9606218],
[3,0.937819,0.9157109,0.9599271],
[4,1.01257,0.9747327,1.0504073],
[5,1.03409,1.0154445,1.0527355],
[6,1.02503,1.02203334,1.02802666],
[7,1.01257,0.970085,1.055055],
[8,0.966134,0.9408329,0.9914351],
[9,0.997848,0.9811633,1.0145327],
[10,1.03069,1.0042,1.05718],
[11,1.07373,1.056074,1.091386],
[12,1.03636,1.0176459,1.0550741],
[13,1.02843,1.0078236,1.0490364],
[14,1.00011,0.9465161,1.0537039],
[15,1.05674,1.0240896,1.0893904],
[16,1.00464,0.98099,1.02829],
[17,0.933288,0.903905,0.962671],
[18,0.962736,0.9315732,0.9938988],
[19,1.02277,0.9404923,1.1050477],
],
[
[0,0.904431,0.8616097,0.9472523],
[1,1.0174,0.9970933,1.0377067],
[2,1.00108,0.99141621,1.01074379],
[3,0.986058,0.9702097,1.0019063],
[4,1.0161,1.01099976,1.02120024],
[5,0.999771,0.9737238,1.0258182],
[6,0.950795,0.9230821,0.9785079],
[7,0.965161,0.951019,0.979303],
[8,0.961896,0.95483252,0.96895948],
[9,1.01479,0.9902431,1.0393369],
[10,0.909655,0.8847374,0.9345726],
[11,0.993894,0.9715764,1.0162116],
[12,1.02655,1.004882,1.048218],
[13,0.91945,0.891553,0.947347],
[14,0.967774,0.9555397,0.9800083],
[15,1.06116,1.0471087,1.0752113],
[16,1.09903,1.08706,1.111],
[17,1.06311,1.049616,1.076604],
[18,1.09642,1.0361828,1.1566572],
[19,1.04548,0.9863034,1.1046566],
],
[
[0,0.853495,0.8079379,0.8990521],
[1,0.85676,0.8281164,0.8854036],
[2,0.929245,0.91962544,0.93886456],
[3,0.91945,0.901412,0.937488],
[4,1.01153,1.0002006,1.0228594],
[5,1.03895,1.0177194,1.0601806],
[6,1.00434,0.9657456,1.0429344],
[7,1.03634,1.0095981,1.0630819],
[8,1.05593,1.0420313,1.0698287],
[9,1.11144,1.0756667,1.1472133],
[10,1.01479,0.9875739,1.0420061],
[11,1.11405,1.0754556,1.1526444],
[12,1.04287,1.0141595,1.0715805],
[13,0.989976,0.9417719,1.0381801],
[14,1.03112,1.0152717,1.0469683],
[15,1.06899,1.06104569,1.07693431],
[16,1.04026,1.0284514,1.0520686],
[17,0.941,0.93243574,0.94956426],
[18,0.942306,0.8755542,1.0090578],
[19,0.997159,0.9336985,1.0606195],
],
]);
