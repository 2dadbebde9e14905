<!-- The monsters of the Gaol, each followed by its moves. Stats are those of normal combat, and the other levels
     scale them; <traits combat="..."> sets by hand the ones that scaling would get wrong.
     The first urgent move that may be made is made. Otherwise one is picked by weight. -->
<rules>
  <monster name="sump-rat" kin="beast" level="1" experience="1" gold="2" attack="bite" size="55" face="27,36,21"
           text="Fat on what the drains bring. One left alive soon fetches the family, so burn the lot at once.">
    <traits hp="30" might="12" speed="11" armour="2" ward="2" resist-fire="-50"/>
    <move ability="bite" weight="5"/>
    <move ability="filthy-bite" combat="normal hard"/>
    <move ability="squeal" when="alone" once="true" urgent="true" cry="The rat squeals down the drain."/>
    <move ability="squeal" combat="hard" once="true"/>
    <drop item="bitterroot" chance="6"/>
  </monster>
  <ability name="bite" flourish="claw"><damage/></ability>
  <ability name="filthy-bite" flourish="venom">
    <damage power="80"/>
    <inflict status="gaol-fever" turns="30" chance="35"/>
  </ability>
  <ability name="squeal" target="self" flourish="boon"><summon monster="sump-rat"/></ability>

  <monster name="gaol-hound" kin="beast" level="1" experience="2" gold="4" attack="bite" size="88" face="29,55,19"
           text="Bred to run down whoever lagged, and it still goes for the weakest. Its coat is all mange: it hates the cold.">
    <traits hp="48" might="15" speed="12" armour="3" ward="2" resist-frost="-50"/>
    <move ability="bite" weight="3"/>
    <move ability="hamstring" weight="2" aim="weakest"/>
    <move ability="howl" combat="normal hard" when="escorted" once="true" cry="The hound gives tongue."/>
    <move ability="go-for-the-throat" combat="hard" below="50" once="true" urgent="true" aim="weakest"/>
    <drop item="salve" chance="8"/>
    <drop item="houndskin-coat" chance="2"/>
  </monster>
  <ability name="hamstring" flourish="claw">
    <damage power="90"/>
    <inflict status="hobbled" turns="2" chance="50"/>
  </ability>
  <ability name="howl" target="ally-row" flourish="boon"><inflict status="emboldened" turns="2"/></ability>
  <ability name="go-for-the-throat" flourish="claw">
    <damage power="130"/>
    <inflict status="bleeding"/>
  </ability>

  <monster name="oathless-soldier" kin="undead" level="2" experience="3" gold="7" size="100" face="61,28,11"
           text="Nobody came to relieve it, and it has not noticed that it died. It shields its fellows from any one blow, but not from a sweep, and its iron draws lightning.">
    <traits hp="62" might="17" speed="6" armour="9" ward="3" resist-storm="-50" resist-holy="-25" resist-shadow="25"/>
    <move ability="attack" weight="3"/>
    <move ability="close-ranks" when="escorted" weight="2" cry="The soldier steps in front of its fellows."/>
    <move ability="pommel-strike" combat="hard"/>
    <drop item="soldiers-pay" chance="12"/>
    <drop item="oathbreaker" chance="2"/>
  </monster>
  <ability name="close-ranks" cooldown="2" target="self" flourish="shield"><inflict status="covering" turns="2"/></ability>
  <ability name="pommel-strike" flourish="crush">
    <damage power="90"/>
    <inflict status="stunned" turns="1" chance="40"/>
  </ability>

  <monster name="oathless-bowman" kin="undead" level="2" experience="3" gold="7" attack="shoot" size="86" face="42,34,14"
           text="It shoots past the shields at whoever wears least. There is little holding it together, if you can reach it.">
    <traits hp="40" might="14" speed="9" armour="3" ward="3" reach="true" resist-fire="-25" resist-holy="-25" resist-shadow="25"/>
    <move ability="shoot" weight="3" aim="back"/>
    <move ability="fouled-arrow" combat="easy normal hard"/>
    <move ability="loose-at-will" combat="hard" every="3" urgent="true"/>
    <drop item="soldiers-pay" chance="10"/>
    <drop item="gaol-crossbow" chance="3"/>
  </monster>
  <ability name="fouled-arrow" flourish="arrow">
    <damage power="70"/>
    <inflict status="poisoned" turns="4" chance="60"/>
  </ability>
  <ability name="loose-at-will" target="random-foe" flourish="arrow"><damage power="60" hits="3"/></ability>

  <monster name="grave-moth" kin="beast" level="3" experience="4" gold="6" attack="sip" size="85" face="50,42,15"
           text="Its dust brings sleep, and then it feeds. Blades mostly miss it, but it never could keep away from a flame.">
    <traits hp="48" might="15" wits="15" speed="15" armour="2" ward="6" dodge="30" resist-fire="-75"/>
    <traits combat="story easy" dodge="10"/>
    <move ability="sip" weight="3"/>
    <move ability="sleep-dust" weight="2" combat="story easy normal"/>
    <move ability="dust-storm" weight="2" combat="hard"/>
    <drop item="wormwood" chance="15"/>
    <drop item="moon-dew" chance="2"/>
  </monster>
  <ability name="sip" far="true" flourish="thrust"><damage drain="50"/></ability>
  <ability name="sleep-dust" cooldown="2" target="foe-row" far="true" flourish="hex">
    <inflict status="asleep" turns="2" chance="40"/>
  </ability>
  <ability name="dust-storm" cooldown="2" target="foes" far="true" flourish="hex">
    <inflict status="asleep" turns="2" chance="35"/>
  </ability>

  <monster name="candle-acolyte" kin="folk" level="3" experience="5" gold="12" attack="smoulder" size="102" face="47,28,13"
           text="It still keeps Bal’s lights burning, and seals its friends’ wounds with wax. Put it out first: cold does it quickest.">
    <traits hp="52" might="8" wits="18" faith="18" speed="9" armour="3" ward="9" resist-fire="50" resist-frost="-50"/>
    <move ability="tallow-flame" weight="3"/>
    <move ability="seal-with-wax" weight="4" aim="weakest"/>
    <move ability="gutter" combat="hard" below="35" once="true" urgent="true" cry="The acolyte tips every candle over itself."/>
    <drop item="fire-pot" chance="15"/>
    <drop item="acolytes-habit" chance="4"/>
  </monster>
  <ability name="tallow-flame" spell="true" flourish="fire">
    <damage power="85" element="fire"/>
    <inflict status="burning" turns="2" chance="40"/>
  </ability>
  <ability name="seal-with-wax" spell="true" cooldown="1" target="ally" flourish="heal"><heal power="130"/></ability>
  <ability name="gutter" target="foes" far="true" flourish="fire">
    <damage power="70" element="fire"/>
    <sacrifice share="100" target="self"/>
  </ability>

  <!-- Every hit does 1, so HP is a count of hits: a percentage of it would mean nothing. -->
  <monster name="iron-slime" kin="thing" level="3" experience="8" gold="10" attack="bludgeon" size="72" face="47,45,17"
           text="It has eaten a great many fetters. Any blow chips it and none does more, unless it pierces: bring a mace, or many small cuts.">
    <traits hp="6" might="17" wits="15" speed="4" armour="60" ward="60" plated="true" resolve="100"/>
    <traits combat="story" hp="3"/>
    <traits combat="easy" hp="5"/>
    <traits combat="hard" hp="7"/>
    <move ability="bludgeon" weight="2"/>
    <move ability="corrode" weight="2"/>
    <move ability="seep-away" combat="normal hard" every="4" urgent="true" cry="The slime finds a crack in the floor."/>
    <drop item="slime-iron" chance="30"/>
  </monster>
  <ability name="corrode" flourish="venom">
    <damage power="70"/>
    <inflict status="sundered"/>
  </ability>
  <ability name="seep-away" target="self" flourish="shadow"><escape/></ability>

  <monster name="chain-brute" kin="folk" level="4" experience="12" gold="22" attack="bludgeon" size="120" face="48,34,11"
           text="A prisoner who grew to fit his chains. When he starts to swing them, guard, or knock him off his stroke; afterwards he has no breath left.">
    <traits hp="180" might="24" speed="5" armour="8" ward="4" resist-storm="-25" resist-shadow="-50"/>
    <move ability="bludgeon"/>
    <move ability="great-swing" every="2" urgent="true" cry="The chains begin to whirl."/>
    <move ability="see-red" combat="hard" below="40" once="true" urgent="true"/>
    <drop item="salve" chance="25"/>
    <drop item="manacle" chance="8"/>
  </monster>
  <ability name="great-swing" winds-up="true" target="foe-row" flourish="crush">
    <damage power="170"/>
    <inflict status="winded" turns="2" target="self"/>
  </ability>

  <monster name="cell-wraith" kin="undead" level="4" experience="9" gold="14" attack="cold-touch" size="105" face="47,25,13"
           text="Someone who was never let out. Steel passes through it like a hand through bars; a prayer is all the release it wants.">
    <traits hp="80" wits="21" speed="11" armour="4" ward="6" resist-steel="60" resist-shadow="75" resist-frost="25" resist-holy="-100" resist-fire="-25"/>
    <traits combat="story easy" resist-steel="35"/>
    <traits combat="hard" resist-steel="70"/>
    <move ability="cold-touch" weight="3"/>
    <move ability="count-the-days" combat="easy normal hard" aim="strongest"/>
    <move ability="wail" combat="normal hard" below="50" once="true" cry="The wraith finds its voice."/>
    <drop item="font-water" chance="15"/>
    <drop item="wraith-lace" chance="5"/>
  </monster>
  <ability name="cold-touch" flourish="frost"><damage power="90" element="frost"/></ability>
  <ability name="count-the-days" spell="true" flourish="shadow">
    <damage power="70" element="shadow"/>
    <inflict status="cursed" turns="30" chance="60"/>
  </ability>
  <ability name="wail" spell="true" target="foes" flourish="shadow">
    <damage power="35" element="shadow"/>
    <inflict status="terrified" turns="2" chance="30"/>
  </ability>

  <!-- A boss's phases are moves kept to a span of its HP, with `above` and `below`. -->
  <monster name="turnkey" title="The Turnkey" kin="undead" level="5" experience="120" gold="220" attack="bludgeon" size="125" face="48,23,11"
           text="Nobody told him to stop. He locks up the strongest, whistles for his dogs, and at the last brings the whole ring down: break that stroke or brace for it. All those keys draw lightning.">
    <traits hp="1300" might="53" wits="30" speed="10" armour="18" ward="10" resolve="60" resist-fire="25" resist-storm="-25" resist-holy="-25" resist-shadow="50"/>
    <traits combat="story easy" resolve="25"/>
    <traits combat="easy" hp="900" might="38"/>
    <traits combat="hard" hp="1400" might="53" wits="30" resolve="70"/>
    <move ability="whistle" below="70" once="true" urgent="true" cry="“Here, boys. Visitors.”"/>
    <move ability="lose-temper" below="40" once="true" urgent="true" cry="“Nobody leaves. Nobody ever leaves!”"/>
    <move ability="throw-away-the-key" combat="hard" below="15" once="true" urgent="true" cry="“Then we all stay.”"/>
    <move ability="backhand" combat="normal hard" urgent="true"/>
    <move ability="lights-out" below="40" every="2" urgent="true" cry="The great ring of keys goes up."/>
    <move ability="bludgeon" weight="2"/>
    <move ability="key-sweep" weight="3"/>
    <move ability="clap-in-irons" above="40" weight="2" aim="strongest" cry="“Back in your cell.”"/>
    <!-- A thief gets the first drop that comes up, so the one-of-a-kind stands last. -->
    <drop item="moon-dew" chance="100"/>
    <drop item="ring-of-keys" chance="100"/>
  </monster>
  <ability name="backhand" quick="true" cooldown="1" flourish="crush"><damage power="80"/></ability>
  <ability name="key-sweep" target="foe-row" flourish="crush"><damage power="85"/></ability>
  <ability name="clap-in-irons" cooldown="2" far="true" flourish="crush">
    <damage power="110"/>
    <inflict status="stunned" turns="1" chance="75"/>
  </ability>
  <ability name="whistle" target="self" flourish="boon">
    <summon monster="gaol-hound"/>
    <summon monster="gaol-hound"/>
  </ability>
  <ability name="lose-temper" quick="true" target="self" flourish="boon">
    <cure/>
    <inflict status="frenzied" turns="9"/>
  </ability>
  <ability name="lights-out" winds-up="true" target="foes" far="true" flourish="crush"><damage power="120"/></ability>
  <ability name="throw-away-the-key" target="foes" far="true" flourish="shadow">
    <damage share="25" element="shadow"/>
    <inflict status="silenced" turns="2" chance="60"/>
  </ability>
</rules>
