<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="sheet" tilewidth="8" tileheight="8" spacing="1" margin="2" tilecount="8" columns="4">
 <image source="art/sheet.png" trans="ff00ff" width="39" height="21"/>
 <tile id="0" type="rock">
  <properties>
   <property name="hardness" type="int" value="3"/>
   <property name="name" value="granite"/>
  </properties>
 </tile>
 <tile id="1" type="slope">
  <objectgroup>
   <object id="1" x="0" y="8">
    <polygon points="0,0 8,-8 8,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="plank">
  <properties>
   <property name="oneWay" type="bool" value="true"/>
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="8" height="2"/>
  </objectgroup>
 </tile>
 <tile id="3" type="water">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="4" duration="100"/>
   <frame tileid="5" duration="200"/>
  </animation>
 </tile>
 <tile id="6" type="stairs">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,4 4,4 4,0 8,0 8,8 0,8"/>
   </object>
  </objectgroup>
 </tile>
</tileset>
