if other() == "party" and not vars.lesson_rows then
  vars.lesson_rows = true
  say("The watch ahead will be harder. Fighting fills each member’s diamonds: when Evoke lights up in battle, use it. It costs no MP, and what it does depends on the weapon.")
  tell("The three on the left stand in front and take the blows. Those behind need spells, or reach.")
end
