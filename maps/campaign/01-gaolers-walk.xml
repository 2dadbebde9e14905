<!-- The gaol under the city gate. A cell is two characters: its west edge, then its south edge.
     | _ wall    + door    ? secret door    > < one-way door    . open -->
<maps>
  <map name="The Gaolers’ Walk" subtitle="Cad Anam, first ward" w="20" h="16">
    <walls>
      |.....|...|.........|_._|...|.|.._._._..
      |.....|_._|.........?_._._._|.|.|.._..|.
      |_.+._._._+.........|.._._._._|.|.|.|.|.
      |.|.|.....|_._.+._._|.|.._._._+.|_|?|_|.
      |.|.|.._..._..|.|.._..|.|.....|_._..._._
      |.|.|_|+|_|+|_|.|_|+|_|.|_._._....|.|...
      |.|.+_.+._.+._..._.+._.+._.+..|.._|+|_._
      |.|.|.|_|.|_|.|.|.|_|.|_|.|_|.|.|.......
      |_|.|...._._._|.|_._._......|.|_|.......
      |.._|...|.............|.....|_._+.......
      |.|.._._|.............|_._._._..|_._..._
      |.|_|...+.............._._._..|.._._|.|.
      |_._>...|_._._.+._._._|.....|.|_|.._._|.
      |...|_._|.._._|.|.|_....._._|_..<_|.....
      |.........|_._..._._|...|...|_|.|.......
      |_._._._._._._|_|_._._._|_._+_._|_._._._
    </walls>
    <start at="7,15" facing="north"/>
    <sign at="8,13" side="north" text="By order of the Warden: the chapel stays locked, and its key stays with me."/>

    <!-- The cell block is barred. Its lever is in the guardroom, west of the hall. -->
    <gate at="7,8" side="south" name="cell-block"/>
    <switch at="2,13" side="south" toggles="cell-block"/>
    <sign at="3,7" side="south" text="Six years, and nobody has come to count us."/>
    <sign at="11,7" side="south" text="The Warden walks east, and comes back smelling of candles."/>

    <!-- The Warden's key lies behind a secret door, inside the ring corridor. -->
    <sign at="18,4" side="south" text="Round and round he goes. What does he keep in the middle?"/>
    <trap at="17,5" damage="4"/>
    <key at="17,2" name="Warden’s"/>

    <lock at="7,4" side="north" key="Warden’s"/>
    <lock at="4,2" side="east" key="Warden’s"/>
    <sign at="7,0" side="north" text="Bal took the altar. The Old Gods kept the east wall."/>
    <goal at="13,0" text="Behind Bal’s chapel, a shrine of the Old Gods still burns."/>
  </map>
</maps>
