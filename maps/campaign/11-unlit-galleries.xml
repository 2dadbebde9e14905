<!-- The workings, for a party of level 17 to 19. In the dark here the ear is right and the eye is wrong: knocking leads
     to the gangs, and lights to ambushes. The way runs south for the deputy's key, north-east through the dark crossing,
     and back by the long gallery. Marks: z is dark, and n and e carry rails. -->
<maps>
  <map name="The Unlit Galleries" subtitle="The Salt Deeps, second floor" theme="salt">
    <walls>
      |...._..._..._..._..._............|.|.............
      |_._|.|_|.|_|?|_|.|_|.|...........|.|.............
      |.._..._..._..._..._..|...........|.|...._._._....
      |.|.|.|_|.|_|.|_|.|_|.|.._._._._._|.|_._|.....|...
      |.|.|.._..._..._..._..|_|.....+_._..._._......|...
      |.|.|.|_|.|_|.|_|.|_|.._......|...|.|...|_._._|...
      |.|.|_._._._._._._._._|.|.._._|.._|.|_..._._._._..
      |_|.....................|.|.....|.....|_|.......|.
      |...................._._|.|_._..|_._._._+.......|.
      |.........._._._....|.........|.._._....|.......|.
      |........_|.....|_._|.........|_|...|_..|.......|_
      |.......|_......._._..........._....._|.|.......?_
      |.........|_._._|...|.........|.|_..|...|.......|.
      |.._................|_._..._._|...|.|...|.......|.
      |.|.|...................|.|.......|.|_._|.......|.
      |.|.|_._....._._._._._._|.|_._....|_._._+.......|.
      |.|_._..|...|.._._._._._._._..|.........|_._._._|.
      |_._._|.|_._|.|.._._._._._..|.|.._._._._..........
      |_._._..._+_..|.|_._..._._|.|.|_|.......|.........
      |.._._|.|...|.|_._._|+|_._._|.._+.......|.........
      |.|.._..|...|_._._._._._._._._|.|.......|.........
      |.|.|.|.|.......................|_._.?._|.........
      |_|_|_|_|_._._._._._._._._._._._._._|_|_._._._._._
    </walls>
    <marks>
      |...._..._..._..._..._............|.|.............
      |_._|.|_|.|_|?|_|.|_|.|...........|z|.............
      |z.z..._..._..._..._..|...........|z|...._._._....
      |z|.|.|_|.|_|.|_|.|_|.|.._._._._._|z|_._|.....|...
      |z|.|.._..._..._..._..|_|.....+z.z.z.z.z.z....|...
      |z|.|.|_|.|_|.|_|.|_|.._......|...|z|...|_._._|...
      |z|.|_._._._._._._._._|.|.._._|.._|z|_..._._._._..
      |_|.....................|n|.....|.....|_|.......|.
      |...................._._|n|_._..|_._._._+.......|.
      |.........._._._....|....n....|.._._....|.......|.
      |........_|.....|_._|....n....|_|...|_..|.......|_
      |.......|U.e.e.e.e.e.e.e......._.e.e.D|.|.......?_
      |.........|_._._|...|....n....|.|_..|...|.......|.
      |.._................|_._.n._._|...|.|...|.......|.
      |.|.|...................|n|.......|.|_._|.......|.
      |.|z|_._....._._._._._._|n|_._....|_._._+.......|.
      |.|z.z.z|...|..e.e.e.e.e.e.e..|.........|_._._._|.
      |_._._|z|_._|n|.._._._._._..|n|.._._._._..........
      |_.z.z.z.z+_.n|.|_._..._._|.|n|_|.......|.........
      |.._._|z|...|n|_._._|+|_._._|n._+.......|.........
      |.|z.z.z|...|_.e.e.e.e.e.e.e._|.|.......|.........
      |.|z|.|z|.......................|_._.?._|.........
      |_|_|_|_|_._._._._._._._._._._._._._|_|_._._._._._
    </marks>
    <start at="U" facing="east"/>
    <stairs at="U" side="west" map="The Lamp Room" to="D" facing="south"/>
    <darkness at="z"/>
    <paint at="n" floor="salt-rails-north"/>
    <paint at="e" floor="salt-rails-east"/>
    <script at="z" on="enter" file="scripts/salt-bearings.lua"/>

    <!-- Nothing wanders between the stairs, at Dob's door, at the fall, among the dead or in the dark. -->
    <encounters table="salt-middle" steps="12"/>
    <encounters at="4,9-18,13"/>
    <encounters at="16,7-24,16"/>
    <encounters at="5,18"/>
    <encounters at="z"/>

    <!-- The Candle, which is seen down all four roads. -->
    <actor is="salt-glow" at="12,11" name="the-candle" title="the Candle"
           text="One crystal, from floor to roof. It is polished as far up as a hand can reach, and again, lower down, by smaller hands."/>
    <sign at="8,11" text="Chalked on a stone: “IN THE DARK TRUST A KNOCK. NEVER TRUST A LIGHT.”"/>
    <sign at="11,9" side="north" text="North-west: Widow’s Heading. North-east: Long Tom, and the way down. South: pony road, and Little Hope."/>
    <gate at="15,11" side="east" name="salt-landing" text="The lever is on the far side of the bars."/>
    <switch at="16,10" side="west" toggles="salt-landing"/>
    <actor is="pot" at="5,10"/>
    <actor is="pot" at="14,13"/>

    <!-- Pillar and stall. Five stalls were cut on the north side, and four are open. -->
    <sign at="10,6" side="south" text="Stalls one to five. Whoever walls up a stall to sleep in it will be left there."/>
    <actor is="patrol" at="4,4" facing="east" front="salt-hewer salt-hewer salt-hewer" back="salt-bearer" within="2,2-10,6"/>
    <fight at="2,2" name="salt-stalls" front="salt-bloom salt-bloom" back="roof-knocker" spoils="thunder-egg"
           text="Behind the crystals, something is tapping at a prop."/>
    <actor is="salt-glow" at="4,1" size="80" text="It rings faintly, and is as cold as a key."/>
    <actor is="chest" at="8,1" spoils="cordial font-water" gold="160"/>
    <actor is="chest" at="6,1" spoils="lectors-staff"/>
    <actor is="crate" at="10,1" gold="80"/>
    <trap at="6,4" damage="25" dungeon="hard" text="A prop gives, and the roof sheds a slab."/>

    <!-- Each heading ends at a fall, with a gang behind it. -->
    <sign at="0,7" side="south">MORNING SHIFT.</sign>
    <sign at="1,14" side="north">NOON SHIFT.</sign>
    <sign at="17,0" side="north">NIGHT SHIFT.</sign>
    <script at="0,7" on="enter" name="salt-morning-gang">
      vars.salt_heard_morning = true
      sound("creak")
      say([[Widow’s Heading ends in a fall. A board says MORNING SHIFT.

        From the other side, patiently, come three knocks. Then three again.]])
    </script>
    <script at="1,14" on="enter" name="salt-noon-gang">
      vars.salt_heard_noon = true
      sound("creak")
      say([[Little Hope ends in a fall. A board says NOON SHIFT.

        One knock. You wait a long time. One knock.]])
    </script>
    <script at="17,0" on="enter" name="salt-night-gang">
      vars.salt_heard_night = true
      sound("creak")
      say([[Long Tom ends in a fall. A board says NIGHT SHIFT.

        Four knocks, quick and light, from about the height of your belt.]])
    </script>

    <!-- The pony road, round the deputy's cabin. -->
    <actor is="patrol" at="8,16" facing="east" front="pit-pony pit-pony" back="salt-bearer" within="6,16-14,20"/>
    <fight at="10,18" name="salt-deputy" front="salt-hewer overman salt-hewer" back="roof-knocker" gives="deputy"
           text="The deputy takes your names, and writes them under Late."/>
    <sign at="9,18" side="north" text="Deputy’s book: “Last of the living died today. Output unaffected. They get up when the lamps are lit.”"/>
    <sign at="11,18" side="north" text="Deputy’s book: “A tall woman goes round with a light for anyone who calls. They all call. She does not see what it is used for.”"/>
    <actor is="chest" at="12,18" spoils="fools-bauble" gold="220"/>
    <actor is="pot" at="8,18"/>

    <!-- Button's stable. Its feed store is behind the one wall that has been licked. -->
    <fight at="18,19" name="salt-button" front="pit-pony" back="overman overman" spoils="hamper"
           text="Two overmen are flogging a pony with a bell on its collar. It turns where it is told."/>
    <script at="18,19" on="enter" name="salt-button-rests">
      if vars.salt_bell then return end
      vars.salt_bell = true
      sound("bell")
      say("The pony folds its legs, and sighs. You unbuckle the bell. A child has scratched BUTTON on it.")
    </script>
    <sign at="18,21" side="south" text="“Ponies are not to lick the walls.” The salt here is licked hollow, all round a crack. It smells of oats."/>
    <actor is="chest" at="18,22" spoils="hamper hamper forge-ember" gold="250"/>
    <actor is="crate" at="19,21"/>

    <!-- Dob's choice is made here, and paid for by Wenna. -->
    <actor is="person" at="5,18" name="dob" title="Dob" picture="trapper">
      <script on="use">
        if not vars.salt_met_dob then
          vars.salt_met_dob = true
          say([[“Mind the string! I’m the trapper. When Button’s bell comes I pull, and when he’s through I let go. I’ve
            never missed. He’s ever so late.

            “I can’t come up till he’s been. He’d bump his nose.”]])
        end
        if not vars.salt_bell then
          vars.salt_lullaby = true
          say([[“His stable’s right across, on the east side. I don’t mind waiting. I do Mam’s song. Bread, bed, door, lie
            down, count three. It’s the lamp lady’s song really.”]])
          return
        end
        sound("bell")
        local answer = ask([[You ring the bell. He hauls the door wide, beams at nothing going by, and lets it close.

          “That’s the shift! I feel funny, though. I can’t feel my feet. Am I poorly?”]],
          "You died, Dob. You can go to sleep now.", "Only tired. Run up to your mam.", "Wait there a moment.")
        if answer == 3 then return end
        if answer == 1 then
          vars.salt_dob = "asleep"
          say([[“Oh,” he says. “I thought it might be that.” He winds the string up neatly, and lies down.

            “Tell Mam I never missed.” Then there is only a small heap of salt.]])
        else
          vars.salt_dob = "sent"
          say([[“She’ll have kept my tea,” he says, and runs. His feet leave no marks. Some way behind him, you hear hooves.]])
        end
        remove(me())
      </script>
    </actor>

    <!-- Little Hope: two ways glow, and the third knocks. -->
    <actor is="wisp-lure" at="0,18" facing="east" front="false-light false-light false-light" back="false-light" gold="150"/>
    <actor is="wisp-lure" at="1,22" facing="north" front="false-light blind-olm blind-olm" back="false-light" spoils="moon-dew"/>
    <actor is="chest" at="3,22" spoils="tub-end"/>

    <!-- The dark crossing turns the party round, and its sounds set it right. -->
    <lock at="14,4" side="east" key="deputy"/>
    <sign at="13,4" side="north" text="The turntable at the crossing is loose. Long Tom knocks to the north, and the air comes from the way down."/>
    <spinner at="17,4" text="A turntable swings under you."/>
    <actor is="wisp-lure" at="21,4" facing="west" front="false-light salt-bloom false-light" back="roof-knocker"/>
    <actor is="chest" at="22,3" spoils="prop-axe"/>
    <actor is="pot" at="22,5"/>

    <!-- The fall. The dead dig it out for whoever knocks like one of their own. -->
    <gate at="18,8" side="east" name="salt-fall" look="rubble" puzzles="normal hard"
          text="A fall. Somebody is listening on the other side. A hammer lies among the stones."/>
    <sign at="18,7" side="east" puzzles="normal" text="If buried, knock the three gangs’ numbers: morning, noon, night. Each gang is at the end of its heading, and will tell you."/>
    <sign at="18,7" side="east" puzzles="hard" text="If buried, knock the day round."/>
    <script at="18,8" on="use" prompt="Take up the hammer" opens="salt-fall" solve="use, choose 3, choose 1, choose 4" puzzles="normal hard" name="salt-knock">
      if is_open("salt-fall") then
        tell("You knock once more. They have all gone on ahead.")
        return
      end
      local heard = (vars.salt_heard_night and " The night shift knocked four." or "") ..
        (vars.salt_heard_morning and " The morning shift knocked three." or "") ..
        (vars.salt_heard_noon and " The noon shift knocked one." or "")
      local knocks = ""
      for _, prompt in ipairs({"You take up the hammer. How many knocks?", "And then?", "And last?"}) do
        local count = ask(prompt .. "\n\n" .. heard, "One", "Two", "Three", "Four", "Hang it up")
        if count == 5 then return end
        knocks = knocks .. count
        sound("creak")
      end
      if knocks == "314" then
        sound("rumble")
        open_gate("salt-fall")
        say("Picks start up on the far side, dozens of them. When the dust settles there is nobody there.")
      else
        say("Whoever is listening does not know that gang.")
      end
    </script>

    <!-- The long gallery, where the truth is told. One panel of its east wall has nobody in it. -->
    <paint at="20,7-23,16" wall="salt-wall-sleepers"/>
    <paint at="23,11" side="east" wall="salt-wall"/>
    <script at="20,8" on="enter" name="salt-names">
      if vars.salt_read_names then return end
      vars.salt_read_names = true
      sound("whisper")
      scene("The Long Gallery", [[You lift the lantern, and the walls are full of people. They were laid in the worked-out seams, and the salt has closed over them, clear as ice. They go back farther than the light does.

        In Cad Anam they say that the others got away: over the sea, or into the hills. Here are the sailors. Here are the hill folk.]])
    </script>
    <sign at="22,8" text="ALL OF HARROWMOUTH. ALL OF THE FIVE DALES. ALL OF LOWMARSH, AND THE FERRYMAN."/>
    <sign at="21,11" text="THE ISLANDS, WHO HELD OUT NINE YEARS."/>
    <sign at="21,15" text="SOME PEOPLE FOUND IN A WOOD. WE DID NOT HAVE THEIR LANGUAGE. THEY WERE THE LAST TO BE BROUGHT."/>
    <actor is="salt-glow" at="22,7" size="70" text="It rings faintly, and is as cold as a key."/>
    <actor is="salt-glow" at="22,16" size="70" text="It rings faintly, and is as cold as a key."/>
    <actor is="chest" at="24,11" spoils="rite-vestments"/>
    <fight at="17,14" name="salt-bearers" front="salt-bloom pit-pony salt-bloom" back="salt-bearer salt-bearer" spoils="hartshorn"
           text="The burial party has nobody left to bring."/>
    <stairs at="D" side="east" map="The White Throat" to="U" facing="south"/>
  </map>
</maps>
