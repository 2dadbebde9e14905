// The interface's small pictures, which items and statuses choose from by name.
#pragma once

// Ended by NULL.
extern const char *const icon_names[];
