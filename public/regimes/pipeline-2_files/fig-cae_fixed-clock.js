reprintCharts.receive({
"height": 230,
"horizontal": false,
"controls": [
{
"label": "Period",
"choices": [
"Fit",
"Score"
],
"slider": false,
"initial": 1
}
],
"views": [
{
"legendTitle": "State",
"legend": [
{
"name": "1",
"color": "#1f7fc1"
},
{
"name": "2",
"color": "#e69f00"
},
{
"name": "3",
"color": "#009e73"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
22.5
],
"ordered": true
},
"y": {
"format": "percent",
"range": [
0,
1
]
},
"series": [
{
"name": "1",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Hour of the day",
"role": "x"
},
{
"title": "Share of the time",
"role": "y"
}
],
"dataset": 0
},
{
"name": "2",
"color": "#e69f00",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Hour of the day",
"role": "x"
},
{
"title": "Share of the time",
"role": "y"
}
],
"dataset": 1
},
{
"name": "3",
"color": "#009e73",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Hour of the day",
"role": "x"
},
{
"title": "Share of the time",
"role": "y"
}
],
"dataset": 2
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
"type": "bar",
"stack": "all",
"barGap": "-100%",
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
"type": "bar",
"stack": "all",
"barGap": "-100%",
"barCategoryGap": "25%",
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
}
}
],
"xAxis": [
{
"type": "category",
"name": "Hour of the day",
"data": [
"0",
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
"12",
"13",
"14",
"15",
"16",
"18",
"19",
"20",
"21",
"22",
"23"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Share of the time",
"type": "value",
"inverse": false,
"min": 0,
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
"legendTitle": "State",
"legend": [
{
"name": "1",
"color": "#1f7fc1"
},
{
"name": "2",
"color": "#e69f00"
},
{
"name": "3",
"color": "#009e73"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
-0.5,
22.5
],
"ordered": true
},
"y": {
"format": "percent",
"range": [
0,
1
]
},
"series": [
{
"name": "1",
"color": "#1f7fc1",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Hour of the day",
"role": "x"
},
{
"title": "Share of the time",
"role": "y"
}
],
"dataset": 3
},
{
"name": "2",
"color": "#e69f00",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Hour of the day",
"role": "x"
},
{
"title": "Share of the time",
"role": "y"
}
],
"dataset": 4
},
{
"name": "3",
"color": "#009e73",
"dotSize": 0,
"opacity": 100,
"mark": "bars",
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Hour of the day",
"role": "x"
},
{
"title": "Share of the time",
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
"stack": "all",
"barGap": "-100%",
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
"type": "bar",
"stack": "all",
"barGap": "-100%",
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
"type": "bar",
"stack": "all",
"barGap": "-100%",
"barCategoryGap": "25%",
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
}
}
],
"xAxis": [
{
"type": "category",
"name": "Hour of the day",
"data": [
"0",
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
"12",
"13",
"14",
"15",
"16",
"18",
"19",
"20",
"21",
"22",
"23"
],
"splitLine": {
"show": false
}
}
],
"yAxis": [
{
"name": "Share of the time",
"type": "value",
"inverse": false,
"min": 0,
"max": 1,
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
[0,0.607843],
[1,0.576471],
[2,0.564706],
[3,0.517647],
[4,0.505882],
[5,0.462745],
[6,0.439216],
[7,0.337255],
[8,0.270588],
[9,0.0627451],
[10,0.0117647],
[11,0.0470588],
[12,0.0901961],
[13,0.113725],
[14,0.109804],
[15,0.0705882],
[16,0.282353],
[17,0.615686],
[18,0.682353],
[19,0.678431],
[20,0.670588],
[21,0.647059],
[22,0.627451],
],
[
[0,0.286275],
[1,0.317647],
[2,0.313725],
[3,0.356863],
[4,0.317647],
[5,0.352941],
[6,0.360784],
[7,0.427451],
[8,0.419608],
[9,0.188235],
[10,0.180392],
[11,0.321569],
[12,0.34902],
[13,0.301961],
[14,0.290196],
[15,0.247059],
[16,0.52549],
[17,0.290196],
[18,0.243137],
[19,0.239216],
[20,0.235294],
[21,0.286275],
[22,0.286275],
],
[
[0,0.105882],
[1,0.105882],
[2,0.121569],
[3,0.12549],
[4,0.176471],
[5,0.184314],
[6,0.2],
[7,0.235294],
[8,0.309804],
[9,0.74902],
[10,0.807843],
[11,0.631373],
[12,0.560784],
[13,0.584314],
[14,0.6],
[15,0.682353],
[16,0.192157],
[17,0.0941176],
[18,0.0745098],
[19,0.0823529],
[20,0.0941176],
[21,0.0666667],
[22,0.0862745],
],
[
[0,0.679487],
[1,0.666667],
[2,0.679487],
[3,0.589744],
[4,0.641026],
[5,0.512821],
[6,0.5],
[7,0.435897],
[8,0.320513],
[9,0.102564],
[10,0.0384615],
[11,0.0897436],
[12,0.115385],
[13,0.115385],
[14,0.128205],
[15,0.0769231],
[16,0.320513],
[17,0.692308],
[18,0.708861],
[19,0.653846],
[20,0.705128],
[21,0.717949],
[22,0.692308],
],
[
[0,0.25641],
[1,0.269231],
[2,0.25641],
[3,0.346154],
[4,0.25641],
[5,0.346154],
[6,0.307692],
[7,0.384615],
[8,0.448718],
[9,0.115385],
[10,0.24359],
[11,0.358974],
[12,0.384615],
[13,0.282051],
[14,0.320513],
[15,0.24359],
[16,0.551282],
[17,0.307692],
[18,0.265823],
[19,0.320513],
[20,0.269231],
[21,0.217949],
[22,0.24359],
],
[
[0,0.0641026],
[1,0.0641026],
[2,0.0641026],
[3,0.0641026],
[4,0.102564],
[5,0.141026],
[6,0.192308],
[7,0.179487],
[8,0.230769],
[9,0.782051],
[10,0.717949],
[11,0.551282],
[12,0.5],
[13,0.602564],
[14,0.551282],
[15,0.679487],
[16,0.128205],
[17,0],
[18,0.0253165],
[19,0.025641],
[20,0.025641],
[21,0.0641026],
[22,0.0641026],
],
]);
