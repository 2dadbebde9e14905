<!-- The things that move or react in a map. See docs/actors.md. -->
<rules>
  <!-- Clutter. -->
  <actor name="pot" is="pot" solid="true" liftable="true" broken-by="party fire pot" hits="roamer pot crate web"
         range="5" wound="25" stun="1" lure="7" leaves="soul-mote" chance="50" size="48"/>
  <actor name="crate" is="crate" solid="true" broken-by="party fire" lure="4" size="62"/>
  <actor name="web" verb="Cut" is="web" solid="true" broken-by="party fire" size="135"/>
  <actor name="soul-mote" heal="15" size="26" hover="28" glow="#5fe8d0"/>
  <actor name="chest" verb="Open" open-picture="chest-open" size="56"/>
  <actor name="person" verb="Talk to" size="100"/>

  <!-- Fire. -->
  <actor name="brazier" is="brazier" spawns="fireball" every="4" size="70" glow="#ff7a26"/>
  <actor name="fireball" is="fire" moves="fly" range="16" hits="party roamer pot crate web brazier" ignores="brazier"
         damage="6" wound="30" size="36" hover="32" glow="#ff7a26"/>
  <actor name="bouncing-fire" base="fireball" bounces="true" range="0"/>

  <actor name="boomerang" is="boomerang" tool="boomerang" range="6" hits="roamer pot" stun="4" size="30" hover="45"/>

  <!-- Roamers. Each runs at full speed once it gives chase. -->
  <actor name="guard" is="roamer" moves="guard" sight="4"/>
  <actor name="patrol" is="roamer" moves="patrol" sight="4" every="2"/>
  <actor name="wanderer" is="roamer" moves="wander" sight="3" every="2"/>
</rules>
