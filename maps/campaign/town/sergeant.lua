if not vars.sent_off and not has_key("district-2") then
  vars.sent_off = true
  say("“So you’re the ones. Sergeant Brannock. I was too old for the last battle, and look at me now.\n\nThe gate’s barred from outside, so you’ll go under it, through the Gaol. Those stairs behind me. Find out why they stopped coming.”")
  say("“Take these. When you’re hurt, come home: the inn’s by my left hand, and nobody will think the less of you.\n\nAnd write things down, or you’ll forget what you went for.”")
  give("salve", 2)
  tell("The journal always says what to do next. Its reminder is at the lower right.")
  return
end

if vars.mint_please_freed and not vars.sergeant_on_runaway then
  vars.sergeant_on_runaway = true
  say("“A man came out of the wall last night. Ran from the last battle, he says, and would I like to arrest him. I sent him to his sister’s.”")
  return
end

if vars.rite_thornwood and not vars.sergeant_on_rite then
  vars.sergeant_on_rite = true
  say("“The pikes in the guardroom have come into leaf. Is that your doing? I’ve had to water them.”")
  return
end

local news = {
  "“Mail and shields in front, robes behind. Spend your diamonds on the small fry, and save your spells for the big ones. And come home before you need to.”",
  "“Dead in a queue. Six years I’ve stood to arms against a queue.” He blows his nose. “The smith has better stuff out. And the other stairs go somewhere now, I’m told.”",
  "“Only there for the wages. We thought they hated us, you know. It was something to be hated.”",
  "“Count them, and on no account harm them? I’ve given orders like that. About eggs.”",
  "“Nobody else. Anywhere.” He looks along the wall. “I always thought we were holding out until somebody came.”",
  "“I’ve no advice for this one. Keep together. I’ll be here, whichever way it goes.”",
  ["return"] = "“Back to the old management, then. Well. We know their ways, and now they know that we do.”",
  burn = "“They’ve got the gate open. Nobody over us at all. I keep wanting to ask someone if it’s allowed.”",
  sign = "He comes to attention, and looks at a point above your heads. “All present and counted,” he says.",
  covenant = "“Terms, both ways, in writing. That’s all a soldier ever wanted. I’m going to go and look at a field.”",
}
say(news[vars.town_news or 1])
