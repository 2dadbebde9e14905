// Each test_TOPIC.c adds its tests through one of these.
#pragma once

void add_bench_tests(void);
void add_calls_tests(void);
void add_check_tests(void);
void add_draw_tests(void);
void add_run_tests(void);
void add_shot_tests(void);
void add_terminal_tests(void);
void add_toolkit_tests(void);
void add_tutorial_tests(void);
