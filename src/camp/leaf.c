#include "camp/leaf.h"

Entry *desk_add(Desk *desk, Entry entry) {
    g_array_append_val(desk->entries, entry);
    return &g_array_index(desk->entries, Entry, desk->entries->len - 1);
}

void desk_add_heading(Desk *desk, const char *label) {
    desk_add(desk, (Entry){.row = {.label = label, .is_heading = true}});
}

Entry *desk_add_person(Desk *desk, const Character *who, Entry entry) {
    entry.who = who;
    entry.row.emblem = emblem_of(who);
    entry.row.label = who->name;
    return desk_add(desk, entry);
}

void entry_set_value(Entry *entry, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(entry->value, sizeof entry->value, format, arguments);
    va_end(arguments);
}

const char *entry_refusal(const Entry *entry, const Game *game) {
    return entry->command_count ? game_refusal(game, entry->commands[0]) : NULL;
}
