<maps>
  <map name="The Weighing Floor" subtitle="The Mint, first floor">
    <walls>|_._._</walls>
    <marks>W_U_D_</marks>
    <start at="U" facing="east"/>
    <stairs at="U" map="The White Throat" to="D"/>
    <stairs at="W" map="The Cloister of Doors" to="5" facing="south" transition="fade"/>
    <script at="U" on="enter" gives="district-5" opens="way-5">
      give_key("district-5")
      open_gate("way-5")
    </script>
    <stairs at="D" map="The Stamping Halls" to="U"/>
  </map>
</maps>
