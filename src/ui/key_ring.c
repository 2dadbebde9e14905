#include "ui/key_ring.h"

#include "game/hands.h"
#include "ui/chart_marks.h"
#include "ui/label.h"
#include "ui/minimap.h"
#include "ui/ornament.h"
#include "ui/palette.h"
#include "ui/picture.h"

enum { MOST_LINES = 6, PITCH = 27 };

typedef enum { NO_LOCKS, ALL_OPENED, SOME_LEFT } Locks;

static bool has_been_through(const Atlas *atlas, const Feature *lock) {
    for (CellWalk walk = {0}; feature_next_cell(lock, &walk);) {
        Cell beyond = cell_toward(walk.cell, lock->side);
        if (!atlas_has_passed(atlas, walk.cell, lock->side) &&
            !(map_locate(atlas_map(atlas), &beyond) &&
              atlas_has_passed(atlas, beyond, direction_opposite(lock->side))))
            return false;
    }
    return true;
}

// For each flag that is set.
static Locks *survey_locks(const Game *game) {
    Locks *locks = g_new0(Locks, world_flag_count(game->dungeon->world));
    for (int i = 0; i < dungeon_map_count(game->dungeon); i++) {
        const Map *map = dungeon_map(game->dungeon, i);
        for (int j = 0; j < map_feature_count(map) && map_feature(map, j)->kind <= FEATURE_LOCK; j++) {
            const Feature *lock = map_feature(map, j);
            if (lock->kind == FEATURE_LOCK && game->flags[lock->needs] && locks[lock->needs] != SOME_LEFT)
                locks[lock->needs] = has_been_through(game->atlases[i], lock) ? ALL_OPENED : SOME_LEFT;
        }
    }
    return locks;
}

GArray *key_ring_of(const Game *game) {
    const World *world = game->dungeon->world;
    GArray *keys = g_array_new(FALSE, FALSE, sizeof(int));
    Locks *locks = NULL;
    for (int i = world_flag_count(world); i-- > 0;) {
        if (!world_flag(world, i)->is_key || world_flag(world, i)->is_story || !game->flags[i])
            continue;
        locks = locks ? locks : survey_locks(game);
        if (locks[i] != ALL_OPENED || hands_tool_of(game, i))
            g_array_append_val(keys, i);
    }
    g_free(locks);
    return keys;
}

// `tool` may be NULL.
static void draw_line(Canvas *canvas, const char *name, const ActorKind *tool, float right, float y) {
    LabelStyle style = {
        .size = 19, .colour = paint(COLOUR_TEXT, 1), .align = ALIGN_RIGHT, .max_width = MINIMAP_SIZE - 30};
    float width = label_width(canvas, name, &style) + 30;
    ornament_band(canvas, rect_around(right - width / 2, y, width + 60, PITCH), 0.25F,
                  paint(COLOUR_INK, 0.7F));
    label_draw(canvas, name, right - 30, y + 6, &style);
    if (tool && tool->picture)
        picture_draw(canvas, tool->picture, rect_around(right - 12, y, 26, 26), paint(COLOUR_WHITE, 1));
    else
        mark_icon(canvas, SYMBOL_KEY, (vec2s){{right - 12, y}}, 24);
}

// If there are too many to name, the last line counts the rest.
void key_ring_draw(Canvas *canvas, const Game *game, float right, float top, float foot) {
    g_autoptr(GArray) keys = key_ring_of(game);
    int lines = CLAMP((int)((foot - top) / PITCH), 1, MOST_LINES);
    int count = (int)keys->len, named = count > lines ? lines - 1 : count;
    for (int i = 0; i < named; i++) {
        int key = g_array_index(keys, int, i);
        draw_line(canvas, world_flag(game->dungeon->world, key)->name, hands_tool_of(game, key), right,
                  top + ((float)i + 0.5F) * PITCH);
    }
    g_autofree char *rest = g_strdup_printf("and %d more", count - named);
    if (named < count)
        draw_line(canvas, rest, NULL, right, top + ((float)named + 0.5F) * PITCH);
}
