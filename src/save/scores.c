#include "save/scores.h"

#include "base/error.h"
#include "base/file.h"
#include "load/xml_writer.h"
#include "save/save_values.h"

#include <errno.h>
#include <glib/gstdio.h>

enum { SCORES_VERSION = 1 };

Score score_of(const Snapshot *snapshot) {
    Score score = {.points = snapshot->descent.score,
                   .depth = snapshot->descent.depth,
                   .seed = snapshot->descent.seed,
                   .combat = snapshot->is_peaceful ? COMBAT_STORY : snapshot->descent.rank,
                   .difficulty = snapshot->difficulty,
                   .ended_at = snapshot->saved_at,
                   .member_count = (int)snapshot->members->len};
    for (int i = 0; i < score.member_count; i++) {
        const Character *member = &g_array_index(snapshot->members, SavedCharacter, i).character;
        g_strlcpy(score.members[i].name, member->name, NAME_SIZE);
        score.members[i].level = member->level;
    }
    return score;
}

char *scores_path(void) {
    return g_build_filename(g_get_user_data_dir(), "cadanam", "scores.xml", NULL);
}

// Of equal scores, the earlier stays ahead.
static int insert(Scores *scores, const Score *score) {
    Score *table = scores->tables[score->combat];
    int *count = &scores->counts[score->combat];
    int place = 0;
    while (place < *count && table[place].points >= score->points)
        place++;
    if (place == SCORES_IN_TABLE)
        return -1;
    *count = MIN(*count + 1, SCORES_IN_TABLE);
    for (int i = *count - 1; i > place; i--)
        table[i] = table[i - 1];
    table[place] = *score;
    return place;
}

static Score read_score(const XmlElement *element) {
    Score score = {.points = saved_number(element, "points", 0, MOST_SCORE),
                   .depth = saved_number(element, "depth", 1, SAVED_NUMBER_MOST),
                   .seed = saved_unsigned(element, "seed", 10, G_MAXUINT64),
                   .combat = saved_keyword(element, "combat", combat_names),
                   .difficulty = {saved_keyword(element, "dungeon", level_names),
                                  saved_keyword(element, "puzzles", level_names)},
                   .ended_at = saved_date(element, "ended")};
    for (const XmlElement *each = xml_child(element, "member"); each && score.member_count < PARTY_SIZE;
         each = xml_next(each, "member")) {
        const char *name = xml_require(each, "name", "Ana");
        if (name && name_is_fit(name))
            g_strlcpy(score.members[score.member_count].name, name, NAME_SIZE);
        score.members[score.member_count++].level = saved_number(each, "level", 1, HIGHEST_LEVEL);
    }
    return score;
}

Scores scores_read(const char *path) {
    Scores scores = {0};
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return scores;
    g_autoptr(Diagnostics) faults = diagnostics_create();
    g_autoptr(XmlDocument) document = xml_document_read(path, NULL, faults);
    if (!document || !xml_is(xml_root(document), "scores"))
        return (Scores){.is_damaged = true};
    saved_number(xml_root(document), "version", SCORES_VERSION, SCORES_VERSION);
    for (const XmlElement *each = xml_child(xml_root(document), "run"); each; each = xml_next(each, "run")) {
        Score score = read_score(each);
        insert(&scores, &score);
    }
    return diagnostics_count_of(faults, SEVERITY_ERROR) > 0 ? (Scores){.is_damaged = true} : scores;
}

static void write_score(XmlWriter *writer, const Score *score) {
    xml_open(writer, "run");
    xml_put_number(writer, "points", score->points);
    xml_put_number(writer, "depth", score->depth);
    xml_put_format(writer, "seed", "%" G_GUINT64_FORMAT, score->seed);
    xml_put(writer, "combat", combat_names[score->combat]);
    xml_put(writer, "dungeon", level_names[score->difficulty.dungeon]);
    xml_put(writer, "puzzles", level_names[score->difficulty.puzzles]);
    put_saved_date(writer, "ended", score->ended_at);
    for (int i = 0; i < score->member_count; i++) {
        xml_open(writer, "member");
        xml_put(writer, "name", score->members[i].name);
        xml_put_number(writer, "level", score->members[i].level);
        xml_close(writer);
    }
    xml_close(writer);
}

static bool write_scores(const char *path, const Scores *scores, GError **error) {
    XmlWriter *writer = xml_writer_create();
    xml_open(writer, "scores");
    xml_put_number(writer, "version", SCORES_VERSION);
    for (int combat = 0; combat < COMBAT_COUNT; combat++)
        for (int i = 0; i < scores->counts[combat]; i++)
            write_score(writer, &scores->tables[combat][i]);
    g_autoptr(GString) text = xml_writer_finish(writer);
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0700) != 0)
        return fail(error, "cannot make the folder %s: %s", folder, g_strerror(errno));
    return file_replace_durably(path, text->str, text->len, error);
}

static bool set_aside(const char *path, GError **error) {
    for (int number = 1;; number++) {
        g_autofree char *aside = g_strdup_printf("%s.damaged-%d", path, number);
        if (!g_file_test(aside, G_FILE_TEST_EXISTS))
            return g_rename(path, aside) == 0 || fail(error, "cannot rename %s: %s", path, g_strerror(errno));
    }
}

bool scores_record(const char *path, const Score *score, int *place, GError **error) {
    Scores scores = scores_read(path);
    *place = insert(&scores, score);
    return *place < 0 ||
           ((!scores.is_damaged || set_aside(path, error)) && write_scores(path, &scores, error));
}
