// The brass and ink furniture that every screen is made of.
#pragma once

#include "ui/canvas.h"

void ornament_panel(Canvas *canvas, Rect rect);

// With a title and a rule across its top, which take 72 units.
void ornament_titled_panel(Canvas *canvas, Rect rect, const char *title);

// A panel's brass alone. White leaves it as it is.
void ornament_frame(Canvas *canvas, Rect rect, vec4s colour);

// A halo, to go behind a panel.
void ornament_glow(Canvas *canvas, Rect rect, float reach, vec4s colour);

// A colour that fades out toward both ends, over `fade` of the width at each.
void ornament_band(Canvas *canvas, Rect rect, float fade, vec4s colour);

// A brass line, centred on the point, with a gem in the middle.
void ornament_rule(Canvas *canvas, float x, float y, float width);

void ornament_gem(Canvas *canvas, float x, float y, float radius, unsigned rgb);

// The sign of a row that cannot be chosen, which grey alone would not tell to everyone.
void ornament_cross(Canvas *canvas, float x, float y);

// A soft darkness to set text on.
void ornament_shadow(Canvas *canvas, Rect rect);

// The same for a block of lines: dark to its corners, and fading beyond them. At least 44 each way.
void ornament_shade(Canvas *canvas, Rect rect);

// A raised plate with a brass edge, for a picture or a word to stand on.
void ornament_button(Canvas *canvas, Rect rect, bool is_lit);

// A key's name on its cap, ending at `right` and centred on `y`. Returns where it starts.
float ornament_key_cap(Canvas *canvas, const char *name, float right, float y);
float ornament_key_cap_width(const Canvas *canvas, const char *name);
