<!-- Every kind of actor. Three ways lead from the first room: west to the boomerang, east past the fire, and
     north to the goal, which needs the boomerang. See docs/actors.md. -->
<maps>
  <map name="The Toy Room" subtitle="An example" w="11" h="8">
    <walls>
      |_._._._._|.|_._._._._
      |.._._..|_|.|_|.......
      |.|_._|.|_|.|_|.......
      |.|_._|.|_|.|_|_..._._
      |_._._..|.....|_|+|_._
      |_._._|.+.....+_._._._
      |.._._._|.....|_._._._
      |_._._._|_._._|_._._._
    </walls>
    <start at="5,7" facing="north"/>

    <actor is="person" at="6,6" name="hermit" title="The Hermit" picture="hermit"
           text="Pots are for throwing. Whatever hears one break goes to look, and shows you its back."/>
    <actor is="pot" at="4,6-4,7"/>
    <actor is="crate" at="6,4" gold="15"/>

    <!-- West: a patrol goes round a ring, and can be caught from behind. A guard keeps the boomerang. -->
    <actor is="patrol" at="0,1" facing="east" front="gaol-hound gaol-hound" within="0,1-3,4"/>
    <actor is="guard" at="0,6" facing="east" front="oathless-soldier"/>
    <actor is="web" at="1,7"/>
    <actor is="chest" at="3,7" gives="boomerang" spoils="salve" text="It is wrapped in oilcloth."/>

    <!-- East: the brazier's fire burns through the crate, and then comes down the passage. -->
    <actor is="brazier" at="10,5" facing="west"/>
    <actor is="crate" at="7,5"/>
    <actor is="bouncing-fire" at="7,2" facing="east"/>
    <actor is="wanderer" at="9,1" front="sump-rat sump-rat" within="7,1-10,1"/>
    <actor is="chest" at="10,1" gold="60"/>

    <!-- North: the lever is behind the bars, on the far wall. -->
    <gate at="5,3" side="north" name="bars" text="The lever is out of reach."/>
    <switch at="5,0" side="north" toggles="bars"/>
    <goal at="5,1"/>
  </map>
</maps>
