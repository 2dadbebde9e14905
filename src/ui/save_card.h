// A save at a glance: where, who and when.
#pragma once

#include "save/save_folder.h"
#include "ui/canvas.h"

#define SAVE_CARD_HEIGHT 78.0F

// The rules supply the portraits. It needs a place at least 860 wide.
void save_card_draw(Canvas *canvas, const SaveEntry *entry, const Rules *rules, Rect place, bool has_focus);

// "4 January 2027, 20:15", in the player's time zone. For the caller to g_free.
char *save_date_text(gint64 saved_at);
