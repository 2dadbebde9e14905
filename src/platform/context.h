// What the window and the windowless context have in common.
#pragma once

enum { CONTEXT_GL_MAJOR = 3, CONTEXT_GL_MINOR = 3 };

typedef void (*GlFunction)(void);
typedef GlFunction (*GlLoader)(const char *name);
