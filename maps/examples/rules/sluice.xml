<!-- The map that uses rules.xml. Any file of a world may name what another defines. -->
<maps>
  <map name="The Sluice" subtitle="Rules of your own">
    <walls>
      |_|_..|_
      |_|_|+|_
      |.......
      |_._._._
    </walls>
    <start at="1,3" facing="north"/>
    <house at="0,2" side="west" name="rat-catcher"/>
    <sign at="1,2" text="The rat-catcher keeps shop to the west. Something large nests behind the door."/>
    <encounters table="sluice" steps="12" at="2,2-3,3"/>
    <fight at="2,1" name="nest" front="rat-queen" back="sump-rat" boss="true" spoils="queens-tooth"/>
    <key at="2,0" name="sluice"/>
    <goal at="1,0" text="The sluice is clear. With its key, the rat-catcher has more to sell."/>
  </map>
</maps>
