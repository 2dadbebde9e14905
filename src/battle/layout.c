#include "battle/layout.h"

#include "ui/party_card.h"

#include <math.h>

// A man's picture is this high in the front row, on a screen of the usual shape.
static const float MAN_HEIGHT = 430;
static const float BACK_RISE = 125;
static const float HEADROOM = 58;
static const float PLATE_HEIGHT = 32;
static const float CONDITION_SIDE = 22;

// A picture is a square that its monster does not fill, so neighbours stand closer than its width.
static const float CROWDING = 0.76F;

float battle_layout_floor(Screen screen) {
    return screen.height - PARTY_CARDS_RISE - 26;
}

// How much taller the window is than one of the usual shape, in the units of the full interface scale.
static float spare_height(Screen screen) {
    return screen.height / screen_roominess(screen) - 720;
}

// Of the front row. A tall screen shows more floor.
static float feet_of(Screen screen) {
    return battle_layout_floor(screen) - PLATE_HEIGHT -
           0.2F * spare_height(screen) * screen_roominess(screen);
}

typedef struct {
    FighterId items[MAX_FOES];
    int count;
} Rank;

// From left to right.
static Rank rank_of(const Cast *cast, bool is_back) {
    Rank rank = {0};
    for (int column = 0; column < FOES_IN_ROW; column++)
        for (FighterId id = FIRST_FOE; id < FIGHTER_COUNT; id++)
            if (cast_shows(cast, id) && cast->figures[id].vitals.column == column &&
                cast_is_in_back(cast, id) == is_back)
                rank.items[rank.count++] = id;
    return rank;
}

// Both rows from left to right, so that the back looks between the shoulders of the front, or past them.
static Rank interleaved(const Rank *front, const Rank *back) {
    Rank all = {0};
    for (int i = 0, j = 0; i < front->count || j < back->count;) {
        int lead = (2 * j + 1) * front->count - (2 * i + 1) * back->count;
        bool is_back =
            j < back->count && (i == front->count || lead < 0 || (lead == 0 && 2 * j + 1 < back->count));
        all.items[all.count++] = is_back ? back->items[j++] : front->items[i++];
    }
    return all;
}

typedef struct {
    float feet, height;
    float berth; // its share of the floor's width
} Stand;

static Stand stand_of(const Cast *cast, FighterId foe, const Rank *front, const Rank *back) {
    // Monsters belong to the view, so a smaller interface does not shrink them.
    float zoom = (1 + MIN(spare_height(cast->screen) / 1200, 0.2F)) * screen_roominess(cast->screen);
    bool is_back = cast_is_in_back(cast, foe);
    Stand stand = {.feet = feet_of(cast->screen) - zoom * BACK_RISE * is_back};
    float share = is_back ? 0.62F : back->count > 0 ? 0.85F : 1;
    stand.height = MIN(zoom * share * MAN_HEIGHT * (float)cast->figures[foe].monster->size / 100,
                       stand.feet - HEADROOM - PLATE_HEIGHT * is_back);
    // Even the smallest needs room for its name, but one that has no neighbour of its row can tuck in.
    stand.berth =
        is_back && back->count <= front->count + 1 ? 0.55F * stand.height : MAX(CROWDING * stand.height, 220);
    return stand;
}

static void place_foes(const Cast *cast, Rect *places) {
    Rank front = rank_of(cast, false);
    Rank back = rank_of(cast, true);
    Rank all = interleaved(&front, &back);
    Stand stands[MAX_FOES];
    float needed = 1;
    for (int i = 0; i < all.count; i++) {
        stands[i] = stand_of(cast, all.items[i], &front, &back);
        needed += stands[i].berth;
    }
    float left = party_card_place(cast->screen, ROW_FRONT, 0).x + BATTLE_MENU_WIDTH + 6;
    float right = cast->screen.width - BATTLE_TILE_SIDE - 2 * SCREEN_MARGIN - 20;
    float span = MIN((back.count > 0 ? 1 : 1.2F) * needed, right - left);
    float shrink = MIN(span / needed * (back.count > 0 ? 1.25F : 1.05F), 1);
    float x = CLAMP((cast->screen.width - span) / 2, left, right - span);
    for (int i = 0; i < all.count; i++) {
        float berth = stands[i].berth * span / needed;
        float side = stands[i].height * shrink;
        places[all.items[i]] = (Rect){x + (berth - side) / 2, stands[i].feet - side, side, side};
        x += berth;
    }
}

