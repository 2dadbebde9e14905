<!-- The party's home. A cell is two characters: its west edge, then its south edge.
     | _ wall    + door    ? secret door    > < one-way door    . open -->
<maps>
  <map name="Cad Anam" subtitle="The last city" theme="street" town="true" w="13" h="12">
    <walls>
      |.._..|.|_......._|.|.....
      |.|.|.|...|.....|...|.....
      |.|.|_|.._|.....|_..|_..._
      |.|_._._|.........|_._|.|_
      |_..._..............._._..
      |.|.|.|.............|.._|.
      |_|.|.|_._..._..._._|.|.._
      |.._|_._..|.|.|.|.._._|.|.
      |.|.|...|_|.|_|.|_|.....|.
      |.|.|_._+_......._+_._|.|_
      |.|_._._._|.....|...._|...
      |_._._._._._._._|_._|_._._
    </walls>
    <start at="6,5" facing="north"
           text="The way out is under the gate: take the stairs behind the statue, on the right. The guild and the smithy are to your left, the inn and the temple to your right."/>

    <!-- The great wall, and its one gate. -->
    <paint at="0,0-12,0" side="north" wall="city-wall" roof="battlements"/>
    <paint at="12,0-12,11" side="east" wall="city-wall" roof="battlements"/>
    <paint at="0,11-12,11" side="south" wall="city-wall" roof="battlements"/>
    <paint at="0,0-0,11" side="west" wall="city-wall" roof="battlements"/>
    <paint at="5,0-7,0" side="north" roof="tower"/>
    <paint at="6,0" side="north" wall="city-gate" roof="battlements"/>
    <sign at="6,0" text="The gate is barred from without. The only other way is under it, through the Gaol."/>
    <stairs at="7,0" side="north" map="The Gaolers’ Walk" to="9,19" facing="north"/>

    <!-- Gate Street. -->
    <house at="4,3" side="north" name="guild"/>
    <house at="5,2" side="west" name="smithy"/>
    <house at="7,2" side="east" name="inn"/>
    <house at="8,3" side="north" name="temple"/>
    <paint at="4,3" side="north" roof="lit-gable"/>
    <paint at="5,2" side="west" roof="slates"/>
    <paint at="7,2" side="east" roof="lit-gable"/>
    <paint at="8,3" side="north" roof="belfry"/>
    <prop at="6,2" picture="statue" size="270"/>
    <prop at="5,1" side="west" picture="barrels" size="70"/>

    <!-- The square. -->
    <prop at="4,5" picture="well" size="125"/>
    <prop at="8,6" picture="dead-tree" size="300"/>
    <sign at="6,6" side="south" text="Once a year Bal’s army came to count us. For six years, nobody has come."/>

    <stairs at="5,0" side="north" map="The Cloister of Doors" to="U" facing="north"/>

    <!-- The graveyard, behind the temple. -->
    <prop at="11,1" picture="dead-tree" size="330"/>
    <prop at="10,0-12,0" picture="graves" size="85"/>
    <prop at="10,2" side="west" picture="graves" size="65"/>
    <prop at="12,2" side="east" picture="graves" size="65"/>
    <sign at="11,2" text="For those who went to the last battle. The graves are empty."/>

    <!-- The lanes. -->
    <sign at="2,2" side="south" text="We left the Old Gods for Bal. He promised riches."/>
    <prop at="2,0" side="north" picture="barrels" size="70"/>
    <prop at="6,10" picture="well" size="125"/>
    <sign at="0,11" side="south" text="Twenty notches, one for each winter inside the wall."/>
    <paint at="2,8-3,9" ceiling="stone-ceiling" floor="stone-floor-1 stone-floor-2"/>
    <sign at="2,9" side="west" text="A schoolroom. On the slate: “Things that are outside.” The list is short."/>
    <paint at="9,8-10,9" roof="ruin"/>
    <prop at="10,9" picture="dead-tree" size="220"/>
    <prop at="10,11" side="west" picture="statue" size="150"/>
    <sign at="11,11" text="Somebody has been leaving bread for this one. Nobody remembers its name."/>
  </map>
</maps>
