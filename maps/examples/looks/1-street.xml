<!-- Themes, open sky and paint. themes.xml defines a theme, and the two pictures are this world's own. -->
<maps>
  <map name="Dyers’ Lane" subtitle="Under the open sky" theme="street">
    <walls>
      |...|.....|...
      |.._|_.+._|_..
      |.|.........|_
      |.|.........._
      |.|_._..._._|.
      |.....|.|.....
      |_._._|_|_._._
    </walls>
    <marks>
      |...|..M..|...
      |.._|_.+._|_..
      |.|....B....|_
      |.|..........D
      |.|_._..._._|.
      |.....|.|.....
      |_._._|S|_._._
    </marks>
    <start at="S" facing="north"/>
    <sign at="3,5" text="This map has the game’s street theme, whose ceiling is the sky."/>

    <!-- Paint sets what is seen from its cells. A value is one of the game's surfaces, or a picture here. -->
    <sign at="B" text="The house ahead is painted: a roof, stone walls, and two pictures from this folder."/>
    <paint at="2,0-4,1" ceiling="stone-ceiling" wall="stone-wall-1" floor="tiles.jpg"/>

    <!-- Later paint covers earlier, and "side" picks one wall. -->
    <paint at="M" side="north" wall="mosaic.png"/>

    <stairs at="D" map="Vat Cellar" to="U" facing="north"/>
  </map>
</maps>
