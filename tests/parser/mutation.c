#include "mutation.h"

#include "support.h"

static void mutate(GString *bytes, GRand *random) {
    static const char markup[] = "<>/!-[]&#;?='\" \r\n|_.0";
    int place = g_rand_int_range(random, 0, (int)bytes->len);
    int span = g_rand_int_range(random, 1, 12);
    span = MIN(span, (int)bytes->len - place);
    switch (g_rand_int_range(random, 0, 5)) {
    case 0:
        bytes->str[place] = (char)g_rand_int_range(random, 0, 256);
        break;
    case 1:
        bytes->str[place] = markup[g_rand_int_range(random, 0, sizeof markup)];
        break;
    case 2:
        g_string_erase(bytes, place, span);
        break;
    case 3:
        g_string_insert_len(bytes, g_rand_int_range(random, 0, (int)bytes->len), bytes->str + place, span);
        break;
    default:
        g_string_truncate(bytes, (gsize)place);
    }
}

static void assert_fit_to_print(const Diagnostic *fault) {
    g_assert_true(fault->line >= 1 && fault->column >= 1);
    g_assert_true(!fault->excerpt || fault->caret <= g_utf8_strlen(fault->excerpt, -1));
    g_autofree char *text = diagnostic_format(fault);
    g_assert_true(g_utf8_validate(text, -1, NULL));
    for (const char *next = text; *next; next = g_utf8_next_char(next))
        g_assert_true(*next == '\n' || !g_unichar_iscntrl(g_utf8_get_char(next)));
}

World *load_mutated(const void *file, size_t size, const char *data_folder, GRand *random) {
    g_autoptr(GString) bytes = g_string_new_len(file, (gssize)size);
    for (int count = g_rand_int_range(random, 1, 4); count > 0 && bytes->len > 0; count--)
        mutate(bytes, random);
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    World *world = world_load_bytes("test.xml", bytes->str, bytes->len, data_folder, diagnostics);
    g_assert_true((world == NULL) == (diagnostics_count_of(diagnostics, SEVERITY_ERROR) > 0));
    for (int i = 0; i < diagnostics_count(diagnostics); i++)
        assert_fit_to_print(diagnostics_get(diagnostics, i));
    return world;
}
