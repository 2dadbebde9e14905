// Each returns the program's exit status.
#pragma once

#include "app/options.h"

int play_main(const Options *options);
int new_main(const Options *options);
int check_main(const Options *options);
int mods_main(const Options *options);
int run_main(const Options *options);
int test_main(const Options *options);
int autoplay_main(const Options *options);
int shot_main(const Options *options);
int draw_main(const Options *options);
int gen_main(const Options *options);
int bench_main(const Options *options);
