<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="city" tilewidth="25" tileheight="25" tilecount="760" columns="40">
 <image source="city.png" width="1000" height="475"/>
 <tile id="0">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="6">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="7">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="8">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="9">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,25 25,13 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="10">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,25 25,13 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="11">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,25 0,13 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="12">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,25 0,13 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="13">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,25 0,13 25,0 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="14">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,25 0,13 25,0 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="15">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,25 0,0 25,13 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="16">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,25 0,0 25,13 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="17">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="18">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="19">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="20">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="21">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="22">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="23">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="24">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="25">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="26">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="27">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="28">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="29">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="30">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="31">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="32">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="33">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="34">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="35">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="36">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="37">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="38">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="39">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="40">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="41">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="42">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="43">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="44">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="45">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="46">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="47">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="48">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="49">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="50">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="51">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="52">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="53">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="54">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="55">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="56">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="57">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="58">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="59">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="60">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="61">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="62">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="63">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="64">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="65">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="66">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="67">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="68">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="69">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="70">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="71">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="72">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="73">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="74">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="75">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="76">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="77">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="78">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="79">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="80">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="81">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="82">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="83">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="84">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="85">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="86">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="87">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="88">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="89">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="343">
  <animation>
   <frame tileid="343" duration="100"/>
   <frame tileid="374" duration="100"/>
   <frame tileid="377" duration="100"/>
   <frame tileid="380" duration="100"/>
  </animation>
 </tile>
 <tile id="344">
  <animation>
   <frame tileid="344" duration="100"/>
   <frame tileid="375" duration="100"/>
   <frame tileid="378" duration="100"/>
   <frame tileid="381" duration="100"/>
  </animation>
 </tile>
 <tile id="382">
  <animation>
   <frame tileid="382" duration="100"/>
   <frame tileid="413" duration="100"/>
   <frame tileid="416" duration="100"/>
   <frame tileid="419" duration="100"/>
  </animation>
 </tile>
 <tile id="383">
  <animation>
   <frame tileid="383" duration="100"/>
   <frame tileid="414" duration="100"/>
   <frame tileid="417" duration="100"/>
   <frame tileid="420" duration="100"/>
  </animation>
 </tile>
 <tile id="384">
  <animation>
   <frame tileid="384" duration="100"/>
   <frame tileid="415" duration="100"/>
   <frame tileid="418" duration="100"/>
   <frame tileid="421" duration="100"/>
  </animation>
 </tile>
 <tile id="422">
  <animation>
   <frame tileid="422" duration="100"/>
   <frame tileid="453" duration="100"/>
   <frame tileid="456" duration="100"/>
   <frame tileid="459" duration="100"/>
  </animation>
 </tile>
 <tile id="423">
  <animation>
   <frame tileid="423" duration="100"/>
   <frame tileid="454" duration="100"/>
   <frame tileid="457" duration="100"/>
   <frame tileid="460" duration="100"/>
  </animation>
 </tile>
 <tile id="424">
  <animation>
   <frame tileid="424" duration="100"/>
   <frame tileid="455" duration="100"/>
   <frame tileid="458" duration="100"/>
   <frame tileid="461" duration="100"/>
  </animation>
 </tile>
 <tile id="638">
  <animation>
   <frame tileid="638" duration="350"/>
   <frame tileid="639" duration="350"/>
  </animation>
 </tile>
 <tile id="678">
  <animation>
   <frame tileid="678" duration="350"/>
   <frame tileid="679" duration="350"/>
  </animation>
 </tile>
 <tile id="689">
  <animation>
   <frame tileid="689" duration="80"/>
   <frame tileid="691" duration="80"/>
   <frame tileid="693" duration="80"/>
   <frame tileid="695" duration="80"/>
  </animation>
 </tile>
 <tile id="690">
  <animation>
   <frame tileid="690" duration="80"/>
   <frame tileid="692" duration="80"/>
   <frame tileid="694" duration="80"/>
   <frame tileid="696" duration="80"/>
  </animation>
 </tile>
 <tile id="697">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="698">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="699">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="723">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="724">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="725">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="729">
  <animation>
   <frame tileid="729" duration="80"/>
   <frame tileid="731" duration="80"/>
   <frame tileid="733" duration="80"/>
   <frame tileid="735" duration="80"/>
  </animation>
 </tile>
 <tile id="730">
  <animation>
   <frame tileid="730" duration="80"/>
   <frame tileid="732" duration="80"/>
   <frame tileid="734" duration="80"/>
   <frame tileid="736" duration="80"/>
  </animation>
 </tile>
 <tile id="737">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="738">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="739">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
</tileset>
