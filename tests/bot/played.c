#include "played.h"

#include "support/process.h"
#include "support/suite.h"

Played play_world(const char *xml, const char *const *options) {
    scratch_write("world.xml", xml);
    const char *arguments[16] = {"autoplay", "world.xml", "--json", "--record=record.txt"};
    for (int i = 0; options && options[i]; i++)
        arguments[4 + i] = options[i];
    g_auto(Outcome) outcome = call_run(&(Call){.arguments = arguments});
    assert_status(outcome, 0);
    g_autofree char *path = scratch_path("record.txt");
    return (Played){json_parse(outcome.out), read_text(path)};
}

void played_clear(Played *played) {
    cJSON_Delete(played->report);
    g_free(played->record);
}

bool played_won(const Played *played) {
    return cJSON_IsTrue(json_field(played->report, "won"));
}

const char *played_why(const Played *played) {
    return json_string(json_field(played->report, "gave_up"), "why");
}

int played_count(const Played *played, const char *start) {
    g_auto(GStrv) lines = g_strsplit(played->record, "\n", -1);
    int count = 0;
    for (char **line = lines; *line; line++)
        count += g_str_has_prefix(*line, start);
    return count;
}
