#include "save/save_plot.h"

#include "save/save_values.h"

// Far enough from the end of its type for any game to go on from.
#define MOST_CLOCK (G_MAXINT64 / 2)

static const char *const entry_names[LEDGER_COUNT] = {"variable", "paint", "runs", "cooldown"};

static void put_value(XmlWriter *writer, Value value) {
    if (value.kind == IS_NUMBER)
        xml_put_number(writer, "number", value.number);
    if (value.kind == IS_TRUTH)
        xml_put(writer, "is", value.number ? "true" : "false");
    xml_put(writer, "text", value.text);
    if (value.kind == IS_TEXT && value.number)
        xml_put_format(writer, "likeness", DIGEST_FORMAT, (Digest)value.number);
}

static void put_cue(XmlWriter *writer, const SavedCue *cue) {
    xml_put(writer, "script", cue->script);
    xml_put(writer, "map", cue->map);
    xml_put_format(writer, "at", "%d,%d", cue->cell.x, cue->cell.y);
    xml_put(writer, "other", cue->other);
    if (cue->actor)
        xml_put_number(writer, "actor", cue->actor);
    if (cue->depth)
        xml_put_number(writer, "depth", cue->depth);
}

static void write_value(XmlWriter *writer, const char *element, const char *name, Value value) {
    xml_open(writer, element);
    xml_put(writer, "name", name);
    put_value(writer, value);
    xml_close(writer);
}

static void write_ledger(XmlWriter *writer, const char *element, Ledger *ledger) {
    for (GTreeNode *node = g_tree_node_first(ledger); node; node = g_tree_node_next(node))
        write_value(writer, element, g_tree_node_key(node), *(const Value *)g_tree_node_value(node));
}

static void write_dialogue(XmlWriter *writer, const SavedPlot *plot) {
    xml_open(writer, "dialogue");
    put_cue(writer, &plot->speaking);
    xml_put_format(writer, "likeness", DIGEST_FORMAT, plot->digest);
    xml_put_number(writer, "waits", plot->waits);
    xml_put(writer, "claimed", plot->has_claimed ? "true" : NULL);
    xml_put(writer, "text", plot->dialogue.text);
    if (plot->dialogue.is_scene)
        xml_put(writer, "scene", plot->dialogue.title);
    if (plot->scene_picture)
        xml_put(writer, "picture", plot->scene_picture);
    for (int i = 0; i < plot->dialogue.choice_count; i++)
        write_value(writer, "choice", NULL, value_text(plot->dialogue.choices[i]));
    for (guint i = 0; i < plot->log->len; i++)
        write_value(writer, "log", NULL, g_array_index(plot->log, Value, i));
    xml_close(writer);
}

static bool is_blank(const SavedPlot *plot) {
    int entries = g_tree_nnodes(plot->newest_actors);
    for (int i = 0; i < LEDGER_COUNT; i++)
        entries += g_tree_nnodes(plot->ledgers[i]);
    return entries == 0 && plot->clock == 0 && plot->cues->len == 0 && !plot->speaking.script;
}

void write_saved_plot(XmlWriter *writer, const SavedPlot *plot) {
    if (is_blank(plot))
        return;
    xml_open(writer, "plot");
    xml_put_number(writer, "clock", plot->clock);
    for (int i = 0; i < LEDGER_COUNT; i++)
        write_ledger(writer, entry_names[i], plot->ledgers[i]);
    write_ledger(writer, "newest-actor", plot->newest_actors);
    if (plot->speaking.script)
        write_dialogue(writer, plot);
    for (guint i = 0; i < plot->cues->len; i++) {
        xml_open(writer, "cue");
        put_cue(writer, &g_array_index(plot->cues, SavedCue, i));
        xml_close(writer);
    }
    xml_close(writer);
}

static Value read_value(Snapshot *snapshot, const XmlElement *element) {
    const char *digits = xml_attribute(element, "number");
    gint64 number = 0;
    if (digits && !g_ascii_string_to_signed(digits, 10, G_MININT64, G_MAXINT64, &number, NULL))
        xml_report_value(element, "number", CODE_BAD_VALUE, "is not a whole number");
    if (digits)
        return value_number(number);
    return xml_attribute(element, "is") ? value_truth(saved_switch(element, "is"))
                                        : value_text(snapshot_keep(snapshot, xml_attribute(element, "text")));
}

// Unlike a name it may be long. If it is not there that is reported, and it is empty.
static const char *read_text(Snapshot *snapshot, const XmlElement *element, const char *name) {
    const char *text = xml_require(element, name, "…");
    return snapshot_keep(snapshot, text ? text : "");
}

static void read_ledger(Snapshot *snapshot, const XmlElement *parent, const char *name, Ledger *ledger) {
    for (const XmlElement *each = xml_child(parent, name); each; each = xml_next(each, name))
        ledger_set(ledger, read_text(snapshot, each, "name"), read_value(snapshot, each));
}

static SavedCue read_cue(Snapshot *snapshot, const XmlElement *element) {
    return (SavedCue){read_text(snapshot, element, "script"),
                      saved_name(snapshot, element, "map"),
                      snapshot_keep(snapshot, xml_attribute(element, "other")),
                      saved_cell(element),
                      (ActorId)saved_unsigned(element, "actor", 10, G_MAXUINT32),
                      saved_number(element, "depth", 0, PLOT_MAX_CHAIN)};
}

static void read_dialogue(Snapshot *snapshot, const XmlElement *element) {
    SavedPlot *plot = &snapshot->plot;
    plot->speaking = read_cue(snapshot, element);
    plot->digest = saved_unsigned(element, "likeness", 16, G_MAXUINT64);
    plot->waits = saved_number(element, "waits", 0, RUN_MAX_WAITS);
    plot->has_claimed = saved_switch(element, "claimed");
    plot->dialogue.text = read_text(snapshot, element, "text");
    plot->dialogue.is_scene = xml_attribute(element, "scene");
    if (plot->dialogue.is_scene)
        plot->dialogue.title = read_text(snapshot, element, "scene");
    if (xml_attribute(element, "picture"))
        plot->scene_picture = read_text(snapshot, element, "picture");
    for (const XmlElement *each = xml_child(element, "choice");
         each && plot->dialogue.choice_count < DIALOGUE_MAX_CHOICES; each = xml_next(each, "choice"))
        plot->dialogue.choices[plot->dialogue.choice_count++] = read_text(snapshot, each, "text");
    for (const XmlElement *each = xml_child(element, "log");
         each && saved_has_room(each, plot->log, RUN_MAX_LOG); each = xml_next(each, "log")) {
        Value value = read_value(snapshot, each);
        if (value.text && xml_attribute(each, "likeness"))
            value = run_entry(value.text, saved_unsigned(each, "likeness", 16, G_MAXUINT64));
        g_array_append_val(plot->log, value);
    }
}

void read_saved_plot(Snapshot *snapshot, const XmlElement *element) {
    SavedPlot *plot = &snapshot->plot;
    plot->clock = (int64_t)saved_unsigned(element, "clock", 10, MOST_CLOCK);
    for (int i = 0; i < LEDGER_COUNT; i++)
        read_ledger(snapshot, element, entry_names[i], plot->ledgers[i]);
    read_ledger(snapshot, element, "newest-actor", plot->newest_actors);
    if (xml_child(element, "dialogue"))
        read_dialogue(snapshot, xml_child(element, "dialogue"));
    for (const XmlElement *each = xml_child(element, "cue"); each; each = xml_next(each, "cue")) {
        SavedCue cue = read_cue(snapshot, each);
        g_array_append_val(plot->cues, cue);
    }
}
