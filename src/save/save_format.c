#include "save/save_format.h"

const char *const milestone_names[MILESTONE_KIND_COUNT + 1] = {"key", "gate", "fight", NULL};
const char *const layer_names[ATLAS_LAYER_COUNT + 1] = {"cells", "faces", "passed", "gates", "sprung", NULL};
const char *const mention_names[DEFINES_COUNT + 1] = {
    [DEFINES_STATUS] = "status", [DEFINES_ABILITY] = "ability",   [DEFINES_ITEM] = "item",
    [DEFINES_CLASS] = "class",   [DEFINES_MONSTER] = "monster",   [DEFINES_ENCOUNTERS] = "encounter-table",
    [DEFINES_SERVICE] = "house", [DEFINES_PORTRAIT] = "portrait", [DEFINES_ACTOR] = "actor"};
const char *const saved_row_names[] = {"front", "back", NULL};

const char *jotted_symbol_name(Symbol symbol) {
    static const char *const names[SYMBOL_NONE + 1] = {[SYMBOL_STAIRS_DOWN] = "stairs-down",
                                                       [SYMBOL_STAIRS_UP] = "stairs-up",
                                                       [SYMBOL_TELEPORTER] = "teleporter",
                                                       [SYMBOL_PIT] = "pit",
                                                       [SYMBOL_KEY] = "key",
                                                       [SYMBOL_LOCK] = "lock",
                                                       [SYMBOL_LEVER] = "lever",
                                                       [SYMBOL_PLATE] = "plate",
                                                       [SYMBOL_SPINNER] = "spinner",
                                                       [SYMBOL_GOAL] = "goal",
                                                       [SYMBOL_SIGN] = "sign",
                                                       [SYMBOL_TRAP] = "trap",
                                                       [SYMBOL_SKULL] = "skull",
                                                       [SYMBOL_CHEST] = "chest",
                                                       [SYMBOL_STAR] = "star",
                                                       [SYMBOL_QUESTION] = "question",
                                                       [SYMBOL_EXCLAMATION] = "exclamation",
                                                       [SYMBOL_CROSS] = "cross",
                                                       [SYMBOL_WALL] = "wall",
                                                       [SYMBOL_DOOR] = "door"};
    return names[symbol];
}

enum { CHECK_LENGTH = sizeof BLANK_CHECK - 1, LONGEST_HEADER = 256 };

// Where its digits are, or NULL.
static const char *find_check(const char *bytes, size_t size) {
    static const char opening[] = " check=\"";
    const char *found = g_strstr_len(bytes, (gssize)MIN(size, LONGEST_HEADER), opening);
    return found && found + strlen(opening) + CHECK_LENGTH <= bytes + size ? found + strlen(opening) : NULL;
}

// Of every byte but the check's own.
static char *true_check(const char *bytes, size_t size, const char *check) {
    const char *rest = check + CHECK_LENGTH;
    Digest digest = digest_bytes(DIGEST_OF_NOTHING, bytes, (size_t)(check - bytes));
    return g_strdup_printf(DIGEST_FORMAT, digest_bytes(digest, rest, (size_t)(bytes + size - rest)));
}

void save_seal(GString *text) {
    const char *place = find_check(text->str, text->len);
    g_autofree char *check = true_check(text->str, text->len, place);
    g_string_overwrite(text, (gsize)(place - text->str), check);
}

bool save_check_holds(const char *bytes, size_t size) {
    const char *place = find_check(bytes, size);
    g_autofree char *check = place ? true_check(bytes, size, place) : NULL;
    return check && memcmp(place, check, CHECK_LENGTH) == 0;
}

bool save_is_as_written(const char *bytes, size_t size) {
    g_autofree char *header = g_strdup_printf("<save version=\"%d\" ", SAVE_VERSION);
    return g_strstr_len(bytes, (gssize)MIN(size, LONGEST_HEADER), header) && save_check_holds(bytes, size);
}
