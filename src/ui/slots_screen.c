#include "ui/slots_screen.h"

#include "ui/dialog.h"
#include "ui/interface.h"
#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"
#include "ui/report_screen.h"
#include "ui/save_card.h"
#include "ui/title_screen.h"

static const float DELETE_WIDTH = 44;

static void clear(void *state) {
    SlotsScreen *slots = state;
    g_clear_pointer(&slots->entries, g_ptr_array_unref);
}

void slots_close(Interface *interface) {
    clear(interface_state(interface, &slots_screen));
}

void slots_open(Interface *interface, bool is_saving) {
    SlotsScreen *slots = interface_state(interface, &slots_screen);
    clear(slots);
    *slots = (SlotsScreen){.entries = interface->shelf ? shelf_list(interface->shelf) : g_ptr_array_new(),
                           .is_saving = is_saving};
    for (guint i = slots->entries->len; is_saving && i-- > 0;)
        if (((const SaveEntry *)g_ptr_array_index(slots->entries, i))->kind != SAVE_IN_SLOT)
            g_ptr_array_remove_index(slots->entries, i);
}

// NULL for the new slot, and in an empty list.
static const SaveEntry *entry_at(const SlotsScreen *slots, int row) {
    int index = row - slots->is_saving;
    return index >= 0 && index < (int)slots->entries->len ? g_ptr_array_index(slots->entries, index) : NULL;
}

static Dialog dialog_for(const SlotsScreen *slots, Screen screen) {
    Dialog dialog = dialog_of(screen, 1000, 624);
    if (slots->is_saving || slots->entries->len > 0)
        hints_add(&dialog.hints,
                  (Hint){.action = ACTION_CONFIRM, .label = slots->is_saving ? "Save" : "Load"});
    if (entry_at(slots, slots->list.focus))
        hints_add(&dialog.hints, (Hint){.action = ACTION_ERASE, .label = "Delete save"});
    return dialog;
}

static ListShape shape_of(const SlotsScreen *slots, const Dialog *dialog) {
    return (ListShape){.place = dialog->body,
                       .count = (int)slots->entries->len + slots->is_saving,
                       .row_height = SAVE_CARD_HEIGHT};
}

// On the way to the hint under the list, the pointer would give the focus to every row that it crossed.
Rect slots_delete_place(const SlotsScreen *slots, Screen screen, int row) {
    Dialog dialog = dialog_for(slots, screen);
    ListShape shape = shape_of(slots, &dialog);
    Rect place = list_row_place(&slots->list, &shape, row);
    return (Rect){place.x + place.width - DELETE_WIDTH, place.y, DELETE_WIDTH, place.height};
}

static void send(const SlotsScreen *slots, Interface *interface) {
    const SaveEntry *entry = entry_at(slots, slots->list.focus);
    g_autofree char *backup = entry && entry->backup ? save_backup_path(entry->path) : NULL;
    interface->errand = (Errand){.kind = slots->is_saving ? ERRAND_SAVE : ERRAND_LOAD,
                                 .path = entry ? g_intern_string(backup ? backup : entry->path) : NULL};
}

static void ask(SlotsScreen *slots, const char *start, gint64 saved_at, const char *end) {
    g_autofree char *date = save_date_text(saved_at);
    g_autofree char *text = g_strdup_printf("%s %s%s", start, date, end);
    slots->question = question_ask(text);
    slots->is_deleting = false;
}

static void ask_to_delete(SlotsScreen *slots) {
    const SaveEntry *entry = entry_at(slots, slots->list.focus);
    if (!entry)
        return;
    g_autofree char *start = g_strdup_printf("Delete “%s”, of", entry->label);
    ask(slots, start, entry->saved_at,
        entry->backup ? "? Its good backup goes too, for ever." : "? It cannot be brought back.");
    slots->is_deleting = true;
}

static void delete_save(SlotsScreen *slots, const Occasion *occasion) {
    g_autoptr(GError) error = NULL;
    if (!save_file_delete(entry_at(slots, slots->list.focus)->path, &error)) {
        report_add(occasion->interface, "The save was not deleted", error->message);
        return;
    }
    g_ptr_array_remove_index(slots->entries, (guint)(slots->list.focus - slots->is_saving));
    Dialog dialog = dialog_for(slots, occasion->screen);
    ListShape shape = shape_of(slots, &dialog);
    list_settle(&slots->list, &shape);
    title_list_saves(occasion->interface);
}

static void choose(SlotsScreen *slots, Interface *interface) {
    const SaveEntry *entry = entry_at(slots, slots->list.focus);
    if (!entry || (entry->file.snapshot && !slots->is_saving))
        send(slots, interface);
    else if (entry->file.snapshot)
        ask(slots, "This slot holds a save of", entry->saved_at, ". Save over it?");
    else if (entry->backup && !slots->is_saving)
        ask(slots, "This save cannot be loaded, but its backup of", entry->backup->saved_at,
            " can. Load the backup?");
    else
        interface->feedback = FEEDBACK_REFUSED;
}

