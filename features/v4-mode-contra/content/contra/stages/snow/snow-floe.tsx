<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="snow-floe" tilewidth="100" tileheight="25" tilecount="1" columns="1">
 <image source="snow-floe.png" width="100" height="25"/>
 <tile id="0"><objectgroup draworder="index"><object id="1" x="0" y="0" width="100" height="10"/></objectgroup></tile>
</tileset>
