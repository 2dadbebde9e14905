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
      |.|.._._._|.......|.|.......|_._+_..|_?.
      |.|.|_._._._._....|.|.............|_..._
      |.|_._._._._..|_..|.|.._..._._._._..|.|.
      |.._._._._..|.|.|_|.|_|.|.|.......|.|.|.
      |.|.|.|.|.|.|.|.........|.|_..._._|_|.|.
      |_|+|+|?|+|_|>|.........|_._|.|_._|.._|.
      |..+.+.+.+._._+.........+_._.+._.++_|...
      |.|.|.|.|.|...|.........|.._|.|.|.|_....
      |.|_|_|_|_|...|_._..._._|.|.._..._..|...
      |.|_._..._._._....|.|.....|.|_|.|?|.|...
      |_....|_|.....|_._|.|_....|_._..._._|...
      |.|...._......._>.....|......_|.|_......
      |.|_._|.|_._._|.|_..._|.....|.....|.....
      |_._._._._._._._._|_|_._._._|_._._|_._._
    </walls>
    <start at="9,19" facing="north"/>
    <stairs at="9,19" side="south" map="Cad Anam" to="7,0" facing="south"/>

    <!-- Nothing wanders near the stairs, in the hall, in the hermit's cell or on the way to the last fight. -->
    <encounters table="gaol-upper" steps="16"/>
    <encounters table="gaol-middle" steps="16" at="0,0-19,4"/>
    <encounters table="gaol-middle" steps="16" at="0,5-6,9"/>
    <encounters at="7,10-11,19"/>
    <encounters at="8,0-10,9"/>
    <encounters at="14,5-15,6"/>
    <encounters at="7,9-11,9"/>
    <encounters at="13,13-17,16"/>

    <!-- The first steps teach the hands: a crate to strike, a pot to throw, and two rats to throw it at. -->
    <script at="9,19" on="enter" name="lesson-crate">
      if actor("first-crate") then tell("A crate has been dragged across the stairs. Smash it.") end
    </script>
    <actor is="crate" at="9,18" name="first-crate" gold="5"/>
    <script at="9,18" on="enter" name="lesson-pot" runs="1">
      tell("Rats, ahead. Lift the pot and throw it: they will start the fight hurt.")
    </script>
    <actor is="pot" at="9,17"/>
    <actor is="dozing-guard" at="9,16" name="first-rats" facing="north" front="sump-rat sump-rat">
      <script on="collide" file="gaol/lesson-rows.lua"/>
    </actor>
    <actor is="pot" at="10,17-10,18"/>
    <script on="tick" name="lesson-home" file="gaol/lesson-home.lua"/>

    <!-- The first lesson: a soldier guards its fellows. -->
    <sign at="8,17" side="north" text="Standing orders: the watch shields its dogs. No single blow is to reach them."/>
    <fight at="9,15" name="door-watch" front="oathless-soldier gaol-hound gaol-hound" spoils="salve salve"
           text="The watch is still at its post."/>

    <!-- The hall, which every way comes back to. -->
    <paint at="8,12-9,13" ceiling="sky"/>
    <prop at="9,12" picture="ethra" size="230"/>
    <script at="9,14" on="enter" name="lesson-camp" runs="1">
      say("It is quiet here. Make camp to use salves, cast healing spells, put on what you find, and change who stands in front. The reminder at the lower right shows how.")
    </script>
    <script at="6,12-12,12" on="enter" name="lesson-map">
      if vars.lesson_map or math.abs(place().x - 9) < 3 then return end
      vars.lesson_map = true
      tell("Out here the gauge by the eye fills as you walk, until something finds you. The map draws itself.")
    </script>
    <sign at="9,13" text="They built the Gaol around her, since she would not be moved. Nothing hunts in her sight."/>
    <gate at="9,9" side="south" name="hall-bars" text="The lever is on the far side of the bars."/>
    <switch at="9,9" side="west" toggles="hall-bars" text="The bars move. Beyond them is the statue’s hall, and the way home."/>

    <!-- Back stairs from the ends of the two floors below. Each opens when it is first climbed. -->
    <stairs at="7,9" side="north" map="The Debtors’ Ward" to="H" facing="south"/>
    <plate at="7,9" opens="ward-stair" text="This stair joins the Debtors’ Ward to the statue’s hall. From the hall, the town lies south."/>
    <gate at="7,9" side="south" name="ward-stair" text="A back stair from the Debtors’ Ward. It opens from below."/>
    <stairs at="11,9" side="north" map="The Keyhouse" to="H" facing="west"/>
    <plate at="11,9" opens="keyhouse-stair" text="This stair joins the Turnkey’s door to the statue’s hall."/>
    <gate at="11,9" side="south" name="keyhouse-stair" text="A back stair from the Keyhouse. It opens from below."/>

    <!-- The cell block has four doors on one side and three on the other. -->
    <sign at="5,12" side="north" text="West block: eight cells, eight prisoners."/>
    <sign at="1,14" side="south" text="The gaoler dropped his key down the drain. Something down there ate it."/>
    <sign at="2,10" side="north" text="My neighbour to the east still knocks. They bricked him up in spring."/>
    <actor is="pot" at="3,14"/>
    <actor is="web" at="1,11"/>
    <actor is="chest" at="1,10" name="first-cell-chest" spoils="salve bitterroot" gold="15"/>
    <actor is="crate" at="2,14" spoils="smoke-pot"/>
    <fight at="4,14" name="rats-nest" front="sump-rat sump-rat sump-rat sump-rat" spoils="hares-foot fire-pot"/>
    <fight at="3,10" name="eighth-prisoner" front="cell-wraith" back="grave-moth grave-moth" spoils="oathbreaker"
           text="The eighth prisoner turns from the wall."/>

    <!-- The drain. The second lesson: some armour must be pierced. A one-way door leads on to the stairs. -->
    <paint at="0,15-7,18" wall="stone-wall-3" floor="stone-floor-3"/>
    <sign at="1,16" side="north" text="Swords only chip it. Bring a mace, or anything that pierces."/>
    <fight at="3,17" name="key-eater" front="iron-slime iron-slime sump-rat" gives="iron" spoils="sextons-mace"
           text="A key is sinking slowly through it."/>
    <prop at="5,16" side="north" picture="barrels" size="70"/>
    <actor is="chest" at="6,18" name="drain-chest" spoils="ratters-knife"/>
    <script at="7,17" on="enter">tell("This door has a handle on one side only. The Gaol is full of them.")</script>
    <script at="7,17" side="east" on="enter" name="lesson-one-way" runs="1">
      tell("You are back at the stairs, and the town is just above.")
    </script>

    <!-- The kennels and the barracks are there for their spoils. -->
    <fight at="16,9" name="kennel" front="gaol-hound gaol-hound gaol-hound gaol-hound" spoils="houndskin-coat"
           text="Nobody has fed them."/>
    <prop at="13,9" side="north" picture="barrels" size="70"/>
    <actor is="crate" at="13,10" spoils="salve"/>
    <sign at="15,17" side="east" text="Bowmen stand behind. Only a bow, a spear or a spell will reach them."/>
    <fight at="15,18" name="armoury" front="oathless-soldier oathless-soldier" back="oathless-bowman oathless-bowman"
           spoils="gaol-crossbow warders-hauberk" text="The armoury is guarded."/>
    <prop at="14,19-16,19" side="south" picture="barrels" size="70"/>

    <!-- The barracks' cage opens to the bells of the night round: Candle, Hound, Key, Crow.
         Of the two piers, the eastern is hollow. -->
    <gate at="15,13" side="south" name="watch-cage" puzzles="normal hard" text="The cage has no keyhole. Four bell wires run into it."/>
    <actor is="chest" at="15,13" name="watch-cage-chest" spoils="buckler cordial" gold="40"/>
    <sign at="14,14" side="south" puzzles="normal hard"
          text="The night round, four bells. Candle comes before Key. Crow follows straight on Key. Hound is neither first nor last."/>
    <sign at="16,14" side="south" puzzles="normal" text="Chalked for a new man: “Candle, dog, and then the other two.”"/>
    <actor is="watch-bell" at="17,14" title="the Candle bell"><script on="use" file="gaol/watch-bell.lua"/></actor>
    <actor is="watch-bell" at="13,16" title="the Hound bell"><script on="use" file="gaol/watch-bell.lua"/></actor>
    <actor is="watch-bell" at="17,16" title="the Key bell"><script on="use" file="gaol/watch-bell.lua"/></actor>
    <actor is="watch-bell" at="13,14" title="the Crow bell">
      <script on="use" opens="watch-cage" puzzles="normal hard"
              solve="east, east, east, east, use, west, west, west, west, south, south, use, east, east, east, east, use, west, west, west, west, north, north, use">
        sound("bell")
        if vars.watch_bells == 3 and not is_open("watch-cage") then
          tell("The round is rung, and all’s well.")
          open_gate("watch-cage")
        else
          tell("The bell rings down the barracks.")
        end
        vars.watch_bells = nil
      </script>
    </actor>
    <sign at="14,16" side="north" text="No leaning on this pier: it holds up the roof. Lean on the other."/>
    <actor is="chest" at="16,15" name="hollow-pier" spoils="hartshorn" gold="45"/>

    <!-- The third lesson: a blow that is wound up can be braced for. -->
    <lock at="16,12" side="east" key="iron"/>
    <sign at="17,11" side="north" text="When he swings his chains, guard. When he has swung, strike."/>
    <fight at="18,9" name="chained-one" front="chain-brute gaol-hound gaol-hound" spoils="manacle hartshorn"
           text="The chains reach farther than they look."/>

    <!-- The ring: the trap is on its east side, and the hermit's cell on its west. -->
    <trap at="19,6" damage="5"/>
    <trap at="18,4" damage="4" dungeon="hard"/>
    <actor is="chest" at="18,6" name="hollow-pillar" spoils="bone-wand moon-dew"/>
    <sign at="18,7" side="north" text="I kept left, and lived."/>
    <paint at="14,6" ceiling="stone-ceiling-grate"/>
    <actor is="person" at="14,6" name="hermit-osk" title="Old Osk" picture="hermit">
      <script on="use" file="gaol/hermit.lua"/>
    </actor>
    <actor is="pot" at="15,5"/>
    <actor is="patrol" at="16,1" name="chandlery-round" facing="east" front="oathless-soldier" back="candle-acolyte" within="15,1-18,2" dungeon="hard"/>
    <fight at="14,3" name="chandlery" front="oathless-soldier candle-acolyte oathless-soldier" back="candle-acolyte"
           spoils="acolytes-habit homing-chalk" text="They are still lighting candles to Bal."/>
    <paint at="16,1-17,1" side="north" wall="stone-wall-banner"/>

    <!-- The burial vault. Its passage ends in a one-way door to the cell block. -->
    <fight at="2,2" name="vault" front="grave-moth cell-wraith grave-moth" spoils="wraith-lace moon-dew"
           text="The dust rises on wings."/>
    <actor is="web" at="2,3"/>
    <actor is="patrol" at="2,4" name="vault-hounds" facing="west" front="gaol-hound gaol-hound gaol-hound" within="1,4-4,6"/>
    <prop at="1,1-3,1" picture="graves" size="80"/>

    <!-- The last fight. The lever south of here opens the short way home. -->
    <sign at="8,3" side="north" text="The inner gate. Go rested, or go home first: the hall is just to the south."/>
    <script at="8,3-10,4" on="enter" name="lesson-strength" file="gaol/lesson-strength.lua"/>
    <fight at="9,2" name="inner-watch" front="chain-brute oathless-soldier chain-brute"
           back="oathless-bowman candle-acolyte oathless-bowman"
           boss="true" opens="inner-gate" spoils="watch-sabre cordial"
           text="The inner watch closes ranks."/>
    <gate at="9,2" side="north" name="inner-gate"/>
    <prop at="8,0" picture="statue" size="150"/>
    <prop at="10,0" picture="statue" size="150"/>
    <stairs at="9,0" side="north" map="The Debtors’ Ward" to="U" facing="north"/>
  </map>

  <actor name="dozing-guard" base="guard" sight="1"/>
  <actor name="watch-bell" symbol="landmark" verb="Ring" size="100"/>

  <quest name="gaol" title="Under the Gate" main="true">
    <step>Speak to Sergeant Brannock, to the right of the great statue. Then take the stairs behind him, down into the Gaol.</step>
    <step var="sent_off">Take the stairs behind the sergeant, to the right of the town gate, down into the Gaol.</step>
    <step seen="The Gaolers’ Walk">Get past the watch to the statue’s hall. The iron key was lost down the drain: go west through the cells, then south.</step>
    <step has="iron">The iron key fits the door at the end of the passage east of the statue. From there, work north and then west to the inner gate.</step>
    <step won="chandlery">The inner watch holds the gate at the north end of the floor, and is a match for a party of level 3. A lever south of it opens the short way home: rest first.</step>
    <step won="inner-watch">Take the stairs beyond the inner gate, north of the statue.</step>
    <step seen="The Debtors’ Ward">The bailiff has the key to the way out. Go west from the wheel, and north through the three wards, by the doors marked BORROW.</step>
    <step has="bailiff’s" puzzles="easy">Unlock the Reckoning, in the south-east corner of the wheel’s yard, and cross it to the north-east. The stairs down are west from there.</step>
    <step has="bailiff’s" puzzles="normal hard">Unlock the Reckoning, in the south-east corner of the wheel’s yard. Its wicket opens only if you have spent exactly fifteen pence: the tariff hangs at the way in. The stairs down are north of it, then west.</step>
    <step won="last-signature">The stairs down are north of the discharge hall. The back stair beside them is a short way home.</step>
    <step seen="The Keyhouse">Raise the grille north of the muster hall. Its lever is in the key store: east, then north of the forge. The way home is west, through the kitchen.</step>
    <step open="lock-grille" puzzles="easy">Cross the Lock, north of the muster hall, by its west side. The way out is in the middle of its north wall.</step>
    <step open="lock-grille" puzzles="normal hard">Cross the Lock, north of the muster hall. The lever behind the Great Key turns its doorways round, and there is a second in the south-east.</step>
    <step var="turnkey_near">The Turnkey keeps the last door, north of the Lock. The stair east of his porch leads to and from the first floor’s hall.</step>
    <step won="the-turnkey">The last door is open. Follow the pay: take the stairs behind the Turnkey’s lodge.</step>
    <step seen="The Outfall" done="true">Ethra shut every door of the Gaol, so that no order came in. The garrison died at its post, waiting for pay that was to come by water.</step>
  </quest>
</maps>
