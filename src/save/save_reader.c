#include "save/save_actors.h"
#include "save/save_descent.h"
#include "save/save_plot.h"
#include "save/save_values.h"

enum { MOST_STEPS_LOST = 100 };

static void read_time(Snapshot *snapshot, const XmlElement *element) {
    snapshot->saved_at = saved_date(element, "saved");
    snapshot->seconds_played = (double)saved_unsigned(element, "seconds", 10, G_MAXUINT64);
    snapshot->seconds_played = MIN(snapshot->seconds_played, SAVED_NUMBER_MOST);
    uint64_t turns = saved_unsigned(element, "turns", 10, G_MAXINT64);
    snapshot->turns = (int64_t)MIN(turns, G_MAXINT64 / 2);
}

static void read_difficulty(Snapshot *snapshot, const XmlElement *element) {
    snapshot->combat = saved_keyword(element, "combat", combat_names);
    snapshot->difficulty.dungeon = saved_keyword(element, "dungeon", level_names);
    snapshot->difficulty.puzzles = saved_keyword(element, "puzzles", level_names);
    snapshot->is_peaceful = saved_switch(element, "peaceful");
}

static void read_place(Snapshot *snapshot, const XmlElement *element) {
    snapshot->map = saved_name(snapshot, element, "map");
    snapshot->pose.cell = saved_cell(element);
    xml_read_direction(element, "facing", &snapshot->pose.facing);
    snapshot->steps_lost = saved_number(element, "steps-lost", 0, MOST_STEPS_LOST);
    snapshot->mode = saved_keyword(element, "mode", mode_names);
    if (snapshot->mode == MODE_BATTLE)
        xml_report_value(element, "mode", CODE_BAD_VALUE, "is not one that a game is saved in");
    if (snapshot->mode > MODE_GUILD || (snapshot->mode == MODE_GUILD && xml_attribute(element, "house")))
        snapshot->house = saved_name(snapshot, element, "house");
}

static void read_chance(Snapshot *snapshot, const XmlElement *element) {
    snapshot->rng.state = saved_unsigned(element, "state", 16, G_MAXUINT64);
    snapshot->danger = saved_number(element, "danger", 0, DANGER_FULL);
}

static void read_milestones(Snapshot *snapshot, const XmlElement *parent, GArray *list) {
    for (MilestoneKind kind = 0; kind < MILESTONE_KIND_COUNT; kind++) {
        const char *name = milestone_names[kind];
        for (const XmlElement *each = xml_child(parent, name); each; each = xml_next(each, name)) {
            SavedMilestone saved = {.kind = kind,
                                    .name = saved_name(snapshot, each, "name"),
                                    .is_set = kind != MILESTONE_GATE || saved_switch(each, "open"),
                                    .map = snapshot_keep(snapshot, xml_attribute(each, "map"))};
            if (saved.map)
                saved.cell = saved_cell(each);
            g_array_append_val(list, saved);
        }
    }
}

static void read_progress(Snapshot *snapshot, const XmlElement *element) {
    snapshot->won = saved_switch(element, "won");
    read_milestones(snapshot, element, snapshot->milestones);
}

static void read_home(Snapshot *snapshot, const XmlElement *element) {
    read_milestones(snapshot, element, snapshot->home_milestones);
}

static void read_bestiary(Snapshot *snapshot, const XmlElement *element) {
    for (const XmlElement *each = xml_child(element, "monster"); each; each = xml_next(each, "monster")) {
        int slain = saved_number(each, "slain", 0, G_MAXINT);
        SavedLore saved = {saved_name(snapshot, each, "name"),
                           {.slain = MIN(slain, SAVED_NUMBER_MOST),
                            .met = saved_switch(each, "met"),
                            .studied = saved_switch(each, "studied")}};
        g_array_append_val(snapshot->bestiary, saved);
    }
}

static void read_mentions(Snapshot *snapshot, const XmlElement *element) {
    for (Defines kind = 0; kind < DEFINES_COUNT; kind++) {
        const char *name = mention_names[kind];
        for (const XmlElement *each = xml_child(element, name); each; each = xml_next(each, name))
            snapshot_mention(snapshot, kind,
                             (Mention){saved_name(snapshot, each, "name"),
                                       saved_name(snapshot, each, "title"),
                                       saved_unsigned(each, "likeness", 16, G_MAXUINT64),
                                       saved_number(each, "price", 0, G_MAXINT)});
    }
}

Snapshot *save_format_read(const XmlElement *root) {
    static const struct {
        const char *name;
        void (*read)(Snapshot *snapshot, const XmlElement *element);
    } sections[] = {
        {"time", read_time},         {"difficulty", read_difficulty}, {"place", read_place},
        {"chance", read_chance},     {"progress", read_progress},     {"home", read_home},
        {"party", read_saved_party}, {"bestiary", read_bestiary},     {"names", read_mentions},
        {"atlas", read_saved_atlas},
    };
    Snapshot *snapshot = snapshot_create();
    read_saved_descent(snapshot, root);
    for (size_t i = 0; i < G_N_ELEMENTS(sections); i++) {
        const XmlElement *section = saved_section(root, sections[i].name);
        if (section)
            sections[i].read(snapshot, section);
    }
    read_saved_actors(snapshot, root);
    if (xml_child(root, "plot"))
        read_saved_plot(snapshot, xml_child(root, "plot"));
    return snapshot;
}
