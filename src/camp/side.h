// The folio's left panel: whoever keeps the house, or whomever or whatever the row is about.
#pragma once

#include "camp/folio.h"

void side_draw(const Tableau *tableau, Canvas *canvas);
