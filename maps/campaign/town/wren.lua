if vars.bread_wool and not vars.bread_culprit then
  vars.bread_culprit = true
  say("She puts the end of her red scarf behind her back.\n\n“The statue doesn’t even like it. I asked. And there’s a man down the well who says thank you. Are you going to tell Jory?”")
  return
elseif not vars.rite_gaol and not vars.wren_rhyme then
  vars.wren_rhyme, vars.ethra_heard = true, true
  say("“One for the hinge, and two for the pin,\n\nThree for the Lady, to let you in.\n\nThat’s for knocking. You mustn’t do four. I’m Wren, and this is Hare. He’s been outside.”")
  return
end

if vars.rite_salt and not vars.wren_on_rite then
  vars.wren_on_rite = true
  say("“My candle doesn’t get shorter any more. A lady comes and lends it some. She says she owes it.”")
  return
end

local news = {
  vars.rite_gaol and "“You did the knocking! Our door said good morning.”" or "“One for the hinge, two for the pin, three for the Lady. Not four.”",
  "“Were the soldiers sad? Hare says that they can have his button, if it’s only money.”",
  "“Is a tree like our tree, only with stuff on?”",
  "“I’ve never been counted. I wasn’t born enough. Does it hurt?” She holds still while you do it. “One,” she agrees.",
  "“The grown-ups keep picking me up. I’m too big, but I let them.”",
  "“If you see Bal, tell him he’s had his turn.”",
  ["return"] = "“We have to say thank you before meals now. I said it first, and then I waited, and they said sorry.”",
  burn = "“The statues have gone to sleep properly. I’ve put a blanket on the little one.”",
  sign = "She hides Hare behind her back. “He doesn’t count,” she says. “He’s only cloth.”",
  covenant = "“I’ve been outside! Hare was making it all up.”",
}
say(news[vars.town_news or 1])
