<!-- Every trigger and verb of docs/scripts.md. Ring the bell, answer the hermit, and step into the alcove.
     "cadanam test" plays the files in tests/. -->
<maps>
  <!-- A kind's scripts belong to each actor of that kind. -->
  <actor name="urn" base="pot" chance="100">
    <script on="collide">
      if other() == "wall" then
        tell("The urn shatters, and coins roll out of it.")
        give_gold(roll(6, 2))
      end
    </script>
  </actor>

  <map name="The Shrine" subtitle="An example">
    <walls>
      |_|_|.|_|_
      |.........
      |.........
      |_._._._._
    </walls>
    <marks>
      |_|_|X|_|_
      |B......W.
      |...H...A.
      |_._S_._._
    </marks>
    <start at="S" facing="north"/>

    <script at="S" on="enter" runs="1">
      tell("An old man watches you from the middle of " .. place().map .. ".")
    </script>

    <script at="4,3" side="south" on="use">
      scene("The Niche", "Somebody has chiselled off its name, and somebody else has left it bread.", "statue")
    </script>

    <!-- With no cells, a tick is felt all over the map. -->
    <script on="tick" every="12">
      sound("drip")
      if chance(50) then tell("Water drips in the dark.") end
    </script>

    <!-- A key that only scripts know of is a story flag, which the player does not see. -->
    <paint at="B" side="north" wall="stone-wall-banner"/>
    <paint name="awakened" shown="false" at="0,1-4,3" wall="brick-wall-1" floor="cobbles-1"/>
    <sign at="B" side="west" text="A bell hangs behind the banner. Strike it."/>
    <script at="B" side="north" on="strike" gives="bell" cooldown="3">
      sound("bell")
      vars.rings = (vars.rings or 0) + 1
      if vars.rings % 2 == 1 then show("awakened") else hide("awakened") end
      tell("The bell tolls, and the walls remember another age.")
      give_key("bell")
    </script>

    <script at="0,3" side="west" on="collide">
      if other() == "party" then
        tell(member(1).name .. " walks into a nail.")
        hurt(2, 1)
      end
    </script>

    <sign at="A" side="east" text="Lay your offering here."/>
    <script at="A" side="east" on="use" file="scripts/altar.lua" title="The Altar"/>

    <actor is="urn" at="3,3"/>
    <actor is="web" at="W" name="shroud">
      <script on="collide">
        if other() == "party" and has_class("priest") then
          say("At a word from your priest the strands turn to mist.")
          set_passable(me())
        end
      </script>
      <script on="enter" runs="1">
        tell("Somebody has left a salve in the mist.")
        give("salve")
      </script>
    </actor>

    <gate at="X" side="south" name="alcove"/>
    <actor is="person" at="H" name="hermit" title="The Hermit" picture="hermit">
      <script on="use" opens="alcove" needs="bell" once="true" solve="use, choose 2, choose 1">
        if is_open("alcove") then
          say("Go on. It has waited long enough.")
        elseif not has_key("bell") then
          local hint = difficulty().puzzles == "hard" and "" or " It hangs in the north-west corner."
          say("I speak to nobody until the bell has rung." .. hint)
        elseif ask("Twenty years I have kept this door. Whom do you serve?", "Bal", "The Old Gods") == 2 then
          open_gate("alcove")
          move(me(), "1,1", "east")
          say("Then you are the first. Mind the rats.")
        else
          say("Then burn.")
          spawn("fireball", "2,1", "south")
        end
      </script>
    </actor>

    <script at="X" on="enter" map="The Crypt" to="U" facing="east" transition="fall" closes="alcove">
      close_gate("alcove")
      if actor("hermit") then remove("hermit") end
      send("The Crypt", "U")
    </script>
  </map>

  <map name="The Crypt">
    <walls>|_._._._</walls>
    <marks>U_R_._G_</marks>

    <actor is="crate" at="2,0">
      <script on="strike">tell("The crate at " .. here() .. " was empty.")</script>
    </actor>

    <!-- On an edge, enter is stepping through it. -->
    <script at="U" side="east" on="enter" name="rats">
      if vars.rats_slain then return end
      say("Something stirs under the straw.")
      if fight("sump-rat sump-rat") == "won" then
        vars.rats_slain = turn()
        if actor_at("2,0", "crate") then tell("They were nesting behind a crate.") end
      end
    </script>
    <script at="U" on="strike" runs="1">
      if ask("Something large is snoring under the floor.", "Let it sleep", "Stamp") == 2 then fight_boss("chain-brute") end
    </script>
    <goal at="G"/>
  </map>
</maps>
