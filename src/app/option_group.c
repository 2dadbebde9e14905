#include "app/option_group.h"

#include "base/error.h"
#include "base/text.h"

enum { LARGEST_SIDE = 8192, MOST_FRAMES = 1000000 };

static gboolean read_at(const char *option, const char *value, void *data, GError **error) {
    Options *options = data;
    options->has_at = true;
    return cell_parse(value, &options->at) ||
           fail(error, "%s takes a cell such as 3,4, not \"%s\"", option, value);
}

static gboolean read_facing(const char *option, const char *value, void *data, GError **error) {
    Options *options = data;
    options->has_facing = true;
    return direction_parse(value, &options->facing) ||
           fail(error, "%s takes north, east, south or west, not \"%s\"", option, value);
}

static int find_keyword(const char *option, const char *value, const char *const *keywords, GError **error) {
    if (text_find(value, keywords) >= 0)
        return text_find(value, keywords);
    g_autofree char *alternatives = text_alternatives(keywords);
    fail(error, "%s takes %s, not \"%s\"", option, alternatives, value);
    return -1;
}

static gboolean read_quality(const char *option, const char *value, void *data, GError **error) {
    Options *options = data;
    int quality = find_keyword(option, value, quality_names, error);
    options->has_quality = true;
    options->quality = MAX(quality, 0);
    return quality >= 0;
}

static gboolean read_level(const char *option, const char *value, void *data, GError **error) {
    Options *options = data;
    int level = find_keyword(option, value, level_names, error);
    bool is_dungeon = g_str_has_suffix(option, "dungeon");
    *(is_dungeon ? &options->has_dungeon : &options->has_puzzles) = true;
    *(is_dungeon ? &options->difficulty.dungeon : &options->difficulty.puzzles) = MAX(level, 0);
    return level >= 0;
}

static gboolean read_combat(const char *option, const char *value, void *data, GError **error) {
    Options *options = data;
    int combat = find_keyword(option, value, combat_names, error);
    options->has_combat = true;
    options->combat = MAX(combat, 0);
    return combat >= 0;
}

static gboolean read_seed(const char *option, const char *value, void *data, GError **error) {
    Options *options = data;
    options->has_seed = true;
    return g_ascii_string_to_unsigned(value, 10, 0, G_MAXUINT64, &options->seed, NULL) ||
           fail(error, "%s takes a whole number from 0 up, not \"%s\"", option, value);
}

static gboolean read_look(const char *option, const char *value, void *data, GError **error) {
    Options *options = data;
    int look = find_keyword(option, value, NAMES("plain", "lit"), error);
    options->quality = look == 0 ? QUALITY_LOW : QUALITY_AUTO;
    return look >= 0;
}

static gboolean read_screen(const char *option, const char *value, void *data, GError **error) {
    int screen = find_keyword(option, value, bench_screen_names, error);
    ((Options *)data)->screen = MAX(screen, 0);
    return screen >= 0;
}

static bool read_number(char *text, int least, int most, int *number) {
    gint64 value = 0;
    bool is_valid = g_ascii_string_to_signed(g_strstrip(text), 10, least, most, &value, NULL);
    *number = (int)value;
    return is_valid;
}

static bool read_sides(const char *value, int least, int most, int *width, int *height) {
    g_auto(GStrv) sides = g_strsplit_set(value, "xX", 3);
    return g_strv_length(sides) == 2 && read_number(sides[0], least, most, width) &&
           read_number(sides[1], least, most, height);
}

static gboolean read_size(const char *option, const char *value, void *data, GError **error) {
    Options *options = data;
    options->has_size = true;
    return read_sides(value, 1, LARGEST_SIDE, &options->width, &options->height) ||
           fail(error, "%s takes a size such as 1280x720, up to %d a side, not \"%s\"", option, LARGEST_SIDE,
                value);
}

static gboolean read_frames(const char *option, const char *value, void *data, GError **error) {
    Options *options = data;
    g_autofree char *text = g_strdup(value);
    return read_number(text, 2, MOST_FRAMES, &options->frames) ||
           fail(error, "%s takes a number from 2 to %d, not \"%s\"", option, MOST_FRAMES, value);
}

