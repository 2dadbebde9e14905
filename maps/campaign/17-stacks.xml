<!-- Bal's ledgers, for a party of level 27 to 29: sixteen bays, four each way, with a volume in the middle of each.
     The wrapping is developed into arithmetic, since five bays east is one bay east. Two volumes open the Register,
     which is next door to the Index and is entered over the south edge.

        Livestock   Register    Crowns      Names
        Oaths       Index       Ships       Sleep
        Lullabies   Weddings    Oda         Wars
        Years       Sureties    Forgotten   Luck -->
<maps>
  <quest name="rite-counting" title="The Rite of the Thread">
    <step var="heard_of_oda">Oda the Rememberer has a shrine in the Stacks, north of Things Forgotten.</step>
    <step var="oda_found">Take Oda’s thread once round the House from side to side, and once from end to end, and bring it back to her hand.</step>
    <step var="lost_counting">The Bond is burnt, and Oda went out with it, unheard.</step>
    <step var="rite_counting" done="true">The knot is tied. Oda remembers what the other five would rather not.</step>
  </quest>
  <actor name="candle-clerk" base="person" picture="mr-tallow" glow="#ffc878"/>
  <actor name="oda" base="person" picture="oda" size="140" glow="#5fe8d0"/>
  <actor name="stacks-volume" symbol="landmark" verb="Read" picture="lectern" size="80"/>

  <map name="The Stacks" subtitle="The Counting House, second floor" theme="counting" wrap="true" w="24" h="24">
    <walls>
      ..._._|.|_._....._|.|_....._..|.|.._..._..|.|_._
      |.|.._..._..|...|_..._|...|.|_|.|_|.|.|.|.|.._._
      ._|.|_|.|_|.|...._|.|_....|.........|_|.|_|.|_._
      ._..._..._..|...|.....|...|.........._+_._..._..
      |.|.|_|.|_|.|...|.....|...|.._..._.?|.._._|.|.|.
      |.|_._._._._|...|_..._|...|_|.|.|.|.|.|_._._|.|_
      ..._..._..._....._|.|_........|.|.|_|.._..._..._
      |.|.|.|.|.|.|.._|.....|_....._|.|_....|.|.|.|.|.
      |_|.|_|.|_|.|_|.........|_._|.....|_._|.|_|.|_|.
      ._..._..._..._..........._._......._._..._..._..
      |.|.|.|.|.|.|.|_......._|...|_..._|...|.|.|.|.|.
      |.|_|.|_|.|_|.|_._..._|.......|.|.....|_|.|.|.|_
      ..._._._._._..._..|+|_._......|.|......_._|+|_._
      |.|.._._._..|.|.|.|.._._|...._|.|_....|.._..._..
      |_|.|.._._|.|_|.|_|.|_._..._|.....|_..|.|_|.|_|.
      ._..|.|_._..._+_._..._..|.|_......._|.|.._..._..
      |.|.|_._._|.|.._._|.|.|.|...|_..._|...|.|_|.|_|.
      |_|?._._._._|.|_._._|.|_|.....|.|.....|_._..._._
      |_._|_._._._....._._._........|+|......_._|+|_._
      |.|_._..._._|.._|.....|_....._|.|_....|_._..._._
      ..._._|.|_._._|.........|.._|.....|_..._._|.|_._
      |.|_._..._._._+.........|.|_......._|.|_._..._._
      ..._._|.|_._..|_......._|...|_..._|...._._|.|_._
      |.|_._..._._|...|_..._|.......|.|.....|_._..?_._
    </walls>
    <marks>
      ..._._|.|_._....._|.|_....._..|.|.._..._..|.|_._
      |.|.._..._..|...|_..._|...|.|_|.|_|.|.|.|.|.._._
      ._|.|_|.|_|.|...._|.|_....|.........|_|.|_|.|_._
      ._..._..._..|...|.....|...|.........._+_._..._..
      |.|.|_|.|_|.|...|..D..|...|.._..._.?|.._._|.|.|.
      |.|_._._._._|...|_..._|...|_|.|.|.|.|.|_._._|.|_
      ..._..._..._....._|.|_........|.|.|_|.._..._..._
      |.|.|.|.|.|.|.._|.....|_....._|.|_....|.|.|.|.|.
      |_|.|_|.|_|.|_|.........|_._|.....|_._|.|_|.|_|.
      ._..._..._..._..........._._......._._..._..._..
      |.|.|.|.|.|.|.|_......._|...|_..._|...|.|.|.|.|.
      |.|_|.|_|.|_|.|U._..._|.......|.|.....|_|.|.|.|_
      ..._._._._._..._..|+|_._......|.|......_._|+|_._
      |.|.._._._..|.|.|.|.._._|...._|.|_....|.._..._..
      |_|.|.._._|.|_|.|_|.|_._..._|.....|_..|.|_|.|_|.
      ._..|.|_._..._+_._..._..|.|_......._|.|.._..._..
      |.|.|_._._|.|.._._|.|.|.|...|_..._|...|.|_|.|_|.
      |_|?._._._._|.|_._._|.|_|.....|.|.....|_._..._._
      |_._|_._._._....._._._........|+|......_._|+|_._
      |.|_._..._._|.._|.....|_....._|.|_....|_._..._._
      ..._._|.|_._._|.........|.._|.....|_..._._|.|_._
      |.|_._..._._._+.........|.|_......._|.|_._..._._
      ..._._|.|_._..|_......._|...|_..._|...._._|.|_._
      |.|_._..._._|...|_..._|.......|.|.....|_._..?_._
    </marks>
    <start at="U" facing="east"/>
    <stairs at="U" side="west" map="The Waiting Rooms" to="D" facing="south"/>

    <paint at="0,0-23,23" wall="counting-ledgers counting-ledgers counting-ledgers counting-pigeonholes"/>
    <paint at="13,12-17,17" wall="counting-marble"/>
    <paint at="9,9" floor="counting-medallion"/>

    <!-- Nothing wanders in the Index, the Register or the shrine. -->
    <encounters table="counting-middle" steps="14"/>
    <encounters at="7,0-11,11"/>
    <encounters at="13,12-17,17"/>

    <!-- The puzzle. The row of the Index runs straight round, so that its width is easily counted. -->
    <actor is="stacks-volume" at="9,9" title="The Index" size="115">
      <script on="use">
        vars.read_index = true
        say("“MANKIND: six bays east of this desk, and nine bays south.”")
      </script>
    </actor>
    <sign at="8,7" side="north" puzzles="normal">To new staff: the Stacks are four bays round, either way. Strike out the fours before you walk. Five east is one east.</sign>
    <sign at="8,7" side="north" puzzles="hard">The Index was made before the House was bent, and has not been revised.</sign>
    <actor is="stacks-volume" at="21,15" title="The Volume of Wars">
      <script on="use" gives="cross-reference" solve="use">
        give_key("cross-reference")
        say("“MANKIND: not a party to any war. Not a party to anything. See instead five bays east of this desk, and six bays north.”")
      </script>
    </actor>
    <actor is="stacks-volume" at="3,3" title="The Volume of Livestock" puzzles="easy"
           text="“Geese, goats, hens, mankind, oxen.”"/>
    <actor is="stacks-volume" at="3,3" title="The Volume of Livestock" puzzles="normal hard">
      <script on="use" needs="cross-reference" opens="register-grille" solve="use">
        if has_key("cross-reference") then
          open_gate("register-grille")
          sound("rumble")
          say([[Geese, goats, hens. Then, between hens and oxen: “MANKIND. Held as surety. See the Register.”

            The ribbon that marks the page is a wire. Far off, a grille goes up.]])
        else
          say("Geese, goats, hens, for thousands of pages. Without a reference you would not know what to look for.")
        end
      </script>
    </actor>
    <gate at="9,23" side="south" name="register-grille" puzzles="normal hard"
          text="“The Register is shown only to readers who have followed the Index.”"/>

    <actor is="candle-clerk" at="10,8" title="Mr Tallow">
      <script on="use">
        if not vars.heard_of_oda then
          vars.heard_of_oda = true
          say("“Readers! Do stand back from the wick. Tallow, under-indexer. I was six feet tall when I began on the letter A.”")
          say([[“He forgot nothing, our employer, until she got in. Oda. She tied the two ends of the House together, and he
            has not found the front door since. She is still here, behind Things Forgotten. I have not the heart to catalogue her.”]])
        elseif vars.ending then
          say("“I have made a new heading, for things that were given back. It is a short one, but I have left room.”")
        elseif vars.read_counterfoil then
          say("“You have read it, then. I filed it myself. I did think at the time that somebody ought to tell you.”")
        elseif vars.rite_counting then
          say("“Somebody has run a thread round my entire collection. I find that I can remember being a bee. It is most distracting.”")
        else
          say("“Sixteen bays, and a volume in each. Begin with the Index. People will skip it, and it is so hurt.”")
        end
      </script>
    </actor>

    <!-- Widow Crake's pledge. -->
    <actor is="stacks-volume" at="21,9" title="The Volume of Sleep">
      <script on="use">
        if vars.crake_jar then
          say("Thousands of names, and thousands of jars. There is one clean ring in the dust.")
        elseif vars.crake_asked then
          vars.crake_jar = true
          say([[“CRAKE, widow. Lent: one night’s sleep. Pledged: one son, David, fallen in the last battle; all memory of.”

            On the shelf above is a small jar, still warm. You take it.]])
        else
          say("Thousands of names, all from the week after the last battle. Each has a small jar, and you would have to know whose you wanted.")
        end
      </script>
    </actor>

    <!-- The other volumes. -->
    <actor is="stacks-volume" at="15,3" title="The Volume of Crowns"
           text="“Lent to the last king: one victory, not delivered. Taken in exchange: the kingdom.”"/>
    <actor is="stacks-volume" at="21,3" title="The Volume of Names"
           text="Every name there ever was. All but the last page are ruled through in red."/>
    <actor is="stacks-volume" at="3,9" title="The Volume of Oaths"
           text="“Bought by the gross, from those who said that they would never.”"/>
    <actor is="stacks-volume" at="15,9" title="The Volume of Ships"
           text="“Lent: a fair wind. Taken: the harbour.” It goes on like that for nine hundred pages."/>
    <actor is="stacks-volume" at="3,15" title="The Volume of Lullabies"
           text="“Two thousand and six, all surrendered with the singer. No resale value.”"/>
    <actor is="stacks-volume" at="9,15" title="The Volume of Weddings"
           text="“Lent: the ring. Taken: the finger.” A clerk has drawn a small heart in the margin."/>
    <actor is="stacks-volume" at="3,21" title="The Volume of Years"
           text="“Lent to the old, out of the young.” The sums are very neat."/>
    <actor is="stacks-volume" at="9,21" title="The Volume of Sureties"
           text="“For the principal surety, see the Register, to the south. Readers must first have consulted the proper volumes.”"/>
    <actor is="stacks-volume" at="15,21" title="The Volume of Things Forgotten"
           text="The pages are blank. A green thread marks the place, and runs off under the door to the north."/>
    <actor is="stacks-volume" at="21,21" title="The Volume of Luck"
           text="“Three shelves on the left hand, and three on the right.” The rest is crossings-out."/>

    <!-- The rite. A walk that comes back to the shrine has gone round the House as often as it has crossed each edge,
         less the crossings back. -->
    <gate at="15,12" side="north" name="oda-bars" text="Beyond the bars sits a stone woman with a spindle. Her door is on the far side."/>
    <switch at="15,12" side="east" toggles="oda-bars"/>
    <sign at="14,14" side="west">What we would not forget, we tied: once about its waist, once over its head and under its heels, and home to the hand.</sign>
    <sign at="16,14" side="east" puzzles="easy normal">In a clerk’s writing: “North through the bars to Ships. East, right round to Ships again. Then north, and keep on.”</sign>
    <script at="23,0-23,23" side="east" on="enter">vars.thread_east = vars.thread_east and vars.thread_east + 1</script>
    <script at="0,0-0,23" side="west" on="enter">vars.thread_east = vars.thread_east and vars.thread_east - 1</script>
    <script at="0,23-23,23" side="south" on="enter">vars.thread_south = vars.thread_south and vars.thread_south + 1</script>
    <script at="0,0-23,0" side="north" on="enter">vars.thread_south = vars.thread_south and vars.thread_south - 1</script>
    <actor is="oda" at="15,15" title="Oda the Rememberer">
      <script on="use">
        local about, over = (vars.thread_east or 0) ~= 0, (vars.thread_south or 0) ~= 0
        if not vars.rite_counting and vars.oda_found and about and over then
          vars.rite_counting = true
          sound("rite")
          scene("The Rite of the Thread", [[You lay the end in her hand, and the whole House creaks like a parcel.

            “The others cannot bring themselves to say it. Somebody had to keep it. I remember who spoke first,
            and who wept, and that none of us said no. I do not ask you to forgive it. Only do not let it be said
            that it never happened.”

            She bites off a length, and ties it round your finger.]], "oda")
          give("odas-thread")
        elseif vars.ending == "burn" then
          say("The spindle is bare, and she is only stone. You will have to remember it yourselves.")
        elseif vars.rite_counting then
          say("“I have you now, every one. Whatever he does, you will have happened.”")
        elseif not vars.oda_found then
          vars.oda_found, vars.thread_east, vars.thread_south = true, 0, 0
          say("A green thread hangs from the stone spindle. You take the end, and it pays out behind you as you move.")
        else
          say(about and "The thread is tight about the House’s waist. It has not been over its head."
            or over and "The thread is tight over the House’s head. It has not been about its waist."
            or "The thread lies slack. It has not been round anything.")
        end
      </script>
    </actor>

    <!-- What guards the aisles. -->
    <fight at="21,13" name="war-ledgers" front="hungry-ledger hungry-ledger hungry-ledger" back="wax-notary" spoils="forge-ember"
           text="The histories of the war come down off their shelves."/>
    <fight at="0,3" name="stock-take" front="red-tape bailiff red-tape" back="auditor" spoils="moon-dew"
           text="“Livestock, loose in the aisle.”"/>
    <fight at="15,19" name="oda-gaolers" front="red-tape red-tape red-tape" back="flight-of-writs flight-of-writs"
           text="The door has been taped shut, and the tape objects."/>
    <fight at="3,17" name="lullaby-keepers" front="compound-interest angel-of-debt compound-interest" spoils="first-lamp"
           text="The angel is humming something that your mother knew."/>
    <actor is="chest" at="1,7" spoils="hartshorn hartshorn cordial"/>
    <actor is="chest" at="23,11" spoils="moon-dew" gold="450"/>
    <actor is="chest" at="19,1" spoils="old-almanac"/>
    <actor is="chest" at="1,23" spoils="hamper thunder-egg" gold="400"/>
    <actor is="pot" at="5,11"/>
    <actor is="pot" at="19,7"/>
    <actor is="pot" at="11,17"/>
    <actor is="crate" at="5,19" spoils="cordial"/>
    <trap at="20,21" damage="45" dungeon="hard" text="A shelf of bad luck comes down."/>
    <spinner at="15,7" dungeon="hard"/>

    <!-- Secrets: the fourth point of the crown, the sixth shelf of Luck, and a cradle behind the Lullabies. -->
    <sign at="13,1" side="north">A crown has a point at each corner.</sign>
    <actor is="chest" at="17,6" spoils="grove-feller" gold="800"/>
    <actor is="chest" at="23,23" spoils="red-quill"/>
    <sign at="1,17" side="west">“Silence.” Somebody is singing, very low, behind the wall on your left.</sign>
    <actor is="chest" at="0,18" spoils="annuity-ring"/>

    <!-- The Register, and the district's piece of the truth. -->
    <fight at="9,2" name="the-registrar" front="hungry-ledger angel-of-debt hungry-ledger" back="auditor wax-notary" spoils="gods-tear"
           text="“This volume is not for the goods to read.”"/>
    <script at="9,2" on="enter">
      if not vars.read_counterfoil then
        vars.read_counterfoil = true
        scene("The Register", [[The first entry in the first book is the counterfoil of a Bond.

          “Lent, to keep the borrowers from dying: one age of the world. Surety, to be forfeit on default:
          mankind, all of it, and its heirs.”

          You were always told that mankind left the Old Gods for Bal. Nobody left. You were handed over the counter.]], "the-bond")
        scene("Six Seals", [[Under it are six seals, and you know them all.

          A door. A well. A pair of antlers. A lamp. A hammer. A knot of thread.

          There is a seventh place, for the surety to make its mark. It is empty. Nobody asked.

          So that is why the gods spent the last of themselves, six years ago, to starve him. They were ashamed.]], "the-bond")
      end
    </script>
    <gate at="9,6" side="south" name="register-bars" text="The stairs are just there. The lever is on their side of the bars."/>
    <switch at="9,6" side="west" toggles="register-bars"/>
    <stairs at="D" map="The Seat of Bal" to="U" facing="north"/>
  </map>
</maps>
