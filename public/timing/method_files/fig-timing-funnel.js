reprintCharts.receive({
"height": 260,
"horizontal": true,
"views": [
{
"legend": [
{
"name": "Left",
"color": "#1f7fc1"
},
{
"name": "Removed",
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
"all windows",
"a minute is missing",
"a bar has under 30 trades",
"a bar has no range",
"a low is under the price floor",
"it spans two periods"
],
[
"all windows",
"a minute is missing",
"a bar has under 30 trades",
"a bar has no range",
"a low is under the price…",
"it spans two periods"
],
[
"all windows",
"a minute is missing",
"a bar has under 30 t…",
"a bar has no range",
"a low is under the p…",
"it spans two periods"
],
[
"all windows",
"a minute is miss…",
"a bar has under…",
"a bar has no ran…",
"a low is under t…",
"it spans two per…"
],
[
"all windows",
"a minute is…",
"a b…under 30…",
"a b…no range",
"a low is und…",
"it spans two…"
],
[
"all windo…",
"a minute…",
"a…under 3…",
"a…no range",
"a low is…",
"it spans…"
],
[
"all wi…",
"a minu…",
"a…unde…",
"a…no r…",
"a low…",
"it spa…"
]
]
},
"y": {
"format": "thousands",
"range": [
0,
48000
],
"whole": true
},
"series": [
{
"name": "Left",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "filter",
"role": "x"
},
{
"title": "Windows",
"role": "y"
}
],
"dataset": 0
},
{
"name": "Removed",
"color": "#e69f00",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "filter",
"role": "x"
},
{
"title": "Windows",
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
"stack": "all",
"barGap": "-100%",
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
"type": "bar",
"stack": "all",
"barGap": "-100%",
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
}
],
"xAxis": [
{
"type": "value",
"name": "Windows",
"min": 0,
"max": 48000,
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
"all windows",
"a minute is missing",
"a bar has under 30 trades",
"a bar has no range",
"a low is under the price floor",
"it spans two periods"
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
[0,46800],
[1,44400],
[2,40386],
[3,40386],
[4,40386],
[5,40386],
],
[
[0,0],
[1,2400],
[2,4014],
[3,0],
[4,0],
[5,0],
],
]);
