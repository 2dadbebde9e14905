#pragma once

void add_blow_tests(void);
void add_effect_tests(void);
void add_round_tests(void);
void add_monster_tests(void);
void add_growth_tests(void);
void add_town_tests(void);
void add_field_tests(void);
void add_command_tests(void);
void add_random_play_tests(void);
void add_recording_tests(void);
