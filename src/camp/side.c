#include "camp/side.h"

#include "camp/explain.h"
#include "camp/leaves.h"
#include "ui/gauge.h"
#include "ui/icon.h"
#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"
#include "ui/picture.h"

static const float INSET = 18;
static const float TALLEST_PICTURE = 330;
static const float PERSON_WORDS_HEIGHT = 222;
static const float KEEPER_WORDS_HEIGHT = 140;
static const float HEIGHT_OF_A_LETTER = 0.72F; // of a wrapped greeting, on average

static void write_fitted(Canvas *canvas, const char *text, float x, float y, LabelStyle style) {
    style = label_shrunk(canvas, text, style, 13);
    label_draw(canvas, text, x, y, &style);
}

static Rect picture_box(Rect panel, float room_below) {
    return (Rect){panel.x + 3, panel.y + 3, panel.width - 6, MIN(panel.height - room_below, TALLEST_PICTURE)};
}

// Over the foot of a picture, which fades out behind it.
static void draw_caption(Canvas *canvas, const char *name, Rect box) {
    const unsigned panel = 0x131216;
    float bottom = box.y + box.height;
    canvas_fade(canvas, (Rect){box.x, bottom - 70, box.width, 70}, (vec4s){0}, paint(panel, 1));
    canvas_fade(canvas, (Rect){box.x, bottom, box.width, 30}, paint(panel, 1), (vec4s){0});
    write_fitted(
        canvas, name, rect_centre(box).x, bottom - 4,
        (LabelStyle){
            .size = 30, .colour = paint(COLOUR_TEXT, 1), .align = ALIGN_CENTRE, .max_width = box.width - 24});
}

static void draw_experience(Canvas *canvas, const Character *who, Rect line) {
    int needed = experience_to_pass(who->level);
    g_autofree char *level = g_strdup_printf("Level %d", who->level);
    g_autofree char *progress =
        needed ? g_strdup_printf("%d/%d experience", who->experience, needed) : g_strdup("the highest");
    label_draw(canvas, level, line.x, line.y, &(LabelStyle){.size = 19, .colour = paint(COLOUR_TEXT, 1)});
    write_fitted(canvas, progress, line.x + line.width, line.y,
                 (LabelStyle){.size = 16,
                              .colour = paint(COLOUR_MUTED, 1),
                              .align = ALIGN_RIGHT,
                              .max_width = line.width - 76});
    gauge_bar(canvas, (Rect){line.x + 1, line.y + 7, line.width - 2, 5},
              needed ? (float)who->experience / (float)needed : 1, COLOUR_BRASS);
}

static void draw_stats(Canvas *canvas, const Traits *traits, Rect place) {
    float width = place.width / 2 - 10;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        int row = stat / 2;
        float x = place.x + (float)(stat % 2) * (width + 20);
        float y = place.y + (float)row * 23;
        g_autofree char *value = g_strdup_printf("%d", traits->of[stat]);
        label_draw(canvas, trait_def(stat)->label, x, y,
                   &(LabelStyle){.size = 18, .colour = paint(COLOUR_MUTED, 1)});
        write_fitted(
            canvas, value, x + width, y,
            (LabelStyle){.size = 20, .colour = paint(COLOUR_TEXT, 1), .align = ALIGN_RIGHT, .max_width = 52});
    }
}

static void draw_resistances(Canvas *canvas, const Traits *traits, Rect place) {
    for (int element = 0; element < ELEMENT_COUNT; element++) {
        int resistance = traits->of[TRAIT_RESIST + element];
        float x = place.x + ((float)element + 0.5F) * place.width / ELEMENT_COUNT;
        g_autofree char *value = g_strdup_printf("%d%%", resistance);
        icon_draw(canvas, icon_of_element(element), (vec2s){{x, place.y}}, 24);
        write_fitted(
            canvas, value, x, place.y + 28,
            (LabelStyle){.size = 16,
                         .colour = paint(resistance ? tone_of(TRAIT_RESIST, resistance) : COLOUR_DISABLED, 1),
                         .align = ALIGN_CENTRE,
                         .max_width = place.width / ELEMENT_COUNT});
    }
}

// Only a tall screen has room for it.
static void draw_gear(Canvas *canvas, const Character *who, Rect place) {
    if (place.height < SLOT_COUNT * LIST_ROW_HEIGHT)
        return;
    ornament_rule(canvas, rect_centre(place).x, place.y, place.width);
    Rect row = {place.x - 8, place.y + 6, place.width + 16, LIST_ROW_HEIGHT};
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (!who->gear[slot])
            continue;
        ListRow item = row_of_item(who->gear[slot]);
        list_draw_row(canvas, &item, row, false);
        row.y += row.height;
    }
}

