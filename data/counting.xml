<!-- The Counting House, for a party of level 26 to 30: its look, its monsters, Bal, and what is found only there. -->
<rules>
  <theme name="counting" base="gaol" steps="marble" ambience="counting"
         wall="counting-marble counting-marble counting-marble counting-pigeonholes" banner="counting-eye"
         floor="counting-chequer" ceiling="counting-coffers" grate="counting-coffers" door="counting-door" trim="counting-trim"
         arch="pointed" pillar="round" sconce="candelabrum" flames="false" litter="spilt-accounts"
         ambient="#445650" fog="#122622" lantern="#ffe0b0" torch="#ffc878" moon="#5fe8d0"/>

  <!-- The House's loans are real: they heal and hearten. What hurts is being in debt when it collects. -->
  <status name="in-debt" title="In Debt" harmful="true" icon="coin" text="It will be called in. A cure settles it.">
    <traits taken="10"/>
  </status>
  <status name="tied-in-tape" harmful="true" fragile="true" icon="slow" text="Held in triplicate. Any wound cuts it.">
    <traits stupor="100"/>
  </status>
  <status name="witnessed" undying="true" icon="scroll" text="Certified to be alive, whatever happens next."/>
  <status name="closed-book" icon="tome" text="Nothing but boards and brass to hit.">
    <traits taken="-75" thorns="25"/>
  </status>
  <status name="open-book" title="An Open Book" harmful="true" icon="tome" text="All its soft pages are showing.">
    <traits taken="60"/>
  </status>
  <status name="ravenous" icon="blood" text="Whatever it breaks, it eats.">
    <traits dealt="15" drain="25" taken="15"/>
  </status>

  <monster name="bailiff" kin="undead" level="26" experience="232" gold="155" attack="bludgeon" size="118" face="45,31,11"
           text="He takes away whatever you were saving: blessings, barriers, diamonds. Spend them before he knocks. His chain of office draws lightning.">
    <traits hp="970" might="188" speed="28" armour="46" ward="30" resist-storm="-50" resist-shadow="25"/>
    <move ability="bludgeon" weight="2"/>
    <move ability="distrain" weight="3" aim="strongest" cry="“I’ll have that.”"/>
    <move ability="evict" combat="hard" every="3" urgent="true" cry="The bailiff knocks three times."/>
    <drop item="cordial" chance="5"/>
    <drop item="tipstaff" chance="2"/>
  </monster>
  <ability name="distrain" flourish="crush">
    <dispel/>
    <damage power="90"/>
    <meter amount="-100"/>
  </ability>
  <ability name="evict" winds-up="true" target="foe-row" flourish="crush">
    <dispel/>
    <damage power="140"/>
  </ability>

  <monster name="wax-notary" kin="thing" level="26" experience="218" gold="160" attack="smoulder" size="108" face="46,30,13"
           text="It certifies that its colleagues are alive, and so they survive the blow that kills them. Melt it first, or strike twice.">
    <traits hp="650" wits="179" faith="168" speed="40" armour="26" ward="44" resist-fire="-75" resist-frost="50"/>
    <move ability="bear-witness" when="escorted" weight="3" aim="weakest" cry="“Alive, in my presence, this day.”"/>
    <move ability="seal-the-lips" weight="2" aim="back"/>
    <move ability="smoulder"/>
    <move ability="witness-all" combat="hard" when="escorted" once="true" urgent="true" cry="“We, the undersigned.”"/>
    <drop item="bitterroot" chance="20"/>
    <drop item="moon-dew" chance="4"/>
  </monster>
  <ability name="bear-witness" spell="true" cooldown="1" target="ally" flourish="boon">
    <inflict status="witnessed"/>
    <barrier power="60"/>
  </ability>
  <ability name="witness-all" spell="true" target="allies" flourish="boon"><inflict status="witnessed"/></ability>
  <ability name="seal-the-lips" spell="true" flourish="fire">
    <damage power="85" element="fire"/>
    <inflict status="silenced" turns="2" chance="60"/>
  </ability>

  <monster name="flight-of-writs" kin="thing" level="26" experience="188" gold="99" attack="paper-cuts" size="100" face="50,45,15"
           text="Its edges slip through any armour. In the third round it serves a final demand on everyone, and is gone with your reward. Paper burns.">
    <traits hp="540" might="168" speed="48" armour="14" ward="24" dodge="25" resist-fire="-75" resist-storm="25"/>
    <traits combat="story easy" dodge="10"/>
    <move ability="final-demand" every="3" urgent="true" cry="The writs turn red."/>
    <move ability="paper-cuts" weight="3"/>
    <move ability="serve-notice" combat="hard" weight="2" aim="weakest"/>
    <drop item="homing-chalk" chance="8"/>
  </monster>
  <ability name="paper-cuts" target="random-foe" far="true"><damage power="16" hits="4" pierce="100"/></ability>
  <ability name="serve-notice" far="true">
    <damage power="50" pierce="100"/>
    <inflict status="marked" turns="2"/>
  </ability>
  <ability name="final-demand" winds-up="true" target="foes" far="true">
    <damage power="55" pierce="100"/>
    <escape target="self"/>
  </ability>

  <monster name="compound-interest" kin="thing" level="27" experience="174" gold="200" attack="accrue" size="92" face="49,66,24"
           text="A very small sum, at first. It bites harder every round, and left alone it has young. Pay it off early; frost makes the coins brittle.">
    <traits hp="620" might="174" speed="33" armour="44" ward="30" resist-frost="-50" resist-fire="25"/>
    <move ability="earn-interest" every="3" once="true" urgent="true" cry="The interest earns interest."/>
    <move ability="accrue"/>
    <move ability="penalty-rate" combat="hard" below="50" once="true" urgent="true"/>
    <drop item="soldiers-pay" chance="50"/>
  </monster>
  <ability name="accrue" flourish="claw"><damage power="45" per="round" bonus="25"/></ability>
  <ability name="earn-interest" target="self" flourish="boon"><summon monster="compound-interest"/></ability>
  <ability name="penalty-rate" quick="true" target="self" flourish="boon"><inflict status="hasted"/></ability>

  <monster name="red-tape" kin="thing" level="27" experience="246" gold="125" attack="tape-lash" size="105" face="42,17,17"
           text="It ties up whoever has most to do, and refers spells back to the sender. There is only one way with it: cut it.">
    <traits hp="890" might="185" speed="37" armour="24" ward="60" reflect="50" resist-steel="-40"/>
    <traits combat="story easy" reflect="25"/>
    <move ability="tape-lash" weight="2"/>
    <move ability="tie-up" weight="2" aim="strongest"/>
    <move ability="in-triplicate" combat="hard" weight="2"/>
    <drop item="hartshorn" chance="4"/>
  </monster>
  <ability name="tape-lash" far="true"><damage/></ability>
  <ability name="tie-up" cooldown="3" far="true" flourish="hex">
    <damage power="60"/>
    <inflict status="tied-in-tape" turns="2" chance="70"/>
  </ability>
  <ability name="in-triplicate" cooldown="2" far="true"><damage power="50" hits="3"/></ability>

  <monster name="hungry-ledger" kin="thing" level="28" experience="276" gold="170" attack="bite" size="88" face="48,42,32"
           text="Shut, it is all boards and brass, and barks the knuckles. It has to open to bite: keep your best for then.">
    <traits hp="950" might="204" speed="60" armour="40" ward="38" resist-fire="-25"/>
    <move ability="close-the-books" every="2" urgent="true" cry="The ledger claps shut."/>
    <move ability="enter-in-red" weight="2"/>
    <move ability="eat-your-words" combat="hard" aim="back"/>
    <drop item="moon-dew" chance="6"/>
  </monster>
  <ability name="close-the-books" target="self" flourish="shield">
    <cure status="open-book"/>
    <inflict status="closed-book" turns="2"/>
  </ability>
  <ability name="enter-in-red" flourish="claw">
    <cure status="closed-book" target="self"/>
    <damage power="160"/>
    <inflict status="open-book" turns="2" target="self"/>
  </ability>
  <ability name="eat-your-words" base="enter-in-red" adds="true" far="true"><mp amount="-4"/></ability>

  <monster name="angel-of-debt" kin="thing" level="29" experience="334" gold="235" attack="gilded-sickle" size="128" face="49,31,10"
           text="It gives freely, smiling, and then it collects from all who are afflicted. Cure the debt and keep the gift. Shadow tarnishes it.">
    <traits hp="1110" might="193" faith="196" speed="38" armour="42" ward="44" resist-holy="75" resist-shadow="-50"/>
    <move ability="collect" every="3" urgent="true" cry="The angel holds out its bowl."/>
    <move ability="kindly-loan" weight="3" cry="“Take it. Pay when you can.”"/>
    <move ability="gilded-sickle" weight="2"/>
    <move ability="collect" combat="hard" below="30" once="true" urgent="true" cry="“Early repayment.”"/>
    <drop item="font-water" chance="25"/>
    <drop item="gods-tear" chance="1"/>
  </monster>
  <ability name="gilded-sickle"><damage power="110"/></ability>
  <ability name="kindly-loan" cooldown="2" target="foe-row" far="true" flourish="heal">
    <heal share="10"/>
    <inflict status="emboldened" turns="2"/>
    <inflict status="in-debt" turns="5"/>
  </ability>
  <ability name="collect" winds-up="true" target="foes" far="true" flourish="holy">
    <damage power="35" element="holy" per="affliction" bonus="85"/>
    <cure status="in-debt"/>
  </ability>

  <monster name="auditor" kin="undead" level="29" experience="319" gold="205" attack="gloom" size="116" face="39,30,13"
           text="It cannot abide a clean account, and falls hardest on whoever is unhurt. It cannot be singled out while it has staff. It has never faced anything holy.">
    <traits hp="760" wits="202" speed="42" armour="30" ward="46" hidden="true" resist-holy="-50" resist-shadow="75"/>
    <move ability="find-a-discrepancy" weight="3" aim="strongest"/>
    <move ability="general-audit" weight="2" cry="“Books open, all of you.”"/>
    <move ability="write-off" combat="hard" weight="2" aim="weakest"/>
    <drop item="forge-ember" chance="10"/>
    <drop item="red-quill" chance="2"/>
  </monster>
  <ability name="find-a-discrepancy" spell="true" flourish="shadow">
    <damage share="25" element="shadow" when="unhurt"/>
    <damage power="70" element="shadow"/>
  </ability>
  <ability name="general-audit" spell="true" cooldown="2" target="foes" flourish="shadow">
    <damage share="15" element="shadow" when="unhurt"/>
    <damage power="20" element="shadow"/>
  </ability>
  <ability name="write-off" spell="true" cooldown="2" flourish="shadow">
    <damage power="80" element="shadow" when="dying"/>
    <damage power="70" element="shadow"/>
  </ability>

  <!-- The lender, above 66; the miser, down to 33; then the famine. He has two actions in every round. -->
  <monster name="bal" kin="thing" level="32" experience="4650" gold="1" attack="bludgeon" size="170" face="48,31,19"
           text="First he lends: cure the debt before he calls it in. Then he hoards: strip his barrier and pay off the interest. Last he eats: when the mouth opens, break the stroke or brace. He cannot bear a gift freely given, and so holy things burn him.">
    <traits hp="20500" might="385" wits="367" faith="357" speed="40" armour="56" ward="54" resolve="75" resist-holy="-25" resist-shadow="50"/>
    <traits combat="story easy" resolve="40"/>
    <traits combat="hard" hp="21100" might="385" wits="367" resolve="85"/>
    <move ability="easy-terms" once="true" urgent="true" cry="“You look tired. Let me advance you something.”"/>
    <move ability="call-the-hoard" below="66" once="true" urgent="true" cry="“Mine. You are mine. I have the paper!”"/>
    <move ability="break-the-fast" below="33" once="true" urgent="true" cry="“Six years. Six years, and not a crumb.”"/>
    <move ability="bankruptcy" combat="hard" below="12" once="true" urgent="true" cry="“If I fail, everything fails with me.”"/>
    <move ability="lesser-hands" combat="normal hard" urgent="true"/>
    <move ability="call-it-in" above="33" every="3" urgent="true" cry="“It falls due.”"/>
    <move ability="swallow-all" below="33" every="3" urgent="true" cry="Bal’s mouth opens, and goes on opening."/>
    <move ability="easy-terms" above="33" weight="4" cry="“A little more? Sign here.”"/>
    <move ability="rake-in" weight="3"/>
    <move ability="count-heads" below="66" weight="3" cry="“One. Two. Three. Four. Five. Six.”"/>
    <move ability="sit-on-it" below="66" above="33" weight="2"/>
    <move ability="bite-the-coin" below="33" weight="3" aim="strongest"/>
    <move ability="repossess" combat="hard" weight="2" cry="“And who do you suppose paid for those?”"/>
    <drop item="gods-tear"/>
  </monster>
  <ability name="lesser-hands" quick="true" cooldown="1" far="true" flourish="claw"><damage power="70"/></ability>
  <ability name="easy-terms" cooldown="4" target="foes" far="true" flourish="heal">
    <heal share="12"/>
    <inflict status="emboldened" turns="2"/>
    <inflict status="in-debt" turns="6"/>
  </ability>
  <ability name="call-it-in" winds-up="true" target="foes" far="true" flourish="shadow">
    <damage power="50" element="shadow" per="affliction" bonus="70"/>
    <cure status="in-debt"/>
  </ability>
  <ability name="rake-in" target="foe-row" flourish="claw"><damage power="85"/></ability>
  <ability name="call-the-hoard" target="self" flourish="boon">
    <summon monster="compound-interest"/>
    <summon monster="compound-interest"/>
    <barrier power="300"/>
  </ability>
  <ability name="sit-on-it" cooldown="3" target="self" flourish="shield"><barrier power="300"/></ability>
  <ability name="count-heads" cooldown="1" target="random-foe" far="true" flourish="thrust"><damage power="45" hits="6"/></ability>
  <ability name="break-the-fast" quick="true" target="self" flourish="shadow">
    <cure/>
    <inflict status="ravenous" turns="99"/>
  </ability>
  <ability name="bite-the-coin" far="true" flourish="claw"><damage power="140"/></ability>
  <ability name="swallow-all" winds-up="true" target="foes" far="true" flourish="shadow"><damage power="115" element="shadow"/></ability>
  <ability name="repossess" cooldown="3" target="foes" far="true" flourish="hex">
    <dispel/>
    <meter amount="-75"/>
  </ability>
  <ability name="bankruptcy" target="foes" far="true" flourish="shadow">
    <damage share="30" element="shadow"/>
    <mp amount="-10"/>
  </ability>

  <!-- Level 26. -->
  <encounter-table name="counting-upper">
    <band weight="3" front="bailiff bailiff" back="wax-notary"/>
    <band weight="2" front="flight-of-writs flight-of-writs flight-of-writs flight-of-writs"/>
    <band weight="3" front="bailiff red-tape" back="flight-of-writs flight-of-writs"/>
    <band weight="2" front="compound-interest bailiff compound-interest"/>
    <band weight="2" front="red-tape red-tape" back="wax-notary flight-of-writs"/>
    <band weight="1" front="compound-interest compound-interest compound-interest" back="wax-notary"/>
  </encounter-table>

  <!-- Levels 27 and 28. -->
  <encounter-table name="counting-middle">
    <band weight="3" front="hungry-ledger hungry-ledger" back="flight-of-writs flight-of-writs"/>
    <band weight="3" front="red-tape hungry-ledger red-tape" back="wax-notary"/>
    <band weight="2" front="hungry-ledger hungry-ledger" back="compound-interest compound-interest"/>
    <band weight="2" front="bailiff bailiff" back="auditor wax-notary"/>
    <band weight="2" front="red-tape angel-of-debt red-tape"/>
    <band weight="1" front="flight-of-writs flight-of-writs flight-of-writs flight-of-writs" back="auditor"/>
  </encounter-table>

  <!-- Levels 29 and 30. -->
  <encounter-table name="counting-deep">
    <band weight="3" front="bailiff angel-of-debt bailiff" back="wax-notary"/>
    <band weight="2" front="angel-of-debt angel-of-debt" back="auditor"/>
    <band weight="3" front="hungry-ledger red-tape hungry-ledger" back="auditor"/>
    <band weight="2" front="compound-interest angel-of-debt compound-interest" back="wax-notary"/>
    <band weight="2" front="bailiff hungry-ledger" back="flight-of-writs auditor flight-of-writs"/>
  </encounter-table>

  <item name="tipstaff" title="Bailiff’s Knocker" slot="weapon" kind="mace" icon="mace" attack="bludgeon" evocation="share-the-takings" price="5400"
        text="Every door in the world has a dent that fits it.">
    <traits might="38" faith="12" pierce="30"/>
  </item>
  <evocation name="share-the-takings" cost="3" flourish="crush" text="Takes all that the foe has put by, and shares it out.">
    <dispel/>
    <damage power="240"/>
    <barrier power="35" stat="might" target="allies"/>
  </evocation>

  <item name="red-quill" slot="weapon" kind="wand" icon="feather" attack="smoulder" evocation="rule-through" price="5400"
        text="It has never needed dipping.">
    <traits wits="35"/>
  </item>
  <evocation name="rule-through" cost="2" far="true" flourish="fire" text="One ruled line, through whatever it was about to do.">
    <damage power="190" element="fire"/>
    <interrupt/>
  </evocation>

  <!-- The widow's quest gives one of these two. -->
  <item name="first-ticket" title="Ticket Number One" slot="charm" icon="scroll" price="4000"
        text="Soft as cloth with holding. Its bearer is next.">
    <traits speed="18" meter="25"/>
  </item>
  <item name="jar-of-davy" title="Jar of Davy" slot="charm" icon="potion" price="4000"
        text="Nineteen years of somebody else’s son. It is hard to lie down while you carry it.">
    <traits hp-percent="20" resolve="35"/>
  </item>

  <item name="odas-thread" title="Oda’s Thread" slot="charm" icon="ring" evocation="as-you-were" price="6000"
        text="Tied round a finger, so as not to forget.">
    <traits ward="12" resolve="20"/>
  </item>
  <evocation name="as-you-were" cost="4" target="allies" flourish="holy" text="She remembers each of them on a better day.">
    <cure/>
    <heal share="30" when="hurt"/>
    <heal share="20"/>
  </evocation>
</rules>
