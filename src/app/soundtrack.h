// What a session sounds like.
#pragma once

#include "app/session.h"
#include "audio/speaker.h"

// Tells the session's foley of all that its screens have shown since it was last called. Call it before each
// command, which voids the words of the last.
void soundtrack_follow(Session *session);

// The sounds that scripts asked for as the game began, which no walk plays back.
void soundtrack_begin(Session *session);

Soundscape soundtrack_soundscape(const Session *session);

// Hands it all to the speaker, which is silent without the focus. True if a fault has been put on show.
bool soundtrack_play(Session *session, Speaker *speaker, bool has_focus);
