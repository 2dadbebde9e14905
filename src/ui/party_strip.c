#include "ui/party_strip.h"

#include "ui/floater.h"
#include "ui/interface.h"
#include "ui/narration.h"
#include "ui/palette.h"
#include "ui/party_card.h"

#include <math.h>

static const float FLASH_SECONDS = 0.6F;

typedef struct {
    Floaters floaters;
    float flashes[PARTY_SIZE]; // from 1 down to 0
    int lost[PARTY_SIZE];
    bool is_covered;
} PartyStrip;

static bool is_shown(G_GNUC_UNUSED const void *state, G_GNUC_UNUSED const Game *game) {
    return false;
}

static void forget(void *state) {
    *(PartyStrip *)state = (PartyStrip){0};
}

static void follow(void *state, const Occasion *occasion) {
    PartyStrip *strip = state;
    for (int i = 0; i < game_event_count(occasion->game); i++) {
        Event event = game_event(occasion->game, i);
        if (!event_has_vitals(&event) || !event_is_afoot(occasion->game, i))
            continue;
        floaters_add(&strip->floaters, &event);
        if (event.kind == EVENT_DAMAGE) {
            strip->flashes[event.target] = 1;
            strip->lost[event.target] = event.amount;
        }
    }
}

static double rest(const void *state) {
    const PartyStrip *strip = state;
    return strip->floaters.count > 0 && !strip->is_covered ? 0 : INFINITY;
}

// A trap beyond a fight is felt once the battle has left the screen.
static bool advance(void *state, double seconds, const Occasion *occasion) {
    PartyStrip *strip = state;
    strip->is_covered = interface_top_screen(occasion->interface, occasion->game);
    if (rest(strip) > 0)
        return false;
    floaters_advance(&strip->floaters, (float)seconds);
    for (int i = 0; i < PARTY_SIZE; i++)
        strip->flashes[i] = MAX(strip->flashes[i] - (float)seconds / FLASH_SECONDS, 0);
    return true;
}

static void draw(void *state, Canvas *canvas, const Occasion *occasion) {
    const PartyStrip *strip = state;
    const Party *party = &occasion->game->party;
    vec2s anchors[FIGHTER_COUNT] = {0};
    float flash = 0.55F * comfort_flicker(settings_comfort(occasion->settings));
    party_cards_draw_ground(canvas);
    for (int i = 0; i < party->member_count; i++) {
        const Character *member = &party->members[i];
        Rect place = party_card_place(occasion->screen, member->vitals.row, member->vitals.column);
        party_card_draw(canvas,
                        &(PartyCard){member, .lost_hp = strip->flashes[i] * (float)strip->lost[i],
                                     .flash = paint(COLOUR_HP, flash * strip->flashes[i])},
                        place);
        anchors[i] = (vec2s){{place.x + 54, place.y + 84}};
    }
    floaters_draw(&strip->floaters, canvas, anchors);
}

const ScreenDef party_strip = {.size = sizeof(PartyStrip),
                               .is_shown = is_shown,
                               .follow = follow,
                               .forget = forget,
                               .advance = advance,
                               .rest = rest,
                               .draw = draw};
