// The process's memory as a whole.
#pragma once

// Lets what one thread frees be used again by any other that starts from now on. glibc would give each its
// own heap.
void memory_share_between_threads(void);

// Hands what has been freed back to the system. glibc would keep all that lies below anything still in use.
// It takes some milliseconds after much was freed.
void memory_give_back(void);
