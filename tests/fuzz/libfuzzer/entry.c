// libFuzzer's entry points, for the target that FUZZ_TARGET names. It writes seeds/ and words.dict in the
// current folder before libFuzzer reads them.
#include "../targets/mutator.h"
#include "../targets/targets.h"

#include <glib/gstdio.h>
#include <stdlib.h>

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t max_size, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t max_size);

enum { KEPT_INPUTS = 256 };

// libFuzzer passes no context to its callbacks.
static struct {
    const Target *target;
    Bench *bench;
    Dictionary dictionary;
    long fed, accepted;
    GString *lately_accepted[KEPT_INPUTS];
} fuzzing;

static void write_seeds(const GPtrArray *seeds) {
    g_assert_no_errno(g_mkdir_with_parents("seeds", 0700));
    for (guint i = 0; i < seeds->len; i++) {
        g_autofree char *path = g_strdup_printf("seeds/%u", i);
        g_assert_true(g_file_set_contents(path, seeds->pdata[i], -1, NULL));
    }
}

static void write_words(const GPtrArray *words) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < words->len; i++)
        g_string_append_printf(text, "\"%s\"\n", (char *)words->pdata[i]);
    g_assert_true(g_file_set_contents("words.dict", text->str, -1, NULL));
}

static void write_counts(void) {
    g_autofree char *text = g_strdup_printf("%ld of %ld inputs accepted\n", fuzzing.accepted, fuzzing.fed);
    g_file_set_contents("accepted", text, -1, NULL);
}

int LLVMFuzzerInitialize(G_GNUC_UNUSED const int *argc, G_GNUC_UNUSED char ***argv) {
    for (fuzzing.target = targets; g_strcmp0(fuzzing.target->name, g_getenv("FUZZ_TARGET")) != 0;)
        g_assert_nonnull((++fuzzing.target)->name);
    fuzzing.bench = bench_create();
    g_autoptr(GPtrArray) seeds = g_ptr_array_new_with_free_func(g_free);
    fuzzing.target->add_seeds(fuzzing.bench, seeds);
    fuzzing.dictionary = dictionary_create(seeds);
    write_seeds(seeds);
    write_words(fuzzing.dictionary.words);
    return atexit(write_counts);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    fuzzing.fed++;
    if (!fuzzing.target->feed(fuzzing.bench, (const char *)bytes, size))
        return 0;
    GString **kept = &fuzzing.lately_accepted[fuzzing.accepted++ % KEPT_INPUTS];
    if (*kept)
        g_string_free(*kept, TRUE);
    *kept = g_string_new_len((const char *)bytes, (gssize)size);
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t max_size, unsigned seed) {
    Rng rng = {seed};
    if (rng_percent(&rng, 15))
        return LLVMFuzzerMutate(bytes, size, max_size);
    // The corpus soon holds mostly what is refused, and little of that would ever be played.
    const GString *sound =
        rng_percent(&rng, 70) ? fuzzing.lately_accepted[rng_below(&rng, KEPT_INPUTS)] : NULL;
    g_autoptr(GString) text = sound ? g_string_new_len(sound->str, (gssize)sound->len)
                                    : g_string_new_len((const char *)bytes, (gssize)size);
    mutate(text, &fuzzing.dictionary, &rng);
    if (text->len > max_size)
        return size;
    memcpy(bytes, text->str, text->len);
    return text->len;
}
