if vars.ethra_knocks == 3 and vars.ethra_knocked == turn() - 1 and place().at == vars.ethra_step then
  vars.ethra_asks = vars.ethra_facing
  sound("whisper")
  tell("You wait. A bolt is drawn, and somebody says, “Come in.”")
end
