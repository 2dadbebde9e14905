// Each test_TOPIC.c adds its tests through one of these.
#pragma once

void add_atlas_tests(void);
void add_barriers_tests(void);
void add_chart_tests(void);
void add_commands_tests(void);
void add_direction_tests(void);
void add_doors_tests(void);
void add_hazards_tests(void);
void add_links_tests(void);
void add_steps_tests(void);
void add_travel_tests(void);
void add_carry_over_tests(void);
