#pragma once

void add_burnt_tests(void);
void add_command_tests(void);
void add_damage_tests(void);
void add_edit_tests(void);
void add_endless_tests(void);
void add_folder_tests(void);
void add_released_tests(void);
void add_round_trip_tests(void);
void add_score_tests(void);
void add_twin_tests(void);
void add_campaign_tests(void);
