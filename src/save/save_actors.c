#include "save/save_actors.h"

#include "base/text.h"
#include "save/save_values.h"

#include <string.h>

enum { MOST_TURNS = 99 };

#define WAY_LETTERS "nesw"
#define STATE_NAMES NAMES("chasing", "emptied", "passable", "seen", "gone")
#define STATES_OF(actor)                                                                                     \
    {                                                                                                        \
        &(actor)->is_chasing, &(actor)->is_emptied, &(actor)->is_passable, &(actor)->is_seen,                \
            &(actor)->is_gone                                                                                \
    }

static void put_state(XmlWriter *writer, const Actor *actor) {
    const bool *states[] = STATES_OF(actor);
    g_autoptr(GString) words = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(states); i++)
        if (*states[i])
            g_string_append_printf(words, "%s%s", words->len > 0 ? " " : "", STATE_NAMES[i]);
    xml_put(writer, "state", words->len > 0 ? words->str : NULL);
    g_string_truncate(words, 0);
    for (int i = 0; i < actor->way.length; i++)
        g_string_append_c(words, WAY_LETTERS[actor->way.steps >> 2 * i & 3]);
    xml_put(writer, "way", words->len > 0 ? words->str : NULL);
}

static void write_actor(XmlWriter *writer, const SavedActor *saved) {
    const Actor *actor = &saved->actor;
    xml_open(writer, "actor");
    xml_put(writer, "is", saved->kind);
    xml_put(writer, "name", saved->name);
    if (saved->is_placed)
        xml_put_format(writer, "placed", "%d,%d", actor->post.x, actor->post.y);
    xml_put_unless_zero(writer, "rank", saved->rank);
    xml_put_unless_zero(writer, "id", actor->id);
    xml_put_format(writer, "at", "%d,%d", actor->pose.cell.x, actor->pose.cell.y);
    xml_put(writer, "facing", direction_name(actor->pose.facing));
    xml_put_unless_zero(writer, "timer", MAX(0, actor->timer));
    xml_put_unless_zero(writer, "stun", actor->stun);
    xml_put_unless_zero(writer, "wounds", actor->wounds);
    xml_put_unless_zero(writer, "alarm", actor->alarm);
    put_state(writer, actor);
    xml_close(writer);
}

void write_saved_actors(XmlWriter *writer, const Snapshot *snapshot) {
    if (snapshot->actors->len == 0 && !snapshot->carried && snapshot->grace == 0)
        return;
    xml_open(writer, "actors");
    xml_put(writer, "carried", snapshot->carried);
    xml_put_unless_zero(writer, "grace", snapshot->grace);
    const char *map = NULL;
    for (guint i = 0; i < snapshot->actors->len; i++) {
        const SavedActor *saved = &g_array_index(snapshot->actors, SavedActor, i);
        if (saved->map != map) {
            if (map)
                xml_close(writer);
            xml_open(writer, "map");
            xml_put(writer, "name", map = saved->map);
        }
        write_actor(writer, saved);
    }
    if (map)
        xml_close(writer);
    xml_close(writer);
}

static Way read_way(const XmlElement *element) {
    const char *letters = xml_attribute(element, "way");
    Way way = {0};
    if (letters && (strlen(letters) > MAX_EARSHOT || letters[strspn(letters, WAY_LETTERS)]))
        xml_report_value(element, "way", CODE_BAD_VALUE, "is not a few steps by the compass");
    else
        for (; letters && letters[way.length]; way.length++)
            way.steps |= (uint64_t)(strchr(WAY_LETTERS, letters[way.length]) - WAY_LETTERS) << 2 * way.length;
    return way;
}

static SavedActor read_actor(Snapshot *snapshot, const XmlElement *element) {
    const char *placed = xml_attribute(element, "placed");
    SavedActor saved = {.kind = saved_name(snapshot, element, "is"),
                        .name = snapshot_keep(snapshot, xml_attribute(element, "name")),
                        .is_placed = placed,
                        .rank = saved_number(element, "rank", 0, MAP_MAX_ACTORS),
                        .actor = {.id = (ActorId)saved_unsigned(element, "id", 10, G_MAXUINT32),
                                  .pose.cell = saved_cell(element),
                                  .timer = saved_number(element, "timer", 0, MOST_TURNS),
                                  .stun = saved_number(element, "stun", 0, MOST_TURNS),
                                  .wounds = saved_number(element, "wounds", 0, MAX_WOUNDS),
                                  .alarm = saved_number(element, "alarm", 0, MOST_TURNS),
                                  .way = read_way(element)}};
    Actor *actor = &saved.actor;
    actor->post = actor->pose.cell;
    if (placed && !cell_parse(placed, &actor->post))
        xml_report_value(element, "placed", CODE_BAD_VALUE, "is not a cell");
    xml_read_direction(element, "facing", &actor->pose.facing);
    unsigned bits = 0;
    xml_read_keywords(element, "state", STATE_NAMES, &bits);
    bool *states[] = STATES_OF(actor);
    for (size_t i = 0; i < G_N_ELEMENTS(states); i++)
        *states[i] = bits >> i & 1;
    return saved;
}

void read_saved_actors(Snapshot *snapshot, const XmlElement *root) {
    const XmlElement *section = xml_child(root, "actors");
    if (!section)
        return;
    snapshot->carried = snapshot_keep(snapshot, xml_attribute(section, "carried"));
    snapshot->grace = saved_number(section, "grace", 0, GRACE_TURNS);
    for (const XmlElement *map = xml_child(section, "map"); map; map = xml_next(map, "map")) {
        const char *name = saved_name(snapshot, map, "name");
        for (const XmlElement *each = xml_child(map, "actor"); each; each = xml_next(each, "actor")) {
            SavedActor saved = read_actor(snapshot, each);
            saved.map = name;
            g_array_append_val(snapshot->actors, saved);
        }
    }
}
