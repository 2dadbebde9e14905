<!-- A world is all the .xml files in one folder. Play begins on the first map of the first file.

     Each line of walls is a row of cells, and each cell is two characters: its west edge, then its
     south edge. The north and east borders are not typed. 0,0 is the top left cell.
       | _ wall    . open    + door    ? secret door    > < one-way door -->
<maps>
  <map name="Gatehouse" subtitle="The first floor">
    <walls>
      |...|.?...
      |_._+.|_._
      |...|.+...
      |_._+_|_._
    </walls>
    <!-- The walls again, with letters typed over them. A letter names its cell, for use below. -->
    <marks>
      |K..|.?...
      |_._+.|_._
      |...|L+...
      |_._+S|_.D
    </marks>
    <start at="S" facing="north"/>
    <sign at="2,0" side="north" text="The warden hangs his key in the west room."/>

    <!-- The door on the east side of L stays shut until the party has walked over K. -->
    <key at="K" name="iron"/>
    <lock at="L" side="east" key="iron"/>

    <!-- Here "to" is a mark of the Crypt, which is in the next file. -->
    <stairs at="D" map="Crypt" to="U" facing="north"/>
  </map>
</maps>
