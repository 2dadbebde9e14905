// Torches and roamers, from the map to the loudspeakers.
#include "listener.h"
#include "studio.h"
#include "topics.h"

#include <math.h>

#define HUSHED "<theme name='t' ambience='' torches='false'/>"
#define ROW(walls, features)                                                                                 \
    SOUND_MAP(HUSHED, "theme='t'", walls, "<start at='0,0' facing='north'/>" features)
#define GUARD(cell) "<actor is='guard' at='" cell "' facing='east' front='sump-rat'/>"

typedef struct {
    double left, right, treble;
} Hearing;

static Hearing hear(const Player *player) {
    g_autoptr(Studio) studio = studio_create();
    studio->soundscape = soundtrack_soundscape(player->session);
    studio_record(studio, 0.4);
    studio_record(studio, 5.8);
    return (Hearing){tape_level(studio, LEFT), tape_level(studio, RIGHT), tape_treble(studio)};
}

static Hearing hear_in(const char *xml) {
    g_autoptr(Player) player = player_create(xml);
    return hear(player);
}

static void test_follows_the_party(void) {
    g_autoptr(Player) player = player_create(ROW("|_._._._._", GUARD("4,0")));
    Hearing far = hear(player);
    g_assert_cmpfloat(far.right, >, far.left + 9);
    player_hear(player, CONTROL_X);
    Hearing turned = hear(player);
    g_assert_cmpfloat(turned.left, >, turned.right + 9);
    player_hear(player, CONTROL_A);
    player_hear(player, CONTROL_A);
    g_assert_cmpint(player->game->pose.cell.x, ==, 2);
    g_assert_cmpfloat(hear(player).left, >, turned.left + 6);
}

static void test_walls(void) {
    Hearing open = hear_in(ROW("|_._._", GUARD("2,0")));
    Hearing wall = hear_in(ROW("|_|_._", GUARD("2,0")));
    g_assert_cmpfloat(wall.right, <, open.right - 6);
    g_assert_cmpfloat(wall.right, >, -50);
    g_assert_cmpfloat(wall.treble - wall.right, <, open.treble - open.right - 2);
    g_assert_cmpfloat(hear_in(ROW("|_?_._", GUARD("2,0"))).right, ==, wall.right);
    g_assert_cmpfloat(hear_in(ROW("|_|_|_", GUARD("2,0"))).right, ==, SILENCE);
    g_assert_cmpfloat(hear_in(ROW("|_._._._._._._._", GUARD("7,0"))).right, ==, SILENCE);
}

static void test_across_a_seam(void) {
    Hearing hearing = hear_in(SOUND_MAP(
        HUSHED, "theme='t' wrap='true'", "._._._._._._._._._._",
        "<start at='0,0' facing='north'/><actor is='guard' at='9,0' facing='west' front='sump-rat'/>"));
    g_assert_cmpfloat(hearing.left, >, MAX(hearing.right + 9, -36));
}

static void test_fire_is_not_heard_through_a_wall(void) {
    g_assert_cmpfloat(hear_in(ROW("|_._", "<actor is='brazier' at='1,0' facing='east'/>")).right, >, -45);
    g_assert_cmpfloat(hear_in(ROW("|_|_", "<actor is='brazier' at='1,0' facing='east'/>")).right, ==,
                      SILENCE);
}

// Of these cells, only 3,0 has a torch.
static void test_torch(void) {
    g_autoptr(Player) player = player_create(SOUND_MAP("<theme name='t' ambience=''/>", "theme='t'",
                                                       "|_._._._._", "<start at='1,0' facing='north'/>"));
    Hearing before = hear(player);
    g_assert_cmpfloat(before.right, >, before.left + 6);
    for (int step = 0; step < 3; step++)
        player_hear(player, CONTROL_D);
    Hearing past = hear(player);
    g_assert_cmpfloat(past.left, >, past.right + 6);
    player->settings.quality = QUALITY_LOW;
    g_assert_cmpfloat(hear(player).left, ==, SILENCE);
}

void add_earshot_tests(void) {
    g_test_add_func("/earshot/follows-the-party", test_follows_the_party);
    g_test_add_func("/earshot/walls", test_walls);
    g_test_add_func("/earshot/across-a-seam", test_across_a_seam);
    g_test_add_func("/earshot/fire-is-not-heard-through-a-wall", test_fire_is_not_heard_through_a_wall);
    g_test_add_func("/earshot/torch", test_torch);
}
