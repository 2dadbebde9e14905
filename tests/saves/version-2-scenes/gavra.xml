<?xml version="1.0" encoding="UTF-8"?>
<save version="2" check="ad69271e3d2ab63b">
  <time saved="2027-01-05T04:48:41.127682Z" seconds="0" turns="328"/>
  <difficulty combat="normal" dungeon="normal" puzzles="easy" peaceful="true"/>
  <place map="The Crucible" at="20,3" facing="east" mode="dialogue"/>
  <chance state="0000000000000000" danger="0"/>
  <progress>
    <key name="boomerang" map="The Weighing Floor" at="1,20"/>
    <gate name="mint-wicket" open="true" map="The Weighing Floor" at="6,18"/>
    <gate name="mint-counter" open="true" map="The Weighing Floor" at="14,4"/>
    <gate name="mint-press-bars" open="true" map="The Stamping Halls" at="4,11"/>
    <gate name="mint-die-store" open="true" map="The Stamping Halls" at="17,17"/>
    <gate name="mint-interest" open="true" map="The Crucible" at="7,2"/>
    <fight name="mint-lost-property" map="The Weighing Floor" at="3,20"/>
    <fight name="mint-sieves" map="The Weighing Floor" at="4,3"/>
    <fight name="mint-mess" map="The Weighing Floor" at="17,11"/>
    <fight name="mint-checkweighers" map="The Weighing Floor" at="11,9"/>
    <fight name="mint-clippers-den" map="The Stamping Halls" at="4,2"/>
    <fight name="mint-annealers" map="The Stamping Halls" at="19,5"/>
    <fight name="mint-pressmen" map="The Stamping Halls" at="13,15"/>
    <fight name="mint-slag" map="The Crucible" at="3,8"/>
    <fight name="mint-nests" map="The Crucible" at="16,11"/>
    <fight name="mint-forge-door" map="The Crucible" at="18,6"/>
  </progress>
  <home/>
  <party gold="120">
    <member name="Maren" class="blade" portrait="red-hair" level="1" experience="0">
      <talents might="3" speed="2"/>
      <gear weapon="iron-sword" armour="jerkin"/>
      <vitals hp="20" mp="6" meter="0" row="front" column="0"/>
    </member>
    <member name="Torvald" class="sentinel" portrait="nasal-helm" level="1" experience="0">
      <talents hp="3" might="2"/>
      <gear weapon="cudgel" shield="round-shield" armour="rusted-mail"/>
      <vitals hp="32" mp="6" meter="0" row="front" column="1"/>
    </member>
    <member name="Sael" class="cutpurse" portrait="green-hood" level="1" experience="0">
      <talents might="2" speed="3"/>
      <gear weapon="dirk" armour="jerkin"/>
      <vitals hp="13" mp="6" meter="0" row="front" column="2"/>
    </member>
    <member name="Ilse" class="priest" portrait="white-veil" level="1" experience="0">
      <talents mp="2" faith="3"/>
      <gear weapon="prayer-beads" armour="sackcloth-robe"/>
      <vitals hp="8" mp="16" meter="0" row="back" column="0"/>
    </member>
    <member name="Oswin" class="wizard" portrait="greybeard" level="1" experience="0">
      <talents mp="2" wits="3"/>
      <gear weapon="charred-staff" armour="sackcloth-robe"/>
      <vitals hp="4" mp="16" meter="0" row="back" column="1"/>
    </member>
    <member name="Neriah" class="evoker" portrait="gold-hoops" level="1" experience="0">
      <talents might="3" wits="2"/>
      <gear weapon="ash-spear" armour="jerkin"/>
      <vitals hp="8" mp="7" meter="0" row="back" column="2"/>
    </member>
    <pack item="salve" count="3"/>
    <pack item="bitterroot" count="1"/>
    <pack item="hartshorn" count="1"/>
  </party>
  <bestiary/>
  <actors>
    <map name="The Weighing Floor">
      <actor is="crate" placed="5,21" at="5,21" facing="north" timer="1" state="seen"/>
      <actor is="crate" placed="7,21" at="7,21" facing="north" timer="1" state="seen"/>
      <actor is="crate" placed="8,21" at="8,21" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="4,19" at="4,19" facing="north" timer="1" state="seen"/>
      <actor is="chest" placed="1,20" at="1,20" facing="north" timer="1" state="emptied seen"/>
      <actor is="pot" placed="3,17" at="3,17" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="4,17" at="4,17" facing="north" timer="1" state="seen"/>
      <actor is="guard" name="mint-bin-warden" placed="1,10" at="1,10" facing="south" timer="1" state="seen"/>
      <actor is="mint-brazier" placed="7,6" at="7,6" facing="west" timer="4" state="seen"/>
      <actor is="mint-brazier" placed="1,8" at="1,8" facing="east" timer="4" state="seen"/>
      <actor is="pot" placed="2,1" at="2,1" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="3,1" at="3,1" facing="north" timer="1" state="seen"/>
      <actor is="patrol" name="mint-floorwalker" placed="10,4" at="10,4" facing="east" timer="2" state="seen"/>
      <actor is="chest" placed="9,0" at="9,0" facing="north" timer="1" state="seen"/>
      <actor is="wanderer" name="mint-sweepings" placed="20,2" at="20,2" facing="north" timer="2" state="seen"/>
      <actor is="crate" placed="21,4" at="21,4" facing="north" timer="1" state="seen"/>
      <actor is="mint-clipping" placed="15,2" at="15,2" facing="north" timer="1" state="gone"/>
      <actor is="mint-bouncing-fire" placed="17,7" at="17,7" facing="west" state="seen"/>
      <actor is="mint-bouncing-fire" placed="20,8" at="16,8" facing="west" state="seen"/>
      <actor is="pot" placed="21,12" at="21,12" facing="north" timer="1" state="seen"/>
      <actor is="mint-hot-target" placed="11,13" at="11,13" facing="north" timer="1" state="seen"/>
      <actor is="mint-fireball" id="72" at="3,6" facing="west" timer="12"/>
      <actor is="mint-fireball" id="73" at="5,8" facing="east" timer="12"/>
      <actor is="mint-fireball" id="74" at="7,6" facing="west" timer="16"/>
      <actor is="mint-fireball" id="75" at="1,8" facing="east" timer="16"/>
    </map>
    <map name="The Stamping Halls">
      <actor is="pot" placed="1,12" at="1,12" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="2,12" at="2,12" facing="north" timer="1" state="seen"/>
      <actor is="person" name="please" placed="1,7" at="1,7" facing="north" timer="1" state="seen"/>
      <actor is="guard" name="mint-lane-guard" placed="14,5" at="14,5" facing="west" timer="1" state="seen"/>
      <actor is="patrol" name="mint-lane-patrol" placed="12,3" at="12,3" facing="west" timer="2" wounds="75" state="seen"/>
      <actor is="mint-brazier" placed="5,3" at="5,3" facing="east" timer="4" state="seen"/>
      <actor is="chest" placed="1,3" at="1,3" facing="north" timer="1" state="seen"/>
      <actor is="mint-clipping" placed="1,1" at="1,1" facing="north" timer="1" state="gone"/>
      <actor is="mint-bouncing-fire" placed="18,1" at="18,4" facing="north" state="seen"/>
      <actor is="mint-bouncing-fire" placed="21,4" at="21,1" facing="south" state="seen"/>
      <actor is="chest" placed="22,1" at="22,1" facing="north" timer="1" state="seen"/>
      <actor is="patrol" name="mint-mill-patrol" placed="17,14" at="17,14" facing="east" timer="2" state="seen"/>
      <actor is="pot" placed="23,14" at="23,14" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="23,15" at="23,15" facing="north" timer="1" state="seen"/>
      <actor is="crate" placed="12,18" at="12,18" facing="north" timer="1" state="seen"/>
      <actor is="crate" placed="13,18" at="13,18" facing="north" timer="1" state="seen"/>
      <actor is="crate" placed="15,16" at="15,16" facing="north" timer="1" state="seen"/>
      <actor is="mint-fireball" id="58" at="9,3" facing="east" timer="12"/>
      <actor is="mint-fireball" id="59" at="5,3" facing="east" timer="16"/>
    </map>
    <map name="The Crucible">
      <actor is="mint-brazier" placed="1,10" at="1,10" facing="east" timer="3"/>
      <actor is="mint-hot-target" placed="11,9" at="11,9" facing="north" timer="1" state="seen"/>
      <actor is="mint-bouncing-fire" placed="21,12" at="21,12" facing="north" state="seen"/>
      <actor is="mint-clipping" placed="21,13" at="21,13" facing="north" timer="1" state="gone"/>
      <actor is="mint-hot-target" placed="19,2" at="19,2" facing="north" timer="1" state="seen"/>
      <actor is="mint-target" placed="21,3" at="21,3" facing="north" timer="1" state="seen"/>
      <actor is="mint-fireball" id="42" at="2,10" facing="east" timer="15"/>
    </map>
  </actors>
  <plot clock="305">
    <variable name="mint_at_crucible" is="true"/>
    <variable name="mint_at_scales" is="true"/>
    <variable name="mint_clipping_den" is="true"/>
    <variable name="mint_clipping_heap" is="true"/>
    <variable name="mint_clipping_nest" is="true"/>
    <variable name="mint_clippings" number="3"/>
    <variable name="mint_found_forge" is="true"/>
    <variable name="mint_heard" is="true"/>
    <variable name="mint_met_please" is="true"/>
    <variable name="rite_mint" is="true"/>
    <runs name="mint-crucible-met" number="1"/>
    <runs name="mint-forge-met" number="1"/>
    <runs name="mint-press-met" number="1"/>
    <runs name="mint-scales-met" number="1"/>
    <newest-actor name="Cad Anam" number="6"/>
    <newest-actor name="The Cloister of Doors" number="9"/>
    <newest-actor name="The Count Road" number="32"/>
    <newest-actor name="The Crucible" number="42"/>
    <newest-actor name="The Debtors’ Ward" number="29"/>
    <newest-actor name="The Gaolers’ Walk" number="22"/>
    <newest-actor name="The Keyhouse" number="29"/>
    <newest-actor name="The Lamp Room" number="20"/>
    <newest-actor name="The Marshal’s Grove" number="32"/>
    <newest-actor name="The Outfall" number="21"/>
    <newest-actor name="The Pay Dock" number="36"/>
    <newest-actor name="The Seat of Bal" number="19"/>
    <newest-actor name="The Sluice Hall" number="25"/>
    <newest-actor name="The Stacks" number="27"/>
    <newest-actor name="The Stamping Halls" number="59"/>
    <newest-actor name="The Standing Army" number="58"/>
    <newest-actor name="The Unlit Galleries" number="23"/>
    <newest-actor name="The Waiting Rooms" number="16"/>
    <newest-actor name="The Weighing Floor" number="75"/>
    <newest-actor name="The White Throat" number="52"/>
    <dialogue script="The Crucible 21,3, use" map="The Crucible" at="21,3" actor="12" likeness="79590c10a568cadd" waits="1" text="The steam has shoulders. “That’s a decent bit of work,” it says. “I made that elbow to show a child what a gift is. You let go, and it comes back because it likes. Then I made Bal a die, and he showed me the other way of coming back.&#10;“So I opened the furnace doors. It mends nothing. Here: take this, and don’t you dare owe me for it.”" scene="Gavra the Smith" picture="mint-anvil">
      <log text="vars"/>
      <log number="3"/>
      <log text="vars"/>
      <log/>
      <log text="vars"/>
      <log/>
      <log text="sound"/>
      <log/>
      <log text="scene"/>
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
    <actor name="chest" title="Chest"/>
    <actor name="crate" title="Crate"/>
    <actor name="guard" title="Guard"/>
    <actor name="mint-bouncing-fire" title="Bouncing Fire"/>
    <actor name="mint-brazier" title="Brazier"/>
    <actor name="mint-clipping" title="Clipping"/>
    <actor name="mint-fireball" title="Fireball"/>
    <actor name="mint-hot-target" title="Mint Hot Target"/>
    <actor name="mint-target" title="Mint Target"/>
    <actor name="patrol" title="Patrol"/>
    <actor name="person" title="Person"/>
    <actor name="pot" title="Pot"/>
    <actor name="wanderer" title="Wanderer"/>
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
    <map name="The Marshal’s Grove" w="25" h="22"/>
    <map name="The Lamp Room" w="23" h="22"/>
    <map name="The Unlit Galleries" w="25" h="23"/>
    <map name="The White Throat" w="25" h="26"/>
    <map name="The Weighing Floor" w="23" h="22" likeness="c1d22241ce33e2f1">
      <cells>
