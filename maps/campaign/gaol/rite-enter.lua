vars.ethra_door_found = true
if vars.rite_gaol then return end

local behind = { north = "south", south = "north", east = "west", west = "east" }
local knocked_facing = vars.ethra_asks
vars.ethra_asks = nil
if not knocked_facing then
  tell("You go through a door that leads nowhere, and arrive there.")
  return
elseif place().facing ~= behind[knocked_facing] and difficulty().puzzles ~= "easy" then
  tell("“Not with your back to your friends,” says the voice, and the bolt goes home.")
  return
end

vars.rite_gaol = true
sound("rite")
scene("Ethra of the Door", "For one step you are in a kitchen, and it is every kitchen that you were ever called in to. A very tired woman is leaning on the door to keep it shut.", "ethra")
scene("Ethra of the Door", "“Manners. I had forgotten what they were like.\n\nYes, it was I. It took all that I had left, and it shut in some who deserved better. No, do not thank me. When you know more, you will be glad that you did not.”", "ethra")
give("ethras-latch")
heal(999)
tell("So it was she who turned the doors. Her latch is a charm, with an evocation of its own.")
