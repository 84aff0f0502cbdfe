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
 <tile id="1560">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1561">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1562">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1563">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1564">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1565">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1566">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1567">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1568">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1569">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1570">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1571">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1572">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1573">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1574">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1575">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1576">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1577">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1578">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1579">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1580">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1581">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1582">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1583">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1584">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1585">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1586">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1587">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1588">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1589">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1590">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1591">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1592">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1593">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1594">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1595">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1596">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1597">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1598">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1599">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1600">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1601">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1602">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1603">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1604">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1605">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1606">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1607">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1608">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1609">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1610">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1611">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1612">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1613">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1614">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1615">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1616">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1617">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1618">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1619">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1620">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1621">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1622">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1623">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1624">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1625">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1626">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1627">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1628">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1629">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1630">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1631">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1632">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1633">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1634">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1635">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1636">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1637">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1638">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1639">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1640">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1641">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1642">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1643">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1644">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1645">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1646">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 25,12.5 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1647">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 25,12.5 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1648">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 25,12.5 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1649">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,12.5 25,0 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1650">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,12.5 25,0 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1651">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,12.5 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1652">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,12.5 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1653">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,12.5 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1654">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,25 25,12.5 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1655">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,25 25,12.5 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1656">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1657">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1658">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1659">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1660">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1661">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1662">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1663">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1664">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1665">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1666">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1667">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1668">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1669">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1670">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1671">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1672">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1673">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1674">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1675">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1676">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1677">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1678">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1679">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1680">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1681">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1682">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1683">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1684">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1685">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1686">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1687">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1688">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1689">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1690">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1691">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1692">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1693">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1694">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1695">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1696">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1697">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1698">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1699">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1700">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1701">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1702">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1703">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1704">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1705">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1706">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1707">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1708">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1709">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1710">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1711">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1712">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1713">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1714">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1715">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1716">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1717">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1718">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1719">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1720">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1721">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1722">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1723">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1724">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1725">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1726">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1727">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1728">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1729">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1730">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1731">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1732">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1733">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1734">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1735">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1736">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1737">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1738">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1739">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1740">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1741">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1742">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1743">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1744">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1745">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1746">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1747">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1748">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1749">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1750">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1751">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1752">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1753">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1754">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1755">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1756">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1757">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1758">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1759">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1760">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1761">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1762">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1763">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1764">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1765">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1766">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1767">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1768">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1769">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1770">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1771">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1772">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1773">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1774">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1775">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1776">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1777">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1778">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1779">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1780">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1781">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1782">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1783">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1784">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1785">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1786">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1787">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1788">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1789">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1790">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1791">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1792">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1793">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1794">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1795">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1796">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1797">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1798">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1799">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1800">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1801">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1802">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1803">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1804">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1805">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1806">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1807">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1808">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1809">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1810">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1811">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1812">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1813">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1814">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1815">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1816">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1817">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1818">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1819">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1820">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1821">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1822">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1823">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1824">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1825">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1826">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1827">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1828">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1829">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1830">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1831">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1832">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1833">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1834">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1835">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1836">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1837">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1838">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1839">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1840">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1841">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1842">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1843">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1844">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1845">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1846">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1847">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1848">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1849">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1850">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1851">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1852">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1853">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1854">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1855">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1856">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1857">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1858">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1859">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1860">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1861">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1862">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1863">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1864">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1865">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1866">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1867">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 25,12.5 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1868">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 25,12.5 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1869">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 25,12.5 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1870">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 25,12.5 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1871">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 25,12.5 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1872">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 25,12.5 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1873">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 25,12.5 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1874">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 25,12.5 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1875">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1876">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1877">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,12.5 25,0 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1878">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,12.5 25,0 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1879">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,12.5 25,0 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1880">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,12.5 25,0 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1881">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,12.5 25,0 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1882">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,12.5 25,0 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1883">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,12.5 25,0 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1884">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,12.5 25,0 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1885">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,12.5 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1886">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,12.5 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1887">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,12.5 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1888">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,12.5 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1889">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,12.5 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1890">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,12.5 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1891">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,12.5 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1892">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,12.5 25,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1893">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,25 25,0 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1894">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,25 25,0 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1895">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,25 25,12.5 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1896">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,25 25,12.5 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1897">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,25 25,12.5 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1898">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,25 25,12.5 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1899">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,25 25,12.5 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1900">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,25 25,12.5 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1901">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,25 25,12.5 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1902">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,25 25,12.5 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1903">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1904">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1905">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1906">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1907">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1908">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1909">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1910">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1911">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1912">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1913">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1914">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1915">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1916">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1917">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1918">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1919">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1920">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1921">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1922">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1923">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1924">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1925">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1926">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1927">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1928">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1929">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1930">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1931">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1932">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1933">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1934">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1935">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1936">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1937">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1938">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1939">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1940">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1941">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1942">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1943">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1944">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1945">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1946">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1947">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1948">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1949">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1950">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1951">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1952">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1953">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1954">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1955">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1956">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1957">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1958">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1959">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1960">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1961">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1962">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1963">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1964">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1965">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1966">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1967">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1968">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1969">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1970">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1971">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1972">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1973">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1974">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1975">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1976">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1977">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1978">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1979">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1980">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1981">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1982">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1983">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1984">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1985">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1986">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1987">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1988">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1989">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1990">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1991">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1992">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1993">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1994">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1995">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1996">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1997">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1998">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1999">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2000">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2001">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2002">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2003">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2004">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2005">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2006">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2007">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2008">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2009">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2010">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2011">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2012">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2013">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2014">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2015">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2016">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2017">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2018">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2019">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2020">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2021">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2022">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2023">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2024">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2025">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2026">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2027">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2028">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2029">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2030">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2031">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2032">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2033">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2034">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2035">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2036">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2037">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2038">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2039">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2040">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2041">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2042">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2043">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2044">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2045">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2046">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2047">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2048">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2049">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2050">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2051">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2052">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2053">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2054">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2055">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2056">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2057">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2058">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2059">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2060">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2061">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2062">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2063">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2064">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2065">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2066">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2067">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2068">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2069">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2070">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2071">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2072">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2073">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2074">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2075">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2076">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2077">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2078">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2079">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2080">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2081">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2082">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2083">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2084">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2085">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2086">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2087">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2088">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2089">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2090">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2091">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2092">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2093">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2094">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2095">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2096">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2097">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2098">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2099">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2100">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2101">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2102">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2103">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2104">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2105">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2106">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2107">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2108">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2109">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2110">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2111">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2112">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2113">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2114">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2115">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2116">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2117">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2118">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2119">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2120">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2121">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2122">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2123">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2124">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2125">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2126">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2127">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2128">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2129">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2130">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2131">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2132">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2133">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2134">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2135">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2136">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2137">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2138">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2139">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2140">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2141">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2142">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2143">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2144">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2145">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2146">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2147">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2148">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2149">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2150">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2151">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2152">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2153">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2154">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2155">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2156">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2157">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2158">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2159">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
</tileset>
