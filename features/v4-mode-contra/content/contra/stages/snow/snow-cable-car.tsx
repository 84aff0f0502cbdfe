<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="snow-cable-car" tilewidth="100" tileheight="125" tilecount="1" columns="1">
 <image source="snow-cable-car.png" width="100" height="125"/>
 <tile id="0"><objectgroup draworder="index"><object id="1" x="0" y="75" width="100" height="8"/></objectgroup></tile>
</tileset>
