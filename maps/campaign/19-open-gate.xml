<!-- The last few steps, outside Cad Anam. The Bond sends the party here, whichever ending it chose. -->
<maps>
  <map name="The Open Gate" subtitle="Outside Cad Anam" theme="street" w="5" h="5">
    <walls>
      ._._|.|_._
      |.........
      |.........
      |.........
      |_._._._._
    </walls>
    <marks>
      ._._|H|_._
      |....G....
      |.........
      |.........
      |_._.A._._
    </marks>
    <start at="A" facing="north"/>
    <paint at="0,0-4,4" wall="city-wall" roof="ruin"/>
    <paint at="0,0-4,1" side="north" roof="battlements"/>
    <paint at="1,1-3,1" side="north" roof="tower"/>
    <prop at="0,2" picture="dead-tree" size="300"/>
    <prop at="4,2" picture="graves" size="80"/>
    <script at="A" on="enter">tell("The bar of the gate lies in the grass. Somebody on the wall has seen you, and is shouting.")</script>
    <script at="G" on="enter">vars.came_home = true</script>
    <goal at="G" title="The Account Is Closed"
          text="Six went out, and have come home by the front gate. Nobody will come to count."/>
    <stairs at="H" side="north" leads="up" map="Cad Anam" to="6,0" facing="south" transition="fade"/>
  </map>
</maps>
