<!-- The last few steps, outside Cad Anam. The Bond sends the party here, whichever ending it chose.
     The goal is behind the gate, so that the party ends the game by opening it. -->
<maps>
  <theme name="homecoming" base="thornwood" banner="" door="city-gate" trim="street-trim" pillar="square" ambience="town"/>

  <map name="The Open Gate" subtitle="Outside Cad Anam" theme="homecoming" w="5" h="8">
    <walls>
      |.........
      |.........
      |.........
      |_._.+._._
      |.........
      |.........
      |.........
      |_._._._._
    </walls>
    <marks>
      |....A....
      |.........
      |.........
      |_._.+._._
      |..H.G.H..
      |....H....
      |.........
      |_._._._._
    </marks>
    <start at="A" facing="south"/>
    <paint at="2,0-2,3" floor="leafy-road"/>
    <paint at="0,3-4,3" side="south" wall="city-wall" roof="battlements"/>
    <paint at="1,3" side="south" roof="tower"/>
    <paint at="3,3" side="south" roof="tower"/>
    <paint at="0,4-4,7" wall="brick-wall-2 brick-wall-3" floor="cobbles-1" roof="gable lit-gable slates"/>
    <paint at="0,4-4,4" side="north" wall="city-wall" roof="battlements"/>
    <prop at="2,7" picture="well"/>
    <prop at="0,2" picture="red-oak" size="300"/>
    <prop at="4,2" picture="graves" size="80"/>
    <!-- The walk back recalls each side quest, as the party left it. -->
    <script at="A" on="enter" name="road-home" runs="1">
      local function recalled(...)
        local lines = {}
        for _, line in ipairs({...}) do
          if line then table.insert(lines, line) end
        end
        return table.concat(lines, "\n\n")
      end
      local far = recalled(
        vars.crake_remembers and (vars.ending == "burn" and "You go home the long way. Widow Crake has gone to find Davy."
                                  or "You go home the long way. Widow Crake is telling the whole House about Davy.")
          or vars.crake_spared and "You go home the long way, and Davy’s jar whistles for most of it." or false,
        vars.mint_please_freed and "In the Mint the sacks have come untied, and are going up the flue after Please."
          or vars.mint_please_struck and "In the Mint the prayers are going up the flue. The one that you struck stays a coin." or false,
        vars.salt_dob == "sent" and "In the Lamp Room, Dob is having another day off."
          or vars.salt_dob == "asleep" and "In the mine you prop Dob’s door open, and step round a small heap of salt." or false)
      local near = recalled(
        vars.wick_fate == "woken" and "Wick waves from a pear tree. He has turned thirteen."
          or vars.wick_fate == "dismissed" and "On the Count Road there are four thousand oaks, and one sapling." or false,
        vars.back_pay_paid and "Pell has left a card at the toll-house: GONE TO LUNCH."
          or vars.back_pay_kept and "From under the toll-house, the Ninth Company asks how much longer. You say ten minutes." or false,
        vars.dunnock_met and "You have Bal’s last coin in your pocket. It is for Corporal Dunnock." or false,
        vars.penn_freed and "Then the wall, and on it Marta and Aldous Penn, holding a light for you." or false)
      vars.coin_for_dunnock = vars.dunnock_met
      if far ~= "" then scene("The Road Home", far, "miners-lamp") end
      if near ~= "" then scene("The Road Home", near, "wagon-oak") end
    </script>
    <script at="A" on="enter">tell("The bar of the gate lies in the grass. Somebody on the wall has seen you, and is shouting.")</script>
    <script at="G" on="enter">vars.came_home = true</script>
    <goal at="G" title="The Account Is Closed"
          text="You left by a hole under the wall, and have come home by the front gate. Nobody bars it behind you."/>
    <script at="H" on="enter" map="Cad Anam" to="6,0" facing="south" transition="fade">send("Cad Anam", "6,0")</script>
  </map>
</maps>
