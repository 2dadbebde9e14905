#include "platform/window.h"

#include "base/error.h"
#include "platform/pad.h"

#include <GLFW/glfw3.h>
#include <math.h>
#include <string.h>

enum { SMALLEST_WIDTH = 320, SMALLEST_HEIGHT = 180, USUAL_REFRESH_RATE = 60 };

// A pad's buttons do not wake a waiting window.
static const double PAD_POLL_SECONDS = 0.016;

#define KEY(name) [CONTROL_##name] = GLFW_KEY_##name,
#define MOUSE(name) [CONTROL_MOUSE_##name] = GLFW_MOUSE_BUTTON_##name,
static const int glfw_codes[CONTROL_COUNT] = {KEY_CONTROLS(KEY) MOUSE_CONTROLS(MOUSE)};

typedef struct {
    int x, y, width, height;
} Area;

struct Window {
    GLFWwindow *handle;
    GArray *events;
    guint delivered; // events can also arrive between waits, while the window changes mode
    Pad pad;
    Area windowed; // where to return to from full screen
    double scrolled;
    bool vsync;
    bool hears_pad;
    bool pointer_known; // its place has been posted since the window last changed size
};

static Control control_of(Device device, int glfw_code) {
    for (int control = CONTROL_NONE + 1; control < CONTROL_COUNT; control++)
        if (control_device(control) == device && glfw_codes[control] == glfw_code)
            return control;
    return CONTROL_NONE;
}

static void post(GLFWwindow *handle, InputEvent event) {
    Window *window = glfwGetWindowUserPointer(handle);
    g_array_append_val(window->events, event);
}

static void post_change(GLFWwindow *handle, Control control, int change) {
    InputKind kind = change == GLFW_PRESS    ? INPUT_PRESS
                     : change == GLFW_REPEAT ? INPUT_REPEAT
                                             : INPUT_RELEASE;
    if (control)
        post(handle, (InputEvent){.kind = kind, .control = control});
}

static void on_key(GLFWwindow *handle, int key, G_GNUC_UNUSED int scancode, int change,
                   G_GNUC_UNUSED int modifiers) {
    post_change(handle, control_of(DEVICE_KEYBOARD, key), change);
}

static void on_character(GLFWwindow *handle, unsigned character) {
    post(handle, (InputEvent){.kind = INPUT_TEXT, .character = character});
}

// A touchpad scrolls by parts of a notch, and a wheel that is spun by several at once.
static void on_scroll(GLFWwindow *handle, G_GNUC_UNUSED double across, double up) {
    Window *window = glfwGetWindowUserPointer(handle);
    double notches = 0;
    window->scrolled = modf(window->scrolled + up, &notches);
    Control control = notches > 0 ? CONTROL_WHEEL_UP : CONTROL_WHEEL_DOWN;
    for (int i = 0; i < (int)fabs(notches); i++) {
        post_change(handle, control, GLFW_PRESS);
        post_change(handle, control, GLFW_RELEASE);
    }
}

static void set_pointer_known(GLFWwindow *handle, bool known) {
    Window *window = glfwGetWindowUserPointer(handle);
    window->pointer_known = known;
}

static void on_pointer(GLFWwindow *handle, double x, double y) {
    set_pointer_known(handle, true);
    // The pointer is in window units, which on some desktops are not pixels.
    Area window = {0};
    Area picture = {0};
    glfwGetWindowSize(handle, &window.width, &window.height);
    glfwGetFramebufferSize(handle, &picture.width, &picture.height);
    post(handle, (InputEvent){.kind = INPUT_POINTER,
                              .x = (float)(x * picture.width / MAX(window.width, 1)),
                              .y = (float)(y * picture.height / MAX(window.height, 1))});
}

