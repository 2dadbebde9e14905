<!-- The houses of Cad Anam. A map places one with <house name="...">. Its text is the keeper's greeting. -->
<rules>
  <guild name="guild" title="The Guildhall" keeper="guildmaster"
         text="Six go out. Give me their names, so that I have something to carve."/>

  <!-- These prices are for each level of each member who is served. -->
  <inn name="inn" title="The Shut Gate" keeper="innkeeper" price="2"
       text="The beds are dry and the soup is hot. Ask no more of either."/>
  <temple name="temple" title="The Roofless Temple" keeper="sexton" price="12"
          text="I only swept here, you know. But I listened, and some of it still works."/>

  <!-- A ware that needs a key is shown once the party holds it. -->
  <shop name="smithy" title="The Smithy" keeper="smith"
        text="Twenty years of making hinges. Come and see what I kept under the floor.">
    <ware item="iron-sword"/>
    <ware item="watch-sabre"/>
    <ware item="hatchet"/>
    <ware item="bearded-axe"/>
    <ware item="cudgel"/>
    <ware item="sextons-mace"/>
    <ware item="dirk"/>
    <ware item="ratters-knife"/>
    <ware item="ash-spear"/>
    <ware item="boar-spear"/>
    <ware item="short-bow"/>
    <ware item="gaol-crossbow"/>
    <ware item="charred-staff"/>
    <ware item="rowan-staff"/>
    <ware item="hazel-wand"/>
    <ware item="bone-wand"/>
    <ware item="prayer-beads"/>
    <ware item="cold-censer"/>
    <ware item="round-shield"/>
    <ware item="buckler"/>
    <ware item="spiked-targe"/>
    <ware item="gaol-ledger"/>
    <ware item="rusted-mail"/>
    <ware item="warders-hauberk"/>
    <ware item="jerkin"/>
    <ware item="houndskin-coat"/>
    <ware item="sackcloth-robe"/>
    <ware item="acolytes-habit"/>
    <ware item="hares-foot"/>
    <ware item="waking-bell"/>
    <ware item="salve"/>
    <ware item="bitterroot"/>
    <ware item="hartshorn"/>
    <ware item="fire-pot"/>
    <ware item="font-water"/>
    <ware item="smoke-pot"/>
    <ware item="wormwood"/>
    <ware item="homing-chalk"/>

    <ware item="duellists-rapier" needs="district-2"/>
    <ware item="headsmans-axe" needs="district-2"/>
    <ware item="thumb-knife" needs="district-2"/>
    <ware item="yew-longbow" needs="district-2"/>
    <ware item="dowsers-rod" needs="district-2"/>
    <ware item="cell-door" needs="district-2"/>
    <ware item="hymnal" needs="district-2"/>
    <ware item="scale-coat" needs="district-2"/>
    <ware item="poachers-coat" needs="district-2"/>
    <ware item="scholars-gown" needs="district-2"/>
    <ware item="flint-ring" needs="district-2"/>
    <ware item="burglars-lens" needs="district-2"/>
    <ware item="moon-dew" needs="district-2"/>
    <ware item="cordial" needs="district-2"/>
    <ware item="hamper" needs="district-2"/>

    <ware item="captains-longsword" needs="district-3"/>
    <ware item="masons-maul" needs="district-3"/>
    <ware item="steeple-spike" needs="district-3"/>
    <ware item="icicle-wand" needs="district-3"/>
    <ware item="saints-finger" needs="district-3"/>
    <ware item="mirror-shield" needs="district-3"/>
    <ware item="pilgrims-plate" needs="district-3"/>
    <ware item="brigandine" needs="district-3"/>
    <ware item="moth-silk-robe" needs="district-3"/>
    <ware item="hearthstone" needs="district-3"/>
    <ware item="leech-ring" needs="district-3"/>
    <ware item="forge-ember" needs="district-3"/>
    <ware item="thunder-egg" needs="district-3"/>

    <ware item="wolf-axe" needs="district-4"/>
    <ware item="misericorde" needs="district-4"/>
    <ware item="banner-pike" needs="district-4"/>
    <ware item="beacon-bow" needs="district-4"/>
    <ware item="blasted-oak" needs="district-4"/>
    <ware item="fools-bauble" needs="district-4"/>
    <ware item="gate-boss" needs="district-4"/>
    <ware item="book-of-debts" needs="district-4"/>
    <ware item="thornmail" needs="district-4"/>
    <ware item="eelskin" needs="district-4"/>
    <ware item="misers-knot" needs="district-4"/>
    <ware item="bals-penny" needs="district-4"/>

    <ware item="widows-blade" needs="district-5"/>
    <ware item="bell-clapper" needs="district-5"/>
    <ware item="horsemans-bow" needs="district-5"/>
    <ware item="lectors-staff" needs="district-5"/>
    <ware item="sun-disc" needs="district-5"/>
    <ware item="gorgon-shield" needs="district-5"/>
    <ware item="siege-harness" needs="district-5"/>
    <ware item="rite-vestments" needs="district-5"/>
    <ware item="antler-torc" needs="district-5"/>

    <ware item="dawn-edge" needs="district-6"/>
    <ware item="grove-feller" needs="district-6"/>
    <ware item="nights-tooth" needs="district-6"/>
    <ware item="barley-spear" needs="district-6"/>
    <ware item="moon-bow" needs="district-6"/>
    <ware item="black-sun-staff" needs="district-6"/>
    <ware item="snuffer" needs="district-6"/>
    <ware item="first-lamp" needs="district-6"/>
    <ware item="oath-shield" needs="district-6"/>
    <ware item="old-almanac" needs="district-6"/>
    <ware item="kings-harness" needs="district-6"/>
    <ware item="wyrmhide" needs="district-6"/>
    <ware item="star-mantle" needs="district-6"/>
    <ware item="green-ring" needs="district-6"/>
    <ware item="gods-tear" needs="district-6"/>
  </shop>
</rules>
