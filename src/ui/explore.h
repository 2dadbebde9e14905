// What is drawn over the view while the party explores.
#pragma once

#include "ui/messages.h"
#include "ui/screen.h"
#include "view/camera.h"

// The HUD, reminders of keys, the prompt and the messages.
void explore_draw(Canvas *canvas, const Occasion *occasion, Viewpoint place, const Messages *messages);

// The card of keys.
void explore_draw_keys(Canvas *canvas, const KeyNames *keys, bool in_battle);
