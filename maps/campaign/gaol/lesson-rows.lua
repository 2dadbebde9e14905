if other() == "party" and not vars.lesson_rows then
  vars.lesson_rows = true
  say("The watch ahead will be harder. Your three on the left stand in front, and take most of the blows; those behind need spells or reach.\n\nThe diamonds on each card fill as you fight. Spend them with Evoke: it costs no MP.")
end
