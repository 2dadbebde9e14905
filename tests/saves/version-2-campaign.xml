<?xml version="1.0" encoding="UTF-8"?>
<save version="2" check="05da63764ede6c44">
  <time saved="2027-01-04T19:23:35.745717Z" seconds="0" turns="13299"/>
  <difficulty combat="normal" dungeon="normal" puzzles="normal"/>
  <place map="The Seat of Bal" at="15,6" facing="south" mode="explore"/>
  <chance state="73774092b75d94df" danger="0"/>
  <progress>
    <gate name="way-2" open="true" map="The Cloister of Doors" at="2,0"/>
    <gate name="way-3" open="true" map="The Cloister of Doors" at="3,0"/>
    <gate name="way-4" open="true" map="The Cloister of Doors" at="4,0"/>
    <gate name="way-5" open="true" map="The Cloister of Doors" at="5,0"/>
    <gate name="way-6" open="true" map="The Cloister of Doors" at="6,0"/>
    <gate name="hall-bars" open="true" map="The Gaolers’ Walk" at="9,9"/>
    <gate name="ward-stair" open="true" map="The Gaolers’ Walk" at="7,9"/>
    <gate name="keyhouse-stair" open="true" map="The Gaolers’ Walk" at="11,9"/>
    <key name="iron" map="The Gaolers’ Walk" at="3,17"/>
    <gate name="inner-gate" open="true" map="The Gaolers’ Walk" at="9,2"/>
    <gate name="discharge-bars" open="true" map="The Debtors’ Ward" at="11,7"/>
    <key name="bailiff’s" map="The Debtors’ Ward" at="3,4"/>
    <gate name="reckoning-wicket" open="true" map="The Debtors’ Ward" at="21,8"/>
    <gate name="lock-grille" open="true" map="The Keyhouse" at="11,17"/>
    <gate name="last-door" open="true" map="The Keyhouse" at="11,2"/>
    <key name="district-2" map="The Outfall" at="10,20"/>
    <gate name="outfall-mouth" open="true" map="The Outfall" at="10,18"/>
    <gate name="pay-hoist" open="true" map="The Outfall" at="8,20"/>
    <gate name="outfall-bars" open="true" map="The Outfall" at="10,9"/>
    <key name="penstock" map="The Outfall" at="3,8"/>
    <gate name="outfall-spill" open="true" map="The Outfall" at="1,19"/>
    <gate name="sluice-second" open="true" map="The Sluice Hall" at="8,10"/>
    <gate name="sluice-third" open="true" map="The Sluice Hall" at="11,10"/>
    <gate name="sluice-fourth" open="true" map="The Sluice Hall" at="14,10"/>
    <gate name="overflow-green" open="true" map="The Sluice Hall" at="19,3"/>
    <gate name="overflow-white" open="false" map="The Sluice Hall" at="14,3"/>
    <key name="staff" map="The Sluice Hall" at="3,7"/>
    <gate name="dock-near-chain" open="true" map="The Pay Dock" at="20,10"/>
    <gate name="dock-far-chain" open="true" map="The Pay Dock" at="20,9"/>
    <gate name="dock-bow" open="true" map="The Pay Dock" at="6,3"/>
    <key name="district-3" map="The Count Road" at="25,10"/>
    <gate name="road-run" open="true" map="The Count Road" at="23,12"/>
    <gate name="grove-run" open="true" map="The Count Road" at="25,12"/>
    <gate name="road-thicket" open="true" map="The Count Road" at="11,10"/>
    <gate name="picket-gate" open="true" map="The Count Road" at="3,10"/>
    <gate name="roll-gate" open="true" map="The Standing Army" at="6,10"/>
    <gate name="grove-bars" open="true" map="The Marshal’s Grove" at="21,11"/>
    <gate name="sapper-gate" open="true" map="The Marshal’s Grove" at="14,2"/>
    <gate name="marshals-roots" open="true" map="The Marshal’s Grove" at="12,11"/>
    <key name="district-4" map="The Lamp Room" at="11,21"/>
    <gate name="salt-pit-head" open="true" map="The Lamp Room" at="11,13"/>
    <key name="banksman" map="The Lamp Room" at="6,8"/>
    <gate name="salt-cage" open="true" map="The Lamp Room" at="13,10"/>
    <gate name="salt-landing" open="true" map="The Unlit Galleries" at="15,11"/>
    <key name="deputy" map="The Unlit Galleries" at="10,18"/>
    <gate name="salt-fall" open="true" map="The Unlit Galleries" at="18,8"/>
    <gate name="salt-west-glare" open="true" map="The White Throat" at="12,25"/>
    <gate name="salt-east-glare" open="true" map="The White Throat" at="12,25"/>
    <gate name="salt-throat" open="true" map="The White Throat" at="12,13"/>
    <key name="district-5" map="The Weighing Floor" at="11,21"/>
    <gate name="mint-porch-bars" open="true" map="The Weighing Floor" at="11,18"/>
    <gate name="mint-hoist" open="true" map="The Weighing Floor" at="9,18"/>
    <key name="boomerang" map="The Weighing Floor" at="1,20"/>
    <gate name="mint-wicket" open="true" map="The Weighing Floor" at="6,18"/>
    <gate name="mint-counter" open="true" map="The Weighing Floor" at="14,4"/>
    <gate name="mint-scales" open="true" map="The Weighing Floor" at="11,11"/>
    <gate name="mint-press-bars" open="true" map="The Stamping Halls" at="4,11"/>
    <gate name="mint-tails" open="true" map="The Stamping Halls" at="8,6"/>
    <gate name="mint-heads" open="false" map="The Stamping Halls" at="11,5"/>
    <gate name="mint-die-store" open="true" map="The Stamping Halls" at="17,17"/>
    <gate name="mint-balcony" open="true" map="The Crucible" at="11,5"/>
    <gate name="mint-interest" open="true" map="The Crucible" at="7,2"/>
    <gate name="mint-damper" open="true" map="The Crucible" at="3,6"/>
    <gate name="mint-tap" open="true" map="The Crucible" at="11,19"/>
    <gate name="mint-assay" open="true" map="The Crucible" at="20,16"/>
    <key name="district-6" map="The Waiting Rooms" at="10,16"/>
    <gate name="arrears-bars" open="true" map="The Waiting Rooms" at="10,7"/>
    <gate name="queue-wicket" open="true" map="The Waiting Rooms" at="13,10"/>
    <key name="usher" map="The Waiting Rooms" at="0,7"/>
    <key name="cross-reference" map="The Stacks" at="21,15"/>
    <gate name="register-grille" open="true" map="The Stacks" at="9,23"/>
    <gate name="oda-bars" open="true" map="The Stacks" at="15,12"/>
    <gate name="register-bars" open="true" map="The Stacks" at="9,6"/>
    <gate name="seat-debit" open="false" map="The Seat of Bal" at="27,18"/>
    <gate name="seat-credit" open="true" map="The Seat of Bal" at="1,18"/>
    <fight name="door-watch" map="The Gaolers’ Walk" at="9,15"/>
    <fight name="rats-nest" map="The Gaolers’ Walk" at="4,14"/>
    <fight name="eighth-prisoner" map="The Gaolers’ Walk" at="3,10"/>
    <fight name="key-eater" map="The Gaolers’ Walk" at="3,17"/>
    <fight name="kennel" map="The Gaolers’ Walk" at="16,9"/>
    <fight name="armoury" map="The Gaolers’ Walk" at="15,18"/>
    <fight name="chained-one" map="The Gaolers’ Walk" at="18,9"/>
    <fight name="chandlery" map="The Gaolers’ Walk" at="14,3"/>
    <fight name="vault" map="The Gaolers’ Walk" at="2,2"/>
    <fight name="inner-watch" map="The Gaolers’ Walk" at="9,2"/>
    <fight name="plea-heard" map="The Debtors’ Ward" at="2,14"/>
    <fight name="shilling-lodger" map="The Debtors’ Ward" at="4,10"/>
    <fight name="bailiffs-office" map="The Debtors’ Ward" at="3,4"/>
    <fight name="governors-study" map="The Debtors’ Ward" at="18,2"/>
    <fight name="last-signature" map="The Debtors’ Ward" at="14,5"/>
    <fight name="cookhouse" map="The Keyhouse" at="5,25"/>
    <fight name="lights-out" map="The Keyhouse" at="2,14"/>
    <fight name="key-store" map="The Keyhouse" at="19,13"/>
    <fight name="first-ward" map="The Keyhouse" at="7,9"/>
    <fight name="second-ward" map="The Keyhouse" at="15,13"/>
    <fight name="the-turnkey" map="The Keyhouse" at="11,2"/>
    <fight name="outfall-welcome" map="The Outfall" at="10,16"/>
    <fight name="outfall-filters" map="The Outfall" at="1,14"/>
    <fight name="outfall-screens" map="The Outfall" at="3,8"/>
    <fight name="outfall-eel-trap" map="The Outfall" at="19,14"/>
    <fight name="outfall-penstock" map="The Outfall" at="17,9"/>
    <fight name="outfall-stair" map="The Outfall" at="10,7"/>
    <fight name="sluice-mess" map="The Sluice Hall" at="3,17"/>
    <fight name="sluice-bell" map="The Sluice Hall" at="14,18"/>
    <fight name="sluice-pumps" map="The Sluice Hall" at="20,11"/>
    <fight name="sluice-sump" map="The Sluice Hall" at="21,16"/>
    <fight name="sluice-door" map="The Sluice Hall" at="7,3"/>
    <fight name="dock-tender" map="The Pay Dock" at="9,15"/>
    <fight name="dock-lighter" map="The Pay Dock" at="16,14"/>
    <fight name="dock-divers" map="The Pay Dock" at="4,10"/>
    <fight name="dock-wives" map="The Pay Dock" at="25,7"/>
    <fight name="drowned-paymaster" map="The Pay Dock" at="6,3"/>
    <fight name="hollow-mouth" map="The Count Road" at="7,2"/>
    <fight name="tithe-barn" map="The Count Road" at="14,16"/>
    <fight name="burners-hut" map="The Count Road" at="4,19"/>
    <fight name="yard-door" map="The Count Road" at="8,10"/>
    <fight name="road-vanguard" map="The Count Road" at="2,10"/>
    <fight name="cookhouse-queue" map="The Standing Army" at="17,3"/>
    <fight name="officers-mess" map="The Standing Army" at="6,3"/>
    <fight name="horse-lines" map="The Standing Army" at="9,19"/>
    <fight name="owl-wood" map="The Standing Army" at="5,18"/>
    <fight name="tellers" map="The Standing Army" at="5,10"/>
    <fight name="auditor-general" map="The Marshal’s Grove" at="12,20"/>
    <fight name="yew-lane" map="The Marshal’s Grove" at="8,13"/>
    <fight name="yew-heart" map="The Marshal’s Grove" at="4,10"/>
    <fight name="colour-party" map="The Marshal’s Grove" at="19,7"/>
    <fight name="marshal-in-thorns" map="The Marshal’s Grove" at="16,11"/>
    <fight name="salt-changing-room" map="The Lamp Room" at="2,15"/>
    <fight name="salt-bunks" map="The Lamp Room" at="7,20"/>
    <fight name="salt-stables" map="The Lamp Room" at="6,8"/>
    <fight name="salt-tub-yard" map="The Lamp Room" at="19,14"/>
    <fight name="salt-winding-house" map="The Lamp Room" at="11,3"/>
    <fight name="salt-stalls" map="The Unlit Galleries" at="2,2"/>
    <fight name="salt-deputy" map="The Unlit Galleries" at="10,18"/>
    <fight name="salt-button" map="The Unlit Galleries" at="18,19"/>
    <fight name="salt-bearers" map="The Unlit Galleries" at="17,14"/>
    <fight name="salt-west-lamp" map="The White Throat" at="2,12"/>
    <fight name="salt-east-lamp" map="The White Throat" at="22,12"/>
    <fight name="salt-searchers" map="The White Throat" at="12,17"/>
    <fight name="salt-lamp-eater" map="The White Throat" at="12,12"/>
    <fight name="mint-lost-property" map="The Weighing Floor" at="3,20"/>
    <fight name="mint-sieves" map="The Weighing Floor" at="4,3"/>
    <fight name="mint-mess" map="The Weighing Floor" at="17,11"/>
    <fight name="mint-weighmaster" map="The Weighing Floor" at="19,17"/>
    <fight name="mint-checkweighers" map="The Weighing Floor" at="11,9"/>
    <fight name="mint-clippers-den" map="The Stamping Halls" at="4,2"/>
    <fight name="mint-annealers" map="The Stamping Halls" at="19,5"/>
    <fight name="mint-pressmen" map="The Stamping Halls" at="13,15"/>
    <fight name="mint-baggers" map="The Stamping Halls" at="5,14"/>
    <fight name="mint-slag" map="The Crucible" at="3,8"/>
    <fight name="mint-nests" map="The Crucible" at="16,11"/>
    <fight name="mint-forge-door" map="The Crucible" at="18,6"/>
    <fight name="mint-assayer" map="The Crucible" at="19,16"/>
    <fight name="first-waiting-room" map="The Waiting Rooms" at="15,6"/>
    <fight name="the-usher" map="The Waiting Rooms" at="0,7"/>
    <fight name="fifth-waiting-room" map="The Waiting Rooms" at="0,12"/>
    <fight name="bailiffs-mess" map="The Waiting Rooms" at="16,18"/>
    <fight name="court-of-arrears" map="The Waiting Rooms" at="10,3"/>
    <fight name="war-ledgers" map="The Stacks" at="21,13"/>
    <fight name="stock-take" map="The Stacks" at="0,3"/>
    <fight name="oda-gaolers" map="The Stacks" at="15,19"/>
    <fight name="lullaby-keepers" map="The Stacks" at="3,17"/>
    <fight name="the-registrar" map="The Stacks" at="9,2"/>
    <fight name="first-bars-watch" map="The Seat of Bal" at="15,6"/>
  </progress>
  <home>
    <gate name="way-2" open="true" map="The Cloister of Doors" at="2,0"/>
    <gate name="way-3" open="true" map="The Cloister of Doors" at="3,0"/>
    <gate name="way-4" open="true" map="The Cloister of Doors" at="4,0"/>
    <gate name="way-5" open="true" map="The Cloister of Doors" at="5,0"/>
    <gate name="way-6" open="true" map="The Cloister of Doors" at="6,0"/>
    <gate name="hall-bars" open="true" map="The Gaolers’ Walk" at="9,9"/>
    <gate name="ward-stair" open="true" map="The Gaolers’ Walk" at="7,9"/>
    <gate name="keyhouse-stair" open="true" map="The Gaolers’ Walk" at="11,9"/>
    <key name="iron" map="The Gaolers’ Walk" at="3,17"/>
    <gate name="inner-gate" open="true" map="The Gaolers’ Walk" at="9,2"/>
    <gate name="discharge-bars" open="true" map="The Debtors’ Ward" at="11,7"/>
    <key name="bailiff’s" map="The Debtors’ Ward" at="3,4"/>
    <gate name="reckoning-wicket" open="true" map="The Debtors’ Ward" at="21,8"/>
    <gate name="lock-grille" open="true" map="The Keyhouse" at="11,17"/>
    <gate name="last-door" open="true" map="The Keyhouse" at="11,2"/>
    <key name="district-2" map="The Outfall" at="10,20"/>
    <gate name="outfall-mouth" open="true" map="The Outfall" at="10,18"/>
    <gate name="pay-hoist" open="true" map="The Outfall" at="8,20"/>
    <gate name="outfall-bars" open="true" map="The Outfall" at="10,9"/>
    <key name="penstock" map="The Outfall" at="3,8"/>
    <gate name="outfall-spill" open="true" map="The Outfall" at="1,19"/>
    <gate name="sluice-second" open="true" map="The Sluice Hall" at="8,10"/>
    <gate name="sluice-third" open="true" map="The Sluice Hall" at="11,10"/>
    <gate name="sluice-fourth" open="true" map="The Sluice Hall" at="14,10"/>
    <gate name="overflow-green" open="true" map="The Sluice Hall" at="19,3"/>
    <gate name="overflow-white" open="false" map="The Sluice Hall" at="14,3"/>
    <key name="staff" map="The Sluice Hall" at="3,7"/>
    <gate name="dock-near-chain" open="true" map="The Pay Dock" at="20,10"/>
    <gate name="dock-far-chain" open="true" map="The Pay Dock" at="20,9"/>
    <gate name="dock-bow" open="true" map="The Pay Dock" at="6,3"/>
    <key name="district-3" map="The Count Road" at="25,10"/>
    <gate name="road-run" open="true" map="The Count Road" at="23,12"/>
    <gate name="grove-run" open="true" map="The Count Road" at="25,12"/>
    <gate name="road-thicket" open="true" map="The Count Road" at="11,10"/>
    <gate name="picket-gate" open="true" map="The Count Road" at="3,10"/>
    <gate name="roll-gate" open="true" map="The Standing Army" at="6,10"/>
    <gate name="grove-bars" open="true" map="The Marshal’s Grove" at="21,11"/>
    <gate name="sapper-gate" open="true" map="The Marshal’s Grove" at="14,2"/>
    <gate name="marshals-roots" open="true" map="The Marshal’s Grove" at="12,11"/>
    <key name="district-4" map="The Lamp Room" at="11,21"/>
    <gate name="salt-pit-head" open="true" map="The Lamp Room" at="11,13"/>
    <key name="banksman" map="The Lamp Room" at="6,8"/>
    <gate name="salt-cage" open="true" map="The Lamp Room" at="13,10"/>
    <gate name="salt-landing" open="true" map="The Unlit Galleries" at="15,11"/>
    <key name="deputy" map="The Unlit Galleries" at="10,18"/>
    <gate name="salt-fall" open="true" map="The Unlit Galleries" at="18,8"/>
    <gate name="salt-west-glare" open="true" map="The White Throat" at="12,25"/>
    <gate name="salt-east-glare" open="true" map="The White Throat" at="12,25"/>
    <gate name="salt-throat" open="true" map="The White Throat" at="12,13"/>
    <key name="district-5" map="The Weighing Floor" at="11,21"/>
    <gate name="mint-porch-bars" open="true" map="The Weighing Floor" at="11,18"/>
    <gate name="mint-hoist" open="true" map="The Weighing Floor" at="9,18"/>
    <key name="boomerang" map="The Weighing Floor" at="1,20"/>
    <gate name="mint-wicket" open="true" map="The Weighing Floor" at="6,18"/>
    <gate name="mint-counter" open="true" map="The Weighing Floor" at="14,4"/>
    <gate name="mint-scales" open="true" map="The Weighing Floor" at="11,11"/>
    <gate name="mint-press-bars" open="true" map="The Stamping Halls" at="4,11"/>
    <gate name="mint-tails" open="true" map="The Stamping Halls" at="8,6"/>
    <gate name="mint-heads" open="false" map="The Stamping Halls" at="11,5"/>
    <gate name="mint-die-store" open="true" map="The Stamping Halls" at="17,17"/>
    <gate name="mint-balcony" open="true" map="The Crucible" at="11,5"/>
    <gate name="mint-interest" open="true" map="The Crucible" at="7,2"/>
    <gate name="mint-damper" open="true" map="The Crucible" at="3,6"/>
    <gate name="mint-tap" open="true" map="The Crucible" at="11,19"/>
    <gate name="mint-assay" open="true" map="The Crucible" at="20,16"/>
    <key name="district-6" map="The Waiting Rooms" at="10,16"/>
    <gate name="arrears-bars" open="true" map="The Waiting Rooms" at="10,7"/>
    <gate name="queue-wicket" open="true" map="The Waiting Rooms" at="13,10"/>
    <key name="usher" map="The Waiting Rooms" at="0,7"/>
    <key name="cross-reference" map="The Stacks" at="21,15"/>
    <gate name="register-grille" open="true" map="The Stacks" at="9,23"/>
    <gate name="oda-bars" open="true" map="The Stacks" at="15,12"/>
    <gate name="register-bars" open="true" map="The Stacks" at="9,6"/>
  </home>
  <party gold="23897">
    <member name="Maren" class="blade" subclass="vessel" portrait="red-hair" level="29" experience="6736">
      <talents might="3" speed="2"/>
      <gear weapon="widows-blade" shield="oath-shield" armour="kings-harness" charm="manacle"/>
      <vitals hp="192" mp="22" meter="178" row="front" column="0"/>
    </member>
    <member name="Torvald" class="sentinel" subclass="vessel" portrait="nasal-helm" level="29" experience="7094">
      <talents hp="3" might="2"/>
      <gear weapon="widows-blade" shield="oath-shield" armour="kings-harness" charm="antler-torc"/>
      <vitals hp="315" mp="37" meter="334" row="front" column="1"/>
    </member>
    <member name="Sael" class="cutpurse" subclass="blade" portrait="green-hood" level="29" experience="6760">
      <talents might="2" speed="3"/>
      <gear weapon="widows-blade" shield="oath-shield" armour="kings-harness" charm="antler-torc"/>
      <vitals hp="249" mp="1" meter="308" row="front" column="2"/>
    </member>
    <member name="Ilse" class="priest" subclass="evoker" portrait="white-veil" level="29" experience="6727">
      <talents mp="2" faith="3"/>
      <gear weapon="sun-disc" shield="old-almanac" armour="rite-vestments" charm="antler-torc"/>
      <vitals hp="272" mp="55" meter="57" row="back" column="0"/>
    </member>
    <member name="Oswin" class="wizard" subclass="vessel" portrait="greybeard" level="29" experience="7094">
      <talents mp="2" wits="3"/>
      <gear weapon="black-sun-staff" armour="rite-vestments" charm="antler-torc"/>
      <vitals hp="203" mp="59" meter="39" row="back" column="1"/>
    </member>
    <member name="Neriah" class="evoker" subclass="priest" portrait="gold-hoops" level="29" experience="7094">
      <talents might="3" wits="2"/>
      <gear weapon="black-sun-staff" armour="rite-vestments" charm="antler-torc"/>
      <vitals hp="264" mp="41" meter="203" row="back" column="2"/>
    </member>
    <pack item="dawn-edge" count="1"/>
    <pack item="salve" count="12"/>
    <pack item="bitterroot" count="32"/>
    <pack item="hartshorn" count="9"/>
    <pack item="font-water" count="2"/>
    <pack item="smoke-pot" count="8"/>
    <pack item="wormwood" count="8"/>
    <pack item="homing-chalk" count="4"/>
    <pack item="moon-dew" count="5"/>
    <pack item="cordial" count="9"/>
    <pack item="hamper" count="13"/>
    <pack item="forge-ember" count="13"/>
    <pack item="gods-tear" count="1"/>
  </party>
  <bestiary>
    <monster name="bilge-toad" met="true" slain="16"/>
    <monster name="sluice-eel" met="true" slain="28"/>
    <monster name="coffer-crab" met="true" studied="true" slain="22"/>
    <monster name="tithe-leech" met="true" slain="14"/>
    <monster name="drowned-clerk" met="true" studied="true" slain="10"/>
    <monster name="drowned-bargeman" met="true" studied="true" slain="22"/>
    <monster name="weed-wife" met="true" slain="14"/>
    <monster name="diving-bell" met="true" slain="9"/>
    <monster name="drowned-paymaster" met="true" slain="1"/>
    <monster name="bailiff" met="true" studied="true" slain="27"/>
    <monster name="wax-notary" met="true" slain="15"/>
    <monster name="flight-of-writs" met="true" slain="28"/>
    <monster name="compound-interest" met="true" studied="true" slain="14"/>
    <monster name="red-tape" met="true" studied="true" slain="24"/>
    <monster name="hungry-ledger" met="true" studied="true" slain="20"/>
    <monster name="angel-of-debt" met="true" studied="true" slain="12"/>
    <monster name="auditor" met="true" slain="9"/>
    <monster name="tipstaff" met="true" slain="11"/>
    <monster name="latch-crab" met="true" slain="9"/>
    <monster name="mint-stoker" met="true" slain="24"/>
    <monster name="small-change" met="true" slain="23"/>
    <monster name="flue-salamander" met="true" slain="27"/>
    <monster name="coin-clipper" met="true" slain="18"/>
    <monster name="beam-warden" met="true" slain="15"/>
    <monster name="bad-penny" met="true" slain="13"/>
    <monster name="drop-hammer" met="true" slain="12"/>
    <monster name="spilt-pour" met="true" slain="8"/>
    <monster name="assayer" met="true" slain="1"/>
    <monster name="sump-rat" met="true" slain="22"/>
    <monster name="gaol-hound" met="true" slain="20"/>
    <monster name="oathless-soldier" met="true" slain="23"/>
    <monster name="oathless-bowman" met="true" slain="13"/>
    <monster name="grave-moth" met="true" slain="20"/>
    <monster name="candle-acolyte" met="true" slain="15"/>
    <monster name="iron-slime" met="true" slain="5"/>
    <monster name="chain-brute" met="true" studied="true" slain="8"/>
    <monster name="cell-wraith" met="true" slain="9"/>
    <monster name="turnkey" met="true" studied="true" slain="1"/>
    <monster name="salt-hewer" met="true" slain="33"/>
    <monster name="salt-bearer" met="true" slain="24"/>
    <monster name="blind-olm" met="true" slain="22"/>
    <monster name="false-light" met="true" slain="32"/>
    <monster name="pit-pony" met="true" slain="16"/>
    <monster name="salt-bloom" met="true" slain="16"/>
    <monster name="roof-knocker" met="true" slain="9"/>
    <monster name="overman" met="true" slain="19"/>
    <monster name="lamp-eater" met="true" slain="1"/>
    <monster name="bramble-boar" met="true" slain="23"/>
    <monster name="bracken-fox" met="true" slain="23"/>
    <monster name="old-puffball" met="true" slain="21"/>
    <monster name="dusk-owl" met="true" slain="26"/>
    <monster name="walking-oak" met="true" slain="11"/>
    <monster name="oaken-pikeman" met="true" slain="60"/>
    <monster name="hollow-bugler" met="true" slain="18"/>
    <monster name="willow-tallyman" met="true" slain="16"/>
    <monster name="marshal-in-thorns" met="true" slain="1"/>
  </bestiary>
  <actors grace="2">
    <map name="Cad Anam">
      <actor is="fire-basket" placed="6,1" at="6,1" facing="north" timer="1" state="seen"/>
      <actor is="person" name="sergeant" placed="7,1" at="7,1" facing="north" timer="1" state="seen"/>
      <actor is="person" name="marta" placed="3,5" at="3,5" facing="north" timer="1" state="seen"/>
      <actor is="person" name="jory" placed="9,5" at="9,5" facing="north" timer="1" state="seen"/>
      <actor is="person" name="wren" placed="5,6" at="5,6" facing="north" timer="1" state="seen"/>
      <actor is="person" name="schoolmistress" placed="2,9" at="2,9" facing="north" timer="1" state="seen"/>
    </map>
    <map name="The Cloister of Doors">
      <actor is="fire-basket" placed="2,2" at="2,2" facing="north" timer="1" state="seen"/>
      <actor is="fire-basket" placed="6,2" at="6,2" facing="north" timer="1" state="seen"/>
      <actor is="person" name="portress" placed="5,3" at="5,3" facing="north" timer="1" state="seen"/>
      <actor is="idol" placed="0,5" at="0,5" facing="north" timer="1" state="seen"/>
      <actor is="idol" placed="0,3" at="0,3" facing="north" timer="1" state="seen"/>
      <actor is="idol" placed="0,1" at="0,1" facing="north" timer="1" state="seen"/>
      <actor is="idol" placed="8,1" at="8,1" facing="north" timer="1" state="seen"/>
      <actor is="idol" placed="8,3" at="8,3" facing="north" timer="1" state="seen"/>
      <actor is="idol" placed="8,5" at="8,5" facing="north" timer="1" state="seen"/>
    </map>
    <map name="The Gaolers’ Walk">
      <actor is="crate" name="first-crate" placed="9,18" at="9,18" facing="north" timer="1" state="gone"/>
      <actor is="pot" placed="9,17" at="9,17" facing="north" timer="1" state="gone"/>
      <actor is="dozing-guard" name="first-rats" placed="9,16" at="9,16" facing="north" timer="1" state="gone"/>
      <actor is="pot" placed="10,17" at="10,17" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="10,18" at="10,18" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="3,14" at="3,14" facing="north" timer="1" state="seen"/>
      <actor is="web" placed="1,11" at="1,11" facing="north" timer="1" state="gone"/>
      <actor is="chest" name="first-cell-chest" placed="1,10" at="1,10" facing="north" timer="1" state="emptied seen"/>
      <actor is="crate" placed="2,14" at="2,14" facing="north" timer="1" state="seen"/>
      <actor is="chest" name="drain-chest" placed="6,18" at="6,18" facing="north" timer="1" state="emptied seen"/>
      <actor is="crate" placed="13,10" at="13,10" facing="north" timer="1" state="seen"/>
      <actor is="chest" name="watch-cage-chest" placed="15,13" at="15,13" facing="north" timer="1" state="seen"/>
      <actor is="watch-bell" placed="17,14" at="17,14" facing="north" timer="1" state="seen"/>
      <actor is="watch-bell" placed="13,16" at="13,16" facing="north" timer="1" state="seen"/>
      <actor is="watch-bell" placed="17,16" at="17,16" facing="north" timer="1" state="seen"/>
      <actor is="watch-bell" placed="13,14" at="13,14" facing="north" timer="1" state="seen"/>
      <actor is="chest" name="hollow-pier" placed="16,15" at="16,15" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" name="hollow-pillar" placed="18,6" at="18,6" facing="north" timer="1" state="emptied seen"/>
      <actor is="person" name="hermit-osk" placed="14,6" at="14,6" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="15,5" at="15,5" facing="north" timer="1" state="seen"/>
      <actor is="web" placed="2,3" at="2,3" facing="north" timer="1" state="gone"/>
      <actor is="patrol" name="vault-hounds" placed="2,4" at="2,4" facing="west" timer="2" state="gone"/>
    </map>
    <map name="The Debtors’ Ward">
      <actor is="pot" placed="12,18" at="12,18" facing="north" timer="1" state="seen"/>
      <actor is="fire-basket" placed="10,13" at="10,13" facing="north" timer="1" state="seen"/>
      <actor is="fire-basket" placed="13,12" at="13,12" facing="north" timer="1" state="seen"/>
      <actor is="person" name="aldous-penn" placed="12,13" at="12,13" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="9,15" at="9,15" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="1,19" at="1,19" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="2,19" at="2,19" facing="north" timer="1" state="seen"/>
      <actor is="chest" name="penny-chest" placed="3,19" at="3,19" facing="north" timer="1" state="emptied seen"/>
      <actor is="web" placed="6,18" at="6,18" facing="north" timer="1" state="seen"/>
      <actor is="guard" name="penny-rats" placed="6,19" at="6,19" facing="west" timer="1" state="gone"/>
      <actor is="patrol" name="shilling-round" placed="4,9" at="4,9" facing="east" timer="2" state="gone"/>
      <actor is="pot" placed="3,10" at="3,10" facing="north" timer="1" state="seen"/>
      <actor is="crate" placed="2,11" at="2,11" facing="north" timer="1" state="seen"/>
      <actor is="chest" name="shilling-savings" placed="5,12" at="5,12" facing="north" timer="1" state="emptied seen"/>
      <actor is="web" placed="1,4" at="1,4" facing="north" timer="1" state="gone"/>
      <actor is="web" placed="2,4" at="2,4" facing="north" timer="1" state="seen"/>
      <actor is="chest" name="pound-chest" placed="1,3" at="1,3" facing="north" timer="1" state="emptied seen"/>
      <actor is="crate" placed="6,3" at="6,3" facing="north" timer="1" state="seen"/>
      <actor is="wanderer" name="hole-wraith" placed="5,0" at="5,0" facing="west" timer="2" state="gone"/>
      <actor is="chest" name="closed-accounts" placed="1,0" at="1,0" facing="north" timer="1" state="emptied seen"/>
      <actor is="web" placed="7,3" at="7,3" facing="north" timer="1" state="gone"/>
      <actor is="patrol" name="gallery-round" placed="18,6" at="18,6" facing="west" timer="2" state="gone"/>
      <actor is="pot" placed="15,1" at="15,1" facing="north" timer="1" state="seen"/>
      <actor is="chest" name="governors-press" placed="16,1" at="16,1" facing="north" timer="1" state="emptied seen"/>
      <actor is="pot" placed="9,3" at="9,3" facing="north" timer="1" state="seen"/>
      <actor is="web" placed="14,19" at="14,19" facing="north" timer="1" state="gone"/>
      <actor is="ethras-door" name="ethras-door" placed="18,19" at="18,19" facing="north" timer="1" state="seen"/>
    </map>
    <map name="The Keyhouse">
      <actor is="pot" placed="12,24" at="12,24" facing="north" timer="1" state="seen"/>
      <actor is="fire-basket" placed="9,18" at="9,18" facing="north" timer="1" state="seen"/>
      <actor is="fire-basket" placed="13,18" at="13,18" facing="north" timer="1" state="seen"/>
      <actor is="fire-basket" placed="8,20" at="8,20" facing="north" timer="1" state="seen"/>
      <actor is="fire-basket" placed="14,20" at="14,20" facing="north" timer="1" state="seen"/>
      <actor is="chest" name="pay-table" placed="10,18" at="10,18" facing="north" timer="1" state="emptied seen"/>
      <actor is="person" name="corporal-dunnock" placed="11,20" at="11,20" facing="north" timer="1" state="seen"/>
      <actor is="patrol" name="mess-orderly" placed="3,18" at="3,18" facing="east" timer="2" state="gone"/>
      <actor is="pot" placed="1,22" at="1,22" facing="north" timer="1" state="seen"/>
      <actor is="crate" placed="2,24" at="2,24" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="6,24" at="6,24" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="7,24" at="7,24" facing="north" timer="1" state="seen"/>
      <actor is="chest" name="dormitory-locker" placed="1,16" at="1,16" facing="north" timer="1" state="emptied seen"/>
      <actor is="web" placed="4,14" at="4,14" facing="north" timer="1" state="gone"/>
      <actor is="crate" placed="5,13" at="5,13" facing="north" timer="1" state="seen"/>
      <actor is="guard" name="dormitory-crabs" placed="5,16" at="5,16" facing="west" timer="1" state="gone"/>
      <actor is="brazier" placed="21,18" at="21,18" facing="west" timer="4" state="seen"/>
      <actor is="wanderer" name="forge-crabs" placed="21,22" at="21,22" facing="north" timer="2" state="gone"/>
      <actor is="pot" placed="21,20" at="21,20" facing="north" timer="1" state="gone"/>
      <actor is="crate" placed="17,13" at="17,13" facing="north" timer="1" state="seen"/>
      <actor is="chest" name="key-store-chest" placed="21,13" at="21,13" facing="north" timer="1" state="emptied seen"/>
      <actor is="fire-basket" placed="10,10" at="10,10" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="7,15" at="7,15" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="15,7" at="15,7" facing="north" timer="1" state="seen"/>
      <actor is="chest" name="west-vault" placed="4,8" at="4,8" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" name="east-vault" placed="18,8" at="18,8" facing="north" timer="1" state="emptied seen"/>
      <actor is="pot" placed="9,4" at="9,4" facing="north" timer="1" state="seen"/>
      <actor is="fireball" id="113" at="17,18" facing="west" timer="12"/>
      <actor is="fireball" id="114" at="21,18" facing="west" timer="16"/>
    </map>
    <map name="The Outfall">
      <actor is="pot" placed="12,17" at="12,17" facing="north" timer="1" state="seen"/>
      <actor is="person" name="mab" placed="14,19" at="14,19" facing="north" timer="1" state="seen"/>
      <actor is="well-light" placed="10,12" at="10,12" facing="north" timer="1" state="seen"/>
      <actor is="well-light" placed="10,13" at="10,13" facing="north" timer="1" state="seen"/>
      <actor is="crate" placed="1,10" at="1,10" facing="north" timer="1" state="gone"/>
      <actor is="chest" placed="0,10" at="0,10" facing="north" timer="1" state="emptied seen"/>
      <actor is="pot" placed="5,10" at="5,10" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="5,11" at="5,11" facing="north" timer="1" state="seen"/>
      <actor is="chest" placed="5,16" at="5,16" facing="north" timer="1" state="emptied seen"/>
      <actor is="pot" placed="1,9" at="1,9" facing="north" timer="1" state="seen"/>
      <actor is="chest" placed="15,16" at="15,16" facing="north" timer="1" state="emptied seen"/>
      <actor is="pot" placed="15,10" at="15,10" facing="north" timer="1" state="seen"/>
      <actor is="crate" placed="19,10" at="19,10" facing="north" timer="1" state="gone"/>
      <actor is="crate" placed="19,11" at="19,11" facing="north" timer="1" state="gone"/>
      <actor is="chest" placed="20,10" at="20,10" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" placed="19,20" at="19,20" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" placed="15,0" at="15,0" facing="north" timer="1" state="emptied seen"/>
      <actor is="pot" placed="3,5" at="3,5" facing="north" timer="1" state="seen"/>
    </map>
    <map name="The Sluice Hall">
      <actor is="pot" placed="5,7" at="5,7" facing="north" timer="1" state="seen"/>
      <actor is="chest" placed="7,7" at="7,7" facing="north" timer="1" state="emptied seen"/>
      <actor is="crate" placed="12,7" at="12,7" facing="north" timer="1" state="seen"/>
      <actor is="chest" placed="13,7" at="13,7" facing="north" timer="1" state="emptied seen"/>
      <actor is="pot" placed="3,19" at="3,19" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="4,19" at="4,19" facing="north" timer="1" state="seen"/>
      <actor is="chest" placed="0,16" at="0,16" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" placed="0,18" at="0,18" facing="north" timer="1" state="emptied seen"/>
      <actor is="crate" placed="16,15" at="16,15" facing="north" timer="1" state="seen"/>
      <actor is="crate" placed="17,15" at="17,15" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="12,17" at="12,17" facing="north" timer="1" state="seen"/>
      <actor is="chest" placed="15,19" at="15,19" facing="north" timer="1" state="emptied seen"/>
      <actor is="well-light" placed="14,10" at="14,10" facing="north" timer="1" state="seen"/>
      <actor is="well-light" placed="14,12" at="14,12" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="22,8" at="22,8" facing="north" timer="1" state="seen"/>
      <actor is="chest" placed="19,18" at="19,18" facing="north" timer="1" state="emptied seen"/>
      <actor is="pot" placed="13,5" at="13,5" facing="north" timer="1" state="seen"/>
      <actor is="chest" placed="8,1" at="8,1" facing="north" timer="1" state="emptied seen"/>
      <actor is="pot" placed="8,4" at="8,4" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="8,5" at="8,5" facing="north" timer="1" state="seen"/>
      <actor is="person" name="ninth-front" placed="2,2" at="2,2" facing="north" timer="1" state="emptied seen"/>
      <actor is="person" name="ninth-middle" placed="3,2" at="3,2" facing="north" timer="1" state="emptied seen"/>
      <actor is="person" name="ninth-back" placed="4,2" at="4,2" facing="north" timer="1" state="emptied seen"/>
      <actor is="person" name="pell" placed="0,2" at="0,2" facing="north" timer="1" state="seen"/>
    </map>
    <map name="The Pay Dock">
      <actor is="tide-wheel" placed="20,17" at="20,17" facing="north" timer="1" state="seen"/>
      <actor is="tide-wheel" placed="6,17" at="6,17" facing="north" timer="1" state="seen"/>
      <actor is="tide-wheel" placed="16,15" at="16,15" facing="north" timer="1" state="seen"/>
      <actor is="tide-wheel" placed="2,15" at="2,15" facing="north" timer="1" state="seen"/>
      <actor is="tide-wheel" placed="15,4" at="15,4" facing="north" timer="1" state="seen"/>
      <actor is="tide-wheel" placed="1,4" at="1,4" facing="north" timer="1" state="seen"/>
      <actor is="tide-wheel" placed="23,11" at="23,11" facing="north" timer="1" state="seen"/>
      <actor is="tide-wheel" placed="9,11" at="9,11" facing="north" timer="1" state="seen"/>
      <actor is="tide-wheel" placed="25,4" at="25,4" facing="north" timer="1" state="seen"/>
      <actor is="tide-wheel" placed="11,4" at="11,4" facing="north" timer="1" state="seen"/>
      <actor is="tide-wheel" placed="22,7" at="22,7" facing="north" timer="1" state="seen"/>
      <actor is="tide-wheel" placed="8,7" at="8,7" facing="north" timer="1" state="seen"/>
      <actor is="tide-wheel" placed="25,16" at="25,16" facing="north" timer="1" state="seen"/>
      <actor is="tide-wheel" placed="11,16" at="11,16" facing="north" timer="1" state="seen"/>
      <actor is="person" name="hesk" placed="21,21" at="21,21" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="15,21" at="15,21" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="15,22" at="15,22" facing="north" timer="1" state="seen"/>
      <actor is="chest" placed="17,22" at="17,22" facing="north" timer="1" state="emptied seen"/>
      <actor is="crate" placed="24,22" at="24,22" facing="north" timer="1" state="seen"/>
      <actor is="chest" placed="25,22" at="25,22" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" placed="10,16" at="10,16" facing="north" timer="1" state="gone"/>
      <actor is="chest" placed="22,15" at="22,15" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" placed="0,18" at="0,18" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" placed="12,10" at="12,10" facing="north" timer="1" state="emptied seen"/>
      <actor is="pot" placed="10,10" at="10,10" facing="north" timer="1" state="seen"/>
      <actor is="chest" placed="0,10" at="0,10" facing="north" timer="1" state="emptied seen"/>
      <actor is="pot" placed="14,10" at="14,10" facing="north" timer="1" state="seen"/>
      <actor is="chest" placed="22,13" at="22,13" facing="north" timer="1" state="emptied seen"/>
      <actor is="well-light" placed="20,5" at="20,5" facing="north" timer="1" state="seen"/>
      <actor is="well-light" placed="19,6" at="19,6" facing="north" timer="1" state="seen"/>
      <actor is="well-light" placed="20,6" at="20,6" facing="north" timer="1" state="seen"/>
      <actor is="well-light" placed="21,6" at="21,6" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="4,6" at="4,6" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="4,7" at="4,7" facing="north" timer="1" state="seen"/>
      <actor is="chest" placed="4,1" at="4,1" facing="north" timer="1" state="emptied seen"/>
      <actor is="person" placed="7,1" at="7,1" facing="north" timer="1" state="emptied seen"/>
    </map>
    <map name="The Count Road">
      <actor is="person" name="goody-on-the-road" placed="20,9" at="20,9" facing="north" timer="1" state="seen"/>
      <actor is="guard" name="road-boars" placed="17,10" at="17,10" facing="west" timer="1" state="gone"/>
      <actor is="pot" placed="24,4" at="24,4" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="24,5" at="24,5" facing="north" timer="1" state="seen"/>
      <actor is="chest" name="goodys-shed" placed="23,1" at="23,1" facing="north" timer="1" state="emptied seen"/>
      <actor is="wanderer" name="orchard-foxes" placed="13,2" at="13,2" facing="east" timer="2" state="gone"/>
      <actor is="wanderer" name="orchard-boars" placed="19,0" at="19,0" facing="south" timer="2" state="gone"/>
      <actor is="wanderer" name="orchard-puffballs" placed="11,0" at="11,0" facing="east" timer="2" state="gone"/>
      <actor is="pot" placed="19,4" at="19,4" facing="north" timer="1" state="seen"/>
      <actor is="patrol" name="hollow-owls" placed="2,0" at="2,0" facing="east" timer="2" state="gone"/>
      <actor is="chest" name="hollow-chest" placed="4,4" at="4,4" facing="north" timer="1" state="emptied seen"/>
      <actor is="antler-stone" name="first-antler-stone" placed="0,2" at="0,2" facing="north" timer="1" state="seen"/>
      <actor is="guard" name="north-picket" placed="9,7" at="9,7" facing="south" timer="1" state="gone"/>
      <actor is="pot" placed="8,6" at="8,6" facing="north" timer="1" state="seen"/>
      <actor is="patrol" name="barn-patrol" placed="18,16" at="18,16" facing="south" timer="2" state="gone"/>
      <actor is="crate" placed="15,15" at="15,15" facing="north" timer="1" state="seen"/>
      <actor is="crate" placed="15,17" at="15,17" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="20,15" at="20,15" facing="north" timer="1" state="gone"/>
      <actor is="pot" placed="20,17" at="20,17" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="22,14" at="22,14" facing="north" timer="1" state="gone"/>
      <actor is="guard" name="pound-sentry" placed="24,16" at="24,16" facing="west" timer="1" state="gone"/>
      <actor is="chest" name="pound-chest" placed="25,16" at="25,16" facing="north" timer="1" state="emptied seen"/>
      <actor is="wanderer" name="pound-puffballs" placed="23,18" at="23,18" facing="west" timer="2" state="gone"/>
      <actor is="bramble" placed="10,18" at="10,18" facing="north" timer="1" state="gone"/>
      <actor is="patrol" name="stack-boars" placed="3,15" at="4,17" facing="west" timer="2" state="seen"/>
      <actor is="guard" name="stack-foxes" placed="2,14" at="2,14" facing="south" timer="1" state="gone"/>
      <actor is="pot" placed="6,14" at="6,14" facing="north" timer="1" state="seen"/>
      <actor is="chest" name="burners-chest" placed="4,20" at="4,20" facing="north" timer="1" state="emptied seen"/>
      <actor is="guard" name="south-picket" placed="9,13" at="9,13" facing="north" timer="1" state="gone"/>
      <actor is="watch-post" placed="4,9" at="4,9" facing="north" timer="1" state="seen"/>
      <actor is="watch-post" placed="6,9" at="6,9" facing="north" timer="1" state="seen"/>
      <actor is="watch-post" placed="4,11" at="4,11" facing="north" timer="1" state="seen"/>
      <actor is="watch-post" placed="6,11" at="6,11" facing="north" timer="1" state="seen"/>
      <actor is="marching-soldier" name="backward-corporal" placed="3,10" at="3,9" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="1,11" at="1,11" facing="north" timer="1" state="seen"/>
    </map>
    <map name="The Standing Army">
      <actor is="rooted-soldier" placed="24,8" at="24,8" facing="north" timer="1" state="seen"/>
      <actor is="rooted-soldier" placed="24,9" at="24,9" facing="north" timer="1" state="seen"/>
      <actor is="rooted-soldier" placed="24,11" at="24,11" facing="north" timer="1" state="seen"/>
      <actor is="rooted-soldier" placed="24,12" at="24,12" facing="north" timer="1" state="seen"/>
      <actor is="rooted-soldier" placed="22,9" at="22,9" facing="north" timer="1" state="seen"/>
      <actor is="rooted-soldier" placed="22,11" at="22,11" facing="north" timer="1" state="seen"/>
      <actor is="rooted-soldier" placed="20,9" at="20,9" facing="north" timer="1" state="seen"/>
      <actor is="rooted-soldier" placed="20,11" at="20,11" facing="north" timer="1" state="seen"/>
      <actor is="guard" name="van-centre" placed="21,10" at="21,10" facing="east" timer="1" state="gone"/>
      <actor is="guard" name="van-left" placed="20,8" at="20,8" facing="east" timer="1" state="gone"/>
      <actor is="guard" name="van-right" placed="20,12" at="20,12" facing="east" timer="1" state="gone"/>
      <actor is="pot" placed="26,9" at="26,9" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="26,11" at="26,11" facing="north" timer="1" state="seen"/>
      <actor is="wanderer" name="ditch-foxes" placed="21,5" at="21,5" facing="west" timer="2" state="gone"/>
      <actor is="chest" name="third-cut" placed="25,14" at="25,14" facing="north" timer="1" state="emptied seen"/>
      <actor is="person" name="wick" placed="18,9" at="18,9" facing="north" timer="1" state="seen"/>
      <actor is="guard" name="first-pikes" placed="14,10" at="14,10" facing="east" timer="1" state="gone"/>
      <actor is="guard" name="second-pikes" placed="13,10" at="13,10" facing="east" timer="1" state="gone"/>
      <actor is="person" name="army-cook" placed="17,0" at="17,0" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="18,0" at="18,0" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="18,1" at="18,1" facing="north" timer="1" state="seen"/>
      <actor is="patrol" name="west-lines" placed="4,1" at="4,1" facing="east" timer="2" state="gone"/>
      <actor is="patrol" name="east-lines" placed="12,4" at="12,4" facing="west" timer="2" state="gone"/>
      <actor is="cook-fire" name="camp-fire" placed="13,4" at="13,4" facing="north" timer="1" state="seen"/>
      <actor is="chest" name="ensigns-kit" placed="5,0" at="5,0" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" name="surgeons-kit" placed="9,0" at="9,0" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" name="mess-plate" placed="5,2" at="5,2" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" name="prisoners-stores" placed="11,2" at="11,2" facing="north" timer="1" state="emptied seen"/>
      <actor is="wanderer" name="grain-boars" placed="15,16" at="15,16" facing="west" timer="2" state="gone"/>
      <actor is="wanderer" name="grain-foxes" placed="8,18" at="8,18" facing="east" timer="2" state="gone"/>
      <actor is="patrol" name="wagon-audit" placed="12,18" at="12,18" facing="north" timer="2" state="gone"/>
      <actor is="crate" placed="19,16" at="19,16" facing="north" timer="1" state="seen"/>
      <actor is="chest" name="hollow-wagon" placed="14,17" at="14,17" facing="north" timer="1" state="emptied seen"/>
      <actor is="person" name="army-farrier" placed="9,21" at="9,21" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="8,21" at="8,21" facing="north" timer="1" state="seen"/>
      <actor is="bramble" placed="22,15" at="22,15" facing="north" timer="1" state="gone"/>
      <actor is="guard" name="stone-owls" placed="22,17" at="22,17" facing="north" timer="1" state="gone"/>
      <actor is="antler-stone" name="second-antler-stone" placed="23,19" at="23,19" facing="north" timer="1" state="seen"/>
      <actor is="wanderer" name="nest-puffballs" placed="2,19" at="2,19" facing="north" timer="2" state="gone"/>
      <actor is="chest" name="owls-hoard" placed="2,15" at="2,15" facing="north" timer="1" state="emptied seen"/>
      <actor is="rooted-soldier" placed="7,8" at="7,8" facing="north" timer="1" state="seen"/>
      <actor is="rooted-soldier" placed="9,8" at="9,8" facing="north" timer="1" state="seen"/>
      <actor is="rooted-soldier" placed="8,9" at="8,9" facing="north" timer="1" state="seen"/>
      <actor is="rooted-soldier" placed="9,9" at="9,9" facing="north" timer="1" state="seen"/>
      <actor is="rooted-soldier" placed="10,9" at="10,9" facing="north" timer="1" state="seen"/>
      <actor is="rooted-soldier" placed="11,9" at="11,9" facing="north" timer="1" state="seen"/>
      <actor is="rooted-soldier" placed="7,10" at="7,10" facing="north" timer="1" state="seen"/>
      <actor is="rooted-soldier" placed="11,10" at="11,10" facing="north" timer="1" state="seen"/>
      <actor is="rooted-soldier" placed="7,11" at="7,11" facing="north" timer="1" state="seen"/>
      <actor is="rooted-soldier" placed="9,11" at="9,11" facing="north" timer="1" state="seen"/>
      <actor is="rooted-soldier" placed="11,11" at="11,11" facing="north" timer="1" state="seen"/>
      <actor is="rooted-soldier" placed="7,12" at="7,12" facing="north" timer="1" state="seen"/>
      <actor is="rooted-soldier" placed="8,12" at="8,12" facing="north" timer="1" state="seen"/>
      <actor is="rooted-soldier" placed="10,12" at="10,12" facing="north" timer="1" state="seen"/>
      <actor is="rooted-bugler" placed="10,10" at="10,10" facing="north" timer="1" state="seen"/>
      <actor is="rooted-bugler" placed="8,11" at="8,11" facing="north" timer="1" state="seen"/>
      <actor is="chest" name="tellers-chest" placed="4,11" at="4,11" facing="north" timer="1" state="emptied seen"/>
      <actor is="pot" placed="1,11" at="1,11" facing="north" timer="1" state="seen"/>
    </map>
    <map name="The Marshal’s Grove">
      <actor is="person" name="goody-in-the-grove" placed="23,9" at="23,9" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="24,12" at="24,12" facing="north" timer="1" state="seen"/>
      <actor is="creeping-oak" name="first-oak" placed="19,16" at="19,16" facing="east" timer="1" state="gone"/>
      <actor is="creeping-oak" name="second-oak" placed="21,19" at="21,19" facing="north" timer="1" state="gone"/>
      <actor is="creeping-oak" name="third-oak" placed="18,21" at="18,21" facing="north" timer="1" state="gone"/>
      <actor is="chest" name="glade-chest" placed="23,21" at="23,21" facing="north" timer="1" state="emptied seen"/>
      <actor is="bramble" placed="16,18" at="16,18" facing="north" timer="1" state="gone"/>
      <actor is="two-faced-sentry" name="staff-gate" placed="13,18" at="13,18" facing="east" timer="1" state="gone"/>
      <actor is="two-faced-sentry" name="staff-middle" placed="11,18" at="11,18" facing="north" timer="1" state="gone"/>
      <actor is="two-faced-sentry" name="staff-rear" placed="9,17" at="9,17" facing="east" timer="1" state="gone"/>
      <actor is="chest" name="adjutants-kit" placed="12,16" at="12,16" facing="north" timer="1" state="emptied seen"/>
      <actor is="pot" placed="10,20" at="10,20" facing="north" timer="1" state="gone"/>
      <actor is="patrol" name="yew-owls" placed="2,8" at="2,8" facing="east" timer="2" state="gone"/>
      <actor is="patrol" name="yew-boars" placed="6,12" at="6,12" facing="west" timer="2" state="gone"/>
      <actor is="chest" name="yew-chest" placed="5,9" at="5,9" facing="north" timer="1" state="emptied seen"/>
      <actor is="antler-stone" name="third-antler-stone" placed="0,11" at="0,11" facing="north" timer="1" state="seen"/>
      <actor is="white-hart" name="corrach" placed="1,17" at="1,17" facing="north" timer="1" state="seen"/>
      <actor is="bramble" placed="4,6" at="4,6" facing="north" timer="1" state="gone"/>
      <actor is="creeping-oak" name="fourth-oak" placed="2,4" at="2,4" facing="east" timer="1" state="gone"/>
      <actor is="creeping-oak" name="fifth-oak" placed="6,1" at="6,1" facing="south" timer="1" state="gone"/>
      <actor is="chest" name="north-glade-chest" placed="0,2" at="0,2" facing="north" timer="1" state="emptied seen"/>
      <actor is="bramble" placed="8,5" at="8,5" facing="north" timer="1" state="gone"/>
      <actor is="drill-post" placed="12,0" at="12,0" facing="north" timer="1" state="seen"/>
      <actor is="drill-post" placed="11,2" at="11,2" facing="north" timer="1" state="seen"/>
      <actor is="drill-post" placed="13,3" at="13,3" facing="north" timer="1" state="seen"/>
      <actor is="rooted-sapper" name="sapper" placed="12,3" at="14,1" facing="north" timer="1" state="emptied seen"/>
      <actor is="drill-drum" name="sappers-drum" placed="12,5" at="12,5" facing="north" timer="1" state="seen"/>
      <actor is="patrol" name="first-bodyguard" placed="18,1" at="18,1" facing="east" timer="2" state="gone"/>
      <actor is="patrol" name="second-bodyguard" placed="21,3" at="21,3" facing="west" timer="2" state="gone"/>
      <actor is="pot" placed="20,2" at="20,2" facing="north" timer="1" state="seen"/>
      <actor is="chest" name="marshals-trunk" placed="22,5" at="22,5" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" name="north-bay" placed="15,7" at="15,7" facing="north" timer="1" state="emptied seen"/>
    </map>
    <map name="The Lamp Room">
      <actor is="person" name="wenna" placed="9,16" at="9,16" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="14,17" at="14,17" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="0,17" at="0,17" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="3,13" at="3,13" facing="north" timer="1" state="seen"/>
      <actor is="chest" placed="7,21" at="7,21" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" placed="5,21" at="5,21" facing="north" timer="1" state="emptied seen"/>
      <actor is="crate" placed="0,5" at="0,5" facing="north" timer="1" state="seen"/>
      <actor is="chest" placed="0,8" at="0,8" facing="north" timer="1" state="emptied seen"/>
      <actor is="wanderer" placed="2,2" at="2,2" facing="north" timer="2" state="gone"/>
      <actor is="chest" placed="3,0" at="3,0" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" placed="5,0" at="5,0" facing="north" timer="1" state="emptied seen"/>
      <actor is="pot" placed="17,17" at="17,17" facing="north" timer="1" state="seen"/>
      <actor is="crate" placed="19,19" at="19,19" facing="north" timer="1" state="gone"/>
      <actor is="chest" placed="20,20" at="20,20" facing="north" timer="1" state="emptied seen"/>
      <actor is="salt-glow" placed="18,5" at="18,5" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" placed="15,8" at="15,8" facing="north" timer="1" state="emptied seen"/>
      <actor is="patrol" placed="16,3" at="16,3" facing="east" timer="2" state="gone"/>
      <actor is="chest" placed="21,1" at="21,1" facing="north" timer="1" state="emptied seen"/>
      <actor is="miners-lamp" placed="10,12" at="10,12" facing="north" timer="1" state="emptied seen"/>
      <actor is="miners-lamp" placed="12,12" at="12,12" facing="north" timer="1" state="emptied seen"/>
    </map>
    <map name="The Unlit Galleries">
      <actor is="salt-glow" name="the-candle" placed="12,11" at="12,11" facing="north" timer="1" state="emptied seen"/>
      <actor is="pot" placed="5,10" at="5,10" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="14,13" at="14,13" facing="north" timer="1" state="seen"/>
      <actor is="patrol" placed="4,4" at="4,4" facing="east" timer="2" state="gone"/>
      <actor is="salt-glow" placed="4,1" at="4,1" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" placed="8,1" at="8,1" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" placed="6,1" at="6,1" facing="north" timer="1" state="emptied seen"/>
      <actor is="crate" placed="10,1" at="10,1" facing="north" timer="1" state="seen"/>
      <actor is="patrol" placed="8,16" at="8,16" facing="east" timer="2" state="gone"/>
      <actor is="chest" placed="12,18" at="12,18" facing="north" timer="1" state="emptied seen"/>
      <actor is="pot" placed="8,18" at="8,18" facing="north" timer="1" state="seen"/>
      <actor is="crate" placed="19,21" at="19,21" facing="north" timer="1" state="seen"/>
      <actor is="person" name="dob" placed="5,18" at="5,18" facing="north" timer="1" state="gone"/>
      <actor is="wisp-lure" placed="0,18" at="0,18" facing="east" timer="1" state="gone"/>
      <actor is="wisp-lure" placed="1,22" at="1,22" facing="north" timer="1" state="gone"/>
      <actor is="chest" placed="3,22" at="3,22" facing="north" timer="1" state="emptied seen"/>
      <actor is="wisp-lure" placed="21,4" at="21,4" facing="west" timer="1" state="gone"/>
      <actor is="chest" placed="22,3" at="22,3" facing="north" timer="1" state="emptied seen"/>
      <actor is="pot" placed="22,5" at="22,5" facing="north" timer="1" state="seen"/>
      <actor is="salt-glow" placed="22,7" at="22,7" facing="north" timer="1" state="emptied seen"/>
      <actor is="salt-glow" placed="22,16" at="22,16" facing="north" timer="1" state="emptied seen"/>
    </map>
    <map name="The White Throat">
      <actor is="person" name="ambry" placed="13,2" at="13,2" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="10,1" at="10,1" facing="north" timer="1" state="seen"/>
      <actor is="overman-on-rounds" placed="4,9" at="4,9" facing="north" timer="2" state="gone"/>
      <actor is="overman-on-rounds" placed="20,9" at="20,9" facing="north" timer="2" state="gone"/>
      <actor is="overman-on-rounds" placed="4,14" at="4,14" facing="south" timer="2" state="gone"/>
      <actor is="overman-on-rounds" placed="20,14" at="20,14" facing="south" timer="2" state="gone"/>
      <actor is="great-lamp" name="west-lamp" placed="0,12" at="0,12" facing="north" timer="1" state="gone"/>
      <actor is="chest" placed="0,10" at="0,10" facing="north" timer="1" state="emptied seen"/>
      <actor is="pot" placed="0,14" at="0,14" facing="north" timer="1" state="seen"/>
      <actor is="great-lamp" name="east-lamp" placed="24,12" at="24,12" facing="north" timer="1" state="gone"/>
      <actor is="chest" placed="24,10" at="24,10" facing="north" timer="1" state="emptied seen"/>
      <actor is="pot" placed="24,14" at="24,14" facing="north" timer="1" state="seen"/>
      <actor is="chapel-lamp" placed="21,0" at="21,0" facing="north" timer="1" state="gone"/>
      <actor is="chapel-lamp" placed="22,1" at="22,1" facing="north" timer="1" state="gone"/>
      <actor is="chapel-lamp" placed="20,2" at="20,2" facing="north" timer="1" state="seen"/>
      <actor is="chest" placed="2,0" at="2,0" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" placed="4,0" at="4,0" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" placed="23,19" at="23,19" facing="north" timer="1" state="emptied seen"/>
      <actor is="salt-glow" placed="2,23" at="2,23" facing="north" timer="1" state="emptied seen"/>
      <actor is="salt-glow" placed="22,23" at="22,23" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" placed="2,21" at="2,21" facing="north" timer="1" state="emptied seen"/>
      <actor is="crate" placed="22,21" at="22,21" facing="north" timer="1" state="seen"/>
      <actor is="salt-glow" placed="8,16" at="8,16" facing="north" timer="1" state="emptied seen"/>
      <actor is="salt-glow" placed="16,16" at="16,16" facing="north" timer="1" state="emptied seen"/>
      <actor is="dead-lamp" id="53" at="21,0" facing="north" timer="1" state="seen"/>
      <actor is="dead-lamp" id="54" at="22,1" facing="north" timer="1" state="seen"/>
      <actor is="cold-great-lamp" id="55" at="24,12" facing="north" timer="1" state="seen"/>
      <actor is="cold-great-lamp" id="56" at="0,12" facing="north" timer="1" state="seen"/>
    </map>
    <map name="The Weighing Floor">
      <actor is="person" name="tare" placed="12,19" at="12,19" facing="north" timer="1" state="gone"/>
      <actor is="crate" placed="5,21" at="5,21" facing="north" timer="1" state="seen"/>
      <actor is="crate" placed="7,21" at="7,21" facing="north" timer="1" state="seen"/>
      <actor is="crate" placed="8,21" at="8,21" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="4,19" at="4,19" facing="north" timer="1" state="seen"/>
      <actor is="chest" placed="1,20" at="1,20" facing="north" timer="1" state="emptied seen"/>
      <actor is="pot" placed="3,17" at="3,17" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="4,17" at="4,17" facing="north" timer="1" state="seen"/>
      <actor is="guard" name="mint-bin-warden" placed="1,10" at="1,10" facing="south" timer="1" state="gone"/>
      <actor is="chest" placed="3,13" at="3,13" facing="north" timer="1" state="emptied seen"/>
      <actor is="crate" placed="2,14" at="2,14" facing="north" timer="1" state="gone"/>
      <actor is="pot" placed="2,11" at="2,11" facing="north" timer="1" state="gone"/>
      <actor is="mint-brazier" placed="7,6" at="7,6" facing="west" timer="2" state="seen"/>
      <actor is="mint-brazier" placed="1,8" at="1,8" facing="east" timer="2" state="seen"/>
      <actor is="pot" placed="2,1" at="2,1" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="3,1" at="3,1" facing="north" timer="1" state="seen"/>
      <actor is="patrol" name="mint-floorwalker" placed="10,4" at="10,4" facing="east" timer="2" state="gone"/>
      <actor is="chest" placed="9,0" at="9,0" facing="north" timer="1" state="seen"/>
      <actor is="wanderer" name="mint-sweepings" placed="20,2" at="20,2" facing="north" timer="2" state="gone"/>
      <actor is="crate" placed="21,4" at="21,4" facing="north" timer="1" state="seen"/>
      <actor is="mint-clipping" placed="15,2" at="15,2" facing="north" timer="1" state="gone"/>
      <actor is="mint-bouncing-fire" placed="17,7" at="17,7" facing="east" state="seen"/>
      <actor is="mint-bouncing-fire" placed="20,8" at="16,8" facing="east" state="seen"/>
      <actor is="pot" placed="21,11" at="21,11" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="21,12" at="21,12" facing="north" timer="1" state="seen"/>
      <actor is="chest" placed="21,20" at="21,20" facing="north" timer="1" state="emptied seen"/>
      <actor is="mint-target" placed="8,12" at="8,12" facing="north" timer="1" state="emptied seen"/>
      <actor is="mint-target" placed="14,12" at="14,12" facing="north" timer="1" state="emptied seen"/>
      <actor is="mint-target" placed="8,14" at="8,14" facing="north" timer="1" state="emptied seen"/>
      <actor is="mint-target" placed="14,14" at="14,14" facing="north" timer="1" state="emptied seen"/>
      <actor is="mint-target" placed="8,16" at="8,16" facing="north" timer="1" state="emptied seen"/>
      <actor is="mint-target" placed="14,16" at="14,16" facing="north" timer="1" state="emptied seen"/>
      <actor is="mint-hot-target" placed="11,13" at="11,13" facing="north" timer="1" state="seen"/>
      <actor is="mint-fireball" id="208" at="1,6" facing="west" timer="10"/>
      <actor is="mint-fireball" id="209" at="7,8" facing="east" timer="10"/>
      <actor is="mint-fireball" id="210" at="5,6" facing="west" timer="14"/>
      <actor is="mint-fireball" id="211" at="3,8" facing="east" timer="14"/>
    </map>
    <map name="The Stamping Halls">
      <actor is="pot" placed="1,12" at="1,12" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="2,12" at="2,12" facing="north" timer="1" state="seen"/>
      <actor is="person" name="please" placed="1,7" at="1,7" facing="north" timer="1" state="seen"/>
      <actor is="guard" name="mint-lane-guard" placed="14,5" at="14,5" facing="west" timer="1" state="gone"/>
      <actor is="patrol" name="mint-lane-patrol" placed="12,3" at="12,3" facing="west" timer="2" state="gone"/>
      <actor is="mint-brazier" placed="5,3" at="5,3" facing="east" timer="3" state="seen"/>
      <actor is="chest" placed="1,3" at="1,3" facing="north" timer="1" state="emptied seen"/>
      <actor is="mint-clipping" placed="1,1" at="1,1" facing="north" timer="1" state="gone"/>
      <actor is="mint-bouncing-fire" placed="18,1" at="18,3" facing="south" state="seen"/>
      <actor is="mint-bouncing-fire" placed="21,4" at="21,4" facing="north" state="seen"/>
      <actor is="chest" placed="22,1" at="22,1" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" placed="17,12" at="17,12" facing="north" timer="1" state="seen"/>
      <actor is="patrol" name="mint-mill-patrol" placed="17,14" at="17,14" facing="east" timer="2" state="gone"/>
      <actor is="chest" placed="21,15" at="21,15" facing="north" timer="1" state="emptied seen"/>
      <actor is="pot" placed="23,14" at="23,14" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="23,15" at="23,15" facing="north" timer="1" state="seen"/>
      <actor is="crate" placed="12,18" at="12,18" facing="north" timer="1" state="seen"/>
      <actor is="crate" placed="13,18" at="13,18" facing="north" timer="1" state="seen"/>
      <actor is="crate" placed="15,16" at="15,16" facing="north" timer="1" state="seen"/>
      <actor is="chest" placed="1,19" at="1,19" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" placed="5,19" at="5,19" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" placed="3,19" at="3,19" facing="north" timer="1" state="emptied seen"/>
      <actor is="mint-fireball" id="119" at="14,3" facing="east" timer="7"/>
      <actor is="mint-fireball" id="120" at="10,3" facing="east" timer="11"/>
      <actor is="mint-fireball" id="121" at="6,3" facing="east" timer="15"/>
    </map>
    <map name="The Crucible">
      <actor is="wanderer" name="mint-slag-picker" placed="1,13" at="1,13" facing="north" timer="2" state="gone"/>
      <actor is="mint-brazier" placed="1,10" at="1,10" facing="east" timer="3" state="seen"/>
      <actor is="pot" placed="5,8" at="5,8" facing="north" timer="1" state="seen"/>
      <actor is="chest" placed="5,13" at="5,13" facing="north" timer="1" state="emptied seen"/>
      <actor is="mint-hot-target" placed="11,9" at="11,9" facing="north" timer="1" state="emptied seen"/>
      <actor is="patrol" name="mint-ring-patrol" placed="8,6" at="8,6" facing="east" timer="2" state="gone"/>
      <actor is="chest" placed="18,10" at="18,10" facing="north" timer="1" state="emptied seen"/>
      <actor is="mint-bouncing-fire" placed="21,12" at="21,10" facing="north" state="seen"/>
      <actor is="mint-clipping" placed="21,13" at="21,13" facing="north" timer="1" state="gone"/>
      <actor is="mint-hot-target" placed="19,2" at="19,2" facing="north" timer="1" state="seen"/>
      <actor is="mint-target" placed="21,3" at="21,3" facing="north" timer="1" state="seen"/>
      <actor is="person" name="tare-below" placed="13,16" at="13,16" facing="north" timer="1" state="seen"/>
      <actor is="mint-fireball" id="87" at="2,10" facing="east" timer="15"/>
    </map>
    <map name="The Waiting Rooms">
      <actor is="queue-ghost" name="widow-crake" placed="11,9" at="11,9" facing="north" timer="1" state="seen"/>
      <actor is="chest" placed="14,3" at="14,3" facing="north" timer="1" state="emptied seen"/>
      <actor is="pot" placed="6,3" at="6,3" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="17,9" at="17,9" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="14,13" at="14,13" facing="north" timer="1" state="seen"/>
      <actor is="chest" placed="17,13" at="17,13" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" placed="1,13" at="1,13" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" placed="2,16" at="2,16" facing="north" timer="1" state="emptied seen"/>
      <actor is="guard" name="cloakroom-attendant" placed="2,15" at="2,15" facing="east" timer="1" state="gone"/>
      <actor is="crate" placed="20,15" at="20,15" facing="north" timer="1" state="gone"/>
      <actor is="pot" placed="20,17" at="20,17" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="15,1" at="15,1" facing="north" timer="1" state="seen"/>
      <actor is="chest" placed="1,19" at="1,19" facing="north" timer="1" state="emptied seen"/>
      <actor is="crate" placed="5,1" at="5,1" facing="north" timer="1" state="seen"/>
    </map>
    <map name="The Stacks">
      <actor is="stacks-volume" placed="9,9" at="9,9" facing="north" timer="1" state="seen"/>
      <actor is="stacks-volume" placed="21,15" at="21,15" facing="north" timer="1" state="seen"/>
      <actor is="stacks-volume" placed="3,3" at="3,3" facing="north" timer="1" state="seen"/>
      <actor is="candle-clerk" placed="10,8" at="10,8" facing="north" timer="1" state="seen"/>
      <actor is="stacks-volume" placed="21,9" at="21,9" facing="north" timer="1" state="seen"/>
      <actor is="stacks-volume" placed="15,3" at="15,3" facing="north" timer="1" state="emptied seen"/>
      <actor is="stacks-volume" placed="21,3" at="21,3" facing="north" timer="1" state="emptied seen"/>
      <actor is="stacks-volume" placed="3,9" at="3,9" facing="north" timer="1" state="emptied seen"/>
      <actor is="stacks-volume" placed="15,9" at="15,9" facing="north" timer="1" state="emptied seen"/>
      <actor is="stacks-volume" placed="3,15" at="3,15" facing="north" timer="1" state="emptied seen"/>
      <actor is="stacks-volume" placed="9,15" at="9,15" facing="north" timer="1" state="emptied seen"/>
      <actor is="stacks-volume" placed="3,21" at="3,21" facing="north" timer="1" state="emptied seen"/>
      <actor is="stacks-volume" placed="9,21" at="9,21" facing="north" timer="1" state="emptied seen"/>
      <actor is="stacks-volume" placed="15,21" at="15,21" facing="north" timer="1" state="emptied seen"/>
      <actor is="stacks-volume" placed="21,21" at="21,21" facing="north" timer="1" state="emptied seen"/>
      <actor is="oda" placed="15,15" at="15,15" facing="north" timer="1" state="seen"/>
      <actor is="chest" placed="1,7" at="1,7" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" placed="23,11" at="23,11" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" placed="19,1" at="19,1" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" placed="1,23" at="1,23" facing="north" timer="1" state="emptied seen"/>
      <actor is="pot" placed="5,11" at="5,11" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="19,7" at="19,7" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="11,17" at="11,17" facing="north" timer="1" state="seen"/>
      <actor is="crate" placed="5,19" at="5,19" facing="north" timer="1" state="seen"/>
      <actor is="chest" placed="23,23" at="23,23" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" placed="0,18" at="0,18" facing="north" timer="1" state="emptied seen"/>
    </map>
    <map name="The Seat of Bal">
      <actor is="candle-clerk" placed="8,9" at="8,9" facing="north" timer="1" state="seen"/>
      <actor is="candle-clerk" placed="22,9" at="22,9" facing="north" timer="1" state="seen"/>
      <actor is="chest" placed="5,18" at="5,18" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" placed="9,18" at="9,18" facing="north" timer="1" state="emptied seen"/>
      <actor is="patrol" name="west-beat" placed="11,15" at="11,15" facing="north" timer="2" state="gone"/>
      <actor is="patrol" name="east-beat" placed="17,15" at="17,15" facing="south" timer="2" state="gone"/>
      <actor is="guard" name="beat-sergeant" placed="14,19" at="14,19" facing="north" timer="1" state="gone"/>
      <actor is="pot" placed="13,13" at="13,13" facing="north" timer="1" state="seen"/>
      <actor is="pot" placed="13,14" at="13,14" facing="north" timer="1" state="seen"/>
      <actor is="chest" placed="15,14" at="15,14" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" placed="13,17" at="13,17" facing="north" timer="1" state="emptied seen"/>
      <actor is="chest" placed="15,17" at="15,17" facing="north" timer="1" state="emptied seen"/>
      <actor is="crate" placed="16,3" at="16,3" facing="north" timer="1" state="seen"/>
      <actor is="chest" placed="3,19" at="3,19" facing="north" timer="1" state="emptied seen"/>
    </map>
  </actors>
  <plot clock="7461">
    <variable name="arkle_cook" is="true"/>
    <variable name="arkle_farrier" is="true"/>
    <variable name="back_pay_found" is="true"/>
    <variable name="bread_asked" is="true"/>
    <variable name="bread_crumbs" is="true"/>
    <variable name="corporal_step" number="1"/>
    <variable name="corrach_how" is="true"/>
    <variable name="corrach_when" is="true"/>
    <variable name="corrach_where" is="true"/>
    <variable name="crake_asked" is="true"/>
    <variable name="crake_jar" is="true"/>
    <variable name="dock_east" is="true"/>
    <variable name="dock_hand" is="true"/>
    <variable name="drumsticks" is="true"/>
    <variable name="dunnock_met" is="true"/>
    <variable name="entered_counting" is="true"/>
    <variable name="ethra_door_found" is="true"/>
    <variable name="ethra_heard" is="true"/>
    <variable name="hart_breaths" number="0"/>
    <variable name="heard_of_oda" is="true"/>
    <variable name="heard_roll" is="false"/>
    <variable name="hermit_met" is="true"/>
    <variable name="lesson_home" is="true"/>
    <variable name="lesson_map" is="true"/>
    <variable name="lesson_rows" is="true"/>
    <variable name="logs_kicked" number="1"/>
    <variable name="marshal_felled" is="true"/>
    <variable name="marta_asked" is="true"/>
    <variable name="met_goody" is="true"/>
    <variable name="met_mab" is="true"/>
    <variable name="met_pell" is="true"/>
    <variable name="met_true_copy" is="true"/>
    <variable name="met_wick" is="true"/>
    <variable name="mint_at_crucible" is="true"/>
    <variable name="mint_at_scales" is="true"/>
    <variable name="mint_clipping_den" is="true"/>
    <variable name="mint_clipping_heap" is="true"/>
    <variable name="mint_clipping_nest" is="true"/>
    <variable name="mint_clippings" number="3"/>
    <variable name="mint_entered" is="true"/>
    <variable name="mint_first_loan" is="true"/>
    <variable name="mint_found_forge" is="true"/>
    <variable name="mint_heard" is="true"/>
    <variable name="mint_level" is="true"/>
    <variable name="mint_met_please" is="true"/>
    <variable name="mint_weight_1" number="-1"/>
    <variable name="mint_weight_3" number="-3"/>
    <variable name="mint_weight_9" number="9"/>
    <variable name="murran_quarter" number="0"/>
    <variable name="murran_quarters" number="0"/>
    <variable name="murran_seen" is="true"/>
    <variable name="oda_found" is="true"/>
    <variable name="outfall_tanks" is="true"/>
    <variable name="penn_met" is="true"/>
    <variable name="penn_page" is="true"/>
    <variable name="picket_round" text="SW NE NW SE "/>
    <variable name="picket_unlatched" is="true"/>
    <variable name="portress_met" is="true"/>
    <variable name="queue_rounds" number="-1"/>
    <variable name="queue_ticket" number="899"/>
    <variable name="read_counterfoil" is="true"/>
    <variable name="read_index" is="true"/>
    <variable name="read_orders" is="true"/>
    <variable name="reckoning_pence" number="0"/>
    <variable name="reckoning_room" number="3"/>
    <variable name="salt_bell" is="true"/>
    <variable name="salt_chapel" is="true"/>
    <variable name="salt_dob" text="asleep"/>
    <variable name="salt_eater_slain" is="true"/>
    <variable name="salt_heard_morning" is="true"/>
    <variable name="salt_heard_night" is="true"/>
    <variable name="salt_heard_noon" is="true"/>
    <variable name="salt_lamps_out" is="true"/>
    <variable name="salt_lay_down" number="4745"/>
    <variable name="salt_met_dob" is="true"/>
    <variable name="salt_met_wenna" is="true"/>
    <variable name="salt_read_names" is="true"/>
    <variable name="salt_read_order" is="true"/>
    <variable name="salt_snuffed" number="2"/>
    <variable name="sent_off" is="true"/>
    <variable name="slate_list" text="Bal. Soldiers. Weather."/>
    <variable name="slate_reports" number="0"/>
    <variable name="sluice_ledger" is="true"/>
    <variable name="thread_east" number="2"/>
    <variable name="thread_south" number="0"/>
    <variable name="town_news" number="6"/>
    <variable name="turnkey_near" is="true"/>
    <variable name="wren_rhyme" is="true"/>
    <paint name="dock-far-half" is="true"/>
    <paint name="dock-near-half" is="true"/>
    <paint name="mint-damper-lit" is="true"/>
    <paint name="mint-tap-lit" is="true"/>
    <runs name="The Count Road 11,10 east, use" number="1"/>
    <runs name="The Debtors’ Ward, closed-accounts, use, actor 20 of The Debtors’ Ward" number="1"/>
    <runs name="The Outfall 16,6, enter" number="1"/>
    <runs name="The Pay Dock 10,16, use, actor 21 of The Pay Dock" number="1"/>
    <runs name="The Pay Dock 23,11, enter" number="1"/>
    <runs name="The Pay Dock 6,1, enter" number="1"/>
    <runs name="The Pay Dock 6,3, enter" number="1"/>
    <runs name="The Pay Dock 6,5, enter" number="1"/>
    <runs name="The Sluice Hall 6,3, enter" number="1"/>
    <runs name="The Standing Army, camp-fire, use, actor 24 of The Standing Army" number="1"/>
    <runs name="The Standing Army, owls-hoard, use, actor 40 of The Standing Army" number="1"/>
    <runs name="arch-gone" number="1"/>
    <runs name="army-orders" number="1"/>
    <runs name="army-seen" number="1"/>
    <runs name="first-sky" number="1"/>
    <runs name="lesson-camp" number="1"/>
    <runs name="lesson-one-way" number="1"/>
    <runs name="lesson-pot" number="1"/>
    <runs name="marshals-challenge" number="1"/>
    <runs name="marshals-end" number="1"/>
    <runs name="mint-assayer-beaten" number="1"/>
    <runs name="mint-assayer-met" number="1"/>
    <runs name="mint-crucible-met" number="1"/>
    <runs name="mint-die-met" number="1"/>
    <runs name="mint-forge-met" number="1"/>
    <runs name="mint-press-met" number="1"/>
    <runs name="mint-scales-met" number="1"/>
    <runs name="opening" number="1"/>
    <runs name="pay-parade" number="1"/>
    <runs name="penny-door" number="1"/>
    <runs name="salt-east-rest" number="1"/>
    <runs name="salt-eater-speaks" number="1"/>
    <runs name="salt-first-dark" number="1"/>
    <runs name="salt-west-rest" number="1"/>
    <runs name="turnkey-falls" number="1"/>
    <runs name="turnkey-near" number="1"/>
    <runs name="turnkey-speaks" number="1"/>
    <runs name="wheel-heard" number="1"/>
    <cooldown name="The Standing Army 16,9, enter" number="3395"/>
    <newest-actor name="Cad Anam" number="6"/>
    <newest-actor name="The Cloister of Doors" number="9"/>
    <newest-actor name="The Count Road" number="39"/>
    <newest-actor name="The Crucible" number="87"/>
    <newest-actor name="The Debtors’ Ward" number="29"/>
    <newest-actor name="The Gaolers’ Walk" number="23"/>
    <newest-actor name="The Keyhouse" number="114"/>
    <newest-actor name="The Lamp Room" number="20"/>
    <newest-actor name="The Marshal’s Grove" number="35"/>
    <newest-actor name="The Outfall" number="21"/>
    <newest-actor name="The Pay Dock" number="36"/>
    <newest-actor name="The Seat of Bal" number="19"/>
    <newest-actor name="The Sluice Hall" number="25"/>
    <newest-actor name="The Stacks" number="27"/>
    <newest-actor name="The Stamping Halls" number="121"/>
    <newest-actor name="The Standing Army" number="59"/>
    <newest-actor name="The Unlit Galleries" number="23"/>
    <newest-actor name="The Waiting Rooms" number="16"/>
    <newest-actor name="The Weighing Floor" number="211"/>
    <newest-actor name="The White Throat" number="56"/>
  </plot>
  <names>
    <item name="antler-torc" title="Antler Torc" likeness="c210458a5ad25d6e" price="3200"/>
    <item name="bitterroot" title="Bitterroot" likeness="f2b924bfa6e6e352" price="10"/>
    <item name="black-sun-staff" title="Black Sun Staff" likeness="fdf3498516c0af32" price="5600"/>
    <item name="cordial" title="Cordial" likeness="f1b9664fd0fa3e82" price="90"/>
    <item name="dawn-edge" title="Dawn Edge" likeness="ab73363bd53353eb" price="5400"/>
    <item name="font-water" title="Font Water" likeness="72f9145b9c620c86" price="30"/>
    <item name="forge-ember" title="Forge Ember" likeness="8b9583562f2e2ef1" price="240"/>
    <item name="gods-tear" title="God’s Tear" likeness="eed5f38b0ef199bf" price="3000"/>
    <item name="hamper" title="Hamper" likeness="0577aee1a41c073f" price="160"/>
    <item name="hartshorn" title="Hartshorn" likeness="c91bb645d41e17a4" price="70"/>
    <item name="homing-chalk" title="Homing Chalk" likeness="50cc3e9a3cab40e7" price="45"/>
    <item name="kings-harness" title="King’s Harness" likeness="e2419e853b9c0782" price="5600"/>
    <item name="manacle" title="Manacle" likeness="5b7dc81264d32165" price="160"/>
    <item name="moon-dew" title="Moon Dew" likeness="b9edaa073e8071a3" price="320"/>
    <item name="oath-shield" title="Oath Shield" likeness="b18c14b31a4939ad" price="4600"/>
    <item name="old-almanac" title="Old Almanac" likeness="9f9bb589ba61632d" price="4600"/>
    <item name="rite-vestments" title="Rite Vestments" likeness="2f47055b524d02a2" price="3000"/>
    <item name="salve" title="Salve" likeness="72a3d4e0ffbdd596" price="14"/>
    <item name="smoke-pot" title="Smoke Pot" likeness="5963cfac3fd908f1" price="20"/>
    <item name="sun-disc" title="Sun Disc" likeness="3d95dda5eac22596" price="3300"/>
    <item name="widows-blade" title="Widow’s Blade" likeness="2ba9a6bd06ab3c0a" price="3300"/>
    <item name="wormwood" title="Wormwood" likeness="8a261ca4fd9f4352" price="16"/>
    <class name="blade" title="Blade" likeness="98fa3da4edaf0c8a"/>
    <class name="cutpurse" title="Cutpurse" likeness="734bd85b64a5ad47"/>
    <class name="evoker" title="Evoker" likeness="8b836e1140d01efd"/>
    <class name="priest" title="Priest" likeness="d2b645ff04e5e524"/>
    <class name="sentinel" title="Sentinel" likeness="5aad9bf703e26acc"/>
    <class name="vessel" title="Vessel" likeness="c7c6bb924ea38bf2"/>
    <class name="wizard" title="Wizard" likeness="1570324fdca137e4"/>
    <monster name="angel-of-debt" title="Angel of Debt" likeness="3f6e568caf17f6ed"/>
    <monster name="assayer" title="The Assayer" likeness="b626a9608ababf3b"/>
    <monster name="auditor" title="Auditor" likeness="6f5f919818988ee4"/>
    <monster name="bad-penny" title="Bad Penny" likeness="942c0ba7c322c6d1"/>
    <monster name="bailiff" title="Bailiff" likeness="23ef32caa851f4eb"/>
    <monster name="beam-warden" title="Beam Warden" likeness="9a20f28a31b49cd1"/>
    <monster name="bilge-toad" title="Bilge Toad" likeness="95a0d479471bd506"/>
    <monster name="blind-olm" title="Blind Olm" likeness="100e4633430ab27a"/>
    <monster name="bracken-fox" title="Bracken Fox" likeness="731e47f358c29d30"/>
    <monster name="bramble-boar" title="Bramble Boar" likeness="7c2fafd1a97dc550"/>
    <monster name="candle-acolyte" title="Candle Acolyte" likeness="5b24a9bae5666f03"/>
    <monster name="cell-wraith" title="Cell Wraith" likeness="bd9f3713b1f63745"/>
    <monster name="chain-brute" title="Chain Brute" likeness="55dbfd0571c6fccc"/>
    <monster name="coffer-crab" title="Coffer Crab" likeness="ab194695e1ce3525"/>
    <monster name="coin-clipper" title="Clipper" likeness="1f3255904563923c"/>
    <monster name="compound-interest" title="Compound Interest" likeness="430f5c477e5bf954"/>
    <monster name="diving-bell" title="Diving Bell" likeness="4969cb2a1430db81"/>
    <monster name="drop-hammer" title="Drop Hammer" likeness="7674075495557241"/>
    <monster name="drowned-bargeman" title="Drowned Bargeman" likeness="478906c3d742fbd1"/>
    <monster name="drowned-clerk" title="Drowned Clerk" likeness="f60da51c1884820b"/>
    <monster name="drowned-paymaster" title="The Drowned Paymaster" likeness="aecb0cd79c54536b"/>
    <monster name="dusk-owl" title="Dusk Owl" likeness="5a3ddb146afa5c40"/>
    <monster name="false-light" title="False Light" likeness="1bc21bab17d12b56"/>
    <monster name="flight-of-writs" title="Flight of Writs" likeness="13c73e9ae2130bdf"/>
    <monster name="flue-salamander" title="Salamander" likeness="8f8ee7d2bd071c0a"/>
    <monster name="gaol-hound" title="Gaol Hound" likeness="21aa32f70a3bc747"/>
    <monster name="grave-moth" title="Grave Moth" likeness="f7fd57b4d61d61d1"/>
    <monster name="hollow-bugler" title="Hollow Bugler" likeness="11b29e2225cbc2d1"/>
    <monster name="hungry-ledger" title="Hungry Ledger" likeness="5997257805fd1956"/>
    <monster name="iron-slime" title="Iron Slime" likeness="0d6dcbe713f583f1"/>
    <monster name="lamp-eater" title="The Lamp-Eater" likeness="25471ff2f63f9565"/>
    <monster name="latch-crab" title="Latch Crab" likeness="3abcf7f55e08be75"/>
    <monster name="marshal-in-thorns" title="The Marshal in Thorns" likeness="b92185ce7e25684a"/>
    <monster name="mint-stoker" title="Stoker" likeness="ffdac7992386e021"/>
    <monster name="oaken-pikeman" title="Oaken Pikeman" likeness="ede5844423e0bf1b"/>
    <monster name="oathless-bowman" title="Oathless Bowman" likeness="35e3d09493e1e9dd"/>
    <monster name="oathless-soldier" title="Oathless Soldier" likeness="3ff2014eb59d2dcf"/>
    <monster name="old-puffball" title="Old Puffball" likeness="21e55d6da7bf5932"/>
    <monster name="overman" title="Overman" likeness="e1885ce44c09215e"/>
    <monster name="pit-pony" title="Pit Pony" likeness="5df5406a8d0c4ec9"/>
    <monster name="red-tape" title="Red Tape" likeness="f165b21d47c39022"/>
    <monster name="roof-knocker" title="Roof Knocker" likeness="5debb9bb63cd54e1"/>
    <monster name="salt-bearer" title="Salt Bearer" likeness="83294c0bf1c9d224"/>
    <monster name="salt-bloom" title="Salt Bloom" likeness="0e906e9f5a5d1b37"/>
    <monster name="salt-hewer" title="Salt Hewer" likeness="ca95b3fc8c447072"/>
    <monster name="sluice-eel" title="Sluice Eel" likeness="49814ebd3741b1df"/>
    <monster name="small-change" title="Small Change" likeness="cfeab8fd03d2e563"/>
    <monster name="spilt-pour" title="Spilt Pour" likeness="da5f97ac0966ae09"/>
    <monster name="sump-rat" title="Sump Rat" likeness="c6c90930158b8895"/>
    <monster name="tipstaff" title="Tipstaff" likeness="6d878c99bd848d9b"/>
    <monster name="tithe-leech" title="Tithe Leech" likeness="785205a2389135e3"/>
    <monster name="turnkey" title="The Turnkey" likeness="3bfd57db62239a20"/>
    <monster name="walking-oak" title="Walking Oak" likeness="c9119228c5d96e5a"/>
    <monster name="wax-notary" title="Wax Notary" likeness="6a2769bd24d20fa4"/>
    <monster name="weed-wife" title="Weed Wife" likeness="e4a83892ed8291bb"/>
    <monster name="willow-tallyman" title="Willow Tallyman" likeness="ad83b7e79fe5ac52"/>
    <portrait name="gold-hoops" title="Gold Hoops" likeness="a7a5adb174e4fa6f"/>
    <portrait name="green-hood" title="Green Hood" likeness="5322b5caa17185c3"/>
    <portrait name="greybeard" title="Greybeard" likeness="93ad800dbc2b7c80"/>
    <portrait name="nasal-helm" title="Nasal Helm" likeness="ac5498ec739050f5"/>
    <portrait name="red-hair" title="Red Hair" likeness="c8d57683dee8e411"/>
    <portrait name="white-veil" title="White Veil" likeness="6aa5917f1fb9ce7f"/>
    <actor name="antler-stone" title="Antler Stone"/>
    <actor name="bramble" title="Bramble"/>
    <actor name="brazier" title="Brazier"/>
    <actor name="candle-clerk" title="Candle Clerk"/>
    <actor name="chapel-lamp" title="Chapel Lamp"/>
    <actor name="chest" title="Chest"/>
    <actor name="cold-great-lamp" title="Cold Great Lamp"/>
    <actor name="cook-fire" title="Cook-fire"/>
    <actor name="crate" title="Crate"/>
    <actor name="creeping-oak" title="Creeping Oak"/>
    <actor name="dead-lamp" title="Cold lamp"/>
    <actor name="dozing-guard" title="Dozing Guard"/>
    <actor name="drill-drum" title="Drill Drum"/>
    <actor name="drill-post" title="Drill Post"/>
    <actor name="ethras-door" title="Old Door"/>
    <actor name="fire-basket" title="Fire Basket"/>
    <actor name="fireball" title="Fireball"/>
    <actor name="great-lamp" title="Great Lamp"/>
    <actor name="guard" title="Guard"/>
    <actor name="idol" title="Idol"/>
    <actor name="marching-soldier" title="Marching Soldier"/>
    <actor name="miners-lamp" title="Lamp"/>
    <actor name="mint-bouncing-fire" title="Bouncing Fire"/>
    <actor name="mint-brazier" title="Brazier"/>
    <actor name="mint-clipping" title="Clipping"/>
    <actor name="mint-fireball" title="Fireball"/>
    <actor name="mint-hot-target" title="Mint Hot Target"/>
    <actor name="mint-target" title="Mint Target"/>
    <actor name="oda" title="Oda"/>
    <actor name="overman-on-rounds" title="Overman on Rounds"/>
    <actor name="patrol" title="Patrol"/>
    <actor name="person" title="Person"/>
    <actor name="pot" title="Pot"/>
    <actor name="queue-ghost" title="Queue Ghost"/>
    <actor name="rooted-bugler" title="Rooted Bugler"/>
    <actor name="rooted-sapper" title="Rooted Sapper"/>
    <actor name="rooted-soldier" title="Rooted Soldier"/>
    <actor name="salt-glow" title="Crystal"/>
    <actor name="stacks-volume" title="Stacks Volume"/>
    <actor name="tide-wheel" title="Tide Wheel"/>
    <actor name="two-faced-sentry" title="Two Faced Sentry"/>
    <actor name="wanderer" title="Wanderer"/>
    <actor name="watch-bell" title="Watch Bell"/>
    <actor name="watch-post" title="Watch Post"/>
    <actor name="web" title="Web"/>
    <actor name="well-light" title="Well Light"/>
    <actor name="white-hart" title="White Hart"/>
    <actor name="wisp-lure" title="Wisp Lure"/>
  </names>
  <atlas>
    <map name="Cad Anam" w="13" h="12" likeness="5c49b68a1339eb99">
      <cells>
