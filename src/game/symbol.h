// The signs that a map is drawn with.
#pragma once

#include <stdint.h>

// Those before ICON_COUNT are in the order of the sheet of icons.
typedef enum {
    SYMBOL_STAIRS_DOWN,
    SYMBOL_STAIRS_UP,
    SYMBOL_TELEPORTER,
    SYMBOL_PIT,
    SYMBOL_KEY,
    SYMBOL_LOCK,
    SYMBOL_LEVER,
    SYMBOL_PLATE,
    SYMBOL_SPINNER,
    SYMBOL_GOAL,
    SYMBOL_SIGN,
    SYMBOL_TRAP,
    SYMBOL_START,
    SYMBOL_NOTE,
    SYMBOL_SKULL,
    SYMBOL_CHEST,
    SYMBOL_STAR,
    SYMBOL_QUESTION,
    SYMBOL_EXCLAMATION,
    SYMBOL_CROSS,
    SYMBOL_FIGHT,
    SYMBOL_GUILD, // the houses, in the order of ServiceKind
    SYMBOL_SHOP,
    SYMBOL_INN,
    SYMBOL_TEMPLE,
    SYMBOL_ROAMER, // actors
    SYMBOL_PERSON,
    SYMBOL_POT,
    SYMBOL_OBSTACLE,
    SYMBOL_FIRE,
    SYMBOL_CURE,
    ICON_COUNT,
    SYMBOL_WALL = ICON_COUNT,
    SYMBOL_DOOR,
    SYMBOL_SECRET,
    SYMBOL_ONE_WAY,
    SYMBOL_GATE_SHUT,
    SYMBOL_GATE_OPEN,
    SYMBOL_DARKNESS,
    SYMBOL_UNREACHABLE,
    SYMBOL_PARTY,
    SYMBOL_COUNT,
    SYMBOL_NONE = SYMBOL_COUNT
} Symbol;

enum { ICONS_ACROSS = 8 };

typedef uint64_t SymbolSet;

// SYMBOL_NONE gives the empty set.
static inline SymbolSet symbol_bit(Symbol symbol) {
    return symbol == SYMBOL_NONE ? 0 : (SymbolSet)1 << symbol;
}

// As a legend gives it.
const char *symbol_label(Symbol symbol);
