if vars.penn_freed and not vars.marta_thanked then
  vars.marta_thanked = true
  if vars.penn_freed == "truth" then
    say("“You told him, then. He didn’t speak for an hour, and then he started making a bed.\n\nTake the lantern. I’ve another, and I’m sick of the sight of it.”")
  else
    say("“He says that he worked it off.” She looks at you. “So he did. I never paid anything, and we never had a bed.\n\nTake the lantern. That was kindly done.”")
  end
  give("martas-lantern")
  return
elseif not vars.penn_freed and not vars.marta_asked then
  vars.marta_asked = true
  say("“You’re going under the gate. They took my Aldous at the last count, for fourpence. Aldous Penn. It’ll be the Debtors’ Ward.\n\nI don’t expect anything. I only keep the lantern lit because it’s there.”")
  return
end

if vars.rite_cisterns and not vars.marta_on_rite then
  vars.marta_on_rite = true
  say("“The well’s come up sweet. It said my name, too, but I had washing to do.”")
  return
end

local news = {
  vars.penn_freed and "“He walks in his sleep. Uphill.”" or "“The second floor, they say. He’ll be the one apologising.”",
  "“So she can shut every door in a gaol. She might have opened one first.”",
  "“All that gold at the bottom of the water, and they took a man for fourpence.”",
  "“On no account to be harmed, were we? Somebody might have told the bailiff.”",
  "“If we’re all there is, then there had better be more of us. I’ve said so to several people.”",
  vars.read_counterfoil and "“I sold my bed, when I was short. I didn’t sell the neighbours.”"
    or "“The gods, in debt? What did they have to pawn?” She puts down her bucket. “Oh,” she says.",
  ["return"] = "“I’ll pray. But I shall want a receipt.”",
  burn = "“Nobody owes anybody. It’s very quiet. I’ve lent next door an egg, just to have something.”",
  sign = "“Is it still fourpence?” she asks. “I’d like to know, so as to have it ready.”",
  covenant = "“I asked for a dry day, and had an answer by noon. It was no. But it was civil.”",
}
say(news[vars.town_news or 1])
