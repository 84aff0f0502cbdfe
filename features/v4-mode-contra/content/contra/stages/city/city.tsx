<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="city" tilewidth="25" tileheight="25" tilecount="720" columns="40">
 <image source="city.png" width="1000" height="450"/>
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
 <tile id="313">
  <animation>
   <frame tileid="313" duration="100"/>
   <frame tileid="316" duration="100"/>
   <frame tileid="338" duration="100"/>
   <frame tileid="369" duration="100"/>
  </animation>
 </tile>
 <tile id="314">
  <animation>
   <frame tileid="314" duration="100"/>
   <frame tileid="317" duration="100"/>
   <frame tileid="339" duration="100"/>
   <frame tileid="370" duration="100"/>
  </animation>
 </tile>
 <tile id="352">
  <animation>
   <frame tileid="352" duration="100"/>
   <frame tileid="355" duration="100"/>
   <frame tileid="377" duration="100"/>
   <frame tileid="408" duration="100"/>
  </animation>
 </tile>
 <tile id="353">
  <animation>
   <frame tileid="353" duration="100"/>
   <frame tileid="356" duration="100"/>
   <frame tileid="378" duration="100"/>
   <frame tileid="409" duration="100"/>
  </animation>
 </tile>
 <tile id="354">
  <animation>
   <frame tileid="354" duration="100"/>
   <frame tileid="357" duration="100"/>
   <frame tileid="379" duration="100"/>
   <frame tileid="410" duration="100"/>
  </animation>
 </tile>
 <tile id="392">
  <animation>
   <frame tileid="392" duration="100"/>
   <frame tileid="395" duration="100"/>
   <frame tileid="417" duration="100"/>
   <frame tileid="448" duration="100"/>
  </animation>
 </tile>
 <tile id="393">
  <animation>
   <frame tileid="393" duration="100"/>
   <frame tileid="396" duration="100"/>
   <frame tileid="418" duration="100"/>
   <frame tileid="449" duration="100"/>
  </animation>
 </tile>
 <tile id="394">
  <animation>
   <frame tileid="394" duration="100"/>
   <frame tileid="397" duration="100"/>
   <frame tileid="419" duration="100"/>
   <frame tileid="450" duration="100"/>
  </animation>
 </tile>
 <tile id="479">
  <animation>
   <frame tileid="479" duration="350"/>
   <frame tileid="536" duration="350"/>
  </animation>
 </tile>
 <tile id="519">
  <animation>
   <frame tileid="519" duration="350"/>
   <frame tileid="576" duration="350"/>
  </animation>
 </tile>
 <tile id="635">
  <animation>
   <frame tileid="635" duration="80"/>
   <frame tileid="637" duration="80"/>
   <frame tileid="640" duration="80"/>
   <frame tileid="642" duration="80"/>
  </animation>
 </tile>
 <tile id="636">
  <animation>
   <frame tileid="636" duration="80"/>
   <frame tileid="638" duration="80"/>
   <frame tileid="641" duration="80"/>
   <frame tileid="643" duration="80"/>
  </animation>
 </tile>
 <tile id="644">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="645">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="646">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="647">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="648">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="649">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="650">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="651">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="652">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="25" height="8"/>
  </objectgroup>
 </tile>
 <tile id="675">
  <animation>
   <frame tileid="675" duration="80"/>
   <frame tileid="677" duration="80"/>
   <frame tileid="680" duration="80"/>
   <frame tileid="682" duration="80"/>
  </animation>
 </tile>
 <tile id="676">
  <animation>
   <frame tileid="676" duration="80"/>
   <frame tileid="678" duration="80"/>
   <frame tileid="681" duration="80"/>
   <frame tileid="683" duration="80"/>
  </animation>
 </tile>
</tileset>
