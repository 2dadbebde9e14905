// An OpenGL context with no window and no display, through EGL.
#pragma once

#include "platform/context.h"

#include <glib.h>

typedef struct Headless Headless;

// The context is current on return. It has no picture of its own: draw into a Target.
Headless *headless_create(GError **error);
void headless_destroy(Headless *headless);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Headless, headless_destroy)

GlLoader headless_gl_loader(void);
