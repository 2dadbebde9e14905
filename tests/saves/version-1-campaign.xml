<?xml version="1.0" encoding="UTF-8"?>
<save version="1" check="63b59fb89c69ec75">
  <time saved="2027-01-04T15:18:41.176361Z" seconds="0" turns="75"/>
  <difficulty combat="normal" dungeon="normal" puzzles="normal" peaceful="true"/>
  <place map="The Gaolers’ Walk" at="9,0" facing="north" mode="explore"/>
  <chance state="0000000000000000" danger="0"/>
  <progress won="true">
    <key name="iron" map="The Gaolers’ Walk" at="3,17"/>
    <gate name="inner-gate" open="true" map="The Gaolers’ Walk" at="9,2"/>
    <fight name="door-watch" map="The Gaolers’ Walk" at="9,15"/>
    <fight name="key-eater" map="The Gaolers’ Walk" at="3,17"/>
    <fight name="chained-one" map="The Gaolers’ Walk" at="18,9"/>
    <fight name="chandlery" map="The Gaolers’ Walk" at="14,3"/>
    <fight name="inner-watch" map="The Gaolers’ Walk" at="9,2"/>
  </progress>
  <home/>
  <party gold="120">
    <member name="Maren" class="blade" portrait="red-hair" level="1" experience="0">
      <talents might="3" speed="2"/>
      <gear weapon="iron-sword" armour="jerkin"/>
      <vitals hp="38" mp="6" meter="0" row="front" column="0"/>
    </member>
    <member name="Torvald" class="sentinel" portrait="nasal-helm" level="1" experience="0">
      <talents hp="3" might="2"/>
      <gear weapon="cudgel" shield="round-shield" armour="rusted-mail"/>
      <vitals hp="50" mp="6" meter="0" row="front" column="1"/>
    </member>
    <member name="Sael" class="cutpurse" portrait="green-hood" level="1" experience="0">
      <talents might="2" speed="3"/>
      <gear weapon="dirk" armour="jerkin"/>
      <vitals hp="31" mp="6" meter="0" row="front" column="2"/>
    </member>
    <member name="Ilse" class="priest" portrait="white-veil" level="1" experience="0">
      <talents mp="2" faith="3"/>
      <gear weapon="prayer-beads" armour="sackcloth-robe"/>
      <vitals hp="26" mp="16" meter="0" row="back" column="0"/>
    </member>
    <member name="Oswin" class="wizard" portrait="greybeard" level="1" experience="0">
      <talents mp="2" wits="3"/>
      <gear weapon="charred-staff" armour="sackcloth-robe"/>
      <vitals hp="22" mp="16" meter="0" row="back" column="1"/>
    </member>
    <member name="Neriah" class="evoker" portrait="gold-hoops" level="1" experience="0">
      <talents might="3" wits="2"/>
      <gear weapon="ash-spear" armour="jerkin"/>
      <vitals hp="26" mp="7" meter="0" row="back" column="2"/>
    </member>
    <pack item="salve" count="3"/>
    <pack item="bitterroot" count="1"/>
    <pack item="hartshorn" count="1"/>
  </party>
  <bestiary/>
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
  </names>
  <atlas>
    <map name="Cad Anam" w="13" h="12" likeness="5c49b68a1339eb99">
      <cells>
0000113310000
0000013100000
0000013100000
0000113110000
0000013100000
0000013100000
0(13)
0(13)
0(13)
0(13)
0(13)
0(13)
</cells>
      <faces>
00009df770000
00000df700000
00000df700000
00009df730000
00000df700000
00000df700000
0(13)
0(13)
0(13)
0(13)
0(13)
0(13)
</faces>
      <passed>
0000002000000
0000001000000
0000001000000
0000001000000
0000001000000
0000001000000
0(13)
0(13)
0(13)
0(13)
0(13)
0(13)
</passed>
    </map>
    <map name="The Gaolers’ Walk" w="20" h="20" likeness="fe0bd9873dda7e8e">
      <cells>
000000001310(9)
00000000131000011110
0(9)30000011110
00000000133033333330
00000000113330000030
00000000111000000133
0(16)1103
0(17)133
0(9)10000000030
0(9)10000000030
00000001111100000030
00000001111100100330
3(18)00
30000001131100000000
30000001131100000000
30000000030(10)
33301110030(10)
013333333310(9)
011011101310(9)
0(9)30(10)
</cells>
      <faces>
00000000df70(9)
00000000df70000999b0
0(9)f00000bbbb0
00000000dff0fffffff0
00000000dffff00000f0
00000000cce000000dff
0(16)dd0f
0(17)dff
0(9)b00000000f0
0(9)b00000000f0
000000099b33000000f0
0000000bbbbb00b00ff0
f(18)00
f000000fffff00000000
f000000cdf7600000000
f00000000f0(10)
fff0bbb00f0(10)
0f(9)70(9)
0ee0eee0ff70(9)
0(9)f0(10)
</faces>
      <passed>
0(20)
0(9)10(10)
0(9)10(10)
0(9)180488888c0
0(10)3880000010
0(18)18
0(19)1
0(18)21
0(18)10
0(18)10
0(18)10
0(17)210
488888a88a22a2222900
40000000010(10)
40000000010(10)
40000000010(10)
22400000010(10)
00222222a10(10)
0(9)10(10)
0(9)10(10)
</passed>
      <gates>
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
0(9)40(10)
0(9)10(10)
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
</gates>
      <sprung>
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
0(19)1
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
</sprung>
    </map>
  </atlas>
</save>
