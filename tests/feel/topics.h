// Each test_TOPIC.c adds its tests through one of these.
#pragma once

void add_actor_tests(void);
void add_bindings_tests(void);
void add_camera_tests(void);
void add_battle_tests(void);
void add_camp_tests(void);
void add_endless_tests(void);
void add_dialogue_tests(void);
void add_houses_tests(void);
void add_keys_tests(void);
void add_map_tests(void);
void add_menu_tests(void);
void add_pace_tests(void);
void add_pad_tests(void);
void add_saves_tests(void);
void add_playback_tests(void);
void add_settings_tests(void);
void add_settings_screen_tests(void);
void add_comfort_tests(void);
void add_walk_tests(void);
void add_overlay_tests(void);
void add_reload_tests(void);
void add_telling_tests(void);
void add_journey_tests(void);
void add_mouse_tests(void);
void add_story_tests(void);
