#include "load/promises.h"

#include "base/text.h"
#include "load/xml_attribute.h"

#include <string.h>

enum { MAX_SOLVE_COMMANDS = 64 };

static const char *first_given(const XmlElement *element, const char *const *attributes) {
    while (*attributes && !xml_attribute(element, *attributes))
        attributes++;
    return *attributes;
}

// Unless it is given, it is what sets the script off: which for an arrival is nothing more.
static char *usual_solution(const Feature *script) {
    Trigger on = script->script->on;
    const char *command = on == TRIGGER_USE ? "use" : on == TRIGGER_STRIKE ? "strike" : NULL;
    if (script->has_side && command)
        return g_strdup_printf("face %s, %s", direction_name(script->side), command);
    if (script->script->is_on_actor ? on == TRIGGER_USE : command != NULL)
        return g_strdup(command);
    return on == TRIGGER_ENTER && !script->has_side ? g_strdup("") : NULL;
}

static const char *const *read_solve(World *world, const XmlElement *element, const Feature *script) {
    g_autofree char *text =
        xml_attribute(element, "solve") ? xml_folded(element, "solve") : usual_solution(script);
    if (!text)
        xml_require(element, "solve", "wait, wait");
    g_auto(GStrv) parts = g_strsplit(text ? text : "", ",", -1);
    const char *commands[MAX_SOLVE_COMMANDS + 1] = {0};
    guint count = g_strv_length(parts);
    if (count > MAX_SOLVE_COMMANDS)
        xml_report_value(element, "solve", CODE_LIMIT, "is over the limit of %d commands: shorten it",
                         MAX_SOLVE_COMMANDS);
    // They are printed in routes as they stand.
    if (text && text[strspn(text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS " ,-")])
        xml_report_value(element, "solve", CODE_BAD_VALUE,
                         "is not a list of commands: write them as in \"use, choose 1\"");
    for (guint i = 0; i < MIN(count, MAX_SOLVE_COMMANDS); i++)
        commands[i] = world_keep_string(world, g_strstrip(parts[i]));
    return world_keep(world, commands, (MIN(count, MAX_SOLVE_COMMANDS) + 1) * sizeof *commands);
}

static void read_way(Loading *loading, const XmlElement *element, const Layout *layout, Feature *script) {
    int transition = TRANSITION_FADE;
    xml_read_keyword(element, "transition", transition_names, &transition);
    script->transition = transition;
    links_read(&loading->links, element, layout, script);
}

void promise_read(Loading *loading, const XmlElement *element, const Layout *layout, Feature *script) {
    bool has_to = first_given(element, NAMES("to", "map", "facing", "transition"));
    if (!has_to && !first_given(element, NAMES("opens", "closes", "gives"))) {
        const char *stray = first_given(element, NAMES("needs", "once", "solve"));
        if (stray)
            xml_report_value(element, stray, CODE_STRUCTURE,
                             "belongs with an effect: add opens, closes, gives or to, or delete it");
        return;
    }
    Promise *promise = world_keep_blank(loading->world, sizeof(Promise));
    *promise = (Promise){.has_to = has_to, .solve = read_solve(loading->world, element, script)};
    if (has_to)
        read_way(loading, element, layout, script);
    flags_read_promise(&loading->flags, element, script, promise);
    script->promise = promise;
}