static void act(void *state, Action action, const Occasion *occasion) {
    SlotsScreen *slots = state;
    if (slots->question.is_open) {
        bool is_yes = question_act(&slots->question, action, occasion->screen, occasion->pointer);
        if (is_yes && slots->is_deleting)
            delete_save(slots, occasion);
        else if (is_yes)
            send(slots, occasion->interface);
        return;
    }
    Dialog dialog = dialog_for(slots, occasion->screen);
    ListShape shape = shape_of(slots, &dialog);
    action = hints_translate(&dialog.hints, action, occasion->pointer);
    bool is_chosen = list_act(&slots->list, &shape, action, occasion->pointer);
    Rect button = slots_delete_place(slots, occasion->screen, slots->list.focus);
    bool is_on_button = entry_at(slots, slots->list.focus) && rect_contains(button, occasion->pointer);
    if (action == ACTION_CANCEL)
        clear(slots);
    else if (action == ACTION_ERASE || (action == ACTION_CLICK && is_on_button))
        ask_to_delete(slots);
    else if (is_chosen)
        choose(slots, occasion->interface);
    else if (action == ACTION_CONFIRM)
        occasion->interface->feedback = FEEDBACK_REFUSED;
}

static bool point(void *state, const Occasion *occasion) {
    SlotsScreen *slots = state;
    if (slots->question.is_open)
        return question_point(&slots->question, occasion->screen, occasion->pointer);
    Dialog dialog = dialog_for(slots, occasion->screen);
    ListShape shape = shape_of(slots, &dialog);
    return list_point(&slots->list, &shape, occasion->pointer);
}

static bool is_shown(const void *state, G_GNUC_UNUSED const Game *game) {
    return ((const SlotsScreen *)state)->entries;
}

static void draw_row(const SlotsScreen *slots, Canvas *canvas, const Rules *rules, int row, Rect place) {
    bool has_focus = row == slots->list.focus;
    Rect inside = {place.x, place.y + 2, place.width, place.height - 4};
    canvas_gradient(canvas, inside, has_focus ? paint(COLOUR_RED, 1) : paint(COLOUR_KEY_CAP, 1),
                    paint(has_focus ? COLOUR_RED : COLOUR_KEY_CAP, 0.2F));
    if (entry_at(slots, row)) {
        place.width -= DELETE_WIDTH;
        save_card_draw(canvas, entry_at(slots, row), rules, place, has_focus);
        Rect button = slots_delete_place(slots, canvas_screen(canvas), row);
        ornament_key_cap(canvas, "×", button.x + button.width - 14, rect_centre(button).y);
        return;
    }
    float middle = rect_centre(place).y;
    ornament_gem(canvas, place.x + 28, middle, 9, has_focus ? COLOUR_GOLD : COLOUR_BRASS);
    label_draw(canvas, "A new slot", place.x + 50, middle + 8,
               &(LabelStyle){.size = 27, .colour = paint(has_focus ? COLOUR_GOLD : COLOUR_TEXT, 1)});
}

// A fault is given without its folder, which is the same for all.
static char *remark_on(const SlotsScreen *slots, const SaveEntry *entry) {
    if (!entry)
        return g_strdup(slots->is_saving ? "Keeps the game as it stands, beside your other saves." : NULL);
    if (entry->file.fault) {
        g_autofree char *name = g_filename_display_basename(entry->path);
        const char *from_name = strstr(entry->file.fault, name);
        return g_strdup(from_name ? from_name : entry->file.fault);
    }
    const Snapshot *snapshot = entry->file.snapshot;
    GString *remark = g_string_new(NULL);
    for (guint i = 0; i < snapshot->members->len; i++)
        g_string_append_printf(remark, "%s%s",
                               g_array_index(snapshot->members, SavedCharacter, i).character.name,
                               i + 1 < snapshot->members->len ? ", " : "; ");
    g_string_append_printf(remark, "%d gold. Combat %s, dungeon %s, puzzles %s.", snapshot->gold,
                           combat_names[snapshot->combat], level_names[snapshot->difficulty.dungeon],
                           level_names[snapshot->difficulty.puzzles]);
    return g_string_free(remark, FALSE);
}

static void draw(void *state, Canvas *canvas, const Occasion *occasion) {
    SlotsScreen *slots = state;
    Dialog dialog = dialog_for(slots, occasion->screen);
    ListShape shape = shape_of(slots, &dialog);
    const SaveEntry *entry = entry_at(slots, slots->list.focus);
    g_autofree char *remark = remark_on(slots, entry);
    dialog_draw(&dialog, canvas, occasion, slots->is_saving ? "Save" : "Load", remark,
                entry && entry->file.fault);
    for (int row = slots->list.top; row < list_end(&slots->list, &shape); row++)
        draw_row(slots, canvas, game_rules(occasion->game), row, list_row_place(&slots->list, &shape, row));
    list_draw_scroll_bar(canvas, &slots->list, &shape);
    if (shape.count == 0)
        label_draw(canvas, "Nothing has been saved yet.", rect_centre(dialog.body).x,
                   rect_centre(dialog.body).y,
                   &(LabelStyle){.size = 25,
                                 .colour = paint(COLOUR_MUTED, 1),
                                 .typeface = TYPEFACE_ITALIC,
                                 .align = ALIGN_CENTRE});
    if (slots->question.is_open)
        question_draw(&slots->question, canvas);
}

const ScreenDef slots_screen = {.size = sizeof(SlotsScreen),
                                .clear = clear,
                                .is_shown = is_shown,
                                .hides_hud = true,
                                .act = act,
                                .point = point,
                                .draw = draw};