3330133310111
3030033300111
3010033300131
3000333330030
3333113133333
0303333113003
0301133311033
3300010300030
3011010103330
3033333333130
3000031100031
3333331100131
</cells>
      <faces>
fff0dfff709b3
f0f00fff009b3
f0e00fff00df7
f000fffff00f0
f(13)
0f0fffffff00f
0f0fffffff0ff
ff000f0f000f0
f0bb0f0f0fff0
f0f(10)0
f0000fff000f7
ffffffff00df7
</faces>
      <passed>
6ac006c400000
5010053d00000
500007ad00040
50002913c0050
3c8800103eabc
0501885001005
040001ac00069
4800000100050
4000000002250
402aaa2229050
4000010000050
2222210000010
</passed>
    </map>
    <map name="The Cloister of Doors" w="9" h="7" likeness="25112530e1bd536b">
      <cells>
003333300
3(9)
031133330
331133333
031133330
3(9)
000030000
</cells>
      <faces>
00fffff00
f(9)
0fffffff0
f(9)
0fffffff0
f(9)
0000f0000
</faces>
      <passed>
004444400
2a3bf7568
010054450
290056678
010055440
2988f98a8
000010000
</passed>
      <gates>
0(9)
0(9)
0(9)
0(9)
0(9)
0(9)
0(9)
</gates>
    </map>
    <map name="The Gaolers’ Walk" w="20" h="20" likeness="9921a8332bacce63">
      <cells>
