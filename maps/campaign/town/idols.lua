-- By the cell of its niche. A god gives its gift once, the first time that it answers.
local gods = {
  ["0,5"] = { rite = "gaol", gift = "homing-chalk",
              asleep = "Ethra of the Door. The stone is cold. Her rite was lost in the Gaol.",
              awake = "“Go out as often as you like. I only ever cared about the coming back.”" },
  ["0,3"] = { rite = "cisterns", gift = "moon-dew",
              asleep = "Murran of the Wells. The bowl is dry. The rite was lost in the Cisterns.",
              awake = "“Everything comes down to me in the end. I have been trying to send some of it back.”" },
  ["0,1"] = { rite = "thornwood", gift = "hamper",
              asleep = "Corrach the Antlered. Dust lies on the tines. The rite was lost in the Thornwood.",
              awake = "“Walls. How do you bear it? Go and stand in the rain for me.”" },
  ["8,1"] = { rite = "salt", gift = "moon-dew",
              asleep = "Ysk the Lamp-bearer. The wick is black. Her rite was lost in the Salt Deeps.",
              awake = "“It is a small light. But I find that I can see all of you by it.”" },
  ["8,3"] = { rite = "mint", gift = "forge-ember",
              asleep = "Gavra the Smith. The hammer has rusted. The rite was lost in the Mint.",
              awake = "“Bad work can be melted down. It is the only good thing about it.”" },
  ["8,5"] = { rite = "counting", gift = "gods-tear",
              asleep = "Oda the Rememberer. Nobody recalls what the knot was for. The rite was lost in the Counting House.",
              awake = "“I remember all of it. Whatever you choose, I shall remember that too.”" },
}
local god = gods[actor(me()).at]

if vars.ending == "burn" then
  say("It is a stone, rather well carved.")
elseif not vars["rite_" .. god.rite] then
  say(god.asleep)
else
  sound("whisper")
  say(vars.ending == "sign" and "The god is awake, and is keeping very still." or god.awake)
  if not vars["idol_gift_" .. god.rite] then
    vars["idol_gift_" .. god.rite] = true
    give(god.gift)
    tell("It was lying at the foot of the niche.")
  end
end
