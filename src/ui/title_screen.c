#include "ui/title_screen.h"

#include "ui/difficulty_screen.h"
#include "ui/endless_screen.h"
#include "ui/interface.h"
#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"
#include "ui/picture.h"
#include "ui/save_card.h"
#include "ui/settings_screen.h"
#include "ui/slots_screen.h"
#include "ui/worlds_screen.h"

static const float ITEM_HEIGHT = 34;
static const float TEXT_WIDTH = 920;

static const struct {
    const char *label, *hint;
} items[TITLE_ITEM_COUNT] = {
    [TITLE_CONTINUE] = {"Continue", "There is no save to go on from."},
    [TITLE_NEW_GAME] = {"New Game", "Choose the difficulty, and found a party."},
    [TITLE_ENDLESS] = {"Endless", "Floors without end, made as you reach them. How deep can you go?"},
    [TITLE_LOAD] = {"Load", "Go on from any of your saves."},
    [TITLE_WORLDS] = {"Worlds", "Start the game with no world named, to choose among your mods."},
    [TITLE_SETTINGS] = {"Settings", "Picture, comfort, sound and controls."},
    [TITLE_QUIT] = {"Quit", "Leave the game."},
};

static void clear(void *state) {
    TitleScreen *title = state;
    g_clear_pointer(&title->saves, g_ptr_array_unref);
}

void title_close(Interface *interface) {
    clear(interface_state(interface, &title_screen));
}

bool title_is_open(const Interface *interface) {
    return ((const TitleScreen *)interface_state(interface, &title_screen))->saves;
}

void title_open(Interface *interface, const char *data_folder) {
    TitleScreen *title = interface_state(interface, &title_screen);
    g_autofree char *path = g_build_filename(data_folder, "textures", "ui", "title.png", NULL);
    clear(title);
    *title = (TitleScreen){.saves = shelf_list(interface->shelf),
                           .lettering = {.name = "title", .path = g_intern_string(path)}};
    title->focus = save_newest_good(title->saves) ? TITLE_CONTINUE : TITLE_NEW_GAME;
}

void title_list_saves(Interface *interface) {
    TitleScreen *title = interface_state(interface, &title_screen);
    if (!title->saves)
        return;
    clear(title);
    title->saves = shelf_list(interface->shelf);
}

// They begin below the middle of the screen, where a pointer that has not been moved would take the focus.
Rect title_item_place(Screen screen, TitleItem item) {
    return rect_around(screen.width / 2, screen.height / 2 + 19 + (float)item * ITEM_HEIGHT, 380,
                       ITEM_HEIGHT);
}

static void choose(const TitleScreen *title, const Occasion *occasion) {
    Interface *interface = occasion->interface;
    if (title->focus == TITLE_CONTINUE && save_newest_good(title->saves))
        interface->errand =
            (Errand){.kind = ERRAND_LOAD, .path = g_intern_string(save_newest_good(title->saves)->path)};
    else if (title->focus == TITLE_NEW_GAME)
        difficulty_open(occasion, ERRAND_NEW_GAME);
    else if (title->focus == TITLE_ENDLESS)
        endless_open(interface);
    else if (title->focus == TITLE_LOAD)
        slots_open(interface, false);
    else if (title->focus == TITLE_WORLDS && interface->mods)
        worlds_open(interface);
    else if (title->focus == TITLE_SETTINGS)
        settings_open(interface);
    else if (title->focus == TITLE_QUIT)
        interface->menu->quit = true;
}

static bool point(void *state, const Occasion *occasion) {
    TitleScreen *title = state;
    TitleItem before = title->focus;
    for (TitleItem item = 0; item < TITLE_ITEM_COUNT; item++)
        if (rect_contains(title_item_place(occasion->screen, item), occasion->pointer))
            title->focus = item;
    return title->focus != before;
}

static void act(void *state, Action action, const Occasion *occasion) {
    TitleScreen *title = state;
    title->focus =
        wrap_index((int)title->focus + (action == ACTION_DOWN) - (action == ACTION_UP), TITLE_ITEM_COUNT);
    if (action == ACTION_CLICK)
        point(title, occasion);
    if (action == ACTION_CONFIRM ||
        (action == ACTION_CLICK &&
         rect_contains(title_item_place(occasion->screen, title->focus), occasion->pointer)))
        choose(title, occasion);
}

static bool is_shown(const void *state, G_GNUC_UNUSED const Game *game) {
    return ((const TitleScreen *)state)->saves;
}

// In up to two lines, from `y` down.
static void draw_aside(Canvas *canvas, const char *text, float y, float size, unsigned colour) {
    LabelStyle style = {.size = size,
                        .colour = paint(colour, 1),
                        .typeface = TYPEFACE_ITALIC,
                        .align = ALIGN_CENTRE,
                        .max_width = TEXT_WIDTH};
    g_auto(GStrv) lines = label_wrap(canvas, text, &style, 2);
    for (int i = 0; lines[i]; i++)
        label_draw(canvas, lines[i], canvas_screen(canvas).width / 2, y + (float)i * (size + 4), &style);
}

