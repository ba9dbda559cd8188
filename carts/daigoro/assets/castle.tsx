<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="castle" tilewidth="16" tileheight="16" tilecount="56" columns="8">
 <image source="castle_tiles.16x16.png" width="128" height="112"/>
 <tile id="0" type="Solid"></tile>
 <tile id="1" type="Solid"></tile>
 <tile id="2" type="Solid"></tile>
 <tile id="3" type="Solid"></tile>
 <tile id="4" type="Solid"></tile>
 <tile id="5" type="Solid"></tile>
 <tile id="6" type="Solid"></tile>
 <tile id="7" type="Solid"></tile>
 <tile id="8" type="Solid"></tile>
 <tile id="9" type="Solid"></tile>
 <tile id="10" type="Solid"></tile>
 <tile id="11" type="Solid"></tile>
 <tile id="12" type="Solid"></tile>
 <tile id="13" type="Solid"></tile>
 <tile id="14" type="Solid"></tile>
 <tile id="15" type="Solid"></tile>
 <tile id="16" type="Solid"></tile>
 <tile id="17" type="Solid"></tile>
 <tile id="18" type="Solid"></tile>
 <tile id="19" type="Solid"></tile>
 <tile id="20" type="Solid"></tile>
 <tile id="21" type="Solid"></tile>
 <tile id="22" type="Solid"></tile>
 <tile id="23" type="Solid"></tile>
 <tile id="24" type="Ledge"></tile>
 <tile id="25" type="Ledge"></tile>
 <tile id="26" type="Ledge"></tile>
 <tile id="27" type="Spikes"></tile>
 <tile id="28" type="HangingSpikes"></tile>
 <tile id="29" type="Liquid"></tile>
 <tile id="30" type="Solid"></tile>
 <tile id="31" type="Solid"></tile>
 <tile id="32" type="Liquid"><animation><frame tileid="32" duration="150"/><frame tileid="33" duration="150"/><frame tileid="34" duration="150"/><frame tileid="35" duration="150"/></animation></tile>
</tileset>
