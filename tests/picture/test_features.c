#include "studio.h"

#include "view/walk.h"

// The party is at the west end of a corridor of three cells, facing east.
static Fixture corridor(const char *rows, const char *features) {
    g_autofree char *xml =
        g_strdup_printf("<maps><map name='A'><walls>%s</walls><start at='0,0' facing='e'/>%s</map>"
                        "<map name='B' theme='street'><walls>|_._</walls></map></maps>",
                        rows, features);
    return fixture_of(world_from(xml), NORMAL_DIFFICULTY, NULL);
}

static int pixels_changed_by(Studio *studio, const char *rows, const char *feature, Quality quality) {
    g_auto(Fixture) bare = corridor(rows, "");
    g_auto(Fixture) furnished = corridor(rows, feature);
    g_auto(Image) before = studio_look(studio, bare.game, quality);
    g_auto(Image) after = studio_look(studio, furnished.game, quality);
    return pixels_differing(&before, &after);
}

#define IRON_KEY "<key at='2,0' name='iron'/>"
#define FAR_GATE "<gate at='2,0' side='e' name='a' open='true'/>"

static void test_each_is_seen_at_every_quality(const void *studio) {
    static const char *const seen[][2] = {
        {"|_._|_", "<stairs at='1,0' to='2,0' leads='up'/>"},
        {"|_._|_", "<stairs at='1,0' to='2,0' leads='down'/>"},
        {"|_._._", "<stairs at='1,0' to='2,0' leads='up' side='e'/>"},
        {"|_._|_", "<pit at='1,0' to='2,0'/>"},
        {"|_._|_", "<key at='1,0' name='iron'/>"},
        {"|_._|_", "<goal at='1,0'/>"},
        {"|_._|_", "<spinner at='1,0'/>"},
        {"|_._|_", "<fight at='1,0' front='gaol-hound'/>"},
        {"|_._|_", "<house at='1,0' side='e' name='inn'/>"},
        {"|_._|_", "<prop at='1,0' picture='well'/>"},
        {"|_._|_", "<trap at='1,0'/>"},
        {"|_._|_", "<darkness at='1,0'/>"},
        {"|_._|_", "<sign at='1,0' text='Hush'/>"},
        {"|_._|_", "<sign at='1,0' side='e' text='Hush'/>"},
        {"|_._|_", "<gate at='1,0' side='w' name='a'/>"},
        {"|_._|_", "<face at='0,0' side='e' is='wall'/>"},
        {"|_+_|_", "<lock at='1,0' side='w' key='iron'/>" IRON_KEY},
        {"|_._|_._", "<plate at='1,0' opens='a'/>" FAR_GATE},
        {"|_._|_._", "<switch at='1,0' side='e' toggles='a'/>" FAR_GATE},
    };
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_MEDIUM; quality++)
        for (size_t i = 0; i < G_N_ELEMENTS(seen); i++)
            if (pixels_changed_by((Studio *)studio, seen[i][0], seen[i][1], quality) < 150)
                g_test_fail_printf("%s is not seen at quality %d", seen[i][1], quality);
}

static void test_far_lever_shows_through_bars(const void *data) {
    Studio *studio = (Studio *)data;
    g_auto(Fixture) bare = corridor("|_._._._._", "<gate at='0,0' side='e' name='a'/>");
    g_auto(Fixture) furnished =
        corridor("|_._._._._", "<gate at='0,0' side='e' name='a'/><switch at='4,0' side='e' toggles='a'/>");
    g_auto(Image) before = studio_look(studio, bare.game, QUALITY_MEDIUM);
    g_auto(Image) after = studio_look(studio, furnished.game, QUALITY_MEDIUM);
    g_assert_cmpint(pixels_differing(&before, &after), >, 150);
}

