// Each test_TOPIC.c adds its tests through one of these.
#pragma once

void add_battle_tests(void);
void add_camp_tests(void);
void add_map_tests(void);
void add_menu_tests(void);
void add_screen_tests(void);
void add_title_tests(void);
void add_walking_tests(void);
void add_reload_tests(void);
