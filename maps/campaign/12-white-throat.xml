<maps>
  <map name="The White Throat" subtitle="The Salt Deeps, third floor">
    <walls>|_._._</walls>
    <marks>|_U_D_</marks>
    <start at="U" facing="east"/>
    <stairs at="U" map="The Unlit Galleries" to="D"/>
    <stairs at="D" map="The Weighing Floor" to="U"/>
  </map>
</maps>
