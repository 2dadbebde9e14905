#include "game/symbol.h"

const char *symbol_label(Symbol symbol) {
    static const char *const labels[SYMBOL_COUNT + 1] = {
        [SYMBOL_STAIRS_DOWN] = "Stairs down",
        [SYMBOL_STAIRS_UP] = "Stairs up",
        [SYMBOL_TELEPORTER] = "Teleporter",
        [SYMBOL_PIT] = "Pit",
        [SYMBOL_KEY] = "Key",
        [SYMBOL_LOCK] = "Lock",
        [SYMBOL_LEVER] = "Lever",
        [SYMBOL_PLATE] = "Plate",
        [SYMBOL_SPINNER] = "Spinner",
        [SYMBOL_GOAL] = "Goal",
        [SYMBOL_SIGN] = "Sign",
        [SYMBOL_TRAP] = "Trap",
        [SYMBOL_START] = "Start",
        [SYMBOL_NOTE] = "Note",
        [SYMBOL_SKULL] = "Danger",
        [SYMBOL_CHEST] = "Treasure",
        [SYMBOL_STAR] = "Landmark",
        [SYMBOL_QUESTION] = "Puzzle",
        [SYMBOL_EXCLAMATION] = "Important",
        [SYMBOL_CROSS] = "Dead end",
        [SYMBOL_WALL] = "Wall",
        [SYMBOL_DOOR] = "Door",
        [SYMBOL_SECRET] = "Secret door",
        [SYMBOL_ONE_WAY] = "One way",
        [SYMBOL_GATE_SHUT] = "Shut gate",
        [SYMBOL_GATE_OPEN] = "Open gate",
        [SYMBOL_DARKNESS] = "Darkness",
        [SYMBOL_UNREACHABLE] = "Unreachable",
        [SYMBOL_PARTY] = "The party",
        [SYMBOL_NONE] = "None",
    };
    return labels[symbol];
}
