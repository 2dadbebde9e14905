vars.ethra_heard = true
if not vars.hermit_met then
  vars.hermit_met = true
  say("“Shut the door, you’re letting the quiet out. Osk. I got thirty years for wiping my feet at a shrine.\n\nI could go home, yes. But bread comes down that grating every day, and nobody up there ever gave me so much.”")
end

if vars.rite_gaol then
  say("“You’ve been in. I can see it on you.” He wipes his eyes. “Was she keeping well? No. No, I suppose not.”")
elseif vars.bread_settled == "truth" and not vars.hermit_told then
  vars.hermit_told = true
  say("“There was a note in the crust today. ‘From Jory. You might have said.’ And cheese!”")
else
  local asked = ask("“Well?”", "Who is the statue in the hall?", "What is ahead?", "Could you see to our wounds?", "Nothing.")
  if asked == 1 then
    say("“Ethra of the Door. Her own door is on the floor below. Any child can tell you how to knock, but they all leave out the hard part.\n\nWhen you have knocked, you wait. You do nothing at all, until you are asked.” (Keys, at the lower right, shows how to let a turn pass.)")
  elseif asked == 2 then
    say("“Candle-men, north and then west. They mend the others, so put them out first.\n\nAnd count your steps round the pillar outside. It is a great deal of pillar for so little roof.”")
  elseif asked == 3 and vars.hermit_salve then
    say("“That was all my moss. Try the inn.”")
  elseif asked == 3 then
    vars.hermit_salve = true
    heal(999)
    say("He packs them with something green. It works, and you do not ask.")
  end
end
