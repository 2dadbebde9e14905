#include "app/run_end.h"

#include "app/bad_news.h"

RunEnd run_end(Shelf *shelf, const Snapshot *snapshot, Interface *interface) {
    RunEnd end = {score_of(snapshot), -1};
    g_autofree char *path = scores_path();
    g_autoptr(GError) error = NULL;
    if (end.score.points > 0 && !scores_record(path, &end.score, &end.place, &error)) {
        end.place = -1;
        bad_news_tell(interface, "The score was not recorded", error->message);
    }
    shelf_empty(shelf);
    return end;
}

void run_end_saved(Shelf *shelf, Interface *interface) {
    g_autoptr(GPtrArray) saves = shelf_list(shelf);
    const SaveEntry *run = save_newest_good(saves);
    if (run)
        run_end(shelf, run->file.snapshot, interface);
}
