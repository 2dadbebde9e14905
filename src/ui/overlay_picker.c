#include "ui/overlay_picker.h"

#include "base/text.h"

enum { PAGE_ROWS = 10, LEAP = 100 };

// The rows' words, which the form only borrows.
typedef struct {
    Form form;
    GPtrArray *strings;
} Page;

static void page_clear(Page *page) {
    g_ptr_array_unref(page->strings);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Page, page_clear)

static const char *keep(const Page *page, char *text) {
    g_ptr_array_add(page->strings, text);
    return text;
}

static Page page_of(const MapPicker *picker, const World *world) {
    int count = world_map_count(world);
    int first = picker->map - picker->map % PAGE_ROWS;
    Page page = {.form = {.title = "Jump to a map", .width = 680, .focus = picker->map - first},
                 .strings = g_ptr_array_new_with_free_func(g_free)};
    page.form.footer = count <= PAGE_ROWS ? "The party keeps its keys, and lands at the start or the way in."
                                          : keep(&page, g_strdup_printf("Left and right turn the page; Page "
                                                                        "Up and Page Down go by %d.",
                                                                        LEAP));
    for (int i = first; i < MIN(first + PAGE_ROWS, count); i++)
        form_add(&page.form, (Widget){.id = i,
                                      .label = keep(&page, text_brief(world_map(world, i)->name)),
                                      .value = keep(&page, g_strdup_printf("%d of %d", i + 1, count))});
    return page;
}

static int stride_of(Action action, Control control) {
    if (control == CONTROL_HOME || control == CONTROL_END)
        return control == CONTROL_HOME ? -WORLD_MAX_MAPS : WORLD_MAX_MAPS;
    if (control == CONTROL_PAGE_UP || control == CONTROL_PAGE_DOWN)
        return control == CONTROL_PAGE_UP ? -LEAP : LEAP;
    return PAGE_ROWS * ((action == ACTION_RIGHT) - (action == ACTION_LEFT));
}

bool map_picker_act(MapPicker *picker, const World *world, Action action, Control control, Screen screen) {
    int count = world_map_count(world);
    if (action == ACTION_CONFIRM || action == ACTION_CLICK) {
        g_auto(Page) page = page_of(picker, world);
        FormAnswer answer = form_act(&page.form, action, screen, picker->pointer);
        picker->map = answer.id;
        picker->is_open = !answer.change;
        return answer.change;
    }
    picker->is_open = action != ACTION_CANCEL;
    int map = wrap_index(picker->map + (action == ACTION_DOWN) - (action == ACTION_UP), count) +
              stride_of(action, control);
    picker->map = CLAMP(map, 0, count - 1);
    return false;
}

void map_picker_point(MapPicker *picker, const World *world, Screen screen, vec2s pointer) {
    picker->pointer = pointer;
    if (!picker->is_open)
        return;
    g_auto(Page) page = page_of(picker, world);
    form_point(&page.form, screen, pointer);
    picker->map = page.form.widgets[page.form.focus].id;
}

void map_picker_draw(const MapPicker *picker, const World *world, Canvas *canvas) {
    g_auto(Page) page = page_of(picker, world);
    form_draw(&page.form, canvas);
}
