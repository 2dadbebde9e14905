<maps>
  <map name="The Stacks" subtitle="The Counting House, second floor">
    <walls>|_._._</walls>
    <marks>|_U_D_</marks>
    <start at="U" facing="east"/>
    <stairs at="U" map="The Waiting Rooms" to="D"/>
    <stairs at="D" map="The Seat of Bal" to="U"/>
  </map>
</maps>
