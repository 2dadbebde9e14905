// All that was loaded from one file or folder. Play begins on the first map.
#pragma once

#include "base/file.h"
#include "content/map.h"
#include "content/quest.h"
#include "content/rules.h"

#include <glib.h>

enum { WORLD_MAX_MAPS = 1000, WORLD_MAX_SCRIPT_PICTURES = 500, WORLD_MAX_CHECKED_SOUNDS = 500 };

// One bit of a game's state. Keys and gates have names of their own: a key and a gate may share one.
typedef struct {
    const char *name;
    bool is_key;
    bool is_story;            // a key that only scripts give or ask for, and that the player is not shown
    DifficultySet starts_set; // where the gates of this name start open
} Flag;

static inline bool flag_starts_set(const Flag *flag, Difficulty difficulty) {
    return flag->starts_set & difficulty_bit(difficulty);
}

// A picture that a script names. It is noted as the script is compiled, and then found.
typedef struct {
    const char *name;
    Origin origin;
    const Surface *surface;
} ScriptPicture;

// A modder's sound file, and where it is first named.
typedef struct {
    const char *name;
    Origin origin;
    bool is_ambience; // a theme must have its sound, but a script goes on without
    const char *path; // where it is looked for; NULL if that would be outside the world's folder
    bool is_found;
    FileStamp stamp;
} OwnSound;

// What runs a world's scripts: see game/plot.h.
typedef struct Interpreter Interpreter;

typedef struct {
    GPtrArray *maps;     // owns each Map, in the order of the files
    GArray *flags;       // each Flag
    GPtrArray *surfaces; // each Surface that a theme, a paint or the rules name
    GPtrArray *blocks;   // the memory of its features, themes, surfaces and rules
    GStringChunk *strings;
    const char *folder;        // in which its own files are
    const char *title, *about; // printable; each may be NULL
    Rules rules;
    GArray *quests; // each Quest
    GArray *sounds; // each OwnSound

    GHashTable *map_numbers, *key_numbers, *gate_numbers; // from a name to its index, plus one

    GPtrArray *scripts;                    // each FEATURE_SCRIPT, those of kinds of actor too
    GHashTable *paint_names, *actor_names; // from each to a Feature that has it
    GArray *script_pictures;               // each ScriptPicture
    Interpreter *interpreter;              // NULL if it has no scripts, or they were not compiled
    GDestroyNotify destroy_interpreter;
} World;

World *world_create(void);
void world_destroy(World *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(World, world_destroy)

// A copy that lives as long as the world. Equal strings are stored once.
void *world_keep(World *world, const void *data, size_t size);
const char *world_keep_string(World *world, const char *text);

// Zeroes that live as long as the world.
void *world_keep_blank(World *world, size_t size);

// Takes the map. The flag's name must last as long as the world.
void world_add_map(World *world, Map *map);
void world_add_flag(World *world, Flag flag);

static inline int world_flag_count(const World *world) {
    return (int)world->flags->len;
}

static inline const Flag *world_flag(const World *world, int index) {
    return &g_array_index(world->flags, Flag, index);
}

static inline int world_map_count(const World *world) {
    return (int)world->maps->len;
}

static inline const Map *world_map(const World *world, int index) {
    return g_ptr_array_index(world->maps, index);
}

static inline int world_quest_count(const World *world) {
    return (int)world->quests->len;
}

static inline const Quest *world_quest(const World *world, int index) {
    return &g_array_index(world->quests, Quest, index);
}

// NULL if no script names it, or the name is NULL.
const ScriptPicture *world_find_script_picture(const World *world, const char *name);

bool world_has_sound(const World *world, const char *name);

// The name is copied.
void world_add_sound(World *world, OwnSound sound);

// The flag that is the key, or the gates, of that name, or -1.
int world_find_key(const World *world, const char *name);
int world_find_gate(const World *world, const char *name);

// The index of the map of exactly that name, or -1.
int world_find_map(const World *world, const char *name);
