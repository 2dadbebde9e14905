#include "topics.h"

#include <glib.h>

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    add_diagnostics_tests();
    add_docs_tests();
    add_encodings_tests();
    add_folders_tests();
    add_limits_tests();
    add_maps_tests();
    add_properties_tests();
    add_rows_tests();
    add_syntax_tests();
    add_text_tests();
    add_walls_tests();
    add_xml_layer_tests();
    return g_test_run();
}
