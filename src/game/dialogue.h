// What a script is saying to the party, while it waits for COMMAND_CHOOSE. The game owns its strings, which
// last until the next command.
#pragma once

#include "content/theme.h"

enum { DIALOGUE_MAX_CHOICES = 8, DIALOGUE_MAX_TEXT = 600, DIALOGUE_MAX_CHOICE_TEXT = 80 };

typedef struct {
    const char *title;      // the speaker's; NULL when nobody is speaking
    const Surface *picture; // may be NULL
    bool is_scene;          // it takes the whole screen, and has a title and a picture of its own
    const char *text;       // up to DIALOGUE_MAX_TEXT characters, which may include line breaks
    const char *choices[DIALOGUE_MAX_CHOICES];
    int choice_count; // 0 for a speech, which is dismissed by choosing the first all the same
} Dialogue;

static inline int dialogue_answer_count(const Dialogue *dialogue) {
    return dialogue->choice_count > 0 ? dialogue->choice_count : 1;
}
