reprintCharts.receive({
"height": 170,
"horizontal": false,
"views": [
{
"ramp": {
"format": "percent",
"range": [
0,
1
],
"title": "Found",
"brief": {
"format": "percent"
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
4.5
],
"ordered": true
},
"y": {
"format": "percent",
"range": [
-0.5,
3.5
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
"title": "Strength of the trend",
"role": "x"
},
{
"title": "Share of the time",
"role": "y"
},
{
"title": "Found",
"role": "color"
},
{
"title": "Mean F1"
},
{
"title": "Mean η²"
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
"name": "Strength of the trend",
"data": [
"0.1",
"0.2",
"0.3",
"0.4",
"0.5"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Share of the time",
"type": "category",
"inverse": false,
"data": [
"1%",
"3%",
"10%",
"30%"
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
[0,0,0,"0","0.00408834"],
[0,1,0,"0","0.00470991"],
[0,2,0,"0","0.00656259"],
[0,3,0,"0","0.00781611"],
[1,0,0,"0","0.00748435"],
[1,1,0,"0","0.00253022"],
[1,2,0,"0","0.00718159"],
[1,3,0,"0","0.0108469"],
[2,0,0,"0","0.0052925"],
[2,1,0,"0","0.00476929"],
[2,2,0,"0","0.00943098"],
[2,3,0,"0","0.0112507"],
[3,0,0,"0","0.00623272"],
[3,1,0.5,"0.555556","0.0192248"],
[3,2,1,"0.799683","0.120966"],
[3,3,1,"0.78022","0.19827"],
[4,0,0,"0","0.00593625"],
[4,1,1,"0.869904","0.0368768"],
[4,2,1,"0.93681","0.17922"],
[4,3,1,"0.950326","0.323851"],
],
]);
