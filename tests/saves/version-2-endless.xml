<?xml version="1.0" encoding="UTF-8"?>
<save version="2" check="31326a3a302d4e49">
  <time saved="2027-01-04T19:23:53.222326Z" seconds="0" turns="90"/>
  <difficulty combat="story" dungeon="normal" puzzles="normal"/>
  <place map="The Bitter Courts" at="15,8" facing="east" mode="explore"/>
  <chance state="d90f5ddbb1ab0be0" danger="0"/>
  <progress/>
  <home/>
  <party gold="180">
    <member name="Maren" class="blade" portrait="red-hair" level="2" experience="2">
      <talents might="3" speed="2"/>
      <gear weapon="iron-sword" armour="jerkin"/>
      <vitals hp="26" mp="7" meter="160" row="front" column="0"/>
    </member>
    <member name="Torvald" class="sentinel" portrait="nasal-helm" level="2" experience="2">
      <talents hp="3" might="2"/>
      <gear weapon="cudgel" shield="round-shield" armour="rusted-mail"/>
      <vitals hp="53" mp="6" meter="0" row="front" column="1"/>
    </member>
    <member name="Sael" class="cutpurse" portrait="green-hood" level="2" experience="2">
      <talents might="2" speed="3"/>
      <gear weapon="dirk" armour="jerkin"/>
      <vitals hp="25" mp="7" meter="200" row="front" column="2"/>
    </member>
    <member name="Ilse" class="priest" portrait="white-veil" level="2" experience="2">
      <talents mp="2" faith="3"/>
      <gear weapon="prayer-beads" armour="sackcloth-robe"/>
      <vitals hp="35" mp="18" meter="48" row="back" column="0"/>
    </member>
    <member name="Oswin" class="wizard" portrait="greybeard" level="2" experience="2">
      <talents mp="2" wits="3"/>
      <gear weapon="charred-staff" armour="sackcloth-robe"/>
      <vitals hp="29" mp="18" meter="60" row="back" column="1"/>
    </member>
    <member name="Neriah" class="evoker" portrait="gold-hoops" level="2" experience="2">
      <talents might="3" wits="2"/>
      <gear weapon="ash-spear" armour="jerkin"/>
      <vitals hp="34" mp="8" meter="125" row="back" column="2"/>
    </member>
    <pack item="rowan-staff" count="1"/>
    <pack item="salve" count="3"/>
    <pack item="bitterroot" count="4"/>
    <pack item="hartshorn" count="1"/>
    <pack item="fire-pot" count="1"/>
  </party>
  <bestiary>
    <monster name="tipstaff" met="true" slain="1"/>
    <monster name="sump-rat" met="true" slain="15"/>
    <monster name="gaol-hound" met="true" slain="2"/>
  </bestiary>
  <actors grace="3">
    <map name="The Bitter Courts">
      <actor is="guard" placed="16,8" at="16,8" facing="west" timer="1" state="gone"/>
      <actor is="patrol" placed="3,8" at="3,11" facing="west" timer="1"/>
      <actor is="wanderer" placed="3,1" at="2,1" facing="north" timer="1"/>
      <actor is="wanderer" placed="14,1" at="13,1" facing="north" timer="1"/>
      <actor is="brazier" placed="7,9" at="7,9" facing="east" timer="1" state="seen"/>
      <actor is="crate" placed="11,15" at="11,15" facing="north" timer="1" state="seen"/>
      <actor is="crate" placed="9,17" at="9,17" facing="north" timer="1" state="seen"/>
      <actor is="fireball" id="28" at="10,9" facing="east" timer="13"/>
    </map>
  </actors>
  <names>
    <item name="ash-spear" title="Ash Spear" likeness="1619bb75e590e27a" price="40"/>
    <item name="bitterroot" title="Bitterroot" likeness="f2b924bfa6e6e352" price="10"/>
    <item name="charred-staff" title="Charred Staff" likeness="786a973d9f7e78c2" price="40"/>
    <item name="cudgel" title="Cudgel" likeness="d5992750508da6e0" price="30"/>
    <item name="dirk" title="Dirk" likeness="94827d8bfbf20905" price="30"/>
    <item name="fire-pot" title="Fire Pot" likeness="992e87ff9df2669b" price="30"/>
    <item name="hartshorn" title="Hartshorn" likeness="c91bb645d41e17a4" price="70"/>
    <item name="iron-sword" title="Iron Sword" likeness="fb1f7791f003f2b5" price="40"/>
    <item name="jerkin" title="Jerkin" likeness="0344eba2477d52fd" price="30"/>
    <item name="prayer-beads" title="Prayer Beads" likeness="47aea7751bd33ac1" price="40"/>
    <item name="round-shield" title="Round Shield" likeness="86fb74b2ba894168" price="30"/>
    <item name="rowan-staff" title="Rowan Staff" likeness="052a218a40ff2063" price="150"/>
    <item name="rusted-mail" title="Rusted Mail" likeness="03cfc02736232b93" price="50"/>
    <item name="sackcloth-robe" title="Sackcloth Robe" likeness="3876f0d311434c9f" price="20"/>
    <item name="salve" title="Salve" likeness="72a3d4e0ffbdd596" price="14"/>
    <class name="blade" title="Blade" likeness="98fa3da4edaf0c8a"/>
    <class name="cutpurse" title="Cutpurse" likeness="734bd85b64a5ad47"/>
    <class name="evoker" title="Evoker" likeness="8b836e1140d01efd"/>
    <class name="priest" title="Priest" likeness="d2b645ff04e5e524"/>
    <class name="sentinel" title="Sentinel" likeness="5aad9bf703e26acc"/>
    <class name="wizard" title="Wizard" likeness="1570324fdca137e4"/>
    <monster name="gaol-hound" title="Gaol Hound" likeness="21aa32f70a3bc747"/>
    <monster name="sump-rat" title="Sump Rat" likeness="c6c90930158b8895"/>
    <monster name="tipstaff" title="Tipstaff" likeness="6d878c99bd848d9b"/>
    <portrait name="gold-hoops" title="Gold Hoops" likeness="a7a5adb174e4fa6f"/>
    <portrait name="green-hood" title="Green Hood" likeness="5322b5caa17185c3"/>
    <portrait name="greybeard" title="Greybeard" likeness="93ad800dbc2b7c80"/>
    <portrait name="nasal-helm" title="Nasal Helm" likeness="ac5498ec739050f5"/>
    <portrait name="red-hair" title="Red Hair" likeness="c8d57683dee8e411"/>
    <portrait name="white-veil" title="White Veil" likeness="6aa5917f1fb9ce7f"/>
    <actor name="brazier" title="Brazier"/>
    <actor name="crate" title="Crate"/>
    <actor name="fireball" title="Fireball"/>
    <actor name="guard" title="Guard"/>
    <actor name="patrol" title="Patrol"/>
    <actor name="wanderer" title="Wanderer"/>
  </names>
  <endless seed="1" depth="2" score="582" rank="story">&lt;maps&gt;
  &lt;map name=&quot;The 2nd Wayhouse&quot; subtitle=&quot;Depth 2&quot; theme=&quot;wayhouse&quot; town=&quot;true&quot; w=&quot;5&quot; h=&quot;4&quot;&gt;
    &lt;walls&gt;
      |_|_|.|_|_
      |.........
      |.........
      |_._._._._
    &lt;/walls&gt;
    &lt;marks&gt;
      |_|_|D|_|_
      |.........
      |.........
      |_._S_._._
    &lt;/marks&gt;
    &lt;start at=&quot;S&quot; facing=&quot;north&quot; text=&quot;The stairs are ahead, and each floor ends in another wayhouse. If all of you fall, the run is over.&quot;/&gt;
    &lt;house at=&quot;0,1&quot; side=&quot;north&quot; name=&quot;guild&quot;/&gt;
    &lt;house at=&quot;1,1&quot; side=&quot;north&quot; name=&quot;smithy&quot;/&gt;
    &lt;house at=&quot;3,1&quot; side=&quot;north&quot; name=&quot;inn&quot;/&gt;
    &lt;house at=&quot;4,1&quot; side=&quot;north&quot; name=&quot;temple&quot;/&gt;
    &lt;prop at=&quot;0,2&quot; side=&quot;west&quot; picture=&quot;barrels&quot; size=&quot;70&quot;/&gt;
    &lt;prop at=&quot;4,2&quot; side=&quot;east&quot; picture=&quot;statue&quot; size=&quot;90&quot;/&gt;
    &lt;stairs at=&quot;D&quot; side=&quot;north&quot; map=&quot;The Bitter Courts&quot; to=&quot;S&quot; facing=&quot;north&quot;/&gt;
  &lt;/map&gt;
  &lt;map name=&quot;The Bitter Courts&quot; subtitle=&quot;Depth 2&quot; theme=&quot;depth-2&quot; w=&quot;19&quot; h=&quot;19&quot;&gt;
    &lt;walls&gt;
      |_._|.....|_|.....|_._._._|.....|.....
      |...|......_+.....+_..._._+.....|...._
      |...+_.+._|.|_._._|.|.|...|+._._|.._|.
      |.._|.|.|...........|.?...|...|_._|...
      |_|_._|.|_._......._|&gt;|_._|_._._._+...
      |.|.._..._..|...._|.....|_........|_._
      |.|.|_|.|_|.|.._|.........|_..._._._..
      |.|.........|_|.............|_|+|+|+|.
      |.|.........._+.............._++.+.+|.
      |.|.._..._..|.|_..........._|.|_|_|_|.
      |.|.|_|.|_|.|...|_......._|...........
      |.|_._..._._|.....|_..._|.............
      |.....|.|...........|.|...............
      |...._|+|_..........|.|...._..._......
      |...|.....|........_|+|_._|.|_|.|_....
      |.._|.....|_._._._|.....|.........|...
      |.|.........|_....+.....+.........|...
      |.|_._..._._|.|_._|_..._|_..._..._|...
      |_._._|_|_._._._._._|_|_._|_|_|_|_._._
    &lt;/walls&gt;
    &lt;marks&gt;
      |_._|a...a|_|P....|_._._._|....P|.....
      |P..|..o..._+.....+_..._._+..q..|...._
      |...+_.+._|.|P._._|.|.|...|+._P_|.._|g
      |.._|.|.|...........|c?..b|n..|_._|...
      |f|_._|.|_._......._|&gt;|_._|P._._._+..p
      |.|.._..._..|...._|.....|_........|_P_
      |.|.|_|.|_|.|.._|.........|_..._._._..
      |.|.........|_|.............|_|+|+|K|.
      |.|....m....._+L.....j......._++k+.+|.
      |.|.._..._..|.|r..........._|.|_|_|_|.
      |.|.|_|.|_|.|...|_......._|...........
      |.|_._..._._|.....|_..._|.............
      |.....|.|...........|.|...............
      |...._|+|_..........|.|...._..._......
      |...|.....|........_|+|_._|a|_|d|_....
      |.._|.....|_._._._|h...C|.........|...
      |.|.........|e....+.....+.........|...
      |.|P._.G._P_|.|P._|C..._|_..._..._|...
      |_._._|D|_._._._._._|S|_._|a|_|P|_._._
    &lt;/marks&gt;

    &lt;!-- The way in, and the way down with its guardians. --&gt;
    &lt;start at=&quot;S&quot; facing=&quot;north&quot;/&gt;
    &lt;stairs at=&quot;S&quot; side=&quot;south&quot; map=&quot;The 2nd Wayhouse&quot; to=&quot;D&quot; facing=&quot;south&quot;/&gt;
    &lt;stairs at=&quot;D&quot; map=&quot;The 3rd Wayhouse&quot; to=&quot;S&quot; facing=&quot;north&quot;/&gt;
    &lt;fight at=&quot;G&quot; name=&quot;guardians-2&quot; front=&quot;grave-moth grave-moth grave-moth grave-moth&quot; back=&quot;grave-moth&quot;
           spoils=&quot;martas-lantern cordial&quot; text=&quot;The way down is guarded.&quot;/&gt;

    &lt;!-- The lock halves the floor. Any one-way door leads back from the far half. --&gt;
    &lt;lock at=&quot;L&quot; side=&quot;west&quot; key=&quot;slender silver&quot;/&gt;
    &lt;key at=&quot;K&quot; name=&quot;slender silver&quot;/&gt;

    &lt;!-- Each secret room is a hole in the map, behind a ? in the walls. --&gt;
    &lt;actor at=&quot;b&quot; is=&quot;chest&quot; gives=&quot;boomerang&quot;/&gt;
    &lt;sign at=&quot;c&quot; text=&quot;The mortar here is newer than the rest.&quot;/&gt;

    &lt;!-- Monsters. Each keeps to its room until it sees the party. --&gt;
    &lt;actor at=&quot;k&quot; is=&quot;guard&quot; facing=&quot;west&quot;
           front=&quot;gaol-hound tipstaff gaol-hound&quot;/&gt;
    &lt;actor at=&quot;m&quot; is=&quot;patrol&quot; facing=&quot;east&quot; within=&quot;1,5-5,11&quot;
           front=&quot;gaol-hound tipstaff gaol-hound&quot;/&gt;
    &lt;actor at=&quot;n&quot; is=&quot;guard&quot; facing=&quot;north&quot;
           front=&quot;gaol-hound tipstaff gaol-hound&quot;/&gt;
    &lt;actor at=&quot;o&quot; is=&quot;wanderer&quot; facing=&quot;south&quot; within=&quot;2,0-4,2&quot;
           front=&quot;oathless-soldier oathless-soldier&quot; back=&quot;oathless-bowman oathless-bowman&quot;/&gt;
    &lt;actor at=&quot;p&quot; is=&quot;guard&quot; facing=&quot;west&quot;
           front=&quot;grave-moth grave-moth grave-moth&quot;/&gt;
    &lt;actor at=&quot;q&quot; is=&quot;wanderer&quot; facing=&quot;west&quot; within=&quot;13,0-15,2&quot;
           front=&quot;grave-moth grave-moth grave-moth&quot;/&gt;

    &lt;!-- Treasure. --&gt;
    &lt;actor at=&quot;d&quot; is=&quot;chest&quot; spoils=&quot;acolytes-habit&quot; gold=&quot;9&quot;/&gt;
    &lt;actor at=&quot;e&quot; is=&quot;chest&quot; spoils=&quot;gaol-crossbow&quot; gold=&quot;9&quot;/&gt;
    &lt;actor at=&quot;f&quot; is=&quot;chest&quot; spoils=&quot;acolytes-habit&quot; gold=&quot;18&quot;/&gt;
    &lt;actor at=&quot;g&quot; is=&quot;chest&quot; spoils=&quot;gaol-crossbow&quot; gold=&quot;21&quot;/&gt;

    &lt;!-- Hazards. --&gt;
    &lt;actor at=&quot;r&quot; is=&quot;brazier&quot; facing=&quot;east&quot;/&gt;

    &lt;!-- Things to lift, throw and break. --&gt;
    &lt;actor at=&quot;C&quot; is=&quot;crate&quot;/&gt;
    &lt;actor at=&quot;P&quot; is=&quot;pot&quot;/&gt;

    &lt;!-- Scenery, which changes nothing but the look. --&gt;
    &lt;sign at=&quot;h&quot; side=&quot;west&quot; text=&quot;Do not count the stars. They count back.&quot;/&gt;
    &lt;prop at=&quot;a&quot; picture=&quot;graves&quot; size=&quot;80&quot;/&gt;
    &lt;prop at=&quot;j&quot; picture=&quot;dead-tree&quot; size=&quot;160&quot;/&gt;
  &lt;/map&gt;

  &lt;!-- What The Bitter Courts adds to the game&apos;s rules. --&gt;
  &lt;theme name=&quot;depth-2&quot; base=&quot;street&quot; wall=&quot;city-wall&quot; door=&quot;oak-door&quot; trim=&quot;stone-trim&quot; roof=&quot;battlements battlements tower&quot;
         ambient=&quot;#3b4d6e&quot; fog=&quot;#172537&quot; torch=&quot;#ffa858&quot;/&gt;
  &lt;map name=&quot;The 3rd Wayhouse&quot; subtitle=&quot;Depth 3&quot; theme=&quot;wayhouse&quot; town=&quot;true&quot; w=&quot;5&quot; h=&quot;4&quot;&gt;
    &lt;walls&gt;
      |_|_|.|_|_
      |.........
      |.........
      |_._._._._
    &lt;/walls&gt;
    &lt;marks&gt;
      |_|_|D|_|_
      |.........
      |.........
      |_._S_._._
    &lt;/marks&gt;
    &lt;start at=&quot;S&quot; facing=&quot;north&quot; text=&quot;The stairs are ahead, and each floor ends in another wayhouse. If all of you fall, the run is over.&quot;/&gt;
    &lt;house at=&quot;0,1&quot; side=&quot;north&quot; name=&quot;guild&quot;/&gt;
    &lt;house at=&quot;1,1&quot; side=&quot;north&quot; name=&quot;smithy&quot;/&gt;
    &lt;house at=&quot;3,1&quot; side=&quot;north&quot; name=&quot;inn&quot;/&gt;
    &lt;house at=&quot;4,1&quot; side=&quot;north&quot; name=&quot;temple&quot;/&gt;
    &lt;prop at=&quot;0,2&quot; side=&quot;west&quot; picture=&quot;barrels&quot; size=&quot;70&quot;/&gt;
    &lt;prop at=&quot;4,2&quot; side=&quot;east&quot; picture=&quot;statue&quot; size=&quot;90&quot;/&gt;
    &lt;goal at=&quot;S&quot; text=&quot;Lamps are burning at their foot.&quot;/&gt;
    &lt;stairs at=&quot;D&quot; side=&quot;north&quot; leads=&quot;down&quot; to=&quot;S&quot;/&gt;
  &lt;/map&gt;
  &lt;theme name=&quot;wayhouse&quot; wall=&quot;brick-wall-1 brick-wall-2 brick-wall-3&quot; floor=&quot;cobbles-1 cobbles-2&quot;
         ambient=&quot;#5a4c44&quot; fog=&quot;#241a14&quot; banner=&quot;&quot; grate=&quot;&quot; arches=&quot;false&quot; bones=&quot;false&quot;/&gt;
  &lt;shop name=&quot;smithy&quot; base=&quot;smithy&quot; text=&quot;The deeper we set up, the better the stock. Don’t ask whose it was.&quot;&gt;
    &lt;ware item=&quot;iron-sword&quot;/&gt;
    &lt;ware item=&quot;watch-sabre&quot;/&gt;
    &lt;ware item=&quot;hatchet&quot;/&gt;
    &lt;ware item=&quot;bearded-axe&quot;/&gt;
    &lt;ware item=&quot;cudgel&quot;/&gt;
    &lt;ware item=&quot;sextons-mace&quot;/&gt;
    &lt;ware item=&quot;dirk&quot;/&gt;
    &lt;ware item=&quot;ratters-knife&quot;/&gt;
    &lt;ware item=&quot;ash-spear&quot;/&gt;
    &lt;ware item=&quot;boar-spear&quot;/&gt;
    &lt;ware item=&quot;short-bow&quot;/&gt;
    &lt;ware item=&quot;gaol-crossbow&quot;/&gt;
    &lt;ware item=&quot;charred-staff&quot;/&gt;
    &lt;ware item=&quot;rowan-staff&quot;/&gt;
    &lt;ware item=&quot;hazel-wand&quot;/&gt;
    &lt;ware item=&quot;bone-wand&quot;/&gt;
    &lt;ware item=&quot;prayer-beads&quot;/&gt;
    &lt;ware item=&quot;cold-censer&quot;/&gt;
    &lt;ware item=&quot;round-shield&quot;/&gt;
    &lt;ware item=&quot;buckler&quot;/&gt;
    &lt;ware item=&quot;spiked-targe&quot;/&gt;
    &lt;ware item=&quot;gaol-ledger&quot;/&gt;
    &lt;ware item=&quot;rusted-mail&quot;/&gt;
    &lt;ware item=&quot;warders-hauberk&quot;/&gt;
    &lt;ware item=&quot;jerkin&quot;/&gt;
    &lt;ware item=&quot;houndskin-coat&quot;/&gt;
    &lt;ware item=&quot;sackcloth-robe&quot;/&gt;
    &lt;ware item=&quot;acolytes-habit&quot;/&gt;
    &lt;ware item=&quot;hares-foot&quot;/&gt;
    &lt;ware item=&quot;waking-bell&quot;/&gt;
    &lt;ware item=&quot;salve&quot;/&gt;
    &lt;ware item=&quot;bitterroot&quot;/&gt;
    &lt;ware item=&quot;hartshorn&quot;/&gt;
    &lt;ware item=&quot;fire-pot&quot;/&gt;
    &lt;ware item=&quot;font-water&quot;/&gt;
    &lt;ware item=&quot;smoke-pot&quot;/&gt;
    &lt;ware item=&quot;wormwood&quot;/&gt;
    &lt;ware item=&quot;homing-chalk&quot;/&gt;
    &lt;ware item=&quot;cordial&quot;/&gt;
    &lt;ware item=&quot;hamper&quot;/&gt;
    &lt;ware item=&quot;forge-ember&quot;/&gt;
    &lt;ware item=&quot;thunder-egg&quot;/&gt;
  &lt;/shop&gt;
