<!-- The least that a game needs. With no might behind it, a blow does just its amount, give or take a tenth. -->
<rules>
  <ability name="attack"><damage amount="4"/></ability>
  <status name="guarding" icon="guard"><traits taken="-50"/></status>
  <portrait name="red-hair"/>
  <class name="hero" portrait="red-hair">
    <first hp="100" mp="10" speed="50"/>
    <last hp="390" mp="39" speed="50"/>
  </class>
  <monster name="sump-rat" experience="5" gold="10"><traits hp="8" speed="10"/></monster>
  <party gold="100"><member name="Ann" class="hero"/></party>
</rules>
