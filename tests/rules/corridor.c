#include "corridor.h"

Fixture corridor_start(const char *rows, const char *features) {
    g_autofree char *xml = g_strdup_printf("<maps><map name='Test'><walls>\n%s\n</walls>%s</map>"
                                           "<map name='Below'><walls>....</walls></map></maps>",
                                           rows, features);
    return fixture_start(xml, 0, 0, DIRECTION_EAST);
}

void corridor_play(const Fixture *fixture, const char *commands) {
    g_auto(GStrv) list = g_strsplit(commands, ",", -1);
    for (char **command = list; *command; command++)
        fixture_play(fixture, *command);
}
