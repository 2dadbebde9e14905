-- Told once, when it is first true.
if vars.lesson_home then return end
for n = 1, party_size() do
  local one = member(n)
  if one.hp * 3 <= one.max_hp or (one.max_mp >= 10 and one.mp * 4 <= one.max_mp) then
    vars.lesson_home = true
    say(one.name .. (one.hp == 0 and " has fallen, but not for good. In town the temple, past the inn, raises the fallen for a few coins."
                     or " is nearly spent. The inn restores HP and MP, and the temple raises the fallen.") ..
        "\n\nTo go home, open the map (see the lower right) and choose the stairs: the party will walk there.")
    return
  end
end
