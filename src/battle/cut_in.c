#include "battle/cut_in.h"

#include "base/curve.h"
#include "battle/layout.h"
#include "battle/spark.h"
#include "ui/icon.h"
#include "ui/label.h"
#include "ui/palette.h"
#include "ui/picture.h"

#include <math.h>

static const float BANNER_HEIGHT = 210;
static const float PORTRAIT_SIDE = 300;
static const float WORDS_WIDTH = 600;

static void draw_banner(Canvas *canvas, Rect banner, unsigned colour, float t) {
    enum { STREAKS = 16, DEEP_SOUL = 0x06201f };
    canvas_gradient(canvas, banner, paint(colour, 0.95F), paint(DEEP_SOUL, 0.95F));
    for (unsigned i = 0; i < STREAKS; i++) {
        float along = fmodf(spark_chance(i, 0) + t * (1.2F + 1.5F * spark_chance(i, 1)), 1);
        Rect streak = rect_around((1.4F * along - 0.2F) * banner.width,
                                  banner.y + banner.height * (0.05F + 0.9F * (float)i / STREAKS),
                                  300 + 300 * spark_chance(i, 2), 34);
        spark_draw(canvas, SPARK_STREAK, streak, 0,
                   spark_light(COLOUR_SOUL, 0.12F + 0.3F * spark_chance(i, 3)));
    }
    const float glow = 22;
    canvas_fade(canvas, (Rect){0, banner.y - glow, banner.width, glow}, (vec4s){0},
                spark_light(COLOUR_SOUL, 0.4F));
    canvas_fill(canvas, (Rect){0, banner.y, banner.width, 2}, paint(COLOUR_SOUL, 1));
    canvas_fade(canvas, (Rect){0, banner.y + banner.height, banner.width, glow},
                spark_light(COLOUR_SOUL, 0.4F), (vec4s){0});
    canvas_fill(canvas, (Rect){0, banner.y + banner.height, banner.width, 2}, paint(COLOUR_SOUL, 1));
}

static void draw_portrait(Canvas *canvas, const Character *member, Rect place, float t, float opacity) {
    Rect halo = rect_grown(place, 60 + 30 * t);
    canvas_stamp(
        canvas,
        &(Stamp){.art = ART_BLOT, .place = halo, .colour = spark_light(COLOUR_SOUL, 0.55F * opacity)});
    spark_draw(canvas, SPARK_SEAL, halo, 50 * t, spark_light(COLOUR_SOUL, 0.9F * opacity));
    picture_draw(canvas, member->portrait ? member->portrait->picture : NULL, place,
                 paint(COLOUR_WHITE, opacity));
}

static void draw_words(Canvas *canvas, const Character *member, const Ability *evocation, vec2s at,
                       float opacity) {
    const Item *source = character_evoker(member, evocation);
    LabelStyle style = {.size = 64, .colour = paint(0xe0fff8, opacity), .max_width = WORDS_WIDTH};
    style = label_shrunk(canvas, evocation->def.title, style, 26);
    label_draw(canvas, evocation->def.title, at.x, at.y + 8, &style);
    canvas_gradient(canvas, (Rect){at.x, at.y + 27, WORDS_WIDTH, 1.5F}, paint(COLOUR_SOUL, opacity),
                    (vec4s){0});
    style = (LabelStyle){.size = 25,
                         .colour = paint(COLOUR_TEXT, opacity),
                         .typeface = TYPEFACE_ITALIC,
                         .max_width = WORDS_WIDTH};
    g_autofree char *who = g_strdup_printf("%s evokes", member->name);
    label_draw(canvas, who, at.x, at.y - 56, &style);
    if (!source)
        return;
    icon_draw_tinted(canvas, source->icon, (vec2s){{at.x + 22, at.y + 60}}, 44, paint(COLOUR_WHITE, opacity));
    style = (LabelStyle){.size = 28, .colour = paint(COLOUR_SOUL, opacity), .max_width = WORDS_WIDTH - 54};
    label_draw(canvas, source->def.title, at.x + 54, at.y + 69, &style);
}

void cut_in_draw(Canvas *canvas, const Character *member, const Ability *evocation, float t,
                 Comfort comfort) {
    Screen screen = canvas_screen(canvas);
    float arrived = (float)ease(t / 0.16);
    float gone = (float)ease((t - 0.87) / 0.13);
    float opacity = arrived * (1 - gone);
    float sway = comfort_sway(comfort);
    vec2s middle = {{screen.width / 2, battle_layout_floor(screen) / 2 + 30}};
    canvas_fill(canvas, (Rect){0, 0, screen.width, screen.height}, paint(COLOUR_INK, 0.5F * opacity));
    draw_banner(canvas, rect_around(middle.x, middle.y, screen.width, BANNER_HEIGHT * opacity),
                member->class->colour, t * sway);
    float slide = sway * (260 * (arrived - 1 + gone) + 36 * t);
    draw_portrait(canvas, member,
                  (Rect){middle.x - 480 + slide, middle.y + BANNER_HEIGHT / 2 - PORTRAIT_SIDE, PORTRAIT_SIDE,
                         PORTRAIT_SIDE},
                  t * sway, opacity);
    draw_words(canvas, member, evocation, (vec2s){{middle.x - 50 - slide, middle.y}}, opacity);
    float flare = (float)MAX(1 - ease(t / 0.2), ease((t - 0.85) / 0.15)) * comfort_flicker(comfort);
    spark_draw(canvas, SPARK_GLINT, rect_around(middle.x, middle.y, 1.6F * screen.width, 260 * flare), 0,
               spark_light(0xc0fff4, flare));
}
