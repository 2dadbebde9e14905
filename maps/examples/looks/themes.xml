<!-- A file of rules adds themes to its world. What a theme leaves out, it takes from its base. -->
<rules>
  <theme name="vats" base="gaol"
         wall="brick-wall-1 brick-wall-2 brick-wall-3" floor="tiles.jpg" banner=""
         ambient="#1c3a2c" fog="#0a1e16" torch="#7cf0a0" bones="false"/>
</rules>
