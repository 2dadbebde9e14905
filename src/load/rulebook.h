// The game's rules and a world's own, on their way into World.rules. Definitions are only declared as their
// files go by, and those files are kept. They are read after the last one, when every name is known, a kind
// at a time in the order of Defines: so a reader may look into any definition of an earlier kind.
#pragma once

#include "load/surfaces.h"

enum { WORLD_MAX_DEFINITIONS = 20000, WORLD_MAX_RULES_MIB = 16 };

// For the shape of a root.
#define RULE_ELEMENTS                                                                                        \
    "status", "ability", "evocation", "item", "class", "portrait", "monster", "encounter-table", "guild",    \
        "shop", "inn", "temple", "actor", "party"

typedef struct RuleDraft {
    Definition *definition;
    const XmlElement *element;
    bool is_games, is_replaced;
    bool is_faulty;             // something is wrong with it or with what it names, and has been reported
    struct RuleDraft *replaced; // the game's of the same name
    struct RuleDraft *base;
    enum { RULE_DECLARED, RULE_WAITING, RULE_READ } state;
} RuleDraft;

typedef struct {
    World *world;
    Diagnostics *diagnostics;
    NameTable names[DEFINES_COUNT]; // of RuleDraft
    GPtrArray *drafts[DEFINES_COUNT];
    const XmlElement *games_party, *worlds_party;
    GPtrArray *categories; // of actors: the name of each bit
    GArray *uses;          // see rule_uses.h

    GPtrArray *documents;
    bool needs_latest_document;
    int definition_count;
    int64_t kept_bytes;
    bool is_over_limit;

    bool is_on_games;  // what is being declared, or read, is the game's own
    int excused_count; // names that led nowhere, for a fault that was reported elsewhere

    // Only while it is resolved.
    Surfaces *surfaces;
    NameTable *keys;
    struct Scripts *scripts;
    bool is_adding; // the lists of the definition that is being read go on from its base's
} Rulebook;

Rulebook rulebook_create(World *world, Diagnostics *diagnostics);
void rulebook_clear(Rulebook *book);

// Notes each of the root's RULE_ELEMENTS. Hand its document to rulebook_take before the next.
void rulebook_declare(Rulebook *book, const XmlElement *root);

// Destroys it at once, unless something was declared in it. It may be NULL.
void rulebook_take(Rulebook *book, XmlDocument *document);

// Those that were declared so far are the game's: a world may replace each of them.
void rulebook_end_games_own(Rulebook *book);

// Something that the rules cannot do without and that is not declared, in words; or NULL.
const char *rulebook_lack(const Rulebook *book);

// Any name might have been defined in a file that could not be read.
void rulebook_excuse_unknown_names(Rulebook *book);

void rulebook_resolve(Rulebook *book, Surfaces *surfaces, NameTable *keys);

// It grows with each error, and with each use of something that is at fault.
int rulebook_fault_count(const Rulebook *book);
