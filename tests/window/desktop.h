// An X server of the test's own, with the real game on it. It has no window manager, so the game's window
// has no frame and lies in the top left corner.
#pragma once

#include "support/process.h"
#include "support/worlds.h"

enum { SCREEN_WIDTH = 800, SCREEN_HEIGHT = 600, WINDOW_WIDTH = 480, WINDOW_HEIGHT = 270 };

// Three cells by five, with no walls inside. The party starts in the middle.
#define HALL                                                                                                 \
    "<maps><map name='Hall'><walls>\n......\n......\n......\n......\n......\n</walls>"                       \
    "<start at='1,2'/></map></maps>"

typedef struct {
    Process server, game;
    char *display;
    char *window; // its id
} Desktop;

Desktop *desktop_create(void);
void desktop_destroy(Desktop *desktop);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Desktop, desktop_destroy)

// Writes the world as world.xml, and plays it at low quality, where nothing flickers. Returns once the game
// has printed its first state.
void desktop_play(Desktop *desktop, const char *world);

// The same for a world's file; or with NULL, the game itself from its title.
void desktop_start(Desktop *desktop, const char *world);

// The same with any arguments, which must include --trace.
void desktop_launch(Desktop *desktop, const char *const *arguments);

// Runs an X client, and asserts that it succeeds.
void desktop_run(const Desktop *desktop, const char *program, const char *const *arguments);
char *desktop_output(const Desktop *desktop, const char *program, const char *const *arguments);
#define xdotool(desktop, ...) desktop_run(desktop, "xdotool", NAMES(__VA_ARGS__))

// Input sent between these two reaches the game together, as after a very slow frame.
void desktop_pause(const Desktop *desktop);
void desktop_resume(const Desktop *desktop);

// Presses and releases the key that has this X name.
void desktop_tap(const Desktop *desktop, const char *key);

// Waits for the game's next state, and tells it as "3,4 north". The text lives as long as the program.
const char *desktop_next_pose(const Desktop *desktop);
#define assert_next_pose(desktop, pose) g_assert_cmpstr(desktop_next_pose(desktop), ==, pose)

// Waits for the game's next state, and asserts that its line has those words.
void desktop_assert_next_has(const Desktop *desktop, const char *words);

// Waits for the game to end by itself, and asserts that all was well and that the party moved no more.
void desktop_await_exit(Desktop *desktop);

// Through the menu, with the keys.
void desktop_quit(Desktop *desktop);
