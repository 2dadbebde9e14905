-- Counts how much of the round has been rung: Candle, Hound, Key. The Crow's bell ends it, and has its own script.
local round = { "17,14", "13,16", "17,16" }
local bell = actor(me()).at
local rung = vars.watch_bells or 0
if bell == round[rung + 1] then
  vars.watch_bells = rung + 1
else
  vars.watch_bells = bell == round[1] and 1 or nil
end
sound("bell")
tell("The bell rings down the barracks.")
