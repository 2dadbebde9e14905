// What is drawn over the view while the party explores, and what a click on it means.
#pragma once

#include "ui/messages.h"
#include "ui/screen.h"
#include "view/camera.h"

// ACTION_NONE if a click at the pointer would do nothing, or is for a card.
Action explore_action_at(const Occasion *occasion);

// The HUD, the helm or reminders of keys, the prompts and the messages.
void explore_draw(Canvas *canvas, const Occasion *occasion, Viewpoint place, const Messages *messages);

// The card of keys, for the device in hand.
void explore_draw_keys(Canvas *canvas, const KeyNames *keys, bool in_battle);
