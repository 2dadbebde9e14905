#include "game/carry_over.h"
#include "game/choices.h"
#include "game/restore.h"
#include "playhouse.h"
#include "save/save_file.h"
#include "save/save_format.h"
#include "topics.h"

static void test_what_scripts_leave(void) {
    g_auto(Fixture) hall =
        playhouse_open(HALL("<paint name='p' at='0,0' wall='brick-wall-1'/>"
                            "<script at='0,0' on='use' runs='1'>vars.n = -1 << 62 vars.s = ' \"é<\\n\\t' "
                            "vars.f = false vars.e = '' hide('p') tell('once')</script>"
                            "<script at='0,0' on='use' cooldown='3'>tell(tostring(vars.s == ' \"é<\\n\\t' "
                            "and vars.e == '') .. turn())</script>"));
    assert_plays(hall, "use", "once|true1");
    save_and_load(&hall);
    assert_expects(hall, "var n -4611686018427387904");
    assert_expects(hall, "var f false");
    assert_expects(hall, "paint p hidden");
    assert_plays(hall, "use, use, use, use", "true5");
}

static void test_handle_is_not_given_again(void) {
    g_auto(Fixture) hall =
        playhouse_open(HALL(ON_USE("local pot = spawn('pot', 'E') tell(pot) remove(pot)")));
    assert_plays(hall, "use", "#1 Hall");
    save_and_load(&hall);
    assert_plays(hall, "use", "#2 Hall");
}

#define TALK(last)                                                                                           \
    HALL("<gate at='3,0' side='east' name='g'/><actor is='person' at='1,0' title='Tom'>"                     \
         "<script on='use' opens='g' gives='k' once='true'>vars.n = (vars.n or 0) + 1 local who = "          \
         "member(1).name open_gate('g')"                                                                     \
         "local answer = ask('Well?', 'A', 'B') give_key('k') tell(tostring(who == member(1).name) .. "      \
         "answer) " last "</script></actor><script on='tick'>tell('tick')</script>")

static void test_in_mid_dialogue(void) {
    g_auto(Fixture) hall = playhouse_open(TALK(""));
    play(&hall, "use");
    save_and_load(&hall);
    save_and_load(&hall);
    g_assert_cmpstr(hall.game->dialogue.title, ==, "Tom");
    assert_expects(hall, "said Well?");
    assert_expects(hall, "choice B");
    assert_plays(hall, "choose 2", "true2|tick");
    assert_expects(hall, "var n 1");
    save_and_load(&hall);
    assert_contains(play(&hall, "use"), "only once");
}

static const char *carry_over(const Fixture *old, Fixture *edited) {
    g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func(g_free);
    game_destroy(edited->game);
    edited->game = game_carry_over(old->game, edited->dungeon, changes);
    return changes->len > 0 ? g_intern_string(g_ptr_array_index(changes, 0)) : NULL;
}

static void test_script_edited_meanwhile(void) {
    g_auto(Fixture) hall = playhouse_open(TALK(""));
    g_auto(Fixture) same = playhouse_open("\n\n" TALK(""));
    g_auto(Fixture) edited = playhouse_open(TALK("tell('more')"));
    play(&hall, "use");
    g_assert_cmpstr(carry_over(&hall, &same), ==, NULL);
    assert_plays(same, "choose 1", "true1|tick");
    g_assert_cmpstr(carry_over(&hall, &edited), ==, NULL);
    g_assert_cmpint(game_event_count(edited.game), ==, 0);
    save_and_load(&edited);
    assert_expects(edited, "said Well?");
    assert_plays(edited, "choose 2", "true2|more|tick");
    assert_expects(edited, "key k");
    assert_expects(edited, "var n 1");
}

#define GUARD "if vars.met then return end vars.met = true "
#define THANK "if ask('Pay?', 'Yes', 'No') == 1 then say('Thanks') take_gold(5) end"
#define PAY "if ask('Pay?', 'Yes', 'No') == 1 then take_gold(5) end"

// The old script is played as far as `played`, and saved.
static const struct {
    const char *name, *old, *played, *edited;
    const char *page; // that is open after the edit, or NULL if the dialogue is ended
    int gold;         // gained in all, once that page has had its first answer
} edits[] = {
    {"reworded", GUARD "give_gold(5) say('One') say('Two') give_gold(70)", "use, choose 1",
     GUARD "give_gold(5) say('1') say('2') give_gold(80)", "2", 85},
    {"gift-and-page-put-first", "give_gold(500) say('One')", "use",
     "give_gold(1) say('First') give_gold(500) say('One')", NULL, 500},
    {"other-value", "vars.a = 1 say('One')", "use", "vars.a = 2 say('One')", NULL, 0},
    {"like-question-removed", "ask('Well?', 'Yes', 'No') " THANK, "use, choose 1", THANK, NULL, 0},
    {"restaged", "sound('bell') scene('A', 'One') say('Two') give_gold(7)", "use, choose 1",
     "sound('rite') scene('B', 'One', 'statue') scene('C', 'Two') give_gold(7)", "Two", 7},
    {"open-choices-swapped", "give_gold(9) " PAY, "use",
     "give_gold(9) if ask('Pay?', 'No', 'Yes') == 2 then take_gold(5) end", "Pay?", 9},
    {"answered-choices-swapped", "local a = ask('?', 'Gift', 'None') say('Hm') give_gold(a)", "use, choose 1",
     "local a = ask('?', 'None', 'Gift') say('Hm') give_gold(a)", NULL, 0},
    {"question-removed", "give_gold(9) ask('Hello?', 'Yes', 'No') " PAY, "use, choose 1", "give_gold(9) " PAY,
     NULL, 9},
    {"call-before-a-gift", "give_gold(50) say('One')", "use", "sound('bell') give_gold(50) say('One')", NULL,
     50},
    {"gift-before-the-page", "say('One')", "use", "give_gold(50) say('One')", NULL, 0},
    {"fight-before-the-page", "say('One')", "use", "fight('iron-slime') say('One')", NULL, 0},
    {"other-variable", "local n = vars.a say('One')", "use", "local n = vars.b say('One')", NULL, 0},
    {"read-is-now-a-write", "local n = vars.a say('One')", "use", "vars.a = 1 say('One')", NULL, 0},
    {"page-removed", "say('One') say('Two')", "use, choose 1", "say('One')", NULL, 0},
    {"endless-loop", "say('One')", "use", "while true do end", NULL, 0},
};