000000001310(9)
01110000131000011110
01310000030000011110
00300000133033333330
03(12)0000030
03003000131000110333
03333000030000333333
03000000030000000333
03333330030000000030
00000033030301133030
03131013333301333030
03333011131100300330
3(18)00
33333001131300313000
31113001133303313300
30000000030003013300
33301110030003333300
01333333331000030000
01101130131000131000
0(9)30000111000
</cells>
      <faces>
000000009b30(9)
09b30000df700009bbb0
0df700000f00000bbbb0
00f00000fff0fffffff0
0f(12)00000f0
0f00f000fff000bb0fff
0ffff0000f0000ffffff
0f0000000f0000000fff
0ffffff00f00000000f0
000000ff0f0f09fff0f0
0fbfb0efffff0dfff0f0
0ffff0efffff00f00ff0
f(18)00
fffff00fffff00fbf000
feeef00fffff0fffff00
f00000000f000f0fff00
fff0bbb00f000fffff00
0f(9)70000f0000
0ee0eff0ff7000df7000
0(9)f0000ce6000
</faces>
      <passed>
0(20)
0(9)10(10)
00400000010(10)
0050000001406aaaaac0
0498eaaaafba90000050
04001000050000000498
06a210000500002aac29
05000000050000000261
03aaaac0050000000050
00000014010000024050
04040003af2100698050
05454000050000500690
4dddfaaaafaeaafae900
41115000050400105000
40001000078802102400
40000000050001004400
224000000500018c9800
00222262a50000050000
00000010050000010000
0(9)10(10)
</passed>
      <gates>
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
0(15)40000
0(15)10000
0(20)
0(20)
0(20)
0(20)
0(20)
</gates>
      <sprung>
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
0(19)1
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
0(20)
</sprung>
    </map>
    <map name="The Debtors’ Ward" w="23" h="22" likeness="31e7af024e406ca8">
      <cells>
