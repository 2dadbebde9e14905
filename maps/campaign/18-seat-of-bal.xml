<!-- The last floor, for a party of level 29 to 30. The twist: the landmark lies. Bal keeps two sets of books, so the
     corridor passes through two halls that look like one, fourteen cells apart. The first has a false throne, and the
     second the true one. The wings between them recall the other five districts, and each raises one set of bars in both. -->
<maps>
  <actor name="the-bond" symbol="landmark" verb="Take up" size="100" glow="#5fe8d0"/>

  <map name="The Seat of Bal" subtitle="The Counting House, third floor" theme="counting" wrap="true" w="28" h="21">
    <walls>
      ._._|...|.._._._._._..|...<...<...|.|.............|_._._
      ....|_..|.|.........|.|>._|>._|_.<|.|.............|.....
      ._._._|.|.|.........|.|...>...|...|.|_._._.+._._._|_._._
      ._......|.|.........|.|>._|<._>_.<|...._._|.|_._..|_._._
      ..|+._._|.|.........|.|...|...|...|...|_......?_|.......
      ._|.|_....|_._..._._|.|_._>_._>>._|.....|_..._|......_._
      ......|.......|.|.........._._|.|.........|.|.......|...
      ......|...._._|.|_._......|.....|......_._|.|_._....|...
      ..._._|...|.........|.....|_..._|.....|.........|...|_._
      |>|_._._._|.........|_._._._|>|_._._._|.........|_._._._
      .+._._._._..........._._._._.+._._._._..........._._._._
      |.|_._._..|.........|.._._._|.|_._._..|.........|.._._._
      ._..._..|.|_._..._._|.|.._._..._._..|.|_._..._._|.|.._..
      |_|.|.|.|.....|.|.....|.+...|.|...+.|.....|.|.....|.|.|.
      ._._|.|.|.....|_|.....|.|_._|.|_._|.|.....|_|.....|.|.|_
      ._._._|.|.._._._._._..|.._._..._._..|.............|.|_._
      ..._._._|.|.........|.|.+...|.|...?.|...._._._....|_._._
      |+|_._._..|.........|.|.|_._|.|_._|.|...|.....|...._._._
      ........|.|_._._._._|.|_._._..._._._|...|_..._|...|.....
      ._._|_._|...................|.|......_._._|.|_._._|...|_
      ........|.............._._._|+|_._..|.............|...|.
    </walls>
    <marks>
      ._._|...|.._._._._._..|...<...<...|.|.............|_._._
      ....|_..|.|.........|.|>._|>._|_.<|.|.............|.....
      ._._._|.|.|.........|.|...>...|...|.|_._._.+._._._|_._._
      ._......|.|.........|.|>._|<._>_.<|...._._|.|_._..|_._._
      ..|+._._|.|.........|.|...|...|...|...|P......?_|.......
      ._|.|_....|_._..._._|.|_._>_._>>._|.....|_..._|......_._
      ......|.......|.|.........._._|.|.........|.|.......|...
      ......|...._._|.|_._......|.....|......_._|.|_._....|...
      ..._._|...|.........|.....|_..._|.....|.........|...|_._
      |>|_._._._|.........|_._._._|>|_._._._|.........|_._._._
      .+._._._._..........._._._._.+._._._._..........._._._._
      |.|_._._..|.........|.._._._|.|_._._..|.........|.._._._
      ._..._..|.|_._..._._|.|.._._..._._..|.|_._..._._|.|.._..
      |_|.|.|.|.....|.|.....|.+...|.|...+.|.....|.|.....|.|.|.
      ._._|.|.|.....|U|.....|.|_._|.|_._|.|.....|_|.....|.|.|_
      ._._._|.|.._._._._._..|.._._..._._..|.............|.|_._
      ..._._._|.|.........|.|.+...|.|...?.|...._._._....|_._._
      |+|_._._..|.........|.|.|_._|.|_._|.|...|..D..|...._._._
      ........|.|_._._._._|.|_._._..._._._|...|_..._|...|.....
      ._._|_._|...................|.|......_._._|.|_._._|...|_
      ........|.............._._._|+|_._..|.............|...|.
    </marks>
    <start at="U" facing="north"/>
    <stairs at="U" side="south" map="The Stacks" to="D" facing="south"/>

    <!-- Monsters wander only in the wings, and not among the roamers. -->
    <encounters table="counting-deep" steps="14"/>
    <encounters at="0,10-27,10"/>
    <encounters at="5,0-9,20"/>
    <encounters at="18,0-24,20"/>
    <encounters at="11,11-17,18"/>

    <!-- What the two halls share. They are painted alike, so that chance cannot tell them apart. -->
    <paint at="0,6-27,14" wall="counting-marble"/>
    <paint at="7,10" floor="counting-medallion"/>
    <paint at="21,10" floor="counting-medallion"/>
    <prop at="7,10" picture="idol-of-bal" size="165"/>
    <prop at="21,10" picture="idol-of-bal" size="165"/>
    <script at="7,11" on="enter">tell("Bal, as he likes to be seen: fat, golden and open-handed.")</script>
    <script at="21,11" on="enter">tell("Bal, as he likes to be seen: fat, golden and open-handed.")</script>
    <gate at="7,8" side="north" name="seat-first-bars" text="The chain of these bars runs off to the east."/>
    <gate at="21,8" side="north" name="seat-first-bars" text="The chain of these bars runs off to the west."/>
    <gate at="7,7" side="north" name="seat-second-bars" text="The chain of these bars runs off to the west."/>
    <gate at="21,7" side="north" name="seat-second-bars" text="The chain of these bars runs off to the east."/>

    <!-- The puzzle: one account of the six differs, by one letter. -->
    <sign at="5,9" side="west">Cities taken: four hundred and six.</sign>
    <sign at="19,9" side="west">Cities taken: four hundred and six.</sign>
    <sign at="5,11" side="west">Armies owed their pay: eleven thousand men.</sign>
    <sign at="19,11" side="west">Armies owed their pay: eleven thousand men.</sign>
    <sign at="9,9" side="east">Gods in default: six.</sign>
    <sign at="23,9" side="east">Gods in default: six.</sign>
    <sign at="9,11" side="east">Souls in hand: nine hundred and twelve.</sign>
    <sign at="23,11" side="east">Souls in hand: nine hundred and twelve.</sign>
    <sign at="6,12" side="south">Promises to mankind outstanding: none.</sign>
    <sign at="20,12" side="south">Promises to mankind outstanding: one.</sign>
    <sign at="8,12" side="south">Years since the last count: six.</sign>
    <sign at="22,12" side="south">Years since the last count: six.</sign>
    <sign at="6,8" side="north" puzzles="normal">Every house keeps two sets of books. Read all six accounts, walk on to the idol, and read them again.</sign>
    <sign at="20,8" side="north" puzzles="normal">Every house keeps two sets of books. Read all six accounts, walk on to the idol, and read them again.</sign>
    <gate at="7,6" side="north" name="seat-audit" look="veil" puzzles="normal hard" text="The veil waits to be spoken to."/>
    <gate at="21,6" side="north" name="seat-audit" look="veil" puzzles="normal hard" text="The veil waits to be spoken to."/>
    <script at="7,6" side="north" on="use" title="The Veil" prompt="Speak to the veil" file="counting/audit.lua" puzzles="normal hard"
            opens="seat-audit" solve="face north, use, choose 5"/>
    <script at="21,6" side="north" on="use" title="The Veil" prompt="Speak to the veil" file="counting/audit.lua" puzzles="normal hard"
            opens="seat-audit" solve="face north, use, choose 5"/>

    <actor is="candle-clerk" at="8,9" title="Mr Tallow">
      <script on="use">
        if vars.ending then
          say("“The House has never been in a stronger position.”")
        elseif vars.met_true_copy then
          say("“Another of me? Certainly not. There is one hall, one throne and one set of books, and all are doing splendidly.”")
        else
          say([[“Tallow: the fair copy. The master is in excellent health, and will see nobody. The corridor goes round and
            comes back here, as upstairs, so there is no need at all to walk along it.”]])
        end
      </script>
    </actor>
    <actor is="candle-clerk" at="22,9" title="Mr Tallow">
      <script on="use">
        if vars.ending then
          say("“I have ruled it off. Two lines, in red. I have wanted to do that for an age of the world.”")
        elseif vars.bal_fallen then
          say("“The counting has stopped. Do not hurry over the Bond. If there is a god that you have not yet heard out, go and hear.”")
        else
          say([[“No, we have not met. You think that you have gone round, but you have only gone half. That was the hall
            that he shows people, and the Tallow that he shows people. I am the rough draft.

            “He is dying, and it has not made him smaller. He will offer you a loan. It is a real one: take it, and be cured
            of it before it falls due.”]])
        end
      </script>
    </actor>
    <script at="19,8-23,12" on="enter">
      if not vars.met_true_copy then
        vars.met_true_copy = true
        tell("The same hall, the same idol. But there are no footprints in the dust.")
      end
    </script>

    <!-- A secret: the second hall's stairs cannot lead where the first's do. -->
    <stairs at="21,14" side="south" leads="up" to="7,16" facing="south" text="These are not the stairs that you came by."/>
    <stairs at="7,16" side="north" leads="down" to="21,14" facing="north"/>
    <sign at="7,18" side="south">Undeclared.</sign>
    <actor is="chest" at="5,18" spoils="dawn-edge moon-dew"/>
    <actor is="chest" at="9,18" spoils="gods-tear forge-ember" gold="2000"/>

    <!-- The east wing. Corrach's roamers, round four strongrooms of which three show a door. -->
    <sign at="14,11" side="east">A pair of antlers is scratched here. “They look only ahead of them.”</sign>
    <actor is="patrol" at="11,15" facing="north" name="west-beat" within="11,12-14,18" front="bailiff angel-of-debt bailiff" back="wax-notary"/>
    <actor is="patrol" at="17,15" facing="south" name="east-beat" within="14,12-17,18" front="bailiff hungry-ledger bailiff" back="auditor"/>
    <actor is="guard" at="14,19" facing="north" name="beat-sergeant" front="bailiff bailiff bailiff bailiff" spoils="cordial cordial"/>
    <actor is="wanderer" at="14,15" name="beat-angel" dungeon="hard" within="11,12-17,18" front="angel-of-debt angel-of-debt angel-of-debt"/>
    <actor is="pot" at="13,13"/>
    <actor is="pot" at="13,14"/>
    <actor is="chest" at="15,14" spoils="hartshorn hartshorn" gold="500"/>
    <actor is="chest" at="13,17" spoils="moon-dew thunder-egg"/>
    <actor is="chest" at="15,17" spoils="wyrmhide"/>

    <!-- Ethra's one-way doors: nine cells, where every wrong turn leads back to the first. -->
    <sign at="14,20" side="east">A door is scratched here. “Go round by the west wall, and shun the middle.”</sign>
    <actor is="crate" at="16,3" spoils="hamper"/>
    <trap at="14,2" damage="50" dungeon="hard"/>
    <fight at="15,6" name="first-bars-watch" front="red-tape angel-of-debt red-tape" back="auditor wax-notary" spoils="moon-dew"
           text="“The master is not at home.”"/>
    <switch at="13,7" side="west" toggles="seat-first-bars" text="Far off, bars move. A moment later you hear it again."/>

    <!-- The west wing. Ysk's darkness. -->
    <sign at="0,11" side="east">A lamp is scratched here. “Keep a hand on the outer wall. What is worth having is in the middle.”</sign>
    <darkness at="25,12-27,16"/>
    <darkness at="0,12-3,16"/>
    <actor is="chest" at="0,14" spoils="black-sun-staff"/>

    <!-- Murran's levers. Each of the three swaps debit and credit. -->
    <sign at="27,19" side="south">A well is scratched here. “What opens on one side shuts on the other.”</sign>
    <switch at="0,19" side="south" toggles="seat-debit seat-credit"/>
    <switch at="25,0" side="west" toggles="seat-debit seat-credit"/>
    <switch at="3,20" side="east" toggles="seat-debit seat-credit"/>
    <gate at="27,18" side="west" name="seat-debit" open="true"/>
    <gate at="3,1" side="south" name="seat-debit" open="true"/>
    <gate at="1,18" side="east" name="seat-credit"/>
    <gate at="26,0" side="east" name="seat-credit"/>
    <gate at="1,20" side="east" name="seat-credit"/>
    <actor is="chest" at="3,19" spoils="moon-dew cordial" gold="600"/>

    <!-- Gavra's boomerang, thrown off one edge of the map to hit a lever at the other. -->
    <sign at="2,3" side="north">A hammer is scratched here. “Throw it off the edge of the world. It will come back.”</sign>
    <gate at="1,3" side="west" name="seat-second-bars" text="There is a lever at the far end, well out of reach."/>
    <switch at="25,3" side="west" toggles="seat-second-bars"/>
    <fight at="1,5" name="second-bars-watch" front="hungry-ledger compound-interest hungry-ledger" back="auditor auditor" spoils="forge-ember"
           text="“There is an irregularity, and you are it.”"/>
    <actor is="pot" at="26,6"/>
    <actor is="pot" at="2,8"/>

    <!-- The false throne. -->
    <prop at="7,1" picture="idol-of-bal" size="165"/>
    <fight at="7,3" name="false-throne" front="angel-of-debt angel-of-debt angel-of-debt" back="wax-notary" spoils="gods-tear"
           text="The angels close round their master."/>
    <script at="7,2" on="enter">tell("It is gilded plaster, and a mouse lives in it. This is the throne that he shows people.")</script>

    <!-- The true one. The private stair leads to the first floor's vestibule, and faces a cupboard. -->
    <paint at="18,20-24,20" side="north" wall="counting-eye"/>
    <paint at="21,17" side="north" wall="counting-eye"/>
    <paint at="21,0-21,2" floor="counting-medallion"/>
    <plate at="21,5" opens="private-stair" text="Something unfastens, a long way up. The stair to the west leads to the way home."/>
    <stairs at="P" side="west" map="The Waiting Rooms" to="P" facing="east"/>
    <actor is="chest" at="23,4" spoils="hamper moon-dew hartshorn"/>
    <script at="21,3" on="enter" runs="1">
      say("The counting is just behind this door. Go rested: the private stair, to the west, will take you home and bring you back.")
    </script>
    <script at="18,1-24,1" on="enter" title="Bal" picture="bal">
      if not vars.bal_met then
        vars.bal_met = true
        sound("roar")
        scene("Bal", [[He fills the end of the hall, and there is nothing of him. The skin hangs from his arms like wet
          sailcloth. The rings have slid down to his knuckles. He is moving one coin from hand to hand to hand,
          and counting it each time.]], "bal")
        local count = ({"One", "Two", "Three", "Four", "Five", "Six"})[party_size()]
        say("“" .. count .. ". " .. count .. [[ of my nine hundred and twelve, out of the box. Have you been eating? You must not get damaged.

          “I spent the rest, you know. I did not see that there would be no more. Nobody has been out to frighten you for six years,
          and I am so hungry.”]])
        ask("“Go home and be counted, and I will let you have the sky. At a very fair rate.”",
          "“You promised us riches. We have come to collect.”", "“We never signed.”")
        say("“Ah,” says Bal, and puts down the coin. “A dispute.”")
      end
    </script>
    <fight at="21,20" name="bal" front="bal" boss="true" text="Bal opens all his hands."/>
    <script at="21,20" on="enter" title="Bal" picture="bal">
      if not vars.bal_fallen then
        vars.bal_fallen = true
        say([[“I never lied to them. It was all in the terms. They came to me, your gods, with their hats in their hands,
          and I was the only one who would...”

          He looks for the coin. You push it to where he can reach.

          “One,” says Bal, and that is all.]])
        sound("rumble")
        tell("The Bond lies behind his seat.")
      end
    </script>
    <actor is="the-bond" at="D" name="bond" title="the Bond">
      <script on="use" title="The Bond" picture="the-bond" file="counting/bond.lua"
              map="The Open Gate" to="A" facing="south" transition="fade" solve="use, choose 1, choose 2"/>
    </actor>
    <!-- The Bond may be gone when a party that turned back from the Open Gate must be sent there again.
         This one has no name, since released saves that were made in an ending know their script by its cell. -->
    <script at="D" on="use" title="The Bond" picture="the-bond" prompt="Settle the account" file="counting/bond.lua"
            map="The Open Gate" to="A" facing="south" transition="fade" solve="use, choose 1, choose 2"/>
  </map>
</maps>