&lt;/maps&gt;
</endless>
  <atlas>
    <map name="The 2nd Wayhouse" w="5" h="4" likeness="b28d709fbf919fd5">
      <cells>
00300
11311
01310
01310
</cells>
      <faces>
00b00
9df73
0df70
0df70
</faces>
      <passed>
00000
00100
00100
00100
</passed>
    </map>
    <map name="The Bitter Courts" w="19" h="19" likeness="be72d2ee30f293cb">
      <cells>
0(19)
0(19)
0(19)
0(19)
0(19)
0(9)1110000000
0000000011111000000
0000000111111100000
0000000111333333110
0000000111311100000
0000000011311000000
0(9)1310000000
0(10)300000000
0(10)300000000
0(10)300000000
0(9)1310000000
0(9)1310000000
0(9)1310000000
0(10)300000000
</cells>
      <faces>
0(19)
0(19)
0(19)
0(19)
0(19)
0(9)9b30000000
0000000099b33000000
0000000999bbbb00000
000000099dffffff770
000000099dffff00000
000000009df77000000
0(9)df70000000
0(10)f00000000
0(10)f00000000
0(10)f00000000
0(9)df70000000
0(9)df70000000
0(9)df70000000
0(10)f00000000
</faces>
      <passed>
0(19)
0(19)
0(19)
0(19)
0(19)
0(19)
0(19)
0(19)
0(10)222228000
0(10)100000000
0(10)100000000
0(10)100000000
0(10)100000000
0(10)100000000
0(10)500000000
0(10)100000000
0(10)100000000
0(10)100000000
0(10)100000000
</passed>
    </map>
    <map name="The 3rd Wayhouse" w="5" h="4"/>
  </atlas>
</save>
