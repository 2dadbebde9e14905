#include "support/suite.h"
#include "topics.h"

int main(int argc, char **argv) {
    suite_start(&argc, &argv);
    add_actor_tests();
    add_bindings_tests();
    add_camera_tests();
    add_battle_tests();
    add_camp_tests();
    add_endless_tests();
    add_dialogue_tests();
    add_story_tests();
    add_houses_tests();
    add_journey_tests();
    add_keys_tests();
    add_mouse_tests();
    add_map_tests();
    add_menu_tests();
    add_mods_tests();
    add_pace_tests();
    add_pad_tests();
    add_saves_tests();
    add_playback_tests();
    add_settings_tests();
    add_settings_screen_tests();
    add_comfort_tests();
    add_walk_tests();
    add_overlay_tests();
    add_reload_tests();
    add_telling_tests();
    return g_test_run();
}
