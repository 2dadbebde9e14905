#include "player.h"
#include "topics.h"
#include "ui/overlay_facts.h"

#include <string.h>

static Player *modder_in(const char *xml) {
    Player *player = player_create(xml);
    player->session->has_overlay = true;
    player_tap(player, CONTROL_F3);
    return player;
}

// A row as "topic text @line", with a bar after each.
static const char *facts_of(const Player *player) {
    g_autoptr(GArray) facts = overlay_facts(player->game);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < facts->len; i++) {
        Fact fact = g_array_index(facts, Fact, i);
        g_string_append_printf(text, "%s %s @%s|", fact.topic ? fact.topic : "", fact.text,
                               fact.source ? strrchr(fact.source, ':') + 1 : "");
    }
    return g_intern_string(text->str);
}

static void test_facts(void) {
    g_autoptr(Player) player = modder_in("<maps><map name='A'><walls>\n.<..\n....\n</walls>\n"
                                         "<key at='0,1' name='iron'/>\n"
                                         "<pit at='0,0' to='1,1'/>\n"
                                         "<face at='0,1' side='east' is='secret'/></map></maps>");
    g_assert_cmpstr(facts_of(player), ==,
                    "Map A @1|Here 0,1 facing north @3| key “iron” @5|Edge door; wall from beyond @2|"
                    "Ahead 0,0 @2| pit to 1,1 of A @6|Keys 1 of 1 held: iron @|");
    player_tap(player, CONTROL_E);
    g_assert_nonnull(strstr(facts_of(player), "Edge secret door; open from beyond @7|Ahead 1,1 @3|"));
    player_rest(player);
    player_tap(player, CONTROL_E);
    g_assert_nonnull(strstr(facts_of(player), "Edge wall @3|Ahead off the map @|"));
}

static void test_ghost_lasts_while_the_overlay_shows(void) {
    g_autoptr(Player) player = modder_in(WORLD_XML("", "._\n._\n._"));
    player_tap(player, CONTROL_F5);
    player_tap(player, CONTROL_W);
    g_assert_cmpstr(player_rest(player), ==, "0,1 north");
    player_tap(player, CONTROL_F3);
    player_tap(player, CONTROL_F5);
    player_tap(player, CONTROL_W);
    g_assert_cmpstr(player_rest(player), ==, "0,1 north");
}

static void test_players_have_none(void) {
    g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
    player_tap(player, CONTROL_F3);
    player_tap(player, CONTROL_F5);
    g_assert_false(player->game->ghost);
}

static void test_bound_key_wins(void) {
    g_autoptr(Player) player = modder_in(ENDLESS_PLAIN);
    bindings_add(&player->settings.bindings, ACTION_FORWARD, CONTROL_F5);
    player_tap(player, CONTROL_F5);
    g_assert_cmpstr(player_rest(player), ==, "0,-1 north");
    g_assert_false(player->game->ghost);
}

static const char *jump_by(Player *player, const Control *keys) {
    for (player_tap(player, CONTROL_F6); *keys; keys++)
        player_tap(player, *keys);
    g_assert_cmpstr(player_rest(player), ==, "0,0 north");
    return player->game->map->name;
}
#define assert_jump(player, name, ...)                                                                       \
    g_assert_cmpstr(jump_by(player, ((Control[]){__VA_ARGS__, CONTROL_NONE})), ==, name)

static void test_jump_among_a_thousand_maps(void) {
    g_autoptr(GString) xml = g_string_new("<maps>");
    for (int i = 0; i < WORLD_MAX_MAPS; i++)
        g_string_append_printf(xml, "<map name='%d' wrap='true'><walls>..</walls></map>", i);
    g_autoptr(Player) player = modder_in(g_string_append(xml, "</maps>")->str);
    assert_jump(player, "999", CONTROL_UP, CONTROL_ENTER);
    assert_jump(player, "888", CONTROL_PAGE_UP, CONTROL_LEFT, CONTROL_W, CONTROL_ENTER);
    assert_jump(player, "888", CONTROL_HOME, CONTROL_ESCAPE);
    assert_jump(player, "10", CONTROL_HOME, CONTROL_PAGE_UP, CONTROL_RIGHT, CONTROL_SPACE);
    player_tap(player, CONTROL_F6);
    player_send(player, (InputEvent){.kind = INPUT_POINTER, .x = 640, .y = 385});
    player_tap(player, CONTROL_MOUSE_LEFT);
    g_assert_cmpstr(player->game->map->name, ==, "15");
}

void add_overlay_tests(void) {
    g_test_add_func("/overlay/facts", test_facts);
    g_test_add_func("/overlay/ghost-lasts-while-it-shows", test_ghost_lasts_while_the_overlay_shows);
    g_test_add_func("/overlay/players-have-none", test_players_have_none);
    g_test_add_func("/overlay/bound-key-wins", test_bound_key_wins);
    g_test_add_func("/overlay/jump-among-a-thousand-maps", test_jump_among_a_thousand_maps);
}
