#include "ui/worlds_screen.h"

#include "base/text.h"
#include "save/mod_folder.h"
#include "ui/dialog.h"
#include "ui/interface.h"
#include "ui/palette.h"
#include "ui/pane.h"

static const float LIST_WIDTH = 440;
static const float ROW_HEIGHT = 40;

// NULL for the campaign.
static const Mod *mod_at(const Interface *interface, int row) {
    return row > 0 ? g_ptr_array_index(interface->mods, row - 1) : NULL;
}

static int row_of(const Interface *interface, const char *name) {
    for (int row = 1; name && row <= (int)interface->mods->len; row++)
        if (g_str_equal(mod_at(interface, row)->name, name))
            return row;
    return 0;
}

const Mod *worlds_focus(const Interface *interface) {
    const WorldsScreen *page = interface_state(interface, &worlds_screen);
    return mod_at(interface, row_of(interface, page->focus_name));
}

void worlds_open(Interface *interface) {
    g_autofree char *folder = mod_folder();
    // So that a player who goes to look finds it. If this fails the list is merely empty.
    g_mkdir_with_parents(folder, 0700);
    *(WorldsScreen *)interface_state(interface, &worlds_screen) =
        (WorldsScreen){.is_open = true, .focus_name = interface->mod_name};
}

void worlds_close(Interface *interface) {
    ((WorldsScreen *)interface_state(interface, &worlds_screen))->is_open = false;
}

bool worlds_is_open(const Interface *interface) {
    return ((const WorldsScreen *)interface_state(interface, &worlds_screen))->is_open;
}

char *worlds_folder_text(void) {
    g_autofree char *folder = mod_folder();
    g_autofree char *home = g_build_filename(g_get_home_dir(), G_DIR_SEPARATOR_S, NULL);
    g_autofree char *brief =
        g_str_has_prefix(folder, home) ? g_build_filename("~", folder + strlen(home), NULL) : NULL;
    return text_printable(brief ? brief : folder);
}

static bool can_be_played(const Mod *mod) {
    return !mod || mod->state == MOD_SOUND;
}

static Dialog dialog_for(const Interface *interface) {
    Dialog dialog = dialog_of(interface->screen, 1120, 640);
    if (can_be_played(worlds_focus(interface)))
        hints_add(&dialog.hints, (Hint){.action = ACTION_CONFIRM, .label = "Choose"});
    return dialog;
}

// It also brings the page's list up to date with the mods.
static ListShape settled_shape(WorldsScreen *page, const Interface *interface) {
    Rect body = dialog_for(interface).body;
    ListShape shape = {.place = {body.x, body.y + 2, LIST_WIDTH, body.height - 4},
                       .count = (int)interface->mods->len + 1,
                       .row_height = ROW_HEIGHT};
    page->list.focus = row_of(interface, page->focus_name);
    list_settle(&page->list, &shape);
    return shape;
}

Rect worlds_row_place(const Interface *interface, int row) {
    WorldsScreen *page = interface_state(interface, &worlds_screen);
    ListShape shape = settled_shape(page, interface);
    return list_row_place(&page->list, &shape, row);
}

static void note_focus(WorldsScreen *page, const Interface *interface) {
    const Mod *mod = mod_at(interface, page->list.focus);
    const char *name = mod ? g_intern_string(mod->name) : NULL;
    page->scroll = name == page->focus_name ? page->scroll : 0;
    page->focus_name = name;
}

// As in the camp, the wheel scrolls the list only while it is over the list.
static bool scroll_pane(WorldsScreen *page, Action action, const ListShape *shape, vec2s pointer) {
    int step = (action == ACTION_SCROLL_DOWN) - (action == ACTION_SCROLL_UP);
    if (!step || page->most_scroll <= 0 || rect_contains(shape->place, pointer))
        return false;
    page->scroll = pane_scrolled(page->scroll, step, page->most_scroll);
    return true;
}

static void act(void *state, Action action, const Occasion *occasion) {
    WorldsScreen *page = state;
    Interface *interface = occasion->interface;
    Dialog dialog = dialog_for(interface);
    ListShape shape = settled_shape(page, interface);
    action = hints_translate(&dialog.hints, action, occasion->pointer);
    page->is_open = action != ACTION_CANCEL;
    if (scroll_pane(page, action, &shape, occasion->pointer))
        return;
    bool is_chosen = list_act(&page->list, &shape, action, occasion->pointer);
    note_focus(page, interface);
    if (is_chosen && can_be_played(worlds_focus(interface)))
        interface->errand = (Errand){.kind = ERRAND_WORLD, .path = page->focus_name};
    else if (is_chosen)
        interface->feedback = FEEDBACK_REFUSED;
}