static gboolean read_floor_size(const char *option, const char *value, void *data, GError **error) {
    Recipe *recipe = &((Options *)data)->recipe;
    return read_sides(value, SMALLEST_FLOOR_SIDE, LARGEST_FLOOR_SIDE, &recipe->width, &recipe->height) ||
           fail(error, "%s takes a size such as 32x32, from %d to %d a side, not \"%s\"", option,
                SMALLEST_FLOOR_SIDE, LARGEST_FLOOR_SIDE, value);
}

static gboolean read_floors(const char *option, const char *value, void *data, GError **error) {
    Recipe *recipe = &((Options *)data)->recipe;
    bool is_depth = g_str_has_suffix(option, "depth");
    int most = is_depth ? DEEPEST_FLOOR : MOST_FLOORS;
    g_autofree char *text = g_strdup(value);
    return read_number(text, 1, most, is_depth ? &recipe->depth : &recipe->floors) ||
           fail(error, "%s takes a number from 1 to %d, not \"%s\"", option, most, value);
}

static gboolean read_growth(const char *option, const char *value, void *data, GError **error) {
    int growth = find_keyword(option, value, growth_names, error);
    ((Options *)data)->recipe.growth = MAX(growth, 0);
    return growth >= 0;
}

static gboolean read_party(const char *option, const char *value, void *data, GError **error) {
    Options *options = data;
    g_strfreev(options->party);
    options->party = g_strsplit(value, ",", PARTY_SIZE + 1);
    return (options->party[0] && g_strv_length(options->party) <= PARTY_SIZE) ||
           fail(error, "%s takes 1 to %d classes between commas, such as blade,priest", option, PARTY_SIZE);
}

static gboolean read_tactics(const char *option, const char *value, void *data, GError **error) {
    int tactics = find_keyword(option, value, tactics_names, error);
    ((Options *)data)->tactics = MAX(tactics, 0);
    return tactics >= 0;
}

static gboolean read_runs(const char *option, const char *value, void *data, GError **error) {
    enum { MOST_RUNS = 10000 };
    g_autofree char *text = g_strdup(value);
    return read_number(text, 1, MOST_RUNS, &((Options *)data)->runs) ||
           fail(error, "%s takes a number from 1 to %d, not \"%s\"", option, MOST_RUNS, value);
}

// GLib passes a callback as a data pointer, which ISO C has no cast for.
#define READER(function)                                                                                     \
    .flags = G_OPTION_FLAG_FILENAME, .arg = G_OPTION_ARG_CALLBACK,                                           \
    .arg_data = G_GNUC_EXTENSION(void *)(function)
#define FLAG(field) .arg = G_OPTION_ARG_NONE, .arg_data = &options->field
// Bytes as they were typed, whatever the locale.
#define BYTES(field) .arg = G_OPTION_ARG_FILENAME, .arg_data = &options->field

typedef struct {
    unsigned set;
    GOptionEntry entry;
} Offer;

static void add_offers(GOptionGroup *group, const Offer *offers, size_t count, unsigned takes) {
    for (size_t i = 0; i < count; i++)
        if (offers[i].set & takes)
            g_option_group_add_entries(group, (GOptionEntry[]){offers[i].entry, {0}});
}

