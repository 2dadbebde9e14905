// The real game is killed while it saves. Linux's inotify tells when it is saving, and how far it had got.
#include "../window/desktop.h"
#include "save/save_folder.h"
#include "support/suite.h"
#include "trials.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/inotify.h>
#include <unistd.h>

// Each step north changes the map, and so makes an autosave.
#define FLOOR(name, other)                                                                                   \
    "<map name='" name "'><walls>\n..\n..\n</walls><stairs at='0,0' map='" other "' to='0,1'/></map>"
#define TWO_FLOORS "<maps>" FLOOR("A", "B") FLOOR("B", "A") "</maps>"

enum { LONGEST_DELAY = 3000 }; // microseconds: about as long as a save takes

typedef enum { KILLED_OUTSIDE, KILLED_IN_FIRST_FILE, KILLED_AFTER_BACKUP, MOMENT_COUNT } Moment;

typedef struct {
    char *folder;
    GRand *dice;
    int kills[MOMENT_COUNT];
    int saves; // that have been seen, and must never grow fewer
} Trial;

static void trial_clear(Trial *trial) {
    g_free(trial->folder);
    g_rand_free(trial->dice);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Trial, trial_clear)

static Trial trial_begin(void) {
    scratch_write("world.xml", TWO_FLOORS);
    g_autofree char *world = scratch_path("world.xml");
    Trial trial = {.folder = save_folder_of(world), .dice = g_rand_new_with_seed(1)};
    g_assert_no_errno(g_mkdir_with_parents(trial.folder, 0700));
    return trial;
}

static int kills_inside(const Trial *trial) {
    return trial->kills[KILLED_IN_FIRST_FILE] + trial->kills[KILLED_AFTER_BACKUP];
}

static int watch(const Trial *trial, uint32_t events) {
    int watcher = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    g_assert_no_errno(inotify_add_watch(watcher, trial->folder, events));
    return watcher;
}

// The kernel itself kills the game at that stage of the next file, however busy the machine is.
static int lay_trap(const Trial *trial, const Process *game) {
    static const uint32_t stages[] = {IN_CREATE, IN_MODIFY, IN_CLOSE_WRITE, IN_MOVED_TO};
    int trap = watch(trial, stages[g_rand_int_range(trial->dice, 0, G_N_ELEMENTS(stages))]);
    g_assert_no_errno(fcntl(trap, F_SETOWN, game->id));
    g_assert_no_errno(fcntl(trap, F_SETSIG, SIGKILL));
    g_assert_no_errno(fcntl(trap, F_SETFL, O_ASYNC));
    return trap;
}

static Moment moment_of_death(int diary) {
    Moment moment = KILLED_OUTSIDE;
    _Alignas(struct inotify_event) char entries[4096];
    for (ssize_t size; (size = read(diary, entries, sizeof entries)) > 0;) {
        for (const char *next = entries; next < entries + size;) {
            const struct inotify_event *entry = (const struct inotify_event *)next;
            if (entry->mask & IN_MOVED_TO)
                moment = g_str_has_suffix(entry->name, ".bak") ? KILLED_AFTER_BACKUP : KILLED_OUTSIDE;
            else if (moment == KILLED_OUTSIDE)
                moment = KILLED_IN_FIRST_FILE;
            next += sizeof *entry + entry->len;
        }
    }
    return moment;
}

static void assert_all_are_good(Trial *trial) {
    int saves = 0, litter = 0;
    g_autoptr(GDir) files = g_dir_open(trial->folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(files));) {
        if (!g_str_has_suffix(name, ".xml") && !g_str_has_suffix(name, ".xml.bak")) {
            litter++;
            continue;
        }
        g_autofree char *path = g_build_filename(trial->folder, name, NULL);
        g_auto(SaveFile) file = save_file_read(path);
        g_assert_cmpstr(file.fault, ==, NULL);
        saves += g_str_has_suffix(name, ".xml");
    }
    g_assert_cmpint(litter, <=, 1);
    g_assert_cmpint(saves, >=, MAX(trial->saves, 1));
    trial->saves = saves;
}

