// A game in progress. Commands go in and events come out, with no window and no clock.
// Only this folder writes the state; the screen reads it through a const pointer.
#pragma once

#include "base/rng.h"
#include "game/atlas.h"
#include "game/battle.h"
#include "game/command.h"
#include "game/descent.h"
#include "game/event.h"
#include "game/move.h"
#include "game/party.h"
#include "game/plot.h"

typedef enum {
    MODE_EXPLORE,
    MODE_BATTLE,
    MODE_DIALOGUE,
    MODE_CAMP,
    MODE_GUILD, // the houses, in the order of ServiceKind
    MODE_SHOP,
    MODE_INN,
    MODE_TEMPLE,
    MODE_COUNT
} Mode;

// Ended by NULL.
extern const char *const mode_names[MODE_COUNT + 1];

// Monsters come when the danger reaches this.
enum { DANGER_FULL = 1000 };

// After a battle, a hit or a change of map.
enum { GRACE_TURNS = 3 };

// False only if it is proved that no goal can be reached from there, with those keys and gates.
typedef bool (*CanWin)(const Dungeon *dungeon, Place place, const bool *flags);

struct Game {
    const Dungeon *dungeon;
    const Map *map;
    Pose pose;
    bool *flags; // for each of the world's: the key is held, or the gates are open
    bool won;
    int steps_lost; // until the party has its bearings again
    bool ghost;     // for modders: walls and barriers do not stop it, and nothing is set off
    Rng rng;
    Atlas **atlases; // for each map
    GArray *events;  // each Event of the latest command, or of the start
    Move move;       // scratch

    Mode mode;
    Party party;
    Descent descent;
    Battle battle;     // read it only in MODE_BATTLE
    Dialogue dialogue; // read it only in MODE_DIALOGUE
    Plot plot;
    const Service *service; // the house that the party is in; NULL in the guild where a party is founded
    Combat combat;
    bool is_peaceful; // no monsters wander, and a fixed fight is won without a blow
    int danger;
    GHashTable *fights_won; // their names, which it owns
    bool *home_flags;       // `flags`, as they were when the party was last at home
    int64_t turns;          // commands carried out
    CanWin can_win;         // may be NULL

    // Roamers and fireballs move a cell at a time with no event: the screen compares their cells.
    Troupe **troupes;         // for each map
    const ActorKind *carried; // may be NULL
    int grace;                // turns for which nothing falls on the party
    int64_t battles;          // begun since it was created or loaded
};

typedef struct {
    const Dungeon *dungeon; // borrowed
    int map;
    Pose start;
    uint64_t seed;
    Combat combat;
    bool is_peaceful;
    bool is_founding; // it begins in the guild with nobody, and not on the map with the ready-made party
    CanWin can_win;
} GameDesc;

Game *game_create(const GameDesc *desc);

// With nobody, and nowhere yet: for a snapshot to fill.
Game *game_create_blank(const GameDesc *desc);

void game_destroy(Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_destroy)

// NULL if the command may be given now; or else why not, as a sentence for the player.
const char *game_refusal(const Game *game, Command command);

// Returns the same. A command that is refused changes nothing, and has no events.
const char *game_apply(Game *game, Command command);

// The start of the first town, or else of the world.
const Map *dungeon_home(const Dungeon *dungeon);

// Whether its monsters still stand in the way.
bool game_faces_fight(const Game *game, const Feature *fight);

// Those of the party's cell, or NULL where no monsters wander.
const Feature *game_encounters(const Game *game);

static inline const Rules *game_rules(const Game *game) {
    return &game->dungeon->world->rules;
}

static inline bool game_is_founding(const Game *game) {
    return game->mode == MODE_GUILD && !game->service;
}

// In the dark, and just after a spinner or a teleporter, the party does not know where it is.
bool game_is_in_darkness(const Game *game);
bool game_is_lost(const Game *game);

static inline Place game_place(const Game *game) {
    return (Place){game->map->index, game->pose.cell};
}

// Of the map that the party is on.
static inline Atlas *game_atlas(const Game *game) {
    return game->atlases[game->map->index];
}

static inline Troupe *game_troupe(const Game *game) {
    return game->troupes[game->map->index];
}

static inline int game_event_count(const Game *game) {
    return (int)game->events->len;
}

static inline Event game_event(const Game *game, int index) {
    return g_array_index(game->events, Event, index);
}

static inline bool game_has_event(const Game *game, EventKind kind) {
    for (int i = 0; i < game_event_count(game); i++)
        if (game_event(game, i).kind == kind)
            return true;
    return false;
}