0(9)11111100000000
00111110011111133111110
00111110111111133111110
00013(9)1103111110
00003000111133333333110
033331110(11)3000
031111110(10)13100
03111111100000000113110
03101111001310001113110
03100111001310001113110
030(9)300000003000
030000000113(9)100
03000000111111000111110
03000000011100000111110
03000000111000000111110
03011110010(13)
03333330(16)
00011130(16)
00000030(16)
0111133110(14)
0133331110(14)
0111111110(14)
</cells>
      <faces>
0(9)9bbb3300000000
0099b33003bbb33ff777730
0099bbb0bbbbb33ff777730
000df(11)0ffff730
0000f000eeef(9)770
0ffff7770(11)f000
0ffff6660(10)df700
0f776666600000000cdf760
0f706666009b3000ccdf760
0f70066600df7000ccdf760
0f0(9)f0000000f000
0f0000000ddf(9)700
0f000000ccceee000eee660
0f0000000ccc00000cce660
0f000000ccc000000cce660
0f0bbbb00c0(13)
0ffffff0(16)
000eeef0(16)
000000f0(16)
09bbfff770(14)
0dfffff770(14)
0ceeee6660(14)
</faces>
      <passed>
0(23)
0(15)6c000000
0(15)15000000
0000222a222240005000000
00005000000022223224000
022210(14)5000
010(17)4000
010(17)4000
010(17)4000
050(9)100000004000
010(9)100000005000
010(9)18a88a888000
010(21)
010(21)
010(21)
010(21)
01a88a80(16)
00000010(16)
00000010(16)
00000210(16)
0022a10(17)
0(23)
</passed>
      <gates>
