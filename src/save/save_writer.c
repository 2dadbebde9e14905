#include "load/xml_writer.h"
#include "save/save_actors.h"
#include "save/save_descent.h"
#include "save/save_plot.h"
#include "save/save_values.h"

static void put_switch(XmlWriter *writer, const char *name, bool is_on) {
    xml_put(writer, name, is_on ? "true" : NULL);
}

static void put_cell(XmlWriter *writer, Cell cell) {
    xml_put_format(writer, "at", "%d,%d", cell.x, cell.y);
}

static void put_likeness(XmlWriter *writer, Digest likeness) {
    if (likeness)
        xml_put_format(writer, "likeness", DIGEST_FORMAT, likeness);
}

static void write_time(XmlWriter *writer, const Snapshot *snapshot) {
    xml_open(writer, "time");
    put_saved_date(writer, "saved", snapshot->saved_at);
    xml_put_number(writer, "seconds", (int64_t)snapshot->seconds_played);
    xml_put_number(writer, "turns", snapshot->turns);
    xml_close(writer);
}

static void write_situation(XmlWriter *writer, const Snapshot *snapshot) {
    xml_open(writer, "difficulty");
    xml_put(writer, "combat", combat_names[snapshot->combat]);
    xml_put(writer, "dungeon", level_names[snapshot->difficulty.dungeon]);
    xml_put(writer, "puzzles", level_names[snapshot->difficulty.puzzles]);
    put_switch(writer, "peaceful", snapshot->is_peaceful);
    xml_close(writer);
    xml_open(writer, "place");
    xml_put(writer, "map", snapshot->map);
    put_cell(writer, snapshot->pose.cell);
    xml_put(writer, "facing", direction_name(snapshot->pose.facing));
    xml_put(writer, "mode", mode_names[snapshot->mode]);
    xml_put(writer, "house", snapshot->house);
    xml_put_unless_zero(writer, "steps-lost", snapshot->steps_lost);
    xml_close(writer);
    xml_open(writer, "chance");
    xml_put_format(writer, "state", DIGEST_FORMAT, snapshot->rng.state);
    xml_put_number(writer, "danger", snapshot->danger);
    xml_close(writer);
}

static void write_milestones(XmlWriter *writer, const GArray *milestones) {
    for (guint i = 0; i < milestones->len; i++) {
        const SavedMilestone *saved = &g_array_index(milestones, SavedMilestone, i);
        xml_open(writer, milestone_names[saved->kind]);
        xml_put(writer, "name", saved->name);
        if (saved->kind == MILESTONE_GATE)
            xml_put(writer, "open", saved->is_set ? "true" : "false");
        xml_put(writer, "map", saved->map);
        if (saved->map)
            put_cell(writer, saved->cell);
        xml_close(writer);
    }
}

static void write_vitals(XmlWriter *writer, const SavedCharacter *saved) {
    const Vitals *vitals = &saved->character.vitals;
    xml_open(writer, "vitals");
    xml_put_number(writer, "hp", vitals->hp);
    xml_put_number(writer, "mp", vitals->mp);
    xml_put_number(writer, "meter", vitals->meter);
    xml_put_unless_zero(writer, "barrier", vitals->barrier);
    xml_put(writer, "row", saved_row_names[vitals->row]);
    xml_put_number(writer, "column", vitals->column);
    xml_close(writer);
    for (int i = 0; i < vitals->condition_count; i++) {
        xml_open(writer, "condition");
        xml_put(writer, "status", saved->statuses[i]);
        xml_put_number(writer, "turns", vitals->conditions[i].turns);
        xml_close(writer);
    }
}

static void write_characters(XmlWriter *writer, const char *element, const GArray *characters) {
    for (guint i = 0; i < characters->len; i++) {
        const SavedCharacter *saved = &g_array_index(characters, SavedCharacter, i);
        xml_open(writer, element);
        xml_put(writer, "name", saved->character.name);
        xml_put(writer, "class", saved->class);
        xml_put(writer, "subclass", saved->subclass);
        xml_put(writer, "portrait", saved->portrait);
        xml_put_number(writer, "level", saved->character.level);
        xml_put_number(writer, "experience", saved->character.experience);
        xml_open(writer, "talents");
        for (int talent = 0; talent < TALENT_COUNT; talent++)
            xml_put_unless_zero(writer, trait_def(talent)->name, saved->character.talents.of[talent]);
        xml_close(writer);
        xml_open(writer, "gear");
        for (int slot = 0; slot < SLOT_COUNT; slot++)
            xml_put(writer, slot_names[slot], saved->gear[slot]);
        xml_close(writer);
        write_vitals(writer, saved);
        xml_close(writer);
    }
}

