<!-- Traps, darkness, spinners, a map that wraps, and features that depend on the difficulty.
     Play it at each level of the two settings, dungeon and puzzles, and see what changes. -->
<maps>
  <map name="Gauntlet" subtitle="Watch your step">
    <walls>
      |.......|_|.|_
      |.......+_..._
      |_.+._._|.|.|.
      |_|.|_....|.|.
      |.....|...|.|.
      |_..._|...|.|.
      |_|_|_._._|_|_
    </walls>
    <marks>
      |.......|_|V|_
      |.......+x.X._
      |_.+._._|.|.|.
      |_|n|_....|B|.
      |H.T..|...|.|.
      |_..._|...|.|.
      |_|S|_._._|D|_
    </marks>
    <start at="S" facing="north"/>

    <sign at="1,5" text="Spikes lie straight ahead. They hurt less on an easy dungeon, and on a hard one there are more."/>
    <trap at="T" damage="4"/>
    <trap at="H" damage="4" dungeon="hard"/>

    <!-- A place may be a rectangle. In the dark the compass and the map go blank. -->
    <sign at="n" text="The next room is dark. Take two steps in, turn right, and walk on."/>
    <darkness at="0,0-3,2"/>

    <!-- No spinner turns on an easy dungeon. -->
    <sign at="x" text="The crossing ahead spins. Look for a landmark before you trust your feet."/>
    <spinner at="X"/>

    <!-- With easy puzzles there is no gate, and no lever to find. -->
    <gate at="B" side="south" name="bars" puzzles="normal hard"/>
    <switch at="V" side="north" toggles="bars" puzzles="normal hard"/>
    <sign at="B" text="The lever is at the far end of this passage." puzzles="normal"/>

    <stairs at="D" map="Cloister" to="U" facing="east"/>
  </map>

  <!-- Its east border is its west border, and its north is its south. -->
  <map name="Cloister" subtitle="It has no end" wrap="true">
    <walls>
      |...|.|.|...
      |_._|.|_|?._
      ._._..._._._
      ..|_..|.....
      ....|.|.._._
    </walls>
    <marks>
      |...|.|.|..G
      |_._|.|_|?._
      ._._.N._.h._
      ..|U..|.....
      ....|.|.._._
    </marks>
    <stairs at="U" map="Gauntlet" to="D" facing="north"/>
    <sign at="N" text="This map wraps. Walk straight on in any direction, and you will be here again."/>
    <sign at="h" text="A draught comes from the north wall."/>
    <goal at="G" text="You have found the heart of the cloister."/>
  </map>
</maps>