static Fixture playhouse_on_use(const char *lua) {
    g_autofree char *xml = g_strdup_printf(HALL(ON_USE("%s")), lua);
    return playhouse_open(xml);
}

static void test_edit(const void *index) {
    size_t i = GPOINTER_TO_SIZE(index);
    g_auto(Fixture) hall = playhouse_on_use(edits[i].old);
    g_auto(Fixture) edited = playhouse_on_use(edits[i].edited);
    int gold = hall.game->party.gold;
    play(&hall, edits[i].played);
    save_and_load(&hall);
    g_assert_cmpstr(carry_over(&hall, &edited), ==,
                    edits[i].page ? NULL : "The dialogue was ended, as its script has changed or gone.");
    if (edits[i].page) {
        g_assert_cmpstr(edited.game->dialogue.text, ==, edits[i].page);
        play(&edited, "choose 1");
    }
    assert_plays(edited, "wait", "");
    assert_expects(edited, "mode explore");
    g_assert_cmpint(edited.game->party.gold - gold, ==, edits[i].gold);
}

static void test_script_removed_meanwhile(void) {
    g_auto(Fixture) hall = playhouse_open(TALK(""));
    g_auto(Fixture) edited = playhouse_open(HALL(ON_USE("tell('other')")));
    play(&hall, "use");
    g_assert_nonnull(carry_over(&hall, &edited));
    assert_expects(edited, "mode explore");
}

static void test_reload_in_a_scripts_battle(void) {
    g_auto(Fixture) hall = playhouse_open(HALL(ON_USE("tell(fight('iron-slime'))")));
    g_auto(Fixture) same = playhouse_open(HALL(ON_USE("tell(fight('iron-slime'))")));
    play(&hall, "use");
    g_assert_cmpstr(carry_over(&hall, &same), ==, "The battle was abandoned.");
    assert_plays(same, "wait", "");
}

static Command random_command(const Game *game, Rng *dice) {
    static const CommandKind kinds[] = {COMMAND_GO,  COMMAND_GO,     COMMAND_GO,
                                        COMMAND_USE, COMMAND_STRIKE, COMMAND_THROW};
    if (game->mode == MODE_EXPLORE)
        return (Command){.kind = kinds[rng_below(dice, G_N_ELEMENTS(kinds))],
                         .direction = rng_below(dice, DIRECTION_COUNT)};
    g_autoptr(GArray) choices = game_choices(game);
    return g_array_index(choices, Command, rng_below(dice, (int)choices->len));
}

static char *as_saved(const Game *game) {
    g_autoptr(Snapshot) snapshot = snapshot_take(game);
    return g_string_free(save_format_write(snapshot), FALSE);
}

static void test_twins(void) {
    g_autofree char *xml = read_text(SOURCE_FOLDER "/maps/examples/scripts/shrine.xml");
    g_autofree char *lua = read_text(SOURCE_FOLDER "/maps/examples/scripts/scripts/altar.lua");
    scratch_write("scripts/altar.lua", lua);
    g_auto(Fixture) steady = playhouse_open(xml);
    g_auto(Fixture) saving = playhouse_open(xml);
    Rng dice = {3};
    int dialogues = 0;
    for (int turn = 0; turn < 1500; turn++) {
        Rng same = dice;
        game_apply(steady.game, random_command(steady.game, &dice));
        game_apply(saving.game, random_command(saving.game, &same));
        g_assert_cmpstr(heard(&steady), ==, heard(&saving));
        assert_lacks(heard(&steady), ".xml:");
        dialogues += saving.game->mode == MODE_DIALOGUE;
        if (saving.game->mode == MODE_DIALOGUE)
            save_and_load(&saving);
    }
    save_and_load(&steady);
    save_and_load(&saving);
    g_autofree char *first = as_saved(steady.game), *second = as_saved(saving.game);
    g_assert_cmpstr(first, ==, second);
    g_assert_cmpint(dialogues, >, 5);
}

void add_saving_tests(void) {
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_autofree char *path = g_strconcat("/saving/edits/", edits[i].name, NULL);
        g_test_add_data_func(path, GSIZE_TO_POINTER(i), test_edit);
    }
    g_test_add_func("/saving/script-removed-meanwhile", test_script_removed_meanwhile);
    g_test_add_func("/saving/what-scripts-leave", test_what_scripts_leave);
    g_test_add_func("/saving/handle-is-not-given-again", test_handle_is_not_given_again);
    g_test_add_func("/saving/in-mid-dialogue", test_in_mid_dialogue);
    g_test_add_func("/saving/script-edited-meanwhile", test_script_edited_meanwhile);
    g_test_add_func("/saving/reload-in-a-scripts-battle", test_reload_in_a_scripts_battle);
    g_test_add_func("/saving/twins", test_twins);
}