0333330000030(11)
03010333000300013111000
01133303000303033131000
03131113011333033131000
03133333011313033333310
03131133011333331010310
03331133011311011111330
0133333330030(9)30
0003000030010(9)33
03333330333333303333330
03313330311111303113310
03111330311111303333330
03133333311311303131130
03333330311331303131330
033303(10)03333310
03333333311333333100000
0311133000030(11)
03333333000300000111000
03131313003310001131100
01133313(12)1100
0(11)300001111100
0(17)111000
</cells>
      <faces>
0fffff00000f0(11)
0f0f0fff000f000ff9b3000
0effff0f000f0f0ffdf7000
0f7ffbbf0ddfff0ffdf7000
0f7fffff0ddfff0fffffff0
0f7fffff0ddffffff0f0ff0
0fffffff0cdffe0effffff0
0ffffffff00f0(9)f0
000f0000f00f0(9)f7
0ffffff0fffffff0ffffff0
0ff7fff0fffffff0ffffff0
0fe6fff0fffffff0ffffff0
0fdf(12)0ffffff0
0ffffff0fffffff0ffffff0
0fff0f(10)0ffffff0
0f(16)700000
0ffffff0000f0(11)
0fffffff000f00000bb3000
0f7fff7f00fff000bff7300
0e6fff7f(12)7700
0(11)f0000eee6600
0(17)ee6000
</faces>
      <passed>
