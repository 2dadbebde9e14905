<!-- The road by which the army came to count the city, for a party of level 11 and 12. It teaches roamers: a guard's back,
     a patrol's round, a pot as a lure. The road runs west into the sun and is blocked half way. The orchard to the north
     and the farm to the south both lead round to the picket's yard. -->
<maps>
  <!-- The kinds of actor that all three floors use. -->
  <actor name="bramble" base="web" picture="bramble" size="125"/>
  <actor name="rooted-soldier" symbol="none" verb="Look at" size="112"/>
  <actor name="marching-soldier" base="rooted-soldier" picture="rooted-soldier" symbol="usual"/>
  <actor name="antler-stone" symbol="landmark" verb="Read" size="90"/>

  <actor name="watch-post" symbol="landmark" verb="Knock on" size="95">
    <script on="use">
      local post = actor(me())
      local is_north, is_west = post.y == 9, post.x == 4
      sound("creak")
      if vars.picket_unlatched then return tell("The round is made. It wants only a report to the west gate.") end
      vars.picket_round = string.sub((vars.picket_round or "") .. (is_north and "N" or "S") .. (is_west and "W " or "E "), -12)
      vars.picket_unlatched = vars.picket_round == "SW NE NW SE "
      tell(vars.picket_unlatched and "You knock. In the west gate, something unlatches." or
           "You knock on the " .. (is_north and "north" or "south") .. (is_west and "-west" or "-east") .. " post.")
    </script>
  </actor>

  <quest name="thornwood" title="The Army That Never Came" main="true">
    <step seen="The Count Road">Follow the road west. It is grown shut past the great oak: go round, north by the orchard or south by the farm.</step>
    <step won="yard-door" puzzles="normal hard">Wait in the picket’s yard, and watch the corporal’s round. Knock on the four posts in the proper order, then report to the west gate.</step>
    <step var="picket_unlatched" puzzles="normal hard">The round is made. Report to the yard’s west gate.</step>
    <step won="road-vanguard">The road goes on west. The hedge-run beside it leads back to the toll-house.</step>
    <step seen="The Standing Army">The army did set out, and here it stands. Go west through the ranks, past the standard and the parade, and find its orders.</step>
    <step seen="The Standing Army" var="heard_roll" puzzles="normal hard">Answer the roll in Private Arkle’s place. The cook, to the north, and the farrier, to the south, know where he stood.</step>
    <step var="heard_roll arkle_cook" puzzles="normal hard">Find Arkle’s gap in the parade, and answer. The cook says that he always had a man right in front of him.</step>
    <step var="heard_roll arkle_farrier" puzzles="normal hard">Find Arkle’s gap in the parade, and answer. The farrier says that he was in a bugler’s rank, off to the bugler’s left.</step>
    <step won="tellers">The orders are nailed up just to the west.</step>
    <step var="read_orders">The army was to count us, and on no account to harm us. Its Marshal may know why. His grove is to the west.</step>
    <step seen="The Marshal’s Grove">The Marshal’s ring is barred. Go south through the glade, and round by the west and the north.</step>
    <step var="saw_sapper" puzzles="normal hard">From the drum north-west of the ring, march the sapper to the east gate of the drill ground. Then go east, and south.</step>
    <step won="colour-party">The Marshal is west of the bars. Pull the lever, rest, and face him.</step>
    <step won="marshal-in-thorns">Take the stair behind the Marshal, down into the salt.</step>
    <step seen="The Lamp Room" done="true">Six years ago Corrach rooted Bal’s army on the road. It had been coming to count us, and was forbidden to harm even one.</step>
  </quest>

  <quest name="thornwood-rite" title="The Antlered One">
    <step var="met_goody">Three stones in the wood tell how Corrach is met. The first is west of the Count Road’s orchard, in the mist.</step>
    <step var="corrach_where">The first stone: “He is not followed. Stand where the ring grows.” The second is in the south-east of the Standing Army.</step>
    <step var="corrach_how">The second stone: “Give him what no soldier gives. Give him your back.” The third is at the west edge of the Marshal’s Grove.</step>
    <step var="corrach_when">The third stone: “He comes at the third breath. Wait.” A white hart grazes in the south-west of the Marshal’s Grove.</step>
    <step var="lost_thornwood">The Bond is burnt, and Corrach went out with it, unheard.</step>
    <step var="rite_thornwood" done="true">Corrach came up behind you, and said that he had done you a wrong. He left a tine of his antlers.</step>
  </quest>

  <map name="The Count Road" subtitle="The Thornwood, first floor" theme="thornwood">
    <walls>
      |...|.._..._..|.......|.._..._..._..._..|...._._....
      |_._|.|_|.|_|.|_._._._|.|_|.|_|.|_|.|_|.|...|...|...
      |_._..._..._..._._..._..._..._..._._._..|.._|+._|_..
      |...|.|_|.|_|.|...|.|.|.|_|.|_|.|_|?|_|.|.|.......|.
      |...|_._._._._|...|.|.|_._._._..._._._._|.|.......|.
      |................_|.|_........|.|.........|.._._._|.
      |...............|.....|.......|.|.........|.|.......
      |......_._._._._|_..._|......_|.|_........|.|...._..
      |.._..|.........|_|.|_._..._|.....|_._._._|.|_._|.|_
      |_|.|_|.........|.......|_|...................|.....
      |_..._..........+........_....................+.....
      |.|_|.|.........|_..._._|.|_......._._._._._._|.....
      |.....|_._._._._|.|.|.......|_..._|...........|_|_|_
      |...._._._._._....|.|...._._._|.|_._._..._._._._._..
      |...|.........|...|.|.._|.._._._._._..|.|.._..._..|.
      |...|...._....|_._|.|.|_..|.....|...|.|_|.|_|.|_|.|_
      |...|...|_|...._._._|...|.+.....?...|.._..._..._..._
      |...|.........|_._._._._|.|_._._|_._|.|.|.|_|.|_|.|.
      |...|_._.+._._._._._._._._._..._..._._|.|_._._._._|.
      |.......|.|.................|_|.|_|.................
      |_._._._|_|_._._._._._._._._._._._._._._._._._._._._
    </walls>
    <marks>
      |...|.._..._..|.......|.._..._..._..._..|...._._....
      |_._|.|_|.|_|.|_._._._|.|_|.|_|.|_|.|_|.|...|...|...
      |_._..._..._..._._..._..._..._..._._._..|.._|+._|_..
      |...|.|_|.|_|.|...|.|.|.|_|.|_|.|_|?|_|.|.|.......|.
      |...|_._._._._|...|.|.|_._._._..._._._._|.|.......|.
      |................_|.|_........|.|.........|.._._._|.
      |...............|.....|.......|.|.........|.|.......
      |......_._._._._|_..._|......_|.|_........|.|...._..
      |.._..|.........|_|.|_._..._|.....|_._._._|.|_._|W|_
      |_|R|_|.P...P...|.......|_|...................|.....
      D_..._..........+........_....................+...U.
      |.|_|.|.P...P...|_..._._|.|_......._._._._._._|.....
      |.....|_._._._._|.|.|.......|_..._|...........1_2_3_
      |...._._._._._....|.|...._._._|.|_._._..._._._._._..
      |...|.........|...|.|.._|.._._._._._..|.|.._..._..|.
      |...|...._....|_._|.|.|_..|.....|...|.|_|.|_|.|_|.|_
      |...|...|_|...._._._|...|.+.....?...|.._..._..._..._
      |...|.........|_._._._._|.|_._._|_._|.|.|.|_|.|_|.|.
      |...|_._.+._._._._._._._._._..._..._._|.|_._._._._|.
      |.......|.|.................|_|.|_|.................
      |_._._._|_|_._._._._._._._._._._._._._._._._._._._._
    </marks>
    <start at="U" facing="west"/>

    <!-- Most battles here are seen coming. Nothing wanders on the road, in the garden or in the picket's yard. -->
    <encounters table="thornwood-upper" steps="45"/>
    <encounters at="0,8-25,12"/>
    <encounters at="21,1-24,7"/>

    <!-- The toll-house. Its three hedge-runs come back from the far end of each floor. -->
    <paint at="23,8-25,12" ceiling="stone-ceiling" wall="drystone-wall" floor="leafy-road"/>
    <stairs at="U" side="east" map="The Pay Dock" to="D" leads="down"/>
    <stairs at="W" side="north" map="The Cloister of Doors" to="3" facing="south" transition="fade" title="the way home"/>
    <script at="U" on="enter" gives="district-3" opens="way-3">
      if not has_key("district-3") then
        say([[The stair ends in a toll-house, dry as a biscuit. In the north wall a door has just come unsealed: it leads home,
              to the Cloister.

              Under the west door lies a line of yellow light. It does not flicker.]])
      end
      give_key("district-3")
      open_gate("way-3")
    </script>
    <gate at="1" side="north" name="road-run" look="thorns" text="A hedge-run to the end of the road. It opens only from the far end."/>
    <gate at="2" side="north" name="army-run" look="thorns" text="A hedge-run to the head of the army. It opens only from the far end."/>
    <gate at="3" side="north" name="grove-run" look="thorns" text="A hedge-run to the Marshal’s ring. It opens only from the far end."/>
    <sign at="23,11" side="west" text="Hedge-runs, from west to east: to the end of the road, the head of the army, and the Marshal’s ring."/>
    <plate at="1" opens="road-run" text="This hedge-run joins the toll-house to the end of the road."/>
    <plate at="2" opens="army-run" text="This hedge-run joins the toll-house to the head of the army."/>
    <plate at="3" opens="grove-run" text="This hedge-run joins the toll-house to the Marshal’s ring."/>
    <stairs at="1" side="south" to="R" facing="south" transition="wipe" title="the hedge-run"/>
    <stairs at="2" side="south" map="The Standing Army" to="R" facing="south" transition="wipe" title="the hedge-run"/>
    <stairs at="3" side="south" map="The Marshal’s Grove" to="R" facing="north" transition="wipe" title="the hedge-run"/>

    <!-- The road. -->
    <paint at="8,9-22,11" floor="leafy-road"/>
    <paint at="0,10-7,10" floor="leafy-road"/>
    <paint at="22,9-22,11" side="east" wall="drystone-wall" roof="hedge-top"/>
    <script at="22,10" on="enter" runs="1" name="first-sky">
      sound("fanfare")
      -- Not a scene, which would dim the sky.
      say("In Cad Anam the sky is a lid, and the sun is something that happens at noon.")
      say([[Here the sky comes all the way down. The sun stands at the end of a road, with nothing in front of it but leaves,
            and everything that it touches is gold.]])
      say("Nobody speaks. One of you has taken off a helmet.")
    </script>
    <prop at="15,8" side="south" picture="wagon-oak" size="400"/>
    <sign at="15,10" text="“North, the orchard. South, the farm.” An army wagon hangs in the oak, thirty feet up. The tree is six years old."/>
    <gate at="11,10" side="east" name="road-thicket" look="thorns" text="The road is grown shut. The stems are rooted on the west side."/>
    <script at="11,10" side="east" on="use" prompt="Cut the stems" runs="1" opens="road-thicket">
      tell("You cut the stems at the root. There is the wagon in its oak again.")
      open_gate("road-thicket")
    </script>
    <script at="11,10" on="enter">
      if not is_open("road-thicket") then tell("From this side the thicket could be cut at the root.") end
    </script>

    <actor is="person" at="20,9" name="goody-on-the-road" title="Goody Sloe" picture="hedge-wife">
      <script on="use">
        if not vars.met_goody then
          vars.met_goody = true
          say([[“Shut your mouths, it’s only the sun. It’s been there six years. Himself stopped the evening when he stopped
                the army, and never had the strength to start it again.

                “I’m Goody Sloe. I do the hedges. No, I’m not people, dear. Blackthorn, mostly.”]])
        end
        if vars.marshal_felled then
          say([[“Did you see? The sun’s gone down a finger. I shall have to think about winter.”]])
        elseif vars.wick_woken then
          say([[“A boy came by with bark on his knees, eating my pears. Your doing? He can stay if he weeds.”]])
        elseif vars.army_dismissed then
          say([[“Four thousand came into acorn at once. That was kindly done, and it’ll take me years to thin.”]])
        end
        for asked = 0, 20 do
          local topic = ask(asked == 0 and "“Well? I’ve a mile to lay.”" or "“Anything else?”",
                            "How do we get by the beasts?", "Where is the army?", "Who is Himself?", "Goodbye")
          if topic == 1 then
            say([[“Nothing here sees but straight ahead. Come up behind, and the first round’s yours; let it come up behind you,
                  and it’s theirs. They move when you do, so stand and think as long as you like. And they can’t work a door.”]])
          elseif topic == 2 then
            say("“West, where it was planted. Round by the orchard or the farm, and through the picket’s yard.”")
            if difficulty().puzzles ~= "easy" then say("“Don’t copy the corporal, poor soul. He came up with his head on backwards.”") end
          elseif topic == 3 then
            say([[“Corrach. Antlers. Shy. There’s three of his stones about, if you want to know how to meet him: the nearest is
                  west of the orchard, in the mist.”]])
          else
            return
          end
        end
      </script>
    </actor>

    <!-- The first lesson: a guard with its back turned. -->
    <script at="19,10" on="enter">
      if actor("road-boars") then tell("Boars are rooting ahead, and have not seen you. Walk into them from behind.") end
    </script>
    <actor is="guard" at="17,10" facing="west" name="road-boars" front="bramble-boar bramble-boar bramble-boar"/>

    <!-- Goody's garden and shed. -->
    <actor is="pot" at="24,4-24,5"/>
    <prop at="22,4" picture="well" size="110"/>
    <sign at="21,5" side="west" text="Take what’s in the shed. Seven pear trees I planted, and if there’s more, it’s none of mine. G. S."/>
    <paint at="22,1-23,2" ceiling="leaf-litter" wall="drystone-wall"/>
    <paint at="22,3-23,3" side="north" wall="drystone-wall"/>
    <actor is="chest" at="23,1" name="goodys-shed" spoils="cordial cordial fire-pot fire-pot"/>

    <!-- The orchard has wanderers, and eight trees where seven were planted. -->
    <sign at="15,5" text="The orchard. What wanders here turns as it pleases: keep a tree at your back."/>
    <actor is="wanderer" at="13,2" facing="east" name="orchard-foxes" front="bracken-fox bracken-fox bracken-fox bracken-fox" within="11,0-19,4"/>
    <actor is="wanderer" at="19,0" facing="south" name="orchard-boars" front="bramble-boar bracken-fox bramble-boar" within="11,0-19,4"/>
    <actor is="wanderer" at="11,0" facing="east" name="orchard-puffballs" front="old-puffball bramble-boar old-puffball" within="11,0-19,4"/>
    <actor is="wanderer" at="17,0" facing="west" name="orchard-vixens" front="bracken-fox bracken-fox bracken-fox" back="dusk-owl" within="11,0-19,4" dungeon="hard"/>
    <paint at="11,0-19,4" roof="gold-crown"/>
    <actor is="pot" at="19,4"/>
    <sign at="17,4" text="“Windfalls free to all.” They lie under every tree but this one." puzzles="easy normal"/>
    <actor is="chest" at="17,3" name="eighth-pear-tree" spoils="barkskin" gold="180"/>

    <!-- The mist hollow, and the first of Corrach's stones. -->
    <fight at="7,2" name="hollow-mouth" front="old-puffball old-puffball old-puffball" back="dusk-owl" spoils="bitterroot bitterroot"
           text="The boulders in the path are breathing."/>
    <actor is="patrol" at="2,0" facing="east" name="hollow-owls" front="dusk-owl bracken-fox dusk-owl" within="2,0-6,4"/>
    <actor is="chest" at="4,4" name="hollow-chest" spoils="mistletoe-wand"/>
    <spinner at="4,2" dungeon="hard" text="The mist turns you about."/>
    <actor is="antler-stone" at="0,2" name="first-antler-stone">
      <script on="use">
        vars.corrach_where = true
        say([[Antlers are cut in the stone, and under them:

              HE IS NOT FOLLOWED. STAND WHERE THE RING GROWS.]])
      </script>
    </actor>
    <actor is="guard" at="9,7" facing="south" name="north-picket" front="oaken-pikeman oaken-pikeman bracken-fox"/>
    <actor is="pot" at="8,6"/>

    <!-- The second lesson: a patrol, with niches in which to let it by. The barn is longer outside than in. -->
    <script at="15,13" on="enter">
      if actor("barn-patrol") then tell("Something marches round the barn. Step into a gap in the hedge, wait for it to pass, and fall in behind.") end
    </script>
    <actor is="patrol" at="18,16" facing="south" name="barn-patrol" front="oaken-pikeman oaken-pikeman oaken-pikeman" within="12,14-18,18"/>
    <actor is="patrol" at="12,17" facing="north" name="barn-relief" front="oaken-pikeman bramble-boar oaken-pikeman" within="12,14-18,18" dungeon="hard"/>
    <paint at="13,15-17,17" ceiling="leaf-litter" wall="drystone-wall"/>
    <paint at="13,14-17,14" side="south" wall="drystone-wall"/>
    <paint at="13,18-17,18" side="north" wall="drystone-wall"/>
    <paint at="12,15-12,17" side="east" wall="drystone-wall"/>
    <paint at="18,15-18,17" side="west" wall="drystone-wall"/>
    <sign at="13,15" side="north" text="Tithe barn, five bays. All grain is Bal’s."/>
    <fight at="14,16" name="tithe-barn" front="bramble-boar old-puffball bramble-boar bramble-boar" spoils="hamper" text="They have found the grain."/>
    <actor is="crate" at="15,15"/>
    <actor is="crate" at="15,17" gold="60"/>
    <actor is="chest" at="17,16" name="hidden-tithe" spoils="corn-dolly moon-dew" gold="120"/>
    <prop at="17,15" picture="barrels" size="70"/>

    <!-- The third lesson: a sentry with its back to the wall can be drawn off. -->
    <script at="19,16" on="enter">
      if actor("pound-sentry") then tell("That sentry will never turn its back. Lift a pot and throw it: a hit wounds, and a miss makes a noise worth looking into.") end
    </script>
    <actor is="pot" at="20,15"/>
    <actor is="pot" at="20,17"/>
    <actor is="pot" at="22,14"/>
    <actor is="guard" at="24,16" facing="west" name="pound-sentry" front="oaken-pikeman oaken-pikeman oaken-pikeman" back="hollow-bugler"/>
    <actor is="chest" at="25,16" name="pound-chest" spoils="hedgers-bill"/>
    <actor is="wanderer" at="23,18" facing="west" name="pound-puffballs" front="old-puffball old-puffball old-puffball" within="22,18-24,18"/>

    <!-- The charcoal burners' clearing, round its stack. -->
    <actor is="bramble" at="10,18"/>
    <trap at="8,18" damage="14" dungeon="hard" text="A snare whips a thorn branch across the lane."/>
    <actor is="patrol" at="3,15" facing="east" name="stack-boars" front="bramble-boar bramble-boar bracken-fox" within="3,15-5,17"/>
    <actor is="guard" at="2,14" facing="south" name="stack-foxes" front="bracken-fox old-puffball bracken-fox"/>
    <actor is="pot" at="6,14"/>
    <sign at="4,18" text="“Charcoal burnt here.” The soldiers give the stack a wide berth: they remember what they are made of."/>
    <fight at="4,19" name="burners-hut" front="bracken-fox bracken-fox bracken-fox bracken-fox" text="The hut is an earth now."/>
    <paint at="4,19-4,20" ceiling="leaf-litter" wall="drystone-wall"/>
    <prop at="2,17" side="west" picture="stump" size="45"/>
    <prop at="6,15" side="east" picture="red-oak" size="300"/>
    <actor is="chest" at="4,20" name="burners-chest" spoils="thunderstone fire-pot fire-pot"/>
    <actor is="guard" at="9,13" facing="north" name="south-picket" front="oaken-pikeman bramble-boar oaken-pikeman"/>

    <!-- The picket's yard. The corporal makes his round backwards; the gate wants it forwards. -->
    <fight at="8,10" name="yard-door" front="oaken-pikeman oaken-pikeman oaken-pikeman" spoils="cordial" text="Three trees lower their pikes."/>
    <paint at="8,9-8,11" side="west" wall="drystone-wall"/>
    <paint at="7,9-7,11" side="east" wall="drystone-wall"/>
    <actor is="watch-post" at="P" puzzles="normal hard"/>
    <sign at="7,10" puzzles="normal hard" text="Picket orders: knock on all four posts in their proper order, then report to the west gate."/>
    <sign at="5,8" side="north" puzzles="normal" text="Chalked up: “Watch the corporal from the gate round to the gate. Then do it all the other way about.”"/>
    <sign at="5,12" side="south" puzzles="normal hard" text="Chalked up: “Six years, and it has not opened for him once. He is walking backwards.”"/>
    <actor is="marching-soldier" at="3,10" name="backward-corporal" picture="rooted-corporal" puzzles="normal hard"/>
    <script at="3,8-7,12" on="tick" puzzles="normal hard">
      if vars.picket_unlatched then return end
      local round = {"4,10", "5,10", "5,11", "6,11", "5,10", "4,9", "5,9", "6,9", "5,10", "4,11", "4,10", "3,10"}
      local deeds = {["6,11"] = "knocks on the south-east post", ["4,9"] = "knocks on the north-west post",
                     ["6,9"] = "knocks on the north-east post", ["4,11"] = "knocks on the south-west post",
                     ["3,10"] = "reports to the gate, which stays shut. He starts again"}
      vars.corporal_step = (vars.corporal_step or 0) % #round + 1
      local cell = round[vars.corporal_step]
      move("backward-corporal", cell)
      if deeds[cell] then tell("Heels first, the corporal " .. deeds[cell] .. ".") end
    </script>
    <gate at="3,10" side="west" name="picket-gate" look="thorns" puzzles="normal hard" text="The gate waits for the round to be made."/>
    <script at="3,10" on="enter" opens="picket-gate" puzzles="normal hard" title="The Corporal" picture="rooted-corporal"
            solve="east, south, use, north, east, east, north, use, west, west, use, south, east, east, south, use, north, west, west, west">
      if not vars.picket_unlatched or is_open("picket-gate") then return end
      open_gate("picket-gate")
      move("backward-corporal", "3,9")
      say("“Six years I have been knocking on those posts, and it never once... Oh. That way round.”")
    </script>

    <fight at="2,10" name="road-vanguard" front="oaken-pikeman bramble-boar oaken-pikeman" back="hollow-bugler dusk-owl" spoils="mirror-shield"
           text="A bugle sounds, full of leaves."/>
    <sign at="1,10" text="The road goes on west. To the north, a hedge-run leads back to the toll-house."/>
    <actor is="pot" at="1,11"/>
    <stairs at="R" side="north" to="1" facing="north" transition="wipe" title="the hedge-run"/>
    <stairs at="D" side="west" map="The Standing Army" to="U" facing="west" leads="up"/>
  </map>
</maps>
