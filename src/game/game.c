#include "game/game.h"

#include "game/step.h"

Game *game_create(const Map *map, Pose start) {
    g_assert(map_contains(map, start.cell));
    Game *game = g_new(Game, 1);
    *game = (Game){.map = map,
                   .party = start,
                   .atlas = atlas_create(map),
                   .events = g_array_new(FALSE, FALSE, sizeof(Event))};
    atlas_look(game->atlas, start);
    return game;
}

void game_destroy(Game *game) {
    if (!game)
        return;
    atlas_destroy(game->atlas);
    g_array_unref(game->events);
    g_free(game);
}

static void emit(Game *game, Event event) {
    g_array_append_val(game->events, event);
}

static void face(Game *game, Direction direction) {
    if (game->party.facing == direction)
        return;
    game->party.facing = direction;
    emit(game, (Event){.kind = EVENT_TURN, .direction = direction});
    atlas_look(game->atlas, game->party);
}

static void step(Game *game, Direction direction) {
    Cell from = game->party.cell;
    Cell to;
    Face ahead = map_face(game->map, from, direction);
    if (!step_leads(game->map, from, direction, &to)) {
        emit(game, (Event){.kind = EVENT_BUMP, .direction = direction, .at_door = ahead == FACE_DOOR});
        return;
    }
    if (atlas_face(game->atlas, from, direction) == FACE_WALL) {
        atlas_find_secret(game->atlas, from, direction);
        emit(game, (Event){.kind = EVENT_SECRET, .direction = direction});
    }
    if (ahead != FACE_OPEN) {
        bool one_way = map_face(game->map, to, direction_opposite(direction)) == FACE_WALL;
        emit(game, (Event){.kind = EVENT_DOOR, .direction = direction, .one_way = one_way});
    }
    game->party.cell = to;
    emit(game, (Event){.kind = EVENT_STEP, .direction = direction});
    atlas_look(game->atlas, game->party);
}

void game_apply(Game *game, Command command) {
    g_array_set_size(game->events, 0);
    Direction relative = direction_turned(game->party.facing, command.quarter_turns);
    switch (command.kind) {
    case COMMAND_STEP:
        step(game, relative);
        break;
    case COMMAND_TURN:
        face(game, relative);
        break;
    case COMMAND_FACE:
        face(game, command.direction);
        break;
    case COMMAND_GO:
        face(game, command.direction);
        step(game, command.direction);
        break;
    }
}
