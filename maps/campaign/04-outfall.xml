<maps>
  <map name="The Outfall" subtitle="The Cisterns, first floor">
    <walls>|_._._</walls>
    <marks>W_U_D_</marks>
    <start at="U" facing="east"/>
    <stairs at="U" map="The Keyhouse" to="D"/>
    <stairs at="W" map="The Cloister of Doors" to="2" facing="south" transition="fade"/>
    <script at="U" on="enter" gives="district-2" opens="way-2">
      give_key("district-2")
      open_gate("way-2")
    </script>
    <stairs at="D" map="The Sluice Hall" to="U"/>
  </map>
</maps>
