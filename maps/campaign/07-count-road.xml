<maps>
  <map name="The Count Road" subtitle="The Thornwood, first floor">
    <walls>|_._._</walls>
    <marks>W_U_D_</marks>
    <start at="U" facing="east"/>
    <stairs at="U" map="The Pay Dock" to="D"/>
    <stairs at="W" map="The Cloister of Doors" to="3" facing="south" transition="fade"/>
    <script at="U" on="enter" gives="district-3" opens="way-3">
      give_key("district-3")
      open_gate("way-3")
    </script>
    <stairs at="D" map="The Standing Army" to="U"/>
  </map>
</maps>
