#pragma once

void add_command_tests(void);
void add_depth_tests(void);
void add_floor_tests(void);
void add_growth_tests(void);
void add_watch_tests(void);
