<!-- The furnace at the root of the Mint, for a party of level 24 to 26. The twist: a throw is paid back in fire, which
     comes along the line of the throw. That is first a hazard, and then the only way to light a furnace, so the party
     throws away from what it means to hit. The way runs west, south, through the Crucible's ring, and east to the Assayer. -->
<maps>
  <map name="The Crucible" subtitle="The Mint, third floor" theme="mint-crucible" w="23" h="22">
    <walls>
      |...._._._._|.......|.....|........_._._._._..
      |...|_._._._........+.....|.......|.........|.
      |...........|_..._._|_..._|.......|.........|.
      |.._._._._._._|.|.....|.|.........|.........|.
      |.|............_|.....|.|.........|_..._._._|.
      |.|...........|.._._._|.|_._._..._._|+|_._....
      |.|_._..._._._|_|.............|_|.........|...
      |.._._|.|_._._|.?.............+_._._._._._|...
      |.|.._..._..|...|.............|.._._._._._._..
      |.|.|_|.|_|.|_._|.............|.|...._._....|.
      |.|.........|_._|.............|_|...|...|...|.
      |.|.._..._..+_._+.............+_....|...?...|.
      |.|.|_|.|_|.|...|_._._..._._._|.|...|_._|...|.
      |.|_._._._._|.........|.|...._..|_._._._._._|.
      |......_._._._._._._._|.|.._|.|_..._._._._....
      |.....|...._............|.|.....|_|.......|_._
      |.....|...|_|......_....|.|.....+_........._._
      |.....|...........|_|...|.|_..._|.|_._._._|...
      |.....|.................|_._|+|_..._._._......
      |.....|.........._......._......|_|.....|.....
      |.....|.._......|_|.....|.|.....?_......|.....
      |_._._|_|_|_._._._._._._|_|_._._|_|_._._|_._._
    </walls>
    <marks>
      |...._._._._|.......|..U..|........_._._._._..
      |...|m._._._........+.....|.......|.........|.
      |...........|_..._._|_..._|.......|.........|.
      |.._._._._._._|.|.....|.|.........|.........|.
      |.|............_|.....|.|.........|_..._._._|.
      |.|m..........|.._._._|.|_._._..._._|+|_._....
      |.|_._..._._._|_|.............|_|.........|...
      |.._._|.|_._._|.?.............+_._._._._._|...
      |.|.._..._..|...|.............|.._._._._._._..
      |.|.|_|.|_|.|_._|.............|.|...._._....|.
      |.|.........|_._|.............|_|...|...|...|.
      |.|.._..._..+_._+.............+_....|...?...|.
      |.|.|_|.|_|.|...|_._._..._._._|.|...|_._|...|.
      |.|_._._._._|.........|.|...._..|_._._._._._|.
      |......_._._._._._._._|.|.._|H|_..._._._._....
      |.....|...._............|.|.....|_|.......|_._
      |.....|m.e|_|......_....|.|.....+_........._.D
      |.....|....n.....e|_|...|.|_..._|.|_._._._|...
      |.....|m................|_._|+|_..._._._......
      |.....|.........._......._......|_|.....|.....
      |.....|..s......|_|.....|.|.....?_......|.....
      |_._._|_|_|w._._._._._.s|_|_._._|_|_._._|_._._
    </marks>
    <start at="U" facing="south"/>
    <stairs at="U" side="north" map="The Stamping Halls" to="D" facing="north"/>
    <stairs at="D" side="east" map="The Waiting Rooms" to="U" facing="north"/>

    <!-- Nothing wanders by the stairs, where fire is steered, in the forge or near the Assayer. -->
    <encounters table="mint-deep" steps="12"/>
    <encounters at="0,0-12,5"/>
    <encounters at="1,6-6,6"/>
    <encounters at="17,1-21,5"/>
    <encounters at="3,14-22,21"/>
    <encounters at="11,10-11,13"/>

    <paint at="1,7-5,13" wall="mint-firebrick"/>
    <paint at="15,1-21,13" wall="mint-firebrick"/>
    <paint at="3,15-11,21" wall="mint-basalt" floor="mint-plate"/>
    <paint at="8,6-14,12" floor="mint-plate"/>
    <paint at="10,8-12,10" floor="mint-grating"/>
    <paint at="17,15-20,17" floor="mint-grating"/>

    <!-- The balcony. Its lever is the short cut. -->
    <gate at="11,5" side="south" name="mint-balcony" text="The lever is on the far side, round the corner."/>
    <switch at="12,6" side="north" toggles="mint-balcony"/>

    <!-- Every furnace mouth on a west wall answers a throw. The first has a lever in it, so that it is not missed. -->
    <paint at="m" side="west" wall="mint-furnace"/>
    <script at="m" side="west" on="collide">
      if other() == "boomerang" then
        sound("roar")
        spawn("mint-interest", here(), "east")
        tell("The boomerang comes back. So does something else: step aside!")
      end
    </script>
    <sign at="8,0" side="north" text="Below this floor, all advances are repaid with interest."/>
    <gate at="6,1" side="west" name="mint-grille"/>
    <switch at="2,1" side="west" toggles="mint-interest"/>
    <gate at="7,2" side="south" name="mint-interest" text="Its lever is down the barred flue, to the west."/>

    <!-- The damper. A cold furnace faces a mouth. -->
    <sign at="4,4" side="north" puzzles="normal" text="The damper lifts when the cold furnace on the east wall is lit. Throw at the live one, step out of the way, and wait."/>
    <sign at="4,4" side="north" puzzles="hard" text="To light a furnace, borrow from its neighbour."/>
    <gate at="3,6" side="south" name="mint-damper" puzzles="normal hard" text="The damper is down. Its chain runs to the cold furnace."/>
    <paint at="6,5" side="east" wall="mint-cold-furnace" puzzles="normal hard"/>
    <paint at="6,5" side="east" wall="mint-furnace" name="mint-damper-lit" shown="false"/>
    <script at="6,5" side="east" on="collide" puzzles="normal hard" opens="mint-damper" needs="boomerang"
            solve="face west, throw, south, wait, wait, wait, north">
      if other() == "mint-interest" then
        show("mint-damper-lit")
        open_gate("mint-damper")
        tell("The cold furnace catches, and the damper lifts.")
      elseif other() == "boomerang" then
        tell("Cold ash. It will take fire to light this one.")
      end
    </script>

    <!-- The slag pits. -->
    <fight at="3,8" name="mint-slag" front="spilt-pour flue-salamander spilt-pour" spoils="cordial" text="The slag heaves."/>
    <actor is="wanderer" at="1,13" name="mint-slag-picker" front="bad-penny spilt-pour" back="coin-clipper coin-clipper" within="1,9-5,13"/>
    <actor is="mint-brazier" at="1,10" facing="east"/>
    <actor is="mint-brazier" at="3,13" facing="north" dungeon="hard"/>
    <actor is="pot" at="5,8"/>
    <actor is="chest" at="5,13" gold="600" spoils="hartshorn"/>
    <sign at="1,8" side="west" text="A smith’s rhyme, in soot: “First give it to the fire, and the fire will give it back.”"/>
    <script at="1,8" on="enter">vars.mint_rhyme_fire = true</script>

    <!-- The ring. It has two doors on its east side and one on its west. -->
    <paint at="11,9" ceiling="sky"/>
    <script at="8,11" on="enter" runs="1" name="mint-crucible-met">
      vars.mint_at_crucible = true
      say([[The Crucible would hold a dozen men, and has been on the boil for six years. Round its lip are the handprints of the
        Mint’s masters, burnt into the iron from the inside. Gavra the Smith turned their own fires on them.]])
    </script>
    <actor is="mint-hot-target" at="11,9" title="The Crucible" picture="mint-crucible" size="200" text="It is the biggest furnace mouth of all.">
      <script on="collide">
        local party = place()
        if other() ~= "boomerang" then return end
        sound("roar")
        spawn("mint-interest", here(), party.y > 9 and "south" or party.y < 9 and "north" or party.x > 11 and "east" or "west")
        tell("The Crucible slops over, and pays you back: step aside!")
      </script>
    </actor>
    <actor is="patrol" at="8,6" facing="east" name="mint-ring-patrol" front="drop-hammer beam-warden" back="mint-stoker mint-stoker" within="8,6-14,8"/>
    <actor is="chest" at="6,9" spoils="oath-shield"/>

    <!-- The nests, round a mould that was never broken open. The last clipping is here. -->
    <fight at="16,11" name="mint-nests" front="flue-salamander flue-salamander flue-salamander flue-salamander" back="mint-stoker"
           text="The floor is paved with tails."/>
    <sign at="17,11" side="east" text="Great mould. Pour from the west. Break out from the east."/>
    <sign at="21,9" side="north" text="A smith’s rhyme, in soot: “Then water, while it’s red. What is quenched is kept.”"/>
    <script at="21,9" on="enter">vars.mint_rhyme_water = true</script>
    <actor is="chest" at="18,10" gold="900" spoils="barley-spear"/>
    <actor is="mint-bouncing-fire" at="21,12" facing="north"/>
    <actor is="mint-clipping" at="21,13">
      <script on="use">
        vars.mint_clippings = (vars.mint_clippings or 0) + 1
        vars.mint_clipping_nest = true
        sound("whisper")
        say("A pale paring, woven into a nest. The eggs seem to like the sound of it. You keep it.")
        remove(me())
      </script>
    </actor>

    <!-- Gavra's forge, and her rite: heat the boomerang in the hearth, strike the anvil three times, and quench it.
         vars.mint_blows is nil while the iron is cold. -->
    <fight at="18,6" name="mint-forge-door" front="spilt-pour drop-hammer" back="mint-stoker small-change" spoils="forge-ember"
           text="They were set here to see that nobody went in."/>
    <sign at="20,6" side="east" text="A smith’s rhyme, in soot: “Strike once for the iron, once for the hand, once for Her. A fourth is for Bal.”"/>
    <script at="20,6" on="enter">vars.mint_rhyme_blows = true</script>
    <script at="18,4" on="enter" runs="1" name="mint-forge-met">
      vars.mint_found_forge = true
      say([[A village smithy, whole, with the Mint built round it. There is a hearth to the north, an anvil, and a trough to
        the east. The boomerang tugs at your belt like a dog near home.]])
    </script>
    <paint at="19,1" side="north" wall="mint-furnace"/>
    <script at="19,1" side="north" on="collide">
      if other() == "boomerang" and not vars.rite_mint and vars.ending ~= "burn" then
        vars.mint_blows = 0
        sound("roar")
        tell("The hearth holds it for a moment, and gives it back cherry red.")
      end
    </script>
    <actor is="mint-hot-target" at="19,2" title="Gavra’s Anvil" picture="mint-anvil" size="135">
      <script on="use">
        say(vars.ending == "burn" and "The anvil is cold, and will stay so."
            or vars.rite_mint and "The anvil is warm, like a chair that someone has just left."
            or "A woman of black iron stands over the anvil, with an empty hand raised. It is for striking, not for talking to.")
      </script>
      <script on="strike">
        if not vars.mint_blows then
          tell("Cold iron. The anvil does not ring.")
        elseif vars.mint_blows == 3 then
          vars.mint_blows = nil
          tell("A fourth. It clinks like a coin, and the heat goes out of the iron.")
        else
          vars.mint_blows = vars.mint_blows + 1
          sound("bell")
          tell(({"The anvil rings.", "The anvil rings, and your arm with it.", "The anvil rings, and something rings back."})[vars.mint_blows])
        end
      </script>
    </actor>
    <actor is="mint-target" at="21,3" title="Quenching Trough" picture="mint-trough" size="60">
      <script on="collide">
        if vars.mint_blows then tell("It skips off the water, still red. Quenching is done by hand.") end
      </script>
      <script on="use">
        local blows = vars.mint_blows
        vars.mint_blows = nil
        if blows ~= 3 then
          tell(blows and "It hisses, and is only cold again. The work was not finished." or "Black water, for hot iron.")
          return
        end
        vars.rite_mint = true
        sound("rite")
        scene("Gavra the Smith", [[The steam has shoulders. “That’s a decent bit of work,” it says. “I made that elbow to
          show a child what a gift is. You let go, and it comes back because it likes. Then I made Bal a die, and he showed me
          the other way of coming back.

          “So I opened the furnace doors. It mends nothing. Here: take this, and don’t you dare owe me for it.”]], "mint-anvil")
        give("gavras-hammer")
      </script>
    </actor>

    <!-- The flue hall. Copper turns fire to its right. Neither mouth here leads to the cold furnace: traced backward, its
         line is a spiral that comes in from the north, out of the Crucible. -->
    <sign at="10,15" side="north" puzzles="normal"
          text="Fire that meets copper turns to its right. Stone stops it. Start at the cold furnace and follow the copper backward: the fire that you want is not in this room."/>
    <sign at="10,15" side="north" puzzles="hard" text="Copper turns it. Borrow from the largest lender."/>
    <paint at="n" side="north" wall="mint-copper"/>
    <paint at="e" side="east" wall="mint-copper"/>
    <paint at="s" side="south" wall="mint-copper"/>
    <paint at="w" side="west" wall="mint-copper"/>
    <script at="3,15-11,21" on="collide">
      local turns = {["11,21"] = "west", ["5,21"] = "north", ["5,17"] = "east", ["8,17"] = "south", ["4,16"] = "south", ["4,20"] = "west"}
      local way = turns[here()]
      if other() == "mint-interest" and way then
        sound("chime")
        spawn("mint-interest", here(), way)
        tell("The fire rings on copper, and turns " .. way .. ".")
      end
    </script>
    <gate at="11,19" side="east" name="mint-tap" puzzles="normal hard" text="Its chain runs to the cold furnace, in the middle of the hall."/>
    <paint at="8,19" side="south" wall="mint-cold-furnace" puzzles="normal hard"/>
    <paint at="8,19" side="south" wall="mint-furnace" name="mint-tap-lit" shown="false"/>
    <script at="8,19" side="south" on="collide" puzzles="normal hard" opens="mint-tap" needs="boomerang"
            solve="east, east, north, north, north, north, east, face north, throw, west, south, south, south, south, west,
                   wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, west">
      if other() == "mint-interest" then
        show("mint-tap-lit")
        open_gate("mint-tap")
        sound("rumble")
        tell("The cold furnace catches, and the east gate lifts.")
      elseif other() == "boomerang" then
        tell("Cold ash. It will take fire to light this one.")
      end
    </script>

    <!-- The die room, and the second half of the truth. Its twin is behind its east wall. -->
    <script at="13,19" on="enter" runs="1" name="mint-die-met">
      vars.mint_first_loan = true
      scene("Die One", [[It lies on a cushion, hardly worn. The maker’s mark is Gavra’s hammer. It struck only
        six coins. The docket is still tied to it.

        “First issue. Lent, in a lean year for worship, to: Ethra. Murran. Corrach. Ysk. Gavra. Oda.”

        Before any man had heard of Bal, the gods had been to him for money.]], "mint-die")
    </script>
    <prop at="14,20" picture="mint-die" size="80"/>
    <sign at="14,21" side="south" text="Obverse room. Every die has two sides."/>
    <sign at="19,20" side="east" text="“Reverse room.” The other side of Die One shows six small figures, looking at their feet."/>
    <fight at="17,20" name="mint-reverse" front="bad-penny bad-penny bad-penny bad-penny" back="coin-clipper" text="The trial pieces turn up."/>
    <actor is="chest" at="19,19" spoils="star-mantle moon-dew"/>

    <!-- The Assayer's door. Coming here frees the hoist to the porch. -->
    <plate at="14,17" opens="mint-hoist" text="A brake lets go. The hoist, to the north, now runs to the porch and the way home."/>
    <stairs at="H" side="north" map="The Weighing Floor" to="H" facing="south" transition="fade" text="The hoist climbs into cooler air." title="the hoist"/>
    <actor is="person" at="13,16" name="tare-below" title="Tare" picture="tare" size="78">
      <script on="use">
        if is_open("mint-assay") then
          say([[It has untwisted the label from its neck, and is wondering where to put it. “Two grains,” it says. “Do you know,
            I think that was the wire.”]])
          say([[“No Assayer, so no standard. No standard, so I am not light. I shall stand here and be the right weight.”]])
          return
        end
        say([[“Chute,” it explains, and straightens a leg. “That is the Assayer’s door. It tries three times: touch, acid, fire.
          It goes for whatever it has already found wrong with you, so be cured. When its chest turns white, get behind something.”]])
        if vars.mint_please_freed then
          say([[“Something went up the flue just now, unweighed. I saw nothing. It was four stone two.”]])
        elseif vars.mint_please_struck then
          say([[“You are four stone two heavier than you were. No, do not show me.”]])
        end
      </script>
    </actor>
    <sign at="15,15" side="east" text="Assay Office. Nothing goes to Bal untried. Go rested: the hoist is just behind you."/>
    <script at="17,16" on="enter" runs="1" name="mint-assayer-met" title="The Assayer" picture="assayer">
      scene("The Assayer", [[Lenses click round, one behind another. “Living persons, unstamped. Clay, mostly. Some iron. A trace
        of something that I have not had in for twenty years.”]], "assayer")
      say([[“The furnaces have eaten my masters, but nobody has altered the standard. Step on to the stone. If there is
        anything left afterwards, it may go through.”]])
    </script>
    <fight at="19,16" name="mint-assayer" front="assayer" boss="true" opens="mint-assay" text="The Assayer selects a tool."/>
    <script at="19,16" on="enter" runs="1" name="mint-assayer-beaten" title="The Assayer" picture="assayer">
      say([[“Sound,” it says, from the floor. “Right through. How very irregular.” One lens turns. “The gods were not, you
        know. I tried them myself, and advised against the loan. He made it anyway. He liked the security.”]])
      say([[“What security? That is not my department. Ask at the Counting House.” It stamps your boot, and stops.]])
    </script>
    <gate at="20,16" side="east" name="mint-assay" text="Nothing goes to Bal untried."/>
  </map>

  <quest name="mint-rite" title="The Smith’s Rite">
    <step var="mint_rhyme_fire">A line of a smith’s rhyme, from the slag pits: “First give it to the fire, and the fire will give it back.”</step>
    <step var="mint_rhyme_blows">A line of a smith’s rhyme, from the forge door: “Strike once for the iron, once for the hand, once for Her. A fourth is for Bal.”</step>
    <step var="mint_rhyme_water">A line of a smith’s rhyme, from the nests: “Then water, while it’s red. What is quenched is kept.”</step>
    <step var="mint_found_forge">Gavra’s forge is north-east of the Crucible, with a hearth, an anvil and a trough. A smith’s rhyme is written in three places on that floor: the slag pits, the forge door and the nests.</step>
    <step var="lost_mint">The Bond is burnt, and Gavra went out with it, unheard.</step>
    <step var="rite_mint" done="true">Fire, three blows and water. Gavra opened the furnace doors, and is not sorry. She gave you her hammer.</step>
  </quest>
</maps>
