#include "load/themes.h"

#include "load/sound_files.h"
#include "load/xml_attribute.h"
#include "load/xml_origin.h"
#include "load/xml_shape.h"

#include <string.h>

// Each attribute of a theme sets one field. What a theme leaves out is copied from its base.
typedef struct {
    const char *attribute;
    enum {
        FIELD_SURFACES,
        FIELD_SKY,
        FIELD_FOOTING,
        FIELD_ARCH,
        FIELD_PILLAR,
        FIELD_AMBIENCE,
        FIELD_COLOUR,
        FIELD_SWITCH
    } kind;
    size_t offset, size;
} Field;

#define FIELD(name, kind)                                                                                    \
    { #name, kind, offsetof(Theme, name), G_SIZEOF_MEMBER(Theme, name) }
static const Field plain_fields[] = {
    FIELD(sky, FIELD_SKY),        FIELD(ambient, FIELD_COLOUR),    FIELD(fog, FIELD_COLOUR),
    FIELD(lantern, FIELD_COLOUR), FIELD(torch, FIELD_COLOUR),      FIELD(moon, FIELD_COLOUR),
    FIELD(arches, FIELD_SWITCH),  FIELD(torches, FIELD_SWITCH),    FIELD(bones, FIELD_SWITCH),
    FIELD(steps, FIELD_FOOTING),  FIELD(ambience, FIELD_AMBIENCE), FIELD(flames, FIELD_SWITCH),
    FIELD(arch, FIELD_ARCH),      FIELD(pillar, FIELD_PILLAR),
};

enum { FIELD_COUNT = ROLE_COUNT + G_N_ELEMENTS(plain_fields) };

typedef struct Draft {
    Theme *theme;
    Origin origin;
    bool is_games;
    bool is_given[FIELD_COUNT];
    const char *base;       // as typed, or NULL
    struct Draft *replaced; // the game's theme of the same name
    enum { DRAFT_OPEN, DRAFT_COMPLETING, DRAFT_COMPLETE } state;
} Draft;

typedef struct {
    Map *map;
    const char *theme;
    Origin origin;
} Wearer;

// The roles come first, in their own order.
static Field field_at(int index) {
    if (index >= ROLE_COUNT)
        return plain_fields[index - ROLE_COUNT];
    return (Field){role_names[index], FIELD_SURFACES, offsetof(Theme, surfaces) + index * sizeof(Variants),
                   sizeof(Variants)};
}

Themes themes_create(World *world, Diagnostics *diagnostics) {
    return (Themes){.world = world,
                    .diagnostics = diagnostics,
                    .names = name_table_create("theme", "define it with <theme>"),
                    .drafts = g_ptr_array_new_with_free_func(g_free),
                    .wearers = g_array_new(FALSE, FALSE, sizeof(Wearer))};
}

void themes_clear(Themes *themes) {
    name_table_clear(&themes->names);
    g_ptr_array_unref(themes->drafts);
    g_array_unref(themes->wearers);
}

static int read_choice(const XmlElement *element, const char *attribute, const char *const *keywords) {
    int choice = 0;
    xml_read_keyword(element, attribute, keywords, &choice);
    return choice;
}

static void read_fields(Draft *draft, Surfaces *surfaces, const XmlElement *element) {
    const char *attributes[FIELD_COUNT + 3] = {"name", "base"};
    for (int i = 0; i < FIELD_COUNT; i++) {
        Field field = field_at(i);
        attributes[i + 2] = field.attribute;
        draft->is_given[i] = xml_attribute(element, field.attribute);
        void *value = (char *)draft->theme + field.offset;
        if (field.kind == FIELD_SURFACES)
            surfaces_read(surfaces, element, &draft->origin, i, value);
        else if (field.kind == FIELD_SKY)
            surfaces_read_sky(surfaces, element, &draft->origin, value);
        else if (field.kind == FIELD_FOOTING)
            draft->theme->steps = read_choice(element, field.attribute, footing_names);
        else if (field.kind == FIELD_ARCH)
            draft->theme->arch = read_choice(element, field.attribute,
                                             NAMES("round", "pointed", "segmental", "lintel", "corbel"));
        else if (field.kind == FIELD_PILLAR)
            draft->theme->pillar =
                read_choice(element, field.attribute, NAMES("square", "round", "post", "trunk", "buttress"));
        else if (field.kind == FIELD_AMBIENCE)
            draft->theme->ambience = sound_read_ambience(surfaces->world, element);
        else if (field.kind == FIELD_COLOUR)
            xml_read_colour(element, field.attribute, value);
        else
            xml_read_bool(element, field.attribute, value);
    }
    xml_check_shape(element, &(XmlShape){.attributes = attributes});
}

static void claim_name(Themes *themes, const XmlElement *element, Draft *draft) {
    Draft *earlier = name_table_find(&themes->names, draft->theme->name);
    if (!earlier || earlier->is_games) {
        draft->replaced = earlier;
        name_table_set(&themes->names, draft->theme->name, draft);
        return;
    }
    g_autofree char *file = g_path_get_basename(earlier->origin.file);
    xml_report_value(element, "name", CODE_STRUCTURE,
                     "is already the name of an earlier theme in %s: rename one", file);
    themes->names.is_incomplete = true;
}

void themes_read(Themes *themes, Surfaces *surfaces, const XmlElement *element) {
    if (themes->drafts->len - themes->games_count == WORLD_MAX_THEMES) {
        if (!themes->is_over_limit)
            xml_report(element, CODE_LIMIT, "this theme is over the limit of %d in a world: remove some",
                       WORLD_MAX_THEMES);
        themes->is_over_limit = themes->names.is_incomplete = true;
        return;
    }
    Theme theme = {.name = world_keep_string(themes->world, xml_read_name(element, "name", "crypt"))};
    Draft *draft = g_new(Draft, 1);
    *draft = (Draft){.theme = world_keep(themes->world, &theme, sizeof theme),
                     .origin = xml_origin(element, themes->world),
                     .base = world_keep_string(themes->world, xml_attribute(element, "base"))};
    g_ptr_array_add(themes->drafts, draft);
    read_fields(draft, surfaces, element);
    if (theme.name)
        claim_name(themes, element, draft);
    else
        themes->names.is_incomplete = true;
}

// NULL for the default theme of the game, which stands on nothing.
static Draft *find_base(Themes *themes, const Draft *draft) {
    if (draft->replaced && (!draft->base || strcmp(draft->base, draft->theme->name) == 0))
        return draft->replaced;
    Draft *base = name_table_resolve(&themes->names, draft->base ? draft->base : DEFAULT_THEME,
                                     &draft->origin, themes->diagnostics);
    // A world's own default that names a base might be built on this very theme, so the game's serves
    // instead.
    if (base && !draft->base && base->base)
        base = base->replaced;
    return base == draft && !draft->base ? NULL : base;
}

static void complete(Themes *themes, Draft *draft) {
    if (draft->state == DRAFT_COMPLETING)
        origin_report(&draft->origin, themes->diagnostics, CODE_STRUCTURE,
                      "this theme's base leads back to itself: base it on another, such as " DEFAULT_THEME);
    if (draft->state != DRAFT_OPEN)
        return;
    draft->state = DRAFT_COMPLETING;
    Draft *base = find_base(themes, draft);
    if (base)
        complete(themes, base);
    for (int i = 0; base && base != draft && i < FIELD_COUNT; i++) {
        Field field = field_at(i);
        if (!draft->is_given[i])
            memcpy((char *)draft->theme + field.offset, (char *)base->theme + field.offset, field.size);
    }
    draft->state = DRAFT_COMPLETE;
}

static void complete_all(Themes *themes) {
    for (guint i = 0; i < themes->drafts->len; i++)
        complete(themes, g_ptr_array_index(themes->drafts, i));
}

void themes_end_games_own(Themes *themes) {
    complete_all(themes);
    themes->games_count = themes->drafts->len;
    for (guint i = 0; i < themes->games_count; i++)
        ((Draft *)g_ptr_array_index(themes->drafts, i))->is_games = true;
}

void themes_dress(Themes *themes, const XmlElement *element, const Origin *origin, Map *map) {
    const char *name = xml_attribute(element, "theme");
    Wearer wearer = {map, name ? world_keep_string(themes->world, name) : DEFAULT_THEME, *origin};
    g_array_append_val(themes->wearers, wearer);
}

void themes_resolve(Themes *themes) {
    complete_all(themes);
    for (guint i = 0; i < themes->wearers->len; i++) {
        const Wearer *wearer = &g_array_index(themes->wearers, Wearer, i);
        const Draft *draft =
            name_table_resolve(&themes->names, wearer->theme, &wearer->origin, themes->diagnostics);
        if (draft && wearer->map) {
            wearer->map->theme = draft->theme;
            surfaces_check_count(wearer->map, themes->diagnostics);
        }
    }
}
