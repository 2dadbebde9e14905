<maps>
  <map name="The Marshal’s Grove" subtitle="The Thornwood, third floor">
    <walls>|_._._</walls>
    <marks>|_U_D_</marks>
    <start at="U" facing="east"/>
    <stairs at="U" map="The Standing Army" to="D"/>
    <stairs at="D" map="The Lamp Room" to="U"/>
  </map>
</maps>
