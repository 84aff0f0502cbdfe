<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="falls" tilewidth="25" tileheight="25" tilecount="800" columns="32">
 <image source="falls.png" width="800" height="625"/>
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
 <tile id="141"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object></objectgroup></tile>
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
 <tile id="152"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="153"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="154"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="155"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="156"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="157"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="158"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="159"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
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
 <tile id="174"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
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
 <tile id="198"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="199"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="200"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="201"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="202"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="203"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="204"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object></objectgroup></tile>
 <tile id="205"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object></objectgroup></tile>
 <tile id="206"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object></objectgroup></tile>
 <tile id="207"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object></objectgroup></tile>
 <tile id="208"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object></objectgroup></tile>
 <tile id="209"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object></objectgroup></tile>
 <tile id="210"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="211"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="212"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="213"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="214"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="215"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="216"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="217"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object></objectgroup></tile>
 <tile id="218"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object></objectgroup></tile>
 <tile id="219"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="220"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="221"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="222"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="223"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="224"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="225"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="226"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="227"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="228"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="229"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="230"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="231"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="232"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="233"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="234"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="235"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="236"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="237"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="238"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="239"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="240"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="462"><animation><frame tileid="462" duration="55"/><frame tileid="576" duration="55"/><frame tileid="577" duration="55"/><frame tileid="578" duration="55"/><frame tileid="579" duration="55"/><frame tileid="580" duration="55"/><frame tileid="581" duration="55"/><frame tileid="582" duration="55"/></animation></tile>
 <tile id="463"><animation><frame tileid="463" duration="55"/><frame tileid="604" duration="55"/><frame tileid="605" duration="55"/><frame tileid="606" duration="55"/><frame tileid="607" duration="55"/><frame tileid="608" duration="55"/><frame tileid="609" duration="55"/><frame tileid="610" duration="55"/></animation></tile>
 <tile id="464"><animation><frame tileid="464" duration="55"/><frame tileid="632" duration="55"/><frame tileid="633" duration="55"/><frame tileid="634" duration="55"/><frame tileid="635" duration="55"/><frame tileid="636" duration="55"/><frame tileid="637" duration="55"/><frame tileid="638" duration="55"/></animation></tile>
 <tile id="465"><animation><frame tileid="465" duration="55"/><frame tileid="660" duration="55"/><frame tileid="661" duration="55"/><frame tileid="662" duration="55"/><frame tileid="663" duration="55"/><frame tileid="664" duration="55"/><frame tileid="665" duration="55"/><frame tileid="666" duration="55"/></animation></tile>
 <tile id="467"><animation><frame tileid="467" duration="75"/><frame tileid="693" duration="75"/><frame tileid="694" duration="75"/><frame tileid="694" duration="75"/><frame tileid="694" duration="75"/><frame tileid="695" duration="75"/></animation></tile>
 <tile id="468"><animation><frame tileid="468" duration="75"/><frame tileid="468" duration="75"/><frame tileid="468" duration="75"/><frame tileid="468" duration="75"/><frame tileid="701" duration="75"/><frame tileid="702" duration="75"/></animation></tile>
 <tile id="469"><animation><frame tileid="469" duration="75"/><frame tileid="708" duration="75"/><frame tileid="709" duration="75"/><frame tileid="469" duration="75"/><frame tileid="710" duration="75"/><frame tileid="711" duration="75"/></animation></tile>
 <tile id="470"><animation><frame tileid="470" duration="110"/><frame tileid="727" duration="110"/><frame tileid="728" duration="110"/><frame tileid="729" duration="110"/><frame tileid="730" duration="110"/><frame tileid="731" duration="110"/></animation></tile>
 <tile id="471"><animation><frame tileid="471" duration="110"/><frame tileid="737" duration="110"/><frame tileid="738" duration="110"/><frame tileid="739" duration="110"/><frame tileid="740" duration="110"/><frame tileid="741" duration="110"/></animation></tile>
 <tile id="472"><animation><frame tileid="472" duration="110"/><frame tileid="747" duration="110"/><frame tileid="748" duration="110"/><frame tileid="749" duration="110"/><frame tileid="750" duration="110"/><frame tileid="751" duration="110"/></animation></tile>
 <tile id="473"><animation><frame tileid="473" duration="110"/><frame tileid="757" duration="110"/><frame tileid="758" duration="110"/><frame tileid="759" duration="110"/><frame tileid="760" duration="110"/><frame tileid="761" duration="110"/></animation></tile>
 <tile id="474"><animation><frame tileid="474" duration="45"/><frame tileid="767" duration="45"/><frame tileid="768" duration="45"/><frame tileid="769" duration="45"/><frame tileid="770" duration="45"/><frame tileid="771" duration="45"/></animation></tile>
 <tile id="475"><animation><frame tileid="475" duration="45"/><frame tileid="777" duration="45"/><frame tileid="778" duration="45"/><frame tileid="779" duration="45"/><frame tileid="780" duration="45"/><frame tileid="781" duration="45"/></animation></tile>
 <tile id="476"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="494"><animation><frame tileid="494" duration="55"/><frame tileid="583" duration="55"/><frame tileid="584" duration="55"/><frame tileid="585" duration="55"/><frame tileid="586" duration="55"/><frame tileid="587" duration="55"/><frame tileid="588" duration="55"/><frame tileid="589" duration="55"/></animation></tile>
 <tile id="495"><animation><frame tileid="495" duration="55"/><frame tileid="611" duration="55"/><frame tileid="612" duration="55"/><frame tileid="613" duration="55"/><frame tileid="614" duration="55"/><frame tileid="615" duration="55"/><frame tileid="616" duration="55"/><frame tileid="617" duration="55"/></animation></tile>
 <tile id="496"><animation><frame tileid="496" duration="55"/><frame tileid="639" duration="55"/><frame tileid="640" duration="55"/><frame tileid="641" duration="55"/><frame tileid="642" duration="55"/><frame tileid="643" duration="55"/><frame tileid="644" duration="55"/><frame tileid="645" duration="55"/></animation></tile>
 <tile id="497"><animation><frame tileid="497" duration="55"/><frame tileid="667" duration="55"/><frame tileid="668" duration="55"/><frame tileid="669" duration="55"/><frame tileid="670" duration="55"/><frame tileid="671" duration="55"/><frame tileid="672" duration="55"/><frame tileid="673" duration="55"/></animation></tile>
 <tile id="498"><animation><frame tileid="498" duration="75"/><frame tileid="688" duration="75"/><frame tileid="689" duration="75"/><frame tileid="690" duration="75"/><frame tileid="691" duration="75"/><frame tileid="692" duration="75"/></animation></tile>
 <tile id="499"><animation><frame tileid="499" duration="75"/><frame tileid="696" duration="75"/><frame tileid="697" duration="75"/><frame tileid="698" duration="75"/><frame tileid="699" duration="75"/><frame tileid="700" duration="75"/></animation></tile>
 <tile id="500"><animation><frame tileid="500" duration="75"/><frame tileid="703" duration="75"/><frame tileid="704" duration="75"/><frame tileid="705" duration="75"/><frame tileid="706" duration="75"/><frame tileid="707" duration="75"/></animation></tile>
 <tile id="501"><animation><frame tileid="501" duration="75"/><frame tileid="712" duration="75"/><frame tileid="713" duration="75"/><frame tileid="714" duration="75"/><frame tileid="715" duration="75"/><frame tileid="716" duration="75"/></animation></tile>
 <tile id="502"><animation><frame tileid="502" duration="110"/><frame tileid="732" duration="110"/><frame tileid="733" duration="110"/><frame tileid="734" duration="110"/><frame tileid="735" duration="110"/><frame tileid="736" duration="110"/></animation></tile>
 <tile id="503"><animation><frame tileid="503" duration="110"/><frame tileid="742" duration="110"/><frame tileid="743" duration="110"/><frame tileid="744" duration="110"/><frame tileid="745" duration="110"/><frame tileid="746" duration="110"/></animation></tile>
 <tile id="504"><animation><frame tileid="504" duration="110"/><frame tileid="752" duration="110"/><frame tileid="753" duration="110"/><frame tileid="754" duration="110"/><frame tileid="755" duration="110"/><frame tileid="756" duration="110"/></animation></tile>
 <tile id="505"><animation><frame tileid="505" duration="110"/><frame tileid="762" duration="110"/><frame tileid="763" duration="110"/><frame tileid="764" duration="110"/><frame tileid="765" duration="110"/><frame tileid="766" duration="110"/></animation></tile>
 <tile id="506"><animation><frame tileid="506" duration="45"/><frame tileid="772" duration="45"/><frame tileid="773" duration="45"/><frame tileid="774" duration="45"/><frame tileid="775" duration="45"/><frame tileid="776" duration="45"/></animation></tile>
 <tile id="507"><animation><frame tileid="507" duration="45"/><frame tileid="782" duration="45"/><frame tileid="783" duration="45"/><frame tileid="784" duration="45"/><frame tileid="785" duration="45"/><frame tileid="786" duration="45"/></animation></tile>
 <tile id="508"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="526"><animation><frame tileid="526" duration="55"/><frame tileid="590" duration="55"/><frame tileid="591" duration="55"/><frame tileid="592" duration="55"/><frame tileid="593" duration="55"/><frame tileid="594" duration="55"/><frame tileid="595" duration="55"/><frame tileid="596" duration="55"/></animation></tile>
 <tile id="527"><animation><frame tileid="527" duration="55"/><frame tileid="618" duration="55"/><frame tileid="619" duration="55"/><frame tileid="620" duration="55"/><frame tileid="621" duration="55"/><frame tileid="622" duration="55"/><frame tileid="623" duration="55"/><frame tileid="624" duration="55"/></animation></tile>
 <tile id="528"><animation><frame tileid="528" duration="55"/><frame tileid="646" duration="55"/><frame tileid="647" duration="55"/><frame tileid="648" duration="55"/><frame tileid="649" duration="55"/><frame tileid="650" duration="55"/><frame tileid="651" duration="55"/><frame tileid="652" duration="55"/></animation></tile>
 <tile id="529"><animation><frame tileid="529" duration="55"/><frame tileid="674" duration="55"/><frame tileid="675" duration="55"/><frame tileid="676" duration="55"/><frame tileid="677" duration="55"/><frame tileid="678" duration="55"/><frame tileid="679" duration="55"/><frame tileid="680" duration="55"/></animation></tile>
 <tile id="530"><animation><frame tileid="530" duration="240"/><frame tileid="787" duration="240"/><frame tileid="788" duration="240"/><frame tileid="789" duration="240"/></animation></tile>
 <tile id="531"><animation><frame tileid="531" duration="240"/><frame tileid="793" duration="240"/><frame tileid="793" duration="240"/><frame tileid="531" duration="240"/></animation></tile>
 <tile id="537"><animation><frame tileid="537" duration="110"/><frame tileid="717" duration="110"/><frame tileid="718" duration="110"/><frame tileid="719" duration="110"/><frame tileid="720" duration="110"/><frame tileid="721" duration="110"/></animation></tile>
 <tile id="538"><animation><frame tileid="538" duration="110"/><frame tileid="722" duration="110"/><frame tileid="723" duration="110"/><frame tileid="724" duration="110"/><frame tileid="725" duration="110"/><frame tileid="726" duration="110"/></animation></tile>
 <tile id="539"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="540"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="541"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="542"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="544"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="545"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="546"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="558"><animation><frame tileid="558" duration="55"/><frame tileid="597" duration="55"/><frame tileid="598" duration="55"/><frame tileid="599" duration="55"/><frame tileid="600" duration="55"/><frame tileid="601" duration="55"/><frame tileid="602" duration="55"/><frame tileid="603" duration="55"/></animation></tile>
 <tile id="559"><animation><frame tileid="559" duration="55"/><frame tileid="625" duration="55"/><frame tileid="626" duration="55"/><frame tileid="627" duration="55"/><frame tileid="628" duration="55"/><frame tileid="629" duration="55"/><frame tileid="630" duration="55"/><frame tileid="631" duration="55"/></animation></tile>
 <tile id="560"><animation><frame tileid="560" duration="55"/><frame tileid="653" duration="55"/><frame tileid="654" duration="55"/><frame tileid="655" duration="55"/><frame tileid="656" duration="55"/><frame tileid="657" duration="55"/><frame tileid="658" duration="55"/><frame tileid="659" duration="55"/></animation></tile>
 <tile id="561"><animation><frame tileid="561" duration="55"/><frame tileid="681" duration="55"/><frame tileid="682" duration="55"/><frame tileid="683" duration="55"/><frame tileid="684" duration="55"/><frame tileid="685" duration="55"/><frame tileid="686" duration="55"/><frame tileid="687" duration="55"/></animation></tile>
 <tile id="562"><animation><frame tileid="562" duration="240"/><frame tileid="790" duration="240"/><frame tileid="791" duration="240"/><frame tileid="792" duration="240"/></animation></tile>
 <tile id="563"><animation><frame tileid="563" duration="240"/><frame tileid="794" duration="240"/><frame tileid="795" duration="240"/><frame tileid="796" duration="240"/></animation></tile>
</tileset>
