<maps>
  <map name="The Cloister of Doors" subtitle="Under Cad Anam" town="true">
    <walls>
      |.|.|.|.|.
      |_._._._._
    </walls>
    <marks>
      2.3.4.5.6.
      |_._U_._._
    </marks>
    <stairs at="U" side="south" map="Cad Anam" to="5,0" facing="south"/>
    <gate at="2" side="south" name="way-2" look="veil"/>
    <stairs at="2" side="north" map="The Outfall" to="W" transition="fade"/>
    <gate at="3" side="south" name="way-3" look="veil"/>
    <stairs at="3" side="north" map="The Count Road" to="W" transition="fade"/>
    <gate at="4" side="south" name="way-4" look="veil"/>
    <stairs at="4" side="north" map="The Lamp Room" to="W" transition="fade"/>
    <gate at="5" side="south" name="way-5" look="veil"/>
    <stairs at="5" side="north" map="The Weighing Floor" to="W" transition="fade"/>
    <gate at="6" side="south" name="way-6" look="veil"/>
    <stairs at="6" side="north" map="The Waiting Rooms" to="W" transition="fade"/>
  </map>
</maps>
