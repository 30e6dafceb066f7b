<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Cave props" tilewidth="1280" tileheight="896" tilecount="24" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="640" height="896" source="props/bucket.png"/>
 </tile>
 <tile id="1">
  <image width="1280" height="544" source="props/leviathan.png"/>
 </tile>
 <tile id="2">
  <image width="768" height="896" source="props/frozen-fall.png"/>
 </tile>
 <tile id="3">
  <image width="896" height="832" source="props/furnace.png"/>
 </tile>
 <tile id="4">
  <image width="256" height="192" source="props/blue-crystals.png"/>
 </tile>
 <tile id="5">
  <image width="256" height="192" source="props/rose-crystals.png"/>
 </tile>
 <tile id="6">
  <image width="320" height="192" source="props/stalagmites.png"/>
 </tile>
 <tile id="7">
  <image width="320" height="192" source="props/stalactites.png"/>
 </tile>
 <tile id="8">
  <image width="320" height="192" source="props/icicles.png"/>
 </tile>
 <tile id="9">
  <image width="256" height="192" source="props/coral.png"/>
 </tile>
 <tile id="10">
  <image width="128" height="320" source="props/kelp.png"/>
 </tile>
 <tile id="11">
  <image width="192" height="128" source="props/glowcaps.png"/>
 </tile>
 <tile id="12">
  <image width="384" height="256" source="props/roots.png"/>
 </tile>
 <tile id="13">
  <image width="384" height="256" source="props/vines.png"/>
 </tile>
 <tile id="14">
  <image width="384" height="512" source="props/timbering.png"/>
 </tile>
 <tile id="15">
  <image width="192" height="128" source="props/cart.png"/>
 </tile>
 <tile id="16">
  <image width="64" height="384" source="props/chain.png"/>
 </tile>
 <tile id="17">
  <image width="384" height="128" source="props/near-rocks.png"/>
 </tile>
 <tile id="18">
  <image width="384" height="128" source="props/near-overhang.png"/>
 </tile>
 <tile id="19">
  <image width="384" height="768" source="props/beam.png"/>
 </tile>
 <tile id="20">
  <image width="256" height="256" source="props/torch.png"/>
 </tile>
 <tile id="21">
  <image width="256" height="256" source="props/ghost-torch.png"/>
 </tile>
 <tile id="22">
  <image width="96" height="128" source="props/perch.png"/>
 </tile>
 <tile id="23">
  <image width="128" height="192" source="props/abyss.png"/>
 </tile>
</tileset>
