// The faces of the buttons by which a mouse moves the party.
#pragma once

#include "image.h"

Image *helm_draw(void);
