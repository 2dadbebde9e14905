<!-- The heart of the wood, for a party of level 14 to 16. What it has learnt of roamers is turned on it: oaks that walk only
     behind its back, sentries with no back, a soldier that it must steer, and a god to whom it must turn its own.
     The way goes sunwise round the Marshal's ring, and ends beside the way in. -->
<maps>
  <actor name="two-faced-sentry" base="guard" reach="front back" exposed="left right"/>
  <actor name="white-hart" symbol="landmark" size="145" glow="#8090c0"/>
  <actor name="drill-drum" symbol="landmark" verb="Beat" size="48"/>
  <actor name="drill-post" symbol="landmark" picture="watch-post" size="80"/>
  <actor name="rooted-sapper" base="marching-soldier" picture="rooted-sapper" verb="Talk to" glow="#ffb060"/>

  <!-- It never gives chase. In its own glade it takes two steps for each that the party takes with its eyes elsewhere. -->
  <actor name="creeping-oak" base="guard" sight="0" exposed="">
    <script on="tick">
      local function glade(cell)
        if cell.x >= 17 and cell.y >= 15 then return "south" end
        if cell.x >= 1 and cell.x <= 7 and cell.y <= 5 then return "north" end
      end
      local party, oak = place(), actor(me())
      if not oak or not glade(oak) or glade(party) ~= glade(oak) then return end
      local ways = {north = {0, -1}, east = {1, 0}, south = {0, 1}, west = {-1, 0}}
      local look, dx, dy = ways[party.facing], oak.x - party.x, oak.y - party.y
      if dx * look[1] + dy * look[2] >= math.abs(dx * look[2] + dy * look[1]) then return end

      local function toward_party()
        if math.abs(dx) > math.abs(dy) then return dx > 0 and "west" or "east" end
        return dy > 0 and "north" or "south"
      end
      for _ = 1, 2 do
        local way = ways[toward_party()]
        local ahead = (party.x + dx + way[1]) .. "," .. (party.y + dy + way[2])
        if ahead == party.at or actor_at(ahead) then break end
        dx, dy = dx + way[1], dy + way[2]
      end
      move(me(), (party.x + dx) .. "," .. (party.y + dy), toward_party())
      if actor(me()).at ~= oak.at then sound("creak") end
    </script>
  </actor>

  <map name="The Marshal’s Grove" subtitle="The Thornwood, third floor" theme="thornwood">
    <walls>
      |.|.............|...|.........|.._._._._._._._....
      |_|.............|...|.........|_|.._..._..._..|...
      |_..............|...|.........._..|_|.|_|.|_|.|...
      |.|.............|...|.........|.|_._._..._._._|...
      |.|.............|_._|........_|.......|.|.._._....
      |.|_._._..._._._._._._......|.........|.|_|...|...
      |.......|.|...........|_._._|.._......|.._+_._|...
      |...._._|.|_._..............._|.|_....|.|.........
      |...|.._._._..|............_|.....|_..|.|......_..
      |...|.|.....|.|_._......._|.........|_|.|_....|.|_
      |_._|.?.....|.._..|...._|.............|...|_._|...
      |_._..|_._._|.|.|.|...|_..................._._....
      |...|_._..._._|.|.|.....|_..........._|.._|...|.._
      |.......|.|.....|.|.......|_......._|.|_|.....|.|.
      |.._._._|+|_....|.|.........|_.?._|_._._._._._|.|.
      |.|.........|_..|.|.._..._..._|_|.|.............|.
      |.|...........|.|.|_|+|_|+|_|+|...|.............|.
      |.|...........|.|_..._..._....|_._|.............|.
      |.|...........|...|.|_|.|_|...._._..............|.
      |.|.........._|...|_.+._.+._.?|...|.............|.
      |.|_._._._._|.......|_|.|_|.|_|...|.............|.
      |_._._._._._._._._._._._._._._._._|_._._._._._._|_
    </walls>
    <!-- S is a post on the drill ground. t and u stand before a tent. -->
    <marks>
      |.|.............|...|...S.....|.._._._._._._._....
      |_|.............|...|.........|_|.._..._..._..|...
      |_..............|...|.S........_..|_|.|_|.|_|.|...
      |.|.............|...|.....S...|.|_._._..._._._|...
      |.|.............|_._|........_|.......|.|.._._....
      |.|_._._..._._._._._._......|.........|.|_|...|...
      |.......|.|...........|_._._|.._......|.._+_._|...
      |...._._|.|_._..............._|.|_....|.|.........
      |...|.._._._..|............_|.....|_..|.|......_..
      |...|.|.....|.|_._......._|.........|_|.|_....|.|_
      |_._|.?.....|.._..|...._|.............|...|_._|...
      |_._..|_._._|.|.|.|...D_..................._._..U.
      |...|_._..._._|.|.|.....|_..........._|.._|...|.._
      |.......|.|.....|.|.......|_......._|.R_|.....|.|.
      |.._._._|+|_....|.|.........|_.?._|_._._._._._|.|.
      |.|.........|_..|.|.._..._..._|_|.|.............|.
      |.|...........|.|.|_|+|_|+|_|+|...|.............|.
      |.|...........|.|_..t_..t_..t.|_._|.............|.
      |.|...........|...|.|_|.|_|...._._..............|.
      |.|.........._|...|_u+._u+._u?|...|.............|.
      |.|_._._._._|.......|_|.|_|.|_|...|.............|.
      |_._._._._._._._._._._._._._._._._|_._._._._._._|_
    </marks>
    <start at="U" facing="west"/>
    <stairs at="U" side="east" map="The Standing Army" to="D" facing="east" leads="down"/>

    <!-- Nothing wanders in the glades, in the hart's clearing, on the drill ground or near the ring. -->
    <encounters table="thornwood-deep" steps="36"/>
    <encounters at="11,7-24,14"/>
    <encounters at="17,15-23,21"/>
    <encounters at="0,0-14,6"/>
    <encounters at="1,15-6,20"/>

    <!-- The Marshal is seen through the bars from the first step. -->
    <gate at="21,11" side="west" name="grove-bars" text="The lever is inside. The path goes south, and all the way round."/>
    <switch at="20,11" side="east" toggles="grove-bars"/>
    <actor is="person" at="23,9" name="goody-in-the-grove" title="Goody Sloe" picture="hedge-wife">
      <script on="use">
        if vars.marshal_felled then
          say([[“Down, is he? He was a good officer and a dreadful shrub. The hole behind him goes to the salt. Take a lamp, not
                that it’ll help.”]])
        elseif vars.rite_thornwood then
          say([[“You’ve hart’s breath on your collar. He’s not come that close to me in six years, and I do his hedges.”]])
        else
          say([[“I came by the runs. That’s the Marshal, in the middle. Himself put the most into that one, and it didn’t take.

                “Now, you’ve got fond of creeping up on things. The oaks here have the same idea. They’ll not stir while they’re
                looked at, so if I were you I’d learn to walk backwards.”]])
        end
      </script>
    </actor>
    <actor is="pot" at="24,12"/>

    <!-- The first glade. Cutting the bramble takes a turn, with one's back to the oaks. -->
    <script at="23,14" on="enter">
      if actor("first-oak") then tell("Three of the oaks in this glade are still green. Behind each is a long furrow.") end
    </script>
    <actor is="creeping-oak" at="19,16" facing="east" name="first-oak" front="walking-oak bracken-fox bracken-fox"/>
    <actor is="creeping-oak" at="21,19" facing="north" name="second-oak" front="walking-oak old-puffball" back="dusk-owl"/>
    <actor is="creeping-oak" at="18,21" facing="north" name="third-oak" front="walking-oak walking-oak"/>
    <prop at="20,15" side="north" picture="red-oak" size="300"/>
    <prop at="17,20" side="west" picture="red-oak" size="340"/>
    <prop at="23,19" side="east" picture="red-oak" size="320"/>
    <prop at="20,18" picture="stump" size="50"/>
    <actor is="chest" at="23,21" name="glade-chest" spoils="wolf-axe"/>
    <actor is="bramble" at="16,18"/>

    <!-- The staff lines: three tents to the north, and two to be seen to the south. -->
    <script at="15,18" on="enter">
      if actor("staff-gate") then tell("The sentries ahead have grown together in pairs, back to back. Only their sides are blind.") end
    </script>
    <actor is="two-faced-sentry" at="13,18" facing="east" name="staff-gate" front="oaken-pikeman oaken-pikeman oaken-pikeman" back="hollow-bugler hollow-bugler"/>
    <actor is="two-faced-sentry" at="11,18" facing="north" name="staff-middle" front="oaken-pikeman oaken-pikeman oaken-pikeman" back="willow-tallyman willow-tallyman"/>
    <actor is="two-faced-sentry" at="9,17" facing="east" name="staff-rear" front="oaken-pikeman walking-oak oaken-pikeman" back="hollow-bugler"/>
    <paint at="10,16-14,16" wall="tent-wall" door="tent-flap" ceiling="tent-ceiling"/>
    <paint at="10,20-14,20" wall="tent-wall" door="tent-flap" ceiling="tent-ceiling"/>
    <paint at="t" side="north" wall="tent-wall" door="tent-flap" roof="tent-peak"/>
    <paint at="u" side="south" wall="tent-wall" door="tent-flap" roof="tent-peak"/>
    <sign at="14,16" side="north" text="Staff lines: six officers, six tents."/>
    <actor is="chest" at="12,16" name="adjutants-kit" spoils="cordial cordial hartshorn"/>
    <sign at="10,16" side="north" text="The Marshal’s day-book: “A white deer on the road. The men will not shoot. Halted for five minutes.” It is the last entry."/>
    <fight at="12,20" name="auditor-general" front="willow-tallyman oaken-pikeman willow-tallyman" back="hollow-bugler" spoils="misers-knot"
           text="The auditor does not look up. “You are late, and there are too few of you.”"/>
    <actor is="pot" at="10,20"/>
    <actor is="chest" at="14,20" name="sixth-tent" spoils="eelskin" gold="240"/>

    <!-- The owls' walk goes round a yew that is hollow. -->
    <fight at="8,13" name="yew-lane" front="bramble-boar walking-oak bramble-boar" back="dusk-owl" text="The lane is narrower than it was."/>
    <trap at="8,11" damage="18" dungeon="hard" text="A bough comes down."/>
    <actor is="patrol" at="2,8" facing="east" name="yew-owls" front="dusk-owl bracken-fox dusk-owl" back="dusk-owl dusk-owl" within="2,8-6,12"/>
    <actor is="patrol" at="6,12" facing="west" name="yew-boars" front="bramble-boar old-puffball bramble-boar" back="willow-tallyman hollow-bugler" within="2,8-6,12"/>
    <paint at="3,8-5,8" side="south" wall="bark-trim" roof="russet-crown"/>
    <paint at="3,12-5,12" side="north" wall="bark-trim" roof="russet-crown"/>
    <paint at="2,9-2,11" side="east" wall="bark-trim" roof="russet-crown"/>
    <paint at="6,9-6,11" side="west" wall="bark-trim" roof="russet-crown"/>
    <paint at="3,9-5,11" wall="bark-trim" roof="russet-crown"/>
    <sign at="6,10" text="“The Old Yew.” It fills the whole square. Owls fly into its west side, and hoot from the middle."/>
    <fight at="4,10" name="yew-heart" front="dusk-owl walking-oak dusk-owl" back="dusk-owl" text="The yew is hollow, and taken."/>
    <actor is="chest" at="5,9" name="yew-chest" spoils="blasted-oak moon-dew"/>
    <actor is="antler-stone" at="0,11" name="third-antler-stone">
      <script on="use">
        vars.corrach_when = true
        say([[Antlers are cut in the stone, and under them:

              HE COMES AT THE THIRD BREATH. WAIT.]])
      </script>
    </actor>

    <!-- The rite: stand in the ring, face away from the hart, and let three turns pass. -->
    <actor is="white-hart" at="1,17" name="corrach"/>
    <prop at="5,17" picture="toadstool-ring" size="105"/>
    <prop at="1,15" picture="red-oak" size="330"/>
    <prop at="1,19" picture="red-oak" size="360"/>
    <script at="4,15" on="enter">
      if vars.ending == "burn" then return tell("A still clearing. Nothing has grazed here lately.") end
      if not vars.rite_thornwood then tell("A still clearing. To the west a white hart is grazing. To the east grows a ring of toadstools.") end
    </script>
    <script on="tick" name="corrach-goes-out">if vars.ending == "burn" then remove("corrach") end</script>
    <script at="1,15-6,20" on="tick">
      if vars.rite_thornwood then return end
      local party = place()
      local breaths = party.at == "5,17" and party.facing == "east" and (vars.hart_breaths or 0) + 1 or 0
      vars.hart_breaths = breaths
      if math.abs(party.x - 1) + math.abs(party.y - 17) < 3 then
        local hart = actor("corrach")
        if hart and hart.x == 1 then tell("There is only mist where the hart stood.") end
        return move("corrach", "0,21")
      end
      if not move("corrach", (1 + breaths) .. ",17") then return end
      if breaths == 1 then tell("Behind you, the grazing stops.") end
      if breaths == 2 then tell("A hoof, in the leaves. Another.") end
      if breaths < 3 then return end
      sound("rite")
      vars.rite_thornwood = true
      scene("Corrach the Antlered", [[Warm breath on the back of your neck.

            “Do not turn. I could not bear it. They used to stand so, at the wood’s edge, and trust me not to be a wolf.

            “I have done you a wrong, and this wood is all that I had left to set against it. It is not enough. The others will
            tell you; they are braver. Take this. I shall not grow another.”]], "white-hart")
      give("corrachs-tine")
      heal(999)
      remove("corrach")
      tell("Something falls in the leaves behind you: Corrach’s Tine.")
    </script>

    <!-- The second glade. -->
    <actor is="bramble" at="4,6"/>
    <actor is="creeping-oak" at="2,4" facing="east" name="fourth-oak" front="walking-oak bramble-boar" back="willow-tallyman"/>
    <actor is="creeping-oak" at="6,1" facing="south" name="fifth-oak" front="walking-oak walking-oak" back="hollow-bugler"/>
    <actor is="creeping-oak" at="3,0" facing="south" name="sixth-oak" front="walking-oak old-puffball old-puffball" dungeon="hard"/>
    <prop at="4,2" picture="red-oak" size="360"/>
    <prop at="7,3" side="east" picture="stump" size="50"/>
    <actor is="chest" at="0,2" name="north-glade-chest" spoils="gate-boss"/>
    <actor is="bramble" at="8,5"/>

    <!-- The drill ground. The sapper marches until a post or the edge stops him: north, east, north, west, south, east. -->
    <paint at="10,0-14,4" floor="leafy-road"/>
    <actor is="drill-post" at="S"/>
    <script at="11,5" on="enter" puzzles="normal hard">vars.saw_sapper = true</script>
    <actor is="rooted-sapper" at="12,3" name="sapper" title="The Sapper" puzzles="normal hard" text="I go by the drum. Never could hear anything else."/>
    <gate at="14,2" side="east" name="sapper-gate" look="thorns" puzzles="normal hard" text="Ironwood. It would take a sapper’s axe."/>
    <sign at="11,5" puzzles="normal hard"
          text="Drill: the sapper marches to a post or the edge of the paving. Halt him at the east gate, and he will do the rest. Give orders from the drum."/>
    <sign at="13,6" side="south" puzzles="normal" text="Scratched by a recruit: “He must come at it off the south-east post. Get him to the north-east corner first.”"/>
    <actor is="drill-drum" at="12,5" name="sappers-drum" puzzles="normal hard">
      <script on="use" opens="sapper-gate"
              solve="use, choose 5, use, choose 1, use, choose 2, use, choose 1, use, choose 4, use, choose 3, use, choose 2">
        if is_open("sapper-gate") then return tell("The sapper has gone off duty.") end
        local order = ask("The sapper waits for the word.", "March north", "March east", "March south", "March west", "As you were", "Nothing")
        if order == 6 then return end
        if order == 5 then
          move("sapper", "12,3")
          return tell("The sapper goes back to his mark.")
        end
        local way = ({{0, -1}, {1, 0}, {0, 1}, {-1, 0}})[order]
        local posts = {["12,0"] = true, ["11,2"] = true, ["13,3"] = true}
        local function is_clear(x, y) return x >= 10 and x <= 14 and y >= 0 and y <= 4 and not posts[x .. "," .. y] end
        local x, y, paces = actor("sapper").x, actor("sapper").y, 0
        while is_clear(x + way[1], y + way[2]) do x, y, paces = x + way[1], y + way[2], paces + 1 end
        move("sapper", x .. "," .. y)
        if x ~= 14 or y ~= 2 then
          local offsets = {}
          if x < 14 then table.insert(offsets, 14 - x .. " west") end
          if y ~= 2 then table.insert(offsets, math.abs(y - 2) .. (y < 2 and " north" or " south")) end
          return tell((paces == 0 and "The sapper marks time, " or "The sapper halts, ") .. table.concat(offsets, " and ") .. " of the gate.")
        end
        tell("The sapper unshoulders his axe. It takes him three strokes.")
        open_gate("sapper-gate")
        move("sapper", "14,1")
      </script>
    </actor>

    <!-- The bodyguard's walk, and the Marshal's tent. -->
    <actor is="patrol" at="18,1" facing="east" name="first-bodyguard" front="oaken-pikeman oaken-pikeman oaken-pikeman oaken-pikeman" back="hollow-bugler" within="16,1-22,3"/>
    <actor is="patrol" at="21,3" facing="west" name="second-bodyguard" front="oaken-pikeman oaken-pikeman oaken-pikeman" back="willow-tallyman dusk-owl" within="16,1-22,3"/>
    <actor is="pot" at="20,2"/>
    <paint at="21,5-22,6" wall="tent-wall" door="tent-flap" ceiling="tent-ceiling"/>
    <paint at="20,6" side="east" wall="tent-wall" door="tent-flap" roof="tent-peak"/>
    <actor is="chest" at="22,5" name="marshals-trunk" spoils="thornmail hamper"/>
    <sign at="22,6" side="east" text="Fourteen years’ counts, in one neat hand. The number falls a little every year. Beside the last he has written, “He will be frightened.”"/>
    <fight at="19,7" name="colour-party" front="oaken-pikeman walking-oak oaken-pikeman" back="willow-tallyman hollow-bugler" spoils="banner-pike"
           text="The colour party bars the way."/>

    <!-- The ring. It has a bay to the north, and so one to the south. -->
    <script at="19,10" on="enter">
      if not vars.marshal_felled then tell("The Marshal is just west of here. Go rested: the hedge-run to the south leads to the toll-house, and the lever opens the bars.") end
    </script>
    <stairs at="R" side="south" map="The Count Road" to="3" facing="north" transition="wipe" title="the hedge-run"/>
    <script at="18,11" on="enter" runs="1" name="marshals-challenge">
      scene("The Marshal in Thorns", [[“Halt. Six of the count, out of bounds, and armed. You might have been hurt.

            Bal asks after every one that I lose. I am not permitted to harm you and I cannot march you back, so I shall plant you here,
            in a row, where I can see you. It does not take long. It is rather peaceful.”]], "marshal-in-thorns")
    </script>
    <fight at="16,11" name="marshal-in-thorns" front="marshal-in-thorns" boss="true" opens="marshals-roots"
           text="He draws his sword, and six years of briar come with it."/>
    <script at="16,11" on="enter" runs="1" name="marshals-end" title="The Marshal in Thorns" picture="marshal-in-thorns">
      vars.marshal_felled = true
      say("“I asked him once why we did not finish you. He went grey, and asked me for the number again. I never knew why.”")
      say("“The road to him goes down through the salt. Mind the steps: you are not to be harmed.”")
      tell("The roots let go of a stair. In the west, the sun moves.")
    </script>
    <paint at="11,11-24,11" floor="leafy-road"/>
    <prop at="14,11" picture="red-oak" size="400"/>
    <prop at="15,9" picture="rooted-standard" size="260"/>
    <prop at="15,13" picture="rooted-standard" size="260"/>
    <actor is="chest" at="15,7" name="north-bay" spoils="cordial moon-dew"/>
    <actor is="chest" at="15,15" name="south-bay" spoils="misericorde" gold="300"/>
    <gate at="12,11" side="west" name="marshals-roots" look="thorns" text="These roots are the Marshal’s own."/>
    <stairs at="D" side="west" map="The Lamp Room" to="U" facing="north"/>
  </map>
</maps>