06aaac0000040(11)
010003ac000500004000000
00062105000504025040000
040100040007a9058050000
05032a44000401058898800
05050044000623a90000100
03a10054000500000000180
001b222b40010(9)10
0005000040(12)70
026188807222224022a2a10
01102c10400000405005500
01000390400000401aa1180
0104683ac00400405050050
03233210400540401010210
054c0622c889d8c072b2900
019989ca8003b23a9000000
0100014000010(11)
058c8dac00010(11)
01050504002100000040000
000229022293aaaaaa90000
0(11)10(11)
0(23)
</passed>
      <gates>
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
</gates>
    </map>
    <map name="The Keyhouse" w="23" h="27" likeness="2b8adf01b150fad7">
      <cells>
0(11)30(11)
0(11)30(11)
0(10)1310(10)
0(10)1310(10)
0(9)11333300000000
000003(9)0(9)
0000030000030(11)
00003331333333111110000
00003(15)0000
00001113331111331110000
00000003333311330000000
00000001333331330000000
00000001333331330003000
01111101331131330113330
03333101133331130113130
03131101111331110103030
03333100000300000333330
00030000000300000003000
03333301113333330333330
01030301113311130301030
011313(17)0
01030301111311110301030
01133301111331110311130
0003000000030(11)
00133311003310(10)
00111333333310(10)
0(11)30(11)
</cells>
      <faces>
