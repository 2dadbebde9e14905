if not vars.penn_met then
  vars.penn_met = true
  say("“Can’t stop. I’m only off it to change feet. Aldous Penn, fourpence. A thousand turns is a farthing, less my keep.\n\nThe keep’s moss, mostly. I put it down at a penny, to be fair to them.”")
end

if not vars.penn_page then
  local asked = ask("“Was there something?”", "Come home. The guards are dead.", "How do we get out of here?", "Nothing.")
  if asked == 1 then
    say("“And have it hanging over Marta? No. Show me my page, ruled off, and I’ll go. Old pages go in the Hole, behind the bailiff’s office.”")
  elseif asked == 2 and has_key("bailiff’s") then
    say("“That’s his key! East, then, to the Reckoning. They give you fifteen pence, and you must come out with none. I always had the bread.”")
  elseif asked == 2 then
    say("“By the Reckoning, on the east side, and the bailiff has the key. West for him. Take whichever door gets you deeper in debt.”")
  end
  return
end

local told = ask("“That’s my page. I can’t look. What does it say?”",
                 "It was paid six years ago.", "It says: one more turn.", "Not yet.")
if told == 3 then return end
if told == 1 then
  vars.penn_freed = "truth"
  say("He sits down on the step.\n\n“She paid it. She’d have had to sell the bed. And I’ve been down here, being honest.” He levers up a cobble. “The bailiff’s float. I never touched it. Have the lot.”")
  give_gold(150)
else
  vars.penn_freed = "lie"
  sound("creak")
  say("He climbs in, and treads it round once, with his chin up.\n\n“There. Never owed a soul. You tell them Aldous Penn worked it off.” He steps out of his clogs, and leaves them to you.")
  give("treadwheel-clogs")
end
remove(me())
