<maps>
  <map name="The Crucible" subtitle="The Mint, third floor">
    <walls>|_._._</walls>
    <marks>|_U_D_</marks>
    <start at="U" facing="east"/>
    <stairs at="U" map="The Stamping Halls" to="D"/>
    <stairs at="D" map="The Waiting Rooms" to="U"/>
  </map>
</maps>
