#include "base/curve.h"
#include "battle/cut_in.h"
#include "battle/field.h"
#include "battle/menu_draw.h"
#include "battle/panels.h"
#include "battle/screen.h"
#include "battle/spark.h"
#include "gfx/gfx.h"
#include "ui/hud.h"
#include "ui/palette.h"
#include "ui/party_card.h"
#include "ui/toast.h"

#include <math.h>

// Two cuts cross the view.
static void draw_onset(Canvas *canvas, float presence) {
    Screen screen = canvas_screen(canvas);
    for (int side = -1; side <= 1; side += 2) {
        float t = (float)clamp01(1.3 * presence - 0.15 * (side + 1));
        Rect cut = rect_around(screen.width / 2 + side * (1 - 2 * t) * 420,
                               screen.height * 0.4F - (1 - 2 * t) * 136, 1500, 170);
        spark_draw(canvas, SPARK_STREAK, cut, side < 0 ? 18 : 162,
                   spark_light(0xffc8a0, sinf((float)G_PI * t)));
    }
}

static void draw_telling(const BattleScreen *battle, Canvas *canvas, float band_top) {
    const LogEntry *entry = NULL;
    for (int age = 0; (entry = battle_log_entry(&battle->playback.log, age)) && entry->is_heading;)
        age++;
    if (entry && battle->playback.outcome.ending != ENDING_VICTORY)
        panels_draw_band(canvas,
                         &(BandWords){entry->doer, entry->text->str,
                                      .detail = battle->is_auto ? "Auto-battle. Any key stops it." : NULL},
                         band_top);
}

static void draw_fight(const BattleScreen *battle, Canvas *canvas, const Occasion *occasion) {
    const Playback *playback = &battle->playback;
    MenuScene scene = {occasion->game, &playback->cast, occasion->pointer};
    panels_draw_order(canvas, playback, occasion->game);
    panels_draw_keys(canvas, occasion, battle->is_auto);
    bool is_covered = battle->log.is_open || (battle->menu.options && battle->menu.sheet != SHEET_FIRST);
    if (battle->needs_recap && !is_covered)
        panels_draw_recap(canvas, &playback->log);
    float band_top = toast_text(occasion->interface) ? UNDER_TOAST : SCREEN_MARGIN;
    if (battle->menu.options)
        battle_menu_draw(&battle->menu, canvas, &scene, band_top);
    else
        draw_telling(battle, canvas, band_top);
}

static void draw_over_fight(const BattleScreen *battle, Canvas *canvas, const Occasion *occasion) {
    const Playback *playback = &battle->playback;
    float presence = battle_screen_presence(battle);
    Comfort comfort = settings_comfort(occasion->settings);
    if (presence < 1 && !comfort.is_calm && !comfort.is_steady)
        draw_onset(canvas, presence);
    if (battle->menu.options)
        battle_menu_draw_facts(&battle->menu, canvas,
                               &(MenuScene){occasion->game, &playback->cast, occasion->pointer});
    if (playback_evoking(playback) >= 0)
        cut_in_draw(canvas, &playback->cast.members[playback->latest.actor], playback->latest.ability,
                    playback_evoking(playback), comfort);
}

// After a defeat all goes dark, and stays so until the party wakes.
static void draw_ending(const BattleScreen *battle, Canvas *canvas, const Game *game) {
    const BattleOutcome *outcome = &battle->playback.outcome;
    Screen screen = canvas_screen(canvas);
    if (outcome->ending == ENDING_DEFEAT)
        canvas_fill(canvas, (Rect){0, 0, screen.width, screen.height},
                    paint(COLOUR_INK, battle->phase == PHASE_LEAVING
                                          ? 1 - 0.25F * battle_screen_presence(battle)
                                          : 0.75F * (float)ease(battle->age / 0.4)));
    if (battle->phase == PHASE_OUTCOME)
        outcome_draw(outcome, canvas, &battle->playback.cast,
                     game->descent.is_over ? NULL : dungeon_home(game->dungeon)->name, battle->age);
}

static Fighters marked_by(const BattleMenu *menu, const Game *game) {
    if (menu->options && menu->inspected != NOBODY && !menu->is_aiming)
        return (Fighters){{menu->inspected}, 1};
    return menu->options ? battle_menu_reached(menu, game) : (Fighters){0};
}

void battle_screen_draw(void *state, Canvas *canvas, const Occasion *occasion) {
    BattleScreen *battle = state;
    battle->breathes = !gfx_is_software();
    // The window may have changed its shape while time stood still.
    cast_advance(&battle->playback.cast, 0, occasion->screen);
    Field field = {.playback = &battle->playback,
                   .marked = marked_by(&battle->menu, occasion->game),
                   .presence = battle->phase == PHASE_LEAVING ? battle_screen_presence(battle) : 1,
                   .breath = battle->breath,
                   .comfort = settings_comfort(occasion->settings)};
    party_cards_draw_ground(canvas);
    if (battle->phase == PHASE_AWAITED)
        hud_draw(canvas, occasion->game, battle->marker, occasion->settings->minimap,
                 occasion->screen.height);
    field_draw_monsters(&field, canvas);
    if (battle->phase == PHASE_FIGHTING)
        field_draw_plates(&field, canvas);
    field_draw_cards(&field, canvas);
    if (battle->phase == PHASE_FIGHTING)
        draw_fight(battle, canvas, occasion);
    field_draw_happenings(&field, canvas);
    if (battle->phase == PHASE_FIGHTING)
        draw_over_fight(battle, canvas, occasion);
    else
        draw_ending(battle, canvas, occasion->game);
    if (battle->log.is_open) {
        float most = panels_draw_log(canvas, &battle->playback.log, battle->log.scroll);
        battle->log.scroll = MIN(battle->log.scroll, most);
    }
}
