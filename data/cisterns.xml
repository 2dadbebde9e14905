<!-- The Cisterns, for a party of level 6 to 11: its monsters, each followed by its moves, its bands and its finds. -->
<rules>
  <theme name="cisterns" base="gaol"
         wall="glazed-wall-1 glazed-wall-1 glazed-wall-2" floor="cistern-floor"
         ceiling="cistern-ceiling" door="bulkhead-door" trim="glazed-trim"
         banner="glazed-wall-spout" grate="cistern-ceiling"
         ambient="#22364c" fog="#0e2430" lantern="#f8dcb0" torch="#a4d468" moon="#5090e8"
         arch="segmental" pillar="round" sconce="cistern-lamp" flames="false" litter="flotsam"
         steps="wet" ambience="cisterns"/>

  <actor name="tide-wheel" symbol="lever" verb="Turn" size="70"/>
  <actor name="well-light" symbol="none" picture="soul-mote" size="14" hover="110" glow="#d0f4ff"/>

  <!-- The toad sets up what the eel finishes. -->
  <monster name="bilge-toad" kin="beast" level="6" experience="18" gold="9" attack="bludgeon" size="86" face="27,47,22"
           text="It holds a hogshead of bilge, and shares it. That does little harm, until something cold or crackling finds you wet. Fire dries it out.">
    <traits hp="145" might="32" wits="29" speed="15" armour="7" ward="10" resist-fire="-50" resist-frost="25"/>
    <move ability="bludgeon"/>
    <move ability="spew-bilge" weight="4"/>
    <move ability="belly-flop" combat="hard" below="50" once="true" urgent="true" cry="The toad leaves the ground."/>
    <drop item="bitterroot" chance="15"/>
  </monster>
  <ability name="spew-bilge" cooldown="1" target="foe-row" far="true" flourish="frost">
    <damage power="30" element="frost"/>
    <inflict status="soaked" turns="3"/>
  </ability>
  <ability name="belly-flop" target="foe-row" flourish="crush"><damage power="110"/></ability>

  <monster name="sluice-eel" kin="beast" level="6" experience="18" gold="9" attack="bite" size="88" face="30,30,19"
           text="Its spark runs through everyone who is wet or ailing, and passes over the rest. Stay dry, or chill it first: there is not much of it.">
    <traits hp="105" might="35" wits="35" speed="13" armour="8" ward="8" resist-storm="75" resist-frost="-50"/>
    <move ability="bite" weight="3"/>
    <move ability="eel-spark" weight="2"/>
    <move ability="eel-spasm" combat="hard" when="dying" once="true" urgent="true" cry="The eel ties itself in a knot."/>
    <drop item="jellied-eel" chance="12"/>
  </monster>
  <ability name="eel-spark" cooldown="1" far="true" flourish="storm">
    <damage power="60" element="storm"/>
    <damage power="35" element="storm" target="foes" when="afflicted"/>
  </ability>
  <ability name="eel-spasm" target="random-foe" far="true" flourish="storm"><damage power="55" hits="3" element="storm"/></ability>

  <monster name="coffer-crab" kin="beast" level="7" experience="24" gold="21" attack="coffer-pinch" size="92" face="54,72,19"
           text="It lives in a strongbox. While its claws are up it answers every blade, so use a spell or a spear, or wait until they drop. The wet iron draws lightning.">
    <traits hp="140" might="40" speed="18" armour="20" ward="5" resist-storm="-50"/>
    <move ability="claws-up" once="true" urgent="true" cry="The lid comes down, and the claws go up."/>
    <move ability="claws-up" every="3" urgent="true"/>
    <move ability="coffer-pinch" weight="2"/>
    <move ability="snip-straps" combat="hard"/>
    <drop item="soldiers-pay" chance="35"/>
  </monster>
  <status name="claws-up" icon="guard" text="Shut in its box, with both claws waiting.">
    <traits counter="100" resist-steel="40"/>
  </status>
  <ability name="coffer-pinch" flourish="claw"><damage/></ability>
  <ability name="claws-up" target="self" flourish="shield"><inflict status="claws-up" turns="1"/></ability>
  <ability name="snip-straps" flourish="claw">
    <damage power="90"/>
    <inflict status="sundered" turns="2"/>
  </ability>

  <monster name="tithe-leech" kin="beast" level="7" experience="24" gold="12" attack="latch-on" size="88" face="22,35,20"
           text="It drinks the meter with the blood, and bites harder every round. Spend your diamonds on it early, before it has them. It shrivels in a flame.">
    <traits hp="150" might="36" speed="10" armour="6" ward="12" resist-fire="-50" resist-shadow="25"/>
    <move ability="latch-on" aim="strongest"/>
    <move ability="leech-brood" combat="hard" below="50" once="true" urgent="true" cry="Both halves go on feeding."/>
    <drop item="salve" chance="15"/>
    <drop item="leech-ring" chance="1"/>
  </monster>
  <ability name="latch-on" flourish="thrust">
    <damage power="65" per="round" bonus="18" drain="50"/>
    <meter amount="-50"/>
  </ability>
  <ability name="leech-brood" target="self" flourish="venom"><summon monster="tithe-leech"/></ability>

  <monster name="drowned-clerk" kin="undead" level="8" experience="32" gold="15" attack="flick-ink" size="104" face="48,29,13"
           text="It stamps its friends’ business urgent, so that they act twice, and strikes out your blessings. It is mostly wet paper: reach it, or silence it.">
    <traits hp="120" wits="42" speed="17" armour="7" ward="15" resist-holy="-50" resist-shadow="50" resist-steel="-15"/>
    <move ability="flick-ink" weight="2"/>
    <move ability="stamp-urgent" when="escorted" weight="4" aim="strongest" cry="“Today, if you please.”"/>
    <move ability="strike-out" combat="easy normal hard"/>
    <move ability="handling-fee" combat="hard" weight="2" aim="back"/>
    <drop item="font-water" chance="12"/>
    <drop item="scholars-gown" chance="2"/>
  </monster>
  <ability name="flick-ink" far="true" flourish="shadow">
    <damage power="75" element="shadow"/>
    <inflict status="blinded" turns="2" chance="25"/>
  </ability>
  <ability name="stamp-urgent" spell="true" cooldown="1" target="ally" flourish="boon"><hasten/></ability>
  <ability name="strike-out" spell="true" cooldown="2" target="foe-row" flourish="hex">
    <dispel/>
    <damage power="45" element="shadow"/>
  </ability>
  <ability name="handling-fee" spell="true" flourish="hex">
    <damage power="70" element="shadow"/>
    <mp amount="-2"/>
  </ability>

  <monster name="drowned-bargeman" kin="undead" level="8" experience="32" gold="15" attack="boathook" size="108" face="48,20,13"
           text="Every hole lets out some water, and he swings the lighter for it. Leave him whole until you can finish him: a sweep only wakes the crew.">
    <traits hp="200" might="41" speed="11" armour="11" ward="10" resist-holy="-25" resist-storm="-25" resist-fire="25"/>
    <move ability="boathook" weight="3"/>
    <move ability="boathook" aim="back"/>
    <move ability="one-more-haul" combat="hard" below="50" once="true" urgent="true" cry="“One more haul, lads.”"/>
    <drop item="soldiers-pay" chance="15"/>
    <drop item="cordial" chance="2"/>
  </monster>
  <ability name="boathook" far="true" flourish="thrust"><damage power="70" per="wound" bonus="12"/></ability>
  <ability name="one-more-haul" quick="true" target="self" flourish="boon"><inflict status="undying" turns="2"/></ability>

  <monster name="weed-wife" kin="thing" level="9" experience="40" gold="20" attack="weed-lash" size="108" face="47,27,12"
           text="She fills one pair of lungs at a time, and that one will drown unless cured. Cut weed grows back, so bring her down in a rush, with fire if you have it.">
    <traits hp="175" might="46" wits="48" speed="16" armour="10" ward="14" regeneration="10" resist-fire="-50" resist-frost="50"/>
    <traits combat="story easy" regeneration="4"/>
    <move ability="weed-lash" weight="2"/>
    <move ability="hold-under" weight="3" cry="“Hush, now. Breathe in.”"/>
    <move ability="weed-tangle" combat="hard"/>
    <drop item="bitterroot" chance="25"/>
    <drop item="moon-dew" chance="3"/>
  </monster>
  <status name="drowning" harmful="true" icon="silence" text="A chest full of water, on dry land.">
    <traits regeneration="-14" silence="true"/>
  </status>
  <ability name="weed-lash" flourish="claw"><damage power="50" hits="2"/></ability>
  <ability name="hold-under" spell="true" cooldown="2" flourish="frost">
    <damage power="35" element="frost"/>
    <inflict status="drowning" turns="4"/>
  </ability>
  <ability name="weed-tangle" cooldown="2" target="foe-row" flourish="venom">
    <damage power="55"/>
    <inflict status="hobbled" turns="2" chance="60"/>
  </ability>

  <monster name="diving-bell" kin="thing" level="10" experience="60" gold="28" attack="bludgeon" size="120" face="47,43,15"
           text="Somebody went down for the pay, and something came up. Spells ring off the bronze and back at the caster, so crack it with steel, and before it tolls.">
    <traits hp="275" might="54" wits="48" speed="7" armour="14" ward="30" reflect="60" resolve="40" resist-steel="-20"/>
    <traits combat="story easy" reflect="30"/>
    <move ability="sunken-toll" every="3" urgent="true" cry="The bell rocks back on its rim."/>
    <move ability="bludgeon" weight="3"/>
    <move ability="take-air" combat="hard" below="50" once="true" urgent="true" cry="Far above, somebody is still pumping."/>
    <drop item="slime-iron" chance="25"/>
    <drop item="divers-boots" chance="4"/>
  </monster>
  <ability name="sunken-toll" winds-up="true" target="foes" far="true" flourish="storm"><damage power="80" element="storm"/></ability>
  <ability name="take-air" quick="true" target="self" flourish="shield"><barrier share="35"/></ability>

  <!-- He hires, then he deducts, then he sinks. Both of his wind-ups punish what was left uncured. -->
  <monster name="drowned-paymaster" title="The Drowned Paymaster" kin="undead" level="11" experience="660" gold="540" attack="bludgeon"
           size="135" face="52,24,12"
           text="He went down with the chest sooner than let go of it. He puts you in arrears and then collects: cure the debt, or guard, or break his count. A prayer is the one coin that he cannot change.">
    <traits hp="2800" might="130" wits="115" speed="17" armour="22" ward="18" resolve="60" resist-holy="-25" resist-storm="-25" resist-frost="50" resist-shadow="50"/>
    <traits combat="story easy" resolve="25"/>
    <traits combat="hard" hp="3000" might="130" wits="115" resolve="70"/>
    <move ability="hire-hands" below="85" once="true" urgent="true" cry="“Double wages for the man who brings me their boots.”"/>
    <move ability="read-deductions" below="65" once="true" urgent="true" cry="“Now. There are certain deductions.”"/>
    <move ability="open-the-seacocks" below="30" once="true" urgent="true" cry="“If I cannot pay it out, nobody shall have it!”"/>
    <move ability="compound-interest" combat="hard" below="15" once="true" urgent="true" cry="“Six years. Compounded.”"/>
    <move ability="small-change" combat="normal hard" urgent="true"/>
    <move ability="go-down-with-it" below="30" every="3" urgent="true" cry="The sea stands up behind him."/>
    <move ability="settle-accounts" below="65" above="30" every="3" urgent="true" cry="He licks his thumb, and turns to the last page."/>
    <move ability="bludgeon" weight="2"/>
    <move ability="swing-the-chest" weight="3"/>
    <move ability="dock-wages" weight="3" aim="back"/>
    <move ability="hire-hands" combat="hard" when="alone" below="45" once="true" weight="4" cry="“Treble wages.”"/>
    <drop item="moon-dew" chance="100"/>
    <drop item="pay-book" chance="100"/>
  </monster>
  <status name="in-arrears" harmful="true" icon="coin" text="It mounts up, and he will collect.">
    <traits regeneration="-3" dealt="-20"/>
  </status>
  <ability name="small-change" quick="true" cooldown="1" target="random-foe" far="true" flourish="arrow"><damage power="30" hits="2"/></ability>
  <ability name="swing-the-chest" target="foe-row" flourish="crush"><damage power="75"/></ability>
  <ability name="dock-wages" far="true" flourish="hex">
    <damage power="70" element="shadow"/>
    <inflict status="in-arrears" turns="5"/>
  </ability>
  <ability name="hire-hands" target="self" flourish="boon">
    <summon monster="drowned-bargeman"/>
    <summon monster="drowned-bargeman"/>
  </ability>
  <ability name="read-deductions" target="foes" far="true" flourish="hex"><inflict status="in-arrears" turns="5"/></ability>
  <ability name="settle-accounts" winds-up="true" target="foes" far="true" flourish="shadow">
    <damage power="55" element="shadow" per="affliction" bonus="45"/>
  </ability>
  <ability name="open-the-seacocks" quick="true" target="foes" far="true" flourish="frost">
    <inflict status="soaked" turns="5"/>
    <cure target="self"/>
  </ability>
  <ability name="go-down-with-it" winds-up="true" target="foes" far="true" flourish="frost"><damage power="85" element="frost"/></ability>
  <ability name="compound-interest" target="foes" far="true" flourish="shadow">
    <damage power="10" element="shadow" per="round" bonus="2"/>
    <meter amount="-100"/>
  </ability>

  <!-- Levels 6 and 7. -->
  <encounter-table name="cisterns-upper">
    <band weight="3" front="sluice-eel bilge-toad sluice-eel"/>
    <band weight="2" front="sluice-eel sluice-eel sluice-eel sluice-eel"/>
    <band weight="2" front="coffer-crab coffer-crab" back="bilge-toad"/>
    <band weight="2" front="tithe-leech bilge-toad tithe-leech"/>
    <band weight="2" front="tithe-leech coffer-crab sluice-eel"/>
    <band weight="1" front="bilge-toad bilge-toad" back="sluice-eel sluice-eel"/>
  </encounter-table>

  <!-- Levels 7 to 9. -->
  <encounter-table name="cisterns-middle">
    <band weight="3" front="drowned-bargeman drowned-bargeman" back="drowned-clerk"/>
    <band weight="2" front="tithe-leech coffer-crab tithe-leech" back="drowned-clerk"/>
    <band weight="2" front="coffer-crab coffer-crab" back="drowned-clerk drowned-clerk"/>
    <band weight="2" front="sluice-eel drowned-bargeman sluice-eel" back="bilge-toad"/>
    <band weight="2" front="sluice-eel weed-wife sluice-eel"/>
    <band weight="1" front="tithe-leech drowned-bargeman drowned-bargeman tithe-leech"/>
  </encounter-table>

  <!-- Levels 9 to 11. -->
  <encounter-table name="cisterns-deep">
    <band weight="3" front="coffer-crab diving-bell coffer-crab"/>
    <band weight="3" front="drowned-bargeman drowned-bargeman drowned-bargeman" back="drowned-clerk"/>
    <band weight="2" front="drowned-bargeman diving-bell" back="bilge-toad drowned-clerk"/>
    <band weight="2" front="weed-wife weed-wife" back="sluice-eel sluice-eel"/>
    <band weight="2" front="tithe-leech drowned-bargeman tithe-leech" back="weed-wife"/>
    <band weight="1" front="diving-bell diving-bell" back="weed-wife"/>
  </encounter-table>

  <item name="jellied-eel" icon="heart" use="jellied-eel" price="50" text="It goes on doing you good for some time, like it or not."/>
  <ability name="jellied-eel" target="ally" use="battle camp" flourish="heal">
    <cure/>
    <heal amount="70"/>
  </ability>

  <item name="divers-boots" title="Diver’s Boots" slot="charm" icon="guard" price="600" text="Soled with lead. Nothing will knock you down, or hurry you.">
    <traits armour="6" resolve="35" speed="-4"/>
  </item>

  <item name="eel-glaive" slot="weapon" kind="spear" icon="spear" attack="thrust" evocation="stir-the-mud" price="520"
        text="Five flat tines, for a fish that will not hold still.">
    <traits might="12" reach="true"/>
  </item>
  <evocation name="stir-the-mud" cost="2" target="foe-row" flourish="thrust" text="Leaves them wet through, for whoever has the lightning.">
    <damage power="105"/>
    <inflict status="soaked" turns="2"/>
  </evocation>

  <item name="pay-book" slot="shield" kind="tome" icon="tome" evocation="pay-day" price="800"
        text="Eleven thousand names, and not one tick.">
    <traits wits="5" faith="3" ward="7"/>
  </item>
  <evocation name="pay-day" cost="3" target="ally-row" flourish="boon" text="It is wonderful what people will do.">
    <meter amount="70"/>
    <inflict status="emboldened" turns="2"/>
  </evocation>

  <item name="quittance" slot="charm" icon="scroll" price="900" text="Paid in full, with forty thumbprints. Those who signed it keep an eye on you.">
    <traits hp-percent="10" resist-shadow="30" resist-frost="30"/>
  </item>

  <item name="murrans-cup" title="Murran’s Cup" slot="charm" icon="potion" evocation="second-cup" price="1500"
        text="Horn, on a yard of chain. It is always about half full.">
    <traits ward="4"/>
  </item>
  <evocation name="second-cup" cost="4" target="allies" flourish="heal" text="The first was the well’s. This one goes round.">
    <heal share="20"/>
    <mp amount="2"/>
  </evocation>
</rules>
