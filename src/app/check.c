#include "app/launch.h"
#include "app/output.h"
#include "app/subcommands.h"
#include "base/text.h"
#include "prove/reach.h"

// Nothing leads from one map to another, so the party never leaves the first.
static int reachable_on(const World *world, int index) {
    const Map *map = world_map(world, index);
    return index == 0 ? reach_count(map, map->start.cell) : 0;
}

static cJSON *map_json(const World *world, int index) {
    const Map *map = world_map(world, index);
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "name", map->name);
    cJSON_AddNumberToObject(json, "w", map->width);
    cJSON_AddNumberToObject(json, "h", map->height);
    cJSON_AddNumberToObject(json, "reachable", reachable_on(world, index));
    return json;
}

static cJSON *diagnostic_json(const Diagnostic *diagnostic) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "file", diagnostic->file);
    cJSON_AddNumberToObject(json, "line", diagnostic->line);
    cJSON_AddNumberToObject(json, "column", diagnostic->column);
    cJSON_AddStringToObject(json, "severity", severity_name(diagnostic_severity(diagnostic)));
    cJSON_AddStringToObject(json, "code", diagnostic_code_name(diagnostic->code));
    cJSON_AddStringToObject(json, "message", diagnostic->message);
    return json;
}

static void report_json(const char *path, const World *world, const Diagnostics *diagnostics) {
    cJSON *report = cJSON_CreateObject();
    g_autofree char *name = text_printable(path);
    cJSON_AddStringToObject(report, "world", name);
    cJSON *maps = cJSON_AddArrayToObject(report, "maps");
    for (int i = 0; world && i < world_map_count(world); i++)
        cJSON_AddItemToArray(maps, map_json(world, i));
    // A world of walls has no goal.
    cJSON_AddNullToObject(report, "winnable");
    cJSON *list = cJSON_AddArrayToObject(report, "diagnostics");
    for (int i = 0; i < diagnostics_count(diagnostics); i++)
        cJSON_AddItemToArray(list, diagnostic_json(diagnostics_get(diagnostics, i)));
    cJSON_AddNumberToObject(report, "unlisted", diagnostics_count_unlisted(diagnostics));
    print_json(report);
}

static void report_text(const char *path, const World *world, const Diagnostics *diagnostics) {
    print_diagnostics(diagnostics, stdout);
    int errors = diagnostics_count_of(diagnostics, SEVERITY_ERROR);
    int warnings = diagnostics_count_of(diagnostics, SEVERITY_WARNING);
    g_autofree char *name = text_printable(path);
    printf("%s: %d error%s, %d warning%s\n", name, errors, text_plural(errors), warnings,
           text_plural(warnings));
    for (int i = 0; world && i < world_map_count(world); i++) {
        const Map *map = world_map(world, i);
        g_autofree char *map_name = text_printable(map->name);
        printf("  %s: %dx%d, %d of %zu cells can be reached\n", map_name, map->width, map->height,
               reachable_on(world, i), map_cell_count(map));
    }
}

int check_main(const Options *options) {
    int status = EXIT_FINE;
    for (char **path = options->worlds; *path; path++) {
        g_autoptr(Diagnostics) diagnostics = diagnostics_create();
        g_autoptr(World) world = world_open(*path, diagnostics);
        (options->json ? report_json : report_text)(*path, world, diagnostics);
        if (!world || (options->strict && diagnostics_count(diagnostics) > 0))
            status = EXIT_FAULT;
    }
    return status;
}
