reprintCharts.receive({
"height": 140,
"horizontal": true,
"views": [
{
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
"Raw channels",
"Pictures",
"PCA’s code",
"Autoencoder’s code"
],
[
"Raw channels",
"Pictures",
"PCA’s code",
"Autoencoder’s co…"
],
[
"Raw channels",
"Pictures",
"PCA’s code",
"Autoencoder’…"
],
[
"Raw chann…",
"Pictures",
"PCA’s code",
"Autoencod…"
],
[
"Raw ch…",
"Pictur…",
"PCA’s…",
"Autoen…"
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
"rules": [
{
"along": "y",
"value": 0.5
}
],
"series": [
{
"name": "",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Stage",
"role": "x"
},
{
"title": "Balanced accuracy",
"role": "y"
},
{
"title": "Numbers read"
},
{
"title": "Verdict"
}
],
"dataset": 0
}
],
"option": {
"series": [
{
"type": "bar",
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
}
],
"xAxis": [
{
"type": "value",
"name": "Balanced accuracy",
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
"Raw channels",
"Pictures",
"PCA’s code",
"Autoencoder’s code"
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
[0,0.50814,"240","nothing detected"],
[1,0.849121,"14400","meets the mark"],
[2,0.554949,"64","meets the mark"],
[3,0.582101,"128","meets the mark"],
],
]);
