#include "battle/screen.h"

#include "base/cell.h"
#include "base/curve.h"
#include "battle/panels.h"
#include "ui/interface.h"
#include "ui/narration.h"
#include "view/transition.h"

#include <math.h>

static const float SPEEDS[BATTLE_SPEED_COUNT] = {0.6F, 1, 2.2F, 5};
static const float AUTO_SPEED = 1.7F;
static const float HURRIED_SPEED = 9;
static const float ENTERING_SECONDS = 0.45F;
static const float LEAVING_SECONDS = 0.22F;
static const float DIMMING = 0.24F;
static const float LOG_STEP = 70;

// A press in the first moments of a phase was meant for the one before.
static const float DEAF_SECONDS = 0.3F;

static void enter(BattleScreen *battle, BattlePhase phase) {
    battle->phase = phase;
    battle->age = 0;
    battle->is_hurried = battle->is_paused = false;
    if (phase != PHASE_FIGHTING)
        battle->is_auto = battle->has_command = battle->needs_recap = battle->log.is_open = false;
}

static bool is_shown(const void *state, G_GNUC_UNUSED const Game *game) {
    const BattleScreen *battle = state;
    return battle->phase != PHASE_CLOSED;
}

static void clear(void *state) {
    BattleScreen *battle = state;
    playback_clear(&battle->playback);
    battle_menu_close(&battle->menu);
    g_free(battle->story);
    *battle = (BattleScreen){0};
}

static MenuScene scene_of(const BattleScreen *battle, const Occasion *occasion) {
    return (MenuScene){occasion->game, &battle->playback.cast, occasion->pointer};
}

// With no EVENT_BATTLE to begin from, as after a reload.
static void join(BattleScreen *battle, const Game *game) {
    enter(battle, PHASE_FIGHTING);
    battle->age = ENTERING_SECONDS;
    battle->playback.cast = cast_of_party(game);
    cast_align(&battle->playback.cast, game);
    battle->playback.round = game->battle.round;
    battle->playback.is_boss = game->battle.is_boss;
    battle->playback.up = battle_actor(&game->battle);
}

// Between battles it keeps the party as it was before each command, since the first may already have cost
// blood.
static void follow(void *state, const Occasion *occasion) {
    BattleScreen *battle = state;
    const Game *game = occasion->game;
    Playback *playback = &battle->playback;
    battle_menu_close(&battle->menu);
    playback_follow(playback, game);
    if (battle->phase == PHASE_CLOSED) {
        bool begins = playback_seek_battle(playback);
        if (!begins || playback->cast.member_count == 0)
            playback->cast = cast_of_party(game);
        playback->cast.combat = game->combat;
        if (begins)
            enter(battle, PHASE_AWAITED);
        else if (game->mode == MODE_BATTLE)
            join(battle, game);
        cast_advance(&playback->cast, 0, occasion->screen);
    }
    char *story = battle->phase == PHASE_CLOSED ? NULL : narrate(game);
    if (story) {
        g_free(battle->story);
        battle->story = story;
    }
}

static void leave(BattleScreen *battle, Walk *walk, Interface *interface, const Game *game) {
    enter(battle, playback_seek_battle(&battle->playback) ? PHASE_AWAITED : PHASE_CLOSED);
    battle->playback.cast = cast_of_party(game);
    cast_advance(&battle->playback.cast, 0, interface->screen);
    battle->menu.last_foe = NOBODY;
    walk_resume(walk);
    g_autofree char *story = g_steal_pointer(&battle->story);
    if (story)
        messages_say(interface->messages, story);
}

bool battle_screen_keep_step(BattleScreen *battle, Walk *walk, Interface *interface, const Game *game) {
    BattlePhase before = battle->phase;
    if (battle->phase == PHASE_LEAVING && battle->age >= LEAVING_SECONDS)
        leave(battle, walk, interface, game);
    if (battle->phase == PHASE_AWAITED)
        battle->marker = walk_marker(walk);
    if (battle->phase == PHASE_AWAITED && !walk_is_busy(walk))
        enter(battle, PHASE_FIGHTING);
    return battle->phase != before;
}

bool battle_screen_is_behind(const BattleScreen *battle) {
    return battle->phase == PHASE_FIGHTING
               ? !playback_is_done(&battle->playback) || battle->playback.outcome.ending
               : battle->phase != PHASE_CLOSED;
}