static void on_button(GLFWwindow *handle, int button, int change, G_GNUC_UNUSED int modifiers) {
    const Window *window = glfwGetWindowUserPointer(handle);
    // Only as a last resort: this tells where the pointer is now, and it may have moved since the click.
    if (!window->pointer_known) {
        double x = 0;
        double y = 0;
        glfwGetCursorPos(handle, &x, &y);
        on_pointer(handle, x, y);
    }
    post_change(handle, control_of(DEVICE_MOUSE, button), change);
}

static void on_expose(GLFWwindow *handle) {
    post(handle, (InputEvent){.kind = INPUT_EXPOSE});
}

static void on_resize(GLFWwindow *handle, G_GNUC_UNUSED int width, G_GNUC_UNUSED int height) {
    set_pointer_known(handle, false);
    on_expose(handle);
}

static void on_iconify(GLFWwindow *handle, G_GNUC_UNUSED int iconified) {
    on_expose(handle);
}

static void on_focus(GLFWwindow *handle, int focused) {
    post(handle, (InputEvent){.kind = focused ? INPUT_EXPOSE : INPUT_FOCUS_LOST});
}

bool window_system_start(void) {
    return glfwInit();
}

void window_system_stop(void) {
    glfwTerminate();
}

static void listen(Window *window) {
    glfwSetWindowUserPointer(window->handle, window);
    glfwSetKeyCallback(window->handle, on_key);
    glfwSetCharCallback(window->handle, on_character);
    glfwSetScrollCallback(window->handle, on_scroll);
    glfwSetCursorPosCallback(window->handle, on_pointer);
    glfwSetMouseButtonCallback(window->handle, on_button);
    glfwSetWindowRefreshCallback(window->handle, on_expose);
    glfwSetFramebufferSizeCallback(window->handle, on_resize);
    glfwSetWindowIconifyCallback(window->handle, on_iconify);
    glfwSetWindowFocusCallback(window->handle, on_focus);
}

Window *window_create(const WindowDesc *desc, GError **error) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, CONTEXT_GL_MAJOR);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, CONTEXT_GL_MINOR);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, !desc->exact_size);
    glfwWindowHint(GLFW_RESIZABLE, !desc->exact_size);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "cadanam");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "cadanam");
    GLFWwindow *handle = glfwCreateWindow(desc->width, desc->height, desc->title, NULL, NULL);
    if (!handle) {
        const char *reason = NULL;
        glfwGetError(&reason);
        fail(error, "cannot open a window with OpenGL 3.3 (%s). Update the graphics driver",
             reason ? reason : "no reason given");
        return NULL;
    }
    Window *window = g_new0(Window, 1);
    window->handle = handle;
    window->events = g_array_new(FALSE, FALSE, sizeof(InputEvent));
    window->vsync = desc->vsync;
    // GLFW does not announce a pad that was there before it started, so the first wait looks.
    window->hears_pad = true;
    listen(window);
    if (!desc->exact_size)
        glfwSetWindowSizeLimits(handle, SMALLEST_WIDTH, SMALLEST_HEIGHT, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwMakeContextCurrent(handle);
    glfwSwapInterval(desc->vsync);
    window_set_full_screen(window, desc->full_screen);
    return window;
}

void window_destroy(Window *window) {
    if (!window)
        return;
    glfwDestroyWindow(window->handle);
    g_array_unref(window->events);
    g_free(window);
}

GlLoader window_gl_loader(void) {
    return glfwGetProcAddress;
}

WindowState window_state(const Window *window) {
    WindowState state = {.focused = glfwGetWindowAttrib(window->handle, GLFW_FOCUSED),
                         .closing = glfwWindowShouldClose(window->handle)};
    glfwGetFramebufferSize(window->handle, &state.width, &state.height);
    state.visible =
        state.width > 0 && state.height > 0 && !glfwGetWindowAttrib(window->handle, GLFW_ICONIFIED);
    return state;
}

