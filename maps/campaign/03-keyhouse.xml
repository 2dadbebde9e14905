<!-- The garrison's own quarters, for a party of level 4 to 6. The floor is shaped like a keyhole.
     The muster hall shuts behind the party. A lever in the east wing opens the Lock, whose doorways all turn round
     when a key is turned; beyond it is the Turnkey. -->
<maps>
  <map name="The Keyhouse" subtitle="The Gaol, third floor" theme="keyhouse" w="23" h="27">
    <walls>
      |.....................|.|.....................
      |...................._|.|_....................
      |...................|.....|...................
      |.................._|_.+._|_._................
      |.........._._._._|.........._|...............
      |.........|.._._._>_._..._._|.................
      |........_|<|_._._._._|.|_._._._._._._........
      |.......|.....|.....|.....|.....|.....|.......
      |.......|...........|.....|.....?.....|.......
      |.......|_._._|_._._|_._._|_._._|_._._|.......
      |.............|.....|.....|.....|.............
      |......_......|.....|.....<.....|......_......
      |.._._|?|_._..|_._._|_._._|_._._|.._._|.|_._..
      |.|...|.|...|.|.....|.....|.....|.|.........|.
      |.|<._+.+_._|.|.....|.....<.....|.|.._..._..|.
      |.|...|.|...|.|_._._|_..._|_._._|.|.|_|.|_|.|.
      |.|_._<.+_._|.........|.|.........|_._..._._|.
      |.._._|+|_._..._._._._|.|_._._._..._._|+|_._..
      |.|.._..._..|.|.................|.|.._..._..|.
      |.|.|_|.|_|.|_|.................|_|.|_|.|_|.|.
      |.|.._..._..._+.................+_..._..._..|.
      |.|.|_|.|_|.|.|.................|.|.|_|.|_|.|.
      |.|_._.+._._|.|_._._._..._._._._|.|_._.?._._|.
      |...._|.|_._._._....._|.|_....._._._._|.|_....
      |...|...........|_._|.....|...|...........|...
      |...|_._._._._._._._>_..._|...|_._._._._._|...
      |_._._._._._._._._._._|_|_._._._._._._._._._._
    </walls>
    <marks>
      |.....................|D|.....................
      |...................._|.|_....................
      |...................|.....|...................
      |.................._|_.+._|_._................
      |.........._._._._|..........H|...............
      |.........|.._._._>_._..._._|.................
      |........_|<|_._._._._|.|_._._._._._._........
      |.......|.....|....6|....6|.....|.....|.......
      |.......|...........|4....|4....?.....|.......
      |.......|_._._|_.3._|_._._|_._.7|_._._|.......
      |.............|5....|.....|..1..|.............
      |......_......|....2|.....<.....|......_......
      |.._._|?|_._..|7._._|8._.3|_._.7|.._._|.|_._..
      |.|...|.|...|.|..1..|..5..|..1..|.|.........|.
      |.|<._+.+_._|.|.....|4....<.....|.|.._..._..|.
      |.|...|.|...|.|_._.6|_..._|_._._|.|.|_|.|_|.|.
      |.|_._<.+_._|.........|.|.........|_._..._._|.
      |.._._|+|_._..._._._._|.|_._._._..._._|+|_._..
      |.|.._..._..|.|.................|.|.._..._..|.
      |.|.|_|.|_|.|_|.................|_|.|_|.|_|.|.
      |.|.._..._..._+.................+_..._..._..|.
      |.|.|_|.|_|.|.|.................|.|.|_|.|_|.|.
      |.|_._.+._._|.|_._._._..._._._._|.|_._.?._._|.
      |...._|.|_._._._....._|.|_....._._._._|.|_....
      |...|...........|_._|.....|...|...........|...
      |...|_._._._._._._._>_..._|...|_._._._._._|...
      |_._._._._._._._._._._|U|_._._._._._._._._._._
    </marks>
    <start at="U" facing="north"/>
    <stairs at="U" side="south" map="The Debtors’ Ward" to="D" facing="south"/>

    <!-- Only the two wings have wanderers. -->
    <encounters table="gaol-deep" steps="14" at="1,12-6,25"/>
    <encounters table="gaol-deep" steps="14" at="16,12-21,22"/>

    <!-- The gatehouse. The archway north is a wall from behind, and the way back is through the kitchen. -->
    <sign at="10,24" side="north" text="Pay parade in the muster hall. All ranks. Nobody is to fall out until he has been paid."/>
    <actor is="pot" at="12,24"/>
    <face at="11,22" side="south" is="wall"/>

    <!-- The muster hall, and what became of the garrison. -->
    <paint at="8,18-14,18" side="north" wall="stone-wall-banner"/>
    <prop at="9,19" picture="pay-queue" size="95"/>
    <prop at="9,21" picture="pay-queue" size="95"/>
    <prop at="10,20" picture="pay-queue" size="95"/>
    <prop at="12,19" picture="pay-queue" size="95"/>
    <prop at="13,20" picture="pay-queue" size="95"/>
    <prop at="14,21" picture="pay-queue" size="95"/>
    <actor is="fire-basket" at="9,18"/>
    <actor is="fire-basket" at="13,18"/>
    <actor is="fire-basket" at="8,20"/>
    <actor is="fire-basket" at="14,20"/>
    <actor is="chest" at="10,18" name="pay-table" title="the pay chest">
      <script on="use">tell("The pay chest is empty, and worn smooth by men making sure.")</script>
    </actor>
    <script at="7,18-15,21" on="enter" name="pay-parade" runs="1" file="gaol/pay-parade.lua"/>
    <script at="10,22-12,22" on="enter" name="arch-gone" runs="1">
      sound("rumble")
      tell("There was no door to hear shut. But behind you, the archway is a wall.")
    </script>
    <actor is="person" at="11,20" name="corporal-dunnock" title="Corporal Dunnock" picture="queueing-corporal">
      <script on="use" file="gaol/dunnock.lua"/>
    </actor>
    <gate at="11,17" side="south" name="lock-grille" text="The grille is worked from the key store, north of the forge in the east wing."/>

    <!-- The west wing: the mess, the kitchen with its slop door, and the dormitory. -->
    <paint at="1,12-6,25" wall="stone-wall-1 stone-wall-2"/>
    <actor is="patrol" at="3,18" name="mess-orderly" facing="east" front="oathless-soldier chain-brute" back="candle-acolyte" within="1,18-5,22"/>
    <prop at="1,20" side="west" picture="barrels" size="70"/>
    <actor is="pot" at="1,22"/>
    <paint at="4,25-6,25" side="south" wall="mint-cold-furnace"/>
    <prop at="2,25" side="west" picture="barrels" size="70"/>
    <prop at="5,24" side="north" picture="barrels" size="60"/>
    <fight at="5,25" name="cookhouse" front="sump-rat iron-slime iron-slime sump-rat" back="grave-moth"
           spoils="hamper" text="Something has been left on the stove."/>
    <actor is="crate" at="2,24" spoils="salve salve"/>
    <actor is="pot" at="6,24-7,24"/>
    <sign at="8,25" side="south" text="Slops only. This door does not open from the gatehouse."/>
    <sign at="3,17" side="east" text="Dormitory: four rooms for the men, and one for the sergeant."/>
    <fight at="2,14" name="lights-out" front="cell-wraith cell-wraith" back="grave-moth grave-moth" spoils="poachers-coat"
           text="These two were too ill to parade."/>
    <actor is="chest" at="1,16" name="dormitory-locker" spoils="cordial smoke-pot" gold="30"/>
    <actor is="web" at="4,14"/>
    <actor is="crate" at="5,13" spoils="homing-chalk"/>
    <actor is="guard" at="5,16" name="dormitory-crabs" facing="west" front="latch-crab latch-crab"/>
    <actor is="chest" at="3,12" name="sergeants-locker" spoils="yew-longbow" gold="70"/>

    <!-- The east wing: the key-cutter's forge and the key store. Where the west has its kitchen, there is no door. -->
    <paint at="17,18-21,22" wall="mint-firebrick"/>
    <paint at="21,20" side="east" wall="mint-furnace"/>
    <actor is="brazier" at="21,18" facing="west"/>
    <actor is="brazier" at="17,22" facing="east" dungeon="hard"/>
    <script at="17,20" on="enter">tell("The forge still spits along its north wall. Count between the fires, or let one go by.")</script>
    <actor is="wanderer" at="21,22" name="forge-crabs" facing="north" front="latch-crab latch-crab" back="candle-acolyte" within="17,19-21,22"/>
    <actor is="pot" at="21,20"/>
    <paint at="17,12-21,17" wall="key-wall"/>
    <fight at="19,13" name="key-store" front="latch-crab chain-brute latch-crab" back="tipstaff"
           spoils="hartshorn boar-spear" text="Some of the padlocks have legs."/>
    <switch at="19,12" side="north" toggles="lock-grille" text="Back in the muster hall, a grille rattles."/>
    <actor is="crate" at="17,13" gold="25"/>
    <actor is="chest" at="21,13" name="key-store-chest" spoils="fire-pot fire-pot salve"/>
    <fight at="17,24" name="masterpiece" front="latch-crab latch-crab latch-crab" text="The key-cutter kept his best work here."/>
    <actor is="chest" at="15,24" name="key-cutters-chest" spoils="cell-door" gold="80"/>

    <!-- The Lock: nine rooms. Each doorway is two one-way arches side by side, of which one is always veiled, so turning
         a key turns them all round. Marks 1 to 4 are clear at first, and 5 to 8 once a key has been turned.
         Turn the Great Key in the middle; go west and round by the north to the second; turn that, and go back. -->
    <face at="1" side="north" is="open"/>
    <face at="2" side="east" is="open"/>
    <face at="3" side="south" is="open"/>
    <face at="4" side="west" is="open"/>
    <face at="5" side="north" is="open"/>
    <face at="6" side="east" is="open"/>
    <face at="7" side="south" is="open"/>
    <face at="8" side="west" is="open"/>
    <gate at="1" side="north" name="lock-sunwise" open="true" look="veil" puzzles="normal hard"/>
    <gate at="2" side="east" name="lock-sunwise" open="true" look="veil" puzzles="normal hard"/>
    <gate at="3" side="south" name="lock-sunwise" open="true" look="veil" puzzles="normal hard"/>
    <gate at="4" side="west" name="lock-sunwise" open="true" look="veil" puzzles="normal hard"/>
    <gate at="5" side="north" name="lock-widdershins" look="veil" puzzles="normal hard"/>
    <gate at="6" side="east" name="lock-widdershins" look="veil" puzzles="normal hard"/>
    <gate at="7" side="south" name="lock-widdershins" look="veil" puzzles="normal hard"/>
    <gate at="8" side="west" name="lock-widdershins" look="veil" puzzles="normal hard"/>
    <gate at="11,7" side="north" name="lock-sunwise" open="true" look="veil" puzzles="normal hard"/>
    <paint at="10,10-12,12" ceiling="sky" roof="battlements"/>
    <prop at="11,11" picture="great-key" size="190"/>
    <actor is="fire-basket" at="10,10"/>
    <switch at="11,10" side="north" toggles="lock-sunwise lock-widdershins" puzzles="normal hard"
            text="The Great Key grinds over. Every doorway in the Lock now leads the other way."/>
    <prop at="14,14" picture="great-key" size="100"/>
    <switch at="15,14" side="east" toggles="lock-sunwise lock-widdershins" puzzles="normal hard"
            text="The lesser key turns, and the doorways turn with it."/>
    <script at="11,16" on="enter" puzzles="normal hard">tell("The Lock. Its arches go one way only, until the Great Key is turned.")</script>
    <sign at="12,10" side="north" puzzles="normal"
          text="To open: turn the Great Key. Go west, then round by the north wall to the lesser key. Turn that, and go back the way you came."/>
    <sign at="12,10" side="north" puzzles="hard" text="A good lock takes two turns."/>
    <sign at="10,7" side="north" puzzles="normal" text="Wrong way round? The lesser key is in the south-east room."/>
    <fight at="7,9" name="first-ward" front="oathless-soldier latch-crab oathless-soldier" back="oathless-bowman oathless-bowman"
           spoils="cordial" text="The Lock has its own guard."/>
    <fight at="15,13" name="second-ward" front="chain-brute cell-wraith" back="tipstaff candle-acolyte"
           spoils="moon-dew" text="They stand between you and the lesser key."/>
    <actor is="pot" at="7,15"/>
    <actor is="pot" at="15,7"/>
    <trap at="14,11" damage="7" dungeon="hard"/>

    <!-- A vault on each side of the Lock. The west one opens only to a party that is going the first way round. -->
    <face at="6,8" side="east" is="wall"/>
    <gate at="7,8" side="west" name="lock-sunwise" open="true" look="veil" puzzles="normal hard"/>
    <actor is="chest" at="4,8" name="west-vault" spoils="duellists-rapier" gold="60"/>
    <sign at="5,9" side="south" text="West vault. For the east vault, apply to the Turnkey."/>
    <actor is="chest" at="18,8" name="east-vault" spoils="flint-ring" gold="120"/>

    <!-- The Turnkey's lodge. The stair to the east of its porch goes up to the first floor's hall. -->
    <script at="9,5-11,5" on="enter" name="turnkey-near" runs="1">
      vars.turnkey_near = true
      say("Keys jingle behind the north door. The Turnkey is in, and there will be no running from him.\n\nTo the east, a stair climbs to the first floor’s hall. Go home and rest before you knock.")
    </script>
    <stairs at="H" side="east" map="The Gaolers’ Walk" to="11,9" facing="south"/>
    <actor is="pot" at="9,4"/>
    <paint at="10,2-12,3" wall="key-wall"/>
    <script at="11,3" on="enter" name="turnkey-speaks" runs="1">
      sound("roar")
      scene("The Turnkey", "“Six years I have tried every key in that door, and it will not have them. Nothing comes in. No orders, no pay.\n\nSo the last order stands. Nobody leaves.”", "turnkey")
    </script>
    <fight at="11,2" name="the-turnkey" front="turnkey" boss="true" opens="last-door" text="The Turnkey picks out a key."/>
    <gate at="11,2" side="north" name="last-door" look="veil" text="The last door."/>
    <script at="11,2" on="enter" name="turnkey-falls" runs="1" file="gaol/last-door.lua"/>
    <paint at="11,0-11,1" wall="stone-wall-3" floor="stone-floor-3"/>
    <script at="11,1" on="enter">tell("Outside the door sits a courier, six years dead, with his knuckles worn away. His message says only: “Pay follows by water.”")</script>
    <stairs at="D" side="north" map="The Outfall" to="U"/>
  </map>
</maps>
