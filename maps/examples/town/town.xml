<!-- A town with houses, and a cellar with monsters. The names of services, monsters, items and tables
     are the game's own, from data/; a world can add others. -->
<maps>
  <!-- The start of the first town is home, where a beaten party wakes. -->
  <map name="Ford" subtitle="Houses and props" theme="street" town="true">
    <walls>
      |.....
      |.....
      |_._._
    </walls>
    <marks>
      |I.D.M
      |.....
      |_.S._
    </marks>
    <start at="S" facing="north"/>
    <sign at="S" text="A lit front is a house. Walk into its door."/>

    <!-- A house needs a wall on its side. Its front and its sign follow from the kind of service. -->
    <house at="I" side="north" name="inn"/>
    <house at="M" side="north" name="smithy"/>
    <paint at="I" side="north" roof="lit-gable"/>

    <!-- A prop is only to be looked at. -->
    <prop at="0,1" picture="well" size="125"/>

    <stairs at="D" map="Cellar" to="0,1" facing="east"/>
  </map>

  <map name="Cellar" subtitle="Fights and encounters">
    <walls>
      |.._._._|.
      |_._._._+_
    </walls>
    <stairs at="0,1" map="Ford" to="D" facing="south"/>

    <!-- Monsters wander over the whole map, but for the cells that a later element gives no table. -->
    <encounters table="gaol-upper" steps="10"/>
    <encounters at="0,0-0,1"/>

    <!-- A fight stands in its cell until it is won. This one gives the key to the door behind it. -->
    <sign at="1,1" text="Monsters that can be seen stay where they are. Walk into them to fight."/>
    <fight at="3,1" front="oathless-soldier gaol-hound" back="oathless-bowman" spoils="salve" gives="cellar"/>
    <lock at="3,1" side="east" key="cellar"/>
    <goal at="4,0"/>
  </map>
</maps>
