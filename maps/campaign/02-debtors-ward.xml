<maps>
  <map name="The Debtors’ Ward" subtitle="The Gaol, second floor">
    <walls>|_._._</walls>
    <marks>|_U_D_</marks>
    <start at="U" facing="east"/>
    <stairs at="U" map="The Gaolers’ Walk" to="9,0"/>
    <stairs at="D" map="The Keyhouse" to="U"/>
  </map>
</maps>
