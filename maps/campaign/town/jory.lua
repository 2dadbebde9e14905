if vars.bread_culprit and not vars.bread_settled then
  local told = ask("“Well? Did you see? Does it use its hands?”",
                   "Wren drops it down the well, to a prisoner.", "It goes where it is needed.", "We are still looking.")
  if told == 1 then
    vars.bread_settled = "truth"
    say("His face falls, and then gets up again.\n\n“All this time I’ve kept a man alive? Me? That’s a customer!” He is already cutting cheese. “Have this, on the house. I must tell her to take the good loaf.”")
    give("hamper")
  elseif told == 2 then
    vars.bread_settled = "secret"
    say("“I knew it,” he whispers, and takes off his hat.\n\nAs you turn away, something small and woollen is pushed into your hand from behind.")
    give("wrens-mitten")
  end
  return
elseif not vars.bread_asked then
  vars.bread_asked = true
  say("“Jory, travelling merchant. I’ve been to both ends of the street. Nothing’s for sale, or I’d have no stock.\n\nListen. I leave a loaf for the little statue, in the south-east corner of town, and every morning it’s gone. A god that eats! Go and look, would you? I daren’t.”")
  return
end

if vars.rite_counting and not vars.jory_on_statue then
  vars.jory_on_statue = true
  say("“The little statue! It’s Oda. I woke up knowing. The Rememberer, and she’s the one that we forgot.”")
  return
end

if vars.rite_mint and not vars.jory_on_rite then
  vars.jory_on_rite = true
  say("“All my pans rang at once in the night, and the dents are gone. I was fond of those dents.”")
  return
end

local news = {
  vars.bread_settled and "“When that gate opens I shall be first through it. I’ve been packed since I was nine.”"
    or "“The south-east corner, down the lane east of the square. Don’t startle it.”",
  "“A way out! Is it wide enough for a pack? Is it damp? I’ll wait until it’s been aired.”",
  "“A road, you say. With two ends, and you can’t see one from the other. Say it again, slowly.”",
  "“A whole army, standing still, and nobody selling them anything.”",
  "“No other towns.” He takes off the pack, for the first time that anyone remembers. Then he puts it on again. “We’ll have to start some.”",
  vars.read_counterfoil and "“Never borrow on what isn’t yours. I could have told them that, and I’ve never made a sale.”"
    or "“Made of prayers? I’ve had this penny all my life, and I’ve been biting it.”",
  ["return"] = "“Pilgrims! There’ll be pilgrims. They’ll need pans.”",
  burn = "“I went out. I went as far as a tree. Tomorrow I’m going to go round it.”",
  sign = "“No charge,” he says quickly. “For you, no charge. Please.”",
  covenant = "“I sold a pan. To Gavra! She said that it was badly made, and paid in full.”",
}
say(news[vars.town_news or 1])
