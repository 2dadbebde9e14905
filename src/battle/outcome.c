#include "battle/outcome.h"

#include "base/curve.h"
#include "battle/layout.h"
#include "battle/spark.h"
#include "content/describe.h"
#include "ui/icon.h"
#include "ui/label.h"
#include "ui/list.h"
#include "ui/ornament.h"
#include "ui/palette.h"

#include <math.h>

static const float HEADING_HEIGHT = 122;
static const float LOOT_HEIGHT = 32;
static const float GROWTH_HEIGHT = 72;
static const float COLUMN_WIDTH = 340;
static const float PADDING = 24;

static void note_loot(BattleOutcome *outcome, const Item *item) {
    int index = 0;
    while (index < outcome->loot_count && outcome->loot[index].item != item)
        index++;
    if (index == OUTCOME_MAX_LOOT) {
        outcome->loot_left_out++;
        return;
    }
    outcome->loot[index].item = item;
    outcome->loot[index].count++;
    outcome->loot_count = MAX(outcome->loot_count, index + 1);
}

void outcome_note(BattleOutcome *outcome, const Event *event) {
    if (event->kind == EVENT_VICTORY)
        *outcome =
            (BattleOutcome){.ending = ENDING_VICTORY, .experience = event->amount, .gold = event->gold};
    else if (event->kind == EVENT_DEFEAT || event->kind == EVENT_FLEE)
        *outcome = (BattleOutcome){.ending = event->kind == EVENT_FLEE ? ENDING_FLIGHT : ENDING_DEFEAT};
    else if (event->kind == EVENT_HOME)
        outcome->gold = event->gold;
    else if (event->kind == EVENT_LOOT && event->item && outcome->ending)
        note_loot(outcome, event->item);
    else if (event->kind == EVENT_LEVEL)
        outcome->growth[event->target].levels++;
    if (event->kind != EVENT_LEARN)
        return;
    Growth *growth = &outcome->growth[event->target];
    if (growth->lesson_count < OUTCOME_MAX_LESSONS)
        growth->lessons[growth->lesson_count++] = event->ability;
}

static int risen_count(const BattleOutcome *outcome) {
    int count = 0;
    for (int i = 0; i < PARTY_SIZE; i++)
        count += outcome->growth[i].levels > 0;
    return count;
}

float outcome_seconds(const BattleOutcome *outcome) {
    if (outcome->ending != ENDING_VICTORY)
        return outcome->ending == ENDING_DEFEAT ? 6 : 0;
    float seconds = 1.5F + 0.6F * (float)outcome->loot_count;
    for (int i = 0; i < PARTY_SIZE; i++)
        seconds += 0.9F * (float)((outcome->growth[i].levels > 0) + outcome->growth[i].lesson_count);
    return seconds;
}

static void write_centred(Canvas *canvas, const char *text, Rect panel, float y, LabelStyle style) {
    style.align = ALIGN_CENTRE;
    style.max_width = panel.width - 2 * PADDING;
    style = label_shrunk(canvas, text, style, 14);
    label_draw(canvas, text, rect_centre(panel).x, panel.y + y, &style);
}

static void draw_heading(Canvas *canvas, const char *title, Rect panel, unsigned colour) {
    float x = rect_centre(panel).x;
    ornament_glow(canvas, panel, 40, paint(COLOUR_INK, 0.8F));
    ornament_panel(canvas, panel);
    spark_draw(canvas, SPARK_GLINT, rect_around(x, panel.y + 42, panel.width - 30, 76), 0,
               spark_light(colour, 0.22F));
    write_centred(canvas, title, panel, 56, (LabelStyle){.size = 46, .colour = paint(colour, 1)});
    ornament_rule(canvas, x, panel.y + 75, 340);
}

// Two to a line; one that is left over stands in the middle.
static Rect cell_of(Rect panel, float top, float height, int index, int count) {
    int line = index / 2;
    float left = rect_centre(panel).x - (index % 2            ? 0
                                         : index == count - 1 ? COLUMN_WIDTH / 2
                                                              : COLUMN_WIDTH);
    return (Rect){left, top + (float)line * height, COLUMN_WIDTH, height};
}

static void draw_loot(Canvas *canvas, Bundle bundle, int left_out, Rect cell) {
    g_autoptr(GString) text = g_string_new(bundle.item->def.title);
    if (bundle.count > 1)
        g_string_append_printf(text, " ×%d", bundle.count);
    if (left_out > 0)
        g_string_append_printf(text, ", and %d more", left_out);
    LabelStyle style = label_shrunk(
        canvas, text->str,
        (LabelStyle){.size = 22, .colour = paint(COLOUR_TEXT, 1), .max_width = cell.width - 50}, 15);
    float left = rect_centre(cell).x - (label_width(canvas, text->str, &style) + 36) / 2;
    icon_draw(canvas, bundle.item->icon, (vec2s){{left + 14, cell.y + 15}}, 29);
    label_draw(canvas, text->str, left + 36, cell.y + 22, &style);
}

