<maps>
  <map name="Crypt" subtitle="The second floor">
    <walls>
      |.........
      |.._._|_._
      |.|.......
      |_|_._._._
    </walls>
    <marks>
      |..V.B....
      |.._._|_.G
      |.|.......
      |U|_._._._
    </marks>
    <stairs at="U" map="Gatehouse" to="D" facing="west"/>

    <!-- Bars on an open edge, and a lever that moves them. Face the lever and press Space. -->
    <gate at="B" side="east" name="tomb"/>
    <switch at="V" side="north" toggles="tomb"/>

    <!-- Monsters that stand in the way until they are beaten. The game's own are in data/monsters.xml. -->
    <fight at="4,0" front="gaol-hound sump-rat" spoils="salve"/>

    <!-- "cadanam check" proves that the party can get here, and can never get stuck on the way. -->
    <goal at="G"/>
  </map>
</maps>
