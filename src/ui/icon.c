#include "ui/icon.h"

#include "content/icon.h"
#include "ui/palette.h"

enum { EMBLEMS_ACROSS = 8 };

static int index_of(const char *name) {
    for (int i = 0; name && icon_names[i]; i++)
        if (g_str_equal(icon_names[i], name))
            return i;
    return index_of("gem");
}

void icon_draw_tinted(Canvas *canvas, const char *name, vec2s centre, float size, vec4s tint) {
    canvas_stamp(canvas, &(Stamp){.art = ART_EMBLEMS,
                                  .place = rect_around(centre.x, centre.y, size, size),
                                  .source = rect_of_sheet(index_of(name), EMBLEMS_ACROSS),
                                  .colour = tint});
}

void icon_draw(Canvas *canvas, const char *name, vec2s centre, float size) {
    icon_draw_tinted(canvas, name, centre, size, paint(COLOUR_WHITE, 1));
}

const char *icon_of_element(Element element) {
    return element == ELEMENT_STEEL ? "sword" : element_names[element];
}

const char *icon_of_ability(const Ability *ability) {
    static const char *const icons[FLOURISH_COUNT] = {
        [FLOURISH_SLASH] = "sword",   [FLOURISH_THRUST] = "spear", [FLOURISH_CRUSH] = "mace",
        [FLOURISH_CLAW] = "blood",    [FLOURISH_ARROW] = "bow",    [FLOURISH_FIRE] = "fire",
        [FLOURISH_FROST] = "frost",   [FLOURISH_STORM] = "storm",  [FLOURISH_HOLY] = "holy",
        [FLOURISH_SHADOW] = "shadow", [FLOURISH_VENOM] = "venom",  [FLOURISH_HEAL] = "heart",
        [FLOURISH_SHIELD] = "guard",  [FLOURISH_BOON] = "up",      [FLOURISH_HEX] = "down"};
    return ability_is_passive(ability) ? "tome" : icons[ability->flourish];
}
