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
    <script at="A" on="enter">tell("The bar of the gate lies in the grass. Somebody on the wall has seen you, and is shouting.")</script>
    <script at="G" on="enter">vars.came_home = true</script>
    <goal at="G" title="The Account Is Closed"
          text="You left by a hole under the wall, and have come home by the front gate. Nobody bars it behind you."/>
    <script at="H" on="enter" map="Cad Anam" to="6,0" facing="south" transition="fade">send("Cad Anam", "6,0")</script>
  </map>
</maps>