0(11)b0(11)
0(11)f0(11)
0(10)df70(10)
0(10)df70(10)
0(9)ffffff00000000
00000f(9)0(9)
00000f00000f0(11)
0000f(12)bbb0000
0000f(15)0000
0000eeefffeeefffeee0000
0000000ffffffdff0000000
0000000ffffffdff0000000
0000000dfffffdff000f000
0bbbb30dffbffdff0ddfff0
0ffff70dfffffcff0cdfff0
0fffb30ccefffcce0f0f0f0
0ffff700000f00000fffff0
000f0000000f0000000f000
0fffff0dddffffff0fffff0
0e0f0f0f(9)0f0f0f0
0f(21)0
0f0f0f0f(9)0f0e0f0
0fdfff0dddffffff0f7edf0
000f0000000f0(11)
00dfffff00ff70(10)
00ceffffffff70(10)
0(11)f0(11)
</faces>
      <passed>
0(23)
0(11)10(11)
0(11)10(11)
0(11)50(11)
0(11)3ae800000000
000002222a25880(9)
0000050000050(11)
000021802267a40(9)
000018989c981aa6aa80000
00000002580000150000000
00000001ac24003c0000000
00000000233640140000000
00000000118840140004000
000000001800401c0005880
062e8000018840010004010
01040000000580000004010
01ae80000005000002ae210
00050000000500000005000
02ad8800004b22240223240
00040100004100040100040
000405a8888baaaaad888c0
00040400000100000500050
00068800000380000100010
0005000000010(11)
0002240000210(11)
0000022222b50(11)
0(11)10(11)
</passed>
      <gates>
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(9)280280(9)
0(23)
00000004000000040000000
00000001000000010000000
0(23)
00000004028400040000000
00000001000100010000000
0(23)
0(9)280(12)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
</gates>
    </map>
    <map name="The Outfall" w="21" h="21" likeness="f64139637662b7bf">
      <cells>
