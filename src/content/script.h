// A <script>: Lua source, and when it runs. Each belongs to a FEATURE_SCRIPT, which has its cells, its side
// and the effects that it declares. One that is typed inside a placed <actor> is among its map's features
// too, in the cells where that actor begins. The world owns it. See docs/scripts.md.
#pragma once

#include "base/digest.h"
#include "content/theme.h"

typedef enum {
    TRIGGER_ENTER,
    TRIGGER_USE,
    TRIGGER_STRIKE,
    TRIGGER_COLLIDE,
    TRIGGER_TICK,
    TRIGGER_COUNT
} Trigger;

// As the XML spells them, and ended by NULL.
extern const char *const trigger_names[TRIGGER_COUNT + 1];

typedef struct Feature Feature;

// In a file. The column counts characters.
typedef struct {
    int line, column;
} ScriptPlace;

// The source runs on in its file from here, until the next anchor.
typedef struct {
    int offset;
    ScriptPlace place;
} ScriptAnchor;

typedef struct {
    const char *name; // by which a save knows it: no other in the world has it
    Trigger on;
    bool is_on_actor; // its actor sets it off, and its cells do not
    int every;        // turns between ticks
    int cooldown;     // turns after a run in which it does not run again
    int runs;         // the most that it ever makes; 0 for no limit

    const char *title;      // of who speaks in it; NULL for its actor's, or for nobody
    const Surface *picture; // likewise
    const char *prompt;     // what the player is told that `use` will do; or NULL

    const Feature *placing; // of the actor that it is typed in; or NULL
    const Feature *next;    // of the scripts of that placing, or of a kind of actor; or NULL
    const Feature *way;     // a link to where it declares that it sends the party; or NULL

    const char *source;
    Digest digest;    // of the source
    const char *file; // in which that was typed, for messages
    const char *path; // of that file, if it is a .lua one; or NULL
    const ScriptAnchor *anchors;
    int anchor_count;
} Script;

static inline ScriptPlace script_place_after(ScriptPlace place, char character) {
    return character == '\n' ? (ScriptPlace){place.line + 1, 1} : (ScriptPlace){place.line, place.column + 1};
}

// Where the words of that line of the source begin; or of the last line, if there are fewer.
const char *script_line(const Script *script, int line);

// `character` points into the source, or at its end.
ScriptPlace script_place(const Script *script, const char *character);
void script_report(const Script *script, const char *character, Diagnostics *diagnostics, const char *fault);

// It borrows `excerpt`, which the caller frees.
Origin script_origin(const Script *script, const char *character, char **excerpt);
