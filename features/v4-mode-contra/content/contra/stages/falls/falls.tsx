<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="falls" tilewidth="25" tileheight="25" tilecount="1120" columns="32">
 <image source="falls.png" width="800" height="875"/>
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
 <tile id="17"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="18"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="19"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="20"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="21"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="22"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="23"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="24"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="25"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="26"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="27"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="28"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="29"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="30"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="31"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="32"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="33"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="34"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="35"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="36"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="37"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="38"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="39"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="40"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="41"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="42"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="43"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="44"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="45"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="46"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="47"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="48"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="49"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="50"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="51"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="52"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="53"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="54"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="55"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="56"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="57"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="58"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="59"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="60"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="61"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="62"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="63"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="64"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="65"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="66"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="67"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="68"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="69"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="70"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="71"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="72"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="73"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="74"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="75"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="76"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="77"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="78"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="79"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="80"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="81"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="82"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="83"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="84"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="85"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="86"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="87"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="88"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="89"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="90"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="91"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="92"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="93"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="94"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="95"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="96"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="97"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="98"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="99"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="100"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="101"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="102"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="103"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="104"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="105"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="106"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="107"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="108"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="109"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="110"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="111"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="112"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="113"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="114"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="115"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="116"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="117"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="118"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="119"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="120"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="121"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="122"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="123"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="124"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="125"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="126"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="127"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="128"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="129"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="130"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="131"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="132"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="133"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="134"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="135"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="136"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="137"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="138"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="139"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="140"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="141"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="142"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="143"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="144"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="145"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="146"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="147"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="148"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="149"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="150"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="151"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="152"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="153"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="154"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="155"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="156"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="157"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="158"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="159"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="160"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="161"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="162"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="163"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="164"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="165"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="166"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="167"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="168"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="169"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="170"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="171"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="172"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="173"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="174"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="175"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="176"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="177"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="178"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="179"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="180"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="181"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="182"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="183"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="184"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="185"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="186"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="187"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="188"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="189"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="190"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="191"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="192"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="193"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="194"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="195"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="196"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="197"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="198"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="199"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="200"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="201"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="202"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="203"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="204"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="205"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="206"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="207"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="208"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="209"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="210"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="211"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="212"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="213"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="214"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="215"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="216"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="217"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="218"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="219"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="220"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="221"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="222"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="223"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="224"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="225"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="226"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="227"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="228"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="229"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="230"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="231"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="232"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="233"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="234"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object></objectgroup></tile>
 <tile id="235"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object></objectgroup></tile>
 <tile id="236"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object></objectgroup></tile>
 <tile id="237"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object></objectgroup></tile>
 <tile id="238"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object></objectgroup></tile>
 <tile id="239"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object></objectgroup></tile>
 <tile id="240"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="241"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="242"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="243"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="244"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="245"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="246"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="247"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object></objectgroup></tile>
 <tile id="248"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object></objectgroup></tile>
 <tile id="249"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="250"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="251"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="252"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="253"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="254"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="255"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="256"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="257"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="258"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="259"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="260"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="261"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="262"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="263"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="264"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="265"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="266"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="267"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="268"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="269"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="270"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="494"><animation><frame tileid="494" duration="55"/><frame tileid="672" duration="55"/><frame tileid="673" duration="55"/><frame tileid="674" duration="55"/><frame tileid="675" duration="55"/><frame tileid="676" duration="55"/><frame tileid="677" duration="55"/><frame tileid="678" duration="55"/></animation></tile>
 <tile id="495"><animation><frame tileid="495" duration="55"/><frame tileid="700" duration="55"/><frame tileid="701" duration="55"/><frame tileid="702" duration="55"/><frame tileid="703" duration="55"/><frame tileid="704" duration="55"/><frame tileid="705" duration="55"/><frame tileid="706" duration="55"/></animation></tile>
 <tile id="496"><animation><frame tileid="496" duration="55"/><frame tileid="728" duration="55"/><frame tileid="729" duration="55"/><frame tileid="730" duration="55"/><frame tileid="731" duration="55"/><frame tileid="732" duration="55"/><frame tileid="733" duration="55"/><frame tileid="734" duration="55"/></animation></tile>
 <tile id="497"><animation><frame tileid="497" duration="55"/><frame tileid="756" duration="55"/><frame tileid="757" duration="55"/><frame tileid="758" duration="55"/><frame tileid="759" duration="55"/><frame tileid="760" duration="55"/><frame tileid="761" duration="55"/><frame tileid="762" duration="55"/></animation></tile>
 <tile id="498"><animation><frame tileid="498" duration="55"/><frame tileid="784" duration="55"/><frame tileid="785" duration="55"/><frame tileid="786" duration="55"/><frame tileid="787" duration="55"/><frame tileid="788" duration="55"/><frame tileid="789" duration="55"/><frame tileid="790" duration="55"/></animation></tile>
 <tile id="499"><animation><frame tileid="499" duration="55"/><frame tileid="812" duration="55"/><frame tileid="813" duration="55"/><frame tileid="814" duration="55"/><frame tileid="815" duration="55"/><frame tileid="816" duration="55"/><frame tileid="817" duration="55"/><frame tileid="818" duration="55"/></animation></tile>
 <tile id="500"><animation><frame tileid="500" duration="55"/><frame tileid="840" duration="55"/><frame tileid="841" duration="55"/><frame tileid="842" duration="55"/><frame tileid="843" duration="55"/><frame tileid="844" duration="55"/><frame tileid="845" duration="55"/><frame tileid="846" duration="55"/></animation></tile>
 <tile id="501"><animation><frame tileid="501" duration="55"/><frame tileid="868" duration="55"/><frame tileid="869" duration="55"/><frame tileid="870" duration="55"/><frame tileid="871" duration="55"/><frame tileid="872" duration="55"/><frame tileid="873" duration="55"/><frame tileid="874" duration="55"/></animation></tile>
 <tile id="502"><animation><frame tileid="502" duration="70"/><frame tileid="1005" duration="70"/><frame tileid="1006" duration="70"/><frame tileid="1007" duration="70"/><frame tileid="1008" duration="70"/></animation></tile>
 <tile id="503"><animation><frame tileid="503" duration="70"/><frame tileid="1017" duration="70"/><frame tileid="1018" duration="70"/><frame tileid="1019" duration="70"/><frame tileid="1020" duration="70"/></animation></tile>
 <tile id="504"><animation><frame tileid="504" duration="70"/><frame tileid="1021" duration="70"/><frame tileid="1022" duration="70"/><frame tileid="1023" duration="70"/><frame tileid="1024" duration="70"/></animation></tile>
 <tile id="505"><animation><frame tileid="505" duration="70"/><frame tileid="1033" duration="70"/><frame tileid="1034" duration="70"/><frame tileid="1035" duration="70"/><frame tileid="1036" duration="70"/></animation></tile>
 <tile id="506"><animation><frame tileid="506" duration="70"/><frame tileid="1043" duration="70"/><frame tileid="1044" duration="70"/><frame tileid="1045" duration="70"/><frame tileid="1046" duration="70"/></animation></tile>
 <tile id="507"><animation><frame tileid="507" duration="70"/><frame tileid="1047" duration="70"/><frame tileid="1048" duration="70"/><frame tileid="1049" duration="70"/><frame tileid="1050" duration="70"/></animation></tile>
 <tile id="508"><animation><frame tileid="508" duration="45"/><frame tileid="975" duration="45"/><frame tileid="976" duration="45"/><frame tileid="977" duration="45"/><frame tileid="978" duration="45"/><frame tileid="979" duration="45"/></animation></tile>
 <tile id="509"><animation><frame tileid="509" duration="45"/><frame tileid="985" duration="45"/><frame tileid="986" duration="45"/><frame tileid="987" duration="45"/><frame tileid="988" duration="45"/><frame tileid="989" duration="45"/></animation></tile>
 <tile id="523"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="526"><animation><frame tileid="526" duration="55"/><frame tileid="679" duration="55"/><frame tileid="680" duration="55"/><frame tileid="681" duration="55"/><frame tileid="682" duration="55"/><frame tileid="683" duration="55"/><frame tileid="684" duration="55"/><frame tileid="685" duration="55"/></animation></tile>
 <tile id="527"><animation><frame tileid="527" duration="55"/><frame tileid="707" duration="55"/><frame tileid="708" duration="55"/><frame tileid="709" duration="55"/><frame tileid="710" duration="55"/><frame tileid="711" duration="55"/><frame tileid="712" duration="55"/><frame tileid="713" duration="55"/></animation></tile>
 <tile id="528"><animation><frame tileid="528" duration="55"/><frame tileid="735" duration="55"/><frame tileid="736" duration="55"/><frame tileid="737" duration="55"/><frame tileid="738" duration="55"/><frame tileid="739" duration="55"/><frame tileid="740" duration="55"/><frame tileid="741" duration="55"/></animation></tile>
 <tile id="529"><animation><frame tileid="529" duration="55"/><frame tileid="763" duration="55"/><frame tileid="764" duration="55"/><frame tileid="765" duration="55"/><frame tileid="766" duration="55"/><frame tileid="767" duration="55"/><frame tileid="768" duration="55"/><frame tileid="769" duration="55"/></animation></tile>
 <tile id="530"><animation><frame tileid="530" duration="55"/><frame tileid="791" duration="55"/><frame tileid="792" duration="55"/><frame tileid="793" duration="55"/><frame tileid="794" duration="55"/><frame tileid="795" duration="55"/><frame tileid="796" duration="55"/><frame tileid="797" duration="55"/></animation></tile>
 <tile id="531"><animation><frame tileid="531" duration="55"/><frame tileid="819" duration="55"/><frame tileid="820" duration="55"/><frame tileid="821" duration="55"/><frame tileid="822" duration="55"/><frame tileid="823" duration="55"/><frame tileid="824" duration="55"/><frame tileid="825" duration="55"/></animation></tile>
 <tile id="532"><animation><frame tileid="532" duration="55"/><frame tileid="847" duration="55"/><frame tileid="848" duration="55"/><frame tileid="849" duration="55"/><frame tileid="850" duration="55"/><frame tileid="851" duration="55"/><frame tileid="852" duration="55"/><frame tileid="853" duration="55"/></animation></tile>
 <tile id="533"><animation><frame tileid="533" duration="55"/><frame tileid="875" duration="55"/><frame tileid="876" duration="55"/><frame tileid="877" duration="55"/><frame tileid="878" duration="55"/><frame tileid="879" duration="55"/><frame tileid="880" duration="55"/><frame tileid="881" duration="55"/></animation></tile>
 <tile id="534"><animation><frame tileid="534" duration="70"/><frame tileid="1009" duration="70"/><frame tileid="1010" duration="70"/><frame tileid="1011" duration="70"/><frame tileid="1012" duration="70"/></animation></tile>
 <tile id="536"><animation><frame tileid="536" duration="70"/><frame tileid="1025" duration="70"/><frame tileid="1026" duration="70"/><frame tileid="1027" duration="70"/><frame tileid="1028" duration="70"/></animation></tile>
 <tile id="537"><animation><frame tileid="537" duration="70"/><frame tileid="1037" duration="70"/><frame tileid="1038" duration="70"/><frame tileid="1039" duration="70"/><frame tileid="1040" duration="70"/></animation></tile>
 <tile id="539"><animation><frame tileid="539" duration="70"/><frame tileid="1051" duration="70"/><frame tileid="1052" duration="70"/><frame tileid="1053" duration="70"/><frame tileid="1054" duration="70"/></animation></tile>
 <tile id="540"><animation><frame tileid="540" duration="45"/><frame tileid="980" duration="45"/><frame tileid="981" duration="45"/><frame tileid="982" duration="45"/><frame tileid="983" duration="45"/><frame tileid="984" duration="45"/></animation></tile>
 <tile id="541"><animation><frame tileid="541" duration="45"/><frame tileid="990" duration="45"/><frame tileid="991" duration="45"/><frame tileid="992" duration="45"/><frame tileid="993" duration="45"/><frame tileid="994" duration="45"/></animation></tile>
 <tile id="555"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="558"><animation><frame tileid="558" duration="55"/><frame tileid="686" duration="55"/><frame tileid="687" duration="55"/><frame tileid="688" duration="55"/><frame tileid="689" duration="55"/><frame tileid="690" duration="55"/><frame tileid="691" duration="55"/><frame tileid="692" duration="55"/></animation></tile>
 <tile id="559"><animation><frame tileid="559" duration="55"/><frame tileid="714" duration="55"/><frame tileid="715" duration="55"/><frame tileid="716" duration="55"/><frame tileid="717" duration="55"/><frame tileid="718" duration="55"/><frame tileid="719" duration="55"/><frame tileid="720" duration="55"/></animation></tile>
 <tile id="560"><animation><frame tileid="560" duration="55"/><frame tileid="742" duration="55"/><frame tileid="743" duration="55"/><frame tileid="744" duration="55"/><frame tileid="745" duration="55"/><frame tileid="746" duration="55"/><frame tileid="747" duration="55"/><frame tileid="748" duration="55"/></animation></tile>
 <tile id="561"><animation><frame tileid="561" duration="55"/><frame tileid="770" duration="55"/><frame tileid="771" duration="55"/><frame tileid="772" duration="55"/><frame tileid="773" duration="55"/><frame tileid="774" duration="55"/><frame tileid="775" duration="55"/><frame tileid="776" duration="55"/></animation></tile>
 <tile id="562"><animation><frame tileid="562" duration="55"/><frame tileid="798" duration="55"/><frame tileid="799" duration="55"/><frame tileid="800" duration="55"/><frame tileid="801" duration="55"/><frame tileid="802" duration="55"/><frame tileid="803" duration="55"/><frame tileid="804" duration="55"/></animation></tile>
 <tile id="563"><animation><frame tileid="563" duration="55"/><frame tileid="826" duration="55"/><frame tileid="827" duration="55"/><frame tileid="828" duration="55"/><frame tileid="829" duration="55"/><frame tileid="830" duration="55"/><frame tileid="831" duration="55"/><frame tileid="832" duration="55"/></animation></tile>
 <tile id="564"><animation><frame tileid="564" duration="55"/><frame tileid="854" duration="55"/><frame tileid="855" duration="55"/><frame tileid="856" duration="55"/><frame tileid="857" duration="55"/><frame tileid="858" duration="55"/><frame tileid="859" duration="55"/><frame tileid="860" duration="55"/></animation></tile>
 <tile id="565"><animation><frame tileid="565" duration="55"/><frame tileid="882" duration="55"/><frame tileid="883" duration="55"/><frame tileid="884" duration="55"/><frame tileid="885" duration="55"/><frame tileid="886" duration="55"/><frame tileid="887" duration="55"/><frame tileid="888" duration="55"/></animation></tile>
 <tile id="566"><animation><frame tileid="566" duration="70"/><frame tileid="1013" duration="70"/><frame tileid="1014" duration="70"/><frame tileid="1015" duration="70"/><frame tileid="1016" duration="70"/></animation></tile>
 <tile id="568"><animation><frame tileid="568" duration="70"/><frame tileid="1029" duration="70"/><frame tileid="1030" duration="70"/><frame tileid="1029" duration="70"/><frame tileid="1031" duration="70"/></animation></tile>
 <tile id="569"><animation><frame tileid="569" duration="70"/><frame tileid="1041" duration="70"/><frame tileid="1041" duration="70"/><frame tileid="1041" duration="70"/><frame tileid="1042" duration="70"/></animation></tile>
 <tile id="571"><animation><frame tileid="571" duration="70"/><frame tileid="1055" duration="70"/><frame tileid="1056" duration="70"/><frame tileid="1057" duration="70"/><frame tileid="1058" duration="70"/></animation></tile>
 <tile id="573"><animation><frame tileid="573" duration="75"/><frame tileid="901" duration="75"/><frame tileid="902" duration="75"/><frame tileid="902" duration="75"/><frame tileid="902" duration="75"/><frame tileid="903" duration="75"/></animation></tile>
 <tile id="574"><animation><frame tileid="574" duration="75"/><frame tileid="574" duration="75"/><frame tileid="574" duration="75"/><frame tileid="574" duration="75"/><frame tileid="909" duration="75"/><frame tileid="910" duration="75"/></animation></tile>
 <tile id="575"><animation><frame tileid="575" duration="75"/><frame tileid="916" duration="75"/><frame tileid="917" duration="75"/><frame tileid="575" duration="75"/><frame tileid="918" duration="75"/><frame tileid="919" duration="75"/></animation></tile>
 <tile id="576"><animation><frame tileid="576" duration="110"/><frame tileid="935" duration="110"/><frame tileid="936" duration="110"/><frame tileid="937" duration="110"/><frame tileid="938" duration="110"/><frame tileid="939" duration="110"/></animation></tile>
 <tile id="577"><animation><frame tileid="577" duration="110"/><frame tileid="945" duration="110"/><frame tileid="946" duration="110"/><frame tileid="947" duration="110"/><frame tileid="948" duration="110"/><frame tileid="949" duration="110"/></animation></tile>
 <tile id="578"><animation><frame tileid="578" duration="110"/><frame tileid="955" duration="110"/><frame tileid="956" duration="110"/><frame tileid="957" duration="110"/><frame tileid="958" duration="110"/><frame tileid="959" duration="110"/></animation></tile>
 <tile id="579"><animation><frame tileid="579" duration="110"/><frame tileid="965" duration="110"/><frame tileid="966" duration="110"/><frame tileid="967" duration="110"/><frame tileid="968" duration="110"/><frame tileid="969" duration="110"/></animation></tile>
 <tile id="583"><objectgroup draworder="index"><object id="1" x="2" y="9" width="21" height="16"/></objectgroup></tile>
 <tile id="587"><animation><frame tileid="587" duration="240"/><frame tileid="995" duration="240"/><frame tileid="996" duration="240"/><frame tileid="997" duration="240"/></animation></tile>
 <tile id="588"><animation><frame tileid="588" duration="240"/><frame tileid="1001" duration="240"/><frame tileid="1001" duration="240"/><frame tileid="588" duration="240"/></animation></tile>
 <tile id="590"><animation><frame tileid="590" duration="55"/><frame tileid="693" duration="55"/><frame tileid="694" duration="55"/><frame tileid="695" duration="55"/><frame tileid="696" duration="55"/><frame tileid="697" duration="55"/><frame tileid="698" duration="55"/><frame tileid="699" duration="55"/></animation></tile>
 <tile id="591"><animation><frame tileid="591" duration="55"/><frame tileid="721" duration="55"/><frame tileid="722" duration="55"/><frame tileid="723" duration="55"/><frame tileid="724" duration="55"/><frame tileid="725" duration="55"/><frame tileid="726" duration="55"/><frame tileid="727" duration="55"/></animation></tile>
 <tile id="592"><animation><frame tileid="592" duration="55"/><frame tileid="749" duration="55"/><frame tileid="750" duration="55"/><frame tileid="751" duration="55"/><frame tileid="752" duration="55"/><frame tileid="753" duration="55"/><frame tileid="754" duration="55"/><frame tileid="755" duration="55"/></animation></tile>
 <tile id="593"><animation><frame tileid="593" duration="55"/><frame tileid="777" duration="55"/><frame tileid="778" duration="55"/><frame tileid="779" duration="55"/><frame tileid="780" duration="55"/><frame tileid="781" duration="55"/><frame tileid="782" duration="55"/><frame tileid="783" duration="55"/></animation></tile>
 <tile id="594"><animation><frame tileid="594" duration="55"/><frame tileid="805" duration="55"/><frame tileid="806" duration="55"/><frame tileid="807" duration="55"/><frame tileid="808" duration="55"/><frame tileid="809" duration="55"/><frame tileid="810" duration="55"/><frame tileid="811" duration="55"/></animation></tile>
 <tile id="595"><animation><frame tileid="595" duration="55"/><frame tileid="833" duration="55"/><frame tileid="834" duration="55"/><frame tileid="835" duration="55"/><frame tileid="836" duration="55"/><frame tileid="837" duration="55"/><frame tileid="838" duration="55"/><frame tileid="839" duration="55"/></animation></tile>
 <tile id="596"><animation><frame tileid="596" duration="55"/><frame tileid="861" duration="55"/><frame tileid="862" duration="55"/><frame tileid="863" duration="55"/><frame tileid="864" duration="55"/><frame tileid="865" duration="55"/><frame tileid="866" duration="55"/><frame tileid="867" duration="55"/></animation></tile>
 <tile id="597"><animation><frame tileid="597" duration="55"/><frame tileid="889" duration="55"/><frame tileid="890" duration="55"/><frame tileid="891" duration="55"/><frame tileid="892" duration="55"/><frame tileid="893" duration="55"/><frame tileid="894" duration="55"/><frame tileid="895" duration="55"/></animation></tile>
 <tile id="600"><animation><frame tileid="600" duration="70"/><frame tileid="1032" duration="70"/><frame tileid="1032" duration="70"/><frame tileid="1032" duration="70"/><frame tileid="1032" duration="70"/></animation></tile>
 <tile id="604"><animation><frame tileid="604" duration="75"/><frame tileid="896" duration="75"/><frame tileid="897" duration="75"/><frame tileid="898" duration="75"/><frame tileid="899" duration="75"/><frame tileid="900" duration="75"/></animation></tile>
 <tile id="605"><animation><frame tileid="605" duration="75"/><frame tileid="904" duration="75"/><frame tileid="905" duration="75"/><frame tileid="906" duration="75"/><frame tileid="907" duration="75"/><frame tileid="908" duration="75"/></animation></tile>
 <tile id="606"><animation><frame tileid="606" duration="75"/><frame tileid="911" duration="75"/><frame tileid="912" duration="75"/><frame tileid="913" duration="75"/><frame tileid="914" duration="75"/><frame tileid="915" duration="75"/></animation></tile>
 <tile id="607"><animation><frame tileid="607" duration="75"/><frame tileid="920" duration="75"/><frame tileid="921" duration="75"/><frame tileid="922" duration="75"/><frame tileid="923" duration="75"/><frame tileid="924" duration="75"/></animation></tile>
 <tile id="608"><animation><frame tileid="608" duration="110"/><frame tileid="940" duration="110"/><frame tileid="941" duration="110"/><frame tileid="942" duration="110"/><frame tileid="943" duration="110"/><frame tileid="944" duration="110"/></animation></tile>
 <tile id="609"><animation><frame tileid="609" duration="110"/><frame tileid="950" duration="110"/><frame tileid="951" duration="110"/><frame tileid="952" duration="110"/><frame tileid="953" duration="110"/><frame tileid="954" duration="110"/></animation></tile>
 <tile id="610"><animation><frame tileid="610" duration="110"/><frame tileid="960" duration="110"/><frame tileid="961" duration="110"/><frame tileid="962" duration="110"/><frame tileid="963" duration="110"/><frame tileid="964" duration="110"/></animation></tile>
 <tile id="611"><animation><frame tileid="611" duration="110"/><frame tileid="970" duration="110"/><frame tileid="971" duration="110"/><frame tileid="972" duration="110"/><frame tileid="973" duration="110"/><frame tileid="974" duration="110"/></animation></tile>
 <tile id="619"><animation><frame tileid="619" duration="240"/><frame tileid="998" duration="240"/><frame tileid="999" duration="240"/><frame tileid="1000" duration="240"/></animation></tile>
 <tile id="620"><animation><frame tileid="620" duration="240"/><frame tileid="1002" duration="240"/><frame tileid="1003" duration="240"/><frame tileid="1004" duration="240"/></animation></tile>
 <tile id="627"><animation><frame tileid="627" duration="110"/><frame tileid="1059" duration="110"/><frame tileid="1060" duration="110"/><frame tileid="1061" duration="110"/><frame tileid="1062" duration="110"/><frame tileid="1063" duration="110"/></animation></tile>
 <tile id="628"><animation><frame tileid="628" duration="110"/><frame tileid="1069" duration="110"/><frame tileid="1070" duration="110"/><frame tileid="1071" duration="110"/><frame tileid="1072" duration="110"/><frame tileid="1073" duration="110"/></animation></tile>
 <tile id="629"><animation><frame tileid="629" duration="110"/><frame tileid="1079" duration="110"/><frame tileid="1080" duration="110"/><frame tileid="1081" duration="110"/><frame tileid="1082" duration="110"/><frame tileid="1083" duration="110"/></animation></tile>
 <tile id="630"><animation><frame tileid="630" duration="110"/><frame tileid="1089" duration="110"/><frame tileid="1090" duration="110"/><frame tileid="1091" duration="110"/><frame tileid="1092" duration="110"/><frame tileid="1093" duration="110"/></animation></tile>
 <tile id="633"><animation><frame tileid="633" duration="110"/><frame tileid="925" duration="110"/><frame tileid="926" duration="110"/><frame tileid="927" duration="110"/><frame tileid="928" duration="110"/><frame tileid="929" duration="110"/></animation></tile>
 <tile id="634"><animation><frame tileid="634" duration="110"/><frame tileid="930" duration="110"/><frame tileid="931" duration="110"/><frame tileid="932" duration="110"/><frame tileid="933" duration="110"/><frame tileid="934" duration="110"/></animation></tile>
 <tile id="635"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="636"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="637"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="638"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="640"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="641"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="642"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="659"><animation><frame tileid="659" duration="110"/><frame tileid="1064" duration="110"/><frame tileid="1065" duration="110"/><frame tileid="1066" duration="110"/><frame tileid="1067" duration="110"/><frame tileid="1068" duration="110"/></animation></tile>
 <tile id="660"><animation><frame tileid="660" duration="110"/><frame tileid="1074" duration="110"/><frame tileid="1075" duration="110"/><frame tileid="1076" duration="110"/><frame tileid="1077" duration="110"/><frame tileid="1078" duration="110"/></animation></tile>
 <tile id="661"><animation><frame tileid="661" duration="110"/><frame tileid="1084" duration="110"/><frame tileid="1085" duration="110"/><frame tileid="1086" duration="110"/><frame tileid="1087" duration="110"/><frame tileid="1088" duration="110"/></animation></tile>
 <tile id="662"><animation><frame tileid="662" duration="110"/><frame tileid="1094" duration="110"/><frame tileid="1095" duration="110"/><frame tileid="1096" duration="110"/><frame tileid="1097" duration="110"/><frame tileid="1098" duration="110"/></animation></tile>
</tileset>
