reprintCharts.receive({
"height": 340,
"horizontal": false,
"views": [
{
"legend": [
{
"name": "Vienna",
"color": "#1f7fc1"
},
{
"name": "Graz",
"color": "#e69f00"
},
{
"name": "Linz",
"color": "#009e73"
}
],
"columns": 1,
"panels": [
{
"x": {
"range": [
25,
115
],
"whole": true
},
"y": {
"format": "thousands",
"range": [
200,
1750
],
"whole": true
},
"rules": [
{
"along": "y",
"value": 887,
"label": "Median"
}
],
"series": [
{
"name": "Vienna",
"color": "#1f7fc1",
"dotSize": 6,
"opacity": 75,
"mark": "dots",
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Size (m²)",
"role": "x"
},
{
"title": "Monthly rent (€)",
"role": "y"
},
{
"title": "street"
}
],
"dataset": 0
},
{
"name": "Graz",
"color": "#e69f00",
"dotSize": 6,
"opacity": 75,
"mark": "dots",
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Size (m²)",
"role": "x"
},
{
"title": "Monthly rent (€)",
"role": "y"
},
{
"title": "street"
}
],
"dataset": 1
},
{
"name": "Linz",
"color": "#009e73",
"dotSize": 6,
"opacity": 75,
"mark": "dots",
"offset": 0,
"width": 0.75,
"fields": [
{
"title": "Size (m²)",
"role": "x"
},
{
"title": "Monthly rent (€)",
"role": "y"
},
{
"title": "street"
}
],
"dataset": 2
}
],
"option": {
"series": [
{
"type": "scatter",
"symbolSize": 6,
"large": false,
"encode": {
"x": [
0
],
"y": [
1
]
},
"itemStyle": {
"color": "#1f7fc1",
"opacity": 0.75
}
},
{
"type": "scatter",
"symbolSize": 6,
"datasetIndex": 1,
"large": false,
"encode": {
"x": [
0
],
"y": [
1
]
},
"itemStyle": {
"color": "#e69f00",
"opacity": 0.75
}
},
{
"type": "scatter",
"symbolSize": 6,
"datasetIndex": 2,
"large": false,
"encode": {
"x": [
0
],
"y": [
1
]
},
"itemStyle": {
"color": "#009e73",
"opacity": 0.75
}
}
],
"xAxis": [
{
"type": "value",
"name": "Size (m²)",
"min": 25,
"max": 115,
"splitLine": {
"show": true
}
}
],
"yAxis": [
{
"name": "Monthly rent (€)",
"type": "value",
"inverse": false,
"min": 200,
"max": 1750,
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
[58,858,"Street 0"],
[61,1012,"Street 3"],
[77,1378,"Street 6"],
[45,657,"Street 9"],
[66,1168,"Street 12"],
[47,723,"Street 15"],
[102,1693,"Street 18"],
[93,1292,"Street 21"],
[76,1223,"Street 24"],
[86,1453,"Street 27"],
[91,1428,"Street 30"],
[68,904,"Street 33"],
[88,1408,"Street 36"],
[80,1192,"Street 39"],
[74,1169,"Street 42"],
[86,1436,"Street 45"],
[96,1315,"Street 48"],
[53,863,"Street 51"],
[60,1008,"Street 54"],
[32,547,"Street 57"],
[85,1334,"Street 60"],
[64,889,"Street 63"],
[74,1228,"Street 66"],
[81,1320,"Street 69"],
[83,1269,"Street 72"],
[67,1025,"Street 75"],
[76,1276,"Street 78"],
[62,1016,"Street 81"],
[78,1318,"Street 84"],
[45,643,"Street 87"],
[42,743,"Street 90"],
[48,700,"Street 93"],
[73,1007,"Street 96"],
[56,868,"Street 99"],
[77,1193,"Street 102"],
[66,1082,"Street 105"],
[57,826,"Street 108"],
[92,1628,"Street 111"],
[72,928,"Street 114"],
[77,1378,"Street 117"],
[87,1157,"Street 120"],
[87,1313,"Street 123"],
[88,1390,"Street 126"],
[66,1075,"Street 129"],
[67,1112,"Street 132"],
[69,1173,"Street 135"],
[79,1406,"Street 138"],
[68,1020,"Street 141"],
[67,1078,"Street 144"],
[79,1335,"Street 147"],
[70,1050,"Street 150"],
[52,769,"Street 153"],
[80,1400,"Street 156"],
[75,1305,"Street 159"],
[75,1065,"Street 162"],
[66,1062,"Street 165"],
[55,880,"Street 168"],
[57,849,"Street 171"],
[86,1479,"Street 174"],
[78,1232,"Street 177"],
[76,1269,"Street 180"],
[67,1018,"Street 183"],
[91,1474,"Street 186"],
[57,803,"Street 189"],
[72,1130,"Street 192"],
[84,1335,"Street 195"],
[80,1120,"Street 198"],
[86,1358,"Street 201"],
[83,1319,"Street 204"],
[93,1562,"Street 207"],
[81,1279,"Street 210"],
[66,1029,"Street 213"],
[68,1264,"Street 216"],
[70,1141,"Street 219"],
[90,1305,"Street 222"],
[73,1182,"Street 225"],
[37,651,"Street 228"],
[70,1092,"Street 231"],
[59,873,"Street 234"],
[77,1316,"Street 237"],
[56,884,"Street 240"],
[48,748,"Street 243"],
[71,1136,"Street 246"],
[76,1208,"Street 249"],
[49,764,"Street 252"],
[84,1293,"Street 255"],
[81,1028,"Street 258"],
[74,1080,"Street 261"],
[59,926,"Street 264"],
[59,890,"Street 267"],
[84,1318,"Street 270"],
[63,957,"Street 273"],
[91,1519,"Street 276"],
[73,1116,"Street 279"],
[47,714,"Street 282"],
[49,656,"Street 285"],
[44,664,"Street 288"],
[84,1192,"Street 291"],
[67,1092,"Street 294"],
[75,1237,"Street 297"],
[55,990,"Street 300"],
[80,1216,"Street 303"],
[93,1441,"Street 306"],
[97,1435,"Street 309"],
[60,1026,"Street 312"],
[51,821,"Street 315"],
[53,800,"Street 318"],
[76,972,"Street 321"],
[70,1176,"Street 324"],
[78,1216,"Street 327"],
[67,1098,"Street 330"],
[93,1339,"Street 333"],
[77,1293,"Street 336"],
[50,760,"Street 339"],
[78,1068,"Street 342"],
[72,1015,"Street 345"],
[74,1317,"Street 348"],
[78,1076,"Street 351"],
[48,681,"Street 354"],
[60,870,"Street 357"],
],
[
[63,837,"Street 1"],
[90,1350,"Street 4"],
[77,1155,"Street 7"],
[81,1117,"Street 10"],
[78,1123,"Street 13"],
[61,866,"Street 16"],
[44,660,"Street 19"],
[100,1050,"Street 22"],
[73,751,"Street 25"],
[43,593,"Street 28"],
[90,1242,"Street 31"],
[72,1000,"Street 34"],
[97,1183,"Street 37"],
[48,648,"Street 40"],
[82,1295,"Street 43"],
[78,1068,"Street 46"],
[59,826,"Street 49"],
[60,912,"Street 52"],
[76,912,"Street 55"],
[85,1054,"Street 58"],
[91,1028,"Street 61"],
[80,1168,"Street 64"],
[89,1076,"Street 67"],
[53,673,"Street 70"],
[61,969,"Street 73"],
[50,700,"Street 76"],
[89,1290,"Street 79"],
[65,975,"Street 82"],
[87,1200,"Street 85"],
[85,1130,"Street 88"],
[39,538,"Street 91"],
[44,682,"Street 94"],
[74,1013,"Street 97"],
[105,1459,"Street 100"],
[35,528,"Street 103"],
[80,1120,"Street 106"],
[101,1545,"Street 109"],
[68,958,"Street 112"],
[57,798,"Street 115"],
[88,1064,"Street 118"],
[79,932,"Street 121"],
[81,1020,"Street 124"],
[65,845,"Street 127"],
[60,810,"Street 130"],
[80,1336,"Street 133"],
[62,675,"Street 136"],
[70,952,"Street 139"],
[61,799,"Street 142"],
[82,1115,"Street 145"],
[59,790,"Street 148"],
[79,1066,"Street 151"],
[34,462,"Street 154"],
[60,900,"Street 157"],
[29,333,"Street 160"],
[71,901,"Street 163"],
[103,1277,"Street 166"],
[46,538,"Street 169"],
[88,1346,"Street 172"],
[60,846,"Street 175"],
[73,868,"Street 178"],
[42,520,"Street 181"],
[46,699,"Street 184"],
[87,1148,"Street 187"],
[73,1036,"Street 190"],
[59,713,"Street 193"],
[60,774,"Street 196"],
[57,655,"Street 199"],
[71,994,"Street 202"],
[89,1424,"Street 205"],
[70,826,"Street 208"],
[30,378,"Street 211"],
[62,688,"Street 214"],
[35,528,"Street 217"],
[80,1048,"Street 220"],
[76,972,"Street 223"],
[89,1290,"Street 226"],
[65,702,"Street 229"],
[73,1095,"Street 232"],
[53,757,"Street 235"],
[48,542,"Street 238"],
[51,601,"Street 241"],
[65,864,"Street 244"],
[53,763,"Street 247"],
[70,945,"Street 250"],
[69,828,"Street 253"],
[83,1153,"Street 256"],
[76,1117,"Street 259"],
[75,952,"Street 262"],
[68,952,"Street 265"],
[73,897,"Street 268"],
[55,671,"Street 271"],
[79,1034,"Street 274"],
[69,841,"Street 277"],
[94,1391,"Street 280"],
[62,880,"Street 283"],
[57,735,"Street 286"],
[67,938,"Street 289"],
[82,1197,"Street 292"],
[56,649,"Street 295"],
[57,815,"Street 298"],
[82,918,"Street 301"],
[52,738,"Street 304"],
[60,906,"Street 307"],
[44,660,"Street 310"],
[84,1159,"Street 313"],
[80,1104,"Street 316"],
[54,858,"Street 319"],
[70,994,"Street 322"],
[59,755,"Street 325"],
[64,1068,"Street 328"],
[67,857,"Street 331"],
[75,930,"Street 334"],
[81,1142,"Street 337"],
[71,873,"Street 340"],
[77,1031,"Street 343"],
[76,874,"Street 346"],
[75,1110,"Street 349"],
[66,739,"Street 352"],
[88,1267,"Street 355"],
[95,1311,"Street 358"],
],
[
[86,791,"Street 2"],
[70,952,"Street 5"],
[86,842,"Street 8"],
[56,543,"Street 11"],
[50,575,"Street 14"],
[67,582,"Street 17"],
[85,977,"Street 20"],
[38,383,"Street 23"],
[57,741,"Street 26"],
[72,669,"Street 29"],
[67,636,"Street 32"],
[75,847,"Street 35"],
[70,784,"Street 38"],
[72,885,"Street 41"],
[52,436,"Street 44"],
[64,723,"Street 47"],
[69,772,"Street 50"],
[50,465,"Street 53"],
[60,786,"Street 56"],
[77,839,"Street 59"],
[72,676,"Street 62"],
[81,1004,"Street 65"],
[56,655,"Street 68"],
[46,487,"Street 71"],
[68,584,"Street 74"],
[36,432,"Street 77"],
[96,864,"Street 80"],
[32,256,"Street 83"],
[84,848,"Street 86"],
[70,756,"Street 89"],
[97,1251,"Street 92"],
[70,700,"Street 95"],
[78,1076,"Street 98"],
[49,548,"Street 101"],
[62,713,"Street 104"],
[65,799,"Street 107"],
[53,636,"Street 110"],
[76,706,"Street 113"],
[77,731,"Street 116"],
[85,892,"Street 119"],
[64,704,"Street 122"],
[83,688,"Street 125"],
[77,754,"Street 128"],
[73,810,"Street 131"],
[31,372,"Street 134"],
[89,827,"Street 137"],
[80,800,"Street 140"],
[35,434,"Street 143"],
[88,871,"Street 146"],
[69,696,"Street 149"],
[72,849,"Street 152"],
[57,547,"Street 155"],
[56,565,"Street 158"],
[86,997,"Street 161"],
[54,653,"Street 164"],
[41,414,"Street 167"],
[53,471,"Street 170"],
[67,649,"Street 173"],
[68,843,"Street 176"],
[56,621,"Street 179"],
[56,548,"Street 182"],
[53,508,"Street 185"],
[64,601,"Street 188"],
[52,561,"Street 191"],
[53,455,"Street 194"],
[59,613,"Street 197"],
[85,943,"Street 200"],
[85,1003,"Street 203"],
[83,763,"Street 206"],
[83,813,"Street 209"],
[76,798,"Street 212"],
[67,716,"Street 215"],
[99,980,"Street 218"],
[86,1135,"Street 221"],
[64,857,"Street 224"],
[43,339,"Street 227"],
[60,576,"Street 230"],
[55,665,"Street 233"],
[69,828,"Street 236"],
[90,891,"Street 239"],
[83,913,"Street 242"],
[58,684,"Street 245"],
[37,455,"Street 248"],
[71,759,"Street 251"],
[48,446,"Street 254"],
[69,759,"Street 257"],
[83,1120,"Street 260"],
[78,780,"Street 263"],
[72,928,"Street 266"],
[53,593,"Street 269"],
[67,830,"Street 272"],
[108,1144,"Street 275"],
[89,925,"Street 278"],
[51,622,"Street 281"],
[53,625,"Street 284"],
[49,494,"Street 287"],
[68,836,"Street 290"],
[47,564,"Street 293"],
[53,561,"Street 296"],
[60,696,"Street 299"],
[110,1188,"Street 302"],
[74,851,"Street 305"],
[90,900,"Street 308"],
[78,998,"Street 311"],
[39,362,"Street 314"],
[82,828,"Street 317"],
[69,724,"Street 320"],
[53,450,"Street 323"],
[67,670,"Street 326"],
[52,702,"Street 329"],
[67,730,"Street 332"],
[45,540,"Street 335"],
[70,826,"Street 338"],
[45,459,"Street 341"],
[79,853,"Street 344"],
[73,854,"Street 347"],
[47,502,"Street 350"],
[43,576,"Street 353"],
[59,566,"Street 356"],
[34,414,"Street 359"],
],
]);
