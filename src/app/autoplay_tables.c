#include "app/autoplay_report.h"
#include "base/text.h"

#include <math.h>
#include <stdio.h>

enum { NAME_WIDTH = 24 };

typedef struct {
    FloorRecord sum;
    int games; // that reached it
} FloorRow;

typedef struct {
    BossRecord sum; // its rounds are of the tries that won
    int games, wins;
} BossRow;

static void add_floor(GArray *rows, const FloorRecord *floor) {
    guint index = 0;
    while (index < rows->len && g_array_index(rows, FloorRow, index).sum.map != floor->map)
        index++;
    FloorRow *row = &g_array_index(g_array_set_size(rows, MAX(rows->len, index + 1)), FloorRow, index);
    row->sum.map = floor->map;
    row->games++;
    for (Tally tally = 0; tally < TALLY_COUNT; tally++)
        row->sum.of[tally] += floor->of[tally];
}

static void add_boss(GArray *rows, const BossRecord *boss) {
    guint index = 0;
    while (index < rows->len && !boss_is_same(&g_array_index(rows, BossRow, index).sum, boss))
        index++;
    BossRow *row = &g_array_index(g_array_set_size(rows, MAX(rows->len, index + 1)), BossRow, index);
    row->sum.fight = boss->fight;
    row->sum.leader = boss->leader;
    row->sum.map = boss->map;
    row->games++;
    row->wins += boss->is_beaten;
    row->sum.level += boss->level;
    row->sum.rounds += boss->is_beaten ? boss->rounds : 0;
    row->sum.deaths += boss->deaths;
    row->sum.wipes += boss->wipes;
}

static void print_name(const char *name) {
    g_autofree char *printable = text_printable(name);
    printf("%s%*s", printable, (int)MAX(0, NAME_WIDTH - g_utf8_strlen(printable, -1)), "");
}

static void print_mean(int64_t sum, int64_t count, int decimals) {
    printf(" %7.*f", decimals, (double)sum / (double)MAX(1, count));
}

static void print_floors(const GArray *rows, int decimals) {
    printf("%-*s   Level   Steps  Fights  Rounds  Deaths   Wipes   Trips   Hints  Earned  Bought  Wanted    "
           "Gold\n",
           NAME_WIDTH, "Floor");
    for (guint i = 0; i < rows->len; i++) {
        const FloorRow *row = &g_array_index(rows, FloorRow, i);
        const int64_t *of = row->sum.of;
        print_name(row->sum.map->name);
        print_mean(of[TALLY_LEVEL], INT64_C(100) * row->games, 1);
        print_mean(of[TALLY_STEPS], row->games, 0);
        print_mean(of[TALLY_FIGHTS], row->games, decimals);
        print_mean(of[TALLY_ROUNDS], of[TALLY_FIGHTS], 1);
        for (Tally tally = TALLY_DEATHS; tally <= TALLY_BOUGHT; tally++)
            print_mean(of[tally], row->games, tally < TALLY_EARNED ? decimals : 0);
        print_mean(of[TALLY_WANTED], row->games, 0);
        print_mean(of[TALLY_GOLD], row->games, 0);
        printf("\n");
    }
}

static void print_bosses(const GArray *rows, int decimals) {
    printf("\n%-*s   Level  Rounds  Deaths   Wipes  Beaten\n", NAME_WIDTH, "Boss");
    for (guint i = 0; i < rows->len; i++) {
        const BossRow *row = &g_array_index(rows, BossRow, i);
        print_name(row->sum.leader->def.title);
        print_mean(row->sum.level, INT64_C(100) * row->games, 1);
        print_mean(row->sum.rounds, row->wins, decimals);
        print_mean(row->sum.deaths, row->games, decimals);
        print_mean(row->sum.wipes, row->games, decimals);
        printf("  %d of %d\n", row->wins, row->games);
    }
}

static void print_endings(const GPtrArray *chronicles, uint64_t seed) {
    Chronicle sum = {0};
    int wins = 0, count = (int)chronicles->len;
    printf("\n");
    for (int i = 0; i < count; i++) {
        const Chronicle *chronicle = chronicles->pdata[i];
        wins += chronicle->won;
        sum.turns += chronicle->turns;
        sum.battles += chronicle->battles;
        sum.deaths += chronicle->deaths;
        sum.wipes += chronicle->wipes;
        sum.hints += chronicle->hints;
        g_autofree char *map = text_printable(chronicle->map->name);
        if (!chronicle->won)
            printf("Seed %" G_GUINT64_FORMAT " gave up at %d,%d of %s: %s.\n", seed + i, chronicle->cell.x,
                   chronicle->cell.y, map, chronicle->why);
    }
    double games = MAX(count, 1);
    printf("Won %d of %d. %s: turns %.0f, battles %.0f, deaths %g, wipes %g, hints %.0f.\n", wins, count,
           count > 1 ? "The mean game" : "The game", (double)sum.turns / games, (double)sum.battles / games,
           round(10 * (double)sum.deaths / games) / 10, round(100 * (double)sum.wipes / games) / 100,
           (double)sum.hints / games);
}

void print_chronicles(const GPtrArray *chronicles, uint64_t seed) {
    g_autoptr(GArray) floors = g_array_new(FALSE, TRUE, sizeof(FloorRow));
    g_autoptr(GArray) bosses = g_array_new(FALSE, TRUE, sizeof(BossRow));
    for (guint i = 0; i < chronicles->len; i++) {
        const Chronicle *chronicle = chronicles->pdata[i];
        for (guint j = 0; j < chronicle->floors->len; j++)
            add_floor(floors, chronicle_floor(chronicle, j));
        for (guint j = 0; j < chronicle->bosses->len; j++)
            add_boss(bosses, chronicle_boss(chronicle, j));
    }
    print_floors(floors, chronicles->len > 1);
    if (bosses->len > 0)
        print_bosses(bosses, chronicles->len > 1);
    print_endings(chronicles, seed);
}
