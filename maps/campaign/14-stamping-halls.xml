<maps>
  <map name="The Stamping Halls" subtitle="The Mint, second floor">
    <walls>|_._._</walls>
    <marks>|_U_D_</marks>
    <start at="U" facing="east"/>
    <stairs at="U" map="The Weighing Floor" to="D"/>
    <stairs at="D" map="The Crucible" to="U"/>
  </map>
</maps>
