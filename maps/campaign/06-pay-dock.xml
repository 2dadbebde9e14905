<maps>
  <map name="The Pay Dock" subtitle="The Cisterns, third floor">
    <walls>|_._._</walls>
    <marks>|_U_D_</marks>
    <start at="U" facing="east"/>
    <stairs at="U" map="The Sluice Hall" to="D"/>
    <stairs at="D" map="The Count Road" to="U"/>
  </map>
</maps>
