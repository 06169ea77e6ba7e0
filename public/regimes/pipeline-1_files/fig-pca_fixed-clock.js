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
[0,0.662745],
[1,0.635294],
[2,0.615686],
[3,0.592157],
[4,0.564706],
[5,0.521569],
[6,0.486275],
[7,0.388235],
[8,0.333333],
[9,0.0627451],
[10,0.0156863],
[11,0.0627451],
[12,0.105882],
[13,0.133333],
[14,0.145098],
[15,0.0823529],
[16,0.329412],
[17,0.670588],
[18,0.729412],
[19,0.705882],
[20,0.713725],
[21,0.686275],
[22,0.670588],
],
[
[0,0.203922],
[1,0.243137],
[2,0.247059],
[3,0.258824],
[4,0.243137],
[5,0.258824],
[6,0.270588],
[7,0.34902],
[8,0.32549],
[9,0.14902],
[10,0.164706],
[11,0.270588],
[12,0.290196],
[13,0.254902],
[14,0.223529],
[15,0.203922],
[16,0.47451],
[17,0.231373],
[18,0.160784],
[19,0.2],
[20,0.180392],
[21,0.223529],
[22,0.231373],
],
[
[0,0.133333],
[1,0.121569],
[2,0.137255],
[3,0.14902],
[4,0.192157],
[5,0.219608],
[6,0.243137],
[7,0.262745],
[8,0.341176],
[9,0.788235],
[10,0.819608],
[11,0.666667],
[12,0.603922],
[13,0.611765],
[14,0.631373],
[15,0.713725],
[16,0.196078],
[17,0.0980392],
[18,0.109804],
[19,0.0941176],
[20,0.105882],
[21,0.0901961],
[22,0.0980392],
],
[
[0,0.730769],
[1,0.717949],
[2,0.692308],
[3,0.666667],
[4,0.653846],
[5,0.602564],
[6,0.589744],
[7,0.448718],
[8,0.358974],
[9,0.102564],
[10,0.0641026],
[11,0.115385],
[12,0.179487],
[13,0.128205],
[14,0.141026],
[15,0.102564],
[16,0.346154],
[17,0.730769],
[18,0.797468],
[19,0.74359],
[20,0.75641],
[21,0.794872],
[22,0.794872],
],
[
[0,0.192308],
[1,0.217949],
[2,0.205128],
[3,0.217949],
[4,0.230769],
[5,0.230769],
[6,0.192308],
[7,0.371795],
[8,0.346154],
[9,0.0897436],
[10,0.179487],
[11,0.269231],
[12,0.269231],
[13,0.217949],
[14,0.269231],
[15,0.205128],
[16,0.5],
[17,0.269231],
[18,0.164557],
[19,0.217949],
[20,0.217949],
[21,0.128205],
[22,0.141026],
],
[
[0,0.0769231],
[1,0.0641026],
[2,0.102564],
[3,0.115385],
[4,0.115385],
[5,0.166667],
[6,0.217949],
[7,0.179487],
[8,0.294872],
[9,0.807692],
[10,0.75641],
[11,0.615385],
[12,0.551282],
[13,0.653846],
[14,0.589744],
[15,0.692308],
[16,0.153846],
[17,0],
[18,0.0379747],
[19,0.0384615],
[20,0.025641],
[21,0.0769231],
[22,0.0641026],
],
]);
