// Runs the errands of a session's screens: new games, saves, loads, and changes of difficulty or world. It
// also says when to autosave, counts the time played, and takes an endless run from floor to floor and to its
// end.
#pragma once

#include "app/launch.h"
#include "app/session.h"

typedef struct Steward Steward;

// Borrows all three. The saves are the player's own only if the options ask for the game itself.
Steward *steward_create(Launch *launch, Session *session, const Options *options);

// Waits for whatever is being written.
void steward_destroy(Steward *steward);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Steward, steward_destroy)

// Call it after each event. True if the picture must be drawn again.
bool steward_serve(Steward *steward);

// Call it with each frame, with the time since the last. True likewise.
bool steward_advance(Steward *steward, double seconds);

// How long until it must be advanced: INFINITY unless a save is being written, or the title is shown.
double steward_rest(const Steward *steward);

// As archivist_take_leave. If the player must stay, the menus are closed.
bool steward_take_leave(Steward *steward);
