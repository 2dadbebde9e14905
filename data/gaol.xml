<!-- What the Gaol's lower floors add to monsters.xml, and what is found only there or in the town. -->
<rules>
  <monster name="tipstaff" kin="undead" level="4" experience="8" gold="20" attack="bludgeon" size="112" face="43,32,12"
           text="It serves a writ, and the rest fall on whoever is named. Cure or guard that one, and spend your diamonds before it seizes them. It is mostly paper.">
    <traits hp="84" might="20" wits="18" speed="13" armour="5" ward="8" resist-fire="-50" resist-holy="-25" resist-shadow="25"/>
    <move ability="serve-writ" when="escorted" once="true" urgent="true" cry="The tipstaff reads out a name."/>
    <move ability="bludgeon" weight="2"/>
    <move ability="seize-goods" weight="2" combat="easy normal hard"/>
    <move ability="general-warrant" combat="hard" below="50" once="true" urgent="true" cry="“And all persons found with them.”"/>
    <drop item="soldiers-pay" chance="20"/>
    <drop item="gaol-ledger" chance="5"/>
  </monster>
  <status name="under-writ" title="Under Writ" harmful="true" icon="scroll" text="Named, and wanted by everything in the room.">
    <traits taunt="600" taken="20"/>
  </status>
  <ability name="serve-writ" spell="true" flourish="hex"><inflict status="under-writ" turns="3"/></ability>
  <ability name="seize-goods" far="true" flourish="crush">
    <damage power="70"/>
    <meter amount="-100"/>
  </ability>
  <ability name="general-warrant" spell="true" target="foes" flourish="hex">
    <inflict status="marked" turns="2" chance="60"/>
  </ability>

  <monster name="latch-crab" kin="thing" level="5" experience="9" gold="16" attack="bite" size="80" face="47,56,24"
           text="It moved into a padlock, and grew. Every other round it snaps shut, and a blow only skins the knuckles: strike while it is open, and mend while it is not.">
    <traits hp="78" might="26" speed="24" armour="9" ward="5" resist-storm="-50" resist-frost="25"/>
    <move ability="snap-shut" every="2" urgent="true" cry="Click."/>
    <move ability="bite" weight="2"/>
    <move ability="nip-the-fingers" combat="easy normal hard"/>
    <move ability="spring-the-hasp" combat="hard" every="3" urgent="true"/>
    <drop item="slime-iron" chance="10"/>
  </monster>
  <status name="latched" icon="mail" text="Shut tight, with the spikes outward.">
    <traits taken="-80" counter="35"/>
  </status>
  <ability name="snap-shut" target="self" flourish="shield"><inflict status="latched" turns="1"/></ability>
  <ability name="nip-the-fingers" flourish="claw">
    <damage power="80"/>
    <inflict status="weakened" turns="2" chance="60"/>
  </ability>
  <ability name="spring-the-hasp" target="foe-row" flourish="crush"><damage power="75"/></ability>

  <item name="tipstaffs-rod" title="Tipstaff’s Rod" slot="weapon" kind="mace" icon="mace" attack="bludgeon" evocation="arrest" price="240"
        text="One touch on the shoulder used to be enough.">
    <traits might="8" pierce="25"/>
  </item>
  <evocation name="arrest" cost="2" far="true" flourish="crush" text="Wherever it stands, it is wanted.">
    <damage power="130"/>
    <inflict status="marked" turns="2"/>
    <inflict status="hobbled" turns="2"/>
  </evocation>

  <item name="ethras-latch" title="Ethra’s Latch" slot="charm" icon="amulet" evocation="sanctuary-door" price="600"
        text="Worn bright by thumbs. It lifts from the inside only.">
    <traits ward="3" resolve="10"/>
  </item>
  <evocation name="sanctuary-door" title="Safe Indoors" cost="3" target="ally" flourish="holy" text="A door closes softly between one friend and all the rest.">
    <cure/>
    <inflict status="safe-indoors" turns="2"/>
  </evocation>
  <status name="safe-indoors" icon="holy" text="The fight is a noise in the street.">
    <traits hidden="true" taken="-60" regeneration="15"/>
  </status>

  <item name="treadwheel-clogs" slot="charm" icon="feather" price="200"
        text="They have climbed higher than any mountain, and never left the yard.">
    <traits hp="8" speed="2" disarm="50"/>
  </item>
  <item name="martas-lantern" title="Marta’s Lantern" slot="charm" icon="fire" price="260"
        text="Lit every night for six years. It has got the habit.">
    <traits resist-shadow="30" vigilance="15"/>
  </item>
  <item name="wrens-mitten" title="Wren’s Mitten" slot="charm" icon="heart" price="120"
        text="Red, and full of crumbs.">
    <traits hp="4" healing="15"/>
  </item>
  <item name="long-list" title="The Long List" slot="charm" icon="scroll" price="4000"
        text="Things that are outside, in eleven kinds of handwriting. It says: come back.">
    <traits resolve="35" meter="20" hp-percent="8"/>
  </item>

  <actor name="fire-basket" symbol="none" size="75" glow="#ff9a48"/>

  <theme name="debtors-ward" base="gaol" wall="tally-wall tally-wall stone-wall-1 stone-wall-2" banner="" arches="false"
         ambient="#384858" fog="#1a262c" torch="#ffb868" moon="#78c0c8"/>
  <theme name="keyhouse" base="gaol" wall="key-wall stone-wall-1 stone-wall-2" banner="" grate="" arch="corbel" pillar="buttress"
         ambient="#2c3050" fog="#100e1c" torch="#ff8038" moon="#6890e8"/>
</rules>
