#include "app/draw_survey.h"

#include "base/text.h"
#include "game/command_text.h"

// Routes are made to be played, so the game itself says where they go.
static void replay(Fault *fault, const Dungeon *dungeon) {
    g_autoptr(Game) game = game_create(
        &(GameDesc){.dungeon = dungeon, .start = dungeon_map(dungeon, 0)->start, .is_peaceful = true});
    fault->legs = g_array_new(FALSE, FALSE, sizeof(Leg));
    Command command;
    for (const char **line = fault->diagnostic->route; *line; line++) {
        g_autofree char *slip = command_read(game_rules(game), *line, &command);
        if (slip)
            break;
        Leg leg = {.from = game_place(game)};
        game_apply(game, command);
        for (int i = 0; i < game_event_count(game); i++) {
            leg.direction = game_event(game, i).direction;
            if (game_event(game, i).kind == EVENT_STEP &&
                step_leads(dungeon_map(dungeon, leg.from.map), leg.from.cell, leg.direction, &leg.to))
                g_array_append_val(fault->legs, leg);
        }
    }
    fault->end = game_place(game);
}

static void add_faults(Survey *survey, bool with_route) {
    for (int i = 0; i < diagnostics_count(survey->diagnostics); i++) {
        Fault fault = {.diagnostic = diagnostics_get(survey->diagnostics, i)};
        if ((fault.diagnostic->route != NULL) != with_route)
            continue;
        if (with_route) {
            replay(&fault, survey->dungeon);
            fault.letter = (char)('a' + survey->faults->len % 26);
        }
        g_array_append_val(survey->faults, fault);
    }
}

Survey survey_of(const Dungeon *dungeon, int only_map) {
    const World *world = dungeon->world;
    Survey survey = {.dungeon = dungeon,
                     .first_map = MAX(only_map, 0),
                     .map_count = only_map < 0 ? dungeon_map_count(dungeon) : 1,
                     .diagnostics = diagnostics_create(),
                     .flags = g_new(bool, world_flag_count(world)),
                     .faults = g_array_new(FALSE, FALSE, sizeof(Fault))};
    for (int i = 0; i < world_flag_count(world); i++)
        survey.flags[i] = flag_starts_set(world_flag(world, i), dungeon->difficulty);
    survey.proof = prove_dungeon(dungeon, survey.diagnostics);
    add_faults(&survey, true);
    add_faults(&survey, false);
    return survey;
}

void survey_clear(Survey *survey) {
    for (guint i = 0; i < survey->faults->len; i++)
        g_clear_pointer(&g_array_index(survey->faults, Fault, i).legs, g_array_unref);
    g_array_unref(survey->faults);
    g_free(survey->flags);
    proof_destroy(survey->proof);
    diagnostics_destroy(survey->diagnostics);
}

// A search that gave up has not shown any cell to be out of reach.
static bool is_reach_proven(const Survey *survey) {
    for (int i = 0; i < diagnostics_count(survey->diagnostics); i++)
        if (diagnostics_get(survey->diagnostics, i)->code == CODE_UNPROVEN)
            return false;
    return true;
}

Chart survey_chart(const Survey *survey, int map) {
    return (Chart){.map = dungeon_map(survey->dungeon, map),
                   .flags = survey->flags,
                   .detail = AUTOMAP_FULL,
                   .reached = is_reach_proven(survey) ? survey->proof->maps[map].cells : NULL};
}

static char *flag_name(const Survey *survey, int flag) {
    return text_brief(world_flag(survey->dungeon->world, flag)->name);
}

// "opens a, b; closes c"
static char *list_changes(const Survey *survey, const Feature *feature) {
    static const char *const verbs[] = {
        [FLAG_SET] = "opens", [FLAG_CLEAR] = "closes", [FLAG_TOGGLE] = "toggles"};
    GString *list = g_string_new(NULL);
    for (int i = 0; i < feature->change_count; i++) {
        FlagChange change = feature->changes[i];
        g_autofree char *name = flag_name(survey, change.flag);
        bool is_key = world_flag(survey->dungeon->world, change.flag)->is_key;
        if (i > 0 && !is_key && change.how == feature->changes[i - 1].how)
            g_string_append_printf(list, ", %s", name);
        else
            g_string_append_printf(list, "%s%s %s", i > 0 ? "; " : "", is_key ? "gives" : verbs[change.how],
                                   name);
    }
    return g_string_free(list, FALSE);
}

// Each of these names the caption, and returns what the feature does.
static char *explain_link(Caption *caption, const Survey *survey, int map) {
    Place to = caption->feature->to;
    g_autofree char *cell = g_strdup_printf("%d,%d", to.cell.x, to.cell.y);
    g_autofree char *floor = text_brief(dungeon_map(survey->dungeon, to.map)->name);
    caption->name = g_strconcat("→", to.map == map ? cell : floor, NULL);
    return to.map == map ? g_strconcat("to ", cell, NULL) : g_strconcat("to ", cell, " of ", floor, NULL);
}

// "gaol-hound, gaol-hound; opens kennel"
static char *explain_fight(const Feature *fight, const Survey *survey) {
    const Band *band = fight->band;
    GString *words = g_string_new(NULL);
    for (size_t row = 0; row < G_N_ELEMENTS(band->rows); row++)
        for (int i = 0; i < FOES_IN_ROW && band->rows[row][i]; i++)
            g_string_append_printf(words, "%s%s", words->len > 0 ? ", " : "", band->rows[row][i]->def.name);
    g_autofree char *changes = list_changes(survey, fight);
    if (*changes)
        g_string_append_printf(words, "; %s", changes);
    return g_string_free(words, FALSE);
}

