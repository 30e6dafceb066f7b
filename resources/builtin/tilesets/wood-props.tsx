<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Wood props" tilewidth="1152" tileheight="928" tilecount="21" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="768" height="768" source="props/lantern-tower.png"/>
 </tile>
 <tile id="1">
  <image width="1152" height="928" source="props/owls-oak.png"/>
 </tile>
 <tile id="2">
  <image width="896" height="768" source="props/sunken-knight.png"/>
 </tile>
 <tile id="3">
  <image width="896" height="704" source="props/mill.png"/>
 </tile>
 <tile id="4">
  <image width="512" height="640" source="props/tree.png"/>
 </tile>
 <tile id="5">
  <image width="512" height="640" source="props/autumn-tree.png"/>
 </tile>
 <tile id="6">
  <image width="320" height="384" source="props/dead-tree.png"/>
 </tile>
 <tile id="7">
  <image width="256" height="128" source="props/bush.png"/>
 </tile>
 <tile id="8">
  <image width="192" height="112" source="props/fern.png"/>
 </tile>
 <tile id="9">
  <image width="192" height="128" source="props/glowcaps.png"/>
 </tile>
 <tile id="10">
  <image width="128" height="192" source="props/reeds.png"/>
 </tile>
 <tile id="11">
  <image width="192" height="80" source="props/fence.png"/>
 </tile>
 <tile id="12">
  <image width="384" height="256" source="props/roots.png"/>
 </tile>
 <tile id="13">
  <image width="384" height="256" source="props/vines.png"/>
 </tile>
 <tile id="14">
  <image width="384" height="256" source="props/near-leaves.png"/>
 </tile>
 <tile id="15">
  <image width="384" height="208" source="props/near-grass.png"/>
 </tile>
 <tile id="16">
  <image width="384" height="768" source="props/beam.png"/>
 </tile>
 <tile id="17">
  <image width="256" height="256" source="props/torch.png"/>
 </tile>
 <tile id="18">
  <image width="64" height="64" source="props/bramble.png"/>
 </tile>
 <tile id="19">
  <image width="96" height="128" source="props/perch.png"/>
 </tile>
 <tile id="20">
  <image width="128" height="192" source="props/abyss.png"/>
 </tile>
</tileset>
