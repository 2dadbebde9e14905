<!-- The gaol under the city gate, for a party of level 1 to 3.
     The way runs west for the iron key, east through its lock, and round by the north to the inner gate. -->
<maps>
  <map name="The Gaolers’ Walk" subtitle="The Gaol, first floor" w="20" h="20">
    <walls>
      |.._._._........|.....|........_._._._..
      |.|.....|.......|_..._|.......|.......|.
      |.|_..._|........_|.|_..._._._|.......|.
      |.._|.|_._._._._|.....|_|.._._._._._.+|.
      |.|.._._..._._._+.....+_._|.._._..._|.|_
      |.|.|_._|.|.....|_..._|.....|...|_|.._..
      |.|.._._._|.......|.|.......|_._+_..|_|.
      |.|.|_._._._._....|.|.............|_..._
      |.|_._._._._..|...|.|......_._._._..|.|.
      |.._._._._..|.|_._|.|_._..|.......|.|.|.
      |.|.|.|.|.|.|.|.........|.|_..._._|_|.|.
      |_|+|+|?|+|_|>|.........|_._|.|_._|.._|.
      |..+.+.+.+._._+.........+_._.+._.++_|...
      |.|.|.|.|.|...|.........|.._|.|_|.|_....
      |.|_|_|_|_|...|_._..._._|.|.._..._..|...
      |.|_._..._._._....|.|.....|.|_|.|_|.|...
      |_....|_|.....|_._|.|_....|_._..._._|...
      |.|...._......._>.....|......_|.|_......
      |.|_._|.|_._._|.|_..._|.....|.....|.....
      |_._._._._._._._._|_|_._._._|_._._|_._._
    </walls>
    <start at="9,19" facing="north"/>
    <stairs at="9,19" side="south" map="Cad Anam" to="7,0" facing="south"/>

    <!-- Nothing wanders near the stairs, in the hall, in the hermit's cell or on the way to the last fight. -->
    <encounters table="gaol-upper" steps="10"/>
    <encounters table="gaol-middle" steps="10" at="0,0-19,4"/>
    <encounters table="gaol-middle" steps="10" at="0,5-6,9"/>
    <encounters at="7,10-11,19"/>
    <encounters at="8,0-10,9"/>
    <encounters at="14,5-15,6"/>

    <!-- The first lesson: a soldier guards its fellows. -->
    <sign at="8,17" side="north" text="Standing orders: the watch shields its dogs. No single blow is to reach them."/>
    <fight at="9,15" name="door-watch" front="oathless-soldier gaol-hound gaol-hound" spoils="salve salve"
           text="The watch is still at its post."/>

    <!-- The hall, which every way comes back to. -->
    <paint at="8,12-9,13" ceiling="sky"/>
    <prop at="9,12" picture="statue" size="210"/>
    <sign at="9,13" text="They built the Gaol around her, since she would not be moved. Nothing hunts in her sight."/>
    <gate at="9,9" side="south" name="hall-bars" text="The lever is on the far side of the bars."/>
    <switch at="9,9" side="west" toggles="hall-bars"/>

    <!-- The cell block has four doors on one side and three on the other. -->
    <sign at="5,12" side="north" text="West block: eight cells, eight prisoners."/>
    <sign at="1,14" side="south" text="The gaoler dropped his key down the drain. Something down there ate it."/>
    <sign at="2,10" side="north" text="My neighbour to the east still knocks. They bricked him up in spring."/>
    <fight at="4,14" name="rats-nest" front="sump-rat sump-rat sump-rat sump-rat" spoils="hares-foot fire-pot"/>
    <fight at="3,10" name="eighth-prisoner" front="cell-wraith" back="grave-moth grave-moth" spoils="oathbreaker"
           text="The eighth prisoner turns from the wall."/>

    <!-- The drain. The second lesson: some armour must be pierced. A one-way door leads on to the stairs. -->
    <paint at="0,15-7,18" wall="stone-wall-3" floor="stone-floor-3"/>
    <sign at="1,16" side="north" text="Swords only chip it. Bring a mace, or anything that pierces."/>
    <fight at="3,17" name="key-eater" front="iron-slime iron-slime sump-rat" gives="iron" spoils="sextons-mace"
           text="A key is sinking slowly through it."/>
    <prop at="5,16" side="north" picture="barrels" size="70"/>

    <!-- The kennels and the barracks are there for their spoils. -->
    <fight at="16,9" name="kennel" front="gaol-hound gaol-hound gaol-hound gaol-hound" spoils="houndskin-coat"
           text="Nobody has fed them."/>
    <prop at="13,9" side="north" picture="barrels" size="70"/>
    <sign at="15,14" side="north" text="Bowmen stand behind. Only a bow, a spear or a spell will reach them."/>
    <fight at="15,18" name="armoury" front="oathless-soldier oathless-soldier" back="oathless-bowman oathless-bowman"
           spoils="gaol-crossbow warders-hauberk" text="The armoury is guarded."/>
    <prop at="14,19-16,19" side="south" picture="barrels" size="70"/>

    <!-- The third lesson: a blow that is wound up can be braced for. -->
    <lock at="16,12" side="east" key="iron"/>
    <sign at="17,11" side="north" text="When he swings his chains, guard. When he has swung, strike."/>
    <fight at="18,9" name="chained-one" front="chain-brute gaol-hound gaol-hound" spoils="manacle hartshorn"
           text="The chains reach farther than they look."/>

    <!-- The ring: the trap is on its east side, and the hermit's cell on its west. -->
    <trap at="19,6" damage="5"/>
    <sign at="14,5" side="west" text="I kept left, and lived. The candle-bearers mend the rest: put them out first."/>
    <fight at="14,3" name="chandlery" front="oathless-soldier candle-acolyte oathless-soldier" back="candle-acolyte"
           spoils="acolytes-habit homing-chalk" text="They are still lighting candles to Bal."/>
    <paint at="16,1-17,1" side="north" wall="stone-wall-banner"/>

    <!-- The burial vault. Its passage ends in a one-way door to the cell block. -->
    <fight at="2,2" name="vault" front="grave-moth cell-wraith grave-moth" spoils="wraith-lace moon-dew"
           text="The dust rises on wings."/>
    <prop at="1,1-3,1" picture="graves" size="80"/>

    <!-- The last fight. The lever south of here opens the short way home. -->
    <sign at="8,3" side="north" text="The inner gate. Go rested, or go home first: the hall is just to the south."/>
    <fight at="9,2" name="inner-watch" front="chain-brute oathless-soldier chain-brute chain-brute"
           back="candle-acolyte oathless-bowman oathless-bowman candle-acolyte"
           boss="true" opens="inner-gate" spoils="watch-sabre cordial"
           text="The inner watch closes ranks."/>
    <gate at="9,2" side="north" name="inner-gate"/>
    <prop at="8,0" picture="statue" size="150"/>
    <prop at="10,0" picture="statue" size="150"/>
    <stairs at="9,0" side="north" map="The Debtors’ Ward" to="U"/>
  </map>
</maps>
