#pragma once

void add_toy_tests(void);
void add_roamer_tests(void);
void add_keeping_tests(void);
void add_fault_tests(void);