bool window_own_size(const Window *window, int *width, int *height) {
    Area own = window->windowed, now = {0}, picture = {0};
    float scale = 1;
    glfwGetWindowSize(window->handle, &now.width, &now.height);
    glfwGetFramebufferSize(window->handle, &picture.width, &picture.height);
    glfwGetWindowContentScale(window->handle, &scale, NULL);
    if (!glfwGetWindowMonitor(window->handle))
        own = now;
    // Where a window is measured in pixels, GLFW has enlarged it by the desktop's scale.
    float enlargement = picture.width == now.width && scale > 0 ? scale : 1;
    *width = (int)lroundf((float)own.width / enlargement);
    *height = (int)lroundf((float)own.height / enlargement);
    return !glfwGetWindowAttrib(window->handle, GLFW_MAXIMIZED);
}

double window_frame_seconds(void) {
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    int rate = USUAL_REFRESH_RATE;
    for (int i = 0; i < count; i++) {
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        rate = MAX(rate, mode ? mode->refreshRate : 0);
    }
    return 1.0 / rate;
}

static bool read_pad(G_GNUC_UNUSED void *data, int port, PadState *state) {
    GLFWgamepadstate reported;
    G_STATIC_ASSERT(sizeof *state == sizeof reported);
    if (!glfwGetGamepadState(port, &reported))
        return false;
    memcpy(state, &reported, sizeof *state);
    return true;
}

// A pad is heard even when another window has the focus, so it is ignored then.
static void poll_pads(Window *window) {
    PadState state = {0};
    window->hears_pad =
        glfwGetWindowAttrib(window->handle, GLFW_FOCUSED) && pad_gather(read_pad, NULL, &state);
    pad_update(&window->pad, &state, window->events);
    pad_repeat(&window->pad, glfwGetTime(), window->events);
}

const GArray *window_wait(Window *window, double seconds) {
    g_array_remove_range(window->events, 0, window->delivered);
    if (window->hears_pad)
        seconds = MIN(seconds, PAD_POLL_SECONDS);
    if (seconds <= 0 || window->events->len > 0)
        glfwPollEvents();
    else if (isinf(seconds))
        glfwWaitEvents();
    else
        glfwWaitEventsTimeout(seconds);
    poll_pads(window);
    window->delivered = window->events->len;
    return window->events;
}

void window_wake(void) {
    glfwPostEmptyEvent();
}

void window_present(Window *window) {
    glfwSwapBuffers(window->handle);
}

static GLFWmonitor *monitor_under(Area area) {
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    int x = area.x + area.width / 2;
    int y = area.y + area.height / 2;
    for (int i = 0; i < count; i++) {
        Area work = {0};
        glfwGetMonitorWorkarea(monitors[i], &work.x, &work.y, &work.width, &work.height);
        if (x >= work.x && x < work.x + work.width && y >= work.y && y < work.y + work.height)
            return monitors[i];
    }
    return glfwGetPrimaryMonitor();
}

void window_set_full_screen(Window *window, bool full_screen) {
    if (full_screen == (glfwGetWindowMonitor(window->handle) != NULL))
        return;
    Area *area = &window->windowed;
    if (full_screen) {
        glfwGetWindowPos(window->handle, &area->x, &area->y);
        glfwGetWindowSize(window->handle, &area->width, &area->height);
        GLFWmonitor *monitor = monitor_under(*area);
        const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
        if (mode)
            glfwSetWindowMonitor(window->handle, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    } else {
        glfwSetWindowMonitor(window->handle, NULL, area->x, area->y, area->width, area->height,
                             GLFW_DONT_CARE);
    }
    // Some drivers forget the interval when the mode changes.
    glfwSwapInterval(window->vsync);
}

// NOLINTNEXTLINE(readability-non-const-parameter): GLFW's image is not const.
void window_set_icon(Window *window, int width, int height, uint8_t *rgba) {
    glfwSetWindowIcon(window->handle, 1, &(GLFWimage){.width = width, .height = height, .pixels = rgba});
}

const char *window_key_character(Control control) {
    // Keypad keys print the same digits as the top row, so they keep their names.
    return control > CONTROL_NONE && control < CONTROL_SPACE ? glfwGetKeyName(glfw_codes[control], 0) : NULL;
}
