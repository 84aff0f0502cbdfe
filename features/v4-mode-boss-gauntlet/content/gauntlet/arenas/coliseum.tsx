<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="coliseum" tilewidth="25" tileheight="25" tilecount="128" columns="32">
 <image source="coliseum.png" width="800" height="100"/>
 <tile id="0"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="1"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="2"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="3"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="4"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="5"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="6"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="7"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="8"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="9"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="10"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="11"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="12"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="13"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="14"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="15"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="16"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="17"><animation><frame tileid="17" duration="110"/><frame tileid="80" duration="110"/><frame tileid="81" duration="110"/><frame tileid="82" duration="110"/></animation></tile>
 <tile id="18"><animation><frame tileid="18" duration="110"/><frame tileid="86" duration="110"/><frame tileid="87" duration="110"/><frame tileid="88" duration="110"/></animation></tile>
 <tile id="19"><animation><frame tileid="19" duration="110"/><frame tileid="92" duration="110"/><frame tileid="93" duration="110"/><frame tileid="94" duration="110"/></animation></tile>
 <tile id="20"><animation><frame tileid="20" duration="110"/><frame tileid="98" duration="110"/><frame tileid="99" duration="110"/><frame tileid="100" duration="110"/></animation></tile>
 <tile id="21"><animation><frame tileid="21" duration="110"/><frame tileid="104" duration="110"/><frame tileid="105" duration="110"/><frame tileid="106" duration="110"/></animation></tile>
 <tile id="22"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="23"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="24"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="25"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="26"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="27"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="28"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="29"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="30"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="32"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup><animation><frame tileid="32" duration="500"/><frame tileid="64" duration="500"/></animation></tile>
 <tile id="33"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup><animation><frame tileid="33" duration="500"/><frame tileid="65" duration="500"/></animation></tile>
 <tile id="34"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup><animation><frame tileid="34" duration="500"/><frame tileid="66" duration="500"/></animation></tile>
 <tile id="35"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup><animation><frame tileid="35" duration="500"/><frame tileid="67" duration="500"/></animation></tile>
 <tile id="36"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup><animation><frame tileid="36" duration="500"/><frame tileid="68" duration="500"/></animation></tile>
 <tile id="37"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup><animation><frame tileid="37" duration="500"/><frame tileid="69" duration="500"/></animation></tile>
 <tile id="38"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup><animation><frame tileid="38" duration="500"/><frame tileid="70" duration="500"/></animation></tile>
 <tile id="39"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup><animation><frame tileid="39" duration="500"/><frame tileid="71" duration="500"/></animation></tile>
 <tile id="40"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup><animation><frame tileid="40" duration="500"/><frame tileid="72" duration="500"/></animation></tile>
 <tile id="41"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup><animation><frame tileid="41" duration="500"/><frame tileid="73" duration="500"/></animation></tile>
 <tile id="42"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup><animation><frame tileid="42" duration="500"/><frame tileid="74" duration="500"/></animation></tile>
 <tile id="43"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup><animation><frame tileid="43" duration="500"/><frame tileid="75" duration="500"/></animation></tile>
 <tile id="44"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup><animation><frame tileid="44" duration="500"/><frame tileid="76" duration="500"/></animation></tile>
 <tile id="45"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup><animation><frame tileid="45" duration="500"/><frame tileid="77" duration="500"/></animation></tile>
 <tile id="46"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup><animation><frame tileid="46" duration="500"/><frame tileid="78" duration="500"/></animation></tile>
 <tile id="47"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup><animation><frame tileid="47" duration="500"/><frame tileid="79" duration="500"/></animation></tile>
 <tile id="48"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="49"><animation><frame tileid="49" duration="110"/><frame tileid="83" duration="110"/><frame tileid="84" duration="110"/><frame tileid="85" duration="110"/></animation></tile>
 <tile id="50"><animation><frame tileid="50" duration="110"/><frame tileid="89" duration="110"/><frame tileid="90" duration="110"/><frame tileid="91" duration="110"/></animation></tile>
 <tile id="51"><animation><frame tileid="51" duration="110"/><frame tileid="95" duration="110"/><frame tileid="96" duration="110"/><frame tileid="97" duration="110"/></animation></tile>
 <tile id="52"><animation><frame tileid="52" duration="110"/><frame tileid="101" duration="110"/><frame tileid="102" duration="110"/><frame tileid="103" duration="110"/></animation></tile>
 <tile id="53"><animation><frame tileid="53" duration="110"/><frame tileid="107" duration="110"/><frame tileid="108" duration="110"/><frame tileid="109" duration="110"/></animation></tile>
 <tile id="54"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="55"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="56"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="57"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="58"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
</tileset>
