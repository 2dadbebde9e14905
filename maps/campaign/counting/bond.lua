-- The final choice and its four endings. What each god does in them depends on whether its rite was recovered.
local GODS = {
  {name = "Ethra", district = "the Gaol", heard = vars.rite_gaol,
   gift = "Ethra takes the bar off the gate.", keepsake = "knock three times at their own doors",
   term = "Ethra: that no door be shut on us from outside."},
  {name = "Murran", district = "the Cisterns", heard = vars.rite_cisterns,
   gift = "Murran sweetens the wells.", keepsake = "pour back the first cup",
   term = "Murran: that the water be free."},
  {name = "Corrach", district = "the Thornwood", heard = vars.rite_thornwood,
   gift = "Corrach draws the thorns back from the road.", keepsake = "turn their backs to a wood",
   term = "Corrach: that nobody be kept as cattle."},
  {name = "Ysk", district = "the Salt Deeps", heard = vars.rite_salt,
   gift = "Ysk lights a star for each of the dead.", keepsake = "put out the door lamp last",
   term = "Ysk: that nothing be done to us in the dark."},
  {name = "Gavra", district = "the Mint", heard = vars.rite_mint,
   gift = "Gavra beats the coin into ploughs.", keepsake = "stop at three on the anvil",
   term = "Gavra: that no prayer be sold on."},
  {name = "Oda", district = "the Stacks", heard = vars.rite_counting,
   gift = "Oda tells everyone what was done, and by whom.", keepsake = "tie a thread round a finger",
   term = "Oda: that this be read aloud each year."},
}

-- One field of each god whose rite is held, or of each whose rite is not.
local function of_gods(field, heard)
  local found = {}
  for _, god in ipairs(GODS) do
    if (god.heard or false) == heard then table.insert(found, god[field]) end
  end
  return found
end

