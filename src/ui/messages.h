// Words that show for a while and go: a band for what happens in the game, and a panel of notices for
// faults in the files.
#pragma once

#include "ui/canvas.h"

typedef struct Messages Messages;

Messages *messages_create(void);
void messages_destroy(Messages *messages);

// Replaces what the band says.
void messages_say(Messages *messages, const char *text);

// `place` is where the fault is, such as "cellar.xml, line 4".
void messages_notice(Messages *messages, const char *place, const char *text);

// True if the picture has changed.
bool messages_advance(Messages *messages, double seconds);

// How long until the picture next changes: 0 during a fade, INFINITY when nothing shows.
double messages_rest(const Messages *messages);

void messages_draw(const Messages *messages, Canvas *canvas);
