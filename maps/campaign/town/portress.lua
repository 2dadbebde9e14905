if not vars.portress_met then
  vars.portress_met, vars.ethra_heard = true, true
  say("“New boots. No, I can’t see; it’s no loss, down here. I oil the hinges.\n\nFive doors, and each opens only from its far side. Get there the long way once, and ever after it’s a step from home.”")
  say("“And six gods, in the walls. They don’t answer. Each had a rite, and we let them drop. If you should trip over one out there, pick it up.”")
  return
end

local rites = 0
for _, rite in ipairs({ "gaol", "cisterns", "thornwood", "salt", "mint", "counting" }) do
  if vars["rite_" .. rite] then rites = rites + 1 end
end

local news = {
  "“Nothing for you here yet. Your road is the other stairs, through the Gaol.”",
  "“That’s the first, on the far left. Forty years I oiled it, and it squeaked.”",
  "“Two. Somebody has let leaves in.”",
  "“Three. That one has no light behind it. I felt quite at home.”",
  "“Four, and the handle’s hot. Use your sleeve.”",
  "“All five. I never liked the last. It breathes in.”",
  ["return"] = "“They’re all talking at once. I had forgotten that they bicker.”",
  burn = "“Only doors, now. Good doors, though.”",
  sign = "“I know your step. It has got heavier.”",
  covenant = "“They open both ways. All of them. I hardly know what I’m for.”",
}
local woken = ""
if rites == 6 and not vars.ending then
  woken = "\n\n“And all six are awake. With all six listening, a person could say something new.”"
elseif rites > 0 and not vars.ending then
  woken = "\n\n“I can hear " .. ({ "one", "two", "three", "four", "five" })[rites] .. " of the six breathing. Go and say a word.”"
end
say(news[vars.town_news or 1] .. woken)
