local price = 10

local function wounds()
  local missing = 0
  for i = 1, party_size() do
    local one = member(i)
    missing = missing + one.max_hp - one.hp
  end
  return missing
end

local choice = ask(
  string.format("The bowl is dry. You have %d gold, and salves for %d.", gold(), item_count("salve")),
  "Offer " .. price .. " gold", "Offer a salve", "Leave")

if choice == 3 then
  return
elseif wounds() == 0 then
  say("The altar wants nothing of the unhurt.")
elseif choice == 1 and take_gold(price) or choice == 2 and take("salve") then
  heal(50)
  say("Warmth spreads from the stone.")
else
  say("You have none to give.")
end
