-- The veil before each throne of the Seat of Bal.
if is_open("seat-audit") then return end

local PROMISES, LEAVE = 5, 7
local answer = ask("“Bal sees only his creditors, and the books show none. If the books are false, name the account.”",
  "Cities", "Armies", "Gods", "Souls", "Promises", "Years", "Step away")
if answer == PROMISES then
  open_gate("seat-audit")
  sound("chime")
  say("“One promise, of riches, to mankind. Never paid.” The veil sighs. “Then he owes you. Go in.”")
elseif answer ~= LEAVE then
  hurt(80)
  say("“That account agrees. There is a fee for a frivolous complaint.”")
end
