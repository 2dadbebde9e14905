# Prints a world of mazes for tools/growth. Each floor's way down is behind a lock and a gate of its own.
# Variables: seed, floors, side, quests, variables, definitions; and for each floor, actors and scripts.

function below(count) {
    return int(rand() * count)
}

# Away from the top row, which holds the way down, and from the start in the bottom one.
function some_cell() {
    return below(side) "," (1 + below(side - 2))
}

# Each cell opens either west or south, so all lead to the corner at the start.
function print_walls(    x, y, row, opens_west) {
    print "<walls>"
    for (y = 0; y < side; y++) {
        row = ""
        for (x = 0; x < side; x++) {
            opens_west = x > 0 && (y == side - 1 || (y == 0 && x >= side - 2) || below(2))
            row = row (opens_west && y == 0 && x == side - 1 ? "+_" : opens_west ? "._" : y == side - 1 ? "|_" : "|.")
        }
        print row
    }
    print "</walls>"
}

function print_ways(floor,    last) {
    last = side - 1
    printf "<start at='0,%d' facing='east'/>\n", last
    printf "<key at='%d,%d' name='key-%d'/>\n", last, last, floor
    printf "<lock at='%d,0' side='west' key='key-%d'/>\n", last, floor
    printf "<switch at='0,0' side='west' toggles='gate-%d'/>\n", floor
    printf "<gate at='%d,0' side='west' name='gate-%d'/>\n", last - 1, floor
    if (floor > 1)
        printf "<stairs at='0,%d' side='south' map='Floor %d' to='%d,0'/>\n", last, floor - 1, last
    if (floor < floors)
        printf "<stairs at='%d,0' side='east' map='Floor %d' to='0,%d'/>\n", last, floor + 1, last
    else
        printf "<goal at='%d,0'/>\n", last
}

function print_actors(floor,    i, cell, taken) {
    for (i = 0; i < actors; i++) {
        do cell = some_cell(); while (cell in taken)
        taken[cell]
        printf "<actor at='%s' name='actor-%d-%d' ", cell, floor, i
        print i % 5 ? "is='web'/>" : "is='wanderer' front='monster-" below(definitions) "'/>"
    }
}

function print_scripts(floor,    i, on) {
    for (i = 0; i < scripts; i++) {
        on = i % 5 ? "on='enter' at='" some_cell() "'" : "on='tick'"
        printf "<script %s>\n", on
        printf "  if actor('actor-%d-%d') and has_key('key-%d') and not is_open('gate-%d') then\n",
            floor, below(actors), floor, floor
        printf "    vars.count_%d = item_count('item-%d') + roll(6)\n", below(variables), below(definitions)
        print "  end\n</script>"
    }
}

function print_opening(    i) {
    printf "<script on='enter' at='0,%d' runs='1'>\n", side - 1
    for (i = 0; i < variables; i++)
        printf "  vars.count_%d = 0\n", i
    printf "  for i = 0, %d, 10 do give('item-' .. i) end\n</script>\n", definitions - 1
}

function print_quests(    i) {
    for (i = 0; i < quests; i++) {
        printf "<quest name='quest-%d' title='Quest %d'>\n", i, i
        printf "  <step var='count_%d'>Find the key.</step>\n", below(variables)
        printf "  <step has='key-%d'>Pull the lever.</step>\n", 1 + below(floors)
        printf "  <step open='gate-%d'>Go down.</step>\n", 1 + below(floors)
        printf "  <step seen='Floor %d' done='true'>It is done.</step>\n</quest>\n", 1 + below(floors)
    }
}

function print_definitions(    i) {
    for (i = 0; i < definitions; i++) {
        printf "<item name='item-%d' base='iron-sword' price='%d'><traits might='%d'/></item>\n", i, 10 + i, 1 + below(9)
        printf "<monster name='monster-%d' base='sump-rat'><drop item='item-%d' chance='20'/></monster>\n", i, i
    }
}

BEGIN {
    srand(seed)
    print "<maps>"
    for (floor = 1; floor <= floors; floor++) {
        printf "<map name='Floor %d' w='%d' h='%d'>\n", floor, side, side
        print_walls()
        print_ways(floor)
        print_actors(floor)
        print_scripts(floor)
        if (floor == 1)
            print_opening()
        print "</map>"
    }
    print_quests()
    print_definitions()
    print "</maps>"
}
