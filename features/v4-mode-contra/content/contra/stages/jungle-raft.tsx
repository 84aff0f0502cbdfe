<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="jungle-raft" tilewidth="75" tileheight="25" tilecount="2" columns="2">
 <image source="jungle-raft.png" width="150" height="25"/>
 <tile id="0">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="75" height="19"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 75,0 75,11 66,11 66,18 63,18 63,19 62,19 62,20 61,20 61,21 60,21 60,23 59,23 59,24 58,24 58,25 57,25 57,24 56,24 56,23 55,23 55,21 54,21 54,20 53,20 53,19 52,19 52,18 49,18 49,11 26,11 26,18 23,18 23,19 22,19 22,20 21,20 21,21 20,21 20,23 19,23 19,24 18,24 18,25 17,25 17,24 16,24 16,23 15,23 15,21 14,21 14,20 13,20 13,19 12,19 12,18 9,18 9,11 0,11"/>
   </object>
  </objectgroup>
 </tile>
</tileset>
