#include "ui/overlay.h"

#include "ui/key_labels.h"
#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/overlay_facts.h"
#include "ui/palette.h"
#include "ui/party_card.h"

#define OPEN_KEY CONTROL_F3
#define GHOST_KEY CONTROL_F5
#define JUMP_KEY CONTROL_F6

static const float PANEL_TOP = 96;
static const float PANEL_WIDTH = 456;
static const float INSET = 18;
static const float TOPIC_WIDTH = 58;
static const float ROW_HEIGHT = 22;
static const float KEY_ROW_HEIGHT = 29;
enum { MOST_LINES = 2, KEY_ROWS = 2 };

static OverlayAnswer pick(Overlay *overlay, const World *world, const Bindings *bindings, InputEvent event,
                          Screen screen) {
    Action action = bindings_action(bindings, CONTEXT_MENU, event.control);
    if (action == ACTION_FULL_SCREEN)
        return OVERLAY_IGNORED;
    if (event.kind == INPUT_PRESS && (event.control == JUMP_KEY || event.control == OPEN_KEY))
        action = ACTION_CANCEL;
    return map_picker_act(&overlay->picker, world, action, event.control, screen) ? OVERLAY_JUMP
                                                                                  : OVERLAY_TAKEN;
}

static OverlayAnswer press(Overlay *overlay, const Game *game, Control control) {
    if (control == OPEN_KEY) {
        overlay->is_open = !overlay->is_open;
        // With nothing on screen to say so, a ghost would pass for a fault in the map.
        return game->ghost ? OVERLAY_FLIP_GHOST : OVERLAY_TAKEN;
    }
    if (overlay->is_open && control == JUMP_KEY) {
        overlay->picker.is_open = true;
        overlay->picker.map = game->map->index;
        return OVERLAY_TAKEN;
    }
    return overlay->is_open && control == GHOST_KEY ? OVERLAY_FLIP_GHOST : OVERLAY_IGNORED;
}

OverlayAnswer overlay_handle(Overlay *overlay, const Game *game, const Bindings *bindings, InputEvent event,
                             Screen screen) {
    const World *world = game->dungeon->world;
    if (event.kind == INPUT_POINTER) {
        map_picker_point(&overlay->picker, world, screen,
                         (vec2s){{event.x / screen.scale, event.y / screen.scale}});
        return overlay->picker.is_open ? OVERLAY_TAKEN : OVERLAY_IGNORED;
    }
    if (overlay->picker.is_open && (event.kind == INPUT_PRESS || event.kind == INPUT_REPEAT))
        return pick(overlay, world, bindings, event, screen);
    bool is_free = event.kind == INPUT_PRESS && !bindings_action(bindings, CONTEXT_EXPLORE, event.control);
    return is_free ? press(overlay, game, event.control) : OVERLAY_IGNORED;
}

static LabelStyle aside_style(Align align) {
    return (LabelStyle){
        .size = 19, .colour = paint(COLOUR_MUTED, 1), .typeface = TYPEFACE_ITALIC, .align = align};
}

static void draw_key(Canvas *canvas, Control key, const char *deed, vec2s place, bool is_on) {
    LabelStyle style = aside_style(ALIGN_LEFT);
    style.colour = paint(is_on ? COLOUR_SOUL : COLOUR_MUTED, 1);
    ornament_key_cap(canvas, key_label(key, NULL), place.x + 32, place.y);
    label_draw(canvas, deed, place.x + 40, place.y + 6, &style);
}

static LabelStyle text_style(const Canvas *canvas, const Fact *fact) {
    LabelStyle style = {.size = 19, .colour = paint(COLOUR_TEXT, 1)};
    float source_width = fact->source ? label_width(canvas, fact->source, &style) + 10 : 0;
    style.max_width = PANEL_WIDTH - 2 * INSET - TOPIC_WIDTH - source_width;
    return style;
}

