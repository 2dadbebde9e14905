// The journal: the quests that have begun, and what to do next in each. It also tells when one has moved on.
#pragma once

#include "ui/screen.h"

extern const ScreenDef journal_screen;
