<!-- The game's own themes. docs/looks.md describes each attribute. -->
<rules>
  <!-- The default theme, which must give every attribute. -->
  <theme name="gaol" steps="stone" ambience="gaol"
         wall="stone-wall-1 stone-wall-2 stone-wall-3"
         floor="stone-floor-1 stone-floor-2 stone-floor-3"
         ceiling="stone-ceiling" door="oak-door" roof="" trim="stone-trim"
         banner="stone-wall-banner" grate="stone-ceiling-grate" sky="night"
         ambient="#1a2533" fog="#0e1820" lantern="#ffc890" torch="#ff9a48" moon="#58b0d8"
         arches="true" arch="round" pillar="square" torches="true" sconce="" flames="true" bones="true" litter=""/>

  <theme name="street" base="gaol" ambience="town"
         wall="brick-wall-1 brick-wall-2 brick-wall-3"
         floor="cobbles-1 cobbles-2"
         ceiling="sky" door="street-door" trim="street-trim"
         roof="gable stepped-gable slates ruin" banner="" grate=""
         ambient="#44587a" fog="#1c2a3c"
         arches="false" bones="false"/>
</rules>
