<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="runway" tilewidth="25" tileheight="25" tilecount="1040" columns="40">
 <image source="runway.png" width="1000" height="650"/>
 <tile id="0">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,25 25,19 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,25 25,13 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,25 25,13 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,25 0,19 25,13 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,25 0,13 25,6 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,25 0,13 25,0 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="6">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,25 0,13 25,0 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,25 0,6 25,0 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="8">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="9">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="10">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="11">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="12">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="13">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="14">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="15">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="16">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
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
   <object id="1" x="0" y="0">
    <polygon points="0,25 25,13 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="57">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,25 0,13 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="58">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,25 0,13 25,0 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="59">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,25 0,13 25,0 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="60">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,25 0,0 25,13 25,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="61">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,25 0,0 25,13 25,25"/>
   </object>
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
 <tile id="90">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="91">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="92">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="93">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="94">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="95">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="96">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="97">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="98">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="99">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="100">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="101">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="102">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="103">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="104">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="105">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="106">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="107">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="108">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="109">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="25"/>
  </objectgroup>
 </tile>
 <tile id="627">
  <animation>
   <frame tileid="627" duration="45"/>
   <frame tileid="631" duration="45"/>
   <frame tileid="635" duration="45"/>
   <frame tileid="747" duration="45"/>
   <frame tileid="751" duration="45"/>
   <frame tileid="755" duration="45"/>
  </animation>
 </tile>
 <tile id="628">
  <animation>
   <frame tileid="628" duration="45"/>
   <frame tileid="632" duration="45"/>
   <frame tileid="636" duration="45"/>
   <frame tileid="748" duration="45"/>
   <frame tileid="752" duration="45"/>
   <frame tileid="756" duration="45"/>
  </animation>
 </tile>
 <tile id="629">
  <animation>
   <frame tileid="629" duration="45"/>
   <frame tileid="633" duration="45"/>
   <frame tileid="637" duration="45"/>
   <frame tileid="749" duration="45"/>
   <frame tileid="753" duration="45"/>
   <frame tileid="757" duration="45"/>
  </animation>
 </tile>
 <tile id="630">
  <animation>
   <frame tileid="630" duration="45"/>
   <frame tileid="634" duration="45"/>
   <frame tileid="638" duration="45"/>
   <frame tileid="750" duration="45"/>
   <frame tileid="754" duration="45"/>
   <frame tileid="758" duration="45"/>
  </animation>
 </tile>
 <tile id="667">
  <animation>
   <frame tileid="667" duration="45"/>
   <frame tileid="671" duration="45"/>
   <frame tileid="675" duration="45"/>
   <frame tileid="787" duration="45"/>
   <frame tileid="791" duration="45"/>
   <frame tileid="795" duration="45"/>
  </animation>
 </tile>
 <tile id="668">
  <animation>
   <frame tileid="668" duration="45"/>
   <frame tileid="672" duration="45"/>
   <frame tileid="676" duration="45"/>
   <frame tileid="788" duration="45"/>
   <frame tileid="792" duration="45"/>
   <frame tileid="796" duration="45"/>
  </animation>
 </tile>
 <tile id="669">
  <animation>
   <frame tileid="669" duration="45"/>
   <frame tileid="673" duration="45"/>
   <frame tileid="677" duration="45"/>
   <frame tileid="789" duration="45"/>
   <frame tileid="793" duration="45"/>
   <frame tileid="797" duration="45"/>
  </animation>
 </tile>
 <tile id="670">
  <animation>
   <frame tileid="670" duration="45"/>
   <frame tileid="674" duration="45"/>
   <frame tileid="678" duration="45"/>
   <frame tileid="790" duration="45"/>
   <frame tileid="794" duration="45"/>
   <frame tileid="798" duration="45"/>
  </animation>
 </tile>
 <tile id="707">
  <animation>
   <frame tileid="707" duration="45"/>
   <frame tileid="711" duration="45"/>
   <frame tileid="715" duration="45"/>
   <frame tileid="827" duration="45"/>
   <frame tileid="831" duration="45"/>
   <frame tileid="835" duration="45"/>
  </animation>
 </tile>
 <tile id="708">
  <animation>
   <frame tileid="708" duration="45"/>
   <frame tileid="712" duration="45"/>
   <frame tileid="716" duration="45"/>
   <frame tileid="828" duration="45"/>
   <frame tileid="832" duration="45"/>
   <frame tileid="836" duration="45"/>
  </animation>
 </tile>
 <tile id="709">
  <animation>
   <frame tileid="709" duration="45"/>
   <frame tileid="713" duration="45"/>
   <frame tileid="717" duration="45"/>
   <frame tileid="829" duration="45"/>
   <frame tileid="833" duration="45"/>
   <frame tileid="837" duration="45"/>
  </animation>
 </tile>
 <tile id="710">
  <animation>
   <frame tileid="710" duration="45"/>
   <frame tileid="714" duration="45"/>
   <frame tileid="718" duration="45"/>
   <frame tileid="830" duration="45"/>
   <frame tileid="834" duration="45"/>
   <frame tileid="838" duration="45"/>
  </animation>
 </tile>
 <tile id="762">
  <animation>
   <frame tileid="762" duration="90"/>
   <frame tileid="764" duration="90"/>
   <frame tileid="766" duration="90"/>
   <frame tileid="816" duration="90"/>
  </animation>
 </tile>
 <tile id="763">
  <animation>
   <frame tileid="763" duration="90"/>
   <frame tileid="765" duration="90"/>
   <frame tileid="767" duration="90"/>
   <frame tileid="817" duration="90"/>
  </animation>
 </tile>
 <tile id="878">
  <animation>
   <frame tileid="878" duration="80"/>
   <frame tileid="901" duration="80"/>
   <frame tileid="903" duration="80"/>
   <frame tileid="936" duration="80"/>
  </animation>
 </tile>
 <tile id="879">
  <animation>
   <frame tileid="879" duration="80"/>
   <frame tileid="902" duration="80"/>
   <frame tileid="904" duration="80"/>
   <frame tileid="937" duration="80"/>
  </animation>
 </tile>
 <tile id="918">
  <animation>
   <frame tileid="918" duration="80"/>
   <frame tileid="941" duration="80"/>
   <frame tileid="943" duration="80"/>
   <frame tileid="976" duration="80"/>
  </animation>
 </tile>
 <tile id="919">
  <animation>
   <frame tileid="919" duration="80"/>
   <frame tileid="942" duration="80"/>
   <frame tileid="944" duration="80"/>
   <frame tileid="977" duration="80"/>
  </animation>
 </tile>
 <tile id="953">
  <animation>
   <frame tileid="953" duration="45"/>
   <frame tileid="956" duration="45"/>
   <frame tileid="960" duration="45"/>
   <frame tileid="963" duration="45"/>
  </animation>
 </tile>
 <tile id="954">
  <animation>
   <frame tileid="954" duration="45"/>
   <frame tileid="957" duration="45"/>
   <frame tileid="961" duration="45"/>
   <frame tileid="964" duration="45"/>
  </animation>
 </tile>
 <tile id="955">
  <animation>
   <frame tileid="955" duration="45"/>
   <frame tileid="958" duration="45"/>
   <frame tileid="962" duration="45"/>
   <frame tileid="965" duration="45"/>
  </animation>
 </tile>
 <tile id="959">
  <animation>
   <frame tileid="959" duration="400"/>
   <frame tileid="984" duration="400"/>
  </animation>
 </tile>
 <tile id="978">
  <animation>
   <frame tileid="978" duration="45"/>
   <frame tileid="981" duration="45"/>
   <frame tileid="987" duration="45"/>
   <frame tileid="990" duration="45"/>
  </animation>
 </tile>
 <tile id="979">
  <animation>
   <frame tileid="979" duration="45"/>
   <frame tileid="982" duration="45"/>
   <frame tileid="988" duration="45"/>
   <frame tileid="991" duration="45"/>
  </animation>
 </tile>
 <tile id="980">
  <animation>
   <frame tileid="980" duration="45"/>
   <frame tileid="983" duration="45"/>
   <frame tileid="989" duration="45"/>
   <frame tileid="992" duration="45"/>
  </animation>
 </tile>
 <tile id="993">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="994">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="995">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
</tileset>
