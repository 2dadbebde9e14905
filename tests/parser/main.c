#include "support/suite.h"
#include "topics.h"

int main(int argc, char **argv) {
    suite_start(&argc, &argv);
    add_clashes_tests();
    add_describe_tests();
    add_diagnostics_tests();
    add_docs_tests();
    add_encodings_tests();
    add_feature_limits_tests();
    add_features_tests();
    add_folders_tests();
    add_limits_tests();
    add_looks_tests();
    add_maps_tests();
    add_pictures_tests();
    add_places_tests();
    add_properties_tests();
    add_random_rules_tests();
    add_random_worlds_tests();
    add_rows_tests();
    add_shipped_rules_tests();
    add_rule_faults_tests();
    add_rule_limits_tests();
    add_rule_overrides_tests();
    add_rule_sources_tests();
    add_rules_tests();
    add_syntax_tests();
    add_text_tests();
    add_town_tests();
    add_walls_tests();
    add_xml_layer_tests();
    return g_test_run();
}
