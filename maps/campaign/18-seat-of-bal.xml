<maps>
  <map name="The Seat of Bal" subtitle="The Counting House, third floor">
    <walls>|_._._</walls>
    <marks>|_U_D_</marks>
    <start at="U" facing="east"/>
    <stairs at="U" map="The Stacks" to="D"/>
    <goal at="D"/>
  </map>
</maps>
