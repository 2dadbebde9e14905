// The battle screen's own copy of the fighters, against the game's, in random play of the game's own rules.
#include "game/choices.h"
#include "player.h"
#include "topics.h"

#define MEMBER(class) "<member name='" class "' class='" class "' level='9'/>"
#define MELEE                                                                                                \
    "<maps><map name='Pit'><walls>\n..\n..\n</walls><fight at='0,0' front='chain-brute gaol-hound "          \
    "sump-rat' back='candle-acolyte grave-moth cell-wraith'/></map>"                                         \
    "<party>" MEMBER("blade") MEMBER("sentinel") MEMBER("cutpurse") MEMBER("priest") MEMBER("wizard")        \
        MEMBER("evoker") "<pack item='salve' count='3'/><pack item='hartshorn' count='3'/></party></maps>"

static void assert_same_vitals(const Vitals *shown, const Vitals *real) {
    g_assert_cmpint(shown->hp, ==, real->hp);
    g_assert_cmpint(shown->mp, ==, real->mp);
    g_assert_cmpint(shown->meter, ==, real->meter);
    g_assert_cmpint(shown->barrier, ==, real->barrier);
    g_assert_cmpint(shown->row, ==, real->row);
    g_assert_cmpint(shown->column, ==, real->column);
    g_assert_cmpint(shown->condition_count, ==, real->condition_count);
    for (int i = 0; i < real->condition_count; i++)
        g_assert_true(shown->conditions[i].status == real->conditions[i].status);
}

static void assert_caught_up(const Playback *playback, const Game *game) {
    for (FighterId id = 0; id < FIGHTER_COUNT; id++) {
        g_assert_cmpint(cast_stands(&playback->cast, id), ==, fighter_stands(game, id));
        if (!fighter_stands(game, id))
            continue;
        assert_same_vitals(&playback->cast.figures[id].vitals, fighter_vitals(game, id));
        g_assert_true(playback->cast.figures[id].winding == game->battle.stances[id].winding.ability);
        g_assert_cmpint(cast_traits(&playback->cast, id).of[TRAIT_HP], ==, fighter_trait(game, id, TRAIT_HP));
    }
    FighterId order[MAX_TURNS_IN_ROUND];
    g_assert_cmpint(playback_order(playback, game, order, MAX_TURNS_IN_ROUND), >, 0);
    g_assert_cmpint(order[0], ==, battle_actor(&game->battle));
}

// A monster is never out of sight between the blow and its fall.
static void play_out(Playback *playback, const Game *game, float speed) {
    playback_follow(playback, game);
    for (int frame = 0; !playback_is_done(playback); frame++) {
        g_assert_cmpint(frame, <, 10000);
        playback_advance(playback, 0.05F, speed, screen_of_pixels(1280, 720));
        if (playback->latest.kind == EVENT_DAMAGE)
            g_assert_true(cast_shows(&playback->cast, playback->latest.target));
    }
}

// Nothing here is taken from the game but its events.
static void test_shown_vitals_end_as_the_games(void) {
    int compared = 0;
    g_autoptr(GRand) dice = g_rand_new_with_seed(4);
    g_auto(Fixture) fixture = fixture_of(world_from(MELEE), NORMAL_DIFFICULTY, NULL);
    for (int seed = 0; seed < 12; seed++) {
        g_autoptr(Game) game = game_create(&(GameDesc){
            .dungeon = fixture.dungeon, .start = fixture.game->pose, .seed = seed, .combat = COMBAT_HARD});
        Playback playback = {.cast = cast_of_party(game)};
        game_apply(game, (Command){.kind = COMMAND_STEP});
        play_out(&playback, game, 1);
        for (; game->mode == MODE_BATTLE; compared++) {
            assert_caught_up(&playback, game);
            g_autoptr(GArray) choices = game_choices(game);
            game_apply(game, g_array_index(choices, Command, g_rand_int_range(dice, 0, (int)choices->len)));
            play_out(&playback, game, (float)(1 + seed));
        }
        g_assert_cmpint(playback.outcome.ending, !=, ENDING_NONE);
        playback_clear(&playback);
    }
    g_assert_cmpint(compared, >, 100);
}

// A frame may be drawn before its first event is played, when the last battle's monsters have left the cast.
static void test_next_battle_opens_with_nobody_up(void) {
    g_auto(Fixture) fixture = fixture_of(world_from(MELEE), NORMAL_DIFFICULTY, NULL);
    Playback playback = {0};
    for (int battle = 0; battle < 2; battle++) {
        g_autoptr(Game) game =
            game_create(&(GameDesc){.dungeon = fixture.dungeon, .start = fixture.game->pose});
        playback.cast = cast_of_party(game);
        game_apply(game, (Command){.kind = COMMAND_STEP});
        playback_follow(&playback, game);
        g_assert_true(playback_seek_battle(&playback));
        FighterId order[MAX_TURNS_IN_ROUND];
        g_assert_cmpint(playback_order(&playback, game, order, MAX_TURNS_IN_ROUND), ==, 0);
        while (game->mode == MODE_BATTLE) {
            game_apply(game, (Command){.kind = COMMAND_AUTO});
            play_out(&playback, game, 9);
        }
    }
    playback_clear(&playback);
}

