<?xml version="1.0" encoding="UTF-8"?>
<save version="2" check="a50c963a9e31644d">
  <time saved="2027-01-05T08:15:57.684649Z" seconds="0" turns="20"/>
  <difficulty combat="normal" dungeon="normal" puzzles="normal" peaceful="true"/>
  <place map="The Debtors’ Ward" at="18,19" facing="west" mode="dialogue"/>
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
    <map name="The Debtors’ Ward">
      <actor is="web" placed="14,19" at="14,19" facing="north" timer="1" state="seen"/>
      <actor is="ethras-door" name="ethras-door" placed="18,19" at="18,19" facing="north" timer="1" state="seen"/>
    </map>
  </actors>
  <plot clock="18">
    <variable name="ethra_door_found" is="true"/>
    <variable name="ethra_facing" text="east"/>
    <variable name="ethra_knocked" number="16"/>
    <variable name="ethra_knocks" number="3"/>
    <variable name="ethra_step" text="17,19"/>
    <variable name="rite_gaol" is="true"/>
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
    <dialogue script="The Debtors’ Ward, ethras-door, enter" map="The Debtors’ Ward" at="18,19" actor="28" likeness="ff150e116fcdee25" waits="2" text="“Manners. I had forgotten what they were like.&#10;Yes, it was I. It took all that I had left, and it shut in some who deserved better. No, do not thank me. When you know more, you will be glad that you did not.”" scene="Ethra of the Door" picture="ethra">
      <log text="vars"/>
      <log/>
      <log text="vars"/>
      <log/>
      <log text="vars"/>
      <log text="east"/>
      <log text="vars"/>
      <log/>
      <log text="place"/>
      <log text="The Debtors’ Ward"/>
      <log text="18,19"/>
      <log number="18"/>
      <log number="19"/>
      <log text="west"/>
      <log text="vars"/>
      <log/>
      <log text="sound"/>
      <log/>
      <log text="scene"/>
      <log/>
      <log text="scene"/>
    </dialogue>
    <cue script="The Debtors’ Ward, ethras-door, tick" map="The Debtors’ Ward" at="18,19" actor="28"/>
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
    <actor name="ethras-door" title="Old Door"/>
    <actor name="web" title="Web"/>
  </names>
  <atlas>
    <map name="Cad Anam" w="13" h="12"/>
    <map name="The Cloister of Doors" w="9" h="7"/>
    <map name="The Gaolers’ Walk" w="20" h="20"/>
    <map name="The Debtors’ Ward" w="23" h="22" likeness="31e7af024e406ca8">
      <cells>
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(19)1000
0(16)1111100
0(13)1111331100
0(16)1111100
0(19)1000
</cells>
      <faces>
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(19)3000
0(16)9bb3300
0(13)ddddff7700
0(16)cee6600
0(19)6000
</faces>
      <passed>
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(17)280000
0(23)
0(23)
</passed>
    </map>
    <map name="The Keyhouse" w="23" h="27"/>
    <map name="The Outfall" w="21" h="21"/>
    <map name="The Sluice Hall" w="23" h="21"/>
    <map name="The Pay Dock" w="27" h="24"/>
    <map name="The Count Road" w="26" h="21"/>
    <map name="The Standing Army" w="28" h="22"/>
    <map name="The Marshal’s Grove" w="25" h="22"/>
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