static void write_party(XmlWriter *writer, const Snapshot *snapshot) {
    xml_open(writer, "party");
    xml_put_number(writer, "gold", snapshot->gold);
    write_characters(writer, "member", snapshot->members);
    write_characters(writer, "reserve", snapshot->reserves);
    for (guint i = 0; i < snapshot->pack->len; i++) {
        xml_open(writer, "pack");
        xml_put(writer, "item", g_array_index(snapshot->pack, SavedBundle, i).item);
        xml_put_number(writer, "count", g_array_index(snapshot->pack, SavedBundle, i).count);
        xml_close(writer);
    }
    xml_close(writer);
    xml_open(writer, "bestiary");
    for (guint i = 0; i < snapshot->bestiary->len; i++) {
        SavedLore saved = g_array_index(snapshot->bestiary, SavedLore, i);
        xml_open(writer, "monster");
        xml_put(writer, "name", saved.monster);
        put_switch(writer, "met", saved.lore.met);
        put_switch(writer, "studied", saved.lore.studied);
        xml_put_unless_zero(writer, "slain", saved.lore.slain);
        xml_close(writer);
    }
    xml_close(writer);
}

static void write_mentions(XmlWriter *writer, const Snapshot *snapshot) {
    xml_open(writer, "names");
    for (int kind = 0; kind < DEFINES_COUNT; kind++) {
        for (GTreeNode *node = g_tree_node_first(snapshot->mentions[kind]); node;
             node = g_tree_node_next(node)) {
            const Mention *mention = g_tree_node_value(node);
            xml_open(writer, mention_names[kind]);
            xml_put(writer, "name", mention->name);
            xml_put(writer, "title", mention->title);
            put_likeness(writer, mention->likeness);
            xml_put_unless_zero(writer, "price", mention->price);
            xml_close(writer);
        }
    }
    xml_close(writer);
}

static void write_jotting(XmlWriter *writer, const Jotting *jotting) {
    xml_open(writer, "jotting");
    xml_put_number(writer, "x", jotting->cell.x);
    xml_put_number(writer, "y", jotting->cell.y);
    xml_put(writer, "note", *jotting->note ? jotting->note : NULL);
    xml_put(writer, "icon", jotted_symbol_name(jotting->icon));
    for (int side = 0; side < DIRECTION_COUNT; side++)
        xml_put(writer, direction_name(side), jotted_symbol_name(jotting->sides[side]));
    xml_close(writer);
}

static void write_map(XmlWriter *writer, const SavedMap *map) {
    xml_open(writer, "map");
    xml_put(writer, "name", map->name);
    xml_put_number(writer, "w", map->width);
    xml_put_number(writer, "h", map->height);
    put_likeness(writer, map->likeness);
    for (int layer = 0; layer < ATLAS_LAYER_COUNT; layer++) {
        if (!map->layers[layer])
            continue;
        xml_open(writer, layer_names[layer]);
        xml_put_plain_text(writer, map->layers[layer]);
        xml_close(writer);
    }
    for (guint i = 0; i < map->jottings->len; i++)
        write_jotting(writer, &g_array_index(map->jottings, Jotting, i));
    xml_close(writer);
}

GString *save_format_write(const Snapshot *snapshot) {
    XmlWriter *writer = xml_writer_create();
    xml_open(writer, "save");
    xml_put_number(writer, "version", SAVE_VERSION);
    xml_put(writer, "check", BLANK_CHECK);
    write_time(writer, snapshot);
    write_situation(writer, snapshot);
    xml_open(writer, "progress");
    put_switch(writer, "won", snapshot->won);
    write_milestones(writer, snapshot->milestones);
    xml_close(writer);
    xml_open(writer, "home");
    write_milestones(writer, snapshot->home_milestones);
    xml_close(writer);
    write_party(writer, snapshot);
    write_saved_actors(writer, snapshot);
    write_saved_plot(writer, &snapshot->plot);
    write_mentions(writer, snapshot);
    write_saved_descent(writer, snapshot);
    xml_open(writer, "atlas");
    for (guint i = 0; i < snapshot->maps->len; i++)
        write_map(writer, &g_array_index(snapshot->maps, SavedMap, i));
    GString *text = xml_writer_finish(writer);
    save_seal(text);
    return text;
}
