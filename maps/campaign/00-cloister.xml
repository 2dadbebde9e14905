<!-- Ethra's cloister, under the town. The five doors in its north wall open as the districts are reached, and each of
     the six gods in its niches answers once its rite is recovered. -->
<maps>
  <map name="The Cloister of Doors" subtitle="Under Cad Anam" theme="cloister" town="true" w="9" h="7">
    <walls>
      |_._|.|.|.|.|.|_._
      |_..............._
      |_|.............|_
      |_..............._
      |_|.............|_
      |_._._._..._._._._
      |_._._._|_|_._._._
    </walls>
    <marks>
      |_._|2|3|4|5|6|_._
      |_..............._
      |_|.............|_
      |_..............._
      |_|.............|_
      |_._._._..._._._._
      |_._._._|U|_._._._
    </marks>
    <start at="U" facing="north"/>
    <stairs at="U" side="south" map="Cad Anam" to="5,0" facing="south"/>

    <!-- The garth, which is open to the sky. -->
    <paint at="3,2-5,4" ceiling="sky" floor="cobbles-1 cobbles-2"/>
    <actor is="fire-basket" at="2,2"/>
    <actor is="fire-basket" at="6,2"/>
    <actor is="person" at="5,3" name="portress" title="The Portress" picture="portress">
      <script on="use" file="town/portress.lua"/>
    </actor>

    <gate at="2" side="south" name="way-2" look="veil" text="This door opens from the other side. Water drips behind it."/>
    <stairs at="2" side="north" map="The Outfall" to="W" facing="east" transition="fade" title="the way to the Cisterns"/>
    <script at="2,1" on="enter">tell("Over the north door, a well: the Cisterns.")</script>
    <gate at="3" side="south" name="way-3" look="veil" text="This door opens from the other side. It smells of leaves."/>
    <stairs at="3" side="north" map="The Count Road" to="W" facing="south" transition="fade" title="the way to the Thornwood"/>
    <script at="3,1" on="enter">tell("Over the north door, antlers: the Thornwood.")</script>
    <gate at="4" side="south" name="way-4" look="veil" text="This door opens from the other side. Salt has crept under it."/>
    <stairs at="4" side="north" map="The Lamp Room" to="W" facing="west" transition="fade" title="the way to the Salt Deeps"/>
    <script at="4,1" on="enter">tell("Over the north door, a lamp: the Salt Deeps.")</script>
    <gate at="5" side="south" name="way-5" look="veil" text="This door opens from the other side. It is warm."/>
    <stairs at="5" side="north" map="The Weighing Floor" to="W" facing="west" transition="fade" title="the way to the Mint"/>
    <script at="5,1" on="enter">tell("Over the north door, a hammer: the Mint.")</script>
    <gate at="6" side="south" name="way-6" look="veil" text="This door opens from the other side. Somebody behind it is counting."/>
    <stairs at="6" side="north" map="The Waiting Rooms" to="W" facing="west" transition="fade" title="the way to the Counting House"/>
    <script at="6,1" on="enter">tell("Over the north door, a knot: the Counting House.")</script>

    <!-- The niches, sunwise from the stairs. -->
    <actor is="idol" at="0,5" title="Ethra" picture="idol-ethra"/>
    <actor is="idol" at="0,3" title="Murran" picture="idol-murran"/>
    <actor is="idol" at="0,1" title="Corrach" picture="idol-corrach"/>
    <actor is="idol" at="8,1" title="Ysk" picture="idol-ysk"/>
    <actor is="idol" at="8,3" title="Gavra" picture="idol-gavra"/>
    <actor is="idol" at="8,5" title="Oda" picture="idol-oda"/>
    <script at="1,1-7,5" on="tick" name="votive-lights">
      local niches = { rite_gaol = "0,5", rite_cisterns = "0,3", rite_thornwood = "0,1",
                       rite_salt = "8,1", rite_mint = "8,3", rite_counting = "8,5" }
      for rite, niche in pairs(niches) do
        local light, is_awake = actor_at(niche, "votive-light"), vars[rite] and vars.ending ~= "burn"
        if is_awake and not light then spawn("votive-light", niche) end
        if light and not is_awake then remove(light) end
      end
    </script>
  </map>

  <theme name="cloister" base="gaol" wall="stone-wall-1 stone-wall-3" floor="stone-floor-1" banner="" grate="" bones="false" arch="pointed" pillar="round"
         ambient="#34486a" fog="#14222c" moon="#70c8d8"/>
  <actor name="idol" symbol="landmark" verb="Pray to" picture="idol-ethra" size="135">
    <script on="use" file="town/idols.lua"/>
  </actor>
  <actor name="votive-light" symbol="none" picture="soul-mote" size="20" hover="138" glow="#5fe8d0"/>
</maps>
