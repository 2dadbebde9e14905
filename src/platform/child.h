// Another program, run beside this one and never waited for. Its standard error is thrown away.
#pragma once

#include <glib.h>

typedef struct Child Child;

// `arguments` begins with the program's path, and ends with NULL.
Child *child_start(const char *const *arguments, const char *folder, GError **error);

// Ends it, if it is still running.
void child_destroy(Child *child);

// All that it printed, once it has closed its output; until then NULL. The child owns it.
const char *child_output(Child *child);
