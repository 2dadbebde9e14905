<!-- Where the city's water leaves it, for a party of level 6 to 7. It teaches that a lever moves water, and that the
     water has to go somewhere: when the green falls, the white rises.
     The way runs west for the penstock key, east through its lock, and through the settling tanks to the stairs. -->
<maps>
  <quest name="cisterns" title="The Drowned Pay" main="true">
    <step seen="The Outfall">The only road out runs through the waterworks. Drain the wall of water north of the stairs: the lever is beside it.</step>
    <step open="outfall-mouth">Find the penstock key in the screen house, at the north end of the west wing.</step>
    <step has="penstock">Drain the white water with the lever by the great wheel, and unlock the door at the north end of the east wing.</step>
    <step var="outfall_tanks">Cross the settling tanks. The way to the stairs leads south out of the middle tank.</step>
    <step seen="The Sluice Hall">Go east down the Sluice Hall, draining any sluice in the way, then north through the pump room.</step>
    <step won="sluice-pumps">Go west through the overflow gallery, to the pay office at its end.</step>
    <step var="sluice_ledger">The army was never loyal, only owed, and its pay never came. Take the stairs in the pay office’s south-west corner, and find the barge.</step>
    <step seen="The Pay Dock">The barge lies at the north end of the dock. Each wheel drains the dock or fills it: go by mud and by deck, from wheel to wheel, west side first.</step>
    <step var="dock_east" puzzles="normal hard">Cast off the pontoon’s two chains, which are on the mud under the buoys. Then cross it at high water, from the east lighter to the barge.</step>
    <step var="dock_east" puzzles="easy">Cross the pontoon at high water, from the east lighter north to the barge.</step>
    <step var="dock_hand">The barge did not sink: it is being held. Turn the wheel on its deck, and go down to the Paymaster. The hoist in the north-west corner leads home.</step>
    <step won="drowned-paymaster">Leave by the hole in the bow, to the north. At level 11, the guild in town gives each member a subclass.</step>
    <step seen="The Count Road" done="true">Bal’s army was never loyal, only owed. Its pay lies at the bottom of the dock, where Murran of the Wells dragged it six years ago.</step>
  </quest>

  <map name="The Outfall" subtitle="The Cisterns, first floor" theme="cisterns" w="21" h="21">
    <walls>
      |.....|.....|.....|.....|.....|.....|.....
      |.....|.............................?.....
      |.....|_..._|_._._|_..._|_..._|_..._|_._._
      |.....|.....|.....|.....|.....|.....|.....
      |.....|.............................|.....
      |.....|_._._|_._._|_..._|_._._|_..._|.....
      |.._._._._._......._|.|_......._|+|_._._..
      |.|.........|...._|.....|_....|.........|.
      |.|.........|...|_._..._?_|...|.........|.
      |_|_._..._._|.._._._|.|_._._..|_._..._._|_
      |.....|.|...|.|.............|.|...|.|.....
      |_._._+.+_._|.|.............|.|_._+.+_._._
      |_._._|.|_._._|.............|_._._|.|_._._
      |.....|.._._._..............._._._..|.....
      |.....+.|_._..|.............|.._._|.+.....
      |_._._|.+...|.|_._._..._._._|.|...?.|_._._
      |.....|.|_._|.......|.|.._._._|_._|.|.....
      |.._._|.|_._....._._|.|_|.....|_._|.|_._..
      |_|.........|...|_......|.....|.........|.
      |_..........|.._._|......_._._|.........|.
      |_|_._._._._|_|_._._._._|_._._|_._._._._|_
    </walls>
    <!-- In the tanks, G and g are green water on a west and a south edge. F and f are white. -->
    <marks>
      |.....|.....|.....|.....|.....|.....|.....
      |.....|.....F.....G.....F.....G.....?.....
      |.....|_.g._|_._._|_.g._|_.f._|_.g._|_._._
      |.....|.....|.....|.....|.....|.....|.....
      |.....|.....G.....F.....F.....F.....|.....
      |.....|_._._|_._._|_.g._|_._._|_..._|.....
      |.._._._._._......._|.|_......._|+|_._._..
      |.|.........|...._|.....|_....|.........|.
      |.|.........|...D_._..._?_|...|.........|.
      |_|_._..._._|.._._._|.|_._._..|_._..._._|_
      |.....|.|...|.|.............|.|...|.|.....
      |_._._+.+_._|.|.............|.|_._+.+_._._
      |_._._|.|_._._|.............|_._._|.|_._._
      |.....|.._._._..............._._._..|.....
      |.....+.|_._..|.............|.._._|.+.....
      |_._._|.+...|.|_._._..._._._|.|...?.|_._._
      |.....|.|_._|.......|.|.._._._|_._|.|.....
      |.._._|.|_._....._._|.|_|.....|_._|.|_._..
      |_|.........|...W_......|.....|.........|.
      |_..........|.._._|......_._._|.........|.
      |_|_._._._._|_L_._._U_._|_._._|_._._._._|_
    </marks>
    <start at="U" facing="north"/>
    <stairs at="U" side="south" map="The Keyhouse" to="D"/>
    <stairs at="W" side="west" map="The Cloister of Doors" to="2" facing="south" transition="fade" title="the way home"/>
    <script at="U" on="enter" gives="district-2" opens="way-2">
      local is_new = not has_key("district-2")
      give_key("district-2")
      open_gate("way-2")
      if is_new then
        scene("The Cisterns", [[The stairs end in green tile and the smell of low tide. Ahead, the passage is full of water
          from floor to vault. Nothing holds it there. It stands like a door, and a small fish looks out of it.

          In the alcove ahead and to the left, a way has opened that leads home, to the Cloister under Cad Anam.]], "great-wheel")
      end
    </script>

    <!-- Nothing wanders near the stairs, in the forebay or in the tanks. -->
    <encounters table="cisterns-upper" steps="12"/>
    <encounters at="7,6-13,20"/>
    <encounters at="12,17-14,19"/>
    <encounters at="3,0-20,6"/>

    <!-- The first lesson: a lever drains a wall of water. -->
    <gate at="10,18" side="north" name="outfall-mouth" look="white-water" text="The water is as hard as a door. There is a lever to the right of it."/>
    <switch at="11,18" side="north" toggles="outfall-mouth"/>

    <!-- The hoist is the short way to the boss, and is unbarred from the barge. -->
    <gate at="8,20" side="east" name="pay-hoist" text="A hoist, marked PAY ONLY. It is unbarred from the bottom of the shaft."/>
    <stairs at="L" side="west" leads="down" map="The Pay Dock" to="H" facing="south" transition="fade" text="The hoist rattles down." title="the hoist"/>

    <!-- Mab's camp, at the foot of the town well. -->
    <paint at="13,18" ceiling="sky"/>
    <prop at="14,17" side="north" picture="barrels" size="70"/>
    <actor is="pot" at="12,17"/>
    <actor is="person" at="14,19" name="mab" title="Mab Tench" picture="eel-wife">
      <script on="use">
        if not vars.met_mab then
          vars.met_mab = true
          say([[“Don’t stare. I come down the well in the square, on the bucket, Tuesdays and Fridays. No, it won’t take you. Where did you think
            the inn’s soup came from?”]])
          say([[“It stood up six years ago, the water, all in one night. The levers still shift it, but it has to go
            somewhere. Drop the green and up comes the white. Here, you look thin.”]])
          give("jellied-eel", 2)
        elseif vars.rite_cisterns then
          say("“You’ve had a drink with old Murran, I can smell it. The well was sweet this morning. First time in twenty years.”")
        elseif vars.outfall_tanks then
          say([[“We had a skipping rhyme. Round the well the way it drains, draw for Murran for his pains. First cup his
            and second mine, and never a penny down the line. He’s got a well of his own, one floor down.”]])
        else
          say("“Toads wet you and eels spark you. It’s an arrangement they have. Kill whichever you can reach, and it’s off.”")
        end
      </script>
    </actor>

    <!-- The forebay, and the second lesson: one lever drains the east wing and floods the west. -->
    <paint at="9,10-11,12" floor="cistern-water"/>
    <prop at="10,12" picture="great-wheel" size="185"/>
    <actor is="well-light" at="10,12-10,13"/>
    <paint at="8,10" side="north" wall="glazed-wall-spout"/>
    <paint at="12,10" side="north" wall="glazed-wall-spout"/>
    <fight at="10,16" name="outfall-welcome" front="sluice-eel bilge-toad sluice-eel" spoils="bitterroot bitterroot"
           text="They came down with the water."/>
    <switch at="9,10" side="north" toggles="outfall-green outfall-white" text="The great wheel turns half round. One water falls, and the other rises."/>
    <sign at="11,10" side="north" text="Green water, west wing. White water, east wing. All levers are on one rod: when the green falls, the white rises."/>
    <gate at="7,13" side="west" name="outfall-green" open="true" look="green-water" text="Green water stands in the way."/>
    <gate at="13,13" side="east" name="outfall-white" look="white-water" text="White water stands in the way. The lever is behind the great wheel."/>
    <gate at="10,9" side="south" name="outfall-bars" text="Stairs, beyond the bars. So is the lever."/>
    <switch at="10,9" side="east" toggles="outfall-bars"/>

    <!-- The west wing: stores, the filter beds, and the screen house with the key. -->
    <sign at="5,13" side="north" text="The two wings were built from one drawing, turned over."/>
    <sign at="0,11" side="west" text="Chalked, in a soldier’s capitals: “NO PAY, NO MARCH.” Under it, in another hand: “NO PAY, NO ANYTHING.”"/>
    <actor is="crate" at="1,10"/>
    <actor is="chest" at="0,10" spoils="cordial salve salve" gold="60"/>
    <actor is="pot" at="5,10-5,11"/>
    <paint at="0,13-2,15" floor="cistern-water"/>
    <fight at="1,14" name="outfall-filters" front="tithe-leech tithe-leech tithe-leech" back="bilge-toad" spoils="sluice-washer"
           text="The filter bed heaves."/>
    <sign at="0,14" side="west" text="Leeches to be raked out daily, while small."/>
    <actor is="chest" at="5,16" spoils="oilskin"/>
    <prop at="4,16" side="south" picture="barrels" size="70"/>
    <paint at="1,7-5,7" floor="cistern-water"/>
    <paint at="3,7" side="north" wall="glazed-wall-spout"/>
    <sign at="3,12" side="west" text="Screen house, north. Do not put your hand in a box that has legs."/>
    <fight at="3,8" name="outfall-screens" front="coffer-crab coffer-crab coffer-crab" back="bilge-toad" gives="penstock"
           text="One of the strongboxes has a key in its lock. It gets up."/>
    <actor is="pot" at="1,9"/>
    <actor is="brazier" at="1,8" facing="east" dungeon="hard"/>

    <!-- The spillway. The third lesson: a plate moves water too, so walk round it. -->
    <switch at="5,19" side="east" toggles="outfall-spill"/>
    <sign at="5,20" side="east" text="Spillway. The floor plates flood it again: staff will kindly walk round."/>
    <plate at="4,19-4,20" closes="outfall-spill"/>
    <plate at="2,18-2,19" closes="outfall-spill"/>
    <gate at="1,19" side="west" name="outfall-spill" look="white-water" text="There is a chest on the other side of the water."/>
    <actor is="chest" at="0,19" spoils="eel-glaive"/>

    <!-- The east wing has one door fewer than the west. The drain is a clue to Murran's rite. -->
    <actor is="chest" at="15,16" spoils="dowsers-rod" gold="120"/>
    <actor is="pot" at="15,10"/>
    <sign at="15,11" side="west" text="“Coats.” A row of hooks, and a coat on each. The tide line runs across all of them at the collar."/>
    <actor is="crate" at="19,10-19,11"/>
    <actor is="chest" at="20,10" spoils="hartshorn fire-pot fire-pot"/>
    <paint at="18,13-20,15" floor="cistern-water"/>
    <fight at="19,14" name="outfall-eel-trap" front="sluice-eel sluice-eel sluice-eel sluice-eel" back="bilge-toad bilge-toad"
           spoils="jellied-eel jellied-eel gutting-knife" text="Mab’s best trap, and it is full."/>
    <paint at="15,18-19,20" floor="cistern-water"/>
    <spinner at="17,19" text="The drain takes you by the ankles, and turns you round."/>
    <sign at="17,18" text="The great drain. The water circles it against the sun: north, west, south, east."/>
    <actor is="chest" at="19,20" spoils="moon-dew"/>
    <trap at="18,20" damage="12" dungeon="hard" text="A grating tips under you."/>

    <!-- The penstock house. Its lever lets a party out that has flooded the wing behind it. -->
    <fight at="17,9" name="outfall-penstock" front="coffer-crab drowned-bargeman tithe-leech" back="drowned-clerk" spoils="tide-tables"
           text="“This office is closed for flooding.”"/>
    <switch at="19,8" side="east" toggles="outfall-green outfall-white"/>
    <lock at="16,7" side="north" key="penstock" text="The penstock door is locked. Its key was kept in the west wing."/>
    <sign at="17,7" side="north" text="Settling tanks, eleven: six in the north row, five in the south."/>
    <paint at="18,7" side="north" wall="glazed-wall-spout"/>

    <!-- The tanks. The middle one is crossed by white water, and left by green, and has no lever. -->
    <paint at="3,0-20,5" floor="cistern-water"/>
    <script at="16,6" on="enter" runs="1">vars.outfall_tanks = true</script>
    <gate at="G" side="west" name="outfall-green" open="true" look="green-water" puzzles="normal hard" text="Green water stands in the way."/>
    <gate at="g" side="south" name="outfall-green" open="true" look="green-water" puzzles="normal hard" text="Green water stands in the way."/>
    <gate at="F" side="west" name="outfall-white" look="white-water" puzzles="normal hard" text="White water stands in the way."/>
    <gate at="f" side="south" name="outfall-white" look="white-water" puzzles="normal hard" text="White water stands in the way."/>
    <switch at="17,4" side="east" toggles="outfall-green outfall-white"/>
    <switch at="7,5" side="south" toggles="outfall-green outfall-white" puzzles="normal hard"/>
    <switch at="4,0" side="north" toggles="outfall-green outfall-white" puzzles="normal hard"/>
    <switch at="7,0" side="north" toggles="outfall-green outfall-white" puzzles="normal hard"/>
    <sign at="16,6" side="east" puzzles="normal"
          text="To the stairs: go west through the middle tank. Pull each of the three levers beyond it once, going round by the north, and come back into it."/>
    <sign at="16,6" side="east" puzzles="hard" text="To the stairs: twice through the middle tank."/>
    <actor is="chest" at="15,0" spoils="cordial" gold="80"/>
    <actor is="pot" at="3,5"/>
    <actor is="chest" at="20,1" spoils="scale-coat hamper"/>
    <fight at="19,1" name="outfall-eleventh" front="weed-wife tithe-leech tithe-leech" text="Something has settled here."/>

    <!-- The stair room has an alcove on one side only. -->
    <fight at="10,7" name="outfall-stair" front="drowned-bargeman drowned-bargeman" back="sluice-eel bilge-toad sluice-eel"
           spoils="cordial" text="Two of the crew are sitting on the stairs."/>
    <actor is="chest" at="12,8" spoils="burglars-lens"/>
    <stairs at="D" side="west" map="The Sluice Hall" to="U" facing="east"/>
  </map>
</maps>
