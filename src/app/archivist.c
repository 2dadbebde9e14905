#include "app/archivist.h"

#include "app/bad_news.h"
#include "app/launch_change.h"
#include "ui/title_screen.h"
#include "ui/toast.h"

#include <math.h>

static const char *const NOT_SAVED = "The game was not saved";
static const double RECEIPT_SECONDS = 0.02;

Archivist archivist_create(const Launch *launch, Interface *interface, const char *world) {
    g_autofree char *folder = save_folder_of(world);
    g_autofree char *run_folder = save_folder_of_run();
    interface->shelf = shelf_create(folder);
    interface->run_shelf = shelf_create(run_folder);
    return (Archivist){.launch = launch, .interface = interface};
}

void archivist_clear(Archivist *archivist) {
    g_clear_pointer(&archivist->interface->shelf, shelf_destroy);
    g_clear_pointer(&archivist->interface->run_shelf, shelf_destroy);
}

void archivist_change_world(const Archivist *archivist, const char *mod) {
    g_autofree char *folder = mod ? save_folder_of_mod(mod) : save_folder_of(NULL);
    shelf_destroy(archivist->interface->shelf);
    archivist->interface->shelf = shelf_create(folder);
}

static Shelf *shelf_in_use(const Archivist *archivist) {
    return archivist->launch->storey ? archivist->interface->run_shelf : archivist->interface->shelf;
}

bool archivist_save(const Archivist *archivist, SaveKind kind, const char *path) {
    const Launch *launch = archivist->launch;
    if (title_is_open(archivist->interface))
        return false;
    if (launch_save_refusal(launch)) {
        toast_say(archivist->interface, launch_save_refusal(launch));
        return false;
    }
    // A run is taken up from its latest save, so it has no use for slots.
    shelf_put(shelf_in_use(archivist), launch_snapshot(launch), launch->storey ? SAVE_QUICK : kind, path);
    return true;
}

void archivist_autosave(const Archivist *archivist) {
    const Game *game = archivist->launch->game;
    if (!title_is_open(archivist->interface) && game->party.member_count > 0 && !game->descent.is_over)
        shelf_put(shelf_in_use(archivist), launch_snapshot(archivist->launch), SAVE_AUTO, NULL);
}

static void tell_of_failure(Interface *interface, const GError *error) {
    g_autofree char *reason = g_strdup_printf("%c%s.", g_ascii_toupper(*error->message), error->message + 1);
    bad_news_tell(interface, NOT_SAVED, reason);
    report_add(interface, NOT_SAVED, "Your earlier saves are unharmed.");
}

// One failure of the autosaves is told, and not each that follows it.
bool archivist_take_receipts(Archivist *archivist) {
    Interface *interface = archivist->interface;
    bool has_news = false;
    for (Receipt receipt; shelf_take_receipt(interface->shelf, &receipt) ||
                          shelf_take_receipt(interface->run_shelf, &receipt);) {
        g_autoptr(GError) error = receipt.error;
        bool is_news = receipt.kind != SAVE_AUTO || (error && !archivist->is_failing);
        if (is_news && error)
            tell_of_failure(interface, error);
        else if (is_news)
            toast_say(interface, "Saved");
        archivist->is_failing = error;
        has_news |= is_news;
    }
    return has_news;
}

double archivist_rest(const Archivist *archivist) {
    const Interface *interface = archivist->interface;
    return shelf_is_busy(interface->shelf) || shelf_is_busy(interface->run_shelf) ? RECEIPT_SECONDS
                                                                                  : INFINITY;
}

bool archivist_take_leave(Archivist *archivist) {
    archivist_autosave(archivist);
    shelf_wait(shelf_in_use(archivist));
    archivist_take_receipts(archivist);
    if (archivist->may_leave_unsaved || !archivist->is_failing)
        return true;
    archivist->may_leave_unsaved = true;
    report_add(archivist->interface, NOT_SAVED, "Quit again to leave without saving.");
    return false;
}

void archivist_play_on(Archivist *archivist) {
    archivist->may_leave_unsaved = false;
}
