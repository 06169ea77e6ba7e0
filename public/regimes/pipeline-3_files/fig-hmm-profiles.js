reprintCharts.receive({
"height": 290,
"horizontal": false,
"views": [
{
"ramp": {
"format": "signed",
"digits": 1,
"range": [
-1.97339,
1.97339
],
"title": "Standard deviations",
"brief": {
"format": "signed",
"digits": 1
},
"colors": [
"#14558f",
"#56a0d3",
"#e6e6e6",
"#f0a04b",
"#b04a00"
]
},
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
11.5
],
"ordered": true
},
"y": {
"range": [
-0.5,
5.5
],
"stride": 1,
"names": [
[
"lag-1 autocorrelation",
"lag-2 autocorrelation",
"path efficiency",
"log RV",
"log trailing volatility",
"log volume"
],
[
"lag-1 autocorrelation",
"lag-2 autocorrelation",
"path efficiency",
"log RV",
"log trailing volatil…",
"log volume"
],
[
"lag-1 autocorrel…",
"lag-2 autocorrel…",
"path efficiency",
"log RV",
"log trailing vol…",
"log volume"
],
[
"lag-1 autoco…",
"lag-2 autoco…",
"path efficie…",
"log RV",
"log trailing…",
"log volume"
],
[
"lag-1 aut…",
"lag-2 aut…",
"path effi…",
"log RV",
"log trail…",
"log volume"
],
[
"l…1 au…",
"l…2 au…",
"path e…",
"log RV",
"l…trai…",
"l…volu…"
]
]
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
"title": "State",
"role": "x"
},
{
"title": "Measure",
"role": "y"
},
{
"title": "Standard deviations",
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
"name": "State",
"data": [
"1",
"2",
"3",
"4",
"5",
"6",
"7",
"8",
"9",
"10",
"11",
"12"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"type": "category",
"inverse": true,
"data": [
"lag-1 autocorrelation",
"lag-2 autocorrelation",
"path efficiency",
"log RV",
"log trailing volatility",
"log volume"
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
[0,0,-0.0361135],
[0,1,0.0923284],
[0,2,0.0514114],
[0,3,-1.32329],
[0,4,-1.93794],
[0,5,-1.35104],
[1,0,-0.0715605],
[1,1,0.0127331],
[1,2,0.0247999],
[1,3,-1.37329],
[1,4,-0.889978],
[1,5,-1.38359],
[2,0,0.00379327],
[2,1,-0.0237929],
[2,2,-0.0496074],
[2,3,-0.814435],
[2,4,-0.686001],
[2,5,-0.826298],
[3,0,0.0451531],
[3,1,0.103075],
[3,2,-0.0394375],
[3,3,-0.704575],
[3,4,0.160162],
[3,5,-0.692021],
[4,0,0.0242532],
[4,1,0.00976247],
[4,2,0.00570224],
[4,3,-0.261876],
[4,4,-0.622158],
[4,5,-0.26774],
[5,0,-0.0594906],
[5,1,-0.00374277],
[5,2,0.030141],
[5,3,-0.130121],
[5,4,0.392178],
[5,5,-0.127293],
[6,0,-0.0223789],
[6,1,0.0839531],
[6,2,-0.0744931],
[6,3,0.169797],
[6,4,1.367],
[6,5,0.18494],
[7,0,-0.0216298],
[7,1,-0.0717674],
[7,2,0.055121],
[7,3,0.451005],
[7,4,0.428981],
[7,5,0.47995],
[8,0,0.071897],
[8,1,-0.0442896],
[8,2,-0.0715169],
[8,3,0.497449],
[8,4,-0.577037],
[8,5,0.489604],
[9,0,-0.0401393],
[9,1,-0.0565747],
[9,2,-0.0431862],
[9,3,0.844853],
[9,4,1.50657],
[9,5,0.864846],
[10,0,0.0177439],
[10,1,-0.0352179],
[10,2,0.0232213],
[10,3,1.29292],
[10,4,0.431675],
[10,5,1.27355],
[11,0,0.0958142],
[11,1,0.00573597],
[11,2,0.10203],
[11,3,1.95395],
[11,4,1.54727],
[11,5,1.97339],
],
]);