0(23)
0(23)
00000000444444400000000
00000000111111100000000
0(23)
0(23)
0(23)
0000000280(14)
0(23)
00000040(16)
00000010(16)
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
</gates>
    </map>
    <map name="The Stamping Halls" w="24" h="22" likeness="94d72e6a981e913d">
      <cells>
0(24)
013330(13)111110
013(14)01111110
01(14)333111110
000001(10)303331110
000003331333333300030000
013333133311113300131000
01310(14)131000
013100011111110000030000
003000011111110000133100
033100011111110000113100
03113(10)0001113100
011100031111130000113300
000000031111130000000300
000000033331130001101331
0(10)30030001100031
0(10)30133101100031
0(12)113333300031
0(12)111101333333
0(18)300003
0(14)1111311113
0(24)
</cells>
      <faces>
0(24)
0dfff0(13)333330
0df(14)0b333330
0ceeef(15)7730
00000f(11)0fff7770
00000f(11)000f0000
0df(10)efff00df7000
0dff0(14)df7000
0df700099bbb9b00000f0000
00f00009bbbb9b0000dff700
0fff000bbbbbbb0000cdf600
0f(13)000ccdfb00
0eee000fffffff0000ccff00
0000000fffffff0000000f00
0000000ffff7ff0009b0dfff
0(10)f00f0009b000ff
0(10)e0dfff0bb000ff
0(12)dffffff000ff
0(12)ccee0fffffff
0(18)f0000f
0(14)ddddffdddf
0(24)
</faces>
      <passed>
