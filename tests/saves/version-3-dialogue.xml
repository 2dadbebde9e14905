<?xml version="1.0" encoding="UTF-8"?>
<save version="3" check="ca96da18dda781c6">
  <time saved="2027-01-05T08:13:35.075359Z" seconds="0" turns="3"/>
  <difficulty combat="normal" dungeon="normal" puzzles="normal"/>
  <place map="Ferry" at="0,0" facing="east" mode="dialogue"/>
  <chance state="9e3779b97f4a7c15" danger="0"/>
  <progress/>
  <home/>
  <party gold="208">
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
    <map name="Ferry">
      <actor is="person" placed="1,0" at="1,0" facing="north" timer="1" state="seen"/>
    </map>
  </actors>
  <plot clock="1">
    <variable name="fare" number="12"/>
    <newest-actor name="Ferry" number="1"/>
    <dialogue script="Ferry 1,0, use" map="Ferry" at="1,0" actor="1" likeness="5c7474e1aaa05151" waits="3" text="Step in.">
      <log text="roll" likeness="237dedae6fefad1b"/>
      <log number="2"/>
      <log text="vars" likeness="8ccf7d0d477228e7"/>
      <log/>
      <log text="give_gold" likeness="e588127d6f5d7d99"/>
      <log/>
      <log text="scene" likeness="4d25767f9dce13f5"/>
      <log/>
      <log text="vars" likeness="3c5b82b111e2c9d0"/>
      <log number="12"/>
      <log text="ask" likeness="f9d796cae247cd4a"/>
      <log number="1"/>
      <log text="vars" likeness="3c5b82b111e2c9d0"/>
      <log number="12"/>
      <log text="take_gold" likeness="e3b3355b11d64f71"/>
      <log is="true"/>
      <log text="say" likeness="4d25767f9dce13f5"/>
    </dialogue>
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
    <actor name="person" title="Person"/>
  </names>
  <atlas>
    <map name="Ferry" w="3" h="1" likeness="fa43c7a09591d1fb">
      <cells>
311
</cells>
      <faces>
f77
</faces>
    </map>
  </atlas>
</save>
