#include "generate/depth.h"

#include "game/character.h"
#include "generate/dice.h"

enum { FIRST_SIDE = 18, LAST_QUICK_DEPTH = 15, SPARE_EXPERIENCE_PERCENT = 15 };

// Both sides grow at first, and then each in its turn.
Size depth_size(int depth) {
    int side = FIRST_SIDE + MIN(depth, LAST_QUICK_DEPTH) - 1;
    int slow = MAX(0, depth - LAST_QUICK_DEPTH);
    return (Size){MIN(side + (slow + 1) / 2, LARGEST_FLOOR_SIDE), MIN(side + slow / 2, LARGEST_FLOOR_SIDE)};
}

Size depth_size_in(const Recipe *recipe, int depth) {
    return recipe->width > 0 ? (Size){recipe->width, recipe->height} : depth_size(depth);
}

Rng depth_rng(uint64_t seed, int depth) {
    Rng of_seed = {seed};
    Rng of_floor = {dice_fork(&of_seed).state + (uint64_t)depth};
    return dice_fork(&of_floor);
}

// The game's weapons lie near this curve, from 40 gold at level 1 to 5,600 at 28.
int depth_price(int depth) {
    int level = MIN(depth, HIGHEST_LEVEL);
    return 70 + 30 * level + 6 * level * level;
}

int depth_experience(int depth) {
    return experience_to_pass(MIN(depth, HIGHEST_LEVEL - 1)) * (100 + SPARE_EXPERIENCE_PERCENT) / 100;
}
