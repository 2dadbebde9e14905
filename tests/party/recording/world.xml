<!-- The world of the recorded game. It stands on the tests' bare rules, and so never changes with the game's. -->
<maps>
  <status name="poisoned" harmful="true" lingers="true" icon="venom"><traits regeneration="-5"/></status>
  <status name="asleep" harmful="true" fragile="true" icon="sleep"><traits stupor="100"/></status>
  <status name="covering" icon="guard"><traits cover="70" armour-percent="30"/></status>

  <ability name="attack"><damage/></ability>
  <ability name="sweep" cost="2" target="foe-row"><damage power="80"/></ability>
  <ability name="bash" cooldown="2"><damage power="60"/><interrupt/></ability>
  <ability name="flame" spell="true" cost="3"><damage power="150" element="fire"/></ability>
  <ability name="lull" spell="true" cost="2" target="foes"><inflict status="asleep" chance="50"/></ability>
  <ability name="mend" spell="true" cost="2" target="ally" use="battle camp"><heal power="150"/><cure/></ability>
  <ability name="salve" target="ally" use="battle camp"><heal amount="20"/></ability>
  <ability name="rouse" target="fallen" use="battle camp"><revive share="30"/></ability>
  <ability name="fang"><damage/><inflict status="poisoned" chance="40" turns="5"/></ability>
  <ability name="squeal" target="self"><summon monster="rat"/></ability>
  <ability name="shelter" target="self"><inflict status="covering" turns="2"/></ability>
  <ability name="heave" winds-up="true" target="foe-row"><damage power="220"/></ability>
  <evocation name="flurry" cost="2" target="random-foe"><damage power="70" hits="3"/></evocation>
  <evocation name="bulwark" cost="1" target="allies"><barrier power="100" stat="armour"/></evocation>
  <evocation name="spark" cost="2" spell="true" target="foes"><damage element="storm"/></evocation>

  <item name="sword" slot="weapon" kind="blade" icon="sword" price="20" evocation="flurry"><traits might="4"/></item>
  <item name="targe" slot="shield" kind="blade" icon="shield" price="20" evocation="bulwark"><traits armour="4"/></item>
  <item name="rod" slot="weapon" icon="staff" price="20" two-handed="true" evocation="spark"><traits wits="4"/></item>
  <item name="salve" icon="potion" price="8" use="salve"/>
  <item name="feather" icon="feather" price="25" use="rouse"/>

  <class name="fighter" portrait="red-hair" gear="blade" kit="sword targe">
    <first hp="40" mp="6" might="12" speed="9" armour="4" ward="2" critical="10" counter="15"/>
    <last hp="300" mp="30" might="70" speed="35" armour="30" ward="20" critical="10" counter="15"/>
    <meter hit="50" struck="30" guard="40"/>
    <learn level="1" ability="sweep"/><learn level="2" ability="bash"/>
  </class>
  <class name="mage" portrait="red-hair" kit="rod" row="back">
    <first hp="24" mp="14" might="5" wits="11" faith="9" speed="10" ward="5" dodge="15"/>
    <last hp="180" mp="90" might="25" wits="75" faith="60" speed="40" ward="35" dodge="15"/>
    <meter turn="15" weakness="50" heal="40"/>
    <learn level="1" ability="flame"/><learn level="1" ability="mend"/><learn level="2" ability="lull"/>
  </class>

  <monster name="rat" picture="sump-rat" kin="beast" experience="6" gold="8">
    <traits hp="18" might="11" speed="11" resist-fire="-50"/>
    <move ability="fang" weight="3"/><move ability="squeal" when="alone" once="true" urgent="true"/>
    <drop item="salve" chance="30"/>
  </monster>
  <monster name="warden" picture="chain-brute" experience="20" gold="25">
    <traits hp="90" might="24" speed="5" armour="8" resist-storm="-25"/>
    <move ability="attack"/><move ability="shelter" when="escorted"/><move ability="heave" below="70"/>
  </monster>
  <encounter-table name="yard"><band weight="2" front="rat rat"/><band front="warden rat" back="rat"/></encounter-table>

  <shop name="shop"><ware item="salve"/><ware item="feather"/><ware item="rod"/></shop>
  <inn name="inn" price="2"/>
  <temple name="temple" price="5"/>
  <guild name="guild"/>
  <party gold="60">
    <member name="Ann" class="fighter"/><member name="Bo" class="fighter"/><member name="Cy" class="mage"/>
    <pack item="salve" count="2"/>
  </party>

  <map name="Yard">
    <walls>
      ......
      ......
    </walls>
    <encounters table="yard" steps="2"/>
    <house at="0,1" side="west" name="inn"/>
    <house at="0,1" side="south" name="temple"/>
    <house at="0,0" side="west" name="shop"/>
    <house at="0,0" side="north" name="guild"/>
    <trap at="1,0" damage="3"/>
    <fight at="2,0" front="warden warden" spoils="feather" gives="iron"/>
  </map>
</maps>
