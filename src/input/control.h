// Everything that can be pressed: keys, mouse buttons, gamepad buttons and stick directions.
// A key is a physical position, named for what a US keyboard has there.
#pragma once

#include <stdbool.h>

// The platform layer builds its tables from these lists, by pasting each name onto GLFW's prefix.
// clang-format off
#define KEY_CONTROLS(IS) \
    IS(A) IS(B) IS(C) IS(D) IS(E) IS(F) IS(G) IS(H) IS(I) IS(J) IS(K) IS(L) IS(M) IS(N) IS(O) IS(P) IS(Q) IS(R) IS(S) IS(T) \
    IS(U) IS(V) IS(W) IS(X) IS(Y) IS(Z) IS(0) IS(1) IS(2) IS(3) IS(4) IS(5) IS(6) IS(7) IS(8) IS(9) \
    IS(APOSTROPHE) IS(COMMA) IS(MINUS) IS(PERIOD) IS(SLASH) IS(SEMICOLON) IS(EQUAL) IS(LEFT_BRACKET) IS(BACKSLASH) \
    IS(RIGHT_BRACKET) IS(GRAVE_ACCENT) IS(WORLD_1) IS(WORLD_2) \
    IS(SPACE) IS(ESCAPE) IS(ENTER) IS(TAB) IS(BACKSPACE) IS(INSERT) IS(DELETE) IS(HOME) IS(END) IS(PAGE_UP) \
    IS(PAGE_DOWN) IS(UP) IS(DOWN) IS(LEFT) IS(RIGHT) \
    IS(F1) IS(F2) IS(F3) IS(F4) IS(F5) IS(F6) IS(F7) IS(F8) IS(F9) IS(F10) IS(F11) IS(F12) \
    IS(KP_0) IS(KP_1) IS(KP_2) IS(KP_3) IS(KP_4) IS(KP_5) IS(KP_6) IS(KP_7) IS(KP_8) IS(KP_9) IS(KP_DECIMAL) \
    IS(KP_DIVIDE) IS(KP_MULTIPLY) IS(KP_SUBTRACT) IS(KP_ADD) IS(KP_ENTER) \
    IS(LEFT_SHIFT) IS(LEFT_CONTROL) IS(LEFT_ALT) IS(RIGHT_SHIFT) IS(RIGHT_CONTROL) IS(RIGHT_ALT)
#define MOUSE_CONTROLS(IS) IS(LEFT) IS(RIGHT) IS(MIDDLE) IS(4) IS(5)
#define PAD_BUTTON_CONTROLS(IS) \
    IS(A) IS(B) IS(X) IS(Y) IS(LEFT_BUMPER) IS(RIGHT_BUMPER) IS(BACK) IS(START) IS(LEFT_THUMB) IS(RIGHT_THUMB) \
    IS(DPAD_UP) IS(DPAD_RIGHT) IS(DPAD_DOWN) IS(DPAD_LEFT)
#define PAD_AXIS_CONTROLS(IS) \
    IS(STICK_UP, LEFT_Y, -1) IS(STICK_DOWN, LEFT_Y, 1) IS(STICK_LEFT, LEFT_X, -1) IS(STICK_RIGHT, LEFT_X, 1) \
    IS(RIGHT_STICK_LEFT, RIGHT_X, -1) IS(RIGHT_STICK_RIGHT, RIGHT_X, 1) \
    IS(LEFT_TRIGGER, LEFT_TRIGGER, 1) IS(RIGHT_TRIGGER, RIGHT_TRIGGER, 1)

typedef enum {
    CONTROL_NONE,
#define KEY(name) CONTROL_##name,
#define MOUSE(name) CONTROL_MOUSE_##name,
#define PAD(name) CONTROL_PAD_##name,
#define AXIS(name, axis, sign) CONTROL_PAD_##name,
    KEY_CONTROLS(KEY) MOUSE_CONTROLS(MOUSE)
    CONTROL_WHEEL_UP, CONTROL_WHEEL_DOWN, // each notch is a press and a release
    PAD_BUTTON_CONTROLS(PAD) PAD_AXIS_CONTROLS(AXIS)
#undef KEY
#undef MOUSE
#undef PAD
#undef AXIS
    CONTROL_COUNT
} Control;
// clang-format on

typedef enum { DEVICE_KEYBOARD, DEVICE_MOUSE, DEVICE_PAD } Device;

Device control_device(Control control);

// Whether pressing it types a character.
bool control_types(Control control);

// As the settings file spells it, such as "w", "page-up" or "pad-start". Lives as long as the program.
const char *control_name(Control control);

// Ignores letter case. CONTROL_NONE if there is no such name.
Control control_find(const char *name);
