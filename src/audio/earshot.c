#include "audio/earshot.h"

#include "view/decor.h"
#include "view/pageant.h"

#include <math.h>
#include <string.h>

enum { UNHEARD = G_MAXUINT8, MOST_OF_A_KIND = MOST_PRESENCES / 2 };

// What a wall lets through.
static const double MUFFLED_GAIN = 0.45;

// A cell, from the centre, and whether the way to it went through a wall.
typedef struct {
    Cell offset;
    int walls;
} Reach;

static bool is_near(Cell offset) {
    return abs(offset.x) <= EARSHOT && abs(offset.y) <= EARSHOT;
}

static int steps_to(const Earshot *earshot, Reach reach) {
    return earshot->steps[reach.walls][reach.offset.y + EARSHOT][reach.offset.x + EARSHOT];
}

static bool locate(const Earshot *earshot, Cell offset, Cell *cell) {
    *cell = (Cell){earshot->centre.x + offset.x, earshot->centre.y + offset.y};
    return map_locate(earshot->map, cell);
}

Earshot earshot_of(const Scene *scene) {
    Earshot earshot = {scene->map, scene->party,
                       .centre = {(int)lround(scene->party.x), (int)lround(scene->party.z)}};
    memset(earshot.steps, UNHEARD, sizeof earshot.steps);
    earshot.steps[0][EARSHOT][EARSHOT] = 0;
    Reach queue[2 * EARSHOT_SIDE * EARSHOT_SIDE] = {0};
    for (int done = 0, count = 1; done < count && steps_to(&earshot, queue[done]) < EARSHOT; done++) {
        Reach from = queue[done];
        Cell here, there;
        for (int side = 0; side < DIRECTION_COUNT && locate(&earshot, from.offset, &here); side++) {
            Reach to = {cell_toward(from.offset, side),
                        from.walls + (map_face(scene->map, here, side) != FACE_OPEN)};
            if (to.walls > 1 || !locate(&earshot, to.offset, &there) || steps_to(&earshot, to) != UNHEARD)
                continue;
            earshot.steps[to.walls][to.offset.y + EARSHOT][to.offset.x + EARSHOT] =
                steps_to(&earshot, from) + 1;
            queue[count++] = to;
        }
    }
    return earshot;
}

static double gain_at(double distance) {
    return fmax(1 - distance / (EARSHOT + 1), 0) / fmax(0.5 * distance + 0.4, 1);
}

// `x` and `z` are from the middle of the cell.
static Bearing bearing_of(const Earshot *earshot, Cell offset, double x, double z) {
    if (!is_near(offset))
        return (Bearing){.loss = 1};
    x += earshot->centre.x + offset.x - earshot->party.x;
    z += earshot->centre.y + offset.y - earshot->party.z;
    double straight = hypot(x, z), yaw = earshot->party.yaw * G_PI / 180, gains[2];
    for (int walls = 0; walls < 2; walls++)
        gains[walls] =
            gain_at(straight + steps_to(earshot, (Reach){offset, walls}) - abs(offset.x) - abs(offset.y));
    gains[1] *= MUFFLED_GAIN;
    return (Bearing){.pan = (float)((x * cos(yaw) + z * sin(yaw)) / fmax(straight, 1)),
                     .loss = (float)(1 - fmax(gains[0], gains[1])),
                     .is_muffled = gains[1] > gains[0]};
}

static int shortest(int shift, int size, bool wraps) {
    return wraps ? wrap_index(shift + size / 2, size) - size / 2 : shift;
}

Bearing earshot_bearing(const Earshot *earshot, Cell cell) {
    const Map *map = earshot->map;
    Cell offset = {shortest(cell.x - earshot->centre.x, map->width, map->wraps),
                   shortest(cell.y - earshot->centre.y, map->height, map->wraps)};
    return bearing_of(earshot, offset, 0, 0);
}

// On a small map that wraps, one thing is heard from several sides, and the loudest counts.
static void keep_if_loud(Presence *kept, Presence presence) {
    Presence *rival = kept;
    for (Presence *other = kept; other < kept + MOST_OF_A_KIND; other++) {
        if (other->name && other->key == presence.key) {
            rival = other;
            break;
        }
        if (rival->name && (!other->name || other->bearing.loss > rival->bearing.loss))
            rival = other;
    }
    if (presence.bearing.loss < (rival->name ? rival->bearing.loss : 1))
        *rival = presence;
}

static void keep_fire(Presence *presences, guint64 key, Bearing bearing) {
    if (!bearing.is_muffled)
        keep_if_loud(presences, (Presence){g_intern_static_string("torch"), key, bearing});
}

static void listen_to_actors(const Earshot *earshot, const Scene *scene, Cell offset, Cell cell,
                             Presence *presences) {
    Puppet puppets[MOST_PUPPETS];
    int count = pageant_puppets(scene->pageant, (Place){scene->map->index, cell}, scene->comfort, puppets);
    for (const Puppet *puppet = puppets; puppet < puppets + count; puppet++) {
        const ActorKind *kind = puppet->actor.kind;
        Bearing bearing = bearing_of(earshot, offset, puppet->offset.x, puppet->offset.z);
        guint64 key = 2 * (guint64)puppet->actor.id + 1;
        if (kind_roams(kind))
            keep_if_loud(presences + MOST_OF_A_KIND,
                         (Presence){g_intern_static_string("roamer"), key, bearing});
        else if (kind_burns(kind))
            keep_fire(presences, key, bearing);
    }
}

void earshot_find_presences(const Scene *scene, bool with_torches, Presence presences[MOST_PRESENCES]) {
    Earshot earshot = earshot_of(scene);
    for (int i = 0; i < EARSHOT_SIDE * EARSHOT_SIDE; i++) {
        Cell cell, offset = {i % EARSHOT_SIDE - EARSHOT, i / EARSHOT_SIDE - EARSHOT};
        bool is_heard =
            MIN(steps_to(&earshot, (Reach){offset, 0}), steps_to(&earshot, (Reach){offset, 1})) != UNHEARD;
        if (!is_heard || !locate(&earshot, offset, &cell))
            continue;
        listen_to_actors(&earshot, scene, offset, cell, presences);
        Lamp lamp = decor_lamp(scene->map, cell);
        if (with_torches && lamp.kind == LAMP_TORCH)
            keep_fire(presences, 2 * (guint64)map_index(scene->map, cell),
                      bearing_of(&earshot, offset, lamp.offset.x, lamp.offset.y));
    }
}
