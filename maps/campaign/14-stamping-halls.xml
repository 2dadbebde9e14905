<!-- Where the coin is struck, for a party of level 22 to 24. Levers are now hit across other rooms, and from the right distance.
     The Great Press is seen through bars from the stairs. The way to it runs clockwise: the flue, the blanking lanes, the
     annealing room, the cages, the milling room and the die store.
     Heads and tails are two sets of gates, of which one is always open; every lever in the lanes and cages flips them. -->
<maps>
  <map name="The Stamping Halls" subtitle="The Mint, second floor" theme="mint" w="24" h="22">
    <walls>
      |.._._._._........................._._._._._._..
      |.|.......|_._._._._._._._._._._..|...........|.
      |.|.......+.....................|_|...........|.
      |.|_._._._|...................|.+_............|.
      |.........|...................|.|.|_._.+._._._|.
      |.._._._._|.......|...........|.|...._|.|_......
      |.|.....+_._._._._._._._|_._._._|...|.....|.....
      |.|.....|......_._._._._._._........|_..._|.....
      |.|_..._|.....|.............|......_._|.|_._....
      |.._|+|_......|.............|.....|...._....|...
      |.|.....|_._._|.............|.....|.|.|...|.|...
      |.|......_._._..............|.....|_..|...|.|...
      |.|_._._|.....|.............|.....|_._._|_..|...
      |...._._._._._|.............|......_._._._|+|_._
      |...|........_+_._._..._._.+|.....|...._._._....
      |...|.......|.......|.|.._|.|_._..|...|.....|...
      |...|.......|.......|_|.|.......|_|...?.....|...
      |.._|+.?.+._|...........|........_....|_._._|...
      |.|...|.|...|...........|_._._._|.|_.+._._._._.+
      |.|_._|_|_._|................_._._._|+|_._._._|.
      |...........................|_._._._._._._._._._
      |_._._._._._._._._._._._._._._._._._._._._._._._
    </walls>
    <marks>
      |.._._._._........................._._._._._._..
      |.|.......|_._._._._._._._._._._..|...........|.
      |.|.......+.....................|_|...........|.
      |.|_._._._|...................|.+_............|.
      |.........|...................|.|.|_._.+._._._|.
      |.._._._._|.......|...........|.|...._|.|_......
      |.|.....+_._._._._._._._|_._._._|...|.....|.....
      |.|.....|......_._._._._._._........|_..._|.....
      |.|_..._|.....|.............|......_._|.|_._....
      |.._|+|_......|.............|.....HhTt.hThH.|...
      |.|.....|_._._|.............|.....T.T.HhT.H.|...
      |.|U....._._._..............|.....|hH.HtT.T.|...
      |.|_._._|.....|.............|.....|t.h._|t..|...
      |...._._._._._|.............|......_._._._|+|_._
      |...|........_+_._._..._._.+|.....|...._._._....
      |...|.......|.......|.|.._|.|_._..|...|.....|...
      |...|.......|.......|D|.|.......|_|...?.....|...
      |.._|+.?.+._|...........|........_....|_._._|...
      |.|...|.|...|...........|_._._._|.|_.+._._._._.+
      |.|_._|_|_._|................_._._._|+|_._._._|.
      |...........................|_._._._._._._._._._
      |_._._._._._._._._._._._._._._._._._._._._._._._
    </marks>
    <start at="U" facing="east"/>
    <stairs at="U" side="west" map="The Weighing Floor" to="D" facing="south"/>
    <stairs at="D" side="south" map="The Crucible" to="U" facing="south"/>

    <!-- Nothing wanders by the stairs, in the flue, in the cages or about the Press. -->
    <encounters table="mint-middle" steps="14"/>
    <encounters at="1,6-4,12"/>
    <encounters at="4,8-13,14"/>
    <encounters at="10,15-10,16"/>
    <encounters at="17,6-21,13"/>

    <paint at="1,6-3,9" wall="mint-firebrick"/>
    <paint at="17,1-22,4" wall="mint-firebrick mint-firebrick mint-furnace"/>
    <paint at="17,14-23,18" wall="mint-copper"/>
    <paint at="1,14-5,19" wall="mint-copper mint-basalt"/>
    <paint at="5,2-14,6" wall="mint-basalt" floor="mint-plate"/>
    <paint at="5,4-14,4" floor="mint-grating"/>
    <paint at="7,8-13,14" floor="mint-plate"/>
    <paint at="4,11-13,11" floor="mint-grating"/>
    <paint at="10,11" ceiling="sky"/>

    <gate at="4,11" side="west" name="mint-press-bars" text="The lever is on the far side, flat to the wall."/>
    <switch at="4,11" side="north" toggles="mint-press-bars"/>
    <actor is="pot" at="1,12-2,12"/>

    <!-- The flue. Please is a prayer that was clipped; a piece of her lies on each floor. -->
    <paint at="1,7" ceiling="sky"/>
    <actor is="person" at="1,7" name="please" title="Please" picture="please" size="105">
      <script on="use">
        local words = {
          [[“Please,” she says. “Please. Please.” She shows you her edge, where three pieces have been sheared away.]],
          [[“Please let him,” she says, and stops, and tries again. She is so pleased with the two new words.]],
          [[“Please let him come home,” she says. She looks at the flue, and then at the last gap in her side.]],
          [[“Please let him come home. I don’t mind if he ran. I don’t mind if he ran.”]],
        }
        if not vars.mint_met_please then
          vars.mint_met_please = true
          say("A woman made of breath stands under the flue, where the draught ought to take her. She is too ragged to rise.")
        end
        local found = vars.mint_clippings or 0
        say(words[found + 1])
        if found < 3 then return end
        local choice = ask([[She is whole: twenty years late, and heavier than anything in the bins. The flue would take her
          now. So would the Press, and she would make a coin like no other.]], "Let her go up", "Strike her into coin", "Not yet")
        if choice == 3 then return end
        vars.mint_please_done = true
        remove(me())
        if choice == 1 then
          vars.mint_please_freed = true
          give("come-home")
          sound("chime")
          say([[She kisses the youngest of you on the brow, and goes up like a spark. Far off in Cad Anam, a grey man who has
            slept in the wall since the battle gets up, and knocks at his sister’s door.]])
        else
          vars.mint_please_struck = true
          give("mothers-crown")
          sound("coins")
          say("She goes with you quite willingly. She thinks that she is being delivered. It takes one stroke.")
        end
      </script>
    </actor>

    <!-- The blanking lanes. The south lane's levers are on the north lane's wall, across the channel. -->
    <sign at="5,6" side="south" text="Heads open, tails shut. Tails open, heads shut. Levers are on the copper, across the channel, for your safety."/>
    <gate at="5,5-14,5" side="north" name="mint-grille"/>
    <gate at="8,6" side="east" name="mint-tails" text="This gate is stamped with a tail."/>
    <gate at="11,5" side="east" name="mint-heads" open="true" text="This gate is stamped with a head."/>
    <switch at="7,2" side="north" toggles="mint-heads mint-tails"/>
    <paint at="7,2" side="north" wall="mint-copper"/>
    <switch at="10,2" side="north" toggles="mint-heads mint-tails"/>
    <paint at="10,2" side="north" wall="mint-copper"/>
    <switch at="13,2" side="north" toggles="mint-heads mint-tails"/>
    <paint at="13,2" side="north" wall="mint-copper"/>
    <actor is="guard" at="14,5" facing="west" name="mint-lane-guard" front="bad-penny drop-hammer bad-penny"/>
    <actor is="patrol" at="12,3" facing="west" name="mint-lane-patrol" front="beam-warden flue-salamander" back="mint-stoker" within="6,2-13,3"/>
    <actor is="mint-brazier" at="5,3" facing="east"/>
    <actor is="mint-bouncing-fire" at="15,4" facing="south" dungeon="hard"/>

    <!-- The clippers' den, at the end of the north lane. -->
    <fight at="4,2" name="mint-clippers-den" front="bad-penny bad-penny" back="coin-clipper coin-clipper coin-clipper" spoils="prayer-penny prayer-penny"
           text="A dozen pairs of shears stop at once."/>
    <actor is="chest" at="1,3" gold="700" spoils="annealers-robe"/>
    <actor is="mint-clipping" at="1,1">
      <script on="use">
        vars.mint_clippings = (vars.mint_clippings or 0) + 1
        vars.mint_clipping_den = true
        sound("whisper")
        say("A pale paring, pinned over the clippers’ bench as the best that they ever took. It is still talking. You keep it.")
        remove(me())
      </script>
    </actor>

    <!-- The annealing room. -->
    <actor is="mint-bouncing-fire" at="18,1" facing="south"/>
    <actor is="mint-bouncing-fire" at="21,4" facing="north"/>
    <actor is="chest" at="22,1" spoils="cordial hartshorn forge-ember"/>
    <sign at="20,1" side="north" text="Anneal until they stop asking. A blank that still asks will crack the die."/>
    <fight at="19,5" name="mint-annealers" front="flue-salamander spilt-pour flue-salamander" back="mint-stoker" spoils="moon-dew"
           text="Something has been left in too long."/>

    <!-- The cages. East is a row of heads that ends one gate short. The way is tails, west and south; heads, round the
         foot; and tails again. A small letter marks a gate on a cell's east side, and a capital one on its south. -->
    <sign at="18,7" side="west" puzzles="normal"
          text="Every lever flips every cage. The straight way ends one gate short. Go in on tails, bear west, and look for a lever along each line of bars."/>
    <sign at="18,7" side="west" puzzles="hard" text="Heads you lose."/>
    <switch at="20,7" side="east" toggles="mint-heads mint-tails" puzzles="normal hard"/>
    <paint at="20,7" side="east" wall="mint-copper"/>
    <switch at="18,12" side="south" toggles="mint-heads mint-tails" puzzles="normal hard"/>
    <paint at="18,12" side="south" wall="mint-copper"/>
    <switch at="19,11" side="west" toggles="mint-heads mint-tails" puzzles="normal hard"/>
    <paint at="19,11" side="west" wall="mint-copper"/>
    <gate at="h" side="east" name="mint-heads" open="true" puzzles="normal hard" text="This gate is stamped with a head."/>
    <gate at="H" side="south" name="mint-heads" open="true" puzzles="normal hard" text="This gate is stamped with a head."/>
    <gate at="t" side="east" name="mint-tails" puzzles="normal hard" text="This gate is stamped with a tail."/>
    <gate at="T" side="south" name="mint-tails" puzzles="normal hard" text="This gate is stamped with a tail."/>
    <actor is="chest" at="17,12" gold="450" spoils="thunder-egg"/>

    <!-- The milling room goes round an engine that has no door. -->
    <actor is="patrol" at="17,14" facing="east" name="mint-mill-patrol" front="drop-hammer bad-penny" back="small-change mint-stoker" within="17,14-23,18"/>
    <actor is="patrol" at="22,18" facing="west" name="mint-mill-relief" front="beam-warden beam-warden" back="coin-clipper" within="17,14-23,18" dungeon="hard"/>
    <sign at="20,14" side="south" text="Milling engine. The oiler is to be let out on feast days."/>
    <sign at="21,16" side="east" text="Tally marks, and under them: “Still no feast day.”"/>
    <actor is="chest" at="21,15" spoils="nights-tooth"/>
    <actor is="pot" at="23,14-23,15"/>

    <!-- The long gallery. From its mouth the lever is out of range; the inspection hatch is halfway along. -->
    <gate at="17,17" side="west" name="mint-die-store" text="A rod runs from this gate toward the long gallery, to the south."/>
    <sign at="23,20" side="south" text="Die store lever: nine paces. Inspection hatch: halfway."/>
    <gate at="23,20" side="west" name="mint-grille" text="The lever is nine paces off, and the boomerang flies six."/>
    <gate at="18,20" side="east" name="mint-grille"/>
    <gate at="18,20" side="west" name="mint-grille"/>
    <switch at="14,20" side="west" toggles="mint-die-store"/>
    <paint at="14,20" side="west" wall="mint-copper"/>

    <!-- The die store. -->
    <sign at="12,17" side="west" text="Dies two to nine thousand. Die one is kept below, by order."/>
    <actor is="crate" at="12,18-13,18" gold="80"/>
    <actor is="crate" at="15,16" spoils="hamper"/>
    <fight at="13,15" name="mint-pressmen" front="drop-hammer drop-hammer" back="mint-stoker coin-clipper" spoils="bell-clapper"
           text="Two of the presses get up."/>

    <!-- The Great Press, and the first half of the truth. -->
    <prop at="10,11" picture="mint-press" size="180"/>
    <script at="13,14" on="enter" runs="1" name="mint-press-met">
      vars.mint_heard = true
      sound("rumble")
      scene("The Great Press", [[A sack tips. What slides down the chute is a boy’s voice, asking for his dog to get well.
        The ram falls. The voice stops, and a penny rolls out with Bal’s head on it.

        No ore ever came to the Mint. Every coin that he ever paid or lent was somebody’s prayer.]], "mint-press")
    </script>
    <sign at="10,8" side="north" text="Good prayers, a crown. Common prayers, a penny. Thanks are of no value, and should be thrown out."/>

    <!-- The bagging room has three vaults and two doors. -->
    <fight at="5,14" name="mint-baggers" front="bad-penny small-change bad-penny" back="small-change" text="The bags burst."/>
    <sign at="3,14" side="north" text="Left vault, army pay. Right vault, bribes. Middle vault, ask the manager."/>
    <prop at="2,15-2,16" side="west" picture="mint-coins" size="70"/>
    <actor is="chest" at="1,19" gold="500"/>
    <actor is="chest" at="5,19" gold="300" spoils="moon-dew"/>
    <actor is="chest" at="3,19" spoils="green-ring"/>
    <trap at="3,18" damage="30" dungeon="hard" text="The floor is hot enough to fry on."/>
  </map>

  <quest name="mint-please" title="Please">
    <step var="mint_met_please">Three pieces were clipped from the woman under the flue. Look by the reject heap on the Weighing Floor, in the clippers’ den past the north lane, and among the salamanders east of the Crucible. Then bring them to her.</step>
    <step var="mint_met_please mint_clipping_heap mint_clipping_den mint_clipping_nest">You have all three clippings. Please waits under the flue, north of the Stamping Halls’ stairs.</step>
    <step var="mint_please_freed" done="true">She was a mother’s prayer from the last battle. You let her go up, and she was answered.</step>
    <step var="mint_please_struck" done="true">She was a mother’s prayer from the last battle. She made a very fine coin.</step>
  </quest>
</maps>
