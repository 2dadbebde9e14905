#include "app/assumptions.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

// Each script whose declared effect the proof takes on trust.
static GPtrArray *assumptions(const World *world) {
    GPtrArray *assumed = g_ptr_array_new();
    for (int i = 0; i < world_map_count(world); i++)
        for (int j = 0; j < map_feature_count(world_map(world, i)); j++)
            if (map_feature(world_map(world, i), j)->promise)
                g_ptr_array_add(assumed, (void *)map_feature(world_map(world, i), j));
    return assumed;
}

static char *describe_promise(const World *world, const Feature *script) {
    GString *text = g_string_new(NULL);
    for (int i = 0; i < script->change_count; i++) {
        const Flag *flag = world_flag(world, script->changes[i].flag);
        const char *verb = flag->is_key ? "gives" : script->changes[i].how == FLAG_SET ? "opens" : "closes";
        // The flag that stands for `once` is the one gate whose name has a space.
        if (flag->is_key || !strchr(flag->name, ' '))
            g_string_append_printf(text, "%s%s \"%s\"", text->len > 0 ? ", " : "", verb, flag->name);
    }
    if (script->promise->has_to)
        g_string_append_printf(text, "%sleads to %d,%d of \"%s\"", text->len > 0 ? ", " : "",
                               script->to.cell.x, script->to.cell.y, world_map(world, script->to.map)->name);
    g_autofree char *words = g_string_free(text, FALSE);
    return text_printable(words);
}

void assumptions_add_json(cJSON *json, const World *world) {
    cJSON *list = cJSON_AddArrayToObject(json, "assumed");
    g_autoptr(GPtrArray) assumed = assumptions(world);
    for (guint i = 0; i < assumed->len; i++) {
        const Feature *script = g_ptr_array_index(assumed, i);
        g_autofree char *effect = describe_promise(world, script);
        cJSON *entry = cJSON_CreateObject();
        cJSON_AddStringToObject(entry, "file", script->origin.file);
        cJSON_AddNumberToObject(entry, "line", script->origin.line);
        cJSON_AddStringToObject(entry, "effect", effect);
        cJSON_AddItemToArray(list, entry);
    }
}

void assumptions_print(const World *world) {
    g_autoptr(GPtrArray) assumed = assumptions(world);
    for (guint i = 0; i < assumed->len; i++) {
        const Feature *script = g_ptr_array_index(assumed, i);
        g_autofree char *effect = describe_promise(world, script);
        g_autofree char *file = text_printable(script->origin.file);
        printf("  Assumed: the script at %s:%d %s\n", file, script->origin.line, effect);
    }
}
