#pragma once

void add_command_tests(void);
void add_docs_tests(void);
void add_faults_tests(void);
void add_properties_tests(void);
void add_scale_tests(void);
