#include "ui/party_card.h"

#include "ui/gauge.h"
#include "ui/icon.h"
#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"
#include "ui/picture.h"

static const float CARD_GAP = 4;
static const float ROW_GAP = 12;
static const float TEXT_LEFT = 103;
static const float TEXT_WIDTH = 91;

Rect party_card_place(Screen screen, Row row, int column) {
    const float pitch = PARTY_CARD_WIDTH + CARD_GAP;
    float left = (screen.width - PARTY_SIZE * pitch + CARD_GAP - ROW_GAP) / 2;
    return (Rect){left + column * pitch + (row == ROW_BACK ? MEMBERS_IN_ROW * pitch + ROW_GAP : 0),
                  screen.height - PARTY_CARDS_RISE, PARTY_CARD_WIDTH, PARTY_CARD_HEIGHT};
}

static Rect place_of(Screen screen, const Character *member) {
    return party_card_place(screen, member->vitals.row, member->vitals.column);
}

int party_card_at(const Party *party, Screen screen, vec2s point) {
    for (int i = 0; i < party->member_count; i++)
        if (rect_contains(place_of(screen, &party->members[i]), point))
            return i;
    return -1;
}

Rect party_card_part(Rect place, CardPart part) {
    const Rect parts[CARD_PART_COUNT] = {
        [CARD_PORTRAIT] = {3, 3, 98, 124},           [CARD_HP] = {TEXT_LEFT, 48, TEXT_WIDTH, 26},
        [CARD_MP] = {TEXT_LEFT, 76, TEXT_WIDTH, 26}, [CARD_METER] = {TEXT_LEFT, 107, TEXT_WIDTH, 16},
        [CARD_CONDITIONS] = {12, -15, 180, 22},
    };
    return (Rect){place.x + parts[part].x, place.y + parts[part].y, parts[part].width, parts[part].height};
}

static void draw_portrait(Canvas *canvas, const Character *character, bool has_fallen, Rect place) {
    const unsigned ashen = 0x504048;
    const unsigned panel = 0x18171b;
    Rect box = party_card_part(place, CARD_PORTRAIT);
    picture_draw_portrait(canvas, character->portrait, character->class, box,
                          paint(has_fallen ? ashen : COLOUR_WHITE, 1));
    canvas_gradient(canvas, (Rect){box.x + box.width - 20, box.y, 21, box.height}, (vec4s){0},
                    paint(panel, 1));
    if (has_fallen)
        icon_draw(canvas, "skull", rect_centre(box), 46);
}

// One that is too long at any legible size runs back over the portrait.
static void draw_heading(Canvas *canvas, const char *text, Rect place, float y, LabelStyle style,
                         float least) {
    style.max_width = TEXT_WIDTH + 3;
    style = label_shrunk(canvas, text, style, least);
    style.max_width = place.width - 22;
    style = label_shrunk(canvas, text, style, 11);
    float overrun = MAX(label_width(canvas, text, &style) - TEXT_WIDTH - 3, 0);
    if (overrun > 0)
        ornament_band(canvas, (Rect){place.x + TEXT_LEFT - overrun - 12, place.y + y - 14, overrun + 30, 18},
                      0.2F, paint(COLOUR_INK, 0.6F));
    label_draw(canvas, text, place.x + TEXT_LEFT - overrun, place.y + y, &style);
}

static void draw_names(Canvas *canvas, const PartyCard *card, bool has_fallen, Rect place) {
    const Character *character = card->character;
    unsigned colour = card->is_active ? COLOUR_GOLD : has_fallen ? COLOUR_MUTED : COLOUR_TEXT;
    draw_heading(canvas, character->name, place, 27, (LabelStyle){.size = 24, .colour = paint(colour, 1)},
                 16);
    g_autofree char *classes = g_strjoin("/", character->class->def.title,
                                         character->subclass ? character->subclass->def.title : NULL, NULL);
    draw_heading(canvas, classes, place, 44,
                 (LabelStyle){.size = 17, .colour = paint(COLOUR_MUTED, 1), .typeface = TYPEFACE_ITALIC}, 14);
    g_autofree char *level = g_strdup_printf("Lv %d", character->level);
    ornament_shadow(canvas, rect_around(place.x + 32, place.y + 114, 62, 28));
    label_draw(canvas, level, place.x + 13, place.y + 120,
               &(LabelStyle){.size = 16, .colour = paint(COLOUR_TEXT, 1)});
}

