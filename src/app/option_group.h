// Every option of the command line, and how its value is read.
#pragma once

#include "app/options.h"

// Those of the OptionSets in `takes`. Parsing with it fills in `options`.
GOptionGroup *option_group(Options *options, unsigned takes);
