<?xml version="1.0" encoding="UTF-8"?>
<tileset name="interloper-pieces" tilewidth="48" tileheight="48" tilecount="12" columns="6" version="1.8">
 <image source="interloper-pieces.png" width="288" height="96"/>
 <tile id="0" type="mob">
  <properties>
   <property name="colour" value="red"/>
   <property name="size" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1" type="mob">
  <properties>
   <property name="colour" value="red"/>
   <property name="size" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="2" type="mob">
  <properties>
   <property name="colour" value="red"/>
   <property name="size" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="3" type="mob">
  <properties>
   <property name="colour" value="red"/>
   <property name="size" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="4" type="start">
  <properties>
   <property name="colour" value="red"/>
   <property name="held" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="5" type="start"/>
 <tile id="6" type="mob">
  <properties>
   <property name="colour" value="green"/>
   <property name="size" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="7" type="mob">
  <properties>
   <property name="colour" value="green"/>
   <property name="size" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="8" type="mob">
  <properties>
   <property name="colour" value="green"/>
   <property name="size" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="9" type="mob">
  <properties>
   <property name="colour" value="green"/>
   <property name="size" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="10" type="start">
  <properties>
   <property name="colour" value="green"/>
   <property name="held" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="11" type="goal"/>
</tileset>
