<!-- Who may be met where. A map names a table with <encounters table="...">, and a band is picked by weight. -->
<rules>
  <!-- For a party of level 1 or 2. -->
  <encounter-table name="gaol-upper">
    <band weight="3" front="sump-rat sump-rat sump-rat sump-rat"/>
    <band weight="3" front="gaol-hound gaol-hound gaol-hound"/>
    <band weight="2" front="sump-rat gaol-hound gaol-hound sump-rat"/>
    <band weight="3" front="gaol-hound oathless-soldier gaol-hound"/>
    <band weight="2" front="oathless-soldier oathless-soldier"/>
    <band weight="2" front="oathless-soldier gaol-hound" back="oathless-bowman"/>
  </encounter-table>

  <!-- Levels 2 to 4. -->
  <encounter-table name="gaol-middle">
    <band weight="3" front="oathless-soldier oathless-soldier" back="oathless-bowman oathless-bowman"/>
    <band weight="3" front="gaol-hound oathless-soldier gaol-hound" back="candle-acolyte"/>
    <band weight="2" front="grave-moth grave-moth grave-moth"/>
    <band weight="2" front="sump-rat sump-rat sump-rat sump-rat" back="grave-moth grave-moth"/>
    <band weight="2" front="oathless-soldier oathless-soldier" back="candle-acolyte oathless-bowman"/>
    <band weight="1" front="sump-rat iron-slime iron-slime sump-rat"/>
    <band weight="1" front="gaol-hound chain-brute"/>
  </encounter-table>

  <!-- Levels 3 and 4. -->
  <encounter-table name="gaol-wards">
    <band weight="3" front="gaol-hound tipstaff gaol-hound"/>
    <band weight="2" front="sump-rat sump-rat sump-rat sump-rat" back="tipstaff"/>
    <band weight="2" front="oathless-soldier tipstaff" back="oathless-bowman"/>
    <band weight="2" front="grave-moth cell-wraith"/>
    <band weight="2" front="grave-moth grave-moth grave-moth"/>
    <band weight="2" front="gaol-hound chain-brute"/>
    <band weight="1" front="sump-rat iron-slime sump-rat" back="candle-acolyte"/>
  </encounter-table>

  <!-- Levels 3 to 5. -->
  <encounter-table name="gaol-deep">
    <band weight="3" front="oathless-soldier chain-brute" back="candle-acolyte"/>
    <band weight="3" front="cell-wraith cell-wraith" back="grave-moth"/>
    <band weight="2" front="oathless-soldier cell-wraith oathless-soldier" back="oathless-bowman oathless-bowman"/>
    <band weight="2" front="chain-brute chain-brute"/>
    <band weight="2" front="gaol-hound chain-brute gaol-hound" back="grave-moth grave-moth"/>
    <band weight="2" front="oathless-soldier oathless-soldier oathless-soldier" back="candle-acolyte candle-acolyte"/>
    <band weight="1" front="iron-slime cell-wraith iron-slime"/>
    <band weight="3" front="latch-crab latch-crab" back="candle-acolyte"/>
    <band weight="2" front="latch-crab oathless-soldier" back="tipstaff oathless-bowman"/>
  </encounter-table>
</rules>
