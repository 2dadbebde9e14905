#include "generate/mood.h"

#include "generate/depth.h"

enum { DIMMEST_PERCENT = 70 };

static const Mood moods[] = {
    {"Cells",
     "bones=\"true\"",
     0x1a2533,
     0x0e1820,
     0xff9a48,
     KIN_FOLK,
     "Gaunt",
     "statue",
     "barrels",
     {"Prisoners are counted at dusk. There must be no fewer, and no more.",
      "Four thousand scratches, in bundles of five. The last bundle is not finished.",
      "Bread on the first day, water on the second. Complaints to the floor below.",
      "I was told that it was a mistake, and that someone would be along."},
     true},
    {"Cisterns",
     "base=\"cisterns\"",
     0x22364c,
     0x0e2430,
     0xa4d468,
     KIN_BEAST,
     "Drowned",
     "murrans-mask",
     "barrels",
     {"High water. The line is above your head.", "Draw no water after the bell. It is in use.",
      "The sluice-keeper regrets that he let it in.", "Whatever you dropped, let it go."},
     false},
    {"Catacombs",
     "wall=\"stone-wall-2 stone-wall-2 stone-wall-1\" floor=\"stone-floor-2 stone-floor-1\" banner=\"\" "
     "grate=\"\"",
     0x26203a,
     0x140f22,
     0xb890ff,
     KIN_UNDEAD,
     "Hollow",
     "statue",
     "graves",
     {"Here lie the wardens of the ninth stair, when they can be persuaded to.",
      "The names were chiselled off by order. The order has been chiselled off too.",
      "Walk softly. They were promised that it was over.", "Room for one more."},
     false},
    {"Furnaces",
     "base=\"mint\"",
     0x907470,
     0x301416,
     0xff7830,
     KIN_THING,
     "Scorched",
     "mint-press",
     "mint-die",
     {"Fetters this month: nine hundred. Keys: one.", "The fires are not to go out. Nobody remembers why.",
      "Ploughshares taken in exchange for swords.", "Stokers who fall in are still on duty."},
     false},
    {"Courts",
     "base=\"street\" wall=\"city-wall\" door=\"oak-door\" trim=\"stone-trim\" roof=\"battlements "
     "battlements tower\"",
     0x3c4e70,
     0x182638,
     0xffa858,
     KIN_FOLK,
     "Moonstruck",
     "dead-tree",
     "graves",
     {"That is not the sky. We dug too far down for it to be the sky.",
      "The watch is changed at moonset. The moon has not set.",
      "Exercise is taken in silence, and to the left.", "Do not count the stars. They count back."},
     false},
    {"Vaults",
     "base=\"counting\"",
     0x445650,
     0x122622,
     0xffc878,
     KIN_UNDEAD,
     "Gilded",
     "idol-of-bal",
     "mint-coins",
     {"Received of the city of Cad Anam: everything.", "Bal pays what he owes. Bal decides what he owes.",
      "The tithe was a tenth. Then it was the other nine.", "All that glitters here has been counted."},
     false},
    {"Galleries",
     "base=\"salt\"",
     0x302e54,
     0x181430,
     0xffab40,
     KIN_BEAST,
     "Rimed",
     "winding-wheel",
     "salt-tub",
     {"The winter was shut in here, the year that it would not kneel.",
      "The statues were not delivered. They were visitors.",
      "Keep moving. It is only the first hour that hurts.",
      "Here the Old Gods were last sung to. The breath is still on the wall."},
     false},
};

// The counts of moods and adjectives share no factor, nor do those of the keys' words: so pairs come round
// only when all have been used.
static const char *const adjectives[] = {"Silent", "Weeping",  "Forgotten", "Sunken",
                                         "Hungry", "Nameless", "Broken",    "Sleepless",
                                         "Bitter", "Forsworn", "Whispering"};
static const char *const finishes[] = {"rusted",  "crooked",   "heavy", "notched",
                                       "slender", "blackened", "cold"};
static const char *const metals[] = {"iron", "brass", "bone", "copper", "silver", "pewter", "bronze", "horn"};

// `rng` gives where in the list the first floor is.
static size_t turn_of(Rng *rng, int depth, size_t count) {
    return (size_t)(rng_below(rng, (int)count) + depth) % count;
}

Setting setting_of(uint64_t seed, int depth) {
    Rng rng = depth_rng(seed, 0);
    Setting setting = {.mood = &moods[turn_of(&rng, depth, G_N_ELEMENTS(moods))]};
    const char *adjective = adjectives[turn_of(&rng, depth, G_N_ELEMENTS(adjectives))];
    const char *finish = finishes[turn_of(&rng, depth, G_N_ELEMENTS(finishes))];
    const char *metal = metals[turn_of(&rng, depth, G_N_ELEMENTS(metals))];
    g_snprintf(setting.name, sizeof setting.name, "The %s %s", adjective, setting.mood->noun);
    g_snprintf(setting.key, sizeof setting.key, "%s %s", finish, metal);
    return setting;
}

static unsigned dimmed(unsigned colour, int percent) {
    unsigned result = 0;
    for (int shift = 0; shift < 24; shift += 8)
        result |= (colour >> shift & 0xff) * (unsigned)percent / 100 << shift;
    return result;
}

void mood_write_theme(const Mood *mood, int depth, GString *text) {
    int percent = MAX(DIMMEST_PERCENT, 101 - depth);
    g_string_append_printf(text,
                           "  <theme name=\"depth-%d\" %s\n"
                           "         ambient=\"#%06x\" fog=\"#%06x\" torch=\"#%06x\"/>\n",
                           depth, mood->surfaces, dimmed(mood->ambient, percent), dimmed(mood->fog, percent),
                           mood->torch);
}
