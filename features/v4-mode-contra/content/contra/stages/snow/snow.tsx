<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="snow" tilewidth="25" tileheight="25" tilecount="800" columns="32">
 <image source="snow.png" width="800" height="625"/>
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
 <tile id="78"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="79"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="80"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="81"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="82"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="83"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="84"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="85"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="86"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object></objectgroup></tile>
 <tile id="87"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object></objectgroup></tile>
 <tile id="88"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object></objectgroup></tile>
 <tile id="89"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object></objectgroup></tile>
 <tile id="90"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object></objectgroup></tile>
 <tile id="91"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object></objectgroup></tile>
 <tile id="92"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object></objectgroup></tile>
 <tile id="93"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object></objectgroup></tile>
 <tile id="94"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object></objectgroup></tile>
 <tile id="95"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object></objectgroup></tile>
 <tile id="96"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,25 25,12.5 25,25"/></object></objectgroup></tile>
 <tile id="97"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object></objectgroup></tile>
 <tile id="98"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object></objectgroup></tile>
 <tile id="99"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object></objectgroup></tile>
 <tile id="100"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object></objectgroup></tile>
 <tile id="101"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object></objectgroup></tile>
 <tile id="102"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="103"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="104"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="105"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="106"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="107"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="108"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="109"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="110"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="111"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="112"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="113"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="114"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="115"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object></objectgroup></tile>
 <tile id="116"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object></objectgroup></tile>
 <tile id="117"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object></objectgroup></tile>
 <tile id="118"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object></objectgroup></tile>
 <tile id="119"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object></objectgroup></tile>
 <tile id="120"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,0 25,25 0,25"/></object></objectgroup></tile>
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
 <tile id="159"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="160"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="161"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="162"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="163"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object></objectgroup></tile>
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
 <tile id="239"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="240"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="241"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="242"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="243"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="244"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="245"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="246"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="247"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="248"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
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
 <tile id="269"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="270"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="271"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="272"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="273"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="274"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="275"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="276"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="277"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="278"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="279"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="280"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="281"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="282"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="283"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="284"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="285"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="286"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="287"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="288"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="289"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="290"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="291"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="292"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="293"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="294"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="295"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="296"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="297"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="298"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="299"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="300"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="301"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="302"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="303"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="304"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="305"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="306"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="307"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="308"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="309"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="310"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="311"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="312"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="313"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="314"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="315"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,0 25,12.5 25,25 0,25"/></object></objectgroup></tile>
 <tile id="351"><animation><frame tileid="351" duration="420"/><frame tileid="704" duration="420"/></animation></tile>
 <tile id="447"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="511"><objectgroup draworder="index"><object id="1" x="2" y="10" width="21" height="15"/></objectgroup></tile>
 <tile id="531"><animation><frame tileid="531" duration="600"/><frame tileid="705" duration="600"/></animation></tile>
 <tile id="532"><animation><frame tileid="532" duration="600"/><frame tileid="706" duration="600"/></animation></tile>
 <tile id="539"><animation><frame tileid="539" duration="45"/><frame tileid="721" duration="45"/><frame tileid="722" duration="45"/><frame tileid="722" duration="45"/><frame tileid="722" duration="45"/><frame tileid="722" duration="45"/><frame tileid="722" duration="45"/><frame tileid="723" duration="45"/></animation></tile>
 <tile id="540"><animation><frame tileid="540" duration="45"/><frame tileid="540" duration="45"/><frame tileid="540" duration="45"/><frame tileid="540" duration="45"/><frame tileid="540" duration="45"/><frame tileid="735" duration="45"/><frame tileid="736" duration="45"/><frame tileid="737" duration="45"/></animation></tile>
 <tile id="541"><animation><frame tileid="541" duration="45"/><frame tileid="541" duration="45"/><frame tileid="541" duration="45"/><frame tileid="749" duration="45"/><frame tileid="750" duration="45"/><frame tileid="751" duration="45"/><frame tileid="541" duration="45"/><frame tileid="541" duration="45"/></animation></tile>
 <tile id="542"><animation><frame tileid="542" duration="45"/><frame tileid="763" duration="45"/><frame tileid="764" duration="45"/><frame tileid="765" duration="45"/><frame tileid="542" duration="45"/><frame tileid="542" duration="45"/><frame tileid="542" duration="45"/><frame tileid="542" duration="45"/></animation></tile>
 <tile id="552"><animation><frame tileid="552" duration="70"/><frame tileid="715" duration="70"/><frame tileid="716" duration="70"/><frame tileid="717" duration="70"/></animation></tile>
 <tile id="553"><animation><frame tileid="553" duration="70"/><frame tileid="718" duration="70"/><frame tileid="719" duration="70"/><frame tileid="720" duration="70"/></animation></tile>
 <tile id="554"><objectgroup draworder="index"><object id="1" x="0" y="14" width="25" height="11"/></objectgroup><animation><frame tileid="554" duration="120"/><frame tileid="777" duration="120"/><frame tileid="778" duration="120"/><frame tileid="779" duration="120"/><frame tileid="780" duration="120"/><frame tileid="781" duration="120"/></animation></tile>
 <tile id="555"><objectgroup draworder="index"><object id="1" x="0" y="14" width="25" height="11"/></objectgroup><animation><frame tileid="555" duration="120"/><frame tileid="787" duration="120"/><frame tileid="788" duration="120"/><frame tileid="789" duration="120"/><frame tileid="790" duration="120"/><frame tileid="791" duration="120"/></animation></tile>
 <tile id="571"><animation><frame tileid="571" duration="45"/><frame tileid="571" duration="45"/><frame tileid="571" duration="45"/><frame tileid="724" duration="45"/><frame tileid="725" duration="45"/><frame tileid="726" duration="45"/><frame tileid="727" duration="45"/><frame tileid="571" duration="45"/></animation></tile>
 <tile id="572"><animation><frame tileid="572" duration="45"/><frame tileid="738" duration="45"/><frame tileid="739" duration="45"/><frame tileid="740" duration="45"/><frame tileid="741" duration="45"/><frame tileid="572" duration="45"/><frame tileid="572" duration="45"/><frame tileid="572" duration="45"/></animation></tile>
 <tile id="573"><animation><frame tileid="573" duration="45"/><frame tileid="752" duration="45"/><frame tileid="753" duration="45"/><frame tileid="754" duration="45"/><frame tileid="754" duration="45"/><frame tileid="754" duration="45"/><frame tileid="754" duration="45"/><frame tileid="755" duration="45"/></animation></tile>
 <tile id="574"><animation><frame tileid="574" duration="45"/><frame tileid="766" duration="45"/><frame tileid="766" duration="45"/><frame tileid="766" duration="45"/><frame tileid="766" duration="45"/><frame tileid="767" duration="45"/><frame tileid="768" duration="45"/><frame tileid="769" duration="45"/></animation></tile>
 <tile id="586"><objectgroup draworder="index"><object id="1" x="0" y="14" width="25" height="11"/></objectgroup><animation><frame tileid="586" duration="120"/><frame tileid="782" duration="120"/><frame tileid="783" duration="120"/><frame tileid="784" duration="120"/><frame tileid="785" duration="120"/><frame tileid="786" duration="120"/></animation></tile>
 <tile id="587"><objectgroup draworder="index"><object id="1" x="0" y="14" width="25" height="11"/></objectgroup><animation><frame tileid="587" duration="120"/><frame tileid="792" duration="120"/><frame tileid="793" duration="120"/><frame tileid="794" duration="120"/><frame tileid="795" duration="120"/><frame tileid="796" duration="120"/></animation></tile>
 <tile id="603"><animation><frame tileid="603" duration="45"/><frame tileid="728" duration="45"/><frame tileid="729" duration="45"/><frame tileid="730" duration="45"/><frame tileid="731" duration="45"/><frame tileid="731" duration="45"/><frame tileid="731" duration="45"/><frame tileid="731" duration="45"/></animation></tile>
 <tile id="604"><animation><frame tileid="604" duration="45"/><frame tileid="742" duration="45"/><frame tileid="743" duration="45"/><frame tileid="743" duration="45"/><frame tileid="743" duration="45"/><frame tileid="743" duration="45"/><frame tileid="744" duration="45"/><frame tileid="745" duration="45"/></animation></tile>
 <tile id="605"><animation><frame tileid="605" duration="45"/><frame tileid="605" duration="45"/><frame tileid="605" duration="45"/><frame tileid="605" duration="45"/><frame tileid="756" duration="45"/><frame tileid="757" duration="45"/><frame tileid="758" duration="45"/><frame tileid="759" duration="45"/></animation></tile>
 <tile id="606"><animation><frame tileid="606" duration="45"/><frame tileid="606" duration="45"/><frame tileid="770" duration="45"/><frame tileid="771" duration="45"/><frame tileid="772" duration="45"/><frame tileid="773" duration="45"/><frame tileid="606" duration="45"/><frame tileid="606" duration="45"/></animation></tile>
 <tile id="618"><objectgroup draworder="index"><object id="1" x="0" y="14" width="25" height="11"/></objectgroup></tile>
 <tile id="619"><objectgroup draworder="index"><object id="1" x="0" y="14" width="25" height="11"/></objectgroup></tile>
 <tile id="635"><animation><frame tileid="635" duration="45"/><frame tileid="635" duration="45"/><frame tileid="635" duration="45"/><frame tileid="635" duration="45"/><frame tileid="635" duration="45"/><frame tileid="732" duration="45"/><frame tileid="733" duration="45"/><frame tileid="734" duration="45"/></animation></tile>
 <tile id="636"><animation><frame tileid="636" duration="45"/><frame tileid="636" duration="45"/><frame tileid="636" duration="45"/><frame tileid="746" duration="45"/><frame tileid="747" duration="45"/><frame tileid="748" duration="45"/><frame tileid="636" duration="45"/><frame tileid="636" duration="45"/></animation></tile>
 <tile id="637"><animation><frame tileid="637" duration="45"/><frame tileid="760" duration="45"/><frame tileid="761" duration="45"/><frame tileid="762" duration="45"/><frame tileid="637" duration="45"/><frame tileid="637" duration="45"/><frame tileid="637" duration="45"/><frame tileid="637" duration="45"/></animation></tile>
 <tile id="638"><animation><frame tileid="638" duration="45"/><frame tileid="774" duration="45"/><frame tileid="775" duration="45"/><frame tileid="775" duration="45"/><frame tileid="775" duration="45"/><frame tileid="775" duration="45"/><frame tileid="775" duration="45"/><frame tileid="776" duration="45"/></animation></tile>
 <tile id="642"><animation><frame tileid="642" duration="90"/><frame tileid="707" duration="90"/><frame tileid="708" duration="90"/></animation></tile>
 <tile id="643"><animation><frame tileid="643" duration="90"/><frame tileid="711" duration="90"/><frame tileid="712" duration="90"/></animation></tile>
 <tile id="659"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="660"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="661"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="674"><animation><frame tileid="674" duration="90"/><frame tileid="709" duration="90"/><frame tileid="710" duration="90"/></animation></tile>
 <tile id="675"><animation><frame tileid="675" duration="90"/><frame tileid="713" duration="90"/><frame tileid="714" duration="90"/></animation></tile>
</tileset>
