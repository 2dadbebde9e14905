<!-- What a fighter can be under for some turns. A status is a bundle of traits; docs/rules.md lists them. -->
<rules>
  <!-- The Guard command gives this one, so it must exist. -->
  <status name="guarding" icon="guard" text="Braced for the next blow.">
    <traits taken="-50" resolve="30"/>
  </status>

  <!-- Afflictions that follow the party out of battle. -->
  <status name="poisoned" harmful="true" lingers="true" icon="venom" text="It works on with every step.">
    <traits regeneration="-5"/>
  </status>
  <status name="gaol-fever" title="Feverish" harmful="true" lingers="true" icon="skull" text="Gaol fever, caught from whatever lives in the drains.">
    <traits might-percent="-20" speed-percent="-20"/>
  </status>
  <status name="cursed" harmful="true" lingers="true" icon="shadow" text="The Old Gods are hard to hear.">
    <traits meter="-50" ward-percent="-25"/>
  </status>

  <!-- Afflictions that wear a fighter down. -->
  <status name="burning" harmful="true" icon="fire" text="Straps char, and plates hang loose.">
    <traits regeneration="-6" armour-percent="-20"/>
  </status>
  <status name="bleeding" harmful="true" icon="blood" text="An open wound, and an easy one to find again.">
    <traits regeneration="-4" resist-steel="-15"/>
  </status>
  <status name="chilled" harmful="true" icon="frost" text="Numb hands and slow feet.">
    <traits speed-percent="-50" dealt="-15"/>
  </status>
  <status name="weakened" harmful="true" icon="down" text="No strength behind the blow.">
    <traits dealt="-30"/>
  </status>
  <status name="hobbled" harmful="true" icon="slow" text="Going nowhere quickly.">
    <traits speed-percent="-60" dodge="-50"/>
  </status>
  <status name="blinded" harmful="true" icon="blind" text="Swinging at sounds.">
    <traits miss="50"/>
  </status>
  <status name="silenced" harmful="true" icon="silence" text="The words will not come.">
    <traits silence="true"/>
  </status>

  <!-- Afflictions that take turns away. A fragile one ends when its bearer is hurt. -->
  <status name="stunned" harmful="true" icon="stun" text="Ears ringing, knees gone.">
    <traits stupor="100"/>
  </status>
  <status name="asleep" harmful="true" fragile="true" icon="sleep" text="The blow that wakes a sleeper lands hard.">
    <traits stupor="100" taken="40"/>
  </status>
  <status name="frozen" harmful="true" fragile="true" icon="frost" text="Held in ice, which steel will shatter.">
    <traits stupor="100" resist-steel="-75"/>
  </status>
  <status name="shocked" harmful="true" icon="storm" text="The limbs jerk of their own accord.">
    <traits stupor="30"/>
  </status>
  <status name="terrified" harmful="true" icon="skull" text="One eye on the way out.">
    <traits stupor="25" miss="25"/>
  </status>
  <status name="confused" harmful="true" icon="confusion" text="Every face is an enemy’s.">
    <traits confusion="50"/>
  </status>

  <!-- Afflictions that open the way for someone else. -->
  <status name="sundered" harmful="true" icon="down" text="Its armour hangs open.">
    <traits armour-percent="-60"/>
  </status>
  <status name="hexed" harmful="true" icon="shadow" text="Open to any spell or sickness.">
    <traits ward-percent="-60" resolve="-30"/>
  </status>
  <status name="marked" harmful="true" icon="target" text="Everyone knows where to strike.">
    <traits taken="25" dodge="-50"/>
  </status>
  <status name="oiled" harmful="true" icon="fire" text="It wants only a spark.">
    <traits resist-fire="-75"/>
  </status>
  <status name="soaked" harmful="true" icon="storm" text="Wet to the skin.">
    <traits resist-storm="-50" resist-frost="-50" resist-fire="25"/>
  </status>
  <status name="winded" harmful="true" icon="down" text="Bent double, and wide open.">
    <traits taken="40" speed-percent="-50"/>
  </status>

  <!-- Boons for one blow. A spent one ends when its bearer has dealt damage. -->
  <status name="hidden" spent="true" icon="eye" text="Out of sight until the knife goes in.">
    <traits hidden="true" critical="100"/>
  </status>
  <status name="focused" spent="true" icon="target" text="All of it goes into the next stroke.">
    <traits dealt="80"/>
  </status>
  <status name="exalted" spent="true" icon="holy" text="A god is leaning close, and will not wait past the next blow.">
    <traits evocation="75"/>
  </status>

  <!-- Boons of attack. -->
  <status name="emboldened" icon="up" text="Heart enough for anything.">
    <traits dealt="25"/>
  </status>
  <status name="frenzied" icon="blood" text="All attack and no defence.">
    <traits dealt="50" taken="25"/>
  </status>
  <status name="bloodthirsty" icon="blood" text="Each wound given closes one taken.">
    <traits drain="35"/>
  </status>
  <status name="keen" icon="sword" text="The edge finds the gaps.">
    <traits critical="30" pierce="25"/>
  </status>
  <status name="hasted" icon="haste" text="A step ahead.">
    <traits speed-percent="60" dodge="15"/>
  </status>
  <status name="inspired" icon="up" text="The thing in the hand is wide awake.">
    <traits meter="100"/>
  </status>
  <status name="attuned" icon="gem" text="It answers before it is asked.">
    <traits discount="1" evocation="20"/>
  </status>
  <status name="lucid" icon="tome" text="The words come of themselves.">
    <traits thrift="100"/>
  </status>

  <!-- Boons of defence. -->
  <status name="covering" icon="shield" text="Standing between the others and harm.">
    <traits cover="75" taken="-25"/>
  </status>
  <status name="taunting" icon="target" text="Hard to ignore.">
    <traits taunt="300"/>
  </status>
  <status name="fortified" icon="guard" text="Shoulder to shoulder.">
    <traits armour-percent="75"/>
  </status>
  <status name="ironclad" icon="mail" text="Only a piercing blow gets through.">
    <traits plated="true"/>
  </status>
  <status name="evasive" icon="feather" text="Never quite where the blow falls.">
    <traits dodge="50"/>
  </status>
  <status name="riposting" icon="sword" text="Waiting for the opening.">
    <traits counter="100"/>
  </status>
  <status name="thorned" icon="thorns" text="It hurts to hit.">
    <traits thorns="100"/>
  </status>
  <status name="mirrored" icon="mirror" text="Spells go back the way they came.">
    <traits reflect="75"/>
  </status>
  <status name="blessed" icon="holy" text="Someone is watching over them.">
    <traits resolve="50" ward-percent="50"/>
  </status>
  <status name="mending" icon="heart" text="Wounds close as you watch.">
    <traits regeneration="8"/>
  </status>
  <status name="undying" undying="true" icon="heart" text="Not today."/>
</rules>
