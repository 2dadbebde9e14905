if other() == "party" and not vars.lesson_rows then
  vars.lesson_rows = true
  say("The watch ahead will be harder. Fighting fills each member’s diamonds: when Evoke lights up in battle, use it. It costs no MP, and what it does depends on the weapon.")
  tell("The three cards on the left are your front row, and take the blows. The back row needs spells, or reach.")
end