// Returns where its bar goes.
static Rect draw_count(Canvas *canvas, Rect part, const char *label, int now, int full, unsigned colour) {
    float y = part.y + 14;
    float right = part.x + part.width;
    g_autofree char *now_text = g_strdup_printf("%d", now);
    g_autofree char *full_text = g_strdup_printf("/%d", full);
    LabelStyle small = {.size = 14, .colour = paint(COLOUR_MUTED, 1)};
    label_draw(canvas, label, part.x, y, &small);
    right -= label_width(canvas, full_text, &small);
    label_draw(canvas, full_text, right, y, &small);
    LabelStyle large = {
        .size = 19, .colour = paint(colour, 1), .align = ALIGN_RIGHT, .max_width = right - part.x - 20};
    large = label_shrunk(canvas, now_text, large, 10);
    label_draw(canvas, now_text, right, y, &large);
    return (Rect){part.x + 1, part.y + 19, part.width - 2, 6};
}

static void draw_vitals(Canvas *canvas, const PartyCard *card, const Vitals *vitals, Rect place) {
    Character shown = *card->character;
    shown.vitals = *vitals;
    Traits traits = character_traits(&shown);
    int full = traits.of[TRAIT_HP];
    unsigned colour = (int64_t)vitals->hp * 10 < (int64_t)full * 3 ? COLOUR_HARM
                      : vitals->barrier > 0                        ? COLOUR_BARRIER
                                                                   : COLOUR_TEXT;
    Rect bar = draw_count(canvas, party_card_part(place, CARD_HP), "HP", vitals->hp, full, colour);
    gauge_health(canvas, bar, vitals, full, card->lost_hp);
    bar = draw_count(canvas, party_card_part(place, CARD_MP), "MP", vitals->mp, traits.of[TRAIT_MP],
                     COLOUR_TEXT);
    gauge_bar(canvas, bar, (float)vitals->mp / (float)MAX(traits.of[TRAIT_MP], 1), COLOUR_MP);
    gauge_diamonds(canvas, party_card_part(place, CARD_METER), vitals->meter);
    if (vitals->barrier > 0) {
        g_autofree char *barrier = g_strdup_printf("+%d", vitals->barrier);
        ornament_shadow(canvas, rect_around(place.x + 82, place.y + 64, 56, 30));
        label_draw(canvas, barrier, place.x + TEXT_LEFT - 5, place.y + 72,
                   &(LabelStyle){.size = 19, .colour = paint(COLOUR_BARRIER, 1), .align = ALIGN_RIGHT});
    }
}

void party_card_draw(Canvas *canvas, const PartyCard *card, Rect place) {
    const Vitals *vitals = card->vitals ? card->vitals : &card->character->vitals;
    const vec4s gilded = {{1.7F, 1.6F, 1.3F, 1}};
    const vec4s soul_lit = {{0.8F, 2.2F, 3.2F, 1}};
    if (card->is_active || card->is_targeted)
        ornament_glow(canvas, place, 15, paint(card->is_targeted ? COLOUR_SOUL : COLOUR_GOLD, 0.8F));
    ornament_panel(canvas, place);
    draw_portrait(canvas, card->character, vitals->hp <= 0, place);
    ornament_frame(canvas, place,
                   card->is_targeted ? soul_lit
                   : card->is_active ? gilded
                                     : paint(COLOUR_WHITE, 1));
    draw_names(canvas, card, vitals->hp <= 0, place);
    draw_vitals(canvas, card, vitals, place);
    if (card->flash.w > 0)
        canvas_fill(canvas, rect_grown(place, -3), card->flash);
    gauge_conditions(canvas, party_card_part(place, CARD_CONDITIONS), vitals);
}

void party_cards_draw_ground(Canvas *canvas) {
    Screen screen = canvas_screen(canvas);
    const float height = 48;
    canvas_fade(canvas, (Rect){0, screen.height - PARTY_CARDS_GROUND - height, screen.width, height + 1},
                paint(0, 0), paint(0, 1));
}
