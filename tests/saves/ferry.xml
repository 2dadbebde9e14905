<!-- The world of version-2-dialogue.xml, which waits at the scene, and of version-3-dialogue.xml, which has paid. -->
<maps>
  <map name="Ferry">
    <walls>|_._._</walls>
    <start at="0,0" facing="east"/>
    <actor is="person" at="1,0" title="The Ferryman" picture="old-soldier">
      <script on="use">
        vars.fare = roll(6) + 10
        give_gold(100)
        scene("The River", "It is wide, and black.", "old-soldier")
        if ask("The fare is " .. vars.fare .. ".", "Pay", "Swim") == 1 then
          take_gold(vars.fare)
          say("Step in.")
        end
      </script>
    </actor>
  </map>
</maps>
