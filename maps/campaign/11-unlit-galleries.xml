<maps>
  <map name="The Unlit Galleries" subtitle="The Salt Deeps, second floor">
    <walls>|_._._</walls>
    <marks>|_U_D_</marks>
    <start at="U" facing="east"/>
    <stairs at="U" map="The Lamp Room" to="D"/>
    <stairs at="D" map="The White Throat" to="U"/>
  </map>
</maps>
