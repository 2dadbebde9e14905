// A copy of the game that is installed in the test's scratch folder, and then moved.
#pragma once

#define PREFIX "préfixe déplacé"
#define INSTALLED_PROGRAM PREFIX "/" BIN_FOLDER "/cadanam"
#define SHARED(name) PREFIX "/" SHARE_FOLDER "/" name
#define INSTALLED(name) SHARED("cadanam/" name)

void install_and_move(void);

// Renames a file or a folder within the scratch folder.
void move(const char *from, const char *to);

void add_package_tests(void);
