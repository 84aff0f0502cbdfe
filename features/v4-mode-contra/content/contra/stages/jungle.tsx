<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="jungle" tilewidth="25" tileheight="25" tilecount="2240" columns="40">
 <image source="jungle.png" width="1000" height="1400"/>
 <tile id="710">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="711">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="712">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="713">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="714">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="715">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1196">
  <animation>
   <frame tileid="1196" duration="80"/>
   <frame tileid="1197" duration="80"/>
   <frame tileid="1198" duration="80"/>
   <frame tileid="1200" duration="80"/>
   <frame tileid="1201" duration="80"/>
   <frame tileid="1202" duration="80"/>
  </animation>
 </tile>
 <tile id="1236">
  <animation>
   <frame tileid="1236" duration="80"/>
   <frame tileid="1237" duration="80"/>
   <frame tileid="1238" duration="80"/>
   <frame tileid="1240" duration="80"/>
   <frame tileid="1241" duration="80"/>
   <frame tileid="1242" duration="80"/>
  </animation>
 </tile>
 <tile id="1276">
  <animation>
   <frame tileid="1276" duration="80"/>
   <frame tileid="1277" duration="80"/>
   <frame tileid="1278" duration="80"/>
   <frame tileid="1280" duration="80"/>
   <frame tileid="1281" duration="80"/>
   <frame tileid="1282" duration="80"/>
  </animation>
 </tile>
 <tile id="1279">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="0" width="21" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1287">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="13" width="25" height="12"/>
  </objectgroup>
  <animation>
   <frame tileid="1287" duration="150"/>
   <frame tileid="1297" duration="150"/>
   <frame tileid="1301" duration="150"/>
   <frame tileid="1305" duration="150"/>
   <frame tileid="1309" duration="150"/>
   <frame tileid="1313" duration="150"/>
  </animation>
 </tile>
 <tile id="1288">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="13" width="25" height="12"/>
  </objectgroup>
  <animation>
   <frame tileid="1288" duration="150"/>
   <frame tileid="1298" duration="150"/>
   <frame tileid="1302" duration="150"/>
   <frame tileid="1306" duration="150"/>
   <frame tileid="1310" duration="150"/>
   <frame tileid="1314" duration="150"/>
  </animation>
 </tile>
 <tile id="1289">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="13" width="25" height="12"/>
  </objectgroup>
  <animation>
   <frame tileid="1289" duration="150"/>
   <frame tileid="1299" duration="150"/>
   <frame tileid="1303" duration="150"/>
   <frame tileid="1307" duration="150"/>
   <frame tileid="1311" duration="150"/>
   <frame tileid="1315" duration="150"/>
  </animation>
 </tile>
 <tile id="1290">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="13" width="25" height="12"/>
  </objectgroup>
  <animation>
   <frame tileid="1290" duration="150"/>
   <frame tileid="1300" duration="150"/>
   <frame tileid="1304" duration="150"/>
   <frame tileid="1308" duration="150"/>
   <frame tileid="1312" duration="150"/>
   <frame tileid="1316" duration="150"/>
  </animation>
 </tile>
 <tile id="1327">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
  <animation>
   <frame tileid="1327" duration="150"/>
   <frame tileid="1337" duration="150"/>
   <frame tileid="1341" duration="150"/>
   <frame tileid="1345" duration="150"/>
   <frame tileid="1349" duration="150"/>
   <frame tileid="1353" duration="150"/>
  </animation>
 </tile>
 <tile id="1328">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
  <animation>
   <frame tileid="1328" duration="150"/>
   <frame tileid="1338" duration="150"/>
   <frame tileid="1342" duration="150"/>
   <frame tileid="1346" duration="150"/>
   <frame tileid="1350" duration="150"/>
   <frame tileid="1354" duration="150"/>
  </animation>
 </tile>
 <tile id="1329">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
  <animation>
   <frame tileid="1329" duration="150"/>
   <frame tileid="1339" duration="150"/>
   <frame tileid="1343" duration="150"/>
   <frame tileid="1347" duration="150"/>
   <frame tileid="1351" duration="150"/>
   <frame tileid="1355" duration="150"/>
  </animation>
 </tile>
 <tile id="1330">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
  <animation>
   <frame tileid="1330" duration="150"/>
   <frame tileid="1340" duration="150"/>
   <frame tileid="1344" duration="150"/>
   <frame tileid="1348" duration="150"/>
   <frame tileid="1352" duration="150"/>
   <frame tileid="1356" duration="150"/>
  </animation>
 </tile>
 <tile id="1380">
  <animation>
   <frame tileid="1380" duration="80"/>
   <frame tileid="1383" duration="80"/>
   <frame tileid="1386" duration="80"/>
   <frame tileid="1389" duration="80"/>
   <frame tileid="1392" duration="80"/>
   <frame tileid="1395" duration="80"/>
  </animation>
 </tile>
 <tile id="1381">
  <animation>
   <frame tileid="1381" duration="80"/>
   <frame tileid="1384" duration="80"/>
   <frame tileid="1387" duration="80"/>
   <frame tileid="1390" duration="80"/>
   <frame tileid="1393" duration="80"/>
   <frame tileid="1396" duration="80"/>
  </animation>
 </tile>
 <tile id="1382">
  <animation>
   <frame tileid="1382" duration="80"/>
   <frame tileid="1385" duration="80"/>
   <frame tileid="1388" duration="80"/>
   <frame tileid="1391" duration="80"/>
   <frame tileid="1394" duration="80"/>
   <frame tileid="1397" duration="80"/>
  </animation>
 </tile>
 <tile id="1420">
  <animation>
   <frame tileid="1420" duration="80"/>
   <frame tileid="1423" duration="80"/>
   <frame tileid="1426" duration="80"/>
   <frame tileid="1429" duration="80"/>
   <frame tileid="1432" duration="80"/>
   <frame tileid="1435" duration="80"/>
  </animation>
 </tile>
 <tile id="1421">
  <animation>
   <frame tileid="1421" duration="80"/>
   <frame tileid="1424" duration="80"/>
   <frame tileid="1427" duration="80"/>
   <frame tileid="1430" duration="80"/>
   <frame tileid="1433" duration="80"/>
   <frame tileid="1436" duration="80"/>
  </animation>
 </tile>
 <tile id="1422">
  <animation>
   <frame tileid="1422" duration="80"/>
   <frame tileid="1425" duration="80"/>
   <frame tileid="1428" duration="80"/>
   <frame tileid="1431" duration="80"/>
   <frame tileid="1434" duration="80"/>
   <frame tileid="1437" duration="80"/>
  </animation>
 </tile>
 <tile id="1443">
  <animation>
   <frame tileid="1443" duration="80"/>
   <frame tileid="1444" duration="80"/>
   <frame tileid="1445" duration="80"/>
   <frame tileid="1446" duration="80"/>
   <frame tileid="1447" duration="80"/>
   <frame tileid="1448" duration="80"/>
  </animation>
 </tile>
 <tile id="1457">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1458">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1459">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1460">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1461">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1462">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1463">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1464">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1465">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1466">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1467">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1468">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1469">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1470">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1471">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1472">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1473">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1474">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1475">
  <animation>
   <frame tileid="1475" duration="80"/>
   <frame tileid="1497" duration="80"/>
   <frame tileid="1502" duration="80"/>
   <frame tileid="1507" duration="80"/>
   <frame tileid="1512" duration="80"/>
   <frame tileid="1520" duration="80"/>
  </animation>
 </tile>
 <tile id="1476">
  <animation>
   <frame tileid="1476" duration="80"/>
   <frame tileid="1498" duration="80"/>
   <frame tileid="1503" duration="80"/>
   <frame tileid="1508" duration="80"/>
   <frame tileid="1513" duration="80"/>
   <frame tileid="1521" duration="80"/>
  </animation>
 </tile>
 <tile id="1477">
  <animation>
   <frame tileid="1477" duration="80"/>
   <frame tileid="1499" duration="80"/>
   <frame tileid="1504" duration="80"/>
   <frame tileid="1509" duration="80"/>
   <frame tileid="1514" duration="80"/>
   <frame tileid="1522" duration="80"/>
  </animation>
 </tile>
 <tile id="1478">
  <animation>
   <frame tileid="1478" duration="80"/>
   <frame tileid="1500" duration="80"/>
   <frame tileid="1505" duration="80"/>
   <frame tileid="1510" duration="80"/>
   <frame tileid="1515" duration="80"/>
   <frame tileid="1523" duration="80"/>
  </animation>
 </tile>
 <tile id="1479">
  <animation>
   <frame tileid="1479" duration="80"/>
   <frame tileid="1501" duration="80"/>
   <frame tileid="1506" duration="80"/>
   <frame tileid="1511" duration="80"/>
   <frame tileid="1516" duration="80"/>
   <frame tileid="1524" duration="80"/>
  </animation>
 </tile>
 <tile id="1483">
  <animation>
   <frame tileid="1483" duration="80"/>
   <frame tileid="1484" duration="80"/>
   <frame tileid="1485" duration="80"/>
   <frame tileid="1486" duration="80"/>
   <frame tileid="1487" duration="80"/>
   <frame tileid="1488" duration="80"/>
  </animation>
 </tile>
 <tile id="1491">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1492">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1493">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1494">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1495">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1496">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1517">
  <animation>
   <frame tileid="1517" duration="80"/>
   <frame tileid="1525" duration="80"/>
   <frame tileid="1528" duration="80"/>
   <frame tileid="1531" duration="80"/>
   <frame tileid="1534" duration="80"/>
   <frame tileid="1537" duration="80"/>
  </animation>
 </tile>
 <tile id="1518">
  <animation>
   <frame tileid="1518" duration="80"/>
   <frame tileid="1526" duration="80"/>
   <frame tileid="1529" duration="80"/>
   <frame tileid="1532" duration="80"/>
   <frame tileid="1535" duration="80"/>
   <frame tileid="1538" duration="80"/>
  </animation>
 </tile>
 <tile id="1519">
  <animation>
   <frame tileid="1519" duration="80"/>
   <frame tileid="1527" duration="80"/>
   <frame tileid="1530" duration="80"/>
   <frame tileid="1533" duration="80"/>
   <frame tileid="1536" duration="80"/>
   <frame tileid="1539" duration="80"/>
  </animation>
 </tile>
 <tile id="1546">
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="13" width="19" height="12"/>
  </objectgroup>
 </tile>
 <tile id="1547">
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="13" width="19" height="12"/>
  </objectgroup>
 </tile>
 <tile id="1646">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1647">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1648">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1649">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1650">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1651">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1652">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1653">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1654">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1655">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1867">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1868">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1869">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1870">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1871">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1872">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1873">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1874">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1875">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,0 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1876">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,0 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1877">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1878">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1879">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1880">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1881">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1882">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1883">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1884">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1885">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1886">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1887">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1888">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1889">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1890">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1891">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1892">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1893">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,25 25,0 25,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1894">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,25 25,0 25,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1895">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1896">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1897">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1898">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1899">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1900">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1901">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object>
  </objectgroup>
 </tile>
 <tile id="1902">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object>
  </objectgroup>
 </tile>
</tileset>
