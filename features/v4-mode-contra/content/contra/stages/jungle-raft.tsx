<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="jungle-raft" tilewidth="75" tileheight="25" tilecount="2" columns="2">
 <image source="jungle-raft.png" width="150" height="25"/>
</tileset>
