#include "screen.h"

#include "desktop.h"
#include "support/suite.h"

#include <stdlib.h>

Image shot_of(int width, int height, const char *option) {
    g_autofree char *size = g_strdup_printf("--size=%dx%d", width, height);
    g_auto(Outcome) outcome =
        run_game_with_gl("shot", "world.xml", "--out=shot.png", "--quality=low", size, option);
    assert_status(outcome, 0);
    g_autofree char *path = scratch_path("shot.png");
    Image shot = {0};
    g_assert_true(image_load(&shot, path, NULL));
    return shot;
}

// Xvfb keeps its screen in an XWD file, which ends with the pixels, each 0xRRGGBB in 32 bits.
static Image read_screen(void) {
    g_autofree char *path = scratch_path("Xvfb_screen0");
    g_autofree char *bytes = NULL;
    gsize size = 0;
    g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    Image screen = image_create(SCREEN_WIDTH, SCREEN_HEIGHT);
    g_assert_cmpuint(size, >, image_size(&screen));
    const guint32 *pixels = (const guint32 *)(bytes + size - image_size(&screen));
    for (int i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT; i++)
        for (int channel = 0; channel < 3; channel++)
            screen.pixels[i * IMAGE_CHANNELS + channel] = (uint8_t)(pixels[i] >> (16 - 8 * channel));
    return screen;
}

typedef struct {
    double unlike;     // the share of the pixels that differ
    double brightness; // the screen's, where the shot's is 1
} Likeness;

// `from` and `to` are shares of the shot's width.
static Likeness compare(const Image *screen, const Image *shot, double from, double to) {
    double count = 0;
    double unlike = 0;
    double screen_light = 0;
    double shot_light = 0;
    for (int y = 0; y < shot->height; y++) {
        for (int x = (int)(from * shot->width); x < to * shot->width; x++) {
            const uint8_t *a = image_pixel(screen, x, y);
            const uint8_t *b = image_pixel(shot, x, y);
            count++;
            // The shrunken portraits on the party's cards round differently in a window.
            int slack = y >= shot->height * 4 / 5;
            unlike += abs(a[0] - b[0]) > slack || abs(a[1] - b[1]) > slack || abs(a[2] - b[2]) > slack;
            screen_light += a[0] + a[1] + a[2];
            shot_light += b[0] + b[1] + b[2];
        }
    }
    return (Likeness){unlike / count, screen_light / shot_light};
}

// A driver may round the odd pixel differently in a window.
static const double FEW = 0.005;

static bool shows_all(const Image *screen, const Image *shot) {
    return compare(screen, shot, 0, 1).unlike < FEW;
}

static bool shows_view(const Image *screen, const Image *shot) {
    return compare(screen, shot, 0, 0.75).unlike < FEW;
}

static bool shows_message(const Image *screen, const Image *shot) {
    return compare(screen, shot, 0, 0.1).unlike < 4 * FEW && compare(screen, shot, 0.4, 0.6).unlike > 0.03;
}

static bool shows_notice(const Image *screen, const Image *shot) {
    return compare(screen, shot, 0, 0.25).unlike < 4 * FEW && compare(screen, shot, 0.4, 0.6).unlike > 0.15;
}

static bool shows_menu(const Image *screen, const Image *shot) {
    double brightness = compare(screen, shot, 0, 0.25).brightness;
    return brightness > 0.2 && brightness < 0.9;
}

static void await(bool (*shows)(const Image *screen, const Image *shot), const Image *shot) {
    gint64 deadline = g_get_monotonic_time() + PATIENCE_SECONDS * G_TIME_SPAN_SECOND;
    for (;; g_usleep(20 * G_TIME_SPAN_MILLISECOND)) {
        g_auto(Image) screen = read_screen();
        if (shows(&screen, shot))
            return;
        if (g_get_monotonic_time() > deadline) {
            image_save(&screen, BUILD_FOLDER "/failed-screen.png", NULL);
            image_save(shot, BUILD_FOLDER "/failed-shot.png", NULL);
            g_error("the screen is not as expected: see failed-screen.png and failed-shot.png in %s",
                    BUILD_FOLDER);
        }
    }
}

void screen_await(const Image *shot) {
    await(shows_all, shot);
}

void screen_await_view(const Image *shot) {
    await(shows_view, shot);
}

void screen_await_message_over(const Image *shot) {
    await(shows_message, shot);
}

void screen_await_notice_over(const Image *shot) {
    await(shows_notice, shot);
}

void screen_await_menu_over(const Image *shot) {
    await(shows_menu, shot);
}
