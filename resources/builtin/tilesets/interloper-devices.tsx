<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="interloper-devices" tilewidth="48" tileheight="48" tilecount="14" columns="7">
 <image source="interloper-devices.png" width="336" height="96"/>
 <tile id="0" type="colour-gate">
  <properties>
   <property name="colour" value="red"/>
  </properties>
 </tile>
 <tile id="1" type="colour-gate">
  <properties>
   <property name="colour" value="green"/>
  </properties>
 </tile>
 <tile id="2" type="linked-door">
  <properties>
   <property name="link" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="3" type="linked-plate">
  <properties>
   <property name="link" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="4" type="linked-portal">
  <properties>
   <property name="link" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="5" type="push-block"/>
 <tile id="6" type="must-use"/>
 <tile id="7" type="one-way-cell">
  <properties>
   <property name="direction" value="north"/>
  </properties>
 </tile>
 <tile id="8" type="one-way-cell">
  <properties>
   <property name="direction" value="east"/>
  </properties>
 </tile>
 <tile id="9" type="one-way-cell">
  <properties>
   <property name="direction" value="south"/>
  </properties>
 </tile>
 <tile id="10" type="one-way-cell">
  <properties>
   <property name="direction" value="west"/>
  </properties>
 </tile>
 <tile id="11" type="pattern-cell">
  <properties>
   <property name="colour" value="none"/>
  </properties>
 </tile>
 <tile id="12" type="pattern-cell">
  <properties>
   <property name="colour" value="red"/>
  </properties>
 </tile>
 <tile id="13" type="pattern-cell">
  <properties>
   <property name="colour" value="green"/>
  </properties>
 </tile>
</tileset>
