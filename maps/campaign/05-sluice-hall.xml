<!-- The hall that shared out the city's water, for a party of level 7 to 9. Levers now move several sluices at once,
     and plates move them whether the party likes it or not.
     The way runs east down the hall, north through the pump room, and back west by the overflow gallery to the pay office. -->
<maps>
  <quest name="back-pay" title="Back Pay">
    <step var="met_pell">Forty soldiers are still queuing at Pell’s window. Their pay-box is in the tender, in the south-east of the Pay Dock: go in at low water.</step>
    <step var="back_pay_found">Take the Ninth Company’s pay-box to Pell in the pay office, and decide whose it is.</step>
    <step var="back_pay_paid" done="true">The Ninth Company was paid, six years late, and has gone.</step>
    <step var="back_pay_kept" done="true">You kept the Ninth Company’s pay. They are still waiting.</step>
  </quest>
  <quest name="rite-of-murran" title="The Rite of the Well">
    <step var="murran_seen">There is a god’s well south of the Sluice Hall’s third bay. The floor round it is worn. Mab Tench has a rhyme, and the Outfall’s great drain shows the way to go.</step>
    <step var="lost_cisterns">The Bond is burnt, and Murran went out with it, unheard.</step>
    <step var="rite_cisterns" done="true">Once round against the sun, and the first cup poured back. Murran of the Wells gave you the second.</step>
  </quest>

  <map name="The Sluice Hall" subtitle="The Cisterns, second floor" theme="cisterns" w="23" h="21">
    <walls>
      |_._._._._._._._._|.._._..|_._._._._._._._._._
      |.............|...|.........|.........|.......
      |.............?_._|.........|.........|.......
      |.............._._............................
      |.............+...|.........|.........|.......
      |_..._..._._._|_._|_._._._._|_._._._._|_._..._
      |.|_|.|.|.._._._._._._._._._..............|.|.
      |.....|.|.|.....|.....|.....|............_|.|_
      |.._._|+|_|_.+._|_.?._|_.+._|_._._._._..|.....
      |.|.......|.....|.....|.....|.........|.|.....
      |_|...................................|_|.....
      |_....................................._......
      |.|...................................|.|.....
      |.|_..._._|_..._|_..._|_..._|_._._._._|.|.....
      |...|_|_._._|+|...|.|...|+|_._._._._....|_.+._
      |_._._|.......|_._|.|_._|...........|.._._|.|_
      |.....|.......|.........|...........|.|.......
      |.....+.......|.........|_._.+._._._|.|.......
      |_._._|.......|.........|...|...|.....|_._._._
      |.....|_._._._|.........|...|_._|.............
      |_._._._._._._|_._._._._|_._._._._._._._._._._
    </walls>
    <marks>
      |_._._._._._._._._|.._._..|_._._._._._._._._._
      |.............|...|.........|.........|.......
      |.............?_._|.........|.........|.......
      |.............._._............................
      |.............+...|.........|.........|.......
      |_..._..._._._|_._|_._._._._|_._._._._|_._..._
      |.D_|.|.|.._._._._._._._._._..............|.|.
      |.....|.|.|.....|.....|.....|............_|.|_
      |.._._|+|_|_.+._|_.?._|_.+._|_._._._._..|.....
      |.|.......|.....|.....|.....|.........|.|.....
      |_|.......1.....2.....3.....4.........|_|.....
      U_........1.....2.....3.....4.........._......
      |.|.......1.....2.....3.....4.........|.|.....
      |.|_..._._|_..._|_..._|_..._|_._._._._|.|.....
      |...|_|_._._|+|...|.|...|+|_._._._._....|_.+._
      |_._._|.......|_._|.|_._|...........|.._._|.|_
      |.....|.......|.........|...........|.|.......
      |.....+.......|.........|_._.+._._._|.|.......
      |_._._|.......|...M.....|...|...|.....|_._._._
      |.....|_._._._|.........|...|_._|.............
      |_._._._._._._|_._._._._|_._._._._._._._._._._
    </marks>
    <start at="U" facing="east"/>
    <stairs at="U" side="west" map="The Outfall" to="D" facing="east"/>

    <!-- Nothing wanders among the sluices or the plates, in the pay office or at the well. -->
    <encounters table="cisterns-middle" steps="10"/>
    <encounters at="0,6-13,14"/>
    <encounters at="0,0-13,6"/>
    <encounters at="7,15-11,20"/>

    <!-- The four sluices. Only the second bay's lever moves the fourth, and it moves the second too, which must
         therefore be shut beforehand. So the lever that drains two bays at once is the wrong one. -->
    <paint at="1,11-18,11" floor="cistern-water"/>
    <gate at="1" side="west" name="sluice-first" look="green-water" puzzles="normal hard" text="The first sluice is full."/>
    <gate at="2" side="west" name="sluice-second" look="white-water" puzzles="normal hard" text="The second sluice is full."/>
    <gate at="3" side="west" name="sluice-third" look="green-water" puzzles="normal hard" text="The third sluice is full."/>
    <gate at="4" side="west" name="sluice-fourth" look="white-water" puzzles="normal hard" text="The fourth sluice is full."/>
    <switch at="4,9" side="north" toggles="sluice-first sluice-second" puzzles="normal hard" text="The first and second sluices move."/>
    <switch at="4,13" side="south" toggles="sluice-first sluice-third" puzzles="normal hard" text="The first and third sluices move."/>
    <switch at="7,9" side="north" toggles="sluice-second sluice-third sluice-fourth" puzzles="normal hard"
            text="The second, third and fourth sluices move."/>
    <switch at="10,13" side="south" toggles="sluice-first sluice-third" puzzles="normal hard" text="The first and third sluices move."/>
    <plate at="2,14" closes="sluice-first sluice-second sluice-third sluice-fourth" puzzles="normal hard" text="All four sluices stand full."/>
    <sign at="2,11" puzzles="normal hard"
          text="First bay, north lever: sluices 1, 2. South lever: 1, 3. Second bay: 2, 3, 4. Third bay: 1, 3. The plate in the south alcove fills them all."/>
    <sign at="2,9" side="north" puzzles="normal" text="New hands: from all full, pull the south lever. Then pull each one that you come to. Leave the north lever alone."/>
    <sign at="2,9" side="north" puzzles="hard" text="New hands: the lever that does most at first does least at last."/>

    <!-- Three bays have a door to the south, and only two a door to the north. -->
    <actor is="pot" at="5,7"/>
    <actor is="chest" at="7,7" spoils="cordial font-water font-water"/>
    <actor is="chest" at="9,7" spoils="icicle-wand" gold="100"/>
    <actor is="crate" at="12,7"/>
    <actor is="chest" at="13,7" spoils="hartshorn" gold="140"/>
    <sign at="11,7" side="north" text="Store three. For grease, see store two."/>

    <!-- The bargemen's mess, off the second bay. -->
    <prop at="3,15" side="north" picture="barrels" size="70"/>
    <prop at="6,19" side="south" picture="barrels" size="70"/>
    <actor is="pot" at="3,19-4,19"/>
    <sign at="5,15" side="north" text="The slate behind the bar. Every name owes for six years, and against each is written: “Good for it on pay day.”"/>
    <fight at="3,17" name="sluice-mess" front="drowned-bargeman drowned-bargeman drowned-bargeman drowned-bargeman" spoils="headsmans-axe"
           text="It is somebody’s round, and they have decided that it is yours."/>
    <actor is="chest" at="0,16" spoils="hamper cordial"/>
    <actor is="chest" at="0,18" spoils="harpoon-bow"/>
    <trap at="1,17" damage="14" dungeon="hard" text="The boards are rotten."/>

    <!-- Murran's well, off the third bay. The rite: once round against the sun, draw, and pour the first cup back. -->
    <paint at="M" floor="cistern-water"/>
    <prop at="M" picture="murrans-well" size="135"/>
    <sign at="9,15" side="east" text="A well is not a purse. Come round to it."/>
    <sign at="9,20" side="south" puzzles="easy normal" text="Scratched low down: “North, west, south, east, north. Then the cup. His first.”"/>
    <script at="7,16-11,20" on="enter">
      if vars.ending == "burn" then return end
      if not vars.murran_seen then tell("A path is worn in the tiles, all the way round the well.") end
      vars.murran_seen = true
      local at = place()
      local quarter = at.x == 9 and (at.y < 18 and 0 or at.y > 18 and 2) or at.y == 18 and at.x ~= 9 and (at.x < 9 and 1 or 3)
      if not quarter or quarter == vars.murran_quarter or vars.murran_circled then return end
      local is_onward = vars.murran_quarter and quarter == (vars.murran_quarter + 1) % 4
      vars.murran_quarters = is_onward and vars.murran_quarters + 1 or 0
      vars.murran_quarter = quarter
      if vars.murran_quarters == 4 then
        vars.murran_circled = true
        sound("chime")
        tell("Far down in the well, the water begins to turn with you.")
      end
    </script>
    <script at="M" on="enter" title="The Well">
      local function unless_burnt(words) return vars.ending == "burn" and "It is a well, and nobody is in it." or words end
      if vars.rite_cisterns then return tell(unless_burnt("The water stands at the brim, quite still.")) end
      local choice = ask("A horn cup hangs on a chain.", "Draw water", "Drop in a coin", "Leave it")
      if choice == 2 then return say(unless_burnt("The coin comes back up, rather fast.")) end
      if choice == 3 then return end
      if not vars.murran_circled then return say(unless_burnt("The cup comes up dry. You came straight at it, like a creditor.")) end
      if ask("The cup comes up full, and so cold that it smokes.", "Drink", "Pour it back") == 1 then
        vars.murran_circled, vars.murran_quarter = nil, nil
        return say("It is only water. Below, the turning stops.")
      end
      sound("rite")
      scene("Murran of the Wells", [[The water climbs the shaft and looks at you.

        “Nobody has given me back a cup in forty years. I had forgotten that it tickles.

        “I was a god of small amounts. A bucket, a kettle, a wet cloth on a forehead. I saved them all up, and spent
        them in one night, and it was not a tenth of what I owe you. No, do not ask. Drink. The second cup is yours.”]], "murrans-mask")
      vars.rite_cisterns = true
      give("murrans-cup")
      heal(9999)
    </script>

    <!-- The divers' shop, off the fourth bay. -->
    <paint at="14,18-15,19" floor="cistern-water"/>
    <sign at="13,15" side="north" text="Salvage log. Bell lowered on the barge, third attempt. Diver reports fingers. Diver told to be sensible."/>
    <sign at="17,16" side="east" text="Salvage log. Bell came up by itself."/>
    <actor is="crate" at="16,15-17,15"/>
    <actor is="pot" at="12,17"/>
    <fight at="14,18" name="sluice-bell" front="diving-bell sluice-eel sluice-eel" spoils="divers-boots" text="The bell turns its window toward you."/>
    <actor is="chest" at="15,19" spoils="thunder-egg" gold="120"/>

    <!-- The head of the hall, which is seen through the sluices. -->
    <paint at="14,10-16,12" floor="cistern-water"/>
    <prop at="15,11" picture="murrans-mask" size="170"/>
    <actor is="well-light" at="14,10"/>
    <actor is="well-light" at="14,12"/>
    <sign at="14,11" text="All the city’s water came out of this mouth. Bal’s men chiselled off the name, and it has grown back: “MURRAN.”"/>
    <paint at="16,9" side="north" wall="glazed-wall-spout"/>
    <paint at="16,13" side="south" wall="glazed-wall-spout"/>

    <!-- The pump room, and the sump below it. -->
    <fight at="20,11" name="sluice-pumps" front="drowned-bargeman coffer-crab drowned-bargeman" back="drowned-clerk drowned-clerk"
           spoils="manhole-cover" text="They are still pumping. It is going straight back in."/>
    <paint at="22,11" side="east" wall="glazed-wall-spout"/>
    <actor is="pot" at="22,8"/>
    <actor is="bouncing-fire" at="20,9" facing="east" dungeon="hard"/>
    <paint at="19,15-22,18" floor="cistern-water"/>
    <fight at="21,16" name="sluice-sump" front="weed-wife tithe-leech weed-wife" back="bilge-toad" text="Somebody is singing, under the water."/>
    <actor is="chest" at="19,18" spoils="sounding-sword moon-dew"/>

    <!-- The overflow gallery. A plate in the wet drains the green, and one on the dry the white. The first room shows
         it, the second has a fence to walk round, and the third a fence that can only be passed by the culvert. -->
    <sign at="21,6" side="east" puzzles="normal hard" text="Overflow gallery. A plate in the wet drains the green water. A plate on the dry drains the white."/>
    <gate at="19,3" side="west" name="overflow-green" look="green-water" puzzles="normal hard" text="Green water stands in the way."/>
    <gate at="14,3" side="west" name="overflow-white" open="true" look="white-water" puzzles="normal hard" text="White water stands in the way."/>
    <gate at="12,1" side="north" name="overflow-white" open="true" look="white-water" puzzles="normal hard" text="White water fills the culvert."/>
    <gate at="9,3" side="west" name="overflow-green" look="green-water" puzzles="normal hard" text="Green water stands in the way."/>
    <plate at="21,2" opens="overflow-green" closes="overflow-white" puzzles="normal hard"/>
    <plate at="18,1" opens="overflow-white" closes="overflow-green" puzzles="normal hard"/>
    <plate at="16,1-16,4" opens="overflow-green" closes="overflow-white" puzzles="normal hard"/>
    <plate at="10,1-10,5" opens="overflow-white" closes="overflow-green" puzzles="normal hard"/>
    <plate at="10,0" opens="overflow-green" closes="overflow-white" puzzles="normal hard"/>
    <paint at="20,1-22,2" floor="cistern-water"/>
    <paint at="16,1-16,4" floor="cistern-water"/>
    <paint at="9,0-12,0" floor="cistern-water"/>
    <sign at="13,1" side="north" puzzles="normal" text="For the pay office, take the culvert, and keep to the far wall when you come out."/>
    <actor is="pot" at="13,5"/>

    <!-- The pay office. It has a door south of the way in, and none north. -->
    <fight at="7,3" name="sluice-door" front="coffer-crab drowned-bargeman coffer-crab" back="drowned-clerk weed-wife" spoils="surveyors-smock"
           text="“There is a queue.”"/>
    <script at="6,3" on="enter" runs="1">
      vars.sluice_ledger = true
      scene("The Pay Office", [[Another queue. These soldiers stand at a shuttered window, with weed on their shoulders. Not one looks round.

        The terms of service are painted on the wall. There is no oath in them, and Bal is named only as the Employer. So
        much a day, so much a burnt town, paid yearly by barge. In default of payment, no man need stir.

        The army that ended the world was never loyal. It was only owed.]], "drowned-pikeman")
    </script>
    <actor is="chest" at="8,1" spoils="saints-finger" gold="200"/>
    <actor is="pot" at="8,4-8,5"/>
    <sign at="7,5" side="south" text="Left-hand cupboard: brooms. Right-hand cupboard: there is no right-hand cupboard. By order."/>
    <paint at="0,1-0,3" side="west" wall="tarred-planks"/>
    <actor is="person" at="2,2" name="ninth-front" title="The Head of the Queue" picture="drowned-pikeman" text="I was told ten minutes."/>
    <actor is="person" at="3,2" name="ninth-middle" title="A Pikeman" picture="drowned-pikeman"
           text="The water came in, and some said run. But it was only up to here. And then it was only up to here."/>
    <actor is="person" at="4,2" name="ninth-back" title="A Pikeman" picture="drowned-pikeman"
           text="Nothing against your lot. It was that or the turnips."/>
    <actor is="person" at="0,2" name="pell" title="Under-Clerk Pell" picture="pay-clerk">
      <script on="use">
        if vars.back_pay_paid then
          say("“No queue. I keep looking up. I may take my lunch, if I can remember where I put it.”")
        elseif vars.back_pay_kept then
          say("“I have told them ten minutes. I have entered you under Sundry Losses. Good day.”")
        elseif vars.back_pay_found then
          vars.met_pell = true
          if ask([[“That is the Ninth Company’s box. Nine hundred in gold. I am bound to say that they burnt a good many
              towns for it, and that I could not stop you walking out.”]], "Pay the soldiers", "Keep the gold") == 1 then
            vars.back_pay_paid = true
            sound("coins")
            say([[“Next, please. Next. Thumb here. Next.

              “There. Each one bit his coin, and ran away down the drain. They left this for you. It is only a receipt, but I
              have never seen one meant so much.”]])
            remove("ninth-front") remove("ninth-middle") remove("ninth-back")
            give("quittance")
          else
            vars.back_pay_kept = true
            give_gold(900)
            say("“Quite. One of them was very likely your town.”")
          end
        elseif vars.met_pell then
          say("“The tender, south-east in the dock. Its door is below the waterline, which I did query at the time.”")
        else
          vars.met_pell = true
          say("“This window is closed. Oh. You are breathing. How nice. I am afraid that I gave it up.”")
          say([[“The barge was in sight, you know. I had the stamp inked. These forty will not go until they are paid, and I
            cannot go until they do. Their box came ahead in the tender, one floor down. If you should be passing.”]])
        end
      </script>
    </actor>

    <!-- The staff door is the short way back. -->
    <key at="3,7" name="staff" text="A key hangs on a nail by the door."/>
    <lock at="3,8" side="south" key="staff" text="PAY OFFICE, STAFF ONLY. The public will go round by the hall."/>
    <stairs at="D" side="south" map="The Pay Dock" to="U" facing="north"/>
  </map>
</maps>
