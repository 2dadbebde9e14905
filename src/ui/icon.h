// The emblems of items, statuses and elements, by the names in content/icon.h.
#pragma once

#include "content/ability.h"
#include "ui/canvas.h"

// A name that is NULL or unknown gets a gem. They are legible from a size of about 20.
void icon_draw(Canvas *canvas, const char *name, vec2s centre, float size);
void icon_draw_tinted(Canvas *canvas, const char *name, vec2s centre, float size, vec4s tint);

const char *icon_of_element(Element element);
const char *icon_of_ability(const Ability *ability);
