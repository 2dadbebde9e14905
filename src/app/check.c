#include "app/assumptions.h"
#include "app/launch.h"
#include "app/output.h"
#include "app/subcommands.h"
#include "base/file.h"
#include "base/text.h"
#include "prove/levels.h"

typedef struct {
    const char *path;
    const World *world; // NULL if it did not load, as is the proof
    const Proof *proof;
    const Diagnostics *diagnostics;
} Report;

static cJSON *map_json(const Report *report, int index) {
    const Map *map = world_map(report->world, index);
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "name", map->name);
    cJSON_AddNumberToObject(json, "w", map->width);
    cJSON_AddNumberToObject(json, "h", map->height);
    cJSON_AddNumberToObject(json, "reachable", report->proof->maps[index].count);
    return json;
}

// A route may have a million commands, none of which needs escaping, so it is not built item by item.
static void add_route(cJSON *json, const char **route) {
    if (!route)
        return;
    g_autofree char *items = g_strjoinv("\",\"", (char **)route);
    g_autofree char *array = *route ? g_strconcat("[\"", items, "\"]", NULL) : g_strdup("[]");
    cJSON_AddRawToObject(json, "route", array);
}

static cJSON *diagnostic_json(const Diagnostic *diagnostic) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "file", diagnostic->file);
    cJSON_AddNumberToObject(json, "line", diagnostic->line);
    cJSON_AddNumberToObject(json, "column", diagnostic->column);
    cJSON_AddStringToObject(json, "severity", severity_name(diagnostic_severity(diagnostic)));
    cJSON_AddStringToObject(json, "code", diagnostic_code_name(diagnostic->code));
    cJSON_AddStringToObject(json, "message", diagnostic->message);
    add_route(json, diagnostic->route);
    if (diagnostic->dungeon) {
        cJSON_AddStringToObject(json, "dungeon", diagnostic->dungeon);
        cJSON_AddStringToObject(json, "puzzles", diagnostic->puzzles);
    }
    return json;
}

static void report_json(const Report *report) {
    const Proof *proof = report->proof;
    cJSON *json = cJSON_CreateObject();
    g_autofree char *name = text_printable(report->path);
    cJSON_AddStringToObject(json, "world", name);
    cJSON *maps = cJSON_AddArrayToObject(json, "maps");
    for (int i = 0; proof && i < proof->map_count; i++)
        cJSON_AddItemToArray(maps, map_json(report, i));
    if (proof && proof->winnable != WINNABLE_UNKNOWN)
        cJSON_AddBoolToObject(json, "winnable", proof->winnable == WINNABLE_YES);
    else
        cJSON_AddNullToObject(json, "winnable");
    add_route(json, proof ? proof->route : NULL);
    if (proof)
        assumptions_add_json(json, report->world);
    cJSON *list = cJSON_AddArrayToObject(json, "diagnostics");
    for (int i = 0; i < diagnostics_count(report->diagnostics); i++)
        cJSON_AddItemToArray(list, diagnostic_json(diagnostics_get(report->diagnostics, i)));
    cJSON_AddNumberToObject(json, "unlisted", diagnostics_count_unlisted(report->diagnostics));
    print_json(json);
}

static void report_text(const Report *report) {
    const Proof *proof = report->proof;
    print_diagnostics(report->diagnostics, stdout);
    int errors = diagnostics_count_of(report->diagnostics, SEVERITY_ERROR);
    int warnings = diagnostics_count_of(report->diagnostics, SEVERITY_WARNING);
    g_autofree char *name = text_printable(report->path);
    printf("%s: %d error%s, %d warning%s\n", name, errors, text_plural(errors), warnings,
           text_plural(warnings));
    for (int i = 0; proof && i < proof->map_count; i++) {
        const Map *map = world_map(report->world, i);
        g_autofree char *map_name = text_printable(map->name);
        printf("  %s: %dx%d, %d of %zu cells can be reached\n", map_name, map->width, map->height,
               proof->maps[i].count, map_cell_count(map));
    }
    if (proof)
        assumptions_print(report->world);
    if (proof && proof->route) {
        g_autofree char *route = route_format(proof->route);
        printf("  It can be won: %s\n", route);
    }
}

static const Diagnostic *first_with_route(const Diagnostics *diagnostics) {
    for (int i = 0; i < diagnostics_count(diagnostics); i++)
        if (diagnostics_get(diagnostics, i)->route)
            return diagnostics_get(diagnostics, i);
    return NULL;
}

static bool write_route(const Report *report, const char *path) {
    const Diagnostic *fault = first_with_route(report->diagnostics);
    const char **route = fault ? fault->route : report->proof ? report->proof->route : NULL;
    if (!route) {
        complain("\"%s\" was not written: no route leads to a fault or to a goal", path);
        return false;
    }
    g_autoptr(GString) lines = g_string_new(NULL);
    for (; *route; route++)
        g_string_append_c(g_string_append(lines, *route), '\n');
    g_autoptr(GError) error = NULL;
    if (!file_replace(path, lines->str, lines->len, &error)) {
        complain_of(error);
        return false;
    }
    if (fault && fault->dungeon)
        complain("play that route with --dungeon %s --puzzles %s", fault->dungeon, fault->puzzles);
    return true;
}

static Proof *prove(const World *world, const Options *options, Diagnostics *diagnostics) {
    if (!(options->has_dungeon || options->has_puzzles))
        return prove_every_level(world, diagnostics);
    g_autoptr(Dungeon) dungeon = dungeon_create(world, options->difficulty);
    return prove_dungeon(dungeon, diagnostics);
}

static bool passes(const char *path, const Options *options) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_autoptr(World) world = world_open_checked(path, FILES_DECODED, diagnostics);
    g_autoptr(Proof) proof = world ? prove(world, options, diagnostics) : NULL;
    Report report = {path, world, proof, diagnostics};
    (options->json ? report_json : report_text)(&report);
    fflush(stdout);
    return (!options->route || write_route(&report, options->route)) &&
           diagnostics_count_of(diagnostics, SEVERITY_ERROR) == 0 &&
           !(options->strict && diagnostics_count(diagnostics) > 0);
}

// A slip in the order of the arguments must not turn a map into a route.
static bool is_route_option_sound(const Options *options) {
    g_autofree char *name = g_ascii_strdown(options->route, -1);
    if (g_str_has_suffix(name, ".xml"))
        complain("--route names the file to write, such as route.txt, not \"%s\"", options->route);
    else if (options->worlds[1])
        complain("--route takes one world at a time");
    else
        return true;
    return false;
}

int check_main(const Options *options) {
    if (options->route && !is_route_option_sound(options))
        return EXIT_WRONG_CALL;
    int status = EXIT_FINE;
    for (char **path = options->worlds; *path; path++)
        if (!passes(*path, options))
            status = EXIT_FAULT;
    return status;
}
