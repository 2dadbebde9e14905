-- Each room of the Reckoning is two cells square, and charges once as the party comes in.
local rooms = {
  { "Water", 1, "East, the priest." },
  { "The priest", 5, "East, the wicket." },
  { "The wicket is north", 0, "" },
  { "A bed", 2, "North, water." },
  { "A candle", 3, "North, the priest. West, a bed." },
  { "Straw", 7, "North, the wicket. West, a candle." },
  { "Your allowance", 0, "North, a bed. East, irons." },
  { "Irons", 4, "North, a candle. East, bread." },
  { "Bread", 6, "North, straw." },
}
local first, allowance = 7, 15
local at = place()
local number = (at.y - 9) // 2 * 3 + (at.x - 16) // 2 + 1
if is_open("reckoning-wicket") or number == vars.reckoning_room then return end

local name, price, doors = table.unpack(rooms[number])
local left = (number ~= first and vars.reckoning_pence or allowance) - price
vars.reckoning_room, vars.reckoning_pence = number, left
if price > 0 then
  sound("coins")
  name = name .. ", " .. price .. "d"
end
tell(name .. ". " .. (left < 0 and "You owe " .. -left or "You have " .. left) .. "d. " .. doors)
