// Lines of UTF-8 text, with the ink outline that keeps them legible over any picture.
#pragma once

#include "ui/canvas.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    float size;
    vec4s colour;
    Typeface typeface;
    Align align;
    float max_width; // a longer line ends in an ellipsis; 0 for no limit
} LabelStyle;

// As drawn, so no more than the style's limit.
float label_width(const Canvas *canvas, const char *text, const LabelStyle *style);

// The style at the largest size, from its own down to `least`, at which the text keeps within its limit.
LabelStyle label_shrunk(const Canvas *canvas, const char *text, LabelStyle style, float least);

// `y` is the baseline.
void label_draw(Canvas *canvas, const char *text, float x, float y, const LabelStyle *style);
void label_draw_bold(Canvas *canvas, const char *text, float x, float y, const LabelStyle *style);

// Breaks text into lines of the style's width, between words where it can. The last of `max_lines` holds all
// that is left. The caller frees the lines with g_strfreev.
char **label_wrap(const Canvas *canvas, const char *text, const LabelStyle *style, int max_lines);

// The same number of lines, but of about one length, so that no word is left alone on the last.
char **label_wrap_evenly(const Canvas *canvas, const char *text, const LabelStyle *style, int max_lines);
