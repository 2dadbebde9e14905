#include "support.h"
#include "topics.h"

#define KEY "<key at='0,0' name='k'/>"
#define LOCK(attributes) "<lock key='k' " attributes "/>" KEY
#define GATE(attributes) "<gate name='g' " attributes "/>"
#define PIT(attributes) "<pit to='0,0' " attributes "/>"

static const FaultCase cases[] = {
    {"starts-at-two-levels", HALL("<start at='0,0' dungeon='easy'/><start at='1,1' dungeon='hard'/>"), "",
     NULL},
    {"starts-by-two-settings", HALL("<start at='0,0' dungeon='easy'/>\n<start at='1,1' puzzles='hard'/>"),
     "structure@8:1", "line 7"},
    {"two-links", HALL(PIT("at='0,0'") "\n" PIT("at='1,0-2,1'") "\n<stairs at='0,1-2,1' to='0,0'/>"),
     "structure@9:1", "1,1 already has the <pit> on line 8"},
    {"links-at-two-levels", HALL(PIT("at='1,1' puzzles='easy'") PIT("at='1,1' puzzles='normal hard'")), "",
     NULL},
    {"link-of-the-same-level",
     HALL(PIT("at='1,1' puzzles='easy'") "\n" PIT("at='1,1' puzzles='hard'") "\n" PIT(
         "at='1,1' puzzles='hard'")),
     "structure@9:1", "line 8"},
    {"link-of-unknown-level", HALL(PIT("at='1,1' puzzles='x'") PIT("at='1,1'")), "bad-value@7:1", "puzzles"},

    {"lock-from-either-cell", HALL(LOCK("at='0,0' side='e'") LOCK("at='1,0' side='w'")), "", NULL},
    {"lock-on-wrong-side", HALL(LOCK("at='0,0' side='w'")), "structure@7:1", "such as east"},
    {"lock-on-open-edge", HALL(LOCK("at='2,0' side='s'")), "structure@7:1", "another cell"},
    {"lock-in-many-cells", HALL(LOCK("at='0,0-2,1' side='e'")), "structure@7:1", "east side of 1,0"},
    {"lock-behind-one-way-door", MAP_WITH("", "|_>_?_", LOCK("at='1,0-2,0' side='w'")), "", NULL},
    {"lock-on-seam", MAP_WITH("wrap='true'", "+...", LOCK("at='1,0' side='e'")), "", NULL},
    {"lock-on-later-face", HALL(LOCK("at='1,1' side='e'") "<face at='2,1' side='w' is='secret'/>"), "", NULL},
    {"lock-on-door-faced-over",
     HALL(LOCK("at='0,0' side='e'") "<face at='0,0' side='e' is='wall'/><face at='1,0' side='w' is='open'/>"),
     "structure@7:1", "needs a door"},
    {"lock-outlasts-its-face",
     HALL(LOCK("at='1,1' side='e'") "<face at='1,1' side='e' is='door' dungeon='easy normal'/>"),
     "structure@7:1", "when dungeon is hard"},
    {"lock-with-its-face",
     HALL(LOCK(
         "at='1,1' side='e' dungeon='easy'") "<face at='1,1' side='e' is='door' dungeon='easy normal'/>"),
     "", NULL},
    {"no-cascade-from-face", HALL("<face at='1,1' side='e' is='dor'/>" LOCK("at='1,1' side='e'")),
     "bad-value@7:1", "door?"},
    {"no-cascade-from-side", HALL(LOCK("at='0,0' side='x'")), "bad-value@7:1", "side"},
    {"no-cascade-from-wrap", MAP_WITH("wrap='ture'", "+...", LOCK("at='1,0' side='e'")), "bad-value@2:1",
     "wrap"},

    {"gate-in-wall", HALL(GATE("at='1,1' side='e'")), "structure@7:1", "needs an open edge"},
    {"gate-in-door", HALL(GATE("at='0,0' side='e'")), "structure@7:1", "such as south"},
    {"gate-on-border", HALL(GATE("at='2,0' side='e'")), "structure@7:1", "east side of 2,0"},
    {"gate-on-seam", MAP_WITH("wrap='true'", "....", GATE("at='0,0' side='n'")), "", NULL},
    {"gate-open-from-one-side", HALL(GATE("at='1,1' side='e'") "<face at='2,1' side='w' is='open'/>"), "",
     NULL},
    {"gates-disagree",
     HALL(GATE("at='0,0' side='s'") "\n" GATE("at='1,0' side='s' open='true'") GATE("at='2,0' side='s'")),
     "structure@8:1", "line 7 of test.xml starts closed"},
    {"gates-differ-by-level",
     HALL(GATE("at='0,0' side='s' puzzles='hard'") GATE("at='0,0' side='s' open='true' puzzles='easy'")), "",
     NULL},
    {"no-cascade-from-open", HALL(GATE("at='0,0' side='s' open='yes'") GATE("at='0,0' side='s' open='true'")),
     "bad-value@7:1", "open"},

    {"door-face-on-border", HALL("<face at='0,0-2,0' side='n' is='door'/>"), "leads-nowhere@7:1",
     "north border"},
    {"door-face-on-seam", MAP_WITH("wrap='true'", "..", "<face at='0,0' side='n' is='door'/>"), "", NULL},
};

void add_clashes_tests(void) {
    add_fault_cases("clashes", cases, G_N_ELEMENTS(cases));
}
