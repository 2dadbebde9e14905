#pragma once

#include "sitter.h"

extern const Material MAIL_BACKING;

// Covers the front of the ground with links, in a new part. `radius` is about how far it lies from its core.
void mail_links(Sitter *sitter, float radius);
