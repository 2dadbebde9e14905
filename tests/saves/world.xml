<!-- The world of version-1.xml, which must go on loading in it: add to this file, but change nothing.
     It has rules of its own for all that the save names, so that data/ may change. -->
<maps>
  <map name="Hamlet" town="true">
    <walls>
      ......
      ......
    </walls>
    <start at="0,1" facing="north"/>
    <house at="0,0" side="north" name="old-hall"/>
    <house at="1,0" side="north" name="old-stall"/>
    <house at="2,0" side="north" name="old-inn"/>
    <house at="0,0" side="west" name="old-shrine"/>
    <switch at="0,1" side="west" toggles="sluice"/>
    <stairs at="2,1" map="Vault" to="0,0" facing="east"/>
  </map>
  <map name="Vault">
    <walls>
      ..........
      ..?.......
      ..........
    </walls>
    <stairs at="0,2" map="Hamlet" to="1,1"/>
    <key at="1,0" name="copper"/>
    <fight at="2,0" name="watch" front="old-rat"/>
    <trap at="3,0" damage="2"/>
    <switch at="3,0" side="north" toggles="bars"/>
    <gate at="3,1" side="east" name="bars"/>
    <gate at="1,2" side="east" name="sluice" open="true"/>
    <spinner at="2,2"/>
    <teleporter at="3,2" to="1,1"/>
    <encounters table="old-vermin" steps="6" at="0,1-3,2"/>
    <goal at="4,2"/>
  </map>

  <status name="old-rot" harmful="true" lingers="true" icon="venom"><traits regeneration="-1"/></status>
  <ability name="old-bite"><damage amount="1"/><inflict status="old-rot" turns="30"/></ability>
  <ability name="old-cut"><damage power="100"/></ability>
  <evocation name="old-lunge" cost="2"><damage power="200"/></evocation>
  <ability name="old-mending" target="ally" use="battle camp"><heal amount="9"/></ability>
  <item name="old-sword" slot="weapon" kind="old-blade" icon="sword" price="31" evocation="old-lunge"
        attack="old-cut"><traits might="3"/></item>
  <item name="old-buckler" slot="shield" kind="old-board" icon="shield" price="17" evocation="old-lunge">
    <traits armour="2"/>
  </item>
  <item name="old-balm" icon="potion" price="7" use="old-mending"/>
  <portrait name="old-face" picture="antlers"/>
  <class name="old-guard" colour="#40305a" gear="old-blade old-board" kit="old-sword old-buckler" portrait="old-face">
    <first hp="40" mp="4" might="9" wits="5" faith="5" speed="6" armour="4" ward="4"/>
    <last hp="300" mp="40" might="60" wits="30" faith="30" speed="30" armour="30" ward="30"/>
    <meter hit="40"/>
  </class>
  <class name="old-seer" colour="#304a5a" gear="old-blade" kit="old-sword" portrait="old-face" row="back">
    <first hp="30" mp="14" might="5" wits="9" faith="7" speed="7" armour="2" ward="6"/>
    <last hp="200" mp="90" might="30" wits="60" faith="50" speed="35" armour="20" ward="40"/>
    <meter turn="30"/>
    <learn level="1" ability="old-mending"/>
  </class>
  <monster name="old-rat" kin="beast" level="1" experience="9" gold="4" attack="old-bite" picture="gaol-hound">
    <traits hp="45" might="5" speed="40"/>
  </monster>
  <encounter-table name="old-vermin"><band front="old-rat"/></encounter-table>
  <guild name="old-hall"/>
  <shop name="old-stall"><ware item="old-balm"/><ware item="old-buckler"/></shop>
  <inn name="old-inn" price="1"/>
  <temple name="old-shrine" price="1"/>
  <party gold="200">
    <member name="Brona" class="old-guard" level="12" subclass="old-seer"><talents might="3" speed="2"/></member>
    <member name="Ἰώ &amp; &lt;Ré&gt;" class="old-seer"/>
    <member name="Tam" class="old-guard"/>
    <pack item="old-balm" count="3"/>
  </party>
</maps>
