#include "app/session.h"

#include "app/output.h"

Session *session_create(Game *game, Settings *settings, KeyCharacter key_character) {
    Session *session = g_new(Session, 1);
    *session = (Session){
        .game = game, .walk = walk_create(game), .interface = interface_create(settings, key_character)};
    return session;
}

void session_destroy(Session *session) {
    if (!session)
        return;
    interface_destroy(session->interface);
    walk_destroy(session->walk);
    g_free(session);
}

bool session_advance(Session *session, double seconds) {
    bool moved = walk_is_busy(session->walk);
    seconds = walk_advance(session->walk, seconds);
    Command command;
    while (!walk_is_busy(session->walk) && interface_take_command(session->interface, &command)) {
        game_apply(session->game, command);
        if (session->trace)
            print_state(session->game, NULL);
        interface_follow(session->interface, session->game);
        walk_follow(session->walk, session->game);
        seconds = walk_advance(session->walk, seconds);
        moved = true;
    }
    return moved;
}

bool session_handle(Session *session, InputEvent event, Screen screen) {
    bool stale = interface_handle(session->interface, event, screen);
    // Left for the frame's end, the move would be displaced by a second press in the same frame.
    bool began = !walk_is_busy(session->walk) && session_advance(session, 0);
    return stale || began;
}

Scene session_scene(const Session *session) {
    Scene scene = walk_scene(session->walk);
    scene.seconds = session->flame_seconds;
    return scene;
}
