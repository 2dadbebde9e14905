<!-- Keys and locks, and gates with the levers and plates that move them. -->
<maps>
  <map name="Strongroom" subtitle="Keys, levers and plates">
    <walls>
      |...|_|.|_|...
      |_._......._..
      |_._|_..._|_|+
      |...|_|+|_|...
      |_._+.....<_._
      |_._|_._._|_._
    </walls>
    <marks>
      |Q..|_|V|_|..R
      |_._.W...E._..
      |_._|_.H._|_|M
      |K..|_|P|_|G..
      |_._+..L..<_._
      |_._|_.S._|_._
    </marks>
    <start at="S" facing="north"/>

    <!-- A key is picked up by walking over it, and is never used up. -->
    <sign at="L" text="The door to the north needs the brass key, which lies to the west."/>
    <key at="K" name="brass"/>
    <lock at="L" side="north" key="brass"/>

    <!-- A plate acts when it is stepped on. It may open some gates and close others. -->
    <gate at="P" side="north" name="portcullis"/>
    <plate at="P" opens="portcullis"/>

    <!-- One lever and two gates, of which one starts open: each pull trades them. -->
    <sign at="H" text="The lever ahead opens one gate as it shuts the other. Face it, and press Space."/>
    <gate at="W" side="west" name="west"/>
    <gate at="E" side="east" name="east" open="true"/>
    <switch at="V" side="north" toggles="west east"/>

    <key at="Q" name="silver"/>
    <lock at="M" side="south" key="silver"/>
    <sign at="R" side="north" text="The treasury is to the south. Its key is silver, and behind the west gate."/>

    <!-- The way out is a one-way door. This plate shuts the portcullis, which its own plate opens again. -->
    <plate at="5,4" closes="portcullis"/>
    <goal at="G" text="The treasury is yours."/>
  </map>
</maps>
