reprintCharts.receive({
"height": 240,
"horizontal": false,
"views": [
{
"ramp": {
"range": [
424,
1215
],
"whole": true,
"title": "rent",
"brief": {
"format": "fixed"
},
"colors": [
"#440154",
"#482878",
"#3e4989",
"#31688e",
"#26828e",
"#1f9e89",
"#35b779",
"#6ece58",
"#b5de2b",
"#fde725"
]
},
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
"range": [
-0.5,
2.5
],
"ordered": true
},
"series": [
{
"name": "",
"color": "#000000",
"dotSize": 0,
"opacity": 100,
"mark": "cells",
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "city",
"role": "x"
},
{
"title": "rooms",
"role": "y"
},
{
"title": "rent",
"role": "color"
}
],
"dataset": 0
}
],
"option": {
"series": [
{
"type": "heatmap",
"encode": {
"x": [
0
],
"y": [
1
]
},
"itemStyle": {
"color": "#000000"
}
}
],
"xAxis": [
{
"type": "category",
"name": "city",
"data": [
"Vienna",
"Graz",
"Linz"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "rooms",
"type": "category",
"inverse": false,
"data": [
"1",
"2",
"3"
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
[0,0,623],
[0,1,936],
[0,2,1215],
[1,0,551],
[1,1,825],
[1,2,1129],
[2,0,424],
[2,1,735],
[2,2,1051],
],
]);
