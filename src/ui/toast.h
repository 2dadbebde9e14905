// A word from the app, such as "Saved", which shows for a moment at the top, over every screen.
#pragma once

#include "ui/screen.h"

enum { UNDER_TOAST = 62 }; // from the top of the screen: words that start here are clear of it

// It never has the controls: it is a screen only so that time passes for it.
extern const ScreenDef toast_screen;

// The text must live as long as the program.
void toast_say(Interface *interface, const char *text);

// NULL while it says nothing.
const char *toast_text(const Interface *interface);

void toast_draw(const Interface *interface, Canvas *canvas);
