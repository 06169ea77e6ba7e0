reprintCharts.receive({
"height": 200,
"horizontal": true,
"views": [
{
"legend": [
{
"name": "Published (US 30)",
"color": "#1f7fc1"
},
{
"name": "Ours (Nasdaq-100)",
"color": "#e69f00"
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
"Pipeline 1: persistence",
"Pipeline 1: volatility match",
"Pipeline 1: silhouette",
"Pipeline 2: silhouette"
],
[
"Pipeline 1: persistence",
"Pipeline 1: volatility ma…",
"Pipeline 1: silhouette",
"Pipeline 2: silhouette"
],
[
"Pipeline 1: persiste…",
"Pipeline 1: volatili…",
"Pipeline 1: silhouet…",
"Pipeline 2: silhouet…"
],
[
"Pipe…persistence",
"Pipe…volatility…",
"Pipe…silhouette",
"Pipeline 2: silh…"
],
[
"Pip…1: persi…",
"Pip…1: volat…",
"Pip…1: silho…",
"Pip…2: silho…"
],
[
"Pi…1: per…",
"Pi…1: vol…",
"Pi…1: sil…",
"Pi…2: sil…"
],
[
"P…1…pers…",
"P…1…vola…",
"P…1…silh…",
"P…2: s…"
]
]
},
"y": {
"format": "fixed",
"digits": 2,
"range": [
0,
1
]
},
"series": [
{
"name": "Published (US 30)",
"color": "#1f7fc1",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": -0.1875,
"width": 0.375,
"fields": [
{
"title": "Figure",
"role": "x"
},
{
"title": "Value",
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
"name": "Ours (Nasdaq-100)",
"color": "#e69f00",
"dotSize": 8,
"opacity": 100,
"mark": "dots",
"interval": true,
"offset": 0.1875,
"width": 0.375,
"fields": [
{
"title": "Figure",
"role": "x"
},
{
"title": "Value",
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
"type": "custom",
"renderItem": "dot",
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
"min": 0,
"max": 1,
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
"Pipeline 1: persistence",
"Pipeline 1: volatility match",
"Pipeline 1: silhouette",
"Pipeline 2: silhouette"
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
[0,0.72,null,null],
[1,0.45,null,null],
[2,0.4,null,null],
[3,0.09,null,null],
],
[
[0,0.75442,0.713516,0.772219],
[1,0.501534,0.460893,0.520582],
[2,0.212817,0.19209,0.228324],
[3,0.111307,0.10654,0.116101],
],
]);
