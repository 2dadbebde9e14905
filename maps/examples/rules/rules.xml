<!-- Adds to the game's rules, and changes some. docs/rules.md describes every element. -->
<rules>
  <!-- A new monster. It borrows one of the game's pictures; picture="queen.png" would be a file beside this. -->
  <monster name="rat-queen" kin="beast" level="3" experience="20" gold="40" attack="bite"
           picture="sump-rat" size="110" face="27,36,21" text="She calls for her brood whenever she is left alone.">
    <traits hp="140" might="15" speed="8" armour="4" ward="3" resist-fire="-50"/>
    <traits combat="hard" speed="14"/>
    <move ability="bite" weight="3"/>
    <move ability="foul-breath"/>
    <move ability="squeal" when="alone" every="2" urgent="true" cry="The queen shrieks for her brood."/>
    <drop item="salve" chance="50"/>
  </monster>
  <ability name="foul-breath" target="foe-row" flourish="venom">
    <damage power="50"/>
    <inflict status="queasy" turns="2" chance="60"/>
  </ability>
  <status name="queasy" harmful="true" icon="venom"><traits dealt="-20" miss="15"/></status>

  <!-- A cousin of one of the game's: all that is left out comes from its base. -->
  <monster name="fat-rat" base="sump-rat" size="70" experience="2"><traits hp="36" speed="6"/></monster>
  <encounter-table name="sluice">
    <band weight="2" front="sump-rat sump-rat"/>
    <band front="fat-rat" back="sump-rat"/>
  </encounter-table>

  <!-- A new weapon, with an evocation of its own. -->
  <item name="queens-tooth" title="Queen's Tooth" slot="weapon" kind="dagger" icon="dagger" price="120"
        evocation="gnaw" text="Yellow, and as long as a hand.">
    <traits might="7" critical="10"/>
  </item>
  <evocation name="gnaw" cost="2" flourish="claw">
    <damage power="70" hits="3" drain="50"/>
    <inflict status="queasy"/>
  </evocation>

  <!-- The game's own class, with one number changed: the base of its own name keeps the rest. -->
  <class name="wizard" base="wizard"><first mp="20"/></class>

  <!-- A shop. The second ware is on sale once the party holds the key called sluice. -->
  <shop name="rat-catcher" title="The Rat-Catcher" keeper="smith" text="Mind the traps. And the stock.">
    <ware item="salve"/>
    <ware item="queens-tooth" needs="sluice"/>
  </shop>
</rules>
