<!-- The nine classes. <first> and <last> are the stats at levels 1 and 30, and <meter> is what fills the
     evocation meter, in hundredths of a diamond. What a subclass should share is a passive ability, not a stat. -->
<rules>
  <class name="blade" colour="#6a2a26" portrait="red-hair" row="front"
         gear="sword axe dagger spear shield mail leather" kit="iron-sword jerkin"
         text="Kills things, and gets better at it as they fall.">
    <first hp="40" mp="6" might="12" wits="5" faith="5" speed="10" armour="3" ward="3"/>
    <last hp="330" mp="36" might="80" wits="32" faith="32" speed="38" armour="24" ward="22"/>
    <meter kill="50" hit="35"/>
    <talents might="3" speed="2"/>
    <learn level="1" ability="cleave"/>
    <learn level="1" ability="lunge"/>
    <learn level="3" ability="finish"/>
    <learn level="5" ability="swordplay"/>
    <learn level="7" ability="see-red"/>
    <learn level="9" ability="twin-cut"/>
    <learn level="12" ability="butchers-eye"/>
    <learn level="15" ability="disarming-cut"/>
    <learn level="18" ability="high-tide"/>
    <learn level="22" ability="red-thirst"/>
    <learn level="26" ability="against-the-odds"/>
    <learn level="30" ability="sword-dance"/>
  </class>

  <class name="sentinel" colour="#34465c" portrait="nasal-helm" row="front"
         gear="sword axe mace spear shield mail leather" kit="cudgel round-shield rusted-mail"
         text="Takes the blows that were meant for others, and turns them to account.">
    <first hp="46" mp="6" might="10" wits="4" faith="7" speed="6" armour="4" ward="3" taunt="50"/>
    <last hp="400" mp="34" might="64" wits="26" faith="44" speed="24" armour="36" ward="26" taunt="50"/>
    <meter struck="40" guard="60"/>
    <talents hp="3" might="2"/>
    <learn level="1" ability="interpose"/>
    <learn level="1" ability="bash"/>
    <learn level="3" ability="challenge"/>
    <learn level="5" ability="born-in-harness"/>
    <learn level="7" ability="hold-the-line"/>
    <learn level="9" ability="weight-of-iron"/>
    <learn level="12" ability="second-wind"/>
    <learn level="15" ability="bodyguard"/>
    <learn level="18" ability="grudge"/>
    <learn level="22" ability="unshakeable"/>
    <learn level="26" ability="rampart"/>
    <learn level="30" ability="last-stand"/>
  </class>

  <class name="cutpurse" colour="#2c4a34" portrait="green-hood" row="front"
         gear="dagger sword bow leather" kit="dirk jerkin"
         text="Finds hidden doors, spoils traps, robs monsters and fights dirty.">
    <first hp="33" mp="6" might="10" wits="7" faith="4" speed="13" armour="2" ward="3" dodge="20"/>
    <last hp="265" mp="38" might="66" wits="46" faith="26" speed="52" armour="18" ward="26" dodge="20"/>
    <meter dodge="100" afflict="60" critical="60" hit="10"/>
    <talents speed="3" might="2"/>
    <learn level="1" ability="keen-eye"/>
    <learn level="1" ability="pilfer"/>
    <learn level="1" ability="grit-in-the-eyes"/>
    <learn level="3" ability="nightshade"/>
    <learn level="5" ability="slip-away"/>
    <learn level="7" ability="soft-tread"/>
    <learn level="9" ability="twist-the-knife"/>
    <learn level="12" ability="back-door"/>
    <learn level="14" ability="magpie"/>
    <learn level="17" ability="caltrops"/>
    <learn level="20" ability="cat-and-mouse"/>
    <learn level="25" ability="nine-lives"/>
    <learn level="30" ability="cut-throat"/>
  </class>

  <class name="marksman" colour="#55502a" portrait="wide-hat" row="back"
         gear="bow dagger spear leather" kit="short-bow jerkin"
         text="Picks off any foe from the back row, and sets up the others’ blows.">
    <first hp="30" mp="6" might="11" wits="6" faith="5" speed="11" armour="2" ward="3" critical="15"/>
    <last hp="245" mp="38" might="74" wits="38" faith="30" speed="46" armour="16" ward="24" critical="15"/>
    <meter critical="100" kill="25" hit="10"/>
    <talents might="3" speed="2"/>
    <learn level="1" ability="aimed-shot"/>
    <learn level="1" ability="hunters-mark"/>
    <learn level="3" ability="volley"/>
    <learn level="5" ability="lookout"/>
    <learn level="7" ability="pinning-shot"/>
    <learn level="9" ability="pitch-pot"/>
    <learn level="12" ability="long-arm"/>
    <learn level="15" ability="snap-shot"/>
    <learn level="18" ability="cover-tracks"/>
    <learn level="20" ability="hawks-eye"/>
    <learn level="25" ability="broadheads"/>
    <learn level="30" ability="heartseeker"/>
  </class>

  <class name="wizard" colour="#40305a" portrait="greybeard" row="back"
         gear="staff wand dagger tome robe" kit="charred-staff sackcloth-robe"
         text="Ends a fight with the right element, a few times between one bed and the next.">
    <first hp="24" mp="14" might="5" wits="13" faith="6" speed="8" armour="1" ward="5"/>
    <last hp="195" mp="78" might="30" wits="88" faith="38" speed="34" armour="10" ward="40"/>
    <meter weakness="80" spell="20" turn="10"/>
    <talents wits="3" mp="2"/>
    <learn level="1" ability="flame"/>
    <learn level="1" ability="rime"/>
    <learn level="2" ability="scrutinise"/>
    <learn level="3" ability="forked-lightning"/>
    <learn level="5" ability="slumber"/>
    <learn level="7" ability="gather"/>
    <learn level="9" ability="frugal"/>
    <learn level="12" ability="firestorm"/>
    <learn level="14" ability="looking-glass"/>
    <learn level="17" ability="homeward"/>
    <learn level="20" ability="unravel"/>
    <learn level="25" ability="deep-winter"/>
    <learn level="30" ability="falling-star"/>
  </class>

  <class name="priest" colour="#6a6048" portrait="white-veil" row="back"
         gear="relic mace staff shield tome robe" kit="prayer-beads sackcloth-robe"
         text="Heals, raises the fallen and cows the dead. Seldom evokes.">
    <first hp="28" mp="14" might="7" wits="6" faith="13" speed="7" armour="2" ward="5"/>
    <last hp="235" mp="76" might="44" wits="38" faith="86" speed="30" armour="16" ward="44"/>
    <meter heal="40" ally-hurt="3"/>
    <talents faith="3" mp="2"/>
    <learn level="1" ability="mend"/>
    <learn level="1" ability="rebuke"/>
    <learn level="2" ability="cleanse"/>
    <learn level="4" ability="aegis"/>
    <learn level="6" ability="litany"/>
    <learn level="8" ability="raise"/>
    <learn level="10" ability="kind-hands"/>
    <learn level="13" ability="hush"/>
    <learn level="16" ability="vigil"/>
    <learn level="19" ability="reprieve"/>
    <learn level="22" ability="daybreak"/>
    <learn level="26" ability="martyrs-gift"/>
    <learn level="30" ability="great-waking"/>
  </class>

  <class name="skald" colour="#27505a" portrait="feather-cap" row="back"
         gear="sword spear bow wand tome leather robe" kit="short-bow jerkin"
         text="Makes five others fight like ten, and is stirred by doing so.">
    <first hp="32" mp="9" might="8" wits="9" faith="10" speed="12" armour="2" ward="4"/>
    <last hp="260" mp="56" might="54" wits="58" faith="64" speed="48" armour="18" ward="32"/>
    <meter boon="70" turn="15"/>
    <talents faith="2" mp="2" speed="1"/>
    <learn level="1" ability="war-song"/>
    <learn level="1" ability="hearten"/>
    <learn level="3" ability="mock"/>
    <learn level="5" ability="hearth-song"/>
    <learn level="7" ability="quickstep"/>
    <learn level="9" ability="lay-of-the-smith"/>
    <learn level="12" ability="road-wise"/>
    <learn level="15" ability="dirge"/>
    <learn level="18" ability="refrain"/>
    <learn level="21" ability="shattering-note"/>
    <learn level="25" ability="roll-of-the-dead"/>
    <learn level="30" ability="saga"/>
  </class>

  <class name="evoker" colour="#70481e" portrait="gold-hoops" row="back"
         gear="sword dagger spear staff wand relic shield tome leather robe" kit="ash-spear jerkin"
         text="Evokes more often than anyone, with almost anything. Its gear decides its part.">
    <first hp="28" mp="7" might="9" wits="10" faith="8" speed="9" armour="2" ward="4"/>
    <last hp="225" mp="46" might="60" wits="66" faith="54" speed="40" armour="14" ward="32"/>
    <meter turn="65"/>
    <talents might="3" wits="2"/>
    <learn level="1" ability="kindle"/>
    <learn level="1" ability="spark"/>
    <learn level="2" ability="listener"/>
    <learn level="4" ability="pass-the-flame"/>
    <learn level="6" ability="banked-fire"/>
    <learn level="8" ability="glass-skin"/>
    <learn level="11" ability="old-acquaintance"/>
    <learn level="14" ability="snuff"/>
    <learn level="17" ability="attune"/>
    <learn level="20" ability="two-minds"/>
    <learn level="25" ability="chorus-of-steel"/>
    <learn level="30" ability="wildfire"/>
  </class>

  <class name="vessel" colour="#52243e" portrait="antlers" row="front"
         gear="axe mace spear staff relic shield leather robe" kit="hatchet jerkin"
         text="Evokes seldom and terribly. The god in it wakes to the others’ pain and prayers.">
    <first hp="38" mp="6" might="10" wits="8" faith="10" speed="6" armour="2" ward="5"/>
    <last hp="315" mp="42" might="66" wits="54" faith="68" speed="26" armour="18" ward="38"/>
    <meter ally-evokes="35" ally-hurt="12"/>
    <talents might="3" hp="2"/>
    <learn level="1" ability="god-ridden"/>
    <learn level="1" ability="blood-offering"/>
    <learn level="1" ability="ill-omen"/>
    <learn level="3" ability="trance"/>
    <learn level="5" ability="take-the-wound"/>
    <learn level="8" ability="taboo"/>
    <learn level="10" ability="dread-voice"/>
    <learn level="13" ability="tithe"/>
    <learn level="16" ability="anoint"/>
    <learn level="19" ability="stigmata"/>
    <learn level="24" ability="hollowed"/>
    <learn level="30" ability="theophany"/>
  </class>
</rules>
