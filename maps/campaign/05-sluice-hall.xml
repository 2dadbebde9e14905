<maps>
  <map name="The Sluice Hall" subtitle="The Cisterns, second floor">
    <walls>|_._._</walls>
    <marks>|_U_D_</marks>
    <start at="U" facing="east"/>
    <stairs at="U" map="The Outfall" to="D"/>
    <stairs at="D" map="The Pay Dock" to="U"/>
  </map>
</maps>
