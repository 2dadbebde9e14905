// Each test_TOPIC.c adds its tests through one of these.
#pragma once

void add_clashes_tests(void);
void add_diagnostics_tests(void);
void add_docs_tests(void);
void add_encodings_tests(void);
void add_feature_limits_tests(void);
void add_features_tests(void);
void add_folders_tests(void);
void add_limits_tests(void);
void add_looks_tests(void);
void add_maps_tests(void);
void add_pictures_tests(void);
void add_places_tests(void);
void add_properties_tests(void);
void add_random_worlds_tests(void);
void add_rows_tests(void);
void add_shipped_rules_tests(void);
void add_syntax_tests(void);
void add_text_tests(void);
void add_town_tests(void);
void add_walls_tests(void);
void add_xml_layer_tests(void);