0(24)
004880(19)
00223a(10)c00000000
0(15)3a4000000
0(15)102240000
000002240222224100050000
0022a1022100002100040000
0010(16)40000
0010(16)40000
0050(16)24000
0210(17)4000
01002aac8888880000004000
000000040000010000002400
000000040000010000000400
000000022240050000000340
0(10)40010000000040
0(13)18000000040
0(14)1888800040
0(18)5888ac
0(18)500005
0(18)100001
0(24)
</passed>
      <gates>
0(24)
0(24)
0(24)
0(24)
000004(10)0(9)
000001(10)0(9)
00000000280(14)
0(24)
0(24)
0(24)
0(24)
0(24)
0(24)
0(24)
0(24)
0(24)
0(24)
0(24)
0(24)
0(24)
0(17)2a80028
0(24)
</gates>
    </map>
    <map name="The Crucible" w="23" h="22" likeness="f659e1fd9c325fca">
      <cells>
00000011111310(10)
00011113333310000111110
00000013333310000111110
00000003000300000133310
01111133000300000131110
01111130000300000030000
01133330001111103331100
00030000011111333111100
00131000111111300000000
00030100111111301110110
00131100111111301100110
0113(15)00110
01010100111111103300330
00111000000100003333330
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
</cells>
      <faces>
0000009bbbff70(10)
000ddddfffff700009bb330
000000dfffff700009bbb30
0000000f000f00000dfff70
09ddddff000f00000dffe60
09dffff0000f000000f0000
0ddffff000dff9b0fff7700
000f00000cdffffffff7700
00df7000ccdffff00000000
000f0300ccfffff09b30b30
00dffb00bbbbbff0bb00b30
0cdf(15)00bb0
0c0e0e00eeeeeee0ff00ff0
00ce6000000e0000ffffff0
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
</faces>
      <passed>
0(11)40(11)
00000002aec80(11)
0000000488250(11)
00000004000500000022800
00000048000500000010000
00000040000100000050000
00048880(9)2210000
00040(10)2a1000000
00040(10)100000000
00040(10)100000000
00040(10)100000000
000222a2a222223ac800000
0(16)4100240
0(16)23aa980
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
</passed>
      <gates>
0(23)
00000280(16)
0(23)
0(23)
0(23)
0(11)40(11)
0(11)10(11)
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
</gates>
    </map>
    <map name="The Waiting Rooms" w="21" h="21"/>
    <map name="The Stacks" w="24" h="24"/>
    <map name="The Seat of Bal" w="28" h="21"/>
    <map name="The Open Gate" w="5" h="8"/>
  </atlas>
</save>
