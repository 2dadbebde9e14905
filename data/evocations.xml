<!-- What gear does for the diamonds of a meter. An evocation is written as an ability is, and an item names it.
     As a rule of thumb, each diamond buys about two thirds of a plain attack, on top of the turn that it takes. -->
<rules>
  <!-- Swords keep the initiative. -->
  <evocation name="riposte" cost="2" text="Cuts, and leaves the point where the answer must come.">
    <damage power="170"/>
    <inflict status="riposting" turns="2" target="self"/>
  </evocation>
  <evocation name="crescent" cost="2" target="foe-row" text="The arc hangs in the air after the blade has passed.">
    <damage power="140"/>
  </evocation>
  <evocation name="forswear" cost="2" flourish="shadow" text="Breaks whatever was promised to the foe, and keeps it.">
    <dispel/>
    <damage power="190"/>
    <inflict status="emboldened" target="self"/>
  </evocation>
  <evocation name="flurry" cost="3" flourish="thrust" text="Five holes that a coin would cover.">
    <damage power="62" hits="5"/>
  </evocation>
  <evocation name="press-on" cost="2" text="The sword is already on its way to the next.">
    <damage power="230"/>
    <hasten target="self" when="slain"/>
  </evocation>
  <evocation name="avenge" cost="3" text="It remembers everyone who fell beside it.">
    <damage power="280" per="fallen" bonus="130"/>
  </evocation>
  <evocation name="first-light" cost="4" target="foes" far="true" flourish="holy" text="Drawn, it is the edge of the sun over a hill.">
    <damage power="170" element="holy" stat="might"/>
    <cure target="allies"/>
  </evocation>

  <!-- Axes break things, at a risk. -->
  <evocation name="sunder" cost="2" flourish="crush" text="Splits armour like kindling.">
    <damage power="180"/>
    <inflict status="sundered"/>
  </evocation>
  <evocation name="hook" cost="1" far="true" text="The beard catches, and drags them out of their place.">
    <damage power="140"/>
    <shove/>
  </evocation>
  <evocation name="behead" cost="3" text="It does best what it was made for.">
    <damage power="260" when="hurt"/>
    <damage power="190"/>
  </evocation>
  <evocation name="wolfs-hour" title="Wolf’s Hour" cost="2" quick="true" target="self" flourish="claw" text="The haft grows warm, and the teeth feel long.">
    <inflict status="frenzied"/>
    <inflict status="bloodthirsty"/>
  </evocation>
  <evocation name="timber" cost="4" winds-up="true" target="foe-row" flourish="crush" text="There is time to run. Nobody does.">
    <damage power="460"/>
  </evocation>

  <!-- Maces take turns away. -->
  <evocation name="knell" cost="2" flourish="crush" text="A helmet makes a fair bell.">
    <damage power="150"/>
    <inflict status="stunned" turns="1" chance="80"/>
  </evocation>
  <evocation name="lay-to-rest" cost="2" flourish="holy" text="For those who would not stay buried.">
    <damage power="180"/>
    <damage power="120" element="holy" stat="might" when="undead"/>
  </evocation>
  <evocation name="lock-up" cost="3" far="true" flourish="hex" text="Somewhere a door slams, and the foe is behind it.">
    <damage power="200"/>
    <interrupt/>
    <inflict status="silenced"/>
    <inflict status="hobbled"/>
  </evocation>
  <evocation name="quake" cost="3" target="foes" far="true" flourish="crush" text="Strikes the floor, and lets the floor do the rest.">
    <damage power="110"/>
    <interrupt/>
  </evocation>
  <evocation name="curfew" cost="4" target="foes" far="true" flourish="holy" text="The note that once put a whole city to bed.">
    <damage power="120" element="holy" stat="might"/>
    <inflict status="asleep" turns="2" chance="65"/>
  </evocation>

  <!-- Daggers cheat. -->
  <evocation name="backstab" cost="2" flourish="thrust" text="Between the plates, from the side that nobody watches.">
    <damage power="150" pierce="100" critical="100"/>
  </evocation>
  <evocation name="ratsbane" cost="1" flourish="venom" text="The blade sweats something green.">
    <damage power="60" hits="2"/>
    <inflict status="poisoned" turns="4"/>
  </evocation>
  <evocation name="filch" cost="1" quick="true" flourish="thrust" text="Over before anyone saw it start.">
    <steal/>
    <damage power="70"/>
  </evocation>
  <evocation name="mercy" cost="3" flourish="thrust" text="Puts an end to all its troubles, one by one.">
    <damage power="190" pierce="100" per="affliction" bonus="85"/>
  </evocation>
  <evocation name="new-moon" cost="3" far="true" flourish="shadow" text="The lamp gutters. When it steadies, one of them is down.">
    <damage power="270" element="shadow" stat="might"/>
    <inflict status="hidden" target="self"/>
  </evocation>

  <!-- Spears reach, and answer a charge. -->
  <evocation name="skewer" cost="2" flourish="thrust" text="Through one, and into whoever is near.">
    <damage power="150"/>
    <damage power="70" target="random-foe"/>
  </evocation>
  <evocation name="meet-the-charge" cost="2" flourish="thrust" text="Butt to the floor. The harder it comes, the worse for it.">
    <damage power="170" when="winding-up"/>
    <damage power="200"/>
    <interrupt/>
  </evocation>
  <evocation name="lightning-rod" cost="3" target="random-foe" far="true" flourish="storm" text="Hold it up, and look away.">
    <damage power="85" hits="4" element="storm" stat="might"/>
    <inflict status="shocked" turns="2" chance="30" target="foes"/>
  </evocation>
  <evocation name="rally" cost="3" target="allies" flourish="boon" text="The rag on the shaft lifts, in no wind.">
    <inflict status="emboldened"/>
    <cure status="terrified"/>
  </evocation>
  <evocation name="harvest-home" cost="4" flourish="thrust" text="What it takes from one it shares among six.">
    <damage power="300"/>
    <heal power="45" stat="might" target="allies"/>
  </evocation>

  <!-- Bows choose their moment. -->
  <evocation name="arrow-rain" cost="2" target="random-foe" flourish="arrow" text="One is loosed, and four come down.">
    <damage power="62" hits="4"/>
  </evocation>
  <evocation name="through-and-through" cost="2" flourish="arrow" text="Meant for the one who hides behind the others.">
    <damage power="170" pierce="100"/>
    <damage power="90" pierce="100" when="in-back"/>
  </evocation>
  <evocation name="first-blood" cost="2" flourish="arrow" text="It likes a clean target.">
    <damage power="150" when="unhurt"/>
    <damage power="130"/>
    <inflict status="bleeding"/>
  </evocation>
  <evocation name="beacon" cost="3" target="foe-row" flourish="fire" text="The shafts catch light as they leave the string.">
    <damage power="150" element="fire" stat="might"/>
    <inflict status="burning" chance="75"/>
  </evocation>
  <evocation name="screamer" cost="2" target="foes" flourish="arrow" text="The sound that Bal’s horsemen sent ahead of them.">
    <inflict status="terrified" chance="80"/>
  </evocation>
  <evocation name="long-patience" cost="3" flourish="arrow" text="It has been aiming since the fight began.">
    <damage power="220" per="round" bonus="40"/>
  </evocation>

  <!-- Staves cast for nothing. -->
  <evocation name="cinderfall" cost="2" target="foe-row" far="true" flourish="fire" text="The wood remembers the night that the city burned.">
    <damage power="110" element="fire"/>
    <inflict status="oiled" turns="2" chance="50"/>
  </evocation>
  <evocation name="hoarfrost" cost="2" far="true" flourish="frost" text="White fur grows over the foe, and hardens.">
    <damage power="160" element="frost"/>
    <inflict status="frozen" turns="2" chance="80"/>
  </evocation>
  <evocation name="cloudburst" cost="2" target="foes" far="true" flourish="frost" text="It always could find water.">
    <damage power="60" element="frost"/>
    <inflict status="soaked"/>
    <cure status="burning" target="allies"/>
  </evocation>
  <evocation name="thunderhead" cost="3" target="foes" far="true" flourish="storm" text="It feeds on a crowd.">
    <damage power="80" element="storm" per="foe" bonus="16"/>
  </evocation>
  <evocation name="clear-mind" cost="3" quick="true" target="self" flourish="boon" text="The staff does the remembering.">
    <inflict status="lucid" turns="2"/>
  </evocation>
  <evocation name="eclipse" cost="4" target="foes" far="true" flourish="shadow" text="Every light that favours them goes out.">
    <dispel/>
    <damage power="170" element="shadow"/>
    <inflict status="blinded" turns="2" chance="60"/>
  </evocation>

  <!-- Wands play tricks. -->
  <evocation name="witchlight" cost="1" quick="true" far="true" flourish="storm" text="It goes off by itself while you think.">
    <damage power="75" element="storm"/>
  </evocation>
  <evocation name="leech" cost="2" far="true" flourish="shadow" text="The bone wants marrow.">
    <damage power="180" element="shadow" drain="75"/>
  </evocation>
  <evocation name="prism" cost="3" far="true" flourish="frost" text="One of the three is sure to hurt.">
    <damage element="fire"/>
    <damage element="frost"/>
    <damage element="storm"/>
  </evocation>
  <evocation name="bedlam" cost="2" target="foe-row" far="true" flourish="hex" text="Each sees the others as they really are.">
    <inflict status="confused" chance="80"/>
  </evocation>
  <evocation name="last-breath" cost="4" far="true" flourish="shadow" text="Catches it, and saves it for later.">
    <damage power="330" element="shadow"/>
    <mp amount="4" target="self" when="slain"/>
  </evocation>

  <!-- Relics keep the party alive. -->
  <evocation name="grace" cost="2" target="allies" flourish="heal" text="A bead for each of them.">
    <heal power="65"/>
  </evocation>
  <evocation name="incense" cost="2" target="allies" flourish="holy" text="It has not been lit for twenty years, and still it smokes.">
    <cure/>
    <inflict status="blessed"/>
    <heal power="35"/>
  </evocation>
  <evocation name="beckon" cost="4" target="fallen" flourish="holy" text="The finger crooks, and they come back.">
    <revive share="40"/>
  </evocation>
  <evocation name="judgement" cost="3" far="true" flourish="holy" text="Weighs the bearer’s blessings, and drops them on the foe.">
    <damage power="240" element="holy" per="boon" bonus="70"/>
  </evocation>
  <evocation name="rekindle" cost="5" target="allies" flourish="holy" text="Every other flame was lit from this one.">
    <revive share="30" target="all-fallen"/>
    <inflict status="mending" turns="4" target="allies"/>
  </evocation>

  <!-- Shields change the rules for a while. -->
  <evocation name="shieldwall" cost="2" target="allies" flourish="shield" text="The shields of its old company lock in on either side.">
    <barrier power="55" stat="armour"/>
  </evocation>
  <evocation name="turn-aside" cost="1" quick="true" target="self" flourish="shield" text="It moves before the arm does.">
    <inflict status="evasive" turns="2"/>
  </evocation>
  <evocation name="hedgehog" cost="2" target="self" flourish="shield" text="The spikes grow a foot, and rattle.">
    <inflict status="thorned"/>
    <inflict status="taunting"/>
    <barrier power="80" stat="armour"/>
  </evocation>
  <evocation name="slam-shut" cost="4" target="self" flourish="shield" text="Nothing ever got past it before.">
    <inflict status="ironclad" turns="2"/>
    <inflict status="covering" turns="2"/>
  </evocation>
  <evocation name="still-water" cost="2" target="allies" flourish="shield" text="The caster sees only a face, and it is their own.">
    <inflict status="mirrored" turns="2"/>
  </evocation>
  <evocation name="battering-ram" cost="3" target="foe-row" flourish="crush" text="It was on the other side of this once.">
    <damage power="170" stat="armour"/>
    <shove/>
  </evocation>
  <evocation name="stony-stare" cost="4" target="foes" far="true" flourish="hex" text="The face on the boss opens its eyes.">
    <inflict status="stunned" turns="1" chance="85"/>
  </evocation>
  <evocation name="none-shall-fall" cost="5" target="allies" flourish="holy" text="It was sworn once, and not kept. It means to keep it now.">
    <inflict status="undying"/>
  </evocation>

  <!-- Tomes, in the shield hand, direct the others. -->
  <evocation name="roll-call" cost="2" target="foes" far="true" flourish="hex" text="Every one of them is in it, with distinguishing marks.">
    <study/>
    <inflict status="marked" turns="2"/>
  </evocation>
  <evocation name="antiphon" cost="2" target="ally" flourish="boon" text="A verse that demands an answer.">
    <hasten/>
    <inflict status="focused"/>
  </evocation>
  <evocation name="foreclose" cost="3" target="foes" far="true" flourish="hex" text="All that Bal lent them falls due.">
    <dispel/>
    <inflict status="hexed"/>
    <inflict status="sundered"/>
  </evocation>
  <evocation name="feast-day" cost="4" target="allies" flourish="boon" text="By its reckoning, today is holy to all the gods at once.">
    <meter amount="50"/>
    <inflict status="hasted"/>
  </evocation>
</rules>
