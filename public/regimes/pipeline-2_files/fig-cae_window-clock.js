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
[0,0.235294],
[1,0.341176],
[2,0.352941],
[3,0.313725],
[4,0.305882],
[5,0.32549],
[6,0.333333],
[7,0.305882],
[8,0.262745],
[9,0.196078],
[10,0.231373],
[11,0.345098],
[12,0.34902],
[13,0.290196],
[14,0.329412],
[15,0.231373],
[16,0.219608],
[17,0.388235],
[18,0.309804],
[19,0.286275],
[20,0.301961],
[21,0.309804],
[22,0.27451],
],
[
[0,0.47451],
[1,0.388235],
[2,0.4],
[3,0.423529],
[4,0.458824],
[5,0.439216],
[6,0.407843],
[7,0.462745],
[8,0.466667],
[9,0.341176],
[10,0.47451],
[11,0.372549],
[12,0.388235],
[13,0.498039],
[14,0.447059],
[15,0.498039],
[16,0.494118],
[17,0.337255],
[18,0.380392],
[19,0.443137],
[20,0.443137],
[21,0.462745],
[22,0.419608],
],
[
[0,0.290196],
[1,0.270588],
[2,0.247059],
[3,0.262745],
[4,0.235294],
[5,0.235294],
[6,0.258824],
[7,0.231373],
[8,0.270588],
[9,0.462745],
[10,0.294118],
[11,0.282353],
[12,0.262745],
[13,0.211765],
[14,0.223529],
[15,0.270588],
[16,0.286275],
[17,0.27451],
[18,0.309804],
[19,0.270588],
[20,0.254902],
[21,0.227451],
[22,0.305882],
],
[
[0,0.307692],
[1,0.371795],
[2,0.333333],
[3,0.371795],
[4,0.333333],
[5,0.307692],
[6,0.294872],
[7,0.282051],
[8,0.307692],
[9,0.205128],
[10,0.333333],
[11,0.358974],
[12,0.384615],
[13,0.320513],
[14,0.320513],
[15,0.294872],
[16,0.141026],
[17,0.371795],
[18,0.253165],
[19,0.384615],
[20,0.217949],
[21,0.320513],
[22,0.24359],
],
[
[0,0.487179],
[1,0.307692],
[2,0.384615],
[3,0.346154],
[4,0.384615],
[5,0.423077],
[6,0.487179],
[7,0.461538],
[8,0.435897],
[9,0.397436],
[10,0.435897],
[11,0.307692],
[12,0.423077],
[13,0.435897],
[14,0.397436],
[15,0.410256],
[16,0.538462],
[17,0.371795],
[18,0.417722],
[19,0.397436],
[20,0.384615],
[21,0.435897],
[22,0.512821],
],
[
[0,0.205128],
[1,0.320513],
[2,0.282051],
[3,0.282051],
[4,0.282051],
[5,0.269231],
[6,0.217949],
[7,0.25641],
[8,0.25641],
[9,0.397436],
[10,0.230769],
[11,0.333333],
[12,0.192308],
[13,0.24359],
[14,0.282051],
[15,0.294872],
[16,0.320513],
[17,0.25641],
[18,0.329114],
[19,0.217949],
[20,0.397436],
[21,0.24359],
[22,0.24359],
],
]);
