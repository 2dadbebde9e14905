#pragma once

void add_trigger_tests(void);
void add_verb_tests(void);
void add_promise_tests(void);
void add_sandbox_tests(void);
void add_fault_tests(void);
void add_saving_tests(void);
void add_command_tests(void);
void add_docs_tests(void);
void add_story_tests(void);
