#pragma once

void add_exploring_tests(void);
void add_housekeeping_tests(void);
void add_command_tests(void);
void add_random_world_tests(void);
void add_campaign_tests(void);