// "patrol; gaol-hound, gaol-hound" or "chest; 40 gold; salve; gives iron"
static char *explain_actor(Caption *caption, const Survey *survey) {
    const Feature *placing = caption->feature;
    caption->name = text_brief(placing->name ? placing->name : placing->actor->def.name);
    GString *words = g_string_new(caption->name);
    if (placing->gold > 0)
        g_string_append_printf(words, "; %d gold", placing->gold);
    for (int i = 0; i < placing->spoil_count; i++)
        g_string_append_printf(words, "%s%s", i > 0 ? ", " : "; ", placing->spoils[i].item->def.name);
    g_autofree char *rest = placing->band ? explain_fight(placing, survey) : list_changes(survey, placing);
    if (*rest)
        g_string_append_printf(words, "; %s", rest);
    return g_string_free(words, FALSE);
}

static char *explain(Caption *caption, const Survey *survey, int map) {
    const Feature *feature = caption->feature;
    if (feature_is_link(feature))
        return explain_link(caption, survey, map);
    if (feature->kind == FEATURE_FIGHT)
        return explain_fight(feature, survey);
    if (feature->kind == FEATURE_ACTOR)
        return explain_actor(caption, survey);
    if (feature->kind == FEATURE_HOUSE) {
        caption->name = g_strdup(feature->service->def.name);
        return text_brief(feature->service->def.title);
    }
    if (feature->kind == FEATURE_SIGN) {
        g_autofree char *text = text_brief(feature->text ? feature->text : "");
        return g_strdup_printf("“%s”", text);
    }
    if (feature_is_barrier(feature) || feature->change_count == 1)
        caption->name =
            flag_name(survey, feature_is_barrier(feature) ? feature->needs : feature->changes[0].flag);
    if (feature->kind == FEATURE_LOCK)
        return g_strconcat("needs ", caption->name, NULL);
    return feature->kind == FEATURE_KEY || feature->kind == FEATURE_GATE ? g_strdup(caption->name)
                                                                         : list_changes(survey, feature);
}

// SYMBOL_NONE for a feature that needs no caption.
static Symbol symbol_to_caption(const Chart *chart, const Feature *feature) {
    if (feature->kind == FEATURE_GATE)
        return chart->flags[feature->needs] ? SYMBOL_GATE_OPEN : SYMBOL_GATE_SHUT;
    if (feature->kind == FEATURE_LOCK)
        return SYMBOL_LOCK;
    bool says_more = feature_is_link(feature) || feature->change_count > 0 || feature->kind == FEATURE_SIGN ||
                     feature->kind == FEATURE_FIGHT || feature->kind == FEATURE_HOUSE ||
                     (feature->kind == FEATURE_ACTOR &&
                      (feature->name || feature->band || feature->gold > 0 || feature->spoil_count > 0));
    return says_more ? chart_symbol(chart, feature->areas[0].first, (Standing){feature, feature->side})
                     : SYMBOL_NONE;
}

static char *place_of(const Feature *feature) {
    Area area = feature->areas[0];
    GString *place = g_string_new(NULL);
    g_string_printf(place, "%d,%d", area.first.x, area.first.y);
    if (!cell_equal(area.first, area.last))
        g_string_append_printf(place, "-%d,%d", area.last.x, area.last.y);
    if (feature->has_side)
        g_string_append_printf(place, " %s", direction_name(feature->side));
    if (feature->area_count > 1)
        g_string_append(place, " and elsewhere");
    return g_string_free(place, FALSE);
}

static void clear_caption(void *data) {
    Caption *caption = data;
    g_free(caption->name);
    g_free(caption->words);
}

GArray *survey_captions(const Survey *survey, int map) {
    Chart chart = survey_chart(survey, map);
    GArray *captions = g_array_new(FALSE, FALSE, sizeof(Caption));
    g_array_set_clear_func(captions, clear_caption);
    for (int i = 0; i < map_feature_count(chart.map); i++) {
        Caption caption = {.feature = map_feature(chart.map, i)};
        caption.symbol = symbol_to_caption(&chart, caption.feature);
        if (caption.symbol == SYMBOL_NONE)
            continue;
        g_autofree char *place = place_of(caption.feature);
        g_autofree char *effect = explain(&caption, survey, map);
        caption.words = g_strdup_printf("%s at %s: %s", symbol_label(caption.symbol), place, effect);
        g_array_append_val(captions, caption);
    }
    return captions;
}

char *survey_title(const Map *map) {
    g_autofree char *name = text_brief(map->name);
    return g_strdup_printf("%s (%d×%d%s)", name, map->width, map->height, map->wraps ? ", wraps" : "");
}

char *survey_sentence(const Survey *survey, const Fault *fault) {
    const Diagnostic *diagnostic = fault->diagnostic;
    GString *sentence = g_string_new(NULL);
    g_autofree char *file = g_path_get_basename(diagnostic->file);
    g_string_printf(sentence, "%s at %s:%d: %s", diagnostic_code_name(diagnostic->code), file,
                    diagnostic->line, diagnostic->message);
    if (fault->legs) {
        g_autofree char *map = text_brief(dungeon_map(survey->dungeon, fault->end.map)->name);
        g_string_append_printf(sentence, " (the route ends at %d,%d of %s)", fault->end.cell.x,
                               fault->end.cell.y, map);
    }
    return g_string_free(sentence, FALSE);
}
