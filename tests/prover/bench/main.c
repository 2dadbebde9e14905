// Times the real `cadanam check --json` on made-up worlds. Usage: prover_bench [SEED]
#include "prover/layouts/layouts.h"
#include "support/json.h"
#include "support/process.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

enum { SEEDS_FOR_A_CAMPAIGN = 10 };

typedef struct {
    double ms;
    int route_length;
    char verdict[64];
} Trial;

static double children_ms(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

// Frees the XML.
static Trial try_world(char *xml) {
    scratch_write("world.xml", xml);
    g_free(xml);
    double before = children_ms();
    g_auto(Outcome) outcome = run_game("check", "--json", "world.xml");
    Trial trial = {.ms = children_ms() - before};
    g_autoptr(cJSON) report = json_parse(outcome.out);
    const cJSON *winnable = json_field(report, "winnable");
    trial.route_length = cJSON_GetArraySize(cJSON_GetObjectItem(report, "route"));
    g_strlcpy(trial.verdict, cJSON_IsTrue(winnable) ? "winnable" : "-", sizeof trial.verdict);
    for (const cJSON *fault = json_field(report, "diagnostics")->child; fault; fault = fault->next) {
        const char *code = json_string(fault, "code");
        if (!strstr(trial.verdict, code)) {
            g_strlcat(trial.verdict, " ", sizeof trial.verdict);
            g_strlcat(trial.verdict, code, sizeof trial.verdict);
        }
    }
    return trial;
}

static void print_trial(const char *name, Trial trial) {
    printf("%-44s %8.1f %8d  %s\n", name, trial.ms, trial.route_length, trial.verdict);
    fflush(stdout);
}

static int compare_trials(const void *a, const void *b) {
    double difference = ((const Trial *)a)->ms - ((const Trial *)b)->ms;
    return (difference > 0) - (difference < 0);
}

static void time_campaigns(CampaignShape shape, int floors, int count, uint64_t seed) {
    static const char *const shapes[] = {"descent", "hub", "tangle"};
    Trial trials[SEEDS_FOR_A_CAMPAIGN];
    for (int i = 0; i < count; i++)
        trials[i] = try_world(layout_campaign(shape, floors, seed + i));
    qsort(trials, count, sizeof *trials, compare_trials);
    g_autofree char *median = g_strdup_printf("%d floors, %s, median of %d", floors, shapes[shape], count);
    g_autofree char *slowest = g_strdup_printf("%d floors, %s, slowest", floors, shapes[shape]);
    print_trial(median, trials[count / 2]);
    print_trial(slowest, trials[count - 1]);
}

int main(int argc, char **argv) {
    guint64 seed = 1;
    if (argc > 2 || (argc == 2 && !g_ascii_string_to_unsigned(argv[1], 10, 0, G_MAXUINT64, &seed, NULL))) {
        fputs("Usage: prover_bench [SEED]\n", stderr);
        return 2;
    }
    suite_start(&argc, &argv);
    printf("%-44s %8s %8s  %s\n", "World", "CPU ms", "Route", "Verdict");
    print_trial("22x22 maze", try_world(layout_mazes(1, 22, 0, true, seed)));
    print_trial("1024x1024 maze, no goal", try_world(layout_mazes(1, 1024, 0, false, seed)));
    print_trial("1024x1024 maze", try_world(layout_mazes(1, 1024, 0, true, seed)));
    print_trial("1024x1024 maze of one-way doors, no goal",
                try_world(layout_mazes(1, 1024, 100, false, seed)));
    print_trial("1024x1024 maze of one-way doors", try_world(layout_mazes(1, 1024, 100, true, seed)));
    print_trial("ten 1024x1024 mazes", try_world(layout_mazes(10, 1024, 0, true, seed)));
    for (CampaignShape shape = CAMPAIGN_DESCENT; shape <= CAMPAIGN_TANGLE; shape++)
        time_campaigns(shape, 30, SEEDS_FOR_A_CAMPAIGN, seed);
    time_campaigns(CAMPAIGN_DESCENT, 60, 3, seed);
    for (CampaignShape shape = CAMPAIGN_DESCENT; shape <= CAMPAIGN_TANGLE; shape++)
        time_campaigns(shape, 300, 3, seed);
    print_trial("Gray code, 12 levers", try_world(layout_rings(12)));
    print_trial("Gray code, 40 levers", try_world(layout_rings(40)));
    print_trial("switchboard, 40 levers", try_world(layout_switchboard(40, seed)));
    return 0;
}
