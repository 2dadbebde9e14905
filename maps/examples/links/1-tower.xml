<!-- Stairs, teleporters and pits, and the transitions between maps. The world is this whole folder:
     a link names a map in any of its files, and "to" is a mark on that map. -->
<maps>
  <map name="Tower" subtitle="Five ways down">
    <walls>
      |.|_|.|_|.|_|.
      |.............
      |_._._..._._._
      |.....|.|.....
      |_._._|_|_._._
    </walls>
    <marks>
      |D|_|F|_|W|_|L
      |d...f...w...l
      |_._._..._.p.P
      |.....|.|.....
      |_._._|S|_._._
    </marks>
    <start at="S" facing="north"/>
    <sign at="3,3" text="Each alcove in the north wall leads to the Undercroft in its own way. So does the pit."/>

    <!-- Stairs and pits have a transition of their own, unless they name another. -->
    <sign at="d" text="Stairs, with the transition of that name."/>
    <stairs at="D" map="Undercroft" to="U" facing="north" transition="stairs"/>

    <!-- A teleporter cannot be seen. -->
    <sign at="f" text="A teleporter that fades."/>
    <teleporter at="F" map="Undercroft" to="A" facing="east" transition="fade"/>
    <sign at="w" text="A teleporter that wipes."/>
    <teleporter at="W" map="Undercroft" to="A" facing="east" transition="wipe"/>
    <sign at="l" text="A teleporter that slides."/>
    <teleporter at="L" map="Undercroft" to="A" facing="east" transition="slide"/>

    <sign at="p" text="Mind the pit."/>
    <pit at="P" map="Undercroft" to="B" damage="3" transition="fall"/>
  </map>
</maps>
