<maps>
  <map name="The Waiting Rooms" subtitle="The Counting House, first floor">
    <walls>|_._._</walls>
    <marks>W_U_D_</marks>
    <start at="U" facing="east"/>
    <stairs at="U" map="The Crucible" to="D"/>
    <stairs at="W" map="The Cloister of Doors" to="6" facing="south" transition="fade"/>
    <script at="U" on="enter" gives="district-6" opens="way-6">
      give_key("district-6")
      open_gate("way-6")
    </script>
    <stairs at="D" map="The Stacks" to="U"/>
  </map>
</maps>