static void draw_person(Canvas *canvas, const Character *who, Rect panel) {
    Rect box = picture_box(panel, PERSON_WORDS_HEIGHT);
    picture_draw_portrait(canvas, who->portrait, who->class, box,
                          paint(character_stands(who) ? COLOUR_WHITE : 0x605058, 1));
    draw_caption(canvas, who->name, box);
    Rect line = {panel.x + INSET, box.y + box.height + 18, panel.width - 2 * INSET, 0};
    g_autofree char *classes = words_for_classes(who);
    write_fitted(canvas, classes, rect_centre(panel).x, line.y,
                 (LabelStyle){19, paint(COLOUR_GOLD, 1), TYPEFACE_ITALIC, ALIGN_CENTRE, line.width});
    line.y += 25;
    draw_experience(canvas, who, line);
    Traits traits = character_traits(who);
    line.y += 36;
    draw_stats(canvas, &traits, line);
    line.y += 92;
    draw_resistances(canvas, &traits, line);
    line.y += 42;
    line.height = panel.y + panel.height - line.y - 8;
    draw_gear(canvas, who, line);
}

static void draw_backdrop(Canvas *canvas, Rect box, unsigned colour) {
    canvas_fade(canvas, box, paint(colour, 0.5F), paint(colour, 0.1F));
    canvas_stamp(canvas, &(Stamp){.art = ART_BLOT, .place = box, .colour = paint(colour, 1)});
}

static void draw_words_under(Canvas *canvas, const char *text, Rect box, Rect panel) {
    float top = box.y + box.height + 22;
    ornament_rule(canvas, rect_centre(box).x, top - 12, panel.width - 40);
    g_auto(Pane) pane = pane_create();
    pane_add(&pane, (Block){BLOCK_ASIDE, .text = text, .tone = COLOUR_TEXT});
    pane_draw(&pane, canvas,
              (Rect){panel.x + INSET, top, panel.width - 2 * INSET, panel.y + panel.height - top - 12}, 0);
}

// A party is founded before it has entered any house.
static const Service *host_of(const Game *game) {
    for (int i = 0; !game->service && i < rules_count(game_rules(game), DEFINES_SERVICE); i++) {
        const Service *service = rules_get(game_rules(game), DEFINES_SERVICE, i);
        if (service->kind == SERVICE_GUILD)
            return service;
    }
    return game->service;
}

static void draw_keeper(Canvas *canvas, const Service *host, Rect panel) {
    static const char *const emblems[SERVICE_KIND_COUNT] = {"scroll", "coin", "sleep", "holy"};
    g_autofree char *greeting = g_strdup_printf("“%s”", host->def.text ? host->def.text : "Come in.");
    Rect box = picture_box(
        panel, MAX(KEEPER_WORDS_HEIGHT, 60 + HEIGHT_OF_A_LETTER * (float)g_utf8_strlen(greeting, -1)));
    draw_backdrop(canvas, box, 0x6a4422);
    if (host->keeper)
        picture_draw_cropped(canvas, host->keeper, box, 1, paint(COLOUR_WHITE, 1));
    else
        icon_draw(canvas, emblems[host->kind], rect_centre(box), 130);
    draw_caption(canvas, host->def.title, box);
    draw_words_under(canvas, greeting, box, panel);
}

static void draw_monster(Canvas *canvas, const Monster *monster, Lore lore, Rect panel) {
    Rect box = {panel.x + 3, panel.y + 3, panel.width - 6, MIN(panel.height - 70, 440)};
    draw_backdrop(canvas, box, 0x24485a);
    picture_draw(canvas, monster->picture, (Rect){box.x + 6, box.y + 14, box.width - 12, box.height - 54},
                 paint(COLOUR_WHITE, 1));
    draw_caption(canvas, monster->def.title, box);
    g_autofree char *tally = g_strdup_printf("%d slain%s", lore.slain, lore.studied ? ", and studied" : "");
    ornament_rule(canvas, rect_centre(box).x, box.y + box.height + 10, panel.width - 40);
    write_fitted(canvas, tally, rect_centre(box).x, box.y + box.height + 40,
                 (LabelStyle){19, paint(COLOUR_MUTED, 1), TYPEFACE_ITALIC, ALIGN_CENTRE, box.width - 24});
}

void side_draw(const Tableau *tableau, Canvas *canvas) {
    const Game *game = tableau->desk.game;
    const Entry *entry = tableau_focus(tableau);
    const Service *host = host_of(game);
    ornament_panel(canvas, tableau->side);
    if (entry->row.emblem.monster) {
        draw_monster(canvas, entry->row.emblem.monster, game->party.bestiary[entry->index], tableau->side);
    } else if (entry->commands[0].recruit.class) {
        Character recruit = character_create(&entry->commands[0].recruit);
        draw_person(canvas, &recruit, tableau->side);
    } else if (tableau->leaf->shows_keeper && host) {
        draw_keeper(canvas, host, tableau->side);
    } else if (entry->who || game->party.member_count) {
        draw_person(canvas, entry->who ? entry->who : desk_member(&tableau->desk), tableau->side);
    }
    ornament_frame(canvas, tableau->side, paint(COLOUR_WHITE, 1));
}
