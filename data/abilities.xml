<!-- The classes' skills and spells, and what weapons and items do. Monsters' moves are beside the monsters.
     An ability is a list of effects, carried out in order; one with traits and no effects is passive.
     `power` is a percentage of the user's stat, so an ability stays useful at every level. -->
<rules>
  <!-- The Attack command uses this one, so it must exist. A weapon may name another. -->
  <ability name="attack" text="A plain blow."><damage/></ability>
  <ability name="shoot" flourish="arrow" text="A plain shot."><damage/></ability>
  <ability name="thrust" flourish="thrust" text="A plain thrust."><damage/></ability>
  <ability name="bludgeon" flourish="crush" text="A plain, heavy blow."><damage/></ability>
  <ability name="fling-stone" far="true" flourish="crush" text="A loose stone jumps where the staff points.">
    <damage power="45" stat="wits"/>
  </ability>
  <ability name="glimmer" far="true" flourish="holy" text="A little of the old light.">
    <damage power="45" element="holy"/>
  </ability>
  <ability name="crackle" far="true" flourish="storm" text="A snap of blue from the tip.">
    <damage power="65" element="storm"/>
  </ability>
  <ability name="smoulder" far="true" flourish="fire" text="An ember spat from the tip.">
    <damage power="65" element="fire"/>
  </ability>
  <ability name="nip" far="true" flourish="frost" text="A needle of ice from the tip.">
    <damage power="65" element="frost"/>
  </ability>
  <ability name="gloom" far="true" flourish="shadow" text="A thread of dark from the tip.">
    <damage power="65" element="shadow"/>
  </ability>

  <!-- Blade -->
  <ability name="cleave" cost="2" target="foe-row" text="One swing, carried through the whole rank.">
    <damage power="80"/>
  </ability>
  <ability name="lunge" cost="2" far="true" flourish="thrust" text="A long step, and the point goes past the front rank.">
    <damage power="150"/>
  </ability>
  <ability name="finish" cost="2" text="Ends a failing foe, and moves straight on to the next.">
    <damage power="80" when="hurt"/>
    <damage/>
    <hasten target="self" when="slain"/>
  </ability>
  <ability name="swordplay" text="Every parry is the start of a cut."><traits counter="20"/></ability>
  <ability name="see-red" cost="3" quick="true" target="self" flourish="boon" text="Drops the guard to use both hands.">
    <inflict status="frenzied"/>
  </ability>
  <ability name="twin-cut" cost="4" text="Forehand and back, across the same place.">
    <damage power="85" hits="2"/>
    <inflict status="bleeding" chance="60"/>
  </ability>
  <ability name="butchers-eye" title="Butcher’s Eye" text="Knows where the joints are."><traits pierce="20"/></ability>
  <ability name="disarming-cut" cost="4" text="Aimed at the hand and not the heart.">
    <damage power="120"/>
    <inflict status="weakened" chance="85"/>
  </ability>
  <ability name="high-tide" cost="6" text="Every blessing and battle song goes into one stroke.">
    <damage power="140" per="boon" bonus="55"/>
  </ability>
  <ability name="red-thirst" text="Thrives on the work."><traits drain="12"/></ability>
  <ability name="against-the-odds" cost="9" target="foes" far="true" text="The more there are, the less need to aim.">
    <damage power="60" per="foe" bonus="15"/>
  </ability>
  <ability name="sword-dance" cost="12" cooldown="4" target="random-foe" text="Nobody living has seen the last step.">
    <damage power="75" hits="6"/>
    <inflict status="riposting" turns="2" target="self"/>
  </ability>

  <!-- Sentinel -->
  <ability name="interpose" cooldown="2" target="self" flourish="shield" text="Steps in front of whoever is threatened.">
    <inflict status="covering" turns="2"/>
  </ability>
  <ability name="bash" cost="2" flourish="crush" text="A shoulder to the chest spoils whatever was coming.">
    <damage power="90"/>
    <interrupt/>
    <inflict status="stunned" turns="1" chance="35"/>
  </ability>
  <ability name="challenge" cost="1" quick="true" target="self" flourish="boon" text="Beats iron on iron until they all look.">
    <inflict status="taunting"/>
  </ability>
  <ability name="born-in-harness" text="Wears iron like a shirt."><traits armour-percent="20"/></ability>
  <ability name="hold-the-line" cost="3" target="ally-row" flourish="shield" text="Closes the rank.">
    <inflict status="fortified"/>
  </ability>
  <ability name="weight-of-iron" cost="3" flourish="crush" text="All that armour, at a run.">
    <damage power="160" stat="armour"/>
    <shove/>
  </ability>
  <ability name="second-wind" cost="4" target="self" use="battle camp" flourish="heal" text="Spits, and stands up straight.">
    <heal share="35"/>
    <cure/>
  </ability>
  <ability name="bodyguard" text="Always somehow in the way."><traits cover="20"/></ability>
  <ability name="grudge" cost="5" flourish="crush" text="Pays back every bruise.">
    <damage power="100" per="wound" bonus="35"/>
  </ability>
  <ability name="unshakeable" text="Has stood through worse."><traits resolve="40" regeneration="2"/></ability>
  <ability name="rampart" cost="9" cooldown="3" target="ally-row" flourish="shield" text="Becomes the wall that the others fight from.">
    <barrier power="70" stat="armour"/>
    <inflict status="taunting" target="self"/>
  </ability>
  <ability name="last-stand" cost="12" cooldown="6" target="self" flourish="shield" text="Here, and no farther.">
    <inflict status="undying"/>
    <inflict status="covering"/>
    <inflict status="riposting"/>
  </ability>

  <!-- Cutpurse -->
  <ability name="keen-eye" text="Sees the scuffed flag, and the wire across it."><traits keen-eye="true" disarm="50"/></ability>
  <ability name="pilfer" flourish="thrust" text="A jab to draw the eye, and a hand in the pouch.">
    <steal/>
    <damage power="50"/>
  </ability>
  <ability name="grit-in-the-eyes" cost="2" flourish="hex" text="There is always some in the left pocket.">
    <damage power="70"/>
    <inflict status="blinded" chance="85"/>
  </ability>
  <ability name="nightshade" cost="2" flourish="venom" text="A thumbnail of black paste along the edge.">
    <damage/>
    <inflict status="poisoned" turns="4" chance="85"/>
  </ability>
  <ability name="slip-away" cost="2" quick="true" cooldown="2" target="self" flourish="shadow" text="Was there a moment ago.">
    <inflict status="hidden"/>
  </ability>
  <ability name="soft-tread" text="Teaches the others where to put their feet."><traits stealth="25" dodge="5"/></ability>
  <ability name="twist-the-knife" cost="3" flourish="thrust" text="Worst for those who are already suffering.">
    <damage power="110" per="affliction" bonus="60"/>
  </ability>
  <ability name="back-door" cost="4" target="self" flourish="shadow" text="Never enters a room without finding it first.">
    <escape/>
  </ability>
  <ability name="magpie" text="Checks the boots as well."><traits plunder="35"/></ability>
  <ability name="caltrops" cost="6" target="foe-row" far="true" flourish="thrust" text="A bagful, across the floor.">
    <inflict status="hobbled" chance="85"/>
    <inflict status="bleeding" chance="85"/>
  </ability>
  <ability name="cat-and-mouse" cost="5" quick="true" cooldown="4" target="self" flourish="boon" text="Invites the blow, and is not there for it.">
    <inflict status="taunting" turns="2"/>
    <inflict status="evasive" turns="2"/>
  </ability>
  <ability name="nine-lives" text="Has used about four."><traits dodge="15" counter="15"/></ability>
  <ability name="cut-throat" cost="12" cooldown="3" far="true" text="Quiet, and then gone again.">
    <damage power="240" pierce="100"/>
    <inflict status="silenced"/>
    <inflict status="hidden" target="self" when="slain"/>
  </ability>

  <!-- Marksman -->
  <ability name="aimed-shot" cost="2" far="true" flourish="arrow" text="Half a breath out, and loose.">
    <damage power="120" critical="50" pierce="50"/>
  </ability>
  <ability name="hunters-mark" title="Hunter’s Mark" cost="2" quick="true" far="true" flourish="hex" text="Calls the target for everyone.">
    <inflict status="marked"/>
  </ability>
  <ability name="volley" cost="3" target="random-foe" far="true" flourish="arrow" text="Three in the air before the first lands.">
    <damage power="65" hits="3"/>
  </ability>
  <ability name="lookout" text="Sees them first."><traits vigilance="20"/></ability>
  <ability name="pinning-shot" cost="3" far="true" flourish="arrow" text="Through the sleeve and into the wall.">
    <damage/>
    <interrupt/>
    <inflict status="hobbled" chance="80"/>
  </ability>
  <ability name="pitch-pot" cost="3" target="foe-row" far="true" flourish="arrow" text="Breaks overhead. Someone else brings the fire.">
    <damage power="40"/>
    <inflict status="oiled"/>
  </ability>
  <ability name="long-arm" text="Anything can be thrown."><traits reach="true" critical="5"/></ability>
  <ability name="snap-shot" cost="4" far="true" flourish="arrow" text="Best against a foe that has not yet moved.">
    <damage/>
    <damage power="120" when="waiting"/>
  </ability>
  <ability name="cover-tracks" cost="5" target="self" use="camp" flourish="boon" text="Whatever was following loses the scent.">
    <calm/>
  </ability>
  <ability name="hawks-eye" title="Hawk’s Eye" text="Counts rivets at forty paces."><traits critical="15" miss="-25"/></ability>
  <ability name="broadheads" cost="9" target="foe-row" far="true" flourish="arrow" text="Made for boar.">
    <damage power="120"/>
    <damage power="70" when="beast"/>
    <inflict status="bleeding" chance="60"/>
  </ability>
  <ability name="heartseeker" cost="12" winds-up="true" far="true" flourish="arrow" text="A long, long draw.">
    <damage power="380" critical="100" pierce="100"/>
  </ability>

  <!-- Wizard -->
  <ability name="flame" spell="true" cost="3" flourish="fire" text="The first spell anyone learns, and the last they forget.">
    <damage power="160" element="fire"/>
    <inflict status="burning" chance="35"/>
  </ability>
  <ability name="rime" spell="true" cost="3" flourish="frost" text="Draws the warmth out of the joints.">
    <damage power="135" element="frost"/>
    <inflict status="chilled"/>
  </ability>
  <ability name="scrutinise" quick="true" cooldown="3" far="true" flourish="hex" text="Has read about these somewhere.">
    <study/>
  </ability>
  <ability name="forked-lightning" spell="true" cost="5" target="foe-row" flourish="storm" text="Leaps from helm to helm.">
    <damage power="110" element="storm"/>
    <inflict status="shocked" turns="2" chance="25"/>
  </ability>
  <ability name="slumber" spell="true" cost="4" target="foe-row" flourish="hex" text="A nurse’s rhyme, said backward.">
    <inflict status="asleep" chance="70"/>
  </ability>
  <ability name="gather" cooldown="2" target="self" flourish="boon" text="A turn spent so that the next is not wasted.">
    <inflict status="focused"/>
  </ability>
  <ability name="frugal" text="Twenty years of making one candle last."><traits thrift="25"/></ability>
  <ability name="firestorm" spell="true" cost="13" target="foes" flourish="fire" text="Fills the passage from wall to wall.">
    <damage power="115" element="fire"/>
  </ability>
  <ability name="looking-glass" spell="true" cost="6" target="ally-row" flourish="shield" text="The air before them turns to silver.">
    <inflict status="mirrored"/>
  </ability>
  <ability name="homeward" spell="true" cost="14" target="self" use="camp" flourish="boon" text="A door, chalked on any wall, that opens on Cad Anam.">
    <home/>
  </ability>
  <ability name="unravel" spell="true" cost="8" flourish="shadow" text="Finds a loose thread, and pulls.">
    <dispel/>
    <damage power="170" element="shadow" per="affliction" bonus="45"/>
  </ability>
  <ability name="deep-winter" spell="true" cost="15" target="foes" flourish="frost" text="It takes the sick and the wounded first.">
    <damage power="105" element="frost"/>
    <inflict status="frozen" turns="2" chance="60" when="afflicted"/>
  </ability>
  <ability name="falling-star" spell="true" cost="28" winds-up="true" target="foes" flourish="fire" text="It has a long way to come.">
    <damage power="270" element="fire" pierce="50"/>
    <inflict status="stunned" turns="1" chance="40"/>
  </ability>

  <!-- Priest -->
  <ability name="mend" spell="true" cost="3" target="ally" use="battle camp" flourish="heal" text="The one rite that nobody let slip.">
    <heal amount="6" power="130"/>
  </ability>
  <ability name="rebuke" spell="true" cost="3" flourish="holy" text="Reminds the dead of what they are.">
    <damage power="110" element="holy"/>
    <inflict status="terrified" when="undead"/>
  </ability>
  <ability name="cleanse" spell="true" cost="2" target="ally" use="battle camp" flourish="heal" text="Salt, water and a name.">
    <cure/>
  </ability>
  <ability name="aegis" spell="true" cost="3" target="ally" flourish="shield" text="A hand held over them.">
    <barrier power="130"/>
    <inflict status="blessed"/>
  </ability>
  <ability name="litany" spell="true" cost="6" target="ally-row" use="battle camp" flourish="heal" text="Each gives the response, and is the better for it.">
    <heal power="115"/>
  </ability>
  <ability name="raise" spell="true" cost="12" target="fallen" use="battle camp" flourish="holy" text="Calls after them, before they have gone far.">
    <revive share="25"/>
  </ability>
  <ability name="kind-hands" text="Even a bandage does more."><traits healing="25"/></ability>
  <ability name="hush" spell="true" cost="5" target="foe-row" flourish="holy" text="No other god’s name is to be spoken here.">
    <inflict status="silenced" chance="80"/>
  </ability>
  <ability name="vigil" spell="true" cost="9" target="allies" flourish="heal" text="A prayer that goes on by itself.">
    <inflict status="mending" turns="4"/>
  </ability>
  <ability name="reprieve" spell="true" cost="8" cooldown="3" target="ally" flourish="holy" text="Strikes one name from the list.">
    <inflict status="undying" turns="4"/>
  </ability>
  <ability name="daybreak" spell="true" cost="14" target="foes" flourish="holy" text="Morning, a hundred feet underground.">
    <damage power="100" element="holy"/>
    <inflict status="blinded" turns="2" chance="40"/>
    <heal power="50" target="allies"/>
  </ability>
  <ability name="martyrs-gift" title="Martyr’s Gift" cost="10" cooldown="3" target="allies" flourish="heal" text="Needs no words, and so cannot be silenced.">
    <heal power="150"/>
    <cure/>
    <sacrifice share="60" target="self"/>
  </ability>
  <ability name="great-waking" spell="true" cost="30" target="all-fallen" use="battle camp" flourish="holy" text="The rite that was kept for the end of the world.">
    <revive share="60"/>
    <inflict status="blessed" target="allies"/>
  </ability>

  <!-- Skald -->
  <ability name="war-song" cost="2" target="ally-row" flourish="boon" text="The one they marched out to.">
    <inflict status="emboldened"/>
  </ability>
  <ability name="hearten" cooldown="1" target="ally" flourish="shield" text="Tells them what will be sung of this.">
    <barrier power="60"/>
  </ability>
  <ability name="mock" cost="2" far="true" flourish="hex" text="Four lines, about its mother.">
    <damage power="80" element="shadow"/>
    <inflict status="confused" turns="2" chance="60"/>
  </ability>
  <ability name="hearth-song" cost="5" target="allies" use="battle camp" flourish="heal" text="For a verse or two, everyone is home.">
    <heal power="55"/>
  </ability>
  <ability name="quickstep" cost="3" quick="true" target="ally-row" flourish="boon" text="The feet cannot help it.">
    <inflict status="hasted"/>
  </ability>
  <ability name="lay-of-the-smith" cost="4" target="ally" flourish="boon" text="Reminds a weapon who made it.">
    <inflict status="inspired"/>
    <inflict status="keen"/>
  </ability>
  <ability name="road-wise" text="There is a song about every road, and what waits on it."><traits vigilance="10" plunder="15" speed-percent="10"/></ability>
  <ability name="dirge" spell="true" cost="7" target="foes" flourish="hex" text="Their own, sung early.">
    <inflict status="weakened" chance="70"/>
  </ability>
  <ability name="refrain" cost="7" cooldown="2" target="ally" flourish="boon" text="Once more, from the top.">
    <hasten/>
    <inflict status="emboldened" turns="2"/>
  </ability>
  <ability name="shattering-note" spell="true" cost="9" target="foe-row" flourish="storm" text="Held until the rivets start.">
    <damage power="110" element="storm"/>
    <inflict status="sundered" chance="75"/>
  </ability>
  <ability name="roll-of-the-dead" cost="8" target="foes" far="true" flourish="shadow" text="It is worst when the names are fresh.">
    <damage power="90" element="shadow" per="fallen" bonus="70"/>
  </ability>
  <ability name="saga" cost="20" cooldown="5" target="allies" flourish="boon" text="The whole tale, with all six of them in it.">
    <inflict status="emboldened" turns="4"/>
    <inflict status="fortified" turns="4"/>
    <inflict status="bloodthirsty" turns="4"/>
  </ability>

  <!-- Evoker -->
  <ability name="kindle" cost="2" quick="true" cooldown="2" target="self" flourish="boon" text="Breathes on what sleeps in the steel.">
    <meter amount="100"/>
  </ability>
  <ability name="spark" spell="true" cost="2" flourish="storm" text="Some of it comes back up the arm.">
    <damage power="130" element="storm"/>
    <meter amount="40" target="self"/>
  </ability>
  <ability name="listener" text="Every made thing has something to say."><traits meter="20" evocation="10"/></ability>
  <ability name="pass-the-flame" cost="3" target="ally" use="battle camp" flourish="boon" text="Wakes another’s weapon for them.">
    <meter amount="150"/>
  </ability>
  <ability name="banked-fire" cost="3" far="true" flourish="fire" text="Hottest when nothing has been spent.">
    <damage power="90" element="fire" per="diamond" bonus="40"/>
  </ability>
  <ability name="glass-skin" cost="3" target="self" flourish="shield" text="Wears the meter’s light as a coat.">
    <barrier power="80" stat="wits" per="diamond" bonus="35"/>
  </ability>
  <ability name="old-acquaintance" text="Need not ask twice."><traits discount="1"/></ability>
  <ability name="snuff" spell="true" cost="5" flourish="shadow" text="Pinches out another’s power, and keeps the warmth.">
    <dispel/>
    <interrupt/>
    <meter amount="100" target="self"/>
  </ability>
  <ability name="attune" cost="7" target="ally-row" flourish="boon" text="Brings three weapons to one pitch.">
    <inflict status="attuned"/>
  </ability>
  <ability name="two-minds" text="One for the hand, and one for what it holds."><traits might-percent="10" wits-percent="10" faith-percent="10"/></ability>
  <ability name="chorus-of-steel" cost="12" cooldown="4" target="allies" flourish="boon" text="Every buckle and blade begins to hum.">
    <meter amount="60"/>
    <inflict status="inspired" turns="2"/>
  </ability>
  <ability name="wildfire" cost="14" cooldown="6" target="self" flourish="fire" text="Everything at once, and pay for it after.">
    <meter amount="500"/>
    <hasten/>
    <inflict status="burning" turns="2"/>
  </ability>

  <!-- Vessel -->
  <ability name="god-ridden" title="God-ridden" text="What answers others in a whisper answers this one aloud."><traits evocation="60"/></ability>
  <ability name="blood-offering" cost="1" quick="true" cooldown="3" target="self" flourish="shadow" text="The oldest coin there is.">
    <sacrifice share="25"/>
    <meter amount="100"/>
  </ability>
  <ability name="ill-omen" spell="true" cost="2" flourish="shadow" text="Tells it how it will die.">
    <damage power="110" element="shadow" stat="faith"/>
    <inflict status="hexed" chance="80"/>
  </ability>
  <ability name="trance" cooldown="3" target="self" flourish="holy" text="The eyes roll back, and someone else looks out.">
    <inflict status="exalted" turns="4"/>
    <meter amount="30"/>
  </ability>
  <ability name="take-the-wound" cost="2" target="ally" use="battle camp" flourish="heal" text="It closes on one body and opens on another.">
    <heal share="40"/>
    <sacrifice share="20" target="self"/>
  </ability>
  <ability name="taboo" text="It is unlucky to strike the god’s own."><traits thorns="25" reflect="10"/></ability>
  <ability name="dread-voice" cost="5" target="foe-row" far="true" flourish="hex" text="Too large for the throat that it comes from.">
    <inflict status="terrified" chance="75"/>
    <interrupt/>
  </ability>
  <ability name="tithe" spell="true" cost="5" flourish="shadow" text="The god takes a share, and leaves a share.">
    <damage power="150" element="shadow" stat="faith" drain="60"/>
  </ability>
  <ability name="anoint" cost="6" target="ally" flourish="holy" text="Lends the god out for a moment.">
    <inflict status="exalted" turns="4"/>
    <meter amount="50"/>
  </ability>
  <ability name="stigmata" spell="true" cost="9" target="foe-row" flourish="holy" text="Light comes out of every wound.">
    <damage power="90" element="holy" per="wound" bonus="22"/>
  </ability>
  <ability name="hollowed" text="Less of the person is left, and more room."><traits evocation="50" hp-percent="-10" resolve="25"/></ability>
  <ability name="theophany" cost="18" cooldown="6" target="self" flourish="holy" text="For a little while, the god is simply here.">
    <meter amount="300"/>
    <inflict status="exalted"/>
    <inflict status="undying"/>
    <inflict status="terrified" turns="2" chance="50" target="foes"/>
  </ability>

  <!-- What items do. These give `amount` or `share`, so that it does not matter who uses them. -->
  <ability name="salve" target="ally" use="battle camp" flourish="heal"><heal amount="35"/></ability>
  <ability name="cordial" target="ally" use="battle camp" flourish="heal"><heal amount="40" share="40"/></ability>
  <ability name="feast" target="allies" use="camp" flourish="heal"><heal share="40"/></ability>
  <ability name="purge" target="ally" use="battle camp" flourish="heal"><cure/></ability>
  <ability name="rouse" target="fallen" use="battle camp" flourish="holy"><revive share="20"/></ability>
  <ability name="refresh" target="ally" use="battle camp" flourish="boon"><mp amount="6" share="20"/></ability>
  <ability name="stoke" target="ally" use="battle camp" flourish="boon"><meter amount="200"/></ability>
  <ability name="restore" target="ally" use="battle camp" flourish="holy"><heal share="100"/><mp share="50"/><cure/></ability>
  <ability name="blaze" target="foe-row" far="true" flourish="fire">
    <damage amount="22" element="fire"/>
    <inflict status="burning" chance="50"/>
  </ability>
  <ability name="asperge" far="true" flourish="holy">
    <damage amount="25" element="holy"/>
    <damage amount="25" element="holy" when="undead"/>
  </ability>
  <ability name="thunderflash" target="foes" far="true" flourish="storm">
    <damage amount="60" element="storm"/>
    <interrupt/>
  </ability>
  <ability name="smoke" target="self" flourish="shadow"><escape/></ability>
  <ability name="mask-scent" target="self" use="camp" flourish="boon"><calm/></ability>
  <ability name="go-home" target="self" use="camp" flourish="boon"><home/></ability>
</rules>
