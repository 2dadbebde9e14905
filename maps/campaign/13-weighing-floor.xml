<!-- Where Bal's takings were weighed in, for a party of level 21 to 22. It teaches the boomerang.
     Bars hide a lever, so each far one is on a wall of copper.
     The Great Scales are seen through bars from the porch. The way to them runs west for the boomerang, north past the
     braziers, east along the tellers' counter, and down the east side. -->
<maps>
  <map name="The Weighing Floor" subtitle="The Mint, first floor" theme="mint" w="23" h="22">
    <walls>
      |...._._._._._._|.............|_._._._._._._..
      |...|.........?_..............|.+...........|.
      |...|.........|_|.............|_|...........|.
      |...|_._..._._+_..............|_|...........|.
      |.._._._|+|_._._|_._._._._._._._._._._.+._._|.
      |.|.............|.............._._._._|.|_._..
      |.|.............|_._..........|.|...........|.
      |.|.............._._|_._._....|.|...........|.
      |.|.............|...|.....|...|.|...........|.
      |.|+._._._._..._|...|_..._|...|_?_._._.+._._|.
      |.|.|_._..._|.|...._._|.|_._._._._._._|.|_._..
      |.|.+_._|.|...|.._|.........+_._._+.........|.
      |.|.+_._|.|...|.|_..........._|...|.........|.
      |.|.?_._|.|_._|.._|.........|_....|.........|.
      |.|.+_._|_._._..|_..........._|...|_._.+._._|.
      |.|.|_|.....|.|.._|.........|_........|.|.....
      |.|_._+.....+.|.|_..........._|...._._|.|_._..
      |.....|_._._|.|...|_._..._._|.....|.........|.
      |.._._._._._|.|_._|.|_|.|_._._._._|.........|.
      |.|.....|.........|.........<_._._+.........|.
      |.|.....+.........+.........|_....|_._._._._|.
      |_|_._._|_._._._._|_._._._._._|_._._._._._._._
    </walls>
    <marks>
      |...._._._._._._|.............|_._._._._._._..
      |...|.........?_..............|.+...........|.
      |...|.........|_|.............|_|...........|.
      |...|_._..._._+_..............|_|...........|.
      |.._._._|+|_._._|_._._._._._._._._._._.+._._|.
      |.|.............|.............._._._._|.|_._..
      |.|.............|_._..........|.|...........|.
      |.|.............._._|_._._....|.|...........|.
      |.|.............|...|..D..|...|.|...........|.
      |.|+._._._._..._|...|_..._|...|_?_._._.+._._|.
      |.|.|_._..._|.|...._._|.|_._._._._._._|.|_._..
      |.|.+_._|.|...|.._|.........+_._._+.........|.
      |.|.+_._|.|...|.|w...........e|...|.........|.
      |.|.?_._|.|_._|.._|.........|_....|.........|.
      |.|.+_._|_._._..|w...........e|...|_._.+._._|.
      |.|.|_|.....|.|.._|.........|_........|.|.....
      |.|_._+.....+.|.|w...........e|...._._|.|_._..
      |.....|_._._|.|...|_._..._._|.....|.........|.
      |.._._._._._|.|_._|H|_|.|_._._._._|.........|.
      |.|.....|.........|.........<_._._+.........|.
      |.|.....+.........+.........|_....|_._._._._|.
      |_|_._._|_._._._._|_._.U._._.W|_._._._._._._._
    </marks>
    <start at="U" facing="north"/>
    <stairs at="U" side="south" map="The White Throat" to="D" facing="north"/>
    <stairs at="W" side="east" map="The Cloister of Doors" to="5" facing="south" transition="fade" title="the way home"/>
    <stairs at="D" side="north" map="The Stamping Halls" to="U" facing="east"/>
    <script at="U" on="enter" gives="district-5" opens="way-5">
      give_key("district-5")
      open_gate("way-5")
      if not vars.mint_entered then
        vars.mint_entered = true
        scene("The Mint", [[After the salt, the heat is like a hand on the face. Every furnace is roaring and nobody is
          feeding them. Coins lie in drifts along the walls, and the drifts are whispering.

          A door in the east corner of the porch has opened. It leads home, to the Cloister.]], "mint-scales")
      end
    </script>

    <!-- Nothing wanders in the porch, about the Scales, or where the boomerang is learnt. -->
    <encounters table="mint-upper" steps="13"/>
    <encounters at="8,8-14,21"/>
    <encounters at="1,15-7,21"/>

    <paint at="1,10-8,21" wall="mint-firebrick mint-firebrick mint-basalt"/>
    <paint at="8,12-8,16" wall="mint-copper"/>
    <paint at="14,12-14,16" wall="mint-copper"/>
    <paint at="7,0-15,4" wall="mint-basalt" floor="mint-plate"/>
    <paint at="12,0-12,3" floor="mint-grating"/>
    <paint at="17,17-21,20" wall="mint-copper"/>
    <paint at="9,11-13,17" floor="mint-plate"/>
    <paint at="11,11-11,18" floor="mint-grating"/>
    <paint at="11,13" ceiling="sky"/>

    <!-- The porch. The hoist comes up from the Assayer's door, and is freed from there. -->
    <gate at="11,18" side="south" name="mint-porch-bars" text="The lever is on the far side, round the corner."/>
    <switch at="11,18" side="west" toggles="mint-porch-bars"/>
    <gate at="H" side="south" name="mint-hoist" text="The bullion hoist. Its brake is on, two floors below."/>
    <stairs at="H" side="north" map="The Crucible" to="H" facing="south" transition="fade" text="The hoist drops through the heat." title="the hoist"/>
    <actor is="person" at="12,19" name="tare" title="Tare" picture="tare" size="78">
      <script on="use">
        if vars.mint_heard then
          say([[“You have heard them, then. I only did the weighing. I used to think that was a different thing.”]])
        elseif is_open("mint-porch-bars") then
          say([[“Passed! The stairs behind the Scales go down to the presses. I shall meet you at the bottom, when you get
            there. There is a chute. It is not dignified.”]])
        elseif has_key("boomerang") then
          say([[“The Loan! We called it that because it always comes back. Six paces it flies, through any bars, and
            it pulls whatever lever stops it. Aim for the copper. Try the wicket, north of Goods Inward.”]])
        else
          say([[A brass clerk, knee deep in coins, with a label wired to its neck. “Visitors: ]] .. 11 * party_size() + 2 .. [[ stone, boots
            included. Excuse me. Tare, under-weigher. Condemned: two grains light.”]])
          say([[“You want the stairs, and the stairs are behind the Scales, and every lever here is behind bars, because
            of staff. There is a bent thing in Lost Property that might serve. West, and west again.”]])
        end
      </script>
    </actor>

    <!-- Tare is next met at the Assayer's door, and the hoist is freed on the way to it. -->
    <script on="enter" at="8,8-14,21" name="mint-tare-goes-down">
      if is_open("mint-hoist") then remove("tare") end
    </script>

    <!-- Goods Inward and Lost Property. The first lesson: a lever behind bars, with nothing to hurry the throw. -->
    <sign at="7,19" side="north" text="Goods Inward. Sacks to be kept tied. Staff are not to listen to the sacks."/>
    <actor is="crate" at="5,21" gold="90"/>
    <actor is="crate" at="7,21-8,21"/>
    <actor is="pot" at="4,19"/>
    <prop at="4,21" side="south" picture="mint-coins" size="60"/>
    <fight at="3,20" name="mint-lost-property" front="small-change small-change" back="coin-clipper" text="The drift in the doorway stands up."/>
    <actor is="chest" at="1,20" gives="boomerang" text="A hoop of black iron, broken to an elbow. Its label reads: “Found in the furnace. Would not melt.”"/>
    <sign at="1,19" side="west" text="Lost Property. Throw nothing in the building."/>
    <gate at="6,18" side="south" name="mint-wicket" text="The lever is at the far end. Something thrown would pass these bars."/>
    <switch at="6,15" side="north" toggles="mint-wicket"/>
    <paint at="6,15" side="north" wall="mint-copper"/>

    <!-- The second lesson: a guard can be stunned. The bins are numbered one, three and four. -->
    <sign at="4,15" side="north" text="Wardens knocked on the head take four ticks to right themselves. Do not walk into them meanwhile."/>
    <actor is="pot" at="3,17-4,17"/>
    <actor is="guard" at="1,10" facing="south" name="mint-bin-warden" front="beam-warden mint-stoker beam-warden"/>
    <sign at="3,14" side="east" text="Bin one: for rain."/>
    <sign at="3,12" side="east" text="Bin three: for the fever to break."/>
    <sign at="3,11" side="east" text="Bin four: for it not to be true."/>
    <sign at="3,13" side="east" text="Bin two: for money. Manager only."/>
    <actor is="chest" at="3,13" gold="600" spoils="antler-torc"/>
    <actor is="crate" at="2,14" spoils="cordial"/>
    <actor is="pot" at="2,11"/>

    <!-- The drying room. The third lesson: a lever need not be near its gate. -->
    <actor is="mint-brazier" at="7,6" facing="west"/>
    <actor is="mint-brazier" at="1,8" facing="east"/>
    <actor is="mint-bouncing-fire" at="3,5" facing="east" dungeon="hard"/>
    <sign at="2,9" side="south" text="Drying room. Goods arrive damp. Cross behind a fireball, never before one."/>
    <gate at="7,7" side="east" name="mint-grille"/>
    <switch at="9,7" side="east" toggles="mint-overs" text="Bars rattle, somewhere to the south."/>
    <paint at="9,7" side="east" wall="mint-copper"/>
    <gate at="6,9" side="south" name="mint-overs" text="Overweights. There is no lever in sight from here."/>
    <fight at="6,11" name="mint-overweights" front="flue-salamander flue-salamander flue-salamander" text="They have nested in the warm."/>
    <actor is="chest" at="5,13" spoils="stokers-apron hamper"/>

    <!-- The sieves, and the counter. The chest that is seen behind the counter is reached through the sieves' east wall. -->
    <fight at="4,3" name="mint-sieves" front="mint-stoker small-change mint-stoker" back="coin-clipper" spoils="forge-ember"
           text="They are still riddling the day’s takings."/>
    <actor is="pot" at="2,1-3,1"/>
    <sign at="5,1" side="north" text="Tellers will use their own entrance, and not be seen doing so."/>
    <gate at="8,3-14,3" side="north" name="mint-grille" text="Position closed."/>
    <actor is="patrol" at="10,4" facing="east" name="mint-floorwalker" front="beam-warden small-change" back="coin-clipper" within="8,3-13,4"/>
    <actor is="chest" at="9,0" gold="400" spoils="horsemans-bow moon-dew"/>
    <switch at="12,0" side="north" toggles="mint-counter"/>
    <paint at="12,0" side="north" wall="mint-copper"/>
    <gate at="14,4" side="east" name="mint-counter" text="This gate is worked from behind the counter."/>

    <!-- The reject heap, with the first of three clippings. Please, on the next floor, wants them. -->
    <sign at="19,1" side="north" text="Light goods. Muttered, half meant, or said from habit. Sweep weekly."/>
    <actor is="wanderer" at="20,2" name="mint-sweepings" front="small-change small-change small-change" within="17,1-21,3"/>
    <prop at="17,1-18,1" side="north" picture="mint-coins" size="70"/>
    <actor is="crate" at="21,4" gold="120"/>
    <actor is="mint-clipping" at="15,2">
      <script on="use">
        vars.mint_clippings = (vars.mint_clippings or 0) + 1
        vars.mint_clipping_heap = true
        sound("whisper")
        say([[A paring of something pale, curled like a fingernail. It is saying a few words over and over, in a woman’s
          voice, too small to make out. You keep it.]])
        remove(me())
      </script>
    </actor>

    <!-- The airing gallery. It is a pace narrower than its sign says. -->
    <actor is="mint-bouncing-fire" at="17,7" facing="east"/>
    <actor is="mint-bouncing-fire" at="20,8" facing="west"/>
    <trap at="19,6" damage="24" dungeon="hard" text="A vent opens underfoot."/>
    <sign at="21,9" side="east" text="Airing gallery. Seven paces by four."/>
    <actor is="chest" at="15,6" spoils="siege-harness thunder-egg"/>

    <!-- The stokers' mess, and the weighmaster's office, whose back door lets out into the porch. -->
    <fight at="17,11" name="mint-mess" front="flue-salamander mint-stoker flue-salamander" back="mint-stoker" text="The shift is changing."/>
    <actor is="pot" at="21,11-21,12"/>
    <sign at="21,13" side="east" text="Scratched under the rota: “SHE is in the fire. We only opened the doors.”"/>
    <fight at="19,17" name="mint-weighmaster" front="beam-warden beam-warden" back="coin-clipper coin-clipper" spoils="gorgon-shield"
           text="The weighmaster is not in. His wardens are."/>
    <sign at="21,19" side="east" puzzles="normal hard" text="The weighmaster’s last note: “Sack on the Scales, five stone. Why is it so hot in h”"/>
    <actor is="chest" at="21,20" gold="500" spoils="hartshorn"/>

    <!-- The Great Scales. A sack of five lies in the west pan, and each of three weights can be sent to either pan by
         hitting its likeness on that side. Only nine against the sack, three and one will balance. -->
    <script at="13,11" on="enter" runs="1" name="mint-scales-met">
      vars.mint_at_scales = true
      say([[The Great Scales go up into the smoke. One sack still lies in the west pan. It weighs as much as a child, and
        when you put a hand in it there is nothing inside but breath.]])
    </script>
    <sign at="10,11" side="north" puzzles="normal"
          text="The sack is five stone. Throw at a weight, west or east, to drop it in that side’s pan; again, to lift it out. A weight may lie beside the sack. Then call the weight at the Scales."/>
    <sign at="10,11" side="north" puzzles="hard" text="One, three and nine will weigh anything, and there are two pans."/>
    <gate at="11,11" side="north" name="mint-scales" puzzles="normal hard" text="Nothing goes down unweighed."/>
    <gate at="w" side="east" name="mint-scales" puzzles="normal hard"/>
    <gate at="e" side="west" name="mint-scales" puzzles="normal hard"/>
    <actor is="mint-target" at="8,12" title="One Stone" picture="mint-weight" size="40" text="One stone."/>
    <actor is="mint-target" at="14,12" title="One Stone" picture="mint-weight" size="40" text="One stone."/>
    <actor is="mint-target" at="8,14" title="Three Stone" picture="mint-weight" size="60" text="Three stone."/>
    <actor is="mint-target" at="14,14" title="Three Stone" picture="mint-weight" size="60" text="Three stone."/>
    <actor is="mint-target" at="8,16" title="Nine Stone" picture="mint-weight" size="88" text="Nine stone."/>
    <actor is="mint-target" at="14,16" title="Nine Stone" picture="mint-weight" size="88" text="Nine stone."/>
    <script at="8,12-14,16" on="collide" puzzles="normal hard">
      local stones = {["8,12"] = -1, ["14,12"] = 1, ["8,14"] = -3, ["14,14"] = 3, ["8,16"] = -9, ["14,16"] = 9}
      local hit = stones[here()]
      if other() ~= "boomerang" or not hit or is_open("mint-scales") then return end
      local name = "mint_weight_" .. math.abs(hit)
      vars[name] = vars[name] ~= hit and hit or nil
      local west, east, lean = {"the sack"}, {}, -5
      for _, size in ipairs({9, 3, 1}) do
        local laid = vars["mint_weight_" .. size]
        if laid then
          table.insert(laid < 0 and west or east, tostring(size))
          lean = lean + laid
        end
      end
      vars.mint_level = lean == 0
      sound(lean == 0 and "chime" or "creak")
      tell("West: " .. table.concat(west, " + ") .. ". East: " .. (#east > 0 and table.concat(east, " + ") or "nothing") ..
           (lean == 0 and ". The beam is level." or lean < 0 and ". The beam leans west." or ". The beam leans east."))
    </script>
    <actor is="mint-hot-target" at="11,13" title="The Great Scales" picture="mint-scales" size="175" puzzles="easy"/>
    <actor is="mint-hot-target" at="11,13" title="The Great Scales" picture="mint-scales" size="175" puzzles="normal hard">
      <script on="use" opens="mint-scales" needs="boomerang"
              solve="use, choose 1, north, face west, throw, south, south, face west, throw, south, south, face east, throw, north, north, north, use, choose 1">
        if is_open("mint-scales") then
          say("The beam is level, for the first time in six years.")
        elseif vars.mint_level then
          sound("bell")
          open_gate("mint-scales")
          say("A bell rings in the beam. Five stone of nothing is entered in the book, and all the bars go up.")
        else
          vars.mint_weight_1, vars.mint_weight_3, vars.mint_weight_9 = nil, nil, nil
          say("You call the weight, but the beam is not level. Chains come down and clear the pans of all but the sack.")
        end
      </script>
    </actor>
    <fight at="11,9" name="mint-checkweighers" front="beam-warden drop-hammer beam-warden" back="coin-clipper" spoils="cordial cordial"
           text="The checkweighers would like to see your docket."/>
  </map>

  <quest name="mint" title="What the Coin Is" main="true">
    <step seen="The Weighing Floor">Every lever in the Mint is behind bars. Look in Lost Property, two doors west of the porch, for something to throw.</step>
    <step has="boomerang">Throw the boomerang through the wicket north of Goods Inward. Then go north past the braziers to the tellers’ counter, and find the lever behind it.</step>
    <step open="mint-counter">Follow the east side south to the stokers’ mess, and go west from there to the Great Scales.</step>
    <step var="mint_at_scales" puzzles="normal hard">Balance the Great Scales by throwing at the weights, and call the weight. The stairs are north of them, and a lever to the south opens the porch.</step>
    <step var="mint_at_scales" puzzles="easy">The stairs are north of the Great Scales, and a lever to the south opens the porch.</step>
    <step seen="The Stamping Halls">Find out what the presses are stamping. Go north, then east along the blanking lane, throwing at the levers across it.</step>
    <step won="mint-annealers">Go south through the cages to the milling room. The lever for its west gate is at the end of the long gallery, to the south.</step>
    <step var="mint_heard">Bal’s coin is struck from prayers. Take the stairs south of the Great Press, and learn who first borrowed it.</step>
    <step seen="The Crucible">Go west and south, round to the Crucible. Whatever is thrown on this floor is paid back in fire: throw, and step aside.</step>
    <step var="mint_at_crucible" puzzles="normal hard">Light the cold furnace in the flue hall, south of the Crucible. Its gate is on the east side.</step>
    <step var="mint_at_crucible" puzzles="easy">Go south from the Crucible, and leave the flue hall on its east side.</step>
    <step var="mint_first_loan">The first loan was made to the gods. The Assayer keeps the way to Bal, north and east of the die room. The hoist by its door goes up to the porch.</step>
    <step won="mint-assayer">The Assayer is broken. Take the stairs behind it to the Counting House.</step>
    <step seen="The Waiting Rooms" done="true">Bal’s coin is struck from prayers, and the first to borrow it were the Old Gods. What they pledged is written in the Counting House.</step>
  </quest>
</maps>
