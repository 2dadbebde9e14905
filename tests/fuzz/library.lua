-- A seed that calls each of Lua's functions that the sandbox guards or replaces.
local list = {3, 1, 2, name = "Ann", [true] = 1.5}
table.insert(list, 2, 7)
table.sort(list, function(a, b) return a > b end)
for key, value in pairs(list) do
  vars[tostring(key)] = tostring(value)
end
for i = 1, 60 do
  vars.sum = (vars.sum or 0) + select(2, table.unpack(list, 1, 3))
end
tell(("%5d %s %.2f"):format(table.remove(list, 1), ("ab"):rep(3, ","), math.sqrt(2)))
tell(table.concat(list, ", ", 1, 2):upper():lower():reverse():sub(1, 4))
tell(string.char(string.byte("Bal", 1, 2)) .. tonumber("17", 10))
say(ask("Well?", "Yes", "No") .. roll(6, 2))
