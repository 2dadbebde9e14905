// The dialogue screen, and what else scripts put on the screen.
#include "player.h"
#include "script/interpreter.h"
#include "topics.h"
#include "ui/dialogue_screen.h"
#include "ui/prompts.h"

#define RIDDLE "say('Halt.') tell('Answer ' .. ask('Who?', 'Bal', 'Nobody', 'We'))"

static Player *player_with_scripts(const char *xml) {
    Player *player = player_create(xml);
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    scripts_compile(player->fixture.world, true, diagnostics);
    return player;
}

// A step east sets the script off.
static Player *player_before(const char *trigger, const char *source) {
    g_autofree char *xml =
        g_strdup_printf("<maps><map name='A'><walls>|_._._._</walls><start at='0,0' facing='e'/>"
                        "<script at='1,0' on='%s'>%s</script></map></maps>",
                        trigger, source);
    return player_with_scripts(xml);
}

static void play(Player *player, Control control) {
    player_tap(player, control);
    player_rest(player);
}

static Player *player_asked(void) {
    Player *player = player_before("enter", RIDDLE);
    play(player, CONTROL_W);
    play(player, CONTROL_SPACE);
    g_assert_cmpstr(player->game->dialogue.text, ==, "Who?");
    return player;
}

static const char *saying(const Player *player) {
    return messages_saying(player->session->interface->messages);
}

static void assert_key_tells(const char *walls, const char *features, Control key, const char *words) {
    g_autofree char *xml = g_strdup_printf(
        "<maps><map name='A'><walls>%s</walls><start at='0,0' facing='e'/>%s</map></maps>", walls, features);
    g_autoptr(Player) player = player_with_scripts(xml);
    play(player, key);
    g_assert_cmpstr(saying(player), ==, words);
}

static void test_stock_words_give_way_to_a_script(void) {
    assert_key_tells("..>.", "", CONTROL_W, "The door shuts behind you, and there is only wall.");
    assert_key_tells("..>.", "<script at='1,0' on='enter'>tell('A bed.')</script>", CONTROL_W, "A bed.");
    assert_key_tells("....", "<actor is='chest' at='1,0'/>", CONTROL_SPACE, "The chest is empty.");
    assert_key_tells("....", "<actor is='chest' at='1,0'><script on='use'>tell('Dust.')</script></actor>",
                     CONTROL_SPACE, "Dust.");
}

static void test_choice_by_arrows_number_or_click(void) {
    g_autoptr(Player) by_arrows = player_asked();
    play(by_arrows, CONTROL_UP);
    play(by_arrows, CONTROL_ENTER);
    g_assert_cmpstr(saying(by_arrows), ==, "Answer 3");

    g_autoptr(Player) by_number = player_asked();
    play(by_number, CONTROL_4);
    g_assert_cmpint(by_number->game->mode, ==, MODE_DIALOGUE);
    play(by_number, CONTROL_2);
    g_assert_cmpstr(saying(by_number), ==, "Answer 2");

    g_autoptr(Player) by_click = player_asked();
    play(by_click, CONTROL_MOUSE_LEFT);
    g_assert_cmpint(by_click->game->mode, ==, MODE_DIALOGUE);
    vec2s third = rect_centre(dialogue_choice_place(&by_click->game->dialogue, by_click->screen, 2));
    player_send(by_click, (InputEvent){.kind = INPUT_POINTER, .x = third.x, .y = third.y});
    play(by_click, CONTROL_MOUSE_LEFT);
    g_assert_cmpstr(saying(by_click), ==, "Answer 3");
}

static void test_mouse_turns_pages_both_ways(void) {
    g_autoptr(Player) player = player_asked();
    DialogueScreen *talk = interface_state(player->session->interface, &dialogue_screen);
    // Only drawing counts them.
    talk->page_count = 2;
    play(player, CONTROL_MOUSE_LEFT);
    g_assert_cmpint(talk->page, ==, 1);
    play(player, CONTROL_WHEEL_UP);
    g_assert_cmpint(talk->page, ==, 0);
}

static void test_hasty_press_and_held_key_do_nothing(void) {
    g_autoptr(Player) player = player_before("enter", "say('Halt.')");
    player_press(player, CONTROL_W);
    player_wait(player, 0.1);
    play(player, CONTROL_SPACE);
    g_assert_cmpint(player->game->mode, ==, MODE_DIALOGUE);
    g_assert_true(interface_rest(player->session->interface) > 1e9);
    play(player, CONTROL_SPACE);
    g_assert_cmpint(player->game->mode, ==, MODE_EXPLORE);
    g_assert_cmpstr(player_rest(player), ==, "1,0 east");
}

static void test_pages_come_before_the_choices(void) {
    g_autoptr(Player) player = player_asked();
    DialogueScreen *talk = interface_state(player->session->interface, &dialogue_screen);
    talk->page_count = 2;
    play(player, CONTROL_1);
    play(player, CONTROL_ENTER);
    g_assert_cmpint(talk->page, ==, 1);
    play(player, CONTROL_LEFT);
    g_assert_cmpint(talk->page, ==, 0);
    play(player, CONTROL_ENTER);
    play(player, CONTROL_ENTER);
    g_assert_cmpstr(saying(player), ==, "Answer 1");
}

static void test_failure_is_noticed_once(void) {
    g_autoptr(Player) player = player_before("enter", "error('no good')");
    play(player, CONTROL_W);
    g_assert_nonnull(g_strrstr(notices_text(session_notices(player->session), 0), "no good"));
    g_assert_null(notices_text(session_notices(player->session), 1));
}

static void test_script_to_use_is_offered(void) {
    g_autoptr(Player) player = player_before("use", "give_gold(5)");
    g_assert_cmpint(prompts_of(player->game).count, ==, 0);
    play(player, CONTROL_W);
    Prompts prompts = prompts_of(player->game);
    g_assert_cmpstr(prompts.items[0].words, ==, "Use");
    play(player, CONTROL_SPACE);
    g_assert_cmpstr(saying(player), ==, "You gain 5 gold.");
}

static void test_script_words_its_own_prompt(void) {
    g_autoptr(Player) player =
        player_with_scripts("<maps><map name='A'><walls>|_._</walls><start at='0,0'/>"
                            "<script at='0,0' on='use' prompt='Dig' runs='1'>give_gold(5)"
                            "</script></map></maps>");
    Prompts prompts = prompts_of(player->game);
    g_assert_cmpstr(prompts.items[0].words, ==, "Dig");
    play(player, CONTROL_SPACE);
    g_assert_cmpint(prompts_of(player->game).count, ==, 0);
}

void add_dialogue_tests(void) {
    g_test_add_func("/dialogue/stock-words-give-way-to-a-script", test_stock_words_give_way_to_a_script);
    g_test_add_func("/dialogue/script-words-its-own-prompt", test_script_words_its_own_prompt);
    g_test_add_func("/dialogue/choice-by-arrows-number-or-click", test_choice_by_arrows_number_or_click);
    g_test_add_func("/dialogue/mouse-turns-pages-both-ways", test_mouse_turns_pages_both_ways);
    g_test_add_func("/dialogue/hasty-press-and-held-key-do-nothing",
                    test_hasty_press_and_held_key_do_nothing);
    g_test_add_func("/dialogue/pages-come-before-the-choices", test_pages_come_before_the_choices);
    g_test_add_func("/dialogue/failure-is-noticed-once", test_failure_is_noticed_once);
    g_test_add_func("/dialogue/script-to-use-is-offered", test_script_to_use_is_offered);
}