static bool point(void *state, const Occasion *occasion) {
    WorldsScreen *page = state;
    ListShape shape = settled_shape(page, occasion->interface);
    bool has_moved = list_point(&page->list, &shape, occasion->pointer);
    note_focus(page, occasion->interface);
    return has_moved;
}

static bool is_shown(const void *state, G_GNUC_UNUSED const Game *game) {
    return ((const WorldsScreen *)state)->is_open;
}

static ListRow row_for(const Interface *interface, const Mod *mod) {
    ListRow row = {.label = mod ? mod->title : "Cad Anam", .is_disabled = !can_be_played(mod)};
    if (row.is_disabled)
        row.value = mod->state == MOD_BROKEN ? "Broken" : "Reading…";
    else if (g_strcmp0(mod ? mod->name : NULL, interface->mod_name) == 0)
        row.value = "Chosen";
    row.tone = mod && mod->state == MOD_BROKEN ? COLOUR_MAP_ONE_WAY : COLOUR_MUTED;
    return row;
}

static void explain_faults(Pane *pane, const Mod *mod) {
    pane_add(pane, (Block){.kind = BLOCK_HEADING, .label = "Why it cannot be played"});
    for (guint i = 0; i < mod->faults->len; i++)
        pane_add(pane, (Block){.text = g_ptr_array_index(mod->faults, i), .tone = COLOUR_MAP_ONE_WAY});
    if (mod->error_count > (int)mod->faults->len)
        pane_add(pane, (Block){.text = pane_format(pane, "And %d more.",
                                                   mod->error_count - (int)mod->faults->len)});
    pane_add(pane,
             (Block){.kind = BLOCK_ASIDE, .text = "It is read again when it changes. Its saves are kept."});
}

static void explain(Pane *pane, const Mod *mod) {
    pane_add(pane, (Block){.kind = BLOCK_TITLE, .label = mod ? mod->title : "Cad Anam"});
    if (!mod) {
        pane_add(pane,
                 (Block){.text = "The campaign. For six years nobody has come to count the survivors of "
                                 "Cad Anam, and six of them go under the gate to learn why."});
        return;
    }
    const char *name = pane_keep(pane, text_printable(mod->name));
    if (mod->state == MOD_BROKEN) {
        explain_faults(pane, mod);
    } else if (mod->state == MOD_UNREAD) {
        pane_add(pane, (Block){.kind = BLOCK_ASIDE, .text = "It is being read."});
    } else {
        pane_add(pane, (Block){.text = *mod->about ? mod->about : NULL});
        pane_add(pane, (Block){.kind = BLOCK_ASIDE,
                               .text = pane_format(pane, "%d map%s, from “%s”. It has its own saves.",
                                                   mod->map_count, text_plural(mod->map_count), name)});
    }
}

static void draw(void *state, Canvas *canvas, const Occasion *occasion) {
    WorldsScreen *page = state;
    const Interface *interface = occasion->interface;
    Dialog dialog = dialog_for(interface);
    ListShape shape = settled_shape(page, interface);
    g_autofree char *folder = worlds_folder_text();
    g_autofree char *remark = g_strdup_printf("To add a world, put its folder or its XML file in %s", folder);
    dialog_draw(&dialog, canvas, occasion, "Worlds", remark, false);
    for (int i = page->list.top; i < list_end(&page->list, &shape); i++) {
        ListRow row = row_for(interface, mod_at(interface, i));
        list_draw_row(canvas, &row, list_row_place(&page->list, &shape, i), i == page->list.focus);
    }
    list_draw_scroll_bar(canvas, &page->list, &shape);
    g_auto(Pane) pane = pane_create();
    explain(&pane, worlds_focus(interface));
    Rect body = dialog.body;
    Rect side = {body.x + LIST_WIDTH + 28, body.y + 4, body.width - LIST_WIDTH - 40, body.height - 8};
    page->most_scroll = pane_draw(&pane, canvas, side, page->scroll);
}

const ScreenDef worlds_screen = {.size = sizeof(WorldsScreen),
                                 .is_shown = is_shown,
                                 .hides_hud = true,
                                 .act = act,
                                 .point = point,
                                 .draw = draw};
