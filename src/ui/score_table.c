#include "ui/score_table.h"

#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"
#include "ui/save_card.h"

static const float HEADING_HEIGHT = 28;

// From the table's left edge.
static const float PLACE_RIGHT = 34, POINTS_RIGHT = 150, DEPTH_MIDDLE = 204, PARTY_LEFT = 256;

static LabelStyle plain(float size, unsigned colour, Align align) {
    return (LabelStyle){.size = size, .colour = paint(colour, 1), .align = align};
}

static LabelStyle aside(float size, Align align) {
    LabelStyle style = plain(size, COLOUR_MUTED, align);
    style.typeface = TYPEFACE_ITALIC;
    return style;
}

static void write_text(Canvas *canvas, const char *text, float x, float y, LabelStyle style) {
    label_draw(canvas, text, x, y, &style);
}

static void write_number(Canvas *canvas, int number, float x, float y, LabelStyle style) {
    g_autofree char *text = g_strdup_printf("%d", number);
    write_text(canvas, text, x, y, style);
}

static char *party_text(const Score *score) {
    GString *text = g_string_new(NULL);
    for (int i = 0; i < score->member_count; i++)
        g_string_append_printf(text, "%s%s", i > 0 ? ", " : "", score->members[i].name);
    return g_string_free(text, FALSE);
}

static char *particulars_of(const Score *score) {
    int level = 1;
    for (int i = 0; i < score->member_count; i++)
        level = MAX(level, score->members[i].level);
    g_autofree char *date = save_date_text(score->ended_at);
    return g_strdup_printf("Level %d; dungeon %s, puzzles %s; %s", level,
                           level_names[score->difficulty.dungeon], level_names[score->difficulty.puzzles],
                           date);
}

static void draw_score(Canvas *canvas, const Score *score, Rect row, bool is_marked) {
    float middle = rect_centre(row).y;
    LabelStyle names = plain(20, COLOUR_TEXT, ALIGN_LEFT), small = aside(17, ALIGN_LEFT);
    names.max_width = small.max_width = row.width - PARTY_LEFT - 6;
    small.colour = is_marked ? names.colour : small.colour;
    g_autofree char *party = party_text(score);
    g_autofree char *particulars = particulars_of(score);
    write_number(canvas, score->points, row.x + POINTS_RIGHT, middle + 8,
                 plain(25, COLOUR_GOLD, ALIGN_RIGHT));
    write_number(canvas, score->depth, row.x + DEPTH_MIDDLE, middle + 8,
                 plain(25, COLOUR_TEXT, ALIGN_CENTRE));
    write_text(canvas, party, row.x + PARTY_LEFT, middle - 2, names);
    write_text(canvas, particulars, row.x + PARTY_LEFT, middle + 16, small);
}

void score_table_draw(Canvas *canvas, const Scores *scores, Combat combat, int marked, Rect place) {
    float pitch = (place.height - HEADING_HEIGHT) / SCORES_IN_TABLE;
    write_text(canvas, "Score", place.x + POINTS_RIGHT, place.y + 20, aside(19, ALIGN_RIGHT));
    write_text(canvas, "Depth", place.x + DEPTH_MIDDLE, place.y + 20, aside(19, ALIGN_CENTRE));
    write_text(canvas, "Party", place.x + PARTY_LEFT, place.y + 20, aside(19, ALIGN_LEFT));
    for (int i = 0; i < SCORES_IN_TABLE; i++) {
        Rect row = {place.x, place.y + HEADING_HEIGHT + (float)i * pitch, place.width, pitch - 2};
        bool is_taken = i < scores->counts[combat];
        unsigned ground = i == marked ? COLOUR_RED : COLOUR_KEY_CAP;
        canvas_gradient(canvas, row, paint(ground, is_taken ? 1 : 0.5F), paint(ground, 0.2F));
        write_number(canvas, i + 1, row.x + PLACE_RIGHT, rect_centre(row).y + 7,
                     plain(21, is_taken ? COLOUR_TEXT : COLOUR_DISABLED, ALIGN_RIGHT));
        if (is_taken)
            draw_score(canvas, &scores->tables[combat][i], row, i == marked);
        else if (i == 0)
            write_text(canvas, "No run has ended on this level of combat.", row.x + PARTY_LEFT,
                       rect_centre(row).y + 7, aside(20, ALIGN_LEFT));
    }
}

void score_card_draw(Canvas *canvas, const char *heading, const Score *score, Rect place) {
    float x = rect_centre(place).x;
    g_autofree char *depth = g_strdup_printf("Depth %d", score->depth);
    write_text(canvas, heading, x, place.y + 20, aside(22, ALIGN_CENTRE));
    ornament_rule(canvas, x, place.y + 32.5F, place.width - 30);
    write_number(canvas, score->points, x, place.y + 82, plain(46, COLOUR_GOLD, ALIGN_CENTRE));
    write_text(canvas, depth, x, place.y + 112, plain(25, COLOUR_TEXT, ALIGN_CENTRE));
    for (int i = 0; i < score->member_count; i++) {
        float y = place.y + 150 + (float)i * 25;
        g_autofree char *level = g_strdup_printf("Level %d", score->members[i].level);
        LabelStyle name = plain(21, COLOUR_TEXT, ALIGN_LEFT);
        name.max_width = place.width - 140;
        write_text(canvas, score->members[i].name, place.x + 30, y, name);
        write_text(canvas, level, place.x + place.width - 30, y, aside(19, ALIGN_RIGHT));
    }
}
