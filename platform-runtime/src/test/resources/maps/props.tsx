<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="12" tileheight="20" tilecount="2" columns="0">
 <tileoffset x="2" y="-1"/>
 <tile id="0" type="tree">
  <image width="12" height="20" source="art/tree.png"/>
 </tile>
 <tile id="3">
  <image width="6" height="4" source="art/stone.png"/>
 </tile>
</tileset>
