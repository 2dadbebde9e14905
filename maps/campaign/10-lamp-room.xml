<!-- The top of the mine, for a party of level 16 to 17. It teaches darkness: a straight drift, a bent one, then the Sump.
     The way runs west for the banksman's key, east through its lock, and round by the north to the pit head.
     Marks: z is dark, o is a hole, and n and e carry rails. -->
<maps>
  <quest name="salt" title="The Last Shift" main="true">
    <step seen="The Lamp Room">Rails run north into the hill. Follow them to the lamp room, and ask who worked here.</step>
    <step var="salt_met_wenna">The pit head is barred. Go west through the dark drift, then north to the stables, for the banksman’s key.</step>
    <step has="banksman">Unlock the east door of the lamp room. Cross the dark Sump, north of the tub yard, and go west to the winding house.</step>
    <step won="salt-winding-house">The pit head is south of the winding house. Raise its bars, and take the stairs down.</step>
    <step seen="The Unlit Galleries">The deputy kept the key of the north-east road. His cabin is inside the pony road, south of the great crystal.</step>
    <step has="deputy" puzzles="normal hard">Unlock the north-east road. The fall south of its crossing wants each gang’s knock, in order of shifts. The gangs are at the ends of three dark headings: north-west, south-west and north-east.</step>
    <step has="deputy" puzzles="easy">Unlock the north-east road. At the dark crossing, follow the draught south, then go east.</step>
    <step open="salt-fall">Go east into the long gallery, and down it to the stairs.</step>
    <step var="salt_read_names">Everyone who was not shut in Cad Anam died here. Leave the gallery by its south-west door, and go down.</step>
    <step seen="The White Throat">Two great lamps burn, one off the west road and one off the east. Put both out. The overmen cannot see into the dark refuges.</step>
    <step open="salt-west-glare">The west lamp is out. The other is halfway down the east road.</step>
    <step open="salt-east-glare">The east lamp is out. The other is halfway down the west road.</step>
    <step open="salt-west-glare" var="salt_lamps_out">Both lamps are out. Cross the Searching Floor from the far south, keeping to the dark, and go round to the north door of the Throat.</step>
    <step open="salt-cage">The cage runs to the pit head and back. Rest, then go through the north door of the Throat.</step>
    <step won="salt-lamp-eater">The lamps are free. The stairs are behind where the Lamp-Eater lay.</step>
    <step seen="The Weighing Floor" done="true">Bal worked the rest of mankind to death, and then found that he was starving. We are the last, and he needs us. Ysk put out her own light so that the dead could stop.</step>
  </quest>

  <quest name="salt-trapper" title="One Tally Short">
    <step var="salt_met_wenna">Wenna’s boy Dob minds a door on the floor below. She wants him told that it is time to come up.</step>
    <step var="salt_met_dob">Dob will not leave his door until he hears Button’s bell. The pony was stabled east of the pony road, in the Unlit Galleries.</step>
    <step var="salt_met_dob" won="salt-button">Take Button’s bell to Dob, west of the pony road.</step>
    <step var="salt_dob">Dob has left his door. Go up to Wenna, in the Lamp Room.</step>
    <step var="salt_wenna_told" done="true">Dob’s shift is over, and Wenna knows it.</step>
  </quest>

  <actor name="dob-at-home" base="person" title="Dob" picture="trapper">
    <script on="use" title="Dob" picture="trapper">say("“Mam says I can have tomorrow off. And the day after. She says I can have all of them.”")</script>
  </actor>

  <map name="The Lamp Room" subtitle="The Salt Deeps, first floor" theme="salt">
    <walls>
      |.|.|_|.|_|?|_|.|...._._._....._._._..._._._..
      |.|.............|...|.....|_._|.....|_|.....|.
      |.|.............|...|.....+_._..............|.
      |.|_._._..._._._|...|_..._|...|.............|.
      |_..._..|+|.._....._._|.|.....|_._._..._._._|.
      |.|_|.|_|.|_|.|...|.._._|...........|+|.......
      |.............|...|.|.............._|.|_._._..
      |.._..._..._..|...|.|.._......._._|.........|.
      |_|.|.|.|_|.|+|...|.|_|.|_._..|_._?.........|.
      |.._|.|.....|.|...|.........|_....|.........|.
      |.|.._|.....|.|...|.........._|...|.........|.
      |.|.|.......|.|...|.........|.....|_._..._._|.
      |_|.|_._....|.|_._|_._..._._|.........|.|.....
      |.......|...|_._.>|_._|.|_._._....._._|.|_._..
      |.......|_._._._|.............|_._|.........|.
      |........_._._._..............+_._..........|.
      |.......|.......|.............|...|.........|.
      |_..._._|.......|_._._..._._._|...|_._..._._|.
      |.|+|.._..._..._......|.|............_|+|_....
      |.|.|_|.|_|.|_|.|_....|.|_._........|.....|...
      |.|_._..._.?._..._|...|.._+_|.......|_._._|...
      |_._._|_|_|_|_|_|_._._|_|_._._._._._._._._._._
    </walls>
    <marks>
      |.|.|_|.|_|?|_|.|...._._._....._._._..._._._..
      |.|.............|...|.....|_._|.....|_|.....|.
      |.|.............|...|.....+_._..............|.
      |.|_._._..._._._|...|_..._|...|.............|.
      |_..._..|+|.._....._._|.|.....|_._._..._._._|.
      |.|_|.|_|.|_|.|...|.._._|...........|+|.......
      |.............|...|.|.............._|.|_._._..
      |.._..._..._..|...|.|.._......._._zo.zzozozo|.
      |_|.|.|.|_|.|+|...|.|_|D|_._..|_._?z.z.z.z.z|.
      |.._|z|.....|.|...|....n....|_....zozozozo.z|.
      |.|z.z|.....|.|...|....n....._|...zozo.z.z.z|.
      |.|z|.......|.|...|....n....|.....zozo.zzozo|.
      |_|.|_._....|.|_._|_._.n._._|.........|.|.....
      |.......|...|_._.>|_._|n|_._._....._._|n|_._..
      |.......|_._._._|......n......|_._|....n....|.
      |........z.z.z._.......n......+e.e.e.e.e....|.
      |.......|.......|......n......|...|.........|.
      |_..._._|.......|_._._.n._._._|...|_._..._._|.
      |.|+|.._..._..._......|n|............_|+|_....
      |.|.|_|.|_|.|_|.|_....|n|_._........|.....|...
      |.|_._..._.?._..._|...|n._+W|.......|_._._|...
      |_._._|_|_|_|_|_|_._._|U|_._._._._._._._._._._
    </marks>
    <start at="U" facing="north"/>
    <stairs at="U" side="south" map="The Marshal’s Grove" to="D" facing="east"/>
    <stairs at="W" side="east" map="The Cloister of Doors" to="4" facing="south" transition="fade" title="the way home"/>
    <script at="U" on="enter" gives="district-4" opens="way-4">
      local is_new = not has_key("district-4")
      give_key("district-4")
      open_gate("way-4")
      if is_new then
        scene("The Salt Deeps", [[The stair comes down on a road, inside a white hill. The road is worn a yard deep, by bare feet, and every print points in.

          The air tastes of tears. Nothing here has ever rotted.]], "winding-wheel")
        tell("The door just ahead, on the east side, leads home to the Cloister.")
      end
    </script>
    <darkness at="z"/>
    <paint at="n" floor="salt-rails-north"/>
    <paint at="e" floor="salt-rails-east"/>

    <!-- Nothing wanders in the lamp room, at the pit head or over the Sump. -->
    <encounters table="salt-upper" steps="13"/>
    <encounters at="7,8-16,21"/>
    <encounters at="17,5-22,13"/>
    <encounters at="z"/>

    <!-- The lamp room. The winding wheel shows through the bars to the north. -->
    <paint at="8,14-8,17" side="west" wall="salt-wall-tallies"/>
    <paint at="14,14-14,17" side="east" wall="salt-wall-tallies"/>
    <paint at="10,14-12,14" side="north" wall="salt-wall-tallies"/>
    <paint at="8,17-14,17" side="south" wall="salt-wall-tallies"/>
    <sign at="9,14" side="north" text="Hang your tally, take your lamp. Bring back your lamp, take your tally. Every hook is full."/>
    <sign at="13,14" side="north" text="No shift ends while a lamp burns. By order."/>
    <actor is="person" at="9,16" name="wenna" title="Wenna the Lampwife" picture="lampwife">
      <script on="use">
        if not vars.salt_met_wenna then
          vars.salt_met_wenna = true
          say([[“Tallies, please. No? Then I can’t give you a lamp, my loves. There’s none left to give.

            “Don’t mind my hands. It’s only the salt. It gets in, and then you find you’ve not breathed since harvest.”]])
          say([[“They’re late up, that’s all. My Dob’s with them. He’s seven, he minds a door on the next floor. If you
            see him, tell him it’s time.

            “You’ll want the banksman’s key. West, and up to the stables. It’s dark, but dark never hurt anyone. Count your steps.”]])
        elseif vars.salt_dob and not vars.salt_wenna_told then
          vars.salt_wenna_told = true
          sound("chime")
          if vars.salt_dob == "sent" then
            say([[“He came up the ladders by himself, and the pony after. Look at the state of his knees.

              “I know what we are, my loves. I’ve always known. But he needn’t, need he? Have the bell. It keeps him awake.”]])
            give("buttons-bell")
          else
            say([[“Asleep. And he wasn’t frightened?”

              She takes one tally off the board, and rubs it with her thumb. “That’s one up, then. You keep it. I’d only hang it back.”]])
            give("trappers-tally")
          end
        elseif vars.salt_eater_slain then
          say("“They came up! All night, like sparks up a chimney. I said good evening to every one.”")
        elseif vars.salt_wenna_told then
          say("“I’ll stop on until the rest are up. Somebody should be here.”")
        elseif vars.salt_read_names then
          say("“You’ve been in the long gallery. I can tell. Don’t say it, my loves. I’ve the board to keep.”")
        else
          say("“Not up yet? It’ll be the cage. It’s always the cage.”")
        end
      </script>
    </actor>
    <script at="11,12-11,18" on="enter" name="salt-dob-comes-up">
      if vars.salt_dob == "sent" and not actor_at("9,17") then spawn("dob-at-home", "9,17") end
    </script>
    <actor is="pot" at="14,17"/>
    <gate at="11,13" side="south" name="salt-pit-head" text="The lever is on the pit-head side."/>
    <switch at="11,13" side="west" toggles="salt-pit-head"/>

    <!-- The first dark is three steps, and straight. -->
    <sign at="7,15" text="Chalked on a stone: “THREE STEPS, STRAIGHT ON. NOTHING IN IT BUT YOU.”"/>
    <script at="5,15" on="enter" runs="1" name="salt-first-dark">
      sound("whisper")
      tell("Somebody takes your hand, very lightly, and lets go.")
    </script>
    <fight at="2,15" name="salt-changing-room" front="salt-hewer salt-hewer salt-hewer" spoils="cordial"
           text="They saw your lantern, and got up for work."/>
    <sign at="0,14" side="west" text="“Street clothes.” They hang from the roof on chains. A wedding dress. A judge’s gown. A great many small coats."/>
    <actor is="pot" at="0,17"/>
    <actor is="pot" at="3,13"/>

    <!-- The bunks: three on the north side, and two on the south. -->
    <sign at="2,20" side="north" text="Six bunks. Forty to a bunk, in three shifts."/>
    <script at="3,19" on="enter" name="salt-lullaby">
      vars.salt_lullaby = true
      say([[Scratched low on the wall, under a woman with a lamp:

        “First the lamp above the bread, then the lamp beside the bed, last the lamp that’s by the door.
        Lie down, count three, and work no more.”]])
    </script>
    <fight at="7,20" name="salt-bunks" front="blind-olm blind-olm blind-olm" back="false-light" spoils="hamper"
           text="Something has moved into the warm."/>
    <actor is="chest" at="7,21" spoils="cordial hartshorn" gold="150"/>
    <actor is="chest" at="5,21" spoils="hewers-pick" gold="200"/>

    <!-- The second dark bends twice, and the nose leads through it. -->
    <sign at="1,12" text="Chalked on a stone: “TWO, RIGHT, ONE, LEFT. OR FOLLOW YOUR NOSE.”"/>
    <script at="1,10-2,11" on="enter" file="scripts/salt-bearings.lua"/>
    <sign at="3,6" side="north" text="Never stand behind a pony, or beside one. Anything that must be done to it, do from a distance."/>
    <fight at="6,8" name="salt-stables" front="salt-hewer pit-pony" back="salt-bearer salt-bearer" gives="banksman"
           text="The banksman’s key hangs from the pony’s collar."/>
    <actor is="crate" at="0,5" gold="60"/>
    <actor is="chest" at="0,8" spoils="wormwood homing-chalk"/>

    <!-- The salt store has four bays, and shows three. -->
    <sign at="3,3" side="south" text="Bays one to four: full. Nobody has come to collect in twenty years. Output to be doubled."/>
    <actor is="wanderer" at="2,2" front="salt-bloom salt-bloom" back="false-light" within="1,1-7,3"/>
    <prop at="1,0" picture="salt-tub" size="65"/>
    <prop at="7,0" picture="salt-tub" size="65"/>
    <actor is="chest" at="3,0" spoils="thunder-egg" gold="120"/>
    <actor is="chest" at="5,0" spoils="pit-leathers moon-dew"/>

    <!-- The tub yard. -->
    <lock at="14,15" side="east" key="banksman"/>
    <fight at="19,14" name="salt-tub-yard" front="salt-hewer salt-hewer" back="false-light salt-bearer false-light"
           text="Two lights lead them round and round the yard."/>
    <prop at="21,14-21,15" side="east" picture="salt-tub" size="65"/>
    <actor is="pot" at="17,17"/>
    <actor is="crate" at="19,19"/>
    <actor is="chest" at="20,20" spoils="shotfirers-bow"/>
    <actor is="guard" at="18,20" facing="east" front="blind-olm pit-pony blind-olm" dungeon="hard" gold="200"/>

    <!-- The Sump: a plank walk in the dark, learned as a skipping rhyme. A wrong step is only a wetting.
         The rhyme's last line leads to a secret. -->
    <sign at="19,13" puzzles="normal hard"
          text="A skipping rhyme: “Two for the road, two for the sunrise, two for the road, three for the sunset, and the road home. Greedy Jack took five for the sunset, and never shared.”"/>
    <sign at="19,12" puzzles="normal" text="Chalked on a stone: “THE PLANKS GO 2 NORTH, 2 EAST, 2 NORTH, 3 WEST, THEN NORTH TO THE LIGHT.”"/>
    <sign at="19,12" puzzles="easy" text="The Sump has dried. Cross it northward, a step to the west. Greedy Jack hid something behind its west wall."/>
    <pit at="o" to="19,12" facing="north" damage="10" puzzles="normal hard"
         text="No plank. The brine will not let you sink, and washes you back to the steps."/>
    <script at="z" on="enter" puzzles="normal hard" name="salt-planks">
      if place().x >= 17 then sound("creak") end
    </script>
    <actor is="salt-glow" at="18,5" size="70" text="It rings faintly, and is as cold as a key."/>
    <actor is="chest" at="15,8" spoils="candle-end" gold="400"/>

    <!-- The boiling house, and the winding house. -->
    <sign at="18,2" side="north" text="Ration: one loaf for each ton. The sick raise no tons."/>
    <prop at="16,1" picture="salt-tub" size="65"/>
    <prop at="20,1" picture="salt-tub" size="65"/>
    <actor is="patrol" at="16,3" facing="east" front="salt-bearer salt-hewer salt-bearer" within="15,2-21,4"/>
    <trap at="17,2" damage="20" dungeon="hard" text="The crust over a pan gives way."/>
    <actor is="chest" at="21,1" spoils="cordial cordial" gold="180"/>
    <fight at="11,3" name="salt-winding-house" front="salt-hewer pit-pony salt-hewer" back="overman" spoils="moon-dew"
           text="They are still turning the drum. There is no rope on it."/>
    <sign at="11,1" side="north" text="Wound down this year: 31,040. Wound up: salt."/>

    <!-- The pit head. The cage is freed from the bottom of the mine. -->
    <prop at="11,11" picture="winding-wheel" size="160"/>
    <actor is="miners-lamp" at="10,12" text="Left burning, for the last cage up."/>
    <actor is="miners-lamp" at="12,12" text="Left burning, for the last cage up."/>
    <gate at="13,10" side="east" name="salt-cage" text="The cage is at the bottom of the shaft."/>
    <stairs at="14,10" side="east" leads="down" map="The White Throat" to="10,7" facing="east" transition="fade" text="The cage drops." title="the cage"/>
    <stairs at="D" side="north" map="The Unlit Galleries" to="U" facing="east"/>
  </map>
</maps>
