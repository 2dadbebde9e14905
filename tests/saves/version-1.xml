<?xml version="1.0" encoding="UTF-8"?>
<save version="1" check="74c828696eeb820b">
  <time saved="2027-01-04T12:46:46.440923Z" seconds="4000" turns="17"/>
  <difficulty combat="hard" dungeon="normal" puzzles="easy"/>
  <place map="Vault" at="3,0" facing="north" mode="explore"/>
  <chance state="08d12e6b76c84d11" danger="0"/>
  <progress>
    <key name="copper" map="Vault" at="1,0"/>
    <gate name="bars" open="true" map="Vault" at="3,1"/>
    <gate name="sluice" open="false" map="Vault" at="1,2"/>
    <fight name="watch" map="Vault" at="2,0"/>
  </progress>
  <home>
    <gate name="sluice" open="false" map="Vault" at="1,2"/>
  </home>
  <party gold="204">
    <member name="Brona" class="old-guard" subclass="old-seer" portrait="old-face" level="12" experience="9">
      <talents might="3" speed="2"/>
      <gear weapon="old-sword" shield="old-buckler"/>
      <vitals hp="101" mp="21" meter="120" row="front" column="0"/>
      <condition status="old-rot" turns="27"/>
    </member>
    <member name="Ἰώ &amp; &lt;Ré&gt;" class="old-seer" portrait="old-face" level="1" experience="9">
      <talents/>
      <gear weapon="old-sword"/>
      <vitals hp="28" mp="14" meter="30" row="front" column="1"/>
    </member>
    <reserve name="Tam" class="old-guard" portrait="old-face" level="1" experience="0">
      <talents/>
      <gear weapon="old-sword" shield="old-buckler"/>
      <vitals hp="40" mp="4" meter="0" row="front" column="2"/>
    </reserve>
    <pack item="old-balm" count="3"/>
  </party>
  <bestiary>
    <monster name="old-rat" met="true" slain="1"/>
  </bestiary>
  <names>
    <status name="old-rot" title="Old Rot" likeness="f404ac1804f6808f"/>
    <item name="old-balm" title="Old Balm" likeness="1273e12c07a176af" price="7"/>
    <item name="old-buckler" title="Old Buckler" likeness="b11dae7e77504a44" price="17"/>
    <item name="old-sword" title="Old Sword" likeness="560860d701cdc455" price="31"/>
    <class name="old-guard" title="Old Guard" likeness="5416968d6abe6b63"/>
    <class name="old-seer" title="Old Seer" likeness="0f44cd4df6bf4212"/>
    <monster name="old-rat" title="Old Rat" likeness="5a235818dfdce6b4"/>
    <portrait name="old-face" title="Old Face" likeness="48402efefa67e6ba"/>
  </names>
  <atlas>
    <map name="Hamlet" w="3" h="2" likeness="4d35967c1767b035">
      <cells>
333
313
</cells>
      <faces>
fff
ffe
</faces>
      <passed>
224
100
</passed>
    </map>
    <map name="Vault" w="5" h="3" likeness="209c8470af73cb47">
      <cells>
33331
11111
00111
</cells>
      <faces>
ffff7
eeee6
00666
</faces>
      <passed>
22200
00000
00000
</passed>
      <gates>
00000
00028
00000
</gates>
      <sprung>
00010
00000
00000
</sprung>
      <jotting x="-1" y="1" south="door"/>
      <jotting x="-1" y="2" note="Ключ &amp; &lt;lever&gt;" icon="star" north="door"/>
    </map>
  </atlas>
</save>