float battle_screen_presence(const BattleScreen *battle) {
    if (battle->phase == PHASE_LEAVING)
        return 1 - (float)ease(battle->age / LEAVING_SECONDS);
    return battle->phase == PHASE_FIGHTING ? (float)ease(battle->age / ENTERING_SECONDS)
                                           : battle->phase == PHASE_OUTCOME;
}

void battle_screen_dress(const BattleScreen *battle, Scene *scene) {
    float presence = battle_screen_presence(battle);
    scene->in_battle = battle->phase >= PHASE_FIGHTING;
    // On the way in, the view blinks dark.
    float blink = battle->phase == PHASE_FIGHTING && presence < 1 ? 0.6F * sinf((float)G_PI * presence) : 0;
    veil_darken(&scene->veil, DIMMING * presence + blink * comfort_flicker(scene->comfort));
}

static float speed_of(const BattleScreen *battle, const Settings *settings) {
    float speed = SPEEDS[settings->battle_speed] * (battle->is_auto ? AUTO_SPEED : 1);
    return battle->is_hurried ? MAX(speed, HURRIED_SPEED) : speed;
}

static double rest(const void *state) {
    const BattleScreen *battle = state;
    if (battle->phase == PHASE_CLOSED || battle->is_paused)
        return INFINITY;
    bool is_still = playback_is_still(&battle->playback) && battle->age >= ENTERING_SECONDS;
    if (is_still && battle->phase == PHASE_OUTCOME)
        return MAX(outcome_seconds(&battle->playback.outcome) - battle->age, 0);
    return is_still && battle->menu.options ? INFINITY : 0;
}

static void fight(BattleScreen *battle, const Occasion *occasion) {
    Playback *playback = &battle->playback;
    if (!playback_is_done(playback)) {
        battle->needs_recap |= playback->act.ability && (fighter_is_foe(playback->act.actor) ||
                                                         speed_of(battle, occasion->settings) > 1);
    } else if (playback->outcome.ending) {
        enter(battle, PHASE_OUTCOME);
    } else if (!battle->menu.options && !battle->has_command && !battle->is_auto) {
        battle->is_hurried = false;
        cast_align(&playback->cast, occasion->game);
        MenuScene scene = scene_of(battle, occasion);
        battle_menu_open(&battle->menu, &scene);
    }
}

static bool advance(void *state, double seconds, const Occasion *occasion) {
    BattleScreen *battle = state;
    bool is_due = rest(battle) <= seconds;
    battle->is_paused =
        battle->log.is_open || interface_top_screen(occasion->interface, occasion->game) != &battle_screen;
    if (battle->is_paused || battle->phase == PHASE_AWAITED)
        return false;
    battle->age += (float)seconds;
    battle->breath += battle->breathes ? seconds : 0;
    playback_advance(&battle->playback, (float)seconds, speed_of(battle, occasion->settings),
                     occasion->screen);
    if (battle->phase == PHASE_FIGHTING)
        fight(battle, occasion);
    if (battle->phase == PHASE_OUTCOME && battle->age >= outcome_seconds(&battle->playback.outcome))
        enter(battle, PHASE_LEAVING);
    return is_due;
}

static void order(BattleScreen *battle, Command command) {
    battle_menu_close(&battle->menu);
    battle->command = command;
    battle->has_command = true;
}

static bool take_command(void *state, const Game *game, Command *command) {
    BattleScreen *battle = state;
    if (battle->phase != PHASE_FIGHTING || battle_screen_is_behind(battle) || battle->log.is_open ||
        !(battle->has_command || battle->is_auto))
        return false;
    *command = battle->has_command ? battle->command : (Command){.kind = COMMAND_AUTO};
    battle->has_command = battle->is_hurried = false;
    battle->needs_recap &= battle->is_auto;
    cast_align(&battle->playback.cast, game);
    return true;
}

static void read_log(BattleScreen *battle, Action action) {
    if (action == ACTION_UP || action == ACTION_SCROLL_UP)
        battle->log.scroll += LOG_STEP;
    else if (action == ACTION_DOWN || action == ACTION_SCROLL_DOWN)
        battle->log.scroll = MAX(battle->log.scroll - LOG_STEP, 0);
    else
        battle->log.is_open = false;
}

