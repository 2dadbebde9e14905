<maps>
  <map name="Undercroft" subtitle="Under the tower">
    <walls>
      |.........+_._
      |.........|.._
      |.._._._._|.|.
      |.|.........|.
      |_|_._._._._|_
    </walls>
    <marks>
      |.........+t.T
      |A........|.._
      |.._._.B._|.|G
      |.|.........|.
      |U|_._._._._|C
    </marks>
    <stairs at="U" map="Tower" to="D" facing="south"/>

    <!-- With no "map", a link stays on this one. With no transition, nothing shows that it has acted. -->
    <sign at="t" text="One more step leads to a room that has no door."/>
    <teleporter at="T" to="C" facing="north" transition="none"/>
    <goal at="G" text="You have found the sealed room. Its far end leads back to the tower."/>

    <!-- Arriving by a link never sets off another, so this acts only when the party walks back to it. -->
    <teleporter at="C" map="Tower" to="S" facing="north" transition="fade"/>
  </map>
</maps>
