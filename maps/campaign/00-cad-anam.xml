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
           text="The old sergeant is waiting for you at the gate: ahead, to the right of the statue."/>
    <script at="6,5" on="enter" name="opening" runs="1" file="town/opening.lua"/>

    <!-- What the people talk of: the furthest district reached, from 1 to 6, or else the ending. -->
    <script on="tick" name="town-news">
      local district = 1
      while district < 6 and has_key("district-" .. district + 1) do district = district + 1 end
      vars.town_news = vars.ending or district
      if vars.penn_freed and not actor_at("3,6") then spawn("freed-debtor", "3,6") end
    </script>

    <!-- The great wall, and its one gate. -->
    <paint at="0,0-12,0" side="north" wall="city-wall" roof="battlements"/>
    <paint at="12,0-12,11" side="east" wall="city-wall" roof="battlements"/>
    <paint at="0,11-12,11" side="south" wall="city-wall" roof="battlements"/>
    <paint at="0,0-0,11" side="west" wall="city-wall" roof="battlements"/>
    <paint at="5,0-7,0" side="north" roof="tower"/>
    <paint at="6,0" side="north" wall="city-gate" roof="battlements"/>
    <script at="6,0" on="enter">
      tell(vars.ending and "The bar is off the gate. Nobody has gone far yet, but everybody has been to look."
        or "Bal’s men barred this gate from without, and left one way under it: the Gaol.")
    </script>
    <stairs at="7,0" side="north" map="The Gaolers’ Walk" to="9,19" facing="north"/>
    <actor is="fire-basket" at="6,1"/>
    <actor is="person" at="7,1" name="sergeant" title="Sergeant Brannock" picture="old-soldier">
      <script on="use" file="town/sergeant.lua"/>
      <script on="enter">
        if not vars.sent_off then tell("“Not so fast. A word with you, before you go down.”") end
      </script>
    </actor>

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
    <actor is="person" at="3,5" name="marta" title="Marta">
      <script on="use" file="town/marta.lua"/>
    </actor>
    <actor is="person" at="9,5" name="jory" title="Jory" picture="pedlar">
      <script on="use" file="town/jory.lua"/>
    </actor>
    <actor is="person" at="5,6" name="wren" title="Wren" picture="child">
      <script on="use" file="town/wren.lua"/>
    </actor>
    <sign at="6,6" side="south" text="Once a year Bal’s army came to count us. For six years, nobody has come."/>

    <stairs at="5,0" side="north" map="The Cloister of Doors" to="U" facing="north"/>
    <script at="5,1" on="enter">tell("The stairs on this side of the gate go down to the Cloister of Doors.")</script>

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
    <script at="6,10" on="enter" name="bread-well">
      if vars.bread_crumbs and not vars.bread_wool then
        vars.bread_wool = true
        say("The crumbs end at this well, which is dry. Far down there is a grating, and somebody snoring.\n\nRed wool has caught on the rim, at the height of your belt.")
      end
    </script>
    <sign at="0,11" side="south" text="Twenty notches, one for each winter inside the wall."/>
    <paint at="2,8-3,9" ceiling="stone-ceiling" floor="stone-floor-1 stone-floor-2"/>
    <sign at="4,9" side="north" text="School. Wipe your feet."/>
    <actor is="person" at="2,9" name="schoolmistress" title="Dame Hesper" picture="schoolmistress">
      <script on="use" file="town/schoolmistress.lua"/>
    </actor>
    <paint at="9,8-10,9" roof="ruin"/>
    <prop at="10,9" picture="dead-tree" size="220"/>
    <prop at="10,11" side="west" picture="statue" size="150"/>
    <sign at="11,11" text="Somebody has been leaving bread for this one. Nobody remembers its name."/>
    <script at="10,11-11,11" on="enter" name="bread-statue">
      if vars.bread_asked and not vars.bread_crumbs then
        vars.bread_crumbs = true
        say("The loaf is gone, and the statue’s mouth is full of moss.\n\nA trail of crumbs leads back up the lane, and west through the burnt house.")
      end
    </script>
  </map>

  <actor name="freed-debtor" base="person" picture="prisoner">
    <script on="use" title="Aldous Penn" picture="prisoner">
      say(vars.penn_freed == "truth" and "“The smith can’t shift the ball till Friday. I’ve not asked what it costs. I’m not going to pay.”"
          or "“Paid my way, you know. Every farthing. The smith offered to take the ball off on credit, and I laughed at her.”")
    </script>
  </actor>

  <quest name="daily-bread" title="A God That Eats">
    <step var="bread_asked">Something takes the bread that Jory leaves for the little statue. It is in the town’s south-east corner, down the lane east of the square.</step>
    <step var="bread_crumbs">Crumbs lead from the statue, west through the burnt house, toward the well in the south of the town.</step>
    <step var="bread_wool">Somebody short, in red wool, drops the bread down the dry well. Look in the square.</step>
    <step var="bread_culprit">Wren has been feeding a prisoner with the god’s bread. Jory, in the square, is waiting to hear.</step>
    <step var="bread_settled" done="true">The bread still goes down the well every morning, and Jory is content.</step>
  </quest>

  <quest name="long-list" title="Things That Are Outside">
    <step var="slate_list">Report to Dame Hesper each time that you reach a new district. Her schoolroom is south of the square, and then west.</step>
    <step var="slate_full" done="true">The slate is full, and the children have made you a copy.</step>
  </quest>

  <!-- The floors are rich in gear. Sold at half, it would pay for all that the smithy has. -->
  <shop name="smithy" base="smithy" pays="25"/>
</maps>
