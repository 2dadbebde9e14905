<!-- The Thornwood, for a party of level 11 to 16: its look, its beasts, the army that it swallowed, and what is found there. -->
<rules>
  <theme name="thornwood" base="gaol"
         wall="thorn-hedge-1 thorn-hedge-1 thorn-hedge-2" banner="thorn-hedge-shield" floor="leaf-litter"
         ceiling="sky" grate="" sky="evening" door="wicket-door" trim="bark-trim"
         roof="hedge-top gold-crown russet-crown"
         ambient="#f0d0b0" fog="#8a6888" lantern="#785828"
         pillar="trunk" arches="false" torches="false" litter="toadstools toadstools stump" steps="leaves" ambience="thornwood"/>

  <status name="barked" harmful="true" icon="thorns" text="Bark is closing over the joints. It turns a blade, too.">
    <traits speed-percent="-50" dealt="-35" armour-percent="30" resist-fire="-25"/>
  </status>
  <status name="pike-set" title="Pike Set" icon="spear" text="Whoever steps in runs on to the point.">
    <traits counter="100" armour-percent="50"/>
  </status>
  <status name="gone-to-earth" title="Gone to Earth" spent="true" icon="eye" text="Somewhere in the bracken, until it springs.">
    <traits hidden="true" dealt="90"/>
  </status>
  <status name="deep-rooted" title="Deep-rooted" icon="heart" text="It drinks faster than it bleeds.">
    <traits regeneration="12"/>
  </status>
  <status name="thorn-mantle" icon="thorns" text="Keep it at the end of a spear.">
    <traits thorns="40"/>
  </status>

  <!-- The beasts. -->
  <monster name="bramble-boar" kin="beast" level="11" experience="36" gold="12" attack="tusk" size="88" face="28,62,22"
           text="All that it has is in the first rush, so take it from behind or break its stride. It is slow to notice that it has been killed, unless the killing is done twice.">
    <traits hp="260" might="65" speed="17" armour="18" ward="10" resist-frost="-50"/>
    <move ability="headlong" once="true" urgent="true" cry="The boar lowers its head."/>
    <move ability="too-angry-to-die" combat="normal hard" below="50" once="true" urgent="true"/>
    <move ability="headlong" combat="hard" every="4" urgent="true" cry="The boar wheels for another run."/>
    <move ability="tusk"/>
    <drop item="hamper" chance="4"/>
  </monster>
  <ability name="tusk" flourish="claw"><damage power="85"/></ability>
  <ability name="headlong" winds-up="true" flourish="crush"><damage power="230" pierce="30"/></ability>
  <ability name="too-angry-to-die" title="Too Angry to Die" quick="true" target="self" flourish="boon">
    <inflict status="undying" turns="3"/>
  </ability>

  <monster name="bracken-fox" kin="beast" level="11" experience="36" gold="14" attack="bite" size="74" face="25,63,17"
           text="It drops out of sight, and comes up among those who thought themselves safe. What cannot be aimed at can still be swept, or burnt out.">
    <traits hp="195" might="57" speed="27" armour="10" ward="14" dodge="15" resist-fire="-50"/>
    <move ability="go-to-earth" when="escorted" urgent="true"/>
    <move ability="mousing-leap" weight="3" aim="back"/>
    <move ability="worry" combat="hard" weight="2" aim="weakest"/>
    <drop item="poachers-coat" chance="3"/>
    <drop item="hares-foot" chance="6"/>
  </monster>
  <ability name="go-to-earth" title="Go to Earth" cooldown="2" target="self" flourish="shadow"><inflict status="gone-to-earth" turns="2"/></ability>
  <ability name="mousing-leap" far="true" flourish="claw"><damage power="75"/></ability>
  <ability name="worry" far="true" flourish="claw">
    <damage power="40" hits="2"/>
    <inflict status="bleeding" chance="60"/>
  </ability>

  <monster name="old-puffball" kin="thing" level="12" experience="42" gold="13" attack="bludgeon" size="76" face="48,61,23"
           text="It is little harm while it is whole. Half burst, it swells and finishes the job over everyone: fell them one at a time, and never with a sweep.">
    <traits hp="300" might="44" wits="65" speed="8" armour="6" ward="18" resolve="40" resist-fire="-25" resist-shadow="50"/>
    <move ability="spore-burst" below="65" urgent="true" cry="The puffball swells."/>
    <move ability="sow-spores" combat="hard" when="unhurt" every="3" once="true" urgent="true" cry="Something pale pushes up through the leaves."/>
    <move ability="bludgeon"/>
    <drop item="bitterroot" chance="30"/>
    <drop item="smoke-pot" chance="15"/>
  </monster>
  <ability name="spore-burst" winds-up="true" target="foes" far="true" flourish="venom">
    <damage power="65" element="shadow"/>
    <inflict status="poisoned" turns="5" chance="50"/>
    <sacrifice share="100" target="self"/>
  </ability>
  <ability name="sow-spores" target="self" flourish="venom"><summon monster="old-puffball"/></ability>

  <monster name="dusk-owl" kin="beast" level="13" experience="50" gold="17" attack="stoop-on" size="100" face="46,57,14"
           text="It hunts the small bright thing that wakes in a weapon, and swallows it whole. Evoke before it stares, and fetch it down with lightning.">
    <traits hp="230" might="68" wits="68" speed="24" armour="10" ward="24" dodge="15" reach="true" resist-storm="-50" resist-shadow="50"/>
    <move ability="swallow-the-spark" every="2" urgent="true" cry="The owl’s eyes open very wide."/>
    <move ability="stoop-on" weight="3"/>
    <move ability="hush-of-wings" combat="hard" aim="back"/>
    <drop item="forge-ember" chance="6"/>
  </monster>
  <ability name="stoop-on" title="Stoop" far="true" flourish="claw"><damage power="90"/></ability>
  <ability name="swallow-the-spark" title="Swallow the Spark" target="foe-row" far="true" flourish="shadow">
    <damage power="40" element="shadow"/>
    <meter amount="-80"/>
  </ability>
  <ability name="hush-of-wings" title="Hush of Wings" far="true" flourish="hex">
    <damage power="70"/>
    <inflict status="silenced" turns="2" chance="70"/>
  </ability>

  <monster name="walking-oak" kin="thing" level="15" experience="100" gold="32" attack="bludgeon" size="138" face="52,58,14"
           text="It roots wherever it stops, and drinks its wounds shut. It cannot bear a blight: afflict it with anything, and it will stop to shake itself.">
    <traits hp="620" might="99" speed="9" armour="26" ward="18" resolve="-30" resist-fire="-50" resist-frost="25" resist-storm="-25"/>
    <move ability="shed-leaves" combat="story easy normal" when="afflicted" urgent="true" cry="The oak shudders from crown to root."/>
    <move ability="shed-boughs" combat="hard" when="afflicted" urgent="true" cry="The oak shakes down its dead wood."/>
    <move ability="drink-deep" below="80" urgent="true"/>
    <move ability="bludgeon" weight="2"/>
    <move ability="low-bough" weight="2"/>
    <drop item="cordial" chance="7"/>
    <drop item="blasted-oak" chance="2"/>
  </monster>
  <ability name="shed-leaves" target="self" flourish="heal"><cure/><dispel/></ability>
  <ability name="shed-boughs" target="self" flourish="crush">
    <cure/>
    <damage power="50" target="random-foe" hits="2"/>
  </ability>
  <ability name="drink-deep" quick="true" cooldown="3" target="self" flourish="heal"><inflict status="deep-rooted" turns="4"/></ability>
  <ability name="low-bough" target="foe-row" flourish="crush"><damage power="70"/></ability>

  <!-- The sixth year's army. -->
  <monster name="oaken-pikeman" kin="thing" level="12" experience="42" gold="16" attack="thrust" size="100" face="47,20,11"
           text="Six years at attention, and seasoned right through. Once its pike is set, it answers every sword: use a spear, a bow or a spell. It is very dry.">
    <traits hp="285" might="72" speed="18" armour="22" ward="12" resist-fire="-50" resist-frost="25"/>
    <move ability="set-pike" urgent="true"/>
    <move ability="thrust" weight="3"/>
    <move ability="over-the-shields" combat="hard" weight="2" aim="back"/>
    <drop item="soldiers-pay" chance="25"/>
    <drop item="steeple-spike" chance="2"/>
  </monster>
  <ability name="set-pike" cooldown="3" target="self" flourish="shield"><inflict status="pike-set" turns="2"/></ability>
  <ability name="over-the-shields" title="Over the Shields" far="true" flourish="thrust"><damage power="90"/></ability>

  <monster name="hollow-bugler" kin="thing" level="13" experience="50" gold="19" attack="split-note" size="112" face="57,28,11"
           text="The wind blows through it, and comes out as orders. Whoever it calls strikes again at once. Stop its mouth, or split it first.">
    <traits hp="220" wits="68" speed="22" armour="12" ward="20" resist-fire="-50" resist-storm="50"/>
    <move ability="sound-the-charge" when="escorted" weight="3" aim="strongest"/>
    <move ability="split-note" weight="2"/>
    <move ability="sound-the-rally" combat="hard" when="alone" once="true" urgent="true" cry="The bugler sounds the rally, and a tree answers."/>
    <drop item="thunder-egg" chance="6"/>
  </monster>
  <ability name="split-note" far="true" flourish="storm"><damage power="80" element="storm"/></ability>
  <ability name="sound-the-charge" title="Sound the Charge" spell="true" cooldown="1" target="ally" flourish="boon">
    <inflict status="emboldened" turns="2"/>
    <hasten/>
  </ability>
  <ability name="sound-the-rally" title="Sound the Rally" spell="true" target="self" flourish="boon"><summon monster="oaken-pikeman"/></ability>

  <monster name="willow-tallyman" kin="thing" level="14" experience="58" gold="27" attack="cut-a-notch" size="110" face="48,25,11"
           text="It came to count heads, and cuts a notch for each round that yours stays on. Every third, it adds them up. Be done before the sum is large.">
    <traits hp="280" might="65" wits="78" speed="16" armour="14" ward="26" resist-fire="-25" resist-holy="-50" resist-shadow="50"/>
    <move ability="add-it-up" every="3" urgent="true" cry="“...and carry the six.”"/>
    <move ability="cut-a-notch" weight="3"/>
    <move ability="count-twice" combat="hard" weight="2" aim="weakest"/>
    <drop item="soldiers-pay" chance="40"/>
    <drop item="moon-dew" chance="4"/>
  </monster>
  <ability name="cut-a-notch" title="Cut a Notch" far="true">
    <damage power="55"/>
    <inflict status="barked" turns="2" chance="35"/>
  </ability>
  <ability name="add-it-up" title="Add It Up" spell="true" target="foes" flourish="shadow">
    <damage power="10" element="shadow" per="round" bonus="18"/>
  </ability>
  <ability name="count-twice" far="true">
    <damage power="45" hits="2"/>
    <inflict status="marked" turns="2"/>
  </ability>

  <!-- He barks the party over, and then prunes whoever is afflicted: so cure, and guard when the hedge closes. -->
  <monster name="marshal-in-thorns" title="The Marshal in Thorns" kin="thing" level="16" experience="1360" gold="840" attack="flat-of-the-blade"
           size="140" face="51,28,10"
           text="Forbidden to harm you, he means to plant you. Cure the bark before he comes to prune it, strip his mantle or keep out of its reach, and brace when the hedge closes. Old thorn burns well.">
    <traits hp="6050" might="195" wits="164" speed="24" armour="30" ward="26" resolve="60" resist-fire="-25" resist-frost="25" resist-shadow="25"/>
    <traits combat="story easy" resolve="25"/>
    <traits combat="hard" hp="6650" might="203" wits="171" resolve="70"/>
    <move ability="call-the-colours" below="70" once="true" urgent="true" cry="“Colour party, to me! Gently with them.”"/>
    <move ability="break-into-flower" below="35" once="true" urgent="true" cry="“Six years I have been gentle. Damn the orders!”"/>
    <move ability="blackthorn-winter" combat="hard" below="15" once="true" urgent="true" cry="“Nobody is dismissed.”"/>
    <move ability="draw-the-mantle" above="35" every="4" urgent="true"/>
    <move ability="graft" combat="normal hard" urgent="true" aim="strongest"/>
    <move ability="close-the-hedge" below="70" every="3" urgent="true" cry="All round the grove, the hedge takes a step."/>
    <move ability="flat-of-the-blade" above="35" weight="2" cry="“Stand still and be counted.”"/>
    <move ability="plant-the-rank" above="35" weight="2"/>
    <move ability="hard-pruning" weight="3"/>
    <move ability="thorn-volley" below="35" weight="2"/>
    <move ability="thorn-volley" combat="hard" above="35"/>
    <drop item="moon-dew" chance="100"/>
    <drop item="marshals-baton" chance="100"/>
  </monster>
  <ability name="flat-of-the-blade" title="Flat of the Blade" flourish="crush"><damage power="110"/></ability>
  <ability name="graft" quick="true" cooldown="1" far="true" flourish="venom">
    <damage power="45"/>
    <inflict status="barked" turns="4" chance="75"/>
  </ability>
  <ability name="plant-the-rank" title="Plant the Rank" cooldown="2" target="foe-row" far="true" flourish="hex">
    <damage power="45"/>
    <inflict status="barked" turns="3" chance="60"/>
  </ability>
  <ability name="hard-pruning" target="foe-row"><damage power="65" per="affliction" bonus="60"/></ability>
  <ability name="draw-the-mantle" title="Draw the Mantle" quick="true" target="self" flourish="shield">
    <inflict status="thorn-mantle" turns="3"/>
  </ability>
  <ability name="call-the-colours" title="Call the Colours" target="self" flourish="boon">
    <summon monster="oaken-pikeman"/>
    <summon monster="oaken-pikeman"/>
  </ability>
  <ability name="close-the-hedge" title="Close the Hedge" winds-up="true" target="foes" far="true" flourish="claw"><damage power="95"/></ability>
  <ability name="break-into-flower" title="Break into Flower" quick="true" target="self" flourish="boon">
    <cure/>
    <inflict status="emboldened" turns="20"/>
  </ability>
  <ability name="thorn-volley" target="random-foe" far="true" flourish="arrow"><damage power="45" hits="4"/></ability>
  <ability name="blackthorn-winter" target="foes" far="true" flourish="frost">
    <damage share="20" element="frost"/>
    <inflict status="barked" turns="3" chance="70"/>
  </ability>

  <!-- Levels 11 and 12. -->
  <encounter-table name="thornwood-upper">
    <band weight="3" front="bracken-fox bramble-boar bracken-fox"/>
    <band weight="3" front="old-puffball old-puffball old-puffball"/>
    <band weight="2" front="bramble-boar bramble-boar bramble-boar"/>
    <band weight="2" front="bracken-fox old-puffball bracken-fox bracken-fox"/>
    <band weight="2" front="oaken-pikeman bramble-boar oaken-pikeman"/>
  </encounter-table>

  <!-- Levels 12 to 14. -->
  <encounter-table name="thornwood-middle">
    <band weight="3" front="oaken-pikeman oaken-pikeman oaken-pikeman" back="hollow-bugler"/>
    <band weight="2" front="bramble-boar bramble-boar" back="hollow-bugler dusk-owl"/>
    <band weight="2" front="old-puffball bracken-fox old-puffball" back="dusk-owl"/>
    <band weight="2" front="oaken-pikeman old-puffball oaken-pikeman" back="willow-tallyman"/>
    <band weight="2" front="bracken-fox bracken-fox" back="dusk-owl dusk-owl"/>
  </encounter-table>

  <!-- Levels 14 to 16. -->
  <encounter-table name="thornwood-deep">
    <band weight="3" front="bracken-fox walking-oak bracken-fox" back="dusk-owl"/>
    <band weight="3" front="oaken-pikeman oaken-pikeman oaken-pikeman" back="willow-tallyman hollow-bugler"/>
    <band weight="2" front="walking-oak walking-oak" back="hollow-bugler"/>
    <band weight="2" front="old-puffball walking-oak old-puffball" back="willow-tallyman"/>
    <band weight="2" front="bramble-boar old-puffball bramble-boar" back="dusk-owl dusk-owl"/>
  </encounter-table>

  <!-- What is found nowhere else. -->
  <item name="corrachs-tine" title="Corrach’s Tine" slot="weapon" kind="spear" icon="spear" attack="thrust" evocation="stand-and-root" price="2200"
        text="One point of an antler, as long as a man. It is in velvet every spring.">
    <traits might="22" reach="true" vigilance="20"/>
  </item>
  <evocation name="stand-and-root" title="Stand and Root" cost="4" target="foes" far="true" flourish="venom" text="It stopped an army.">
    <damage power="80"/>
    <interrupt/>
    <inflict status="barked" turns="2"/>
  </evocation>

  <item name="marshals-baton" title="Marshal’s Baton" slot="weapon" kind="mace" icon="mace" attack="bludgeon" evocation="harm-none" price="1900"
        text="Blackthorn now, and in flower at one end.">
    <traits might="21" faith="8" pierce="25"/>
  </item>
  <evocation name="harm-none" cost="3" target="foes" far="true" flourish="hex" text="The order still stands.">
    <inflict status="weakened" turns="2"/>
    <barrier power="50" stat="might" target="allies"/>
  </evocation>

  <item name="wicks-drum" title="Wick’s Drum" slot="shield" icon="relic" evocation="double-time" price="1400"
        text="It has kept four thousand in step, and six are no trouble.">
    <traits armour="5" ward="5" speed="3"/>
  </item>
  <evocation name="double-time" cost="3" target="ally-row" flourish="boon" text="The feet obey before the head is asked.">
    <cure/>
    <inflict status="hasted"/>
    <inflict status="keen" turns="2"/>
  </evocation>

  <item name="drummers-acorn" title="Drummer’s Acorn" slot="charm" icon="amulet" price="1400"
        text="Held to the ear, it keeps slow time.">
    <traits hp-percent="10" regeneration="2" resist-fire="-15"/>
  </item>
</rules>
