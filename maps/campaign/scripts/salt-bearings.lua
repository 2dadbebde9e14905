-- What a party senses in the dark of the Salt Deeps. It has no compass there, so bearings are told by hand.
local KNOCKING, DRAUGHT, COOL = "Knocking", "A draught", "Cool dark"
local SENSES = {
  ["The Lamp Room"] = {
    ["1,11"] = {"A smell of straw", "north"}, ["1,10"] = {"A smell of straw", "east"},
    ["2,10"] = {"A smell of straw", "north"},
  },
  ["The Unlit Galleries"] = {
    ["1,2"] = {KNOCKING, "west"}, ["0,2"] = {KNOCKING, "south"}, ["0,4"] = {KNOCKING, "south"},
    ["4,18"] = {KNOCKING, "west"}, ["3,18"] = {KNOCKING, "north"}, ["3,16"] = {KNOCKING, "west"},
    ["1,16"] = {KNOCKING, "north"},
    ["17,4"] = {KNOCKING, "north", DRAUGHT, "south"},
  },
  ["The White Throat"] = {
    ["12,24"] = {COOL, "west"}, ["11,24"] = {COOL, "west"}, ["10,24"] = {COOL, "north"},
    ["10,23"] = {COOL, "north"}, ["10,22"] = {COOL, "east"}, ["11,22"] = {COOL, "east"},
    ["12,22"] = {COOL, "east"}, ["13,22"] = {COOL, "east"}, ["14,22"] = {COOL, "north"},
    ["14,21"] = {COOL, "north"}, ["14,20"] = {COOL, "west"}, ["13,20"] = {COOL, "west"},
    ["12,20"] = {COOL, "north"}, ["12,19"] = {COOL, "north"},
    ["21,19"] = {DRAUGHT, "east"}, ["3,3"] = {DRAUGHT, "north"},
  },
}
local QUARTERS = {north = 0, east = 1, south = 2, west = 3}
local HANDS = {"ahead", "to your right", "behind you", "to your left"}

local party = place()
local sensed = SENSES[party.map][party.at] or {}
local words = {}
for i = 1, #sensed, 2 do
  local turns = (QUARTERS[sensed[i + 1]] - QUARTERS[party.facing]) % 4
  table.insert(words, sensed[i] .. ", " .. HANDS[turns + 1] .. ".")
end
if sensed[1] == KNOCKING then sound("creak") end
if #words > 0 then tell(table.concat(words, " ")) end