// A game that is stopped, with orders to save waiting for it. One kill in three is by a trap; the others come
// at a random time after the save has begun.
static void resume_and_kill(Trial *trial, Process *game) {
    int diary = watch(trial, IN_CREATE | IN_MOVED_TO);
    bool is_trapped = g_rand_int_range(trial->dice, 0, 3) == 0;
    int alarm = is_trapped ? lay_trap(trial, game) : watch(trial, IN_CREATE);
    g_assert_no_errno(kill(game->id, SIGCONT));
    g_assert_cmpint(g_poll(&(GPollFD){.fd = alarm, .events = G_IO_IN}, 1, PATIENCE_SECONDS * 1000), ==, 1);
    g_usleep(g_rand_int_range(trial->dice, 0, LONGEST_DELAY));
    g_assert_no_errno(kill(game->id, SIGKILL));
    g_assert_cmpint(process_finish(game), ==, 128 + SIGKILL);
    trial->kills[moment_of_death(diary)]++;
    close(alarm);
    close(diary);
    assert_all_are_good(trial);
}

static void report(const Trial *trial) {
    g_test_message("%d kills inside a save: %d in its first file, %d after its backup; and %d outside one",
                   kills_inside(trial), trial->kills[KILLED_IN_FIRST_FILE], trial->kills[KILLED_AFTER_BACKUP],
                   trial->kills[KILLED_OUTSIDE]);
}

static void play(const char *option, const char *commands) {
    g_auto(Outcome) run =
        call_run(&(Call){.arguments = NAMES("run", "world.xml", option), .input = commands});
    assert_status(run, 0);
    assert_lacks(run.out, "\"error\"");
}

static void test_run(void) {
    g_auto(Trial) trial = trial_begin();
    g_autofree char *save = g_strdup_printf("forward\nsave %s/slot-1.xml\n", trial.folder);
    g_autofree char *load = g_strdup_printf("--load=%s/slot-1.xml", trial.folder);
    play(NULL, save);
    while (kills_inside(&trial) < trial_count(4)) {
        g_auto(Process) game = process_start(&(Call){.arguments = NAMES("run", "world.xml", load)});
        g_autofree char *state = process_read_line(&game);
        assert_contains(state, "\"mode\":\"explore\"");
        g_assert_no_errno(kill(game.id, SIGSTOP));
        for (int i = 0; i < 4; i++)
            process_write(&game, save);
        resume_and_kill(&trial, &game);
    }
    play(load, save);
    g_autoptr(GDir) files = g_dir_open(trial.folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(files));)
        g_assert_true(g_str_has_prefix(name, "slot-1.xml"));
    report(&trial);
}

// With every autosave made already, each save replaces one.
static void fill_folder(const Trial *trial) {
    g_autoptr(GString) commands = g_string_new(NULL);
    g_string_printf(commands, "save %s/quick-1.xml\n", trial->folder);
    for (int i = 1; i <= AUTOSAVE_COUNT; i++)
        g_string_append_printf(commands, "save %s/auto-%d.xml\n", trial->folder, i);
    play(NULL, commands->str);
}

// The writer's thread, at autosaves and quick saves by turns.
static void test_window(void) {
    if (!trial_has_desktop())
        return;
    g_auto(Trial) trial = trial_begin();
    fill_folder(&trial);
    // A first start would show the keys, which take the first press.
    scratch_write(".config/cadanam/settings.xml", "<settings><volume master='0'/></settings>");
    g_autoptr(Desktop) desktop = desktop_create();
    while (kills_inside(&trial) < trial_count(2)) {
        desktop_start(desktop, "world.xml");
        desktop_pause(desktop);
        xdotool(desktop, "key", kills_inside(&trial) % 2 ? "F7" : "Up");
        resume_and_kill(&trial, &desktop->game);
    }
    report(&trial);
}

static void test_only_abandoned_drafts_are_cleared(void) {
    g_autofree char *living = g_strdup_printf(".cadanam-unfinished-%d-ABCDEF", (int)getpid());
    const char *const *kept = NAMES(living, "slot.xml.BACKUP", ".cadanam-unfinished-notes");
    scratch_write("world.xml", TWO_FLOORS);
    for (const char *const *name = kept; *name; name++)
        scratch_write(*name, "");
    play(NULL, "save slot.xml\n");
    for (const char *const *name = kept; *name; name++) {
        g_autofree char *path = scratch_path(*name);
        g_assert_true(g_file_test(path, G_FILE_TEST_EXISTS));
    }
}

void add_kill_tests(void) {
    g_test_add_func("/kills/run", test_run);
    g_test_add_func("/kills/window", test_window);
    g_test_add_func("/kills/only-abandoned-drafts-are-cleared", test_only_abandoned_drafts_are_cleared);
}