// Returns the height that it takes. With no `place` it only measures.
static float lay_out_fact(Canvas *canvas, const Fact *fact, int most_lines, const vec2s *place) {
    LabelStyle style = text_style(canvas, fact);
    g_auto(GStrv) lines = label_wrap(canvas, fact->text, &style, most_lines);
    for (int i = 0; place && lines[i]; i++)
        label_draw(canvas, lines[i], place->x + TOPIC_WIDTH, place->y + (float)i * ROW_HEIGHT, &style);
    style = aside_style(ALIGN_LEFT);
    if (place && fact->topic)
        label_draw(canvas, fact->topic, place->x, place->y, &style);
    style = (LabelStyle){.size = 19, .colour = paint(COLOUR_GOLD, 1), .align = ALIGN_RIGHT};
    if (place && fact->source)
        label_draw(canvas, fact->source, place->x + PANEL_WIDTH - 2 * INSET, place->y, &style);
    return (float)g_strv_length(lines) * ROW_HEIGHT;
}

static void draw_panel(Canvas *canvas, const Game *game) {
    enum { MOST_WRAPPED_FACTS = 11 };
    g_autoptr(GArray) facts = overlay_facts(game);
    int most_lines = facts->len <= MOST_WRAPPED_FACTS ? MOST_LINES : 1;
    Rect panel = {SCREEN_MARGIN, PANEL_TOP, PANEL_WIDTH, 2 * INSET + KEY_ROWS * KEY_ROW_HEIGHT + 8};
    for (guint i = 0; i < facts->len; i++)
        panel.height += lay_out_fact(canvas, &g_array_index(facts, Fact, i), most_lines, NULL);
    ornament_panel(canvas, panel);
    vec2s place = {{panel.x + INSET, panel.y + INSET + 14}};
    for (guint i = 0; i < facts->len; i++)
        place.y += lay_out_fact(canvas, &g_array_index(facts, Fact, i), most_lines, &place);
    ornament_rule(canvas, panel.x + panel.width / 2, place.y - 7.5F, panel.width - 2 * INSET);
    place.y += 14;
    draw_key(canvas, GHOST_KEY, game->ghost ? "Walk through walls: on" : "Walk through walls: off", place,
             game->ghost);
    place.y += KEY_ROW_HEIGHT;
    draw_key(canvas, JUMP_KEY, "Jump to a map", place, false);
}

void overlay_draw(const Overlay *overlay, Canvas *canvas, const Game *game) {
    Screen screen = canvas_screen(canvas);
    draw_key(canvas, OPEN_KEY, "Overlay", (vec2s){{INSET, screen.height - PARTY_CARDS_RISE - 104}}, false);
    if (overlay->picker.is_open) {
        canvas_fill(canvas, (Rect){0, 0, screen.width, screen.height}, paint(COLOUR_INK, 0.5F));
        map_picker_draw(&overlay->picker, game->dungeon->world, canvas);
    } else if (overlay->is_open) {
        draw_panel(canvas, game);
    }
}

void overlay_draw_progress(Canvas *canvas, int played, int length) {
    const float width = 300;
    float x = canvas_screen(canvas).width / 2;
    float y = SCREEN_MARGIN + 22;
    g_autofree char *text = g_strdup_printf("Route: %d of %d. Any key takes over.", played, length);
    ornament_band(canvas, rect_around(x, y, 420, 44), 0.15F, paint(COLOUR_INK, 0.85F));
    label_draw(canvas, text, x, y + 2,
               &(LabelStyle){.size = 20, .colour = paint(COLOUR_TEXT, 1), .align = ALIGN_CENTRE});
    Rect bar = rect_around(x, y + 13, width, 3);
    canvas_fill(canvas, bar, paint(COLOUR_DIM_BRASS, 1));
    bar.width *= (float)played / (float)length;
    canvas_fill(canvas, bar, paint(COLOUR_GOLD, 1));
}
