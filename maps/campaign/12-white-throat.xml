<!-- The bottom of the mine, for a party of level 19 to 21. The twist: everything that hurts is in the light, and the dark is
     the safe place. The way runs down both roads for the great lamps, north over the Searching Floor, and round to the
     Throat's north door. Marks: z is dark, x is watched, and n and e carry rails. -->
<maps>
  <quest name="salt-rite" title="The Rite of Ysk">
    <step var="salt_lullaby">The miners had a lullaby from the lamp lady: the lamp above the bread, the lamp beside the bed, the lamp by the door; lie down, and count three.</step>
    <step var="salt_chapel">Three lamps burn in a room in the north-east corner of the White Throat. The miners’ children knew a song about them, up in the bunks of the Lamp Room.</step>
    <step var="salt_chapel salt_lullaby">The lullaby fits the kitchen in the north-east corner of the White Throat: bread, bed, door; lie down, and count three.</step>
    <step var="lost_salt">The Bond is burnt, and Ysk went out with it, unheard.</step>
    <step var="rite_salt" done="true">Ysk’s rite is to put the lamps out, and rest.</step>
  </quest>

  <actor name="great-lamp" symbol="landmark" base="miners-lamp" verb="Put out" size="150"/>
  <actor name="cold-great-lamp" base="dead-lamp" picture="dead-lamp" size="150"/>

  <!-- The lullaby gives the order: bread, bed, door. A lamp out of turn lights the others again. -->
  <actor name="chapel-lamp" symbol="landmark" base="miners-lamp" verb="Put out">
    <script on="use">
      local order = {"21,0", "22,1", "20,2"}
      local out = vars.salt_snuffed or 0
      if actor(me()).at == order[out + 1] then
        vars.salt_snuffed = out + 1
        remove(me())
        spawn("dead-lamp", order[out + 1])
        sound("whisper")
        tell("The flame goes out gladly.")
        return
      end
      for i = 1, out do
        remove(actor_at(order[i], "dead-lamp"))
        spawn("chapel-lamp", order[i])
      end
      vars.salt_snuffed = 0
      tell("The flame ducks, and stands up again. All three are burning.")
    </script>
  </actor>

  <map name="The White Throat" subtitle="The Salt Deeps, third floor" theme="salt">
    <walls>
      |...|.....|.........._._|.|_._..........|.....|_..
      |...|.....|.........|.........|.........|......_|.
      |...|_.?._|...._....|_._..._._|...._....|_.+._|...
      |.....|.|_._._|.|_._._._|.|_._._._|.|_._._|.|.....
      |.....|_..._..._._._._._..._._._._._..._..._|.....
      |......_|.|.|_|.........|.|.........|_|.|.|_......
      |.....|_..|_._......._._|.|_._......._._|.._|.....
      |.......|.._..|.._._|_........|_._..|.._..|.......
      |......_|.|.|.|.|.._._._..._._._..|.|.|.|.|_......
      |_._._|_..|.|.|.|.|.._._|+|_._..|.|.|.|.|.._|_._._
      |.....|.|.|_|.|.|.|.|.........|.|.|.|.|_|.|.|.....
      |.....|_|.._._|.|.|.|.........|.|.|.|_._..|_|.....
      |.....+_..|.....|.|.|.........|.|.|.....|.._+.....
      |.....|.|.|_....|.|.|_._..._._|.|.|...._|.|.|.....
      |_._._|.|.._|...|.|.....|_|.....|.|...|_..|.|_._._
      |......_|.|.....|.|_._._._._._._|.|.....|.|_......
      |.....|_..|.....|_._._._..._._._._|.....|.._|.....
      |.......|.|_............|.|............_|.|.......
      |......_|.._|......_._._|.|_._._......|_..|_._._..
      |.....|_..|.......|.............|.......|.._?_._|.
      |...._._|.|_._....|.............|...._._|.|_._....
      |...|.........|...|.............|...|.........|...
      |...|.........|...|.............|...|.........|...
      |...|_._._._..|...|.............|...|.._._._._|...
      |...........|.|_._|_._._..._._._|_._|.|...........
      |_._._._._._|_._._._._._._._._._._._._|_._._._._._
    </walls>
    <marks>
      |...|.....|.........._._|U|_._..........|.....|_..
      |...|.....|.........|.........|.........|......z|.
      |...|_.?._|...._....|_._..._._|...._....|_.+._|...
      |.....|z|_._._|z|_._._._|n|_._._._|z|_._._|z|.....
      |.....|z...e.e.e.e.e.e.e...e.e.e.e.e.e.e...z|.....
      |......_|n|.|z|.........|n|.........|z|.|n|_......
      |.....|z.n|_._......._._|n|_._......._._|n.z|.....
      |.......|n.z.z|.._._|_...n....|_._..|z.z.n|.......
      |......_|n|.|z|.|.._._._..._._._..|.|z|.|n|_......
      |_._._|z.n|.|z|.|.|.._._|n|_._..|.|.|z|.|n.z|_._._
      |.....|.|n|_|z|.|.|.|.........|.|.|.|z|_|n|.|.....
      |.....|_|n.z.z|.|.|.|.........|.|.|.|z.z.n|_|.....
      |.....+_.n|.....|.|.|.........|.|.|.....|n._+.....
      |.....|.|n|_....|.|.|_._..._._|.|.|...._|n|.|.....
      |_._._|.|n.z|...|.|.....|D|.....|.|...|z.n|.|_._._
      |......_|n|.....|.|_._._._._._._|.|.....|n|_......
      |.....|z.n|.....|_._._._..._._._._|.....|n.z|.....
      |.......|n|_............|.|............_|n|.......
      |......_|n.z|......_._._|.|_._._......|z.n|_._._..
      |.....|z.n|.......|x.x.x.z.x.x.x|.......|n.z?_._|.
      |...._._|n|_._....|x.x.x.z.z.z.x|...._._|n|_._....
      |...|.........|...|x.x.x.x.x.z.x|...|.........|...
      |...|.........|...|x.z.z.z.z.z.x|...|.........|...
      |...|_._._._..|...|x.z.x.x.x.x.x|...|.._._._._|...
      |...........|.|_._|x.z.z.z.x.x.x|_._|.|...........
      |_._._._._._|_.e.e.e.e.e._.e.e.e.e.e._|_._._._._._
    </marks>
    <start at="U" facing="south"/>
    <stairs at="U" side="north" map="The Unlit Galleries" to="D" facing="west"/>
    <darkness at="z"/>
    <paint at="n" floor="salt-rails-north"/>
    <paint at="e" floor="salt-rails-east"/>

    <!-- Monsters wander only on the lit roads. -->
    <encounters table="salt-deep" steps="14"/>
    <encounters at="8,0-16,25"/>
    <encounters at="20,0-23,2"/>
    <encounters at="z"/>

    <!-- The clerk's office looks through the bars to the Throat's door. -->
    <actor is="person" at="13,2" name="ambry" title="Ambry the Clerk" picture="salt-clerk">
      <script on="use">
        if vars.salt_eater_slain then
          say("“Four hundred thousand, one hundred and twelve lamps returned. It balances. I had thought that I would feel it more. Might I put the pen down, do you think?”")
        elseif vars.salt_lamps_out then
          say("“Both out. Then yours is the only light in the mine, and it will have noticed. The far south, and keep off the lit squares. I shall enter you as pending.”")
        else
          say([[“Ambry, clerk. I only wrote it down. I should like that noted.

            “Ysk put out her light, six years ago, and they all lay down, and it was very quiet. But the management had two lamps of its own, west and east, and so we go on.”]])
          say([[“A word of advice. You have been afraid of the dark for two floors. It was never the dark that did this.

            “When an overman comes, step into a refuge and let him pass. He has never once looked aside.”]])
        end
      </script>
    </actor>
    <script at="12,2" on="enter" name="salt-last-order">
      if vars.salt_read_order then return end
      vars.salt_read_order = true
      scene("The Last Order", [[It is nailed to a post, under Bal’s eye. The first page is the clerk’s: “None left to send. Have tried everywhere.”

        The second is in a great, shaking hand. “I am hungry. Why am I hungry? I did not know that it was THEM. How many in the walled town? Count them. Count them again. Let nobody touch them. They are all that I have.”]], "salt-clerk")
    </script>
    <actor is="pot" at="10,1"/>
    <gate at="12,6" side="south" name="salt-cage" text="The lever is on the far side of the bars."/>

    <!-- The two roads. An overman's gang is a hard fight from the front, and an easy one from a refuge. -->
    <sign at="11,4" side="south" text="Refuges are for the passing of tubs. Anyone found resting in one will not be found, it being dark. This is to be looked into."/>
    <actor is="overman-on-rounds" at="4,9" facing="north" within="4,4-4,11" front="overman salt-hewer overman" back="salt-bearer salt-bearer" gold="150"/>
    <actor is="overman-on-rounds" at="20,9" facing="north" within="20,4-20,11" front="overman pit-pony salt-hewer" back="false-light false-light" gold="150"/>
    <actor is="overman-on-rounds" at="4,14" facing="south" within="4,13-4,20" front="overman blind-olm blind-olm" back="overman roof-knocker" gold="150"/>
    <actor is="overman-on-rounds" at="20,14" facing="south" within="20,13-20,20" front="overman salt-hewer salt-hewer salt-hewer" back="overman" gold="150"/>
    <actor is="overman-on-rounds" at="8,25" facing="east" within="6,25-18,25" front="overman pit-pony overman" back="roof-knocker" dungeon="hard" gold="250"/>
    <script at="6,9" on="enter" runs="1" name="salt-west-rest">
      heal(150)
      tell("It is warm here, and nobody can see you. You had forgotten what that was like.")
    </script>
    <script at="18,9" on="enter" runs="1" name="salt-east-rest">
      heal(150)
      tell("Somebody in the dark tucks a blanket round you. There is no blanket.")
    </script>

    <!-- The great lamps. Each holds up one glare across the way to the Searching Floor. -->
    <fight at="2,12" name="salt-west-lamp" front="salt-bloom overman salt-bloom" back="false-light false-light" spoils="moon-dew"
           text="They stand with their faces to the lamp, like cattle in rain."/>
    <actor is="great-lamp" at="0,12" name="west-lamp" title="the West Lamp">
      <script on="use" opens="salt-west-glare" title="The West Lamp" picture="dead-lamp">
        open_gate("salt-west-glare")
        vars.salt_lamps_out = is_open("salt-east-glare") or nil
        sound("rumble")
        remove(me())
        spawn("cold-great-lamp", "0,12")
        say("You screw the wick down. All along the west road, you hear picks being laid on the ground. Far to the south, " ..
          (vars.salt_lamps_out and "the last veil" or "one of two veils") .. " of light fails.")
      </script>
    </actor>
    <actor is="chest" at="0,10" spoils="salt-crusted-mail"/>
    <actor is="pot" at="0,14"/>
    <fight at="22,12" name="salt-east-lamp" front="pit-pony salt-hewer pit-pony" back="overman salt-bearer" spoils="hartshorn"
           text="This gang has been on shift for six years."/>
    <actor is="great-lamp" at="24,12" name="east-lamp" title="the East Lamp">
      <script on="use" opens="salt-east-glare" title="The East Lamp" picture="dead-lamp">
        open_gate("salt-east-glare")
        vars.salt_lamps_out = is_open("salt-west-glare") or nil
        sound("rumble")
        remove(me())
        spawn("cold-great-lamp", "24,12")
        say("The flame fights you, and loses. Somewhere a great many people sit down. Far to the south, " ..
          (vars.salt_lamps_out and "the last veil" or "one of two veils") .. " of light fails.")
      </script>
    </actor>
    <actor is="chest" at="24,10" spoils="lamp-register"/>
    <actor is="pot" at="24,14"/>

    <!-- Ysk's chapel is a miner's kitchen, carved from memory. Its twin in the north-west is a secret. -->
    <script at="21,2" on="enter" name="salt-chapel">
      if vars.salt_chapel then return end
      vars.salt_chapel = true
      say([[Somebody has carved a kitchen out of the salt: a shelf with a salt loaf to the north, a dark box bed to the east, a door that
        does not open to the west. A lamp burns at each. A woman stands in the corner, with her hand cupped round nothing.]])
    </script>
    <prop at="20,0" picture="ysk" size="125"/>
    <actor is="chapel-lamp" at="21,0" title="the lamp above the bread"/>
    <actor is="chapel-lamp" at="22,1" title="the lamp beside the bed"/>
    <actor is="chapel-lamp" at="20,2" title="the lamp by the door"/>
    <sign at="21,0" side="north" text="A loaf, carved in salt, with one slice cut. Under it: “SUNDAY.”"/>
    <sign at="20,2" side="west" text="A cottage door, carved in salt. The latch is worn bright. Under it: “OURS.”"/>
    <script at="23,1" on="enter" name="salt-lie-down">
      vars.salt_lay_down = vars.ending ~= "burn" and turn() or nil
      if vars.salt_snuffed ~= 3 then tell("A box bed. Nobody could rest in it with the lamps still burning.") end
    </script>
    <script at="23,1" on="tick" name="salt-rite" title="Ysk the Lamp-bearer">
      if vars.rite_salt or vars.salt_snuffed ~= 3 then return end
      local count = turn() - (vars.salt_lay_down or turn())
      if count < 3 then
        if vars.ending == "burn" then return tell("You lie down and count three. Nobody comes.") end
        tell(({"You lie down. There is nothing to do but wait.", "One.", "Two."})[count + 1])
        return
      end
      vars.rite_salt = true
      sound("rite")
      scene("Ysk the Lamp-bearer", [[Three. Somebody sits down on the edge of the bed.

        “They called for light, and I never could refuse. I went round for fourteen years, so pleased to be wanted. Then I looked at what they were doing by it.

        “It was all that I was, and I pinched it out. It is the only good thing I ever gave them. Here is what was left.”]], "ysk")
      give("ysks-lantern")
      heal(999)
    </script>
    <script at="3,3" on="enter" file="scripts/salt-bearings.lua"/>
    <sign at="3,0" side="north" text="WE DUG THIS ONE FOR OURSELVES. NO GODS, NO LAMPS. IT WAS NICE."/>
    <actor is="chest" at="2,0" spoils="sun-disc"/>
    <actor is="chest" at="4,0" spoils="moon-dew" gold="500"/>

    <!-- The muster halls. The east one's last refuge is deeper than its twin. -->
    <script at="21,19" on="enter" file="scripts/salt-bearings.lua"/>
    <actor is="chest" at="23,19" spoils="widows-blade"/>
    <actor is="salt-glow" at="2,23" size="110" text="It rings faintly, and is as cold as a key."/>
    <actor is="salt-glow" at="22,23" size="110" text="It rings faintly, and is as cold as a key."/>
    <actor is="chest" at="2,21" spoils="cordial cordial hartshorn"/>
    <actor is="crate" at="22,21" gold="150"/>

    <!-- The Searching Floor is the Sump turned inside out: the way is dark, and it is the light that throws the party back. -->
    <gate at="12,25" side="north" name="salt-west-glare" look="veil" text="The glare is like a wall. Two great lamps feed it, west and east."/>
    <gate at="12,25" side="north" name="salt-east-glare" look="veil" text="The glare is like a wall. Two great lamps feed it, west and east."/>
    <sign at="11,25" side="north" text="The Searching Floor. All hands will stand in the light to be searched."/>
    <sign at="13,25" side="north" puzzles="normal" text="Chalked below: “NEVER STEP WHERE A LAMP STANDS. FEEL FOR THE COOL.”"/>
    <teleporter at="x" to="12,25" facing="north" puzzles="normal hard" text="Light falls on you. Cold hands go through your pockets, and put you out."/>
    <script at="10,19-14,24" on="enter" file="scripts/salt-bearings.lua" puzzles="easy normal"/>
    <actor is="miners-lamp" at="x" size="55" text="A searcher’s lamp, bolted shut. Whoever stands by it will be seen."/>

    <!-- The inner ring, the cage and the Throat. -->
    <fight at="12,17" name="salt-searchers" front="overman salt-bloom overman" back="roof-knocker false-light" spoils="cordial"
           text="The searchers have found nothing for years, and take it personally."/>
    <sign at="12,16" side="north" text="“QUIET.” Something on the other side of this wall is breathing. Light shows through the salt, in time with it."/>
    <actor is="salt-glow" at="8,16" size="90" text="It rings faintly, and is as cold as a key."/>
    <actor is="salt-glow" at="16,16" size="90" text="It rings faintly, and is as cold as a key."/>
    <sign at="8,12" side="east" text="“Spent lamps here.” They lie in drifts along the wall, each one bitten open."/>
    <sign at="16,12" side="west" text="IT COMES WHEN YOU PUT YOUR LAMP DOWN. IT TAKES THE FLAME, AND YOU ARE IN THE FLAME."/>
    <switch at="13,7" side="north" toggles="salt-cage"/>
    <sign at="11,7" side="north" text="The lever frees the cage, which goes to the pit head. Go home and rest. When it gapes or brightens, guard."/>
    <stairs at="10,7" side="west" leads="up" map="The Lamp Room" to="14,10" facing="west" transition="fade" text="The cage climbs." title="the cage"/>
    <gate at="10,7" side="east" name="salt-cage"/>
    <script at="12,10" on="enter" runs="1" name="salt-eater-speaks">
      sound("roar")
      scene("The Lamp-Eater", [[A little light comes bobbing toward you. “There you are,” it says, in your mother’s voice. “Put that down, now. You must be so tired.”

        It is on the end of a stalk. Behind it, the far wall of the cavern opens its mouth.]], "lamp-eater")
    </script>
    <fight at="12,12" name="salt-lamp-eater" front="lamp-eater" boss="true" opens="salt-throat" text="The Lamp-Eater has come for the last light."/>
    <script at="12,12" on="enter" name="salt-eater-falls">
      if vars.salt_eater_slain then return end
      vars.salt_eater_slain = true
      sound("chime")
      scene("The End of the Shift", [[“But I kept them,” it says, in all of their voices. “Nobody else wanted them.” Then it comes apart like wet paper, and the lamps come out.

        They go up the shaft in gangs, in no hurry, the small ones in front. It takes most of the night. That is everyone, you think. That is everyone but us.]], "miners-lamp")
    </script>
    <gate at="12,13" side="south" name="salt-throat" look="rubble"/>
    <stairs at="D" side="south" map="The Weighing Floor" to="U" facing="north"/>
  </map>
</maps>
