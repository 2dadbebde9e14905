-- A party that comes straight here is of level 2, and would lose a fight that it cannot flee.
if vars.lesson_strength or is_open("inner-gate") or difficulty().combat == "story" then return end
for n = 1, party_size() do
  if member(n).level >= 3 then return end
end
vars.lesson_strength = true
say("Six hold the gate ahead, and there will be no running from them. You are not ready: come back at level 3.\n\nThe kennels and barracks, east of the statue, have practice and better gear. Put on what you find in camp (C).")
