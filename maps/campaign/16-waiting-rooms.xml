<!-- Where Bal's petitioners wait, for a party of level 26 to 27. It teaches that the House wraps.
     The Queue runs right round the world. The usher's key is in a room astride the east and west edges, the window
     opens the offices, and they lead over the south edge and through the four corners to the stairs. -->
<maps>
  <quest name="counting" title="The Last Account" main="true">
    <step seen="The Waiting Rooms">Find the usher, who has the key to the offices. He is behind the waiting rooms on the north side of the Queue.</step>
    <step has="usher" puzzles="normal hard">Get served at the window, just east of the great Glass. The board counts the rounds that you walk of the Queue.</step>
    <step has="usher" open="queue-wicket" puzzles="normal hard">Go through the offices, south of the window. Keep on south and then east, off the edge of the map, to the Court of Arrears.</step>
    <step has="usher" puzzles="easy">Go through the offices, just east of the great Glass. Keep on south and then east, off the edge of the map, to the Court of Arrears.</step>
    <step won="court-of-arrears">Take the stairs beyond the Court. The lever by the bars opens the short way home.</step>
    <step seen="The Stacks" puzzles="normal hard">Look up mankind in the Index, in the first bay of the Stacks, and read the volume that it names.</step>
    <step var="read_index" puzzles="normal hard">The Index puts mankind six bays east of its desk, and nine south. Read the volume there.</step>
    <step has="cross-reference" puzzles="normal hard">The volume of Wars says to see another, five bays east of it and six north. Read that one.</step>
    <step seen="The Stacks" open="register-grille" puzzles="normal hard">The Register is open. Go to Sureties, in the southmost row of bays, and walk south off the map.</step>
    <step seen="The Stacks" puzzles="easy">Find the Register. Go to Sureties, in the southmost row of bays, and walk south off the map.</step>
    <step var="read_counterfoil">The Old Gods pledged mankind to Bal, under their own six seals. He has the Bond. Take the stairs in the Register.</step>
    <step seen="The Seat of Bal">Two sets of bars shut off the throne. Their levers are beyond the doors in the south wall of the long corridor, east and west of the idol.</step>
    <step open="seat-first-bars">The lever for the second bars is beyond the door to the west of the first idol, through the dark. It needs the boomerang.</step>
    <step open="seat-first-bars seat-second-bars" puzzles="normal hard">Compare the six accounts on the walls of the two halls, and tell the veil beyond the bars which one differs.</step>
    <step open="seat-audit" puzzles="normal hard">The long corridor passes through two halls that look alike. Bal is north of the one that you did not arrive in.</step>
    <step open="seat-first-bars seat-second-bars" puzzles="easy">The long corridor passes through two halls that look alike. Bal is north of the one that you did not arrive in.</step>
    <step open="private-stair">Bal is through the door. His private stair leads to the way home, and back again.</step>
    <step won="bal">The Bond lies behind Bal’s seat. Decide what becomes of it. With all six rites, there is a fourth way.</step>
    <step var="ending">Walk south to the gate of Cad Anam, and open it.</step>
    <step var="came_home" done="true">The account is closed, and the gate of Cad Anam stands open.</step>
  </quest>
  <quest name="widow-crake" title="Next, Please">
    <step var="crake_asked">Widow Crake pawned something for a night’s sleep, and forgets what. It will be filed under Sleep, in the Stacks.</step>
    <step var="crake_jar">She pawned the memory of her son. Take the jar to her, in the Queue, or tell her that there was nothing.</step>
    <step var="lost_crake">The Bond is burnt, and the Queue has gone. She never did learn what she had pawned.</step>
    <step var="crake_remembers" done="true">She has her son back, and her grief with him.</step>
    <step var="crake_spared" done="true">She left the Queue owing nothing and missing nobody. You carry Davy now.</step>
  </quest>
  <actor name="queue-ghost" base="person" picture="widow-crake" glow="#5fe8d0"/>

  <map name="The Waiting Rooms" subtitle="The Counting House, first floor" theme="counting" wrap="true" w="21" h="21">
    <walls>
      ....+_......|...|.........|...|......_+...
      ._._|.|_._._|...|_......._|...|_._._|.|_._
      ._......._._._....|_..._|...._._._......._
      ..|_._._|.....|...._|.|_....|.....|_._._|.
      ..._._._+.....|...|.....|...|.....+_._._..
      ..|.....|_..._|...|.....|...|_..._|.....|_
      |+|_..._._|+|_....|_..._|...._|+|_._..._._
      ....|.|.......|.._._|.|_._..|.......|.|...
      ....|.|.......|.|.........|.|.......|.|...
      ._._|_|_._.+._|_|.........|_|_.+._._|_|_.>
      ._._._._._.+._._............._.+._._._._.?
      ....|.|.......|.|.........|.|.......|.|...
      ....|.|.......|.|_._..._._|.|.......|.|...
      ._._|.|_._.+._|_._._|.|_._|+|_._._._|.|_._
      ....._._._|.|_|_._?......_|.|_._._._._._._
      |...|.._..._..|.|_._..._._|...._..._..._..
      |...|.|_|.|_|.|.....|_|...|_..|_|.|_|.|_|.
      |...|_._.<._._|...._._._....|_._.+._._._._
      ._._..._|.|_....._|.....|_....._|.|_..._._
      ....|.|.....|_._|.........|_._|.....|.|...
      ....|_|......_._+.........?_._|.....|_|...
    </walls>
    <marks>
      ....+_......|...|.........|...|......_+...
      ._._|.|_._._|...|_......._|...|_._._|.|_._
      ._......._._._....|_..._|...._._._......._
      ..|_._._|.....|...._|.|_....|.....|_._._|.
      ..._._._+.....|...|.....|...|.....+_._._..
      ..|.....|_..._|...|..D..|...|_..._|.....|_
      |+|_..._._|+|_....|_..._|...._|+|_._..._._
      ....|.|.......|.._._|.|_._..|.......|.|...
      ....|.|.......|.|.........|.|.......|.|...
      ._._|_|_._.+._|_|.........|_|_.+._._|_|_.>
      ._._._._._.+._._............._.+._._._._.?
      ....|.|.......|.|.........|.|.......|.|...
      ....|.|.......|.|_._..._._|.|.......|.|...
      ._._|.|_._.+._|_._._|.|_._|+|_._._._|.|_._
      ....._._._|.|_|_._?......_|.|_._._._._._._
      |...|.._..._..|.|P._..._.W|...._..._..._..
      |...|.|_|.|_|.|.....|U|...|_..|_|.|_|.|_|.
      |...|_._.<._._|...._._._....|_._.+._._._._
      ._._..._|.|_....._|.....|_....._|.|_..._._
      ....|.|.....|_._|.........|_._|.....|.|...
      ....|_|......_._+.........?_._|.....|_|...
    </marks>
    <start at="U" facing="north"/>
    <stairs at="U" side="south" map="The Crucible" to="D" facing="west"/>
    <stairs at="W" side="east" map="The Cloister of Doors" to="6" facing="south" transition="fade" title="the way home"/>
    <script at="U" on="enter" gives="district-6" opens="way-6">
      give_key("district-6")
      open_gate("way-6")
      if not vars.entered_counting then
        vars.entered_counting = true
        scene("The Counting House", [[Black marble, red marble, gold in every joint. The candles are all lit, and nobody
          has trimmed them for six years. Somewhere below, something very large is counting under its breath.
          It loses its place, and begins again.

          A green thread runs along the wall, pulled tight. Oda has tied the ends of the House together, with its master inside.]], "coin-glass")
        tell("The door ahead and to your right leads home.")
      end
    </script>

    <!-- Nothing wanders in the vestibule, in the Queue or by the stairs. -->
    <encounters table="counting-upper" steps="14"/>
    <encounters at="7,8-13,16"/>
    <encounters at="0,10-20,10"/>
    <encounters at="9,3-11,7"/>

    <!-- The vestibule has two niches to the east, and seems to have one to the west. The veil lifts from below. -->
    <gate at="P" side="east" name="private-stair" look="veil" text="“Private.” It is fastened from a long way below."/>
    <stairs at="P" side="west" map="The Seat of Bal" to="P" facing="east"/>
    <sign at="12,14" side="east">Lost property is kept directly opposite.</sign>
    <actor is="chest" at="7,14" spoils="gods-tear hamper" gold="600"/>

    <!-- The Glass stands in the Queue, so that it is met again by walking away from it. -->
    <prop at="10,10" picture="coin-glass" size="165"/>
    <paint at="10,10" floor="counting-medallion"/>
    <script at="10,11" on="enter">tell("The great Glass runs with coins. The top never empties, and the bottom never fills.")</script>
    <sign at="7,10" side="north">The end of the Queue is to the west.</sign>
    <sign at="14,10" side="north">The end of the Queue is to the east.</sign>
    <sign at="2,10" side="south">Six waiting rooms are provided: three to the north, and three facing them.</sign>
    <gate at="10,7" side="south" name="arrears-bars" text="There are the stairs. The lever is on their side of the bars."/>
    <switch at="10,7" side="west" toggles="arrears-bars"/>

    <!-- The puzzle: the board goes up by one for each round walked eastward, and down for each walked westward. -->
    <script at="20,10" side="east" on="enter" puzzles="normal hard">
      vars.queue_rounds = (vars.queue_rounds or 0) + 1
      sound("bell")
      tell("A bell. “Now serving " .. 900 + vars.queue_rounds .. ".”")
    </script>
    <script at="0,10" side="west" on="enter" puzzles="normal hard">
      vars.queue_rounds = (vars.queue_rounds or 0) - 1
      sound("bell")
      tell("A bell, backwards. “Now serving " .. 900 + vars.queue_rounds .. ".”")
    </script>
    <paint at="13,10" side="north" wall="counting-window"/>
    <script at="13,10" on="enter" puzzles="normal hard">
      if not vars.queue_ticket then tell("There is a window in the north wall. Something behind it is holding out a ticket.") end
    </script>
    <sign at="12,9" side="east" puzzles="normal">Scratched low down: “Missed your number? Walk west till you are back here. Each round takes one off the board.”</sign>
    <sign at="12,9" side="east" puzzles="hard">Petitioners are forbidden to go back on themselves.</sign>
    <gate at="13,10" side="south" name="queue-wicket" puzzles="normal hard" text="“Admission by ticket, when your number is served.” The window is behind you."/>
    <script at="13,10" side="north" on="use" title="The Window" prompt="Knock at the window" puzzles="normal hard" opens="queue-wicket"
            solve="face north, use, choose 1,
                   west, west, west, west, west, west, west, west, west, west, west, west, west, west,
                   west, west, west, west, west, west, west, west, west, west, west, west, west, west,
                   west, west, west, west, west, west, west, west, west, west, west, west, west, west,
                   face north, use">
      local serving = 900 + (vars.queue_rounds or 0)
      if is_open("queue-wicket") then
        tell("The window is closed for lunch.")
      elseif vars.queue_ticket == serving then
        open_gate("queue-wicket")
        say("“" .. serving .. "? There must be some mistake. Nobody has ever been the right number.” Behind you, the wicket opens.")
      else
        local held = vars.queue_ticket and " You hold " .. vars.queue_ticket .. "." or ""
        if ask("“Now serving " .. serving .. "." .. held .. "”", "Take a new ticket", "Step away") == 1 then
          vars.queue_ticket = serving - 2
          tell("Your ticket is " .. vars.queue_ticket .. ". “Oh, what a pity. You have just missed it.”")
        end
      end
    </script>

    <!-- The side quest. Her pledge is in the Stacks. -->
    <script on="tick" name="queue-goes-home">if vars.ending == "burn" then remove("widow-crake") end</script>
    <actor is="queue-ghost" at="11,9" name="widow-crake" title="Widow Crake">
      <script on="use">
        if vars.crake_remembers then
          say(vars.ending and "“They say we can go. I shall, presently. I am just getting to when he was nine.”"
            or "“He had a gap in his teeth, and whistled through it. It hurts like anything. Don’t you dare take it back.”")
        elseif vars.crake_jar then
          local answer = ask("“You’ve a look on you. Did you find it? Was it anything much?”",
            "Give her the jar", "“There was nothing there.”", "“Still looking.”")
          if answer == 1 then
            give("first-ticket")
            vars.crake_remembers = true
            say([[She gets the lid off, and is quiet for a long time.

              “Davy. I sold Davy, to get some sleep.” She holds out her ticket without looking at it. “Have my place.
              I have somebody to think about.”]])
          elseif answer == 2 then
            give("jar-of-davy")
            vars.crake_spared = true
            say([[“Nothing? Twenty years, for nothing!” She laughs like a girl. “Then I don’t owe, and I needn’t stay.”

              She thins out and is gone. In your pack, the jar is whistling.]])
            remove(me())
          end
        elseif vars.crake_asked then
          say("“Under Sleep, dear, in the Stacks. I’d go myself, only I’m next.”")
        else
          vars.crake_asked = true
          say([[“No pushing. I’m next. I’ve been next since I died, and before that.

            “It used to have an end, this queue. Then six years ago there was a sort of a tug, and now if you walk off that way
            you come back this way. All the House is the same. I was behind myself for a month.”]])
          say([[“I only want my pledge back. I pawned something, after the last battle, for one night’s sleep. I can’t think what.
            If you’re going down to the Stacks, look under Sleep. Crake, with a C.”]])
        end
      </script>
    </actor>

    <!-- The northern rooms. The middle one lies astride the edge, and is entered only from behind. -->
    <sign at="16,7" side="north">First Waiting Room. Those waiting to wait should go through.</sign>
    <sign at="4,7" side="north">Third Waiting Room. For the Second, go through, turn left, and do not believe your map.</sign>
    <fight at="15,6" name="first-waiting-room" front="bailiff bailiff" back="wax-notary" spoils="cordial"
           text="“Have you an appointment?”"/>
    <actor is="chest" at="14,3" spoils="moon-dew hartshorn" gold="300"/>
    <actor is="pot" at="6,3"/>
    <actor is="pot" at="17,9"/>
    <sign at="20,3" side="north">A mason’s note: “The east wall of the House was here. So was the west wall. Have reported it.”</sign>
    <trap at="18,4" damage="40" dungeon="hard" text="A spike files you with the receipts."/>
    <fight at="0,7" name="the-usher" front="red-tape bailiff red-tape" back="wax-notary" gives="usher" spoils="forge-ember"
           text="The usher has a key, and no intention of using it."/>
    <sign at="20,9" side="south">Way out. The room opposite is closed for redecoration.</sign>

    <!-- The southern rooms, of which the middle one is walled up, and the cloakroom. -->
    <sign at="16,13" side="south">“Fourth Waiting Room.” Tally marks cover the wall, and go on across the ceiling.</sign>
    <actor is="pot" at="14,13"/>
    <actor is="chest" at="17,13" spoils="cordial cordial bitterroot"/>
    <fight at="0,12" name="fifth-waiting-room" front="compound-interest compound-interest compound-interest compound-interest"
           text="Somebody left a penny in here, twenty years ago."/>
    <actor is="chest" at="1,13" spoils="kings-harness" gold="1200"/>
    <sign at="4,13" side="south">Sixth Waiting Room. Coats, hats and hopes may be left in the cloakroom.</sign>
    <actor is="chest" at="2,16" spoils="moon-bow"/>
    <actor is="guard" at="2,15" facing="east" name="cloakroom-attendant" front="red-tape red-tape" back="flight-of-writs flight-of-writs"/>

    <!-- The offices: south over the edge to the mess, and east through the corners. -->
    <paint at="13,14-20,17" wall="counting-pigeonholes counting-ledgers"/>
    <paint at="3,18-5,20" wall="counting-pigeonholes"/>
    <paint at="3,0-5,1" wall="counting-pigeonholes"/>
    <lock at="13,13" side="south" key="usher" text="“Staff only. Apply to the usher, Second Waiting Room.”"/>
    <sign at="14,15" side="north">Copying Room. Every desk holds the same letter: “We regret that no payment has been received.” Six years of post lies in the tray. The bottom letter is to the Paymaster: WHERE IS MY BARGE?</sign>
    <actor is="crate" at="20,15" spoils="thunder-egg"/>
    <actor is="pot" at="20,17"/>
    <actor is="patrol" at="18,15" facing="east" name="copy-room-patrol" dungeon="hard" front="bailiff bailiff bailiff" within="14,15-20,17"/>
    <fight at="16,18" name="bailiffs-mess" front="bailiff bailiff bailiff" back="flight-of-writs" spoils="hamper"
           text="The bailiffs put down their cards."/>
    <actor is="pot" at="15,1"/>
    <sign at="19,19" side="north">The Corner Office. It has all four of the House’s corners, and its tenant was much envied.</sign>
    <actor is="chest" at="1,19" spoils="snuffer moon-dew" gold="500"/>
    <spinner at="0,0" dungeon="hard"/>
    <sign at="3,1" side="south">Petitions Refused. There is no room for Petitions Granted.</sign>
    <actor is="crate" at="5,1" gold="250"/>

    <!-- The Court has a door in its west wall, and none to match it in the east. -->
    <sign at="10,18" side="north">The Court of Arrears. In this room all things are evenly balanced, left and right.</sign>
    <actor is="chest" at="14,20" spoils="tipstaff"/>
    <fight at="10,3" name="court-of-arrears" front="bailiff angel-of-debt bailiff" back="wax-notary wax-notary" spoils="moon-dew cordial"
           text="The Court finds against you."/>
    <stairs at="D" map="The Stacks" to="U" facing="east"/>
  </map>
</maps>
