<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="base" tilewidth="25" tileheight="25" tilecount="992" columns="32">
 <image source="base.png" width="800" height="775"/>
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
 <tile id="180"><animation><frame tileid="180" duration="260"/><frame tileid="958" duration="260"/><frame tileid="180" duration="260"/><frame tileid="959" duration="260"/></animation></tile>
 <tile id="211"><animation><frame tileid="211" duration="260"/><frame tileid="211" duration="260"/><frame tileid="211" duration="260"/><frame tileid="953" duration="260"/></animation></tile>
 <tile id="212"><animation><frame tileid="212" duration="260"/><frame tileid="960" duration="260"/><frame tileid="212" duration="260"/><frame tileid="961" duration="260"/></animation></tile>
 <tile id="213"><animation><frame tileid="213" duration="260"/><frame tileid="965" duration="260"/><frame tileid="213" duration="260"/><frame tileid="213" duration="260"/></animation></tile>
 <tile id="223"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="243"><animation><frame tileid="243" duration="260"/><frame tileid="954" duration="260"/><frame tileid="955" duration="260"/><frame tileid="243" duration="260"/></animation></tile>
 <tile id="244"><animation><frame tileid="244" duration="260"/><frame tileid="962" duration="260"/><frame tileid="244" duration="260"/><frame tileid="963" duration="260"/></animation></tile>
 <tile id="245"><animation><frame tileid="245" duration="260"/><frame tileid="966" duration="260"/><frame tileid="966" duration="260"/><frame tileid="967" duration="260"/></animation></tile>
 <tile id="255"><animation><frame tileid="255" duration="120"/><frame tileid="970" duration="120"/><frame tileid="255" duration="120"/><frame tileid="971" duration="120"/></animation></tile>
 <tile id="275"><animation><frame tileid="275" duration="260"/><frame tileid="956" duration="260"/><frame tileid="957" duration="260"/><frame tileid="957" duration="260"/></animation></tile>
 <tile id="276"><animation><frame tileid="276" duration="260"/><frame tileid="276" duration="260"/><frame tileid="276" duration="260"/><frame tileid="964" duration="260"/></animation></tile>
 <tile id="277"><animation><frame tileid="277" duration="260"/><frame tileid="277" duration="260"/><frame tileid="968" duration="260"/><frame tileid="969" duration="260"/></animation></tile>
 <tile id="411"><animation><frame tileid="411" duration="380"/><frame tileid="945" duration="380"/></animation></tile>
 <tile id="412"><animation><frame tileid="412" duration="380"/><frame tileid="949" duration="380"/></animation></tile>
 <tile id="443"><animation><frame tileid="443" duration="380"/><frame tileid="946" duration="380"/></animation></tile>
 <tile id="444"><animation><frame tileid="444" duration="380"/><frame tileid="950" duration="380"/></animation></tile>
 <tile id="475"><animation><frame tileid="475" duration="380"/><frame tileid="947" duration="380"/></animation></tile>
 <tile id="476"><animation><frame tileid="476" duration="380"/><frame tileid="951" duration="380"/></animation></tile>
 <tile id="487"><animation><frame tileid="487" duration="70"/><frame tileid="870" duration="70"/><frame tileid="871" duration="70"/><frame tileid="872" duration="70"/></animation></tile>
 <tile id="488"><animation><frame tileid="488" duration="70"/><frame tileid="879" duration="70"/><frame tileid="880" duration="70"/><frame tileid="881" duration="70"/></animation></tile>
 <tile id="489"><animation><frame tileid="489" duration="70"/><frame tileid="888" duration="70"/><frame tileid="889" duration="70"/><frame tileid="890" duration="70"/></animation></tile>
 <tile id="490"><animation><frame tileid="490" duration="160"/><frame tileid="921" duration="160"/><frame tileid="922" duration="160"/><frame tileid="923" duration="160"/></animation></tile>
 <tile id="491"><animation><frame tileid="491" duration="160"/><frame tileid="929" duration="160"/><frame tileid="930" duration="160"/><frame tileid="931" duration="160"/></animation></tile>
 <tile id="492"><animation><frame tileid="492" duration="160"/><frame tileid="937" duration="160"/><frame tileid="938" duration="160"/><frame tileid="939" duration="160"/></animation></tile>
 <tile id="497"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="498"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="507"><animation><frame tileid="507" duration="380"/><frame tileid="948" duration="380"/></animation></tile>
 <tile id="508"><animation><frame tileid="508" duration="380"/><frame tileid="952" duration="380"/></animation></tile>
 <tile id="519"><animation><frame tileid="519" duration="70"/><frame tileid="873" duration="70"/><frame tileid="874" duration="70"/><frame tileid="875" duration="70"/></animation></tile>
 <tile id="520"><animation><frame tileid="520" duration="70"/><frame tileid="882" duration="70"/><frame tileid="883" duration="70"/><frame tileid="884" duration="70"/></animation></tile>
 <tile id="521"><animation><frame tileid="521" duration="70"/><frame tileid="891" duration="70"/><frame tileid="892" duration="70"/><frame tileid="893" duration="70"/></animation></tile>
 <tile id="522"><animation><frame tileid="522" duration="160"/><frame tileid="924" duration="160"/><frame tileid="925" duration="160"/><frame tileid="926" duration="160"/></animation></tile>
 <tile id="523"><animation><frame tileid="523" duration="160"/><frame tileid="932" duration="160"/><frame tileid="933" duration="160"/><frame tileid="934" duration="160"/></animation></tile>
 <tile id="524"><animation><frame tileid="524" duration="160"/><frame tileid="940" duration="160"/><frame tileid="941" duration="160"/><frame tileid="942" duration="160"/></animation></tile>
 <tile id="529"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="530"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="542"><objectgroup draworder="index"><object id="1" x="0" y="10" width="25" height="15"/></objectgroup><animation><frame tileid="542" duration="110"/><frame tileid="850" duration="110"/><frame tileid="851" duration="110"/><frame tileid="852" duration="110"/><frame tileid="853" duration="110"/><frame tileid="854" duration="110"/></animation></tile>
 <tile id="543"><objectgroup draworder="index"><object id="1" x="0" y="10" width="25" height="15"/></objectgroup><animation><frame tileid="543" duration="110"/><frame tileid="860" duration="110"/><frame tileid="861" duration="110"/><frame tileid="862" duration="110"/><frame tileid="863" duration="110"/><frame tileid="864" duration="110"/></animation></tile>
 <tile id="551"><animation><frame tileid="551" duration="70"/><frame tileid="876" duration="70"/><frame tileid="877" duration="70"/><frame tileid="878" duration="70"/></animation></tile>
 <tile id="552"><animation><frame tileid="552" duration="70"/><frame tileid="885" duration="70"/><frame tileid="886" duration="70"/><frame tileid="887" duration="70"/></animation></tile>
 <tile id="553"><animation><frame tileid="553" duration="70"/><frame tileid="894" duration="70"/><frame tileid="895" duration="70"/><frame tileid="896" duration="70"/></animation></tile>
 <tile id="554"><animation><frame tileid="554" duration="160"/><frame tileid="927" duration="160"/><frame tileid="928" duration="160"/><frame tileid="554" duration="160"/></animation></tile>
 <tile id="555"><animation><frame tileid="555" duration="160"/><frame tileid="935" duration="160"/><frame tileid="936" duration="160"/><frame tileid="555" duration="160"/></animation></tile>
 <tile id="556"><animation><frame tileid="556" duration="160"/><frame tileid="943" duration="160"/><frame tileid="944" duration="160"/><frame tileid="556" duration="160"/></animation></tile>
 <tile id="561"><animation><frame tileid="561" duration="40"/><frame tileid="905" duration="40"/><frame tileid="906" duration="40"/><frame tileid="907" duration="40"/><frame tileid="908" duration="40"/></animation></tile>
 <tile id="562"><animation><frame tileid="562" duration="40"/><frame tileid="913" duration="40"/><frame tileid="914" duration="40"/><frame tileid="915" duration="40"/><frame tileid="916" duration="40"/></animation></tile>
 <tile id="574"><objectgroup draworder="index"><object id="1" x="0" y="10" width="25" height="15"/></objectgroup><animation><frame tileid="574" duration="110"/><frame tileid="855" duration="110"/><frame tileid="856" duration="110"/><frame tileid="857" duration="110"/><frame tileid="858" duration="110"/><frame tileid="859" duration="110"/></animation></tile>
 <tile id="575"><objectgroup draworder="index"><object id="1" x="0" y="10" width="25" height="15"/></objectgroup><animation><frame tileid="575" duration="110"/><frame tileid="865" duration="110"/><frame tileid="866" duration="110"/><frame tileid="867" duration="110"/><frame tileid="868" duration="110"/><frame tileid="869" duration="110"/></animation></tile>
 <tile id="593"><animation><frame tileid="593" duration="40"/><frame tileid="909" duration="40"/><frame tileid="910" duration="40"/><frame tileid="911" duration="40"/><frame tileid="912" duration="40"/></animation></tile>
 <tile id="594"><animation><frame tileid="594" duration="40"/><frame tileid="917" duration="40"/><frame tileid="918" duration="40"/><frame tileid="919" duration="40"/><frame tileid="920" duration="40"/></animation></tile>
 <tile id="600"><animation><frame tileid="600" duration="120"/><frame tileid="980" duration="120"/><frame tileid="981" duration="120"/></animation></tile>
 <tile id="601"><animation><frame tileid="601" duration="120"/><frame tileid="984" duration="120"/><frame tileid="985" duration="120"/></animation></tile>
 <tile id="602"><animation><frame tileid="602" duration="120"/><frame tileid="988" duration="120"/><frame tileid="989" duration="120"/></animation></tile>
 <tile id="624"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="625"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="626"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="632"><animation><frame tileid="632" duration="120"/><frame tileid="982" duration="120"/><frame tileid="983" duration="120"/></animation></tile>
 <tile id="633"><animation><frame tileid="633" duration="120"/><frame tileid="986" duration="120"/><frame tileid="987" duration="120"/></animation></tile>
 <tile id="634"><animation><frame tileid="634" duration="120"/><frame tileid="990" duration="120"/><frame tileid="991" duration="120"/></animation></tile>
 <tile id="635"><animation><frame tileid="635" duration="35"/><frame tileid="832" duration="35"/><frame tileid="833" duration="35"/><frame tileid="834" duration="35"/></animation></tile>
 <tile id="636"><animation><frame tileid="636" duration="35"/><frame tileid="835" duration="35"/><frame tileid="836" duration="35"/><frame tileid="837" duration="35"/></animation></tile>
 <tile id="637"><animation><frame tileid="637" duration="35"/><frame tileid="838" duration="35"/><frame tileid="839" duration="35"/><frame tileid="840" duration="35"/></animation></tile>
 <tile id="656"><animation><frame tileid="656" duration="35"/><frame tileid="841" duration="35"/><frame tileid="842" duration="35"/><frame tileid="843" duration="35"/></animation></tile>
 <tile id="657"><animation><frame tileid="657" duration="35"/><frame tileid="844" duration="35"/><frame tileid="845" duration="35"/><frame tileid="846" duration="35"/></animation></tile>
 <tile id="658"><animation><frame tileid="658" duration="35"/><frame tileid="847" duration="35"/><frame tileid="848" duration="35"/><frame tileid="849" duration="35"/></animation></tile>
 <tile id="659"><animation><frame tileid="659" duration="40"/><frame tileid="897" duration="40"/><frame tileid="898" duration="40"/></animation></tile>
 <tile id="660"><animation><frame tileid="660" duration="40"/><frame tileid="899" duration="40"/><frame tileid="900" duration="40"/></animation></tile>
 <tile id="661"><animation><frame tileid="661" duration="40"/><frame tileid="901" duration="40"/><frame tileid="902" duration="40"/></animation></tile>
 <tile id="662"><animation><frame tileid="662" duration="40"/><frame tileid="903" duration="40"/><frame tileid="904" duration="40"/></animation></tile>
 <tile id="665"><animation><frame tileid="665" duration="130"/><frame tileid="972" duration="130"/><frame tileid="973" duration="130"/></animation></tile>
 <tile id="666"><animation><frame tileid="666" duration="130"/><frame tileid="974" duration="130"/><frame tileid="975" duration="130"/></animation></tile>
 <tile id="667"><animation><frame tileid="667" duration="130"/><frame tileid="976" duration="130"/><frame tileid="977" duration="130"/></animation></tile>
 <tile id="668"><animation><frame tileid="668" duration="130"/><frame tileid="978" duration="130"/><frame tileid="979" duration="130"/></animation></tile>
</tileset>
