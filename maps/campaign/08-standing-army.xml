<!-- Bal's army, rooted on the march, for a party of level 12 to 14. Roamers now stand among harmless trees and
     cover one another, and the way to their backs is long. The road runs west through the vanguard, past the standard, to the
     parade. The camp to the north and the baggage to the south each hold a clue to the roll call. -->
<maps>
  <actor name="rooted-bugler" base="rooted-soldier" picture="rooted-bugler"/>
  <actor name="sleeping-drummer" base="rooted-soldier" picture="rooted-drummer" size="100">
    <script on="use">tell("Wick does not stir. A wren is looking over his drum, with a view to moving in.")</script>
  </actor>
  <actor name="cook-fire" symbol="landmark" title="Cook-fire" verb="Kick" picture="brazier" size="70" glow="#ff7a26"/>

  <quest name="thornwood-drummer" title="One Call Left">
    <step var="met_wick">An owl has taken the drummer’s sticks. It nests in the south-west of the Standing Army, past the baggage.</step>
    <step var="drumsticks">Take the drumsticks to the drummer, under the army’s standard.</step>
    <step var="army_dismissed" done="true">Wick beat the Dismiss. The army sleeps at last, and he with it.</step>
    <step var="wick_woken" done="true">Wick beat Reveille for himself alone, and has gone east to Goody Sloe. The army still stands.</step>
  </quest>

  <map name="The Standing Army" subtitle="The Thornwood, second floor" theme="thornwood">
    <walls>
      |........_|+|_|+|_|+|_|+|_......|.....|.................
      |.......|.._._._..._._._..|_._._|.....|.................
      |.......|.|.....|.|.....|.._._._._..._|.................
      |.......|.|_.+._|.|_.?._|.|_......|.|...................
      |.......|_._._._._..._._._._|.....|.|.._._._._._._._....
      |.................|.|.............|.|.|.._._..._._..|...
      |............_._._|.|_._._........|.|.|.|...|.|...|.|...
      |...........|.............|......_|.|_|.|_._|.|_._|.|...
      |.._..._._._|.............|.....|...................|_..
      |_|.|_|.....|.............|_._._|.....................|_
      |_..._....................._._._......................._
      |.|_|.|_._._|.............|.....|...................._|.
      |...........|.............|.....|_..._..._._..._._.?|...
      |...........|_._._..._._._|.......|.|.|.|_._|.|...|.|...
      |...._._..........|.|.............|.|.|_._._..|...|_|...
      |.._|...|_..._._._|.|_._._._._._._|.|_._....|.|.........
      |.|.......|.|.._._..._._..._._..._._..._|.._|.|_........
      |.|.......|_|.|_._|.|_._|.|?._|.|_._|.|_._|.....|.......
      |.|........_._._._..._._._._._._._._._._._......|.......
      |.|_....._|......_|.|_....................|_._._|.......
      |...|_._|.......|.....|.................................
      |_._._._._._._._|_._._|_._._._._._._._._._._._._._._._._
    </walls>
    <marks>
      |........_|+|_|+|_|+|_|+|_......|.....|.................
      |.......|.._._._..._._._..|_._._|.....|.................
      |.......|.|.....|.|.....|.._._._._..._|.................
      |.......|.|_.+._|.|_.?._|.|_......|.|...................
      |.......|_._._._._..._._._._|.....|.|.._._._._._._._....
      |.................|.|.............|.|.|.._._..._._..|...
      |............_._._|.|_._._........|.|.|.|...|.|...|.|...
      |...........|.............|......_|.|_|.|_._|.|_._|.|...
      |.._..._._._|.s.A.s.G.G...|.....|...................|_..
      |_|R|_|.....|.G.s.s.s.s...|_._._|.....................|_
      D_..._........s.G.G.B.s...._._._......................U_
      |.|_|.|_._._|.s.B.s.G.s...|.....|...................._|.
      |...........|.s.s.G.s.G...|.....|_..._..._._..._._.?|...
      |...........|_._._..._._._|.......|.|.|.|_._|.|...|.|...
      |...._._..........|.|.............|.|.|_._._..|...|_|...
      |.._|...|_..._._._|.|_._._._._._._|.|_._....|.|.........
      |.|.......|.|.._._..._._..._._..._._..._|.._|.|_........
      |.|.......|_|.|_._|.|_._|.|?._|.|_._|.|_._|.....|.......
      |.|........_._._._..._._._._._._._._._._._......|.......
      |.|_....._|......_|.|_....................|_._._|.......
      |...|_._|.......|.....|.................................
      |_._._._._._._._|_._._|_._._._._._._._._._._._._._._._._
    </marks>
    <start at="U" facing="west"/>
    <stairs at="U" side="east" map="The Count Road" to="D" facing="east" leads="down"/>

    <paint at="13,9-27,11" floor="leafy-road"/>
    <paint at="0,10-12,10" floor="leafy-road"/>
    <paint at="6,7-12,13" floor="leafy-road"/>

    <encounters table="thornwood-middle" steps="45"/>
    <encounters at="0,7-27,13"/>

    <!-- The vanguard. Three of its ranks are awake, and the ditches lead behind them. The south ditch is a cut short. -->
    <script at="26,10" on="enter" runs="1" name="army-seen">
      scene("The Standing Army", [[You take it for a plantation, the rows are so straight. Then you see the helmets.

            Bal’s army did set out. It got this far, four thousand strong, and stopped between one step and the next. Most are
            grey and quite still. A few are in leaf, and those have turned their heads.]], "rooted-soldier")
    </script>
    <actor is="rooted-soldier" at="24,8-24,9"/>
    <actor is="rooted-soldier" at="24,11-24,12"/>
    <actor is="rooted-soldier" at="22,9"/>
    <actor is="rooted-soldier" at="22,11"/>
    <actor is="rooted-soldier" at="20,9"/>
    <actor is="rooted-soldier" at="20,11"/>
    <actor is="guard" at="21,10" facing="east" name="van-centre" front="oaken-pikeman oaken-pikeman oaken-pikeman" back="hollow-bugler"/>
    <actor is="guard" at="20,8" facing="east" name="van-left" front="oaken-pikeman bramble-boar oaken-pikeman"/>
    <actor is="guard" at="20,12" facing="east" name="van-right" front="oaken-pikeman oaken-pikeman" back="hollow-bugler dusk-owl"/>
    <actor is="pot" at="26,9"/>
    <actor is="pot" at="26,11"/>
    <sign at="25,7" side="east" text="Engineers’ note: three cuts to each ditch, north and south alike."/>
    <actor is="wanderer" at="21,5" facing="west" name="ditch-foxes" front="bracken-fox old-puffball bracken-fox bracken-fox" within="19,5-25,6"/>
    <actor is="chest" at="25,14" name="third-cut" spoils="pilgrims-plate" gold="150"/>

    <!-- The standard, and the drummer. -->
    <prop at="17,10" picture="rooted-standard" size="330"/>
    <actor is="person" at="18,9" name="wick" title="Wick, the Drummer" picture="rooted-drummer">
      <script on="use">
        if not vars.met_wick then
          vars.met_wick = true
          say([[“You’re the ones we came to count! One, two... sorry. Habit.

                “I’m Wick. I was on the off-beat when it happened, so it only got me to the belt. They can’t stand down till I
                beat it, and an owl’s had my sticks. It nests south-west, past the baggage.”]])
        end
        if not vars.drumsticks then
          if difficulty().puzzles == "easy" then return say("“Any sign of my sticks?”") end
          say(is_open("roll-gate") and [[“You answered for Arkle? He’d be ever so pleased. Any sign of my sticks?”]]
              or [[“If it’s the roll you’re stuck on, it’s Arkle who’s missing. Ask Cook, up north, and the farrier, down south.”]])
          return
        end
        local call = ask([[“My sticks! They’re rotten through. There’s one call left in them.

                           “Dismiss, and we all get to be proper trees and sleep, me too. Or Reveille, very soft, just for me.
                           I’m twelve. I’ve been twelve for ages. You say.”]], "Not yet", "Beat the Dismiss", "Beat Reveille")
        if call == 1 then return end
        sound("rumble")
        remove(me())
        if call == 2 then
          vars.army_dismissed = true
          for _, name in ipairs({"van-centre", "van-left", "van-right", "first-pikes", "second-pikes", "west-lines", "east-lines", "provosts"}) do
            remove(name)
          end
          spawn("sleeping-drummer", "18,9")
          give("drummers-acorn")
          scene("The Dismiss", [[He plays it perfectly. A sigh goes down the road, rank after rank, and the patrols stop where they are.
                When you look back, the bark has closed over a grin. An acorn drops into your hand.]], "rooted-drummer")
        else
          vars.wick_woken = true
          give("wicks-drum")
          scene("Reveille", [[He plays it on the rim, hardly at all. The bark splits. He steps out of it, falls over, and gets up laughing.
                Then he sees the ranks, still at attention, and stops. He gives you the drum, and goes east without looking at them.]], "drill-drum")
        end
      </script>
    </actor>

    <!-- The narrows: two guards face east, one behind the other. Either wing of the floor leads round to their backs. -->
    <script at="16,9-16,11" on="enter" cooldown="12">
      if actor("first-pikes") then tell("Pikes fill the narrows, all pointing this way. The lanes north and south must come out behind them.") end
    </script>
    <actor is="guard" at="14,10" facing="east" name="first-pikes" front="oaken-pikeman oaken-pikeman oaken-pikeman oaken-pikeman" back="hollow-bugler"/>
    <actor is="guard" at="13,10" facing="east" name="second-pikes" front="oaken-pikeman oaken-pikeman oaken-pikeman" back="willow-tallyman hollow-bugler"/>

    <!-- The camp. Two patrols share its streets, and the cook-fire looks down the south one. The great tents are twins. -->
    <fight at="17,3" name="cookhouse-queue" front="bramble-boar old-puffball bramble-boar" back="dusk-owl" spoils="hamper" text="Something is at the swill."/>
    <actor is="person" at="17,0" name="army-cook" title="The Cook" picture="rooted-cook" size="112">
      <script on="use">
        vars.arkle_cook = true
        say(vars.army_dismissed and [[The cook is asleep. Cut into his ladle: “Arkle. Always right behind somebody.”]]
            or [[“Arkle? Never stood anywhere without a man right in front of him to hide behind. Same in my queue.

                 “If the patrols bother you, there’s a fire at the end of the south street that wants kicking.”]])
      </script>
    </actor>
    <actor is="pot" at="18,0-18,1"/>
    <prop at="16,0" picture="barrels" size="70"/>
    <actor is="patrol" at="4,1" facing="east" name="west-lines" front="oaken-pikeman oaken-pikeman oaken-pikeman" back="willow-tallyman" within="4,1-8,4"/>
    <actor is="patrol" at="12,4" facing="west" name="east-lines" front="oaken-pikeman oaken-pikeman" back="hollow-bugler hollow-bugler" within="8,1-12,4"/>
    <actor is="patrol" at="8,4" facing="west" name="provosts" front="oaken-pikeman oaken-pikeman" back="willow-tallyman willow-tallyman" within="4,1-12,4" dungeon="hard"/>
    <actor is="cook-fire" at="13,4" name="camp-fire">
      <script on="use" runs="4">
        spawn("fireball", "11,4", "west")
        vars.logs_kicked = (vars.logs_kicked or 0) + 1
        tell(vars.logs_kicked < 4 and "You kick a burning log down the street." or "You kick the last log down the street.")
      </script>
    </actor>
    <paint at="4,0-12,4" wall="tent-wall" door="tent-flap" roof="tent-peak"/>
    <paint at="4,1-4,4" side="west" wall="thorn-hedge-1" roof="russet-crown"/>
    <paint at="12,1-12,4" side="east" wall="thorn-hedge-1" roof="gold-crown"/>
    <paint at="4,4-12,4" side="south" wall="thorn-hedge-1 thorn-hedge-2" roof="hedge-top"/>
    <paint at="5,0-11,0" ceiling="tent-ceiling"/>
    <paint at="5,2-7,3" ceiling="tent-ceiling"/>
    <paint at="9,2-11,3" ceiling="tent-ceiling"/>
    <actor is="chest" at="5,0" name="ensigns-kit" spoils="cordial hartshorn"/>
    <sign at="7,0" side="north" text="A letter: “Same job as ever, Mother. We count them, and if one has a cough the Marshal writes it down.”"/>
    <actor is="chest" at="9,0" name="surgeons-kit" spoils="moon-dew" gold="90"/>
    <sign at="11,0" side="north" text="Camp plan: the two great tents are pitched alike, each with its door in the middle of the south side."/>
    <fight at="6,3" name="officers-mess" front="oaken-pikeman oaken-pikeman" back="willow-tallyman hollow-bugler willow-tallyman"
           text="The officers have been waiting six years for the soup."/>
    <actor is="chest" at="5,2" name="mess-plate" spoils="tent-maul" gold="140"/>
    <prop at="7,2" picture="barrels" size="70"/>
    <sign at="10,2" side="north" text="Stores for the prisoners: blankets, 900. Physic, 12 casks. Shot, none. Rope, none."/>
    <actor is="chest" at="11,2" name="prisoners-stores" spoils="chaplains-cope cordial cordial"/>

    <!-- The baggage. Beasts wander between the wagons, of which one is hollow. -->
    <actor is="wanderer" at="15,16" facing="west" name="grain-boars" front="bramble-boar bramble-boar bramble-boar" back="dusk-owl" within="6,16-19,18"/>
    <actor is="wanderer" at="8,18" facing="east" name="grain-foxes" front="bracken-fox bracken-fox" back="dusk-owl dusk-owl" within="6,16-19,18"/>
    <actor is="patrol" at="12,18" facing="north" name="wagon-audit" front="willow-tallyman old-puffball oaken-pikeman" back="willow-tallyman" within="9,16-15,18"/>
    <paint at="7,16-17,16" side="south" wall="tarred-planks"/>
    <paint at="7,18-17,18" side="north" wall="tarred-planks"/>
    <paint at="7,17-17,17" wall="tarred-planks"/>
    <paint at="6,17" side="east" wall="tarred-planks"/>
    <paint at="18,17" side="west" wall="tarred-planks"/>
    <paint at="13,17-14,17" floor="tarred-planks" ceiling="tent-ceiling"/>
    <actor is="crate" at="19,16" spoils="fire-pot"/>
    <sign at="13,18" text="“Wagon park.” All four are grown into the hedge. Paw marks go under this one, and do not come out."/>
    <actor is="chest" at="14,17" name="hollow-wagon" spoils="beacon-bow"/>
    <trap at="9,15" damage="16" dungeon="hard" text="Caltrops, under the leaves."/>
    <fight at="9,19" name="horse-lines" front="old-puffball old-puffball old-puffball old-puffball" spoils="bitterroot hartshorn"
           text="Something has come up in the horse lines."/>
    <actor is="person" at="9,21" name="army-farrier" title="The Farrier" picture="rooted-farrier" size="112">
      <script on="use">
        vars.arkle_farrier = true
        say(vars.army_dismissed and [[The farrier is asleep. Scratched on his anvil: “Arkle. Same rank as a bugler, off to the bugler’s left.”]]
            or [[“Arkle took my best mare, the night before. He was in the same rank as a bugler, somewhere off to the bugler’s left.
                 Deaf in the right ear from it. Never heard me shout.”]])
      </script>
    </actor>
    <actor is="pot" at="8,21"/>

    <!-- The second of Corrach's stones. -->
    <actor is="bramble" at="22,15"/>
    <actor is="guard" at="22,17" facing="north" name="stone-owls" front="dusk-owl bramble-boar dusk-owl"/>
    <actor is="antler-stone" at="23,19" name="second-antler-stone">
      <script on="use">
        vars.corrach_how = true
        say([[Antlers are cut in the stone, and under them:

              GIVE HIM WHAT NO SOLDIER GIVES. GIVE HIM YOUR BACK.]])
      </script>
    </actor>

    <!-- The owls' wood. -->
    <fight at="5,18" name="owl-wood" front="bracken-fox dusk-owl bracken-fox" back="dusk-owl dusk-owl" text="Every knot-hole has an eye in it."/>
    <prop at="2,17" picture="red-oak" size="360"/>
    <actor is="wanderer" at="2,19" facing="north" name="nest-puffballs" front="old-puffball old-puffball" back="dusk-owl dusk-owl" within="1,16-4,19"/>
    <actor is="chest" at="2,15" name="owls-hoard" spoils="leech-ring" gold="80">
      <script on="use" runs="1">
        vars.drumsticks = true
        say("The owls have nested in a pay chest. Among the pellets and buttons lies a pair of drumsticks, soft with rot.")
      </script>
    </actor>

    <!-- The parade. Of its nine gaps, only A is to a bugler's left and has a man in front. -->
    <actor is="rooted-soldier" at="s"/>
    <actor is="rooted-bugler" at="B">
      <script on="use">tell("A bugler. Like the rest he faces east, so his left is to the north.")</script>
    </actor>
    <sign at="6,10" puzzles="normal hard"
          text="Nobody passes until the roll is closed. Absent: Pte Arkle. Let him stand in his place, face east with the rest, and answer."/>
    <script at="6,10" on="enter" puzzles="normal hard">vars.heard_roll = not is_open("roll-gate")</script>
    <sign at="12,9" puzzles="normal" text="The sergeant’s slate: “Arkle always picks an outside file, to be near the hedge. Cook and the farrier know the rest.”"/>
    <gate at="6,10" side="west" name="roll-gate" look="thorns" puzzles="normal hard" text="The roll is one short."/>
    <script at="G" on="use" prompt="Answer the roll" puzzles="normal hard">
      if is_open("roll-gate") then return tell("The roll is closed.") end
      if place().facing ~= "east" then return tell("“Eyes front!” The ranks face east.") end
      hurt(12)
      tell("“Here,” you say. “Oh no you’re not,” says a root, and trips you.")
    </script>
    <script at="A" on="use" prompt="Answer the roll" opens="roll-gate" solve="face east, use" puzzles="normal hard">
      if is_open("roll-gate") then return tell("The roll is closed.") end
      if place().facing ~= "east" then return tell("“Eyes front!” The ranks face east.") end
      open_gate("roll-gate")
      vars.heard_roll = nil
      say([[“Here,” you say.

            “ALL PRESENT,” says the whole wood, with enormous relief. Behind the parade, the thorns stand easy.]])
    </script>

    <!-- The tellers' office, and the army's orders. -->
    <fight at="5,10" name="tellers" front="oaken-pikeman oaken-pikeman oaken-pikeman" back="willow-tallyman hollow-bugler willow-tallyman"
           spoils="book-of-debts" text="“Six,” says a dry voice. “Out of their box.”"/>
    <prop at="4,9" picture="barrels" size="70"/>
    <prop at="3,9" side="south" picture="rooted-standard" size="220"/>
    <actor is="chest" at="4,11" name="tellers-chest" spoils="thunder-egg thunder-egg" gold="200"/>
    <script at="2,10" on="enter" runs="1" name="army-orders">
      vars.read_orders = true
      scene("The Orders", [[They are nailed to the tellers’ standard, under Bal’s own seal.

            COUNT THEM. COUNT THEM AGAIN. NOTE ANY THAT ARE THIN. ON NO ACCOUNT IS ONE OF THEM TO BE HARMED. WHOEVER LOSES ME
            ONE WILL ANSWER FOR IT.

            All your childhood you dreaded this army. Its wagons are full of blankets.]], "rooted-standard")
    </script>
    <sign at="1,10" text="The Marshal’s grove lies west. To the north, a hedge-run leads back to the toll-house."/>
    <actor is="pot" at="1,11"/>
    <stairs at="R" side="north" map="The Count Road" to="2" facing="north" transition="wipe" title="the hedge-run"/>
    <stairs at="D" side="west" map="The Marshal’s Grove" to="U" facing="west" leads="up"/>
  </map>
</maps>