static void test_what_is_hidden_gives_no_sign(const void *studio) {
    static const char *const hidden[][2] = {
        {"|_._|_", "<teleporter at='1,0' to='2,0'/>"},
        {"|_._|_", "<encounters table='gaol-upper'/>"},
        {"|_?_|_", "<lock at='1,0' side='w' key='iron'/>" IRON_KEY},
        {"|_|_|_", "<face at='0,0' side='e' is='secret'/>"},
        {"|_|_|_", "<face at='1,0' side='w' is='open'/>"},
        {"|_._|_", "<spinner at='1,0' dungeon='hard'/>"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(hidden); i++)
        if (pixels_changed_by((Studio *)studio, hidden[i][0], hidden[i][1], QUALITY_MEDIUM) > 0)
            g_test_fail_printf("%s is seen", hidden[i][1]);
}

static void test_shut_gate_shows_behind_an_open_one(const void *studio) {
    const char *shut = "<gate at='1,0' side='w' name='b'/>";
    g_autofree char *both = g_strconcat("<gate at='1,0' side='w' name='a' open='true'/>", shut, NULL);
    g_assert_cmpint(pixels_changed_by((Studio *)studio, "|_._", both, QUALITY_LOW), ==,
                    pixels_changed_by((Studio *)studio, "|_._", shut, QUALITY_LOW));
}

static void test_nothing_shows_through_darkness(const void *studio) {
    g_auto(Fixture) bare = corridor("|_._._", "<darkness at='1,0'/>");
    g_auto(Fixture) furnished = corridor("|_._._", "<darkness at='1,0'/><key at='2,0' name='iron'/>");
    g_auto(Image) before = studio_look((Studio *)studio, bare.game, QUALITY_MEDIUM);
    g_auto(Image) after = studio_look((Studio *)studio, furnished.game, QUALITY_MEDIUM);
    g_assert_cmpint(pixels_differing(&before, &after), ==, 0);
}

static void test_speaking_monster_is_not_seen_twice(const void *data) {
    Studio *studio = (Studio *)data;
    g_auto(Fixture) bare = corridor("|_._._", "");
    g_auto(Fixture) haunted = corridor("|_._._", "<fight at='1,0' front='gaol-hound'/>");
    const Monster *hound = rules_find(game_rules(haunted.game), DEFINES_MONSTER, "gaol-hound");
    haunted.game->mode = MODE_DIALOGUE;
    haunted.game->dialogue.picture = hound->picture;
    g_auto(Image) empty = studio_look(studio, bare.game, QUALITY_LOW);
    g_autoptr(Walk) walk = walk_create(haunted.game);
    Scene scene = walk_scene(walk, (Comfort){0});
    scene.game = haunted.game;
    studio_show(studio, haunted.game->map, QUALITY_LOW);
    g_auto(Image) speaking = studio_shoot(studio, scene);
    g_assert_cmpint(pixels_differing(&empty, &speaking), ==, 0);
}

static void test_holes_leave_no_gaps(const void *data) {
    Studio *studio = (Studio *)data;
    g_auto(Fixture) fixture =
        corridor("|.....\n|.....\n|_._._",
                 "<pit at='1,1' to='0,0'/><stairs at='2,0' to='0,0'/><stairs at='0,2' to='0,0' leads='up'/>");
    studio_show(studio, fixture.game->map, QUALITY_LOW);
    g_autoptr(GArray) scenes = scenes_of_walk(fixture.game->map, fixture.game->pose, 1, 300);
    for (guint i = 0; i < scenes->len; i++) {
        Scene scene = g_array_index(scenes, Scene, i);
        scene.show_gaps = true;
        g_auto(Image) picture = studio_shoot(studio, scene);
        g_assert_cmpint(pixels_of_gap(&picture), ==, 0);
    }
}

static void play(Game *game, Walk *walk, const char *text) {
    Command command;
    g_assert_true(command_parse(text, &command));
    game_apply(game, command);
    walk_follow(walk, game);
}

static void test_lever_and_gate_move(const void *data) {
    Studio *studio = (Studio *)data;
    static const char *const worlds[][2] = {
        {"|_|_._", "<switch at='0,0' side='e' toggles='a'/><gate at='1,0' side='e' name='a'/>"},
        {"|_._._", "<switch at='0,0' side='e' toggles='a'/><gate at='1,0' side='e' name='a'/>"}};
    for (size_t i = 0; i < G_N_ELEMENTS(worlds); i++) {
        g_auto(Fixture) fixture = corridor(worlds[i][0], worlds[i][1]);
        g_autoptr(Walk) walk = walk_create(fixture.game);
        g_auto(Image) shut = studio_look(studio, fixture.game, QUALITY_MEDIUM);
        play(fixture.game, walk, "use");
        walk_advance(walk, 0.2);
        g_auto(Image) moving = studio_shoot(studio, walk_scene(walk, (Comfort){0}));
        walk_advance(walk, 10);
        g_auto(Image) open = studio_shoot(studio, walk_scene(walk, (Comfort){0}));
        g_assert_cmpint(pixels_differing(&shut, &moving), >, 200);
        g_assert_cmpint(pixels_differing(&moving, &open), >, 200);
        g_auto(Image) afresh = studio_look(studio, fixture.game, QUALITY_MEDIUM);
        g_assert_cmpint(pixels_differing(&open, &afresh), ==, 0);
    }
}

static Image shoot_walk(Studio *studio, const Walk *walk) {
    studio_show(studio, walk_scene(walk, (Comfort){0}).map, QUALITY_LOW);
    return studio_shoot(studio, walk_scene(walk, (Comfort){0}));
}

// Each looks different on the way, and each ends on the picture of a party that began there.
static void test_transitions(const void *data) {
    Studio *studio = (Studio *)data;
    Image on_the_way[TRANSITION_COUNT];
    for (int i = 0; i < TRANSITION_COUNT; i++) {
        g_autofree char *link = g_strdup_printf(
            "<teleporter at='1,0' map='B' to='1,0' facing='w' transition='%s'/>", transition_names[i]);
        g_auto(Fixture) fixture = corridor("|_._._", link);
        g_autoptr(Walk) walk = walk_create(fixture.game);
        play(fixture.game, walk, "forward");
        g_assert_cmpfloat(walk_marker(walk).yaw, ==, direction_angle(DIRECTION_WEST));
        walk_advance(walk, CAMERA_STEP_SECONDS + 0.12);
        g_assert_cmpint(walk_scene(walk, (Comfort){0}).map->index, ==, i == TRANSITION_NONE);
        on_the_way[i] = shoot_walk(studio, walk);
        for (int other = 0; other < i; other++)
            g_assert_cmpint(pixels_differing(&on_the_way[i], &on_the_way[other]), >, 1000);
        walk_advance(walk, 10);
        g_auto(Image) arrived = shoot_walk(studio, walk);
        g_auto(Image) afresh = studio_look(studio, fixture.game, QUALITY_LOW);
        g_assert_cmpint(pixels_differing(&arrived, &afresh), ==, 0);
    }
    for (int i = 0; i < TRANSITION_COUNT; i++)
        image_clear(&on_the_way[i]);
}

static double seconds_to_step_on(const char *features) {
    g_auto(Fixture) fixture = corridor("|_._", features);
    g_autoptr(Walk) walk = walk_create(fixture.game);
    play(fixture.game, walk, "forward");
    return 100 - walk_advance(walk, 100);
}

static void test_traps_in_one_cell_spring_together(void) {
    g_assert_cmpfloat(seconds_to_step_on("<trap at='1,0'/><trap at='1,0'/>"), ==,
                      seconds_to_step_on("<trap at='1,0'/>"));
}

// Whatever is played, and at whatever frame rate, the picture comes to rest where the rules are.
static void test_walk_catches_up(void) {
    g_auto(Fixture) fixture = corridor(
        "|.....\n|.....\n|_._._",
        "<spinner at='1,0-2,0'/><pit at='2,0' to='0,2' facing='w'/><trap at='0,1'/><key at='1,2' name='k'/>"
        "<plate at='1,1' opens='a b' closes='b'/><switch at='0,2' side='w' toggles='a b'/>"
        "<gate at='2,2' side='w' name='a'/><gate at='2,2' side='n' name='b' open='true'/>"
        "<teleporter at='1,1' to='0,0' transition='none'/><darkness at='2,1'/>");
    Game *game = fixture.game;
    g_autoptr(Walk) walk = walk_create(game);
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    for (int turn = 0; turn < 3000; turn++) {
        game_apply(game, (Command){.kind = g_rand_int_range(dice, 0, COMMAND_USE + 1),
                                   .quarter_turns = g_rand_int_range(dice, 0, 4),
                                   .direction = g_rand_int_range(dice, 0, 4)});
        walk_follow(walk, game);
        while (walk_is_busy(walk))
            walk_advance(walk, g_rand_double_range(dice, 0, 0.5));
        Scene scene = walk_scene(walk, (Comfort){0});
        g_assert_true(scene.party.x == game->pose.cell.x && scene.party.z == game->pose.cell.y);
        g_assert_cmpint(wrap_index((int)scene.party.yaw, 360), ==, direction_angle(game->pose.facing));
        g_assert_cmpint(scene.veil.wash.w > 0, ==, game_is_in_darkness(game));
        for (int flag = 0; flag < world_flag_count(fixture.world); flag++)
            g_assert_cmpfloat(scene.flags[flag], ==, game->flags[flag]);
    }
}

void add_feature_tests(Studio *studio) {
    g_test_add_data_func("/features/each-is-seen-at-every-quality", studio,
                         test_each_is_seen_at_every_quality);
    g_test_add_data_func("/features/far-lever-shows-through-bars", studio, test_far_lever_shows_through_bars);
    g_test_add_data_func("/features/what-is-hidden-gives-no-sign", studio, test_what_is_hidden_gives_no_sign);
    g_test_add_data_func("/features/shut-gate-shows-behind-an-open-one", studio,
                         test_shut_gate_shows_behind_an_open_one);
    g_test_add_data_func("/features/nothing-shows-through-darkness", studio,
                         test_nothing_shows_through_darkness);
    g_test_add_func("/features/traps-in-one-cell-spring-together", test_traps_in_one_cell_spring_together);
    g_test_add_data_func("/features/speaking-monster-is-not-seen-twice", studio,
                         test_speaking_monster_is_not_seen_twice);
    g_test_add_data_func("/features/holes-leave-no-gaps", studio, test_holes_leave_no_gaps);
    g_test_add_data_func("/features/lever-and-gate-move", studio, test_lever_and_gate_move);
    g_test_add_data_func("/features/transitions", studio, test_transitions);
    g_test_add_func("/features/walk-catches-up", test_walk_catches_up);
}
