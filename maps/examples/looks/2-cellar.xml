<maps>
  <map name="Vat Cellar" subtitle="A theme of its own" theme="vats">
    <walls>
      |.........
      |.........
      |_._..._._
      |...|.|...
      |_._|_|_._
    </walls>
    <marks>
      |....G....
      |.........
      |_._..._._
      |...|.|...
      |_._|U|_._
    </marks>
    <stairs at="U" map="Dyers’ Lane" to="D" facing="west"/>
    <sign at="2,3" text="The green light and the brick are the theme called vats, in themes.xml."/>
    <goal at="G" text="You have seen all the sights."/>
  </map>
</maps>
