// A <quest>: what the journal says, and when. It has no state of its own, since each step is a test of the
// game's. The world owns it. See docs/story.md.
#pragma once

#include "content/difficulty.h"
#include "content/origin.h"

typedef enum {
    PREREQUISITE_KEY,
    PREREQUISITE_GATE,
    PREREQUISITE_FIGHT,
    PREREQUISITE_MAP,
    PREREQUISITE_VARIABLE,
    PREREQUISITE_KIND_COUNT
} PrerequisiteKind;

typedef struct {
    const char *name;
    PrerequisiteKind kind;
    int index; // of its flag or map
} Prerequisite;

// It holds once all of its prerequisites are met.
typedef struct {
    Origin origin;
    const char *text;
    DifficultySet difficulties;
    bool is_ending;
    Prerequisite *prerequisites;
    int prerequisite_count;
} QuestStep;

typedef struct {
    const char *name, *title;
    bool is_main;
    QuestStep *steps;
    int step_count;
} Quest;