void battle_layout_places(const Cast *cast, Rect *places) {
    for (int i = 0; i < cast->member_count; i++)
        places[i] =
            party_card_place(cast->screen, cast->figures[i].vitals.row, cast->figures[i].vitals.column);
    place_foes(cast, places);
}

Rect battle_layout_body(const Cast *cast, FighterId fighter) {
    Rect place = cast->figures[fighter].place;
    vec2s centre = rect_centre(place);
    if (!fighter_is_foe(fighter))
        return rect_around(centre.x, centre.y - 12, 170, 170);
    float side = CLAMP(0.7F * place.height, 150, 290);
    return rect_around(centre.x, centre.y - (cast_is_in_back(cast, fighter) ? 0.1F * place.height : 0), side,
                       side);
}

Rect battle_layout_plate(const Cast *cast, FighterId foe) {
    Rect place = cast->figures[foe].place;
    float top =
        cast_is_in_back(cast, foe) ? MAX(place.y - PLATE_HEIGHT, HEADROOM + 26) : place.y + place.height;
    float width = CLAMP(0.6F * place.width, 160, 300);
    float tiles = cast->screen.width - SCREEN_MARGIN - BATTLE_TILE_SIDE - 10;
    return (Rect){MIN(rect_centre(place).x - width / 2, tiles - width), top, width, PLATE_HEIGHT};
}

Rect battle_layout_health(const Cast *cast, FighterId foe) {
    Rect plate = battle_layout_plate(cast, foe);
    return rect_around(rect_centre(plate).x, plate.y + 27, MAX(1.5F * plate.width - 190, 104), 6);
}

Rect battle_layout_conditions(const Cast *cast, FighterId fighter) {
    if (!fighter_is_foe(fighter))
        return party_card_part(cast->figures[fighter].place, CARD_CONDITIONS);
    Rect plate = battle_layout_plate(cast, fighter);
    float width =
        MIN((float)cast->figures[fighter].vitals.condition_count * (CONDITION_SIDE + 2) - 2, plate.width);
    float top = cast_is_in_back(cast, fighter) ? plate.y + plate.height + 3 : plate.y - CONDITION_SIDE;
    return (Rect){rect_centre(plate).x - width / 2, top, width, CONDITION_SIDE};
}

// The further from its middle, the more; beyond 1 it is missed. A plate is never missed.
static float miss_by(const Cast *cast, FighterId id, vec2s point) {
    Rect place = cast->figures[id].place;
    if (rect_contains(battle_layout_conditions(cast, id), point) ||
        rect_contains(fighter_is_foe(id) ? battle_layout_plate(cast, id) : place, point))
        return 0;
    if (!fighter_is_foe(id) || !rect_contains(place, point))
        return INFINITY;
    vec2s heart = rect_centre(battle_layout_body(cast, id));
    return hypotf((point.x - heart.x) / (0.42F * place.width), (point.y - heart.y) / (0.65F * place.height));
}

FighterId battle_layout_fighter_at(const Cast *cast, vec2s point) {
    FighterId nearest = NOBODY;
    float least = 1;
    for (FighterId id = 0; id < FIGHTER_COUNT; id++) {
        bool is_there = fighter_is_foe(id) ? cast_stands(cast, id) : cast_shows(cast, id);
        float miss = is_there ? miss_by(cast, id, point) : INFINITY;
        if (miss < least) {
            least = miss;
            nearest = id;
        }
    }
    return nearest;
}
