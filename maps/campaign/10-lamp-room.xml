<maps>
  <map name="The Lamp Room" subtitle="The Salt Deeps, first floor">
    <walls>|_._._</walls>
    <marks>W_U_D_</marks>
    <start at="U" facing="east"/>
    <stairs at="U" map="The Marshal’s Grove" to="D"/>
    <stairs at="W" map="The Cloister of Doors" to="4" facing="south" transition="fade"/>
    <script at="U" on="enter" gives="district-4" opens="way-4">
      give_key("district-4")
      open_gate("way-4")
    </script>
    <stairs at="D" map="The Unlit Galleries" to="U"/>
  </map>
</maps>
