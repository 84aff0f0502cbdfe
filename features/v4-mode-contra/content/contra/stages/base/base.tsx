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
 <tile id="158"><animation><frame tileid="158" duration="380"/><frame tileid="945" duration="380"/></animation></tile>
 <tile id="159"><animation><frame tileid="159" duration="380"/><frame tileid="949" duration="380"/></animation></tile>
 <tile id="180"><animation><frame tileid="180" duration="260"/><frame tileid="958" duration="260"/><frame tileid="180" duration="260"/><frame tileid="959" duration="260"/></animation></tile>
 <tile id="190"><animation><frame tileid="190" duration="380"/><frame tileid="946" duration="380"/></animation></tile>
 <tile id="191"><animation><frame tileid="191" duration="380"/><frame tileid="950" duration="380"/></animation></tile>
 <tile id="211"><animation><frame tileid="211" duration="260"/><frame tileid="211" duration="260"/><frame tileid="211" duration="260"/><frame tileid="953" duration="260"/></animation></tile>
 <tile id="212"><animation><frame tileid="212" duration="260"/><frame tileid="960" duration="260"/><frame tileid="212" duration="260"/><frame tileid="961" duration="260"/></animation></tile>
 <tile id="213"><animation><frame tileid="213" duration="260"/><frame tileid="965" duration="260"/><frame tileid="213" duration="260"/><frame tileid="213" duration="260"/></animation></tile>
 <tile id="222"><animation><frame tileid="222" duration="380"/><frame tileid="947" duration="380"/></animation></tile>
 <tile id="223"><animation><frame tileid="223" duration="380"/><frame tileid="951" duration="380"/></animation></tile>
 <tile id="243"><animation><frame tileid="243" duration="260"/><frame tileid="954" duration="260"/><frame tileid="955" duration="260"/><frame tileid="243" duration="260"/></animation></tile>
 <tile id="244"><animation><frame tileid="244" duration="260"/><frame tileid="962" duration="260"/><frame tileid="244" duration="260"/><frame tileid="963" duration="260"/></animation></tile>
 <tile id="245"><animation><frame tileid="245" duration="260"/><frame tileid="966" duration="260"/><frame tileid="966" duration="260"/><frame tileid="967" duration="260"/></animation></tile>
 <tile id="254"><animation><frame tileid="254" duration="380"/><frame tileid="948" duration="380"/></animation></tile>
 <tile id="255"><animation><frame tileid="255" duration="380"/><frame tileid="952" duration="380"/></animation></tile>
 <tile id="275"><animation><frame tileid="275" duration="260"/><frame tileid="956" duration="260"/><frame tileid="957" duration="260"/><frame tileid="957" duration="260"/></animation></tile>
 <tile id="276"><animation><frame tileid="276" duration="260"/><frame tileid="276" duration="260"/><frame tileid="276" duration="260"/><frame tileid="964" duration="260"/></animation></tile>
 <tile id="277"><animation><frame tileid="277" duration="260"/><frame tileid="277" duration="260"/><frame tileid="968" duration="260"/><frame tileid="969" duration="260"/></animation></tile>
 <tile id="284"><animation><frame tileid="284" duration="70"/><frame tileid="870" duration="70"/><frame tileid="871" duration="70"/><frame tileid="872" duration="70"/></animation></tile>
 <tile id="285"><animation><frame tileid="285" duration="70"/><frame tileid="879" duration="70"/><frame tileid="880" duration="70"/><frame tileid="881" duration="70"/></animation></tile>
 <tile id="286"><animation><frame tileid="286" duration="70"/><frame tileid="888" duration="70"/><frame tileid="889" duration="70"/><frame tileid="890" duration="70"/></animation></tile>
 <tile id="316"><animation><frame tileid="316" duration="70"/><frame tileid="873" duration="70"/><frame tileid="874" duration="70"/><frame tileid="875" duration="70"/></animation></tile>
 <tile id="317"><animation><frame tileid="317" duration="70"/><frame tileid="882" duration="70"/><frame tileid="883" duration="70"/><frame tileid="884" duration="70"/></animation></tile>
 <tile id="318"><animation><frame tileid="318" duration="70"/><frame tileid="891" duration="70"/><frame tileid="892" duration="70"/><frame tileid="893" duration="70"/></animation></tile>
 <tile id="339"><animation><frame tileid="339" duration="160"/><frame tileid="921" duration="160"/><frame tileid="922" duration="160"/><frame tileid="923" duration="160"/></animation></tile>
 <tile id="340"><animation><frame tileid="340" duration="160"/><frame tileid="929" duration="160"/><frame tileid="930" duration="160"/><frame tileid="931" duration="160"/></animation></tile>
 <tile id="341"><animation><frame tileid="341" duration="160"/><frame tileid="937" duration="160"/><frame tileid="938" duration="160"/><frame tileid="939" duration="160"/></animation></tile>
 <tile id="348"><animation><frame tileid="348" duration="70"/><frame tileid="876" duration="70"/><frame tileid="877" duration="70"/><frame tileid="878" duration="70"/></animation></tile>
 <tile id="349"><animation><frame tileid="349" duration="70"/><frame tileid="885" duration="70"/><frame tileid="886" duration="70"/><frame tileid="887" duration="70"/></animation></tile>
 <tile id="350"><animation><frame tileid="350" duration="70"/><frame tileid="894" duration="70"/><frame tileid="895" duration="70"/><frame tileid="896" duration="70"/></animation></tile>
 <tile id="351"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="371"><animation><frame tileid="371" duration="160"/><frame tileid="924" duration="160"/><frame tileid="925" duration="160"/><frame tileid="926" duration="160"/></animation></tile>
 <tile id="372"><animation><frame tileid="372" duration="160"/><frame tileid="932" duration="160"/><frame tileid="933" duration="160"/><frame tileid="934" duration="160"/></animation></tile>
 <tile id="373"><animation><frame tileid="373" duration="160"/><frame tileid="940" duration="160"/><frame tileid="941" duration="160"/><frame tileid="942" duration="160"/></animation></tile>
 <tile id="403"><animation><frame tileid="403" duration="160"/><frame tileid="927" duration="160"/><frame tileid="928" duration="160"/><frame tileid="403" duration="160"/></animation></tile>
 <tile id="404"><animation><frame tileid="404" duration="160"/><frame tileid="935" duration="160"/><frame tileid="936" duration="160"/><frame tileid="404" duration="160"/></animation></tile>
 <tile id="405"><animation><frame tileid="405" duration="160"/><frame tileid="943" duration="160"/><frame tileid="944" duration="160"/><frame tileid="405" duration="160"/></animation></tile>
 <tile id="435"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="436"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="437"><animation><frame tileid="437" duration="120"/><frame tileid="970" duration="120"/><frame tileid="437" duration="120"/><frame tileid="971" duration="120"/></animation></tile>
 <tile id="467"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="468"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="25"/></objectgroup></tile>
 <tile id="476"><objectgroup draworder="index"><object id="1" x="0" y="10" width="25" height="15"/></objectgroup><animation><frame tileid="476" duration="110"/><frame tileid="850" duration="110"/><frame tileid="851" duration="110"/><frame tileid="852" duration="110"/><frame tileid="853" duration="110"/><frame tileid="854" duration="110"/></animation></tile>
 <tile id="477"><objectgroup draworder="index"><object id="1" x="0" y="10" width="25" height="15"/></objectgroup><animation><frame tileid="477" duration="110"/><frame tileid="860" duration="110"/><frame tileid="861" duration="110"/><frame tileid="862" duration="110"/><frame tileid="863" duration="110"/><frame tileid="864" duration="110"/></animation></tile>
 <tile id="478"><animation><frame tileid="478" duration="40"/><frame tileid="905" duration="40"/><frame tileid="906" duration="40"/><frame tileid="907" duration="40"/><frame tileid="908" duration="40"/></animation></tile>
 <tile id="479"><animation><frame tileid="479" duration="40"/><frame tileid="913" duration="40"/><frame tileid="914" duration="40"/><frame tileid="915" duration="40"/><frame tileid="916" duration="40"/></animation></tile>
 <tile id="492"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="493"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="494"><objectgroup draworder="index"><object id="1" x="0" y="0" width="25" height="8"/></objectgroup></tile>
 <tile id="495"><animation><frame tileid="495" duration="35"/><frame tileid="832" duration="35"/><frame tileid="833" duration="35"/><frame tileid="834" duration="35"/></animation></tile>
 <tile id="496"><animation><frame tileid="496" duration="35"/><frame tileid="835" duration="35"/><frame tileid="836" duration="35"/><frame tileid="837" duration="35"/></animation></tile>
 <tile id="497"><animation><frame tileid="497" duration="35"/><frame tileid="838" duration="35"/><frame tileid="839" duration="35"/><frame tileid="840" duration="35"/></animation></tile>
 <tile id="498"><animation><frame tileid="498" duration="35"/><frame tileid="841" duration="35"/><frame tileid="842" duration="35"/><frame tileid="843" duration="35"/></animation></tile>
 <tile id="499"><animation><frame tileid="499" duration="35"/><frame tileid="844" duration="35"/><frame tileid="845" duration="35"/><frame tileid="846" duration="35"/></animation></tile>
 <tile id="500"><animation><frame tileid="500" duration="35"/><frame tileid="847" duration="35"/><frame tileid="848" duration="35"/><frame tileid="849" duration="35"/></animation></tile>
 <tile id="501"><animation><frame tileid="501" duration="40"/><frame tileid="897" duration="40"/><frame tileid="898" duration="40"/></animation></tile>
 <tile id="502"><animation><frame tileid="502" duration="40"/><frame tileid="899" duration="40"/><frame tileid="900" duration="40"/></animation></tile>
 <tile id="503"><animation><frame tileid="503" duration="40"/><frame tileid="901" duration="40"/><frame tileid="902" duration="40"/></animation></tile>
 <tile id="504"><animation><frame tileid="504" duration="40"/><frame tileid="903" duration="40"/><frame tileid="904" duration="40"/></animation></tile>
 <tile id="508"><objectgroup draworder="index"><object id="1" x="0" y="10" width="25" height="15"/></objectgroup><animation><frame tileid="508" duration="110"/><frame tileid="855" duration="110"/><frame tileid="856" duration="110"/><frame tileid="857" duration="110"/><frame tileid="858" duration="110"/><frame tileid="859" duration="110"/></animation></tile>
 <tile id="509"><objectgroup draworder="index"><object id="1" x="0" y="10" width="25" height="15"/></objectgroup><animation><frame tileid="509" duration="110"/><frame tileid="865" duration="110"/><frame tileid="866" duration="110"/><frame tileid="867" duration="110"/><frame tileid="868" duration="110"/><frame tileid="869" duration="110"/></animation></tile>
 <tile id="510"><animation><frame tileid="510" duration="40"/><frame tileid="909" duration="40"/><frame tileid="910" duration="40"/><frame tileid="911" duration="40"/><frame tileid="912" duration="40"/></animation></tile>
 <tile id="511"><animation><frame tileid="511" duration="40"/><frame tileid="917" duration="40"/><frame tileid="918" duration="40"/><frame tileid="919" duration="40"/><frame tileid="920" duration="40"/></animation></tile>
</tileset>
