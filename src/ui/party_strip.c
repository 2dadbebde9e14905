#include "ui/party_strip.h"

#include "ui/floater.h"
#include "ui/interface.h"
#include "ui/narration.h"
#include "ui/palette.h"
#include "ui/party_card.h"

#include <math.h>

static const float FLASH_SECONDS = 0.6F;

typedef struct {
    GArray *coming;     // each Event whose cause is still on its way; may be NULL
    int hp[PARTY_SIZE]; // before those
    Floaters floaters;
    float flashes[PARTY_SIZE]; // from 1 down to 0
    int lost[PARTY_SIZE];
    bool is_covered;
} PartyStrip;

static bool is_shown(G_GNUC_UNUSED const void *state, G_GNUC_UNUSED const Game *game) {
    return false;
}

static void clear(void *state) {
    PartyStrip *strip = state;
    g_clear_pointer(&strip->coming, g_array_unref);
    *strip = (PartyStrip){0};
}

static void catch_up(PartyStrip *strip, const Party *party) {
    for (int i = 0; i < party->member_count; i++)
        strip->hp[i] = party->members[i].vitals.hp;
}

static void follow(void *state, const Occasion *occasion) {
    PartyStrip *strip = state;
    for (int i = 0; i < game_event_count(occasion->game); i++) {
        Event event = game_event(occasion->game, i);
        if (!event_has_vitals(&event) || fighter_is_foe(event.target))
            continue;
        if (!event_is_afoot(occasion->game, i)) {
            strip->hp[event.target] = event.vitals.hp;
            continue;
        }
        if (!strip->coming)
            strip->coming = g_array_new(FALSE, FALSE, sizeof(Event));
        g_array_append_val(strip->coming, event);
    }
    if (!strip->coming)
        catch_up(strip, &occasion->game->party);
}

bool party_strip_flinch(Interface *interface, const Party *party) {
    PartyStrip *strip = interface_state(interface, &party_strip);
    g_autoptr(GArray) events = g_steal_pointer(&strip->coming);
    for (guint i = 0; events && i < events->len; i++) {
        const Event *event = &g_array_index(events, Event, i);
        floaters_add(&strip->floaters, event);
        if (event->kind == EVENT_DAMAGE) {
            strip->flashes[event->target] = 1;
            strip->lost[event->target] = event->amount;
        }
    }
    catch_up(strip, party);
    return events;
}

Vitals party_strip_vitals(const Interface *interface, const Party *party, int member) {
    const PartyStrip *strip = interface_state(interface, &party_strip);
    Vitals vitals = party->members[member].vitals;
    vitals.hp = strip->coming ? strip->hp[member] : vitals.hp;
    return vitals;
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
        Vitals vitals = party_strip_vitals(occasion->interface, party, i);
        party_card_draw(canvas,
                        &(PartyCard){member, .vitals = &vitals,
                                     .lost_hp = strip->flashes[i] * (float)strip->lost[i],
                                     .flash = paint(COLOUR_HP, flash * strip->flashes[i])},
                        place);
        anchors[i] = (vec2s){{place.x + 54, place.y + 84}};
    }
    floaters_draw(&strip->floaters, canvas, anchors);
}

const ScreenDef party_strip = {.size = sizeof(PartyStrip),
                               .is_shown = is_shown,
                               .follow = follow,
                               .clear = clear,
                               .forget = clear,
                               .advance = advance,
                               .rest = rest,
                               .draw = draw};
