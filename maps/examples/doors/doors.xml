<!-- Every kind of edge: doors, secret doors, one-way doors, and faces that differ from their two sides.
     Places are given as x,y here; the other examples use marks. -->
<maps>
  <map name="Hall of Doors" subtitle="Not every wall is one" w="7" h="6">
    <walls>
      |...>.....|...
      |<._|_.>._|...
      |...|.....?+._
      |?._|.....|...
      |...+_..._<...
      |_._|_|_|_|_._
    </walls>
    <start at="3,5" facing="north"/>
    <sign at="3,4" text="Begin at the door to the west, and trust no wall."/>
    <sign at="0,4" side="west" text="A ? in the walls is a secret door. Walk into the wall on your right."/>
    <sign at="0,2" text="The door to the north is a &lt;, which opens northward or westward only."/>
    <sign at="1,0" text="The door to the east is a &gt;, which opens eastward or southward only."/>

    <!-- A face changes an edge from one cell only. This one is open going east, and a wall looking back. -->
    <face at="4,0" side="east" is="open"/>
    <sign at="5,0" text="Look behind you. The way that you came is open from one side only."/>

    <!-- The reverse: a wall from the hall, over what is a secret door from the other side. -->
    <face at="4,2" side="east" is="wall"/>
    <sign at="5,2" text="The west wall here is a secret door from this side, and solid from the other."/>

    <goal at="6,5" text="You have tried every door."/>
  </map>
</maps>