000133333111111331000
000133313331113331000
000131111131111131000
000133111131111133000
000113(13)000
000111133131111131000
0(10)30000030000
011111000131000133110
011311003331000113330
011331000030000113330
333311033333330113333
333331031331130133333
000300031331130003000
1113(15)111
133300011131130003331
111333011133330333111
000313000030000333000
000300000030111003000
013333003333333113330
111333000333333111130
013311033331000111130
</cells>
      <faces>
000dfffffbbbbbbff7000
000df(13)7000
000dffeeeff7ffeff7000
000dffbbbfffffbfff000
000df(14)000
000cceffffffeeefff000
0(10)f00000f0000
099b33000ff7000dfffb0
09dff300fff7000dffff0
0ddff70000f0000ddfff0
ffffb30fffffff09bffff
fffff70fffffff0dfffff
000f000fffffff000f000
9bbf(15)bb3
dfff000fffffff000fff7
ceefff0dffffff0fffee6
000fff0000f0000fff000
000f000000f0bbb00f000
0dffff00fffffffddfff0
ddffff000ffffffddfff0
0dffff0fffff000ddfff0
</faces>
      <passed>
000024224000000480000
000012102240002a50000
000010000040000050000
00001800004000003c000
0000018848c88888a9000
000000018040000010000
0(10)40000050000
0(10)40000018000
000400002ac0000003240
000780000050000007980
2245000226faac0005224
18af8001045005002f988
000500010450050005000
0007aaabaaf227aaad000
02ad00000050040007a80
0007ac00007888026d000
000501000050000185000
000500000050000005000
002fc8002efc224003ac0
0005210005a3988000050
00290002a910000000010
</passed>
      <gates>
0(21)
0(11)2800000000
000040000000040040000
000010000000010010000
000000002802800000000
0(21)
0(21)
0(21)
0(21)
0(21)
0(21)
0(21)
0(21)
0(13)28000000
0(21)
0(21)
0(21)
0(21)
0(21)
0(21)
0(21)
</gates>
    </map>
    <map name="The Sluice Hall" w="23" h="21" likeness="829aa1cf485c9e64">
      <cells>
0(9)33110(10)
11111113331111113331111
3(10)1113111331331
1113113(10)1133331
11131133111111131131311
13331(11)33331331
03030(17)30
00030133000113000000030
00030133000133000000131
03333333111333111110131
03133333331313311110331
333333313(14)1
01313331133331111110131
01333131133131111110131
00300030030030000000131
00033330030033311100030
33331311133111311103331
33333311111111311103311
31(11)00330003311
0001(9)00130000000
0000000111110(11)
</cells>
      <faces>
0(9)ffff0(10)
bbbbbbbffffbffdffff9bb3
f(22)7
f(22)7
dfffffff7eeeeeffffffff7
dffffffe6eeeeeffffffff7
0f0f0(17)f0
000f0dff0009ff0000000f0
000f0dff000dff000000ff7
0fffffffbbbfffb33330ff7
0f(18)0ff7
f(22)7
0f(16)ee0ff7
0f(13)e66660ff7
00f000f00f00f0000000ff7
000ffff00f00fff777000f0
fffffffddff7eff7660fff7
fffffffccee6eff7660fff6
ffeeeeecce6600ff000fff6
000cceecce6600ff0000000
0000000cce660(11)
</faces>
      <passed>
0(9)680(12)
00000002450000002ec0000
2aac88e9850004000150240
00040058898889880058980
00040038000000010040100
06ac0(11)18880180
01050(17)10
00050024000004000000010
00050058000069000000010
02274234000234000000010
05043362640102400000410
2bc81140264122222222350
004079c0046350000000050
00621050061050000000050
00100050050050000000050
0002269005003ac00000050
48810400038000500002690
62398800000000500001400
10(13)3c0001800
0(15)10000000
0(23)
</passed>
      <gates>
0(12)40(10)
0(12)10(10)
0(23)
0(18)28000
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0000280(17)
0000280(17)
0000280(17)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
</gates>
    </map>
    <map name="The Pay Dock" w="27" h="24" likeness="abd773af56b5bf69">
      <cells>
0000333110(18)
0000333310(18)
00000030(20)
111111311111101111333331111
333311311333301311111131131
303311331330301311111131131
101311333330101311111131131
101311113330101311113331131
101333013300101311113111331
333333011100101333113111331
333333000013301133113333331
110013333313301133111113111
1100111310031011331(9)
110000000113101133333331111
1300111333331011331(9)
133333331333101131111133311
113111331133101(10)331
333111333333101111113111111
3331(10)01111113111111
1331(10)01111113111111
0(14)113(9)11
0(15)133013301330
0(15)113013101130
0(20)3000000
</cells>
      <faces>
0000ffff70(18)
0000ffff70(18)
000000f0(20)
bbbb9df73bbbb09f(11)7
ffff9dff3ffff0df(11)7
f0ffddff7ff0f0df(11)7
e0ffddfffff0e0df(11)7
e0ffddfffff0e0df(11)7
e0ffff0dff00e0df(11)7
ffffff0cee00e0df(11)7
ffffff0000dff0df(11)7
9b00ffffffdff0df(11)7
9b00eefff00f70df(11)7
9b0000000bff70df(11)7
df00ffffffff70ddf(10)7
dfffffffdfff70cdf(10)7
cfffffffcfff70ddf(10)7
f(12)70ddf(10)7
fffffffeeeee60ddf(10)7
dffffffeeeee60ddf(10)7
0(14)ddf(10)7
0(15)dff0dff0dff0
0(15)cff0dff0cff0
0(20)f000000
</faces>
      <passed>
0000220(21)
000018a80(19)
00000010(20)
00000050(11)2aaac0000
6aec0050026ac00400000050040
101500780140100500000050050
0005003ac140000500000050050
000500001580000500006a90050
0007c8002900000500005000250
222d410(9)3a4005000140
188825000002400014003aae980
000003aea805800014000001000
0000000100050000140(9)
0(11)5000016aaaa80000
04000006aead0000580(9)
03eaaac903c500001000002ac00
0050004500150(12)380
26d0002baaa9000000004000000
1850(17)5000000
0290(17)5000000
0(16)6aaafaaac00
0(16)3c0078003c0
0(17)1005000010
0(20)1000000
</passed>
      <gates>
0(27)
0(27)
0(27)
0(15)402800028040
0(14)2b828000282b8
0(14)2a828000282a8
0(14)2a828000282a8
0(14)2a82c404686a8
0(14)6ac413a912928
0(14)101382ac4682c
0(14)440282c551001
0(14)1382801138044
0(15)282c4446c691
0(15)280555579100
0(15)286911154400
0(15)2e90002913c0
0(14)44100042c4478
0(14)138002b811110
0(14)468002a800000
0(14)554446ac44444
0(14)1111110111111
0(27)
0(27)
0(27)
</gates>
    </map>
    <map name="The Count Road" w="26" h="21" likeness="ef79bdf5d064c28b">
      <cells>
00331110000333133333000000
00301010000303030303003300
3(18)11003300
00103030030101030001013110
00113330030111133111013110
0(9)30000030000033110
00000000131000030000030000
00000000131000030000030000
00011111030000133000030030
03013333333301113(10)
3(10)1311111133333333
01013331131101113(10)
00011111030000133000000313
0(9)30000030(10)
00133310030033333110333330
00131330030131110010301030
00130133330033310033333133
00133330000031110030103030
00113(15)0113330
000030(9)1010(9)
000030(21)
</cells>
      <faces>
00fffff0000f(9)000000
00f0f0b0000f0f0f0f0f00ff00
f(20)00ff00
00f0f0f00f0e0f0f000e0ff730
00fffff00f0ffddff77f0ff730
0(9)f00000f00000ff770
00000000df70000f00000f0000
00000000df70000f00000f0000
0009bbbb0f0000dff0000f00f0
0f0f(9)0f(13)
f(26)
0e0ffffffffe0f(13)
000ceeee0f0000dff000000fef
0(9)f00000f0(10)
00dffff00f00fffffff0fffff0
00dffff00f0dfbb300f0f0f0f0
00df0fffff00fff700ffffffff
00dffff00000fee600f0f0f0f0
00df(16)0ddfff0
0000f0(9)e0e0(9)
0000f0(21)
</faces>
      <passed>
00680000000488048aac000000
00500000000401040101002400
2abaa26aaeaa23ae2100005800
00001040050000050000005000
00001880050000078000005000
0(9)50000050000069000
0(9)50000050000050000
0(9)50000050000050000
0(9)5000003c000050040
04006aec27ac00003aa22fc258
298afadb9801000000188879d1
000018900100000048888885bc
0(9)10000048000000101
0(9)10000040(10)
000224000100488a8000222240
00010240010040000000100040
0001007a21006a80006a988068
00018490000040000050001040
000058188888aaaaaa90001880
000050(21)
000010(21)
</passed>
      <gates>
0(26)
0(26)
0(26)
0(26)
0(26)
0(26)
0(26)
0(26)
0(26)
0(26)
0(26)
0(24)40
0(24)10
0(26)
0(26)
0(26)
0(26)
0(26)
0(26)
0(26)
0(26)
</gates>
    </map>
    <map name="The Standing Army" w="28" h="22" likeness="1314b405865a19fb">
      <cells>
00000303030300003310(9)
00003333333310003310(9)
00003331313333333310(9)
0000313131333000030(10)
00003(10)00030(10)
0(9)3000000030331111100
0(9)3000000030300100100
0000001113311000030300100100
0000001131311000133333311100
0101111131311000113311311310
3(28)
01013311333330001(9)310
000000111311100013(9)00
0000001113111000030100300300
0(9)3000000030113300300
0033000003000000030000300000
0113303(12)1100300000
0111303003001333001003330000
01113(20)0000
01111000030(11)1130000
001100001310(17)
000000001310(17)
</cells>
      <faces>
00000f0f0f0f0000ff70(9)
0000f(9)000ff70(9)
0000fff7fdffffffff70(9)
0000fff7fdfff0000f0(10)
0000f(10)000f0(10)
0(9)f0000000f0ff7f77b00
0(9)f0000000f0f00f00b00
00000099fff770000f0f00b00b00
0000009fffff7000dfffffffbb00
0b0bbbfffffff000f(11)0
df(27)
0e0f(10)000f(11)0
000000cfffffe000df(9)00
000000ccfffee0000f0f00f00f00
0(9)f0000000f0ddff00f00
00ff00000f0000000f0000f00000
0dfff0f(12)7700f00000
0ddff0f00f00ffff00f00fff0000
0ddf(21)0000
0ccee0000f0(11)eff0000
00ce0000df70(17)
00000000df70(17)
</faces>
      <passed>
0000040404040000240(10)
00004989aba90000140(10)
000042c010244888980(10)
0000405010584000010(10)
000022323e98a800010(10)
0(9)5000000010680000000
0(9)4000000010500000000
0(9)2400000010500000000
0000000040400000018588800000
0000000050400000001800100400
0aaaaeaabeaaea(9)baafa8
000018001d8880(12)500
0(9)500000006aaaaeaad00
0(9)5000000050000500500
0(9)5000000050002d00100
002c000005000000050000500000
0003c0488b222226a90000500000
00005040010006840000027c0000
00003aa22588898aaaaaa9850000
0(9)50(13)10000
0(9)50(18)
0(9)10(18)
</passed>
      <gates>
0(28)
0(28)
0(28)
0(28)
0(28)
0(28)
0(28)
0(28)
0(28)
0(28)
0(28)
0(28)
0(28)
0(28)
0(28)
0(28)
0(28)
0(28)
0(28)
0(28)
0(28)
0(28)
</gates>
    </map>
    <map name="The Marshal’s Grove" w="25" h="22" likeness="f59b92d449dd85c6">
      <cells>
0111111100111110(10)
0111111100111110333333300
3333333300113333303010300
0111131300333110113333300
0111131300313110000300000
0111331333313100000303300
0000300000011100000333300
000030(10)3000300000
0033333000000013300300000
0031333000000113330300030
0033333330001133333330033
333111303003(10)1133
0033333030001111111310031
0000300030000111110300030
0000300030000011100000030
0113330030000000011111330
0111131030303030011111310
0111111033333330011111310
011111100303013(10)0
0111111003333110011113330
0111110000303000011111130
0(17)11111130
</cells>
      <faces>
09bbbb3300bbb330(10)
0bbbbbbb00bbbbb0fffffff00
ffffffff00bffffff0f0f0f00
0fffffff00fffff0fffffff00
0dffffff00fff770000f00000
0ddf(10)700000f0ff00
0000f000000ee600000ffff00
0000f0(10)f000f00000
00fffff0000000dff00f00000
00fffff000000dffff0f000f0
00fffffff000f(9)00ff
fffeeef0f00df(13)
00fffff0f000eeeeeeeff00ff
0000f000f0000cceee0f000f0
0000f000f00000cee000000f0
0ddfff00f000000009ddddff0
0cceff70f0f0f0f009ddddff0
0cccee60fffffff00bffffff0
0cccee600f0f0f(11)0
0cccee600ffffff00fffffff0
0cccce0000f0f0000ccddfff0
0(17)ccdddff0
</faces>
      <passed>
0(25)
0(16)2ac888800
2aaaaa2400002222104000100
00000104002250000026aa900
0000010400105000000500000
0000210222101000000502400
000010(14)7a9800
000050(10)4000500000
0048988000000005800500000
0040241000000004180500040
006a98188000002a23c740058
2ac000101000888888bd80041
0022621010(10)500040
0000500010(10)100040
0000500010(14)40
0002bc0010(13)480
0000010010404040000000400
000000001c989890000000400
0(9)4010018888888c80
0(9)263c000000002a50
0(10)1010(10)50
0(23)10
</passed>
      <gates>
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
</gates>
    </map>
    <map name="The Lamp Room" w="23" h="22" likeness="af06927e5943caae">
      <cells>
010303010(15)
03333333001110011101130
0133311100113(10)0
01113311001330011133330
00003000000300011133130
10103010033300000030000
11113330030000000030000
33333330030000000222220
30301030030300033222220
00200030033311000222220
02200030013333300022220
02000030013313000022220
03000030013333000003000
13310033300300000003000
13330000333333300333110
13332223333311333313110
13130000133311100313110
13330000111331100113110
030(9)300000003000
03010101000300000013300
03333333100333000011300
0001030300030(11)
</cells>
      <faces>
0b0f0f0b0(15)
0fffffff0099b00bbb0fff0
0fffffff00df(11)0
0dffff7700dff00fffffff0
0000f000000f000dddffff0
b0b0f0b00fff000000f0000
bbbffff00f00000000f0000
fffffff00f00000000b0000
f0f0e0f00f0f000fffdddb0
00f000f00fffff0000000b0
0ff000f00ffffff0000b770
0b0000f00fffff00000b000
0f0000f00fffff00000f000
dfff00fff00f0000000f000
dfff0000fffffff00fff770
dfffffdf(13)770
dfff0000fffffff00fff770
dfff0000fffffff00eff760
0f0(9)f0000000f000
0f0b0b0b000f000000dff00
0fffffff700fff0000cff00
000e0f0f000f0(11)
</faces>
      <passed>
0004040(17)
02a3eba80(13)40
0018c000000068888888890
00007800000480000032250
00005000000400000038010
00005000048800000050000
00003240040000000010000
6aa232400400000000b0000
1050004004040002afddd90
0050005002650(9)90
0690004000472680000b750
0100004000450400000b000
01000040002788000005000
01800022400500000005000
01580000322722400225000
013faa88888d002a2505000
01040000018d00000105000
05880000000780000005000
050(9)500000005000
050(9)500000003c00
03aaaeac0003a8000000100
0000010100010(11)
</passed>
      <gates>
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
</gates>
    </map>
    <map name="The Unlit Galleries" w="25" h="23" likeness="9d392c88db59e39f">
      <cells>
0(17)30000000
0010303030100000020000000
2233333331100000020000000
2030101030300000020013300
2031111133303332222223300
2030101030333330020031100
2033333331103330020000000
30(11)3000133033310
0(12)3000113331310
0(10)333110000031310
0000011100313110330011310
00003(15)011310
0000011100113110130011310
0(10)113110030011310
030(10)3000030011310
020(10)3000033333310
0222003(9)0000011310
0002003000000030(10)
3222233011333030111100000
0002003000300033333100000
0222003(9)0113100000
02020(12)111100000
03030(21)
</cells>
      <faces>
0(17)f0000000
00b0f0f0f0b000000f0000000
7f(9)b000000f0000000
70f0e0f0f0f000000f00dff00
70f(9)0ffffffffeff00
70f0f0f0f0fffff00f00ffe00
70f(9)0fff00f0000000
f0(11)f000dff0fff70
0(12)f000cffffff70
0(10)ffff700000fff70
00000bbb00fffff0ff00eff70
0000f(15)0fff70
00000eee00fffff0ff00fff70
0(10)efff600f00fff70
0f0(10)f0000f00fff70
0f0(10)f0000ffffff70
0fff00f(9)00000eff70
000f00f0000000f0(10)
fffffff0ddfff0f0bbb300000
000f00f000f000fffff700000
0fff00f(9)0eff700000
0f0f0(12)cce600000
0f0f0(21)
</faces>
      <passed>
