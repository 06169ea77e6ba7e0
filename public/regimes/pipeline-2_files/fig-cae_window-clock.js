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
[0,0.254902],
[1,0.32549],
[2,0.321569],
[3,0.294118],
[4,0.305882],
[5,0.309804],
[6,0.333333],
[7,0.298039],
[8,0.254902],
[9,0.172549],
[10,0.235294],
[11,0.329412],
[12,0.34902],
[13,0.313725],
[14,0.313725],
[15,0.223529],
[16,0.223529],
[17,0.368627],
[18,0.309804],
[19,0.266667],
[20,0.298039],
[21,0.286275],
[22,0.25098],
],
[
[0,0.470588],
[1,0.376471],
[2,0.388235],
[3,0.419608],
[4,0.454902],
[5,0.427451],
[6,0.396078],
[7,0.439216],
[8,0.439216],
[9,0.278431],
[10,0.458824],
[11,0.360784],
[12,0.333333],
[13,0.443137],
[14,0.45098],
[15,0.45098],
[16,0.47451],
[17,0.32549],
[18,0.372549],
[19,0.443137],
[20,0.415686],
[21,0.45098],
[22,0.415686],
],
[
[0,0.27451],
[1,0.298039],
[2,0.290196],
[3,0.286275],
[4,0.239216],
[5,0.262745],
[6,0.270588],
[7,0.262745],
[8,0.305882],
[9,0.54902],
[10,0.305882],
[11,0.309804],
[12,0.317647],
[13,0.243137],
[14,0.235294],
[15,0.32549],
[16,0.301961],
[17,0.305882],
[18,0.317647],
[19,0.290196],
[20,0.286275],
[21,0.262745],
[22,0.333333],
],
[
[0,0.269231],
[1,0.358974],
[2,0.333333],
[3,0.358974],
[4,0.346154],
[5,0.307692],
[6,0.269231],
[7,0.282051],
[8,0.307692],
[9,0.166667],
[10,0.371795],
[11,0.346154],
[12,0.397436],
[13,0.346154],
[14,0.346154],
[15,0.282051],
[16,0.205128],
[17,0.410256],
[18,0.278481],
[19,0.358974],
[20,0.217949],
[21,0.294872],
[22,0.269231],
],
[
[0,0.487179],
[1,0.320513],
[2,0.371795],
[3,0.320513],
[4,0.371795],
[5,0.423077],
[6,0.487179],
[7,0.435897],
[8,0.423077],
[9,0.320513],
[10,0.371795],
[11,0.294872],
[12,0.371795],
[13,0.397436],
[14,0.397436],
[15,0.397436],
[16,0.5],
[17,0.320513],
[18,0.392405],
[19,0.397436],
[20,0.333333],
[21,0.461538],
[22,0.474359],
],
[
[0,0.24359],
[1,0.320513],
[2,0.294872],
[3,0.320513],
[4,0.282051],
[5,0.269231],
[6,0.24359],
[7,0.282051],
[8,0.269231],
[9,0.512821],
[10,0.25641],
[11,0.358974],
[12,0.230769],
[13,0.25641],
[14,0.25641],
[15,0.320513],
[16,0.294872],
[17,0.269231],
[18,0.329114],
[19,0.24359],
[20,0.448718],
[21,0.24359],
[22,0.25641],
],
]);
