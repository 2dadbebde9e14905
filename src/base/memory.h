// The process's memory as a whole.
#pragma once

// Hands what has been freed back to the system. glibc would keep all that lies below anything still in use.
// It takes some milliseconds after much was freed.
void memory_give_back(void);
