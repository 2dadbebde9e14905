<maps>
  <map name="The Keyhouse" subtitle="The Gaol, third floor">
    <walls>|_._._</walls>
    <marks>|_U_D_</marks>
    <start at="U" facing="east"/>
    <stairs at="U" map="The Debtors’ Ward" to="D"/>
    <stairs at="D" map="The Outfall" to="U"/>
  </map>
</maps>
