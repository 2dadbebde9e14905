// The game's one window, with its OpenGL context, keyboard, mouse and gamepad.
#pragma once

#include "input/input_event.h"
#include "platform/context.h"

#include <glib.h>
#include <stdint.h>

typedef struct Window Window;

typedef struct {
    const char *title;
    int width, height;
    bool exact_size; // in pixels whatever the desktop's scale, and fixed
    bool full_screen;
    bool vsync;
} WindowDesc;

typedef struct {
    int width, height; // of the picture, in pixels
    bool visible;      // false while minimised, or too small to hold a pixel
    bool focused;
    bool closing;
} WindowState;

// False when there is no display to open a window on. Call it first.
bool window_system_start(void);
void window_system_stop(void);

// The context is current on return.
Window *window_create(const WindowDesc *desc, GError **error);
void window_destroy(Window *window);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Window, window_destroy)

GlLoader window_gl_loader(void);
WindowState window_state(const Window *window);

// As a WindowDesc would ask for it. In full screen, it is the size that the window will return to.
// False while it is maximised, when its own size is not known.
bool window_own_size(const Window *window, int *width, int *height);

// The time between two refreshes of the screen.
double window_frame_seconds(void);

// Sleeps until there is input, but no longer than `seconds`, which may be 0 or INFINITY.
// Returns each InputEvent that came, valid until the next call.
const GArray *window_wait(Window *window, double seconds);

// Ends a wait early. Any thread may call it.
void window_wake(void);

void window_present(Window *window);
void window_set_full_screen(Window *window, bool full_screen);
void window_set_icon(Window *window, int width, int height, uint8_t *rgba);

// What the user's keyboard layout prints on that key, or NULL if it is not a character.
const char *window_key_character(Control control);
