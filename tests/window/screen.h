// What the test's X server shows, compared with what `shot` draws.
#pragma once

#include "gfx/image.h"

// `shot` of world.xml, at low quality. `option` may be NULL.
Image shot_of(int width, int height, const char *option);

// Each waits until the screen's top left corner is so, and fails the test if it never is.

void screen_await(const Image *shot);

// Leaves out the right quarter, where the minimap shows what the party saw on its way.
void screen_await_view(const Image *shot);

// The shot is there at its left edge, and a line of text crosses its middle.
void screen_await_message_over(const Image *shot);

// The shot is there at the left, and something covers part of its middle.
void screen_await_notice_over(const Image *shot);

// The left is darker than the shot's, though not blank.
void screen_await_menu_over(const Image *shot);
