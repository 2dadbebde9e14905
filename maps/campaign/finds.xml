<!-- Gear that is found once in the campaign, and sold nowhere. Each is a smithy’s ware with a twist. -->
<rules>
  <!-- The Cisterns. -->
  <item name="gutting-knife" base="thumb-knife" title="Gutting Knife" text="Mab wants it back by Friday.">
    <traits might="10" plunder="0" pierce="20"/>
  </item>
  <item name="tide-tables" base="hymnal" title="Tide Tables" text="Every page says: high.">
    <traits faith="3" wits="3" resist-frost="15"/>
  </item>
  <item name="oilskin" base="poachers-coat" title="Oilskin" text="The water runs off it, and so does most advice.">
    <traits stealth="0" resist-storm="25"/>
  </item>
  <item name="sluice-washer" base="flint-ring" title="Sluice Washer" text="Off the great wheel. It still wants to turn.">
    <traits meter="15" speed="2"/>
  </item>
  <item name="sounding-sword" base="duellists-rapier" title="Sounding Sword" text="Marked in fathoms, as far as one.">
    <traits might="13" critical="5" pierce="15"/>
  </item>
  <item name="harpoon-bow" base="yew-longbow" title="Harpoon Bow" text="For eels that have got above themselves.">
    <traits might="14" critical="0" pierce="25"/>
  </item>
  <item name="manhole-cover" base="cell-door" title="Manhole Cover" text="It reads: PROPERTY OF THE WATERWORKS.">
    <traits armour="11" resist-frost="20"/>
  </item>
  <item name="surveyors-smock" base="scholars-gown" title="Surveyor’s Smock" text="Its pockets are full of wet chalk.">
    <traits armour="8" mp="2" disarm="25"/>
  </item>

  <!-- The Thornwood. -->
  <item name="hedgers-bill" base="captains-longsword" title="Hedger’s Bill" text="It lays a pikeman as neatly as a hazel.">
    <traits might="19" critical="0" counter="10"/>
  </item>
  <item name="mistletoe-wand" base="icicle-wand" title="Mistletoe Wand" text="Cut on a frosty night, and still cold.">
    <traits wits="13" mp="5"/>
  </item>
  <item name="corn-dolly" base="saints-finger" title="Corn Dolly" text="The last sheaf of the last harvest.">
    <traits faith="15" healing="15"/>
  </item>
  <item name="barkskin" base="brigandine" title="Barkskin" text="It was a jerkin until its owner took root.">
    <traits armour="20" ward="5" thorns="10"/>
  </item>
  <item name="thunderstone" base="hearthstone" title="Thunderstone" text="Found under a split oak.">
    <traits resist-fire="0" resist-frost="0" resist-storm="40" ward="4"/>
  </item>
  <item name="tent-maul" base="masons-maul" title="Tent Maul" text="It pitched the camp that was never struck.">
    <traits might="25" pierce="25"/>
  </item>
  <item name="chaplains-cope" base="moth-silk-robe" title="Chaplain’s Cope" text="He blessed the count, and was counted.">
    <traits resolve="0" ward="22" faith="3"/>
  </item>

  <!-- The Salt Deeps. -->
  <item name="shotfirers-bow" base="beacon-bow" title="Shotfirer’s Bow" text="For lighting a fuse from round the corner.">
    <traits might="27" critical="5"/>
  </item>
  <item name="pit-leathers" base="eelskin" title="Pit Leathers" text="Worn through at the knees, and nowhere else.">
    <traits armour="24" dodge="0" resist-shadow="20"/>
  </item>
  <item name="candle-end" base="misers-knot" title="Candle End" text="Made to last a whole shift, and then another.">
    <traits thrift="10" mp="8"/>
  </item>
  <item name="prop-axe" base="wolf-axe" title="Prop Axe" text="For cutting the timber that holds up the roof.">
    <traits might="30" miss="0"/>
  </item>
  <item name="tub-end" base="gate-boss" title="Tub End" text="A ton of salt leaned on it daily.">
    <traits armour="19" speed="-3"/>
  </item>
  <item name="lamp-register" base="book-of-debts" title="Lamp Register" text="Every lamp that went down, and a blank column beside it.">
    <traits wits="7" faith="5" resist-shadow="15"/>
  </item>
  <item name="salt-crusted-mail" base="thornmail" title="Salt-crusted Mail" text="It has grown a second skin.">
    <traits armour="34" thorns="0" resist-shadow="15"/>
  </item>

  <!-- The Mint and the Counting House. -->
  <item name="annealers-robe" base="rite-vestments" title="Annealer’s Robe" text="Scorched on one side, from always turning away.">
    <traits evocation="0" ward="38" resist-fire="25"/>
  </item>
  <item name="annuity-ring" base="green-ring" title="Annuity Ring" text="It pays a little, and goes on paying.">
    <traits regeneration="2" hp-percent="8"/>
  </item>
</rules>
