-- She takes one report for each district that the party has come through or into, in order.
local reports = {
  { needs = "district-2", gift = "cordial", things = { "Doors", "Dead men, queueing", "Stairs. More stairs" } },
  { needs = "district-3", gift = "moon-dew", things = { "Water, more than a bucket", "A boat", "Things with claws" } },
  { needs = "district-4", gift = "forge-ember", things = { "Trees with leaves on", "A sky with no edge", "Thorns" } },
  { needs = "district-5", gift = "thunder-egg", things = { "Salt", "The dark", "Where everybody went" } },
  { needs = "district-6", gift = "long-list", things = { "Fire that works", "Money", "The way back" } },
}

if not vars.slate_reports then
  vars.slate_reports, vars.slate_list = 0, "Bal. Soldiers. Weather."
  say("“Feet. Thank you. I am Dame Hesper, I taught every one of you, and I remember which one ate the chalk.\n\nI have been teaching geography for twenty years from a list of three things. Whenever you reach somewhere new, you will come and report.”")
end

local report = reports[vars.slate_reports + 1]
if report and has_key(report.needs) then
  local thing = report.things[ask("“You have been somewhere. Stand up straight. What shall I put?”", table.unpack(report.things))]
  vars.slate_reports = vars.slate_reports + 1
  vars.slate_list = vars.slate_list .. " " .. thing .. "."
  vars.slate_full = vars.slate_reports == #reports or nil
  say("The chalk squeaks. “Things that are outside. " .. vars.slate_list .. "”\n\n" ..
      (vars.slate_full and "“The slate is full. The children have made you a copy. You are to bring it back.”"
        or "“Adequate. Take this; I confiscated it before you were born.”"))
  give(report.gift)
  return
end

if vars.rite_counting and not vars.hesper_on_rite then
  vars.hesper_on_rite = true
  say("“I woke knowing the name of every child I ever taught, and their mothers’. I have been calling the register all morning.”")
  return
end

local news = {
  "“Bal. Soldiers. Weather. It makes for a short examination. Come back when you are through the Gaol.”",
  "“The infants ask what the soldiers were waiting for. I said that we shall do wages next term.”",
  "“A flood that means something is called a metaphor. I do not approve of their being real.”",
  "“One counts what one is afraid of losing. I count the children twice a day.”",
  "“I shall not teach them that. Not until they are nine.”",
  "“Read whatever he puts in front of you. All of it. Including the back.”",
  ["return"] = "“Scripture is on the timetable again. So is arithmetic. I teach them together.”",
  burn = "“They asked who made the world, and I said that it was their turn.”",
  sign = "“I taught you to write your names,” she says. “I have been thinking about that.”",
  covenant = "“Two spelling mistakes, and the best thing that any pupil of mine has written.”",
}
say(news[vars.town_news or 1])
