<!-- Gear, and things to use up or sell. Within a kind, items run from the first district's to the last's.
     A class may equip the kinds that it lists. services.xml says when each goes on sale; the rest are only found. -->
<rules>
  <!-- Swords: sure, and apt to find a gap. -->
  <item name="iron-sword" slot="weapon" kind="sword" icon="sword" evocation="riposte" price="40"
        text="Hidden in a thatch for twenty years.">
    <traits might="4" critical="5"/>
  </item>
  <item name="watch-sabre" slot="weapon" kind="sword" icon="sword" evocation="crescent" price="140"
        text="The city watch had these, when there was a city.">
    <traits might="7" critical="5"/>
  </item>
  <item name="oathbreaker" slot="weapon" kind="sword" icon="sword" evocation="forswear" price="260"
        text="A name has been filed off the blade.">
    <traits might="7" critical="5"/>
  </item>
  <item name="duellists-rapier" title="Duellist’s Rapier" slot="weapon" kind="sword" icon="sword" evocation="flurry" price="420"
        text="From a time when people killed each other one at a time.">
    <traits might="11" critical="10" speed="2"/>
  </item>
  <item name="captains-longsword" title="Captain’s Longsword" slot="weapon" kind="sword" icon="sword" evocation="press-on" price="1000"
        text="Notched along the front edge only.">
    <traits might="18" critical="5"/>
  </item>
  <item name="widows-blade" title="Widow’s Blade" slot="weapon" kind="sword" icon="sword" evocation="avenge" price="3300"
        text="Forged from the rings of those who did not come back.">
    <traits might="32" critical="5" resolve="15"/>
  </item>
  <item name="dawn-edge" slot="weapon" kind="sword" icon="sword" evocation="first-light" price="5400"
        text="Warm on the side that faces east.">
    <traits might="40" critical="10"/>
  </item>

  <!-- Axes: the most might, and they sometimes miss. -->
  <item name="hatchet" slot="weapon" kind="axe" icon="axe" evocation="sunder" price="40"
        text="It has split most of the furniture in Cad Anam.">
    <traits might="6" miss="8"/>
  </item>
  <item name="bearded-axe" slot="weapon" kind="axe" icon="axe" evocation="hook" price="150"
        text="A boatman’s, with a long lower horn.">
    <traits might="10" miss="8"/>
  </item>
  <item name="headsmans-axe" title="Headsman’s Axe" slot="weapon" kind="axe" icon="axe" two-handed="true" evocation="behead" price="520"
        text="Used to a target that keeps still.">
    <traits might="20" miss="12"/>
  </item>
  <item name="wolf-axe" slot="weapon" kind="axe" icon="axe" evocation="wolfs-hour" price="2000"
        text="The haft is bound with grey hide, and chewed.">
    <traits might="32" miss="8"/>
  </item>
  <item name="grove-feller" slot="weapon" kind="axe" icon="axe" two-handed="true" evocation="timber" price="5800"
        text="Bal had it made for the Old Gods’ oaks.">
    <traits might="60" miss="12"/>
  </item>

  <!-- Maces: they pierce, and so get through plating. -->
  <item name="cudgel" slot="weapon" kind="mace" icon="mace" attack="bludgeon" evocation="knell" price="30"
        text="A table leg, with the nails left in.">
    <traits might="3" pierce="25"/>
  </item>
  <item name="sextons-mace" title="Sexton’s Mace" slot="weapon" kind="mace" icon="mace" attack="bludgeon" evocation="lay-to-rest" price="130"
        text="Kept by the graveyard gate, in case.">
    <traits might="6" faith="2" pierce="25"/>
  </item>
  <item name="ring-of-keys" slot="weapon" kind="mace" icon="mace" attack="bludgeon" evocation="lock-up" price="480"
        text="Six keys, each as long as a forearm. None fits anything now.">
    <traits might="11" pierce="25"/>
  </item>
  <item name="masons-maul" title="Mason’s Maul" slot="weapon" kind="mace" icon="mace" attack="bludgeon" two-handed="true" evocation="quake" price="1100"
        text="It raised the walls, and was borrowed to breach them.">
    <traits might="22" pierce="40" speed="-3"/>
  </item>
  <item name="bell-clapper" slot="weapon" kind="mace" icon="mace" attack="bludgeon" evocation="curfew" price="3400"
        text="The bell was melted down. This would not melt.">
    <traits might="29" faith="10" pierce="30"/>
  </item>

  <!-- Daggers: little might, but quick and often critical. -->
  <item name="dirk" slot="weapon" kind="dagger" icon="dagger" attack="thrust" evocation="backstab" price="30"
        text="Short enough to pass the yearly search.">
    <traits might="3" speed="1" critical="15"/>
  </item>
  <item name="ratters-knife" title="Ratter’s Knife" slot="weapon" kind="dagger" icon="dagger" attack="thrust" evocation="ratsbane" price="120"
        text="Do not cut bread with it.">
    <traits might="5" speed="2" critical="15"/>
  </item>
  <item name="thumb-knife" slot="weapon" kind="dagger" icon="dagger" attack="thrust" evocation="filch" price="360"
        text="Made for purse strings.">
    <traits might="9" speed="3" critical="15" plunder="10"/>
  </item>
  <item name="misericorde" slot="weapon" kind="dagger" icon="dagger" attack="thrust" evocation="mercy" price="1800"
        text="Carried round the field, afterwards.">
    <traits might="20" speed="4" critical="20"/>
  </item>
  <item name="nights-tooth" title="Night’s Tooth" slot="weapon" kind="dagger" icon="dagger" attack="thrust" evocation="new-moon" price="5000"
        text="It casts no gleam and no shadow.">
    <traits might="32" speed="6" critical="25"/>
  </item>

  <!-- Spears: they reach from the back row, and the short ones leave a hand free. -->
  <item name="ash-spear" slot="weapon" kind="spear" icon="spear" attack="thrust" evocation="skewer" price="40"
        text="A bean pole, until last week.">
    <traits might="3" reach="true"/>
  </item>
  <item name="boar-spear" slot="weapon" kind="spear" icon="spear" attack="thrust" evocation="meet-the-charge" price="140"
        text="The crossbar keeps the boar at its own end.">
    <traits might="6" reach="true"/>
  </item>
  <item name="steeple-spike" slot="weapon" kind="spear" icon="spear" attack="thrust" evocation="lightning-rod" price="950"
        text="Struck so often that it has learnt the trick.">
    <traits might="15" reach="true" resist-storm="25"/>
  </item>
  <item name="banner-pike" slot="weapon" kind="spear" icon="spear" attack="thrust" two-handed="true" evocation="rally" price="2100"
        text="Carried home from the last battle, wrapped round a boy’s waist.">
    <traits might="27" reach="true" resolve="15"/>
  </item>
  <item name="barley-spear" slot="weapon" kind="spear" icon="spear" attack="thrust" evocation="harvest-home" price="5200"
        text="From the last field that Corrach blessed. It puts out a green shoot each spring.">
    <traits might="35" reach="true"/>
  </item>

  <!-- Bows: reach and critical hits, for both hands. -->
  <item name="short-bow" slot="weapon" kind="bow" icon="bow" two-handed="true" attack="shoot" evocation="arrow-rain" price="40"
        text="For pigeons, officially.">
    <traits might="4" reach="true" critical="5"/>
  </item>
  <item name="gaol-crossbow" slot="weapon" kind="bow" icon="bow" two-handed="true" attack="shoot" evocation="through-and-through" price="160"
        text="Slow to wind. The yard was never very wide.">
    <traits might="8" reach="true" pierce="20" speed="-2"/>
  </item>
  <item name="yew-longbow" slot="weapon" kind="bow" icon="bow" two-handed="true" attack="shoot" evocation="first-blood" price="440"
        text="Cut from the churchyard tree.">
    <traits might="12" reach="true" critical="10"/>
  </item>
  <item name="beacon-bow" slot="weapon" kind="bow" icon="bow" two-handed="true" attack="shoot" evocation="beacon" price="2000"
        text="It lit the warning fires, too late.">
    <traits might="25" reach="true" critical="10"/>
  </item>
  <item name="horsemans-bow" title="Horseman’s Bow" slot="weapon" kind="bow" icon="bow" two-handed="true" attack="shoot" evocation="screamer" price="3300"
        text="Horn and sinew, from the wrong side of the war.">
    <traits might="31" reach="true" critical="10" speed="4"/>
  </item>
  <item name="moon-bow" slot="weapon" kind="bow" icon="bow" two-handed="true" attack="shoot" evocation="long-patience" price="5400"
        text="It is a little fuller each night.">
    <traits might="40" reach="true" critical="15"/>
  </item>

  <!-- Staves: the most wits and some MP, for both hands. -->
  <item name="charred-staff" slot="weapon" kind="staff" icon="staff" two-handed="true" attack="fling-stone" evocation="cinderfall" price="40"
        text="A rafter from the old library.">
    <traits wits="4" faith="2"/>
  </item>
  <item name="rowan-staff" slot="weapon" kind="staff" icon="staff" two-handed="true" attack="fling-stone" evocation="hoarfrost" price="150"
        text="Cut in midwinter, and it has never thawed.">
    <traits wits="8" faith="4" mp="2"/>
  </item>
  <item name="dowsers-rod" title="Dowser’s Rod" slot="weapon" kind="staff" icon="staff" two-handed="true" attack="fling-stone" evocation="cloudburst" price="440"
        text="It found the one well that they did not poison.">
    <traits wits="13" faith="7" mp="3"/>
  </item>
  <item name="blasted-oak" slot="weapon" kind="staff" icon="staff" two-handed="true" attack="fling-stone" evocation="thunderhead" price="2000"
        text="All that the lightning left.">
    <traits wits="27" faith="14" mp="5"/>
  </item>
  <item name="lectors-staff" title="Lector’s Staff" slot="weapon" kind="staff" icon="staff" two-handed="true" attack="fling-stone" evocation="clear-mind" price="3500"
        text="Carved from end to end with very small writing.">
    <traits wits="32" faith="26" mp="8"/>
  </item>
  <item name="black-sun-staff" slot="weapon" kind="staff" icon="staff" two-handed="true" attack="fling-stone" evocation="eclipse" price="5600"
        text="Torches lean away from it.">
    <traits wits="44" faith="22" mp="8"/>
  </item>

  <!-- Wands: an elemental attack that costs nothing. -->
  <item name="hazel-wand" slot="weapon" kind="wand" icon="wand" attack="crackle" evocation="witchlight" price="60"
        text="It makes the hair stand up.">
    <traits wits="2"/>
  </item>
  <item name="bone-wand" slot="weapon" kind="wand" icon="wand" attack="gloom" evocation="leech" price="150"
        text="Somebody’s forearm.">
    <traits wits="5"/>
  </item>
  <item name="icicle-wand" slot="weapon" kind="wand" icon="wand" attack="nip" evocation="prism" price="950"
        text="Glass, probably. It drips.">
    <traits wits="14"/>
  </item>
  <item name="fools-bauble" title="Fool’s Bauble" slot="weapon" kind="wand" icon="wand" attack="smoulder" evocation="bedlam" price="1800"
        text="The little head on the end is always hot with laughing.">
    <traits wits="20" dodge="5"/>
  </item>
  <item name="snuffer" slot="weapon" kind="wand" icon="wand" attack="gloom" evocation="last-breath" price="5200"
        text="A silver cone on a black stem, the size to fit a mouth.">
    <traits wits="33"/>
  </item>

  <!-- Relics: faith, and a faint holy attack. -->
  <item name="prayer-beads" slot="weapon" kind="relic" icon="relic" attack="glimmer" evocation="grace" price="40"
        text="Plum stones on a bootlace.">
    <traits faith="3"/>
  </item>
  <item name="cold-censer" slot="weapon" kind="relic" icon="relic" attack="glimmer" evocation="incense" price="140"
        text="Dug out from under the temple floor.">
    <traits faith="7"/>
  </item>
  <item name="saints-finger" title="Saint’s Finger" slot="weapon" kind="relic" icon="relic" attack="glimmer" evocation="beckon" price="1100"
        text="Nobody remembers which saint.">
    <traits faith="17"/>
  </item>
  <item name="sun-disc" slot="weapon" kind="relic" icon="relic" attack="glimmer" evocation="judgement" price="3300"
        text="The only gold that was not given to Bal.">
    <traits faith="31" resist-shadow="20"/>
  </item>
  <item name="first-lamp" slot="weapon" kind="relic" icon="relic" attack="glimmer" evocation="rekindle" price="5600"
        text="A clay dish, a wick, and no oil at all.">
    <traits faith="39" healing="10"/>
  </item>

  <!-- Shields. -->
  <item name="round-shield" slot="shield" kind="shield" icon="shield" evocation="shieldwall" price="30"
        text="The paint shows a company that no longer exists.">
    <traits armour="3"/>
  </item>
  <item name="buckler" slot="shield" kind="shield" icon="shield" evocation="turn-aside" price="50"
        text="A pot lid with ambitions.">
    <traits armour="1" dodge="6"/>
  </item>
  <item name="spiked-targe" slot="shield" kind="shield" icon="shield" evocation="hedgehog" price="130"
        text="Awkward in a crowd.">
    <traits armour="5" thorns="10"/>
  </item>
  <item name="cell-door" slot="shield" kind="shield" icon="shield" evocation="slam-shut" price="420"
        text="With the hatch, for looking out.">
    <traits armour="10" speed="-3"/>
  </item>
  <item name="mirror-shield" slot="shield" kind="shield" icon="shield" evocation="still-water" price="900"
        text="Polished every day by someone with nothing else to do.">
    <traits armour="9" ward="9"/>
  </item>
  <item name="gate-boss" slot="shield" kind="shield" icon="shield" evocation="battering-ram" price="1700"
        text="The middle of the east gate, which held.">
    <traits armour="17" speed="-2"/>
  </item>
  <item name="gorgon-shield" slot="shield" kind="shield" icon="shield" evocation="stony-stare" price="2800"
        text="Kept in a sack between fights.">
    <traits armour="19" ward="8"/>
  </item>
  <item name="oath-shield" slot="shield" kind="shield" icon="shield" evocation="none-shall-fall" price="4600"
        text="The last king’s. There is not a mark on it.">
    <traits armour="25" ward="12"/>
  </item>

  <!-- Tomes: a caster's shield. -->
  <item name="gaol-ledger" slot="shield" kind="tome" icon="tome" evocation="roll-call" price="110"
        text="Admissions on the left. The right-hand pages are blank.">
    <traits wits="2" ward="2"/>
  </item>
  <item name="hymnal" slot="shield" kind="tome" icon="tome" evocation="antiphon" price="380"
        text="The gods’ names are cut out, but the tunes remain.">
    <traits faith="4" ward="5"/>
  </item>
  <item name="book-of-debts" slot="shield" kind="tome" icon="tome" evocation="foreclose" price="1700"
        text="What Bal promised, to whom, and on what terms.">
    <traits wits="8" ward="10"/>
  </item>
  <item name="old-almanac" slot="shield" kind="tome" icon="tome" evocation="feast-day" price="4600"
        text="Every rite of the year, with notes on the weather.">
    <traits wits="10" faith="10" ward="16"/>
  </item>

  <!-- Mail: the most armour, at a cost in speed. -->
  <item name="rusted-mail" slot="armour" kind="mail" icon="mail" price="50"
        text="It leaves a red shirt under it.">
    <traits armour="6" speed="-1"/>
  </item>
  <item name="warders-hauberk" title="Warder’s Hauberk" slot="armour" kind="mail" icon="mail" price="170"
        text="Proof against spoons and sharpened bones.">
    <traits armour="10" speed="-1"/>
  </item>
  <item name="scale-coat" slot="armour" kind="mail" icon="mail" price="480"
        text="Roof slates of bronze, sewn on a horse blanket.">
    <traits armour="16" speed="-2" resist-fire="15"/>
  </item>
  <item name="pilgrims-plate" title="Pilgrim’s Plate" slot="armour" kind="mail" icon="mail" price="1100"
        text="A shrine’s badge is riveted over each dent.">
    <traits armour="23" ward="6" speed="-2"/>
  </item>
  <item name="thornmail" slot="armour" kind="mail" icon="mail" price="2100"
        text="Every ring was left unclosed.">
    <traits armour="32" speed="-3" thorns="15"/>
  </item>
  <item name="siege-harness" slot="armour" kind="mail" icon="mail" price="3500"
        text="For the first one up the ladder.">
    <traits armour="46" speed="-7" taunt="50"/>
  </item>
  <item name="kings-harness" title="King’s Harness" slot="armour" kind="mail" icon="mail" price="5600"
        text="He left it behind, to run the faster.">
    <traits armour="52" ward="16" speed="-3" resolve="20"/>
  </item>

  <!-- Leather: some of each defence. -->
  <item name="jerkin" slot="armour" kind="leather" icon="leather" price="30"
        text="More patch than jerkin.">
    <traits armour="4" ward="1"/>
  </item>
  <item name="houndskin-coat" slot="armour" kind="leather" icon="leather" price="130"
        text="Still smells of dog.">
    <traits armour="7" ward="2" resist-frost="15"/>
  </item>
  <item name="poachers-coat" title="Poacher’s Coat" slot="armour" kind="leather" icon="leather" price="400"
        text="The colour of a hedge at dusk.">
    <traits armour="11" ward="5" stealth="10"/>
  </item>
  <item name="brigandine" slot="armour" kind="leather" icon="leather" price="900"
        text="The plates are coins, which are good for nothing else.">
    <traits armour="18" ward="7"/>
  </item>
  <item name="eelskin" slot="armour" kind="leather" icon="leather" price="1800"
        text="Hard to get into, and hard to get hold of.">
    <traits armour="21" ward="12" dodge="8"/>
  </item>
  <item name="wyrmhide" slot="armour" kind="leather" icon="leather" price="4800"
        text="It is slowly growing back its scales.">
    <traits armour="37" ward="22" resist-fire="30"/>
  </item>

  <!-- Robes: ward, and help with spells. -->
  <item name="sackcloth-robe" slot="armour" kind="robe" icon="robe" price="20"
        text="It says OATS across the back.">
    <traits armour="2" ward="4"/>
  </item>
  <item name="acolytes-habit" title="Acolyte’s Habit" slot="armour" kind="robe" icon="robe" price="120"
        text="Stiff with old wax.">
    <traits armour="4" ward="7" resist-fire="20"/>
  </item>
  <item name="scholars-gown" title="Scholar’s Gown" slot="armour" kind="robe" icon="robe" price="400"
        text="Notes are inked up both sleeves.">
    <traits armour="6" ward="13" mp="4"/>
  </item>
  <item name="moth-silk-robe" title="Moth-silk Robe" slot="armour" kind="robe" icon="robe" price="900"
        text="Grey, weightless, and a little drowsy.">
    <traits armour="10" ward="20" resolve="20"/>
  </item>
  <item name="rite-vestments" slot="armour" kind="robe" icon="robe" price="3000"
        text="Stitched from memory by the oldest women in the city.">
    <traits armour="17" ward="36" evocation="15"/>
  </item>
  <item name="star-mantle" slot="armour" kind="robe" icon="robe" price="5000"
        text="The stars on it keep their proper hours.">
    <traits armour="22" ward="46" thrift="15"/>
  </item>

  <!-- Charms have no kind, so anyone may wear one. -->
  <item name="hares-foot" title="Hare’s Foot" slot="charm" icon="feather" price="90"
        text="It did not help the hare.">
    <traits speed="3" dodge="4"/>
  </item>
  <item name="waking-bell" slot="charm" icon="amulet" price="110"
        text="Tied to a sentry’s wrist, so that he could not nod.">
    <traits resolve="30"/>
  </item>
  <item name="manacle" slot="charm" icon="ring" price="160"
        text="Whoever wore it outlasted the chain.">
    <traits hp-percent="15" speed="-2"/>
  </item>
  <item name="wraith-lace" slot="charm" icon="amulet" price="220"
        text="A cuff that the hand goes through.">
    <traits resist-steel="12" resist-holy="-25"/>
  </item>
  <item name="flint-ring" slot="charm" icon="ring" price="450"
        text="It strikes sparks from any hilt.">
    <traits meter="25"/>
  </item>
  <item name="burglars-lens" title="Burglar’s Lens" slot="charm" icon="eye" price="500"
        text="Shows where the mortar is newer.">
    <traits keen-eye="true" disarm="25"/>
  </item>
  <item name="hearthstone" slot="charm" icon="gem" price="800"
        text="A chip from a house that still stands.">
    <traits resist-fire="30" resist-frost="30"/>
  </item>
  <item name="leech-ring" slot="charm" icon="ring" price="1200"
        text="It tightens a little during a fight.">
    <traits drain="10"/>
  </item>
  <item name="misers-knot" title="Miser’s Knot" slot="charm" icon="amulet" price="2000"
        text="Nothing has ever got out of it.">
    <traits thrift="20"/>
  </item>
  <item name="bals-penny" title="Bal’s Penny" slot="charm" icon="coin" price="1600"
        text="The first instalment.">
    <traits dealt="20" taken="20" plunder="25"/>
  </item>
  <item name="antler-torc" slot="charm" icon="amulet" price="3200"
        text="Shed by something that was worshipped.">
    <traits evocation="30"/>
  </item>
  <item name="green-ring" slot="charm" icon="ring" price="4400"
        text="Plaited grass, twenty years fresh.">
    <traits regeneration="3"/>
  </item>

  <!-- Things to use up. What each does is in abilities.xml. -->
  <item name="salve" icon="potion" use="salve" price="14"
        text="Goose fat and yarrow."/>
  <item name="bitterroot" icon="potion" use="purge" price="10"
        text="Whatever is wrong with you leaves in disgust."/>
  <item name="hartshorn" icon="feather" use="rouse" price="70"
        text="It would wake the dead, and does."/>
  <item name="fire-pot" icon="bomb" use="blaze" price="30"
        text="Lamp oil, a rag and a good arm."/>
  <item name="font-water" icon="potion" use="asperge" price="30"
        text="Rain that fell through the temple roof."/>
  <item name="smoke-pot" icon="bomb" use="smoke" price="20"
        text="Wet straw and sulphur."/>
  <item name="wormwood" icon="feather" use="mask-scent" price="16"
        text="Rubbed on the boots, it puts off any nose."/>
  <item name="homing-chalk" icon="scroll" use="go-home" price="45"
        text="Enough for one door."/>
  <item name="moon-dew" icon="potion" use="refresh" price="320"
        text="A year of clear nights fills one thimble."/>
  <item name="cordial" icon="potion" use="cordial" price="90"
        text="The innkeeper will not say what is in it."/>
  <item name="hamper" icon="heart" use="feast" price="160"
        text="Bread, cheese and an onion each. Somebody went without."/>
  <item name="forge-ember" icon="fire" use="stoke" price="240"
        text="From a fire that has not been out since the siege."/>
  <item name="thunder-egg" icon="bomb" use="thunderflash" price="200"
        text="Do not shake it."/>
  <item name="gods-tear" title="God’s Tear" icon="gem" use="restore" price="3000"
        text="They did mind, after all."/>

  <!-- Things to sell. -->
  <item name="soldiers-pay" title="Soldier’s Pay" icon="coin" price="30"
        text="Bal’s head on both sides. The smith melts it down."/>
  <item name="slime-iron" icon="gem" price="80"
        text="Purer than any that was mined."/>
</rules>