static void choose(BattleScreen *battle, Action action, const Occasion *occasion) {
    MenuScene scene = scene_of(battle, occasion);
    Command command;
    if (action == ACTION_CANCEL && !battle_menu_go_back(&battle->menu, &scene))
        menu_open(occasion->interface->menu);
    else if (action != ACTION_CANCEL && battle_menu_act(&battle->menu, action, &scene, &command))
        order(battle, command);
    if (battle->menu.was_refused)
        occasion->interface->feedback = FEEDBACK_REFUSED;
    battle->menu.was_refused = false;
}

static void act_in_fight(BattleScreen *battle, Action action, const Occasion *occasion) {
    if (action == ACTION_AUTO_BATTLE) {
        battle_menu_close(&battle->menu);
        battle->is_auto = true;
    } else if (action == ACTION_REPEAT_ROUND) {
        battle->is_hurried = !battle->menu.options && battle->age >= DEAF_SECONDS;
        order(battle, (Command){.kind = COMMAND_REPEAT});
    } else if (battle->menu.options) {
        choose(battle, action, occasion);
    } else {
        battle->is_hurried |= battle->age >= DEAF_SECONDS;
        occasion->interface->feedback = FEEDBACK_NONE;
    }
}

static Action meant_by(Action action, vec2s pointer) {
    for (Action key = ACTION_REPEAT_ROUND; action == ACTION_CLICK && key <= ACTION_BATTLE_LOG; key++)
        if (rect_contains(panels_key_place(key), pointer))
            return key;
    return action;
}

static void act(void *state, Action action, const Occasion *occasion) {
    BattleScreen *battle = state;
    Settings *settings = occasion->settings;
    action = meant_by(action, occasion->pointer);
    if (battle->log.is_open) {
        read_log(battle, action);
    } else if (action == ACTION_BATTLE_SPEED) {
        settings->battle_speed = wrap_index((int)settings->battle_speed + 1, BATTLE_SPEED_COUNT);
    } else if (action == ACTION_BATTLE_LOG) {
        battle->log.is_open = battle->phase == PHASE_FIGHTING || battle->phase == PHASE_OUTCOME;
        battle->log.scroll = 0;
    } else if (battle->phase <= PHASE_FIGHTING) {
        act_in_fight(battle, action, occasion);
    } else if (battle->phase == PHASE_OUTCOME && battle->age >= DEAF_SECONDS) {
        enter(battle, PHASE_LEAVING);
    }
}

// A key that was held before the menu opened is not followed. Any press but the speed's only stops
// auto-battle.
static bool hear(void *state, InputEvent event, const Occasion *occasion) {
    BattleScreen *battle = state;
    if (event.kind == INPUT_REPEAT)
        return event.control != battle->pressed;
    if (event.kind == INPUT_RELEASE && event.control == battle->pressed)
        battle->pressed = CONTROL_NONE;
    if (event.kind != INPUT_PRESS)
        return false;
    battle->pressed = battle->menu.options || battle->log.is_open ? event.control : CONTROL_NONE;
    Action action =
        meant_by(bindings_action(occasion->keys.bindings, CONTEXT_BATTLE, event.control), occasion->pointer);
    bool stops = battle->is_auto && action != ACTION_BATTLE_SPEED && action != ACTION_FULL_SCREEN;
    battle->is_auto &= !stops;
    return stops && action != ACTION_BATTLE_LOG;
}

static bool point(void *state, const Occasion *occasion) {
    BattleScreen *battle = state;
    MenuScene scene = scene_of(battle, occasion);
    return battle->menu.options && !battle->log.is_open && battle_menu_point(&battle->menu, &scene);
}

const ScreenDef battle_screen = {.size = sizeof(BattleScreen),
                                 .clear = clear,
                                 .is_shown = is_shown,
                                 .hides_hud = true,
                                 .has_cards = true,
                                 .context = CONTEXT_BATTLE,
                                 .act = act,
                                 .point = point,
                                 .hear = hear,
                                 .take_command = take_command,
                                 .follow = follow,
                                 .forget = clear,
                                 .advance = advance,
                                 .rest = rest,
                                 .draw = battle_screen_draw};
