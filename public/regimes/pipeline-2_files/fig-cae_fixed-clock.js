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
[0,0.670588],
[1,0.647059],
[2,0.596078],
[3,0.592157],
[4,0.545098],
[5,0.529412],
[6,0.513725],
[7,0.466667],
[8,0.337255],
[9,0.109804],
[10,0.0196078],
[11,0.0509804],
[12,0.0901961],
[13,0.137255],
[14,0.133333],
[15,0.145098],
[16,0.0823529],
[17,0.584314],
[18,0.705882],
[19,0.701961],
[20,0.713725],
[21,0.713725],
[22,0.666667],
],
[
[0,0.188235],
[1,0.219608],
[2,0.231373],
[3,0.243137],
[4,0.239216],
[5,0.239216],
[6,0.235294],
[7,0.235294],
[8,0.282353],
[9,0.00784314],
[10,0.298039],
[11,0.403922],
[12,0.384314],
[13,0.278431],
[14,0.278431],
[15,0.113725],
[16,0.866667],
[17,0.364706],
[18,0.207843],
[19,0.184314],
[20,0.168627],
[21,0.180392],
[22,0.215686],
],
[
[0,0.141176],
[1,0.133333],
[2,0.172549],
[3,0.164706],
[4,0.215686],
[5,0.231373],
[6,0.25098],
[7,0.298039],
[8,0.380392],
[9,0.882353],
[10,0.682353],
[11,0.545098],
[12,0.52549],
[13,0.584314],
[14,0.588235],
[15,0.741176],
[16,0.0509804],
[17,0.0509804],
[18,0.0862745],
[19,0.113725],
[20,0.117647],
[21,0.105882],
[22,0.117647],
],
[
[0,0.705128],
[1,0.74359],
[2,0.74359],
[3,0.666667],
[4,0.666667],
[5,0.628205],
[6,0.602564],
[7,0.512821],
[8,0.397436],
[9,0.115385],
[10,0.0128205],
[11,0.0769231],
[12,0.166667],
[13,0.141026],
[14,0.153846],
[15,0.153846],
[16,0.166667],
[17,0.615385],
[18,0.797468],
[19,0.730769],
[20,0.807692],
[21,0.730769],
[22,0.858974],
],
[
[0,0.179487],
[1,0.166667],
[2,0.115385],
[3,0.24359],
[4,0.205128],
[5,0.179487],
[6,0.179487],
[7,0.269231],
[8,0.25641],
[9,0],
[10,0.397436],
[11,0.448718],
[12,0.320513],
[13,0.24359],
[14,0.358974],
[15,0.102564],
[16,0.820513],
[17,0.384615],
[18,0.177215],
[19,0.230769],
[20,0.141026],
[21,0.179487],
[22,0.0641026],
],
[
[0,0.115385],
[1,0.0897436],
[2,0.141026],
[3,0.0897436],
[4,0.128205],
[5,0.192308],
[6,0.217949],
[7,0.217949],
[8,0.346154],
[9,0.884615],
[10,0.589744],
[11,0.474359],
[12,0.512821],
[13,0.615385],
[14,0.487179],
[15,0.74359],
[16,0.0128205],
[17,0],
[18,0.0253165],
[19,0.0384615],
[20,0.0512821],
[21,0.0897436],
[22,0.0769231],
],
]);
