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
[1,0.309804],
[2,0.305882],
[3,0.282353],
[4,0.27451],
[5,0.294118],
[6,0.298039],
[7,0.278431],
[8,0.239216],
[9,0.141176],
[10,0.247059],
[11,0.301961],
[12,0.317647],
[13,0.290196],
[14,0.286275],
[15,0.203922],
[16,0.196078],
[17,0.364706],
[18,0.286275],
[19,0.270588],
[20,0.278431],
[21,0.290196],
[22,0.231373],
],
[
[0,0.443137],
[1,0.372549],
[2,0.380392],
[3,0.415686],
[4,0.458824],
[5,0.423529],
[6,0.411765],
[7,0.427451],
[8,0.423529],
[9,0.203922],
[10,0.443137],
[11,0.352941],
[12,0.376471],
[13,0.458824],
[14,0.443137],
[15,0.447059],
[16,0.47451],
[17,0.317647],
[18,0.384314],
[19,0.439216],
[20,0.415686],
[21,0.454902],
[22,0.415686],
],
[
[0,0.321569],
[1,0.317647],
[2,0.313725],
[3,0.301961],
[4,0.266667],
[5,0.282353],
[6,0.290196],
[7,0.294118],
[8,0.337255],
[9,0.654902],
[10,0.309804],
[11,0.345098],
[12,0.305882],
[13,0.25098],
[14,0.270588],
[15,0.34902],
[16,0.329412],
[17,0.317647],
[18,0.329412],
[19,0.290196],
[20,0.305882],
[21,0.254902],
[22,0.352941],
],
[
[0,0.217949],
[1,0.371795],
[2,0.333333],
[3,0.371795],
[4,0.307692],
[5,0.269231],
[6,0.269231],
[7,0.282051],
[8,0.294872],
[9,0.153846],
[10,0.346154],
[11,0.320513],
[12,0.358974],
[13,0.294872],
[14,0.307692],
[15,0.294872],
[16,0.128205],
[17,0.346154],
[18,0.253165],
[19,0.371795],
[20,0.230769],
[21,0.294872],
[22,0.24359],
],
[
[0,0.512821],
[1,0.307692],
[2,0.358974],
[3,0.307692],
[4,0.397436],
[5,0.423077],
[6,0.5],
[7,0.448718],
[8,0.423077],
[9,0.217949],
[10,0.384615],
[11,0.294872],
[12,0.410256],
[13,0.410256],
[14,0.423077],
[15,0.410256],
[16,0.538462],
[17,0.358974],
[18,0.367089],
[19,0.397436],
[20,0.320513],
[21,0.435897],
[22,0.448718],
],
[
[0,0.269231],
[1,0.320513],
[2,0.307692],
[3,0.320513],
[4,0.294872],
[5,0.307692],
[6,0.230769],
[7,0.269231],
[8,0.282051],
[9,0.628205],
[10,0.269231],
[11,0.384615],
[12,0.230769],
[13,0.294872],
[14,0.269231],
[15,0.294872],
[16,0.333333],
[17,0.294872],
[18,0.379747],
[19,0.230769],
[20,0.448718],
[21,0.269231],
[22,0.307692],
],
]);
