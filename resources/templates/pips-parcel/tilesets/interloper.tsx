<?xml version="1.0" encoding="UTF-8"?>
<tileset name="interloper" tilewidth="48" tileheight="48" tilecount="14" columns="7" version="1.8">
 <image source="interloper.png" width="336" height="96"/>
 <tile id="0">
  <properties>
   <property name="colour" value="none"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="colour" value="red"/>
   <property name="worth" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="colour" value="red"/>
   <property name="worth" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="colour" value="red"/>
   <property name="worth" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="colour" value="red"/>
   <property name="worth" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="colour" value="red"/>
   <property name="worth" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="colour" value="red"/>
   <property name="worth" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="colour" value="green"/>
   <property name="worth" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="colour" value="green"/>
   <property name="worth" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="colour" value="green"/>
   <property name="worth" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="colour" value="green"/>
   <property name="worth" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="colour" value="green"/>
   <property name="worth" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="colour" value="green"/>
   <property name="worth" type="int" value="6"/>
  </properties>
 </tile>
</tileset>
