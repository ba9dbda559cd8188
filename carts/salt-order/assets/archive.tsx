<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="archive" tilewidth="16" tileheight="16" tilecount="128" columns="8">
 <image source="archive_tiles.16x16.png" width="128" height="256"/>
 <tile id="0" type="wall"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="wall"/>
 <tile id="3" type="wall"/>
 <tile id="4" type="wall"/>
 <tile id="5" type="wall"/>
 <tile id="6" type="wall"/>
 <tile id="7" type="wall"/>
 <tile id="8" type="wall"/>
 <tile id="9" type="wall"/>
 <tile id="10" type="wall"/>
 <tile id="11" type="wall"/>
 <tile id="12" type="wall"/>
 <tile id="13" type="wall"/>
 <tile id="14" type="wall"/>
 <tile id="15" type="wall"/>
 <tile id="16" type="wall"/>
 <tile id="17" type="wall"/>
 <tile id="18" type="wall"/>
 <tile id="19" type="wall"/>
 <tile id="20" type="wall"/>
 <tile id="21" type="wall"/>
 <tile id="22" type="wall"/>
 <tile id="23" type="wall"/>
 <tile id="24" type="wall"/>
 <tile id="25" type="wall"/>
 <tile id="26" type="wall"/>
 <tile id="27" type="wall"/>
 <tile id="28" type="wall"/>
 <tile id="29" type="wall"/>
 <tile id="30" type="wall"/>
 <tile id="31" type="wall"/>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="36" type="wall"/>
 <tile id="37" type="wall"/>
 <tile id="38" type="wall"/>
 <tile id="39" type="wall"/>
 <tile id="40" type="wall"/>
 <tile id="41" type="wall"/>
 <tile id="42" type="wall"/>
 <tile id="43" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="47" type="pit"/>
 <tile id="48" type="floor"/>
 <tile id="49" type="floor"/>
 <tile id="50" type="floor"/>
 <tile id="51" type="floor"/>
 <tile id="52" type="floor"/>
 <tile id="53" type="floor"/>
 <tile id="54" type="floor"/>
 <tile id="55" type="floor"/>
 <tile id="56" type="floor"/>
 <tile id="57" type="floor"/>
 <tile id="58" type="floor"/>
 <tile id="59" type="floor"/>
 <tile id="60" type="floor"/>
 <tile id="61" type="floor"/>
 <tile id="62" type="floor"/>
 <tile id="63" type="floor"/>
 <tile id="64" type="pit"/>
 <tile id="65" type="pit"/>
 <tile id="66" type="pit"/>
 <tile id="67" type="pit"/>
 <tile id="68" type="floor"/>
 <tile id="69" type="floor"/>
 <tile id="70" type="floor"/>
 <tile id="71" type="floor"/>
 <tile id="72" type="wall"/>
 <tile id="73" type="wall"/>
 <tile id="74" type="wall"/>
 <tile id="75" type="wall"/>
 <tile id="76" type="wall"/>
 <tile id="77" type="wall"/>
 <tile id="78" type="wall"/>
 <tile id="79" type="floor"/>
 <tile id="80" type="floor"/>
 <tile id="81" type="floor"/>
 <tile id="82" type="floor"/>
 <tile id="83" type="floor"/>
 <tile id="84" type="wall">
  <animation>
   <frame tileid="84" duration="250"/>
   <frame tileid="85" duration="250"/>
   <frame tileid="86" duration="250"/>
   <frame tileid="87" duration="250"/>
  </animation>
 </tile>
 <tile id="85" type="wall"/>
 <tile id="86" type="wall"/>
 <tile id="87" type="wall"/>
 <tile id="88" type="floor"/>
 <tile id="89" type="floor"/>
 <tile id="90" type="floor"/>
 <tile id="91" type="floor"/>
 <tile id="92" type="floor"/>
 <tile id="93" type="floor"/>
 <tile id="94" type="floor"/>
 <tile id="95" type="floor"/>
 <tile id="96" type="floor"/>
 <tile id="97" type="floor"/>
 <tile id="98" type="floor"/>
 <tile id="99" type="floor"/>
 <tile id="100" type="floor"/>
 <tile id="101" type="floor"/>
 <tile id="102" type="floor"/>
 <tile id="103" type="floor"/>
 <tile id="104" type="belt north">
  <animation>
   <frame tileid="104" duration="33"/>
   <frame tileid="105" duration="33"/>
   <frame tileid="106" duration="33"/>
   <frame tileid="107" duration="33"/>
  </animation>
 </tile>
 <tile id="105" type="belt north"/>
 <tile id="106" type="belt north"/>
 <tile id="107" type="belt north"/>
 <tile id="108" type="belt east">
  <animation>
   <frame tileid="108" duration="33"/>
   <frame tileid="109" duration="33"/>
   <frame tileid="110" duration="33"/>
   <frame tileid="111" duration="33"/>
  </animation>
 </tile>
 <tile id="109" type="belt east"/>
 <tile id="110" type="belt east"/>
 <tile id="111" type="belt east"/>
 <tile id="112" type="belt south">
  <animation>
   <frame tileid="112" duration="33"/>
   <frame tileid="113" duration="33"/>
   <frame tileid="114" duration="33"/>
   <frame tileid="115" duration="33"/>
  </animation>
 </tile>
 <tile id="113" type="belt south"/>
 <tile id="114" type="belt south"/>
 <tile id="115" type="belt south"/>
 <tile id="116" type="belt west">
  <animation>
   <frame tileid="116" duration="33"/>
   <frame tileid="117" duration="33"/>
   <frame tileid="118" duration="33"/>
   <frame tileid="119" duration="33"/>
  </animation>
 </tile>
 <tile id="117" type="belt west"/>
 <tile id="118" type="belt west"/>
 <tile id="119" type="belt west"/>
 <tile id="120" type="glitch">
  <animation>
   <frame tileid="120" duration="133"/>
   <frame tileid="121" duration="133"/>
   <frame tileid="122" duration="133"/>
   <frame tileid="123" duration="133"/>
  </animation>
 </tile>
 <tile id="121" type="glitch"/>
 <tile id="122" type="glitch"/>
 <tile id="123" type="glitch"/>
 <tile id="124" type="floor"/>
 <tile id="125" type="floor"/>
 <tile id="126" type="floor"/>
 <tile id="127" type="floor"/>
 <wangsets>
  <wangset name="walls" type="mixed" tile="0">
   <wangcolor name="wall" color="#60d8f8" tile="0" probability="1"/>
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="6" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="9" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="11" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="12" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="14" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="15" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="16" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="17" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="18" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="19" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="20" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="21" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="22" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="23" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="24" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="25" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="26" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="27" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="28" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="29" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="30" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="31" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="32" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="33" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="34" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="35" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="36" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="37" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="38" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="39" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="40" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="41" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="42" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="43" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="44" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="45" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="46" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
