<!-- The debtors' prison, for a party of level 3 or 4. Its doors lead only deeper into debt, or back to the yard.
     The way runs through the three wards in the west for the bailiff's key, then through the Reckoning in the east,
     and round by the governor's rooms to the stairs. -->
<maps>
  <map name="The Debtors’ Ward" subtitle="The Gaol, second floor" theme="debtors-ward" w="23" h="22">
    <walls>
      |.|.._..._..|_._......|.|......_._._._._._._..
      |.|.|_|.|_|.._..|.....|.|.._..|...|.....|...|.
      |.|_._.<._._|_|.|.._._|.|_|.|.|...|.....|...|.
      |.|...|...|...|.|.|.........|.|+._|_.+._|_.?|.
      |.|...|...>...|.|.|.........|_|...._..._....|.
      |.|+._|<._|_.+|.|.|.........._+...|_|.|_|...|.
      |.|...........|>|_|_._..._._|.|_._._._._._..|.
      |.|_._..._._._>_..|...|.|.................|.|_
      |.._._|<|_._._..|>|_._|.|_._._..._._._._._|<._
      |.|..+._._._..|.|.............|.|...>...>...|.
      |.|.|...|...|.|.|.............|.|<._|_.<|<._|.
      |.|.|_._|_._+.|_|.............|.|...<...|...|.
      |.|.|_.+|?._|.>_>.............|.|<._|<._<_.<|.
      |.|.._._._._._|_|.............|.|...|...|...|.
      |.|<|>.<|_|<._._>.............|_|<._>_._>_._|.
      |.|............_<_._._..._._._+_._._|.........
      |.|...........|_......|.|.........._._._......
      |.|+._.>._.+._>.|...._|.|_......._|.....|_....
      |.|...|...|...|.|_._|.....|_._._|.........|_._
      |.|_._|_._>_._|_._._>_..._+_._._..........?_._
      |.....................|_|.......|_......._|...
      |_._._._._._._._._._._._._._._._._|_._._|_._._
    </walls>
    <marks>
      |.|.._..._..|_._......|D|......_._._._._._._..
      |.|.|_|.|_|.._..|.....|.|.._..|...|.....|...|.
      |.|_._.<._._|_|.|.._._|.|_|H|.|...|.....|...|.
      |.|...|...|...|.|.|.........|.|+._|_.+._|_.?|.
      |.|...|...>...|.|.|.........|_|...._..._....|.
      |.|+._|<._|_.+|.|.|.........._+...|_|.|_|...|.
      |.|...........|>|_|_._..._._|.|_._._._._._..|.
      |.|_._..._._._>_..|...|.|.................|.|_
      |.._._|<|_._._..|>|_._|.|_._._..._._._._._|<._
      |.|..+._._._..|.|.............|.|...>...>...|.
      |.|.|...|...|.|.|.............|.|<._|_.<|<._|.
      |.|.|_._|_._+.|_|.............|.|...<...|...|.
      |.|.|_.+|?._|.>_>.............|.|<._|<._<_.<|.
      |.|.._._._._._|_|.............|.|...|...|...|.
      |.|<|>.<|_|<._._>.............|_|<._>_._>_._|.
      |.|............_<_._._..._._._+_._._|.........
      |.|...........|_......|.|.........._._._......
      |.|+._.>._.+._>.|...._|.|_......._|.....|_....
      |.|...|...|...|.|_._|.....|_._._|.........|_._
      |.|_._|_._>_._|_._._>_..._+_._._.....E....?_._
      |.....................|U|.......|_......._|...
      |_._._._._._._._._._._._._._._._._|_._._|_._._
    </marks>
    <start at="U" facing="north"/>
    <stairs at="U" side="south" map="The Gaolers’ Walk" to="9,0" facing="south"/>

    <!-- Nothing wanders in the lodge, the yard, the Reckoning, the Old Porch or by the stairs. -->
    <encounters table="gaol-wards" steps="18"/>
    <encounters at="8,7-14,21"/>
    <encounters at="15,8-22,21"/>
    <encounters at="9,0-13,6"/>

    <!-- The lodge. -->
    <sign at="10,18" side="north" text="Debtors are reminded that their keep is added to what they owe."/>
    <actor is="pot" at="12,18"/>

    <!-- The yard, and its wheel. -->
    <paint at="8,9-14,15" ceiling="sky" roof="battlements" floor="cobbles-1 cobbles-2"/>
    <prop at="11,12" picture="treadwheel" size="300"/>
    <actor is="fire-basket" at="10,13"/>
    <actor is="fire-basket" at="13,12"/>
    <script at="11,16" on="enter" name="wheel-heard" runs="1">
      sound("creak")
      tell("Something is creaking, slow and regular. Somebody is alive down here.")
    </script>
    <actor is="person" at="12,13" name="aldous-penn" title="Aldous Penn" picture="prisoner">
      <script on="use" file="gaol/penn.lua"/>
    </actor>
    <prop at="14,9" side="north" picture="barrels" size="70"/>
    <actor is="pot" at="9,15"/>
    <gate at="11,7" side="south" name="discharge-bars" text="Discharged prisoners only. The lever is on the far side."/>
    <switch at="11,7" side="west" toggles="discharge-bars"/>

    <!-- The Penny Ward. Of its three north doors, only borrowing leads on. -->
    <sign at="8,15" side="south" text="West, the wards: Penny, Shilling and Pound. Easy in."/>
    <script at="7,15" on="enter" name="penny-door" runs="1">
      tell("Every ward has a way back to the yard, but never the way that you came.")
    </script>
    <script at="5,15" on="enter">tell("Over the north door: PAY.")</script>
    <script at="3,15" on="enter">tell("Over the north door: PLEAD.")</script>
    <script at="1,15" on="enter">tell("Over the north door: BORROW.")</script>
    <sign at="6,14" side="north" text="Received with thanks. The interest is still owing."/>
    <fight at="2,14" name="plea-heard" front="tipstaff" back="grave-moth grave-moth" spoils="waking-bell"
           text="Your plea has been heard, and costs are awarded."/>
    <actor is="pot" at="1,19-2,19"/>
    <sign at="2,18" side="east" text="Came in for a loaf. Stayed for the interest."/>
    <actor is="chest" at="3,19" name="penny-chest" spoils="salve salve bitterroot" gold="25"/>
    <actor is="web" at="6,18"/>
    <actor is="guard" at="6,19" name="penny-rats" facing="west" front="sump-rat sump-rat sump-rat sump-rat" back="sump-rat sump-rat"/>

    <!-- The Shilling Ward: a ring round four rooms, of which three have doors. -->
    <sign at="1,13" side="west" text="Shilling Ward. Four rooms to let."/>
    <actor is="patrol" at="4,9" name="shilling-round" facing="east" front="gaol-hound tipstaff gaol-hound" within="1,9-6,13"/>
    <actor is="pot" at="3,10"/>
    <actor is="crate" at="2,11" spoils="fire-pot"/>
    <fight at="4,10" name="shilling-lodger" front="chain-brute" back="candle-acolyte" spoils="spiked-targe"
           text="The lodger has outgrown the door."/>
    <sign at="2,12" side="west" text="They have walled up next door, with his savings in it."/>
    <actor is="chest" at="5,12" name="shilling-savings" spoils="thumb-knife" gold="60"/>
    <script at="6,12" on="enter">tell("Over the east door: TO THE YARD.")</script>
    <script at="3,9" on="enter">tell("Over the north door: BORROW MORE.")</script>
    <trap at="3,8" damage="6" dungeon="hard"/>

    <!-- The Pound Ward, where the rich were ruined in comfort. The middle door is the bailiff's office. -->
    <paint at="1,6-6,7" side="south" wall="stone-wall-banner"/>
    <sign at="4,6" side="north" text="Pound Ward. Gentlemen will call on the bailiff, by the middle door."/>
    <actor is="web" at="1,4-2,4"/>
    <actor is="chest" at="1,3" name="pound-chest" spoils="rowan-staff font-water"/>
    <paint at="3,3-3,5" side="west" wall="counting-pigeonholes"/>
    <prop at="4,3" side="north" picture="spilt-accounts" size="40"/>
    <fight at="3,4" name="bailiffs-office" front="tipstaff oathless-soldier tipstaff" back="oathless-bowman"
           gives="bailiff’s" spoils="tipstaffs-rod" text="The bailiff blots a line, and looks up."/>
    <script at="3,3" on="enter">tell("Over the north door: CLOSED ACCOUNTS. The air from it is wet.")</script>
    <actor is="crate" at="6,3" gold="20"/>
    <prop at="5,3" side="north" picture="barrels" size="70"/>

    <!-- The Hole, where papers and people were put when they were done with. -->
    <paint at="1,0-7,2" wall="stone-wall-3" floor="stone-floor-3"/>
    <paint at="7,3-7,6" wall="stone-wall-3" floor="stone-floor-3"/>
    <actor is="wanderer" at="5,0" name="hole-wraith" facing="west" front="cell-wraith" back="grave-moth" within="1,0-5,2"/>
    <prop at="3,0" side="north" picture="graves" size="70"/>
    <actor is="chest" at="1,0" name="closed-accounts" spoils="homing-chalk">
      <script on="use" runs="1">
        vars.penn_page = true
        say("Rotten ledgers. One page is still dry, and you keep it.\n\n“A. Penn, fourpence. Paid in full by his wife. To be released when the order comes.” It is six years old.")
      </script>
    </actor>
    <actor is="web" at="7,3"/>
    <trap at="7,5" damage="5" dungeon="hard"/>

    <!-- The Reckoning: nine rooms, each with a charge. The wicket opens to a party that has spent exactly fifteen pence.
           Water 1   Priest 5   the wicket
           Bed 2     Candle 3   Straw 7
           the way in  Irons 4  Bread 6 -->
    <lock at="14,15" side="east" key="bailiff’s" text="The Reckoning is locked. The bailiff has the key, in the Pound Ward."/>
    <paint at="16,9-21,14" floor="stone-floor-1" wall="tally-wall"/>
    <sign at="15,15" side="north" puzzles="normal hard"
          text="Each prisoner is allowed fifteen pence. Nobody leaves owing, and nobody leaves owed."/>
    <sign at="17,15" side="east" puzzles="normal hard"
          text="Tariff, in pence: water 1, bed 2, candle 3, irons 4, priest 5, bread 6, straw 7."/>
    <sign at="16,15" side="south" puzzles="normal"
          text="Scratched low down: “Irons first. Go without bread and straw, and have all the rest.”"/>
    <sign at="16,15" side="south" puzzles="hard" text="Scratched low down: “Five things.”"/>
    <script at="16,9-21,14" on="enter" name="reckoning-charge" file="gaol/reckoning.lua" puzzles="normal hard"/>
    <gate at="21,8" side="north" name="reckoning-wicket" puzzles="normal hard"
          text="The wicket opens only to a clear account. The stair to the east goes back to the start."/>
    <script at="21,8" on="enter" name="reckoning-wicket" opens="reckoning-wicket" puzzles="normal hard"
            solve="east, north, east, east, north, north, north, west, west, north, north, east, east, east, east, east, north">
      if is_open("reckoning-wicket") then return end
      local left = vars.reckoning_pence or 15
      if left == 0 then
        sound("chime")
        tell("Nothing owing, and nothing owed.")
        open_gate("reckoning-wicket")
      elseif left > 0 then
        tell("The Gaol owes you " .. left .. "d, and cannot let you go. The stair to the east leads back.")
      else
        tell("You owe " .. -left .. "d. The stair to the east leads back.")
      end
    </script>
    <stairs at="22,8" side="east" leads="down" to="16,15" facing="north" text="The stair winds down and round, to where you began."/>

    <!-- The governor's gallery has three rooms, and two doors. -->
    <paint at="15,1-21,7" wall="stone-wall-1 stone-wall-2"/>
    <paint at="16,4" side="north" wall="stone-wall-banner"/>
    <paint at="20,4" side="north" wall="stone-wall-banner"/>
    <sign at="21,6" side="east" text="The governor’s apartments: bedroom, study and strongroom."/>
    <actor is="patrol" at="18,6" name="gallery-round" facing="west" front="oathless-soldier oathless-soldier"
           back="oathless-bowman candle-acolyte" within="15,4-21,6"/>
    <actor is="guard" at="16,5" name="gallery-hounds" facing="north" front="gaol-hound gaol-hound gaol-hound gaol-hound" dungeon="hard"/>
    <actor is="pot" at="15,1"/>
    <actor is="chest" at="16,1" name="governors-press" spoils="cordial wormwood"/>
    <paint at="17,1-17,3" side="west" wall="counting-ledgers"/>
    <paint at="19,1-19,3" side="east" wall="counting-ledgers"/>
    <prop at="17,1" side="north" picture="spilt-accounts" size="40"/>
    <fight at="18,2" name="governors-study" front="cell-wraith tipstaff" back="candle-acolyte" spoils="cold-censer"
           text="The governor is still at his desk."/>
    <sign at="18,1" side="north"
          text="His day-book. “No courier.” “No courier.” “The doors have turned in the night.” “No courier. The men ask about their pay.” “No courier.”"/>
    <actor is="chest" at="21,1" name="governors-strongbox" spoils="scholars-gown moon-dew" gold="90"/>

    <!-- The discharge hall. The lever to the south opens the yard, and the back stair climbs to the first floor's hall. -->
    <fight at="14,5" name="last-signature" front="tipstaff chain-brute oathless-soldier" back="oathless-bowman candle-acolyte"
           spoils="hartshorn bearded-axe" text="There is one more paper to sign."/>
    <script at="13,3" on="enter">tell("The back stair, to the north, climbs to the statue’s hall on the first floor.")</script>
    <stairs at="H" side="north" map="The Gaolers’ Walk" to="7,9" facing="south"/>
    <paint at="10,3" side="north" wall="stone-wall-banner"/>
    <paint at="12,3" side="north" wall="stone-wall-banner"/>
    <actor is="pot" at="9,3"/>
    <stairs at="D" side="north" map="The Keyhouse" to="U" facing="north"/>

    <!-- The Old Porch, and Ethra's rite: knock three times, wait, and go in backward. A vestry is hidden behind her. -->
    <paint at="13,17-22,21" wall="stone-wall-3 stone-wall-2" floor="cobbles-1"/>
    <paint at="16,17-20,21" ceiling="sky"/>
    <actor is="web" at="14,19"/>
    <script at="15,19" on="enter">tell("The floor is worn by old footprints. Every one of them has its heel toward the door.")</script>
    <sign at="18,17" side="north" puzzles="normal"
          text="A carving, in three panels. A pilgrim knocks three times. He stands and waits. He turns his back, and steps backward through the door."/>
    <sign at="18,21" side="south" text="Every door has a room behind it."/>
    <actor is="ethras-door" at="E" name="ethras-door">
      <script on="use" file="gaol/rite-knock.lua"/>
      <script on="tick" file="gaol/rite-wait.lua"/>
      <script on="enter" file="gaol/rite-enter.lua"/>
    </actor>
    <actor is="chest" at="22,19" name="porch-vestry" spoils="hymnal font-water font-water"/>
  </map>

  <actor name="ethras-door" symbol="landmark" title="Old Door" verb="Knock at" size="165" glow="#5fe8d0"/>

  <quest name="fourpence" title="Fourpence">
    <step var="marta_asked">Marta’s husband, Aldous Penn, was taken to the Debtors’ Ward, on the Gaol’s second floor.</step>
    <step var="penn_met">Aldous Penn will not leave the wheel until he sees his account. Old pages went into the Hole, north of the bailiff’s office.</step>
    <step var="penn_page">The page says that Penn’s debt was paid six years ago. He treads the wheel in the yard of the Debtors’ Ward.</step>
    <step var="penn_freed">Penn has gone home. Call on Marta, by the well in the town square.</step>
    <step var="marta_thanked" done="true">Aldous Penn is home, and Marta has no more need of her lantern.</step>
  </quest>

  <quest name="rite-gaol" title="The Manners of a Door">
    <step var="ethra_heard">There was a proper way to go through Ethra’s door. Wren, in the square, has part of it. The hermit in the north-east of the Gaol’s first floor has another. The door is on the second.</step>
    <step var="ethra_door_found">Ethra’s door stands east of the lodge, in the Debtors’ Ward. Walking through it does nothing. Look about the porch for how it was done.</step>
    <step var="lost_gaol">The Bond is burnt, and Ethra went out with it, unheard.</step>
    <step var="rite_gaol" done="true">Knock three times, wait to be asked, and go in facing those whom you leave. Ethra answered, and would not be thanked.</step>
  </quest>
</maps>