// HP, MP, and whichever other stat has grown most.
static char *gains_of(const Character *member, int levels) {
    Character younger = *member;
    younger.level -= levels;
    Traits before = character_traits(&younger);
    Traits after = character_traits(member);
    Trait best = TRAIT_MIGHT;
    for (Trait stat = TRAIT_MIGHT; stat < STAT_COUNT; stat++)
        if (after.of[stat] - before.of[stat] > after.of[best] - before.of[best])
            best = stat;
    Traits gains = {0};
    for (Trait stat = 0; stat < STAT_COUNT; stat++)
        if (stat == TRAIT_HP || stat == TRAIT_MP || stat == best)
            gains.of[stat] = after.of[stat] - before.of[stat];
    return describe_traits(&gains);
}

static void write_fitted(Canvas *canvas, const char *text, Rect cell, float y, LabelStyle style) {
    style.max_width = cell.width - 84;
    style = label_shrunk(canvas, text, style, 13);
    label_draw(canvas, text, cell.x + 76, cell.y + y, &style);
}

static void draw_growth(Canvas *canvas, const Character *member, const Growth *growth, Rect cell) {
    emblem_draw(canvas, (Emblem){.portrait = member->portrait, .class = member->class},
                (Rect){cell.x + 6, cell.y + 6, 60, 60}, false);
    g_autofree char *title = g_strdup_printf("%s: level %d", member->name, member->level);
    g_autofree char *gains = gains_of(member, growth->levels);
    g_autoptr(GString) lessons = g_string_new(NULL);
    for (int i = 0; i < growth->lesson_count; i++)
        g_string_append_printf(lessons, "%s%s", i ? ", " : "Learns ", growth->lessons[i]->def.title);
    float y = growth->lesson_count ? 23 : 32;
    write_fitted(canvas, title, cell, y, (LabelStyle){.size = 22, .colour = paint(COLOUR_GOLD, 1)});
    write_fitted(canvas, gains, cell, y + 20, (LabelStyle){.size = 18, .colour = paint(COLOUR_BOON, 1)});
    write_fitted(canvas, lessons->str, cell, y + 40,
                 (LabelStyle){.size = 18, .colour = paint(COLOUR_SOUL, 1), .typeface = TYPEFACE_ITALIC});
}

static Rect panel_of(Screen screen, float width, float height, float age) {
    float rise = 24 * (1 - (float)ease(age / 0.2));
    return rect_around(screen.width / 2, battle_layout_floor(screen) / 2 + 8 + rise, width, height);
}

static void draw_victory(const BattleOutcome *outcome, Canvas *canvas, const Cast *cast, float age) {
    int risen = risen_count(outcome);
    float loot_height = ceilf((float)outcome->loot_count / 2) * LOOT_HEIGHT;
    float width = outcome->loot_count > 1 || risen > 1 ? 2 * COLUMN_WIDTH + 2 * PADDING : 460;
    Rect panel = panel_of(cast->screen, width,
                          HEADING_HEIGHT + loot_height + ceilf((float)risen / 2) * GROWTH_HEIGHT + 16, age);
    draw_heading(canvas, "Victory", panel, COLOUR_GOLD);
    g_autofree char *gains =
        g_strdup_printf("%d experience   ·   %d gold", outcome->experience, outcome->gold);
    write_centred(canvas, gains, panel, 109, (LabelStyle){.size = 24, .colour = paint(COLOUR_TEXT, 1)});
    float top = panel.y + HEADING_HEIGHT;
    for (int i = 0; i < outcome->loot_count; i++)
        draw_loot(canvas, outcome->loot[i], i == OUTCOME_MAX_LOOT - 1 ? outcome->loot_left_out : 0,
                  cell_of(panel, top, LOOT_HEIGHT, i, outcome->loot_count));
    for (int i = 0, drawn = 0; i < PARTY_SIZE; i++)
        if (outcome->growth[i].levels > 0)
            draw_growth(canvas, &cast->members[i], &outcome->growth[i],
                        cell_of(panel, top + loot_height, GROWTH_HEIGHT, drawn++, risen));
}

static void draw_defeat(const BattleOutcome *outcome, Canvas *canvas, Screen screen, const char *home,
                        float age) {
    Rect panel = panel_of(screen, 620, 176, age);
    draw_heading(canvas, "Defeat", panel, COLOUR_HARM);
    g_autofree char *waking =
        home ? g_strdup_printf("You are carried back to %s, and your wounds are bound.", home)
             : g_strdup("Nobody is left to carry you back.");
    g_autofree char *cost = !home               ? g_strdup("The run is over.")
                            : outcome->gold > 0 ? g_strdup_printf("It costs you %d gold.", outcome->gold)
                                                : g_strdup("You had no gold to lose.");
    write_centred(canvas, waking, panel, 111, (LabelStyle){.size = 23, .colour = paint(COLOUR_TEXT, 1)});
    write_centred(canvas, cost, panel, 145, (LabelStyle){.size = 23, .colour = paint(COLOUR_GOLD, 1)});
}

void outcome_draw(const BattleOutcome *outcome, Canvas *canvas, const Cast *cast, const char *home,
                  float age) {
    if (outcome->ending == ENDING_VICTORY)
        draw_victory(outcome, canvas, cast, age);
    else if (outcome->ending == ENDING_DEFEAT)
        draw_defeat(outcome, canvas, cast->screen, home, age);
}
