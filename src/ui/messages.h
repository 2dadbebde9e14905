// Words for the player: a band for what happens in the game, and a panel for faults in the files.
#pragma once

#include "ui/notices.h"

typedef struct Messages Messages;

Messages *messages_create(void);
void messages_destroy(Messages *messages);

// Replaces what the band says. Longer text stays longer, and what three lines cannot hold follows in pages.
void messages_say(Messages *messages, const char *text);

void messages_hush(Messages *messages);

// The page that the band shows, or NULL.
const char *messages_saying(const Messages *messages);

Notices *messages_notices(const Messages *messages);

// True if the picture has changed.
bool messages_advance(Messages *messages, double seconds);

// How long until the picture next changes: 0 during a fade, INFINITY when nothing will.
double messages_rest(const Messages *messages);

// The band, over the cards.
void messages_draw(const Messages *messages, Canvas *canvas);

// The same at the top of the screen.
void messages_draw_overhead(const Messages *messages, Canvas *canvas);