// The menu is driven blind, and must never offer what the game refuses, nor stop taking keys.
static void test_random_keys_end_every_battle(void) {
    static const Control keys[] = {CONTROL_ENTER, CONTROL_ENTER,      CONTROL_ENTER,      CONTROL_UP,
                                   CONTROL_DOWN,  CONTROL_LEFT,       CONTROL_RIGHT,      CONTROL_1,
                                   CONTROL_2,     CONTROL_3,          CONTROL_5,          CONTROL_6,
                                   CONTROL_8,     CONTROL_R,          CONTROL_F,          CONTROL_L,
                                   CONTROL_T,     CONTROL_WHEEL_DOWN, CONTROL_MOUSE_LEFT, CONTROL_MOUSE_LEFT};
    for (guint32 seed = 0; seed < 4; seed++) {
        g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
        g_autoptr(Player) player = player_create(MELEE);
        const BattleScreen *battle = session_battle(player->session);
        player_tap(player, CONTROL_W);
        for (int press = 0; battle->phase != PHASE_CLOSED; press++) {
            g_assert_cmpint(press, <, 5000);
            player_send(player, (InputEvent){.kind = INPUT_POINTER,
                                             .x = (float)g_rand_int_range(dice, 0, 1280),
                                             .y = (float)g_rand_int_range(dice, 0, 720)});
            InputEvent event = {.kind = INPUT_PRESS,
                                .control = keys[g_rand_int_range(dice, 0, G_N_ELEMENTS(keys))]};
            bool was_open = battle->menu.options;
            interface_handle(player->session->interface, player->game, event, player->screen);
            if (was_open && battle->has_command)
                g_assert_null(game_refusal(player->game, battle->command));
            player_wait(player, 0.1);
        }
        g_assert_cmpint(player->game->mode, ==, MODE_EXPLORE);
    }
}

// Bo has fallen already. Ann acts first, and Bo before the ogres.
#define RESCUE                                                                                               \
    "<maps><map name='Pit'><walls>\n..\n..\n</walls><fight at='0,0' front='ogre ogre'/></map>"               \
    "<ability name='raise' target='fallen'><revive amount='500'/></ability>"                                 \
    "<class name='hero' portrait='red-hair'><first hp='900' speed='90'/><last hp='900' speed='90'/>"         \
    "<learn level='1' ability='raise'/></class>"                                                             \
    "<monster name='ogre' picture='sump-rat'><traits hp='5000' might='9' speed='1'/></monster>"              \
    "<party><member name='Ann' class='hero'/><member name='Bo' class='hero'/></party></maps>"

// No key is pressed meanwhile.
static void await_menu(Player *player) {
    for (int frame = 0; frame == 0 || !session_battle(player->session)->menu.options; frame++) {
        g_assert_cmpint(frame, <, 2000);
        player_wait(player, 0.02);
    }
}

static Player *player_at_rescue(BattleSpeed speed) {
    Player *player = player_create(RESCUE);
    player->settings.battle_speed = speed;
    player->game->party.members[1].vitals.hp = 0;
    player_tap(player, CONTROL_W);
    await_menu(player);
    return player;
}

static void take_turn(Player *player) {
    player_tap(player, CONTROL_4);
    await_menu(player);
}

static void test_round_is_told_with_no_press(void) {
    g_autoptr(Player) player = player_at_rescue(BATTLE_SLOW);
    const BattleLog *log = &session_battle(player->session)->playback.log;
    int told = log->count;
    take_turn(player);
    g_assert_cmpint(player->game->battle.round, ==, 2);
    g_assert_cmpint(log->count - told, >=, 3);
}

static char *log_of_three_rounds(BattleSpeed speed) {
    g_autoptr(Player) player = player_at_rescue(speed);
    for (int round = 0; round < 3; round++)
        take_turn(player);
    const BattleScreen *battle = session_battle(player->session);
    g_assert_true(battle->needs_recap);
    GString *text = g_string_new(NULL);
    const LogEntry *entry = NULL;
    for (int age = 0; (entry = battle_log_entry(&battle->playback.log, age)); age++)
        g_string_append_printf(text, "%s%s\n", entry->doer, entry->text->str);
    return g_string_free(text, FALSE);
}

static void test_speed_hides_nothing(void) {
    g_autofree char *slow = log_of_three_rounds(BATTLE_SLOW);
    g_assert_nonnull(strstr(slow, "Ogre"));
    for (BattleSpeed speed = BATTLE_NORMAL; speed < BATTLE_SPEED_COUNT; speed++) {
        g_autofree char *faster = log_of_three_rounds(speed);
        g_assert_cmpstr(faster, ==, slow);
    }
}

static void test_round_goes_on_after_a_raising(void) {
    g_autoptr(Player) player = player_at_rescue(BATTLE_NORMAL);
    player_tap(player, CONTROL_2);
    player_tap(player, CONTROL_1);
    if (session_battle(player->session)->menu.options)
        player_tap(player, CONTROL_ENTER);
    await_menu(player);
    g_assert_true(fighter_stands(player->game, 1));
    bool has_acted = false;
    for (int turn = 0; turn < 4; turn++) {
        assert_caught_up(&session_battle(player->session)->playback, player->game);
        has_acted |= battle_actor(&player->game->battle) == 1;
        take_turn(player);
    }
    g_assert_true(has_acted);
    g_assert_cmpint(player->game->battle.round, >=, 3);
}

void add_playback_tests(void) {
    g_test_add_func("/playback/round-is-told-with-no-press", test_round_is_told_with_no_press);
    g_test_add_func("/playback/speed-hides-nothing", test_speed_hides_nothing);
    g_test_add_func("/playback/round-goes-on-after-a-raising", test_round_goes_on_after_a_raising);
    g_test_add_func("/playback/shown-vitals-end-as-the-games", test_shown_vitals_end_as_the_games);
    g_test_add_func("/playback/next-battle-opens-with-nobody-up", test_next_battle_opens_with_nobody_up);
    g_test_add_func("/playback/random-keys-end-every-battle", test_random_keys_end_every_battle);
}