// It ends on the line above `y`, and shrinks before it takes a second.
static void draw_own_name(Canvas *canvas, const World *world, float y) {
    float x = canvas_screen(canvas).width / 2;
    LabelStyle style = {
        .size = 96, .colour = paint(COLOUR_GOLD, 1), .align = ALIGN_CENTRE, .max_width = TEXT_WIDTH};
    style = label_shrunk(canvas, world->title, style, 52);
    g_auto(GStrv) lines = label_wrap(canvas, world->title, &style, 2);
    float top = y - 30 - style.size * ((float)g_strv_length(lines) - 1);
    for (int i = 0; lines[i]; i++)
        label_draw_bold(canvas, lines[i], x, top + (float)i * style.size, &style);
    ornament_rule(canvas, x, y, 620);
    if (world->about)
        draw_aside(canvas, world->about, y + 38, 23, COLOUR_TEXT);
}

static void draw_name(const TitleScreen *title, Canvas *canvas, Screen screen, const World *world) {
    float x = screen.width / 2;
    float y = screen.height / 2;
    canvas_fade(canvas, (Rect){0, 0, screen.width, y}, paint(COLOUR_INK, 0.7F), (vec4s){0});
    canvas_fade(canvas, (Rect){0, y, screen.width, y}, (vec4s){0}, paint(COLOUR_INK, 0.85F));
    ornament_shadow(canvas, rect_around(x, y - 180, 1300, 380));
    if (world->title) {
        draw_own_name(canvas, world, y - 150);
        return;
    }
    picture_draw(canvas, &title->lettering, rect_around(x, y - 198, 896, 280), paint(COLOUR_WHITE, 1));
    draw_aside(canvas, "For six years, nobody has come.", y - 322, 23, COLOUR_MUTED);
}

static void draw_item(const TitleScreen *title, Canvas *canvas, const GPtrArray *mods, TitleItem item) {
    Rect place = title_item_place(canvas_screen(canvas), item);
    vec2s centre = rect_centre(place);
    bool has_focus = item == title->focus;
    bool is_disabled =
        (item == TITLE_CONTINUE && !save_newest_good(title->saves)) || (item == TITLE_WORLDS && !mods);
    LabelStyle style = {.size = 29,
                        .colour = paint(is_disabled ? COLOUR_DISABLED
                                        : has_focus ? COLOUR_GOLD
                                                    : COLOUR_TEXT,
                                        1),
                        .align = ALIGN_CENTRE};
    if (has_focus) {
        ornament_band(canvas, rect_grown(place, -2), 0.45F, paint(COLOUR_RED, is_disabled ? 0.5F : 0.95F));
        for (int side = -1; side <= 1; side += 2)
            ornament_gem(canvas, centre.x + (float)side * 96, centre.y, 6, COLOUR_GOLD);
    }
    if (is_disabled)
        ornament_cross(canvas, centre.x - 70, centre.y);
    g_autofree char *counted = item == TITLE_WORLDS && mods && mods->len > 0
                                   ? g_strdup_printf("%s (%u)", items[item].label, mods->len + 1)
                                   : NULL;
    label_draw(canvas, counted ? counted : items[item].label, centre.x, centre.y + 9, &style);
}

static void draw_foot(const TitleScreen *title, Canvas *canvas, const Occasion *occasion) {
    const SaveEntry *entry = save_newest_good(title->saves);
    Rect card =
        rect_around(occasion->screen.width / 2, occasion->screen.height / 2 + 284, 900, SAVE_CARD_HEIGHT + 8);
    if (title->focus == TITLE_CONTINUE && entry) {
        ornament_panel(canvas, card);
        save_card_draw(canvas, entry, game_rules(occasion->game), rect_grown(card, -4), false);
    } else if (title->focus == TITLE_WORLDS && occasion->interface->mods) {
        g_autofree char *folder = worlds_folder_text();
        g_autofree char *hint = g_strdup_printf("The campaign, and any world that you put in %s", folder);
        draw_aside(canvas, hint, card.y + 36, 22, COLOUR_MUTED);
    } else {
        draw_aside(canvas, items[title->focus].hint, card.y + 36, 22, COLOUR_MUTED);
    }
    if (title->saves->len > 0 && g_ptr_array_index(title->saves, 0) != entry)
        draw_aside(canvas, "Your latest save cannot be loaded. Load tells why, and offers any backup.",
                   card.y + card.height + 23, 19, COLOUR_MAP_ONE_WAY);
}

static void draw(void *state, Canvas *canvas, const Occasion *occasion) {
    const TitleScreen *title = state;
    if (interface_top_screen(occasion->interface, occasion->game) != &title_screen)
        return;
    draw_name(title, canvas, occasion->screen, occasion->game->dungeon->world);
    vec2s middle = rect_centre(title_item_place(occasion->screen, TITLE_LOAD));
    ornament_shadow(canvas, rect_around(middle.x, middle.y, 620, 420));
    for (TitleItem item = 0; item < TITLE_ITEM_COUNT; item++)
        draw_item(title, canvas, occasion->interface->mods, item);
    draw_foot(title, canvas, occasion);
}

const ScreenDef title_screen = {.size = sizeof(TitleScreen),
                                .clear = clear,
                                .is_shown = is_shown,
                                .hides_hud = true,
                                .act = act,
                                .point = point,
                                .draw = draw};
