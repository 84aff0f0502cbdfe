<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="core-mover" tilewidth="125" tileheight="50" tilecount="1" columns="1">
 <image source="core-mover.png" width="125" height="50"/>
 <tile id="0">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="125" height="8"/>
  </objectgroup>
 </tile>
</tileset>
