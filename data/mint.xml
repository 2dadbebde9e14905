<!-- The Mint: its look, the things that move in it, its monsters and what is found only there. -->
<rules>
  <!-- The ambient light is strong and the stone dark, so that what is painted bright seems to glow. -->
  <theme name="mint" steps="metal" ambience="mint"
         wall="mint-basalt mint-basalt mint-firebrick" floor="mint-plate mint-plate mint-grating"
         ceiling="mint-firebrick" door="mint-door" trim="mint-trim" banner="mint-furnace" grate=""
         ambient="#907470" fog="#301416" lantern="#90a8d0" torch="#ff7830" moon="#6c9ce0"
         arch="corbel" pillar="buttress" sconce="mint-cresset" litter="mint-coins"/>
  <!-- In the Crucible every furnace mouth answers a throw, so none may be there by chance. -->
  <theme name="mint-crucible" base="mint" banner=""/>

  <actor name="mint-brazier" title="Brazier" base="brazier" spawns="mint-fireball"/>
  <actor name="mint-fireball" title="Fireball" base="fireball" damage="20"/>
  <actor name="mint-bouncing-fire" title="Bouncing Fire" base="bouncing-fire" damage="20"/>
  <!-- What the Crucible sends back for a throw. It is a kind apart, so that a script can tell it from other fire. -->
  <actor name="mint-interest" title="Fire" base="mint-fireball" speed="2" size="48"/>
  <!-- Of the pots' category only so that the boomerang hits it. -->
  <actor name="mint-target" symbol="landmark" is="pot" picture="mint-weight"/>
  <actor name="mint-hot-target" base="mint-target" glow="#ff7a26"/>
  <actor name="mint-clipping" symbol="none" title="Clipping" verb="Take" picture="soul-mote" size="22" hover="20" glow="#5fe8d0"/>

  <monster name="mint-stoker" title="Stoker" kin="undead" level="22" experience="189" gold="68" attack="bludgeon" size="108" face="43,21,12"
           text="Burnt to a cinder six years ago, and it has not missed a shift. Whatever it shovels coal into hits far harder: drop it first, or dispel the heat.">
    <traits hp="700" might="135" wits="122" speed="27" armour="28" ward="28" resist-fire="75" resist-holy="-50"/>
    <move ability="shovel-coal" when="escorted" weight="2" aim="strongest"/>
    <move ability="bludgeon" weight="2"/>
    <move ability="fling-cinders"/>
    <move ability="full-draught" combat="hard" below="40" once="true" urgent="true" cry="The stoker empties its own chest into the others."/>
    <drop item="forge-ember" chance="8"/>
    <drop item="stokers-apron" chance="2"/>
  </monster>
  <status name="stoked" icon="fire" text="Roaring like a flue.">
    <traits dealt="50" speed-percent="30"/>
  </status>
  <ability name="shovel-coal" cooldown="1" target="ally" flourish="fire"><inflict status="stoked" turns="3"/></ability>
  <ability name="fling-cinders" target="foe-row" far="true" flourish="fire"><damage power="50" element="fire"/></ability>
  <ability name="full-draught" target="allies" flourish="fire">
    <inflict status="stoked" turns="2"/>
    <sacrifice share="100" target="self"/>
  </ability>

  <monster name="small-change" kin="thing" level="22" experience="189" gold="110" attack="pelt-with-pence" size="105" face="48,27,20"
           text="A few pence at first, and more with every round that it is left to mount up. Blades go between the coins; lightning goes through them all.">
    <traits hp="530" might="132" speed="36" armour="26" ward="22" dodge="30" resist-storm="-75" resist-fire="25"/>
    <traits combat="story easy" dodge="10"/>
    <move ability="pelt-with-pence"/>
    <move ability="compound" combat="hard" every="3" once="true" urgent="true" cry="The heap pays a dividend."/>
    <drop item="prayer-penny" chance="20"/>
  </monster>
  <ability name="pelt-with-pence" target="random-foe" far="true" flourish="arrow">
    <damage power="22" per="round" bonus="14" hits="3"/>
  </ability>
  <ability name="compound" target="self" flourish="boon"><summon monster="small-change"/></ability>

  <monster name="flue-salamander" title="Salamander" kin="beast" level="23" experience="206" gold="65" attack="bite" size="105" face="27,45,16"
           text="It likes its meat cooked. First it sets someone alight, and then it bites deeper for all that ails them: put the fire out, or put frost on the beast.">
    <traits hp="690" might="140" wits="135" speed="33" armour="28" ward="32" regeneration="5" resist-fire="100" resist-frost="-75"/>
    <move ability="spit-embers" once="true" urgent="true"/>
    <move ability="spit-embers"/>
    <move ability="eat-it-hot" weight="3" aim="weakest"/>
    <move ability="walk-out-of-its-skin" combat="hard" when="afflicted" once="true" urgent="true" cry="The salamander walks out of its skin."/>
    <drop item="cordial" chance="4"/>
  </monster>
  <ability name="spit-embers" cooldown="2" target="foe-row" flourish="fire">
    <damage power="30" element="fire"/>
    <inflict status="burning" chance="55"/>
  </ability>
  <ability name="eat-it-hot" flourish="claw"><damage power="75" per="affliction" bonus="45"/></ability>
  <ability name="walk-out-of-its-skin" quick="true" target="self" flourish="heal">
    <cure/>
    <heal share="20"/>
  </ability>

  <monster name="coin-clipper" title="Clipper" kin="folk" level="22" experience="189" gold="98" attack="thrust" size="88" face="60,43,16"
           text="It takes a sliver off whatever passes, and evocation is what it likes best. Spend your diamonds before it does. It is all ears, and cannot bear thunder.">
    <traits hp="520" might="132" speed="42" armour="24" ward="30" reach="true" resist-storm="-25" resist-shadow="-50"/>
    <move ability="clip-the-edge" weight="3" aim="back"/>
    <move ability="thrust"/>
    <move ability="sweat-the-bag" combat="hard" every="3" urgent="true" cry="The shears go along the whole line."/>
    <drop item="prayer-penny" chance="25"/>
    <drop item="moon-dew" chance="3"/>
  </monster>
  <ability name="clip-the-edge" flourish="slash">
    <damage power="70"/>
    <meter amount="-100"/>
  </ability>
  <ability name="sweat-the-bag" target="foes" far="true" flourish="slash">
    <damage power="30"/>
    <meter amount="-50"/>
  </ability>

  <monster name="beam-warden" kin="thing" level="23" experience="212" gold="78" attack="bludgeon" size="128" face="47,24,10"
           text="It gives back what it is given. With the iron pan down it answers every blow, and with the glass pan down it returns spells. Look before you strike.">
    <traits hp="730" might="140" speed="40" armour="34" ward="34" resolve="30" resist-shadow="-25" resist-frost="-25"/>
    <move ability="lower-glass-pan" every="2" urgent="true"/>
    <move ability="lower-iron-pan" urgent="true"/>
    <move ability="bludgeon" weight="3"/>
    <move ability="level-the-pans" combat="hard" aim="strongest"/>
    <drop item="thunder-egg" chance="8"/>
  </monster>
  <status name="iron-pan" icon="sword" text="A blow for a blow.">
    <traits counter="75"/>
  </status>
  <status name="glass-pan" icon="mirror" text="A spell for a spell.">
    <traits reflect="75"/>
  </status>
  <ability name="lower-iron-pan" quick="true" cooldown="1" target="self" flourish="shield">
    <cure status="glass-pan"/>
    <inflict status="iron-pan" turns="2"/>
  </ability>
  <ability name="lower-glass-pan" quick="true" cooldown="1" target="self" flourish="shield">
    <cure status="iron-pan"/>
    <inflict status="glass-pan" turns="2"/>
  </ability>
  <ability name="level-the-pans" far="true" flourish="crush">
    <dispel/>
    <damage share="30"/>
  </ability>

  <monster name="bad-penny" kin="thing" level="24" experience="224" gold="1" attack="bite" size="84" face="48,45,24"
           text="It always turns up. One great blow only sets it spinning, and it bites the harder for being nearly spent. Follow up at once, or dispel its luck.">
    <traits hp="475" might="143" speed="38" armour="40" ward="30" resist-holy="-50" resist-fire="-25"/>
    <move ability="turn-up-again" urgent="true"/>
    <move ability="milled-edge" weight="3"/>
    <move ability="pass-it-on" combat="hard"/>
    <drop item="hartshorn" chance="4"/>
  </monster>
  <ability name="turn-up-again" quick="true" cooldown="3" target="self" flourish="boon"><inflict status="undying" turns="4"/></ability>
  <ability name="milled-edge" flourish="slash"><damage power="80" per="wound" bonus="9"/></ability>
  <ability name="pass-it-on" far="true" flourish="hex">
    <damage power="70"/>
    <inflict status="cursed" turns="30" chance="60"/>
  </ability>

  <monster name="drop-hammer" kin="thing" level="24" experience="255" gold="88" attack="bludgeon" size="135" face="42,42,19"
           text="A coin press with legs. It sets one of you on the die, where every monster will aim, and then it comes down. That one should guard, or be cured.">
    <traits hp="950" might="159" speed="16" armour="46" ward="22" resolve="40" resist-storm="-50" resist-fire="25"/>
    <move ability="strike-the-blank" every="2" urgent="true" cry="The ram comes down."/>
    <move ability="set-on-the-die" urgent="true"/>
    <move ability="bludgeon"/>
    <move ability="double-strike" combat="hard" below="50" weight="3"/>
    <drop item="prayer-penny" chance="30"/>
  </monster>
  <status name="on-the-die" harmful="true" icon="target" text="Square under the ram, where nothing can miss.">
    <traits taunt="1000" taken="30" dodge="-100"/>
  </status>
  <ability name="set-on-the-die" cooldown="3" flourish="hex">
    <damage power="40"/>
    <inflict status="on-the-die" turns="2"/>
  </ability>
  <ability name="strike-the-blank" flourish="crush"><damage power="150"/></ability>
  <ability name="double-strike" flourish="crush"><damage power="70" hits="2"/></ability>

  <monster name="spilt-pour" kin="thing" level="25" experience="255" gold="105" attack="ladle-out" size="118" face="46,27,16"
           text="Gold that got out of the mould. While it runs it scalds whoever strikes from close by, so use reach or frost. Half spent, it sets: then spells slide off, and steel cracks it.">
    <traits hp="840" might="146" wits="151" speed="22" armour="34" ward="30" thorns="35" resist-fire="100" resist-frost="-50"/>
    <traits combat="story easy" thorns="15"/>
    <move ability="set-solid" below="50" once="true" urgent="true" cry="A skin dulls over it, and it rings."/>
    <move ability="ladle-out" above="50" weight="2"/>
    <move ability="boil-over" above="50"/>
    <move ability="bludgeon" below="50"/>
    <move ability="shatter-the-cast" combat="hard" below="15" once="true" urgent="true" cry="Cracks of light run all over it."/>
    <drop item="prayer-penny" chance="35"/>
    <drop item="forge-ember" chance="6"/>
  </monster>
  <status name="set-solid" icon="mail" text="Cold, hard and brittle.">
    <traits thorns="-35" resist-steel="-50" resist-frost="100" resist-storm="50" resist-holy="50" resist-shadow="50"/>
  </status>
  <ability name="ladle-out" far="true" flourish="fire"><damage power="95" element="fire"/></ability>
  <ability name="boil-over" cooldown="2" target="foe-row" flourish="fire"><damage power="65" element="fire"/></ability>
  <ability name="set-solid" quick="true" target="self" flourish="shield"><inflict status="set-solid" turns="99"/></ability>
  <ability name="shatter-the-cast" target="foes" far="true" flourish="crush">
    <damage power="55"/>
    <sacrifice share="100" target="self"/>
  </ability>

  <!-- Three trials, as of any doubtful coin: by touch, by acid and by fire. The last two punish afflictions left uncured. -->
  <monster name="assayer" title="The Assayer" kin="thing" level="26" experience="3510" gold="2450" attack="bludgeon" size="145" face="47,25,12"
           text="It has tried everything that came to Bal, and passed very little. It tries by touch, by acid and by fire, and each flaw that it finds makes the next trial worse: cure them, and brace for the cupel. Frost cracks its glass.">
    <traits hp="13500" might="344" wits="335" speed="36" armour="44" ward="40" resolve="65" resist-fire="60" resist-frost="-25" resist-shadow="25"/>
    <traits combat="story easy" resolve="30"/>
    <traits combat="hard" hp="14850" might="358" wits="348" resolve="75"/>
    <move ability="touchstone-scratch" once="true" urgent="true" aim="strongest" cry="“First, by touch. Hold still.”"/>
    <move ability="call-for-witness" below="85" once="true" urgent="true" cry="“Irregular. I shall want a witness.”"/>
    <move ability="aqua-fortis" below="66" once="true" urgent="true" cry="“Plated, I suspect. Second, by acid.”"/>
    <move ability="open-the-muffle" below="33" once="true" urgent="true" cry="“Nothing is sound right through. Third, by fire!”"/>
    <move ability="condemn-the-batch" combat="hard" below="12" once="true" urgent="true" cry="“Then the standard is wrong. Condemn the batch.”"/>
    <move ability="touchstone-scratch" combat="normal hard" urgent="true" aim="strongest"/>
    <move ability="cupellation" below="33" every="2" urgent="true" cry="The door in its chest goes from red to white."/>
    <move ability="aqua-fortis" below="66" above="33" every="3" urgent="true"/>
    <move ability="ring-on-the-counter" weight="3"/>
    <move ability="find-the-flaw" weight="3"/>
    <move ability="take-a-sample" combat="hard" weight="2" aim="back"/>
    <drop item="moon-dew" chance="100"/>
    <drop item="assayers-touchstone" chance="100"/>
  </monster>
  <status name="found-wanting" harmful="true" icon="target" text="The scratch shows base metal.">
    <traits taken="20"/>
  </status>
  <ability name="touchstone-scratch" quick="true" cooldown="1" far="true" flourish="claw">
    <damage power="55"/>
    <inflict status="found-wanting"/>
  </ability>
  <ability name="ring-on-the-counter" target="foe-row" flourish="crush"><damage power="80"/></ability>
  <ability name="find-the-flaw" far="true" flourish="thrust"><damage power="95" per="affliction" bonus="30"/></ability>
  <ability name="call-for-witness" quick="true" target="self" flourish="boon"><summon monster="beam-warden"/></ability>
  <ability name="aqua-fortis" target="foes" far="true" flourish="venom">
    <dispel/>
    <damage power="45" element="shadow"/>
    <inflict status="sundered" chance="70"/>
  </ability>
  <ability name="open-the-muffle" target="self" flourish="fire">
    <cure/>
    <summon monster="flue-salamander"/>
  </ability>
  <ability name="cupellation" winds-up="true" target="foes" far="true" flourish="fire">
    <damage power="105" element="fire" per="affliction" bonus="25"/>
  </ability>
  <ability name="take-a-sample" far="true" flourish="slash">
    <damage power="80" drain="100"/>
    <meter amount="-200"/>
  </ability>
  <ability name="condemn-the-batch" target="foes" far="true" flourish="fire">
    <damage share="25" element="fire"/>
    <inflict status="burning"/>
  </ability>

  <encounter-table name="mint-upper">
    <band weight="2" front="small-change small-change" back="coin-clipper"/>
    <band weight="2" front="flue-salamander mint-stoker flue-salamander"/>
    <band weight="2" front="beam-warden mint-stoker" back="coin-clipper"/>
    <band front="small-change beam-warden small-change"/>
    <band front="mint-stoker small-change" back="coin-clipper coin-clipper"/>
  </encounter-table>
  <encounter-table name="mint-middle">
    <band weight="2" front="bad-penny drop-hammer bad-penny"/>
    <band weight="2" front="drop-hammer flue-salamander" back="mint-stoker coin-clipper"/>
    <band weight="2" front="beam-warden bad-penny" back="small-change small-change"/>
    <band front="bad-penny bad-penny bad-penny" back="coin-clipper"/>
    <band front="flue-salamander flue-salamander" back="mint-stoker small-change"/>
  </encounter-table>
  <encounter-table name="mint-deep">
    <band weight="2" front="flue-salamander spilt-pour flue-salamander" back="mint-stoker"/>
    <band weight="2" front="spilt-pour beam-warden" back="small-change coin-clipper"/>
    <band weight="2" front="drop-hammer bad-penny flue-salamander" back="mint-stoker"/>
    <band front="spilt-pour spilt-pour" back="mint-stoker mint-stoker"/>
    <band front="bad-penny drop-hammer bad-penny" back="small-change coin-clipper"/>
  </encounter-table>

  <item name="gavras-hammer" title="Gavra’s Hammer" slot="weapon" kind="mace" icon="mace" attack="bludgeon" evocation="temper-and-quench" price="5200"
        text="A gift. She was particular about the word.">
    <traits might="37" pierce="35" resist-fire="25"/>
  </item>
  <evocation name="temper-and-quench" cost="3" flourish="fire" text="The foe is the anvil. What is being made is the rest of you.">
    <damage power="70" hits="3"/>
    <cure status="burning" target="allies"/>
    <inflict status="tempered" target="allies"/>
  </evocation>
  <status name="tempered" icon="mail" text="Been through the fire, and the better for it.">
    <traits armour-percent="40" resist-fire="40" pierce="20"/>
  </status>
  <item name="assayers-touchstone" title="Assayer’s Touchstone" slot="shield" kind="tome" icon="gem" evocation="try-by-touch" price="4000"
        text="A black slate, streaked with everything that ever claimed to be gold.">
    <traits wits="9" faith="6" ward="14"/>
  </item>
  <evocation name="try-by-touch" cost="2" quick="true" far="true" flourish="hex" text="One scratch, and everyone can see what it is made of.">
    <study/>
    <dispel/>
    <inflict status="found-wanting" turns="4"/>
  </evocation>
  <item name="stokers-apron" title="Stoker’s Apron" slot="armour" kind="leather" icon="leather" price="3000"
        text="It came through without a mark. The stoker did not.">
    <traits armour="29" ward="16" resist-fire="45"/>
  </item>
  <!-- The two ends of one prayer: a party gets one or the other. -->
  <item name="mothers-crown" title="Mother’s Crown" slot="charm" icon="coin" price="9000"
        text="The heaviest coin ever struck. It is warm, and it says nothing.">
    <traits dealt="15" plunder="40"/>
  </item>
  <item name="come-home" slot="charm" icon="heart" evocation="let-him-come-home" price="2000"
        text="A smear of soot on the brow, where a kiss would go.">
    <traits hp-percent="12" resolve="20"/>
  </item>
  <evocation name="let-him-come-home" cost="2" quick="true" target="ally" flourish="holy" text="It was meant for somebody else, but it will do for anyone’s child.">
    <heal share="25"/>
    <inflict status="undying"/>
  </evocation>
  <item name="prayer-penny" icon="coin" price="240" text="Held to the ear, it is asking for something."/>
</rules>
