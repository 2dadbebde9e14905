// What differs between operating systems, apart from the window.
#pragma once

// The folder that holds data, shaders, textures, fonts and maps: `share` beside the program in a build
// folder, or the installed one, found from where the program is now. The caller frees it.
char *system_data_folder(void);

// A path by which this program can be started again.
const char *system_program(void);

// From now on, a write past the user's limit on the size of files fails as on a full disk, and kills nothing.
void system_survive_size_limit(void);

// Seconds on a clock that never goes back.
double system_seconds(void);

// How long ago this process began, with the loading of its libraries counted.
double system_seconds_since_launch(void);

// The most memory that this process has had resident, in MiB.
double system_peak_memory(void);
