#include "content/icon.h"

#include <stddef.h>

const char *const icon_names[] = {
    "sword",   "axe",   "mace",      "dagger", "spear",  "bow",    "staff",  "wand",   "relic",   "shield",
    "tome",    "mail",  "leather",   "robe",   "ring",   "amulet", "potion", "scroll", "feather", "bomb",
    "gem",     "coin",  "fire",      "frost",  "storm",  "holy",   "shadow", "venom",  "sleep",   "stun",
    "silence", "blind", "confusion", "blood",  "up",     "down",   "guard",  "haste",  "slow",    "heart",
    "eye",     "skull", "mirror",    "thorns", "target", NULL};
