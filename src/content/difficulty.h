// The two settings that decide which of a world's features exist.
#pragma once

#include <stdint.h>

typedef enum { LEVEL_EASY, LEVEL_NORMAL, LEVEL_HARD } Level;
enum { LEVEL_COUNT = 3 };

// Indexed by Level, and ended by NULL.
extern const char *const level_names[LEVEL_COUNT + 1];

typedef struct {
    Level dungeon, puzzles;
} Difficulty;

#define NORMAL_DIFFICULTY ((Difficulty){LEVEL_NORMAL, LEVEL_NORMAL})

// A bit for each pair of levels.
typedef uint16_t DifficultySet;
enum { EVERY_DIFFICULTY = (1 << LEVEL_COUNT * LEVEL_COUNT) - 1 };

static inline DifficultySet difficulty_bit(Difficulty difficulty) {
    return (DifficultySet)(1U << (difficulty.dungeon * LEVEL_COUNT + difficulty.puzzles));
}