0(17)40000000
0000404040000000050000000
6ac8989890000000050000000
5040000010400000050002400
504000003ad0226aafaae9800
50400000103ad840050010000
5022222210007980050000000
10(11)500003c022400
0(12)50000032d0400
0(10)225000000010400
0(10)5050002c0000400
00002aaaaabafaaaab8000400
0(12)5000010000400
0(12)5000010000400
040(10)5000010000400
050(10)5000018a88c00
03ac006aaaaabac0000000100
0005005000000050(10)
2aafaad0006a8050(10)
000500500050007aaac000000
06ad003aaabaaa90001000000
05050(21)
01010(21)
</passed>
      <gates>
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
</gates>
      <sprung>
0(25)
0(25)
0(25)
0(25)
0(17)20000000
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
</sprung>
    </map>
    <map name="The White Throat" w="25" h="26" likeness="374bd9409f1d352b">
      <cells>
0033300000003000000033300
0013100000113310000031320
0013100000113310000033300
0002000200003000020002000
00023(17)2000
0000302000001000002030000
0002300000001000000032000
0000322000333330002230000
000030203(9)02030000
0002302030003000302032000
3330302030113310302030113
3130322030113110302230313
3333300030113110300033333
1110300030113110300030111
1110320030003000300230111
0000300030000000300030000
0002300031113333300032000
0000300000003000000030000
0000320000003000000230000
0002300000022220000032330
0000300000022222000030000
0033331000222222001133100
0031111002222222001133300
0033333002222220003333300
0000003002222200003000000
0000003(13)000000
</cells>
      <faces>
00fff0000000f0000000fff00
00fff00000ddff700000ffff0
00fff00000cdff700000fff00
000f000f0000f0000f000f000
000f(19)000
0000f0f00000f00000f0f0000
000ff0000000f0000000ff000
0000fff000fffff000b7f0000
0000f0f0f(9)0b0f0000
000ff0f0f000f000f0b0ff000
fff0f0f0f0ddff70f0b0f0bff
fff0f7f0f0cdff60f0ddf0fff
fffff000f0cdf760f000fffff
eee0f000f0cdf760f000f0eee
eee0ff00f000e000f00ff0eee
0000f000f0000000f000f0000
000ff000ffddfffff000ff000
0000f0000000f0000000f0000
0000ff000000f000000ff0000
000ff0000000b0000000ffff0
0000f0000000ddb00000f0000
00ffff70000000b000fffff00
00fffff000b7777000fffff00
00fffff000b0000000fffff00
000000f000ddb00000f000000
000000f(13)000000
</faces>
      <passed>
002e800000004000000022400
0005000000007c00000010680
000500000000510000001c800
0005000400005000040005000
0003eaebaaaabaaaabeae9000
00005010(11)1050000
0002d0(15)78000
00007ac0002a4480002250000
000050506aa9c818801050000
0002d05050005000101078000
2240505050007800101050004
10405290500040001018d0405
18bad0005000400010007aba9
0000500050004000100050000
00007800500000001002d0000
0000500050000000100050000
0002d00010006a22100078000
0000500000005000000050000
00007800000050000002d0000
0002d0000000b00000007aa80
000040000000ddb0000050000
0048a800000000b0000058000
0040000000b77770000041800
0022224000b00000006aa2100
000000400099b000005000000
0000002222223aaaaa9000000
</passed>
      <gates>
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
</gates>
      <sprung>
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(25)
0(11)40440(10)
0(11)400040(9)
0(10)4444040(9)
0(9)40000040(9)
0(9)4044440(10)
0(9)400040(11)
0(25)
</sprung>
    </map>
    <map name="The Weighing Floor" w="23" h="22" likeness="c1d22241ce33e2f1">
      <cells>
0(9)11111100000000
00111110011111133333330
00111110111111133113130
00113(11)03113330
00003000111111333113110
033331110(11)3000
03133111000000001113310
03133111100000001113110
03133111001310001113110
03333111001310001113110
03000010000300000003000
0331000003(12)10
03310000331313300113110
03330000031333000113110
03310000331313300113110
03011110031313000003000
03333330333333300003000
00011130011311000113310
00000030030300000113110
0111113(16)0
03(13)000111130
01(10)333300000000
</cells>
      <faces>
0(9)9bbb3300000000
0099b33003bbb33fffffff0
0099bbb0bbbbbbbfffffff0
00ddf(11)0ffffff0
0000f000eeeeeffffffffe0
0ffff7770(11)f000
0ffff77700000000dddff70
0ffff77760000000ccdff60
0ffff777009b3000ccdf760
0ffff77700df7000ccdf760
0f000060000f0000000f000
0ff700000f(12)70
0ff70000fffffff00efff60
0fff00000fffff000cdf760
0ff70000fffffff00cdf760
0f0bbbb00fffff00000f000
0ffffff0fffffff0000f000
000eeef00efffe000ddfff0
000000f00f0f00000fffff0
0bbbf(18)0
0f(13)000fffff0
0eeeeeeeeffffff00000000
</faces>
      <passed>
0(23)
0(15)6a222240
0(15)11004040
00006aaaa22222401005880
000050(9)221004000
022250(14)5000
010140(14)6800
010140(14)4000
010140(14)4000
07a98000000500000004000
050(9)500000005000
07800000022326aaaaae800
07800000290506800004000
07a8000001058c000004000
07800000290506800004000
05000000010504000005000
03aaaac0298d8a800004000
00000050000500000006800
00000050040100000004000
0000003ac3abee88aaaaac0
02aaaa98baaabd000000010
0(11)213800000000
</passed>
      <gates>
0(23)
0(23)
00000000444444400000000
00000000111111100000000
0(23)
0(23)
0(23)
0000000280(14)
0(23)
00000040(16)
00000010(16)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
</gates>
    </map>
    <map name="The Stamping Halls" w="24" h="22" likeness="94d72e6a981e913d">
      <cells>
0(24)
033330(12)1133330
03(15)03331130
031111111333331333333330
000001(10)301131110
000001111133333300030000
03(10)1113300133000
03310(14)133000
013100011111110000030000
003000033331110001333300
033100031131110001311300
031133331131110001333100
011100031131110001333300
000000031131110000000300
003(12)0001333331
003113000030030001333331
003113000030133101333333
003333000000113333311113
033333000000111101333333
0333130(12)300003
0(14)1111310011
0(24)
</cells>
      <faces>
0(24)
0ffff0(12)bfffff0
0f(15)0ffffff0
0ffeef(18)0
00000df(10)0efffee0
00000f(11)000f0000
0f(11)efff00dff000
0fff0(14)dff000
0ff7000bbbb33300000f0000
00f0000ffff777000dffff00
0fff000fffffff000cffff00
0f(13)000dffff00
0eee000fffffff000dffff00
0000000fffffff0000000f00
00f(12)000dffffff
00ffff0000f00f000dffffff
00ffff0000e0dfff0fffffff
00ffff000000dffffffeeeff
0fffff000000ccee0fffffff
0fffff0(12)f0000f
0(14)ddddf700ce
0(24)
</faces>
      <passed>
0(24)
048880(14)22240
06223aaaaaaaaeac02250040
0100000001888803abad8880
0(15)100050000
0(10)22224100050000
0222a2222210002100074000
0190(16)58000
0010(16)50000
0050000222400000006bac00
021000010040000000500100
01002aa90040000000424000
000000010040000000212400
000000010040(10)400
002226a988c88c0000488bc0
001004000050010000422450
001004000000018000690824
007cc8000000001888d00004
02553c0(12)78888c
0181010(12)500001
0(18)100000
0(24)
</passed>
      <gates>
0(24)
0(24)
0(24)
0(24)
000004(10)0(9)
0000011111139110(9)
00000000280(14)
0(24)
0(24)
0(17)6828000
0(17)5468400
0(17)1150100
0(17)2a90000
0(24)
0(24)
0(24)
0(24)
0(24)
0(24)
0(24)
0(17)2a80028
0(24)
</gates>
    </map>
    <map name="The Crucible" w="23" h="22" likeness="f659e1fd9c325fca">
      <cells>
00000011111310(10)
00001111333310000111110
00000013311110000113330
00000003000100000113130
01111133000100000133330
01111330000100000030000
01133330111333303331100
00030000111311333331100
01133100111311300000000
01030100333311303333310
01133300311111303133310
03(11)11333313330
03010300111333301311130
03333300000300001333330
0(11)300300000000
0003(9)03330111100
00031011113303(10)
00031111103301310111100
00031111333300300000000
00031113333333310000000
00033333011101110000000
00010113111101110000000
</cells>
      <faces>
00000099bbff70(10)
0000dddfffff700009bbbb0
000000dfffef600009ffff0
0000000f000f000009ffff0
09dddfff000f00000dffff0
0ddffff0000f000000f0000
0ddffff0bbfffff0fff7700
000f0000bbf(9)7700
0fdff700bbfffff00000000
0f0f0f00fffffff0fffff70
0bffff00fffffff0ffffff0
0f(21)0
0f0f0f00fffffff0ffceff0
0fffff00000f0000ffffff0
0(11)f00f00000000
000f(9)0fff0bbbb00
000ff0ffffff0f(9)7
000ffbfff0ff0fff0eeee00
000fffdfffff00f00000000
000f(12)70000000
000fffff0eee0ee60000000
000e0efffeee0ce60000000
</faces>
      <passed>
0(11)40(11)
000000004a880(11)
0000000480(10)2240
000000040(11)1040
000000480(10)69880
000002c0(11)50000
00048890000222402250000
000400000001006a9880000
00068000000100400000000
00040000222100402222400
0002240010000040502c400
022226aabaac006a9803a40
01000400000588800100040
01888800000500000188880
0(11)500400000000
00022222226d02740000000
00010000005401faaa22220
00010000005400500000000
0001000048d400500000000
00010004aaba22100000000
0001888c0(15)
000000010(15)
</passed>
      <gates>
0(23)
00000280(16)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
0(23)
</gates>
    </map>
    <map name="The Waiting Rooms" w="21" h="21" likeness="c8099f117c9f8b0a">
      <cells>
333311003131100113333
110111001131100111011
0(9)1310(9)
100011100030003310001
311111100133001333333
300013100133001310001
300003000133000300000
310133100030001311013
110133101131101311013
110133101133301331013
3(21)
330133101131131333013
330113101133131113011
130113100030031113011
000003000133130000000
00333330113(11)
003030100030013010301
003331100000003333311
000030000111000030000
330333003311100133033
130333333331100113031
</cells>
      <faces>
ffffff00fff7700cfffff
ee0eee00fff7700cee0ee
0(9)ff70(9)
b0009b3000f000fff000b
f7779b300dff00fffffff
f000df700dff00dff000f
f0000f000dff000f00000
f70dff7000f000df730df
f60dff709fffb0dff30df
f60dff70fffff0dff70df
f(21)
ff0dff70ffffffdfff0df
ff0cff70dfffffceff0cf
ff0cdf7000f00fceff0ce
00000f000dff7f0000000
00fffff0ddf(11)
00f0f0e000f00ff0f0f0e
00fff760000000fffff77
0000f0000bb30000f0000
ff0fff00fff7700dff0ff
ff0ffffffff7700cff0ff
</faces>
      <passed>
22a1000010500000022b2
0(10)50(10)
0(10)50(10)
0(10)50002c00000
40(9)2400072a222
400004000044000500000
400005000058000500000
900025000050000500004
000014000050000500004
00001c000072400780004
aaaaafaaaafaaead8888f
c8002d0000500403ac003
250005000078040005000
010005000050040001000
00000500003c050000000
00226b8000238262226a8
001050000010004000400
0018d0(9)2248800
000010(11)50000
24023c002400000024022
040323aafac0000004010
</passed>
      <gates>
0(21)
0(21)
0(21)
0(21)
0(21)
0(21)
0(21)
0(21)
0(21)
0(21)
0(21)
0(21)
0(21)
0(21)
0(21)
00000000280(11)
0(21)
0(21)
0(21)
0(21)
0(21)
</gates>
    </map>
    <map name="The Stacks" w="24" h="24" likeness="78d1f62bd6219de9">
      <cells>
000300000300000300000300
033311001310010301030331
030301000300033333030300
3333330013300313(9)
010303001330011311000303
011333001330010300013301
0(9)300000300000000
030101003310000300010101
030303013333003310030303
3(24)
010101013311001110010103
010101033310000100010103
0(9)300000300000100
033333010331000300011333
030003030300001310010303
3303(9)011331033333
030003000303001310030103
033333013301000300033333
330(13)300000300
011331001110000300011331
000300033311001310000300
011333333311011311011331
000300011311001310000300
033331001310000300013333
</cells>
      <faces>
000f00000f00000f00000f00
0fff7700df700b0f0b0f0ff7
0f0f0f000f000fffff0f0f00
ffffff00dff00f(11)
0f0f0f00dff00efffe000f0f
0ddfff00dff00e0f000dff0e
0(9)f00000f00000000
0f0b0b00fff0000f000b0b0b
0f0f0f0fffff00fff00f0f0f
f(24)
0e0e0e0fffff00fff00e0e0f
0e0e0e0ffff0000f000e0e0f
0(9)f00000f00000e00
0fffff0b0ff7000f000fffff
0f000f0f0f0000dff00f0f0f
ff0f(9)0ddff70fffff
0f000f000f0f00dff00f0f0f
0fffff0dff0e000f000fffff
ff0(13)f00000f00
0ddff700bb30000f000ddff7
000f000fff7700df70000f00
0ddfffffff770ddf770ddff7
000f000eff7600df70000f00
0ffff700df70000f000dffff
</faces>
      <passed>
000500000400000500000500
022500000400000500040780
01040000040006ab24050500
a98a240002400103ababafae
000104000440000100000501
000188000580000100002900
0(9)500000100000000
040000002500000100000000
050404001624002500040404
232323223722223322232327
00000000150(13)5
000000029d0(13)1
0(9)500000400000000
048888000780000500000488
040001040500000500000401
ac02ababafac000780022227
040001000501000500010004
062221002900000500018c88
290(13)500000500
000680(10)500000780
000500022400000500000500
0007aaabac00000500000780
000500000400000500000500
02af80000400000500002fa8
</passed>
      <gates>
0(24)
0(24)
0(24)
0(24)
0(24)
0(24)
0(24)
0(24)
0(24)
0(24)
0(24)
0(24)
0(24)
0(24)
0(24)
0(24)
0(24)
0(24)
0(24)
0(24)
0(24)
0(24)
0(24)
0(24)
</gates>
    </map>
    <map name="The Seat of Bal" w="28" h="21" likeness="61336a9db8bfe1d0">
      <cells>
0(11)1333330(11)
0(11)3311130(11)
0(11)3333330(11)
0(11)3113310(11)
0(11)3311110(11)
000000010001333310(11)
0000000100000003000001000000
0000000100000011000001000000
0000011111000111000111110000
0000011333000010000111330000
3333333313(13)133333
3000011313000030000113130000
2222011333033333110113330222
0202000300033133330003000202
2202000300031133330003000202
0002000000031133130000000200
2222033333033333330000000222
3000031133031333330(10)
3333033333033333330000000111
31130(10)30(10)111
0(14)30(13)
</cells>
      <faces>
0(11)ffffff0(11)
0(11)ffeeff0(11)
0(11)ffffff0(11)
0(11)ffffff0(11)
0(11)ffbbb30(11)
0000000b000fffff70(11)
0000000b0000000f00000b000000
0000000b000000ce00000b000000
0000099bbb000cce00099bbb0000
00000fffff0000c0000fffff0000
f(28)
f0000fffff0000f0000fffff0000
ffff0ddfff0fffffff0ddfff0fff
0f0f000f000ff7ffff000f000f0f
ff0f000f000fe6ffff000f000f0f
000f0000000ffdffff0000000f00
ffff0fffff0fffffff0000000fff
f0000fffff0fffffff0(10)
ffff0fffff0fffffff0000000ddd
ffff0(10)f0(10)ccd
0(14)f0(13)
</faces>
      <passed>
0(12)68b880(11)
0(11)4800050(11)
0(11)72a4210(11)
0(11)400290(12)
0(11)340(15)
0(12)2a2c0(12)
0(15)10(12)
0(28)
0(28)
00000002240(12)2c0000
c888888906aaaac8888888058888
5000000104000050000001040000
beac0007880488f80000058806ae
05050005000680526c0005000505
a905000100040051850001000503
0005000000040078050000000500
eaa902222406ac526d00000003aa
500001004c040151850(10)
7aac0188810222faa90(10)
10010(10)50(13)
0(14)50(13)
</passed>
      <gates>
0(28)
0(28)
0(28)
0(28)
0(28)
000000040(13)4000000
000000050(13)5000000
000000050(13)5000000
000000010(13)1000000
0(28)
0(28)
0(28)
0(28)
0(28)
0(28)
0(28)
0(28)
0(28)
0(26)28
0(28)
0(28)
</gates>
    </map>
    <map name="The Open Gate" w="5" h="8"/>
  </atlas>
</save>
