if not vars.dunnock_met then
  vars.dunnock_met = true
  say("“Back of the queue’s here, friend. No, I shan’t fight you. I’d lose my place.\n\nDunnock, corporal. Two hundred and ninety-ninth. It’s not moved much lately.”")
end

if vars.dunnock_paid then
  say("“Paid, me.”")
elseif vars.coin_for_dunnock then
  vars.dunnock_paid = true
  say("“For me? Out of turn?” He closes his hand on Bal’s coin. “I’ll stop on a bit, so that the lads can have a look at it.”")
elseif has_key("district-3") then
  say("“Sunk? All of it?” He thinks for a long time. “They’ll be sending another, then.”")
elseif is_open("last-door") then
  say("“Felt a draught just now. That’ll be the door. That’ll be the pay.” He stands a little straighter.")
else
  local asked = ask("“Ask what you like, only don’t push.”", "What happened here?", "How do we get back?", "How do we get on?", "Nothing.")
  if asked == 1 then
    say("“Doors turned, one night. The outside one stuck fast, and nothing’s come in since. Not a letter. Well, we’d been told to fall in for pay, and nobody’s told us to fall out.\n\nThe lads say it’s the old woman in the hall upstairs. She’d been smiling.”")
  elseif asked == 2 then
    say("“West, through the mess, then south. Cook’s slop door lets you out by the stairs. But I can’t keep your place.”")
  elseif asked == 3 and is_open("lock-grille") then
    say("“Through the Lock, and then there’s the Turnkey. When that great ring goes up, get behind your shields or knock him off his stroke. And he never liked thunder.”")
  elseif asked == 3 then
    say("“North, if the grille were up. Lever’s in the key store: east, then north of the forge. Mind the padlocks. They bite, and then they shut.”")
  end
end
