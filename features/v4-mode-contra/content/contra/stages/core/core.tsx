<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="core" tilewidth="25" tileheight="25" tilecount="800" columns="40">
 <image source="core.png" width="1000" height="500"/>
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
 <tile id="372">
  <animation>
   <frame tileid="372" duration="90"/>
   <frame tileid="378" duration="90"/>
   <frame tileid="384" duration="90"/>
   <frame tileid="390" duration="90"/>
  </animation>
 </tile>
 <tile id="373">
  <animation>
   <frame tileid="373" duration="90"/>
   <frame tileid="379" duration="90"/>
   <frame tileid="385" duration="90"/>
   <frame tileid="391" duration="90"/>
  </animation>
 </tile>
 <tile id="374">
  <animation>
   <frame tileid="374" duration="90"/>
   <frame tileid="380" duration="90"/>
   <frame tileid="386" duration="90"/>
   <frame tileid="392" duration="90"/>
  </animation>
 </tile>
 <tile id="375">
  <animation>
   <frame tileid="375" duration="90"/>
   <frame tileid="381" duration="90"/>
   <frame tileid="387" duration="90"/>
   <frame tileid="393" duration="90"/>
  </animation>
 </tile>
 <tile id="376">
  <animation>
   <frame tileid="376" duration="90"/>
   <frame tileid="382" duration="90"/>
   <frame tileid="388" duration="90"/>
   <frame tileid="394" duration="90"/>
  </animation>
 </tile>
 <tile id="377">
  <animation>
   <frame tileid="377" duration="90"/>
   <frame tileid="383" duration="90"/>
   <frame tileid="389" duration="90"/>
   <frame tileid="395" duration="90"/>
  </animation>
 </tile>
 <tile id="436">
  <animation>
   <frame tileid="436" duration="200"/>
   <frame tileid="452" duration="200"/>
   <frame tileid="456" duration="200"/>
   <frame tileid="460" duration="200"/>
   <frame tileid="464" duration="200"/>
   <frame tileid="468" duration="200"/>
   <frame tileid="472" duration="200"/>
   <frame tileid="560" duration="200"/>
   <frame tileid="564" duration="200"/>
   <frame tileid="568" duration="200"/>
  </animation>
 </tile>
 <tile id="437">
  <animation>
   <frame tileid="437" duration="200"/>
   <frame tileid="453" duration="200"/>
   <frame tileid="457" duration="200"/>
   <frame tileid="461" duration="200"/>
   <frame tileid="465" duration="200"/>
   <frame tileid="469" duration="200"/>
   <frame tileid="473" duration="200"/>
   <frame tileid="561" duration="200"/>
   <frame tileid="565" duration="200"/>
   <frame tileid="569" duration="200"/>
  </animation>
 </tile>
 <tile id="438">
  <animation>
   <frame tileid="438" duration="200"/>
   <frame tileid="454" duration="200"/>
   <frame tileid="458" duration="200"/>
   <frame tileid="462" duration="200"/>
   <frame tileid="466" duration="200"/>
   <frame tileid="470" duration="200"/>
   <frame tileid="474" duration="200"/>
   <frame tileid="562" duration="200"/>
   <frame tileid="566" duration="200"/>
   <frame tileid="570" duration="200"/>
  </animation>
 </tile>
 <tile id="439">
  <animation>
   <frame tileid="439" duration="200"/>
   <frame tileid="455" duration="200"/>
   <frame tileid="459" duration="200"/>
   <frame tileid="463" duration="200"/>
   <frame tileid="467" duration="200"/>
   <frame tileid="471" duration="200"/>
   <frame tileid="475" duration="200"/>
   <frame tileid="563" duration="200"/>
   <frame tileid="567" duration="200"/>
   <frame tileid="571" duration="200"/>
  </animation>
 </tile>
 <tile id="476">
  <animation>
   <frame tileid="476" duration="200"/>
   <frame tileid="492" duration="200"/>
   <frame tileid="496" duration="200"/>
   <frame tileid="500" duration="200"/>
   <frame tileid="504" duration="200"/>
   <frame tileid="508" duration="200"/>
   <frame tileid="512" duration="200"/>
   <frame tileid="600" duration="200"/>
   <frame tileid="604" duration="200"/>
   <frame tileid="608" duration="200"/>
  </animation>
 </tile>
 <tile id="477">
  <animation>
   <frame tileid="477" duration="200"/>
   <frame tileid="493" duration="200"/>
   <frame tileid="497" duration="200"/>
   <frame tileid="501" duration="200"/>
   <frame tileid="505" duration="200"/>
   <frame tileid="509" duration="200"/>
   <frame tileid="513" duration="200"/>
   <frame tileid="601" duration="200"/>
   <frame tileid="605" duration="200"/>
   <frame tileid="609" duration="200"/>
  </animation>
 </tile>
 <tile id="478">
  <animation>
   <frame tileid="478" duration="200"/>
   <frame tileid="494" duration="200"/>
   <frame tileid="498" duration="200"/>
   <frame tileid="502" duration="200"/>
   <frame tileid="506" duration="200"/>
   <frame tileid="510" duration="200"/>
   <frame tileid="514" duration="200"/>
   <frame tileid="602" duration="200"/>
   <frame tileid="606" duration="200"/>
   <frame tileid="610" duration="200"/>
  </animation>
 </tile>
 <tile id="479">
  <animation>
   <frame tileid="479" duration="200"/>
   <frame tileid="495" duration="200"/>
   <frame tileid="499" duration="200"/>
   <frame tileid="503" duration="200"/>
   <frame tileid="507" duration="200"/>
   <frame tileid="511" duration="200"/>
   <frame tileid="515" duration="200"/>
   <frame tileid="603" duration="200"/>
   <frame tileid="607" duration="200"/>
   <frame tileid="611" duration="200"/>
  </animation>
 </tile>
 <tile id="516">
  <animation>
   <frame tileid="516" duration="200"/>
   <frame tileid="532" duration="200"/>
   <frame tileid="536" duration="200"/>
   <frame tileid="540" duration="200"/>
   <frame tileid="544" duration="200"/>
   <frame tileid="548" duration="200"/>
   <frame tileid="552" duration="200"/>
   <frame tileid="640" duration="200"/>
   <frame tileid="644" duration="200"/>
   <frame tileid="648" duration="200"/>
  </animation>
 </tile>
 <tile id="517">
  <animation>
   <frame tileid="517" duration="200"/>
   <frame tileid="533" duration="200"/>
   <frame tileid="537" duration="200"/>
   <frame tileid="541" duration="200"/>
   <frame tileid="545" duration="200"/>
   <frame tileid="549" duration="200"/>
   <frame tileid="553" duration="200"/>
   <frame tileid="641" duration="200"/>
   <frame tileid="645" duration="200"/>
   <frame tileid="649" duration="200"/>
  </animation>
 </tile>
 <tile id="518">
  <animation>
   <frame tileid="518" duration="200"/>
   <frame tileid="534" duration="200"/>
   <frame tileid="538" duration="200"/>
   <frame tileid="542" duration="200"/>
   <frame tileid="546" duration="200"/>
   <frame tileid="550" duration="200"/>
   <frame tileid="554" duration="200"/>
   <frame tileid="642" duration="200"/>
   <frame tileid="646" duration="200"/>
   <frame tileid="650" duration="200"/>
  </animation>
 </tile>
 <tile id="519">
  <animation>
   <frame tileid="519" duration="200"/>
   <frame tileid="535" duration="200"/>
   <frame tileid="539" duration="200"/>
   <frame tileid="543" duration="200"/>
   <frame tileid="547" duration="200"/>
   <frame tileid="551" duration="200"/>
   <frame tileid="555" duration="200"/>
   <frame tileid="643" duration="200"/>
   <frame tileid="647" duration="200"/>
   <frame tileid="651" duration="200"/>
  </animation>
 </tile>
 <tile id="556">
  <animation>
   <frame tileid="556" duration="200"/>
   <frame tileid="572" duration="200"/>
   <frame tileid="576" duration="200"/>
   <frame tileid="580" duration="200"/>
   <frame tileid="584" duration="200"/>
   <frame tileid="588" duration="200"/>
   <frame tileid="592" duration="200"/>
   <frame tileid="680" duration="200"/>
   <frame tileid="684" duration="200"/>
   <frame tileid="688" duration="200"/>
  </animation>
 </tile>
 <tile id="557">
  <animation>
   <frame tileid="557" duration="200"/>
   <frame tileid="573" duration="200"/>
   <frame tileid="577" duration="200"/>
   <frame tileid="581" duration="200"/>
   <frame tileid="585" duration="200"/>
   <frame tileid="589" duration="200"/>
   <frame tileid="593" duration="200"/>
   <frame tileid="681" duration="200"/>
   <frame tileid="685" duration="200"/>
   <frame tileid="689" duration="200"/>
  </animation>
 </tile>
 <tile id="558">
  <animation>
   <frame tileid="558" duration="200"/>
   <frame tileid="574" duration="200"/>
   <frame tileid="578" duration="200"/>
   <frame tileid="582" duration="200"/>
   <frame tileid="586" duration="200"/>
   <frame tileid="590" duration="200"/>
   <frame tileid="594" duration="200"/>
   <frame tileid="682" duration="200"/>
   <frame tileid="686" duration="200"/>
   <frame tileid="690" duration="200"/>
  </animation>
 </tile>
 <tile id="559">
  <animation>
   <frame tileid="559" duration="200"/>
   <frame tileid="575" duration="200"/>
   <frame tileid="579" duration="200"/>
   <frame tileid="583" duration="200"/>
   <frame tileid="587" duration="200"/>
   <frame tileid="591" duration="200"/>
   <frame tileid="595" duration="200"/>
   <frame tileid="683" duration="200"/>
   <frame tileid="687" duration="200"/>
   <frame tileid="691" duration="200"/>
  </animation>
 </tile>
 <tile id="596">
  <animation>
   <frame tileid="596" duration="220"/>
   <frame tileid="598" duration="220"/>
   <frame tileid="612" duration="220"/>
   <frame tileid="614" duration="220"/>
  </animation>
 </tile>
 <tile id="597">
  <animation>
   <frame tileid="597" duration="220"/>
   <frame tileid="599" duration="220"/>
   <frame tileid="613" duration="220"/>
   <frame tileid="615" duration="220"/>
  </animation>
 </tile>
 <tile id="632">
  <animation>
   <frame tileid="632" duration="55"/>
   <frame tileid="712" duration="55"/>
   <frame tileid="720" duration="55"/>
   <frame tileid="724" duration="55"/>
   <frame tileid="728" duration="55"/>
   <frame tileid="736" duration="55"/>
  </animation>
 </tile>
 <tile id="633">
  <animation>
   <frame tileid="633" duration="55"/>
   <frame tileid="713" duration="55"/>
   <frame tileid="721" duration="55"/>
   <frame tileid="725" duration="55"/>
   <frame tileid="729" duration="55"/>
   <frame tileid="737" duration="55"/>
  </animation>
 </tile>
 <tile id="634">
  <animation>
   <frame tileid="634" duration="55"/>
   <frame tileid="714" duration="55"/>
   <frame tileid="722" duration="55"/>
   <frame tileid="726" duration="55"/>
   <frame tileid="730" duration="55"/>
   <frame tileid="738" duration="55"/>
  </animation>
 </tile>
 <tile id="635">
  <animation>
   <frame tileid="635" duration="55"/>
   <frame tileid="715" duration="55"/>
   <frame tileid="723" duration="55"/>
   <frame tileid="727" duration="55"/>
   <frame tileid="731" duration="55"/>
   <frame tileid="739" duration="55"/>
  </animation>
 </tile>
 <tile id="636">
  <animation>
   <frame tileid="636" duration="220"/>
   <frame tileid="638" duration="220"/>
   <frame tileid="652" duration="220"/>
   <frame tileid="654" duration="220"/>
  </animation>
 </tile>
 <tile id="637">
  <animation>
   <frame tileid="637" duration="220"/>
   <frame tileid="639" duration="220"/>
   <frame tileid="653" duration="220"/>
   <frame tileid="655" duration="220"/>
  </animation>
 </tile>
 <tile id="657">
  <animation>
   <frame tileid="657" duration="90"/>
   <frame tileid="661" duration="90"/>
   <frame tileid="665" duration="90"/>
   <frame tileid="669" duration="90"/>
  </animation>
 </tile>
 <tile id="658">
  <animation>
   <frame tileid="658" duration="90"/>
   <frame tileid="662" duration="90"/>
   <frame tileid="666" duration="90"/>
   <frame tileid="670" duration="90"/>
  </animation>
 </tile>
 <tile id="672">
  <animation>
   <frame tileid="672" duration="55"/>
   <frame tileid="752" duration="55"/>
   <frame tileid="760" duration="55"/>
   <frame tileid="764" duration="55"/>
   <frame tileid="768" duration="55"/>
   <frame tileid="776" duration="55"/>
  </animation>
 </tile>
 <tile id="673">
  <animation>
   <frame tileid="673" duration="55"/>
   <frame tileid="753" duration="55"/>
   <frame tileid="761" duration="55"/>
   <frame tileid="765" duration="55"/>
   <frame tileid="769" duration="55"/>
   <frame tileid="777" duration="55"/>
  </animation>
 </tile>
 <tile id="674">
  <animation>
   <frame tileid="674" duration="55"/>
   <frame tileid="754" duration="55"/>
   <frame tileid="762" duration="55"/>
   <frame tileid="766" duration="55"/>
   <frame tileid="770" duration="55"/>
   <frame tileid="778" duration="55"/>
  </animation>
 </tile>
 <tile id="675">
  <animation>
   <frame tileid="675" duration="55"/>
   <frame tileid="755" duration="55"/>
   <frame tileid="763" duration="55"/>
   <frame tileid="767" duration="55"/>
   <frame tileid="771" duration="55"/>
   <frame tileid="779" duration="55"/>
  </animation>
 </tile>
 <tile id="676">
  <animation>
   <frame tileid="676" duration="220"/>
   <frame tileid="678" duration="220"/>
   <frame tileid="692" duration="220"/>
   <frame tileid="694" duration="220"/>
  </animation>
 </tile>
 <tile id="677">
  <animation>
   <frame tileid="677" duration="220"/>
   <frame tileid="679" duration="220"/>
   <frame tileid="693" duration="220"/>
   <frame tileid="695" duration="220"/>
  </animation>
 </tile>
 <tile id="697">
  <animation>
   <frame tileid="697" duration="90"/>
   <frame tileid="701" duration="90"/>
   <frame tileid="705" duration="90"/>
   <frame tileid="709" duration="90"/>
  </animation>
 </tile>
 <tile id="698">
  <animation>
   <frame tileid="698" duration="90"/>
   <frame tileid="702" duration="90"/>
   <frame tileid="706" duration="90"/>
   <frame tileid="710" duration="90"/>
  </animation>
 </tile>
 <tile id="746">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="747">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="748">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="749">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,15 1,15 1,12 2,12 2,11 3,11 3,10 4,10 4,4 5,4 5,5 7,5 7,6 8,6 8,7 9,7 9,8 10,8 10,13 11,13 11,19 13,19 13,14 14,14 14,10 15,10 15,8 16,8 16,7 17,7 17,6 18,6 18,4 19,4 19,3 20,3 20,1 21,1 21,3 22,3 22,11 23,11 23,13 24,13 24,19 25,19 25,25 0,25"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="749" duration="70"/>
   <frame tileid="756" duration="70"/>
   <frame tileid="758" duration="70"/>
   <frame tileid="772" duration="70"/>
  </animation>
 </tile>
 <tile id="750">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,14 1,14 1,10 2,10 2,9 3,9 3,7 4,7 4,6 5,6 5,4 6,4 6,2 7,2 7,1 8,1 8,4 9,4 9,11 10,11 10,13 11,13 11,19 14,19 14,13 15,13 15,8 16,8 16,6 17,6 17,5 19,5 19,4 20,4 20,3 21,3 21,10 22,10 22,11 23,11 23,12 24,12 24,15 25,15 25,25 0,25"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="750" duration="70"/>
   <frame tileid="757" duration="70"/>
   <frame tileid="759" duration="70"/>
   <frame tileid="773" duration="70"/>
  </animation>
 </tile>
 <tile id="751">
  <animation>
   <frame tileid="751" duration="120"/>
   <frame tileid="782" duration="120"/>
   <frame tileid="783" duration="120"/>
   <frame tileid="784" duration="120"/>
  </animation>
 </tile>
</tileset>
