#pragma once

void add_file_tests(void);
void add_mixer_tests(void);
void add_earshot_tests(void);
void add_event_tests(void);
void add_own_file_tests(void);
void add_volume_tests(void);
void add_speaker_tests(void);
