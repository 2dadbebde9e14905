// Bars, diamonds and rows of status icons.
#pragma once

#include "game/character.h"
#include "ui/canvas.h"

// `share` is from 0 to 1. The border lies outside the rectangle.
void gauge_bar(Canvas *canvas, Rect rect, float share, unsigned colour);

// With a barrier laid over it, and a pale stretch for the HP that have just been `lost`.
void gauge_health(Canvas *canvas, Rect rect, const Vitals *vitals, int full, float lost);

// The meter's diamonds, spread across the rectangle and as high as it.
void gauge_diamonds(Canvas *canvas, Rect rect, int meter);

// The icons are as high as the row, and close up if it is too short.
void gauge_conditions(Canvas *canvas, Rect row, const Vitals *vitals);

// The one whose icon is there, or NULL.
const Condition *gauge_condition_at(Rect row, const Vitals *vitals, vec2s point);
