<!-- The dock where the army's pay went down, for a party of level 9 to 11. The twist is that the flood is the way on.
     The map holds the one dock twice: at low water in the west, and at high water 14 cells to the east. At low water
     the party walks the mud, and the boats are walls. At high water it walks the boats. Each wheel changes one for the other.
     The way: down at the jetty, up at the west lighter, down at its north end, up at the east lighter, and over the pontoon. -->
<maps>
  <map name="The Pay Dock" subtitle="The Cisterns, third floor" theme="cisterns" w="27" h="24">
    <walls>
      |.......|.........|...................................
      |.......|_._..._._|...................................
      |_._._._._._|.|_._._._._._..._._._._._._._._._._._._._
      |.......|.........|.......|.|.........................
      |.._....|.........|...._..|.|.........................
      |.|.|...|_._.+._._|...|.|.|.|.........................
      |.|.|...|.........|...|.|.|.|.........................
      |.|.|...|_._._._._|.._|.|.|.|.........................
      |_|_|_.?....|.|.....|...|.|.|.........................
      |.......|...|.|_._._|_._|_|.|.........................
      |_._._._|...|_._._._|.....|.|.........................
      |...|...|.........._|_.+._|.|.........................
      |...|...|_._._._._|_._|...|.|.........................
      |...|...._._._._._|.......|.|.........................
      |...|_._|........_.+._....|.|.........................
      |...............|.....|...|.|.........................
      |_._............|_._._|...|.|.........................
      |...?.....................|.|.........................
      |_._|.....................|.|.........................
      |_._._._._._._._._._._._._|.|.........................
      |...........................|_._.+._._._..._._._.+._._
      |.............................|.....|.|.....|.|.....|.
      |.............................|_._._|.|_..._|.|_._._|.
      |_._._._._._._._._._._._._._._._._._._._|_|_._._._._._
    </walls>
    <!-- r and s are a rail on a west and a south edge. -->
    <marks>
      |.......|...D.....|...................................
      |.......|_._..._._|...................................
      |_._._._._._|.|_._._._._._..._._._._._._._._._._._._._
      |.......|.........|.......|.|..s....rH........r....s..
      |.._....|.........|...._..|.|.r.r...r.........r...r.r.
      |.|.|...|_._.+._._|...|.|.|.|.r.r...r.........r...r.r.
      |.|.|...|.........|...|.|.|.|.r.r...r.........r...r.r.
      |.|.|...|_._._._._|.._|.|.|.|.r.r...rs.s...s.sr..sr.r.
      |_|_|_.?....|.|.....|...|.|.|sr.rs.s....r.r.....r...r.
      |.......|...|.|_._._|_._|_|.|.......r...r.rs.s.sr...rs
      |_._._._|...|_._._._|.....|.|s.s....r...rs.s.s........
      |...|...|.........._|_.+._|.|...r...r.........r....s.s
      |...|...|_._._._._|_._|...|.|...r...rs.s.s.s.srs.sr...
      |...|...._._._._._|.......|.|...r....s.s.s.s.sr.......
      |...|_._|........_.+._....|.|...r..sr........s.s.s....
      |...............|.....|...|.|...rsr.........r.....rs..
      |_._............|_._._|...|.|s.s.........s..rs.s.s.sr.
      |...?.....................|.|...r.......r.r...........
      |_._|.....................|.|s.sr.......r.r...........
      |_._._._._._._._._._._._._|.|s.s.s.s.s.sr.rs.s.s.s.s.s
      |...........................|_._.+._._._..._._._.+._._
      |.............................|.....|.|.....|.|.....|.
      |.............................|_._._|.|_..._|.|_._._|.
      |_._._._._._._._._._._._._._._._._._._._U_|_._._._._._
    </marks>
    <start at="U" facing="north"/>
    <stairs at="U" side="south" map="The Sluice Hall" to="D" facing="north"/>

    <!-- Nothing wanders on the quay or aboard the barge. -->
    <encounters table="cisterns-deep" steps="12"/>
    <encounters at="14,17-26,23"/>
    <encounters at="18,3-22,9"/>
    <encounters at="4,0-8,7"/>

    <!-- High water. Nothing opens the rails. -->
    <gate at="r" side="west" name="dock-rail" look="rope-rail" text="Deep water. At low water there would be mud to walk on."/>
    <gate at="s" side="south" name="dock-rail" look="rope-rail" text="Deep water. At low water there would be mud to walk on."/>
    <paint at="14,3-26,19" floor="cistern-water"/>
    <paint at="18,3-22,7" floor="tarred-planks"/>
    <paint at="15,4-15,10" floor="tarred-planks"/>
    <paint at="25,4-25,11" floor="tarred-planks"/>
    <paint at="24,8-24,12" floor="tarred-planks"/>
    <paint at="14,9-14,10" floor="tarred-planks"/>
    <paint at="16,9-17,14" floor="tarred-planks"/>
    <paint at="20,10-23,10" floor="tarred-planks"/>
    <paint at="26,10-26,11" floor="tarred-planks"/>
    <paint at="23,11-23,12" floor="tarred-planks"/>
    <paint at="18,13-22,13" floor="tarred-planks"/>
    <paint at="16,15" floor="tarred-planks"/>
    <paint at="22,15-24,16" floor="tarred-planks"/>
    <paint at="25,16" floor="tarred-planks"/>
    <paint at="14,17-15,18" floor="tarred-planks"/>
    <paint at="20,17-20,19" floor="tarred-planks"/>

    <!-- Low water. Every wall but the dock's own is a hull. -->
    <paint at="0,3-12,19" floor="cobbles-1 cobbles-2 cobbles-2" wall="tarred-planks"/>
    <paint at="0,3-0,8" side="west" wall="glazed-wall-2"/>
    <paint at="0,11-0,16" side="west" wall="glazed-wall-2"/>
    <paint at="12,3-12,9" side="east" wall="glazed-wall-2"/>
    <paint at="12,12-12,19" side="east" wall="glazed-wall-2"/>
    <paint at="0,19-12,19" side="south" wall="glazed-wall-2"/>
    <paint at="0,3-3,3" side="north" wall="glazed-wall-2"/>
    <paint at="9,3-12,3" side="north" wall="glazed-wall-2"/>
    <paint at="4,3-8,7" floor="tarred-planks"/>
    <paint at="5,3-7,4" floor="cistern-water"/>
    <paint at="0,9-3,10" floor="tarred-planks" ceiling="tarred-planks"/>
    <paint at="10,10-12,11" floor="tarred-planks" ceiling="tarred-planks"/>
    <paint at="8,15-10,16" floor="tarred-planks" ceiling="tarred-planks"/>
    <paint at="0,17-1,18" floor="tarred-planks" ceiling="tarred-planks"/>
    <paint at="6,17" floor="tarred-planks"/>
    <paint at="2,15" floor="tarred-planks"/>
    <paint at="1,4" floor="tarred-planks"/>
    <paint at="9,11" floor="tarred-planks"/>
    <paint at="11,4" floor="tarred-planks"/>
    <paint at="8,7" floor="tarred-planks"/>
    <paint at="11,16" floor="tarred-planks"/>

    <!-- The wheels, each on a floating stage: the jetty's, the west lighter's two, the east lighter's two, the barge's and the tender's. -->
    <actor is="tide-wheel" at="20,17">
      <script on="use" to="6,17" transition="fall">send("The Pay Dock", "6,17") sound("splash") tell("The dock drains. Your map draws its mud to the west of its decks.")</script>
    </actor>
    <actor is="tide-wheel" at="6,17">
      <script on="use" to="20,17" transition="fade">send("The Pay Dock", "20,17") sound("splash") tell("The dock fills.")</script>
    </actor>
    <actor is="tide-wheel" at="16,15">
      <script on="use" to="2,15" transition="fall">send("The Pay Dock", "2,15") sound("splash") tell("The dock drains.")</script>
    </actor>
    <actor is="tide-wheel" at="2,15">
      <script on="use" to="16,15" transition="fade">send("The Pay Dock", "16,15") sound("splash") tell("The dock fills.")</script>
    </actor>
    <actor is="tide-wheel" at="15,4">
      <script on="use" to="1,4" transition="fall">send("The Pay Dock", "1,4") sound("splash") tell("The dock drains.")</script>
    </actor>
    <actor is="tide-wheel" at="1,4">
      <script on="use" to="15,4" transition="fade">send("The Pay Dock", "15,4") sound("splash") tell("The dock fills.")</script>
    </actor>
    <actor is="tide-wheel" at="23,11">
      <script on="use" to="9,11" transition="fall">send("The Pay Dock", "9,11") sound("splash") tell("The dock drains.")</script>
    </actor>
    <actor is="tide-wheel" at="9,11">
      <script on="use" to="23,11" transition="fade">send("The Pay Dock", "23,11") sound("splash") tell("The dock fills.")</script>
    </actor>
    <actor is="tide-wheel" at="25,4">
      <script on="use" to="11,4" transition="fall">send("The Pay Dock", "11,4") sound("splash") tell("The dock drains.")</script>
    </actor>
    <actor is="tide-wheel" at="11,4">
      <script on="use" to="25,4" transition="fade">send("The Pay Dock", "25,4") sound("splash") tell("The dock fills.")</script>
    </actor>
    <actor is="tide-wheel" at="22,7">
      <script on="use" to="8,7" transition="fall">send("The Pay Dock", "8,7") sound("splash") tell("The dock drains.")</script>
    </actor>
    <actor is="tide-wheel" at="8,7">
      <script on="use" to="22,7" transition="fade">send("The Pay Dock", "22,7") sound("splash") tell("The dock fills.")</script>
    </actor>
    <actor is="tide-wheel" at="25,16">
      <script on="use" to="11,16" transition="fall">send("The Pay Dock", "11,16") sound("splash") tell("The dock drains.")</script>
    </actor>
    <actor is="tide-wheel" at="11,16">
      <script on="use" to="25,16" transition="fade">send("The Pay Dock", "25,16") sound("splash") tell("The dock fills.")</script>
    </actor>

    <!-- The quay. -->
    <sign at="20,18" text="Tide wheel. The stage floats: stand on it while turning. All wheels work the one dock."/>
    <actor is="person" at="21,21" name="hesk" title="Lookout Rudd" picture="drowned-pikeman">
      <script on="use">
        if is_open("dock-bow") then
          say("“He’s let go of it, then. I suppose that’s me stood down. I’ll just stop here a bit. I don’t know anywhere else.”")
        elseif vars.dock_hand then
          say([[“You saw it. Four fingers and a thumb. Put that in a report and see what you get.

            “Mind the old man. He puts you in his book first and hits you after, and it goes by what’s in the book. Get
            yourselves crossed out, or get your shields up.”]])
        elseif vars.dock_east and difficulty().puzzles ~= "easy" then
          say("“Pontoon’s chained to the bottom, two chains, a buoy over each. See where the buoys ride, then go down and stand there.”")
        else
          say([[“Rudd, barge lookout. Flat calm, it was, indoors, ten yards from the quay. Barges don’t sink like that. They
            tip, they take their time. This one went down level, like a cup put on a table.”]])
          say("“She’s up the north end. Where you can’t walk the boats, drain the dock and walk the mud. Where you can’t walk the mud, fill it.”")
        end
      </script>
    </actor>
    <prop at="14,20" side="west" picture="barrels" size="70"/>
    <prop at="26,20" side="east" picture="barrels" size="70"/>
    <sign at="16,22" side="south" text="Harbour list. One barge, one tender, two lighters, one skiff. All five have holds, and all holds have hatches."/>
    <actor is="pot" at="15,21-15,22"/>
    <actor is="chest" at="17,22" spoils="cordial hartshorn"/>
    <actor is="crate" at="24,22"/>
    <actor is="chest" at="25,22" spoils="jellied-eel jellied-eel" gold="150"/>

    <!-- The south mud: the tender, with the Ninth Company's pay, and the skiff, whose hatch is tarred over. -->
    <fight at="9,15" name="dock-tender" front="coffer-crab coffer-crab coffer-crab coffer-crab" back="drowned-clerk"
           text="Five strongboxes. Four of them get up."/>
    <actor is="chest" at="10,16" title="The Ninth Company’s pay-box">
      <script on="use" runs="1">
        vars.back_pay_found = true
        say("The box is sealed, and labelled: Ninth Company, care of Under-Clerk Pell, the pay office. It takes two of you to lift it.")
        remove(me())
      </script>
    </actor>
    <actor is="chest" at="22,15" spoils="steeple-spike"/>
    <actor is="chest" at="0,18" spoils="hearthstone" gold="180"/>
    <prop at="15,17" picture="barrels" size="70"/>
    <actor is="chest" at="12,10" spoils="hamper moon-dew"/>
    <actor is="pot" at="10,10"/>
    <trap at="4,17" damage="18" dungeon="hard" text="An anchor fluke, just under the mud."/>

    <!-- The west lighter. Its hatch shows from the deck where to look from the mud. -->
    <fight at="16,14" name="dock-lighter" front="drowned-bargeman drowned-bargeman drowned-bargeman" back="weed-wife drowned-clerk"
           spoils="cordial" text="“No passengers.”"/>
    <sign at="17,9" text="“Keep the hatch clear.” Over the north side, a row of bubbles rises from it."/>
    <actor is="chest" at="0,10" spoils="brigandine" gold="160"/>
    <actor is="pot" at="14,10"/>
    <actor is="chest" at="22,13" spoils="forge-ember"/>

    <!-- The north mud. -->
    <fight at="4,10" name="dock-divers" front="diving-bell diving-bell" back="bilge-toad" spoils="masons-maul"
           text="The first and second attempts are still down here."/>
    <sign at="3,5" side="east" text="“Unsinkable, by order.” The barge’s side is stove in, in four places, evenly spaced. The dents have fingerprints."/>
    <trap at="7,11" damage="18" dungeon="hard" text="An anchor fluke, just under the mud."/>

    <!-- The east lighter, and the pontoon. Its chains are on the mud, under the two buoys. -->
    <script at="23,11" on="enter" runs="1">vars.dock_east = true</script>
    <fight at="25,7" name="dock-wives" front="weed-wife tithe-leech weed-wife" back="sluice-eel sluice-eel" spoils="moth-silk-robe"
           text="They are combing their hair over the side."/>
    <prop at="21,12" picture="mooring-buoy" size="75"/>
    <prop at="23,8" picture="mooring-buoy" size="75"/>
    <switch at="7,12" side="south" toggles="dock-near-chain" puzzles="normal hard" text="A chain runs through its ring, and the pontoon’s near half shifts."/>
    <switch at="9,8" side="east" toggles="dock-far-chain" puzzles="normal hard" text="A chain runs through its ring, and the pontoon’s far half shifts."/>
    <gate at="20,10" side="north" name="dock-near-chain" look="rope-rail" puzzles="normal hard" text="The near half of the pontoon is chained to the bottom."/>
    <gate at="20,9" side="north" name="dock-far-chain" look="rope-rail" puzzles="normal hard" text="The far half of the pontoon is chained to the bottom."/>
    <paint at="20,8-20,9" floor="tarred-planks" puzzles="easy"/>
    <paint at="20,9" name="dock-near-half" shown="false" floor="tarred-planks"/>
    <paint at="20,8" name="dock-far-half" shown="false" floor="tarred-planks"/>
    <script at="23,4-25,11" on="enter" puzzles="normal hard">
      if is_open("dock-near-chain") then show("dock-near-half") else hide("dock-near-half") end
      if is_open("dock-far-chain") then show("dock-far-half") else hide("dock-far-half") end
    </script>
    <sign at="21,10" puzzles="normal"
          text="Pontoon. Cast off both chains at low water. Go down by this lighter’s south wheel, and one is just south-west. For the other, go down by its north wheel, then south along the barge."/>
    <sign at="21,10" puzzles="hard" text="Pontoon. Two buoys, two chains."/>

    <!-- The barge's deck. The hoist leads to the Outfall, beside the door home. It opens at once, so that a party
         which the Paymaster beats need not cross the dock again. -->
    <prop at="20,5" picture="murrans-hand" size="190"/>
    <actor is="well-light" at="20,5"/>
    <actor is="well-light" at="19,6-21,6"/>
    <script at="20,7" on="enter" opens="pay-hoist">
      open_gate("pay-hoist")
      if vars.dock_hand then return end
      vars.dock_hand = true
      sound("rumble")
      scene("The Pay Barge", [[A hand has come up through the deck. It is made of water, and each finger is as thick as a
        man. It has the barge by the mast, and it has been pulling for six years.

        No storm did this, and no leak. Something waited until the whole year’s pay was under one roof, and then reached up.

        The knuckles are trembling. First Ethra, and now Murran of the Wells. What has woken the Old Gods?]], "murrans-hand")
      tell("In the deck’s north-west corner, a hoist unbars. It leads up to the door home.")
    </script>
    <stairs at="H" side="north" leads="up" map="The Outfall" to="L" facing="east" transition="fade" text="The hoist rattles up." title="the hoist"/>
    <sign at="19,3" side="north" text="The corner hoist is for pay only, and goes to the Outfall stairs."/>

    <!-- The hold. -->
    <sign at="7,6" side="north" text="PAYMASTER. Knock, and have your number ready. Go rested: the hoist on deck leads home."/>
    <actor is="pot" at="4,6-4,7"/>
    <script at="6,5" on="enter" runs="1" title="The Drowned Paymaster" picture="drowned-paymaster">
      say([[“Stand behind the line. Eleven thousand men are owed out of this chest, and while I have it they will wait. A man
        who is paid goes home. A man who is owed is yours for ever. The Employer taught me that.”]])
      say("“You are not on my list. Then you are a shortfall, and I shall have to make you up.”")
    </script>
    <fight at="6,3" name="drowned-paymaster" front="drowned-paymaster" boss="true" opens="dock-bow" text="He closes the book on his thumb."/>
    <gate at="6,3" side="north" name="dock-bow" look="green-water" text="The water stands across the hole in the bow."/>
    <script at="6,3" on="enter" runs="1" title="The Drowned Paymaster" picture="drowned-paymaster">
      say([[“It was not short. I counted it every night. But the next barge never came to look for it, nor any letter. Why
        would he not write? He always wrote, about money.”]])
      sound("splash")
      tell("Overhead, the hand stops pulling. It is too stiff to open.")
    </script>
    <actor is="chest" at="4,1" spoils="captains-longsword" gold="300"/>
    <prop at="8,3" side="north" picture="barrels" size="70"/>

    <!-- The water gate. -->
    <actor is="person" at="7,1" title="Mab Tench" picture="eel-wife"
           text="The guild, I said. Second trades, from level 11. Then go and look at your trees."/>
    <script at="6,1" on="enter" runs="1" title="Mab Tench" picture="eel-wife">
      say("“Came by the eel pass. That’s daylight up those stairs, or it’s the moon. I’ve not seen it without a wall round it since I was fifty.”")
      say([[“Now listen. You’ve outgrown what you were taught. Go home to the guild, and it’ll give a subclass to each of you
        that’s level 11: a second trade on top of the first. It’s once and for good, so think. There’s a door home at the top of the stairs.”]])
    </script>
    <paint at="5,0-7,0" floor="cistern-water"/>
    <stairs at="D" side="north" leads="up" map="The Count Road" to="U" facing="west"/>
  </map>
</maps>
