<?xml version="1.0" encoding="UTF-8"?>
<save version="2" check="13091eb2ff2e0b58">
  <time saved="2027-01-05T04:48:41.460367Z" seconds="0" turns="10"/>
  <difficulty combat="normal" dungeon="normal" puzzles="normal" peaceful="true"/>
  <place map="The Marshal’s Grove" at="5,17" facing="east" mode="dialogue"/>
  <chance state="0000000000000000" danger="0"/>
  <progress/>
  <home/>
  <party gold="120">
    <member name="Maren" class="blade" portrait="red-hair" level="1" experience="0">
      <talents might="3" speed="2"/>
      <gear weapon="iron-sword" armour="jerkin"/>
      <vitals hp="40" mp="6" meter="0" row="front" column="0"/>
    </member>
    <member name="Torvald" class="sentinel" portrait="nasal-helm" level="1" experience="0">
      <talents hp="3" might="2"/>
      <gear weapon="cudgel" shield="round-shield" armour="rusted-mail"/>
      <vitals hp="52" mp="6" meter="0" row="front" column="1"/>
    </member>
    <member name="Sael" class="cutpurse" portrait="green-hood" level="1" experience="0">
      <talents might="2" speed="3"/>
      <gear weapon="dirk" armour="jerkin"/>
      <vitals hp="33" mp="6" meter="0" row="front" column="2"/>
    </member>
    <member name="Ilse" class="priest" portrait="white-veil" level="1" experience="0">
      <talents mp="2" faith="3"/>
      <gear weapon="prayer-beads" armour="sackcloth-robe"/>
      <vitals hp="28" mp="16" meter="0" row="back" column="0"/>
    </member>
    <member name="Oswin" class="wizard" portrait="greybeard" level="1" experience="0">
      <talents mp="2" wits="3"/>
      <gear weapon="charred-staff" armour="sackcloth-robe"/>
      <vitals hp="24" mp="16" meter="0" row="back" column="1"/>
    </member>
    <member name="Neriah" class="evoker" portrait="gold-hoops" level="1" experience="0">
      <talents might="3" wits="2"/>
      <gear weapon="ash-spear" armour="jerkin"/>
      <vitals hp="28" mp="7" meter="0" row="back" column="2"/>
    </member>
    <pack item="salve" count="3"/>
    <pack item="bitterroot" count="1"/>
    <pack item="hartshorn" count="1"/>
  </party>
  <bestiary/>
  <actors>
    <map name="The Marshal’s Grove">
      <actor is="white-hart" name="corrach" placed="1,17" at="4,17" facing="north" timer="1" state="seen"/>
    </map>
  </actors>
  <plot clock="9">
    <variable name="hart_breaths" number="3"/>
    <variable name="rite_thornwood" is="true"/>
    <newest-actor name="Cad Anam" number="6"/>
    <newest-actor name="The Cloister of Doors" number="9"/>
    <newest-actor name="The Count Road" number="37"/>
    <newest-actor name="The Crucible" number="14"/>
    <newest-actor name="The Debtors’ Ward" number="29"/>
    <newest-actor name="The Gaolers’ Walk" number="22"/>
    <newest-actor name="The Keyhouse" number="29"/>
    <newest-actor name="The Lamp Room" number="20"/>
    <newest-actor name="The Marshal’s Grove" number="34"/>
    <newest-actor name="The Outfall" number="21"/>
    <newest-actor name="The Pay Dock" number="36"/>
    <newest-actor name="The Seat of Bal" number="19"/>
    <newest-actor name="The Sluice Hall" number="25"/>
    <newest-actor name="The Stacks" number="27"/>
    <newest-actor name="The Stamping Halls" number="22"/>
    <newest-actor name="The Standing Army" number="58"/>
    <newest-actor name="The Unlit Galleries" number="23"/>
    <newest-actor name="The Waiting Rooms" number="16"/>
    <newest-actor name="The Weighing Floor" number="35"/>
    <newest-actor name="The White Throat" number="52"/>
    <dialogue script="The Marshal’s Grove 1,15, tick" map="The Marshal’s Grove" at="5,17" likeness="568039f4374390f8" waits="1" text="Warm breath on the back of your neck.&#10;“Do not turn. I could not bear it. They used to stand so, at the wood’s edge, and trust me not to be a wolf.&#10;I have done you a wrong, and this wood is all that I had left to set against it. It is not enough. The others will tell you; they are braver. Take this. I shall not grow another.”" scene="Corrach the Antlered" picture="white-hart">
      <log text="vars"/>
      <log/>
      <log text="place"/>
      <log text="The Marshal’s Grove"/>
      <log text="5,17"/>
      <log number="5"/>
      <log number="17"/>
      <log text="east"/>
      <log text="vars"/>
      <log number="2"/>
      <log text="vars"/>
      <log/>
      <log text="move"/>
      <log is="true"/>
      <log text="sound"/>
      <log/>
      <log text="vars"/>
      <log/>
      <log text="scene"/>
    </dialogue>
    <cue script="creeping-oak, tick" map="The Marshal’s Grove" at="19,16" actor="3"/>
    <cue script="creeping-oak, tick" map="The Marshal’s Grove" at="21,19" actor="4"/>
    <cue script="creeping-oak, tick" map="The Marshal’s Grove" at="18,21" actor="5"/>
    <cue script="creeping-oak, tick" map="The Marshal’s Grove" at="2,4" actor="20"/>
    <cue script="creeping-oak, tick" map="The Marshal’s Grove" at="6,1" actor="21"/>
  </plot>
  <names>
    <item name="ash-spear" title="Ash Spear" likeness="1619bb75e590e27a" price="40"/>
    <item name="bitterroot" title="Bitterroot" likeness="f2b924bfa6e6e352" price="10"/>
    <item name="charred-staff" title="Charred Staff" likeness="786a973d9f7e78c2" price="40"/>
    <item name="cudgel" title="Cudgel" likeness="d5992750508da6e0" price="30"/>
    <item name="dirk" title="Dirk" likeness="94827d8bfbf20905" price="30"/>
    <item name="hartshorn" title="Hartshorn" likeness="c91bb645d41e17a4" price="70"/>
    <item name="iron-sword" title="Iron Sword" likeness="fb1f7791f003f2b5" price="40"/>
    <item name="jerkin" title="Jerkin" likeness="0344eba2477d52fd" price="30"/>
    <item name="prayer-beads" title="Prayer Beads" likeness="47aea7751bd33ac1" price="40"/>
    <item name="round-shield" title="Round Shield" likeness="86fb74b2ba894168" price="30"/>
    <item name="rusted-mail" title="Rusted Mail" likeness="03cfc02736232b93" price="50"/>
    <item name="sackcloth-robe" title="Sackcloth Robe" likeness="3876f0d311434c9f" price="20"/>
    <item name="salve" title="Salve" likeness="72a3d4e0ffbdd596" price="14"/>
    <class name="blade" title="Blade" likeness="98fa3da4edaf0c8a"/>
    <class name="cutpurse" title="Cutpurse" likeness="734bd85b64a5ad47"/>
    <class name="evoker" title="Evoker" likeness="8b836e1140d01efd"/>
    <class name="priest" title="Priest" likeness="d2b645ff04e5e524"/>
    <class name="sentinel" title="Sentinel" likeness="5aad9bf703e26acc"/>
    <class name="wizard" title="Wizard" likeness="1570324fdca137e4"/>
    <portrait name="gold-hoops" title="Gold Hoops" likeness="a7a5adb174e4fa6f"/>
    <portrait name="green-hood" title="Green Hood" likeness="5322b5caa17185c3"/>
    <portrait name="greybeard" title="Greybeard" likeness="93ad800dbc2b7c80"/>
    <portrait name="nasal-helm" title="Nasal Helm" likeness="ac5498ec739050f5"/>
    <portrait name="red-hair" title="Red Hair" likeness="c8d57683dee8e411"/>
    <portrait name="white-veil" title="White Veil" likeness="6aa5917f1fb9ce7f"/>
    <actor name="white-hart" title="White Hart"/>
  </names>
  <atlas>
    <map name="Cad Anam" w="13" h="12"/>
    <map name="The Cloister of Doors" w="9" h="7"/>
    <map name="The Gaolers’ Walk" w="20" h="20"/>
    <map name="The Debtors’ Ward" w="23" h="22"/>
    <map name="The Keyhouse" w="23" h="27"/>
    <map name="The Outfall" w="21" h="21"/>
    <map name="The Sluice Hall" w="23" h="21"/>
    <map name="The Pay Dock" w="27" h="24"/>
    <map name="The Count Road" w="26" h="21"/>
    <map name="The Standing Army" w="28" h="22"/>
    <map name="The Marshal’s Grove" w="25" h="22" likeness="f59b92d449dd85c6">
      <cells>
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
01110(21)
01111110(18)
01133310(18)
01111110(18)
01110(21)
0110(22)
0(25)
</cells>
      <faces>
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
09990(21)
099bbb30(18)
0ddfff70(18)
0cceee60(18)
0ccc0(21)
0cc0(22)
0(25)
</faces>
      <passed>
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0002a0(20)
0(25)
0(25)
0(25)
0(25)
</passed>
    </map>
    <map name="The Lamp Room" w="23" h="22"/>
    <map name="The Unlit Galleries" w="25" h="23"/>
    <map name="The White Throat" w="25" h="26"/>
    <map name="The Weighing Floor" w="23" h="22"/>
    <map name="The Stamping Halls" w="24" h="22"/>
    <map name="The Crucible" w="23" h="22"/>
    <map name="The Waiting Rooms" w="21" h="21"/>
    <map name="The Stacks" w="24" h="24"/>
    <map name="The Seat of Bal" w="28" h="21"/>
    <map name="The Open Gate" w="5" h="8"/>
  </atlas>
</save>
