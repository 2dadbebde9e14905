<!-- The Salt Deeps, for a party of level 16 to 21: its look, its monsters with their moves, and what is found only there. -->
<rules>
  <theme name="salt" base="gaol"
         wall="salt-wall salt-wall salt-wall salt-wall-crystals" floor="salt-bed" ceiling="salt-bed"
         door="salt-door" trim="salt-trim" banner="" grate=""
         arch="lintel" pillar="post" sconce="salt-sconce" litter="salt-litter" steps="salt" ambience="salt"
         ambient="#302e54" fog="#181430" lantern="#f4e8dc" torch="#ffab40" moon="#9a78e8"/>

  <!-- An overman sees far along a lit road, but never looks aside into a refuge. -->
  <actor name="overman-on-rounds" base="patrol" sight="7" exposed="back left right" glow="#ffab40"/>
  <actor name="miners-lamp" symbol="none" title="Lamp" verb="Touch" size="70" glow="#ffab40"/>
  <actor name="dead-lamp" symbol="none" title="Cold lamp" verb="Touch" size="70"/>
  <actor name="wisp-lure" base="guard" sight="1" reach="front left right back" exposed="" glow="#5fe8d0"/>
  <actor name="salt-glow" symbol="none" title="Crystal" verb="Touch" size="165" glow="#a884ff"/>

  <status name="parched" harmful="true" icon="down" text="A tongue like leather. Every word costs more.">
    <traits thrift="-50" speed-percent="-20"/>
  </status>
  <status name="unlit" icon="shadow" text="Nothing there to aim at.">
    <traits dodge="40" resist-fire="30"/>
  </status>

  <monster name="salt-hewer" kin="undead" level="16" experience="93" gold="26" size="104" face="44,41,10"
           text="It starts stiff and swings harder with every round, as it did for fourteen years. Finish it early. The cold cracks its crust.">
    <traits hp="430" might="96" speed="18" armour="26" ward="18" resist-frost="-50" resist-holy="-25" resist-shadow="25"/>
    <move ability="hew" weight="4"/>
    <move ability="hole-the-seam" combat="normal hard"/>
    <move ability="double-shift" combat="hard" below="50" once="true" urgent="true" cry="The hewer spits on its hands."/>
    <drop item="cordial" chance="2"/>
    <drop item="hewers-pick" chance="1"/>
  </monster>
  <ability name="hew" flourish="crush"><damage power="75" per="round" bonus="20"/></ability>
  <ability name="hole-the-seam" flourish="thrust"><damage power="80" pierce="70"/></ability>
  <ability name="double-shift" quick="true" target="self" flourish="boon">
    <inflict status="hasted"/>
    <inflict status="keen"/>
  </ability>

  <monster name="salt-bearer" kin="undead" level="16" experience="93" gold="28" attack="salt-the-wound" size="98" face="51,47,12"
           text="She carried her own weight up the ladders, sixty times a day. Her salt is nothing to the whole and agony to the wounded: keep everyone above half.">
    <traits hp="350" might="94" speed="22" armour="18" ward="22" resist-frost="-50" resist-holy="-25" resist-shadow="25"/>
    <move ability="salt-the-wound" weight="3" aim="weakest"/>
    <move ability="salt-dust" combat="easy normal hard" aim="back"/>
    <move ability="tip-the-creel" combat="hard" below="40" once="true" urgent="true" cry="She lets the load go at last."/>
    <drop item="font-water" chance="12"/>
  </monster>
  <ability name="salt-the-wound" far="true" flourish="venom">
    <damage power="100" when="hurt"/>
    <damage power="60"/>
  </ability>
  <ability name="salt-dust" cooldown="2" target="foe-row" far="true" flourish="hex">
    <damage power="35"/>
    <inflict status="parched" chance="60"/>
  </ability>
  <ability name="tip-the-creel" target="foes" far="true" flourish="crush">
    <damage power="55" when="hurt"/>
    <damage power="40"/>
  </ability>

  <monster name="blind-olm" kin="beast" level="17" experience="104" gold="25" attack="bite" size="88" face="30,34,16"
           text="It has no eyes, and grows back whatever else it loses. Scratches are wasted on it: all strike the same one, or burn it.">
    <traits hp="405" might="101" speed="24" armour="16" ward="22" regeneration="14" resist-fire="-50" resist-frost="50"/>
    <traits combat="story easy" regeneration="7"/>
    <move ability="bite" weight="3"/>
    <move ability="follow-the-voice" weight="2" aim="back" cry="The olm turns toward a voice."/>
    <move ability="slough" combat="hard" when="afflicted" once="true" urgent="true"/>
    <drop item="bitterroot" chance="15"/>
    <drop item="eelskin" chance="1"/>
  </monster>
  <ability name="follow-the-voice" cooldown="1" far="true" flourish="claw">
    <damage power="80"/>
    <inflict status="bleeding" chance="40"/>
  </ability>
  <ability name="slough" quick="true" target="self" flourish="heal">
    <cure/>
    <heal share="20"/>
  </ability>

  <monster name="false-light" kin="thing" level="17" experience="104" gold="34" attack="cold-flame" size="96" face="45,40,13"
           text="It looks like someone coming to fetch you. It feeds on what you were saving, so spend your diamonds first. Shadow puts it out.">
    <traits hp="275" wits="99" speed="32" armour="14" ward="28" dodge="25" resist-fire="75" resist-holy="25" resist-shadow="-100" resist-storm="-25"/>
    <traits combat="story easy" dodge="10"/>
    <move ability="cold-flame" weight="2"/>
    <move ability="draw-the-spark" weight="3"/>
    <move ability="this-way" combat="normal hard" once="true" aim="strongest" cry="“This way. Nearly there.”"/>
    <move ability="flare-up" combat="hard" below="50" once="true" urgent="true"/>
    <drop item="forge-ember" chance="6"/>
  </monster>
  <ability name="cold-flame" spell="true" flourish="frost"><damage power="85" element="frost"/></ability>
  <ability name="draw-the-spark" spell="true" flourish="shadow">
    <damage power="60" element="shadow" drain="50"/>
    <meter amount="-100"/>
  </ability>
  <ability name="this-way" spell="true" flourish="hex"><inflict status="confused" turns="2" chance="60"/></ability>
  <ability name="flare-up" spell="true" target="foe-row" flourish="holy">
    <damage power="50" element="fire"/>
    <inflict status="blinded" turns="2" chance="50"/>
  </ability>

  <monster name="pit-pony" kin="undead" level="18" experience="140" gold="32" attack="bludgeon" size="98" face="19,27,16"
           text="It was lowered down the shaft as a foal. It kicks at any hand that comes near, having known no other kind: use bows, spears and spells.">
    <traits hp="580" might="108" speed="21" armour="24" ward="20" counter="60" resist-storm="-25" resist-holy="-25"/>
    <traits combat="story easy" counter="30"/>
    <move ability="bludgeon" weight="3"/>
    <move ability="runaway-tub" every="3" urgent="true" cry="The pony leans into its collar."/>
    <move ability="slip-the-traces" combat="hard" below="35" once="true" urgent="true"/>
    <drop item="hamper" chance="8"/>
  </monster>
  <ability name="runaway-tub" winds-up="true" target="foe-row" flourish="crush">
    <damage power="130"/>
    <inflict status="hobbled" turns="2" chance="50"/>
  </ability>
  <ability name="slip-the-traces" target="random-foe" far="true" flourish="crush"><damage power="60" hits="3"/></ability>

  <monster name="salt-bloom" kin="thing" level="18" experience="108" gold="40" attack="salt-needles" size="88" face="48,41,14"
           text="It takes root in whoever lies down. Its faces turn spells back, and if it is left it seeds. Plain steel shatters it.">
    <traits hp="440" might="101" wits="101" speed="12" armour="22" ward="40" reflect="60" resolve="60" resist-steel="-30"/>
    <traits combat="story easy" reflect="30"/>
    <move ability="salt-needles" weight="3"/>
    <move ability="set-seed" combat="normal hard" every="4" once="true" urgent="true" cry="A shard drops, and takes root."/>
    <move ability="ring-true" combat="hard" weight="2"/>
    <drop item="thunder-egg" chance="6"/>
  </monster>
  <ability name="salt-needles" target="random-foe" far="true" flourish="arrow"><damage power="45" hits="2"/></ability>
  <ability name="set-seed" target="self" flourish="boon"><summon monster="salt-bloom"/></ability>
  <ability name="ring-true" cooldown="2" target="foes" far="true" flourish="storm"><damage power="40" element="storm"/></ability>

  <monster name="roof-knocker" kin="beast" level="19" experience="130" gold="34" attack="bite" size="88" face="43,51,14"
           text="It keeps out of sight behind the rest, tapping at the props. On the third knock the roof comes in. Catch it with a blow that sweeps, or guard on three.">
    <traits hp="300" might="104" speed="14" armour="24" ward="18" hidden="true" resist-fire="-50" resist-storm="-25"/>
    <move ability="bring-the-roof-in" every="3" urgent="true" cry="Knock. Knock. Knock."/>
    <move ability="sound-the-prop" weight="3" when="escorted" cry="Knock."/>
    <move ability="bite" when="alone"/>
    <move ability="kick-the-prop" combat="hard" below="40" once="true" urgent="true"/>
    <drop item="smoke-pot" chance="15"/>
    <drop item="moon-dew" chance="3"/>
  </monster>
  <ability name="sound-the-prop" target="random-foe" far="true" flourish="crush"><damage power="45"/></ability>
  <ability name="bring-the-roof-in" target="foes" far="true" flourish="crush"><damage share="20"/></ability>
  <ability name="kick-the-prop" target="foe-row" far="true" flourish="crush"><damage share="18"/></ability>

  <monster name="overman" kin="undead" level="20" experience="155" gold="54" attack="pit-lash" size="114" face="43,28,11"
           text="A miner once, promoted for a second blanket. He drives the others to strike again, whatever it costs them. Alone, he has no heart for it.">
    <traits hp="550" might="117" wits="109" speed="28" armour="28" ward="26" resolve="20" resist-shadow="-50" resist-holy="-25"/>
    <move ability="nobody-to-drive" when="alone" once="true" urgent="true" cry="The overman looks round for his gang."/>
    <move ability="drive-on" when="escorted" weight="3" cry="“The lamp is lit. Work!”"/>
    <move ability="lamp-in-the-face" weight="2" aim="weakest"/>
    <move ability="pit-lash" weight="2"/>
    <move ability="raise-the-quota" combat="hard" when="escorted" once="true" urgent="true"/>
    <drop item="hartshorn" chance="4"/>
    <drop item="moon-dew" chance="4"/>
  </monster>
  <ability name="pit-lash" far="true" flourish="slash"><damage power="90"/></ability>
  <ability name="drive-on" cooldown="1" target="ally" flourish="slash">
    <sacrifice share="10"/>
    <inflict status="focused"/>
    <hasten/>
  </ability>
  <ability name="lamp-in-the-face" spell="true" flourish="fire">
    <damage power="60" element="fire"/>
    <inflict status="marked" turns="2"/>
  </ability>
  <ability name="nobody-to-drive" target="self" flourish="hex"><inflict status="weakened" turns="9"/></ability>
  <ability name="raise-the-quota" quick="true" target="allies" flourish="boon"><inflict status="emboldened" turns="2"/></ability>

  <!-- It fishes with its lights, then hunts without them, and at last cannot keep them down. -->
  <monster name="lamp-eater" title="The Lamp-Eater" kin="beast" level="21" experience="2310" gold="1380" attack="bite" size="140" face="43,47,24"
           text="It followed each miner until the lamp was put down. It eats diamonds too, so spend them. When it gapes, or its belly brightens, guard or break its stroke. Cold dims it.">
    <traits hp="10000" might="260" wits="238" speed="28" armour="32" ward="30" resolve="65" resist-fire="50" resist-frost="-25" resist-shadow="-25"/>
    <traits combat="story easy" resolve="30"/>
    <traits combat="hard" hp="10600" might="260" wits="238" resolve="70"/>
    <move ability="cast-lures" below="90" once="true" urgent="true" cry="Two small lights come bobbing, like friends with good news."/>
    <move ability="douse" below="65" once="true" urgent="true" cry="It shuts its mouth, and every light in the world goes out."/>
    <move ability="split-at-the-seams" below="33" once="true" urgent="true" cry="Its belly cracks. There are thousands of them, all still lit."/>
    <move ability="last-lamp" combat="hard" below="15" once="true" urgent="true" cry="It turns toward the only lamp that it has not had."/>
    <move ability="feeler" combat="normal hard" urgent="true"/>
    <move ability="lamp-flood" below="33" every="2" urgent="true" cry="Its belly brightens until the ribs show."/>
    <move ability="swallow-whole" above="33" every="3" urgent="true" cry="Its jaw comes to rest on the floor."/>
    <move ability="bite" weight="2"/>
    <move ability="wallow" weight="3"/>
    <move ability="eat-the-light" above="33" weight="2"/>
    <move ability="cast-lures" combat="hard" below="50" once="true"/>
    <drop item="moon-dew" chance="100"/>
    <drop item="swallowed-flame" chance="100"/>
  </monster>
  <ability name="feeler" quick="true" cooldown="1" far="true" flourish="slash"><damage power="60"/></ability>
  <ability name="wallow" target="foe-row" flourish="crush"><damage power="85"/></ability>
  <ability name="eat-the-light" cooldown="2" target="foes" far="true" flourish="shadow">
    <damage power="40" element="shadow" drain="50"/>
    <meter amount="-50"/>
  </ability>
  <ability name="swallow-whole" winds-up="true" target="foe-row" flourish="claw"><damage power="150" drain="50"/></ability>
  <ability name="cast-lures" target="self" flourish="boon">
    <summon monster="false-light"/>
    <summon monster="false-light"/>
  </ability>
  <ability name="douse" target="foes" far="true" flourish="shadow">
    <inflict status="blinded" turns="3" chance="70"/>
    <inflict status="unlit" turns="4" target="self"/>
  </ability>
  <ability name="split-at-the-seams" quick="true" target="self" flourish="fire">
    <cure/>
    <inflict status="frenzied" turns="3"/>
  </ability>
  <ability name="lamp-flood" winds-up="true" target="foes" far="true" flourish="fire">
    <damage power="100" element="fire"/>
    <inflict status="burning" turns="2" chance="40"/>
  </ability>
  <ability name="last-lamp" target="foes" far="true" flourish="shadow">
    <damage share="25" element="shadow"/>
    <meter amount="-200"/>
  </ability>

  <!-- Levels 16 and 17. -->
  <encounter-table name="salt-upper">
    <band weight="3" front="salt-hewer salt-hewer salt-hewer"/>
    <band weight="3" front="salt-hewer salt-hewer" back="salt-bearer salt-bearer"/>
    <band weight="3" front="blind-olm blind-olm blind-olm"/>
    <band weight="2" front="blind-olm blind-olm" back="false-light false-light"/>
    <band weight="2" front="salt-hewer pit-pony" back="salt-bearer"/>
    <band weight="1" front="salt-hewer blind-olm salt-hewer" back="false-light"/>
  </encounter-table>

  <!-- Levels 17 to 19. -->
  <encounter-table name="salt-middle">
    <band weight="3" front="salt-hewer pit-pony salt-hewer" back="salt-bearer"/>
    <band weight="3" front="salt-bloom salt-bloom" back="false-light false-light"/>
    <band weight="3" front="blind-olm blind-olm blind-olm" back="roof-knocker"/>
    <band weight="2" front="salt-hewer salt-hewer" back="salt-bearer roof-knocker"/>
    <band weight="2" front="pit-pony salt-bloom" back="salt-bearer salt-bearer"/>
    <band weight="1" front="false-light false-light false-light" back="false-light false-light"/>
  </encounter-table>

  <!-- Levels 19 to 21. -->
  <encounter-table name="salt-deep">
    <band weight="3" front="salt-hewer salt-hewer salt-hewer" back="overman salt-bearer"/>
    <band weight="3" front="pit-pony pit-pony" back="overman false-light"/>
    <band weight="2" front="salt-bloom pit-pony salt-bloom" back="roof-knocker"/>
    <band weight="2" front="blind-olm salt-bloom blind-olm" back="false-light false-light"/>
    <band weight="2" front="blind-olm blind-olm" back="salt-bearer roof-knocker salt-bearer"/>
    <band weight="1" front="overman salt-hewer overman" back="roof-knocker"/>
  </encounter-table>

  <item name="hewers-pick" title="Hewer’s Pick" slot="weapon" kind="mace" icon="mace" attack="bludgeon" evocation="undercut" price="2200"
        text="Five hands have worn five grips into the haft.">
    <traits might="24" pierce="45"/>
  </item>
  <evocation name="undercut" cost="3" target="foe-row" flourish="crush" text="Cut low, stand back, and let the weight do it.">
    <damage power="100" per="round" bonus="20"/>
    <inflict status="sundered" turns="2" chance="60"/>
  </evocation>

  <item name="ysks-lantern" title="Ysk’s Dark Lantern" slot="shield" icon="shadow" evocation="kindly-dark" price="3000"
        text="Open the shutter, and a little night falls out.">
    <traits armour="10" ward="16" stealth="20"/>
  </item>
  <evocation name="kindly-dark" cost="4" target="allies" flourish="shadow" text="Nobody can be made to work by it, or be found in it.">
    <heal share="20"/>
    <inflict status="unlit" turns="2"/>
    <interrupt target="foes"/>
  </evocation>

  <item name="buttons-bell" title="Button’s Bell" slot="charm" icon="amulet" price="1800"
        text="Doors open for it. Somebody is always listening out.">
    <traits speed="6" vigilance="25" counter="20"/>
  </item>
  <item name="trappers-tally" title="Trapper’s Tally" slot="charm" icon="coin" price="1800"
        text="Number 400,112. It is owed nothing, and owes nothing.">
    <traits resolve="40" hp-percent="12"/>
  </item>
  <item name="swallowed-flame" slot="charm" icon="fire" price="2600"
        text="The one lamp that nobody came back for.">
    <traits meter="35" resist-shadow="30"/>
  </item>
</rules>
