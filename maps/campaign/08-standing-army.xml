<maps>
  <map name="The Standing Army" subtitle="The Thornwood, second floor">
    <walls>|_._._</walls>
    <marks>|_U_D_</marks>
    <start at="U" facing="east"/>
    <stairs at="U" map="The Count Road" to="D"/>
    <stairs at="D" map="The Marshal’s Grove" to="U"/>
  </map>
</maps>