local function listed(words)
  if #words == 1 then return words[1] end
  return table.concat(words, ", ", 1, #words - 1) .. " and " .. words[#words]
end

local heard, unheard = of_gods("name", true), of_gods("name", false)

-- Each ending leaves the House after its first scene, so that the rest is told under the sky.
local function go_home()
  send("The Open Gate", "A")
end

local function give_back()
  scene("The Bond Returned", [[You carry it up through the House, and lay it on the ground under the sky.

    For a while nothing happens. Then six thin shapes are standing round it, like people at a grave. They had not
    thought that you would trust them twice.]], "the-bond")
  go_home()
  scene("What the Gods Did", #heard == 0
    and "You learned none of their rites, and they have no strength to do anything but stand there. Still, they stay."
    or table.concat(of_gods("gift", true), " "), "oda")
  scene("Their People Again", (#unheard == 0 and "All six are fed, and remembered, and very gentle. "
    or "Nobody knows how to pray to " .. listed(unheard) .. ", and by spring that shows. ") .. [[The harvests are good.
    Children are born outside the wall.

    The Bond is kept somewhere safe. The gods have promised never to borrow on it again, and they mean it, as they did before.]], "well")
end

-- Rites that were half done are undone, and the journal is told of what can no longer be.
local function note_losses()
  vars.ethra_asks, vars.murran_circled, vars.mint_blows, vars.thread_east, vars.thread_south = nil
  vars.lost_gaol, vars.lost_cisterns = not vars.rite_gaol, not vars.rite_cisterns
  vars.lost_thornwood, vars.lost_salt = not vars.rite_thornwood, not vars.rite_salt
  vars.lost_mint, vars.lost_counting = not vars.rite_mint, not vars.rite_counting
  vars.lost_crake = vars.crake_asked and not vars.crake_remembers and not vars.crake_spared
end

local function burn()
  scene("The Bond Burnt", [[It takes from one candle, like any paper. The six seals run together and drip on the floor.

    All through the House the ledgers go blank. In the Queue, somebody says “Oh,” and then there is no Queue.]], "the-bond")
  go_home()
  scene("The Gods Go Out", "The age that they borrowed burns with it. " .. (#heard == 0
    and "They go as strangers. You feel it only as a change in the weather."
    or "You feel " .. listed(heard) .. " go, like a hand lifted from your shoulder. There is no reproach in it."), "graves")
  scene("Nobody’s", [[Nobody owns mankind, and nobody is looking after it. The first winter kills thirty. The second kills nine.

    ]] .. (#heard == 0 and "The temple makes a good barn."
    or "People still " .. listed(of_gods("keepsake", true)) .. ". They could not tell you why."), "dead-tree")
  note_losses()
end

local function sign()
  scene("The Bond Signed", "There is a line for the holder, and the pen is to hand. " .. member(1).name .. [[ signs first.

    The chair is not too big after all. It is only sensible: somebody must hold the paper, and who would be kinder?]], "the-bond")
  go_home()
  scene("The Debtors", #heard == 0 and "Six gods come to ask for time to pay. You never knew them, which makes it easy."
    or "Six gods come to ask for time to pay. You give " .. listed(heard) .. [[ a better rate, for old times’ sake,
    and are hurt not to be thanked.]], "oda")
  scene("The Count", [[You open the gate, and mend the roofs, and lend seed corn at almost nothing. Cad Anam has never been so safe.

    It is natural to want to know how they are all getting on. You send the sergeant round, about once a year, to count them.]], "idol-of-bal")
end

local function write_anew()
  scene("The Bond Rewritten", [[You turn it over. The back is blank, and you know six rites.

    You do them one after another, on the floor of the Counting House, and at each a god comes in and stands
    against the wall. Then you tell them to sit down, because there are going to be terms.]], "the-bond")
  go_home()
  scene("The Terms", "Each is bound to one.\n\n" .. table.concat(of_gods("term", true), " ") .. [[


    And mankind, for its part: to set six more places at the table, so that no god need ever borrow.]], "oda")
  scene("The Seventh Seal", [[You will not sign for the others. You carry it home, and it lies in the square for nine days while
    everybody argues. Then every thumb goes into the wax. There are more than nine hundred and twelve: Bal never counted Wren.

    ]] .. table.concat(of_gods("gift", true), " "), "well")
  scene("The Count", [[Once a year the gods come to Cad Anam, and stand in a row, and the smallest child who can
    do it counts them.

    So far there have always been six.]], "child")
end

local ENDINGS = {
  {name = "return", play = give_back, warning = "Mankind will belong to the Old Gods again, who pawned it once and were sorry."},
  {name = "burn", play = burn, warning = "Mankind will belong to nobody. The Old Gods live on what it lent them, and will not outlast it."},
  {name = "sign", play = sign, warning = "Mankind will belong to you, and so will the debts of the gods."},
  {name = "covenant", play = write_anew, warning = "Gods and mankind will each be bound to the other, and each be able to call it in."},
}

local function choose_ending()
  local ending = ENDINGS[ask([[One sheet, with six seals, worn soft with handling. Whoever holds it holds mankind.

    You have recovered ]] .. ({"none", "one", "two", "three", "four", "five", "all"})[#heard + 1] .. " of the six rites.",
    "Give it back to the Old Gods", "Burn it", "Sign it, and take his chair", "Write it anew, binding both ways", "Step back")]
  if not ending then
    tell("It will keep. The private stair leads home, and back again.")
  elseif ending.name == "covenant" and #unheard > 0 then
    say("All six must come to the table, and you cannot call " .. listed(unheard) .. ". Look in " ..
      listed(of_gods("district", false)) .. ". The Bond will keep, and the private stair leads home.")
  elseif ask(ending.warning .. " It cannot be undone.", "Think again", "Do it") == 2 then
    return ending
  end
end

if vars.ending then
  if ask("The account is closed.", "Go home", "Stay") == 1 then go_home() end
  return
end
local ending = choose_ending()
if ending then
  sound("rite")
  ending.play()
  -- Only those who sign it leave it in the House.
  if ending.name ~= "sign" then remove("bond") end
  vars.ending = ending.name
end