static void add_game_options(GOptionGroup *group, Options *options, unsigned takes) {
    const Offer all[] = {
        {TAKES_SHOT | TAKES_DRAW,
         {"out", BYTES(out), .description = "The picture to write", .arg_description = "FILE.png"}},
        {TAKES_MAP,
         {"map", BYTES(map), .description = takes & TAKES_DRAW ? "Show only this map" : "Start on this map",
          .arg_description = "NAME"}},
        {TAKES_PLACE, {"at", READER(read_at), .description = "Start in this cell", .arg_description = "X,Y"}},
        {TAKES_PLACE,
         {"facing", READER(read_facing), .description = "north, east, south or west",
          .arg_description = "WAY"}},
        {TAKES_PICTURE,
         {"size", READER(read_size), .description = "The picture's size (1280x720)",
          .arg_description = "WxH"}},
        {TAKES_PICTURE,
         {"quality", READER(read_quality), .description = "auto, low, medium or high",
          .arg_description = "PRESET"}},
        {TAKES_PLACE | TAKES_RECIPE | TAKES_BOT,
         {"seed", READER(read_seed), .description = "Decides chance (0)", .arg_description = "N"}},
        {TAKES_DIFFICULTY,
         {"dungeon", READER(read_level), .description = "easy, normal or hard", .arg_description = "LEVEL"}},
        {TAKES_DIFFICULTY,
         {"puzzles", READER(read_level), .description = "easy, normal or hard", .arg_description = "LEVEL"}},
        {TAKES_PLACE | TAKES_BOT,
         {"combat", READER(read_combat), .description = "story, easy, normal or hard",
          .arg_description = "LEVEL"}},
        {TAKES_PLACE,
         {"no-encounters", FLAG(no_encounters),
          .description = "Meet no monsters, and win fixed fights at once"}},
        {TAKES_PLACE,
         {"load", BYTES(load), .description = "Go on from this save", .arg_description = "SAVE"}},
        {TAKES_ENDLESS,
         {"endless", FLAG(endless), .description = "Play the endless mode, on the floors of --seed"}},
        {TAKES_CHECK | TAKES_BOT | TAKES_JSON,
         {"json", FLAG(json), .description = "Print the report as JSON"}},
        {TAKES_CHECK, {"strict", FLAG(strict), .description = "Fail on a warning too"}},
        {TAKES_CHECK,
         {"route", BYTES(route), .description = "Write the first fault's route, or else the winning one",
          .arg_description = "FILE"}},
        {TAKES_PLAY, {"trace", FLAG(trace), .description = "Print each state, as run does"}},
        {TAKES_PLAY,
         {"route", BYTES(route), .description = "Walk these run commands first", .arg_description = "FILE"}},
        {TAKES_SHOT, {"no-hud", FLAG(no_hud), .description = "Draw only the dungeon"}},
        {TAKES_BENCH,
         {"frames", READER(read_frames), .description = "How many to draw (240)", .arg_description = "N"}},
        {TAKES_BENCH,
         {"screen", READER(read_screen),
          .description = "view, the default; hud, walk, battle, map, camp or menu",
          .arg_description = "NAME"}},
        {TAKES_BENCH,
         {"look", READER(read_look), .description = "plain is --quality low; lit, the default, is auto",
          .arg_description = "LOOK"}},
    };
    add_offers(group, all, G_N_ELEMENTS(all), takes);
}

GOptionGroup *option_group(Options *options, unsigned takes) {
    GOptionGroup *group = g_option_group_new("", "", "", options, NULL);
    add_game_options(group, options, takes);
    const Offer others[] = {
        {TAKES_BOT,
         {"party", READER(read_party), .description = "Make these at the guild",
          .arg_description = "CLASS,..."}},
        {TAKES_BOT,
         {"tactics", READER(read_tactics), .description = "full, the default; or attack, and do nothing else",
          .arg_description = "KIND"}},
        {TAKES_BOT,
         {"against", BYTES(against), .description = "Keep --tactics for the battles with this monster",
          .arg_description = "MONSTER"}},
        {TAKES_BOT,
         {"runs", READER(read_runs), .description = "Play so many games, on the seeds from --seed up",
          .arg_description = "N"}},
        {TAKES_BOT,
         {"record", BYTES(record), .description = "Write the commands, for run to replay",
          .arg_description = "FILE"}},
        {TAKES_BOT,
         {"saves", BYTES(saves), .description = "Save here on first reaching each floor",
          .arg_description = "FOLDER"}},
        {TAKES_RECIPE,
         {"size", READER(read_floor_size), .description = "Each floor's, in cells (32x32)",
          .arg_description = "WxH"}},
        {TAKES_RECIPE,
         {"floors", READER(read_floors), .description = "How many (1)", .arg_description = "N"}},
        {TAKES_RECIPE,
         {"depth", READER(read_floors), .description = "The first floor's, and the level that it suits (1)",
          .arg_description = "N"}},
        {TAKES_RECIPE,
         {"growth", READER(read_growth), .description = "queue, the default, spreads; stack snakes",
          .arg_description = "KIND"}},
        {TAKES_RECIPE, {"watch", FLAG(watch), .description = "Show it growing, room by room, in a window"}},
        {takes, {"version", FLAG(version), .description = "Show the version"}},
        {takes, {G_OPTION_REMAINING, .arg = G_OPTION_ARG_FILENAME_ARRAY, .arg_data = &options->worlds}},
    };
    add_offers(group, others, G_N_ELEMENTS(others), takes);
    return group;
}
