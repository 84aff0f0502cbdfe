<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="jungle" tilewidth="25" tileheight="25" tilecount="2120" columns="40">
 <image source="jungle.png" width="1000" height="1325"/>
 <tile id="838">
  <animation>
   <frame tileid="838" duration="80"/>
   <frame tileid="839" duration="80"/>
   <frame tileid="951" duration="80"/>
   <frame tileid="952" duration="80"/>
   <frame tileid="958" duration="80"/>
   <frame tileid="959" duration="80"/>
  </animation>
 </tile>
 <tile id="878">
  <animation>
   <frame tileid="878" duration="80"/>
   <frame tileid="879" duration="80"/>
   <frame tileid="991" duration="80"/>
   <frame tileid="992" duration="80"/>
   <frame tileid="998" duration="80"/>
   <frame tileid="999" duration="80"/>
  </animation>
 </tile>
 <tile id="893">
  <animation>
   <frame tileid="893" duration="80"/>
   <frame tileid="1056" duration="80"/>
   <frame tileid="1057" duration="80"/>
   <frame tileid="1078" duration="80"/>
   <frame tileid="1079" duration="80"/>
   <frame tileid="1158" duration="80"/>
  </animation>
 </tile>
 <tile id="918">
  <animation>
   <frame tileid="918" duration="80"/>
   <frame tileid="919" duration="80"/>
   <frame tileid="1031" duration="80"/>
   <frame tileid="1032" duration="80"/>
   <frame tileid="1038" duration="80"/>
   <frame tileid="1039" duration="80"/>
  </animation>
 </tile>
 <tile id="933">
  <animation>
   <frame tileid="933" duration="80"/>
   <frame tileid="1096" duration="80"/>
   <frame tileid="1097" duration="80"/>
   <frame tileid="1118" duration="80"/>
   <frame tileid="1119" duration="80"/>
   <frame tileid="1198" duration="80"/>
  </animation>
 </tile>
 <tile id="1136">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="13" width="25" height="12"/>
  </objectgroup>
  <animation>
   <frame tileid="1136" duration="150"/>
   <frame tileid="1207" duration="150"/>
   <frame tileid="1211" duration="150"/>
   <frame tileid="1215" duration="150"/>
   <frame tileid="1219" duration="150"/>
   <frame tileid="1228" duration="150"/>
  </animation>
 </tile>
 <tile id="1137">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="13" width="25" height="12"/>
  </objectgroup>
  <animation>
   <frame tileid="1137" duration="150"/>
   <frame tileid="1208" duration="150"/>
   <frame tileid="1212" duration="150"/>
   <frame tileid="1216" duration="150"/>
   <frame tileid="1220" duration="150"/>
   <frame tileid="1229" duration="150"/>
  </animation>
 </tile>
 <tile id="1138">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="13" width="25" height="12"/>
  </objectgroup>
  <animation>
   <frame tileid="1138" duration="150"/>
   <frame tileid="1209" duration="150"/>
   <frame tileid="1213" duration="150"/>
   <frame tileid="1217" duration="150"/>
   <frame tileid="1221" duration="150"/>
   <frame tileid="1230" duration="150"/>
  </animation>
 </tile>
 <tile id="1139">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="13" width="25" height="12"/>
  </objectgroup>
  <animation>
   <frame tileid="1139" duration="150"/>
   <frame tileid="1210" duration="150"/>
   <frame tileid="1214" duration="150"/>
   <frame tileid="1218" duration="150"/>
   <frame tileid="1222" duration="150"/>
   <frame tileid="1231" duration="150"/>
  </animation>
 </tile>
 <tile id="1176">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
  <animation>
   <frame tileid="1176" duration="150"/>
   <frame tileid="1247" duration="150"/>
   <frame tileid="1251" duration="150"/>
   <frame tileid="1255" duration="150"/>
   <frame tileid="1259" duration="150"/>
   <frame tileid="1268" duration="150"/>
  </animation>
 </tile>
 <tile id="1177">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
  <animation>
   <frame tileid="1177" duration="150"/>
   <frame tileid="1248" duration="150"/>
   <frame tileid="1252" duration="150"/>
   <frame tileid="1256" duration="150"/>
   <frame tileid="1260" duration="150"/>
   <frame tileid="1269" duration="150"/>
  </animation>
 </tile>
 <tile id="1178">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
  <animation>
   <frame tileid="1178" duration="150"/>
   <frame tileid="1249" duration="150"/>
   <frame tileid="1253" duration="150"/>
   <frame tileid="1257" duration="150"/>
   <frame tileid="1261" duration="150"/>
   <frame tileid="1270" duration="150"/>
  </animation>
 </tile>
 <tile id="1179">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
  <animation>
   <frame tileid="1179" duration="150"/>
   <frame tileid="1250" duration="150"/>
   <frame tileid="1254" duration="150"/>
   <frame tileid="1258" duration="150"/>
   <frame tileid="1262" duration="150"/>
   <frame tileid="1271" duration="150"/>
  </animation>
 </tile>
 <tile id="1239">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="0" width="21" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1292">
  <animation>
   <frame tileid="1292" duration="80"/>
   <frame tileid="1295" duration="80"/>
   <frame tileid="1298" duration="80"/>
   <frame tileid="1306" duration="80"/>
   <frame tileid="1309" duration="80"/>
   <frame tileid="1312" duration="80"/>
  </animation>
 </tile>
 <tile id="1293">
  <animation>
   <frame tileid="1293" duration="80"/>
   <frame tileid="1296" duration="80"/>
   <frame tileid="1299" duration="80"/>
   <frame tileid="1307" duration="80"/>
   <frame tileid="1310" duration="80"/>
   <frame tileid="1313" duration="80"/>
  </animation>
 </tile>
 <tile id="1294">
  <animation>
   <frame tileid="1294" duration="80"/>
   <frame tileid="1297" duration="80"/>
   <frame tileid="1300" duration="80"/>
   <frame tileid="1308" duration="80"/>
   <frame tileid="1311" duration="80"/>
   <frame tileid="1314" duration="80"/>
  </animation>
 </tile>
 <tile id="1315">
  <animation>
   <frame tileid="1315" duration="80"/>
   <frame tileid="1341" duration="80"/>
   <frame tileid="1355" duration="80"/>
   <frame tileid="1384" duration="80"/>
   <frame tileid="1389" duration="80"/>
   <frame tileid="1394" duration="80"/>
  </animation>
 </tile>
 <tile id="1316">
  <animation>
   <frame tileid="1316" duration="80"/>
   <frame tileid="1342" duration="80"/>
   <frame tileid="1356" duration="80"/>
   <frame tileid="1385" duration="80"/>
   <frame tileid="1390" duration="80"/>
   <frame tileid="1395" duration="80"/>
  </animation>
 </tile>
 <tile id="1317">
  <animation>
   <frame tileid="1317" duration="80"/>
   <frame tileid="1343" duration="80"/>
   <frame tileid="1357" duration="80"/>
   <frame tileid="1386" duration="80"/>
   <frame tileid="1391" duration="80"/>
   <frame tileid="1396" duration="80"/>
  </animation>
 </tile>
 <tile id="1318">
  <animation>
   <frame tileid="1318" duration="80"/>
   <frame tileid="1344" duration="80"/>
   <frame tileid="1358" duration="80"/>
   <frame tileid="1387" duration="80"/>
   <frame tileid="1392" duration="80"/>
   <frame tileid="1397" duration="80"/>
  </animation>
 </tile>
 <tile id="1319">
  <animation>
   <frame tileid="1319" duration="80"/>
   <frame tileid="1345" duration="80"/>
   <frame tileid="1359" duration="80"/>
   <frame tileid="1388" duration="80"/>
   <frame tileid="1393" duration="80"/>
   <frame tileid="1398" duration="80"/>
  </animation>
 </tile>
 <tile id="1320">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1321">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1322">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1323">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1324">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1325">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1332">
  <animation>
   <frame tileid="1332" duration="80"/>
   <frame tileid="1335" duration="80"/>
   <frame tileid="1338" duration="80"/>
   <frame tileid="1346" duration="80"/>
   <frame tileid="1349" duration="80"/>
   <frame tileid="1352" duration="80"/>
  </animation>
 </tile>
 <tile id="1333">
  <animation>
   <frame tileid="1333" duration="80"/>
   <frame tileid="1336" duration="80"/>
   <frame tileid="1339" duration="80"/>
   <frame tileid="1347" duration="80"/>
   <frame tileid="1350" duration="80"/>
   <frame tileid="1353" duration="80"/>
  </animation>
 </tile>
 <tile id="1334">
  <animation>
   <frame tileid="1334" duration="80"/>
   <frame tileid="1337" duration="80"/>
   <frame tileid="1340" duration="80"/>
   <frame tileid="1348" duration="80"/>
   <frame tileid="1351" duration="80"/>
   <frame tileid="1354" duration="80"/>
  </animation>
 </tile>
 <tile id="1360">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1361">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1362">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1363">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1364">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1365">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1366">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1367">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1368">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1369">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1370">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1371">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1372">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1373">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1374">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1375">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1376">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1377">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1378">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1379">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1380">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1381">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1382">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1383">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1403">
  <animation>
   <frame tileid="1403" duration="80"/>
   <frame tileid="1406" duration="80"/>
   <frame tileid="1409" duration="80"/>
   <frame tileid="1412" duration="80"/>
   <frame tileid="1415" duration="80"/>
   <frame tileid="1418" duration="80"/>
  </animation>
 </tile>
 <tile id="1404">
  <animation>
   <frame tileid="1404" duration="80"/>
   <frame tileid="1407" duration="80"/>
   <frame tileid="1410" duration="80"/>
   <frame tileid="1413" duration="80"/>
   <frame tileid="1416" duration="80"/>
   <frame tileid="1419" duration="80"/>
  </animation>
 </tile>
 <tile id="1405">
  <animation>
   <frame tileid="1405" duration="80"/>
   <frame tileid="1408" duration="80"/>
   <frame tileid="1411" duration="80"/>
   <frame tileid="1414" duration="80"/>
   <frame tileid="1417" duration="80"/>
   <frame tileid="1420" duration="80"/>
  </animation>
 </tile>
 <tile id="1423">
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="13" width="19" height="12"/>
  </objectgroup>
 </tile>
 <tile id="1424">
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="13" width="19" height="12"/>
  </objectgroup>
 </tile>
 <tile id="1526">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1527">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1528">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1529">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1530">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1531">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1532">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1533">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1534">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1535">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1749">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1750">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1751">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1752">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1753">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1754">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1755">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1756">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1757">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,0 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1758">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,0 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1759">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1760">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1761">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1762">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1763">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1764">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1765">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1766">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1767">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1768">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1769">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1770">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1771">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1772">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1773">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1774">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1775">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,25 25,0 25,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1776">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,25 25,0 25,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1777">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1778">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1779">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1780">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1781">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1782">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1783">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1784">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object>
  </objectgroup>
 </tile>
</tileset>
