-- The rite's progress is kept for rite-wait.lua and rite-enter.lua. Easy puzzles ask only for a knock.
vars.ethra_door_found = true
local at = place()
if vars.ending == "burn" then
  tell("Nobody is in.")
elseif vars.rite_gaol then
  tell("It is on the latch, for you.")
elseif at.at == actor(me()).at then
  tell("One knocks from outside.")
elseif difficulty().puzzles == "easy" then
  vars.ethra_asks = at.facing
  tell("Somebody on the other side says, “Come in.”")
else
  local is_next = vars.ethra_knocked == turn() - 1
  vars.ethra_knocks = is_next and vars.ethra_knocks + 1 or 1
  vars.ethra_knocked, vars.ethra_step, vars.ethra_asks = turn(), at.at, nil
  vars.ethra_facing = at.facing
  sound("lever")
  tell(({ "You knock once.", "Twice.", "Three times. Far away, a chair is pushed back." })[vars.ethra_knocks]
       or "That is hammering. Whoever was coming sits down again.")
end
