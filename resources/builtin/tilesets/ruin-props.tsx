<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Ruin props" tilewidth="1216" tileheight="832" tilecount="22" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="1216" height="768" source="props/aqueduct.png"/>
 </tile>
 <tile id="1">
  <image width="640" height="800" source="props/weathercock.png"/>
 </tile>
 <tile id="2">
  <image width="1024" height="800" source="props/clock.png"/>
 </tile>
 <tile id="3">
  <image width="960" height="832" source="props/throne.png"/>
 </tile>
 <tile id="4">
  <image width="128" height="512" source="props/column.png"/>
 </tile>
 <tile id="5">
  <image width="128" height="256" source="props/broken-column.png"/>
 </tile>
 <tile id="6">
  <image width="192" height="320" source="props/window.png"/>
 </tile>
 <tile id="7">
  <image width="128" height="256" source="props/banner.png"/>
 </tile>
 <tile id="8">
  <image width="448" height="384" source="props/cogs.png"/>
 </tile>
 <tile id="9">
  <image width="64" height="384" source="props/chain.png"/>
 </tile>
 <tile id="10">
  <image width="384" height="256" source="props/vines.png"/>
 </tile>
 <tile id="11">
  <image width="256" height="128" source="props/bush.png"/>
 </tile>
 <tile id="12">
  <image width="192" height="112" source="props/fern.png"/>
 </tile>
 <tile id="13">
  <image width="192" height="96" source="props/flowers.png"/>
 </tile>
 <tile id="14">
  <image width="384" height="256" source="props/near-leaves.png"/>
 </tile>
 <tile id="15">
  <image width="384" height="208" source="props/near-grass.png"/>
 </tile>
 <tile id="16">
  <image width="384" height="128" source="props/near-rocks.png"/>
 </tile>
 <tile id="17">
  <image width="384" height="768" source="props/beam.png"/>
 </tile>
 <tile id="18">
  <image width="256" height="256" source="props/torch.png"/>
 </tile>
 <tile id="19">
  <image width="256" height="256" source="props/ghost-torch.png"/>
 </tile>
 <tile id="20">
  <image width="96" height="128" source="props/perch.png"/>
 </tile>
 <tile id="21">
  <image width="128" height="192" source="props/abyss.png"/>
 </tile>
</tileset>
